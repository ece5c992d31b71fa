//! A decision's answers, by number.

use crate::outcome::Decision;
use crate::scenario::{Answer, DecisionKind};

/// For objects, how many there are to pick from.
pub(super) fn count(decision: &Decision) -> usize {
    match decision.kind {
        DecisionKind::Objects => decision.objects.len(),
        DecisionKind::Accept => 2,
        DecisionKind::Option => decision.options.len(),
        DecisionKind::Number => decision.max.abs_diff(decision.min) as usize + 1,
        DecisionKind::Word => decision.words.len(),
        DecisionKind::Position => decision.positions.len(),
    }
}

/// Several objects are picked one at a time, since their order may matter and their groups are many.
pub(super) fn is_picked_in_turn(decision: &Decision) -> bool {
    decision.kind == DecisionKind::Objects && decision.max > 1
}

pub(super) fn may_stop(decision: &Decision, picked: usize) -> bool {
    decision.kind == DecisionKind::Objects && (picked >= decision.min as usize || (decision.optional && picked == 0))
}

/// `picks` has one number, unless the answer is objects.
pub(super) fn written(decision: &Decision, picks: &[usize]) -> Answer {
    let mut answer = Answer { player: decision.player.clone(), decision: Some(decision.index), ..Answer::default() };
    let nth = picks.first().copied().unwrap_or(0);
    match decision.kind {
        DecisionKind::Objects => {
            answer.objects = Some(picks.iter().map(|&nth| decision.objects[nth].clone()).collect())
        }
        DecisionKind::Accept => answer.accept = Some(nth == 0),
        DecisionKind::Option => answer.option = Some(decision.options[nth].index as i32),
        DecisionKind::Number => answer.number = Some(decision.min + nth as i32),
        DecisionKind::Word => answer.word = Some(decision.words[nth].clone()),
        DecisionKind::Position => answer.position = Some(decision.positions[nth]),
    }
    answer
}

/// `label` names an object by its id.
pub(super) fn text(decision: &Decision, nth: usize, label: impl Fn(&str) -> String) -> String {
    match decision.kind {
        DecisionKind::Objects => label(&decision.objects[nth]),
        DecisionKind::Accept => if nth == 0 { "yes" } else { "no" }.to_owned(),
        DecisionKind::Option => decision.options[nth].text.clone(),
        DecisionKind::Number => (decision.min + nth as i32).to_string(),
        DecisionKind::Word => decision.words[nth].clone(),
        DecisionKind::Position => decision.positions[nth].to_string(),
    }
}
