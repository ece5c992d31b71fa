use cardwright_lang::Severity;
use serde_json::Value;

use super::{Remarks, Rule};
use crate::Scope;
use crate::tree;

pub const RULE: Rule = Rule {
    code: "unused-target",
    severity: Severity::Warning,
    explanation: "An ability declares a target and never reads it, so the player picks something to which nothing \
        happens.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, targets: {prey: enemy ship}, do: [set: {on: enemy ship, tapped: true}]}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, targets: {prey: enemy ship}, do: [set: {on: $prey, tapped: true}]}",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    let abilities = scope.authored().map(|(index, ability)| (Some(index), ability.path, ability.value));
    let definitions = scope.definitions.iter().map(|definition| (None, definition.path(), &definition.body));
    for (card, path, whole) in abilities.chain(definitions) {
        tree::visit(whole, &path, &mut |path, value| {
            // An ability with no steps declares its target for the game's rules to use, as an aura does.
            let has_steps = ["do", "spell", "modes"].iter().any(|field| !tree::items(&value[field]).is_empty());
            let targets = value.get("targets").and_then(Value::as_object).filter(|_| has_steps);
            for name in targets.into_iter().flat_map(|targets| targets.keys()).filter(|name| !tree::reads(value, name))
            {
                remarks.add(card, format!("{path}.targets.{name}"), format!("the target `${name}` is never read"));
            }
        });
    }
}
