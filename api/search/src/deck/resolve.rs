//! From the names in a list to cards.

use std::sync::Arc;

use cardwright_formats::deck::{self as lists, MAYBE};
use cardwright_formats::magic::is_extra;
use cardwright_lang::names::squash;
use cardwright_lang::{Card, Finding, Severity};

use super::Entry;
use crate::facts::colors::Colors;
use crate::facts::legalities;
use crate::fields::WordField;
use crate::index::Index;
use crate::searchable::Searchable;
use crate::suggest::suggest;

/// A list with more unknown names than this is for another game, or is no list.
const MAX_SUGGESTIONS: usize = 100;

pub(super) fn entries<C: Searchable>(
    index: &Index<C>,
    listed: Vec<lists::Entry>,
    problems: &mut Vec<Finding>,
) -> Vec<Entry<C>> {
    let mut entries = Vec::new();
    for mut listed in listed {
        let mut cards = meant(index, &mut listed);
        let problem = match cards[..] {
            [_] => None,
            [] => {
                let guess = (problems.len() < MAX_SUGGESTIONS).then(|| suggest([index], &listed.name, 1).pop());
                let suggestion = guess.flatten().map(|(_, card)| card.card().name.clone());
                Some(Finding {
                    suggestion,
                    ..Finding::error("unknown-card", format!("unknown card `{}`", listed.name))
                })
            }
            _ => {
                let keys: Vec<&str> = cards.iter().map(|card| card.card().key.as_str()).collect();
                let message = format!("several cards are called `{}`; write one of {}", listed.name, keys.join(", "));
                Some(Finding::error("ambiguous-name", message))
            }
        };
        let card = cards.pop().filter(|_| problem.is_none()).cloned();
        let severity = if listed.section == MAYBE { Severity::Warning } else { Severity::Error };
        problems.extend(problem.map(|problem| Finding { line: listed.line, severity, ..problem }));
        let identity = card.as_deref().map(|card| Colors::identity(card.card(), |face| card.text(face).to_owned()));
        entries.push(Entry { listed, card, identity: identity.unwrap_or_default() });
    }
    entries
}

/// How many of a list's entries name one card of a game.
pub fn known_entries<C: Searchable>(index: &Index<C>, list: &lists::DeckList) -> usize {
    list.entries.iter().filter(|&listed| meant(index, &mut listed.clone()).len() == 1).count()
}

/// The cards that an entry may mean. It takes on another reading of its line, if only that names a card.
fn meant<'a, C: Searchable>(index: &'a Index<C>, listed: &mut lists::Entry) -> Vec<&'a Arc<C>> {
    let mut cards = candidates(index, &listed.name, listed);
    for (count, name) in std::mem::take(&mut listed.other_readings) {
        if cards.is_empty() {
            cards = candidates(index, &name, listed);
            if !cards.is_empty() {
                (listed.count, listed.name, listed.set, listed.number) = (count, name, None, None);
            }
        }
    }
    if cards.is_empty() {
        let is_number = listed.name.strip_prefix('#').is_some_and(|number| listed.number.as_deref() == Some(number));
        let field = if is_number { WordField::CollectorNumber } else { WordField::OtherName };
        cards = best_fits(with_word(index, &field, &listed.name), listed);
    }
    cards
}

fn with_word<'a, C: Searchable>(index: &'a Index<C>, field: &WordField, word: &str) -> Vec<&'a Arc<C>> {
    let mut cards = Vec::new();
    for layer in &index.layers {
        cards.extend(layer.segment().with_word(field, &squash(word), &layer.visible).iter().map(|row| layer.card(row)));
    }
    cards
}

fn candidates<'a, C: Searchable>(index: &'a Index<C>, name: &str, listed: &lists::Entry) -> Vec<&'a Arc<C>> {
    let mut cards = index.named(name);
    if cards.len() != 1 {
        let by_key = [name.to_owned(), name.to_uppercase()].iter().find_map(|key| index.get(key));
        cards = by_key.filter(|card| cards.is_empty() || card.card().key == name).map_or(cards, |card| vec![card]);
    }
    best_fits(cards, listed)
}

/// Of several cards of one name, those of the listed printing, and then those that some format allows.
fn best_fits<'a, C: Searchable>(mut cards: Vec<&'a Arc<C>>, listed: &lists::Entry) -> Vec<&'a Arc<C>> {
    cards.retain(|card| !is_extra(card.card()));
    let fit = |card: &Card| {
        let set = listed.set.as_deref().unwrap_or_default();
        let printings = || card.printings.iter().filter(|printing| printing.set.eq_ignore_ascii_case(set));
        (
            printings().any(|printing| printing.number == listed.number),
            printings().count() > 0,
            !legalities(card).is_empty(),
        )
    };
    let best = cards.iter().map(|card| fit(card.card())).max();
    cards.retain(|card| Some(fit(card.card())) == best);
    cards
}
