//! Going on from where a run stopped.

use super::{Simulation, Status};
use crate::scenario::{Action, Answer, Scenario};

impl Scenario {
    /// The scenario that goes on from its own `result` with more actions and answers. It replays what came before,
    /// so every modifier, delayed trigger and piece of history is as it was. A rejected action is left out.
    #[must_use]
    pub fn continued(&self, result: &Simulation, actions: Vec<Action>, choices: Vec<Answer>) -> Self {
        let kept = if result.status == Status::Rejected { result.actions_done } else { self.actions.len() };
        let is_waiting = result.status == Status::AwaitingChoice;
        let old =
            self.choices.iter().enumerate().filter(|(index, _)| is_waiting || !result.unused_choices.contains(index));
        let new = choices
            .into_iter()
            .map(|answer| Answer { from_action: answer.from_action.max(result.actions_done), ..answer });
        Self {
            actions: self.actions.iter().take(kept).cloned().chain(actions).collect(),
            choices: old.map(|(_, answer)| answer.clone()).chain(new).collect(),
            deals: self.deals.iter().filter(|deal| deal.action <= Some(kept)).cloned().collect(),
            expect: None,
            ..self.clone()
        }
    }
}
