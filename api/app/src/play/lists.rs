//! Deck lists, read for playing.

use cardwright_formats::deck::{COMPANION, MAYBE, SIDEBOARD};
use cardwright_lang::formats::FormatRule;
use cardwright_search::deck;

use crate::error::{Error, Result};
use crate::library::{Recipe, View};

pub(super) struct PlayedList {
    pub recipe: Recipe,
    /// The keys of its commanders.
    pub commanders: Vec<String>,
    pub problems: Vec<String>,
}

/// The rules of play of the format with this name.
pub(super) fn format_rule<'v>(view: &'v View, name: &str) -> Result<&'v FormatRule> {
    let formats = &view.game.procedures.formats;
    formats.iter().find(|format| format.is_named(name)).ok_or_else(|| {
        let known: Vec<&str> = formats.iter().flat_map(|format| &format.names).map(String::as_str).collect();
        let known = if known.is_empty() { "no format".to_owned() } else { known.join(", ") };
        Error::invalid(format!("the engine does not have the rules of play of `{name}`; it has those of {known}"))
    })
}

/// The format that a list is laid out for, if that has a leader.
pub(super) fn led_format(view: &View, text: &str) -> Result<Option<String>> {
    let list = deck::choose(deck::read(view.game.source(), text)?, None)?;
    Ok(deck::check(view.game.source(), view.index(), list, None)?.led_format)
}

/// A deck need not be legal to be played, but every card in it must exist. Its problems come with it.
pub(super) fn read(view: &View, text: &str, format: Option<&str>) -> Result<PlayedList> {
    let list = deck::choose(deck::read(view.game.source(), text)?, None)?;
    if let Some(unreadable) = list.findings.iter().find(|finding| finding.is_error()) {
        return Err(Box::new(unreadable.clone()).into());
    }
    let rule = format.map(|name| format_rule(view, name)).transpose()?;
    let is_led = rule.is_some_and(|rule| rule.commander.is_some());
    let checked = deck::check(view.game.source(), view.index(), list, format.filter(|_| is_led))?;
    if let (Some(own), Some(format), false) = (&checked.led_format, format, is_led) {
        return Err(Error::invalid(format!("this is a {own} deck, which cannot be played as {format}")));
    }
    let (mut recipe, mut commanders) = (Recipe::new(), Vec::new());
    let is_played = |section: &str| ![SIDEBOARD, MAYBE, COMPANION].contains(&section);
    for entry in checked.entries.iter().filter(|entry| is_played(&entry.listed.section)) {
        let Some(card) = &entry.card else {
            let problem =
                checked.problems.iter().find(|problem| problem.is_error() && problem.line == entry.listed.line);
            return Err(problem.map_or_else(
                || Error::invalid(format!("unknown card `{}`", entry.listed.name)),
                |problem| Box::new(problem.clone()).into(),
            ));
        };
        if is_led && checked.is_leader(entry) {
            commanders.push(card.card.key.clone());
        } else {
            recipe.push((entry.listed.count as usize, vec![card.card.key.clone()]));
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
