//! The variables of a running ability.

use cardwright_lang::ir::Slot;

use crate::value::{Thing, Value};

/// Room for this many is taken at once, and up to this many are searched one by one.
const FEW: usize = 8;

/// In order of slot. Every expression is given slots and few are ever set, so only those are held.
#[derive(Clone, Debug, Default)]
pub(crate) struct Frame<'a>(Vec<(Slot, Value<'a>)>);

impl<'a> Frame<'a> {
    /// The work that keeping a copy of it counts as.
    pub fn weight(&self) -> usize {
        self.0.iter().map(|(_, value)| 1 + value.things().len()).sum::<usize>() / 4
    }

    pub fn get(&self, slot: Slot) -> &Value<'a> {
        self.place(slot).map_or(&Value::None, |at| &self.0[at].1)
    }

    pub fn put(&mut self, slot: Slot, value: Value<'a>) {
        match self.place(slot) {
            Some(at) => self.0[at].1 = value,
            None => {
                self.0.reserve(FEW.saturating_sub(self.0.len()));
                self.0.insert(self.0.partition_point(|(known, _)| *known < slot), (slot, value));
            }
        }
    }

    pub fn focus(&mut self, slot: Slot, thing: Thing<'a>) {
        match self.place(slot).map(|at| &mut self.0[at].1) {
            Some(Value::Things(things)) if things.len() == 1 => things[0] = thing,
            _ => self.put(slot, Value::one(thing)),
        }
    }

    fn place(&self, slot: Slot) -> Option<usize> {
        if self.0.len() <= FEW {
            self.0.iter().rposition(|(known, _)| *known == slot)
        } else {
            self.0.binary_search_by_key(&slot, |(known, _)| *known).ok()
        }
    }
}
