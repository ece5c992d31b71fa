//! Weighing a description against the parameters and the name, which settle what its wording leaves in doubt.

use super::reach::Reach;
use super::reading::Reading;
use super::shape::patterns;
use super::text::{self, Text};
use super::verbs::Act;
use super::words::{EVERY, PLAYERS, SEQUENCE, THINGS, has, is_familiar, is_plural, quote, says};
use super::{Described, Parameter};

pub fn best_reading(effect: &Described) -> Reading {
    let text = Text::read(effect.description.as_deref().unwrap_or_default());
    let mut reading = with_name(of_text(&text), &text, &effect.name);
    let was_chain = !patterns(&reading).is_empty();
    with_parameters(&mut reading, &effect.params);
    let is_chain = !patterns(&reading).is_empty();
    let is_handed = effect.params.iter().any(Parameter::is_named_set);
    reading.is_settled |= is_chain != was_chain || if is_chain { reading.is_of_name } else { is_handed };
    reading.remarks.extend(text.quotations);
    reading
}

/// The prose decides. A quoted card may do more than the effect, so it only fills in what the prose leaves open.
fn of_text(text: &Text) -> Reading {
    let count = |reading: &Reading| patterns(reading).len();
    let mut best = Reading::of(&text.prose);
    for example in &text.examples {
        let mut read = Reading::of(example);
        read.trigger = None;
        let is_title = matches!(&best.steps[..], [only] if matches!(&only.object[..], [word, end] if end == "effect" && !is_familiar(word)));
        if best.steps.is_empty() || is_title || (count(&best) > 0 && count(&read) > count(&best)) {
            std::mem::swap(&mut best, &mut read);
            best.unread.append(&mut read.unread);
            best.remarks
                .extend(read.steps.iter().map(|step| quote(&step.words)).chain(read.remarks).chain(read.riders));
        } else {
            best.remarks.extend(example.iter().map(|sentence| quote(&sentence.words)));
        }
    }
    best
}

fn with_name(mut reading: Reading, text: &Text, name: &str) -> Reading {
    let name = text::name_sentence(name);
    let mut named = Reading::of(std::slice::from_ref(&name));
    let is_monolith = !patterns(&named).is_empty();
    let is_joined = has(&name.words, "and then or if unless per each all every group mass");
    if let ([only], [_], false) = (&mut reading.steps[..], &named.steps[..], is_monolith || is_joined)
        && matches!(only.act, Act::Modify | Act::Other)
        && !only.has_plain_group()
        && !only.has_amount()
    {
        // `Erases every omen` may be a loop or one write. The name of one action settles it.
        reading.is_settled = only.reach.take().is_some() && patterns(&reading).is_empty();
    }
    let is_rule = !reading.steps.is_empty() && reading.steps.iter().all(|step| step.act == Act::Rule);
    let is_explicit = has(&name.words, "then if unless") || says(&name.words, &["for each"]);
    let is_borne_out = !is_rule && text.prose.iter().take(2).any(|sentence| bears_out(&sentence.words, &named));
    let is_vague = reading.steps.iter().all(|step| step.act == Act::Remark);
    let overrules =
        is_monolith && patterns(&reading).is_empty() && (is_explicit || is_borne_out || is_vague && is_joined);
    if !overrules && (!reading.steps.is_empty() || is_monolith && !text.prose.is_empty()) {
        return reading;
    }
    if !text.prose.is_empty() {
        // What the description says was not the ground for the verdict, and is not passed over in silence.
        named.unread = reading.unread;
        named.remarks = reading.steps.iter().map(|step| quote(&step.words)).chain(reading.remarks).collect();
    }
    named.is_of_name = true;
    named
}

/// Whether a sentence that was only half understood has the words for what the name says.
fn bears_out(words: &[String], named: &Reading) -> bool {
    if has(words, "whenever would cast casts") {
        return false;
    }
    let is_many = has(words, EVERY) || words.iter().any(|word| is_plural(THINGS, word) || is_plural(PLAYERS, word));
    named.steps.iter().any(|step| match step.reach {
        Some(Reach::Pile(_)) => true,
        Some(_) => is_many,
        None => step.for_players && is_many || step.is_search && (is_many || has(words, "until")),
    }) || named.steps.len() > 1 && (has(words, "and , ;") || has(words, SEQUENCE)) && words.len() > 6
}

fn with_parameters(reading: &mut Reading, params: &[Parameter]) {
    let takes = |kind: fn(&Parameter) -> bool| params.iter().any(kind);
    if takes(Parameter::is_duration) {
        // What waits for an event for a while is one ability left in force.
        reading.trigger = None;
    }
    let is_alone = reading.actions().count() == 1;
    for step in &mut reading.steps {
        let has_one_target = takes(Parameter::is_one_target) && !takes(Parameter::is_filter);
        let is_bounded = match step.reach {
            Some(Reach::Plural(_)) => has_one_target || takes(Parameter::is_count),
            Some(Reach::Targets) => has_one_target,
            _ => false,
        };
        if is_bounded || takes(Parameter::is_named_set) {
            step.reach = None;
        }
        if is_alone && (takes(Parameter::is_named_set) || takes(Parameter::is_formula) && step.act.has_amount()) {
            // The loop or the check is in an argument, which the caller has already worked out.
            (step.per, step.condition) = (None, None);
        }
    }
    let finds_group = takes(Parameter::is_group) && !takes(Parameter::is_recipient);
    let last = reading.steps.last_mut().filter(|step| step.act.is_per_object() && step.act != Act::Create);
    if let Some(step) = last.filter(|_| finds_group) {
        step.reach.get_or_insert_with(|| Reach::Group("group".into()));
    }
}
