//! What an effect's parameters say about it.

use super::Parameter;
use super::clause::has;
use super::text::identifier_words;

impl Parameter {
    fn type_words(&self) -> Vec<String> {
        identifier_words(&self.holds)
    }

    /// It holds other effects, as `Effect?` and `List<Effect>` do and `EffectTarget` does not.
    pub(crate) fn holds_effects(&self) -> bool {
        self.type_words().last().is_some_and(|head| ["effect", "effects", "steps", "mode"].contains(&head.as_str()))
    }

    /// It describes a group, which the effect must then find for itself.
    pub(super) fn is_group(&self) -> bool {
        has(&self.type_words(), "group")
    }

    /// It names or holds the things to act on.
    pub(super) fn is_recipient(&self) -> bool {
        has(&identifier_words(&self.name), "target targets collection from")
    }

    /// A flag that makes an exception to the rules, which any other action might need too.
    pub(crate) fn is_exception(&self) -> bool {
        let words = identifier_words(&self.name);
        let is_negative = has(&words[..words.len().min(1)], "no cant cannot can ignore ignores prevent");
        has(&self.type_words(), "boolean bool condition flag") && (is_negative || has(&words, "instead unpreventable"))
    }
}
