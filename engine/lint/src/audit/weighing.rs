//! Weighing the reading by clauses against the tagger, since each is often right where the other is wrong.

use super::reading::Reading;
use super::shape::patterns;
use super::step::Step;
use super::tagger::Tagged;
use super::token::identifier_words;
use super::verbs::{Act, verb};
use super::words::has;
use super::{Described, Pattern, marked};

// What each finding of the clauses adds to the tagger's log-odds that an effect is a chain.
/// A loop, a filter or an exception, which the clauses seldom find where there is none.
const LOOP: f32 = 3.0;
const CHAIN: f32 = 1.75;
/// One action, and words that were not understood.
const UNREAD: f32 = -1.0;
const SINGLE: f32 = -1.5;
/// A rule left in force, a question or a note, which is one action by definition however it is worded.
const DEFINED: f32 = -2.5;

/// What a telling name adds or takes away.
const NAME: f32 = 1.0;
/// Odds that fall short of even by less than this leave the audit unsure.
const DOUBT: f32 = 0.5;

/// The reading that the weight of the evidence is for.
pub fn weigh(mut reading: Reading, effect: &Described) -> Reading {
    let description = effect.description.as_deref().unwrap_or_default();
    if reading.is_settled || description.trim().is_empty() {
        return reading;
    }
    let (tagged, found) = (Tagged::of(description), patterns(&reading));
    let clauses = of_clauses(&reading, &found);
    // The name of one action does not deny that it is done in a loop.
    let name = if clauses < LOOP { of_name(&effect.name) } else { 0.0 };
    let odds = tagged.odds() + clauses + name;
    let is_chain = !found.is_empty();
    if is_chain != (odds > 0.0) {
        let other = if is_chain { marked::as_one_action(&tagged) } else { marked::as_chain(&tagged) };
        if patterns(&other).is_empty() == is_chain && !other.steps.is_empty() {
            // What the clauses left unread is still so, unless the tagger has found a step in it.
            let unread = reading.unread.into_iter().filter(|phrase| !other.has_step_in(phrase)).collect();
            reading = other;
            reading.unread = unread;
        }
    }
    if (-DOUBT..=0.0).contains(&odds) && reading.unread.is_empty() {
        reading.unread.extend(marked::doubt(&tagged));
    }
    reading.remarks.retain(|remark| !reading.unread.contains(remark));
    reading
}

fn of_clauses(reading: &Reading, found: &[(Pattern, String)]) -> f32 {
    let shows = |wanted: Pattern| found.iter().any(|&(pattern, _)| pattern == wanted);
    match &reading.steps[..] {
        // A group that only a later sentence names may be part of a remark.
        [first, ..] if !found.is_empty() && first.is_looped() => LOOP,
        _ if [Pattern::Repeat, Pattern::ContextFilter, Pattern::Decorator].into_iter().any(shows) => LOOP,
        _ if !found.is_empty() => CHAIN,
        steps if steps.is_empty() || !reading.unread.is_empty() => UNREAD,
        [first, ..] if first.act != Act::Remark && reading.actions().all(is_defined) => DEFINED,
        _ => SINGLE,
    }
}

fn is_defined(step: &Step) -> bool {
    matches!(step.act, Act::Rule | Act::Choose)
}

/// A name from code, such as `DrawCards` or `draw_and_discard`, says what is done. A card's title says nothing.
fn of_name(name: &str) -> f32 {
    let words = identifier_words(name);
    if name.trim().contains([' ', '-']) || words.len() < 2 {
        0.0
    } else if has(&words, "and then if unless per on when") {
        NAME
    } else if verb(&words[0]).is_some() && !has(&words, "or each all every") {
        -NAME
    } else {
        0.0
    }
}
