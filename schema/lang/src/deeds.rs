//! What an ability does, costs and waits for, each with its object. Searches read this; the engine never does.
//!
//! It is read off the compiled ability, so it holds through any depth of definitions and in any game.

use serde::{Deserialize, Serialize};

use crate::names::fold;

/// The verbs that deeds have beside the names of definitions, events and built-in steps.
pub const VERBS: [&str; 12] =
    ["buff", "weaken", "grant", "strip", "control", "become", "forbid", "alter", "gain", "spend", "tap", "untap"];

/// What may be said of a deed in any game. A game adds its types, subtypes, keywords and flags.
#[rustfmt::skip]
pub const WORDS: [&str; 30] = [
    "self", "host", "you", "target", "chosen", "random", "that", "all", "one", "several", "first", "other", "your", "enemy",
    "player", "opponent", "ability", "tapped", "token", "facedown", "limited", "linked", "source", "variable", "temporary",
    "static", "later", "optional", "copied", "both",
];

/// The kinds of ability, as `is:` names them.
pub const KINDS: [&str; 6] = ["spell", "activated", "triggered", "static", "replacement", "restriction"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Part {
    #[default]
    Effect,
    Cost,
    Trigger,
    /// An effect of an ability that this one gives to something.
    Granted,
}

/// Each text is a list of [`word`]s with spaces between.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Deed {
    pub part: Part,
    /// The event or built-in verb, and then the words of each definition around it, from the innermost.
    pub verbs: Box<str>,
    /// All that its object may be: "target creature" is both `your` and `enemy`.
    pub object: Box<str>,
    /// For how long, and when.
    pub manner: Box<str>,
    /// The zones that its object may be in.
    pub from: Box<str>,
    /// The zone that its object goes to or, of an event with two ends, its target.
    pub to: Box<str>,
    /// The stat, keyword, counter, resource, token, event or tag that it is about.
    pub kind: Box<str>,
    /// With its sign, if it is always the same.
    pub amount: Option<i32>,
}

impl Deed {
    /// The event that it raises or waits for, or else its built-in verb.
    pub fn verb(&self) -> &str {
        self.verbs.split(' ').next().unwrap_or_default()
    }

    pub fn has_verb(&self, verb: &str) -> bool {
        self.verbs.split(' ').any(|own| own == verb)
    }

    pub fn is_about(&self, word: &str) -> bool {
        self.object.split(' ').any(|own| own == word)
    }
}

/// A name as deeds hold it. The signs stay, since they tell a +1/+1 counter from a -1/-1.
pub fn word(name: &str) -> String {
    let mut word = fold(name);
    let has_digits = word.contains(|c: char| c.is_ascii_digit());
    word.retain(|c| c.is_alphanumeric() || (has_digits && matches!(c, '+' | '-' | '/')));
    word
}
