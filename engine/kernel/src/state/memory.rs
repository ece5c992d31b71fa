//! What each player could know of the hidden cards: which have been mixed up, and when each was last in sight.

use std::sync::Arc;

use super::{CardRef, Change, HandleId, ObjectId, Property, State, Topics};

#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    /// Oldest first. To a player who has seen none of a mix's cards since, any of them could be any other.
    pub mixes: Vec<Arc<[HandleId]>>,
    /// For each seat and card, how many mixes there had been when it was last in sight.
    pub seen: Vec<Vec<u32>>,
}

impl Memory {
    pub fn last_seen(&self, player: ObjectId, card: HandleId) -> usize {
        self.seen.get(player.index()).and_then(|cards| cards.get(card.index())).map_or(0, |&mixes| mixes as usize)
    }

    pub fn see(&mut self, player: ObjectId, card: HandleId) {
        self.set_last_seen(player, card, self.mixes.len());
    }

    pub fn set_last_seen(&mut self, player: ObjectId, card: HandleId, mixes: usize) {
        self.seen.resize(self.seen.len().max(player.index() + 1), Vec::new());
        let cards = &mut self.seen[player.index()];
        cards.resize(cards.len().max(card.index() + 1), 0);
        cards[card.index()] = mixes as u32;
    }
}

impl<'a> State<'a> {
    /// Makes a hidden object another card, with that card's id. It cannot be undone.
    pub fn substitute(&mut self, id: ObjectId, handle: HandleId, card: CardRef<'a>) {
        debug_assert!(!self.has_open_mark());
        self.objects.items[id].handle = handle;
        self.apply(Change::Rebind(handle, id));
        self.write(id, Property::Card(card));
        self.touch(Topics::ALL);
    }
}
