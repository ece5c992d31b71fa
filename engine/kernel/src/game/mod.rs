//! A game in progress, and running a scenario from start to finish.

mod deal;
mod load;
mod packing;
pub(crate) mod report;
mod setup;

use cardwright_lang::{Catalog, Finding};

pub(crate) use deal::deal;
pub use setup::Setup;

use crate::machine::play::{actions, start, turns};
use crate::machine::{Flow, Halt, Machine, Refusal};
use crate::options::Options;
use crate::outcome::{Decision, Rejection, Simulation, State, Status};
use crate::scenario::{Action, Answer, Scenario};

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
    Ok(Game::load(&Setup::new(catalog, scenario)?, options)?.simulate())
}

/// A game between two actions. Cloning it forks it, and nothing is ever replayed from its start.
///
/// With [`TraceLevel::Off`](crate::TraceLevel::Off) it keeps only what its rules and cards can still refer to,
/// however long it goes on.
#[derive(Clone)]
pub struct Game<'a> {
    setup: &'a Setup<'a>,
    pub(crate) machine: Machine<'a>,
}

/// Why an action was not taken. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotTaken {
    Rejected(Rejection),
    /// Take it again, with the same answers and one for this.
    Awaiting(Decision),
    /// Which budget ran out, and the abilities that were running.
    LimitReached(String),
}

impl<'a> Game<'a> {
    /// The game after the scenario's own actions. [`Options::max_work`] is for those, and then for each call.
    ///
    /// # Errors
    /// If the scenario cannot be loaded, or stops before its last action is done.
    pub fn start(setup: &'a Setup<'a>, options: Options) -> Result<Self, Box<Finding>> {
        let mut game = Self::load(setup, Options { stop_after: None, ..options })?;
        match game.play_script() {
            Ok(()) | Err(Halt::GameOver) => Ok(game),
            Err(halt) => Err(Box::new(game.finding(halt).at(format!("$.actions[{}]", game.actions_done())))),
        }
    }

    /// A halt, where it is an error.
    pub(crate) fn finding(&mut self, halt: Halt) -> Finding {
        match self.why_not_taken(halt) {
            Some(NotTaken::Rejected(rejection)) => Finding::error("rejected", rejection.message),
            Some(NotTaken::Awaiting(decision)) => {
                Finding::error("invalid-scenario", format!("nothing answers \"{}\"", decision.prompt))
            }
            Some(NotTaken::LimitReached(limit)) => Finding::error("limit", limit),
            None => Finding::error("rejected", "The game is over"),
        }
    }

    /// Takes an action, with all that it sets in motion. `answers` are for the decisions that come up, as a
    /// scenario's `choices` are.
    ///
    /// # Errors
    /// If the action is illegal, needs another answer or passes a limit.
    pub fn step(&mut self, action: &Action, answers: &[Answer]) -> Result<(), Box<NotTaken>> {
        let m = &mut self.machine;
        m.chooser.follow(answers.to_vec().into());
        m.budget.renew();
        m.looked_at.clear();
        let mark = m.mark();
        let outcome = if m.state.is_over() { Err(refuse_after_end(m)) } else { actions::take(m, action) };
        let not_taken = outcome.err().and_then(|halt| self.why_not_taken(halt));
        if not_taken.is_some() {
            self.machine.undo(&mark);
        }
        self.machine.release(mark);
        self.machine.chooser.actions_done += usize::from(not_taken.is_none());
        self.collect();
        not_taken.map_or(Ok(()), |why| Err(Box::new(why)))
    }

    pub fn is_over(&self) -> bool {
        self.machine.state.is_over()
    }

    pub fn state(&mut self) -> State {
        report::state(&mut self.machine)
    }

    /// The state, with the winner if there is one, and the trace so far.
    pub fn result(&mut self) -> Simulation {
        self.report(None)
    }

    /// Two games from one [`Setup`] have the same hash when they stand in the same position, however they came to
    /// it. It takes in what players cannot see, and is not stable from release to release.
    pub fn hash(&self) -> u64 {
        self.machine.state.position_hash(self.setup.recall())
    }

    /// How many objects and events it holds, for telling that it stays small.
    #[doc(hidden)]
    pub fn size(&self) -> usize {
        self.machine.state.object_count() + self.machine.state.history().len()
    }

    pub(crate) fn reachable(&self) -> Option<crate::state::Reachable<'a>> {
        self.setup.reachable()
    }

    pub(crate) fn load(setup: &'a Setup<'a>, options: Options) -> Result<Self, Box<Finding>> {
        Ok(Self { setup, machine: load::load(setup, options)? })
    }

    fn actions_done(&self) -> usize {
        self.machine.chooser.actions_done
    }

    /// Runs the scenario's set-up and actions. A rejected action is undone; any other halt leaves the game where it
    /// stopped.
    pub(crate) fn play_script(&mut self) -> Flow {
        self.play_up_to(self.setup.scenario.actions.len())
    }

    /// All that happens before the first action.
    pub(crate) fn open(&mut self) -> Flow {
        let state = &self.setup.scenario.state;
        if state.set_up {
            turns::set_up(&mut self.machine)?;
        } else if state.arriving {
            start::arrive(&mut self.machine)?;
        }
        start::notice_state(&mut self.machine)
    }

    /// Makes the scenario's deals that come before this action, or before the set-up.
    pub(crate) fn deal_before(&mut self, action: Option<usize>) -> Flow {
        let deals = &self.setup.scenario.deals;
        let later = &deals[deals.partition_point(|it| it.action < action)..];
        later.iter().take_while(|it| it.action == action).try_for_each(|it| deal(&mut self.machine, it))
    }

    /// As [`Self::play_script`], with only so many actions.
    pub(crate) fn play_up_to(&mut self, count: usize) -> Flow {
        self.deal_before(None)?;
        self.open()?;
        for (index, action) in self.setup.scenario.actions[..count].iter().enumerate() {
            self.deal_before(Some(index))?;
            let m = &mut self.machine;
            let mark = m.mark();
            let outcome = actions::take(m, action);
            if outcome == Err(Halt::Rejected) {
                // The rolls that led to the rejection are part of this random branch.
                let branch = m.state.dice.branch.clone();
                m.undo(&mark);
                m.state.dice.branch = branch;
                m.looked_at.clear();
            }
            m.release(mark);
            outcome?;
            m.chooser.actions_done += 1;
            self.collect();
        }
        self.deal_before(Some(count))
    }

    /// Plays the scenario, and gives the result at the point where it stopped.
    pub(crate) fn simulate(&mut self) -> Simulation {
        let halt = self.play_script().err();
        let (scenario, next) = (self.setup.scenario, self.actions_done() + 1);
        let rejects_rest = self.machine.rules.policies.reject_after_end && next < scenario.actions.len();
        if halt == Some(Halt::GameOver) && rejects_rest {
            let halt = refuse_after_end(&mut self.machine);
            let mut result = self.report(Some(halt));
            result.rejection.iter_mut().for_each(|rejection| rejection.action = next);
            return result;
        }
        self.report(halt)
    }

    pub(crate) fn report(&mut self, halt: Option<Halt>) -> Simulation {
        let not_taken = halt.and_then(|halt| self.why_not_taken(halt));
        let result = report::simulation(&mut self.machine);
        match not_taken {
            None => result,
            Some(NotTaken::Rejected(why)) => Simulation { status: Status::Rejected, rejection: Some(why), ..result },
            Some(NotTaken::Awaiting(what)) => {
                Simulation { status: Status::AwaitingChoice, decision: Some(what), ..result }
            }
            Some(NotTaken::LimitReached(which)) => {
                Simulation { status: Status::LimitReached, limit: Some(which), ..result }
            }
        }
    }

    pub(crate) fn why_not_taken(&mut self, halt: Halt) -> Option<NotTaken> {
        let m = &mut self.machine;
        match halt {
            Halt::Rejected => {
                let Refusal { rule, message, source } = std::mem::take(&mut m.refusal);
                Some(NotTaken::Rejected(Rejection { action: m.chooser.actions_done, rule, message, source }))
            }
            Halt::Awaiting => m.decision.take().map(|decision| NotTaken::Awaiting(*decision)),
            Halt::Limit(limit) => Some(NotTaken::LimitReached(m.budget.describe(limit))),
            Halt::GameOver | Halt::Paused | Halt::WouldChange | Halt::NeedsArguments | Halt::NeedsForesight => None,
        }
    }

    /// Drops what nothing refers to, once there is enough of it. A trace refers to everything.
    pub(crate) fn collect(&mut self) {
        let m = &mut self.machine;
        if m.state.is_due_for_collection() && !m.trace.is_on() && !m.is_plain() && m.looked_at.is_empty() {
            m.state.collect(self.setup.recall());
        }
    }
}

fn refuse_after_end(m: &mut Machine) -> Halt {
    m.refusal = Refusal { rule: "game-over".to_owned(), message: "The game is over".to_owned(), source: None };
    Halt::Rejected
}
