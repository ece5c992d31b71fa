//! The specification's `CoerceVariableValues` and `CollectFields`, done once for a whole request.
//!
//! Afterwards each selection set is a list of fields with distinct keys and no directives, and every variable that they
//! name has a value. Every fragment is taken to apply, so the schema can have no interface or union.

use std::collections::{HashMap, HashSet};

use async_graphql_value::Value as Argument;
use upstream::indexmap::IndexMap;
use upstream::parser::types::{
    Directive, DocumentOperations, ExecutableDocument, Field, OperationDefinition, Selection, SelectionSet,
};
use upstream::{Name, Pos, Positioned, Request, ServerError, ServerResult, Value, Variables};

/// No document can spell these, so they clash with nothing.
const COLLECTED: &str = "(collected)";
const ANONYMOUS: &str = "(anonymous)";
/// The key of the `__typename` that stands in a set whose fields were all skipped, since no valid set is empty.
pub(crate) const FILLER: &str = "";

/// Makes `request` run its operation's collected fields, and returns that operation. What was written stays in the
/// document, to be validated. Fragments are expanded, so refuse cycles and huge documents first.
pub fn collect<'a>(
    document: &'a mut ExecutableDocument,
    request: &mut Request,
) -> ServerResult<&'a OperationDefinition> {
    let written = chosen(document, request.operation_name.as_deref())?;
    give_defaults(&written.node, &mut request.variables)?;
    let is_alone = document.fragments.is_empty() && document.operations.iter().len() == 1;
    if !(is_alone && is_collected(&written.node.selection_set.node, &request.variables)) {
        check_merging(document)?;
        let mut collector =
            Collector { document, operation: &written.node, variables: &request.variables, used: HashSet::new() };
        let selection_set = collector.merge(&[&written.node.selection_set])?;
        let mut variable_definitions = written.node.variable_definitions.clone();
        variable_definitions.retain(|variable| collector.used.contains(&variable.node.name.node));
        let collected =
            OperationDefinition { ty: written.node.ty, variable_definitions, directives: Vec::new(), selection_set };
        let collected = written.position_node(collected);
        let mut operations =
            match std::mem::replace(&mut document.operations, DocumentOperations::Multiple(HashMap::new())) {
                DocumentOperations::Single(only) => HashMap::from([(Name::new(ANONYMOUS), only)]),
                DocumentOperations::Multiple(named) => named,
            };
        operations.insert(Name::new(COLLECTED), collected);
        document.operations = DocumentOperations::Multiple(operations);
        request.operation_name = Some(COLLECTED.to_owned());
    }
    Ok(&chosen(document, request.operation_name.as_deref())?.node)
}

/// The fields of a collected set.
pub fn fields(set: &SelectionSet) -> impl Iterator<Item = &Positioned<Field>> {
    set.items.iter().filter_map(|selection| match &selection.node {
        Selection::Field(field) if field.node.response_key().node != FILLER => Some(field),
        _ => None,
    })
}

pub(crate) fn chosen<'a>(
    document: &'a ExecutableDocument,
    wanted: Option<&str>,
) -> ServerResult<&'a Positioned<OperationDefinition>> {
    let mut named = document.operations.iter().filter(|(name, _)| wanted.is_none() || name.map(Name::as_str) == wanted);
    match (named.next(), named.next(), wanted) {
        (Some((_, operation)), None, _) => Ok(operation),
        (_, _, Some(wanted)) => Err(ServerError::new(format!("there is no operation `{wanted}`"), None)),
        (_, _, None) => Err(ServerError::new("there are several operations; choose one with `operationName`", None)),
    }
}

/// The operation that [`collect`] returned, out of its document.
pub(crate) fn take_collected(document: ExecutableDocument) -> Option<Positioned<OperationDefinition>> {
    match document.operations {
        DocumentOperations::Single(only) => Some(only),
        DocumentOperations::Multiple(mut named) => named.remove(COLLECTED).or_else(|| named.into_values().next()),
    }
}

fn give_defaults(operation: &OperationDefinition, variables: &mut Variables) -> ServerResult<()> {
    for Positioned { node: variable, pos } in &operation.variable_definitions {
        let (name, of_type) = (&variable.name.node, &variable.var_type.node);
        if let Some(default) = &variable.default_value {
            variables.entry(name.clone()).or_insert_with(|| default.node.clone());
        }
        if !of_type.nullable && matches!(variables.get(name), None | Some(Value::Null)) {
            return Err(ServerError::new(
                format!("the variable `${name}` needs a value of type `{of_type}`"),
                Some(*pos),
            ));
        }
    }
    Ok(())
}

/// Most requests are written so, and are left as they are.
fn is_collected(set: &SelectionSet, variables: &Variables) -> bool {
    fn is_given(argument: &Argument, variables: &Variables) -> bool {
        match argument {
            Argument::Variable(name) => variables.contains_key(name),
            Argument::List(items) => items.iter().all(|item| is_given(item, variables)),
            Argument::Object(fields) => fields.values().all(|field| is_given(field, variables)),
            _ => true,
        }
    }
    fields(set).count() == set.items.len()
        && fields(set).enumerate().all(|(index, Positioned { node: field, .. })| {
            field.directives.is_empty()
                && fields(set).take(index).all(|earlier| earlier.node.response_key() != field.response_key())
                && field.arguments.iter().all(|(_, argument)| is_given(&argument.node, variables))
                && is_collected(&field.selection_set.node, variables)
        })
}

type Groups<'a> = IndexMap<&'a Name, Vec<&'a Positioned<Field>>>;

/// The fields of `sets` and of their fragments by key, without the selections that `keep` turns down.
fn group<'a>(
    document: &'a ExecutableDocument,
    sets: &[&'a Positioned<SelectionSet>],
    mut keep: impl FnMut(&'a Selection) -> ServerResult<bool>,
) -> ServerResult<Groups<'a>> {
    let mut groups = Groups::new();
    let mut pending: Vec<_> = sets.iter().flat_map(|set| &set.node.items).rev().collect();
    while let Some(Positioned { node: selection, .. }) = pending.pop() {
        if !keep(selection)? {
            continue;
        }
        match selection {
            Selection::Field(field) => groups.entry(&field.node.response_key().node).or_default().push(field),
            Selection::InlineFragment(inline) => pending.extend(inline.node.selection_set.node.items.iter().rev()),
            Selection::FragmentSpread(spread) => {
                // Validation reports an unknown one.
                if let Some(fragment) = document.fragments.get(&spread.node.fragment_name.node) {
                    pending.extend(fragment.node.selection_set.node.items.iter().rev());
                }
            }
        }
    }
    Ok(groups)
}

fn subselections<'a>(alike: &[&'a Positioned<Field>]) -> Vec<&'a Positioned<SelectionSet>> {
    alike.iter().map(|field| &field.node.selection_set).collect()
}

/// Fields with one key must be one field. async-graphql misses most that are not, and may report the rest millions of
/// times over. A fragment that nothing uses would escape this check and the limits, so that is refused here too.
fn check_merging<'a>(document: &'a ExecutableDocument) -> ServerResult<()> {
    let mut pending: Vec<_> = document.operations.iter().map(|(_, each)| vec![&each.node.selection_set]).collect();
    let mut used = HashSet::new();
    while let Some(sets) = pending.pop() {
        let note_use = |selection: &'a Selection| {
            if let Selection::FragmentSpread(spread) = selection {
                used.insert(&spread.node.fragment_name.node);
            }
            Ok(true)
        };
        for (key, alike) in group(document, &sets, note_use)? {
            if let Some(other) = alike[1..].iter().find(|other| !is_same_call(&alike[0].node, &other.node)) {
                let message = format!("`{key}` names two different fields or sets of arguments; give one an alias");
                return Err(ServerError {
                    locations: vec![alike[0].pos, other.pos],
                    ..ServerError::new(message, None)
                });
            }
            pending.push(subselections(&alike));
        }
    }
    match document.fragments.iter().filter(|(name, _)| !used.contains(name)).min_by_key(|(_, unused)| unused.pos) {
        Some((name, unused)) => Err(ServerError::new(format!("the fragment `{name}` is never used"), Some(unused.pos))),
        None => Ok(()),
    }
}

fn is_same_call(one: &Field, other: &Field) -> bool {
    one.name == other.name
        && one.arguments.len() == other.arguments.len()
        && one.arguments.iter().all(|(name, value)| other.get_argument(&name.node) == Some(value))
}

struct Collector<'a> {
    document: &'a ExecutableDocument,
    operation: &'a OperationDefinition,
    variables: &'a Variables,
    /// The variables that the collected fields name.
    used: HashSet<&'a Name>,
}

impl<'a> Collector<'a> {
    fn merge(&mut self, sets: &[&'a Positioned<SelectionSet>]) -> ServerResult<Positioned<SelectionSet>> {
        let mut fields = Vec::new();
        for alike in group(self.document, sets, |selection| self.is_included(selection.directives()))?.values() {
            let first = &alike[0].node;
            let mut arguments = Vec::new();
            for (name, Positioned { node: argument, pos }) in &first.arguments {
                arguments.extend(self.given(argument, *pos)?.map(|given| (name.clone(), Positioned::new(given, *pos))));
            }
            let (alias, name) = (first.alias.clone(), first.name.clone());
            let selection_set = self.merge(&subselections(alike))?;
            fields.push(alike[0].position_node(Field {
                alias,
                name,
                arguments,
                directives: Vec::new(),
                selection_set,
            }));
        }
        let place = sets[0];
        if fields.is_empty() && !place.node.items.is_empty() {
            fields.push(place.position_node(Field {
                alias: Some(place.position_node(Name::new(FILLER))),
                name: place.position_node(Name::new("__typename")),
                arguments: Vec::new(),
                directives: Vec::new(),
                selection_set: Positioned::default(),
            }));
        }
        let items = fields.into_iter().map(|field| place.position_node(Selection::Field(field))).collect();
        Ok(place.position_node(SelectionSet { items }))
    }

    fn is_included(&self, directives: &[Positioned<Directive>]) -> ServerResult<bool> {
        let mut is_included = true;
        for Positioned { node: directive, pos } in directives {
            let name = directive.name.node.as_str();
            if name != "skip" && name != "include" {
                continue;
            }
            let condition = match directive.get_argument("if").map(|argument| &argument.node) {
                Some(Argument::Boolean(holds)) => Some(*holds),
                Some(Argument::Variable(name)) => match self.variable(name, *pos)? {
                    Some(Value::Boolean(holds)) => Some(*holds),
                    _ => None,
                },
                _ => None,
            };
            let unsettled = || ServerError::new(format!("the `if` of `@{name}` must be true or false"), Some(*pos));
            is_included &= condition.ok_or_else(unsettled)? == (name == "include");
        }
        Ok(is_included)
    }

    /// An argument without its omitted variables, so that defaults apply. In a list, one is null.
    fn given(&mut self, argument: &'a Argument, pos: Pos) -> ServerResult<Option<Argument>> {
        Ok(match argument {
            Argument::Variable(name) => self.variable(name, pos)?.map(|_| {
                self.used.insert(name);
                argument.clone()
            }),
            Argument::List(items) => {
                let items = items.iter().map(|item| self.given(item, pos).map(Option::unwrap_or_default));
                Some(Argument::List(items.collect::<ServerResult<_>>()?))
            }
            Argument::Object(fields) => {
                let mut given = IndexMap::new();
                for (name, field) in fields {
                    given.extend(self.given(field, pos)?.map(|field| (name.clone(), field)));
                }
                Some(Argument::Object(given))
            }
            _ => Some(argument.clone()),
        })
    }

    /// `None` if it was omitted.
    fn variable(&self, name: &Name, pos: Pos) -> ServerResult<Option<&'a Value>> {
        if self.operation.variable_definitions.iter().all(|variable| variable.node.name.node != *name) {
            return Err(ServerError::new(format!("the variable `${name}` is not defined"), Some(pos)));
        }
        Ok(self.variables.get(name))
    }
}
