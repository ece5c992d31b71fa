//! Deck lists, read for playing.

use cardwright_formats::deck::{COMPANION, DeckList, MAYBE, SIDEBOARD};
use cardwright_search::deck::{self, Deck};

use crate::error::{Error, Result};
use crate::library::{Entry, Recipe, View};

#[derive(Clone)]
pub(crate) struct PlayedList {
    pub recipe: Recipe,
    /// The keys of its commanders.
    pub commanders: Vec<String>,
    pub problems: Vec<String>,
}

/// A list, and what it is when no format is asked for.
pub(super) struct ReadList {
    list: DeckList,
    pub unasked: Deck<Entry>,
}

pub(super) fn in_deck(number: usize) -> impl Fn(Error) -> Error {
    move |error| Error { message: format!("deck {number}: {error}"), ..error }
}

/// One list for each player: each file's first, or the one of that name in each. One file may hold all that are named.
pub(super) fn read(view: &View, files: &[String], names: &[String]) -> Result<Vec<ReadList>> {
    let (fewest, most) = view.game.rules.players;
    let seats = if names.is_empty() { files.len() } else { names.len() };
    if files.len() != seats && files.len() != 1 {
        return Err(Error::invalid(format!(
            "{seats} decks are named, so give that many lists or one that holds them all"
        )));
    }
    if seats > 0 && !(fewest..=most).contains(&seats) {
        return Err(Error::invalid(format!("this game takes {fewest} to {most} decks, not {seats}")));
    }
    let game = view.game.source();
    let files = files.iter().map(|text| Ok(deck::read(game, text)?)).collect::<Result<Vec<_>>>()?;
    let read = |seat: usize| -> Result<ReadList> {
        let list = deck::choose(files[seat % files.len()].clone(), names.get(seat).map(String::as_str))?;
        if let Some(unreadable) = list.findings.iter().find(|finding| finding.is_error()) {
            return Err(Box::new(unreadable.clone()).into());
        }
        Ok(ReadList { unasked: deck::check(game, view.index(), list.clone(), None)?, list })
    };
    (0..seats).map(|seat| read(seat).map_err(in_deck(seat + 1))).collect()
}

/// A deck need not be legal to be played, but every card in it must exist. Its problems come with it.
pub(super) fn prepare(view: &View, read: ReadList, format: Option<&str>, is_led: bool) -> Result<PlayedList> {
    let checked = match (format, &read.unasked.led_format) {
        (Some(_), _) if is_led => deck::check(view.game.source(), view.index(), read.list, format)?,
        (Some(format), Some(own)) if !read.unasked.is_led_format_guessed => {
            return Err(Error::invalid(format!("this is a {own} deck, which cannot be played as {format}")));
        }
        _ => read.unasked,
    };
    played(&checked, is_led, None)
}

/// With no `stand_in` to take its place, an unknown card is an error.
pub(crate) fn played(checked: &Deck<Entry>, is_led: bool, stand_in: Option<&str>) -> Result<PlayedList> {
    let (mut recipe, mut commanders) = (Recipe::new(), Vec::new());
    let is_played = |section: &str| ![SIDEBOARD, MAYBE, COMPANION].contains(&section);
    for entry in checked.entries.iter().filter(|entry| is_played(&entry.listed.section)) {
        let Some(key) = entry.card.as_ref().map(|card| card.card.key.as_str()).or(stand_in) else {
            let problem =
                checked.problems.iter().find(|problem| problem.is_error() && problem.line == entry.listed.line);
            return Err(problem.map_or_else(
                || Error::invalid(format!("unknown card `{}`", entry.listed.name)),
                |problem| Box::new(problem.clone()).into(),
            ));
        };
        if is_led && checked.is_leader(entry) {
            commanders.push(key.to_owned());
        } else {
            recipe.push((entry.listed.count as usize, vec![key.to_owned()]));
        }
    }
    if recipe.is_empty() {
        return Err(Error::invalid("the list has no cards"));
    }
    if is_led && commanders.is_empty() {
        return Err(Error::invalid("the list names no commander; put it under a line that says `Commander`"));
    }
    let matter = checked.problems.iter().filter(|problem| problem.code != "not-checked");
    let companions = checked.entries.iter().filter(|entry| entry.listed.section == COMPANION);
    let left_out = companions.map(|entry| format!("the companion, {}, stays out of the game", entry.listed.name));
    let problems = matter.map(|problem| problem.message.clone()).chain(left_out).collect();
    Ok(PlayedList { recipe, commanders, problems })
}
