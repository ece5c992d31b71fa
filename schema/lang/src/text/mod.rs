//! Rules text, generated from the tree. It never fails: what could not be parsed is shown as it was written.

mod ability;
mod billing;
mod expr;
mod grammar;
mod smoothing;
mod step;
mod template;

use grammar::{Phrase, listed};
pub(crate) use grammar::{in_words, is_symbol};

use crate::rules::Rules;
use crate::tree::{Expr, Name, Spanned};
use crate::vocabulary::Vocabulary;

/// Writes one piece of text. It remembers what has been mentioned, so each piece needs its own.
pub(crate) struct Writer<'g> {
    rules: &'g Rules,
    vocabulary: &'g Vocabulary,
    variables: Vec<Variable>,
}

/// What a name stands for.
struct Variable {
    name: Name,
    /// The words for its first mention, until then.
    first: Option<Phrase>,
    later: Phrase,
}

/// How a step or trigger is said.
#[derive(Clone, Copy)]
enum Mood<'t> {
    Indicative,
    /// After `may`, with who may do it. A step of theirs, or of yours, leaves its subject out.
    Infinitive(Option<&'t Expr>),
    /// Of a trigger: what it listens for cannot happen.
    Forbidden,
}

impl Mood<'_> {
    fn leaves_out(self, subject: Option<&Expr>, words: &Phrase) -> bool {
        matches!(self, Self::Infinitive(doer) if words.is_you() || (doer.is_some() && doer == subject))
    }
}

impl<'g> Writer<'g> {
    pub fn new(rules: &'g Rules, vocabulary: &'g Vocabulary) -> Self {
        Self { rules, vocabulary, variables: Vec::new() }
    }

    fn variable(&mut self, name: &str) -> Option<&mut Variable> {
        self.variables.iter_mut().rfind(|variable| variable.name == name)
    }

    fn mention(&mut self, name: &str) -> Phrase {
        match self.variable(name) {
            Some(variable) => variable.first.take().unwrap_or_else(|| variable.later.clone()),
            None => Phrase::of_result(name),
        }
    }

    /// Says each item, and lists them.
    fn each<T>(&mut self, items: &[Spanned<T>], conjunction: &str, say: fn(&mut Self, &T) -> String) -> String {
        listed(items.iter().map(|item| say(self, item)), conjunction)
    }
}

/// Names or zones as they are written, in a list.
fn names<T: ToString>(items: &[Spanned<T>], conjunction: &str) -> String {
    listed(items.iter().map(|item| item.node.to_string()), conjunction)
}
