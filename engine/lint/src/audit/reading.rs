//! A description read as steps: actions with their selections, conditions, loops and choices.

use super::clause::{Clause, Link, clauses, find, has, says};
use super::reach::{Reach, every_player, is_handed};
use super::text::Sentence;
use super::words::{Act, Form, PARTS, among, is_noun, verb};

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
    /// It was read from the effect's name, because the description said too little.
    pub is_of_name: bool,
}

impl Reading {
    pub fn of(sentences: &[Sentence]) -> Self {
        let (mut reading, mut voice, mut has_explained) = (Self::default(), None, false);
        for (index, sentence) in sentences.iter().enumerate() {
            let is_glossed = sentences.get(index + 1).is_some_and(|next| next.is_gloss);
            // In `a board wipe: destroy…`, the first words are a title.
            if is_glossed
                && sentence.words.len() <= 3
                && !has(&sentence.words[..1], "target each")
                && verb(&sentence.words[0]).is_none()
            {
                continue;
            }
            has_explained &= sentence.is_gloss;
            let is_list = reading.steps.last().is_some_and(|step| step.act == Act::Choose && step.words.len() <= 2);
            let is_rider =
                has(&sentence.words, "instead") && reading.steps.last().is_some_and(|step| step.act == Act::Damage);
            if has_explained && !is_list && !is_rider {
                continue;
            }
            let found = clauses(&sentence.words, reading.steps.is_empty());
            let Some(first) = found.first() else { continue };
            if !reading.goes_on_with(first, voice) {
                continue;
            }
            voice = voice.or(first.subject.is_empty().then_some(first.verb.form));
            has_explained = true;
            reading.add_sentence(&found, voice);
        }
        reading
    }

    /// Whether a sentence that opens so is more of the instruction, and not a remark on how it is built.
    fn goes_on_with(&self, clause: &Clause, voice: Option<Form>) -> bool {
        let Some(last) = self.steps.last() else { return true };
        let act = clause.verb.act;
        let is_result = clause.openers.iter().any(|opener| says(opener, &["you do", "they do", "player does"]));
        let is_loop = act.is_concrete() && clause.openers.iter().any(|opener| is_loop(opener));
        if matches!(clause.link, Link::Then | Link::Otherwise) || is_result || is_loop {
            return true;
        }
        if clause.subject.is_empty() && clause.verb.form == Form::ThirdPerson {
            return voice == Some(Form::ThirdPerson) && act.is_concrete();
        }
        let is_about_it =
            clause.subject.first().is_none_or(|word| among("it its that they those each all target you some", word));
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

    fn add_sentence(&mut self, clauses: &[Clause], voice: Option<Form>) {
        for clause in clauses {
            if clause.link == Link::Aside && !self.goes_on_with(clause, voice) {
                return;
            }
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
            let is_rule = self.steps.is_empty() && step.act == Act::Rule && step.verb != "prevent";
            self.add(step);
            if is_rule && clauses.iter().all(|clause| clause.link != Link::Then) {
                // The rest of the sentence gives the rule's terms.
                return;
            }
        }
    }

    fn add(&mut self, mut step: Step) {
        if let Some(last) = self.steps.last().filter(|last| last.prepares(&step)) {
            step.reach = step.reach.take().filter(|_| !is_handed(&last.words)).or(last.reach.clone());
            (step.for_players, step.link) = (step.for_players || last.for_players, last.link);
            self.steps.pop();
        }
        let is_retargeting = step.act != Act::Copy
            && !step.act.is_concrete()
            && says(&step.words, &["new target", "new targets", "retarget"]);
        // In `create a token and put it into play`, the second verb only says where the new thing goes.
        let has_made = self.steps.last().is_some_and(|last| matches!(last.act, Act::Create | Act::Number));
        let is_delivery = has_made && step.link == Link::And && says(&step.words, &["add it", "put it", "put them"]);
        // What comes of a rule later on is not a step now.
        let is_sequel = step.act == Act::Other && self.steps.last().is_some_and(|last| last.act == Act::Rule);
        let is_first = self.steps.is_empty();
        if !is_first && (step.act == Act::Note || is_sequel || is_retargeting || is_delivery) {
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
            Link::None | Link::Aside => earlier.act == step.act && (earlier.verb == step.verb || step.act != Act::Move),
            Link::Or => earlier.act == step.act && (earlier.words.len() == 1 || step.act == Act::Status),
            Link::And => earlier.act == step.act && step.act == Act::Share,
        };
        let is_branch = step.condition.as_ref().is_some_and(|_| step.act.is_concrete());
        match self.steps.iter_mut().rev().find(is_same).filter(|_| !is_branch) {
            // It says the same thing again, or adds to one modifier.
            Some(earlier) if step.act.is_concrete() || step.link == Link::And || step.has_plain_group() => {
                earlier.for_players |= step.for_players;
                earlier.reach = earlier.reach.take().or(step.reach.filter(|_| earlier.act.is_per_object()));
            }
            Some(_) => {}
            None => self.steps.push(step),
        }
    }

    /// The steps that a player would notice.
    pub fn actions(&self) -> impl Iterator<Item = &Step> + Clone {
        self.steps.iter().filter(|step| step.act != Act::Note)
    }
}

fn is_trigger(opener: &[String]) -> bool {
    let is_now = has(opener, "resolution resolves resolved resolving executed execution runs run used applied");
    let is_result = is_now || says(opener, &["you do", "they do"]);
    !is_result && (has(&opener[..1], "when whenever at on upon") || says(opener, &["each time", "next time"]))
}

fn is_loop(opener: &[String]) -> bool {
    says(opener, &["for each", "for every"]) || opener[0] == "per"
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
        let own = &rest[..rest.iter().position(|word| among("which whose so meaning", word)).unwrap_or(rest.len())];
        let per = ["for each", "for every", "per", "once for"].iter().find_map(|phrase| find(own, phrase));
        let manner = rest.windows(2).position(|pair| among(", by", &pair[0]) && pair[1].ends_with("ing"));
        let object = &rest[..end.into_iter().chain(per).chain(manner).min().unwrap_or(rest.len())];
        let looped = clause.openers.iter().find(|opener| is_loop(opener));
        let per = looped.map(Vec::as_slice).or(per.map(|at| &rest[at..])).filter(|_| verb.act != Act::Rule);
        // One mana for each colour is an amount: colours are not things to loop over.
        let per = per.filter(|per| !per.iter().take(3).any(|word| is_noun(PARTS, word)));
        let acts_on_each = verb.act.is_per_object();
        Self {
            act: verb.act,
            verb: clause.spelling.clone(),
            link: clause.link,
            is_optional: clause.is_optional,
            for_players: verb.act != Act::Rule && (every_player(subject) || acts_on_each && every_player(object)),
            reach: Reach::of(clause, object).filter(|_| acts_on_each || verb.act == Act::Note),
            is_search: is_search(clause),
            per: per.map(|words| words.join(" ")),
            condition: condition(clause),
            words,
        }
    }

    /// `Take the cards and exile them` is one action, whose first verb only gets hold of its object.
    fn prepares(&self, next: &Self) -> bool {
        let is_lifting = among("take remove pull detach", &self.verb)
            && self.act != Act::Control
            && (matches!(next.act, Act::Move | Act::Counters)
                || next.verb == "attach"
                || next.reach.is_some()
                || self.verb == "take");
        let is_round_trip = has(&self.words, "off out") && has(&next.words, "back");
        (self.act == Act::Note || is_lifting && !is_round_trip)
            && next.act != Act::Note
            && next.link == Link::And
            && has(&next.words, "it them those its")
    }

    /// It acts on a group of creatures, cards or the like, and says so in as many words.
    pub fn has_plain_group(&self) -> bool {
        match &self.reach {
            Some(Reach::Group(noun) | Reach::Plural(noun)) => noun != Reach::UNKNOWN,
            Some(Reach::Targets) => self.act != Act::Other,
            _ => false,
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

fn is_search(clause: &Clause) -> bool {
    let rest = &clause.rest;
    let goal = rest.iter().position(|word| among("until stopping", word)).map(|at| &rest[at..]);
    let is_of_cards = [&clause.subject, rest].iter().any(|words| has(words, "cards library deck"));
    (clause.verb.act == Act::Reveal || clause.verb.act == Act::Move && is_of_cards)
        && goal.is_some_and(|goal| !has(goal, "turn end leaves step phase"))
}

fn condition(clause: &Clause) -> Option<String> {
    let is_if = |words: &[String], at: usize| {
        let next = words.get(at + 1).map_or("", String::as_str);
        let is_idiom = has(&words[at..words.len().min(at + 4)], "able possible needed necessary present can want wish")
            || next == "any" && words.len() <= at + 3;
        // Every action checks that its object is still there.
        let is_idiom = is_idiom || has(&words[at..], "still already longer exists legal");
        among("if unless provided", &words[at]) && !is_idiom && !has(&words[at.saturating_sub(1)..at], "as even")
    };
    // Which objects a copy or a lasting change accepts is part of choosing its target.
    let is_if = |words: &[String], at: usize| {
        let is_of_object = has(&words[at..words.len().min(at + 3)], "it its target spell");
        is_if(words, at)
            && (!is_of_object || clause.verb.act.is_concrete() || clause.verb.act == Act::Status || has(words, "would"))
    };
    // A condition inside a trailing remark is about that remark.
    let own = clause
        .rest
        .iter()
        .position(|word| word == ",")
        .map_or(clause.rest.len(), |comma| clause.rest.len().min(comma + 3));
    let after = (0..own).find(|&at| is_if(&clause.rest, at)).map(|at| &clause.rest[at..]);
    let is_result = |opener: &&Vec<String>| says(opener, &["you do", "they do"]);
    let before = clause.openers.iter().find(|opener| is_if(opener, 0) || is_result(opener)).map(Vec::as_slice);
    let whoever = find(&clause.subject, "who").map(|at| &clause.subject[at..]);
    let whoever = whoever
        .or(Some(&clause.subject[..]).filter(|subject| has(subject, "whoever") && has(subject, "didn't not fails")));
    before.or(after).or(whoever).map(|words| words.join(" "))
}
