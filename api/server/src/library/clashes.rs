//! Files of one import that say different things under one name, so that only the last would count.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use cardwright_lang::{Card, Finding};
use serde_json::Value;

use super::files::File;

/// What one game's authored files have said so far, and which file said it.
#[derive(Default)]
pub(super) struct Claims(HashMap<String, (String, Value)>);

impl Claims {
    /// A finding for each section of rules, definition and card that an earlier file has otherwise.
    pub fn clashes(&mut self, file: &File) -> Vec<Finding> {
        let Some(name) = file.name.as_ref().filter(|_| file.format.is_authored()) else { return Vec::new() };
        let (document, mut findings) = (&file.reading.document, Vec::new());
        let mut claim = |what: String, path: String, body: Value, card: Option<&Card>| match self.0.entry(what) {
            Entry::Vacant(free) => drop(free.insert((name.clone(), body))),
            Entry::Occupied(taken) if taken.get().0 == *name || taken.get().1 == body => {}
            Entry::Occupied(taken) => {
                let message = format!("{} is also in {}, and only one can be kept", taken.key(), taken.get().0);
                let card = card.map(|card| card.key.clone());
                findings.push(Finding { card, ..Finding::error("duplicate-key", message).at(path) });
            }
        };
        for (section, body) in document.rules.iter().flatten() {
            claim(format!("the `{section}` section of the rules"), format!("$.rules.{section}"), body.clone(), None);
        }
        for definition in &document.definitions {
            let what = format!("the {} `{}`", definition.kind.name(), definition.name);
            claim(what, definition.path(), definition.body.clone(), None);
        }
        for placed in &document.cards {
            let card = &placed.value;
            claim(format!("the card key `{}`", card.key), placed.path.clone(), card.to_value(), Some(card));
        }
        findings
    }
}
