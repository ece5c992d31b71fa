//! Azur Lane's `Decks.json`: decks whose fields are sections, each one card's key or a map from key to copies.

use cardwright_lang::{Finding, source};
use serde_json::{Map, Value};

use super::{DeckList, Entry, MAIN, section_named};

pub(super) fn read(text: &str) -> Vec<DeckList> {
    let decks = match source::parse(text) {
        Ok(Value::Array(decks)) => decks.into_iter().enumerate().map(|(at, deck)| (format!("$[{at}]"), deck)).collect(),
        Ok(deck) => vec![("$".to_owned(), deck)],
        Err(finding) => return vec![DeckList::unreadable(*finding)],
    };
    let listed: Vec<Vec<Listed>> =
        decks.iter().map(|(path, deck)| deck.as_object().map(|deck| listed(deck, path)).unwrap_or_default()).collect();
    // Findings are what the language can give lines to.
    let mut places: Vec<Finding> = listed.iter().flatten().map(|card| Finding::error("", "").at(&card.path)).collect();
    source::locate(text, &mut places);
    let mut lines = places.into_iter().map(|place| place.line);
    let deck = |((_, fields), listed): (&(String, Value), Vec<Listed>)| {
        let text = |field: &str| fields[field].as_str().map(str::to_owned);
        let mut deck = DeckList { id: text("id"), name: text("name"), ..DeckList::default() };
        for (Listed { section, key, count, .. }, line) in listed.into_iter().zip(&mut lines) {
            deck.add(&count, Entry { name: key, section, line, ..Entry::default() });
        }
        deck
    };
    decks.iter().zip(listed).map(deck).collect()
}

struct Listed {
    path: String,
    section: String,
    key: String,
    count: String,
}

fn listed(deck: &Map<String, Value>, path: &str) -> Vec<Listed> {
    let mut cards = Vec::new();
    for (field, value) in deck {
        let section = if field == "cards" { MAIN } else { section_named(field, &[]).unwrap_or(field) };
        let card = |path, key: &str, count| Listed { path, section: section.into(), key: key.into(), count };
        match value {
            Value::String(key) if field == "flagship" => cards.push(card(format!("{path}.{field}"), key, "1".into())),
            Value::Object(copies) => cards.extend(copies.iter().map(|(key, count)| {
                let count = count.as_str().map_or_else(|| count.to_string(), str::to_owned);
                let count = count.strip_suffix(".0").unwrap_or(&count).to_owned();
                card(format!("{path}.{field}.{key}"), key, count)
            })),
            _ => {}
        }
    }
    cards
}
