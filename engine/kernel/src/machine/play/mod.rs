//! What players do: actions, turns, spells and abilities, and letting the game settle after each.

pub(crate) mod actions;
pub(crate) mod announce;
pub(crate) mod candidates;
pub(super) mod checks;
pub(super) mod foresight;
pub(super) mod retarget;
pub(super) mod settle;
pub(crate) mod stack;
pub(crate) mod start;
pub(super) mod targets;
pub(crate) mod turns;

use cardwright_lang::ir::{Body, Target};
use cardwright_lang::word::Word;

use super::Flow;
use super::payment::Bill;
use crate::state::{ObjectId, Space, Things};

/// No higher X is looked for.
pub(crate) const HIGHEST_X: i32 = 1_024;

/// The highest number up to `limit` that `stands`, given one that does, and that all between them do.
pub(crate) fn highest_that_stands(
    mut known: i32,
    mut limit: i32,
    mut stands: impl FnMut(i32) -> Flow<bool>,
) -> Flow<i32> {
    while known < limit {
        // Most purses are small, so it doubles before it halves.
        let next = known.saturating_mul(2).saturating_add(1).min(known.midpoint(limit)).max(known + 1);
        if stands(next)? { known = next } else { limit = next - 1 }
    }
    Ok(known)
}

/// What the player action under way came with, and has not used yet.
#[derive(Clone, Debug, Default)]
pub(crate) struct Arguments<'a> {
    pub targets: Vec<ObjectId>,
    pub position: Option<Space>,
    pub modes: Option<Vec<usize>>,
    pub missing: Missing,
    /// What the next payment has to cover as well.
    pub owed: Bill<'a>,
    /// It can name nothing that arrived later, such as its own spell on the stack.
    pub began: u32,
    pub asked: Option<Box<Asked<'a>>>,
}

/// What happens when an action needs targets, modes or an X that it did not come with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Missing {
    #[default]
    Rejects,
    Asks,
    /// It asks, and unless there is an X, halts before paying, since it is about to be taken for real.
    AsksAndHalts,
    /// With [`Halt::NeedsArguments`](super::Halt::NeedsArguments).
    Halts,
}

impl Missing {
    pub fn asks(self) -> bool {
        matches!(self, Self::Asks | Self::AsksAndHalts)
    }
}

/// What an action was asked for, and what it answered.
#[derive(Clone, Debug, Default)]
pub(crate) struct Asked<'a> {
    pub targets: Vec<ObjectId>,
    pub position: Option<Space>,
    /// The body whose modes it chose, and those modes.
    pub modes: Option<(&'a Body, Vec<usize>)>,
    pub mode_count: (usize, usize),
    pub offers: Vec<Offer<'a>>,
}

/// What could fill one target.
#[derive(Clone, Debug)]
pub(crate) struct Offer<'a> {
    pub target: &'a Target,
    pub options: Things,
    pub min: usize,
    pub max: usize,
}

/// Which parts of an action have been looked at. If it was refused, it would be whatever the others were.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ArgumentsRead {
    pub target: bool,
    pub position: bool,
    pub x: bool,
    /// X may decide what a cost can be paid with.
    pub x_in_dues: bool,
    /// It got as far as working out a total cost, which its modes and targets may have changed.
    pub was_priced: bool,
    /// A bit for each name that `doing` has asked about.
    names: u64,
}

impl ArgumentsRead {
    fn bit(name: Word) -> u64 {
        1 << ((name.bits() >> 32) % 64)
    }

    pub fn note_doing(&mut self, name: Word) {
        self.names |= Self::bit(name);
    }

    pub fn may_tell_apart(self, one: Word, other: Word) -> bool {
        one != other && self.names & (Self::bit(one) | Self::bit(other)) != 0
    }
}
