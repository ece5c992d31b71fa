//! Lists of steps, and what every step has in common.

use std::borrow::Cow;

use serde_json::Value;

use super::value::variable;
use super::{Binding, Compiler, Typed};
use crate::builtin::{self, BuiltInStep, CHANGE_FIELDS};
use crate::definition::DefinitionKind;
use crate::ir::{Op, Step, Type};
use crate::outline::Use;
use crate::walk::{Fields, Walk};

/// A step's operation, and the type of what it gives.
pub(super) type Compiled = (Op, Option<Type>);

/// Fields that any step may have, beside its verb or among its arguments.
pub(super) const DECORATIONS: &[&str] = &["as", "tags"];
const BESIDE_VERB: [&str; 5] = ["as", "tags", "if", "then", "else"];

/// A step's verb and arguments, as written.
pub(crate) fn verb(step: &Fields) -> Option<(&str, &Value)> {
    let verb = step.iter().find(|(name, _)| !BESIDE_VERB.contains(&name.as_str()));
    verb.map(|(name, arguments)| (name.as_str(), arguments))
}

/// A built-in step's arguments by name.
pub(crate) fn named_arguments<'v>(step: &BuiltInStep, arguments: &'v Value) -> Cow<'v, Fields> {
    match (arguments, step.fields.first()) {
        (Value::Object(fields), _) => Cow::Borrowed(fields),
        (Value::Null, _) | (_, None) => Cow::Owned(Fields::new()),
        (first, Some(name)) => Cow::Owned(Fields::from_iter([((*name).to_owned(), first.clone())])),
    }
}

impl Compiler<'_> {
    pub fn steps(&mut self, value: &Value) -> Vec<Step> {
        self.block(value).0
    }

    pub fn steps_field(&mut self, fields: &Fields, name: &str) -> Vec<Step> {
        self.field(fields, name, Self::steps).unwrap_or_default()
    }

    /// Steps whose names end with them, and the type of what the last gives.
    pub(super) fn block(&mut self, value: &Value) -> (Vec<Step>, Option<Type>) {
        self.scoped(|this| this.open_block(value))
    }

    pub(super) fn open_block(&mut self, value: &Value) -> (Vec<Step>, Option<Type>) {
        let steps = self.items(value, |this, step| this.node(|this| this.step(step)));
        let gives = steps.last().and_then(|(_, gives)| *gives);
        (steps.into_iter().map(|(step, _)| step).collect(), gives)
    }

    fn step(&mut self, value: &Value) -> Option<(Step, Option<Type>)> {
        if let Some(name) = variable(value) {
            let pick = |binding| {
                if let Binding::Steps(steps, gives) = binding { Some((Op::Block(steps).into(), gives)) } else { None }
            };
            return self.bound(name, "a list of steps", pick);
        }
        let fields = match value {
            Value::String(verb) => Cow::Owned(Fields::from_iter([(verb.clone(), Value::Null)])),
            _ => Cow::Borrowed(self.expect(value, "a step", value.as_object())?),
        };
        let findings = self.trail.findings.len();
        let compiled = self.guarded(&fields);
        let is_wrapper = |name: &str| matches!(name, "do" | "together" | "let" | "update");
        let inner = verb(&fields)
            .filter(|(name, _)| !is_wrapper(name))
            .and_then(|(name, arguments)| Some((name, arguments.as_object()?)));
        let mut marks = self.field(&fields, "tags", Self::read_marks).unwrap_or(0);
        let mut name = self.text_field(&fields, "as");
        if let Some((verb, arguments)) = inner {
            marks |= self.at(verb, |this| this.field(arguments, "tags", Self::read_marks)).unwrap_or(0);
            name = name.or_else(|| self.at(verb, |this| this.text_field(arguments, "as")));
        }
        let gives = compiled.as_ref().and_then(|(_, gives)| *gives);
        let bind = name.and_then(|name| {
            if gives.is_none() {
                if self.trail.findings.len() == findings {
                    self.fail("wrong-type", format!("this step gives nothing to name `{name}`"));
                }
                self.bind(&name, Binding::Value(Typed::Invalid));
            }
            Some(self.declare(&name, gives?))
        });
        Some((Step { op: compiled?.0, bind, marks }, gives))
    }

    fn guarded(&mut self, fields: &Fields) -> Option<Compiled> {
        let test = self.field(fields, "if", Self::read_condition);
        let (then, gives) = match verb(fields) {
            Some((name, arguments)) => {
                for other in fields
                    .keys()
                    .filter(|other| *other != name && !["as", "tags", "if", "else"].contains(&other.as_str()))
                {
                    self.at(other, |this| this.fail("unknown-field", format!("`{other}` stands beside `{name}`: start a new step with `- `, or indent it under `{name}`")));
                }
                let compiled = self.at(name, |this| this.verb(name, arguments))?;
                if test.is_none() && !fields.contains_key("else") {
                    return Some(compiled);
                }
                (vec![compiled.0.into()], compiled.1)
            }
            None => self.required(fields, "then", Self::block)?,
        };
        let (otherwise, else_gives) = self.field(fields, "else", Self::block).unwrap_or((Vec::new(), gives));
        let agree = |a: &Type| {
            matches!((*a, else_gives), (Type::Set(a), Some(Type::Set(b))) if a.fits(b)) || else_gives == Some(*a)
        };
        if test.is_none() {
            self.fail("missing-field", "`then` and `else` need an `if`");
        }
        Some((Op::If { test: test?, then, otherwise }, gives.filter(agree)))
    }

    /// A game's own effect wins over a built-in step of its name, except inside that effect.
    fn verb(&mut self, name: &str, arguments: &Value) -> Option<Compiled> {
        let defined = self.vocabulary.get(DefinitionKind::Effect, name);
        let defined = defined.filter(|entry| !self.expanding.iter().any(|open| std::ptr::eq(*open, *entry)));
        let note_use = |this: &mut Self, name: &str| {
            if this.is_authored() {
                this.outline.effects.push(Use { name: name.to_owned(), arguments: arguments.clone() });
            }
        };
        let Some(step) = builtin::step(name).filter(|_| defined.is_none()) else {
            let entry = self.entry(DefinitionKind::Effect, name)?;
            note_use(self, &entry.name);
            let paired = self.paired(entry, arguments, DECORATIONS);
            return self.named_effect(entry, paired);
        };
        let fields = named_arguments(step, arguments);
        if !step.fields.is_empty() {
            self.only(&fields, &[step.fields, DECORATIONS, if step.changes { CHANGE_FIELDS } else { &[] }]);
        } else if matches!(name, "cancel" | "resolve" | "buffer" | "settle")
            && !matches!(arguments, Value::Null | Value::Bool(true))
        {
            self.fail("wrong-arguments", format!("`{name}` takes no arguments"));
        }
        if !step.primitive {
            return self.combinator(name, arguments, &fields);
        }
        note_use(self, name);
        if !self.trail.pinned {
            self.note_behaviour(DefinitionKind::Effect, &[name.to_owned()]);
        }
        let (primitive, gives) = self.primitive(name, arguments, &fields)?;
        Some((primitive.into(), gives))
    }
}
