//! Putting questions to the engine.

mod checkpoint;
mod combos;
pub(crate) mod lists;
mod lookup;
mod partners;
mod series;

pub use cardwright_combos::{Report as ComboReport, USUAL_WORK as USUAL_COMBO_WORK};
use cardwright_engine::{Finding, Options, Scenario, TraceLevel};
pub use checkpoint::Checkpoint;
pub use combos::find_combos;
pub use lookup::{Rule, RuleKind, look_up};
pub use partners::find_partners;
pub use series::{CardFigures, Ending, Figures, Series, Share};

use crate::error::Result;

/// How a run is shown.
#[derive(Default)]
pub struct Lens {
    /// Also trace the steps that changed nothing.
    pub detail: bool,
    /// The id of a player, from whom what they may not see is hidden.
    pub viewer: Option<String>,
    /// The index of the last trace entry to happen.
    pub stop_after: Option<usize>,
}

impl Lens {
    pub fn apply(&self, scenario: &Scenario, mut options: Options) -> Result<Options> {
        let ids = || scenario.state.players.iter().map(|player| player.id.as_str());
        let seat = |viewer: &String| {
            ids()
                .position(|id| id == viewer)
                .ok_or_else(|| Box::new(Finding::unknown("unknown-name", "player", viewer, ids())))
        };
        (options.viewer, options.stop_after) = (self.viewer.as_ref().map(seat).transpose()?, self.stop_after);
        options.modifiers = true;
        if self.detail {
            options.trace = TraceLevel::Detailed;
        }
        Ok(options)
    }
}
