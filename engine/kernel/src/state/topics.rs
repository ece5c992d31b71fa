//! The parts of a state. Every change names those that it touches and every evaluation those that it read, so what
//! has been worked out stands until the two meet.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use cardwright_lang::ir::{Aspect, Aspects, EventId, NoteId, ZoneId, Zones};

/// A set of topics. Notes and kinds of event share bits when there are many, which only costs extra work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Topics {
    /// The named topics, then one for what is in each zone.
    general: u64,
    notes: u64,
    events: u64,
}

const FIRST_ZONE: u32 = 32;

impl Topics {
    pub const NONE: Self = Self::general(0);
    /// Read by whatever depends on more than the state, such as a random number or a decision.
    pub const ALL: Self = Self { general: !0, notes: !0, events: !0 };
    /// No change touches this, so only [`Self::ALL`] has it.
    pub const UNFORESEEN: Self = Self::general(1);

    pub const TAPPED: Self = Self::general(1 << 1);
    pub const FACE_DOWN: Self = Self::general(1 << 2);
    pub const DAMAGE: Self = Self::general(1 << 3);
    pub const HOST: Self = Self::general(1 << 4);
    pub const POSITION: Self = Self::general(1 << 5);
    pub const COUNTERS: Self = Self::general(1 << 6);
    /// The turn's number, whose it is, and who has lost.
    pub const TURN: Self = Self::general(1 << 7);
    pub const PHASE: Self = Self::general(1 << 8);
    /// The queue and the stack, with what they doom and target.
    pub const AGENDA: Self = Self::general(1 << 9);
    pub const MODIFIERS: Self = Self::general(1 << 10);
    /// An object that listens for events has come or gone.
    pub const LISTENERS: Self = Self::general(1 << 11);
    /// So has one with a static ability, or with one that notices when it starts to work.
    pub const ONGOING: Self = Self::general(1 << 12);

    pub const CARD: Self = Self::general(1 << 13);
    pub const CONTROL: Self = Self::general(1 << 14);
    pub const TYPES: Self = Self::general(1 << 15);
    pub const WORDS: Self = Self::general(1 << 16);
    pub const ABILITIES: Self = Self::general(1 << 17);
    pub const STATS: Self = Self::general(1 << 18);
    /// All that modifiers can change.
    pub const TRAITS: Self = Self::general(0b11_1111 << 13);

    /// An object has lost a modifier that a static ability gave it.
    pub const AURA_LOST: Self = Self::general(1 << 31);

    /// What decides which abilities an object has, and whose they are.
    pub const HELD_ABILITIES: Self = Self::ABILITIES.and(Self::TYPES).and(Self::CONTROL);

    const fn general(general: u64) -> Self {
        Self { general, notes: 0, events: 0 }
    }

    pub const fn and(self, other: Self) -> Self {
        Self {
            general: self.general | other.general,
            notes: self.notes | other.notes,
            events: self.events | other.events,
        }
    }

    #[inline]
    pub fn zone(zone: ZoneId) -> Self {
        Self::zones(Zones::of(zone))
    }

    #[inline]
    pub fn zones(zones: Zones) -> Self {
        Self::general(u64::from(zones.bits()) << FIRST_ZONE)
    }

    #[inline]
    pub fn note(note: NoteId) -> Self {
        Self { notes: 1 << (note.index() % 64), ..Self::NONE }
    }

    #[inline]
    pub fn event(kind: EventId) -> Self {
        Self { events: 1 << (kind.index() % 64), ..Self::NONE }
    }

    /// The traits that edits of these aspects change.
    pub fn aspects(aspects: Aspects) -> Self {
        const STATS: Aspects =
            Aspect::Base.bit() | Aspect::Set.bit() | Aspect::Add.bit() | Aspect::Swap.bit() | Aspect::Fix.bit();
        let changes = [
            (Aspect::COPIED, Self::TRAITS),
            (Aspect::Control.bit(), Self::CONTROL),
            (Aspect::Text.bit(), Self::WORDS.and(Self::ABILITIES)),
            (Aspect::Types.bit(), Self::TYPES),
            // A subtype may bring abilities.
            (Aspect::Subtypes.bit(), Self::WORDS.and(Self::ABILITIES)),
            (Aspect::Words.bit(), Self::WORDS),
            (Aspect::Abilities.bit(), Self::ABILITIES),
            (STATS, Self::STATS),
        ];
        changes.into_iter().filter(|(by, _)| aspects & by != 0).fold(Self::NONE, |all, (_, traits)| all | traits)
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        (self.general & other.general) | (self.notes & other.notes) | (self.events & other.events) != 0
    }
}

impl BitOr for Topics {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.and(other)
    }
}

impl BitOrAssign for Topics {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = self.and(other);
    }
}

impl BitAnd for Topics {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self {
            general: self.general & other.general,
            notes: self.notes & other.notes,
            events: self.events & other.events,
        }
    }
}

super::packed!(struct Topics { general, notes, events });
