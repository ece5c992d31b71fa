use cardwright_lang::Severity;

use super::{Rule, found_while_reading};

pub const RULE: Rule = Rule {
    code: "unknown-trigger",
    severity: Severity::Warning,
    explanation: "The game defines no trigger of that name; the nearest is offered. In a native file this is an error. \
        In an Azur Lane file that entry does not run, and the rest of the card does.",
    bad: r#"[{"id": "T01-001", "name": "Flare", "cardType": "EventCard", "effects": [
  {"triggerEvent": ["WhenPlayed"], "effectId": "ReactivateCube"}
]}]"#,
    good: r#"[{"id": "T01-001", "name": "Flare", "cardType": "EventCard", "effects": [
  {"triggerEvent": ["WhenPlayedFromHand"], "effectId": "ReactivateCube"}
]}]"#,
    check: found_while_reading,
};
