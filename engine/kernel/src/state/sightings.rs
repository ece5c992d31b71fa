//! The hidden cards that players have been shown, and for which entries of the trace.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::{Memory, ObjectId, Pack, Packer, Unpacker};

/// There are none unless the run has a viewer, or keeps every player's [`Memory`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Sightings(Option<Arc<Record>>);

#[derive(Clone, Debug, Default)]
struct Record {
    /// For each card, who saw it and when.
    spans: BTreeMap<ObjectId, Vec<(ObjectId, Range<usize>)>>,
    memory: Option<Memory>,
}

impl Sightings {
    /// After every entry that there is.
    pub const NOW: usize = usize::MAX - 1;

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn has(&self, player: ObjectId, id: ObjectId, entry: usize) -> bool {
        let spans = self.0.as_ref().and_then(|record| record.spans.get(&id));
        spans.is_some_and(|spans| spans.iter().any(|(seer, span)| *seer == player && span.contains(&entry)))
    }

    fn edit(&mut self) -> &mut Record {
        Arc::make_mut(self.0.get_or_insert_default())
    }

    pub fn begin(&mut self, player: ObjectId, id: ObjectId, entry: usize) {
        if !self.has(player, id, Self::NOW) {
            self.edit().spans.entry(id).or_default().push((player, entry..usize::MAX));
        }
    }

    /// Ends those that are open, each at the first of these entries that is after its start.
    pub fn end(&mut self, id: ObjectId, entries: &[usize]) {
        if self.0.as_ref().is_none_or(|record| !record.spans.contains_key(&id)) {
            return;
        }
        let all = &mut self.edit().spans;
        let mut spans = all.remove(&id).unwrap_or_default();
        for (_, span) in spans.iter_mut().filter(|(_, span)| span.contains(&Self::NOW)) {
            span.end = entries.iter().copied().find(|&entry| entry > span.start).unwrap_or(span.start);
        }
        spans.retain(|(_, span)| !span.is_empty());
        all.extend((!spans.is_empty()).then_some((id, spans)));
    }

    #[inline]
    pub fn memory(&self) -> Option<&Memory> {
        self.0.as_ref()?.memory.as_ref()
    }

    /// From here on, one is kept.
    pub fn edit_memory(&mut self) -> &mut Memory {
        self.edit().memory.get_or_insert_default()
    }

    pub(super) fn retain(&mut self, is_kept: impl Fn(ObjectId) -> bool) {
        if !self.is_empty() {
            self.edit().spans.retain(|&id, _| is_kept(id));
        }
    }
}

/// With no trace, all that is left of them is who can see each card now.
impl<'a> Pack<'a> for Sightings {
    fn pack(&self, to: &mut Packer<'a>) {
        let spans = self.0.iter().flat_map(|record| &record.spans);
        let all = spans.flat_map(|(&id, spans)| spans.iter().map(move |(seer, span)| (id, *seer, span)));
        let open = all.filter(|(.., span)| span.contains(&Self::NOW)).map(|(id, seer, _)| (id, seer));
        to.put(&open.collect::<Vec<_>>());
        to.put(&self.memory().cloned());
    }

    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        let mut sightings = Self::default();
        for (id, seer) in from.take::<Vec<_>>()? {
            sightings.begin(seer, id, 0);
        }
        if let Some(memory) = from.take()? {
            *sightings.edit_memory() = memory;
        }
        Some(sightings)
    }
}
