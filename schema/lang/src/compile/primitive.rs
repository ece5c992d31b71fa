//! The primitives: steps that change the state.

use std::sync::Arc;

use super::Compiler;
use crate::builtin;
use crate::definition::DefinitionKind;
use crate::ir::{
    AbilityKind, Aspect, Change, Cond, Copying, Destination, Due, Edit, Expr, Field, Kind, Occurrence, PriceOf,
    Primitive, Scheduling, Set, Type, Which,
};
use crate::rules::BUILT_IN_EVENTS;
use crate::tree::{self, Argument, Granting, Optional, Payment, Symbol};
use crate::walk::Walk;
use crate::word::Word;

const OBJECTS: Option<Type> = Some(Type::Set(Kind::Objects));

impl Compiler<'_> {
    pub(super) fn primitive(&mut self, primitive: &tree::Primitive) -> Option<(Primitive, Option<Type>)> {
        use tree::Primitive as Written;
        Some(match primitive {
            Written::Move { what, to } => {
                (Primitive::Move { what: self.visit(what, Self::objects), to: self.destination(to)? }, OBJECTS)
            }
            Written::Create { card, count, to } => {
                let card = self.visit(card, |this, card| this.words(card, Kind::Cards));
                (Primitive::Create { card, count: self.number_or(count, 1), to: self.destination(to)? }, OBJECTS)
            }
            Written::Set { on, writes } => {
                let on = self.objects_or(on, Set::This);
                let (slot, writes) = self.about_each(Kind::Objects, |this| {
                    writes
                        .iter()
                        .filter_map(|(name, value)| this.visit(value, |this, value| this.write(name, value)))
                        .collect()
                });
                (Primitive::Set { on, slot, writes }, OBJECTS)
            }
            Written::Counters { name, on, amount, must } => {
                let name = self.visit(name, |this, name| this.words(name, Kind::Words));
                let (on, amount) = (self.objects_or(on, Set::This), self.number_or(amount, 1));
                (Primitive::Counters { on, name, amount, must: *must }, OBJECTS)
            }
            Written::Modify { what, change, until, stacks } => {
                let what = self.objects_or(what, Set::This);
                let (slot, (change, until)) = self.about_each(Kind::Objects, |this| {
                    (this.change(change), this.optional(until, Self::duration).flatten())
                });
                (Primitive::Modify { what, slot, change, until, stacks: self.condition_or(stacks, true) }, OBJECTS)
            }
            Written::Delay { ability, until } => (self.delay(ability, until)?, None),
            Written::Unmodify { from, granting } => {
                let from = self.objects_or(from, Set::This);
                let which = match granting {
                    None => Which::All,
                    Some(Granting::This) => Which::This,
                    Some(Granting::Keyword(keyword)) => Which::Granting(self.keyword_word(keyword)?),
                };
                (Primitive::Unmodify { from, which }, None)
            }
            Written::Shuffle { zone, of } => {
                let of = self.objects_or(of, Set::You);
                (Primitive::Shuffle { zone: self.visit(zone, Self::zone)?, of }, None)
            }
            Written::Show { what, to } => {
                (Primitive::Show { what: self.visit(what, Self::objects), to: self.objects_or(to, Set::You) }, OBJECTS)
            }
            Written::Retarget { what, by, to, must } => {
                let (what, by) = (self.visit(what, Self::objects), self.objects_or(by, Set::You));
                (Primitive::Retarget { what, by, to: self.optional(to, Self::objects), must: *must }, None)
            }
            Written::Pay { price, by, extra, owe, check } => {
                let price = match price {
                    Payment::CostOf(card) => {
                        PriceOf::Card(self.visit(card, |this, card| this.set_of(card, Kind::Cards)))
                    }
                    Payment::Price(price) => PriceOf::Written(self.visit(price, Self::price)?),
                };
                let (by, extra) = (self.objects_or(by, Set::You), self.number_or(extra, 0));
                let due = match (check, owe) {
                    (true, _) => Due::Never,
                    (false, true) => Due::Later,
                    (false, false) => Due::Now,
                };
                (Primitive::Pay { by, price, extra, due }, None)
            }
            Written::Raise(written) => {
                let occurrence = self.occurrence(written)?;
                let built_in = &self.rules.events[..BUILT_IN_EVENTS.len()];
                if matches!(&written.event.node, Symbol::Named(name) if built_in.iter().any(|own| own == name.as_str()))
                {
                    self.visit(&written.event, |this, event| {
                        this.fail("wrong-arguments", format!("only the engine raises `{event}`"))
                    });
                }
                (Primitive::Raise(occurrence), OBJECTS)
            }
            Written::Amend { .. } | Written::Cancel if !self.scope.has_event => {
                self.fail("unbound-name", format!("there is no event to {} here", primitive.kind().row().name));
                return None;
            }
            Written::Amend { amount, target, to, tag } => {
                let (amount, target) = (self.optional(amount, Self::number), self.optional(target, Self::objects));
                let marks = self.marks(tag);
                (Primitive::Amend { amount, target, to: self.optional(to, Self::zone).flatten(), marks }, None)
            }
            Written::Cancel => (Primitive::Cancel, None),
            Written::Lose { who } => (Primitive::Lose(self.visit(who, Self::objects)), None),
            Written::Schedule { turn, phases, steps, skip_to } => {
                let rules = self.rules;
                let step = |this: &mut Self, name: &tree::Name| rules.step(this, name);
                let wanted = Scheduling {
                    turn: self.optional(turn, Self::objects),
                    phases: phases
                        .iter()
                        .filter_map(|name| self.visit(name, |this, name| rules.phase(this, name)))
                        .collect(),
                    steps: steps.iter().filter_map(|name| self.visit(name, step)).collect(),
                    skip_to: self.optional(skip_to, step).flatten(),
                };
                (Primitive::Schedule(wanted), None)
            }
            Written::Advance { to } => {
                (Primitive::Advance(self.visit(to, |this, name| this.rules.step(this, name))?), None)
            }
            Written::Billing(step) => self.billing(step).map(|(step, gives)| (Primitive::Billing(step), gives))?,
            Written::Announce { what, ability, pricing } => {
                let (what, ability) = (self.objects_or(what, Set::This), self.optional(ability, Self::number));
                let pricing = pricing.as_ref().map(|pricing| self.pricing(pricing));
                (Primitive::Announce { what, ability, pricing }, Some(Type::Set(Kind::Words)))
            }
            Written::Resolve => (Primitive::Resolve, None),
            Written::Copy { what, controller, retarget, to, setup } => {
                let (what, controller) = (self.objects_or(what, Set::This), self.objects_or(controller, Set::You));
                let (retarget, to) = (self.condition_or(retarget, false), self.optional(to, Self::objects));
                let (slot, setup) = self.about_each(Kind::Objects, |this| this.steps_if_any(setup));
                (Primitive::Copy(Copying { what, controller, retarget, to, setup, slot }), OBJECTS)
            }
        })
    }

    fn destination(&mut self, to: &tree::Destination) -> Option<Destination> {
        let zone = self.visit(&to.zone, Self::zone);
        let (slot, (at, controller, inherit, setup)) = self.about_each(Kind::Objects, |this| {
            (
                this.optional(&to.at, Self::spaces),
                this.optional(&to.controller, Self::objects),
                this.optional(&to.inherit, Self::objects),
                this.steps_if_any(&to.setup),
            )
        });
        let top = self.condition_or(&to.top, false);
        Some(Destination { zone: zone?, at, controller, top, inherit, setup, slot })
    }

    fn write(&mut self, name: &str, value: &Argument) -> Option<(Field, Expr)> {
        let (_, field, holds) = builtin::writable(self.rules).find(|(known, ..)| *known == name)?;
        let value = match (holds, value) {
            (Type::Number, Argument::Expr(number)) => Expr::Num(self.number(number)),
            (Type::Flag, Argument::Condition(test)) => Expr::Cond(self.condition(test)),
            (Type::Set(kind), set) => Expr::Set(self.set_argument(set, kind)),
            _ => return self.expected("a value of the field's type"),
        };
        Some((field, value))
    }

    /// A delayed ability is a modifier on its player.
    fn delay(&mut self, written: &tree::Ability, until: &Optional<tree::Duration>) -> Option<Primitive> {
        let once = written.once.unwrap_or(until.is_none());
        let until = self.optional(until, Self::duration).flatten();
        let triggers = self.outline.behaviour.when.len();
        let mut ability = self.ability(written)?;
        self.outline.behaviour.when.truncate(triggers);
        self.quote(&mut ability, written);
        (ability.once, ability.delayed, ability.zones) = (once, true, self.rules.active_zones());
        // A static ability has to be there before any layer that it changes.
        let is_early = self.rules.policies.dependency && matches!(ability.kind, AbilityKind::Static { .. });
        let (edits, layer) = (vec![Edit::Grant(Arc::new(ability))], is_early.then_some(Aspect::Copy));
        let change = Arc::new(Change { edits, layer, permanent: true, ..Change::default() });
        Some(Primitive::Modify { what: Set::You, slot: self.slot(), change, until, stacks: Cond::Const(true) })
    }

    pub(super) fn keyword_word(&mut self, name: &str) -> Option<Word> {
        self.mention_word(DefinitionKind::Keyword, name);
        let keyword = self.vocabulary.get_loosely(DefinitionKind::Keyword, name);
        keyword.map(|keyword| self.adjectives.learn(&keyword.name)).or_else(|| self.unparsed())
    }

    pub(super) fn occurrence(&mut self, written: &tree::Occurrence) -> Option<Occurrence> {
        let event = self.visit(&written.event, |this, event| match event {
            Symbol::Named(name) => Some(this.event_id(name)),
            Symbol::Variable(_) => this.expected("an event's name"),
            Symbol::Invalid => this.unparsed(),
        })?;
        let target = self.optional(&written.target, Self::objects);
        let slot = self.slot();
        let rest = |this: &mut Self| Occurrence {
            event,
            source: this.objects_or(&written.source, Set::This),
            player: this.objects_or(&written.player, Set::You),
            amount: this.optional(&written.amount, Self::number),
            position: this.optional(&written.position, Self::spaces),
            target: None,
            slot,
        };
        let occurrence = if target.is_some() { self.about(slot, Kind::Objects, rest) } else { rest(self) };
        Some(Occurrence { target, ..occurrence })
    }
}
