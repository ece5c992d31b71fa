//! How a card's source says that its abilities were read.
//!
//! The mark is a fingerprint of those abilities. While they match it they are dropped on the way back in, so a source
//! can be saved, or its text changed, and the card is still read. Once they are edited, they are the author's.

use serde_json::Value;

use crate::card::{Card, Face};
use crate::details::Details;
use crate::word::digest;

pub(crate) const READ_FROM_TEXT: &str = "read_from_text";

pub(crate) fn fingerprint(face: &Face, with_keywords: bool) -> String {
    let read = (with_keywords.then_some(&face.keywords), &face.abilities);
    // With a letter first, no YAML reader takes it for a number.
    format!("r{:016x}", digest(&serde_json::to_string(&read).unwrap_or_default()))
}

/// Whether a face that is read has keywords that a person wrote.
pub(crate) fn keeps_keywords(card: &Card, face: &Face) -> bool {
    !face.keywords.is_empty() && !card.is_translated()
}

/// Takes the marks off a card, together with whatever they still match.
pub(crate) fn unmark(card: &mut Card) {
    fn take(details: &mut Details) -> Option<Value> {
        let mut mark = None;
        if details.has(READ_FROM_TEXT) {
            details.edit(|details| mark = details.shift_remove(READ_FROM_TEXT));
        }
        mark
    }
    let mut own = take(&mut card.details);
    for face in &mut card.faces {
        let Some(mark) = take(&mut face.details).or(own.take()) else { continue };
        if mark == fingerprint(face, true) {
            (face.keywords, face.abilities) = Default::default();
        } else if mark == fingerprint(face, false) {
            face.abilities.clear();
        }
    }
}
