//! A game in progress that owns its cards and its scenario, so that a front end can keep it for as long as it likes.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cardwright_engine::play::{Match, Saved};
use cardwright_engine::{Finding, Options, Scenario, Setup};
use self_cell::self_cell;
use slab::Slab;

use crate::error::Result;
use crate::library::View;

/// Cloning it forks the game. Forks can be played on different threads at once.
pub struct HeldGame {
    family: Arc<Family>,
    slot: usize,
}

struct Source {
    view: Arc<View>,
    scenario: Scenario,
}

self_cell! {
    struct Compiled {
        owner: Source,
        #[covariant]
        dependent: Setup,
    }
}

type Forks<'a> = Mutex<Slab<Arc<Mutex<Match<'a>>>>>;

self_cell! {
    /// A game borrows its setup and cannot be moved to another cell, so all of its forks live in one.
    struct Family {
        owner: Compiled,
        #[not_covariant]
        dependent: Forks,
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl HeldGame {
    pub fn start(view: Arc<View>, scenario: Scenario, options: Options) -> Result<Self> {
        Ok(Self::of(view, scenario, |setup| Match::start(setup, options))?)
    }

    pub fn load(view: Arc<View>, saved: &Saved, options: Options) -> Result<Self> {
        Ok(Self::of(view, saved.scenario.clone(), |setup| Match::load(setup, saved, options))?)
    }

    pub(super) fn of(
        view: Arc<View>,
        scenario: Scenario,
        begin: impl for<'a> FnOnce(&'a Setup<'a>) -> Result<Match<'a>, Box<Finding>>,
    ) -> Result<Self, Box<Finding>> {
        let compiled =
            Compiled::try_new(Source { view, scenario }, |source| Setup::new(source.view.catalog(), &source.scenario))?;
        let mut slot = 0;
        let family = Family::try_new(compiled, |compiled| {
            let mut forks = Slab::new();
            slot = forks.insert(Arc::new(Mutex::new(begin(compiled.borrow_dependent())?)));
            Ok::<_, Box<Finding>>(Mutex::new(forks))
        })?;
        Ok(Self { family: Arc::new(family), slot })
    }

    pub fn with<T>(&self, work: impl FnOnce(&mut Match<'_>) -> T) -> T {
        self.family.with_dependent(|_, forks| {
            let game = locked(forks)[self.slot].clone();
            work(&mut locked(&game))
        })
    }
}

impl Clone for HeldGame {
    fn clone(&self) -> Self {
        let slot = self.family.with_dependent(|_, forks| {
            let game = locked(forks)[self.slot].clone();
            let fork = Arc::new(Mutex::new(locked(&game).clone()));
            locked(forks).insert(fork)
        });
        Self { family: self.family.clone(), slot }
    }
}

impl Drop for HeldGame {
    fn drop(&mut self) {
        self.family.with_dependent(|_, forks| drop(locked(forks).remove(self.slot)));
    }
}
