//! A card as it is written and stored: printed data, with abilities still in the author's words.

use std::fmt;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::details::Details;
use crate::languages::{Translation, Translations};

/// The detail that names the format from which a card's behaviour was translated. Authored behaviour has none.
pub const TRANSLATED_FROM: &str = "translated_from";
/// The gap that stood for the text of a printed card in what version 0.1.0 stored.
pub const UNREAD: &str = "only its printed text has been imported";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    /// Unique within a game, and never changed by a later import.
    pub key: String,
    pub name: String,
    /// Made by effects, not put in decks. Never shares a key with a card of its name.
    pub token: bool,
    /// At least one; the first is the front.
    pub faces: Vec<Face>,
    pub printings: Vec<Printing>,
    /// Facts about the whole card that no rule reads, such as legalities or its identity in another database.
    pub details: Details,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Face {
    pub name: String,
    /// As printed: `3` or `{1}{G}`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<String>,
    /// The game's card types, supertypes included.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub types: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub subtypes: Vec<String>,
    /// The type line as printed, where it is not just the types and subtypes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub type_line: Option<String>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub stats: IndexMap<String, Stat>,
    /// Words by the game's tag names, such as `faction`.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub tags: IndexMap<String, Vec<String>>,
    /// The rules text as printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub keywords: Vec<Value>,
    /// What an importer could not express is an ability too: `{gap: REASON, label: TEXT, path: PATH}`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub abilities: Vec<Value>,
    #[serde(skip_serializing_if = "Translations::is_empty")]
    pub translations: Translations,
    /// Facts about this face that no rule reads.
    #[serde(skip_serializing_if = "Details::is_empty")]
    pub details: Details,
}

/// A printed stat. One such as `1+*` counts as 0 until an ability sets it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Stat {
    Number(i32),
    Printed(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Printing {
    /// The set's code; empty if it is in no set yet.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub set: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rarity: Option<String>,
    /// A picture's address or file name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    /// Facts about this printing, such as its artist and prices.
    #[serde(skip_serializing_if = "Details::is_empty")]
    pub details: Details,
}

impl Card {
    /// Whether its behaviour comes from another engine's files.
    pub fn is_translated(&self) -> bool {
        self.details.has(TRANSLATED_FROM)
    }

    pub fn forget_translation(&mut self) {
        if self.is_translated() {
            self.details.edit(|details| drop(details.shift_remove(TRANSLATED_FROM)));
        }
    }

    /// Whether a file writes its one face's fields among the card's own, and not under `faces`.
    pub fn is_flat(&self) -> bool {
        matches!(self.faces.as_slice(), [face] if face.name == self.name && face.details.is_empty())
    }

    /// The card as a native file writes it; reading that gives the card back.
    pub fn to_value(&self) -> Value {
        let json = |part: Result<Value, serde_json::Error>| part.unwrap_or_default();
        let mut fields = Map::new();
        fields.insert("key".into(), self.key.clone().into());
        fields.insert("name".into(), self.name.clone().into());
        if self.token {
            fields.insert("token".into(), true.into());
        }
        match self.faces.as_slice() {
            [face] if self.is_flat() => {
                if let Value::Object(face) = json(serde_json::to_value(face)) {
                    fields.extend(face);
                }
            }
            faces => drop(fields.insert("faces".into(), json(serde_json::to_value(faces)))),
        }
        if !self.printings.is_empty() {
            fields.insert("printings".into(), json(serde_json::to_value(&self.printings)));
        }
        if !self.details.is_empty() {
            fields.insert("details".into(), self.details.to_map().into());
        }
        fields.into()
    }

    /// The languages that any of its faces is translated into, in order.
    pub fn languages(&self) -> Vec<&str> {
        let mut all: Vec<_> = self.faces.iter().flat_map(|face| face.translations.keys().map(String::as_str)).collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    /// Its faces' translations, joined as their own names, type lines and texts are.
    pub fn in_language(&self, language: &str) -> Translation {
        let joined = |part: fn(&Translation) -> &Option<String>, mark: &str| {
            let parts = self.faces.iter().filter_map(|face| part(face.translations.get(language)?).as_deref());
            Some(parts.collect::<Vec<_>>().join(mark)).filter(|text| !text.is_empty())
        };
        Translation {
            name: joined(|own| &own.name, " // "),
            type_line: joined(|own| &own.type_line, " // "),
            text: joined(|own| &own.text, "\n//\n"),
        }
    }
}

impl Face {
    /// Whether nothing but its text says what it does.
    pub fn is_bare(&self) -> bool {
        // That gap also stood for a type that the game lacks, which only the type line then has.
        let printed_types = |line: &String| line.split('—').next().unwrap_or_default().split_whitespace().count();
        let has_its_types = || {
            !self.types.is_empty() && self.type_line.as_ref().is_none_or(|line| printed_types(line) == self.types.len())
        };
        match &self.abilities[..] {
            _ if !self.keywords.is_empty() => false,
            [only] => only["gap"] == UNREAD && has_its_types(),
            abilities => abilities.is_empty(),
        }
    }

    pub fn type_line(&self) -> String {
        if let Some(printed) = &self.type_line {
            return printed.clone();
        }
        let mut line = String::with_capacity(64);
        for (at, name) in self.types.iter().enumerate() {
            let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
            line.push_str(if at == 0 { "" } else { " " });
            line.extend(letters.next().into_iter().flat_map(char::to_uppercase));
            line.extend(letters);
        }
        for (at, subtype) in self.subtypes.iter().enumerate() {
            line.extend([if at == 0 { " — " } else { " " }, subtype]);
        }
        line
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Stat {
    /// `None` for text that is neither a whole number nor has a symbol for one that varies.
    pub fn counts_as(&self) -> Option<i32> {
        let is_symbol = |c: char| "*Xx?∞".contains(c);
        let is_formula = |text: &str| {
            text.contains(is_symbol) && text.chars().all(|c| is_symbol(c) || c.is_numeric() || "+- ".contains(c))
        };
        match self {
            Self::Number(number) => Some(*number),
            Self::Printed(text) => text.trim().parse().ok().or_else(|| is_formula(text).then_some(0)),
        }
    }
}

impl fmt::Display for Stat {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Printed(text) => text.fmt(out),
        }
    }
}
