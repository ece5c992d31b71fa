//! Reading an ability's [deeds](crate::deeds) off what it compiles to.

mod reading;
mod things;
mod values;

pub(super) use reading::{Reader, kinds};

use crate::ir::CallId;
use crate::tree::Definition;

/// The uses of definitions in one ability, each within the one before it.
#[derive(Default)]
pub(crate) struct Calls<'g> {
    calls: Vec<(CallId, &'g Definition)>,
    /// The one whose body is being compiled.
    open: Option<CallId>,
}

impl<'g> Calls<'g> {
    const WRITTEN_OUT: CallId = CallId::new(1);
    const FIRST: usize = 2;

    pub fn current(&self) -> CallId {
        self.open.unwrap_or(Self::WRITTEN_OUT)
    }

    pub fn enter(&mut self, definition: &'g Definition) {
        self.calls.push((self.current(), definition));
        self.open = Some(CallId::new(self.calls.len() - 1 + Self::FIRST));
    }

    pub fn leave(&mut self) {
        self.open = self.get(self.current()).map(|&(outer, _)| outer);
    }

    fn get(&self, call: CallId) -> Option<&(CallId, &'g Definition)> {
        self.calls.get(call.index().checked_sub(Self::FIRST)?)
    }

    /// From the innermost.
    fn around(&self, call: CallId) -> impl Iterator<Item = &'g Definition> {
        std::iter::successors(self.get(call), |(outer, _)| self.get(*outer)).map(|&(_, definition)| definition)
    }
}
