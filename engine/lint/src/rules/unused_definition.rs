use std::collections::HashMap;

use cardwright_lang::Severity;
use cardwright_lang::names::squash;
use serde_json::Value;

use super::{Remarks, Rule};
use crate::Scope;
use crate::tree;

pub const RULE: Rule = Rule {
    code: "unused-definition",
    severity: Severity::Info,
    explanation: "No card, other definition or rule of the game uses this definition.",
    bad: "game: azurlane
effects:
  Refuel: {do: [gain_cubes: 2]}",
    good: "game: azurlane
effects:
  Refuel: {do: [gain_cubes: 2]}
cards:
  - {name: Flare, types: event, abilities: [{when: WhenPlayedFromHand, do: Refuel}]}",
    check,
};

/// A definition's own prose is not a use of the words in it.
const PROSE: [&str; 4] = ["description", "text", "means", "waive"];

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    if scope.definitions.is_empty() {
        return;
    }
    // Each word, with the only definition that says it; `None` once anything else has.
    let mut said: HashMap<&str, Option<&str>> = HashMap::new();
    let source = scope.game.source();
    let faces = scope.everything.iter().flat_map(|subject| &subject.card.faces);
    let written = faces.flat_map(|face| face.keywords.iter().chain(&face.abilities)).chain(source.rules.values());
    let defined = source.definitions.iter().flat_map(|definition| {
        let parts: Vec<&Value> = match &definition.body {
            Value::Object(fields) => {
                fields.iter().filter(|(name, _)| !PROSE.contains(&name.as_str())).map(|(_, part)| part).collect()
            }
            other => vec![other],
        };
        parts.into_iter().map(|part| (part, Some(definition.name.as_str())))
    });
    for (value, speaker) in written.map(|value| (value, None)).chain(defined) {
        tree::texts(value, &mut |text| {
            for word in text.split(|c| !tree::is_name_part(c)).chain([text]) {
                let only = said.entry(word).or_insert(speaker);
                *only = only.filter(|&only| Some(only) == speaker);
            }
        });
    }
    // Keywords may be written in any case and with spaces, and a definition may wrap the built-in step of its name.
    let is_used_by_others = |(word, only): (&&str, &Option<&str>)| (*only != Some(*word)).then(|| squash(word));
    let used: std::collections::HashSet<String> = said.iter().filter_map(is_used_by_others).collect();
    for definition in scope.definitions.iter().filter(|definition| !used.contains(&squash(&definition.name))) {
        let message = format!("nothing uses the {} `{}`", definition.kind.name(), definition.name);
        remarks.add(None, definition.path(), message);
    }
}
