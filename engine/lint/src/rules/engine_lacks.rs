use cardwright_lang::Severity;

use super::{Rule, found_while_reading};

pub const RULE: Rule = Rule {
    code: "engine-lacks",
    severity: Severity::Info,
    explanation: "Cards of an Azur Lane file have only text, and its entries cannot say something that the text needs. \
        Each such thing is named once, with how many cards it blocks, and those that block the most come first.",
    bad: r#"[{"id": "T01-001", "name": "Flare", "cardType": "EventCard", "effects": [
  {"effectLabel": "■【During Main Phase】Draw 3 cards."}
]}]"#,
    good: r#"[{"id": "T01-001", "name": "Flare", "cardType": "EventCard", "effects": [
  {"triggerEvent": ["WhenPlayedFromHand"], "effectId": "ReactivateCube"}
]}]"#,
    check: found_while_reading,
};
