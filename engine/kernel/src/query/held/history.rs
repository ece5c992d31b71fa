//! What has been done in a held game, for writing it as a scenario.

use std::sync::Arc;

use super::referee::{Doing, Referee, Taken};
use crate::scenario::{Act, Action, Advance, Answer, Deal, Scenario};

/// Its entries are shared between forks.
#[derive(Clone, Default)]
pub(in crate::query) struct History {
    actions: Vec<Arc<Action>>,
    choices: Vec<Arc<Answer>>,
    deals: Vec<Arc<Deal>>,
    /// The action that is under way, as it was written before it changed anything.
    begun: Option<Action>,
}

impl History {
    /// `used` is as [`Referee::start`] gives it.
    pub fn of(scenario: &Scenario, referee: &Referee, used: Vec<Answer>) -> Self {
        let m = &referee.game.machine;
        // The action in which the game ends is not counted as done.
        let done = if m.state.is_over() { scenario.actions.len() } else { m.chooser.actions_done };
        let is_made = |deal: &&Deal| deal.action.is_none_or(|action| action <= done);
        Self {
            actions: scenario.actions[..done].iter().cloned().map(Arc::new).collect(),
            choices: used.into_iter().map(Arc::new).collect(),
            deals: scenario.deals.iter().filter(is_made).cloned().map(Arc::new).collect(),
            begun: scenario.actions.get(done).cloned(),
        }
    }

    /// Takes a step by `take`, and records it. `written` is its action, if it begins one.
    pub fn record<'a, E>(
        &mut self,
        referee: &mut Referee<'a>,
        written: Option<Action>,
        take: impl FnOnce(&mut Referee<'a>) -> Result<Option<Taken>, E>,
    ) -> Result<(), E> {
        let taken = take(referee)?;
        let begun = written.or(self.begun.take());
        let Some(Taken { doing, answers }) = taken else {
            self.begun = match referee.pending().map(|pending| &pending.doing) {
                Some(Doing::Pass(action)) => Some(action.clone()),
                Some(Doing::Act(way)) => begun.map(|action| with_hold(action, way.hold)),
                Some(Doing::Opening) | None => None,
            };
            return Ok(());
        };
        let is_waiting = !referee.game.machine.state.agenda().stack.is_empty();
        let action = match doing {
            Doing::Opening => None,
            Doing::Act(way) => begun.map(|action| with_hold(action, way.hold && is_waiting)),
            Doing::Pass(action) => Some(action),
        };
        self.actions.extend(action.map(Arc::new));
        self.choices.extend(answers.into_iter().map(Arc::new));
        Ok(())
    }

    pub fn add_deal(&mut self, deal: Deal) {
        self.deals.push(Arc::new(deal));
    }

    /// `start` with all that has been done in place of its own actions, and with no `expect`.
    pub fn scenario(&self, start: &Scenario, referee: &Referee) -> Scenario {
        fn owned<T: Clone>(items: &[Arc<T>]) -> impl Iterator<Item = T> {
            items.iter().map(|item| T::clone(item))
        }
        let given = referee.pending().into_iter().flat_map(|pending| pending.answers.iter().cloned());
        Scenario {
            actions: owned(&self.actions).chain(self.begun.clone()).collect(),
            choices: owned(&self.choices).chain(given).collect(),
            deals: owned(&self.deals).collect(),
            expect: None,
            ..start.clone()
        }
    }
}

/// Any kind of action, with its `hold` set if it has one.
pub(in crate::query) fn with_hold(action: Action, hold: bool) -> Action {
    match (action.as_act(), action) {
        (Some(act), _) if act.hold != hold => Act { hold, ..act }.into(),
        (_, Action::Advance(advance)) => Action::Advance(Advance { hold, ..advance }),
        (_, action) => action,
    }
}
