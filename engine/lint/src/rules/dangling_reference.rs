use cardwright_lang::names::squash;
use cardwright_lang::{DefinitionKind, Finding, Severity, Use};
use serde_json::Value;

use super::{Remarks, Rule};
use crate::Scope;
use crate::tree;

pub const RULE: Rule = Rule {
    code: "dangling-reference",
    severity: Severity::Warning,
    explanation: "A card depends on another by key, and no card has that key: the side that it turns into, a side that \
        the game's `conventions` require, or an id that a condition looks for.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: flagship
    stats: {power: 400}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: flagship
    stats: {power: 400}
  - {key: T01-001覺醒, name: Flare, types: [awakened, flagship], stats: {power: 500}}",
    check,
};

/// Each suggestion compares a key with every card's.
const MOST_SUGGESTED: usize = 50;

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    let (conventions, mut reported) = (remarks.conventions.clone(), 0);
    let mut require = |index: usize, path: String, key: &str, why: &str| {
        if scope.by_key(key).is_some() {
            return;
        }
        reported += 1;
        let finding: &mut Finding = remarks.add(Some(index), path, format!("{why} `{key}`, and no card has that key"));
        let mut keys = scope.everything.iter().map(|other| &other.card.key).filter(|_| reported <= MOST_SUGGESTED);
        let wanted = squash(key);
        if let Some(near) = keys.find(|other| squash(other) == wanted) {
            finding.message += &format!("; one is filed as `{near}`");
        }
    };
    for (index, subject) in scope.cards.iter().enumerate() {
        let key = &subject.card.key;
        for kind in subject.card.faces.iter().take(1).flat_map(|face| conventions.for_face(face)) {
            if let Some(suffix) = &kind.variant {
                require(index, "$.key".into(), &format!("{key}{suffix}"), &format!("{} needs the side", kind.name()));
            }
        }
        for ability in subject.abilities() {
            let effects = ability.outline.effects.iter();
            let bodies = effects.filter_map(|used| scope.game.definitions.get(DefinitionKind::Effect, &used.name));
            for body in bodies.filter_map(|entry| entry.body.get("do")).chain([ability.value]) {
                for suffix in own_variants(body) {
                    require(index, format!("{}.do", ability.path), &format!("{key}{suffix}"), "this needs the card");
                }
            }
            for named in ability.outline.conditions.iter().flat_map(|used| keys_in(scope, used)) {
                require(index, format!("{}.if", ability.path), named, "this looks for the card");
            }
        }
    }
}

/// The suffix of each `variant(self, 'SUFFIX')`.
fn own_variants(body: &Value) -> Vec<&str> {
    let mut suffixes = Vec::new();
    tree::texts(body, &mut |text| {
        suffixes.extend(text.split("variant(self,").skip(1).filter_map(|rest| rest.split('\'').nth(1)));
    });
    suffixes
}

/// The arguments that a condition compares with keys.
fn keys_in<'a>(scope: &Scope<'_>, used: &'a Use) -> Vec<&'a str> {
    let Some(entry) = scope.game.definitions.get(DefinitionKind::Condition, &used.name) else { return Vec::new() };
    let test = entry.body.get("if").and_then(Value::as_str).unwrap_or_default();
    let given = entry.params.iter().zip(entry.pair(&used.arguments));
    let keys =
        given.filter(|(param, _)| test.contains("key is $") && test.contains(&format!("key is ${}", param.name)));
    keys.filter_map(|(_, argument)| argument?.as_str()).filter(|key| !key.starts_with('$')).collect()
}
