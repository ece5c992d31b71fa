//! Reading the YAML value of a field as the type that the field takes.

use std::sync::Arc;

use serde_json::Value;

use super::{Binding, Compiler, Reference, Typed};
use crate::definition::DefinitionKind;
use crate::ir::{Cond, Kind, Marks, Num, Piece, Set, Template, ZoneId, Zones};
use crate::price::Price;
use crate::syntax::Ast;
use crate::walk::{Fields, Walk};

/// The one entry of a map such as `{dies: self}`, or a bare name with no arguments.
pub(crate) fn single(value: &Value) -> Option<(&str, &Value)> {
    match value {
        Value::String(name) => Some((name, &Value::Null)),
        Value::Object(fields) if fields.len() == 1 => {
            fields.iter().next().map(|(name, arguments)| (name.as_str(), arguments))
        }
        _ => None,
    }
}

/// The name in `$name`, if that is all the value is.
pub(super) fn variable(value: &Value) -> Option<&str> {
    value.as_str()?.strip_prefix('$').filter(|name| crate::syntax::is_name(name))
}

impl Compiler<'_> {
    fn source<T>(&mut self, value: &Value, wanted: &str, compile: impl FnOnce(&mut Self, &Ast) -> T) -> Option<T> {
        match value {
            Value::Number(_) => self.integer(value).map(|number| compile(self, &Ast::Number(number))),
            Value::Bool(flag) => Some(compile(self, &Ast::Name(if *flag { "true" } else { "false" }))),
            _ => {
                let source = self.expect(value, wanted, value.as_str())?;
                self.parsed(source, compile)
            }
        }
    }

    /// A list is the union of its items.
    pub(super) fn read_value(&mut self, value: &Value) -> Typed {
        if value.is_array() {
            let parts = self.items(value, |this, item| this.node(|this| Some(this.read_value(item))));
            return self.union(parts, 0);
        }
        self.source(value, "an expression", Self::value).unwrap_or(Typed::Invalid)
    }

    pub fn read_number(&mut self, value: &Value) -> Num {
        self.source(value, "a number", Self::number).unwrap_or(Num::Const(0))
    }

    /// An expression, a list that must all hold, `{Name: arguments}`, or `not`, `any_of` or `can` over more of these.
    pub fn read_condition(&mut self, value: &Value) -> Cond {
        let test = self.node(|this| match (value, single(value)) {
            (Value::Array(_), _) => Some(Cond::all(this.items(value, |this, item| Some(this.read_condition(item))))),
            (Value::Object(_), Some((name, arguments))) => this.at(name, |this| match name {
                "not" => Some(this.read_condition(arguments).negated()),
                "any_of" => Some(Cond::Any(this.items(arguments, |this, item| Some(this.read_condition(item))))),
                "can" => Some(Cond::Can(this.aside(|this| this.steps(arguments)).into())),
                _ => {
                    let entry = this.entry(DefinitionKind::Condition, name)?;
                    let paired = this.paired(entry, arguments, &[]);
                    Some(this.named_condition(entry, paired, arguments.clone()))
                }
            }),
            _ => this.source(value, "a condition", Self::condition),
        });
        test.unwrap_or(Cond::Const(false))
    }

    pub(super) fn read_any_set(&mut self, value: &Value) -> (Set, Kind) {
        let typed = self.read_value(value);
        self.as_set(typed)
    }

    /// Words and cards are written plainly; `$name` or `{of: EXPRESSION}` works them out instead.
    pub fn read_set(&mut self, value: &Value, kind: Kind) -> Set {
        let is_plain = matches!(kind, Kind::Words | Kind::Cards);
        match (value, single(value)) {
            (Value::Array(_), _) => {
                Set::Union(self.items(value, |this, item| this.node(|this| Some(this.read_set(item, kind)))))
            }
            (Value::Object(_), Some(("of", source))) if is_plain => self
                .at("of", |this| this.source(source, "an expression", |this, tree| this.set_of(tree, kind)))
                .unwrap_or(Set::NONE),
            _ if is_plain && !value.as_str().is_some_and(|text| text.starts_with('$')) => match self.text(value) {
                Some(name) if kind == Kind::Cards => self.card_named(&name),
                Some(word) => Set::Words([self.spellings.learn(&word)].into()),
                None => Set::NONE,
            },
            _ => self.source(value, kind.name(), |this, tree| this.set_of(tree, kind)).unwrap_or(Set::NONE),
        }
    }

    pub(super) fn card_named(&mut self, name: &str) -> Set {
        self.references.push(Reference { name: name.to_owned(), path: self.trail.path.clone() });
        Set::Card(self.spellings.learn(name))
    }

    pub(super) fn objects(&mut self, fields: &Fields, name: &str) -> Option<Set> {
        self.set_field(fields, name, Kind::Objects)
    }

    pub fn set_field(&mut self, fields: &Fields, name: &str, kind: Kind) -> Option<Set> {
        self.field(fields, name, |this, value| this.read_set(value, kind))
    }

    pub(super) fn required_set(&mut self, fields: &Fields, name: &str, kind: Kind) -> Set {
        self.required(fields, name, |this, value| this.read_set(value, kind)).unwrap_or(Set::NONE)
    }

    pub(super) fn read_zone(&mut self, value: &Value) -> Option<ZoneId> {
        let name = self.text(value)?;
        self.zone_named(&name)
    }

    pub(super) fn zone_named(&mut self, name: &str) -> Option<ZoneId> {
        let Some(variable) = name.strip_prefix('$') else { return self.rules.zone(&mut self.trail, name) };
        self.bound(variable, "a zone", |binding| if let Binding::Zone(zone) = binding { Some(zone) } else { None })
    }

    pub(super) fn read_zones(&mut self, value: &Value) -> Zones {
        self.items(value, |this, zone| this.source(zone, "a zone", Self::zones))
            .into_iter()
            .fold(0, |all, zones| all | zones)
    }

    pub(super) fn read_marks(&mut self, value: &Value) -> Marks {
        self.items(value, |this, tag| this.text(tag).map(|tag| this.mark(&tag)))
            .into_iter()
            .fold(0, |all, mark| all | mark)
    }

    pub(super) fn read_price(&mut self, value: &Value) -> Option<Price> {
        if let Some(name) = variable(value) {
            return self.bound(
                name,
                "a price",
                |binding| if let Binding::Price(price) = binding { Some(price) } else { None },
            );
        }
        let text = self.text(value)?;
        Price::parse(&text, self.rules).map_err(|problem| self.fail("bad-cost", problem)).ok()
    }

    /// What `$name` stands for, if `pick` accepts it.
    pub(super) fn bound<T>(&mut self, name: &str, wanted: &str, pick: impl FnOnce(Binding) -> Option<T>) -> Option<T> {
        let picked = pick(self.lookup(name)?);
        if picked.is_none() {
            self.fail("wrong-type", format!("`${name}` is not {wanted}"));
        }
        picked
    }

    pub(super) fn read_template(&mut self, value: &Value) -> Template {
        let text = self.text(value).unwrap_or_default();
        let mut pieces = Vec::new();
        let mut rest = text.as_str();
        while let Some((before, (source, after))) =
            rest.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
        {
            pieces.push(Piece::Text(before.into()));
            pieces.extend(self.parsed(source, Self::value).map(|typed| Piece::Value(typed.into_expr().0)));
            rest = after;
        }
        pieces.push(Piece::Text(Arc::from(rest)));
        pieces
    }
}
