use cardwright_lang::Severity;

use super::{Rule, found_while_reading};

pub const RULE: Rule = Rule {
    code: "unknown-field",
    severity: Severity::Error,
    explanation: "A map has a field that means nothing there, so what it says would be lost.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    costs: 2",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    cost: 2",
    check: found_while_reading,
};
