use std::collections::HashMap;

use cardwright_lang::{Definition, DefinitionKind, Severity};
use serde_json::Value;

use super::{Remarks, Rule};
use crate::Scope;
use crate::tree;

pub const RULE: Rule = Rule {
    code: "near-copy",
    severity: Severity::Info,
    explanation: "An effect's steps are those of an earlier effect, or differ from them in one value. One definition \
        with a parameter would serve both.",
    bad: "game: azurlane
effects:
  Rally: {do: [modify: {what: your ship, add: {power: 100}, until: UntilEndOfTurn}]}
  Charge: {do: [modify: {what: your ship, add: {power: 200}, until: UntilEndOfTurn}]}
cards:
  - {name: Flare, types: event, abilities: [{when: WhenPlayedFromHand, do: [Rally, Charge]}]}",
    good: "game: azurlane
effects:
  Rally:
    params: {power: number}
    do: [modify: {what: your ship, add: {power: $power}, until: UntilEndOfTurn}]
cards:
  - {name: Flare, types: event, abilities: [{when: WhenPlayedFromHand, do: [Rally: 100, Rally: 200]}]}",
    check,
};

/// Effects with fewer values are alike by chance.
const FEWEST_VALUES: usize = 3;
/// Bounds the work on a file of very many effects of one shape.
const MOST_COMPARED: usize = 200;

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    if scope.effects().next().is_none() {
        return;
    }
    let mut by_shape: HashMap<Vec<String>, Vec<(&Definition, Vec<&Value>)>> = HashMap::new();
    let all = scope.game.source().definitions.iter();
    for effect in all.filter(|definition| definition.kind == DefinitionKind::Effect && !definition.is_opaque()) {
        let (mut shape, mut values) = (Vec::new(), Vec::new());
        tree::visit(&effect.body["do"], "", &mut |path, value| {
            if !value.is_array() && !value.is_object() {
                shape.push(path.to_owned());
                values.push(value);
            }
        });
        let earlier = by_shape.entry(shape).or_default();
        let is_own = || scope.effects().any(|own| own.name == effect.name);
        let found = earlier.iter().take(MOST_COMPARED).find_map(|(other, theirs)| {
            match values.iter().zip(theirs).filter(|(ours, theirs)| ours != theirs).collect::<Vec<_>>()[..] {
                [] if other.body.get("params") == effect.body.get("params") => Some((other, None)),
                [(ours, theirs)] if values.len() >= FEWEST_VALUES => {
                    Some((other, Some(format!("{ours} for {theirs}"))))
                }
                _ => None,
            }
        });
        if let Some((other, change)) = found.filter(|_| is_own()) {
            let how = change.as_ref().map_or("under another name".to_owned(), |change| format!("with {change}"));
            let finding = remarks.add(None, effect.path(), format!("`{}` is `{}` {how}", effect.name, other.name));
            finding.suggestion = change.is_none().then(|| other.name.clone());
        }
        earlier.push((effect, values));
    }
}
