//! Where the cards of a file go among those already stored, and what each then holds.

mod combine;
mod pairing;

use std::collections::{HashMap, HashSet};

use cardwright_lang::{Card, Finding, Placed};

use crate::format::Format;
use crate::magic::{free_key, identity};
use crate::sheet::Sheet;
pub use combine::with_other_languages;
use pairing::Pairing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Created,
    Updated,
    Unchanged,
}

/// A card as it is to be stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Merged {
    /// The path in the file of the card that it came from.
    pub path: String,
    pub card: Card,
    pub change: Change,
}

/// Joins one file's cards with all the stored cards of their game. No key comes back twice.
///
/// To import several files at once, merge each with the cards as the earlier ones left them.
pub fn merge<'a>(
    stored: impl IntoIterator<Item = &'a Card>,
    incoming: Vec<Placed<Card>>,
    format: Format,
) -> (Vec<Merged>, Vec<Finding>) {
    join(stored, incoming, format, None)
}

impl Sheet {
    /// The same as [`merge`] for the cards read from this sheet, each of which changes only the sheet's fields.
    pub fn merge<'a>(
        &self,
        stored: impl IntoIterator<Item = &'a Card>,
        rows: Vec<Placed<Card>>,
    ) -> (Vec<Merged>, Vec<Finding>) {
        join(stored, rows, Format::Csv, Some(self))
    }
}

fn join<'a>(
    stored: impl IntoIterator<Item = &'a Card>,
    incoming: Vec<Placed<Card>>,
    format: Format,
    sheet: Option<&Sheet>,
) -> (Vec<Merged>, Vec<Finding>) {
    let stored: Vec<&Card> = stored.into_iter().collect();
    let role = format.spec().role;
    let pairings = pairing::pair(&stored, &incoming, role);
    let mut keys: HashSet<String> = stored.iter().map(|card| card.key.clone()).collect();
    let mut merged: Vec<Merged> = Vec::with_capacity(incoming.len());
    let mut places: HashMap<&str, usize> = HashMap::new();
    let mut findings = Vec::new();
    for (row, (Placed { path, value: mut card }, pairing)) in incoming.into_iter().zip(pairings).enumerate() {
        cardwright_interrupt::point();
        match pairing {
            Pairing::New => {
                if let Some(lack) = sheet.and_then(|sheet| sheet.lack(row, &card)) {
                    findings.push(lack.at(path).on_card(card.key));
                    continue;
                }
                card.key = free_key(&card.key, &identity(&card).unwrap_or("2".into()), |key| keys.contains(key));
                keys.insert(card.key.clone());
                merged.push(Merged { path, card: combine::first(card, format), change: Change::Created });
            }
            Pairing::Stored(old) => {
                if !sheet.is_some_and(|sheet| sheet.has_key(row)) {
                    let note = combine::overruled(old, &card, role);
                    findings.extend(note.map(|note| note.at(&path).on_card(&old.key)));
                }
                let current = places.get(&*old.key).map_or(old, |&place| &merged[place].card);
                let card = match sheet.map(|sheet| combine::with_row(current, &card, sheet, row)) {
                    None => combine::combine(current, card, format),
                    Some(Ok(card)) => card,
                    Some(Err(finding)) => {
                        findings.push(finding.at(path).on_card(&old.key));
                        continue;
                    }
                };
                let place = *places.entry(&old.key).or_insert(merged.len());
                let change = if card == *old { Change::Unchanged } else { Change::Updated };
                match merged.get_mut(place) {
                    Some(earlier) => *earlier = Merged { path, card, change },
                    None => merged.push(Merged { path, card, change }),
                }
            }
            Pairing::Ambiguous(cards) => findings.push(pairing::ambiguity(&card, &cards, role).at(path)),
        }
    }
    (merged, findings)
}
