//! From YAML or JSON to the [tree](crate::tree). This is the one place that knows how the language is laid out in a file.
//!
//! A game's definitions say what type each argument has, so parsing needs the game. It never stops at a mistake: it
//! reports it, leaves an `Invalid` node or a gap in a list, and goes on. Names of zones, stats and variables, and the
//! types of expressions, are the compiler's to check.

mod ability;
mod billing;
mod call;
mod definition;
mod expr;
mod step;
mod template;
mod value;

use serde_json::Value;

pub(crate) use call::{count_mistake, takes_in_order};
pub use definition::PRELUDE_TEXT;
pub(crate) use definition::{COMMON_FIELDS, PARAM_TYPES, own_fields, vocabulary, written};
pub(crate) use expr::{RESERVED, is_name};
pub(crate) use step::BESIDE_VERB;

use crate::finding::Finding;
use crate::rules::Rules;
use crate::tree::{List, Name, Named, Optional, Spanned};
use crate::vocabulary::Vocabulary;
use crate::walk::{Fields, Trail, Walk};

/// A tree, and every mistake that was found in making it.
#[derive(Debug)]
pub struct Parsed<T> {
    pub tree: T,
    pub errors: Vec<Finding>,
}

pub(crate) struct Parser<'a> {
    rules: &'a Rules,
    vocabulary: &'a Vocabulary,
    trail: &'a mut Trail,
    /// The effect whose definition is being parsed. Inside it, its name means the built-in step, if there is one.
    effect: Option<&'a str>,
    /// The next field is a step's first, written without its name as in `may: [...]`, so it has no place of its own.
    is_short_form: bool,
}

impl Walk for Parser<'_> {
    fn trail(&mut self) -> &mut Trail {
        self.trail
    }

    fn at<T>(&mut self, field: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        if std::mem::take(&mut self.is_short_form) { read(self) } else { self.at_span(|span| span.field(field), read) }
    }
}

impl<'a> Parser<'a> {
    pub fn new(rules: &'a Rules, vocabulary: &'a Vocabulary, trail: &'a mut Trail) -> Self {
        Self { rules, vocabulary, trail, effect: None, is_short_form: false }
    }

    fn here<T>(&self, node: T) -> Spanned<T> {
        Spanned { node, span: self.trail.span.clone() }
    }

    fn spanned<T>(&mut self, value: &Value, parse: impl FnOnce(&mut Self, &Value) -> T) -> Spanned<T> {
        let node = parse(self, value);
        self.here(node)
    }

    fn optional<T>(&mut self, fields: &Fields, name: &str, parse: impl FnOnce(&mut Self, &Value) -> T) -> Optional<T> {
        self.field(fields, name, |this, value| this.spanned(value, parse))
    }

    /// A required field, or else `invalid` in its place.
    fn needed<T>(
        &mut self,
        fields: &Fields,
        name: &str,
        parse: impl FnOnce(&mut Self, &Value) -> T,
        invalid: T,
    ) -> Spanned<T> {
        self.required(fields, name, |this, value| this.spanned(value, parse)).unwrap_or_else(|| self.here(invalid))
    }

    fn each<T>(&mut self, value: &Value, mut parse: impl FnMut(&mut Self, &Value) -> Option<T>) -> List<T> {
        snug(self.items(value, |this, item| parse(this, item).map(|node| this.here(node))))
    }

    fn listed<T>(&mut self, fields: &Fields, name: &str, parse: impl FnMut(&mut Self, &Value) -> Option<T>) -> List<T> {
        self.field(fields, name, |this, value| this.each(value, parse)).unwrap_or_default()
    }

    fn named<T>(&mut self, fields: &Fields, name: &str, parse: fn(&mut Self, &Value) -> T) -> Named<T> {
        snug(self.entries(fields, name, |this, key, value| Some((key.into(), this.spanned(value, parse)))))
    }

    fn name(&mut self, value: &Value) -> Option<Name> {
        value.as_str().map(Name::from).or_else(|| self.text(value).map(Name::from))
    }

    fn is_set(&mut self, fields: &Fields, name: &str) -> bool {
        self.flag(fields, name) == Some(true)
    }
}

/// A game keeps its definitions' trees, whose lists are mostly much shorter than the room that a `Vec` starts with.
fn snug<T>(mut items: Vec<T>) -> Vec<T> {
    items.shrink_to_fit();
    items
}

/// The one entry of a map such as `{dies: self}`, or a bare name with no arguments.
fn single(value: &Value) -> Option<(&str, &Value)> {
    match value {
        Value::String(name) => Some((name, &Value::Null)),
        Value::Object(fields) if fields.len() == 1 => {
            fields.iter().next().map(|(name, arguments)| (name.as_str(), arguments))
        }
        _ => None,
    }
}

/// The name in `$name`, if that is all the value is.
fn variable(value: &Value) -> Option<Name> {
    value.as_str()?.strip_prefix('$').filter(|name| is_name(name)).map(Name::from)
}

/// What could not be parsed, as text to show in its place.
fn shown(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(shown).collect::<Vec<_>>().join(", "),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}
