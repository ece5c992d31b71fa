//! The scenario files of `simulate` and `test`, and the cards that they run with.

use std::path::PathBuf;

use cardwright_engine::{Scenario, Simulation};
use cardwright_lang::Finding;

use super::database::Base;
use super::files::{self, Contents};
use crate::access::Caller;
use crate::error::{Error, Result};
use crate::library::Snapshot;

#[derive(clap::Args)]
pub struct ScenarioFiles {
    #[command(flatten)]
    base: Base,
    /// Card or game files to use as well, or folders of them; nothing is stored
    #[arg(long, value_name = "PATH")]
    cards: Vec<PathBuf>,
    /// Only the scenarios whose names contain this
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// Scenario files, or folders; a folder's card files are used too
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

/// A scenario, or a file of them that could not be read.
pub struct Case {
    pub file: String,
    pub name: String,
    scenario: Result<Scenario>,
}

impl ScenarioFiles {
    pub async fn load(&self) -> Result<(Snapshot, Vec<Case>)> {
        let found = files::sort(&self.paths, Contents::Scenarios)?;
        let mut cards = files::sort(&self.cards, Contents::Cards)?.cards;
        cards.extend(found.cards);
        let wanted = self.name.as_deref().unwrap_or_default().to_lowercase();
        let mut cases = Vec::new();
        for path in &found.scenarios {
            let file = path.display().to_string();
            let case = |name, scenario| Case { file: file.clone(), name, scenario };
            let in_file =
                |finding: Box<Finding>| Error::from(Box::new(Finding { file: Some(file.clone()), ..*finding }));
            match files::text(path).and_then(|text| Scenario::read_all(&text).map_err(in_file)) {
                Err(error) => cases.push(case(file.clone(), Err(error))),
                Ok(scenarios) => cases.extend(scenarios.into_iter().zip(1..).filter_map(|(scenario, number)| {
                    let name = scenario.name.clone().unwrap_or_else(|| format!("{file}, scenario {number}"));
                    name.to_lowercase().contains(&wanted).then(|| case(name, Ok(scenario)))
                })),
            }
        }
        if cases.is_empty() {
            return Err(Error::invalid(if wanted.is_empty() {
                "there are no scenarios there"
            } else {
                "no scenario has that name"
            }));
        }
        Ok((self.base.snapshot_with(&cards).await?, cases))
    }
}

impl Case {
    pub fn run(&self, snapshot: &Snapshot) -> Result<(&Scenario, Simulation)> {
        let scenario = self.scenario.as_ref().map_err(Error::clone)?;
        let view = snapshot.view(&Caller::operator(), &scenario.game)?;
        Ok((scenario, cardwright_engine::simulate(view.catalog(), scenario)?))
    }
}
