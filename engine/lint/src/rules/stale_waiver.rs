use cardwright_lang::Severity;
use cardwright_lang::tree::Definition;

use super::{Remarks, Rule};
use crate::Remark;
use crate::Scope;

pub const RULE: Rule = Rule {
    code: "stale-waiver",
    severity: Severity::Warning,
    explanation: "An effect's `waive` gives the reason for leaving it as it is, and silences the findings about its \
        shape. This one has no reason, or nothing left to silence.",
    bad: "game: azurlane
effects:
  Resupply:
    description: Draw a card.
    waive: Our client animates it as one gesture.
cards:
  - {name: Flare, types: event, abilities: [{when: WhenPlayedFromHand, do: Resupply}]}",
    good: "game: azurlane
effects:
  Resupply:
    description: Draw a card, then discard a card.
    waive: Our client animates it as one gesture.
cards:
  - {name: Flare, types: event, abilities: [{when: WhenPlayedFromHand, do: Resupply}]}",
    check,
};

/// The rules that a waiver silences.
pub const WAIVABLE: [&str; 6] =
    ["monolithic-effect", "switch-parameter", "decorator-parameter", "fused-trigger", "near-copy", "unused-definition"];

/// Runs after those rules, and takes away what is waived.
fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    for effect in scope.own_effects() {
        let Some(waiver) = effect.waiver() else { continue };
        let path = effect.span.field("waive");
        if waiver.trim().is_empty() {
            remarks.add(None, path, "a waiver is the reason, in words, for leaving the effect as it is");
            continue;
        }
        let before = remarks.found.len();
        remarks.found.retain(|remark| !is_waivable(remark, effect));
        if remarks.found.len() == before {
            remarks.add(None, path, format!("`{}` has no finding left to waive", effect.name));
        }
    }
}

pub fn is_waivable(remark: &Remark, effect: &Definition) -> bool {
    let is_about = || {
        let rest = remark.finding.path.as_deref().and_then(|path| path.strip_prefix(&effect.span.to_string()));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    remark.card.is_none() && WAIVABLE.contains(&remark.finding.code) && is_about()
}
