use cardwright_lang::Severity;

use super::{Rule, found_while_reading};

pub const RULE: Rule = Rule {
    code: "unknown-name",
    severity: Severity::Error,
    explanation: "A comparator, zone, stat, card type or other word is not in the game. The nearest valid name is \
        offered.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: {RestEnemy: [Cost, Equal, 2]}}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: {RestEnemy: [Cost, Equals, 2]}}",
    check: found_while_reading,
};
