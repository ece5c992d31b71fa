//! Games and their cards, and the questions that need no game in progress.

use std::path::PathBuf;
use std::sync::Arc;

use cardwright_app::access::Caller;
use cardwright_app::error::{Code, Error, Result};
use cardwright_app::files::{self, Contents};
use cardwright_app::library::{self, Games, IndexFolder, Intake, Proposal, Snapshot, Starter, View, validate};
use cardwright_app::play::{HeldGame, Lens, Names, Series, read_scenario};
use cardwright_engine::play::Saved;
use cardwright_engine::{self as engine, Finding, Options, Scenario, TraceLevel};
use cardwright_search::{Query, search};
use pyo3::prelude::*;
use serde_json::json;

use crate::calls::{patiently, read, write};
use crate::game::Game;

#[pyclass(frozen, module = "cardwright._native")]
pub struct Library {
    snapshot: Snapshot,
    options: Options,
}

#[pymethods]
impl Library {
    #[new]
    fn new(
        py: Python<'_>,
        paths: Vec<PathBuf>,
        database: Option<String>,
        starter_cards: bool,
        max_work: Option<u64>,
    ) -> PyResult<Self> {
        patiently(py, || {
            let (starter, mut options) = (Starter::built_in(starter_cards, &Games::All), Options::default());
            options.max_work = max_work.unwrap_or(options.max_work);
            let base = database.map_or_else(|| starter.snapshot(), |url| read_database(&url, &starter))?;
            let snapshot = if paths.is_empty() {
                base
            } else {
                files::lay_over(&base, read_files(&base, &paths, None, Some(false))?)?
            };
            Ok(Self { snapshot, options })
        })
    }

    fn games(&self) -> Vec<String> {
        self.snapshot.games.keys().cloned().collect()
    }

    fn names(&self, py: Python<'_>, game: &str) -> PyResult<String> {
        patiently(py, || {
            let view = self.view(game)?;
            let mut names = json!(Names::of(&view));
            names["cards"] = view.cards().map(|entry| entry.summary.key()).collect();
            Ok(write(names))
        })
    }

    fn search(&self, py: Python<'_>, query: &str, game: Option<&str>, first: usize) -> PyResult<String> {
        patiently(py, || {
            let (query, views) = (Query::parse(query)?, self.snapshot.views(&Caller::operator(), game)?);
            let results = search(views.iter().map(|view| view.index()), &query)?;
            let hits = results.page(first.min(results.total_count()), None)?.hits;
            let cards: Vec<_> = hits.iter().map(|hit| hit.card.brief()).collect();
            Ok(write(json!({"totalCount": results.total_count(), "cards": cards, "warnings": results.warnings()})))
        })
    }

    fn validate_text(&self, py: Python<'_>, text: &str, game: Option<&str>) -> PyResult<String> {
        patiently(py, || {
            let caller = Caller::operator();
            let mut intake = Intake::new(&self.snapshot, &caller);
            intake.game = game;
            intake.read(None, text.as_bytes(), None);
            Ok(self.report(intake.finish()))
        })
    }

    fn validate_files(&self, py: Python<'_>, paths: Vec<PathBuf>, game: Option<&str>) -> PyResult<String> {
        patiently(py, || Ok(self.report(read_files(&self.snapshot, &paths, game, None)?)))
    }

    fn simulate(&self, py: Python<'_>, scenario: &str, viewer: Option<String>, detail: bool) -> PyResult<String> {
        patiently(py, || {
            let (view, scenario) = self.scenario(scenario)?;
            let options = Lens { detail, viewer, stop_after: None }.apply(&scenario, self.options)?;
            let result = engine::simulate_with(view.catalog(), &scenario, options)?;
            let mut shown = json!(result);
            shown["mismatches"] = scenario.mismatches(view.catalog(), &result).into();
            Ok(write(shown))
        })
    }

    fn solve(&self, py: Python<'_>, scenario: &str, player: Option<&str>, budget: Option<u64>) -> PyResult<String> {
        patiently(py, || {
            let ((view, scenario), budget) = (self.scenario(scenario)?, budget.unwrap_or(engine::SOLVE_BUDGET));
            Ok(write(engine::solve(view.catalog(), &scenario, player, budget, self.options)?))
        })
    }

    fn decks(&self, py: Python<'_>, game: &str, lists: Vec<String>, format: Option<&str>) -> PyResult<Decks> {
        patiently(py, || {
            let view = self.view(game)?;
            Ok(Decks { series: Series::new(view.clone(), &lists, &[], format, self.options)?, view })
        })
    }

    fn start(&self, py: Python<'_>, scenario: &str, trace: bool) -> PyResult<Game> {
        patiently(py, || {
            let (view, scenario) = self.scenario(scenario)?;
            HeldGame::start(view, scenario, for_game(self.options, trace)).map(Game)
        })
    }

    fn load(&self, py: Python<'_>, saved: &str, trace: bool) -> PyResult<Game> {
        patiently(py, || {
            let saved: Saved = read("a saved game", saved)?;
            HeldGame::load(self.view(&saved.scenario.game)?, &saved, for_game(self.options, trace)).map(Game)
        })
    }
}

impl Library {
    fn view(&self, game: &str) -> Result<Arc<View>> {
        self.snapshot.view(&Caller::operator(), game).cloned()
    }

    fn scenario(&self, json: &str) -> Result<(Arc<View>, Scenario)> {
        let scenario = read_scenario(&read("a scenario", json)?)?;
        Ok((self.view(&scenario.game)?, scenario))
    }

    fn report(&self, proposal: Proposal) -> String {
        let findings = validate(&self.snapshot, &Caller::operator(), proposal).findings;
        write(json!({"ok": !findings.iter().any(Finding::is_error), "findings": findings}))
    }
}

/// Decks that have been read and checked, from which any number of games can be dealt.
#[pyclass(frozen, module = "cardwright._native")]
pub struct Decks {
    view: Arc<View>,
    series: Series,
}

#[pymethods]
impl Decks {
    fn warnings(&self) -> Vec<String> {
        self.series.warnings().to_vec()
    }

    fn deal(&self, py: Python<'_>, seed: i64, trace: bool) -> PyResult<Game> {
        patiently(py, || {
            HeldGame::start(self.view.clone(), self.series.start(seed)?, for_game(self.series.options, trace)).map(Game)
        })
    }
}

fn for_game(mut options: Options, trace: bool) -> Options {
    (options.trace, options.modifiers) = (if trace { TraceLevel::Normal } else { TraceLevel::Off }, true);
    // Loading replays the whole game.
    options.max_work = options.max_work.saturating_mul(10);
    options
}

fn read_database(url: &str, starter: &Starter<'_>) -> Result<Snapshot> {
    library::Library::require(url)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|cause| Error::new(Code::Internal, format!("threads cannot be started: {cause}")))?;
    runtime.block_on(async {
        library::Library::open(url, IndexFolder::new(url, None), starter, Games::All).await?.into_snapshot().await
    })
}

fn read_files(base: &Snapshot, paths: &[PathBuf], game: Option<&str>, draft: Option<bool>) -> Result<Proposal> {
    let (caller, cards) = (Caller::operator(), files::sort(paths, Contents::Cards)?.cards);
    if cards.is_empty() {
        return Err(Error::invalid("there are no card files there"));
    }
    let mut intake = Intake::new(base, &caller);
    intake.game = game;
    files::read(&mut intake, &cards, draft, |file| file)?;
    Ok(intake.finish())
}
