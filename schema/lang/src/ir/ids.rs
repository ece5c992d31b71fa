//! What a game's names become once they are compiled.

use std::ops::{BitAnd, BitOr, BitOrAssign};

/// Declares a small integer that stands for a place in a list, and that indexes slices and vectors.
#[macro_export]
macro_rules! id_type {
    ($(#[$about:meta])* $visibility:vis $name:ident($integer:ty)) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name($integer);

        impl $name {
            #[inline]
            pub const fn new(index: usize) -> Self {
                Self(index as $integer)
            }

            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        $crate::id_type!(@index $name, [T]);
        $crate::id_type!(@index $name, Vec<T>);
    };
    (@index $name:ident, $list:ty) => {
        impl<T> std::ops::Index<$name> for $list {
            type Output = T;

            #[inline]
            fn index(&self, id: $name) -> &T {
                &self[id.index()]
            }
        }

        impl<T> std::ops::IndexMut<$name> for $list {
            #[inline]
            fn index_mut(&mut self, id: $name) -> &mut T {
                &mut self[id.index()]
            }
        }
    };
}

id_type! {
    /// A variable's place in the frame of a running ability.
    pub Slot(u16)
}
id_type!(pub ZoneId(u8));
id_type! {
    /// A kind of event.
    pub EventId(u16)
}
id_type! {
    /// One use of a definition within an ability. Only the compiler knows which, and nothing runs by it.
    pub CallId(u32)
}
id_type!(pub StatId(u16));
id_type!(pub TagId(u8));
id_type!(pub NoteId(u32));
id_type! {
    /// A phase of the turn.
    pub PhaseId(u32)
}
id_type! {
    /// A step of the turn, counted through all of its phases.
    pub TurnStepId(u32)
}

/// One bit for each of a game's card types.
pub type Types = u64;
/// One bit for each of a game's event tags.
pub type Marks = u64;
/// One bit for each [`Aspect`](super::Aspect).
pub type Aspects = u16;

/// Where players are, and where an object is before it is put anywhere. A game's own zones follow.
pub const SEATS: ZoneId = ZoneId(0);
pub const NOWHERE: ZoneId = ZoneId(1);
pub const FIRST_ZONE: ZoneId = ZoneId(2);
pub const PLAYER_TYPE: Types = 1;
pub const COST: StatId = StatId(0);
pub const SUBTYPES: TagId = TagId(0);

/// A set of zones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Zones(u32);

impl Zones {
    pub const CAPACITY: usize = u32::BITS as usize;
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(!0);
    /// Every zone that a game can declare.
    pub const DECLARED: Self = Self(!0 << FIRST_ZONE.0);

    #[inline]
    pub const fn of(zone: ZoneId) -> Self {
        Self(1 << zone.0)
    }

    #[inline]
    pub fn contains(self, zone: ZoneId) -> bool {
        self.meets(Self::of(zone))
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[must_use]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    /// In the order in which they are declared.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = ZoneId> {
        bits(self.0.into()).map(ZoneId::new)
    }
}

impl BitOr for Zones {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Zones {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Zones {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<ZoneId> for Zones {
    fn from_iter<I: IntoIterator<Item = ZoneId>>(zones: I) -> Self {
        zones.into_iter().fold(Self::NONE, |all, zone| all | Self::of(zone))
    }
}

/// The places of the bits that are set, from the lowest.
#[inline]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        place
    })
}
