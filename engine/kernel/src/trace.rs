//! Recording what happens and why. Entries are kept as data, and put into words by [`crate::wording`] afterwards.

use std::rc::Rc;

use cardwright_lang::ir::{Ability, Change, Duration, NOWHERE, Phase};
use cardwright_lang::procedures::TraceKind;

use crate::TraceLevel;
use crate::run::{Flow, Halt, Run, limit};
use crate::state::Modifier;
use crate::value::{Context, EntryIndex, EventIndex, ObjectId, Value};

/// What a step has to say. Its text has holes named after these fields, and `{source}` and `{ability}`.
#[derive(Clone, Debug)]
pub(crate) struct Note<'a> {
    pub kind: TraceKind,
    pub text: &'a str,
    pub target: Option<ObjectId>,
    pub amount: Option<i32>,
    pub word: &'a str,
    pub value: Value<'a>,
    pub reason: Option<String>,
    pub modifier: Option<ModifierNote<'a>>,
    /// The event that it tells of, which is read when the run is over since its steps may amend it.
    pub event: Option<EventIndex>,
}

#[derive(Clone, Debug)]
pub(crate) struct ModifierNote<'a> {
    pub change: &'a Change,
    pub values: Rc<[Value<'a>]>,
    pub until: Option<&'a Duration>,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry<'a> {
    pub note: Note<'a>,
    pub parent: Option<EntryIndex>,
    pub source: ObjectId,
    pub ability: Option<&'a Ability>,
    pub phase: Option<Phase>,
}

impl<'a> Note<'a> {
    pub fn new(kind: TraceKind, text: &'a str) -> Self {
        Self {
            kind,
            text,
            target: None,
            amount: None,
            word: "",
            value: Value::None,
            reason: None,
            modifier: None,
            event: None,
        }
    }

    pub fn target(self, target: ObjectId) -> Self {
        Self { target: Some(target), ..self }
    }

    pub fn amount(self, amount: i32) -> Self {
        Self { amount: Some(amount), ..self }
    }

    pub fn word(self, word: &'a str) -> Self {
        Self { word, ..self }
    }

    pub fn value(self, value: Value<'a>) -> Self {
        Self { value, ..self }
    }

    pub fn modifier(self, modifier: &Modifier<'a>) -> Self {
        Self { modifier: Some(ModifierNote::of(modifier)), ..self.target(modifier.bearer) }
    }
}

impl<'a> ModifierNote<'a> {
    pub fn of(modifier: &Modifier<'a>) -> Self {
        Self { change: modifier.change, values: modifier.values.clone(), until: modifier.until }
    }
}

impl<'a> Run<'a> {
    /// Gives the entry that what follows from this should have as its parent.
    pub fn record(&mut self, note: Note<'a>, context: &Context<'a>) -> Flow<Option<EntryIndex>> {
        if self.options.trace == TraceLevel::Off || self.loading {
            return Ok(context.parent);
        }
        if self.trace.len() >= self.options.max_trace {
            return limit("trace entries");
        }
        let ability = context.instance.as_ref().map(|instance| instance.ability);
        let is_move = note.event.is_some_and(|event| self.state.events[event].zones.is_some());
        self.trace.push(Entry { note, parent: context.parent, source: context.this, ability, phase: context.phase });
        // A move is recorded before it is made, and pauses once it has been.
        if !is_move {
            self.pause_after(self.latest_entry())?;
        }
        Ok(self.latest_entry())
    }

    pub fn pause_after(&self, entry: Option<EntryIndex>) -> Flow {
        let is_due = self.options.trace != TraceLevel::Off
            && entry.zip(self.options.stop_after).is_some_and(|(entry, last)| entry >= last);
        if is_due { Err(Box::new(Halt::Paused)) } else { Ok(()) }
    }

    pub fn is_detailed(&self) -> bool {
        self.options.trace == TraceLevel::Detailed
    }

    /// Records a step that changed nothing a player would see.
    pub fn detail(&mut self, note: Note<'a>, context: &Context<'a>) -> Flow {
        if self.is_detailed() { self.record(note, context).map(drop) } else { Ok(()) }
    }

    /// The cause of what the state itself brings about, such as an aura lapsing.
    pub fn latest_entry(&self) -> Option<EntryIndex> {
        self.trace.len().checked_sub(1)
    }

    pub fn record_event(&mut self, index: EventIndex) -> Flow {
        let (rule, event) = (self.rule_of(index), &self.state.events[index]);
        let note = match (event.zones, &rule.text) {
            (Some((NOWHERE, _)), _) => Note::new(TraceKind::Create, "{target} is made in {to}"),
            (Some(_), _) => Note::new(TraceKind::Move, "{target} moves from {from} to {to}"),
            (None, Some(text)) => Note::new(rule.trace, text),
            (None, None) if self.is_detailed() => Note::new(rule.trace, "A {word} event happens").word(&rule.name),
            (None, None) => return Ok(()),
        };
        let context = Context {
            instance: event.creator.clone(),
            phase: Some(Phase::Execute),
            ..Context::of(event.source, event.player, event.entry)
        };
        self.state.events[index].entry = self.record(Note { event: Some(index), ..note }, &context)?;
        Ok(())
    }
}
