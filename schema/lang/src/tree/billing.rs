//! The steps that put a cost together.

use super::{Condition, Expr, Optional, Spanned, Steps, Symbol, Words};
use crate::builtin::StepKind;

#[derive(Clone, Debug, PartialEq)]
pub enum Billing {
    Produce {
        pool: Spanned<Words>,
        amount: Optional<Expr>,
        to: Optional<Expr>,
        only: Optional<Expr>,
        when_spent: Optional<Steps>,
        as_made: bool,
    },
    Owe(Steps),
    Reprice {
        less: Optional<Symbol>,
        times: Optional<Expr>,
        strict: bool,
        leaving: Optional<Expr>,
        at_least: Optional<Expr>,
        any_pool: bool,
        swap: Optional<Symbol>,
        swap_for: Optional<Symbol>,
        waive: bool,
    },
    Substitute {
        with: Spanned<Expr>,
        pools: Optional<Words>,
        steps: Spanned<Steps>,
    },
    Offer {
        event: Spanned<Symbol>,
        target: Optional<Expr>,
        number: Optional<Expr>,
        more: Optional<Condition>,
    },
}

/// The fields of `announce` that say how it is priced, and its choices made.
#[derive(Clone, Debug, PartialEq)]
pub struct Pricing {
    pub steps: Spanned<Steps>,
    pub ask: Optional<Condition>,
    pub max_x: Optional<Expr>,
    pub min_modes: Optional<Expr>,
    pub max_modes: Optional<Expr>,
}

impl Billing {
    pub fn kind(&self) -> StepKind {
        match self {
            Self::Produce { .. } => StepKind::Produce,
            Self::Owe(_) => StepKind::Owe,
            Self::Reprice { .. } => StepKind::Reprice,
            Self::Substitute { .. } => StepKind::Substitute,
            Self::Offer { .. } => StepKind::Offer,
        }
    }
}
