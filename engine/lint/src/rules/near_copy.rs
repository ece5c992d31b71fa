use std::collections::HashMap;

use cardwright_lang::Severity;
use cardwright_lang::tree::{Definition, Write};
use serde_json::Value;

use super::{Remarks, Rule};
use crate::Scope;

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
    if scope.own_effects().next().is_none() {
        return;
    }
    let mut by_shape: HashMap<Value, Vec<(&Definition, Vec<Value>)>> = HashMap::new();
    for (effect, steps) in scope.all_effects().filter_map(|effect| Some((effect, effect.steps()?))) {
        cardwright_interrupt::point();
        // Written back, steps that say the same have the same layout, whichever short forms their authors used.
        let (mut shape, mut values) = (steps.write(), Vec::new());
        take_values(&mut shape, &mut values);
        let earlier = by_shape.entry(shape).or_default();
        let is_own = || scope.own_effects().any(|own| own.name == effect.name);
        let found = earlier.iter().take(MOST_COMPARED).find_map(|(other, theirs)| {
            match values.iter().zip(theirs).filter(|(ours, theirs)| ours != theirs).collect::<Vec<_>>()[..] {
                [] if other.params == effect.params => Some((other, None)),
                [(ours, theirs)] if values.len() >= FEWEST_VALUES => {
                    Some((other, Some(format!("{ours} for {theirs}"))))
                }
                _ => None,
            }
        });
        if let Some((other, change)) = found.filter(|_| is_own()) {
            let how = change.as_ref().map_or("under another name".to_owned(), |change| format!("with {change}"));
            let finding = remarks.add(None, &effect.span, format!("`{}` is `{}` {how}", effect.name, other.name));
            finding.suggestion = change.is_none().then(|| other.name.clone());
        }
        earlier.push((effect, values));
    }
}

/// Moves every single value out, and leaves the lists and maps that held them.
fn take_values(shape: &mut Value, values: &mut Vec<Value>) {
    match shape {
        Value::Array(items) => items.iter_mut().for_each(|item| take_values(item, values)),
        Value::Object(fields) => {
            fields.sort_keys();
            fields.values_mut().for_each(|field| take_values(field, values));
        }
        single => values.push(single.take()),
    }
}
