//! Magic's printed data, and the names under which it is kept in a card's `details`.

mod collection;
pub(crate) mod mtgjson;
mod row;
pub(crate) mod scryfall;
pub(crate) mod shorthand;

use std::borrow::Cow;

use cardwright_lang::card::UNREAD;
use cardwright_lang::tree::{Gap, Write};
use cardwright_lang::{Card, Face, Printing};
use serde_json::{Map, Value};

/// The tag that holds a face's colours, as letters of [`COLOR_LETTERS`].
pub const COLORS: &str = "colors";
pub const COLOR_LETTERS: &str = "WUBRG";
/// The card's identity across printings and databases.
pub const ORACLE_ID: &str = "oracle_id";
/// In place of [`ORACLE_ID`] on a reversible printing: the oracle id of the card that it reprints.
pub const REPRINTS: &str = "reprints";
/// True on tokens, art cards, planes and the like, which a search leaves out unless asked.
pub const EXTRA: &str = "extra";
/// A card's status in each format. On a printing, its status in the formats that allow only some printings.
pub const LEGALITIES: &str = "legalities";

/// The details, of a card or of a printing, that change from one day's file to the next.
pub const DAILY_FACTS: [&str; 2] = ["prices", "edhrec_rank"];

const BY_PRINTING: [&str; 1] = ["oldschool"];
const UNKNOWN_TYPE: &str = "the game has no rules for its type";

/// What tells a card with printed data from every other, even of the same name.
pub fn identity(card: &Card) -> Option<Cow<'_, str>> {
    card.details.text(ORACLE_ID).or_else(|| Some(format!("{} {}", card.details.text(REPRINTS)?, card.name).into()))
}

pub fn is_extra(card: &Card) -> bool {
    card.details.get(EXTRA).unwrap_or(false)
}

/// Rules text without its reminders: each `(` to the next `)`, and one space before it.
pub fn without_reminders(text: &str) -> Cow<'_, str> {
    let mut kept = String::new();
    let mut rest = text;
    while let Some((before, (_, after))) = rest.split_once('(').and_then(|(a, b)| Some((a, b.split_once(')')?))) {
        kept.push_str(before.strip_suffix(' ').unwrap_or(before));
        rest = after;
    }
    if rest.len() == text.len() { Cow::Borrowed(text) } else { Cow::Owned(kept + rest) }
}

/// The gap of a face whose type line has more than the game's types. Its text is then not read.
pub(crate) fn unknown_type(type_line: &str) -> Value {
    Gap { reason: UNKNOWN_TYPE.to_owned(), ..Gap::default() }.labelled(format!("Not run: {type_line}.")).write()
}

/// Whether all that it has is a gap which came with its printed data.
pub(crate) fn has_printed_gap(face: &Face) -> bool {
    matches!(face.abilities.as_slice(), [only] if matches!(Gap::reason_in(only), Some(UNKNOWN_TYPE | UNREAD)))
}

pub(crate) fn same_printing(a: &Printing, b: &Printing) -> bool {
    a.number == b.number && a.set.eq_ignore_ascii_case(&b.set)
}

/// Puts the newest printing first, and makes the card legal where any printing is, so that the order of files and rows
/// does not show.
pub(crate) fn settle_printings(card: &mut Card) {
    fn released(printing: &Printing) -> Option<&str> {
        printing.details.get("released_at")
    }
    card.printings
        .sort_by(|a, b| released(b).cmp(&released(a)).then_with(|| (&a.set, &a.number).cmp(&(&b.set, &b.number))));
    let of_printing = card.printings.iter().find_map(|printing| printing.details.get::<Map<_, _>>(LEGALITIES));
    if let Some(statuses) = of_printing {
        card.details.edit(|details| {
            if let Some(Value::Object(all)) = details.get_mut(LEGALITIES) {
                all.extend(statuses);
            }
        });
    }
}

/// `key` if it is free, or else with enough of the card's identity to be.
pub(crate) fn free_key(key: &str, identity: &str, is_taken: impl Fn(&str) -> bool) -> String {
    if !is_taken(key) {
        return key.to_owned();
    }
    let marked = marked_key(key, identity);
    let mut numbered = (2..).map(|number| format!("{marked}-{number}"));
    if is_taken(&marked) { numbered.find(|key| !is_taken(key)).unwrap_or_default() } else { marked }
}

fn marked_key(key: &str, identity: &str) -> String {
    format!("{key}-{}", identity.chars().filter(char::is_ascii_alphanumeric).take(8).collect::<String>())
}
