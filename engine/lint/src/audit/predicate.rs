//! Finding the verb of a phrase by its place, and saying what kind of thing it does.

use super::token::{identifier_words, is_code};
use super::verbs::{ALSO_NOUNS, Act, Form, Verb, is_common_verb, names_an_action, verb, verb_of_noun};
use super::words::{
    ABOUT, ADJECTIVES, AUXILIARIES, BOOKKEEPING, DETERMINERS, MODALS, PLACES, PLAYERS, PREPOSITIONS, PRONOUNS,
    RESOURCES, RESTRICTIONS, STATS, among, before, first, has, has_noun, is_actor, is_amount, is_familiar, is_filler,
    is_noun, is_quantity, is_signed, is_small, says, starts_with,
};

const LONGEST_SUBJECT: usize = 14;
/// Nouns that make a compound of the word before them, as in `draw pile`.
const COMPOUND_HEADS: &str = "pile phase step value type speed power size order chance rate zone";
const PARTICLES: &str = "up down out off away back";

#[derive(Clone, Copy, Debug)]
pub struct Predicate {
    /// How many words come before it.
    pub at: usize,
    pub verb: Verb,
    /// The subject is what is acted on.
    pub is_passive: bool,
    /// The verb is left out, as in `+2 gold`.
    pub is_implied: bool,
}

impl Predicate {
    fn active(at: usize, verb: Verb) -> Self {
        Self { at, verb, is_passive: false, is_implied: false }
    }

    fn implied(at: usize, lemma: &str) -> Option<Self> {
        Some(Self { is_implied: true, ..Self::active(at, verb(lemma)?) })
    }
}

fn word_at(words: &[String], at: usize) -> &str {
    words.get(at).map_or("", String::as_str)
}

/// Whether these words can be the object of a verb that stands before them.
pub fn starts_object(words: &[String]) -> bool {
    let word = word_at(words, 0);
    among(DETERMINERS, word) || among(PRONOUNS, word) || is_amount(word) || among("target random half up", word)
}

/// The first word that is used as a verb, up to the next comma.
pub fn stated(words: &[String]) -> Option<Predicate> {
    let mut words = before(words, ", ; plus");
    // In `its owner then draws`, the word joins nothing.
    if let (subject, [_, next, ..]) = words.split_at(before(words, "then").len())
        && (!subject.last().is_some_and(|last| is_actor(last))
            || !next.ends_with('s')
            || subject.iter().any(|word| is_amount(word)))
    {
        words = subject;
    }
    let start = words.iter().take_while(|word| is_filler(word)).count();
    opening(&words[start..]).map(|verb| Predicate::active(start, verb)).or_else(|| after_subject(words))
}

/// The verb of an order, or of a sentence that leaves out its subject: `draws a card`.
fn opening(words: &[String]) -> Option<Verb> {
    let (word, rest) = words.split_first()?;
    let next = word_at(rest, 0);
    if is_code(word) {
        return verb(&identifier_words(word)[0]).filter(|_| !word.ends_with("Effect") && !among(AUXILIARIES, next));
    }
    let has_own_verb = among(AUXILIARIES, next) && next != "it's" || among(MODALS, next);
    let Some(known) = verb(word) else {
        let guess = Verb::unknown(word);
        // Even a common noun is a verb in `hand over` and `bag the jewel`.
        let is_used_as_verb = !is_small(word)
            && !is_actor(word)
            && (among("over up down", next)
                || among("the a an it them your", next) && (!is_noun(ABOUT, word) || word == "test"));
        let is_noun = is_familiar(word) && !is_used_as_verb || word.ends_with("'s") || guess.form == Form::Participle;
        let takes_noun = (is_actor(next) || is_quantity(next) || among("enemy top adjacent", next))
            && guess.form == Form::ThirdPerson;
        // In `creatures you control` and `traps that hit`, the second word opens a relative clause.
        let is_relative = among("you they that", next) && rest.len() > 1 && after_subject(words).is_some();
        let has_object = starts_object(rest) || among(PARTICLES, next) || takes_noun || is_used_as_verb;
        return (!is_noun && has_object && !is_relative).then_some(guess);
    };
    let is_subject = among(ALSO_NOUNS, known.lemma)
        && verb(next).is_some_and(|next| {
            next.form == Form::Participle && rest.len() > 1 && !is_actor(&rest[1])
                || next.form == Form::ThirdPerson && (next.act == Act::Remark || starts_object(&rest[1..]))
        });
    let is_compound = among(ALSO_NOUNS, known.lemma)
        && is_quantity(next)
        && verb(word_at(rest, 1)).is_some_and(|next| next.act == Act::Remark && next.form == Form::ThirdPerson);
    let is_noun = has_own_verb
        || is_compound
        || is_subject
        || next == "of"
        || is_noun(COMPOUND_HEADS, next) && among("draw discard attack damage move", word);
    (!is_noun && known.form != Form::Participle).then_some(known)
}

fn after_subject(words: &[String]) -> Option<Predicate> {
    let mut in_relative = false;
    for (at, word) in words.iter().enumerate().take(LONGEST_SUBJECT).skip(1) {
        let last = words[..at]
            .iter()
            .rev()
            .find(|word| !is_filler(word) && *word != "all" || among(MODALS, word) || *word == "and");
        let last =
            last.filter(|last| words[at - 1] != "all" || among("is are you they", last)).unwrap_or(&words[at - 1]);
        if among("if when whenever unless until so where while", word) {
            return None;
        }
        if among("who which whose that", word)
            || among("you they", word) && !last.is_empty() && !among(PREPOSITIONS, last)
        {
            in_relative = true;
            continue;
        }
        let Some(found) = finite(words, at, last) else {
            // In `every card that fits…`, the relative clause has had its verb.
            in_relative &= !among("that which who you they", last) || is_small(word) && word != "own";
            continue;
        };
        if !std::mem::take(&mut in_relative) {
            return Some(found);
        }
    }
    None
}

/// The word at `at` as a verb that agrees with `last`, the word before it.
fn finite(words: &[String], at: usize, last: &str) -> Option<Predicate> {
    let (word, rest) = (words[at].as_str(), &words[at + 1..]);
    let next = rest.iter().find(|word| !is_filler(word) && !among("not all", word)).map_or("", String::as_str);
    let is_participle = |word: &str| {
        verb(word).unwrap_or(Verb::unknown(word)).form == Form::Participle || among("put set cast split hit", word)
    };
    if among("is are be gets get", last) && is_participle(word) && !is_small(word) {
        return Some(Predicate {
            is_passive: true,
            ..Predicate::active(at, verb(word).unwrap_or(Verb::unknown(word)))
        });
    }
    let is_gerund = |word: &str| verb(word).unwrap_or(Verb::unknown(word)).form == Form::Gerund && !is_small(word);
    if among("is are", last) && is_gerund(word) {
        return Some(Predicate::active(
            at,
            Verb { form: Form::ThirdPerson, ..verb(word).unwrap_or(Verb::unknown(word)) },
        ));
    }
    if among("is are be gets get", word) && is_participle(next) || among("is are", word) && is_gerund(next) {
        return None;
    }
    if among("is are isn't aren't was were has have equals", word) && next != "to" {
        let act = if is_signed(next) || word.starts_with("ha") && among("you it they target", last) {
            Act::Modify
        } else {
            Act::Remark
        };
        return Some(Predicate::active(at, Verb { act, ..Verb::unknown(word) }));
    }
    if word == "can't" {
        return Some(Predicate::active(at, verb(word)?));
    }
    if is_small(word) || is_code(word) {
        return None;
    }
    let follows_relative = at > 2 && among("you they", &words[at - 2]) && among("own control", last);
    let (known, follows_actor) = (verb(word), is_actor(last) && !among("one other", last) || follows_relative);
    let found = known.unwrap_or(Verb::unknown(word));
    let is_caused = last == "to" && at > 1 && is_actor(&words[at - 2]) && has_noun(&words[..at], PLAYERS);
    let is_modified = [DETERMINERS, PREPOSITIONS, ADJECTIVES].iter().any(|list| among(list, last))
        && !among("target enemy each this", last)
        && !follows_relative
        || last.ends_with("'s")
        || is_amount(last) && !among("one 1", last);
    let fits = match found.form {
        _ if among(MODALS, last) || is_caused && known.is_some() => found.form == Form::Base,
        _ if is_modified || next == "of" || among("and or", last) => false,
        // In `creatures cast this way`, the verb only says which creatures.
        _ if says(first(rest, 2), &["this way"]) => false,
        _ if known.is_none() => {
            let agrees = found.form == Form::ThirdPerson || among("you they", last);
            let has_object = starts_object(rest) && !among("this that each you they", next) || among(PARTICLES, next);
            let is_finite =
                matches!(found.form, Form::Base | Form::ThirdPerson) && !is_familiar(word) && !word.contains('\'');
            // `The debt rises` and `the ballots scatter`, but not `enemy traps` as the subject of what follows.
            let is_subject_plural = last.ends_with('s') && !last.ends_with("ss");
            let is_agreed = (found.form == Form::ThirdPerson) != is_subject_plural
                && (found.form == Form::ThirdPerson || is_subject_plural);
            let is_plainly_verb = is_common_verb(word)
                && is_agreed
                && verb(next).is_none_or(|next| next.form != Form::Base)
                && !among(AUXILIARIES, next)
                && !among(MODALS, next);
            is_finite
                && (is_plainly_verb
                    || has_object && (agrees || follows_actor || at == 1)
                    || agrees && (among("it you they", last) || follows_actor && among("for into", next)))
        }
        Form::ThirdPerson => follows_actor || !among(ALSO_NOUNS, found.lemma) || starts_object(rest),
        Form::Base if among("you they", last) => true,
        Form::Base if among(ALSO_NOUNS, found.lemma) && found.lemma != "cost" => {
            last.ends_with('s') && starts_object(rest) || follows_actor && is_amount(next) && !is_quantity(word)
        }
        Form::Base => {
            last.ends_with('s')
                || among("rest player opponent controller owner", last)
                || follows_relative
                || starts_object(rest)
        }
        Form::Gerund | Form::Participle => false,
    };
    fits.then_some(Predicate::active(at, found))
}

/// The action of a phrase with no verb: `+2 gold`, `3 damage to all`, `top card to hand`, `mass stun`.
pub fn implied(words: &[String]) -> Option<Predicate> {
    let words = before(words, ", ; then plus and or if when unless that which");
    let head = before(words, PREPOSITIONS);
    if let Some(at) = first(head, 4).iter().position(|word| is_signed(word)) {
        return Predicate::implied(
            if has_noun(&head[..at], STATS) || has_noun(&head[..at], RESOURCES) { 0 } else { at },
            "gain",
        );
    }
    if has(head, "damage") {
        return Predicate::implied(0, "deal");
    }
    let is_counted = head.first().is_some_and(|word| is_amount(word));
    let is_own_kind = matches!(words, [_, noun] if !is_familiar(noun) && !noun.ends_with('s'));
    if is_counted && (is_own_kind || head[1..].iter().any(|word| is_quantity(word))) {
        return Predicate::implied(0, "gain");
    }
    let destination = words.iter().rposition(|word| among("to into onto on", word)).filter(|&at| at > 0);
    if destination.is_some_and(|at| has_noun(first(&words[at..], 4), PLACES) || starts_with(&words[at + 1..], "draw"))
        && !has_noun(first(head, 1), ABOUT)
    {
        return Predicate::implied(0, "move");
    }
    if is_counted
        && head.len() == 1
        && starts_with(&words[1..], "to")
        && words[2..].iter().any(|word| is_actor(word) || among("all each adjacent", word))
    {
        return Predicate::implied(0, "deal");
    }
    // `All enemies stunned`
    if let [.., last, done] = head
        && let Some(verb) =
            verb(done).filter(|verb| verb.form == Form::Participle && !verb.act.is_silent() && is_actor(last))
    {
        return Some(Predicate { is_passive: true, ..Predicate::active(head.len() - 1, verb) });
    }
    if let [.., noun] = head
        && starts_with(&words[head.len()..], "of")
        && head.len() <= 3
        && names_an_action(noun)
    {
        return Some(Predicate::active(head.len() - 1, Verb { form: Form::Base, ..Verb::unknown(noun) }));
    }
    let named = head.iter().rev().take_while(|word| !among("no not", word)).find_map(|word| verb_of_noun(word));
    named
        .filter(|_| !starts_with(head, "no not"))
        .map(|verb| Predicate { is_implied: true, ..Predicate::active(0, verb) })
}

/// The last resort: an unknown first word that looks like a verb, or stands before a thing that it could act on.
pub fn guessed(words: &[String]) -> Option<Predicate> {
    let at = words.iter().take_while(|word| is_filler(word)).count();
    let [word, next, ..] = &words[at..] else { return None };
    let guess = Verb::unknown(word);
    let fits = match guess.form {
        Form::ThirdPerson => !among(AUXILIARIES, next) && !among(MODALS, next) && !among(", ; and or of", next),
        Form::Base => is_actor(next) || is_quantity(next) || is_common_verb(word) && next != "of",
        Form::Gerund => !is_small(next),
        Form::Participle => false,
    };
    (fits && verb(word).is_none() && !is_familiar(word) && !is_code(word) && !word.contains('\''))
        .then_some(Predicate::active(at, guess))
}

/// What a verb does depends on its object: `put a counter`, `gain life`, `gain control`.
pub fn act_of(verb: Verb, subject: &[String], rest: &[String], is_passive: bool) -> Act {
    let object =
        before(if is_passive { subject } else { rest }, "on to from for until that which whose and with per if");
    let is_about = |nouns: &str| has_noun(object, nouns);
    let is_plain = !has(subject, "who that");
    let next = word_at(rest, 0);
    let is_books = |word: &String| is_noun(BOOKKEEPING, word) || word.ends_with("Event") || word.ends_with("Component");
    let has_amount = first(rest, 2).iter().any(|word| is_amount(word));
    match (verb.act, verb.lemma) {
        _ if has(subject, "doesn't don't nobody") && is_plain && subject.len() > 1 => Act::Rule,
        // What does not happen is no step.
        _ if has(subject, "not never no nothing won't doesn't don't") && is_plain && !has(subject, "of") => Act::Remark,
        _ if among("not nothing no", next) && verb.act != Act::Modify => Act::Remark,
        (Act::Modify | Act::Create | Act::Other, _) if has(object, RESTRICTIONS) => Act::Rule,
        _ if first(object, 3).iter().any(is_books) && !has_amount => Act::Note,
        (Act::Remark, "do" | "cost") if is_about("damage") => Act::Damage,
        (Act::Remark, "cost") if has(rest, "less more 0") || is_signed(next) => Act::Modify,
        (Act::Remark, "cost") if is_about("hp life health") => Act::Pay,
        (Act::Remark, "do") if has(rest, "again twice") => Act::Repeat,
        (Act::Remark, "do") if verb.form == Form::Base && subject.is_empty() && !rest.is_empty() => Act::Other,
        (Act::Move, "return")
            if first(rest, 3)
                .iter()
                .any(|word| among("true false null nil none whether number count result", word))
                && verb.form == Form::ThirdPerson
                && !has(rest, "cards") =>
        {
            Act::Remark
        }
        (Act::Remark, "trigger") if among("its a all each", next) && !is_about("trigger") => Act::Other,
        (Act::Note, "fire") if has_amount || among("a at", next) => Act::Damage,
        (Act::Note, "collect" | "gather") if is_about(RESOURCES) => Act::Number,
        (Act::Note, "keep") if has(rest, "hand") || has_amount || among("a the it", next) && rest.len() <= 3 => {
            Act::Move
        }
        (Act::Move, "go") | (Act::Reveal, "look") if among("over up away which", next) => Act::Note,
        (Act::Move, "go") if among("through round around off below above negative past", next) => Act::Note,
        (Act::Reveal, "look") if next == "through" => Act::Choose,
        (Act::Status, "turn") | (Act::Chance, "flip") if has(rest, "over") && is_about("card") => Act::Reveal,
        (Act::Status, "turn") if has(rest, "into") => Act::Modify,
        (Act::Chance, "flip") if !is_about("coin") && !object.is_empty() => Act::Status,
        (Act::Move, "toss") if is_about("coin") => Act::Chance,
        (Act::Move, "come") if next != "back" => Act::Note,
        (Act::Modify | Act::Create, _) if has(object, "spells") && has(rest, "cast casts") => Act::Rule,
        (Act::Modify, "set") if next == "up" => Act::Rule,
        (Act::Modify, "get") if next == "rid" => Act::Move,
        (Act::Modify, "apply") if among("to only before after", next) => Act::Remark,
        (Act::Move | Act::Modify, _) if is_about("counter marker") => Act::Counters,
        (Act::Modify, "take" | "receive") if is_about("damage") && !is_about("less more double half") => Act::Damage,
        (Act::Modify | Act::Rule | Act::Control, "block" | "shield" | "steal") if has_amount && !is_about("card") => {
            Act::Number
        }
        (Act::Modify, _) if is_about(RESOURCES) && !is_about("attack atk") || has(subject, "life") => Act::Number,
        (Act::Modify, "gain" | "take" | "give" | "get") if is_about("control") => Act::Control,
        (Act::Modify, "take" | "remove" | "get" | "add" | "gain") if is_about("card graveyard") => Act::Move,
        (Act::Modify, "get" | "give" | "receive") | (Act::Move, "put") if is_about("token") => Act::Create,
        (Act::Create, _) if is_about("delayed floating trigger effect replacement") => Act::Rule,
        (Act::Create, _) if is_about("copy") && !is_about("token") => Act::Copy,
        (Act::Create, "make") if !is_about("token") => Act::Modify,
        (Act::Damage, "inflict") if !is_about("damage") => Act::Status,
        (Act::Damage, "fight") => Act::Share,
        (Act::Damage, _)
            if has(rest, "divided distributed split") || says(rest, &["to the other"]) && !has(rest, "enemies") =>
        {
            Act::Share
        }
        (Act::Shuffle, _) if has(rest, "into") => Act::Move,
        (act, _) => act,
    }
}
