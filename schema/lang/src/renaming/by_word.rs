//! Renaming in what has no tree: a grammar's rules, which have slots, and a game's examples, layouts and enumerations.
//!
//! The fields and words around a name decide, so a caller must check what comes of it.

use serde_json::Value;

use super::words::{self, Pieces};
use super::{PROSE, Renamed, Renaming, rename_key};
use crate::definition::{DefinitionKind, GameSource};

/// Maps whose keys the author picks.
const FREE_KEYS: [&str; 13] = [
    "set",
    "add",
    "base",
    "fix",
    "let",
    "update",
    "each",
    "targets",
    "words",
    "stats",
    "counters",
    "resources",
    "notes",
];
/// Fields whose words are never a definition's or a card's.
const OTHER_NAMES: [&str; 15] = [
    "event", "raise", "permit", "zone", "name", "tag", "tags", "as", "id", "types", "subtypes", "counters", "phase",
    "step", "detail",
];
const TRIGGER_FIELDS: [&str; 4] = ["when", "replace", "forbid", "like"];
const STEP_FIELDS: [&str; 6] = ["do", "then", "else", "spell", "instead", "activate"];

pub(super) fn rename(source: &mut GameSource, renaming: &Renaming, is_property: bool) {
    let renamer = Renamer { renaming, is_property };
    for entry in source.definitions.iter_mut().filter(|each| each.kind == DefinitionKind::Grammar) {
        cardwright_interrupt::point();
        let categories = entry.body.as_object_mut().into_iter().flatten();
        for (_, rules) in categories.filter(|(name, _)| !["same", "shorthands", "lists"].contains(&name.as_str())) {
            let maps = match rules {
                Value::Array(maps) => maps.as_mut_slice(),
                map => std::slice::from_mut(map),
            };
            let rules = maps.iter_mut().filter_map(Value::as_object_mut).flat_map(|map| map.values_mut());
            rules.for_each(|rule| renamer.in_grammar_rule(rule));
        }
    }
    for (section, value) in &mut source.rules {
        match (section.as_str(), &renaming.of) {
            ("sandbox" | "examples", Renamed::Definition(_)) => {
                renamer.under(&["modifiers", "keywords", "abilities"], value);
            }
            ("layouts", Renamed::Definition(_)) => renamer.under(&["keywords"], value),
            (
                "enums",
                Renamed::Definition(DefinitionKind::Term | DefinitionKind::Condition | DefinitionKind::Keyword),
            ) => {
                let words = value.as_object_mut().into_iter().flatten().filter_map(|(_, words)| words.as_object_mut());
                words.flatten().for_each(|(_, meaning)| renamer.in_value("", meaning));
            }
            ("sandbox" | "examples" | "sample_decks", Renamed::Card { is_sole: true, .. }) => {
                renamer.under(&["card", "token", "cards"], value);
            }
            _ => {}
        }
    }
}

struct Renamer<'r> {
    renaming: &'r Renaming,
    is_property: bool,
}

impl Renamer<'_> {
    fn in_grammar_rule(&self, rule: &mut Value) {
        if rule.get("gives").is_none() {
            return self.in_value("", rule);
        }
        self.in_value("", &mut rule["gives"]);
        for field in ["mentions", "assumes", "with", "sends"] {
            let values = rule.get_mut(field).and_then(Value::as_object_mut).into_iter().flatten();
            values.for_each(|(_, value)| self.in_value("", value));
        }
    }

    /// In the fields of these names, however deep they are.
    fn under(&self, wanted: &[&str], value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.under(wanted, item)),
            Value::Object(fields) => {
                for (name, field) in fields {
                    if wanted.contains(&name.as_str()) { self.in_value(name, field) } else { self.under(wanted, field) }
                }
            }
            _ => {}
        }
    }

    fn in_value(&self, field: &str, value: &mut Value) {
        let Renaming { from, to, .. } = self.renaming;
        match value {
            Value::String(text) if !OTHER_NAMES.contains(&field) => self.in_text(field, text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.in_value(field, item)),
            Value::Object(fields) => {
                let own = fields.iter_mut().filter(|(name, _)| !PROSE.contains(&name.as_str()));
                own.for_each(|(name, inner)| self.in_value(name, inner));
                let is_beside = |name: &String| name == from || ["as", "tags", "if", "else", "..."].contains(&&**name);
                if fields.contains_key(from) && fields.keys().all(is_beside) && self.may_be_called_in(field) {
                    rename_key(value, from, to);
                }
            }
            _ => {}
        }
    }

    fn may_be_called_in(&self, field: &str) -> bool {
        let is_trigger = TRIGGER_FIELDS.contains(&field);
        !FREE_KEYS.contains(&field)
            && match self.renaming.of {
                Renamed::Definition(DefinitionKind::Effect) => !is_trigger && field != "until",
                Renamed::Definition(DefinitionKind::Trigger) => !STEP_FIELDS.contains(&field) && field != "until",
                Renamed::Definition(DefinitionKind::Term | DefinitionKind::Grammar) | Renamed::Card { .. } => false,
                Renamed::Definition(_) => !is_trigger && !STEP_FIELDS.contains(&field),
            }
    }

    fn in_text(&self, field: &str, text: &mut String) {
        let Renaming { of, from, to } = self.renaming;
        let is_word = match *of {
            Renamed::Card { is_made, is_sole, .. } => {
                if (is_made || is_sole) && text.contains(from) {
                    words::card_name(text, self.renaming);
                }
                return;
            }
            Renamed::Definition(DefinitionKind::Grammar) => return,
            Renamed::Definition(kind) => {
                matches!(kind, DefinitionKind::Term | DefinitionKind::Condition | DefinitionKind::Keyword)
                    && !TRIGGER_FIELDS.contains(&field)
                    && !STEP_FIELDS.contains(&field)
            }
        };
        if text == from && self.may_be_called_in(field) {
            return text.clone_from(to);
        }
        let is_use = |before: &str| match is_word {
            true => !words::has_another_sense(before, self.is_property),
            false => ["can(", "does ", "does(", "pays("].iter().any(|function| before.ends_with(function)),
        };
        let mut found = Pieces::of(text).words;
        found.retain(|at| text[at.clone()] == **from && is_use(&text[..at.start]));
        words::replace(text, found, to);
    }
}
