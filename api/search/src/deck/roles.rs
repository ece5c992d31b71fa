//! What a deck's cards are for.

use serde::Serialize;

use super::{Deck, copies};
use crate::searchable::Searchable;

/// The cards of a deck that have one role.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RoleCount {
    pub name: String,
    /// With their copies.
    pub count: u32,
    pub cards: Vec<String>,
}

impl<C: Searchable> Deck<C> {
    /// Each of the game's roles in its order, those that the deck lacks too.
    pub fn roles(&self) -> Vec<RoleCount> {
        let index = &self.cards.index;
        let known = self.counted().filter_map(|entry| Some((entry, index.roles_of(entry.card.as_ref()?.key()))));
        let known: Vec<_> = known.collect();
        let count = |name: &str| {
            let having = || known.iter().filter(|(_, roles)| roles.contains(&name)).map(|(entry, _)| *entry);
            let mut cards: Vec<String> = having().map(|entry| entry.name().to_owned()).collect();
            cards.sort();
            cards.dedup();
            RoleCount { name: name.to_owned(), count: copies(having()), cards }
        };
        index.roles().iter().map(|role| count(role.name)).collect()
    }
}
