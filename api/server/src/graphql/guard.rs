//! Refuses a request that would be too costly to parse, check or answer, before async-graphql does any of those.
//!
//! Its own limits come too late: a deep literal overflows the parser's stack, and fragments expand first.

use std::collections::HashMap;

use async_graphql::parser::types::{
    BaseType, Directive, ExecutableDocument, Field, OperationType, Selection, SelectionSet, TypeKind,
    TypeSystemDefinition,
};
use async_graphql::{Name, Positioned, Request, Value, Variables};
use async_graphql_value::Value as Argument;

use super::documents::Documents;
use super::envelope::Envelope;
use crate::error::{Code, Error, Result};
use crate::limits::{DEFAULT_PAGE, Limits};

const MAX_BRACKETS: usize = 64;
/// A parsed value takes some fifty times the two bytes that can write it.
const MAX_JSON_VALUES: usize = 500_000;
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
const LIGHT_ROOTS: [(&str, usize); 5] =
    [("__typename", 0), ("card", 1000), ("searchCards", 1000), ("suggestCards", 1000), ("simulate", 20_000)];
/// The fields below those that do work of their own.
const HEAVY_FIELDS: [&str; 6] = ["search", "matches", "legalActions", "completeAction", "explain", "checkpoint"];
/// Introspection is not in the SDL. These are the fields through which it multiplies.
const INTROSPECTION: &str = "
    type __Schema { types: [__Type], queryType: __Type, mutationType: __Type, directives: [__Field] }
    type __Type { fields: [__Field], inputFields: [__Field], interfaces: [__Type], possibleTypes: [__Type], ofType: __Type }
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

/// A root field's key in the reply, and whether it may be null.
pub type Root = (Name, bool);

/// A request that is within the limits.
pub struct Operation {
    pub(super) request: Request,
    pub(super) roots: Vec<Root>,
    /// It is worth trying where it arrived: handing it to another thread may cost more than answering it.
    pub is_light: bool,
}

impl Guard {
    pub fn new(sdl: &str) -> Self {
        let schema = async_graphql::parser::parse_schema([sdl, INTROSPECTION].concat()).expect("our own SDL parses");
        let mut fields = HashMap::<Name, HashMap<Name, Shape>>::new();
        for definition in schema.definitions {
            let TypeSystemDefinition::Type(Positioned { node: definition, .. }) = definition else { continue };
            let TypeKind::Object(object) = definition.kind else { continue };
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
        if body.len() > 2 * MAX_JSON_VALUES
            && outside_strings(body).filter(|&byte| byte == b',').count() > MAX_JSON_VALUES
        {
            return Err(Error::limit(format!("the request holds over {MAX_JSON_VALUES} JSON values")));
        }
        let envelope = Envelope::read(body)?;
        if envelope.query.len() > limits.max_query_bytes {
            let most = limits.max_query_bytes;
            return Err(Error::limit(format!("the query is over {most} bytes; send large values as variables")));
        }
        if nesting(&envelope.query) > MAX_BRACKETS {
            return Err(Error::limit(format!("the query nests brackets over {MAX_BRACKETS} deep")));
        }
        let document = self.documents.parse(&envelope.query);
        let mut request = envelope.open(document.as_ref())?;
        // A query that does not parse fails again when it is run, with its line and column.
        let Some(document) = document else {
            return Ok(Operation { request, roots: Vec::new(), is_light: false });
        };
        let mut walk = Walk {
            guard: self,
            document: &document,
            variables: &request.variables,
            limits,
            selections: 0,
            uses: HashMap::new(),
            roots: Vec::new(),
            is_light: true,
        };
        walk.operations()?;
        let Walk { roots, is_light, .. } = walk;
        request.set_parsed_query(document);
        Ok(Operation { request, roots, is_light })
    }
}

/// The bytes of JSON that are not in its strings.
fn outside_strings(json: &[u8]) -> impl Iterator<Item = u8> {
    let (mut in_string, mut is_escaped) = (false, false);
    json.iter().copied().filter(move |&byte| {
        in_string ^= byte == b'"' && !is_escaped;
        is_escaped = in_string && byte == b'\\' && !is_escaped;
        !in_string
    })
}

/// The deepest nesting of brackets outside GraphQL's strings and comments.
fn nesting(query: &str) -> usize {
    const BLOCK: &[u8] = b"\"\"\"";
    let (mut rest, mut depth, mut deepest) = (query.as_bytes(), 0usize, 0);
    while let [byte, tail @ ..] = rest {
        rest = match byte {
            b'#' => &tail[tail.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(tail.len())..],
            // The parser reads a block that never ends as an empty string and the start of another.
            b'"' if rest.starts_with(BLOCK) => after(&rest[3..], BLOCK, &[b"\\\"\"\""]).unwrap_or(&rest[2..]),
            b'"' => after(tail, b"\"", &[b"\\\\", b"\\\""]).unwrap_or_default(),
            b'[' | b'{' | b'(' => {
                depth += 1;
                deepest = deepest.max(depth);
                tail
            }
            b']' | b'}' | b')' => {
                depth = depth.saturating_sub(1);
                tail
            }
            _ => tail,
        };
    }
    deepest
}

/// What follows the first `end` that is no part of an escape.
fn after<'a>(mut text: &'a [u8], end: &[u8], escapes: &[&[u8]]) -> Option<&'a [u8]> {
    while !text.starts_with(end) {
        text = text.get(escapes.iter().find(|escape| text.starts_with(escape)).map_or(1, |escape| escape.len())..)?;
    }
    Some(&text[end.len()..])
}

struct Walk<'a> {
    guard: &'a Guard,
    document: &'a ExecutableDocument,
    variables: &'a Variables,
    limits: &'a Limits,
    selections: usize,
    /// How often each variable is used, and so copied.
    uses: HashMap<&'a Name, usize>,
    roots: Vec<Root>,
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
    /// Every operation is checked, not only the one that is run, so every one is counted.
    fn operations(&mut self) -> Result<()> {
        for (_, Positioned { node: operation, .. }) in self.document.operations.iter() {
            let of_type = if operation.ty == OperationType::Mutation { "Mutation" } else { "Query" };
            self.count_directives(&operation.directives);
            let cost =
                self.cost(&operation.selection_set.node, Place { of_type, depth: 0, fragments: 0, page: None })?;

            if cost > self.limits.max_cost {
                let most = self.limits.max_cost;
                let message = format!("the query's cost is {cost}, over {most}; ask for fewer fields or smaller pages");
                return Err(Error::limit(message));
            }
        }
        let size = |name: &Name| serde_json::to_vec(&self.variables.get(name)).map_or(0, |json| json.len());
        let reused = self.uses.iter().filter(|&(_, &uses)| uses > 1);
        if reused.map(|(name, uses)| size(name) * (uses - 1)).sum::<usize>() > self.limits.max_body_bytes / 8 {
            return Err(Error::limit("the query uses large variables too many times"));
        }
        Ok(())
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
        field.arguments.iter().for_each(|(_, argument)| self.count_variables(&argument.node));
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

        if place.depth == 0 {
            self.roots.push((field.response_key().node.clone(), shape.is_none_or(|shape| shape.is_nullable)));
        }
        let each = self.cost(&field.selection_set.node, Place { of_type, depth: place.depth + 1, page, ..place })?;
        let name = field.name.node.as_str();
        self.is_light &= match place.depth {
            0 => {
                self.roots.len() == 1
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
        let arguments = directives.iter().flat_map(|directive| &directive.node.arguments);
        arguments.for_each(|(_, argument)| self.count_variables(&argument.node));
    }

    fn count_variables(&mut self, argument: &'a Argument) {
        match argument {
            Argument::Variable(name) => *self.uses.entry(name).or_default() += 1,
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
            ("{card: games {key}}", false),
            ("mutation {simulate {status trace {text}}}", true),
            ("mutation {simulate {legalActions {text}}}", false),
            ("mutation {simulate {completeAction {text}}}", false),
            ("mutation {deleteCard {revision}}", false),
        ] {
            let body = serde_json::json!({"query": query}).to_string();
            assert_eq!(api.read(body.as_bytes(), &limits).unwrap().is_light, is_light, "{query}");
        }
    }

    #[test]
    fn brackets_in_strings_and_comments_do_not_count_or_hide_others() {
        for (query, depth) in [
            (r#"{a(b: "[[[\"[[")}"#, 2),
            (r#"{a(b: "\\", c: [[1]])}"#, 4),
            ("{a # [[[ \"\r(b: [1])}", 3),
            (r#"{a(b: """ " [[ \""" [[ """, c: [1])}"#, 3),
            (r#"{a(b: ["""x" [[[1]]]])}"#, 6),
            (r#"{a(b: ["]]]]" [1]])}"#, 4),
        ] {
            assert_eq!(nesting(query), depth, "{query}");
        }
    }
}
