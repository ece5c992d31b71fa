use cardwright_lang::Severity;

use super::census::Census;
use super::{Remarks, Rule};
use crate::Scope;
use crate::printed_text::is_latin;

pub const RULE: Rule = Rule {
    code: "untranslated-value",
    severity: Severity::Warning,
    explanation: "A subtype or tag is in another script than nearly all the other values of its field. Searches and \
        deck rules treat it as a value of its own.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    tags: {color: 藍}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    tags: {color: Blue}",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    Census::take(scope).report(scope, remarks, |word, counts| {
        let script = is_latin(word)?;
        let total = |wanted| -> usize {
            counts.iter().filter(|(other, _)| is_latin(other) == Some(wanted)).map(|(_, count)| count).sum()
        };
        let others = total(!script);
        (others >= 9 * total(script).max(1)).then(|| {
            let usual = if script { "another script" } else { "Latin letters" };
            (format!("`{word}` looks untranslated: this field is in {usual} {others} times"), None)
        })
    });
}
