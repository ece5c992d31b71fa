//! Splitting a sentence into clauses: who does what to what, and under which condition.

use super::words::{
    self, Act, BEFORE_NOUN, CAUSES, FILLERS, Form, OBJECT_STARTS, PREPOSITIONS, RESTRICTIONS, SEQUENCE, SUBJECT_STARTS,
    Verb, among,
};

const LONGEST_SUBJECT: usize = 14;

/// How a clause hangs on the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Link {
    /// It opens its sentence.
    #[default]
    None,
    And,
    /// After a semicolon, which may open a remark as a full stop may.
    Aside,
    Then,
    Or,
    Unless,
    Otherwise,
}

#[derive(Clone, Debug)]
pub struct Clause {
    pub link: Link,
    /// What comes before the subject, such as `if you do` or `until end of turn`.
    pub openers: Vec<Vec<String>>,
    pub subject: Vec<String>,
    pub verb: Verb,
    /// The verb's dictionary form, or an unknown verb as it is written.
    pub spelling: String,
    /// Everything after the verb.
    pub rest: Vec<String>,
    pub is_optional: bool,
    /// The subject is what is acted on.
    pub is_passive: bool,
}

pub fn has(words: &[String], list: &str) -> bool {
    words.iter().any(|word| among(list, word))
}

/// Where the words of `phrase` stand in a row.
pub fn find(words: &[String], phrase: &str) -> Option<usize> {
    let length = phrase.split(' ').count();
    words.windows(length).position(|window| window.iter().map(String::as_str).eq(phrase.split(' ')))
}

pub fn says(words: &[String], phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| find(words, phrase).is_some())
}

/// A sentence that opens with no action has no clauses. Only the first may open with an unknown verb.
pub fn clauses(sentence: &[String], is_first: bool) -> Vec<Clause> {
    let examples = ["such as", "for example", "for instance"].iter().filter_map(|phrase| find(sentence, phrase)).min();
    let sentence = &sentence[..examples.unwrap_or(sentence.len())];
    let found = clauses_from(sentence, is_first);
    // An opening that is not understood, such as `going round the table,` does not hide what follows it.
    let comma = sentence.iter().position(|word| word == ",").filter(|_| found.is_empty() && is_first);
    comma
        .filter(|&at| has(&sentence[at..sentence.len().min(at + 2)], "each every all"))
        .map_or(found, |at| clauses_from(&sentence[at + 1..], false))
}

fn clauses_from(sentence: &[String], is_first: bool) -> Vec<Clause> {
    let (mut found, mut words, mut link) = (Vec::<Clause>::new(), sentence, Link::None);
    loop {
        let mut openers = Vec::new();
        while let Some(word) = words.first() {
            if let Some(length) = opener(words) {
                openers.push(words[..length].to_vec());
                words = &words[length..];
            } else if says(&words[..words.len().min(2)], &["after which", "after that"]) {
                (link, words) = (Link::Then, &words[2..]);
            } else if let Some(next) = link_of(word) {
                let is_open = matches!(link, Link::None | Link::And | Link::Aside);
                // The comma after an opener joins nothing.
                link = if is_open && (next != Link::And || openers.is_empty()) { next } else { link };
                words = &words[1..];
            } else {
                break;
            }
        }
        let is_offer = has(&words[..words.len().min(1)], "let lets allow allows");
        words = without_cause(words);
        let is_going_on = matches!(words, [first, next, ..] if among("keep keeps continue continues", first) && next.ends_with("ing"));
        words = &words[usize::from(is_going_on)..];
        let may_guess = link == Link::Then || (is_first && found.is_empty());
        let guess = || unknown_verb(words).filter(|_| may_guess);
        let Some((at, verb, is_passive)) = main_verb(words, is_going_on || !found.is_empty()).or_else(guess) else {
            // Whatever follows `then` is a further step, even if it is not understood.
            if link == Link::Then && !found.is_empty() && words.len() > 1 {
                let verb = Verb { lemma: "", act: Act::Other, form: Form::Base };
                let (subject, spelling, rest) = (Vec::new(), words.join(" "), Vec::new());
                found.push(Clause {
                    link,
                    openers,
                    subject,
                    verb,
                    spelling,
                    rest,
                    is_optional: false,
                    is_passive: false,
                });
            }
            return found;
        };
        let spelling = if verb.act == Act::Other { words[at].clone() } else { verb.lemma.to_owned() };
        let end = (at + 1..words.len()).find(|&end| ends_clause(words, at, end)).unwrap_or(words.len());
        let (subject, rest) = (&words[..at], words[at + 1..end].to_vec());
        let is_optional = is_offer || has(subject, "may optionally can");
        let subject: Vec<String> = subject.iter().filter(|word| !among(FILLERS, word)).cloned().collect();
        // Being allowed to do something for a while is not doing it.
        let is_permission = is_optional && (verb.act == Act::Play || says(&rest, &["this turn", "the duration"]));
        let act = if is_permission { Act::Rule } else { act_of(verb, &subject, &rest, is_passive) };
        let verb = Verb { act, ..verb };
        found.push(Clause { link, openers, subject, verb, spelling, rest, is_optional, is_passive });
        (words, link) = (&words[end..], Link::And);
    }
}

/// `Forces each player to discard` is `each player to discard`.
fn without_cause(words: &[String]) -> &[String] {
    match words {
        [cause, rest @ ..] if among(CAUSES, cause) && main_verb(rest, false).is_some_and(|(at, ..)| at > 0) => rest,
        _ => words,
    }
}

/// `Vaporise all goblins`: whatever stands alone before an object is a verb.
fn unknown_verb(words: &[String]) -> Option<(usize, Verb, bool)> {
    let at = words.iter().take_while(|word| among(FILLERS, word)).count();
    let [word, next, ..] = &words[at..] else { return None };
    let is_grammar = [BEFORE_NOUN, SUBJECT_STARTS, PREPOSITIONS, "if when like unlike uses supports"]
        .iter()
        .any(|list| among(list, word));
    let form = if word.ends_with('s') { Form::ThirdPerson } else { Form::Base };
    let is_particle = among("up down out off away back", next);
    (!is_grammar && (among(OBJECT_STARTS, next) || is_particle)).then_some((
        at,
        Verb { lemma: "", act: Act::Other, form },
        false,
    ))
}

fn link_of(word: &str) -> Option<Link> {
    match word {
        ";" => Some(Link::Aside),
        "," | "and" | "but" => Some(Link::And),
        "or" => Some(Link::Or),
        "unless" => Some(Link::Unless),
        "otherwise" | "else" => Some(Link::Otherwise),
        "before" => Some(Link::Then),
        _ => among(SEQUENCE, word).then_some(Link::Then),
    }
}

/// The length of a phrase that sets the scene for a clause, up to its comma.
fn opener(words: &[String]) -> Option<usize> {
    let starts = "if when whenever at on upon until for during after once while as starting each in should per";
    let is_timing = says(words.get(..3)?, &["this turn", "next time"]);
    let is_other = words[0] == "each" && words[1] != "time" || words[0] == "after" && among("which that", &words[1]);
    if !is_timing && (!among(starts, &words[0]) || is_other) {
        return None;
    }
    let is_end = |&at: &usize| among(", then", &words[at]) && resumes(&words[at + 1..]);
    (1..words.len()).find(is_end)
}

fn resumes(words: &[String]) -> bool {
    starts_clause(words) || words.first().is_some_and(|word| among("if when whenever for then", word))
}

/// The first word that is used as a verb, and whether it is passive.
fn main_verb(words: &[String], allows_gerund: bool) -> Option<(usize, Verb, bool)> {
    let mut in_relative = false;
    for (at, word) in words.iter().enumerate().take(LONGEST_SUBJECT) {
        if among(", ;", word) {
            return None;
        }
        let before = at.checked_sub(1).map_or("", |before| words[before].as_str());
        in_relative |= among("who which whose", word) || (word == "that" && at > 0);
        let Some(verb) = words::verb(word) else {
            // In `every card that fits…`, the relative clause has had its verb.
            in_relative &= !among("that which", before) || among("is are was were you they", word);
            continue;
        };
        let is_bare = words[..at].iter().all(|word| among(FILLERS, word));
        let has_subject = is_bare || is_subject(&words[..at]);
        let is_caused = before == "to" && words[..at].iter().any(|word| words::is_noun(words::PLAYERS, word));
        let is_noun = among(BEFORE_NOUN, before) && !is_caused
            || verb.act == Act::Note && !is_bare
            || before.ends_with("'s")
            || before.starts_with(char::is_numeric);
        let is_auxiliary = |word: &&String| !among(FILLERS, word);
        let auxiliary = words[..at].iter().rev().find(is_auxiliary).filter(|word| among("is are be gets", word));
        let is_passive = auxiliary.is_some() && (verb.form == Form::Participle || among("put set cast split", word));
        let fits = match verb.form {
            _ if is_passive => true,
            Form::Participle => false,
            Form::Gerund => is_bare && allows_gerund,
            Form::ThirdPerson if before == "target" || before == "each" => true,
            // In `creatures cast this way`, the verb only says which creatures.
            _ if says(&words[at..words.len().min(at + 3)], &["this way"]) => false,
            Form::Base | Form::ThirdPerson => !is_noun && words.get(at + 1).is_none_or(|next| next != "of"),
        };
        if fits && has_subject && !std::mem::take(&mut in_relative) {
            return Some((at, verb, is_passive));
        }
    }
    None
}

fn is_subject(all: &[String]) -> bool {
    let mut words = all.iter().filter(|word| !among(FILLERS, word));
    let is_actor = |word: &String| {
        [words::THINGS, words::PLAYERS, "controller owner caster"].iter().any(|list| words::is_noun(list, word))
    };
    let is_remark =
        words.clone().any(|word| among("used uses use like such supports so executor engine would could", word));
    // In `it mirrors X and lets…`, the sentence had its verb, and that was no action.
    let is_remark = is_remark || has(all, "and") && (all[0] == "it" || has(all, "is are"));
    let mut start = words.clone().take(2);
    !is_remark
        && (words.next().is_some_and(|first| among(SUBJECT_STARTS, first) || first == "up") || start.any(is_actor))
}

fn starts_clause(words: &[String]) -> bool {
    let start = words.iter().take_while(|word| among(FILLERS, word)).count();
    main_verb(&words[start..], false).is_some()
}

fn ends_clause(words: &[String], verb: usize, at: usize) -> bool {
    let (word, after) = (words[at].as_str(), &words[at + 1..]);
    let Some(link) = link_of(word) else { return false };
    let opens = || after.first().is_some_and(|next| among("if for otherwise", next)) && opener(after).is_some();
    if word == "," && says(&after[..after.len().min(2)], &["after which", "after that"]) {
        return true;
    }
    if link == Link::Then {
        return word != "before" || main_verb(after, true).is_some_and(|(_, verb, _)| verb.act.is_concrete());
    }
    // What follows `that` or `so` describes the thing just made, and is not done now.
    let is_described = |at: usize| {
        among("which where so whenever when", &words[at])
            || (words[at] == "that"
                && words
                    .get(at + 1)
                    .is_some_and(|next| words::verb(next).is_some() || among("would has have is are", next)))
    };
    if (verb + 1..at).any(is_described) && word != ";" && !(word == "," && has(&after[..after.len().min(1)], "and")) {
        return false;
    }
    let Some((place, next, _)) = main_verb(after, word == ",") else {
        return opens() || link == Link::Otherwise || word == ";";
    };
    // In `a creature or copy`, the last word is a noun: a verb has its object, or a subject before it.
    let is_last = after.get(place + 1).is_none_or(|next| among(", ; or", next));
    let is_listed = place == 0 && is_last && among("counter copy damage phase turn name play exile return", next.lemma);
    let is_far = has(&after[..place], PREPOSITIONS) && !has(&after[..1], "each every any all the its");
    !is_listed && !is_far && (next.form != Form::Gerund || act_of(next, &[], &after[place + 1..], false).is_concrete())
}

/// What a verb does depends on its object: `put a counter`, `gain life`, `gain control`.
fn act_of(verb: Verb, subject: &[String], rest: &[String], is_passive: bool) -> Act {
    let head = |words: &'_ [String]| {
        words.iter().position(|word| among("on to from for until that which whose and", word)).unwrap_or(words.len())
    };
    let object = if is_passive { &subject[..head(subject)] } else { &rest[..head(rest)] };
    let is_about = |nouns: &str| has(object, nouns);
    let is_plain = !has(subject, "who that");
    let next = rest.first().map_or("", String::as_str);
    let is_books = |word: &String| {
        words::BOOKKEEPING.split(' ').any(|noun| word.trim_end_matches('s') == noun)
            || ["event", "events", "component"].iter().any(|end| word.len() > end.len() + 2 && word.ends_with(end))
    };
    match (verb.act, verb.lemma) {
        _ if has(subject, "can't cannot doesn't don't") && is_plain => Act::Rule,
        // What does not happen is no step.
        _ if has(subject, "not never no nothing won't isn't aren't") && is_plain && !has(subject, "of") => Act::Note,
        (Act::Modify | Act::Create | Act::Other, _) if is_about(RESTRICTIONS) => Act::Rule,
        _ if object.iter().take(3).any(is_books) => Act::Note,
        (Act::Move, "go") | (Act::Reveal, "look") if among("over up away which", next) => Act::Note,
        (Act::Move, "go") if among("through round around off", next) => Act::Note,
        (Act::Reveal, "look") if next == "through" => Act::Choose,
        (Act::Status, "turn") | (Act::Chance, "flip") if has(rest, "over") && is_about("card cards") => Act::Reveal,
        (Act::Status, "turn") if has(rest, "into") => Act::Modify,
        (Act::Chance, "flip") if !is_about("coin coins") => Act::Status,
        (Act::Move, "come") if next != "back" => Act::Note,
        (Act::Note, "keep") if has(rest, "hand") => Act::Move,
        (Act::Modify | Act::Create, _) if is_about("spells") && has(rest, "cast casts") => Act::Rule,
        (Act::Modify, "set") if next == "up" => Act::Rule,
        (Act::Modify, "get") if next == "rid" => Act::Move,
        (Act::Move | Act::Modify, _) if is_about("counter counters") => Act::Counters,
        (Act::Modify, _) if is_about("life mana health energy armor gold") || has(subject, "life") => Act::Number,
        (Act::Modify, "take" | "receive") if is_about("damage") => Act::Damage,
        (Act::Modify, "gain" | "take" | "give" | "get") if is_about("control") => Act::Control,
        (Act::Modify, "take" | "remove" | "get") if is_about("card cards graveyard") => Act::Move,
        (Act::Modify, "get" | "give" | "receive") | (Act::Move, "put") if is_about("token tokens") => Act::Create,
        (Act::Create, _) if is_about("delayed floating trigger effect replacement") => Act::Rule,
        (Act::Create, _) if is_about("copy copies") && !is_about("token tokens") => Act::Copy,
        (Act::Create, "make") if !is_about("token tokens") => Act::Modify,
        (Act::Damage, "fight") => Act::Share,
        (Act::Damage, _) if has(rest, "divided distributed split") || says(rest, &["to the other"]) => Act::Share,
        (Act::Shuffle, "shuffle") if has(rest, "into") => Act::Move,
        (act, _) => act,
    }
}
