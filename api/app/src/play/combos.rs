//! Looking for combos among cards that a user names or lists.

use cardwright_combos::{MAX_CARDS, Report};
use cardwright_formats::deck::MAYBE;
use cardwright_search::deck;

use crate::error::{Error, Result};
use crate::library::View;

/// The problems of a list that leave some of its cards unknown. A deck need not be legal to be searched.
const UNREAD: [&str; 6] = ["syntax", "bad-count", "too-large", "empty-deck", "unknown-card", "ambiguous-name"];

/// Among the cards with these keys or names, and those of a deck list outside its maybeboard. It stops when `work` is
/// spent, or `go_on` says no.
pub fn find_combos(
    view: &View,
    names: &[String],
    list: Option<&str>,
    work: u64,
    go_on: impl Fn() -> bool,
) -> Result<Report> {
    // A deck may be given with each of its copies.
    const MAX_NAMES: usize = 4 * MAX_CARDS;
    if names.len() > MAX_NAMES {
        return Err(Error::limit(format!("name at most {MAX_NAMES} cards, not {}", names.len())));
    }
    let mut keys = names.iter().map(|name| Ok(view.require(name)?.compiled.key.clone())).collect::<Result<Vec<_>>>()?;
    if let Some(text) = list {
        let game = view.game.source();
        let deck = deck::check(game, view.index(), deck::choose(deck::read(game, text)?, None)?, None)?;
        if let Some(unread) = deck.problems.iter().find(|problem| problem.is_error() && UNREAD.contains(&problem.code))
        {
            return Err(Box::new(unread.clone()).into());
        }
        let entries = deck.entries.iter().filter(|entry| entry.listed.section != MAYBE);
        keys.extend(entries.filter_map(|entry| Some(entry.card.as_ref()?.card.key.clone())));
    }
    Ok(cardwright_combos::find(view.catalog(), &keys, work, go_on)?)
}
