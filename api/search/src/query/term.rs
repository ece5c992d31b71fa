//! Terms whose keywords and values have been understood.

use std::sync::Arc;

use cardwright_lang::deeds::Part;

use super::deed::DeedTerm;
use super::pattern::Pattern;
use super::{Operator, Tree};
use crate::facts::colors::Colors;
use crate::facts::flags::REPRINT;
use crate::facts::mana::Mana;
use crate::fields::{Aspect, NumberField, TextField, WordField};
use crate::printings::is_of_a_printing;

/// Words are squashed and phrases are folded.
#[derive(Clone, Debug)]
pub(crate) enum Term {
    /// Stands in for a term that only another of the games searched knows.
    Never,
    NamePart(String),
    ExactName {
        typed: String,
        squashed: String,
    },
    Phrase(TextField, String),
    Subtype(String),
    Pattern(TextField, Arc<Pattern>),
    Ranked {
        typed: String,
        stems: Vec<String>,
    },
    Word(WordField, String),
    /// It has words in this language, or with none in any.
    Language {
        code: Option<String>,
        /// That is true of every card.
        is_own: bool,
    },
    /// The term holds of its translation into one of these languages, or with none into any.
    Translated(Vec<String>, Box<Self>),
    Colors(ColorField, Operator, Colors),
    ColorCount(ColorField, Operator, u32),
    Mana {
        operator: Operator,
        cost: Mana,
        typed: String,
    },
    Number(NumberField, Operator, f64),
    Parity {
        field: NumberField,
        even: bool,
    },
    Compare(NumberField, Operator, NumberField),
    Behaviour(Aspect, String),
    /// One effect, cost or trigger satisfies the whole tree.
    Deed(Part, Box<Tree<DeedTerm>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColorField {
    Color,
    Identity,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Order {
    #[default]
    Name,
    /// By name, after the cards whose whole name, squashed, is this.
    NamedFirst(String),
    Relevance,
    Color,
    Set,
    Number(NumberField),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub order: Order,
    pub descending: bool,
    pub extras: bool,
    pub unique: Unique,
}

/// What each result is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Unique {
    #[default]
    Cards,
    Prints,
    /// The first printing that matches, of each picture.
    Art,
}

impl Term {
    pub fn is_about_a_printing(&self) -> bool {
        match self {
            Self::Word(WordField::Flag, flag) => flag == REPRINT,
            Self::Word(field, _) => {
                matches!(field, WordField::Set | WordField::Rarity | WordField::CollectorNumber | WordField::Game)
            }
            Self::Number(field, ..) | Self::Parity { field, .. } => is_of_a_printing(field),
            Self::Phrase(field, _) | Self::Pattern(field, _) => matches!(field, TextField::Flavor | TextField::Artist),
            _ => false,
        }
    }
}
