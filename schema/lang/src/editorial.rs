//! What a file says of a card or definition for its editors alone.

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
}

impl Editorial {
    /// Of a card as a native file writes it. Its mistakes are reported when the card is read.
    pub fn of(card: &Value) -> Self {
        card.as_object().map(|fields| Self::read(&mut Trail::new(), fields)).unwrap_or_default()
    }

    pub(crate) fn read(trail: &mut Trail, fields: &Fields) -> Self {
        Self { draft: trail.flag(fields, "draft"), notes: trail.text_field(fields, "notes") }
    }

    /// What a file must say of a card that is stored so. Being published goes unsaid, so that an old copy of a
    /// card cannot publish it again once it is withdrawn.
    pub fn stored(draft: bool, notes: Option<&str>) -> Self {
        Self { draft: draft.then_some(true), notes: notes.map(str::to_owned) }
    }

    pub fn is_empty(&self) -> bool {
        self.draft.is_none() && self.notes.is_none()
    }

    /// A card or definition as a native file writes it, with these fields too.
    pub fn added_to(self, mut written: Value) -> Value {
        if let Value::Object(fields) = &mut written {
            fields.extend(self.draft.map(|draft| ("draft".to_owned(), draft.into())));
            fields.extend(self.notes.map(|notes| ("notes".to_owned(), notes.into())));
        }
        written
    }
}
