//! The steps that put a cost together.

use super::Parser;
use super::value::MISSING;
use crate::tree::{Billing, Pricing, Symbol, Words};
use crate::walk::Fields;

impl Parser<'_> {
    pub(super) fn produce(&mut self, fields: &Fields) -> Billing {
        Billing::Produce {
            pool: self.needed(fields, "pool", Self::words, Words::Computed(MISSING.into())),
            amount: self.optional(fields, "amount", Self::number),
            to: self.optional(fields, "to", Self::objects),
            only: self.optional(fields, "only", Self::objects),
            when_spent: self.optional(fields, "when_spent", Self::steps),
            as_made: self.is_set(fields, "as_made"),
        }
    }

    pub(super) fn reprice(&mut self, fields: &Fields) -> Billing {
        Billing::Reprice {
            less: self.optional(fields, "less", Self::symbol),
            times: self.optional(fields, "times", Self::number),
            strict: self.is_set(fields, "strict"),
            leaving: self.optional(fields, "leaving", Self::number),
            at_least: self.optional(fields, "at_least", Self::number),
            any_pool: self.is_set(fields, "any_pool"),
            swap: self.optional(fields, "swap", Self::symbol),
            swap_for: self.optional(fields, "for", Self::symbol),
            waive: self.is_set(fields, "waive"),
        }
    }

    pub(super) fn substitute(&mut self, fields: &Fields) -> Billing {
        Billing::Substitute {
            with: self.needed(fields, "with", Self::objects, MISSING),
            pools: self.optional(fields, "pools", Self::words),
            steps: self.needed_steps(fields, "do"),
        }
    }

    pub(super) fn offer(&mut self, fields: &Fields) -> Billing {
        Billing::Offer {
            event: self.needed(fields, "event", Self::symbol, Symbol::Invalid),
            target: self.optional(fields, "target", Self::objects),
            number: self.optional(fields, "number", Self::number),
            more: self.optional(fields, "more", Self::condition),
        }
    }

    pub(super) fn pricing(&mut self, fields: &Fields) -> Option<Box<Pricing>> {
        let is_priced =
            ["pricing", "ask", "max_x", "min_modes", "max_modes"].iter().any(|name| fields.contains_key(*name));
        is_priced.then(|| {
            Box::new(Pricing {
                steps: self.needed_steps(fields, "pricing"),
                ask: self.optional(fields, "ask", Self::condition),
                max_x: self.optional(fields, "max_x", Self::number),
                min_modes: self.optional(fields, "min_modes", Self::number),
                max_modes: self.optional(fields, "max_modes", Self::number),
            })
        })
    }
}
