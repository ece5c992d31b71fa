//! What a document would cost, as it is written: its selections, the values in its reply, and its memory.

use std::collections::HashMap;

use async_graphql::parser::types::{Directive, ExecutableDocument, Field, Selection, SelectionSet};
use async_graphql::{Name, Positioned, Value, Variables};
use async_graphql_value::Value as Argument;
use cardwright_app::error::{Error, Result};

use super::{Guard, MAX_BRACKETS, Shape, root_type};
use crate::graphql::scan::memory_to_read;
use crate::limits::{DEFAULT_PAGE, Limits};

/// Each argument, directive or use of a variable may be an error.
const MOST_ARGUMENTS: usize = 10_000;
/// Introspection has no interrupt points. With aliases, each of its selections may take this much memory.
const INTROSPECTED_BYTES: usize = 150 << 10;
/// The length assumed of a list that has no `first`, and of the few that are known to be longer.
const LIST: usize = 4;
const LONG_LISTS: [(&str, usize); 16] = [
    ("Combo", 20),
    ("TraceEntry", 1000),
    ("Finding", 200),
    ("GameObject", 100),
    ("Definition", 100),
    ("DeckEntry", 250),
    ("CardPrice", 250),
    ("CardTiming", 250),
    ("RoleCount", 20),
    ("TurnFigures", 20),
    ("CardLookup", 200),
    ("Count", 20),
    ("LegalAction", 100),
    ("LegalMove", 100),
    ("__Type", 10),
    ("__Field", 10),
];
/// A root field does work of its own, whatever is selected from it.
const ROOT_FIELD: usize = 1000;

/// Refuses a document that is past a limit. Gives the memory that async-graphql needs where no interrupt point is.
pub fn estimate(guard: &Guard, document: &ExecutableDocument, variables: &Variables, limits: &Limits) -> Result<usize> {
    let mut walk = Walk {
        guard,
        document,
        variables,
        limits,
        selections: 0,
        arguments: 0,
        uses: HashMap::new(),
        aliases_introspection: false,
    };
    walk.operations()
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
    aliases_introspection: bool,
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
    /// Every operation is checked, not only the one that is run, so every one is counted. Returns the memory needed.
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

        let each = self.cost(&field.selection_set.node, Place { of_type, depth: place.depth + 1, page, ..place })?;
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
