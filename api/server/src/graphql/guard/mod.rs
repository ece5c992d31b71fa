//! Refuses a request that would be too costly to parse, check or answer, before async-graphql does any of those.
//!
//! Its own limits come too late: a deep literal overflows the parser's stack, and fragments expand first.

mod cost;

use std::collections::HashMap;

use async_graphql::collect::{collect, fields};
use async_graphql::parser::types::{
    BaseType, ExecutableDocument, Field, OperationDefinition, OperationType, SelectionSet, TypeKind,
    TypeSystemDefinition,
};
use async_graphql::{Name, Positioned, Request, ServerResult};
use cardwright_app::error::{Error, Result};
use rustc_hash::FxHashMap;

use super::documents::{Documents, Validity};
use super::envelope;
use super::root::is_write;
use super::scan::extent;
use crate::limits::Limits;
use crate::work::{Lane, Need};
use cost::estimate;

const MAX_BRACKETS: usize = 64;
/// Errors and replies repeat names.
const LONGEST_NAME: usize = 200;
/// The result of a write is never cut short, so it is kept small by how often it may hold one field.
const MOST_COPIES_IN_A_WRITE: usize = 10;
/// The root fields that seldom end soon enough for the quick lane.
const LONG_ROOTS: [&str; 9] = [
    "playout",
    "playoutScenario",
    "odds",
    "solve",
    "bestMoves",
    "simulateAll",
    "compareEffects",
    "findCombos",
    "searchCombos",
];
/// The same, of the fields of a deck's report and of a seat's view.
const LONG_PARTS: [&str; 3] = ["goldfish", "combos", "bestMoves"];
/// Introspection is not in the SDL. These are the fields through which it multiplies.
const INTROSPECTION: &str = "
    type __Schema { types: [__Type], queryType: __Type, mutationType: __Type, directives: [__Field] }
    type __Type { fields: [__Field], inputFields: [__Field], interfaces: [__Type], possibleTypes: [__Type], ofType: __Type,
        enumValues: [__Field] }
    type __Field { args: [__Field], type: __Type }
    extend type Query { __schema: __Schema, __type: __Type }";

pub struct Guard {
    fields: FxHashMap<Name, FxHashMap<Name, Shape>>,
    documents: Documents,
}

struct Shape {
    of_type: Name,
    is_list: bool,
    is_paged: bool,
    is_nullable: bool,
}

pub struct RootField {
    pub key: Name,
    pub is_nullable: bool,
}

/// A request that is within the limits.
pub struct Operation {
    /// Or the mistake in its query.
    pub(super) request: ServerResult<(Request, ExecutableDocument)>,
    pub(super) validity: Validity,
    pub(super) roots: Vec<RootField>,
    pub need: Need,
    pub is_mutation: bool,
}

impl Guard {
    pub fn new(sdl: &str) -> Self {
        let schema = async_graphql::parser::parse_schema([sdl, INTROSPECTION].concat()).expect("our own SDL parses");
        let mut fields = FxHashMap::<Name, FxHashMap<Name, Shape>>::default();
        for definition in schema.definitions {
            let TypeSystemDefinition::Type(Positioned { node: definition, .. }) = definition else { continue };
            let object = match definition.kind {
                TypeKind::Object(object) => object,
                TypeKind::Interface(_) | TypeKind::Union(_) => panic!("`collect` takes every fragment to apply"),
                _ => continue,
            };
            for Positioned { node: field, .. } in object.fields {
                let mut base = &field.ty.node.base;
                let of_type = loop {
                    match base {
                        BaseType::List(item) => base = &item.base,
                        BaseType::Named(name) => break name.clone(),
                    }
                };
                let shape = Shape {
                    of_type,
                    is_list: matches!(field.ty.node.base, BaseType::List(_)),
                    is_paged: field.arguments.iter().any(|argument| argument.node.name.node == "first"),
                    is_nullable: field.ty.node.nullable,
                };
                fields.entry(definition.name.node.clone()).or_default().insert(field.name.node, shape);
            }
        }
        Self { fields, documents: Documents::new() }
    }

    pub fn read(&self, body: &[u8], limits: &Limits) -> Result<Operation> {
        let mut request = envelope::open(body)?;
        if request.query.len() > limits.max_query_bytes {
            let most = limits.max_query_bytes;
            return Err(Error::limit(format!("the query is over {most} bytes; send large values as variables")));
        }
        let mistaken = |mistake| Operation {
            request: Err(mistake),
            validity: Validity::Unknown(None),
            roots: Vec::new(),
            need: Need::default(),
            is_mutation: false,
        };
        let parsed = match self.documents.recall(&request) {
            Some(parsed) => Ok(parsed),
            None => {
                refuse_extremes(&request.query)?;
                self.documents.parse(&request)
            }
        };
        let (mut document, validity) = match parsed {
            Ok(parsed) => parsed,
            Err(mistake) => return Ok(mistaken(mistake)),
        };
        let bytes = estimate(self, &document, &request.variables, limits)?;
        let (roots, lane, is_mutation) = match collect(&mut document, &mut request) {
            Ok(operation) => (self.roots(operation), lane(operation)?, operation.ty == OperationType::Mutation),
            Err(mistake) => return Ok(mistaken(mistake)),
        };
        Ok(Operation { request: Ok((request, document)), validity, roots, need: Need { lane, bytes }, is_mutation })
    }

    fn roots(&self, operation: &OperationDefinition) -> Vec<RootField> {
        let shapes = &self.fields[root_type(operation)];
        let root = |Positioned { node: field, .. }: &Positioned<Field>| RootField {
            key: field.response_key().node.clone(),
            is_nullable: shapes.get(&field.name.node).is_none_or(|shape| shape.is_nullable),
        };
        fields(&operation.selection_set.node).map(root).collect()
    }
}

/// What would be too much for the parser.
fn refuse_extremes(query: &str) -> Result<()> {
    let (nesting, longest_name) = extent(query);
    if nesting > MAX_BRACKETS {
        return Err(Error::limit(format!("the query nests brackets over {MAX_BRACKETS} deep")));
    }
    if longest_name > LONGEST_NAME {
        return Err(Error::limit(format!("the query has a name or number of over {LONGEST_NAME} characters")));
    }
    Ok(())
}

fn root_type(operation: &OperationDefinition) -> &'static str {
    if operation.ty == OperationType::Mutation { "Mutation" } else { "Query" }
}

/// Where a collected operation starts.
fn lane(operation: &OperationDefinition) -> Result<Lane> {
    let mut lane = Lane::Quick;
    for Positioned { node: root, .. } in fields(&operation.selection_set.node) {
        if is_write(operation.ty, root) {
            if copies(&root.selection_set.node) > MOST_COPIES_IN_A_WRITE {
                let most = MOST_COPIES_IN_A_WRITE;
                return Err(Error::limit(format!("the result of a write can hold one field {most} times at most")));
            }
            lane = Lane::Write;
        } else if LONG_ROOTS.contains(&root.name.node.as_str())
            || fields(&root.selection_set.node).any(|part| LONG_PARTS.contains(&part.node.name.node.as_str()))
        {
            lane = lane.max(Lane::Long);
        }
    }
    Ok(lane)
}

/// At most how many times aliases make a collected set repeat any one value.
fn copies(set: &SelectionSet) -> usize {
    let mut by_name = HashMap::<&Name, usize>::new();
    for Positioned { node: field, .. } in fields(set) {
        *by_name.entry(&field.name.node).or_default() += copies(&field.selection_set.node);
    }
    by_name.into_values().max().unwrap_or(1)
}
