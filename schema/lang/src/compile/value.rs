//! Compiling a field as the type that it takes.

use std::sync::Arc;

use super::{Binding, Compiler, Reference, Typed};
use crate::ir::{Cond, Kind, Marks, Num, Piece, Price, Set, Template, ZoneId, Zones};
use crate::mention::Mentioned;
use crate::tree::{Argument, Condition, Expr, Message, Name, Optional, Spanned, Symbol, Words};
use crate::walk::Walk;

impl Compiler<'_> {
    pub(super) fn condition(&mut self, condition: &Condition) -> Cond {
        let test = self.node(|this| match condition {
            Condition::Expr(test) => Some(this.test(test)),
            Condition::All(tests) => Some(Cond::all(this.conditions(tests))),
            Condition::Any(tests) => Some(Cond::Any(this.conditions(tests))),
            Condition::Not(test) => Some(this.visit(test, Self::condition).negated()),
            Condition::Can(steps) => Some(Cond::Can(this.aside(|this| this.steps(steps)).into())),
            Condition::Call(call) => this.called_condition(call),
        });
        test.unwrap_or(Cond::Const(false))
    }

    fn conditions(&mut self, tests: &[Spanned<Condition>]) -> Vec<Cond> {
        tests.iter().map(|test| self.visit(test, Self::condition)).collect()
    }

    pub(super) fn condition_or(&mut self, condition: &Optional<Condition>, usual: bool) -> Cond {
        self.optional(condition, Self::condition).unwrap_or(Cond::Const(usual))
    }

    pub(super) fn number_or(&mut self, number: &Optional<Expr>, usual: i32) -> Num {
        self.optional(number, Self::number).unwrap_or(Num::Const(usual))
    }

    /// A set of that kind, or a list of them.
    pub(super) fn things(&mut self, expr: &Expr, kind: Kind) -> Set {
        match expr {
            Expr::List(parts) => Set::Union(self.parts(parts, |this, part| this.things(part, kind))),
            _ => self.set_of(expr, kind),
        }
    }

    pub(super) fn objects(&mut self, expr: &Expr) -> Set {
        self.things(expr, Kind::Objects)
    }

    pub(super) fn spaces(&mut self, expr: &Expr) -> Set {
        self.things(expr, Kind::Spaces)
    }

    pub(super) fn objects_or(&mut self, expr: &Optional<Expr>, usual: Set) -> Set {
        self.optional(expr, Self::objects).unwrap_or(usual)
    }

    pub(super) fn words(&mut self, words: &Words, kind: Kind) -> Set {
        match words {
            Words::Plain(name) if kind == Kind::Cards => self.card_named(name),
            Words::Plain(word) => Set::Words([self.spellings.learn(word)].into()),
            Words::Token(written) if kind == Kind::Cards => self.token(written).unwrap_or(Set::NONE),
            Words::Token(_) => self.expected("a word").unwrap_or(Set::NONE),
            Words::Computed(expr) => self.visit(expr, |this, expr| this.set_of(expr, kind)),
            Words::List(parts) => Set::Union(self.parts(parts, |this, part| this.words(part, kind))),
        }
    }

    /// An argument that the parser read as a set of that kind.
    pub(super) fn set_argument(&mut self, argument: &Argument, kind: Kind) -> Set {
        match argument {
            Argument::Words(words) => self.words(words, kind),
            Argument::Expr(expr) => self.things(expr, kind),
            _ => self.expected(kind.name()).unwrap_or(Set::NONE),
        }
    }

    /// For a tree that was built with an argument in the wrong form, as the parser never builds one.
    pub(super) fn expected<T>(&mut self, wanted: &str) -> Option<T> {
        self.fail("wrong-type", format!("expected {wanted}"));
        None
    }

    pub(super) fn card_named(&mut self, name: &str) -> Set {
        self.references.push(Reference { name: name.to_owned(), path: self.trail.span.to_string() });
        let word = self.spellings.learn(name);
        self.mention(Mentioned::Card(word));
        Set::Card(word)
    }

    pub(super) fn zone(&mut self, zone: &Symbol) -> Option<ZoneId> {
        match zone {
            Symbol::Named(name) => self.rules.zone(&mut self.trail, name),
            Symbol::Variable(name) => self.zone_variable(name),
            Symbol::Invalid => self.unparsed(),
        }
    }

    pub(super) fn zone_variable(&mut self, name: &str) -> Option<ZoneId> {
        self.bound(name, "a zone", |binding| if let Binding::Zone(zone) = binding { Some(zone) } else { None })
    }

    pub(super) fn zone_list(&mut self, zones: &[Spanned<Expr>]) -> Zones {
        zones.iter().fold(Zones::NONE, |all, zone| all | self.visit(zone, Self::zones))
    }

    pub(super) fn marks(&mut self, tags: &[Spanned<Name>]) -> Marks {
        tags.iter().fold(0, |all, tag| all | self.visit(tag, |this, tag| this.mark(tag)))
    }

    pub(super) fn price(&mut self, price: &Symbol) -> Option<Price> {
        match price {
            Symbol::Named(text) => {
                Price::parse(text, &self.rules.symbols).map_err(|error| self.fail("bad-cost", error.to_string())).ok()
            }
            Symbol::Variable(name) => self
                .bound(name, "a price", |binding| if let Binding::Price(price) = binding { Some(price) } else { None }),
            Symbol::Invalid => self.unparsed(),
        }
    }

    /// What `$name` stands for, if `pick` accepts it.
    pub(super) fn bound<T>(&mut self, name: &str, wanted: &str, pick: impl FnOnce(Binding) -> Option<T>) -> Option<T> {
        let picked = pick(self.lookup(name)?);
        if picked.is_none() {
            self.fail("wrong-type", format!("`${name}` is not {wanted}"));
        }
        picked
    }

    pub(super) fn message(&mut self, message: &Message) -> Template {
        let mut pieces = Vec::new();
        for (before, hole) in &message.holes {
            pieces.extend([Piece::Text(before.as_str().into()), Piece::Value(Typed::into_expr(self.value(hole)).0)]);
        }
        pieces.push(Piece::Text(Arc::from(message.end.as_str())));
        pieces
    }
}
