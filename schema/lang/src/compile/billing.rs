//! The steps that put a cost together.

use super::Compiler;
use crate::ir::{Billing, Kind, Offer, Op, Pricing, Produce, Reprice, Set, Step, Substitute, Type};
use crate::rules::position;
use crate::tree::{self, Spanned, Symbol, Words};

impl Compiler<'_> {
    pub(super) fn billing(&mut self, step: &tree::Billing) -> Option<(Billing, Option<Type>)> {
        use tree::Billing as Written;
        let compiled = match step {
            Written::Produce { pool, amount, to, only, when_spent, as_made } => {
                let (pool, amount) = (self.pools(pool), self.number_or(amount, 1));
                let (to, only) = (self.objects_or(to, Set::You), self.optional(only, Self::objects));
                // A parameter that is left out is the empty set.
                let only = only.filter(|only| !matches!(only, Set::Union(parts) if parts.is_empty()));
                let (slot, then) = self.about_each(Kind::Objects, |this| this.steps_if_any(when_spent));
                Billing::Produce(Produce { pool, amount, to, only, then, slot, as_made: *as_made })
            }
            Written::Owe(steps) => Billing::Owe(unwrapped(self.aside(|this| this.steps(steps)))),
            Written::Reprice { less, times, strict, leaving, at_least, any_pool, swap, swap_for, waive } => {
                Billing::Reprice(Reprice {
                    less: self.optional(less, Self::price).unwrap_or(Some(Default::default()))?,
                    times: self.number_or(times, 1),
                    strict: *strict,
                    leaving: self.number_or(leaving, 0),
                    at_least: self.number_or(at_least, 0),
                    any_pool: *any_pool,
                    waive: *waive,
                    swap: self.optional(swap, Self::price).unwrap_or(Some(Default::default()))?,
                    swap_for: self.optional(swap_for, Self::price).unwrap_or(Some(Default::default()))?,
                })
            }
            Written::Substitute { with, pools, steps } => {
                let with = self.visit(with, Self::objects);
                let (slot, (pools, steps)) = self.about_each(Kind::Objects, |this| {
                    let pools = pools.as_ref().map_or(Set::NONE, |pools| this.pools(pools));
                    (pools, this.aside(|this| this.visit(steps, Self::steps)))
                });
                Billing::Substitute(Substitute { with, pools, steps, slot })
            }
            Written::Offer { event, target, number, more } => {
                let event = self.visit(event, |this, event| match event {
                    Symbol::Named(name) => Some(this.event_id(name)),
                    Symbol::Variable(_) => this.expected("an event's name"),
                    Symbol::Invalid => this.unparsed(),
                })?;
                let (target, number) = (self.objects_or(target, Set::This), self.number_or(number, -1));
                let offer = Offer { event, target, number, more: self.condition_or(more, false) };
                return Some((Billing::Offer(offer), Some(Type::Number)));
            }
        };
        Some((compiled, None))
    }

    fn pools(&mut self, written: &Spanned<Words>) -> Set {
        self.visit(written, |this, written| {
            if let Words::Plain(name) = written {
                let rules = this.rules;
                position(this, "pool", name, rules.pools.iter().map(|&pool| rules.notes[pool].name.as_str()));
            }
            this.words(written, Kind::Words)
        })
    }

    pub(super) fn pricing(&mut self, written: &tree::Pricing) -> Box<Pricing> {
        let (asks, max_x) = (self.condition_or(&written.ask, false), self.number_or(&written.max_x, 0));
        let mode_count = [self.number_or(&written.min_modes, 0), self.number_or(&written.max_modes, 0)];
        self.scoped(|this| {
            let modes = this.declare("modes", Type::Number);
            Box::new(Pricing { steps: this.visit(&written.steps, Self::steps), modes, asks, max_x, mode_count })
        })
    }
}

/// A cost that was passed as a parameter is one block. Its prices join the total only as steps of the cost itself.
fn unwrapped(mut cost: Vec<Step>) -> Vec<Step> {
    while let [Step { op: Op::Block(inner), bind: None, marks: 0, .. }] = &mut cost[..] {
        cost = std::mem::take(inner);
    }
    cost
}
