//! Parts of a state that few cards read, and which tell apart positions that are otherwise the same.

use cardwright_lang::ir::{Ability, EventId, Zones};

use super::{Concerns, Object, State};

/// A search leaves these out of its hashes. That is sound for as long as nothing that it runs reads one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unread {
    /// A bit for each kind of past event. Kinds share bits when there are many.
    pub events: u64,
    /// The order of these zones' piles.
    pub orders: Zones,
    /// Those zones, and the others whose order nothing reads after a shuffle. A search leaves their shuffles out.
    pub shuffles: Zones,
}

impl Unread {
    pub const NONE: Self = Self { events: 0, orders: Zones::NONE, shuffles: Zones::NONE };

    pub fn has_events(self, kind: EventId) -> bool {
        self.events & Ability::event_bit(kind) != 0
    }

    /// Whether an object's place in its pile is left out. The engine itself goes through working abilities in order.
    pub fn leaves_unordered(self, object: &Object) -> bool {
        self.orders.contains(object.zone)
            && object.summary.concerns == Concerns::default()
            && !object.summary.may_have_source()
    }

    #[inline]
    pub fn read_events(&mut self, kind: EventId) {
        self.events &= !Ability::event_bit(kind);
    }

    #[inline]
    pub fn read_orders(&mut self, state: &State, zones: Zones) {
        self.orders = self.orders.without(zones);
        self.shuffles = self.shuffles.without(zones & state.derived().unshuffled);
    }

    /// What neither has read.
    pub fn and(self, other: Self) -> Self {
        Self {
            events: self.events & other.events,
            orders: self.orders & other.orders,
            shuffles: self.shuffles & other.shuffles,
        }
    }
}
