//! Sets of Magic's five colours.

use std::cmp::Ordering;

use cardwright_formats::magic::{COLOR_LETTERS, COLORS, without_reminders};
use cardwright_lang::{Card, Face};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The five colours come first, in the order of their letters.
pub(crate) const NAMES: [(&str, &str); 37] = [
    ("white", "w"),
    ("blue", "u"),
    ("black", "b"),
    ("red", "r"),
    ("green", "g"),
    ("colorless", ""),
    ("colourless", ""),
    ("azorius", "wu"),
    ("dimir", "ub"),
    ("rakdos", "br"),
    ("gruul", "rg"),
    ("selesnya", "gw"),
    ("orzhov", "wb"),
    ("izzet", "ur"),
    ("golgari", "bg"),
    ("boros", "rw"),
    ("simic", "gu"),
    ("silverquill", "wb"),
    ("prismari", "ur"),
    ("witherbloom", "bg"),
    ("lorehold", "rw"),
    ("quandrix", "gu"),
    ("bant", "gwu"),
    ("esper", "wub"),
    ("grixis", "ubr"),
    ("jund", "brg"),
    ("naya", "rgw"),
    ("abzan", "wbg"),
    ("jeskai", "urw"),
    ("sultai", "bgu"),
    ("mardu", "rwb"),
    ("temur", "gur"),
    ("chaos", "ubrg"),
    ("aggression", "brgw"),
    ("altruism", "rgwu"),
    ("growth", "gwub"),
    ("artifice", "wubr"),
];
const BASIC_LAND_TYPES: [&str; 5] = ["Plains", "Island", "Swamp", "Mountain", "Forest"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Colors(u8);

impl Colors {
    /// The colour letters in `text`, in either case; other characters count for nothing.
    fn of_letters(text: &str) -> Self {
        let bit = |c: char| COLOR_LETTERS.find(c.to_ascii_uppercase()).map_or(0, |at| 1 << at);
        Self(text.chars().fold(0, |set, c| set | bit(c)))
    }

    /// A name, `c`, or colour letters, in lower case.
    pub fn parse(value: &str) -> Option<Self> {
        let named = NAMES.iter().find(|(name, _)| *name == value).map(|&(_, letters)| letters);
        let are_letters = value == "c" || value.chars().all(|c| "wubrg".contains(c));
        named.or(are_letters.then_some(value)).map(Self::of_letters)
    }

    /// A face's tag, or failing that the colours in its cost.
    pub fn of_face(face: &Face) -> Self {
        match face.tags.get(COLORS) {
            Some(words) => words.iter().filter_map(|word| Self::parse(&word.to_lowercase())).collect(),
            None => Self::of_letters(face.cost.as_deref().unwrap_or_default()),
        }
    }

    /// The card's own colours if it states them, or else each face's.
    pub fn of_card(card: &Card) -> Vec<Self> {
        stated(card, COLORS).map_or_else(|| card.faces.iter().map(Self::of_face).collect(), |colors| vec![colors])
    }

    /// As stated, or else from the card's colours, mana symbols and basic land types.
    pub fn identity(card: &Card, text: impl Fn(usize) -> String) -> Self {
        let of_face = |(at, face): (usize, &Face)| -> Self {
            let rules = format!("{}{}", face.cost.as_deref().unwrap_or_default(), without_reminders(&text(at)));
            let symbols = rules.split('{').skip(1).filter_map(|rest| Some(Self::of_letters(rest.split_once('}')?.0)));
            let is_land_type = |&at: &usize| face.subtypes.iter().any(|subtype| subtype == BASIC_LAND_TYPES[at]);
            symbols.chain((0..5).filter(is_land_type).map(|at| Self(1 << at))).chain([Self::of_face(face)]).collect()
        };
        stated(card, "color_identity").unwrap_or_else(|| card.faces.iter().enumerate().map(of_face).collect())
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Each colour in its order, then two colours and more, and last none.
    pub fn rank(self) -> u32 {
        let count = if self.0 == 0 { u8::BITS } else { self.count() };
        count << u8::BITS | u32::from(self.0)
    }

    pub fn names(self) -> Vec<&'static str> {
        let names: Vec<_> = (0..5).filter(|at| self.0 >> at & 1 == 1).map(|at| NAMES[at].0).collect();
        if names.is_empty() { vec!["colorless"] } else { names }
    }

    /// `Less` is a proper subset; `None` means that neither holds the other.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        inclusion(self.0 & !other.0 == 0, other.0 & !self.0 == 0)
    }
}

impl FromIterator<Self> for Colors {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        Self(sets.into_iter().fold(0, |all, set| all | set.0))
    }
}

fn stated(card: &Card, detail: &str) -> Option<Colors> {
    match card.details.get(detail)? {
        Value::Array(words) => {
            Some(words.iter().filter_map(|word| Colors::parse(&word.as_str()?.to_lowercase())).collect())
        }
        letters => letters.as_str().map(Colors::of_letters),
    }
}

pub(super) fn inclusion(is_within: bool, holds: bool) -> Option<Ordering> {
    match (is_within, holds) {
        (true, true) => Some(Ordering::Equal),
        (true, false) => Some(Ordering::Less),
        (false, true) => Some(Ordering::Greater),
        (false, false) => None,
    }
}
