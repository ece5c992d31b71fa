//! The scenario files that commands take, and the cards that they run with.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::SystemTime;

use cardwright_app::access::Caller;
use cardwright_app::error::{Error, Result};
use cardwright_app::library::{Games, Snapshot};
use cardwright_app::play::Lens;
use cardwright_engine::{Catalog, Options, Scenario};
use cardwright_lang::Finding;
use serde::Serialize;

use super::database::Base;
use super::files::{self, Contents};
use super::{exit_code, output};
use crate::graphql::error_json;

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
    /// Something that differs whenever one of the files is saved, added or removed.
    pub fn stamps(&self) -> Vec<(PathBuf, Option<(SystemTime, u64)>)> {
        let found = files::sort(&[&self.paths[..], &self.cards].concat(), Contents::Cards).unwrap_or_default();
        let stamp = |path: &PathBuf| path.metadata().and_then(|file| Ok((file.modified()?, file.len()))).ok();
        found.cards.into_iter().chain(found.scenarios).map(|path| (path.clone(), stamp(&path))).collect()
    }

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
        let games = cases.iter().filter_map(|case| Some(case.scenario.as_ref().ok()?.game.clone())).collect();
        Ok((self.base.snapshot_with(Games::Only(games), &cards).await?, cases))
    }
}

impl Case {
    /// Puts a question to the engine about the scenario.
    pub fn ask<T>(
        &self,
        snapshot: &Snapshot,
        lens: &Lens,
        question: impl FnOnce(&Catalog, &Scenario, Options) -> Result<T, Box<Finding>>,
    ) -> Result<T> {
        let scenario = self.scenario.as_ref().map_err(Error::clone)?;
        let view = snapshot.view(&Caller::operator(), &scenario.game)?;
        let mut options = lens.apply(scenario, Options::default())?;
        options.max_work = MAX_WORK;
        Ok(question(view.catalog(), scenario, options)?)
    }
}

/// A command has the machine to itself, so it may replay a long game that a server would cut short.
pub const MAX_WORK: u64 = 100_000_000;

/// Prints each scenario's answer, as a line of JSON or as lines of text under its name.
pub fn print_each<T: Serialize>(
    cases: &[Case],
    json: bool,
    ask: impl Fn(&Case) -> Result<T>,
    lines: impl Fn(&T) -> Vec<String>,
) -> ExitCode {
    let mut all_ran = true;
    for case in cases {
        let outcome = ask(case);
        all_ran &= outcome.is_ok();
        match outcome {
            Ok(answer) if json => output::print(serde_json::json!(answer)),
            Ok(answer) => output::print_lines([vec![case.name.clone()], lines(&answer), vec![String::new()]].concat()),
            Err(error) if json => output::print(serde_json::json!({"errors": [error_json(&error)]})),
            Err(error) if error.message.starts_with(&case.name) => output::note(format_args!("error: {error}")),
            Err(error) => output::note(format_args!("error: {}: {error}", case.name)),
        }
    }
    exit_code(all_ran)
}
