use cardwright_lang::Severity;

use super::{Rule, found_while_reading};

pub const RULE: Rule = Rule {
    code: "unknown-duration",
    severity: Severity::Warning,
    explanation: "The game defines no duration of that name; the nearest is offered. In a native file this is an \
        error. In an Azur Lane file the default duration is used.",
    bad: r#"[{"id": "T01-001", "name": "Flare", "cardType": "EventCard", "effects": [
  {"triggerEvent": ["Counter"], "effectId": "SelectAndGivePower",
   "effectValue": ["100", "Self"], "duration": "ThisBattle"}
]}]"#,
    good: r#"[{"id": "T01-001", "name": "Flare", "cardType": "EventCard", "effects": [
  {"triggerEvent": ["Counter"], "effectId": "SelectAndGivePower",
   "effectValue": ["100", "Self"], "duration": "CurrentBattle"}
]}]"#,
    check: found_while_reading,
};
