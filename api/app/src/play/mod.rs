//! Putting questions to the engine.

mod checkpoint;
mod combos;
mod held;
pub(crate) mod lists;
mod lookup;
mod names;
mod partners;
mod seats;
mod series;

pub use cardwright_combos::{Report as ComboReport, USUAL_WORK as USUAL_COMBO_WORK};
use cardwright_engine::{Finding, Options, Scenario, TraceLevel};
pub use checkpoint::Checkpoint;
pub use combos::find_combos;
pub use held::HeldGame;
pub use lookup::{Rule, RuleKind, look_up};
pub use names::Names;
pub use partners::find_partners;
pub use seats::{Doubt, NewGame, Seat, SeatView, Visit, secret_seed, start_game};
pub use series::{CardFigures, Ending, Figures, Series, Share};

use serde_json::Value;

use crate::error::{Error, Result};

/// One scenario, given as an object or as the text of a file.
pub fn read_scenario(written: &Value) -> Result<Scenario> {
    let Value::String(text) = written else { return Ok(Scenario::from_value(written)?) };
    let one = <[Scenario; 1]>::try_from(Scenario::read_all(text)?);
    one.map(|[scenario]| scenario).map_err(|all| Error::invalid(format!("give one scenario, not {}", all.len())))
}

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
