//! The built-in functions.

use super::ability::paid_with;
use super::{Binding, Compiler, Typed};
use crate::builtin::{AIMS_AT_SPACE, HAS_OWN_COST, HAS_TARGETS, IS_SOURCE};
use crate::definition::DefinitionKind;
use crate::finding::Finding;
use crate::ir::{
    Arith, Cond, EventId, Kind, Marks, Mention, Num, NumField, Occurrence, Set, SetField, Slot, Test, Zones,
};
use crate::names::squash;
use crate::rules::position;
use crate::tree::{Application, COMPARISONS, Callee, Expr, Function};
use crate::walk::Walk;
use crate::word::Word;

impl Compiler<'_> {
    pub(super) fn apply(&mut self, Application { callee, arguments, .. }: &Application, subject: Slot) -> Typed {
        if let Callee::Function(function) = callee
            && let Some(typed) = self.function(*function, arguments, subject)
        {
            return typed;
        }
        match self.vocabulary.term(callee.name()) {
            Some(term) => self.defined(term, arguments, subject),
            None => self.unknown_word(callee.name()),
        }
    }

    /// `None` if the arguments do not have the function's form.
    fn function(&mut self, function: Function, arguments: &[Expr], subject: Slot) -> Option<Typed> {
        use Function as F;
        match function {
            F::In | F::From | F::To | F::Tagged | F::Kind | F::Does | F::Pays => {
                self.word_test(function, arguments).map(|test| Typed::Filter(Cond::Test(subject, test)))
            }
            F::Count | F::Sum | F::Highest | F::Lowest | F::Min | F::Max | F::Counters | F::Printed | F::Unaided => {
                self.number_function(function, arguments).map(Typed::Num)
            }
            F::Forbidding => Some(Typed::Num(Num::Forbidders(self.supposed(arguments)?))),
            F::Roll => {
                let [sides] = arguments else { return None };
                Some(Typed::Num(Num::Random(Box::new(self.number(sides)))))
            }
            F::Distance | F::Steps => {
                let [a, b] = arguments else { return None };
                let between = Box::new([self.set(a).0, self.set(b).0]);
                Some(Typed::Num(Num::Distance { between, diagonal: function == F::Distance }))
            }
            F::Any
            | F::None
            | F::Compare
            | F::Phase
            | F::Step
            | F::Doing
            | F::ThisDoes
            | F::Can
            | F::Allowed
            | F::Heard => self.condition_function(function, arguments).map(Typed::Cond),
            F::Random | F::First | F::Last | F::Sorted | F::Each | F::Card | F::Variant | F::Space | F::Reach => {
                self.set_function(function, arguments)
            }
            F::Past | F::Queued => {
                let [Expr::Name(event)] = arguments else { return None };
                let event = self.event_id(event);
                Some(Typed::Set(if function == F::Past { Set::Past(event) } else { Set::Queued(event) }, Kind::Events))
            }
            F::Symbols => {
                let [holders, pools] = arguments else { return None };
                Some(Typed::Num(Num::Symbols(Box::new([
                    self.set_of(holders, Kind::Objects),
                    self.set_of(pools, Kind::Words),
                ]))))
            }
            F::Offered => {
                let [Expr::Name(event)] = arguments else { return None };
                Some(Typed::Set(Set::Offered(self.event_id(event)), Kind::Objects))
            }
            F::Mentioned => {
                let [Expr::Name(name), holders] = arguments else { return None };
                self.mention_word(DefinitionKind::Keyword, name);
                let mention = match self.vocabulary.get(DefinitionKind::Keyword, name) {
                    Some(_) => Mention::Keyword(Word::of(name)),
                    None => Mention::Event(self.event_id(name)),
                };
                Some(Typed::Cond(Cond::Mentioned(mention, Box::new(self.set_of(holders, Kind::Objects)))))
            }
            F::If => self.branch(arguments),
        }
    }

    fn word_test(&mut self, function: Function, arguments: &[Expr]) -> Option<Test> {
        Some(match (function, arguments) {
            (Function::In, [zones]) => Test::In(self.zones(zones)),
            (Function::From, [zones]) => Test::From(self.zones(zones)),
            (Function::To, [zones]) => Test::To(self.zones(zones)),
            (Function::Tagged, [Expr::Name(tag)]) => Test::Tagged(self.mark(tag)),
            (Function::Kind, [Expr::Name(event)]) => Test::Event(self.event_id(event)),
            (Function::Pays, [Expr::Name(word)]) => Test::Behaves(paid_with(&self.behaviour_word(word))),
            (Function::Does, [Expr::Name(word)]) => Test::Behaves(Word::of(&self.behaviour_word(word))),
            _ => return None,
        })
    }

    fn number_function(&mut self, function: Function, arguments: &[Expr]) -> Option<Num> {
        Some(match (function, arguments) {
            (Function::Count, [set]) => Num::Count(Box::new(self.set(set).0)),
            (Function::Sum, [set, value]) => self.fold(set, value, Arith::Add),
            (Function::Highest, [set, value]) => self.fold(set, value, Arith::Max),
            (Function::Lowest, [set, value]) => self.fold(set, value, Arith::Min),
            (Function::Min, [a, b]) => Num::Arith(Arith::Min, Box::new([self.number(a), self.number(b)])),
            (Function::Max, [a, b]) => Num::Arith(Arith::Max, Box::new([self.number(a), self.number(b)])),
            (Function::Counters, [set]) => {
                Num::Read(Box::new(self.set_of(set, Kind::Objects)), NumField::Counters(None))
            }
            (Function::Counters, [set, Expr::Quoted(counter)]) => {
                Num::Read(Box::new(self.set_of(set, Kind::Objects)), NumField::Counters(Some(Word::of(counter))))
            }
            (Function::Counters, [set, names]) => {
                Num::Counters(Box::new([self.set_of(set, Kind::Objects), self.set_of(names, Kind::Words)]))
            }
            (Function::Printed, [set, Expr::Name(stat)]) => {
                let stat = self.rules.stat(&mut self.trail, stat).unwrap_or_default();
                Num::Read(Box::new(self.set_of(set, Kind::Cards)), NumField::PrintedStat(stat))
            }
            (Function::Unaided, [set, Expr::Name(stat)]) => {
                let stat = self.rules.stat(&mut self.trail, stat).unwrap_or_default();
                Num::Read(Box::new(self.set_of(set, Kind::Objects)), NumField::UnaidedStat(stat))
            }
            _ => return None,
        })
    }

    fn fold(&mut self, set: &Expr, value: &Expr, with: Arith) -> Num {
        let (over, kind) = self.set(set);
        let (slot, value) = self.about_each(kind, |this| this.number(value));
        Num::Fold { over: Box::new(over), slot, value: Box::new(value), with }
    }

    fn condition_function(&mut self, function: Function, arguments: &[Expr]) -> Option<Cond> {
        let rules = self.rules;
        Some(match (function, arguments) {
            (Function::Any, [set]) => Cond::Exists(Box::new(self.set(set).0)),
            (Function::None, [set]) => Cond::Exists(Box::new(self.set(set).0)).negated(),
            (Function::Compare, [a, operator, b]) => {
                let written = match operator {
                    Expr::Quoted(symbol) => symbol.clone(),
                    Expr::Variable(name) => match self.lookup(name)? {
                        Binding::EnumWord(word) => match &word.meaning {
                            Expr::Quoted(symbol) | Expr::Invalid(symbol) => symbol.clone(),
                            _ => return None,
                        },
                        _ => return None,
                    },
                    _ => return None,
                };
                let &(_, comparison) = COMPARISONS.iter().find(|(symbol, _)| *symbol == written)?;
                Cond::Compare(comparison, Box::new([self.number(a), self.number(b)]))
            }
            (Function::Phase, [Expr::Name(phase)]) => {
                let (first, last) = rules.steps_of(rules.phase(self, phase).unwrap_or_default()).into_inner();
                Cond::Phase(first, last)
            }
            (Function::Step, [Expr::Name(step)]) => {
                let step = rules.step(self, step).unwrap_or_default();
                Cond::Phase(step, step)
            }
            (Function::Doing, [Expr::Name(action)]) => {
                position(
                    self,
                    "action",
                    action,
                    rules.actions.iter().map(String::as_str).chain(["advance", "endTurn", "resolve"]),
                );
                Cond::Doing(Word::of(action))
            }
            (Function::ThisDoes, [_, ..]) => {
                let mut found = false;
                for word in arguments {
                    let Expr::Name(word) = word else { return None };
                    let word = self.behaviour_word(word);
                    found |= self.outline.behaviour.does.contains(&word);
                }
                Cond::Const(found)
            }
            (Function::Can, [Expr::Name(effect)]) => self.trial(effect, &[]),
            (Function::Can, [Expr::Apply(effect)]) => self.trial(effect.callee.name(), &effect.arguments),
            (Function::Allowed, _) => Cond::Allowed(self.supposed(arguments)?),
            (Function::Heard, _) => Cond::Heard(self.supposed(arguments)?),
            _ => return None,
        })
    }

    /// An event that is only asked about: its kind, its source and perhaps its target.
    fn supposed(&mut self, arguments: &[Expr]) -> Option<Box<Occurrence>> {
        let ([Expr::Name(event), source], target @ ([] | [_])) = arguments.split_at_checked(2)? else { return None };
        let source = self.set_of(source, Kind::Objects);
        Some(Box::new(Occurrence {
            event: self.event_id(event),
            target: target.first().map(|target| self.set_of(target, Kind::Objects)),
            player: source.clone().read(SetField::Controller),
            source,
            amount: None,
            position: None,
            slot: self.slot(),
        }))
    }

    fn trial(&mut self, effect: &str, arguments: &[Expr]) -> Cond {
        let Some(definition) = self.vocabulary.get_loosely(DefinitionKind::Effect, effect) else {
            self.report(self.vocabulary.unknown(DefinitionKind::Effect, effect));
            return Cond::Const(false);
        };
        self.mention_word(definition.kind, &definition.name);
        let arguments = self.in_order(definition, arguments);
        let called = self.aside(|this| this.named_effect(definition, arguments));
        Cond::Can(called.into_iter().map(|(op, _)| op.into()).collect())
    }

    fn set_function(&mut self, function: Function, arguments: &[Expr]) -> Option<Typed> {
        let (set, kind) = match (function, arguments) {
            (Function::Random | Function::First | Function::Last, [set, count @ ..]) if count.len() <= 1 => {
                let (set, kind) = self.set(set);
                let (set, count) =
                    (Box::new(set), Box::new(count.first().map_or(Num::Const(1), |count| self.number(count))));
                match function {
                    Function::Random => (Set::Random(set, count), kind),
                    Function::First => (Set::First(set, count), kind),
                    _ => (Set::First(Box::new(Set::Reverse(set)), count), kind),
                }
            }
            (Function::Sorted, [set, key]) => {
                let (over, kind) = self.set(set);
                let (slot, key) = self.about_each(kind, |this| this.number(key));
                (Set::Sort { over: Box::new(over), slot, key: Box::new(key) }, kind)
            }
            (Function::Each, [set, value]) => {
                let (over, kind) = self.set(set);
                let (slot, (value, kind)) = self.about_each(kind, |this| this.set(value));
                (Set::Map { over: Box::new(over), slot, value: Box::new(value) }, kind)
            }
            (Function::Card, [Expr::Quoted(card)]) => (self.card_named(card), Kind::Cards),
            (Function::Variant, [set, Expr::Quoted(suffix)]) => {
                (Set::Variant(Box::new(self.set_of(set, Kind::Cards)), suffix.as_str().into()), Kind::Cards)
            }
            (Function::Space, [x, y]) => (Set::Space(Box::new([self.number(x), self.number(y)])), Kind::Spaces),
            (Function::Reach, [from, steps, through]) => {
                let [from, through] = [from, through].map(|spaces| Box::new(self.set_of(spaces, Kind::Spaces)));
                (Set::Reach { from, steps: Box::new(self.number(steps)), through }, Kind::Spaces)
            }
            _ => return None,
        };
        Some(Typed::Set(set, kind))
    }

    fn branch(&mut self, arguments: &[Expr]) -> Option<Typed> {
        let [test, a, b] = arguments else { return None };
        let test = Box::new(self.test(test));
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

    pub(super) fn zones(&mut self, tree: &Expr) -> Zones {
        match tree {
            Expr::Or(zones) => zones.iter().fold(Zones::NONE, |all, zone| all | self.zones(zone)),
            Expr::Name(zone) if zone == "anywhere" => Zones::DECLARED,
            Expr::Name(zone) => self.rules.zone(&mut self.trail, zone).map_or(Zones::NONE, Zones::of),
            Expr::Variable(name) => self.zone_variable(name).map_or(Zones::NONE, Zones::of),
            Expr::Invalid(_) => self.unparsed().unwrap_or(Zones::NONE),
            _ => {
                self.fail("wrong-type", "expected a zone's name");
                Zones::NONE
            }
        }
    }

    pub(super) fn mark(&mut self, tag: &str) -> Marks {
        let rules = self.rules;
        position(self, "event tag", tag, rules.event_tags.iter().map(String::as_str)).map_or(0, |index| 1 << index)
    }

    pub(crate) fn event_id(&mut self, event: &str) -> EventId {
        let rules = self.rules;
        EventId::new(position(self, "event", event, rules.events.iter().map(String::as_str)).unwrap_or_default())
    }

    fn behaviour_word(&mut self, word: &str) -> String {
        for kind in [DefinitionKind::Effect, DefinitionKind::Trigger, DefinitionKind::Keyword] {
            self.mention_word(kind, word);
        }
        let squashed = squash(word);
        let definitions = self.vocabulary.all();
        let kinds = crate::builtin::ABILITY_KINDS.iter().any(|(kind, _)| *kind == word);
        if !kinds
            && ![AIMS_AT_SPACE, HAS_OWN_COST, HAS_TARGETS, IS_SOURCE].contains(&word)
            && crate::builtin::step(word).is_none()
            && !definitions.iter().any(|definition| definition.words.contains(&squashed))
        {
            self.report(Finding::unknown(
                "unknown-name",
                "effect or trigger",
                word,
                definitions.iter().map(|definition| definition.name.as_str()),
            ));
        }
        squashed
    }
}
