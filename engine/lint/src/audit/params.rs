//! What an effect's parameters say about it.

use super::Parameter;
use super::token::identifier_words;
use super::words::{among, has};

impl Parameter {
    fn type_words(&self) -> Vec<String> {
        identifier_words(&self.holds)
    }

    /// It holds other effects, as `Effect?` and `List<Effect>` do and `EffectTarget` does not.
    pub(crate) fn holds_effects(&self) -> bool {
        let mut words = self.type_words();
        let is_list = has(&words, "list array vec") || self.holds.contains('[');
        words.retain(|word| !among("list array vec ref id def", word));
        let holds = |head: &String| {
            among("effect effects steps modes action actions", head) || is_list && among("mode step", head)
        };
        words.last().is_some_and(holds) && !has(&words, "status visual sound particle")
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
