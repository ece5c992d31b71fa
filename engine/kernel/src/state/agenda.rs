//! What has been set in motion and has not yet happened.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use cardwright_lang::ir::{Body, Phase, Slot, Step};
use cardwright_lang::word::Word;
use smallvec::SmallVec;

use super::{Context, EventIndex, Frame, InstanceId, ObjectId, Thing, Things};

pub(crate) type EventList = SmallVec<[EventIndex; 4]>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Agenda<'a> {
    pub queue: VecDeque<Queued<'a>>,
    /// Steps that wait until the queue is empty.
    pub idle: VecDeque<Continuation<'a>>,
    /// `Some` while events are held back from their listeners.
    pub buffer: Option<Vec<Buffered>>,
    /// The events since the game last settled.
    pub unsettled: EventList,
    /// Objects that have left play but still listen, with the time at which they left.
    pub lingering: Vec<(ObjectId, u32)>,
    pub batch: Option<Batch>,
    pub triggers: Vec<(Context<'a>, &'a Body)>,
    pub stack: Vec<StackItem<'a>>,
    /// The spell that last began to resolve, in case it copies itself.
    pub resolving: Option<Arc<StackItem<'a>>>,
    pub spent_triggers: Vec<SpentTrigger<'a>>,
}

/// Events that happen at once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Batch {
    pub began: u32,
    pub events: EventList,
    pub entrant: Option<Box<Entrant>>,
}

/// The object whose entering is being replaced, and the counters that it is to enter with.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub id: ObjectId,
    pub counters: Vec<(Word, i32)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Queued<'a> {
    Event(EventIndex),
    Steps(Box<Continuation<'a>>),
}

#[derive(Clone, Debug)]
pub(crate) struct Continuation<'a> {
    pub steps: &'a [Step],
    pub context: Context<'a>,
    /// A name that takes the results of these events before the steps go on.
    pub awaits: Option<(Slot, EventList)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Buffered {
    Hearing(EventIndex, Phase),
    /// These events, which were over at this time.
    Settling(EventList, u32),
}

/// An ability's own body, then its chosen modes.
pub(crate) type Bodies<'a> = SmallVec<[&'a Body; 2]>;

#[derive(Clone, Debug)]
pub(crate) struct StackItem<'a> {
    pub spell: Option<ObjectId>,
    /// What stands for it as a target, if it is no spell and players can answer it.
    pub ability: Option<ObjectId>,
    pub bodies: Bodies<'a>,
    /// What a spell does after that, by the further spell abilities that it was given. Each has names of its own.
    pub added: Vec<(Bodies<'a>, Frame)>,
    /// The part of the history that was raised as it took its targets.
    pub targeting: Range<usize>,
    pub context: Context<'a>,
}

/// An ability with `once_each` that has triggered.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpentTrigger<'a> {
    pub instance: InstanceId<'a>,
    pub turn: i32,
    pub batch_began: u32,
}

impl Agenda<'_> {
    /// Whether all that can wait between actions is on the stack.
    pub fn is_settled(&self) -> bool {
        self.queue.is_empty()
            && self.idle.is_empty()
            && self.triggers.is_empty()
            && self.lingering.is_empty()
            && self.batch.is_none()
            && self.buffer.is_none()
    }

    /// The work that keeping a copy of it counts as.
    pub fn weight(&self) -> usize {
        let lists = self.unsettled.len() + self.lingering.len() + self.spent_triggers.len();
        let contexts = self.queue.len() + self.idle.len() + self.triggers.len() + self.stack.len();
        let held = self.buffer.as_ref().map_or(0, Vec::len) + self.batch.as_ref().map_or(0, |batch| batch.events.len());
        (lists + held) / 4 + 4 * contexts
    }
}

impl<'a> StackItem<'a> {
    pub fn new(spell: Option<ObjectId>, bodies: Bodies<'a>, context: Context<'a>) -> Self {
        Self { spell, ability: None, bodies, added: Vec::new(), targeting: 0..0, context }
    }

    pub fn object(&self) -> Option<ObjectId> {
        self.spell.or(self.ability)
    }

    pub fn targets(&self) -> impl Iterator<Item = Thing> + use<> {
        let mut all = Things::new();
        let mut add = |bodies: &Bodies, frame: &Frame| {
            for target in bodies.iter().flat_map(|body| &body.targets) {
                all.extend_from_slice(frame.get(target.slot).things());
            }
        };
        add(&self.bodies, &self.context.frame);
        self.added.iter().for_each(|(bodies, frame)| add(bodies, frame));
        all.into_iter()
    }

    /// Does some work on its own bodies, and then on each of those that were added, with their names.
    #[inline]
    pub fn for_each_part<E>(
        &mut self,
        mut work: impl FnMut(&Bodies<'a>, &mut Context<'a>) -> Result<(), E>,
    ) -> Result<(), E> {
        work(&self.bodies, &mut self.context)?;
        self.added.iter_mut().try_for_each(|(bodies, frame)| {
            std::mem::swap(frame, &mut self.context.frame);
            let outcome = work(bodies, &mut self.context);
            std::mem::swap(frame, &mut self.context.frame);
            outcome
        })
    }
}
