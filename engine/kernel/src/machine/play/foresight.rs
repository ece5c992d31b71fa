//! Offering only the answers with which an action stands: which extra costs are paid, and how many times.
//!
//! That depends on steps that come after the question. So the action halts there, is tried with several answers, and
//! begins again.

use super::actions::{self, Attempt};
use super::{Missing, highest_that_stands};
use crate::machine::chooser::{Fallback, Legal};
use crate::machine::{Chooser, Flow, Halt, Machine};
use crate::state::EntryIndex;

#[derive(Clone)]
enum Answers {
    Numbers(i32, i32),
    Options(Vec<usize>),
}

#[derive(Clone, Default)]
pub(in crate::machine) struct Foresight {
    /// The answers to offer, by their decision's index. If the action has halted, the last are all that were asked for.
    known: Vec<(usize, Answers)>,
    /// The last is one answer, which is being tried.
    is_trial: bool,
}

/// As [`actions::begin`].
#[inline(never)]
pub(super) fn begin<'a>(m: &mut Machine<'a>, attempt: &Attempt<'a>) -> Flow<Option<EntryIndex>> {
    let (mark, mut known) = (m.mark(), Vec::new());
    let outcome = loop {
        m.chooser.foresight = Some(Box::new(Foresight { known, is_trial: false }));
        let outcome = actions::run_steps(m, attempt);
        known = m.chooser.foresight.take().unwrap_or_default().known;
        let Some((decision, asked)) = known.pop().filter(|_| outcome == Err(Halt::NeedsForesight)) else {
            break outcome;
        };
        m.undo(&mark);
        match (Question { attempt, earlier: &known, decision }).standing(m, asked) {
            Ok(answers) => known.push((decision, answers)),
            Err(halt) => break Err(halt),
        }
    };
    m.release(mark);
    outcome
}

/// The answers to offer for a decision that the script does not answer. Any options are put in `kept`.
#[inline]
pub(in crate::machine) fn narrowed<'k, 'p: 'k>(
    chooser: &mut Chooser,
    legal: Legal<'p>,
    kept: &'k mut Vec<(usize, &'p str)>,
) -> Flow<Legal<'k>> {
    let Some(foresight) = &mut chooser.foresight else { return Ok(legal) };
    let (asked, options) = match legal {
        Legal::Number(min, max) => (Answers::Numbers(min, max), &[][..]),
        Legal::Options(options) => (Answers::Options(options.iter().map(|&(index, _)| index).collect()), options),
        Legal::Things(_) | Legal::Accept => return Ok(legal),
    };
    let Some(place) = foresight.known.iter().position(|&(decision, _)| decision == chooser.decisions) else {
        foresight.known.push((chooser.decisions, asked));
        return Err(Halt::NeedsForesight);
    };
    let legal = match &foresight.known[place].1 {
        Answers::Numbers(min, max) => Legal::Number(*min, *max),
        Answers::Options(standing) => {
            kept.extend(options.iter().filter(|(index, _)| standing.contains(index)));
            Legal::Options(kept)
        }
    };
    if foresight.is_trial && place + 1 == foresight.known.len() {
        (chooser.fallback, chooser.foresight) = (Fallback::First, None);
    }
    Ok(legal)
}

struct Question<'q, 'a> {
    attempt: &'q Attempt<'a>,
    earlier: &'q [(usize, Answers)],
    decision: usize,
}

impl<'a> Question<'_, 'a> {
    /// Those of `asked` with which the action stands. If it does with none, a later answer may yet save it, and all stay.
    fn standing(&self, m: &mut Machine<'a>, asked: Answers) -> Flow<Answers> {
        let wants_only_first = matches!(m.chooser.fallback, Fallback::First);
        match &asked {
            Answers::Options(options) => {
                let mut standing = Vec::new();
                for &option in options {
                    if standing.is_empty() || !wants_only_first {
                        standing.extend(self.stands(m, Answers::Options(vec![option]))?.then_some(option));
                    }
                }
                Ok(if standing.is_empty() { asked } else { Answers::Options(standing) })
            }
            &Answers::Numbers(lowest, highest) => {
                // The action's targets may call for a higher number than the lowest.
                for min in (lowest..=highest).take(1 + self.attempt.targets.len()) {
                    if self.stands(m, Answers::Numbers(min, min))? {
                        let limit = if wants_only_first { min } else { highest };
                        let stands = |number| self.stands(m, Answers::Numbers(number, number));
                        return Ok(Answers::Numbers(min, highest_that_stands(min, limit, stands)?));
                    }
                }
                Ok(asked)
            }
        }
    }

    /// With the first answer to each later decision.
    fn stands(&self, m: &mut Machine<'a>, answer: Answers) -> Flow<bool> {
        let (attempt, mut chooser) = (self.attempt, m.chooser.clone());
        let known = [self.earlier, &[(self.decision, answer)]].concat();
        chooser.foresight = Some(Box::new(Foresight { known, is_trial: true }));
        let outcome = m.trial(chooser, |m| {
            let entry = actions::run_steps(m, attempt)?;
            // Only the whole of it shows that a target was given for nothing.
            let has_spare = attempt.missing == Missing::Rejects && !m.arguments.targets.is_empty();
            if has_spare { actions::finish(m, attempt.hold, entry) } else { Ok(()) }
        });
        m.spend(8).map(|()| outcome != Err(Halt::Rejected))
    }
}
