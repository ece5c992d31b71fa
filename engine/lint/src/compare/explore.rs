//! Every outcome that one side can reach on one board, found by answering each decision in each way.

use std::collections::VecDeque;

use cardwright_engine::{Answer, Decision, DecisionKind, Scenario, State, Status, simulate_with};
use cardwright_lang::Catalog;
use cardwright_lang::word::Word;
use indexmap::IndexMap;

use super::bench::{MARK, quiet};
use super::hints::Said;
use super::outcome::{Lens, Outcome};

/// A longer line of decisions is taken to be endless.
const MOST_DECISIONS: usize = 12;
/// From a longer list of words, only those that matter are tried, and one that does not.
const FEW_WORDS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Quick,
    /// Also tries the objects of one answer in every order.
    Thorough,
}

pub struct Explorer<'a> {
    pub catalog: &'a Catalog,
    pub said: &'a Said,
    pub has_time: &'a dyn Fn() -> bool,
    pub lens: &'a Lens,
}

pub struct Reached {
    /// Each with the shortest list of answers that leads to it.
    pub outcomes: IndexMap<Outcome, Vec<Answer>>,
    pub is_complete: bool,
    /// The search ended at a question for the number [`MARK`].
    pub met_mark: bool,
}

impl Explorer<'_> {
    /// `None` if the board cannot be laid out.
    pub fn reach(&self, board: &Scenario, effort: Effort) -> Option<Reached> {
        let mut runs_left: usize = if effort == Effort::Quick { 200 } else { 1_000 };
        let (mut scenario, mut waiting) = (board.clone(), VecDeque::from([Vec::new()]));
        let mut reached = Reached { outcomes: IndexMap::new(), is_complete: true, met_mark: false };
        while let Some(choices) = waiting.pop_front() {
            if runs_left == 0 || !(self.has_time)() {
                reached.is_complete = false;
                break;
            }
            (scenario.choices, runs_left) = (choices, runs_left - 1);
            let result = simulate_with(self.catalog, &scenario, quiet()).ok()?;
            match &result.decision {
                Some(decision) if decision.kind == DecisionKind::Number && decision.max == MARK => {
                    return Some(Reached { is_complete: false, met_mark: true, ..reached });
                }
                Some(decision) if scenario.choices.len() < MOST_DECISIONS => {
                    let answers = self.answers(decision, &result.state, effort, runs_left + 1);
                    waiting.extend(answers.into_iter().map(|answer| [&scenario.choices[..], &[answer]].concat()));
                    waiting.truncate(runs_left + 1);
                }
                None if result.status != Status::LimitReached => {
                    let outcome = Outcome::of(&result, &self.catalog.game().rules, self.lens);
                    reached.outcomes.entry(outcome).or_insert_with(|| scenario.choices.clone());
                }
                _ => reached.is_complete = false,
            }
        }
        Some(reached)
    }

    fn answers(&self, decision: &Decision, state: &State, effort: Effort, most: usize) -> Vec<Answer> {
        fn each<T>(decision: &Decision, values: impl IntoIterator<Item = T>, set: fn(&mut Answer, T)) -> Vec<Answer> {
            let answer = |value| {
                let mut answer = Answer::default();
                (answer.player, answer.decision) = (decision.player.clone(), Some(decision.index));
                set(&mut answer, value);
                answer
            };
            values.into_iter().map(answer).collect()
        }
        match decision.kind {
            DecisionKind::Accept => each(decision, [false, true], |answer, accept| answer.accept = Some(accept)),
            DecisionKind::Number => {
                each(decision, (decision.min..=decision.max).take(most), |answer, number| answer.number = Some(number))
            }
            DecisionKind::Option => {
                each(decision, &decision.options, |answer, option| answer.option = Some(option.index as i32))
            }
            DecisionKind::Position => {
                each(decision, &decision.positions, |answer, space| answer.position = Some(*space))
            }
            DecisionKind::Word => {
                each(decision, self.words(decision, state), |answer, word| answer.word = Some(word.clone()))
            }
            _ => each(decision, selections(decision, effort, most), |answer, objects| answer.objects = Some(objects)),
        }
    }

    /// Words that no card present has or says all lead to the same thing.
    fn words<'d>(&self, decision: &'d Decision, state: &State) -> Vec<&'d String> {
        let cards = state.objects.iter().filter_map(|object| self.catalog.by_key(Word::of(&object.card)));
        let present: Vec<Word> = cards
            .flat_map(|card| &card.faces)
            .flat_map(|face| face.traits.words.iter().map(|&(_, word)| word))
            .collect();
        let is_known = |word: Word| present.contains(&word) || self.said.words.contains(&word);
        let matters = |word: &&String| decision.words.len() <= FEW_WORDS || is_known(Word::of(word));
        let (mut tried, others): (Vec<_>, Vec<_>) = decision.words.iter().partition(matters);
        tried.extend(others.first());
        tried
    }
}

/// The legal lists of objects, shortest first; at least `most` if there are that many.
fn selections(decision: &Decision, effort: Effort, most: usize) -> Vec<Vec<String>> {
    let (mut found, mut level) = (Vec::new(), vec![Vec::<usize>::new()]);
    for size in 0..=decision.max.min(decision.objects.len() as i32) {
        if size >= decision.min || (size == 0 && decision.optional) {
            found.extend(level.iter().map(|picks| picks.iter().map(|&pick| decision.objects[pick].clone()).collect()));
        }
        let longer = level.iter().flat_map(|picks| {
            let start = picks.last().filter(|_| effort == Effort::Quick).map_or(0, |last| last + 1);
            (start..decision.objects.len())
                .filter(|pick| !picks.contains(pick))
                .map(|pick| [picks, &[pick][..]].concat())
        });
        level = longer.take(most).collect();
    }
    found
}
