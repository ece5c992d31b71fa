//! Facts that no rule reads, such as legalities and prices.

use std::borrow::Cow;

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};

/// A JSON object whose values stay text until they are asked for: as trees they would be most of a server's memory.
#[derive(Clone, Debug, Default)]
pub struct Details(Box<[(Box<str>, Box<RawValue>)]>);

impl Details {
    /// The value, if there is one of that type.
    pub fn get<'a, T: Deserialize<'a>>(&'a self, name: &str) -> Option<T> {
        serde_json::from_str(self.raw(name)?.get()).ok()
    }

    pub fn text(&self, name: &str) -> Option<Cow<'_, str>> {
        self.get(name).map(|Text(text)| text)
    }

    pub fn has(&self, name: &str) -> bool {
        self.raw(name).is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn to_map(&self) -> Map<String, Value> {
        self.0.iter().map(|(name, raw)| (name.to_string(), serde_json::to_value(raw).unwrap_or_default())).collect()
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Map<String, Value>)) {
        let mut map = self.to_map();
        change(&mut map);
        *self = map.iter().collect();
    }

    fn raw(&self, name: &str) -> Option<&RawValue> {
        self.0.iter().find(|(known, _)| **known == *name).map(|(_, raw)| &**raw)
    }
}

/// A JSON string, which is copied only if it has escapes.
#[derive(Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

impl<Name: AsRef<str>, Fact: Serialize> FromIterator<(Name, Fact)> for Details {
    fn from_iter<I: IntoIterator<Item = (Name, Fact)>>(facts: I) -> Self {
        let facts = facts.into_iter();
        Self(facts.filter_map(|(name, fact)| Some((name.as_ref().into(), to_raw_value(&fact).ok()?))).collect())
    }
}

/// As JSON objects, in any order.
impl PartialEq for Details {
    fn eq(&self, other: &Self) -> bool {
        let is_same_text = self.0.iter().zip(&other.0).all(|(a, b)| a.0 == b.0 && a.1.get() == b.1.get());
        self.0.len() == other.0.len() && (is_same_text || self.to_map() == other.to_map())
    }
}

impl Serialize for Details {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, raw)| (name, raw)))
    }
}

impl<'de> Deserialize<'de> for Details {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        IndexMap::<Box<str>, Box<RawValue>>::deserialize(deserializer).map(|facts| Self(facts.into_iter().collect()))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn details_read_like_the_object_that_they_hold() {
        let details: Details =
            serde_json::from_str(r#"{"rank": 3, "quote": "a \"b\"", "in": {"x": 1, "y": 2}}"#).unwrap();
        assert_eq!((details.get::<i32>("rank"), details.get::<bool>("rank")), (Some(3), None));
        assert_eq!((details.text("quote").as_deref(), details.text("absent")), (Some("a \"b\""), None));
        let reordered = json!({"in": {"y": 2, "x": 1}, "quote": "a \"b\"", "rank": 3});
        assert_eq!(details, reordered.as_object().unwrap().iter().collect());
        assert_eq!(json!(details), reordered);
        assert_ne!(details, [("rank", 3)].into_iter().collect());
    }
}
