//! How far an action reaches: one thing, a group, several targets, a pile or every player.

use super::clause::Clause;
use super::verbs::Act;
use super::words::{
    CROWDS, EVERY, PARTS, PILES, PLAYERS, PREPOSITIONS, THINGS, TIMES, among, first, has, has_noun, is_amount, is_noun,
    is_plural, is_quantity, is_signed, is_small, says, starts_with,
};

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
    pub fn of(act: Act, clause: &Clause, object: &[String]) -> Option<Self> {
        if clause.spelling == "draw" || is_handed(&clause.subject) || is_handed(object) {
            return None;
        }
        // A passive has its patient in front; only a recipient can follow.
        let recipient = object.iter().position(|word| among("to on from", word)).unwrap_or(object.len());
        let after = if clause.is_passive { &object[recipient..] } else { object };
        let patient = if clause.is_passive { &clause.subject } else { object };
        // What is made is not there yet to be looped over, but the places that get one are.
        let after = if act == Act::Create {
            &after[after.iter().position(|word| among("on in to", word)).unwrap_or(after.len())..]
        } else {
            after
        };
        group(&clause.subject)
            .or_else(|| group(after))
            .or_else(|| crowd(act, clause, after))
            .or_else(|| pile(patient).filter(|_| act == Act::Move && !clause.is_implied))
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
    let is_counted = first(words, 4)
        .iter()
        .any(|word| among("number up count some more top", word) || is_amount(word) && !is_signed(word));
    let is_known =
        |word: &String| [THINGS, PARTS, PLAYERS, TIMES].iter().any(|list| is_noun(list, word)) || is_quantity(word);
    for (at, word) in words.iter().enumerate() {
        let phrase = &words[at..words.len().min(at + 6)];
        // The last noun of a run is its head: `creature types` are not creatures.
        let own =
            phrase.iter().enumerate().take_while(|&(nth, word)| nth == 0 || word == "of" || !among(PREPOSITIONS, word));
        let head =
            own.map(|(_, word)| word).skip_while(|word| !is_known(word)).take_while(|word| is_known(word)).last();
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
            ("all", Some(next)) => {
                phrase[1..]
                    .iter()
                    .take_while(|word| !among(PREPOSITIONS, word))
                    .any(|word| word.ends_with('s') && !is_small(word))
                    && next != "its"
                    || among("adjacent nearby in within", next)
                    || is_amount(next)
            }
            ("all", None) => at > 0,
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

/// A group that is named without `all`: `the party`, `adjacent enemies`, `in a cone`.
fn crowd(act: Act, clause: &Clause, object: &[String]) -> Option<Reach> {
    let is_one = |words: &[String], at: usize| {
        has(&words[at + 1..], "member morale")
            || has(&words[..at], "random one of")
            || has_noun(&words[..at], THINGS) && has(&words[..at], "a an")
    };
    [&clause.subject[..], object].into_iter().find_map(|words| {
        let named = words.iter().enumerate().find(|&(at, word)| {
            let is_line = among("row column lane line board", word)
                && (has(&words[..at], "whole entire")
                    || act == Act::Damage
                    || among("wipe clear destroy", &clause.spelling));
            (among(CROWDS, word) || word.ends_with("-wide") || is_line)
                && !is_one(words, at)
                && act != Act::Create
                && !(act == Act::Move && has(words, "to into"))
        });
        // Cards come in numbers that a parameter gives, but `enemies` are all of them.
        let plural = words.iter().enumerate().find(|&(at, word)| {
            let phrase = words[..at].rsplit(|word| among(PREPOSITIONS, word)).next().unwrap_or_default();
            let is_placed =
                has(phrase, "adjacent nearby neighbouring neighboring surrounding friendly allied your enemy other");
            let is_side = among("enemies allies foes friendlies neighbours neighbors", word);
            let is_counted =
                phrase.iter().any(|word| is_amount(word) && !is_signed(word)) || has(&words[..at], "number among");
            (is_side || is_placed && is_plural(THINGS, word) && !among("cards dice spells", word))
                && (!is_counted || act == Act::Damage && !has(words, "number"))
                && !starts_with(&words[at + 1..], "only")
        });
        named.map(|(_, word)| Reach::Group(word.clone())).or(plural.map(|(_, word)| Reach::Plural(word.clone())))
    })
}

/// `Shuffle their graveyard into…` and `exile the top three cards of…` both gather before they move.
fn pile(patient: &[String]) -> Option<Reach> {
    let end = patient.iter().position(|word| among("to into onto on from in off out", word));
    let direct = &patient[..end.unwrap_or(patient.len())];
    let direct = if has(direct, "cards") && says(patient, &["from the top"]) { patient } else { direct };
    let pile =
        direct.iter().find(|word| is_noun(PILES, word)).filter(|_| !has(direct, "top") || has(direct, "cards"))?;
    let is_single = has(direct, "card") && !has(direct, "cards") || has(direct, "size");
    (!is_single).then(|| Reach::Pile(pile.clone()))
}
