//! From the names in a list to cards.

use std::sync::Arc;

use cardwright_formats::deck::{self as lists, MAYBE};
use cardwright_formats::magic::is_extra;
use cardwright_lang::{Card, Finding, Severity};

use super::Entry;
use crate::facts::legalities;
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
        let mut cards = candidates(index, &listed.name, &listed);
        for (count, name) in std::mem::take(&mut listed.other_readings) {
            if cards.is_empty() {
                cards = candidates(index, &name, &listed);
                if !cards.is_empty() {
                    listed = lists::Entry { count, name, set: None, number: None, ..listed };
                }
            }
        }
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
        entries.push(Entry { listed, card });
    }
    entries
}

/// Of several cards of one name, those of the listed printing, and then those that some format allows.
fn candidates<'a, C: Searchable>(index: &'a Index<C>, name: &str, listed: &lists::Entry) -> Vec<&'a Arc<C>> {
    let mut cards = index.named(name);
    if cards.len() != 1 {
        let by_key = [name.to_owned(), name.to_uppercase()].iter().find_map(|key| index.get(key));
        cards = by_key.filter(|card| cards.is_empty() || card.card().key == name).map_or(cards, |card| vec![card]);
    }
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
