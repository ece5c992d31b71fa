//! YAML reads `0x1F`, `1.10`, `True` and `~` as values. Where text is due, they are the text that was typed.

use serde_json::Value;

/// As much as its position tells of what a value is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// A whole file, a card or a face.
    Card,
    Printing,
    Tags,
    Text,
    /// A list of words, or one word.
    Words,
    /// Any value may stand here, so only a number that JSON could not spell is text.
    Free,
    Other,
}

impl Place {
    pub fn field(self, name: &str) -> Self {
        match (self, name) {
            (Self::Free, _) | (Self::Card | Self::Printing, "details") => Self::Free,
            (Self::Tags, _) | (Self::Card, "types" | "subtypes") => Self::Words,
            (Self::Printing, _) | (Self::Card, "game" | "key" | "type_line" | "notes") => Self::Text,
            (Self::Card, "tags") => Self::Tags,
            (Self::Card, "printings" | "private") => Self::Printing,
            (_, "cards" | "faces") => Self::Card,
            (_, "name" | "text" | "label" | "description" | "note" | "gap") => Self::Text,
            (_, "card" | "token" | "id" | "cue" | "subtypes" | "message") => Self::Free,
            _ => Self::Other,
        }
    }

    pub fn item(self) -> Self {
        if self == Self::Words { Self::Text } else { self }
    }

    /// Whether a scalar here may have lost its spelling.
    fn doubts(self, scalar: &Value) -> bool {
        match (self, scalar) {
            // The parser makes text of a number that is too large, in a spelling of its own.
            (Self::Text | Self::Words | Self::Free, Value::String(text)) => {
                matches!(text.as_str(), ".inf" | "-.inf" | ".nan") || (text.len() > 19 && text.parse::<i128>().is_ok())
            }
            (Self::Text, _) | (Self::Words, Value::Bool(_)) | (Self::Words | Self::Free, Value::Number(_)) => true,
            _ => false,
        }
    }

    pub fn has_doubts(self, value: &Value) -> bool {
        match value {
            Value::Array(items) => items.iter().any(|item| self.item().has_doubts(item)),
            Value::Object(fields) => fields.iter().any(|(name, value)| self.field(name).has_doubts(value)),
            scalar => self.doubts(scalar),
        }
    }

    /// Makes a scalar the text that was `typed`, if that is what it means here.
    pub fn respell(self, scalar: &mut Value, typed: &str) {
        let is_kept = match (&*scalar, self) {
            (Value::String(_), _) => typed.starts_with(['"', '\'', '|', '>']) || typed.contains('\n'),
            // Any program that writes YAML writes these for a field that it has nothing for.
            (Value::Null, _) => !matches!(typed, "~" | "Null" | "NULL"),
            (Value::Number(_), Self::Free) => serde_json::from_str::<serde_json::Number>(typed).is_ok(),
            // A whole number in its usual spelling reads as that text anyway.
            (Value::Number(number), _) => !number.is_f64() && number.to_string() == typed,
            _ => false,
        };
        if self.doubts(scalar) && !is_kept {
            *scalar = typed.into();
        }
    }
}
