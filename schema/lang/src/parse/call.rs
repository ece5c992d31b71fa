//! Uses of a game's definitions, with their arguments.

use serde_json::Value;

use super::{Parser, shown, single, snug};
use crate::definition::DefinitionKind;
use crate::finding::Finding;
use crate::tree::{Argument, Call, Definition, Expr, Named, Param, ParamType};
use crate::walk::Walk;

/// The finding for more arguments than the definition has parameters.
pub(crate) fn count_mistake(definition: &Definition, given: usize) -> Option<Finding> {
    (given > definition.params.len()).then(|| {
        let names: Vec<&str> = definition.params.iter().map(|param| param.name.as_str()).collect();
        let takes = if names.is_empty() {
            "no arguments".to_owned()
        } else {
            format!("{} ({})", names.len(), names.join(", "))
        };
        Finding::error("wrong-arguments", format!("`{}` takes {takes}, but was given {given}", definition.name))
    })
}

/// Whether a list is the arguments in order, rather than the first argument.
pub(crate) fn takes_in_order(definition: &Definition) -> bool {
    let is_list = |param: &Param| matches!(param.holds, ParamType::Steps | ParamType::Keywords | ParamType::Abilities);
    !definition.params.first().is_some_and(is_list)
}

impl<'a> Parser<'a> {
    pub(super) fn definition(&mut self, kind: DefinitionKind, name: &str) -> Option<&'a Definition> {
        let found = self.vocabulary.get_loosely(kind, name);
        if found.is_none() {
            self.report(self.vocabulary.unknown(kind, name));
        }
        found
    }

    /// `Name`, or `{Name: arguments}`.
    pub(super) fn use_of(&mut self, kind: DefinitionKind, value: &Value, wanted: &str) -> Call {
        let Some((name, arguments)) = self.expect(value, wanted, single(value)) else {
            return self.call(&shown(value), None, &Value::Null, &[]);
        };
        let definition = self.definition(kind, name);
        let call = |this: &mut Self| this.call(name, definition, arguments, &[]);
        if value.is_object() { self.at(name, call) } else { call(self) }
    }

    /// `also` names fields among the arguments that the caller reads itself.
    pub(super) fn call(&mut self, name: &str, definition: Option<&Definition>, written: &Value, also: &[&str]) -> Call {
        let arguments = match definition {
            Some(definition) => snug(self.arguments(definition, written, also)),
            None if written.is_null() => Vec::new(),
            None => vec![("".into(), self.here(Argument::Expr(Expr::Invalid(shown(written).into()))))],
        };
        let name = definition.map_or(name, |definition| &definition.name).into();
        Call { name, arguments, span: self.trail.span.clone(), is_bare: written.is_null() }
    }

    /// A map names the arguments, a list gives them in order, and anything else is the first.
    fn arguments(&mut self, definition: &Definition, written: &Value, also: &[&str]) -> Named<Argument> {
        let params = definition.params.iter();
        let argument = |this: &mut Self, param: &Param, value: &Value| {
            (param.name.clone(), this.spanned(value, |this, value| this.argument(param.holds, value)))
        };
        match written {
            Value::Null => Vec::new(),
            Value::Object(fields) => {
                self.only(fields, &[&params.clone().map(|param| param.name.as_str()).collect::<Vec<_>>(), also]);
                let named = |param: &Param| self.field(fields, &param.name, |this, value| argument(this, param, value));
                params.filter_map(named).collect()
            }
            Value::Array(listed) if takes_in_order(definition) => {
                self.check_count(definition, listed.len());
                let given = params.zip(listed).enumerate().filter(|(_, (_, value))| !value.is_null());
                given.map(|(index, (param, value))| self.at_index(index, |this| argument(this, param, value))).collect()
            }
            first => {
                self.check_count(definition, 1);
                params.take(1).map(|param| argument(self, param, first)).collect()
            }
        }
    }

    fn check_count(&mut self, definition: &Definition, given: usize) {
        if let Some(mistake) = count_mistake(definition, given) {
            self.report(mistake);
        }
    }

    pub fn argument(&mut self, holds: ParamType, value: &Value) -> Argument {
        match holds {
            _ if value.is_null() => Argument::Nothing,
            ParamType::Number => Argument::Expr(self.number(value)),
            ParamType::Condition => Argument::Condition(self.condition(value)),
            ParamType::Set(kind) => self.set(value, kind),
            ParamType::Filter => Argument::Expr(self.value(value)),
            ParamType::Zone | ParamType::Price | ParamType::Enum(_) => Argument::Symbol(self.symbol(value)),
            ParamType::Steps => Argument::Steps(self.steps(value)),
            ParamType::Duration => Argument::Duration(self.duration(value)),
            ParamType::Keywords => Argument::Keywords(self.granted(value, Self::keyword)),
            ParamType::Abilities => Argument::Abilities(self.granted(value, Self::ability)),
        }
    }
}
