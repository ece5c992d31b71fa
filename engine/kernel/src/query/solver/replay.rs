//! From a line of moves to a scenario that plays it.

use cardwright_lang::Catalog;

use crate::game::simulate_with;
use crate::options::Options;
use crate::outcome::Simulation;
use crate::outcome::expect::Expect;
use crate::query::held::history::with_hold;
use crate::query::held::{Match, Move};
use crate::scenario::{Action, Advance, Scenario};

const MOST_SEEDS: i64 = 20_000;

pub(super) struct Replay<'r> {
    pub catalog: &'r Catalog,
    pub start: &'r Scenario,
    pub expect: &'r Expect,
    pub options: Options,
}

impl Replay<'_> {
    /// If chance spoils the line, other seeds are tried, for as long as `work` lasts. `None` if none is lucky enough.
    pub fn scenario(&self, root: &Match, moves: &[Move], work: u64) -> Option<Scenario> {
        let mut spent = 0;
        let mut play = |seed| {
            let mut game = root.clone();
            if seed > 0 {
                game.reseed(seed);
            }
            let is_played = moves.iter().all(|wanted| game.make(wanted).is_ok()) && game.decision().is_none();
            let is_met = is_played && self.expect.mismatches(&game.referee.game.report(None)).is_empty();
            spent += game.referee.work() - root.referee.work() + 20 * game.referee.game.size() as u64;
            (is_met || spent > work).then(|| is_met.then(|| game.to_scenario()))
        };
        let played = (0..MOST_SEEDS).find_map(&mut play).flatten()?;
        // A line that answers nothing needs no more to be asked than the scenario did.
        let ask =
            if played.choices.len() == root.to_scenario().choices.len() { self.start.ask.clone() } else { played.ask };
        Some(self.tidied(Scenario { expect: self.start.expect.clone(), ask, ..played }))
    }

    fn run(&self, scenario: &Scenario) -> Option<Simulation> {
        simulate_with(self.catalog, scenario, self.options).ok()
    }

    /// Writes runs of passes as a person would. Each change must leave the result as it is.
    fn tidied(&self, mut scenario: Scenario) -> Scenario {
        let (first, end) = (self.start.actions.len(), self.run(&scenario).map(|result| result.state));
        let change = |scenario: &mut Scenario, edit: &dyn Fn(&mut Vec<Action>)| {
            let mut other = scenario.clone();
            edit(&mut other.actions);
            let is_same = |result: Simulation| self.expect.mismatches(&result).is_empty() && Some(result.state) == end;
            let stands = other != *scenario && self.run(&other).is_some_and(is_same);
            if stands {
                *scenario = other;
            }
            stands
        };
        let let_go = |actions: &mut Vec<Action>, at: usize| actions[at] = with_hold(actions[at].clone(), false);
        for at in first..scenario.actions.len() {
            if matches!(&scenario.actions[at], Action::Advance(advance) if advance.is_one_step()) {
                let so_far = self.run(&Scenario { actions: scenario.actions[..=at].to_vec(), ..scenario.clone() });
                let advance =
                    Advance { step: so_far.map(|result| result.state.step.into()), hold: true, ..Advance::default() };
                change(&mut scenario, &|actions| actions[at] = Action::Advance(advance.clone()));
            }
        }
        let mut at = first;
        while let Some(action) = scenario.actions.get(at) {
            let is_last_resolve = matches!(action, Action::Resolve(_)) && at > first;
            let is_passed_by =
                action.as_act().is_none() && matches!(scenario.actions.get(at + 1), Some(Action::Advance(_)));
            let merge = |actions: &mut Vec<Action>| {
                actions.remove(at);
                let_go(actions, at - 1);
            };
            let is_gone = (is_last_resolve && change(&mut scenario, &merge))
                || (is_passed_by && change(&mut scenario, &|actions| drop(actions.remove(at))));
            at += usize::from(!is_gone);
        }
        for at in first..scenario.actions.len() {
            if scenario.actions[at].as_act().is_none() {
                change(&mut scenario, &|actions| let_go(actions, at));
            }
        }
        scenario
    }
}
