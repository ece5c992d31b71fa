//! Recent queries. Clients send a few over and over with other variables, and parsing or validating one costs about as
//! much as a search.

use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use async_graphql::parser::parse_query;
use async_graphql::parser::types::{BaseType, ExecutableDocument};
use async_graphql::{Name, Request, ServerResult, Value};
use lru::LruCache;

const MOST_CACHED: NonZero<usize> = NonZero::new(128).unwrap();
const LONGEST_CACHED: usize = 2048;
const MOST_USAGES: usize = 8;
const LONGEST_NAME: usize = 200;

pub struct Documents(Mutex<LruCache<String, Arc<Parsed>>>);

struct Parsed {
    document: ExecutableDocument,
    valid_usages: Mutex<Vec<Usage>>,
}

/// All that validation looks at, apart from the query.
#[derive(PartialEq)]
struct Usage {
    operation: Option<String>,
    /// The declared variables that were given.
    variables: Vec<(Name, Given)>,
}

#[derive(PartialEq)]
enum Given {
    /// Any value of its type, which is `String` or `Int`.
    Fitting,
    Exactly(Value),
}

/// Whether a request needs validating.
pub enum Validity {
    Known,
    Unknown(Option<Candidate>),
}

/// A usage of a parsed query, to be remembered if it proves valid.
pub struct Candidate(Arc<Parsed>, Usage);

impl Candidate {
    pub fn confirm(self) {
        let Self(parsed, usage) = self;
        let mut usages = locked(&parsed.valid_usages);
        usages.truncate(MOST_USAGES - 1);
        usages.insert(0, usage);
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Documents {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(MOST_CACHED)))
    }

    /// `None` if the query is not a recent one.
    pub fn recall(&self, request: &Request) -> Option<(ExecutableDocument, Validity)> {
        let query = Some(&request.query).filter(|query| query.len() <= LONGEST_CACHED)?;
        let parsed = locked(&self.0).get(query).cloned()?;
        Some(parsed.for_request(request))
    }

    pub fn parse(&self, request: &Request) -> ServerResult<(ExecutableDocument, Validity)> {
        let document = parse_query(&request.query)?;
        if request.query.len() > LONGEST_CACHED {
            return Ok((document, Validity::Unknown(None)));
        }
        let parsed = Arc::new(Parsed { document, valid_usages: Mutex::default() });
        locked(&self.0).put(request.query.clone(), parsed.clone());
        Ok(parsed.for_request(request))
    }
}

impl Parsed {
    fn for_request(self: Arc<Self>, request: &Request) -> (ExecutableDocument, Validity) {
        let (document, usage) = (self.document.clone(), Usage::of(&self.document, request));
        if usage.as_ref().is_some_and(|usage| locked(&self.valid_usages).contains(usage)) {
            return (document, Validity::Known);
        }
        (document, Validity::Unknown(usage.map(|usage| Candidate(self, usage))))
    }
}

impl Usage {
    /// `None` if a variable is a list, an object or the like, which has to be validated each time.
    fn of(document: &ExecutableDocument, request: &Request) -> Option<Self> {
        let mut variables = Vec::new();
        for declared in document.operations.iter().flat_map(|(_, operation)| &operation.node.variable_definitions) {
            let (name, of_type) = (&declared.node.name.node, &declared.node.var_type.node.base);
            let Some(value) = request.variables.get(name) else { continue };
            let is = |wanted: &str| matches!(of_type, BaseType::Named(name) if name == wanted);
            let given = match value {
                Value::String(_) if is("String") => Given::Fitting,
                Value::Number(number) if is("Int") && number.as_i64().is_some_and(|n| i32::try_from(n).is_ok()) => {
                    Given::Fitting
                }
                Value::String(word) if word.len() <= LONGEST_NAME => Given::Exactly(value.clone()),
                Value::Null | Value::Boolean(_) | Value::Number(_) => Given::Exactly(value.clone()),
                _ => return None,
            };
            variables.push((name.clone(), given));
        }
        Some(Self { operation: request.operation_name.clone(), variables })
    }
}
