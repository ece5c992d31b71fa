//! A description read as steps: actions with their selections, conditions, loops and choices.

use super::clause::{Clause, Link, clauses, find, has, says};
use super::text::Sentence;
use super::words::{Act, EVERY, Form, PARTS, PILES, PLAYERS, THINGS, among, is_noun, is_plural};

/// What an action is done to, where that is more than it was handed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Everything that fits a description.
    Group(String),
    Targets,
    /// A whole pile, or the top of one.
    Pile(String),
}

#[derive(Clone, Debug)]
pub struct Step {
    pub act: Act,
    pub verb: String,
    pub link: Link,
    /// The whole clause, for quoting and for finer questions.
    pub words: Vec<String>,
    pub is_optional: bool,
    /// Every player, or every opponent, does it or suffers it.
    pub for_players: bool,
    pub reach: Option<Reach>,
    /// It goes on until something turns up.
    pub is_search: bool,
    /// The `B` of `A for each B`.
    pub per: Option<String>,
    pub condition: Option<String>,
}

#[derive(Debug, Default)]
pub struct Reading {
    /// An event that the effect waits for by itself.
    pub trigger: Option<String>,
    pub steps: Vec<Step>,
    /// Exceptions to the usual rules that ride on a step, such as `it can't be regenerated`.
    pub riders: Vec<String>,
}

impl Reading {
    pub fn of(sentences: &[Sentence]) -> Self {
        let (mut reading, mut voice, mut has_explained) = (Self::default(), None, false);
        for sentence in sentences {
            has_explained &= sentence.is_gloss;
            let is_list = reading.steps.last().is_some_and(|step| step.act == Act::Choose && step.words.len() <= 2);
            if has_explained && !is_list {
                continue;
            }
            let found = clauses(&sentence.words, reading.steps.is_empty());
            let Some(first) = found.first() else { continue };
            if !reading.goes_on_with(first, voice) {
                continue;
            }
            voice = voice.or(first.subject.is_empty().then_some(first.verb.form));
            has_explained = true;
            reading.add_sentence(&found);
        }
        reading
    }

    /// Whether a sentence that opens so is more of the instruction, and not a remark on how it is built.
    fn goes_on_with(&self, clause: &Clause, voice: Option<Form>) -> bool {
        let Some(last) = self.steps.last() else { return true };
        let act = clause.verb.act;
        let is_result = clause.openers.iter().any(|opener| says(opener, &["you do", "they do", "player does"]));
        if matches!(clause.link, Link::Then | Link::Otherwise) || is_result {
            return true;
        }
        if clause.subject.is_empty() && clause.verb.form == Form::ThirdPerson {
            return voice == Some(Form::ThirdPerson) && act.is_concrete();
        }
        let is_about_it =
            clause.subject.first().is_none_or(|word| among("it its that they those each all target you", word));
        match (last.act, act) {
            (_, Act::Choose) => matches!(last.act, Act::Reveal | Act::Note),
            (Act::Choose | Act::Reveal | Act::Chance, _) => act.is_concrete() || is_about_it,
            (Act::Rule | Act::Note | Act::Share | Act::Other, _) => {
                act.is_concrete() && is_about_it && !clause.is_passive
            }
            _ if clause.is_passive => act.is_concrete() && is_about_it,
            _ => act.is_concrete() || is_about_it || matches!(act, Act::Repeat | Act::Copy),
        }
    }

    fn add_sentence(&mut self, clauses: &[Clause]) {
        for clause in clauses {
            let mut step = Step::of(clause);
            let earlier =
                clause.openers.iter().filter(|opener| step.act != Act::Note && has(&opener[..1], "after once"));
            for before in earlier.flat_map(|opener| super::clause::clauses(&opener[1..], false)) {
                self.add(Step::of(&before));
            }
            let timing = clause.openers.iter().find(|opener| is_trigger(opener));
            let lasts = clause.openers.iter().any(|opener| is_lasting(opener));
            if has(&step.words, "would") && (step.condition.is_some() || timing.is_some() || lasts)
                || timing.is_some() && (lasts || !self.steps.is_empty())
            {
                // The rest of the sentence is what will happen later; now, one ability is left in force.
                return self.add(Step { act: Act::Rule, reach: None, per: None, condition: None, ..step }.alone());
            }
            self.trigger = self.trigger.take().or(timing.map(|words| words.join(" ")));
            if let Some(last) = self.steps.last().filter(|_| clause.subject.is_empty() && clause.link != Link::None) {
                step.for_players |= last.for_players && last.act != Act::Choose;
            }
            self.add(step);
        }
    }

    fn add(&mut self, step: Step) {
        let is_retargeting = step.act != Act::Copy && says(&step.words, &["new target", "new targets"]);
        // In `create a token and put it into play`, the second verb only says where the new thing goes.
        let has_made = self.steps.last().is_some_and(|last| matches!(last.act, Act::Create | Act::Number));
        let is_delivery = has_made && step.link == Link::And && says(&step.words, &["add it", "put it", "put them"]);
        let is_first = self.steps.is_empty();
        if !is_first && (step.act == Act::Note || is_retargeting || is_delivery) {
            return;
        }
        let has_acted = self.steps.iter().any(|step| matches!(step.act, Act::Move | Act::Damage));
        if step.act == Act::Rule && has_acted && has(&step.words, "regenerated prevented instead countered") {
            return self.riders.push(step.words.join(" "));
        }
        let lasting = |act| matches!(act, Act::Modify | Act::Rule);
        let is_same = |earlier: &&mut Step| match step.link {
            Link::Then | Link::Unless | Link::Otherwise => false,
            _ if lasting(earlier.act) && lasting(step.act) => true,
            Link::None => earlier.act == step.act && (earlier.verb == step.verb || step.act != Act::Move),
            Link::Or => earlier.act == step.act && earlier.words.len() == 1,
            Link::And => earlier.act == step.act && step.act == Act::Share,
        };
        let is_branch = step.condition.as_ref().is_some_and(|_| step.act.is_concrete());
        match self.steps.iter_mut().rev().find(is_same).filter(|_| !is_branch) {
            // It says the same thing again, or adds to one modifier.
            Some(earlier) => {
                earlier.for_players |= step.for_players;
                earlier.reach = earlier.reach.take().or(step.reach.filter(|_| earlier.act.is_per_object()));
            }
            None => self.steps.push(step),
        }
    }

    /// The steps that a player would notice.
    pub fn actions(&self) -> impl Iterator<Item = &Step> + Clone {
        self.steps.iter().filter(|step| step.act != Act::Note)
    }
}

fn is_trigger(opener: &[String]) -> bool {
    let is_result = says(opener, &["you do", "they do", "resolution", "resolves", "resolved", "executed"]);
    !is_result && (has(&opener[..1], "when whenever at on upon") || says(opener, &["each time", "next time"]))
}

fn is_lasting(opener: &[String]) -> bool {
    has(opener, "until next") || says(opener, &["this turn", "rest of", "as long as"])
}

impl Step {
    fn of(clause: &Clause) -> Self {
        let Clause { subject, rest, verb, .. } = clause;
        let mut words: Vec<String> = clause.openers.concat();
        words.extend(
            subject.iter().cloned().chain(clause.spelling.split(' ').map(str::to_owned)).chain(rest.iter().cloned()),
        );
        let end = rest.iter().position(|word| among("if unless equal where whenever when so along", word));
        let per = ["for each", "for every", "per", "once for"].iter().find_map(|phrase| find(rest, phrase));
        let manner = rest.windows(2).position(|pair| among(", by", &pair[0]) && pair[1].ends_with("ing"));
        let object = &rest[..end.into_iter().chain(per).chain(manner).min().unwrap_or(rest.len())];
        let looped = clause.openers.iter().find(|opener| says(opener, &["for each", "for every"]));
        let per = looped.map(Vec::as_slice).or(per.map(|at| &rest[at..])).filter(|_| verb.act != Act::Rule);
        let acts_on_each = verb.act.is_per_object();
        let is_handed = [subject, object].iter().any(|words| is_handed(words));
        let reach = || group(subject, true).or_else(|| group(object, false)).or_else(|| pile(clause, object));
        Self {
            act: verb.act,
            verb: clause.spelling.clone(),
            link: clause.link,
            is_optional: clause.is_optional,
            for_players: verb.act != Act::Rule && (every_player(subject) || acts_on_each && every_player(object)),
            reach: (acts_on_each && !is_handed).then(reach).flatten(),
            is_search: matches!(verb.act, Act::Move | Act::Reveal) && is_search(rest),
            per: per.map(|words| words.join(" ")),
            condition: condition(clause),
            words,
        }
    }

    fn alone(self) -> Self {
        Self { for_players: false, link: Link::None, ..self }
    }

    pub fn quote(&self) -> String {
        const MOST_WORDS: usize = 14;
        let shown = self.words.iter().take(MOST_WORDS).map(String::as_str).collect::<Vec<_>>().join(" ");
        shown.replace(" ,", ",") + if self.words.len() > MOST_WORDS { "…" } else { "" }
    }
}

fn is_search(rest: &[String]) -> bool {
    let goal = rest.iter().position(|word| word == "until").map(|at| &rest[at..]);
    has(rest, "cards") && goal.is_some_and(|goal| !has(goal, "turn end leaves step phase"))
}

/// A set that an earlier step made is an argument, not something that this one picks.
fn is_handed(words: &[String]) -> bool {
    has(words, "collection collections gathered")
        || says(words, &["given set", "given list", "stored set", "stored list"])
}

fn every_player(words: &[String]) -> bool {
    let names_players = |at: usize| words[at..].iter().take(3).any(|word| is_noun(PLAYERS, word));
    let is_first_noun = |at: usize| !words[at + 1..].iter().take(2).any(|word| is_noun(THINGS, word));
    (0..words.len()).any(|at| among(EVERY, &words[at]) && names_players(at) && is_first_noun(at))
}

fn group(words: &[String], is_subject: bool) -> Option<Reach> {
    let relative = words.iter().position(|word| among("that which whose except", word)).filter(|&at| at > 0);
    let is_qualified = relative.is_some() || has(words, "matching linked");
    let words = &words[..relative.unwrap_or(words.len())];
    let is_known = |word: &String| [THINGS, PARTS, PLAYERS].iter().any(|list| is_noun(list, word));
    for (at, word) in words.iter().enumerate() {
        let phrase = &words[at..words.len().min(at + 6)];
        let mut nouns = phrase.iter().skip_while(|word| !is_known(word)).take_while(|word| is_known(word));
        // The last noun of a run is its head: `creature types` are not creatures.
        let head = nouns.by_ref().last();
        let is_things = head.is_some_and(|head| is_noun(THINGS, head));
        let is_many = head.is_some_and(|head| is_plural(THINGS, head));
        if word == "targets" || (word == "target" && is_many && !has(phrase, "of from") && !phrase[1].ends_with("'s")) {
            return Some(Reach::Targets);
        }
        // A game's own nouns are not known here, but `all goblins` still reads as a group.
        let is_unknown_kind =
            head.is_none() && (word != "all" || phrase.iter().take(3).any(|word| word.ends_with('s')));
        let is_every = among(EVERY, word) && (is_things || is_unknown_kind && word != "both" && phrase.len() > 1);
        let is_described = at == 0 && is_many && (is_subject || says(words, &["you control", "opponents control"]));
        let is_described = is_described || (word == "the" && is_many && is_qualified);
        let is_counted = words[..words.len().min(4)].iter().any(|word| among("number n x up two three count", word));
        if is_every || (is_described && !is_counted) || (word == "group" && !is_subject) {
            return Some(Reach::Group(head.map_or("objects", String::as_str).to_owned()));
        }
    }
    None
}

/// `Shuffle their graveyard into…` and `exile the top three cards of…` both gather before they move.
fn pile(clause: &Clause, object: &[String]) -> Option<Reach> {
    let object = if clause.is_passive { &clause.subject } else { object };
    let direct =
        &object[..object.iter().position(|word| among("to into onto on from in", word)).unwrap_or(object.len())];
    let direct = if has(direct, "cards") && says(object, &["from the top"]) { object } else { direct };
    let pile = direct.iter().find(|word| is_noun(PILES, word)).filter(|_| clause.verb.act == Act::Move)?;
    let is_single = has(direct, "card") && !has(direct, "cards");
    (clause.verb.lemma != "draw" && !is_single).then(|| Reach::Pile(pile.clone()))
}

fn condition(clause: &Clause) -> Option<String> {
    let is_if = |words: &[String], at: usize| {
        let next = words.get(at + 1).map_or("", String::as_str);
        let is_idiom = among("able any possible needed necessary present", next) && words.len() <= at + 3;
        // Every action checks that its object is still there.
        let is_idiom = is_idiom || has(&words[at..], "still already longer exists legal");
        among("if unless provided", &words[at]) && !is_idiom && !has(&words[at.saturating_sub(1)..at], "as even")
    };
    let after = (0..clause.rest.len()).find(|&at| is_if(&clause.rest, at)).map(|at| &clause.rest[at..]);
    let is_result = |opener: &&Vec<String>| says(opener, &["you do", "they do"]);
    let before = clause.openers.iter().find(|opener| is_if(opener, 0) || is_result(opener)).map(Vec::as_slice);
    let whoever = find(&clause.subject, "who").map(|at| &clause.subject[at..]);
    let whoever = whoever
        .or(Some(&clause.subject[..]).filter(|subject| has(subject, "whoever") && has(subject, "didn't not fails")));
    before.or(after).or(whoever).map(|words| words.join(" "))
}
