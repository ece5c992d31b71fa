//! A request's JSON, with its variables still unread.
//!
//! As a variable, a scenario would be built, checked and copied as a tree four times before the engine saw it, which
//! costs about as much as running it. So the usual request's scenario is read straight from its text.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};

use async_graphql::parser::types::{BaseType, ExecutableDocument, Selection};
use async_graphql::{Context, Name, Request, Value, value};
use async_graphql_value::Value as Argument;
use cardwright_app::error::{Code, Error, Result};
use cardwright_engine::Scenario;
use serde::Deserialize;
use serde_json::value::RawValue;

/// What async-graphql checks in place of a scenario that has been read already.
static STAND_IN: LazyLock<Value> = LazyLock::new(|| value!({"game": "", "state": {"players": []}}));

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object with a `query`")]
pub struct Envelope<'a> {
    #[serde(default)]
    pub query: String,
    operation_name: Option<String>,
    #[serde(borrow)]
    variables: Option<BTreeMap<Name, &'a RawValue>>,
}

struct ReadScenario(Mutex<Option<Scenario>>);

impl<'a> Envelope<'a> {
    pub fn read(body: &'a [u8]) -> Result<Self> {
        serde_json::from_slice(body).map_err(malformed)
    }

    /// `document` is the query, if it parses. A scenario with a mistake goes the usual way, which says where it is.
    pub fn open(self, document: Option<&ExecutableDocument>) -> Result<Request> {
        let (mut request, wanted) = (Request::new(self.query), document.and_then(scenario_variable));
        request.operation_name = self.operation_name;
        for (name, json) in self.variables.into_iter().flatten() {
            let scenario = wanted.filter(|&wanted| *wanted == name).and_then(|_| serde_json::from_str(json.get()).ok());
            let value = match scenario {
                Some(scenario) => {
                    request.data.insert(ReadScenario(Mutex::new(Some(scenario))));
                    STAND_IN.clone()
                }
                None => serde_json::from_str(json.get()).map_err(|cause| malformed(format!("in ${name}: {cause}")))?,
            };
            request.variables.insert(name, value);
        }
        Ok(request)
    }
}

/// The `input` of the request's one `simulate`, if it has been read already.
pub fn take_scenario(context: &Context<'_>) -> Option<Scenario> {
    context.data_opt::<ReadScenario>()?.0.lock().ok()?.take()
}

/// The `s` of `mutation($s: Scenario!) { simulate(input: $s) … }`, if the document does nothing else.
fn scenario_variable(document: &ExecutableDocument) -> Option<&Name> {
    let mut operations = document.operations.iter();
    let (Some((_, operation)), None) = (operations.next(), operations.next()) else { return None };
    let [root] = &operation.node.selection_set.node.items[..] else { return None };
    let Selection::Field(field) = &root.node else { return None };
    let Argument::Variable(name) = &field.node.get_argument("input")?.node else { return None };
    let declared = operation.node.variable_definitions.iter().find(|variable| variable.node.name.node == *name)?;
    let is_scenario = matches!(&declared.node.var_type.node.base, BaseType::Named(base) if base == "Scenario");
    (field.node.name.node == "simulate" && is_scenario).then_some(name)
}

fn malformed(cause: impl std::fmt::Display) -> Error {
    Error::new(Code::BadRequest, format!("the body is not a GraphQL request: {cause}"))
}
