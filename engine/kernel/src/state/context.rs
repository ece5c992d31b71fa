//! Who is doing something, why, and with what names.

use std::sync::Arc;

use cardwright_lang::ir::{Ability, Marks, Phase, Slot};

use super::{EntryIndex, EventIndex, Modifier, ModifierId, ObjectId, Thing, Value};

/// An ability as one object has it.
#[derive(Clone, Debug)]
pub(crate) struct Instance<'a> {
    pub holder: ObjectId,
    pub ability: &'a Ability,
    /// The modifier that grants it, unless it is printed.
    pub grant: Option<Arc<Modifier<'a>>>,
}

/// Tells instances apart.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InstanceId<'a> {
    pub holder: ObjectId,
    pub ability: &'a Ability,
    pub grant: Option<ModifierId>,
}

impl PartialEq for InstanceId<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.holder == other.holder && std::ptr::eq(self.ability, other.ability) && self.grant == other.grant
    }
}

impl<'a> Instance<'a> {
    pub fn id(&self) -> InstanceId<'a> {
        InstanceId { holder: self.holder, ability: self.ability, grant: self.grant.as_ref().map(|grant| grant.id) }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Context<'a> {
    pub this: ObjectId,
    pub you: ObjectId,
    pub x: i32,
    pub frame: Frame,
    /// The event being heard or run, which is the cause of any that are raised.
    pub event: Option<EventIndex>,
    pub instance: Option<InstanceId<'a>>,
    pub phase: Option<Phase>,
    pub parent: Option<EntryIndex>,
    pub marks: Marks,
    /// Its first slots are a player action's arguments.
    pub is_action: bool,
}

impl<'a> Context<'a> {
    #[inline]
    pub fn of(this: ObjectId, you: ObjectId, parent: Option<EntryIndex>) -> Self {
        Self { this, you, parent, ..Self::default() }
    }

    #[inline]
    pub fn scope(&self) -> Scope<'_, 'a> {
        Scope { context: self, slot: NO_SLOT, subject: self.this.into(), outer: None }
    }
}

/// The named values of a running ability, in order of slot. Most slots are never set, and take no room.
#[derive(Clone, Debug, Default)]
pub(crate) struct Frame(Vec<(Slot, Value)>);

/// Up to this many values are searched one by one.
const FEW: usize = 8;

impl Frame {
    /// The work that keeping a copy of it counts as.
    pub fn weight(&self) -> usize {
        4 * self.0.len()
    }

    /// It keeps its room.
    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.0.iter().map(|(_, value)| value)
    }

    pub fn named_mut(&mut self) -> impl Iterator<Item = &mut (Slot, Value)> {
        self.0.iter_mut()
    }

    #[inline]
    pub fn get(&self, slot: Slot) -> &Value {
        let found = if self.0.len() <= FEW {
            self.0.iter().rfind(|(known, _)| *known == slot)
        } else {
            self.0.binary_search_by_key(&slot, |(known, _)| *known).ok().map(|place| &self.0[place])
        };
        found.map_or(&Value::None, |(_, value)| value)
    }

    #[inline]
    pub fn put(&mut self, slot: Slot, value: Value) {
        if self.0.len() < self.0.capacity() && self.0.last().is_none_or(|(last, _)| *last < slot) {
            self.0.push((slot, value));
        } else {
            self.insert(slot, value);
        }
    }

    #[inline(never)]
    fn insert(&mut self, slot: Slot, value: Value) {
        if self.0.capacity() == 0 {
            self.0 = Vec::with_capacity(2 * FEW);
            return self.0.push((slot, value));
        }
        match self.0.binary_search_by_key(&slot, |(known, _)| *known) {
            Ok(place) => self.0[place].1 = value,
            Err(place) => self.0.insert(place, (slot, value)),
        }
    }
}

/// Empty frames, kept for their room, since most steps name a value or two.
#[derive(Default)]
pub(crate) struct SpareFrames(Vec<Frame>);

impl Clone for SpareFrames {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl SpareFrames {
    /// Gives a frame room, if it has none yet.
    #[inline]
    pub fn lend<'f>(&mut self, frame: &'f mut Frame) -> &'f mut Frame {
        if frame.0.capacity() == 0
            && let Some(spare) = self.0.pop()
        {
            *frame = spare;
        }
        frame
    }

    #[inline(always)]
    pub fn take_back(&mut self, frame: Frame) {
        if frame.0.capacity() > 0 {
            self.keep(frame);
        }
    }

    #[inline(never)]
    fn keep(&mut self, mut frame: Frame) {
        if self.0.len() < FEW {
            frame.clear();
            self.0.push(frame);
        }
    }
}

/// A context as an expression sees it: with the subject, `it`, of each phrase that the expression is inside.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'s, 'a> {
    pub context: &'s Context<'a>,
    slot: Slot,
    subject: Thing,
    outer: Option<&'s Self>,
}

const NO_SLOT: Slot = Slot::new(u16::MAX as usize);

impl<'s, 'a> Scope<'s, 'a> {
    #[inline]
    pub fn about(&'s self, slot: Slot, subject: impl Into<Thing>) -> Self {
        Self { context: self.context, slot, subject: subject.into(), outer: Some(self) }
    }

    #[inline]
    pub fn subject(&self, slot: Slot) -> Option<&Thing> {
        let mut scope = self;
        while scope.slot != slot {
            scope = scope.outer?;
        }
        Some(&scope.subject)
    }

    /// A context of its own, for running steps.
    pub fn to_context(self) -> Context<'a> {
        let Some(outer) = self.outer else {
            let mut frame = Frame(Vec::with_capacity(self.context.frame.0.len() + FEW));
            frame.0.extend_from_slice(&self.context.frame.0);
            return Context { frame, ..*self.context };
        };
        let mut context = outer.to_context();
        context.frame.put(self.slot, Value::One(self.subject));
        context
    }
}

super::packed!(newtype Frame);
