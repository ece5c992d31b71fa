//! Which patterns a reading shows, and the chain of steps that would replace it.

use super::clause::Link;
use super::pattern::{Block, GATHER, Pattern, SELECT};
use super::reach::Reach;
use super::reading::Reading;
use super::step::Step;
use super::verbs::Act;
use super::words::{PILES, has, has_noun, says};

/// Each pattern that makes the reading more than one action, with the words that show it.
pub fn patterns(reading: &Reading) -> Vec<(Pattern, String)> {
    let steps: Vec<&Step> = reading.actions().collect();
    let mut found = Vec::new();
    // Asking changes nothing, however many are asked.
    if reading.is_one_action || steps.iter().all(|step| step.act == Act::Choose && step.verb != "search") {
        return found;
    }
    if let Some(trigger) = reading.trigger.as_ref().filter(|_| !steps.is_empty()) {
        found.push((Pattern::TriggerAndEffect, format!("it has its own trigger: \"{trigger}\"")));
    }
    for (index, step) in steps.iter().enumerate() {
        let mut note = |pattern, why: &str| found.push((pattern, format!("{why}: \"{}\"", step.quote())));
        loops(step, &mut note);
        forks(step, &steps[..index], &mut note);
        flows(step, &steps[..index], &steps[index + 1..], &mut note);
    }
    let plain: Vec<&str> = steps.iter().filter(|step| is_plain(step)).map(|step| step.verb.as_str()).collect();
    if plain.len() > 1 {
        found.push((Pattern::Pipeline, format!("it does one thing and then another: {}", plain.join(", then "))));
    } else if let [step] = steps[..]
        && (step.act == Act::Move && (step.reach.is_some() || step.for_players && picks_own(step))
            || step.verb == "search" && has_noun(&step.object, PILES))
    {
        found.push((Pattern::Pipeline, format!("it finds its own cards before it moves them: \"{}\"", step.quote())));
    }
    let riders = reading.riders.iter();
    found.extend(riders.map(|rider| (Pattern::Decorator, format!("an exception rides on the action: \"{rider}\""))));
    found
}

fn is_plain(step: &Step) -> bool {
    step.condition.is_none() && !is_fork(step) && step.act != Act::Repeat
}

fn is_fork(step: &Step) -> bool {
    matches!(step.link, Link::Or | Link::Unless | Link::Otherwise)
}

fn loops(step: &Step, note: &mut impl FnMut(Pattern, &str)) {
    if step.for_players {
        note(Pattern::ForEach, "it acts for every player");
    }
    match step.reach {
        Some(Reach::Group(_) | Reach::Plural(_)) => {
            note(Pattern::ForEach, "it picks its own group and acts on each member")
        }
        Some(Reach::Targets) => note(Pattern::ForEach, "it acts on each of several targets"),
        Some(Reach::Pile(_)) => note(Pattern::Pipeline, "it gathers cards from a pile and then moves them"),
        None => {}
    }
    if step.is_search {
        note(Pattern::Repeat, "it goes through cards until one fits");
    }
    if step.is_repeated {
        note(Pattern::Repeat, "it does the same thing several times");
    }
    if let Some(per) = &step.per {
        let is_scaled = matches!(step.act, Act::Number | Act::Damage | Act::Modify | Act::Counters);
        note(Pattern::ForEach, "it does something for each of something else");
        if !is_scaled && per.contains("this way") {
            note(Pattern::Repeat, "it runs once for each result of an earlier step");
        }
    }
}

fn forks(step: &Step, earlier: &[&Step], note: &mut impl FnMut(Pattern, &str)) {
    let follows_offer = earlier.last().is_some_and(|last| last.is_optional);
    let is_chain = !earlier.is_empty() && has(&step.words, "copy duplicate") && has(&step.words, "spell itself source");
    let condition = step.condition.as_deref().unwrap_or_default();
    if is_chain {
        note(Pattern::ChainGate, "a player may copy the spell after it has acted");
    } else if step.act == Act::Repeat && !earlier.is_empty() {
        note(Pattern::Repeat, "it runs its own steps again");
    } else if matches!(step.link, Link::Or | Link::Unless) && !earlier.is_empty() {
        note(Pattern::ChoiceGate, "a player picks between two outcomes");
    } else if follows_offer && ["do", "does", "don't", "doesn't"].iter().any(|end| condition.ends_with(end)) {
        note(Pattern::ChoiceGate, "what happens depends on whether a player accepts");
    } else if step.act != Act::Rule && (!condition.is_empty() || step.link == Link::Otherwise) {
        note(Pattern::Conditional, "it acts only under a condition");
    }
}

/// What one step needs to know of another.
fn flows(step: &Step, earlier: &[&Step], later: &[&Step], note: &mut impl FnMut(Pattern, &str)) {
    let words = &step.words;
    let is_of_object = |at: usize| {
        let owner = words[at] == "its" || words[at].ends_with("'s") && !words[at].starts_with("player");
        owner && has(&words[at + 1..words.len().min(at + 2)], "controller power toughness attack cost mana health")
    };
    let reads_result = (0..words.len()).any(is_of_object)
        || says(
            words,
            &[
                "that much",
                "that many",
                "controller of",
                "whoever controlled",
                "damage dealt",
                "life lost",
                "same amount",
                "the same",
            ],
        )
        || step.per.as_ref().is_some_and(|per| per.contains("this way") && !earlier.iter().any(|step| is_up_to(step)));
    if reads_result && earlier.iter().any(|step| step.act.is_concrete()) {
        note(Pattern::DataBus, "a later step needs what an earlier one acted on");
    }
    if step.act == Act::Choose && step.for_players && later.iter().any(|step| pools_choices(step)) {
        note(Pattern::AggregateChoices, "every player's choice feeds one later step");
    }
    let is_number = step.act == Act::Choose && says(words, &["a number"]) && !says(words, &["number of"]);
    if (is_number && !later.is_empty())
        || (is_up_to(step) && step.act != Act::Choose && later.iter().any(|step| step.per.is_some()))
    {
        note(Pattern::SelectNumber, "a player picks a number that a later step computes with");
    }
    let compares = has(words, "share shares sharing") && has(words, "with") || says(words, &["same name as"]);
    if compares && step.act.is_per_object() {
        note(Pattern::ContextFilter, "its filter depends on other objects of the same resolution");
    }
}

fn is_up_to(step: &Step) -> bool {
    says(&step.words, &["up to", "any number"])
}

fn pools_choices(step: &Step) -> bool {
    has(&step.words, "chosen named picked those choices union selected") && (step.reach.is_some() || !step.for_players)
}

/// The steps of a rewrite, and the primitives that they use.
pub fn chain(reading: &Reading, patterns: &[Pattern]) -> (Vec<String>, Vec<Block>) {
    let (mut chain, mut blocks) = (Vec::new(), Vec::new());
    chain.extend(reading.trigger.iter().map(|trigger| format!("trigger ({trigger})")));
    let steps: Vec<&Step> = reading.actions().collect();
    let mut in_player_loop = false;
    for (index, step) in steps.iter().enumerate() {
        if step.for_players && !in_player_loop {
            chain.push("for each player".to_owned());
        }
        in_player_loop = step.for_players && step.act != Act::Choose;
        chain.extend(step.is_repeated.then(|| "repeat".to_owned()));
        chain.extend(step.per.clone());
        chain.extend(step.condition.clone());
        let picks = step.act == Act::Move && step.reach.is_none() && picks_own(step);
        if let Some(Reach::Group(what) | Reach::Plural(what) | Reach::Pile(what)) = &step.reach {
            chain.push(format!("gather ({what})"));
            blocks.push(GATHER);
        } else if step.reach == Some(Reach::Targets) {
            chain.push("for each target".to_owned());
        } else if picks {
            chain.extend(["gather".to_owned(), "select".to_owned()]);
            blocks.extend([GATHER, SELECT]);
        }
        if patterns.contains(&Pattern::SelectNumber) && is_up_to(step) {
            chain.push("select a number".to_owned());
        } else if step.is_optional {
            chain.push("may".to_owned());
        }
        let block = step.act.block();
        let mut action = match block {
            Some(block) if block.name != step.verb => format!("{} ({})", block.name, step.verb),
            _ if step.act == Act::Copy && patterns.contains(&Pattern::ChainGate) => "copy the source".to_owned(),
            _ => step.verb.clone(),
        };
        if patterns.contains(&Pattern::DataBus) && index == 0 {
            action += ", naming the result";
        } else if patterns.contains(&Pattern::AggregateChoices) && step.act == Act::Choose {
            action += ", joining the choices";
        }
        chain.push(if is_fork(step) { format!("or else {action}") } else { action });
        blocks.extend(block);
    }
    chain.extend(reading.riders.iter().map(|rider| format!("tagged ({rider})")));
    (chain, blocks)
}

/// A move whose cards a player picks as it resolves.
fn picks_own(step: &Step) -> bool {
    let is_named = has(&step.words, "target it them this self");
    matches!(step.verb.as_str(), "discard" | "sacrifice") && !is_named
        || has(&step.words, "a an") && step.verb != "draw" && !is_named
}
