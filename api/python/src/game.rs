//! A game in progress.

use cardwright_app::error::Result;
use cardwright_app::play::HeldGame;
use cardwright_engine::play::{Match, Move};
use cardwright_engine::{BEST_MOVES_BUDGET, Finding};
use pyo3::prelude::*;

use crate::calls::{patiently, quickly, read, write};

/// Threads may share one. Whoever holds its lock never waits for Python's.
#[pyclass(frozen, module = "cardwright._native")]
pub struct Game(pub HeldGame);

impl Game {
    fn with<T: Send>(&self, py: Python<'_>, work: impl FnOnce(&mut Match<'_>) -> Result<T> + Send) -> PyResult<T> {
        quickly(py, || self.0.with(work))
    }
}

fn seat(game: &Match<'_>, player: &str) -> Result<usize> {
    let players = game.players();
    let unknown = || Box::new(Finding::unknown("unknown-name", "player", player, players.iter().map(String::as_str)));
    Ok(players.iter().position(|id| id == player).ok_or_else(unknown)?)
}

#[pymethods]
impl Game {
    fn players(&self) -> Vec<String> {
        self.0.with(|game| game.players())
    }

    fn to_move(&self) -> Option<usize> {
        self.0.with(|game| game.to_move())
    }

    fn winner(&self) -> Option<usize> {
        self.0.with(|game| game.winner())
    }

    fn turn(&self) -> i32 {
        self.0.with(|game| game.turn())
    }

    fn move_count(&self) -> usize {
        self.0.with(|game| game.move_count())
    }

    fn lists_every_move(&self) -> bool {
        self.0.with(|game| game.lists_every_move())
    }

    fn moves(&self, py: Python<'_>) -> PyResult<String> {
        self.with(py, |game| Ok(write((game.move_texts(), game.moves()))))
    }

    fn step(&self, py: Python<'_>, json: &str) -> PyResult<()> {
        self.with(py, |game| Ok(game.step(&read::<Move>("a move", json)?)?))
    }

    fn step_nth(&self, py: Python<'_>, index: usize) -> PyResult<()> {
        self.with(py, |game| Ok(game.step_nth(index)?))
    }

    fn fork(&self, py: Python<'_>) -> Self {
        py.detach(|| Self(self.0.clone()))
    }

    fn hash(&self, py: Python<'_>) -> PyResult<u64> {
        self.with(py, |game| Ok(game.hash()))
    }

    fn view(&self, py: Python<'_>, player: Option<&str>) -> PyResult<String> {
        self.with(py, |game| Ok(write(game.view(player.map(|player| seat(game, player)).transpose()?)?)))
    }

    fn redeal(&self, py: Python<'_>, player: &str, seed: i64) -> PyResult<()> {
        self.with(py, |game| Ok(game.redeal(seat(game, player)?, seed)?))
    }

    fn best_moves(&self, py: Python<'_>, budget: Option<u64>, seed: u64) -> PyResult<String> {
        // On a fork, so that the game itself is free meanwhile, and whole if the search is stopped.
        patiently(py, || {
            Ok(write(self.0.clone().with(|game| game.best_moves(budget.unwrap_or(BEST_MOVES_BUDGET), seed))?))
        })
    }

    fn save(&self, py: Python<'_>) -> PyResult<String> {
        self.with(py, |game| Ok(write(game.save())))
    }

    fn to_scenario(&self, py: Python<'_>) -> PyResult<String> {
        self.with(py, |game| Ok(write(game.to_scenario())))
    }
}
