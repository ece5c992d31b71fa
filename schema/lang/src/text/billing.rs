//! The steps that put a cost together, in words.

use super::grammar::{Phrase, listed, spaced, symbols};
use super::{Mood, Writer};
use crate::tree::Billing;

impl Writer<'_> {
    pub(super) fn billing(&mut self, step: &Billing) -> String {
        match step {
            Billing::Produce { pool, amount, to, only, when_spent, .. } => {
                let amount = amount.as_ref().map_or_else(|| Phrase::numeral(1), |amount| self.indefinite(amount));
                let text = format!("add {}{}", symbols(&amount, &self.words(pool), ""), self.after("for", to));
                let text = text + &self.after("to spend only on", only);
                when_spent.iter().fold(text, |text, steps| {
                    format!("{text}; when it is spent, {}", self.sentences(steps, Mood::Indicative))
                })
            }
            Billing::Owe(steps) => format!("as a cost, {}", self.sentences(steps, Mood::Indicative)),
            Billing::Reprice { less, times, strict, leaving, at_least, any_pool, swap, swap_for, waive } => {
                let less = less.as_ref().map(|less| {
                    let (times, leaving) = (self.after("times", times), self.after("but no less than", leaving));
                    format!(
                        "it costs {} less{times}{leaving}{}",
                        less.node,
                        if *strict { " of those symbols" } else { "" }
                    )
                });
                let at_least = at_least.as_ref().map(|least| format!("it costs at least {}", self.one(least)));
                let any_pool = any_pool.then(|| "any pool can pay for it".to_owned());
                let swap = swap.as_ref().map(|swap| {
                    let other = swap_for.as_ref().map_or("generic".to_owned(), |other| other.node.to_string());
                    format!("each of {} {} be paid as {other}", swap.node, if *strict { "must" } else { "may" })
                });
                let waive = waive.then(|| "only a price is paid for it".to_owned());
                listed([less, at_least, any_pool, swap, waive].into_iter().flatten(), "and")
            }
            Billing::Substitute { with, pools: _, steps } => {
                format!("{} may pay 1 of it: {}", self.every(with), self.sentences(steps, Mood::Indicative))
            }
            Billing::Offer { event, target, .. } => {
                format!("choose the {} of {}", spaced(&event.node.to_string()), self.subject(target))
            }
        }
    }
}
