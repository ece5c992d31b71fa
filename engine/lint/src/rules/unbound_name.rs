use cardwright_lang::Severity;

use super::{Rule, found_while_reading};

pub const RULE: Rule = Rule {
    code: "unbound-name",
    severity: Severity::Error,
    explanation: "A `$name` is read where nothing has that name: before the step that sets it, or outside the block in \
        which it was set.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: [set: {on: $ship, tapped: true}, choose: {from: ship, as: ship}]}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: [choose: {from: ship, as: ship}, set: {on: $ship, tapped: true}]}",
    check: found_while_reading,
};
