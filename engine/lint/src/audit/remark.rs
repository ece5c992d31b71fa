//! Telling a further step from a remark on the steps so far: a limit, a note on the code, or what a status means.

use super::clause::{Clause, Link};
use super::predicate::starts_object;
use super::step::Step;
use super::text::{Place, Sentence};
use super::token::is_code;
use super::verbs::{Act, Form, MANNERS, Verb, verb};
use super::words::{
    ABOUT, BOOKKEEPING, DETERMINERS, PREPOSITIONS, among, before, first, has, has_noun, is_actor, is_amount,
    is_familiar, is_noun, is_quantity, is_small, says, starts_with,
};

/// A longer sentence is prose, in which a further step is announced by more than its verb.
const TERSE: usize = 9;

/// Whether a clause that comes after `last` only comments. `voice` is the form of the description's first verb.
pub fn is_remark(clause: &Clause, sentence: &Sentence, last: &Step, voice: Option<Form>) -> bool {
    let Some(verb) = clause.verb else { return true };
    let is_result = clause.openers.iter().any(|opener| says(opener, &["you do", "they do", "player does"]));
    if verb.act.is_silent() || is_edge_case(clause) {
        return true;
    }
    if matches!(clause.link, Link::Then | Link::Otherwise) && sentence.place != Place::Aside || is_result {
        return false;
    }
    // `Can target allies` says what is possible.
    if clause.subject.is_empty()
        && (starts_with(&clause.words, "can can't must") || clause.is_passive)
        && clause.link != Link::And
    {
        return true;
    }
    let subject = before(&clause.subject, PREPOSITIONS);
    let is_on_the_table = subject.is_empty()
        || starts_with(subject, "each every")
        || subject.iter().any(|word| is_actor(word))
        || subject.iter().all(|word| among(DETERMINERS, word) || is_amount(word));
    let has_amount = clause.rest.iter().any(|word| is_amount(word) && word != "one");
    let is_terse = clause.words.len() <= TERSE;
    // A game's own nouns are not known, so what they do must plainly be an action.
    let is_of_the_game = !has_noun(subject, ABOUT)
        && (has_amount || !subject.iter().any(|word| is_quantity(word)))
        && !has_noun(subject, BOOKKEEPING)
        && !sentence.is_technical()
        && is_terse
        && (clause.link == Link::And
            || verb.act == Act::Move
            || !clause.openers.is_empty()
            || !clause.is_passive && (has_amount || clause.link != Link::None || verb.act.is_concrete()));
    if !is_on_the_table && !is_of_the_game || explains(clause, last) && !has(&clause.words, "instead") {
        return true;
    }
    if matches!(clause.link, Link::And | Link::Plus | Link::Or | Link::Unless) && sentence.place != Place::Aside {
        return false;
    }
    let is_announced = has_amount || !clause.openers.is_empty() || has(&sentence.words, "also");
    if sentence.place == Place::Aside {
        let is_added =
            starts_with(&sentence.words, "then also and plus if on") || has(&clause.words, "if per") && has_amount;
        return !is_added || last.act.lasts() || !is_terse || sentence.is_technical();
    }
    // In long prose, `The token copies…` and `It stops being…` spell out what was said.
    let is_prose = clause.link == Link::None
        && sentence.words.len() > TERSE
        && !matches!(last.act, Act::Choose | Act::Reveal | Act::Chance | Act::Note);
    let is_vague = matches!(verb.act, Act::Rule | Act::Other | Act::Copy) && !has(&clause.words, "instead")
        || starts_with(subject, "the a an") && verb.act != Act::Move;
    match verb {
        _ if sentence.is_technical() || says(&clause.words, &["at least"]) && has(&clause.words, "must") => true,
        _ if is_prose && is_vague && !is_announced && !has(&clause.words, "equal copy repeat") => true,
        // `…, dealing 2 damage` is a step, and `…, replacing its types` says how.
        Verb { form: Form::Gerund, .. } if has(first(&clause.words, 2), MANNERS) && !has_amount => true,
        Verb { form: Form::Gerund, act, .. } => {
            let is_deed = last.act.is_concrete() || matches!(last.act, Act::Other | Act::Status);
            !(act.is_concrete() || act == Act::Status || is_terse && (has_amount || is_deed))
        }
        _ if clause.is_passive => {
            !(verb.act.is_concrete() || verb.act == Act::Status || !clause.openers.is_empty() && is_terse)
                || has(&clause.subject, "excess overflow")
        }
        // `Stops at walls` is a limit.
        Verb { act: Act::Rule, form: Form::ThirdPerson, .. }
            if subject.is_empty() && !has_amount && clause.link != Link::Comma =>
        {
            true
        }
        // After an order, `Adds a marker…` says how the order is carried out.
        Verb { form: Form::ThirdPerson, act, .. }
            if subject.is_empty() && voice == Some(Form::Base) && clause.link != Link::Comma =>
        {
            !(is_terse && (is_announced || clause.words.len() <= 4 && act != Act::Other))
        }
        Verb { act: Act::Other, .. } => !is_terse && !is_announced,
        Verb { act: Act::Choose, .. } => !matches!(last.act, Act::Reveal | Act::Note | Act::Chance),
        _ => {
            clause.is_implied
                && !has_amount
                && !is_announced
                && clause.link == Link::None
                && clause.words.len() > 1
                && !has(&clause.words, "to")
        }
    }
}

/// Whether a clause that opens a later sentence rests on a guess: an unknown verb with nothing plain to act on.
pub fn is_doubtful(clause: &Clause) -> bool {
    let has_object = clause.verb.is_some_and(|verb| verb.form == Form::Gerund)
        || clause.rest.iter().any(|word| is_amount(word))
        || starts_object(&clause.rest)
        || clause.rest.first().is_some_and(|word| is_familiar(word) && !is_small(word));
    clause.act() == Act::Other
        && matches!(clause.link, Link::None | Link::Aside | Link::Comma)
        && clause.openers.is_empty()
        && !has_object
        && clause.subject.is_empty()
        || clause.link == Link::None && Step::of(clause).is_story()
}

/// `If the deck is empty, it does nothing`, and `if your hand is full, the card is burned`.
fn is_edge_case(clause: &Clause) -> bool {
    let is_limit = |test: &[String]| {
        says(
            test,
            &[
                "hand is full",
                "board is full",
                "hand full",
                "board full",
                "no room",
                "no space",
                "not enough",
                "fewer than",
                "no target",
                "no valid",
            ],
        )
    };
    is_limit(&clause.words) && has(&clause.words, "if when")
}

/// Whether the clause says what the status that was just applied does: `Frozen units skip a turn`.
fn explains(clause: &Clause, last: &Step) -> bool {
    let lemma = |word: &str| verb(word).map_or(word.trim_end_matches("ed").to_owned(), |verb| verb.lemma.to_owned());
    let named: Vec<String> = last.words.iter().filter(|word| !is_familiar(word)).map(|word| lemma(word)).collect();
    let names_it =
        clause.subject.iter().chain(clause.openers.iter().flatten().take(2)).any(|word| named.contains(&lemma(word)));
    let recurs = says(
        &clause.words,
        &[
            "each turn",
            "per turn",
            "every turn",
            "each round",
            "per stack",
            "its turn",
            "their turn",
            "turn start",
            "start of",
            "end of each",
        ],
    );
    let is_status = last.act.lasts() && !last.changes_stats() || last.act == Act::Create;
    let is_of_it = clause.verb.is_some_and(|verb| verb.form != Form::Base) || !clause.subject.is_empty();
    let is_while_it_lasts =
        last.act == Act::Status && clause.openers.iter().any(|opener| starts_with(opener, "until while"));
    is_while_it_lasts || is_status && (names_it && last.act != Act::Create || recurs && is_of_it)
}

/// Whether a phrase with no action in it is understood all the same: a duration, a limit, a denial or a note.
pub fn is_qualifier(words: &[String]) -> bool {
    let Some(head) = words.iter().find(|word| !among("a an the", word)) else { return true };
    let is_participle = |word: &String| verb(word).unwrap_or(Verb::unknown(word)).form == Form::Participle;
    let is_note = |word: &String| {
        is_code(word) || is_noun(ABOUT, word) || is_noun(BOOKKEEPING, word) || among("no-op nothing", word)
    };
    // A condition that holds an action was not taken apart, and may hide a step.
    let hides_step = among("if when whenever unless", head)
        && !has(words, "nothing no-op")
        && words.iter().filter(|word| verb(word).is_some_and(|verb| verb.act.is_concrete())).count() > 1;
    if hides_step {
        return false;
    }
    is_small(head) && !is_amount(head)
        || among("such including", head)
        || first(words, 2).iter().any(is_participle)
        || Verb::unknown(head).form == Form::Gerund && starts_with(&words[1..], PREPOSITIONS)
        || words.iter().any(is_note)
        || words.iter().all(|word| is_familiar(word))
        || verb(head).is_some_and(|verb| verb.act.is_silent())
}
