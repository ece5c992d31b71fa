//! What has been done in a held game, for writing it as a scenario.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::referee::{Doing, Referee, Taken};
use crate::scenario::{Act, Action, Advance, Answer, Deal, Scenario};

/// Its entries are shared between forks.
#[derive(Clone, Default)]
pub(in crate::query) struct History {
    /// What came before the rest, in a game that was resumed.
    earlier: Option<Arc<Log>>,
    actions: Vec<Arc<Action>>,
    choices: Vec<Arc<Answer>>,
    deals: Vec<Arc<Deal>>,
    /// The action that is under way, as it was written before it changed anything.
    begun: Option<Action>,
}

/// Actions, choices and deals, each as JSON Lines. It is added to without being read.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Log([String; 3]);

impl Log {
    pub fn put_first_in(&self, scenario: &mut Scenario) -> serde_json::Result<()> {
        fn put<T: DeserializeOwned>(lines: &str, list: &mut Vec<T>) -> serde_json::Result<()> {
            let items: Vec<T> = lines.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
            list.splice(..0, items);
            Ok(())
        }
        let Self([actions, choices, deals]) = self;
        put(actions, &mut scenario.actions)?;
        put(choices, &mut scenario.choices)?;
        put(deals, &mut scenario.deals)
    }
}

impl History {
    pub(super) fn after(earlier: Log, begun: Option<Action>) -> Self {
        Self { earlier: Some(Arc::new(earlier)), begun, ..Self::default() }
    }

    /// All but the action that is under way.
    pub(super) fn log(&self) -> Log {
        fn add<T: Serialize>(lines: &mut String, items: &[T]) {
            lines.extend(items.iter().map(|item| serde_json::to_string(item).unwrap_or_default() + "\n"));
        }
        let mut log = self.earlier.as_deref().cloned().unwrap_or_default();
        let Log([actions, choices, deals]) = &mut log;
        add(actions, &self.actions);
        add(choices, &self.choices);
        add(deals, &self.deals);
        log
    }

    /// `used` is as [`Referee::start`] gives it.
    pub fn of(scenario: &Scenario, referee: &Referee, used: Vec<Answer>) -> Self {
        let m = &referee.game.machine;
        // The action in which the game ends is not counted as done.
        let done = if m.state.is_over() { scenario.actions.len() } else { m.chooser.actions_done };
        let is_made = |deal: &&Deal| deal.action.is_none_or(|action| action <= done);
        Self {
            earlier: None,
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
        fn put_first<T: Clone>(items: &[Arc<T>], list: &mut Vec<T>) {
            list.splice(..0, items.iter().map(|item| T::clone(item)));
        }
        let mut scenario = self.under_way(start, referee);
        put_first(&self.actions, &mut scenario.actions);
        put_first(&self.choices, &mut scenario.choices);
        put_first(&self.deals, &mut scenario.deals);
        if let Some(earlier) = &self.earlier {
            earlier.put_first_in(&mut scenario).expect("this build wrote it");
        }
        scenario
    }

    /// As [`Self::scenario`], with only the action that is under way and the answers that it has had.
    pub(super) fn under_way(&self, start: &Scenario, referee: &Referee) -> Scenario {
        Scenario {
            actions: self.begun.iter().cloned().collect(),
            choices: referee.pending().map(|pending| pending.answers.clone()).unwrap_or_default(),
            deals: Vec::new(),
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
