//! Splitting a sentence into clauses: who does what to what, and under which condition. Every word lands in one.

use super::predicate::{Predicate, act_of, guessed, implied, starts_object, stated};
use super::token::is_code;
use super::verbs::{ALSO_NOUNS, Act, Form, Verb, is_common_verb, verb};
use super::words::{
    AUXILIARIES, DETERMINERS, JOINTS, MODALS, OPENERS, PLACES, PREPOSITIONS, SEQUENCE, STATS, TIMES, among, before,
    find, first, has, has_noun, is_actor, is_amount, is_familiar, is_filler, is_noun, is_quantity, is_signed, is_small,
    says, starts_with,
};

/// Verbs that only say who is made to do the next one: `force a player to discard`.
const CAUSES: &str =
    "force forces make makes have has cause causes require requires let lets allow allows ask asks prompt prompts";

/// The end of an opening phrase is looked for no further, so that a long sentence is still read quickly.
const LONGEST_OPENER: usize = 40;

/// How a clause hangs on the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Link {
    /// It opens its sentence.
    #[default]
    None,
    Comma,
    And,
    /// After `+`, which seldom joins anything but actions.
    Plus,
    /// After a semicolon, which may open a remark as a full stop may.
    Aside,
    Then,
    Or,
    Unless,
    Otherwise,
}

#[derive(Clone, Debug, Default)]
pub struct Clause {
    pub link: Link,
    /// What comes before the subject, such as `if you do` or `until end of turn`.
    pub openers: Vec<Vec<String>>,
    pub subject: Vec<String>,
    /// `None` for a phrase in which no action was found.
    pub verb: Option<Verb>,
    /// The verb's dictionary form, or an unknown verb as it is written.
    pub spelling: String,
    /// Everything after the verb.
    pub rest: Vec<String>,
    /// All of it, as it stands in the sentence.
    pub words: Vec<String>,
    pub is_optional: bool,
    /// The subject is what is acted on.
    pub is_passive: bool,
    /// The verb is left out, as in `+2 gold`.
    pub is_implied: bool,
}

impl Clause {
    pub fn act(&self) -> Act {
        self.verb.map_or(Act::Remark, |verb| verb.act)
    }
}

pub fn clauses(sentence: &[String]) -> Vec<Clause> {
    let examples = ["such as", "for example", "for instance", "like", "including"];
    let reasons = ["because", "since", ", so"];
    let examples = examples.iter().chain(&reasons).filter_map(|phrase| find(sentence, phrase)).min();
    // A list of examples, or a reason, goes on to the end of its sentence, or to the next step.
    let start = examples.unwrap_or(sentence.len());
    let end = start + before(&sentence[start..], "; then but plus").len();
    let (mut found, mut words) = (Vec::<Clause>::new(), &[&sentence[..start], &sentence[end..]].concat()[..]);
    while !words.is_empty() {
        cardwright_interrupt::point();
        // After words that say no action, `+` joins no second one.
        let is_in_list = words[0] == "plus" && found.last().is_some_and(|last| last.verb.is_none());
        let last = found.iter().rfind(|clause| clause.verb.is_some()).filter(|_| !is_in_list);
        let (mut clause, rest) = next_clause(words, last);
        // In `empty hand -> draw 3`, what says no action says when.
        if clause.link == Link::Then
            && let [only] = &found[..]
            && only.verb.is_none()
            && only.link == Link::None
        {
            clause.openers.insert(0, [&["if".to_owned()], &only.words[..]].concat());
            (clause.link, clause.words) = (Link::None, [&only.words[..], &clause.words[..]].concat());
            found.clear();
        }
        // What `and` joins to an action is an action, though its verb was not recognised.
        if let [only] = &mut found[..]
            && only.verb.is_none()
            && is_second_action(&clause, only)
        {
            only.verb = Some(Verb { form: Form::Base, ..Verb::unknown("") });
            only.spelling = only.rest.first().cloned().unwrap_or_default();
        }
        found.extend(Some(clause).filter(|clause| !clause.words.is_empty()));
        words = rest;
    }
    found.extend((start < end).then(|| Clause {
        link: Link::Comma,
        words: sentence[start..end].to_vec(),
        ..Clause::default()
    }));
    found
}

fn is_second_action(clause: &Clause, opening: &Clause) -> bool {
    let is_order = clause.subject.is_empty()
        && !clause.is_implied
        && !clause.act().is_silent()
        && clause.verb.is_some_and(|verb| verb.form != Form::Gerund);
    let is_strange = opening
        .words
        .first()
        .is_some_and(|word| !is_familiar(word) && !is_code(word) && Verb::unknown(word).form != Form::Participle);
    let has_object = opening.words.len() > 2 && has(&opening.words, "from to into onto");
    is_order
        && (matches!(clause.link, Link::And | Link::Plus)
            && !starts_with(&opening.words, "no not")
            && (is_strange || starts_with(&opening.words, DETERMINERS))
            || clause.link == Link::Comma && is_strange && has_object)
}

/// Takes at least one word.
fn next_clause<'w>(mut words: &'w [String], last: Option<&Clause>) -> (Clause, &'w [String]) {
    let mut clause = Clause::default();
    while let Some(word) = words.first() {
        if let Some(link) = link_of(word).or((last.is_some() && clause.link == Link::None && clause.openers.is_empty())
            .then(|| hidden_link(word))
            .flatten())
        {
            let is_open = matches!(clause.link, Link::None | Link::Comma | Link::And | Link::Aside);
            // The comma or `then` after an opener joins nothing.
            if is_open && clause.openers.is_empty() {
                clause.link = link;
            }
            words = &words[1..];
        } else if let Some(length) = opener(words) {
            clause.openers.push(words[..length].to_vec());
            words = &words[length..];
        } else {
            break;
        }
    }
    let whole = words;
    let is_offer = starts_with(words, "let lets allow allows");
    words = without_cause(words);
    let predicate = predicate(words, clause.link, last);
    let from = predicate.map_or(0, |found| found.at + usize::from(!found.is_implied));
    let end = (from.max(1)..words.len()).find(|&end| ends_clause(words, predicate, end)).unwrap_or(words.len());
    clause.words = [&clause.openers.concat(), &whole[..whole.len() - words.len() + end]].concat();
    clause.rest = words[from.min(end)..end].to_vec();
    if let Some(Predicate { at, verb, is_passive, is_implied }) = predicate {
        let (subject, rest) = (&words[..at], &clause.rest);
        clause.spelling = if verb.lemma.is_empty() && !is_implied { words[at].clone() } else { verb.lemma.to_owned() };
        clause.is_optional = is_offer || has(subject, "may optionally can");
        clause.subject = subject.iter().filter(|word| !is_filler(word) || *word == "both").cloned().collect();
        // Being allowed to do something for a while is not doing it.
        let is_permission = clause.is_optional
            && (verb.act == Act::Play && last.is_none() || says(rest, &["this turn", "the duration"]));
        let act = if is_permission { Act::Rule } else { act_of(verb, &clause.subject, rest, is_passive) };
        // Whatever is `then` done to something is a step, though its verb is one that remarks use.
        let is_next = act == Act::Remark
            && clause.link == Link::Then
            && starts_object(rest)
            && !has(&clause.words, "not no nothing");
        let act = if is_next { Act::Other } else { act };
        (clause.verb, clause.is_passive, clause.is_implied) = (Some(Verb { act, ..verb }), is_passive, is_implied);
    }
    (clause, &words[end..])
}

/// The verb of the clause that these words open, given how they hang on the last one.
fn predicate(words: &[String], link: Link, last: Option<&Clause>) -> Option<Predicate> {
    let phrase = before(words, JOINTS);
    let word = phrase.first()?;
    if among(OPENERS, word) && !among("each every", word) || says(first(phrase, 2), &["only if", "only when"]) {
        return None;
    }
    let guess = |verb| Some(Predicate { at: 0, verb, is_passive: false, is_implied: false });
    // `Keeps revealing` is `reveals`.
    if let [going, next, ..] = phrase
        && among("keep keeps continue continues", going)
        && next.ends_with("ing")
    {
        let verb = verb(next).unwrap_or(Verb::unknown(next));
        return Some(Predicate { at: 1, ..guess(Verb { form: Form::Base, ..verb })? });
    }
    let is_later = last.is_some() && link != Link::None;
    // `Apply 2 Weak and 1 Frail`: the second amount has the first one's verb.
    let has_amount = |last: &&Clause| link != Link::Comma || last.rest.iter().any(|word| is_amount(word));
    let shared = last
        .filter(has_amount)
        .and_then(|last| last.verb)
        .filter(|_| is_later && is_amount(word) && phrase.len() > 1 && !has(phrase, "damage"));
    let shared = shared.map(|verb| Predicate { at: 0, verb, is_passive: false, is_implied: true });
    // In `bumps unrest and cancels a treaty`, the known verb is the second.
    let is_second = |found: &Predicate| {
        found.at > phrase.len()
            && guessed(phrase)
                .is_some_and(|own| own.verb.form == Form::ThirdPerson && found.verb.form == Form::ThirdPerson)
    };
    let found = stated(words)
        .filter(|found| !is_second(found))
        .filter(|found| found.verb.form != Form::Gerund || is_later || found.verb.act.is_concrete());
    found
        .or(shared.filter(|_| !is_signed(word) && !is_noun(TIMES, &phrase[1]) && !among("max times", &phrase[1])))
        .or_else(|| implied(words))
        .or_else(|| {
            // Whatever follows `then` or `+` is a further step, even if it is not understood.
            let is_next = link == Link::Otherwise || is_later && link == Link::Then;
            let is_step =
                is_next && !among("nothing no-op no", word) || is_later && link == Link::Plus && !is_small(word);
            // So is whatever `also` does something.
            let is_step = is_step || last.is_none() && says(words, &["that also", "which also"]);
            let is_step = is_step || link == Link::And && agrees_alone(phrase, last.and_then(|last| last.verb));
            let is_guessed = |found: &Predicate| match found.verb.form {
                Form::Gerund => is_later,
                Form::Base => link != Link::Comma || is_common_verb(&phrase[found.at]),
                _ => true,
            };
            let is_step = is_step
                || is_later
                    && link == Link::And
                    && is_common_verb(word)
                    && Verb::unknown(word).form != Form::Participle;
            guess(Verb { form: Form::Base, ..Verb::unknown(word) })
                .filter(|_| is_step)
                .or(guessed(phrase).filter(is_guessed))
        })
}

/// `Forces each player to discard` is `each player to discard`.
fn without_cause(words: &[String]) -> &[String] {
    match words {
        [cause, rest @ ..]
            if among(CAUSES, cause) && stated(before(rest, JOINTS)).is_some_and(|found| found.at > 0) =>
        {
            rest
        }
        _ => words,
    }
}

pub fn link_of(word: &str) -> Option<Link> {
    match word {
        ";" => Some(Link::Aside),
        "," => Some(Link::Comma),
        "and" | "but" | "also" | "additionally" => Some(Link::And),
        "plus" => Some(Link::Plus),
        "or" => Some(Link::Or),
        "unless" => Some(Link::Unless),
        "otherwise" | "else" => Some(Link::Otherwise),
        _ => among(SEQUENCE, word).then_some(Link::Then),
    }
}

/// The link of a word that joins clauses only where [`ends_without_joint`] has found that it does.
fn hidden_link(word: &str) -> Option<Link> {
    among("to before after by while that which with", word).then_some(Link::Then)
}

/// The length of a phrase that sets the scene for a clause.
fn opener(words: &[String]) -> Option<usize> {
    let is_timing = has_noun(first(words, 3), TIMES)
        && starts_with(words, "this next each every start end")
        && !has(first(words, 3), "card")
        || says(first(words, 3), &["next time", "first time"]);
    let is_chance = first(words, 4).iter().any(|word| word.ends_with('%'))
        && has(first(words, 5), "chance")
        && stated(words).is_none_or(|found| found.verb.act == Act::Remark);
    if is_chance {
        let at = words.iter().position(|word| word == "chance")? + 1;
        return Some(at + usize::from(starts_with(&words[at..], "to of")));
    }
    // The `4-6` of a table of rolls.
    if words[0].split_once('-').is_some_and(|(low, _)| low.parse::<u8>().is_ok())
        && stated(&words[1..]).is_some_and(|found| found.at == 0 && starts_object(&words[2..]))
    {
        return Some(1);
    }
    if !is_timing && (!starts_with(words, OPENERS) || starts_with(words, "each every")) {
        return None;
    }
    let words = before(first(words, LONGEST_OPENER), ";");
    let resumes = |rest: &[String]| {
        stated(rest).or_else(|| implied(rest)).is_some() || starts_with(rest, "if when whenever for then nothing no-op")
    };
    let at_comma = (1..words.len()).find(|&at| among(", then", &words[at]) && resumes(&words[at + 1..]));
    // With no comma, it ends where an order begins: `if it dies draw a card`.
    let at_order = (2..at_comma.unwrap_or(words.len())).find(|&at| {
        let (last, rest) = (words[at - 1].as_str(), &words[at..]);
        let is_bound = [JOINTS, DETERMINERS, PREPOSITIONS, MODALS].iter().any(|list| among(list, last))
            || among("you they would not", last)
            || last.ends_with('s') && is_actor(last) && at == 2;
        let is_order = verb(&rest[0]).is_some_and(|verb| {
            let has_object =
                starts_object(&rest[1..]) || !among(ALSO_NOUNS, verb.lemma) && !starts_with(&rest[1..], PREPOSITIONS);
            verb.form == Form::Base && !verb.act.is_silent() && has_object
        });
        let has_subject = at_comma.is_none()
            && starts_with(rest, "it you they the")
            && stated(rest).is_some_and(|found| (1..=3).contains(&found.at) && !found.verb.act.is_silent());
        !is_bound
            && (is_order || has_subject || is_signed(&rest[0]) && verb(last).is_none_or(|verb| verb.act != Act::Modify))
    });
    at_comma.or(at_order)
}

fn ends_clause(words: &[String], predicate: Option<Predicate>, at: usize) -> bool {
    cardwright_interrupt::point();
    let (word, after) = (words[at].as_str(), &words[at + 1..]);
    let (own, act) = predicate.map_or((&words[..at], Act::Remark), |found| (&words[found.at..at], found.verb.act));
    // What follows `that` or `so` describes the thing just made, and is not done now.
    let is_described = own.windows(2).any(|pair| {
        among("which where so whenever when whose", &pair[0])
            || pair[0] == "that"
                && (verb(&pair[1]).is_some_and(|verb| verb.form == Form::ThirdPerson || verb.act == Act::Rule)
                    || among(AUXILIARIES, &pair[1])
                    || among("would can", &pair[1]))
    });
    let Some(link) = link_of(word) else {
        return predicate.is_some() && !is_described && ends_without_joint(own, act, &words[at..]);
    };
    if matches!(link, Link::Then | Link::Aside | Link::Otherwise) {
        return true;
    }
    if is_described {
        return link == Link::Plus || word == "," && starts_with(after, "and then");
    }
    let phrase = before(after, JOINTS);
    let Some(next) = phrase.first() else { return link == Link::Comma };
    // `Attack and health`, `hand or discard`: two nouns of one kind.
    let is_pair = [STATS, PLACES].iter().any(|list| is_noun(list, &words[at - 1]) && is_noun(list, next))
        && !starts_object(&phrase[1..]);
    if is_pair || has(own, "between") && link == Link::And || word == "also" && own.len() <= 1 {
        return false;
    }
    if link == Link::Comma || link == Link::Plus && !has(own, "with") {
        return true;
    }
    if link == Link::Unless {
        return stated(after).is_some_and(|found| !found.verb.act.is_silent());
    }
    if opener(after).is_some() {
        return true;
    }
    match stated(phrase) {
        Some(found) => {
            // In `a creature or copy`, the last word is a noun: a verb has its object, or a subject before it.
            let is_listed = phrase.len() == 1 && among("counter copy turn phase name play", found.verb.lemma)
                || (link == Link::Or || has(own, "with"))
                    && own.len() > 1
                    && among(ALSO_NOUNS, found.verb.lemma)
                    && !starts_object(&phrase[1..]);
            let subject = &phrase[..found.at];
            let is_far = has(subject, "would could")
                || has(subject, PREPOSITIONS) && !starts_with(subject, "each every any all the its");
            !is_listed && !is_far && (found.verb.form != Form::Gerund || starts_object(&phrase[1..]))
        }
        // `…and 2 gold` is a second gain, but `with 1 attack and 2 health` describes one thing.
        None if is_amount(next) => {
            phrase.len() > 1
                && !has(own, "with")
                && own.iter().any(|word| is_amount(word))
                && !is_amount(&words[at - 1])
                || is_signed(next) && !has(own, "with")
        }
        // Verbs that are joined agree: `hurls a rock and leaves rubble`.
        None if guessed(phrase)
            .zip(predicate)
            .is_some_and(|(next, own)| next.verb.form == Form::ThirdPerson && own.verb.form == Form::ThirdPerson)
            && !words[at - 1].ends_with('s') =>
        {
            true
        }
        None if is_common_verb(next)
            && link == Link::And
            && !has(own, "with")
            && !is_familiar(next)
            && predicate.is_some_and(|own| own.verb.form == Verb::unknown(next).form) =>
        {
            phrase.len() > 1 && !words[at - 1].ends_with('s')
                || !next.ends_with('s') && (phrase.len() > 1 || is_familiar(&words[at - 1]))
                || own.len() == 1
        }
        None if link == Link::And
            && agrees_alone(phrase, predicate.map(|own| own.verb))
            && !words[at - 1].ends_with('s') =>
        {
            true
        }
        // `Damage and some block`
        None if link == Link::And && own.len() == 1 && implied(phrase).is_some() => true,
        // Strange words after a finished action may be another. They are set apart, so as not to be lost in this one.
        None => {
            link == Link::And
                && (is_quantity(&words[at - 1]) || is_amount(&words[at - 1]))
                && !phrase.iter().any(|word| is_familiar(word) || is_code(word))
        }
    }
}

/// `…and backstabs`: one unknown word, in the form of the verb before it.
fn agrees_alone(phrase: &[String], last: Option<Verb>) -> bool {
    let is_third = |verb: Verb| verb.form == Form::ThirdPerson;
    matches!(phrase, [word] if !is_familiar(word) && is_third(Verb::unknown(word))) && last.is_some_and(is_third)
}

/// Whether a second action opens here with no `and` or `then`: `pay 2 to draw`, `a hit that stuns`.
fn ends_without_joint(own: &[String], act: Act, words: &[String]) -> bool {
    let ([_, ..], [word, next, rest @ ..]) = (own, words) else { return false };
    let is_form = |word: &str, form| verb(word).is_some_and(|verb| verb.form == form && !verb.act.is_silent());
    let is_deed = act.is_concrete()
        || matches!(act, Act::Pay | Act::Status | Act::Other | Act::Chance)
        || among("gain gains lose loses", &own[0]);
    let has_object = starts_object(rest) || rest.first().is_some_and(|word| is_quantity(word) || is_actor(word));
    let is_purpose = || {
        let gives_up = verb(&own[0]).is_some_and(|verb| {
            verb.act == Act::Pay
                || among(
                    "sacrifice discard lose exhaust consume tap trash remove exile destroy banish burn take",
                    verb.lemma,
                )
        });
        let is_unknown =
            verb(next).is_none() && !is_familiar(next) && starts_with(rest, "a an the it them its their your")
                || verb(next).is_none() && !is_familiar(next) && gives_up && has_object;
        (is_form(next, Form::Base) || is_unknown)
            && own.len() > 1
            && !has(own, "chance able")
            && (gives_up && !is_noun(PLACES, next) || is_deed && starts_object(rest) && !among(ALSO_NOUNS, next))
    };
    match word.as_str() {
        "to" => is_purpose(),
        "before" | "after" | "while" => {
            is_deed
                && (is_form(next, Form::Gerund) || verb(next).is_none() && next.ends_with("ing"))
                && (has_object || word == "before" && rest.is_empty())
        }
        "by" => is_deed && among("paying discarding sacrificing spending", next),
        "that" | "which" => {
            next == "also"
                || act == Act::Damage
                    && is_form(next, Form::ThirdPerson)
                    && verb(next).is_some_and(|verb| verb.act != Act::Damage && verb.act != Act::Rule)
        }
        "with" if act == Act::Damage && rest.is_empty() => {
            verb(next).is_some_and(|verb| matches!(verb.act, Act::Number | Act::Move))
        }
        "with" => is_deed && opener(&words[1..]).is_some() && has(first(words, 5), "chance"),
        // `Deal 3 draw 1`
        _ => {
            is_deed
                && is_amount(next)
                && own.len() > 1
                && own.iter().any(|word| is_amount(word))
                && !own.last().is_some_and(|last| is_small(last) && !is_amount(last))
                && !has(own, "if with")
                && verb(word).is_some_and(|verb| {
                    !verb.act.is_silent()
                        && verb.form != Form::Participle
                        && (!among(ALSO_NOUNS, verb.lemma) || verb.form == Form::Gerund)
                })
        }
    }
}
