use cardwright_lang::{DefinitionKind, Severity};
use serde_json::Value;

use super::{Remarks, Rule};
use crate::Scope;
use crate::tree;

pub const RULE: Rule = Rule {
    code: "unused-name",
    severity: Severity::Warning,
    explanation: "A name given by `as`, `let` or `params` is never read, which often means that a later step reads the \
        wrong thing.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: [choose: {from: enemy ship, as: prey}, set: {on: enemy ship, tapped: true}]}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: [choose: {from: enemy ship, as: prey}, set: {on: $prey, tapped: true}]}",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    for (index, ability) in scope.authored() {
        check_steps(ability.value, &ability.path, Some(index), remarks);
    }
    for definition in scope.definitions.iter().filter(|definition| !definition.is_opaque()) {
        check_steps(&definition.body, &definition.path(), None, remarks);
        // A keyword's parameter may be there only to be shown, or for the rules to ask about.
        let params = definition.body.get("params").filter(|_| definition.kind != DefinitionKind::Keyword);
        for name in params.and_then(Value::as_object).into_iter().flat_map(|params| params.keys()) {
            let is_shown = |text: &str| [":", "}"].iter().any(|end| text.contains(&format!("{{{name}{end}")));
            if !tree::reads(&definition.body, name) && !definition.body["text"].as_str().is_some_and(is_shown) {
                let path = format!("{}.params.{name}", definition.path());
                remarks.add(None, path, format!("the parameter `{name}` is never read"));
            }
        }
    }
}

fn check_steps(whole: &Value, path: &str, card: Option<usize>, remarks: &mut Remarks) {
    tree::visit(whole, path, &mut |path, value| {
        let named = value.get("as").and_then(Value::as_str).map(|name| (name, format!("{path}.as")));
        let assigned = value.get("let").and_then(Value::as_object).into_iter().flat_map(|names| names.keys());
        for (name, path) in named.into_iter().chain(assigned.map(|name| (name.as_str(), format!("{path}.let.{name}"))))
        {
            if !tree::reads(whole, name) {
                remarks.add(card, path, format!("`${name}` is never read"));
            }
        }
    });
}
