//! A held game as data.

use std::sync::Arc;

use cardwright_lang::{Finding, word};
use serde::{Deserialize, Serialize};

use super::{Match, answers};
use crate::game::Setup;
use crate::options::{Options, TraceLevel};
use crate::scenario::Scenario;
use crate::state::ObjectId;

/// A [`Match`], for writing out with serde. It shows every card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Saved {
    /// It replays the game. [`Match::load`] takes the [`Setup`] of this.
    pub scenario: Scenario,
    /// The checksum of the position that it leads to.
    state: String,
    /// What a scenario does not say: who has priority, and how far the open decision has got.
    holder: usize,
    passes: usize,
    picks: Vec<usize>,
    seed: Option<i64>,
}

impl<'a> Match<'a> {
    pub fn save(&self) -> Saved {
        self.saved_with(self.to_scenario())
    }

    pub(super) fn saved_with(&self, scenario: Scenario) -> Saved {
        let (priority, open) = (&self.referee.priority, self.referee.pending());
        Saved {
            scenario,
            state: self.checksum(),
            holder: priority.holder.index(),
            passes: priority.passes,
            picks: open.map(|open| open.picks.clone()).unwrap_or_default(),
            seed: open.and_then(|open| open.seed),
        }
    }

    fn checksum(&self) -> String {
        let asked = self.decision().map_or(0, |open| word::digest(&open.prompt));
        format!("{:x}", self.referee.game.machine.state.checksum(asked))
    }

    /// `setup` is that of the saved game's `scenario`. [`Options::max_work`] must be enough to replay all of it.
    ///
    /// # Errors
    /// As [`Self::start`], or if the game or its cards have changed and now lead somewhere else.
    pub fn load(setup: &'a Setup<'a>, saved: &Saved, options: Options) -> Result<Self, Box<Finding>> {
        let mut game = Self::unlisted(setup, options)?;
        let seats = setup.scenario.state.players.len();
        let (offered, most) = game.decision().map_or((0, 1), |open| (answers::count(open), open.max.max(1) as usize));
        let are_picks_sound = saved.picks.len() < most && saved.picks.iter().all(|&nth| nth < offered);
        let is_sound = saved.holder < seats && saved.passes < seats && are_picks_sound;
        if !is_sound || game.checksum() != saved.state {
            let message = "the saved game was altered, or its cards have changed and no longer lead to its position";
            return Err(Box::new(Finding::error("invalid-scenario", message)));
        }
        game.take_up(saved);
        game.list()?;
        Ok(game)
    }

    /// Takes on what the saved game's scenario does not say.
    pub(super) fn take_up(&mut self, saved: &Saved) {
        let priority = &mut self.referee.priority;
        (priority.holder, priority.passes) = (ObjectId::new(saved.holder), saved.passes);
        if let Some(open) = priority.pending.as_mut().map(Arc::make_mut) {
            (open.picks, open.seed) = (saved.picks.clone(), saved.seed);
        }
    }

    /// Turns the trace on from here, with the action of an open decision. A game loads much faster with it off.
    pub fn start_trace(&mut self) {
        let m = &mut self.referee.game.machine;
        if !m.trace.is_on() {
            (m.options.trace, m.trace.level) = (TraceLevel::Normal, TraceLevel::Normal);
        }
    }
}
