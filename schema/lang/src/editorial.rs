//! What a file says of a card or definition for its editors alone.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::walk::{Fields, Trail, Walk};

/// Kept apart from the card, so that nothing that shows, searches or runs a card can give it away.
///
/// What a file leaves unsaid stays as it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Editorial {
    pub draft: Option<bool>,
    /// Empty text removes the stored notes.
    pub notes: Option<String>,
    /// The team's own fields, by name. `None` removes one.
    pub private: IndexMap<String, Option<String>>,
    /// The private fields that its sheet has columns for. Those that `private` lacks are blank in its row.
    pub columns: Option<Arc<IndexSet<String>>>,
}

/// What is stored of a card for its editors alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    pub text: Option<String>,
    /// The team's own fields, such as a sheet's other columns.
    pub private: IndexMap<String, String>,
}

impl Notes {
    /// `None` if there is nothing in them.
    pub fn of(text: Option<String>, private: IndexMap<String, String>) -> Option<Self> {
        (text.is_some() || !private.is_empty()).then_some(Self { text, private })
    }
}

impl Editorial {
    /// Of a card as a native file writes it. Its mistakes are reported when the card is read.
    pub fn of(card: &Value) -> Self {
        card.as_object().map(|fields| Self::read(&mut Trail::new(), fields)).unwrap_or_default()
    }

    pub(crate) fn read(trail: &mut Trail, fields: &Fields) -> Self {
        let private = trail.entries(fields, "private", |trail, name, value| {
            if name.trim().is_empty() {
                trail.fail("missing-field", "a private field needs a name");
                return None;
            }
            let text = match value {
                Value::Null => None,
                Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
                _ => Some(trail.text(value)?),
            };
            Some((name.trim().to_owned(), text))
        });
        let (draft, notes) = (trail.flag(fields, "draft"), trail.text_field(fields, "notes"));
        Self { draft, notes, private: private.into_iter().collect(), columns: None }
    }

    /// What a file must say of a card that is stored so. Being published goes unsaid, so that an old copy of a
    /// card cannot publish it again once it is withdrawn.
    pub fn stored(draft: bool, notes: Option<&Notes>) -> Self {
        let Notes { text, private } = notes.cloned().unwrap_or_default();
        let private = private.into_iter().map(|(name, text)| (name, Some(text))).collect();
        Self { draft: draft.then_some(true), notes: text, private, columns: None }
    }

    /// The notes of a card that had none before.
    pub fn into_notes(self) -> Option<Notes> {
        let private = self.private.into_iter().filter_map(|(name, text)| Some((name, text?)));
        Notes::of(self.notes.filter(|text| !text.is_empty()), private.collect())
    }

    /// The notes of a stored card once this is said of it. A blank field that it never had changes nothing.
    pub fn over(&self, old: Option<&Notes>) -> Option<Notes> {
        let Notes { text, mut private } = old.cloned().unwrap_or_default();
        private.retain(|name, text| match self.private.get(name) {
            Some(new) => new.as_ref().is_some_and(|new| !new.is_empty() || text.is_empty()),
            None => text.is_empty() || !self.columns.as_ref().is_some_and(|columns| columns.contains(name)),
        });
        let given = self.private.iter().filter_map(|(name, text)| Some((name.clone(), text.clone()?)));
        private.extend(given.filter(|(_, text)| !text.is_empty()));
        Notes::of(self.notes.clone().or(text).filter(|text| !text.is_empty()), private)
    }

    pub fn is_empty(&self) -> bool {
        self.draft.is_none() && self.notes.is_none() && self.private.is_empty() && self.columns.is_none()
    }

    /// A card or definition as a native file writes it, with these fields too.
    pub fn added_to(self, mut written: Value) -> Value {
        if let Value::Object(fields) = &mut written {
            fields.extend(self.draft.map(|draft| ("draft".to_owned(), draft.into())));
            fields.extend(self.notes.map(|notes| ("notes".to_owned(), notes.into())));
            if !self.private.is_empty() {
                fields.insert("private".into(), self.private.into_iter().collect());
            }
        }
        written
    }
}
