//! Where the cards of a file go among those already stored, and what each then holds.

mod combine;
mod pairing;

use std::collections::{HashMap, HashSet};

use cardwright_lang::{Card, Finding, Placed};

use crate::format::Format;
use crate::magic::{free_key, identity};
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
    let stored: Vec<&Card> = stored.into_iter().collect();
    let role = format.spec().role;
    let pairings = pairing::pair(&stored, &incoming, role);
    let mut keys: HashSet<String> = stored.iter().map(|card| card.key.clone()).collect();
    let mut merged: Vec<Merged> = Vec::with_capacity(incoming.len());
    let mut places: HashMap<&str, usize> = HashMap::new();
    let mut findings = Vec::new();
    for (Placed { path, value: mut card }, pairing) in incoming.into_iter().zip(pairings) {
        match pairing {
            Pairing::New => {
                card.key = free_key(&card.key, &identity(&card).unwrap_or("2".into()), |key| keys.contains(key));
                keys.insert(card.key.clone());
                merged.push(Merged { path, card: combine::first(card, format), change: Change::Created });
            }
            Pairing::Stored(old) => {
                findings.extend(combine::overruled(old, &card, role).map(|note| note.at(&path).on_card(&old.key)));
                let place = *places.entry(&old.key).or_insert(merged.len());
                let card = combine::combine(merged.get(place).map_or(old, |earlier| &earlier.card), card, format);
                findings.extend(combine::emptied(old, &card, format).map(|note| note.at(&path).on_card(&old.key)));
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
