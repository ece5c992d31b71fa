use cardwright_lang::Severity;

use super::{Rule, found_while_reading};

pub const RULE: Rule = Rule {
    code: "duplicate-key",
    severity: Severity::Error,
    explanation: "Two cards have the same key or id, so the second would replace the first. Between files, the same \
        goes for a definition or a section of the rules, unless both say the same.",
    bad: "game: azurlane
cards:
  - {key: T01-001, name: Flare, types: event}
  - {key: T01-001, name: Beacon, types: event}",
    good: "game: azurlane
cards:
  - {key: T01-001, name: Flare, types: event}
  - {key: T01-002, name: Beacon, types: event}",
    check: found_while_reading,
};
