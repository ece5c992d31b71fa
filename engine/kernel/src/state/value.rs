//! What expressions evaluate to.

use std::sync::Arc;

use cardwright_lang::word::Word;
use smallvec::SmallVec;

use super::{EventIndex, FaceId, ObjectId};
use crate::scenario::Position;

/// A space of the board, or somewhere off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Space {
    pub x: i16,
    pub y: i16,
}

impl From<Position> for Space {
    /// No board reaches the coordinates at which this stops.
    fn from(Position { x, y }: Position) -> Self {
        let narrow = |coordinate: i32| coordinate.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self { x: narrow(x), y: narrow(y) }
    }
}

impl From<Space> for Position {
    fn from(Space { x, y }: Space) -> Self {
        Self { x: x.into(), y: y.into() }
    }
}

/// A member of a set: an object, a space, a word, a card or an event. Its kind is in its top bits, so that sets
/// are plain arrays of integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Thing(u64);

pub(crate) type Things = SmallVec<[Thing; 4]>;

const SPACE: u64 = 1;
const WORD: u64 = 2;
const CARD: u64 = 3;
const EVENT: u64 = 4;

impl Thing {
    const fn tagged(kind: u64, payload: u64) -> Self {
        Self(kind << Word::BITS | payload)
    }

    #[inline]
    fn payload(self, kind: u64) -> Option<u64> {
        (self.0 >> Word::BITS == kind).then_some(self.0 & ((1 << Word::BITS) - 1))
    }

    /// An object's place in the table of objects. That of anything else is past the end of any table.
    #[inline]
    pub fn object_place(self) -> usize {
        usize::try_from(self.0).unwrap_or(usize::MAX)
    }

    #[inline]
    pub fn object(self) -> Option<ObjectId> {
        self.payload(0).map(|id| ObjectId::new(id as usize))
    }

    #[inline]
    pub fn space(self) -> Option<Space> {
        self.payload(SPACE).map(|bits| Space { x: bits as i16, y: (bits >> 16) as i16 })
    }

    #[inline]
    pub fn word(self) -> Option<Word> {
        self.payload(WORD).map(Word::from_bits)
    }

    #[inline]
    pub fn card(self) -> Option<FaceId> {
        self.payload(CARD).map(|bits| FaceId { card: bits as u32, face: (bits >> 32) as u32 })
    }

    #[inline]
    pub fn event(self) -> Option<EventIndex> {
        self.payload(EVENT).map(|index| EventIndex::new(index as usize))
    }

    pub fn bits(self) -> u64 {
        self.0
    }
}

impl From<ObjectId> for Thing {
    #[inline]
    fn from(id: ObjectId) -> Self {
        Self(id.index() as u64)
    }
}

impl From<Space> for Thing {
    #[inline]
    fn from(Space { x, y }: Space) -> Self {
        Self::tagged(SPACE, u64::from(x.cast_unsigned()) | u64::from(y.cast_unsigned()) << 16)
    }
}

impl From<Word> for Thing {
    #[inline]
    fn from(word: Word) -> Self {
        Self::tagged(WORD, word.bits())
    }
}

impl From<FaceId> for Thing {
    fn from(FaceId { card, face }: FaceId) -> Self {
        Self::tagged(CARD, u64::from(card) | u64::from(face) << 32)
    }
}

impl From<EventIndex> for Thing {
    #[inline]
    fn from(index: EventIndex) -> Self {
        Self::tagged(EVENT, index.index() as u64)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Value {
    /// It reads as 0, false or the empty set.
    #[default]
    None,
    Number(i32),
    Flag(bool),
    Empty,
    One(Thing),
    /// Two or more.
    Many(Arc<[Thing]>),
}

impl PartialEq for Value {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::None, Self::None) | (Self::Empty, Self::Empty) => true,
            (Self::Number(own), Self::Number(other)) => own == other,
            (Self::Flag(own), Self::Flag(other)) => own == other,
            (Self::One(own), Self::One(other)) => own == other,
            // A long list, such as every creature type, is mostly compared with itself.
            (Self::Many(own), Self::Many(other)) => Arc::ptr_eq(own, other) || own == other,
            _ => false,
        }
    }
}

impl Value {
    #[inline]
    pub fn of(things: &[Thing]) -> Self {
        match things {
            [] => Self::Empty,
            [thing] => Self::One(*thing),
            _ => Self::Many(things.into()),
        }
    }

    #[inline]
    pub fn objects(objects: &[ObjectId]) -> Self {
        match objects {
            [] => Self::Empty,
            [id] => Self::one(*id),
            _ => Self::Many(objects.iter().map(|&id| id.into()).collect()),
        }
    }

    #[inline]
    pub fn one(thing: impl Into<Thing>) -> Self {
        Self::One(thing.into())
    }

    #[inline]
    pub fn at_most_one(thing: Option<impl Into<Thing>>) -> Self {
        thing.map_or(Self::Empty, Self::one)
    }

    #[inline]
    pub fn number(&self) -> i32 {
        if let Self::Number(number) = self { *number } else { 0 }
    }

    #[inline]
    pub fn flag(&self) -> bool {
        matches!(self, Self::Flag(true))
    }

    #[inline]
    pub fn things(&self) -> &[Thing] {
        match self {
            Self::One(thing) => std::slice::from_ref(thing),
            Self::Many(things) => things,
            _ => &[],
        }
    }

    pub fn is_set(&self) -> bool {
        matches!(self, Self::Empty | Self::One(_) | Self::Many(_))
    }

    #[inline]
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::None | Self::Number(0) | Self::Flag(false) | Self::Empty)
    }
}

/// What several steps or events gave, taken together: numbers add up, sets join, and a flag holds if any does.
#[derive(Default)]
pub(crate) struct Total {
    first: Value,
    things: Things,
}

impl Total {
    pub fn of_sets() -> Self {
        Self { first: Value::Empty, things: Things::new() }
    }

    pub fn add(&mut self, more: &Value) {
        match (&mut self.first, more) {
            (Value::Number(total), Value::Number(more)) => *total = total.saturating_add(*more),
            (Value::Flag(any), Value::Flag(more)) => *any |= more,
            (Value::None | Value::Empty, set) if set.is_set() => {
                self.first = Value::Empty;
                for thing in set.things() {
                    if !self.things.contains(thing) {
                        self.things.push(*thing);
                    }
                }
            }
            (Value::None, first) => self.first = first.clone(),
            _ => {}
        }
    }

    pub fn value(self) -> Value {
        if self.things.is_empty() { self.first } else { Value::of(&self.things) }
    }
}

super::packed!(newtype Thing);
