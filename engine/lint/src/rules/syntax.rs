use cardwright_lang::Severity;

use super::{Rule, found_while_reading};

pub const RULE: Rule = Rule {
    code: "syntax",
    severity: Severity::Error,
    explanation: "The file is not valid YAML, JSON or CSV, or an expression in it cannot be parsed.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: {GetPower: 100 +}}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: {GetPower: 100 + 100}}",
    check: found_while_reading,
};
