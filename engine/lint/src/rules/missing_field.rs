use cardwright_lang::Severity;

use super::{Rule, found_while_reading};

pub const RULE: Rule = Rule {
    code: "missing-field",
    severity: Severity::Error,
    explanation: "Something that is required is absent.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: ReactivateCube}",
    check: found_while_reading,
};
