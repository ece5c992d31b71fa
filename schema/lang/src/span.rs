//! Places in a document.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use compact_str::CompactString;
use serde_json::Value;

/// The way from a document's root to one of its parts. It prints as a finding's path: `$.abilities[0].when`.
///
/// Spans share their beginnings, so each costs one small allocation.
#[derive(Clone, Default)]
pub struct Span(Option<Arc<(Span, Key)>>);

enum Key {
    Field(CompactString),
    Index(usize),
}

impl Span {
    pub const ROOT: Self = Self(None);

    #[must_use]
    pub fn field(&self, name: &str) -> Self {
        Self(Some(Arc::new((self.clone(), Key::Field(name.into())))))
    }

    #[must_use]
    pub fn index(&self, index: usize) -> Self {
        Self(Some(Arc::new((self.clone(), Key::Index(index)))))
    }

    /// The name of the innermost field that holds it.
    pub fn field_name(&self) -> Option<&str> {
        match self.0.as_deref()? {
            (_, Key::Field(name)) => Some(name),
            (list, Key::Index(_)) => list.field_name(),
        }
    }

    /// What is written here, given the `value` at `outer`, the span from which this one was made.
    pub fn find<'v>(&self, outer: &Self, value: &'v Value) -> Option<&'v Value> {
        if self.0.as_ref().map(Arc::as_ptr) == outer.0.as_ref().map(Arc::as_ptr) {
            return Some(value);
        }
        match self.0.as_deref()? {
            (parent, Key::Field(name)) => parent.find(outer, value)?.get(name.as_str()),
            (parent, Key::Index(index)) => parent.find(outer, value)?.get(index),
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.as_deref() {
            None => out.write_str("$"),
            Some((parent, Key::Field(name))) => write!(out, "{parent}.{name}"),
            Some((parent, Key::Index(index))) => write!(out, "{parent}[{index}]"),
        }
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// A node of the tree with its place. Two are equal if their nodes are, wherever they stand.
#[derive(Clone, Debug, Default)]
pub struct Spanned<T> {
    pub node: T,
    pub span: Span,
}

impl<T> Deref for Spanned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.node
    }
}

impl<T: PartialEq> PartialEq for Spanned<T> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

/// For a node that a program makes, and that has no place yet.
impl<T> From<T> for Spanned<T> {
    fn from(node: T) -> Self {
        Self { node, span: Span::ROOT }
    }
}
