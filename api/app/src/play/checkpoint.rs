//! A run that can be sent back and gone on from. The server keeps no session, so it holds the scenario itself.

use cardwright_engine::{Catalog, Options, Scenario, Simulation, TraceLevel, simulate_with};
use serde::{Deserialize, Serialize};

use crate::error::{Code, Error, Result};

#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    /// The hash of the state that it stands for.
    state: String,
    scenario: Scenario,
}

impl Checkpoint {
    pub fn of(scenario: &Scenario, result: &Simulation) -> Self {
        Self { state: result.state.hash(), scenario: scenario.continued(result, Vec::new(), Vec::new()) }
    }

    pub fn read(value: &serde_json::Value) -> Result<Self> {
        Self::deserialize(value).map_err(|cause| Error::invalid(format!("that is not a run's `checkpoint`: {cause}")))
    }

    pub fn game(&self) -> &str {
        &self.scenario.game
    }

    /// Its scenario with the actions and choices of `more`.
    pub fn continued(&self, catalog: &Catalog, more: Scenario, mut options: Options) -> Result<Scenario> {
        options.trace = TraceLevel::Off;
        let replayed = simulate_with(catalog, &self.scenario, options)?;
        if replayed.state.hash() != self.state {
            return Err(Error::new(
                Code::Conflict,
                "the game or its cards have changed, and no longer lead to that checkpoint's state",
            ));
        }
        Ok(self.scenario.continued(&replayed, more.actions, more.choices))
    }
}
