use cardwright_lang::Severity;

use super::{Remarks, Rule};
use crate::Scope;
use crate::conventions::Conventions;

pub const RULE: Rule = Rule {
    code: "bad-conventions",
    severity: Severity::Error,
    explanation: "The game's `conventions` cannot be read, so none of them is checked.",
    bad: "game: azurlane
rules:
  conventions:
    cards: [{types: [cubes], lacks: [power]}]",
    good: "game: azurlane
rules:
  conventions:
    cards: [{types: [cube], lacks: [power]}]",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    if let Some(Err(mistake)) = scope.has_conventions.then(|| Conventions::of(scope.game)) {
        remarks.add(None, mistake.path.unwrap_or_default(), mistake.message).suggestion = mistake.suggestion;
    }
}
