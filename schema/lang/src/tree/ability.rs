//! Abilities, with their triggers, targets, changes and durations.

use super::{Bounds, Call, Condition, Expr, List, Name, Named, Optional, Spanned, Steps, Words};
pub use crate::ir::{Aspect, Phase, Span as Period};

#[derive(Clone, Debug, PartialEq)]
pub struct Ability {
    pub kind: AbilityKind,
    /// Its `if`.
    pub condition: Optional<Condition>,
    pub zones: Option<List<Expr>>,
    pub label: Option<String>,
    /// In place of the generated text.
    pub text: Option<String>,
    pub cue: Option<String>,
    pub permanent: bool,
    pub once: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AbilityKind {
    Triggered {
        when: List<Trigger>,
        phase: Optional<Phase>,
        body: Body,
        retroactive: bool,
        immediate: bool,
    },
    Replacement(Replacement),
    Forbid(List<Trigger>),
    Static {
        to: Optional<Expr>,
        condition: Optional<Condition>,
        change: Box<Change>,
    },
    Activated {
        cost: Spanned<Steps>,
        body: Body,
        immediate: bool,
    },
    Spell {
        cost: Optional<Steps>,
        body: Body,
    },
    Keyword(Call),
    Gap(Gap),
    /// Of no known kind; the text is what there is to show for it.
    Invalid(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replacement {
    pub triggers: List<Trigger>,
    pub phase: Optional<Phase>,
    pub order: i32,
    /// Its `do`.
    pub steps: Optional<Steps>,
    pub instead: Optional<Steps>,
    pub then: Optional<Steps>,
}

/// Something that a card does and that cannot be run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gap {
    pub reason: String,
    /// Where it is in the file that an importer read.
    pub path: Option<String>,
    /// It holds a number among the card's activated abilities.
    pub activated: bool,
}

/// What an ability does when it resolves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Body {
    pub targets: Named<Target>,
    pub announced: Optional<Steps>,
    pub steps: Spanned<Steps>,
    pub modes: List<Mode>,
    /// How many modes to pick, or the fewest and most.
    pub choose: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mode {
    pub text: Option<String>,
    pub condition: Optional<Condition>,
    pub cost: Optional<Steps>,
    /// How often it may be chosen, if more than once.
    pub times: Option<u8>,
    /// How many modes it counts as, if more than one.
    pub weight: Option<u8>,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub from: Spanned<Expr>,
    /// `None` for the short form, which is one target.
    pub bounds: Option<Bounds>,
    /// Who chooses it, if that is not its controller.
    pub by: Optional<Expr>,
    /// What must hold of them together.
    pub limit: Optional<Condition>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trigger {
    Call(Call),
    Inline(Box<EventPattern>),
}

/// A trigger written out, in an ability or as a definition.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EventPattern {
    pub events: List<Name>,
    pub like: List<Trigger>,
    pub state: Optional<Condition>,
    pub condition: Optional<Condition>,
    pub phase: Option<Phase>,
    pub zones: Option<List<Expr>>,
    pub looks_back: Option<bool>,
    pub once_each: Option<Period>,
    pub cue: Option<String>,
}

/// What `static` and `modify` do to an object.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change {
    pub layer: Option<Aspect>,
    pub copy: Optional<Words>,
    pub keep: Vec<Kept>,
    pub controller: Optional<Expr>,
    pub reword: Optional<Words>,
    pub types: List<Name>,
    pub lose_types: List<Name>,
    pub set_words: Named<Words>,
    pub lose_words: Named<Words>,
    pub words: Named<Words>,
    pub lose: List<Lost>,
    pub keywords: List<Granted<Call>>,
    pub abilities: List<Granted<Ability>>,
    pub abilities_of: Optional<Words>,
    pub activated_of: Optional<Words>,
    pub base: Named<Expr>,
    pub set: Named<Expr>,
    pub add: Named<Expr>,
    pub fix: Named<Expr>,
    pub swap: Option<[Spanned<Name>; 2]>,
    pub permanent: bool,
    pub label: Option<String>,
    pub cue: Option<String>,
}

/// What a copy has that its original does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    Name,
    Ability,
    Abilities,
}

impl Kept {
    pub(crate) const NAMES: [(&str, Self); 3] =
        [("name", Self::Name), ("ability", Self::Ability), ("abilities", Self::Abilities)];
}

#[derive(Clone, Debug, PartialEq)]
pub enum Lost {
    All,
    Keyword(Name),
}

/// A keyword or ability to give, or a parameter that holds some.
#[derive(Clone, Debug, PartialEq)]
pub enum Granted<T> {
    Written(T),
    Variable(Name),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Duration {
    Call(Call),
    Variable(Name),
    Inline(Box<Expiry>),
}

/// A duration written out, in a step or as a definition.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expiry {
    pub when: List<Trigger>,
    pub times: Optional<Expr>,
    /// Its `while`.
    pub condition: Optional<Condition>,
}

pub(crate) const PERIODS: [(&str, Period); 4] = [
    ("batch", Period::Batch),
    ("turn", Period::Turn),
    ("source", Period::BatchFor(crate::ir::Party::Source)),
    ("target", Period::BatchFor(crate::ir::Party::Target)),
];

pub(crate) fn period_name(period: Period) -> &'static str {
    PERIODS.iter().find(|(_, known)| *known == period).map_or("", |(name, _)| name)
}

impl From<AbilityKind> for Ability {
    fn from(kind: AbilityKind) -> Self {
        Self { kind, condition: None, zones: None, label: None, text: None, cue: None, permanent: false, once: None }
    }
}

impl Gap {
    pub fn at(reason: String, path: String) -> Self {
        Self { reason, path: Some(path), activated: false }
    }

    /// The ability that stands for it on a card, with the words to show there.
    pub fn labelled(self, label: String) -> Ability {
        Ability { label: Some(label), ..AbilityKind::Gap(self).into() }
    }
}

impl AbilityKind {
    /// The field that marks an ability of this kind.
    pub fn marker(&self) -> &'static str {
        match self {
            Self::Triggered { .. } => "when",
            Self::Replacement(_) => "replace",
            Self::Forbid(_) => "forbid",
            Self::Static { .. } => "static",
            Self::Activated { .. } => "activate",
            Self::Spell { .. } => "spell",
            Self::Keyword(_) => "keyword",
            Self::Gap(_) | Self::Invalid(_) => "gap",
        }
    }

    pub fn body(&self) -> Option<&Body> {
        match self {
            Self::Triggered { body, .. } | Self::Activated { body, .. } | Self::Spell { body, .. } => Some(body),
            _ => None,
        }
    }
}
