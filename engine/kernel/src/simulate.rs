//! Running a scenario from start to finish.

use cardwright_lang::{Catalog, Finding};

use crate::load::Prepared;
use crate::run::{Halt, Run};
use crate::{Action, Rejection, Scenario, Simulation, Status};

/// How much a trace holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TraceLevel {
    Off,
    /// Entries without their text.
    Bare,
    #[default]
    Normal,
    /// Also the steps that changed nothing, such as a trigger held back by the ancestor check.
    Detailed,
}

/// What a run records and may spend. Start from the default and set fields.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    pub trace: TraceLevel,
    /// Answers at random, from this seed, the decisions that `choices` does not.
    pub autopilot: Option<u64>,
    /// The seat, from 0, of the player who is shown the result. What they may not see is hidden in all of it.
    pub viewer: Option<usize>,
    /// Stops once the trace entry with this index has happened, and gives the state at that moment.
    pub stop_after: Option<usize>,
    /// One unit is about one step, or one look at an object.
    pub max_work: u64,
    /// Counts an object anew in each zone that it reaches. It also bounds modifiers.
    pub max_objects: usize,
    pub max_events: usize,
    pub max_trace: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            trace: TraceLevel::Normal,
            autopilot: None,
            viewer: None,
            stop_after: None,
            max_work: 5_000_000,
            max_objects: 5_000,
            max_events: 50_000,
            max_trace: 20_000,
        }
    }
}

/// Runs a scenario. The same cards, scenario and seed always give the same result.
///
/// # Errors
/// If the scenario cannot be loaded: an unknown card, zone or id, or an impossible board. An illegal action is
/// not an error, but [`Status::Rejected`].
pub fn simulate(catalog: &Catalog, scenario: &Scenario) -> Result<Simulation, Box<Finding>> {
    simulate_with(catalog, scenario, Options::default())
}

/// [`simulate`], with a choice of trace and budgets.
///
/// # Errors
/// As [`simulate`].
pub fn simulate_with(catalog: &Catalog, scenario: &Scenario, options: Options) -> Result<Simulation, Box<Finding>> {
    let prepared = Prepared::new(catalog, scenario)?;
    play(catalog, scenario, &prepared, options, &|_| {}).map(|(_, simulation)| simulation)
}

/// The result, and the run at the state that the result shows. `adjust` is applied to each run once it is loaded.
pub(crate) fn play<'a>(
    catalog: &'a Catalog,
    scenario: &'a Scenario,
    prepared: &'a Prepared,
    options: Options,
    adjust: &dyn Fn(&mut Run<'a>),
) -> Result<(Run<'a>, Simulation), Box<Finding>> {
    let load = || {
        Run::load(catalog, scenario, prepared, options).map(|mut run| {
            adjust(&mut run);
            run
        })
    };
    let mut run = load()?;
    let simulation = match run.take_all(scenario, &scenario.actions) {
        None | Some((_, Halt::GameOver | Halt::Paused)) => run.report(Status::Completed),
        Some((_, Halt::Awaiting(decision))) => {
            Simulation { decision: Some(run.shown_decision(decision)), ..run.report(Status::AwaitingChoice) }
        }
        Some((_, Halt::Limit(what))) => {
            Simulation { limit: Some(run.describe_limit(what)), ..run.report(Status::LimitReached) }
        }
        Some((action, Halt::Rejected { rule, message, source })) => {
            // Replaying up to the illegal action costs less than saving the state before every legal one.
            let failed = std::mem::replace(&mut run, load()?);
            run.take_all(scenario, &scenario.actions[..action]);
            (run.state.random.branch, run.spent) = (failed.state.random.branch, run.spent + failed.spent);
            Simulation { rejection: Some(Rejection { action, rule, message, source }), ..run.report(Status::Rejected) }
        }
    };
    Ok((run, simulation))
}

impl Run<'_> {
    /// The action at which the run stopped, and why, if it did.
    pub(crate) fn take_all(&mut self, scenario: &Scenario, actions: &[Action]) -> Option<(usize, Halt)> {
        if let Some(Err(halt)) = scenario.state.set_up.then(|| self.set_up()) {
            return Some((0, *halt));
        }
        let halt = *actions.iter().find_map(|action| self.take(action).map(|()| self.actions_done += 1).err())?;
        let index = self.actions_done;
        if matches!(halt, Halt::GameOver) && self.rules.policies.reject_after_end && index + 1 < actions.len() {
            return Some((
                index + 1,
                Halt::Rejected { rule: "game-over".to_owned(), message: "The game is over".to_owned(), source: None },
            ));
        }
        Some((index, halt))
    }
}
