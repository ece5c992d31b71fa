use cardwright_lang::{Finding, Game, Severity};

use super::{Remarks, Rule, Severities};
use crate::Scope;
use crate::conventions::{Conventions, PATH};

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

/// The game's conventions, if the rules that they name exist too.
pub fn checked(game: &Game) -> Result<Conventions, Box<Finding>> {
    let conventions = Conventions::of(game)?;
    for (code, level) in &conventions.severity {
        Severities::default().set(code, level).map_err(|finding| finding.at(format!("{PATH}.severity.{code}")))?;
    }
    Ok(conventions)
}

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    if let Some(Err(mistake)) = scope.has_conventions.then(|| checked(scope.game)) {
        remarks.add(None, mistake.path.unwrap_or_default(), mistake.message).suggestion = mistake.suggestion;
    }
}
