//! The names of what the index holds of a card.

use cardwright_lang::Outline;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextField {
    Name,
    TypeLine,
    /// Without reminder text.
    Rules,
    FullRules,
    Flavor,
    Artist,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum WordField {
    Keyword,
    Flag,
    Type,
    Set,
    Rarity,
    Legal,
    Banned,
    Restricted,
    /// The triggers and effects as abilities name them, before they are expanded.
    Trigger,
    Effect,
    Tag(String),
    CollectorNumber,
    /// A name that a printing bears in place of its card's.
    OtherName,
    /// Paper, Arena or Magic Online.
    Game,
    /// The set, rarity or game of any printing.
    EverIn,
    /// A kind of mana that it makes.
    Produces,
    /// A stat that is printed with a star.
    Starred,
    Role,
    /// One that it is translated into.
    Language,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum NumberField {
    ManaValue,
    Dollars,
    Euros,
    Tickets,
    CollectorNumber,
    PowerAndToughness,
    EdhrecRank,
    Year,
    Released,
    Rarity,
    Stat(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Aspect {
    When,
    Does,
    If,
    Keyword,
    /// Such as `activated`.
    Kind,
}

impl Aspect {
    pub const ALL: [Self; 5] = [Self::When, Self::Does, Self::If, Self::Keyword, Self::Kind];

    /// The ability's words of this kind.
    pub fn of(self, outline: &Outline) -> &[String] {
        match self {
            Self::When => &outline.behaviour.when,
            Self::Does => &outline.behaviour.does,
            Self::Kind => &outline.behaviour.kinds,
            Self::If => &outline.behaviour.conditions,
            Self::Keyword => outline.keyword.as_ref().map_or(&[], |used| std::slice::from_ref(&used.name)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeedField {
    /// A verb, or a word about the object or the manner.
    Plain,
    From,
    To,
    Kind,
}
