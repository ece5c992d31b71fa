//! What expressions evaluate to, and the context that they are evaluated in.

use std::rc::Rc;

use cardwright_lang::ir::{Ability, Marks, Phase, Slot};
use cardwright_lang::word::Word;
use cardwright_lang::{CompiledCard, CompiledFace};
use smallvec::SmallVec;

use crate::Position;
use crate::frame::Frame;

/// One incarnation of an object: it gets a new id whenever it changes zones. Players come first, by seat.
pub(crate) type ObjectId = usize;
pub(crate) type EventIndex = usize;
pub(crate) type EntryIndex = usize;

#[derive(Clone, Copy, Debug)]
pub(crate) struct CardRef<'a> {
    pub card: &'a CompiledCard,
    pub face: &'a CompiledFace,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Thing<'a> {
    Object(ObjectId),
    Space(Position),
    Word(Word),
    Card(CardRef<'a>),
    Event(EventIndex),
}

pub(crate) type Things<'a> = SmallVec<[Thing<'a>; 2]>;
pub(crate) type Objects = SmallVec<[ObjectId; 4]>;

/// `None` reads as 0, false or the empty set.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Value<'a> {
    #[default]
    None,
    Number(i32),
    Flag(bool),
    Things(Things<'a>),
}

/// An ability as one object has it.
#[derive(Clone, Debug)]
pub(crate) struct Instance<'a> {
    pub holder: ObjectId,
    pub ability: &'a Ability,
    pub grant: Option<Rc<Grant<'a>>>,
}

/// Where a granted ability came from, with the names that were in scope there.
#[derive(Debug)]
pub(crate) struct Grant<'a> {
    pub id: u64,
    pub source: ObjectId,
    pub frame: Frame<'a>,
    pub x: i32,
}

/// Tells instances apart. Only ever compared, so the address in it cannot affect a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InstanceId {
    pub holder: ObjectId,
    pub ability: usize,
    pub grant: u64,
}

/// Who is doing something, why, and with what names.
#[derive(Clone, Debug, Default)]
pub(crate) struct Context<'a> {
    pub this: ObjectId,
    pub you: ObjectId,
    pub x: i32,
    pub frame: Frame<'a>,
    /// The event being heard or run, which is the cause of any that are raised.
    pub event: Option<EventIndex>,
    pub instance: Option<Instance<'a>>,
    pub phase: Option<Phase>,
    pub parent: Option<EntryIndex>,
    pub marks: Marks,
    /// Its first slots are a player action's arguments.
    pub is_action: bool,
}

impl<'a> CardRef<'a> {
    pub fn front(card: &'a CompiledCard) -> Self {
        Self { card, face: &card.faces[0] }
    }
}

impl PartialEq for CardRef<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.face, other.face)
    }
}

impl Thing<'_> {
    pub fn object(self) -> Option<ObjectId> {
        if let Self::Object(id) = self { Some(id) } else { None }
    }

    pub fn space(self) -> Option<Position> {
        if let Self::Space(space) = self { Some(space) } else { None }
    }

    pub fn word(self) -> Option<Word> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }
}

impl<'a> Value<'a> {
    pub fn one(thing: Thing<'a>) -> Self {
        Self::Things(smallvec::smallvec![thing])
    }

    pub fn objects(objects: impl IntoIterator<Item = ObjectId>) -> Self {
        Self::Things(objects.into_iter().map(Thing::Object).collect())
    }

    pub fn number(&self) -> i32 {
        if let Self::Number(number) = self { *number } else { 0 }
    }

    pub fn flag(&self) -> bool {
        matches!(self, Self::Flag(true))
    }

    pub fn things(&self) -> &[Thing<'a>] {
        if let Self::Things(things) = self { things } else { &[] }
    }

    pub fn is_blank(&self) -> bool {
        self.number() == 0 && !self.flag() && self.things().is_empty()
    }

    /// Folds in the result of another pass of a loop.
    pub fn gather(&mut self, more: Self) {
        match (&mut *self, more) {
            (Self::Number(total), Self::Number(more)) => *total = total.saturating_add(more),
            (Self::Flag(any), Self::Flag(more)) => *any |= more,
            (Self::Things(all), Self::Things(more)) => add_new(all, more),
            (Self::None, first) => *self = first,
            _ => {}
        }
    }
}

pub(crate) fn add_new<'a>(all: &mut Things<'a>, more: impl IntoIterator<Item = Thing<'a>>) {
    for thing in more {
        if !all.contains(&thing) {
            all.push(thing);
        }
    }
}

impl Instance<'_> {
    pub fn id(&self) -> InstanceId {
        let grant = self.grant.as_ref().map_or(0, |grant| grant.id);
        InstanceId { holder: self.holder, ability: std::ptr::from_ref(self.ability).addr(), grant }
    }
}

impl<'a> Context<'a> {
    pub fn of(this: ObjectId, you: ObjectId, parent: Option<EntryIndex>) -> Self {
        Self { this, you, parent, ..Self::default() }
    }

    pub fn get(&self, slot: Slot) -> &Value<'a> {
        self.frame.get(slot)
    }

    pub fn put(&mut self, slot: Slot, value: Value<'a>) {
        self.frame.put(slot, value);
    }

    pub fn focus(&mut self, slot: Slot, thing: Thing<'a>) {
        self.frame.focus(slot, thing);
    }
}
