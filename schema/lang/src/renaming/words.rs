//! Finding a name within one text.

use std::ops::Range;

use super::{Renamed, Renaming};
use crate::names::is_name_part;
use crate::word::Word;

/// The parts of an expression that a name could be.
#[derive(Default)]
pub(super) struct Pieces {
    /// Without variables, and without the names in a grammar's `<slots>`.
    pub words: Vec<Range<usize>>,
    /// With their quotes.
    pub quoted: Vec<Range<usize>>,
}

impl Pieces {
    pub fn of(text: &str) -> Self {
        let (mut pieces, mut at) = (Self::default(), 0);
        while let Some(first) = text[at..].chars().next() {
            let (start, after) = (at, at + first.len_utf8());
            let rest = &text[after..];
            let end_of_word = || after + rest.find(|c| !is_name_part(c)).unwrap_or(rest.len());
            at = match first {
                '\'' | '"' if rest.contains(first) => after + rest.find(first).unwrap_or_default() + 1,
                '<' if !rest.starts_with([' ', '=']) => after + rest.find(['|', '>']).unwrap_or_default(),
                _ if first == '$' || is_name_part(first) => end_of_word(),
                _ => after,
            };
            if is_name_part(first) {
                pieces.words.push(start..at);
            } else if matches!(first, '\'' | '"') && at > after {
                pieces.quoted.push(start..at);
            }
        }
        pieces
    }

    /// The words in a message's `{holes}`.
    fn in_holes(text: &str) -> Vec<Range<usize>> {
        let holes = text.match_indices('{').filter_map(|(at, _)| Some((at, text[at..].split_once('}')?.0)));
        let words = |(at, hole)| Self::of(hole).words.into_iter().map(move |word| at + word.start..at + word.end);
        holes.flat_map(words).collect()
    }
}

pub(super) fn replace(text: &mut String, ranges: Vec<Range<usize>>, with: &str) {
    ranges.into_iter().rev().for_each(|range| text.replace_range(range, with));
}

/// Whether what stands before a word makes it a zone, tag, event, counter or property.
pub(super) fn has_another_sense(before: &str, is_property: bool) -> bool {
    let last = before.trim_end_matches([' ', '(']).rsplit(|c| !is_name_part(c)).next().unwrap_or_default();
    (is_property && before.ends_with('.')) || ["in", "from", "to", "tagged", "kind", "counters"].contains(&last)
}

/// In a text that is known to name the definition.
pub(super) fn definition_name(text: &mut String, renaming: &Renaming, is_property: bool) {
    let is_message = text.contains('{') && !text.contains("'{");
    let words = if is_message { Pieces::in_holes(text) } else { Pieces::of(text).words };
    let such = |is: &dyn Fn(&str) -> bool| Vec::from_iter(words.iter().filter(|&at| is(&text[at.clone()])).cloned());
    let mut found = such(&|word| word == renaming.from);
    if found.is_empty() && !words.iter().any(|at| text[at.clone()] == renaming.to) {
        if renaming.is_spelled(text) {
            return text.clone_from(&renaming.to);
        }
        found = such(&|word| renaming.is_spelled(word));
    }
    // One by itself must be it, unless that has been renamed already.
    if found.len() > 1 || words.iter().any(|at| text[at.clone()] == renaming.to) {
        found.retain(|at| !has_another_sense(&text[..at.start], is_property));
    }
    replace(text, found, &renaming.to);
}

/// In a text that is the card's name, or has it in quotes.
pub(super) fn card_name(text: &mut String, renaming: &Renaming) {
    let Renamed::Card { key, .. } = &renaming.of else { return };
    let is_name = |text: &str| text != key && Word::of(text) == Word::of(&renaming.from);
    if !text.starts_with(['$', '\'', '"', '!']) && is_name(text) {
        return text.clone_from(&renaming.to);
    }
    let mut quoted = Pieces::of(text).quoted;
    // A token often has its subtype for a name.
    let is_subtype = |before: &str| before.trim_end().ends_with("subtypes has");
    quoted.retain(|at| is_name(&text[at.start + 1..at.end - 1]) && !is_subtype(&text[..at.start]));
    let is_double = renaming.to.contains('\'') || quoted.iter().any(|at| text[at.start..].starts_with('"'));
    let quote = if is_double { '"' } else { '\'' };
    replace(text, quoted, &format!("{quote}{}{quote}", renaming.to));
}

/// Rules text with `to` wherever it has the words `from`, also with an `s` after them.
pub fn in_prose(text: &str, from: &str, to: &str) -> String {
    // Scripts without spaces have no such boundary.
    let joins = |c: char| c.is_ascii_alphanumeric() || c.is_lowercase() || c.is_uppercase();
    let is_whole = |at: &Range<usize>| {
        let after = &text[at.end..];
        !text[..at.start].ends_with(joins) && !after.strip_prefix('s').unwrap_or(after).starts_with(joins)
    };
    let found = text.match_indices(from).map(|(at, _)| at..at + from.len()).filter(is_whole).collect();
    let mut text = text.to_owned();
    replace(&mut text, found, to);
    text
}
