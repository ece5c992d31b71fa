use cardwright_lang::Severity;

use super::{Rule, found_while_reading};

pub const RULE: Rule = Rule {
    code: "wrong-type",
    severity: Severity::Error,
    explanation: "A value is not of the type that its place needs, such as a set of cards where a number is due.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: {GetPower: your ship}}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: {GetPower: count(your ship)}}",
    check: found_while_reading,
};
