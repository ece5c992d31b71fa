//! What happened and why. Entries are kept as data, and put into words only when someone asks.

mod causes;
mod narrator;
mod sentences;
mod writes;

use std::ops::Range;
use std::sync::Arc;

use cardwright_lang::ir::{Ability, Phase, Routine};
use cardwright_lang::procedures::TraceKind;

use causes::Checking;
use narrator::MOST_LISTED;
pub(crate) use narrator::{Narrator, clipped};
pub(crate) use writes::{Held, Write};

use crate::options::TraceLevel;
use crate::state::{Context, EntryIndex, EventIndex, HandleId, Modifier, ObjectId, State, Value};

/// Entries are large, so growing their table step by step would mean much copying.
const USUAL_ENTRIES: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct Trace<'a> {
    pub level: TraceLevel,
    pub entries: Vec<Entry<'a>>,
    /// What the objects in each entry were called at its moment.
    names: Vec<(ObjectId, &'a str)>,
    /// The object that a question of why is about, whose idle abilities are also recorded.
    pub watched: Option<HandleId>,
    pub checking: Option<Checking>,
    /// The entries before this one have had their state checks.
    pub checked: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry<'a> {
    pub remark: Remark<'a>,
    pub parent: Option<EntryIndex>,
    pub source: ObjectId,
    pub ability: Option<&'a Ability>,
    pub phase: Option<Phase>,
    /// Its part of [`Trace::names`].
    names: Range<usize>,
}

/// What a step has to say. Its text has holes named after these fields, and `{source}` and `{ability}`.
#[derive(Clone, Debug)]
pub(crate) struct Remark<'a> {
    pub kind: TraceKind,
    pub text: &'a str,
    pub target: Option<ObjectId>,
    pub amount: Option<i32>,
    pub word: &'a str,
    pub value: Value,
    pub reason: Option<String>,
    /// Of a decision that was given its default.
    pub routine: Option<Routine>,
    pub modifier: Option<Arc<Modifier<'a>>>,
    /// The event that it tells of, which is read when the run is over since its steps may amend it.
    pub event: Option<EventIndex>,
    pub write: Option<Write<'a>>,
}

impl<'a> Trace<'a> {
    pub fn off() -> Self {
        let (entries, names) = Default::default();
        Self { level: TraceLevel::Off, entries, names, watched: None, checking: None, checked: 0 }
    }

    /// Gives the checks that were running already, if any.
    #[inline]
    pub fn begin_checks(&mut self, parent: Option<EntryIndex>) -> Option<Checking> {
        let checking = self.is_on().then(|| Checking { parent, began: self.entries.len(), reasons: Vec::new() });
        std::mem::replace(&mut self.checking, checking)
    }

    #[inline]
    pub fn is_on(&self) -> bool {
        self.level != TraceLevel::Off
    }

    #[inline]
    pub fn is_detailed(&self) -> bool {
        self.level == TraceLevel::Detailed
    }

    #[inline]
    pub fn push(&mut self, state: &State<'a>, remark: Remark<'a>, context: &Context<'a>) -> EntryIndex {
        let ability = context.instance.map(|instance| instance.ability);
        let target = remark.event.map_or(remark.target, |event| state[event].target);
        let (parent, source) = (self.parent_for(state, target, context.parent), context.this);
        if self.entries.capacity() == 0 {
            (self.entries, self.names) = (Vec::with_capacity(USUAL_ENTRIES), Vec::with_capacity(2 * USUAL_ENTRIES));
        }
        // Entries may have been undone since.
        let first = self.entries.last().map_or(0, |last| last.names.end);
        self.names.truncate(first);
        if self.level != TraceLevel::Bare {
            let others = remark.value.things().iter().filter_map(|thing| thing.object()).take(MOST_LISTED);
            let named = [source].into_iter().chain(target).chain(others);
            named.for_each(|id| self.names.push((id, narrator::name_of(state, id))));
        }
        let names = first..self.names.len();
        self.entries.push(Entry { remark, parent, names, source, ability, phase: context.phase });
        EntryIndex::new(self.entries.len() - 1)
    }

    /// The cause of what the state itself brings about, such as an aura lapsing.
    pub fn latest(&self) -> Option<EntryIndex> {
        self.entries.len().checked_sub(1).map(EntryIndex::new)
    }
}

impl<'a> Remark<'a> {
    pub fn new(kind: TraceKind, text: &'a str) -> Self {
        let (target, amount, reason, routine, modifier, event, write) = Default::default();
        Self { kind, text, target, amount, word: "", value: Value::None, reason, routine, modifier, event, write }
    }

    pub fn target(self, target: impl Into<Option<ObjectId>>) -> Self {
        Self { target: target.into(), ..self }
    }

    pub fn amount(self, amount: i32) -> Self {
        Self { amount: Some(amount), ..self }
    }

    pub fn word(self, word: &'a str) -> Self {
        Self { word, ..self }
    }

    pub fn value(self, value: Value) -> Self {
        Self { value, ..self }
    }

    pub fn write(self, write: Write<'a>) -> Self {
        Self { write: Some(write), ..self }
    }

    pub fn modifier(self, modifier: &Arc<Modifier<'a>>) -> Self {
        Self { modifier: Some(modifier.clone()), ..self.target(modifier.bearer) }
    }
}
