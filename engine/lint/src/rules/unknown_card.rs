use cardwright_lang::Severity;

use super::{Rule, found_while_reading};

pub const RULE: Rule = Rule {
    code: "unknown-card",
    severity: Severity::Error,
    explanation: "An ability makes or names a card or token that the game does not have.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: [create: {card: Decoy, to: hand}]}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: [create: {card: Decoy, to: hand}]}
  - {name: Decoy, token: true, types: cube}",
    check: found_while_reading,
};
