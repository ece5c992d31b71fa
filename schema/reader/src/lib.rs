//! Reads printed rules text into the card language, by a grammar that is a game's data.
//!
//! This crate is internal: its API may change in any release. It knows no game and no human language. Text is cut into
//! tokens (`token`), parsed into a chart of every way to read it (`chart`), given its meaning from left to right
//! (`meaning`), and tidied (`tidy`). What is left unread may have been written by hand (`by_hand`).

mod by_hand;
mod chart;
mod compile;
mod examples;
mod grammar;
mod kinds;
mod meaning;
mod pattern;
mod read;
mod rule;
mod splice;
mod template;
mod term;
mod tidy;
mod token;

use serde_json::{Map, Value, json};

pub use grammar::Grammar;

/// The parts of a game that make its grammar.
#[derive(Clone, Debug)]
pub struct Source<'a> {
    /// The `grammar` section's names and bodies, in any order.
    pub entries: Vec<(&'a str, &'a Value)>,
    /// The section, name and body of each definition.
    pub definitions: Vec<(&'a str, &'a str, &'a Value)>,
    pub rules: &'a Map<String, Value>,
}

/// Something wrong with a grammar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The keys that lead to it in a game's file.
    pub path: Vec<String>,
    pub message: String,
}

/// What is printed on one face of a card.
#[derive(Clone, Copy, Debug, Default)]
pub struct Face<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub types: &'a [String],
    pub subtypes: &'a [String],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub passages: Vec<Passage>,
}

/// A line of text, or several that belong together, with its abilities or else its gap.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    /// Without reminders. Empty for the abilities that a type gives.
    pub text: String,
    pub abilities: Vec<Value>,
    pub gap: Option<Gap>,
    /// The grammar could not read it, and has abilities that were written for this very text.
    pub by_hand: bool,
    /// The numbers of the rules that read it. Only [`Grammar::rules_that_read`] has them noted.
    rules: Vec<usize>,
}

/// Why a passage was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    pub kind: GapKind,
    pub reason: String,
    /// The passage as far as the reading got.
    pub read: String,
    pub rest: String,
    /// What could have come next: words, and categories in angle brackets.
    pub expected: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GapKind {
    /// No rule goes on from there.
    Unknown,
    /// The words fit, but their meaning does not: an "it" with nothing before it, say.
    Unclear,
    /// Two readings differ, and the grammar prefers neither.
    Ambiguous,
    /// The reader's budget ran out.
    TooHard,
}

fn is_keyword(ability: &Value) -> bool {
    ability.as_object().is_some_and(|fields| fields.len() == 1 && fields.contains_key("keyword"))
}

impl Passage {
    /// Text of which nothing was read.
    pub fn unread(text: &str, kind: GapKind, reason: String) -> Self {
        Self::of_gap(
            text.to_owned(),
            Gap { kind, reason, read: String::new(), rest: text.to_owned(), expected: Vec::new() },
        )
    }

    fn of_gap(text: String, gap: Gap) -> Self {
        Self { text, abilities: Vec::new(), gap: Some(gap), by_hand: false, rules: Vec::new() }
    }

    /// How many of a face's `abilities` it gives.
    pub fn count_abilities(&self) -> usize {
        usize::from(self.gap.is_some()) + self.abilities.iter().filter(|ability| !is_keyword(ability)).count()
    }
}

impl Reading {
    pub fn is_whole(&self) -> bool {
        self.passages.iter().all(|passage| passage.gap.is_none())
    }

    /// A face's `keywords` and `abilities`, with a `gap` ability for each passage that was not read.
    pub fn into_fields(self) -> (Vec<Value>, Vec<Value>) {
        let (mut keywords, mut abilities) = (Vec::new(), Vec::new());
        for passage in self.passages {
            abilities.extend(passage.gap.map(|gap| json!({"gap": gap.reason, "label": passage.text})));
            for mut ability in passage.abilities {
                if is_keyword(&ability) { keywords.push(ability["keyword"].take()) } else { abilities.push(ability) }
            }
        }
        (keywords, abilities)
    }
}

/// A list's items, or anything else as one item.
fn listed(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}
