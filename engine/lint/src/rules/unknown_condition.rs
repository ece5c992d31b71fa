use cardwright_lang::Severity;

use super::{Rule, found_while_reading};

pub const RULE: Rule = Rule {
    code: "unknown-condition",
    severity: Severity::Warning,
    explanation: "The game defines no condition of that name; the nearest is offered. In a native file this is an \
        error. In an Azur Lane file that entry does not run, and the rest of the card does.",
    bad: r#"[{"id": "T01-001", "name": "Flare", "cardType": "EventCard", "effects": [
  {"triggerEvent": ["Counter"], "effectId": "ReactivateCube",
   "condition": [{"conditionId": "HasCube", "conditionArgs": ["MoreThan", "2"]}]}
]}]"#,
    good: r#"[{"id": "T01-001", "name": "Flare", "cardType": "EventCard", "effects": [
  {"triggerEvent": ["Counter"], "effectId": "ReactivateCube",
   "condition": [{"conditionId": "HasCubes", "conditionArgs": ["MoreThan", "2"]}]}
]}]"#,
    check: found_while_reading,
};
