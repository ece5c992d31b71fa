//! The ids of what a game holds, and the tables that they index.

use cardwright_lang::id_type;
use smallvec::SmallVec;

id_type! {
    /// One incarnation of a card or token: it gets a new id whenever it changes zones. Players come first, by seat.
    pub(crate) ObjectId(u32)
}
id_type! {
    /// A card or token through all its zone changes.
    pub(crate) HandleId(u32)
}
id_type!(pub(crate) EventIndex(u32));
id_type! {
    /// An entry of the trace.
    pub(crate) EntryIndex(u32)
}
id_type! {
    /// A later modifier has a higher id.
    pub(crate) ModifierId(u32)
}

pub(crate) type Objects = SmallVec<[ObjectId; 8]>;

/// A table whose places are used again once they are released.
#[derive(Clone, Debug)]
pub(super) struct Arena<T> {
    pub items: Vec<T>,
    free: Vec<usize>,
}

impl<T> Arena<T> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { items: Vec::with_capacity(capacity), free: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.items.len() - self.free.len()
    }

    #[inline(always)]
    pub fn insert(&mut self, item: T) -> usize {
        if let Some(place) = self.free.pop() {
            self.items[place] = item;
            return place;
        }
        self.items.push(item);
        self.items.len() - 1
    }

    pub fn release(&mut self, place: usize) {
        if place + 1 == self.items.len() {
            self.items.pop();
        } else {
            self.free.push(place);
        }
    }

    /// Releases every place that is not `kept`. `clear` lets go of what the item there holds.
    pub fn sweep(&mut self, kept: &[bool], clear: impl Fn(&mut T)) {
        self.free.clear();
        self.free.extend((0..self.items.len()).rev().filter(|&place| !kept[place]));
        self.free.iter().for_each(|&place| clear(&mut self.items[place]));
    }
}

super::packed!(struct Arena<super::Object<'a>> { items, free });
super::packed!(struct Arena<super::Event<'a>> { items, free });
