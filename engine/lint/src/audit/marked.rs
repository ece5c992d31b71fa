//! A description read as steps by the tagger's marks, for when those overrule the reading by clauses.

use super::clause::{Clause, Link, link_of};
use super::predicate::{act_of, implied};
use super::reach::Reach;
use super::reading::Reading;
use super::step::Step;
use super::tagger::{Mark, Tagged};
use super::verbs::{Act, Verb, is_common_verb, verb};
use super::words::{among, first, has, is_multiplier, quote};

/// Words at which a phrase ends for certain, and those at which it ends if the next one has a mark.
const STOPS: &str = ". , ; : ? — ( ) \" →";
const JOINTS: &str = "and or but then + /";

/// A word's place, and what it was marked as.
type Found = (usize, Mark);

#[derive(Default)]
struct Phrase {
    /// What joins it to the one before.
    joint: String,
    words: Vec<String>,
    marks: Vec<Found>,
}

/// The likeliest action, with all else as remarks.
pub fn as_one_action(tagged: &Tagged) -> Reading {
    let mut reading = read(phrases(tagged, &Vec::from_iter(main_action(tagged))));
    reading.is_one_action = true;
    reading
}

/// Every likely mark. There are at least two, the less likely of which is the one that [`doubt`] names.
pub fn as_chain(tagged: &Tagged) -> Reading {
    let mut found: Vec<Found> = candidates(tagged).filter(|&(at, mark)| tagged.probability(at, mark) > 0.5).collect();
    found.extend(main_action(tagged).into_iter().chain(runner_up(tagged)));
    read(phrases(tagged, &found))
}

/// The phrase that is likeliest to hold a second action, a condition, a trigger or a loop.
pub fn doubt(tagged: &Tagged) -> Option<String> {
    let found = [main_action(tagged)?, runner_up(tagged)?];
    let is_doubted = |phrase: &Phrase| {
        let is_it = |&(at, mark): &Found| mark == found[1].1 && phrase.words[at] == tagged.words[found[1].0];
        phrase.marks.iter().any(is_it)
    };
    phrases(tagged, &found).into_iter().rfind(is_doubted).map(|phrase| quote(&phrase.words))
}

fn candidates(tagged: &Tagged) -> impl Iterator<Item = Found> {
    let words = tagged.words.iter().enumerate().filter(|(_, word)| !among(STOPS, word) && !among(JOINTS, word));
    words.flat_map(|(at, _)| Mark::ALL.map(|mark| (at, mark)))
}

fn likeliest(tagged: &Tagged, found: impl Iterator<Item = Found>) -> Option<Found> {
    found.max_by(|a, b| tagged.probability(a.0, a.1).total_cmp(&tagged.probability(b.0, b.1)))
}

fn main_action(tagged: &Tagged) -> Option<Found> {
    likeliest(tagged, candidates(tagged).filter(|&(_, mark)| mark == Mark::Action))
}

fn runner_up(tagged: &Tagged) -> Option<Found> {
    let (main, _) = main_action(tagged)?;
    // The word beside an action's own is a second guess at the same action.
    let is_other = |&(at, mark): &Found| mark == Mark::Loop || at.abs_diff(main) > usize::from(mark == Mark::Action);
    likeliest(tagged, candidates(tagged).filter(is_other))
}

/// Every word but the stops and joints lands in one, which has at most one mark other than loops.
fn phrases(tagged: &Tagged, found: &[Found]) -> Vec<Phrase> {
    let (mut cut, mut current) = (Vec::new(), Phrase::default());
    for (at, word) in tagged.words.iter().enumerate() {
        cardwright_interrupt::point();
        let is_here = |mark: &Mark| found.contains(&(at, *mark));
        let head = [Mark::Action, Mark::Trigger, Mark::Condition].into_iter().find(is_here);
        if among(STOPS, word) || among(JOINTS, word) {
            cut.push(std::mem::replace(&mut current, Phrase { joint: word.clone(), ..Phrase::default() }));
            continue;
        }
        if head.is_some() && current.head().is_some() {
            cut.push(std::mem::take(&mut current));
        }
        let marks = head.into_iter().chain(Some(Mark::Loop).filter(is_here));
        current.marks.extend(marks.map(|mark| (current.words.len(), mark)));
        current.words.push(word.clone());
    }
    cut.push(current);
    let mut phrases = Vec::<Phrase>::new();
    for phrase in cut.into_iter().filter(|phrase| !phrase.words.is_empty()) {
        match phrases.last_mut().filter(|_| phrase.marks.is_empty() && among(JOINTS, &phrase.joint)) {
            Some(last) => last.words.extend([phrase.joint].into_iter().chain(phrase.words)),
            None => phrases.push(phrase),
        }
    }
    phrases
}

fn read(phrases: Vec<Phrase>) -> Reading {
    let mut reading = Reading::default();
    // What opens a sentence waits for its action.
    let mut waiting = Vec::<&Phrase>::new();
    for (index, phrase) in phrases.iter().enumerate() {
        cardwright_interrupt::point();
        let next = phrases[index + 1..].iter().find(|next| !next.marks.is_empty());
        let is_trailing = next.is_none_or(|next| among(". ;", &next.joint)) || phrase.joint.is_empty();
        match (phrase.head(), reading.steps.last_mut()) {
            _ if phrase.marks.is_empty() => reading.remarks.push(quote(&phrase.words)),
            (Some((at, Mark::Action)), last) => {
                let mut step = phrase.step(at, last.is_some());
                for part in waiting.drain(..).chain([phrase]) {
                    part.qualify(&mut step);
                }
                reading.steps.push(step);
            }
            (_, Some(last)) if is_trailing => phrase.qualify(last),
            _ => waiting.push(phrase),
        }
    }
    if let Some(last) = reading.steps.last_mut() {
        waiting.iter().for_each(|part| part.qualify(last));
    }
    if let Some((first, later)) = reading.steps.split_first_mut() {
        reading.trigger = first.timing.clone();
        // The event that a later step waits for is a condition on it.
        for step in later {
            step.condition = step.condition.take().or(step.timing.take());
        }
    }
    reading
}

impl Phrase {
    fn head(&self) -> Option<Found> {
        self.marks.iter().copied().find(|&(_, mark)| mark != Mark::Loop)
    }

    /// The step whose verb, or whose amount where the verb is left out, is at this place.
    fn step(&self, at: usize, is_later: bool) -> Step {
        let stated = verb(&self.words[at]);
        let left_out = implied(&self.words[at..]).filter(|found| stated.is_none() && found.is_implied);
        let left_out = left_out.filter(|_| !is_common_verb(&self.words[at]));
        let found = stated.or(left_out.map(|found| found.verb)).unwrap_or(Verb::unknown(&self.words[at]));
        let (subject, rest) = (&self.words[..at], &self.words[at + usize::from(left_out.is_none())..]);
        // It was marked as changing the game, whatever its verb does elsewhere.
        let act = match act_of(found, subject, rest, false) {
            Act::Note | Act::Remark | Act::Choose | Act::Rule | Act::Repeat => Act::Other,
            act => act,
        };
        let clause = Clause {
            link: link_of(&self.joint).filter(|_| is_later).unwrap_or(Link::None),
            subject: subject.to_vec(),
            spelling: if found.lemma.is_empty() { quote(first(&self.words[at..], 5)) } else { found.lemma.to_owned() },
            rest: rest.to_vec(),
            words: self.words.clone(),
            is_optional: has(subject, "may"),
            ..Clause::default()
        };
        Step::doing(act, &clause)
    }

    /// Gives a step this phrase's condition, trigger or loop.
    fn qualify(&self, step: &mut Step) {
        let said = quote(&self.words);
        for &(at, mark) in &self.marks {
            let onward = &self.words[at..];
            let is_count = is_multiplier(&onward[0])
                || has(first(onward, 3), "times twice thrice again until repeat repeats repeatedly keep keeps");
            match mark {
                Mark::Action => {}
                Mark::Condition => step.condition = Some(said.clone()),
                Mark::Trigger => step.timing = Some(said.clone()),
                Mark::Loop if step.is_looped() => {}
                Mark::Loop if is_count => step.is_repeated = true,
                Mark::Loop if among("for per", &onward[0]) => step.per = Some(quote(onward)),
                Mark::Loop => step.reach = Some(Reach::Group(quote(first(onward, 3)))),
            }
        }
    }
}
