use cardwright_lang::Severity;

use super::{Rule, found_while_reading};

pub const RULE: Rule = Rule {
    code: "wrong-arguments",
    severity: Severity::Error,
    explanation: "A definition or step is given too few or too many arguments.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: {RestEnemy: [Cost, 4]}}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: {RestEnemy: [Cost, EqualOrLess, 4]}}",
    check: found_while_reading,
};
