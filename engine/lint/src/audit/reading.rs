//! A description read as steps. What is no step is kept too: as a remark, or as words that were not understood.

use super::clause::{Clause, Link, clauses};
use super::reach::is_handed;
use super::remark::{is_doubtful, is_qualifier, is_remark};
use super::step::{Step, is_lasting, is_trigger};
use super::text::{Place, Sentence};
use super::verbs::{ALSO_NOUNS, Act, Form};
use super::words::{ABOUT, among, has, has_noun, is_actor, is_amount, is_familiar, is_small, quote, says, starts_with};

#[derive(Debug, Default)]
pub struct Reading {
    /// An event that the effect waits for by itself.
    pub trigger: Option<String>,
    pub steps: Vec<Step>,
    /// Exceptions to the usual rules that ride on a step, such as `it can't be regenerated`.
    pub riders: Vec<String>,
    /// Phrases that were understood, and add no step.
    pub remarks: Vec<String>,
    /// Phrases that were not understood.
    pub unread: Vec<String>,
    /// It was read from the effect's name, because the description said too little.
    pub is_of_name: bool,
    /// The name or the parameters decided what it is, so the wording can say no more.
    pub is_settled: bool,
    /// Whatever looks like a loop or a condition in its one step was judged to be none.
    pub is_one_action: bool,
    /// The form of the first verb that has no subject.
    voice: Option<Form>,
}

impl Reading {
    pub fn of(sentences: &[Sentence]) -> Self {
        let (mut reading, mut is_commenting) = (Self::default(), false);
        for (index, sentence) in sentences.iter().enumerate() {
            // With nothing before it but a title, what stands in brackets is the description.
            let promoted = Sentence { words: sentence.words.clone(), place: Place::Own };
            let sentence = if reading.steps.is_empty() && !is_commenting { &promoted } else { sentence };
            let (found, next) = (clauses(&sentence.words), sentences.get(index + 1));
            is_commenting &= sentence.place != Place::Own;
            if is_commenting || reading.is_explained_by(sentence) {
                reading.remarks.push(quote(&sentence.words));
            } else if next.is_some_and(|next| reading.is_title(&found, next)) {
                reading.remarks.push(quote(&sentence.words));
                is_commenting = starts_with(&sentence.words, "todo fixme note nb example warning");
            } else {
                is_commenting =
                    !reading.add_sentence(&found, sentence) && !reading.steps.is_empty() && sentence.words.len() > 3;
            }
        }
        // A trigger that is named after the only action is fused with it all the same.
        let timing = reading.steps.first().and_then(|step| step.timing.clone());
        reading.trigger = reading.trigger.take().or(timing);
        reading
    }

    /// In `Board wipe: destroy…`, the first words only name what follows.
    fn is_title(&self, found: &[Clause], next: &Sentence) -> bool {
        let [only] = found else { return false };
        let is_short = only.words.len() <= 3 && only.openers.is_empty() && !has(&only.words, "target each all every");
        let is_heading = next.place == Place::Gloss
            || next.place == Place::Aside
                && self.steps.is_empty()
                && clauses(&next.words).iter().filter(|clause| !clause.act().is_silent()).count() > 1;
        let leads_on = matches!(only.act(), Act::Choose | Act::Chance | Act::Reveal | Act::Repeat) && !only.is_implied
            || only.act() == Act::Chance;
        let is_order = among("apply give grant inflict add gain", &only.spelling)
            && !only.is_implied
            && !only.rest.is_empty()
            || !only.is_implied && only.rest.iter().any(|word| is_small(word) && !is_amount(word) || is_actor(word))
            || only.words.len() > 2 && only.words.iter().any(|word| is_amount(word));
        let is_named = only.is_implied && !only.words.iter().any(|word| is_amount(word))
            || among(ALSO_NOUNS, &only.words[0]) && matches!(&only.rest[..], [noun] if !is_familiar(noun));
        let is_label = self.steps.is_empty()
            && !has(&next.words, "also afterwards")
            && (is_named || only.words.last().is_some_and(|word| word == "effect"));
        let has_action = || clauses(&next.words).iter().any(|clause| !clause.act().is_silent());
        is_short && !leads_on && (is_heading && !is_order || is_label) && (only.verb.is_none() || has_action())
    }

    /// After `Apply Poison:` comes what poison does, and after `Summon a wolf:` what the wolf is.
    fn is_explained_by(&self, sentence: &Sentence) -> bool {
        let is_open = |step: &Step| {
            step.act.lasts() && !step.object.is_empty() || matches!(step.act, Act::Create | Act::Share | Act::Rule)
        };
        let is_list = has(&sentence.words, "etc") || says(&sentence.words, &["so on"]);
        is_list && !self.steps.is_empty()
            || sentence.place == Place::Gloss
                && self.steps.last().is_some_and(is_open)
                && !starts_with(&sentence.words, "if then also and")
    }

    /// Whether the sentence added to the steps.
    fn add_sentence(&mut self, clauses: &[Clause], sentence: &Sentence) -> bool {
        let (mut has_added, mut is_commenting) = (false, false);
        for (index, clause) in clauses.iter().enumerate() {
            let is_terse = clause.words.len() <= 4 && clause.rest.iter().any(|word| is_amount(word));
            let ends_comment = matches!(clause.link, Link::Aside | Link::Otherwise)
                || (is_terse && sentence.place == Place::Own)
                || (has_added && clause.link == Link::Then);
            is_commenting &= !ends_comment;
            let is_comment = match self.steps.last() {
                _ if is_commenting => true,
                Some(_) if is_listed(&clauses[index..]) => true,
                _ if clause.verb.is_none() => {
                    is_commenting = !self.add_phrase(clause, sentence)
                        && !has_added
                        && !self.steps.is_empty()
                        && !is_amount(&clause.words[0])
                        && clause.words.len() > 1;
                    continue;
                }
                Some(last) if last.act != Act::Remark => is_remark(clause, sentence, last, self.voice),
                Some(_) => clause.act() == Act::Remark,
                None => false,
            };
            if !is_comment && !self.steps.is_empty() && is_doubtful(clause) {
                self.unread.push(quote(&clause.words));
                continue;
            }
            if is_comment {
                self.add_remark(clause);
                // `Used by draw, discard and mill` goes on as it began, but `draw 1, note it and discard 1` does not.
                is_commenting |= !has_added || clause.act() != Act::Note;
                continue;
            }
            has_added = true;
            if self.add_clause(clause, sentence.place)
                && clauses[index..].iter().all(|clause| clause.link != Link::Then)
            {
                // The rest of the sentence gives the terms of a rule.
                self.remarks.extend(clauses[index + 1..].iter().map(|clause| quote(&clause.words)));
                break;
            }
        }
        has_added
    }

    fn add_remark(&mut self, clause: &Clause) {
        let has_acted = self.steps.iter().any(|step| matches!(step.act, Act::Move | Act::Damage));
        let is_rider = has_acted && has(&clause.words, "regenerated") && has(&clause.words, "can't");
        if is_rider { &mut self.riders } else { &mut self.remarks }.push(quote(&clause.words));
    }

    /// A phrase with no verb may still add a condition or a loop to the last step. Whether it did.
    fn add_phrase(&mut self, phrase: &Clause, sentence: &Sentence) -> bool {
        let words = &phrase.words;
        let is_denial = has(words, "no not nothing no-op never without") && !starts_with(words, "if only unless")
            || has(words, "nothing no-op");
        let is_note = sentence.is_technical()
            || words.len() > 8 && !has(words, "repeated")
            || phrase.rest.is_empty()
            || starts_with(words, "like such including used for") && !says(words, &["for each", "for every"]);
        if let Some(last) = self.steps.last_mut().filter(|_| !is_denial && !is_note) {
            let rest = if phrase.link == Link::Unless {
                [&["unless".to_owned()], &words[..]].concat()
            } else {
                phrase.rest.clone()
            };
            let mut more = Step::doing(last.act, &Clause { rest, ..phrase.clone() });
            // A remark may well speak of groups and events, so these count only where they open the phrase.
            if words.len() > if is_small(&words[0]) { 6 } else { 2 }
                || sentence.place == Place::Aside && last.act.lasts()
            {
                (more.reach, more.timing, more.for_players) = (None, None, false);
            }
            if more.has_structure()
                && !has_noun(&words[..1], ABOUT)
                && !(sentence.place == Place::Aside && last.act.lasts() && !last.changes_stats())
            {
                last.words.extend_from_slice(words);
                last.absorb(more);
                return true;
            }
        }
        let is_understood = is_qualifier(words) && (!self.steps.is_empty() || has_noun(words, ABOUT))
            || sentence.place == Place::Aside
            || sentence.is_technical() && !self.steps.is_empty();
        if is_understood { &mut self.remarks } else { &mut self.unread }.push(quote(words));
        false
    }

    /// Whether the clause leaves a rule in force, whose terms may follow.
    fn add_clause(&mut self, clause: &Clause, place: Place) -> bool {
        self.voice = self.voice.or(clause.verb.map(|verb| verb.form).filter(|_| clause.subject.is_empty()));
        let mut step = Step::of(clause);
        let is_earlier = |opener: &&Vec<String>| starts_with(opener, "after once") && has(opener, "is are choosing");
        for earlier in clause.openers.iter().filter(is_earlier).flat_map(|opener| clauses(&opener[1..])) {
            self.add(Step::of(&earlier), place);
        }
        let timing = clause.openers.iter().find(|opener| is_trigger(opener) && !is_earlier(opener));
        let lasts = clause.openers.iter().any(|opener| is_lasting(opener));
        let replaces = has(&step.words, "would") && (has(&step.words, "if") || timing.is_some() || lasts);
        if replaces || timing.is_some() && lasts {
            // The rest of the sentence is what will happen later; now, one ability is left in force.
            let rule = Step::doing(Act::Rule, clause);
            self.add(Step { condition: None, link: Link::None, ..rule }, place);
            return true;
        }
        match timing.map(|words| quote(words)) {
            Some(timing) if !self.steps.is_empty() => step.condition = step.condition.or(Some(timing)),
            timing => self.trigger = self.trigger.take().or(timing),
        }
        if let Some(last) = self.steps.last().filter(|_| clause.subject.is_empty() && clause.link != Link::None) {
            step.for_players |= last.for_players && last.act != Act::Choose;
        }
        let is_rule = self.steps.is_empty()
            && step.act == Act::Rule
            && among("can't let allow permit forbid install", &step.verb);
        self.add(step, place);
        is_rule
    }

    fn add(&mut self, mut step: Step, place: Place) {
        if let Some(last) = self.steps.last_mut().filter(|last| last.act == Act::Remark)
            && (step.link == Link::Then
                || matches!(step.link, Link::And | Link::Plus)
                    && among("overwrite override resolve run call rename trigger merge", &last.verb))
        {
            // Joined to an action, it was one too.
            last.act = Act::Other;
        }
        if let Some(story) = self.steps.pop_if(|last| step.link == Link::None && place == Place::Own && last.is_story())
        {
            self.unread.push(quote(&story.words));
        }
        if let Some(last) = self.steps.pop_if(|last| last.act == Act::Remark || prepares(last, &step)) {
            if last.act != Act::Remark {
                step.reach = step.reach.take().filter(|_| !is_handed(&last.words)).or(last.reach);
                step.for_players |= last.for_players;
                step.per = step.per.take().or(last.per);
            }
            step.condition = step.condition.take().or(last.condition.filter(|_| step.link != Link::None));
            step.link = last.link;
            self.remarks.push(quote(&last.words));
        }
        let Some(last) = self.steps.last() else { return self.steps.push(step) };
        if last.verb == "check" && has(&last.words, "if whether") && !step.act.is_silent() {
            step.condition = step.condition.or(Some(last.quote()));
        }
        let is_retargeting = step.act != Act::Copy
            && !step.act.is_concrete()
            && says(&step.words, &["new target", "new targets", "retarget"]);
        // In `create a token and put it into play`, the second verb only says where the new thing goes.
        let has_made = matches!(last.act, Act::Create | Act::Number | Act::Copy);
        let is_delivery = has_made
            && step.link == Link::And
            && among("add put place", &step.verb)
            && starts_with(&step.object, "it them");
        let has_acted = self.steps.iter().any(|step| matches!(step.act, Act::Move | Act::Damage));
        if step.act == Act::Rule && has_acted && has(&step.words, "regenerated instead countered") {
            return self.riders.push(quote(&step.words));
        }
        if is_retargeting || is_delivery {
            return self.remarks.push(quote(&step.words));
        }
        let is_branch = step.condition.is_some() && step.act != Act::Rule;
        match self.steps.last_mut().filter(|last| !is_branch && restates(&step, last, place)) {
            Some(last) => {
                self.remarks.push(quote(&step.words));
                if last.act.is_per_object()
                    && (step.act.is_concrete()
                        || !matches!(step.link, Link::None | Link::Aside)
                        || step.has_plain_group())
                {
                    last.absorb(step);
                }
            }
            None => self.steps.push(step),
        }
    }

    /// Whether one of its steps, or what a step waits for, lies in this phrase.
    pub fn has_step_in(&self, phrase: &str) -> bool {
        cardwright_interrupt::point();
        let parts = |step: &Step| [Some(quote(&step.words)), step.condition.clone(), step.timing.clone()];
        self.steps.iter().flat_map(parts).flatten().any(|part| phrase.contains(&part))
    }

    /// The steps that a player would notice.
    pub fn actions(&self) -> impl Iterator<Item = &Step> + Clone {
        self.steps.iter().filter(|step| !step.act.is_silent())
    }
}

/// Whether these phrases begin with an item of a list of things: `…, fowl, fruit or fungus`.
fn is_listed(phrases: &[Clause]) -> bool {
    let is_item = |phrase: &&Clause| {
        phrase.verb.is_none() && phrase.link == Link::Comma && phrase.words.len() <= 4 && !is_small(&phrase.words[0])
    };
    phrases.iter().take_while(is_item).any(|phrase| has(&phrase.words, "and or"))
}

/// `Take the cards and exile them` is one action, whose first verb only gets hold of its object. So is `pick a unit and
/// stun it`.
fn prepares(step: &Step, next: &Step) -> bool {
    let is_lifting = among("take remove pull detach grab", &step.verb)
        && !matches!(step.act, Act::Control | Act::Damage | Act::Number)
        && (matches!(next.act, Act::Move | Act::Counters) || next.verb == "attach" || next.reach.is_some())
        && !(has(&step.words, "off out") && has(&next.words, "back"));
    let is_aiming = step.act == Act::Choose
        && step.verb != "search"
        && !step.for_players
        && step.object.iter().any(|word| is_actor(word))
        && !has(&step.object, "type from among one")
        && next.act != Act::Choose;
    let is_joined = matches!(next.link, Link::And | Link::Comma);
    !next.act.is_silent()
        && has(&next.words, "it them those its that they")
        && (is_aiming || is_joined && (step.act == Act::Note || is_lifting))
}

/// Whether a step says the last one again, or adds to the same modifier.
fn restates(step: &Step, last: &Step, place: Place) -> bool {
    let both_last = step.act.lasts() && last.act.lasts();
    let has_rule = both_last && (step.act == Act::Rule || last.act == Act::Rule && step.link != Link::And);
    // What a thing becomes is one change, however many of its traits are listed.
    let is_remade =
        both_last && [step, last].iter().any(|step| among("become animate transform turn polymorph", &step.verb));
    let is_one_modifier = step.changes_stats()
        && last.changes_stats()
        && (step.verb == last.verb || step.verb == "gain" && step.object.len() <= 2);
    let is_bare = last.object.is_empty();
    match step.link {
        Link::Then | Link::Unless | Link::Otherwise => false,
        // `Adds or removes gold` has one object, and so is one action with a sign.
        Link::Or => {
            let is_alike =
                step.act == last.act || [step, last].iter().all(|step| step.act.lasts() || step.act == Act::Number);
            is_alike && (is_bare && !last.words.iter().any(|word| is_amount(word)) || step.act == Act::Status)
        }
        Link::And | Link::Plus => {
            is_one_modifier
                || is_remade
                || has_rule && last.act != Act::Counters && step.verb != "force" && !last.changes_stats()
                || step.act == Act::Share && last.act == Act::Share
        }
        Link::None | Link::Aside | Link::Comma => {
            let shares_noun =
                step.object.iter().any(|word| !is_small(word) && !is_actor(word) && last.words.contains(word));
            let is_same_kind = step.act == last.act && (step.verb == last.verb || step.act != Act::Move);
            let is_vague = is_bare
                || step.words.len() > 8
                || shares_noun
                || step.verb != last.verb && step.link != Link::Comma && step.act != Act::Status;
            let is_gloss = place == Place::Gloss
                && step.link == Link::None
                && !matches!(last.act, Act::Choose | Act::Chance | Act::Reveal);
            let are_counted = step.has_amount() && last.has_amount();
            is_one_modifier || is_remade || has_rule || !are_counted && (is_gloss || is_same_kind && is_vague)
        }
    }
}
