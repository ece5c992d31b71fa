//! Weighing a description against the parameters and the name, which settle what its wording leaves in doubt.

use super::clause::{Link, has, says};
use super::reach::Reach;
use super::reading::{Reading, Step};
use super::shape::patterns;
use super::text::{self, Text};
use super::words::{Act, EVERY, PLAYERS, SEQUENCE, THINGS, among, is_plural};
use super::{Described, Parameter};

pub fn best_reading(effect: &Described) -> Reading {
    let text = Text::read(effect.description.as_deref().unwrap_or_default());
    let mut reading = with_name(of_text(&text), &text, &effect.name);
    with_parameters(&mut reading, &effect.params);
    reading
}

/// The prose decides. A quoted card may do more than the effect, so it only fills in what the prose leaves open.
fn of_text(text: &Text) -> Reading {
    let count = |reading: &Reading| patterns(reading).len();
    let mut best = Reading::of(&text.prose);
    for example in &text.examples {
        let example = Reading { trigger: None, ..Reading::of(example) };
        if best.steps.is_empty() || (count(&best) > 0 && count(&example) > count(&best)) {
            best = example;
        }
    }
    best
}

fn with_name(mut reading: Reading, text: &Text, name: &str) -> Reading {
    let name = text::name_sentence(name);
    let named = Reading { is_of_name: true, ..Reading::of(std::slice::from_ref(&name)) };
    let is_monolith = !patterns(&named).is_empty();
    if reading.steps.is_empty() {
        return named;
    }
    let is_joined = has(&name.words, "and then or if unless per each all every group mass");
    let says_something = name.words.len() > 1 || !named.steps.is_empty();
    if says_something && !is_monolith && !is_joined {
        let act = named.steps.first().map(|step| step.act);
        drop_doubts(&mut reading.steps, act, has(&name.words, "choose chooses"));
    }
    let is_settled = reading.steps.iter().all(|step| step.act == Act::Rule);
    let is_explicit = has(&name.words, "then if unless") || says(&name.words, &["for each"]);
    let is_borne_out = !is_settled && text.prose.iter().take(2).any(|sentence| bears_out(&sentence.words, &named));
    if is_monolith && patterns(&reading).is_empty() && (is_explicit || is_borne_out) { named } else { reading }
}

/// A pattern that rests on a vague verb needs a name that hints at it. Plain actions count under any name.
fn drop_doubts(steps: &mut Vec<Step>, named: Option<Act>, names_choice: bool) {
    let is_in_turn = steps.iter().any(|step| step.link == Link::Then && step.act.is_concrete());
    let fetches = steps.iter().any(|step| step.act == Act::Move && !among("discard sacrifice", &step.verb));
    let is_vague = |step: &Step| match step.act {
        // Beside the name of one action, a choice is that action's argument.
        Act::Choose => {
            let is_selection = step.verb == "search" || step.for_players || fetches && has(&step.words, "card cards");
            named.is_some() && !(names_choice || is_in_turn || is_selection)
        }
        Act::Modify | Act::Rule => !step.has_plain_group() && !named.is_some_and(Act::is_concrete),
        Act::Other => {
            !step.has_plain_group() && (step.link != Link::Then || named.is_some_and(|act| !act.is_concrete()))
        }
        Act::Pay | Act::Play => !is_in_turn,
        _ => false,
    };
    let kept = steps.iter().position(|step| Some(step.act) == named).or(steps.iter().position(|step| !is_vague(step)));
    let mut places = 0..;
    steps.retain(|step| places.next() == kept.or(Some(0)) || !is_vague(step));
    if let [only] = &mut steps[..]
        && !only.act.is_concrete()
        && only.act != Act::Status
    {
        (only.per, only.condition) = (None, None);
        only.for_players &= only.act != Act::Other;
        if !only.has_plain_group() {
            only.reach = None;
        }
    }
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
    }) || named.steps.len() > 1 && (has(words, "and , ;") || has(words, SEQUENCE))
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
