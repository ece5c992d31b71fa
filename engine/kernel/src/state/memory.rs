//! What each player could know of the hidden cards: which have been mixed up, and when each was last in sight.

use std::sync::Arc;

use cardwright_lang::word::Word;

use super::{CardRef, Change, FaceId, HandleId, ObjectId, Property, State, Topics};

#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    /// Oldest first. To a player who has seen none of a mix's cards since, any of them could be any other.
    pub mixes: Vec<Arc<[HandleId]>>,
    /// For each seat and card, how many mixes there had been when it was last in sight.
    pub seen: Vec<Vec<u32>>,
    pub masks: Vec<Mask>,
}

/// A card that lies in plain view and hides what it is: face down, or disguised as another.
#[derive(Clone, Debug)]
pub(crate) struct Mask {
    pub handle: HandleId,
    /// Those of its owner's cards that would have looked and behaved the same so far.
    pub could_be: Vec<FaceId>,
    pub disguise: Option<Disguise>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Disguise {
    /// What it really is.
    pub card: FaceId,
    /// The one who knows that.
    pub player: ObjectId,
    /// The keyword that disguised it.
    pub keyword: Word,
}

impl Memory {
    pub fn mask(&self, card: HandleId) -> Option<&Mask> {
        self.masks.iter().find(|mask| mask.handle == card)
    }

    pub fn disguise(&self, card: HandleId) -> Option<Disguise> {
        self.mask(card)?.disguise
    }

    /// Whether a player sees only the card's disguise.
    pub fn deceives(&self, player: ObjectId, card: HandleId) -> bool {
        self.disguise(card).is_some_and(|disguise| disguise.player != player)
    }

    pub fn unmask(&mut self, card: HandleId) {
        self.masks.retain(|mask| mask.handle != card);
    }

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

    /// Makes what a disguised card used to be into another card. It cannot be undone.
    pub fn substitute_former(&mut self, handle: HandleId, old: CardRef<'a>, new: CardRef<'a>) {
        debug_assert!(!self.has_open_mark());
        for id in (0..self.objects.items.len()).map(ObjectId::new) {
            let object = &mut self.objects.items[id];
            if object.handle == handle && object.is_gone() && object.card == old {
                (object.card, object.view) = (new, None);
                self.summarise(id);
            }
        }
    }
}
