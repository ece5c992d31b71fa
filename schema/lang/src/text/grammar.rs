//! The English of rules text: phrases that know their person and number, and the words that agree with them.

use std::fmt;

use crate::card::capitalised;
pub(super) use crate::names::spaced;
use crate::tree::Unit;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Person {
    Second,
    Third,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Number {
    Singular,
    Plural,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Words,
    Pronoun,
    Numeral(i32),
    /// The amount of the event: `that much`, or `that many` of what is counted.
    ThatMuch,
    /// What an earlier step gave: `what was found`.
    Result,
}

/// Words for some things or an amount.
#[derive(Clone)]
pub(super) struct Phrase {
    pub text: String,
    pub person: Person,
    pub number: Number,
    pub form: Form,
}

impl Phrase {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), person: Person::Third, number: Number::Singular, form: Form::Words }
    }

    pub fn plural(text: impl Into<String>) -> Self {
        Self { number: Number::Plural, ..Self::new(text) }
    }

    pub fn you() -> Self {
        Self { person: Person::Second, form: Form::Pronoun, ..Self::new("you") }
    }

    pub fn it() -> Self {
        Self { form: Form::Pronoun, ..Self::new("it") }
    }

    pub fn numeral(value: i32) -> Self {
        Self { form: Form::Numeral(value), ..Self::new(value.to_string()) }
    }

    pub fn that_much() -> Self {
        Self { form: Form::ThatMuch, ..Self::new("that much") }
    }

    /// What a step's result is called, by its name. Authors mostly name one for what happened to it.
    pub fn of_result(name: &str) -> Self {
        const IRREGULAR: [&str; 10] =
            ["found", "chosen", "paid", "drawn", "made", "seen", "shown", "taken", "kept", "spent"];
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
        let name = spaced(name.strip_prefix("new_").unwrap_or(name));
        let text = match name.as_str() {
            "did" | "done" => return Self::new("that was done"),
            words if words.contains(' ') => return Self::new(format!("the {name}")),
            "entered" | "died" | "arrived" => format!("what {name}"),
            word if IRREGULAR.contains(&word) || (word.len() > 4 && word.ends_with("ed") && !word.ends_with("eed")) => {
                format!("what was {name}")
            }
            _ => return Self::new(format!("the {name}")),
        };
        Self { form: Form::Result, ..Self::new(text) }
    }

    /// What a game's own text says, which may be a pronoun.
    pub fn of_words(text: String) -> Self {
        match text.as_str() {
            "you" => Self::you(),
            "it" => Self::it(),
            _ => Self::new(text),
        }
    }

    /// Several joined by `and`.
    pub fn all(mut parts: Vec<Self>) -> Self {
        parts.retain(|part| !part.text.is_empty());
        match parts.len() {
            1 => parts.swap_remove(0),
            _ => Self::plural(listed(parts.into_iter().map(|part| part.text), "and")),
        }
    }

    pub fn is_you(&self) -> bool {
        self.person == Person::Second
    }

    pub fn is_numeral(&self, value: i32) -> bool {
        self.form == Form::Numeral(value)
    }

    /// Whether it is too long to stand before a noun, as `the number of your lands` is.
    pub fn is_wordy(&self) -> bool {
        self.form != Form::ThatMuch && self.text.contains(' ') && !self.text.starts_with('-')
    }

    /// What a regular verb ends in after it.
    pub fn verb_ending(&self) -> &'static str {
        if (self.person, self.number) == (Person::Third, Number::Singular) { "s" } else { "" }
    }

    /// What a regular noun ends in after this amount.
    pub fn noun_ending(&self) -> &'static str {
        if self.is_numeral(1) { "" } else { "s" }
    }

    /// The present tense of a verb with this as its subject.
    pub fn verb(&self, infinitive: &str) -> String {
        match (infinitive, self.verb_ending()) {
            ("be", "") => "are".to_owned(),
            ("be", _) => "is".to_owned(),
            ("have", "s") => "has".to_owned(),
            (regular, ending) => format!("{regular}{ending}"),
        }
    }

    pub fn possessive(&self) -> String {
        match (self.form, self.person) {
            (Form::Pronoun, Person::Second) => "your".to_owned(),
            (Form::Pronoun | Form::Result, Person::Third) => "its".to_owned(),
            _ if self.number == Number::Plural && self.text.ends_with('s') => format!("{self}'"),
            _ => format!("{self}'s"),
        }
    }

    /// The possessive that refers back to it.
    pub fn own(&self) -> &'static str {
        match (self.person, self.number) {
            (Person::Second, _) => "your",
            (Person::Third, Number::Singular) => "its",
            (Person::Third, Number::Plural) => "their",
        }
    }

    pub fn signed(&self) -> String {
        match self.form {
            Form::Numeral(value) => format!("{value:+}"),
            _ if self.text.starts_with('-') => self.text.clone(),
            _ if self.text.contains(' ') => format!("+({self})"),
            _ => format!("+{self}"),
        }
    }

    /// `3 damage`, `a card`, `that many cards` or `damage equal to ...`.
    pub fn of_unit(&self, Unit { is_signed, one, many }: &Unit) -> String {
        match (self.form, one) {
            (Form::Numeral(1), Some(one)) => with_article(one),
            (Form::ThatMuch, Some(_)) => format!("that many {many}"),
            (Form::ThatMuch, None) => format!("that much {many}"),
            _ if self.is_wordy() => {
                format!("{}{many} equal to {self}", if *is_signed { "extra " } else { "" })
            }
            _ if *is_signed => format!("{} {many}", self.signed()),
            _ => format!("{self} {many}"),
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

/// Of `instant or sorcery`, both are made plural.
pub(super) fn plural_of(noun: &str) -> String {
    if let Some((others, last)) = noun.split_once(" or ")
        && others.split(", ").all(|other| !other.contains(' '))
    {
        return listed(others.split(", ").chain([last]).map(plural_of), "or");
    }
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies"),
        None if noun.ends_with('s') => noun.to_owned(),
        None if noun.ends_with('x') || noun.ends_with("sh") || noun.ends_with("ch") => format!("{noun}es"),
        None => format!("{noun}s"),
    }
}

/// `blocks` as `block`. `None` for a word that is no verb in the third person.
pub(super) fn infinitive_of(verb: &str) -> Option<String> {
    let stem =
        verb.strip_suffix("es").filter(|stem| ["ch", "sh", "ss", "x", "o"].iter().any(|end| stem.ends_with(end)));
    Some(match (verb, verb.strip_suffix("ies").filter(|stem| stem.len() > 1)) {
        ("is", _) => "be".to_owned(),
        ("has", _) => "have".to_owned(),
        (_, Some(stem)) => format!("{stem}y"),
        _ => stem.or(verb.strip_suffix('s'))?.to_owned(),
    })
}

/// So many of a pool: `{W}{W}`, `X {W}`, or `2 mana of the chosen color`.
pub(super) fn symbols(amount: &Phrase, pool: &str, noun: &str) -> String {
    const MOST_REPEATED: i32 = 6;
    let unit = |many| amount.of_unit(&Unit { is_signed: false, one: None, many });
    match amount.form {
        _ if !is_symbol(pool) && noun.is_empty() => unit(pool.to_owned()),
        _ if !is_symbol(pool) => unit(format!("{noun} of {pool}")),
        Form::Numeral(count @ 1..=MOST_REPEATED) => format!("{{{pool}}}").repeat(count as usize),
        _ => unit(format!("{{{pool}}}")),
    }
}

/// Whether a pool's name is a letter or two, which costs write in braces.
pub(crate) fn is_symbol(name: &str) -> bool {
    (1..=2).contains(&name.len()) && name.bytes().all(|letter| letter.is_ascii_uppercase())
}

/// `maxMana` and `max_mana` as `max mana`. A name that begins with a capital keeps its capitals.
pub(crate) fn in_words(name: &str) -> String {
    if name.starts_with(char::is_uppercase) { spaced(name) } else { spaced(name).to_lowercase() }
}

pub(super) fn with_article(noun: &str) -> String {
    match noun.to_lowercase() {
        lower if lower.starts_with("other ") => format!("an{noun}"),
        lower if ["8", "11/", "x/"].iter().any(|sound| lower.starts_with(sound)) => format!("an {noun}"),
        lower if lower.starts_with(['a', 'e', 'i', 'o']) || lower.starts_with("unt") => format!("an {noun}"),
        _ => format!("a {noun}"),
    }
}

/// `a, b and c`, leaving out empty parts.
pub(super) fn listed(parts: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() { last } else { format!("{} {conjunction} {last}", parts.join(", ")) }
}

pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "'"))
}

pub(super) fn sentence(text: &str) -> String {
    with_full_stop(capitalised(text.trim()))
}

pub(super) fn with_full_stop(text: String) -> String {
    if text.is_empty() || text.ends_with(['.', '"']) { text } else { text + "." }
}
