//! Refuses a request that would be too costly to parse, check or answer, before async-graphql does any of those.
//!
//! Its own limits come too late: a deep literal overflows the parser's stack, and fragments expand first.

use std::collections::HashMap;

use async_graphql::collect::{collect, fields};
use async_graphql::parser::types::{
    BaseType, Directive, ExecutableDocument, Field, OperationDefinition, OperationType, Selection, SelectionSet,
    TypeKind, TypeSystemDefinition,
};
use async_graphql::{Name, Positioned, Request, ServerResult, Value, Variables};
use async_graphql_value::Value as Argument;

use super::documents::Documents;
use super::envelope::Envelope;
use super::root::is_write;
use super::scan::{extent, memory_to_read};
use crate::error::{Code, Error, Result};
use crate::limits::{DEFAULT_PAGE, Limits};
use crate::work::{Lane, Need};

const MAX_BRACKETS: usize = 64;
/// Errors and replies repeat names, and each argument, directive or use of a variable may be an error.
const LONGEST_NAME: usize = 200;
const MOST_ARGUMENTS: usize = 10_000;
/// The result of a write is never cut short, so it is kept small by how often it may hold one field.
const MOST_COPIES_IN_A_WRITE: usize = 10;
/// Introspection has no interrupt points. With aliases, each of its selections may take this much memory.
const INTROSPECTED_BYTES: usize = 150 << 10;
/// The length assumed of a list that has no `first`, and of the few that are known to be longer.
const LIST: usize = 4;
const LONG_LISTS: [(&str, usize); 10] = [
    ("TraceEntry", 1000),
    ("Finding", 200),
    ("GameObject", 100),
    ("Definition", 100),
    ("DeckEntry", 250),
    ("CardLookup", 200),
    ("Count", 20),
    ("LegalAction", 100),
    ("__Type", 10),
    ("__Field", 10),
];
/// A root field does work of its own, whatever is selected from it.
const ROOT_FIELD: usize = 1000;
/// A light request has just one of these root fields, which store nothing, at no more than this cost below it.
const LIGHT_ROOTS: [(&str, usize); 8] = [
    ("__typename", 0),
    ("revision", 0),
    ("role", 0),
    ("games", 100),
    ("card", 1000),
    ("searchCards", 1000),
    ("suggestCards", 1000),
    ("simulate", 20_000),
];
/// Nor may its copies of variables take more memory than this.
const LIGHT_BYTES: usize = 1 << 20;
/// The fields below those that do work of their own.
const HEAVY_FIELDS: [&str; 6] = ["search", "matches", "legalActions", "completeAction", "explain", "checkpoint"];
/// The root fields that seldom end soon enough for the quick lane.
const LONG_ROOTS: [&str; 5] = ["playout", "playoutScenario", "odds", "simulateAll", "compareEffects"];
/// Introspection is not in the SDL. These are the fields through which it multiplies.
const INTROSPECTION: &str = "
    type __Schema { types: [__Type], queryType: __Type, mutationType: __Type, directives: [__Field] }
    type __Type { fields: [__Field], inputFields: [__Field], interfaces: [__Type], possibleTypes: [__Type], ofType: __Type,
        enumValues: [__Field] }
    type __Field { args: [__Field], type: __Type }
    extend type Query { __schema: __Schema, __type: __Type }";

pub struct Guard {
    fields: HashMap<Name, HashMap<Name, Shape>>,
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
    pub(super) request: ServerResult<Request>,
    pub(super) roots: Vec<RootField>,
    pub need: Need,
    /// It is worth trying where it arrived: handing it to another thread may cost more than answering it.
    pub is_light: bool,
}

impl Guard {
    pub fn new(sdl: &str) -> Self {
        let schema = async_graphql::parser::parse_schema([sdl, INTROSPECTION].concat()).expect("our own SDL parses");
        let mut fields = HashMap::<Name, HashMap<Name, Shape>>::new();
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
        let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
        if body.trim_ascii_start().starts_with(b"[") {
            return Err(Error::new(Code::BadRequest, "send one operation in a request, not a list of them"));
        }
        let envelope = Envelope::read(body)?;
        if envelope.query.len() > limits.max_query_bytes {
            let most = limits.max_query_bytes;
            return Err(Error::limit(format!("the query is over {most} bytes; send large values as variables")));
        }
        let (nesting, longest_name) = extent(&envelope.query);
        if nesting > MAX_BRACKETS {
            return Err(Error::limit(format!("the query nests brackets over {MAX_BRACKETS} deep")));
        }
        if longest_name > LONGEST_NAME {
            return Err(Error::limit(format!("the query has a name or number of over {LONGEST_NAME} characters")));
        }
        let mistaken =
            |mistake| Operation { request: Err(mistake), roots: Vec::new(), need: Need::default(), is_light: true };
        let document = self.documents.parse(&envelope.query);
        let mut request = envelope.open(document.as_ref().ok())?;
        let mut document = match document {
            Ok(document) => document,
            Err(mistake) => return Ok(mistaken(mistake)),
        };
        let mut walk = Walk {
            guard: self,
            document: &document,
            variables: &request.variables,
            limits,
            selections: 0,
            arguments: 0,
            uses: HashMap::new(),
            roots: 0,
            aliases_introspection: false,
            is_light: true,
        };
        let bytes = walk.operations()?;
        let is_light = walk.is_light && bytes < LIGHT_BYTES;
        let (roots, lane) = match collect(&mut document, &mut request) {
            Ok(operation) => (self.roots(operation), lane(operation)?),
            Err(mistake) => return Ok(mistaken(mistake)),
        };
        request.set_parsed_query(document);
        Ok(Operation { request: Ok(request), roots, need: Need { lane, bytes }, is_light })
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
        } else if LONG_ROOTS.contains(&root.name.node.as_str()) {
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

struct Walk<'a> {
    guard: &'a Guard,
    document: &'a ExecutableDocument,
    variables: &'a Variables,
    limits: &'a Limits,
    selections: usize,
    /// Arguments, directives and uses of variables.
    arguments: usize,
    /// How often each variable is used, and so copied.
    uses: HashMap<&'a Name, usize>,
    roots: usize,
    aliases_introspection: bool,
    is_light: bool,
}

#[derive(Clone, Copy)]
struct Place<'a> {
    of_type: &'a str,
    depth: usize,
    fragments: usize,
    /// In a connection, the size of its page.
    page: Option<usize>,
}

impl<'a> Walk<'a> {
    /// Every operation is checked, not only the one that is run, so every one is counted. Returns the memory that
    /// async-graphql needs for what no interrupt point covers.
    fn operations(&mut self) -> Result<usize> {
        for (_, Positioned { node: operation, .. }) in self.document.operations.iter() {
            let of_type = root_type(operation);
            self.count_directives(&operation.directives);
            let cost =
                self.cost(&operation.selection_set.node, Place { of_type, depth: 0, fragments: 0, page: None })?;

            if cost > self.limits.max_cost {
                let most = self.limits.max_cost;
                let message = format!("the query's cost is {cost}, over {most}; ask for fewer fields or smaller pages");
                return Err(Error::limit(message));
            }
        }
        if self.arguments > MOST_ARGUMENTS {
            return Err(Error::limit(format!(
                "the query has over {MOST_ARGUMENTS} arguments, directives and variables"
            )));
        }
        let introspected = if self.aliases_introspection { self.selections * INTROSPECTED_BYTES } else { 0 };
        Ok(self.copies_of_variables()?.saturating_add(introspected))
    }

    fn copies_of_variables(&self) -> Result<usize> {
        let (mut size, mut memory) = (0usize, 0usize);
        for (&name, uses) in self.uses.iter().filter(|&(_, &uses)| uses > 1) {
            let declared = self.document.operations.iter().flat_map(|(_, each)| &each.node.variable_definitions);
            let defaults =
                declared.filter(|each| each.node.name.node == *name).filter_map(|each| each.node.default_value());
            let values: Vec<&Value> = self.variables.get(name).into_iter().chain(defaults).collect();
            let json = serde_json::to_vec(&values).unwrap_or_default();
            size += json.len() * (uses - 1);
            if size > self.limits.max_body_bytes / 8 {
                return Err(Error::limit("the query uses large variables too many times"));
            }
            // Not all copies are held at once, and few of them in several forms.
            memory += memory_to_read(&json)? * (uses - 1) / 2;
        }
        Ok(memory)
    }

    fn cost(&mut self, set: &'a SelectionSet, place: Place<'a>) -> Result<usize> {
        let mut total = 0usize;
        for Positioned { node: selection, .. } in &set.items {
            self.selections += 1;
            if self.selections > self.limits.max_selections || place.fragments > MAX_BRACKETS {
                let most = self.limits.max_selections;
                return Err(Error::limit(format!("the query has over {most} selections once fragments are expanded")));
            }
            self.count_directives(selection.directives());
            let in_fragment = Place { fragments: place.fragments + 1, ..place };
            total = total.saturating_add(match selection {
                Selection::Field(field) => self.field_cost(&field.node, place)?,
                Selection::InlineFragment(inline) => self.cost(&inline.node.selection_set.node, in_fragment)?,
                Selection::FragmentSpread(spread) => match self.document.fragments.get(&spread.node.fragment_name.node)
                {
                    Some(fragment) => self.cost(&fragment.node.selection_set.node, in_fragment)?,
                    None => 0,
                },
            });
        }
        Ok(total)
    }

    fn field_cost(&mut self, field: &'a Field, place: Place<'a>) -> Result<usize> {
        if place.depth >= self.limits.max_depth {
            return Err(Error::limit(format!("the query nests fields over {} deep", self.limits.max_depth)));
        }
        self.count_arguments(&field.arguments);
        self.aliases_introspection |= field.alias.is_some()
            && (place.of_type.starts_with("__") || ["__schema", "__type"].contains(&&*field.name.node));
        let shape = self.guard.fields.get(place.of_type).and_then(|fields| fields.get(&field.name.node));
        let of_type = shape.map_or("", |shape| &shape.of_type);
        let page = shape.filter(|shape| shape.is_paged).map(|_| self.page_size(field));
        let (items, page) = match shape {
            Some(Shape { is_list: true, .. }) => {
                let usual = || LONG_LISTS.iter().find(|&&(long, _)| long == of_type).map_or(LIST, |&(_, items)| items);
                (page.or(place.page).unwrap_or_else(usual), None)
            }
            _ => (1, page),
        };

        self.roots += usize::from(place.depth == 0);
        let each = self.cost(&field.selection_set.node, Place { of_type, depth: place.depth + 1, page, ..place })?;
        let name = field.name.node.as_str();
        self.is_light &= match place.depth {
            0 => {
                self.roots == 1
                    && LIGHT_ROOTS.iter().any(|&(root, most)| root == name && each.saturating_mul(items) <= most)
            }
            _ => !HEAVY_FIELDS.contains(&name),
        };
        Ok(each.max(1).saturating_mul(items.max(1)).saturating_add(if place.depth == 0 { ROOT_FIELD } else { 0 }))
    }

    fn page_size(&self, field: &Field) -> usize {
        let first = match field.get_argument("first").map(|argument| &argument.node) {
            None | Some(Argument::Null) => return DEFAULT_PAGE,
            Some(Argument::Number(number)) => number.as_u64(),
            Some(Argument::Variable(name)) => match self.variables.get(name) {
                Some(Value::Number(number)) => number.as_u64(),
                // It may have a default.
                _ => None,
            },
            Some(_) => None,
        };
        first.and_then(|first| usize::try_from(first).ok()).unwrap_or(usize::MAX).min(self.limits.max_page)
    }

    fn count_directives(&mut self, directives: &'a [Positioned<Directive>]) {
        self.arguments += directives.len();
        directives.iter().for_each(|directive| self.count_arguments(&directive.node.arguments));
    }

    fn count_arguments(&mut self, arguments: &'a [(Positioned<Name>, Positioned<Argument>)]) {
        self.arguments += arguments.len();
        arguments.iter().for_each(|(_, argument)| self.count_variables(&argument.node));
    }

    fn count_variables(&mut self, argument: &'a Argument) {
        match argument {
            Argument::Variable(name) => {
                self.arguments += 1;
                *self.uses.entry(name).or_default() += 1;
            }
            Argument::List(items) => items.iter().for_each(|item| self.count_variables(item)),
            Argument::Object(fields) => fields.values().for_each(|field| self.count_variables(field)),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_plain_page_card_or_simulation_is_light() {
        use clap::{Args, Command, FromArgMatches};
        let defaults = Limits::augment_args(Command::new("serve")).get_matches_from(["serve"]);
        let (api, limits) = (crate::graphql::Api::new(), Limits::from_arg_matches(&defaults).unwrap());
        for (query, is_light) in [
            ("{searchCards {totalCount nodes {name faces {text}}}}", true),
            ("{...F} fragment F on Query {card(game: \"a\") {name}}", true),
            ("{searchCards {search {unjudgedCount}}}", false),
            ("{searchCards(first: 200) {nodes {name text faces {text}}}}", false),
            ("{a: searchCards {totalCount} b: searchCards {totalCount}}", false),
            ("{card: effects {name}}", false),
            ("mutation {simulate {status trace {text}}}", true),
            ("mutation {simulate {legalActions {text}}}", false),
            ("mutation {simulate {completeAction {text}}}", false),
            ("mutation {deleteCard {revision}}", false),
        ] {
            let body = serde_json::json!({"query": query}).to_string();
            assert_eq!(api.read(body.as_bytes(), &limits).unwrap().is_light, is_light, "{query}");
        }
    }
}
