use cardwright_lang::Severity;

use super::{Rule, found_while_reading};
use crate::compare::TEXT_DIFFERS;

pub const RULE: Rule = Rule {
    code: TEXT_DIFFERS,
    severity: Severity::Warning,
    explanation: "The game's grammar reads all of a card's text, and on some board the written abilities do otherwise. \
        One of the two is wrong, so the card is not playable. Mend either, or leave the abilities out.",
    bad: "game: mtg
cards:
  - name: Second Thought
    cost: \"{2}{U}\"
    types: sorcery
    text: Draw two cards.
    abilities: [spell: [gain_life: 2]]",
    good: "game: mtg
cards:
  - name: Second Thought
    cost: \"{2}{U}\"
    types: sorcery
    text: Draw two cards.",
    check: found_while_reading,
};
