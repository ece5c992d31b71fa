//! The short texts and named numbers that fill a result. They are held in place, which spares most of its allocations.

use std::borrow::Borrow;
use std::fmt;
use std::ops::{Deref, Index};

use compact_str::CompactString;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An id, or the name of a card, zone, stat or keyword. It reads and compares as a `str`.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(CompactString);

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn joined(first: &str, second: &str) -> Self {
        let mut name = CompactString::new(first);
        name.push_str(second);
        Self(name)
    }

    /// Such as `#12`.
    pub(crate) fn numbered(mark: &str, number: usize) -> Self {
        Self::joined(mark, itoa::Buffer::new().format(number))
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        self
    }
}

impl From<&str> for Name {
    #[inline]
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0.into()
    }
}

impl PartialEq<str> for Name {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == other
    }
}

impl PartialEq<&str> for Name {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl PartialEq<String> for Name {
    fn eq(&self, other: &String) -> bool {
        self.as_str() == other
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(out)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(out)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|text| Self(text.into()))
    }
}

/// An object's types, subtypes or keywords. It reads as a slice.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Names(Few);

/// Most objects have one type, and one subtype or keyword at most.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
enum Few {
    #[default]
    None,
    One(Name),
    More(Vec<Name>),
}

impl Names {
    #[inline]
    pub(crate) fn push(&mut self, name: Name) {
        match &mut self.0 {
            Few::None => self.0 = Few::One(name),
            Few::One(first) => self.0 = Few::More(vec![std::mem::take(first), name]),
            Few::More(all) => all.push(name),
        }
    }
}

impl Deref for Names {
    type Target = [Name];

    fn deref(&self) -> &[Name] {
        match &self.0 {
            Few::None => &[],
            Few::One(name) => std::slice::from_ref(name),
            Few::More(all) => all,
        }
    }
}

impl<'n> IntoIterator for &'n Names {
    type Item = &'n Name;
    type IntoIter = std::slice::Iter<'n, Name>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T, const N: usize> PartialEq<[T; N]> for Names
where
    Name: PartialEq<T>,
{
    fn eq(&self, other: &[T; N]) -> bool {
        **self == *other
    }
}

impl fmt::Debug for Names {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(out)
    }
}

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

/// Stats, counters or resources by name, in the game's order. Indexing by a name that is absent gives 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Amounts(pub(crate) Vec<(Name, i32)>);

impl Amounts {
    pub fn get(&self, name: &str) -> Option<&i32> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, amount)| amount)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, i32)> {
        self.0.iter().map(|(name, amount)| (name.as_str(), *amount))
    }

    /// A later amount takes the place of an earlier one of its name.
    #[inline]
    pub(crate) fn set(&mut self, name: &str, amount: i32) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = amount,
            None => self.0.push((name.into(), amount)),
        }
    }
}

impl Index<&str> for Amounts {
    type Output = i32;

    fn index(&self, name: &str) -> &i32 {
        self.get(name).unwrap_or(&0)
    }
}

impl Serialize for Amounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
