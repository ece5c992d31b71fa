use cardwright_lang::Severity;

use super::{Remarks, Rule};
use crate::Scope;
use crate::printed_text::without_reminders;

pub const RULE: Rule = Rule {
    code: "text-without-data",
    severity: Severity::Warning,
    explanation: "A card or entry has rules text and nothing behind it, so it runs as if it were blank. Write the \
        ability, or record it as a `gap`.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    text: Ready one of your cubes.",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    text: Ready one of your cubes.
    abilities: [{when: WhenPlayedFromHand, do: ReactivateCube}]",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    for (index, side) in scope.sides().filter(|(_, side)| side.compiled.outlines.is_empty()) {
        if side.face.text.as_deref().is_some_and(|text| without_reminders(text).contains(char::is_alphabetic)) {
            remarks.add(Some(index), format!("{}.text", side.path), "the card has text but no keyword or ability");
        }
    }
}
