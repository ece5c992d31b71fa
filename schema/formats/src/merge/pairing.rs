//! Which stored card an incoming card is.
//!
//! Two cards with printed data are the same only by identity, and two without only by key. One of each meet by name.

use std::collections::{HashMap, HashSet};

use cardwright_lang::names::slug;
use cardwright_lang::{Card, Finding, Placed, Severity};

use crate::format::Role;
use crate::magic::{identity, is_extra};

#[derive(Clone)]
pub(super) enum Pairing<'a> {
    New,
    Stored(&'a Card),
    Ambiguous(Vec<&'a Card>),
}

pub(super) fn pair<'a>(stored: &[&'a Card], incoming: &[Placed<Card>], role: Role) -> Vec<Pairing<'a>> {
    let incoming: Vec<&Card> = incoming.iter().map(|card| &card.value).collect();
    let by_key: HashMap<&str, &Card> = stored.iter().map(|&card| (card.key.as_str(), card)).collect();
    let by_identity: HashMap<_, &Card> = stored.iter().filter_map(|&card| Some((identity(card)?, card))).collect();
    let same_key = |card: &Card| by_key.get(card.key.as_str()).copied();
    let certain = |card: &Card| match (identity(card), role) {
        (Some(identity), Role::Authored) => same_key(card).or_else(|| by_identity.get(&identity).copied()),
        (Some(identity), _) => by_identity.get(&identity).copied(),
        (None, Role::Authored | Role::Printed) => same_key(card),
        (None, Role::Translated) => same_key(card).filter(|old| identity(old).is_none()),
    };
    let mut pairings: Vec<Pairing<'_>> =
        incoming.iter().map(|card| certain(card).map_or(Pairing::New, Pairing::Stored)).collect();
    let open: Vec<usize> = (0..incoming.len()).filter(|&at| matches!(pairings[at], Pairing::New)).collect();

    let seekers: Vec<usize> = open.iter().copied().filter(|&at| seeks_printed_data(incoming[at])).collect();
    if !seekers.is_empty() {
        let printed = Printed::new(stored.iter().copied().enumerate());
        for at in seekers {
            pairings[at] = match printed.best_for(incoming[at]).as_slice() {
                [] => Pairing::New,
                &[only] => Pairing::Stored(stored[only]),
                several => Pairing::Ambiguous(several.iter().map(|&at| stored[at]).collect()),
            };
        }
    }

    let printed = Printed::new(open.iter().map(|&at| (at, incoming[at])));
    let taken: HashSet<&str> = pairings.iter().filter_map(Pairing::key).collect();
    let mut waiting: Vec<&Card> =
        stored.iter().copied().filter(|old| seeks_printed_data(old) && !taken.contains(old.key.as_str())).collect();
    // A card is claimed by its full name before a card named after one of its faces can claim it.
    waiting.sort_by_cached_key(|old| !printed.by_name.contains_key(&slug(&old.name)));
    for old in waiting {
        if let Some(&at) = printed.best_for(old).iter().find(|&&at| matches!(pairings[at], Pairing::New)) {
            pairings[at] = Pairing::Stored(old);
        }
    }
    pairings
}

impl<'a> Pairing<'a> {
    fn key(&self) -> Option<&'a str> {
        if let Self::Stored(card) = self { Some(&card.key) } else { None }
    }
}

/// A card that was given a key of its own is a variant, and stays apart from the printed card of its name.
fn seeks_printed_data(card: &Card) -> bool {
    let named = |name: &str| card.key == slug(name);
    identity(card).is_none() && !card.token && (named(&card.name) || card.faces.iter().any(|face| named(&face.name)))
}

/// The real cards with printed data, each with its place in a list. Names are slugs: Waste Land is not Wasteland.
#[derive(Default)]
struct Printed<'a> {
    by_name: HashMap<String, Vec<(usize, &'a Card)>>,
    by_face: HashMap<String, Vec<(usize, &'a Card)>>,
}

impl<'a> Printed<'a> {
    fn new(cards: impl Iterator<Item = (usize, &'a Card)>) -> Self {
        let mut printed = Self::default();
        for (at, card) in cards.filter(|(_, card)| identity(card).is_some() && !card.token && !is_extra(card)) {
            printed.by_name.entry(slug(&card.name)).or_default().push((at, card));
            for face in card.faces.iter().filter(|face| face.name != card.name) {
                printed.by_face.entry(slug(&face.name)).or_default().push((at, card));
            }
        }
        printed
    }

    /// The cards of that name which agree best with `card` in what else is printed.
    fn best_for(&self, card: &Card) -> Vec<usize> {
        let front = &card.faces[0];
        let (name, front_name) = (slug(&card.name), slug(&front.name));
        let named =
            self.by_name.get(&name).or_else(|| self.by_face.get(&name)).or_else(|| self.by_name.get(&front_name));
        let likeness = |other: &Card| {
            let in_set = |set: &str| other.printings.iter().any(|printing| printing.set.eq_ignore_ascii_case(set));
            let face = &other.faces[0];
            let shares_set = card.printings.iter().any(|printing| in_set(&printing.set));
            (face.name == front.name, face.cost == front.cost, shares_set, face.text == front.text)
        };
        let named = named.map_or(&[][..], Vec::as_slice);
        let best = named.iter().map(|(_, other)| likeness(other)).max();
        named.iter().filter(|(_, other)| Some(likeness(other)) == best).map(|&(at, _)| at).collect()
    }
}

pub(super) fn ambiguity(card: &Card, stored: &[&Card], role: Role) -> Finding {
    let keys: Vec<&str> = stored.iter().map(|card| card.key.as_str()).collect();
    let (severity, outcome) = match role {
        Role::Authored => (Severity::Error, "give it the `key` of the one you mean"),
        Role::Printed | Role::Translated => (Severity::Warning, "it is left out"),
    };
    let message = format!("`{}` could be any of {}; {outcome}", card.name, keys.join(", "));
    Finding::new(severity, "ambiguous-name", message).on_card(&card.key)
}
