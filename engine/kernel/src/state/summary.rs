//! Summaries by which a search passes most objects, and whole zones, by. One may claim too much, but never too little.

use std::ops::{BitOr, BitOrAssign};

use cardwright_lang::ir::{Ability, AbilityKind, Aspect, Aspects, EventId, NoteId, Phase, Types, ZoneId};
use cardwright_lang::rules::built_in;
use cardwright_lang::word::Word;

/// Of one object, or of all that have been in a zone.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Summary {
    /// An object's are exact.
    pub types: Types,
    keywords: u64,
    notes: u64,
    /// Of an object's abilities that work where it is.
    pub concerns: Concerns,
    /// What they listen to only if it is the event's source, target or result.
    own_events: u64,
}

/// Some keywords and notes, as a summary has them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clues {
    keywords: u64,
    notes: u64,
}

impl Clues {
    pub fn add_keyword(&mut self, keyword: Word) {
        self.keywords |= keyword_bit(keyword);
    }

    #[inline]
    pub fn add_note(&mut self, note: NoteId) {
        self.notes |= note_bit(note);
    }
}

fn keyword_bit(keyword: Word) -> u64 {
    // The low bits of the hash depend on too little of the word.
    1 << ((keyword.bits() >> 32) % 64)
}

/// Two bits of `own_events` that no event has: for an ability that can pay, and for any other activated one.
const SOURCE_BIT: u64 = 1 << 62;
const ACTIVATED_BIT: u64 = 1 << 63;

fn note_bit(note: NoteId) -> u64 {
    1 << (note.index() % 64)
}

fn own_event_bit(event: EventId, phase: Phase) -> u64 {
    1 << ((event.index() * Phase::NAMES.len() + phase as usize) % 61)
}

impl Summary {
    #[inline]
    pub fn may_hear_its_own(&self, event: EventId, phase: Phase) -> bool {
        self.own_events & own_event_bit(event, phase) != 0
    }

    #[inline]
    pub fn may_have_keyword(&self, keyword: Word) -> bool {
        self.keywords & keyword_bit(keyword) != 0
    }

    #[inline]
    pub fn may_have_note(&self, note: NoteId) -> bool {
        self.notes & note_bit(note) != 0
    }

    #[inline]
    pub fn may_have_source(&self) -> bool {
        self.own_events & SOURCE_BIT != 0
    }

    /// An activated ability that works here, and cannot pay.
    #[inline]
    pub fn may_have_activated(&self) -> bool {
        self.own_events & ACTIVATED_BIT != 0
    }

    #[inline]
    pub fn may_have_any(&self, clues: Clues) -> bool {
        self.keywords & clues.keywords | self.notes & clues.notes != 0
    }

    pub(super) fn add_note(&mut self, note: NoteId) {
        self.notes |= note_bit(note);
    }

    /// The note is blank now. `count` is how many the game has, since one that shares its bit must leave that.
    pub(super) fn drop_note(&mut self, note: NoteId, count: usize) {
        if note.index() % 64 + 64 >= count {
            self.notes &= !note_bit(note);
        }
    }

    /// The same notes, with these types and no abilities yet.
    pub(super) fn restarted(&self, types: Types) -> Self {
        Self { types, notes: self.notes, ..Self::default() }
    }

    pub(super) fn add_ability(&mut self, ability: &Ability, zone: ZoneId) {
        let is_working = ability.zones.contains(zone);
        match &ability.kind {
            AbilityKind::Keyword { word, .. } => self.keywords |= keyword_bit(*word),
            AbilityKind::Activated { .. } if is_working && ability.source.is_some() => self.own_events |= SOURCE_BIT,
            AbilityKind::Activated { .. } if is_working => self.own_events |= ACTIVATED_BIT,
            AbilityKind::Static { change, .. } if is_working => self.concerns |= Concerns::aspects(change.aspects()),
            AbilityKind::Triggered { .. } if is_working && is_wakeful(ability) => self.concerns |= Concerns::WAKEFUL,
            _ => {}
        }
        let mut own_patterns = if ability.delayed { 0 } else { ability.own_patterns };
        for pattern in ability.kind.patterns() {
            let is_own = own_patterns & 1 != 0;
            own_patterns >>= 1;
            if pattern.zones.unwrap_or(ability.zones).contains(zone) {
                if is_own {
                    self.concerns |= Concerns::OWN_EVENTS;
                    self.own_events |= own_event_bit(pattern.event, pattern.phase);
                } else {
                    self.concerns |= Concerns::event(pattern.event, pattern.phase);
                }
            }
        }
    }

    #[inline]
    pub(super) fn absorb(&mut self, other: &Self) {
        self.types |= other.types;
        self.keywords |= other.keywords;
        self.notes |= other.notes;
        self.own_events |= other.own_events;
    }
}

/// Whether a triggered ability does something when it starts or stops working.
pub(crate) fn is_wakeful(ability: &Ability) -> bool {
    matches!(ability.kind, AbilityKind::Triggered { retroactive, .. }
        if retroactive || ability.listens_to(built_in::ACTIVATE) || ability.listens_to(built_in::DEACTIVATE))
}

/// What some abilities may listen to, and the aspects that they may change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Concerns(u128);

/// Each pair of an event and a phase has one of this many bits. It is prime, to spread them.
const EVENT_BITS: usize = 113;

impl Concerns {
    /// Listening only to events whose source, target or result is the holder.
    pub const OWN_EVENTS: Self = Self(1 << 126);
    pub const EVENTS: Self = Self(((1 << EVENT_BITS) - 1) | Self::OWN_EVENTS.0);
    /// All that is about other objects, or about none.
    pub const OUTWARD: Self = Self(!Self::OWN_EVENTS.0);
    pub const WAKEFUL: Self = Self(1 << 127);
    /// Static and wakeful abilities.
    pub const ONGOING: Self = Self(!Self::EVENTS.0);

    #[inline]
    pub fn event(event: EventId, phase: Phase) -> Self {
        Self(1 << ((event.index() * Phase::NAMES.len() + phase as usize) % EVENT_BITS))
    }

    /// Of the static abilities that change any of these aspects.
    pub fn aspects(aspects: Aspects) -> Self {
        Self(u128::from(aspects & ((1 << Aspect::NAMES.len()) - 1)) << EVENT_BITS)
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Concerns {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Concerns {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

super::packed!(struct Summary { types, keywords, notes, concerns, own_events });
super::packed!(newtype Concerns);
