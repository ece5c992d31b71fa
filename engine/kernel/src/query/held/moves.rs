//! Steps as callers write and read them.

use serde::{Deserialize, Serialize};

use super::answers;
use super::referee::{Pending, Referee, Step};
use crate::scenario::{Action, Answer};

/// Something that the player to move can do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Move {
    /// One of the game's actions, with all its arguments.
    Act(Action),
    /// Lets the next player move. Once all have passed, the top of the stack resolves or play goes on.
    Pass,
    /// Answers the open decision.
    Answer(Answer),
    /// Picks one more object, by its id, for a decision that takes several.
    Pick(String),
    /// Picks no more objects.
    Done,
    /// Takes back an action whose decision has no legal answer left.
    Back,
}

impl Referee<'_> {
    pub fn written(&self, step: &Step) -> Move {
        match (step, self.pending()) {
            (Step::Act(way), _) => Move::Act(way.written(&self.game.machine)),
            (&Step::Answer(nth), Some(Pending { decision, .. })) if answers::is_picked_in_turn(decision) => {
                Move::Pick(decision.objects[nth].clone())
            }
            (&Step::Answer(nth), Some(pending)) => Move::Answer(answers::written(&pending.decision, &[nth])),
            (Step::Done, _) => Move::Done,
            (Step::Back, _) => Move::Back,
            _ => Move::Pass,
        }
    }

    /// In words that name only what the mover can see.
    pub fn texts(&self, steps: &[Step]) -> Vec<String> {
        let (mut game, _) = self.stopped(self.mover());
        let text = |step: &Step| {
            let m = &mut game.machine;
            m.budget.renew();
            let label = |id: &str| m.state.find(id).map_or_else(|| id.to_owned(), |id| m.narrator().label(id));
            let asked = |decision: &crate::outcome::Decision, answer: &str| {
                format!("{}{} {answer}", decision.prompt, if decision.prompt.ends_with('?') { "" } else { ":" })
            };
            match (step, self.pending()) {
                (Step::Act(way), _) => way.text(m).unwrap_or_else(|_| m.procedures.actions[way.rule].name.clone()),
                (&Step::Answer(nth), Some(Pending { decision, .. })) => {
                    asked(decision, &answers::text(decision, nth, label))
                }
                (Step::Done, Some(open)) => {
                    asked(&open.decision, if open.picks.is_empty() { "none" } else { "no more" })
                }
                (Step::Back, _) => "Take the action back".to_owned(),
                _ => "Pass".to_owned(),
            }
        };
        steps.iter().map(text).collect()
    }
}
