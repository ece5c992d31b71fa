//! The English of rules text: phrases that know their person and number, and the words that agree with them.

use std::fmt;

use crate::card::capitalised;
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
            (Form::Pronoun, Person::Third) => "its".to_owned(),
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
            _ if self.text.contains(' ') && !self.text.starts_with('-') => {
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

pub(super) fn plural_of(noun: &str) -> String {
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies"),
        None if noun.ends_with('s') => noun.to_owned(),
        None if noun.ends_with('x') || noun.ends_with("sh") || noun.ends_with("ch") => format!("{noun}es"),
        None => format!("{noun}s"),
    }
}

pub(super) fn with_article(noun: &str) -> String {
    match noun.to_lowercase() {
        lower if lower.starts_with("other ") => format!("an{noun}"),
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

/// `first_strike` and `FirstStrike` as two words.
pub(super) fn spaced(name: &str) -> String {
    let mut words = String::with_capacity(name.len());
    for c in name.chars() {
        if c.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(if c == '_' { ' ' } else { c });
    }
    words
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
