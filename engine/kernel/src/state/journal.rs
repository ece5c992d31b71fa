//! Undoing. While a mark is open, each change leaves a record of what it replaced.

use std::sync::Arc;

use super::{
    Agenda, Change, Derived, DicePosition, Event, EventIndex, Interest, ObjectId, Property, StackItem, State, Tally,
    Topics, Value,
};

#[derive(Clone, Debug)]
#[repr(u8)]
pub(super) enum Undo<'a> {
    Change(Change<'a>),
    Created(ObjectId),
    Event(EventIndex, Box<Event<'a>>),
    Agenda(Box<Agenda<'a>>),
    /// An agenda with nothing on it, and its `resolving`.
    EmptyAgenda(Option<Arc<StackItem<'a>>>),
    Derived(Box<Derived<'a>>),
    ChecksRead(Vec<Topics>),
    Interest(Interest),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Journal<'a> {
    records: Vec<Undo<'a>>,
    /// The time of the latest open mark.
    marked_at: Option<u32>,
    /// The parts that are recorded whole, at their first edit after a mark.
    unrecorded: Parts,
}

impl Journal<'_> {
    pub fn reserve(&mut self, records: usize) {
        self.records.reserve(records);
    }

    /// Most records own no memory, and finding that out here is cheaper than dropping them.
    fn clear(&mut self) {
        use Change::{Enter, Leave, Rebind, Turn, Write};
        use Property::{Damage, Dooms, Fate, Note, Position, Tapped};
        while let Some(record) = self.records.last() {
            match record {
                Undo::Created(_)
                | Undo::EmptyAgenda(None)
                | Undo::Change(Enter(..) | Leave(_) | Rebind(..) | Turn(_))
                | Undo::Change(Write(_, Tapped(_) | Damage(_) | Position(_) | Dooms(_) | Fate(_)))
                | Undo::Change(Write(_, Note(_, Value::None | Value::Number(_)))) => {
                    std::mem::forget(self.records.pop())
                }
                _ => self.records.truncate(self.records.len() - 1),
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Parts {
    agenda: bool,
    derived: bool,
    checks_read: bool,
    interest: bool,
}

const ALL_PARTS: Parts = Parts { agenda: true, derived: true, checks_read: true, interest: true };

/// A moment to come back to. Marks nest, and each is released before the one around it.
#[must_use]
pub(crate) struct Mark {
    records: usize,
    handles: usize,
    history: usize,
    tally: Tally,
    dice: DicePosition,
    outer: Option<u32>,
}

impl<'a> State<'a> {
    #[inline]
    pub fn mark(&mut self) -> Mark {
        self.journal.unrecorded = ALL_PARTS;
        Mark {
            records: self.journal.records.len(),
            handles: self.handles.len(),
            history: self.history.len(),
            tally: self.tally.clone(),
            dice: self.dice.position(),
            outer: self.journal.marked_at.replace(self.tally.clock),
        }
    }

    /// The mark stays open.
    pub fn undo(&mut self, mark: &Mark) {
        while self.journal.records.len() > mark.records
            && let Some(record) = self.journal.records.pop()
        {
            match record {
                Undo::Change(change) => drop(self.perform(change)),
                Undo::Created(id) => self.objects.release(id.index()),
                Undo::Event(index, event) => self.events.items[index] = *event,
                Undo::Agenda(agenda) => self.agenda = *agenda,
                Undo::EmptyAgenda(resolving) => self.agenda = Agenda { resolving, ..Agenda::default() },
                Undo::Derived(derived) => self.derived = *derived,
                Undo::ChecksRead(read) => self.checks_read = read,
                Undo::Interest(interest) => self.interest = interest,
            }
        }
        for (_, index) in self.history.drain(mark.history..).rev() {
            self.events.release(index.index());
        }
        self.handles.truncate(mark.handles);
        self.tally = mark.tally.clone();
        self.dice.rewind(&mark.dice);
        self.journal.unrecorded = ALL_PARTS;
    }

    /// What has changed since the mark stands, unless an earlier mark is undone.
    #[inline]
    pub fn release(&mut self, mark: Mark) {
        self.journal.marked_at = mark.outer;
        if mark.outer.is_none() {
            self.journal.clear();
            self.journal.unrecorded = Parts::default();
        }
    }

    pub fn journal_length(&self) -> usize {
        self.journal.records.len()
    }

    pub(super) fn has_open_mark(&self) -> bool {
        self.journal.marked_at.is_some()
    }

    /// The changes since a mark, each as the change that would undo it.
    pub(super) fn changes_since(&self, mark: &Mark) -> impl Iterator<Item = &Change<'a>> {
        let records = self.journal.records[mark.records..].iter();
        records.filter_map(|record| if let Undo::Change(change) = record { Some(change) } else { None })
    }

    #[inline(always)]
    pub(super) fn remember(&mut self, record: Undo<'a>) {
        if self.has_open_mark() {
            self.journal.records.push(record);
        }
    }

    /// Adds an event to the history.
    #[inline(always)]
    pub fn log_event(&mut self, mut event: Event<'a>) -> EventIndex {
        let kind = event.kind;
        event.raised = self.tick();
        let index = EventIndex::new(self.events.insert(event));
        self.history.push((kind, index));
        self.touch(Topics::event(kind));
        index
    }

    #[inline(always)]
    pub fn edit_event(&mut self, index: EventIndex) -> &mut Event<'a> {
        self.touch(Topics::event(self[index].kind));
        if self.journal.marked_at.is_some_and(|marked_at| self[index].raised <= marked_at) {
            self.record_event(index);
        }
        &mut self.events.items[index]
    }

    #[cold]
    fn record_event(&mut self, index: EventIndex) {
        self.journal.records.push(Undo::Event(index, Box::new(self[index].clone())));
    }

    /// Holds an event that is not going to happen, outside the history, until it is [withdrawn](Self::withdraw).
    #[inline]
    pub fn suppose(&mut self, event: Event<'a>) -> EventIndex {
        EventIndex::new(self.events.insert(event))
    }

    pub fn withdraw(&mut self, supposed: EventIndex) {
        self.events.release(supposed.index());
    }

    #[inline(always)]
    pub fn edit_agenda(&mut self) -> &mut Agenda<'a> {
        self.touch(Topics::AGENDA);
        if self.journal.unrecorded.agenda {
            self.record_agenda();
        }
        &mut self.agenda
    }

    #[inline(never)]
    fn record_agenda(&mut self) {
        self.journal.unrecorded.agenda = false;
        let Agenda { stack, unsettled, spent_triggers, resolving, .. } = &self.agenda;
        let is_empty =
            self.agenda.is_settled() && stack.is_empty() && unsettled.is_empty() && spent_triggers.is_empty();
        let record =
            if is_empty { Undo::EmptyAgenda(resolving.clone()) } else { Undo::Agenda(Box::new(self.agenda.clone())) };
        self.journal.records.push(record);
    }

    pub fn edit_derived(&mut self) -> &mut Derived<'a> {
        if std::mem::take(&mut self.journal.unrecorded.derived) {
            self.journal.records.push(Undo::Derived(Box::new(self.derived.clone())));
        }
        &mut self.derived
    }

    pub fn set_check_read(&mut self, check: usize, read: Topics) {
        if self.checks_read[check] != read {
            if std::mem::take(&mut self.journal.unrecorded.checks_read) {
                self.journal.records.push(Undo::ChecksRead(self.checks_read.clone()));
            }
            self.checks_read[check] = read;
        }
    }

    pub(super) fn edit_interest(&mut self) -> &mut Interest {
        if std::mem::take(&mut self.journal.unrecorded.interest) {
            self.journal.records.push(Undo::Interest(self.interest.clone()));
        }
        &mut self.interest
    }
}
