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
        self.type_words()
            .last()
            .is_some_and(|head| ["effect", "effects", "steps", "mode", "modes"].contains(&head.as_str()))
    }

    /// It describes a group, which the effect must then find for itself.
    pub(super) fn is_group(&self) -> bool {
        has(&self.type_words(), "group")
    }

    /// It names or holds the things to act on.
    pub(super) fn is_recipient(&self) -> bool {
        let name = identifier_words(&self.name);
        name == ["from"] || has(&name, "target targets collection")
    }

    pub(super) fn is_one_target(&self) -> bool {
        identifier_words(&self.name) == ["target"] && !has(&self.type_words(), "list set array")
    }

    /// It says which objects qualify.
    pub(super) fn is_filter(&self) -> bool {
        has(&self.type_words(), "filter group predicate selector")
    }

    /// It names a set that an earlier step made.
    pub(super) fn is_named_set(&self) -> bool {
        let name = identifier_words(&self.name);
        let is_input = name == ["from"] || has(&name, "collection pile") && !has(&name, "store");
        is_input && has(&self.type_words(), "string name key collection")
    }

    /// It says how many things are acted on.
    pub(super) fn is_count(&self) -> bool {
        identifier_words(&self.name) == ["count"] && !self.is_formula()
    }

    /// An amount that the caller computes.
    pub(super) fn is_formula(&self) -> bool {
        has(&self.type_words(), "dynamic expression formula")
    }

    pub(super) fn is_duration(&self) -> bool {
        has(&self.type_words(), "duration expiry")
    }

    /// A flag that makes an exception to the rules, which any other action might need too.
    pub(crate) fn is_exception(&self) -> bool {
        let words = identifier_words(&self.name);
        let is_negative = has(&words[..words.len().min(1)], "no cant cannot can ignore ignores prevent");
        has(&self.type_words(), "boolean bool condition flag") && (is_negative || has(&words, "instead unpreventable"))
    }
}
