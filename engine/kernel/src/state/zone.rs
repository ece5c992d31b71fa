//! What is in one zone.

use super::{Object, ObjectId, Standing, Summary};

#[derive(Clone, Debug, Default)]
pub(crate) struct Zone {
    /// All players' objects together, each one's top first.
    pub pile: Vec<ObjectId>,
    /// Of each in the pile, so that a search need not look at the objects themselves.
    pub standings: Vec<Standing>,
    pub summary: Summary,
}

const USUAL_HEIGHT: usize = 64;

impl Zone {
    #[inline]
    pub(super) fn insert(&mut self, place: usize, id: ObjectId, object: &Object) {
        if self.pile.capacity() == 0 {
            (self.pile, self.standings) = (Vec::with_capacity(USUAL_HEIGHT), Vec::with_capacity(USUAL_HEIGHT));
        }
        self.pile.insert(place, id);
        self.standings.insert(place, object.standing);
        self.summary.absorb(&object.summary);
    }

    #[inline]
    fn place_of(&self, id: ObjectId) -> Option<usize> {
        self.pile.iter().position(|&other| other == id)
    }

    /// Gives the place that it had.
    #[inline]
    pub(super) fn remove(&mut self, id: ObjectId) -> Option<usize> {
        let place = self.place_of(id)?;
        self.pile.remove(place);
        self.standings.remove(place);
        Some(place)
    }

    /// Gives the old order.
    pub(super) fn reorder(&mut self, pile: Vec<ObjectId>, objects: &[Object]) -> Vec<ObjectId> {
        self.standings.clear();
        self.standings.extend(pile.iter().map(|&id| objects[id].standing));
        std::mem::replace(&mut self.pile, pile)
    }

    /// False if it is not in the pile.
    #[inline]
    pub(super) fn update(&mut self, id: ObjectId, standing: Standing) -> bool {
        self.place_of(id).map(|place| self.standings[place] = standing).is_some()
    }
}
