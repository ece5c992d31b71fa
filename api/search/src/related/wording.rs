//! Deeds in plain English.

use cardwright_lang::deeds::Deed;

use crate::fields::Aspect;
use crate::profiles::{TRIGGERS, gist};
use crate::vocabulary::Vocabulary;

/// With more types than this, an object is just a card.
const MOST_TYPES: usize = 4;

/// `a, b and c`
pub(super) fn list(items: &[impl AsRef<str>], last: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((end, rest @ [_, ..])) => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

fn object(game: &Vocabulary, deed: &Deed) -> String {
    let has = |word| deed.is_about(word);
    let types: Vec<&str> = game.types_of(deed).collect();
    let side = match (has("your"), has("enemy")) {
        (true, false) => "friendly ",
        (false, true) => "enemy ",
        _ => "",
    };
    let noun = match types[..] {
        _ if has("self") => return "itself".to_owned(),
        _ if has("you") => return "you".to_owned(),
        _ if has("host") => return "what it is attached to".to_owned(),
        ["player"] if !has("your") => "opponent".to_owned(),
        [first, second] if has("both") => format!("{side}{second} {first}"),
        _ if (1..=MOST_TYPES).contains(&types.len()) => format!("{side}{}", list(&types, "or")),
        _ => format!("{side}card"),
    };
    let picked = ["target", "random"].into_iter().find(|word| has(word));
    match picked {
        _ if has("all") && has("limited") => format!("each {noun} of some kind"),
        _ if has("all") => format!("each {noun}"),
        Some(picked) => format!("a {picked} {noun}"),
        None if noun.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("an {noun}"),
        None => format!("a {noun}"),
    }
}

/// What follows "it can". The object, and the kind and zones, are told only if they are wanted.
pub(super) fn effect_phrase(game: &Vocabulary, deed: &Deed, with_object: bool, with_kind: bool) -> String {
    let it = if with_object { object(game, deed) } else { "something".to_owned() };
    let spelled = |word: &str| match word.len() {
        // A pool, which is known by its symbol.
        1 => format!("{{{}}}", word.to_uppercase()),
        _ => game.spelled(Aspect::Does, word),
    };
    let known = |words| with_kind.then(|| str::split_whitespace(words).map(spelled).collect::<Vec<_>>());
    let told = |words, vague: &str| {
        known(words).filter(|words| matches!(words.len(), 1 | 2)).map_or(vague.to_owned(), |words| list(&words, "or"))
    };
    let stats = || match (it.as_str(), told(&deed.kind, "stats")) {
        ("itself", stats) => format!("its own {stats}"),
        ("you", stats) => format!("your {stats}"),
        (_, stats) => format!("the {stats} of {it}"),
    };
    match gist(deed) {
        "damage" => format!("deal damage to {it}"),
        "heal" if it == "you" => "gain you life".to_owned(),
        "draw" => "draw cards".to_owned(),
        "buff" => format!("raise {}", stats()),
        "weaken" => format!("lower {}", stats()),
        "set" | "modify" => format!("change {}", stats()),
        "grant" if &*deed.kind == "ability" => format!("give an ability to {it}"),
        "grant" => format!("give {} to {it}", told(&deed.kind, "a keyword")),
        "strip" | "unmodify" => format!("take abilities from {it}"),
        "counters" => format!("change the {} on {it}", format!("{} counters", told(&deed.kind, "")).trim_start()),
        "produce" => "add to your pool".to_owned(),
        "gain" | "spend" => format!("{} {}", deed.verb(), told(&deed.kind, "a resource")),
        "move" => {
            format!("move {it} to {}", if with_kind { format!("the {}", deed.to) } else { "another zone".to_owned() })
        }
        "search" => format!("search for {it}"),
        "control" => format!("take control of {it}"),
        "become" => format!("turn {it} into something else"),
        "forbid" => format!("put a restriction on {it}"),
        "alter" | "amend" | "cancel" => format!("change what would happen to {it}"),
        "schedule" => "change the turns and steps to come".to_owned(),
        "reprice" => "change a cost".to_owned(),
        // A game may name an effect for what becomes of its object.
        state if state == "appear" || (state.ends_with("ed") && !state.ends_with("eed")) => {
            format!("make {it} {}", spelled(state))
        }
        verb => {
            let verb = game.spelled(Aspect::Does, verb);
            match game.types_of(deed).collect::<Vec<_>>()[..] {
                ["player"] if verb != "heal" && it == "you" => verb,
                ["player"] if verb != "heal" => format!("make {} {verb}", if with_object { &it } else { "a player" }),
                _ => format!("{verb} {it}"),
            }
        }
    }
}

pub(super) fn trigger_phrase(game: &Vocabulary, deed: &Deed, with_object: bool) -> String {
    let it = match with_object {
        true if deed.is_about("self") => "it".to_owned(),
        true => object(game, deed),
        false => "something".to_owned(),
    };
    match TRIGGERS.iter().find(|(known, _)| *known == gist(deed)) {
        Some((_, phrase)) => phrase.replace("{}", &it),
        None => format!("on the trigger “{}”", game.spelled(Aspect::When, gist(deed))),
    }
}
