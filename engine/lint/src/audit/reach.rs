//! How far an action reaches: one thing, a group, several targets, a pile or every player.

use super::clause::{Clause, has, says};
use super::words::{Act, EVERY, PARTS, PILES, PLAYERS, THINGS, among, is_noun, is_plural};

/// What an action is done to, where that is more than it was handed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Everything that fits a description, said with `all` or `each`.
    Group(String),
    /// A described plural, such as `the creatures that match`, which usually means all of them.
    Plural(String),
    Targets,
    /// A whole pile, or the top of one.
    Pile(String),
}

impl Reach {
    /// The noun of a group whose members are of no kind that is known here.
    pub const UNKNOWN: &str = "objects";

    /// `object` is the part of the clause after its verb that says what is acted on.
    pub fn of(clause: &Clause, object: &[String]) -> Option<Self> {
        if clause.verb.lemma == "draw" || is_handed(&clause.subject) || is_handed(object) {
            return None;
        }
        // A passive has its patient in front; only a recipient can follow.
        let recipient = object.iter().position(|word| among("to on from", word)).unwrap_or(object.len());
        let after = if clause.is_passive { &object[recipient..] } else { object };
        let patient = if clause.is_passive { &clause.subject } else { object };
        group(&clause.subject)
            .or_else(|| group(after))
            .or_else(|| pile(patient).filter(|_| clause.verb.act == Act::Move))
    }
}

/// A set that an earlier step made is an argument, not something that this one picks.
pub fn is_handed(words: &[String]) -> bool {
    has(words, "collection collections gathered")
        || says(words, &["given set", "given list", "stored set", "stored list"])
}

pub fn every_player(words: &[String]) -> bool {
    (0..words.len()).filter(|&at| among(EVERY, &words[at])).any(|at| {
        let mut phrase = words[at..].iter().filter(|word| !among("of the your", word)).take(3);
        phrase.find(|word| is_noun(PLAYERS, word) || is_noun(THINGS, word)).is_some_and(|head| is_noun(PLAYERS, head))
    })
}

fn group(words: &[String]) -> Option<Reach> {
    let relative = words.iter().position(|word| among("that which whose except", word)).filter(|&at| at > 0);
    let is_qualified =
        relative.is_some() || has(words, "matching fitting linked control controls in chosen picked named");
    let words = &words[..relative.unwrap_or(words.len())];
    let is_counted = words.iter().take(4).any(|word| among("number n x up two three count some more", word));
    let is_known = |word: &String| [THINGS, PARTS, PLAYERS].iter().any(|list| is_noun(list, word));
    for (at, word) in words.iter().enumerate() {
        let phrase = &words[at..words.len().min(at + 6)];
        // The last noun of a run is its head: `creature types` are not creatures.
        let head = phrase.iter().skip_while(|word| !is_known(word)).take_while(|word| is_known(word)).last();
        let is_many = head.is_some_and(|head| is_plural(THINGS, head));
        let is_targeted = among("target targeted", word) && is_many && !has(phrase, "of from");
        if word == "targets" && !has(&words[..at], "new its") && !has(&words[at..], "for")
            || is_targeted && !phrase[1].ends_with("'s")
        {
            return Some(Reach::Targets);
        }
        let noun = head.map_or(Reach::UNKNOWN, String::as_str).to_owned();
        let opens_phrase = at == 0 || among("to on of from", &words[at - 1]);
        // A game's own nouns are not known here, but `all goblins` still reads as a group.
        let is_own_kind = match (word.as_str(), phrase.get(1)) {
            ("all", Some(next)) => next.ends_with('s') && next != "its",
            ("each" | "every", Some(next)) => next != "of",
            _ => false,
        };
        let is_every = among(EVERY, word) && word != "both" || word == "any" && at == 0 && relative.is_some();
        let is_things = head.map_or(is_own_kind && opens_phrase, |head| is_noun(THINGS, head));
        let is_cause = word == "everything" && at > 0 && words[at - 1] == "from";
        if is_every && is_things && !is_cause || word == "group" && at > 0 {
            return Some(Reach::Group(noun));
        }
        if is_many && is_qualified && !is_counted && (at == 0 || word == "the") {
            return Some(Reach::Plural(noun));
        }
    }
    None
}

/// `Shuffle their graveyard into…` and `exile the top three cards of…` both gather before they move.
fn pile(patient: &[String]) -> Option<Reach> {
    let end = patient.iter().position(|word| among("to into onto on from in off out", word));
    let direct = &patient[..end.unwrap_or(patient.len())];
    let direct = if has(direct, "cards") && says(patient, &["from the top"]) { patient } else { direct };
    let pile = direct.iter().find(|word| is_noun(PILES, word))?;
    let is_single = has(direct, "card") && !has(direct, "cards") || has(direct, "size");
    (!is_single).then(|| Reach::Pile(pile.clone()))
}
