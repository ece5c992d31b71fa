//! Steps.

use super::{Ability, Argument, Call, Change, Condition, Duration, Expr, List, Name, Named, Optional, Spanned};
use super::{Billing, Pricing, Symbol, Words};
use crate::builtin::StepKind;
pub use crate::ir::Routine;

pub type Steps = List<Step>;

/// A verb, and what any step may have beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub verb: Spanned<Verb>,
    /// Its `if`.
    pub guard: Optional<Condition>,
    /// Its `else`.
    pub otherwise: Optional<Steps>,
    /// Its `as`.
    pub name: Optional<Name>,
    pub tags: List<Name>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verb {
    /// One of the game's effects.
    Call(Call),
    Primitive(Box<Primitive>),
    Combinator(Box<Combinator>),
    /// A parameter that holds steps.
    Variable(Name),
    /// What could not be parsed, as it was written.
    Invalid(String),
}

/// The steps that change the state.
#[derive(Clone, Debug, PartialEq)]
pub enum Primitive {
    Move {
        what: Spanned<Expr>,
        to: Destination,
    },
    Create {
        card: Spanned<Words>,
        count: Optional<Expr>,
        to: Destination,
    },
    Set {
        on: Optional<Expr>,
        writes: Named<Argument>,
    },
    Counters {
        name: Spanned<Words>,
        on: Optional<Expr>,
        amount: Optional<Expr>,
        must: bool,
    },
    Modify {
        what: Optional<Expr>,
        change: Box<Change>,
        until: Optional<Duration>,
        stacks: Optional<Condition>,
    },
    Delay {
        ability: Box<Ability>,
        until: Optional<Duration>,
    },
    Unmodify {
        from: Optional<Expr>,
        granting: Option<Granting>,
    },
    Shuffle {
        zone: Spanned<Symbol>,
        of: Optional<Expr>,
    },
    Show {
        what: Spanned<Expr>,
        to: Optional<Expr>,
    },
    Pay {
        price: Payment,
        by: Optional<Expr>,
        extra: Optional<Expr>,
        owe: bool,
        check: bool,
    },
    Billing(Billing),
    Raise(Occurrence),
    Amend {
        amount: Optional<Expr>,
        target: Optional<Expr>,
        to: Optional<Symbol>,
        tag: List<Name>,
    },
    Cancel,
    Lose {
        who: Spanned<Expr>,
    },
    Schedule {
        turn: Optional<Expr>,
        phases: List<Name>,
        steps: List<Name>,
        skip_to: Optional<Name>,
    },
    Advance {
        to: Spanned<Name>,
    },
    Announce {
        what: Optional<Expr>,
        ability: Optional<Expr>,
        pricing: Option<Box<Pricing>>,
    },
    Resolve,
    Copy {
        what: Optional<Expr>,
        controller: Optional<Expr>,
        retarget: Optional<Condition>,
        to: Optional<Expr>,
        setup: Optional<Steps>,
    },
    Retarget {
        what: Spanned<Expr>,
        by: Optional<Expr>,
        to: Optional<Expr>,
        must: bool,
    },
}

/// The steps that arrange other steps.
#[derive(Clone, Debug, PartialEq)]
pub enum Combinator {
    Do(Steps),
    /// The steps that an `if` with no other verb guards.
    Then(Steps),
    Each {
        name: Name,
        over: Spanned<Expr>,
        steps: Spanned<Steps>,
    },
    Repeat {
        times: Optional<Expr>,
        condition: Optional<Condition>,
        steps: Spanned<Steps>,
    },
    Let(Named<Expr>),
    Update(Named<Expr>),
    Give(Expr),
    Choose {
        question: Question,
        asking: Asking,
    },
    May {
        steps: Spanned<Steps>,
        otherwise: Optional<Steps>,
        asking: Asking,
    },
    OneOf {
        options: List<Alternative>,
        random: bool,
        asking: Asking,
    },
    Together(Steps),
    Later {
        steps: Spanned<Steps>,
        idle: bool,
    },
    Buffer,
    Settle,
    Require {
        that: Spanned<Condition>,
        rule: Option<String>,
        message: Optional<Message>,
    },
    Permit(Occurrence),
    Because {
        about: Spanned<Expr>,
        text: Spanned<Message>,
        after: Optional<Expr>,
        by: Optional<Expr>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Destination {
    pub zone: Spanned<Symbol>,
    pub at: Optional<Expr>,
    pub controller: Optional<Expr>,
    pub top: Optional<Condition>,
    pub inherit: Optional<Expr>,
    pub setup: Optional<Steps>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Granting {
    /// The running ability.
    This,
    Keyword(Name),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Payment {
    Price(Spanned<Symbol>),
    CostOf(Spanned<Expr>),
}

/// An event to raise or ask about.
#[derive(Clone, Debug, PartialEq)]
pub struct Occurrence {
    pub event: Spanned<Symbol>,
    pub source: Optional<Expr>,
    pub target: Optional<Expr>,
    pub player: Optional<Expr>,
    pub amount: Optional<Expr>,
    pub position: Optional<Expr>,
}

/// Who decides, and what they are asked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Asking {
    pub by: Optional<Expr>,
    pub prompt: Optional<Message>,
    pub routine: Option<Routine>,
    pub default: Optional<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Number { min: Optional<Expr>, max: Spanned<Expr> },
    Things { among: Spanned<Candidates>, bounds: Box<Bounds>, optional: Optional<Condition>, target: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Candidates {
    /// `from: SET`
    From(Expr),
    /// `word: SET`
    Word(Expr),
    /// `word: [WORDS]`
    Listed(Words),
}

/// `count`, or `min` and `max`; exactly one when none is given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bounds {
    pub count: Optional<Expr>,
    pub min: Optional<Expr>,
    pub max: Optional<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Alternative {
    pub text: Option<String>,
    pub condition: Optional<Condition>,
    pub steps: Spanned<Steps>,
}

/// Text with `{expression}` holes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    /// Each hole, with the text before it.
    pub holes: Vec<(String, Expr)>,
    pub end: String,
}

impl From<Verb> for Step {
    fn from(verb: Verb) -> Self {
        Self { verb: verb.into(), guard: None, otherwise: None, name: None, tags: Vec::new() }
    }
}

impl Primitive {
    pub fn kind(&self) -> StepKind {
        match self {
            Self::Move { .. } => StepKind::Move,
            Self::Create { .. } => StepKind::Create,
            Self::Set { .. } => StepKind::Set,
            Self::Counters { .. } => StepKind::Counters,
            Self::Modify { .. } => StepKind::Modify,
            Self::Delay { .. } => StepKind::Delay,
            Self::Unmodify { .. } => StepKind::Unmodify,
            Self::Shuffle { .. } => StepKind::Shuffle,
            Self::Show { .. } => StepKind::Show,
            Self::Retarget { .. } => StepKind::Retarget,
            Self::Pay { .. } => StepKind::Pay,
            Self::Billing(step) => step.kind(),
            Self::Raise(_) => StepKind::Raise,
            Self::Amend { .. } => StepKind::Amend,
            Self::Cancel => StepKind::Cancel,
            Self::Lose { .. } => StepKind::Lose,
            Self::Schedule { .. } => StepKind::Schedule,
            Self::Advance { .. } => StepKind::Advance,
            Self::Announce { .. } => StepKind::Announce,
            Self::Resolve => StepKind::Resolve,
            Self::Copy { .. } => StepKind::Copy,
        }
    }
}
