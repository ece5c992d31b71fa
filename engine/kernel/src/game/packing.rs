//! A game between two actions as bytes, and back.

use super::{Game, Setup};
use crate::machine::{Chooser, Machine};
use crate::options::Options;
use crate::state::{Pack, Packer, Unpacker};

impl<'a> Game<'a> {
    /// With `more` after it. Its trace is left out, and so is all that only the trace refers to.
    pub(crate) fn pack(&self, more: &impl Pack<'a>) -> Option<Vec<u8>> {
        let (mut state, recall) = (self.machine.state.clone(), self.setup.recall());
        if state.can_collect() && !self.machine.is_plain() {
            state.collect(recall);
        }
        let mut packer = Packer::new(self.setup.sources());
        packer.put(&state);
        packer.put(recall);
        packer.put(&self.machine.chooser.progress());
        packer.put(more);
        packer.finish()
    }

    pub(crate) fn unpack<T: Pack<'a>>(setup: &'a Setup<'a>, bytes: &[u8], options: Options) -> Option<(Self, T)> {
        let mut unpacker = Unpacker::new(bytes, setup.sources());
        let mut machine = Machine::new(unpacker.take()?, options);
        let cards =
            machine.state.objects().iter().map(|object| object.card.id).chain(unpacker.cards_with_parts()).collect();
        setup.resume(unpacker.take()?, cards);
        (machine.is_loading, machine.trace.level) = (false, options.trace);
        machine.chooser = Chooser::resumed(unpacker.take()?, &setup.scenario.ask);
        Some((Self { setup, machine }, unpacker.take()?))
    }
}
