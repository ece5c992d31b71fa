//! The plain facts about an object that most selectors test, in one word, and the masks that test them.

use cardwright_lang::ir::Types;

use super::Object;

/// It has one bit of each group, and above those the first of its types.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing(u64);

const FIRST_TYPE: u32 = 32;

impl Standing {
    pub const CONTROLLERS: Self = Self(0xff);
    pub const OWNERS: Self = Self(0xff << 8);
    pub const TAPPING: Self = Self(0b11 << 16);
    pub const DOOM: Self = Self(0b11 << 18);
    pub const FACING: Self = Self(0b11 << 20);
    pub const HOSTED: Self = Self(0b11 << 22);
    pub const COUNTERED: Self = Self(0b11 << 24);

    #[inline]
    pub(super) fn of(object: &Object) -> Self {
        let parts = [
            Self::CONTROLLERS.nth(object.controller.index()),
            Self::OWNERS.nth(object.owner.index()),
            Self::TAPPING.nth(usize::from(object.tapped)),
            Self::DOOM.nth(usize::from(object.dooms > 0)),
            Self::FACING.nth(usize::from(object.face_down)),
            Self::HOSTED.nth(usize::from(object.host.is_some())),
            Self::COUNTERED.nth(usize::from(!object.counters.is_empty())),
        ];
        Self(parts.iter().fold(object.summary.types << FIRST_TYPE, |all, part| all | part))
    }

    /// One bit of a group, or none if the group is too small.
    #[inline]
    fn nth(self, nth: usize) -> u64 {
        if nth < 8 { self.0 & 1 << (self.0.trailing_zeros() + nth as u32) } else { 0 }
    }
}

/// A test of a standing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Screen {
    /// Of the `tested` bits it has just the `wanted` ones, and it has one of `any`.
    tested: u64,
    wanted: u64,
    any: u64,
}

impl Default for Screen {
    fn default() -> Self {
        Self { tested: 0, wanted: 0, any: !0 }
    }
}

impl Screen {
    #[inline]
    pub fn passes(self, standing: Standing) -> bool {
        standing.0 & self.tested == self.wanted && standing.0 & self.any != 0
    }

    /// The types that all that passes has.
    #[inline]
    pub fn types(self) -> Types {
        self.wanted >> FIRST_TYPE
    }

    /// Rules out every other bit of a group if its `nth` is `wanted`, and otherwise that one.
    #[inline]
    pub fn require(&mut self, group: Standing, nth: usize, wanted: bool) {
        self.tested |= group.nth(nth) ^ if wanted { group.0 } else { 0 };
    }

    /// That it has one of these types, or none. False if there is no room to say so.
    pub fn require_types(&mut self, types: Types, wanted: bool) -> bool {
        let bits = types << FIRST_TYPE;
        if bits >> FIRST_TYPE != types {
            return false;
        }
        if (!wanted || bits.is_power_of_two()) && self.tested & bits == 0 {
            self.tested |= bits;
            self.wanted |= if wanted { bits } else { 0 };
        } else if wanted && self.any == !0 {
            self.any = bits;
        } else {
            return false;
        }
        true
    }

    #[inline]
    pub fn for_seat(self, by_seat: BySeat, seat: usize) -> Self {
        let own = if seat < 8 { by_seat.firsts << seat } else { 0 };
        Self { tested: self.tested | (own ^ by_seat.wanted), ..self }
    }
}

/// What `it.controller is you` and the like require, before it is known who `you` is.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BySeat {
    /// The first bit of each group.
    firsts: u64,
    /// The groups in which the seat is the one that is wanted.
    wanted: u64,
}

impl BySeat {
    /// False if the group is spoken for.
    pub fn require(&mut self, group: Standing, wanted: bool) -> bool {
        let is_free = self.firsts & group.0 == 0;
        if is_free {
            self.firsts |= group.nth(0);
            self.wanted |= if wanted { group.0 } else { 0 };
        }
        is_free
    }
}

super::packed!(newtype Standing);
