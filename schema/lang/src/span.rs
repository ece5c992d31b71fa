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
        if self.is(outer) {
            return Some(value);
        }
        match self.0.as_deref()? {
            (parent, Key::Field(name)) => parent.find(outer, value)?.get(name.as_str()),
            (parent, Key::Index(index)) => parent.find(outer, value)?.get(index),
        }
    }

    fn is(&self, other: &Self) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
    }

    /// Whether it is `outer`, or was made from it.
    pub fn is_within(&self, outer: &Self) -> bool {
        self.is(outer) || self.0.as_deref().is_some_and(|(parent, _)| parent.is_within(outer))
    }

    fn find_mut<'v>(&self, root: &'v mut Value) -> Option<&'v mut Value> {
        match self.0.as_deref() {
            None => Some(root),
            Some((parent, Key::Field(name))) => parent.find_mut(root)?.get_mut(name.as_str()),
            Some((parent, Key::Index(index))) => parent.find_mut(root)?.get_mut(index),
        }
    }

    /// What is written here, or else the innermost thing around it: a short form has fewer levels than its tree.
    pub(crate) fn nearest_mut<'v>(&self, root: &'v mut Value) -> &'v mut Value {
        let Some((parent, key)) = self.0.as_deref() else { return root };
        let outer = parent.nearest_mut(root);
        match key {
            Key::Field(name) if outer.get(name.as_str()).is_some() => &mut outer[name.as_str()],
            Key::Index(index) if outer.get(index).is_some() => &mut outer[index],
            _ => outer,
        }
    }

    /// The map that it is a field of, and its name there.
    pub(crate) fn as_field(&self) -> Option<(&Self, &str)> {
        match self.0.as_deref()? {
            (map, Key::Field(name)) => Some((map, name)),
            (_, Key::Index(_)) => None,
        }
    }

    pub(crate) fn depth(&self) -> usize {
        self.0.as_deref().map_or(0, |(parent, _)| parent.depth() + 1)
    }

    /// Changes what is written here. The rest of the document keeps its layout.
    pub fn replace(&self, root: &mut Value, with: impl FnOnce(Value) -> Value) {
        if let Some(written) = self.find_mut(root) {
            *written = with(written.take());
        }
    }

    /// Puts any number of items in place of this item of a list, which may be written without brackets.
    pub fn splice(&self, root: &mut Value, with: impl FnOnce(Value) -> Vec<Value>) {
        let Some((list, Key::Index(index))) = self.0.as_deref() else {
            return self.replace(root, |item| with(item).into());
        };
        if let Some(items) = list.find_mut(root).and_then(Value::as_array_mut).filter(|items| *index < items.len()) {
            let new = with(items[*index].take());
            items.splice(*index..=*index, new);
        }
    }

    pub fn remove_field(&self, root: &mut Value) {
        if let Some((record, Key::Field(name))) = self.0.as_deref()
            && let Some(Value::Object(fields)) = record.find_mut(root)
        {
            fields.shift_remove(name.as_str());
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
