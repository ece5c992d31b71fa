//! The built-in functions.

use super::call::Argument;
use super::{Binding, Compiler, Typed};
use crate::definition::DefinitionKind;
use crate::finding::Finding;
use crate::ir::{Arith, Cond, EventId, Kind, Marks, Num, NumField, Occurrence, Set, SetField, Slot, Test, Zones};
use crate::names::squash;
use crate::rules::position;
use crate::syntax::{Ast, COMPARISONS};
use crate::walk::Walk;
use crate::word::Word;

impl Compiler<'_> {
    pub(super) fn call(&mut self, name: &str, arguments: &[Ast], subject: Slot) -> Typed {
        if let Some(entry) = self.expression_entry(name).filter(|entry| !entry.params.is_empty()) {
            return self.defined(entry, arguments, subject);
        }
        (self.word_test(name, arguments).map(|test| Typed::Filter(Cond::Test(subject, test))))
            .or_else(|| self.number_function(name, arguments).map(Typed::Num))
            .or_else(|| self.condition_function(name, arguments).map(Typed::Cond))
            .or_else(|| self.set_function(name, arguments))
            .or_else(|| self.branch(name, arguments))
            .unwrap_or_else(|| match self.expression_entry(name) {
                Some(entry) => self.defined(entry, arguments, subject),
                None => self.unknown_word(name),
            })
    }

    fn word_test(&mut self, name: &str, arguments: &[Ast]) -> Option<Test> {
        Some(match (name, arguments) {
            ("in", [zones]) => Test::In(self.zones(zones)),
            ("from", [zones]) => Test::From(self.zones(zones)),
            ("to", [zones]) => Test::To(self.zones(zones)),
            ("tagged", [Ast::Name(tag)]) => Test::Tagged(self.mark(tag)),
            ("kind", [Ast::Name(event)]) => Test::Event(self.event_id(event)),
            ("does", [Ast::Name(word)]) => Test::Behaves(Word::of(&self.behaviour_word(word))),
            _ => return None,
        })
    }

    fn number_function(&mut self, name: &str, arguments: &[Ast]) -> Option<Num> {
        Some(match (name, arguments) {
            ("count", [set]) => Num::Count(Box::new(self.set(set).0)),
            ("sum", [set, value]) => self.fold(set, value, Arith::Add),
            ("highest", [set, value]) => self.fold(set, value, Arith::Max),
            ("lowest", [set, value]) => self.fold(set, value, Arith::Min),
            ("min", [a, b]) => Num::Arith(Arith::Min, Box::new([self.number(a), self.number(b)])),
            ("max", [a, b]) => Num::Arith(Arith::Max, Box::new([self.number(a), self.number(b)])),
            ("counters", [set]) => Num::Read(Box::new(self.set_of(set, Kind::Objects)), NumField::Counters(None)),
            ("counters", [set, Ast::Quoted(counter)]) => {
                Num::Read(Box::new(self.set_of(set, Kind::Objects)), NumField::Counters(Some(Word::of(counter))))
            }
            ("printed", [set, Ast::Name(stat)]) => {
                let stat = self.rules.stat(&mut self.trail, stat).unwrap_or_default();
                Num::Read(Box::new(self.set_of(set, Kind::Cards)), NumField::PrintedStat(stat))
            }
            ("unaided", [set, Ast::Name(stat)]) => {
                let stat = self.rules.stat(&mut self.trail, stat).unwrap_or_default();
                Num::Read(Box::new(self.set_of(set, Kind::Objects)), NumField::UnaidedStat(stat))
            }
            ("distance" | "steps", [a, b]) => {
                Num::Distance { between: Box::new([self.set(a).0, self.set(b).0]), diagonal: name == "distance" }
            }
            _ => return None,
        })
    }

    fn fold(&mut self, set: &Ast, value: &Ast, with: Arith) -> Num {
        let (over, kind) = self.set(set);
        let (slot, value) = self.about_each(kind, |this| this.number(value));
        Num::Fold { over: Box::new(over), slot, value: Box::new(value), with }
    }

    fn condition_function(&mut self, name: &str, arguments: &[Ast]) -> Option<Cond> {
        let rules = self.rules;
        Some(match (name, arguments) {
            ("any", [set]) => Cond::Exists(Box::new(self.set(set).0)),
            ("none", [set]) => Cond::Exists(Box::new(self.set(set).0)).negated(),
            ("compare", [a, operator, b]) => {
                let written = match operator {
                    Ast::Quoted(symbol) => (*symbol).to_owned(),
                    Ast::Variable(name) => match self.lookup(name)? {
                        Binding::Source(source) => source.trim_matches('\'').to_owned(),
                        _ => return None,
                    },
                    _ => return None,
                };
                let &(_, comparison) = COMPARISONS.iter().find(|(symbol, _)| *symbol == written)?;
                Cond::Compare(comparison, Box::new([self.number(a), self.number(b)]))
            }
            ("phase", [Ast::Name(phase)]) => {
                Cond::Phase(position(self, "phase", phase, rules.phases.iter().map(String::as_str)).unwrap_or_default())
            }
            ("doing", [Ast::Name(action)]) => {
                position(
                    self,
                    "action",
                    action,
                    rules.actions.iter().map(String::as_str).chain(["advance", "endTurn"]),
                );
                Cond::Doing(Word::of(action))
            }
            ("this_does", [_, ..]) => {
                let mut found = false;
                for word in arguments {
                    let Ast::Name(word) = word else { return None };
                    let word = self.behaviour_word(word);
                    found |= self.outline.behaviour.does.contains(&word);
                }
                Cond::Const(found)
            }
            ("can", [Ast::Name(effect)]) => self.trial(effect, &[]),
            ("can", [Ast::Call(effect, arguments)]) => self.trial(effect, arguments),
            ("allowed" | "heard", [Ast::Name(event), source, target @ ..]) if target.len() <= 1 => {
                let source = self.set_of(source, Kind::Objects);
                let occurrence = Box::new(Occurrence {
                    event: self.event_id(event),
                    target: target.first().map(|target| self.set_of(target, Kind::Objects)),
                    player: source.clone().read(SetField::Controller),
                    source,
                    amount: None,
                    position: None,
                    slot: self.slot(),
                });
                if name == "allowed" { Cond::Allowed(occurrence) } else { Cond::Heard(occurrence) }
            }
            _ => return None,
        })
    }

    fn trial(&mut self, effect: &str, arguments: &[Ast]) -> Cond {
        let Some(entry) = self.entry(DefinitionKind::Effect, effect) else { return Cond::Const(false) };
        let arguments = self.in_order(entry, arguments.iter().map(Argument::Tree).collect());
        let called = self.aside(|this| this.named_effect(entry, arguments));
        Cond::Can(called.into_iter().map(|(op, _)| op.into()).collect())
    }

    fn set_function(&mut self, name: &str, arguments: &[Ast]) -> Option<Typed> {
        let (set, kind) = match (name, arguments) {
            ("random" | "first" | "last", [set, count @ ..]) if count.len() <= 1 => {
                let (set, kind) = self.set(set);
                let (set, count) =
                    (Box::new(set), Box::new(count.first().map_or(Num::Const(1), |count| self.number(count))));
                match name {
                    "random" => (Set::Random(set, count), kind),
                    "first" => (Set::First(set, count), kind),
                    _ => (Set::First(Box::new(Set::Reverse(set)), count), kind),
                }
            }
            ("sorted", [set, key]) => {
                let (over, kind) = self.set(set);
                let (slot, key) = self.about_each(kind, |this| this.number(key));
                (Set::Sort { over: Box::new(over), slot, key: Box::new(key) }, kind)
            }
            ("each", [set, value]) => {
                let (over, kind) = self.set(set);
                let (slot, (value, kind)) = self.about_each(kind, |this| this.set(value));
                (Set::Map { over: Box::new(over), slot, value: Box::new(value) }, kind)
            }
            ("card", [Ast::Quoted(card)]) => (self.card_named(card), Kind::Cards),
            ("variant", [set, Ast::Quoted(suffix)]) => {
                (Set::Variant(Box::new(self.set_of(set, Kind::Cards)), (*suffix).into()), Kind::Cards)
            }
            ("space", [x, y]) => (Set::Space(Box::new([self.number(x), self.number(y)])), Kind::Spaces),
            ("reach", [from, steps, through]) => {
                let [from, through] = [from, through].map(|spaces| Box::new(self.set_of(spaces, Kind::Spaces)));
                (Set::Reach { from, steps: Box::new(self.number(steps)), through }, Kind::Spaces)
            }
            ("past", [Ast::Name(event)]) => (Set::Past(self.event_id(event)), Kind::Events),
            ("queued", [Ast::Name(event)]) => (Set::Queued(self.event_id(event)), Kind::Events),
            _ => return None,
        };
        Some(Typed::Set(set, kind))
    }

    fn branch(&mut self, name: &str, arguments: &[Ast]) -> Option<Typed> {
        let ("if", [test, a, b]) = (name, arguments) else { return None };
        let test = Box::new(self.condition(test));
        Some(match (self.value(a), self.value(b)) {
            (Typed::Num(a), Typed::Num(b)) => Typed::Num(Num::If(test, Box::new([a, b]))),
            (Typed::Set(a, a_kind), Typed::Set(b, b_kind)) if a_kind.fits(b_kind) => {
                Typed::Set(Set::If(test, Box::new([a, b])), if a_kind == Kind::Any { b_kind } else { a_kind })
            }
            (Typed::Invalid, _) => Typed::Invalid,
            (Typed::Cond(_), _) => self.invalid(
                "wrong-type",
                "`if` picks between numbers or sets; join conditions with `and` and `or`".into(),
            ),
            (a, b) => self.mistyped(&b, a.described()),
        })
    }

    pub(super) fn zones(&mut self, tree: &Ast) -> Zones {
        match tree {
            Ast::Or(zones) => zones.iter().fold(0, |all, zone| all | self.zones(zone)),
            Ast::Name("anywhere") => !0 << (crate::ir::NOWHERE + 1),
            Ast::Name(zone) => self.zone_named(zone).map_or(0, |zone| 1 << zone),
            Ast::Variable(name) => self.zone_named(&format!("${name}")).map_or(0, |zone| 1 << zone),
            _ => {
                self.fail("wrong-type", "expected a zone's name");
                0
            }
        }
    }

    pub(super) fn mark(&mut self, tag: &str) -> Marks {
        let rules = self.rules;
        position(self, "event tag", tag, rules.event_tags.iter().map(String::as_str)).map_or(0, |index| 1 << index)
    }

    pub(super) fn event_id(&mut self, event: &str) -> EventId {
        let rules = self.rules;
        position(self, "event", event, rules.events.iter().map(String::as_str)).unwrap_or_default() as EventId
    }

    fn behaviour_word(&mut self, word: &str) -> String {
        let squashed = squash(word);
        let entries = self.vocabulary.entries();
        let kinds = crate::builtin::ABILITY_KINDS.iter().any(|(kind, _)| *kind == word);
        if !kinds
            && word != crate::builtin::AIMS_AT_SPACE
            && crate::builtin::step(word).is_none()
            && !entries.iter().any(|entry| entry.words.contains(&squashed))
        {
            self.report(Finding::unknown(
                "unknown-name",
                "effect or trigger",
                word,
                entries.iter().map(|entry| entry.name.as_str()),
            ));
        }
        squashed
    }
}
