use cardwright_lang::Severity;

use super::census::Census;
use super::{Remarks, Rule};
use crate::Scope;

pub const RULE: Rule = Rule {
    code: "misspelled-value",
    severity: Severity::Warning,
    explanation: "A rare subtype or tag is a slip of the pen away from a much commoner one. Words that the game's \
        `subtypes` list are never reported.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    tags: {support_from: Batlefield}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    tags: {support_from: Battlefield}",
    check,
};

/// How many times commoner the other spelling must be.
const ODDS: usize = 4;
/// Shorter words that differ by a letter are often both real.
const SHORTEST: usize = 7;

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    let declared = |word: &str| scope.game.rules.subtypes.iter().any(|(_, words)| words.iter().any(|own| own == word));
    Census::take(scope).report(scope, remarks, |word, counts| {
        let own = counts.get(word).copied().unwrap_or(1);
        let common = counts.iter().filter(|&(other, &count)| count >= ODDS * own && is_slip(word, other));
        let (other, count) = common.max_by_key(|&(_, count)| count).filter(|_| !declared(word))?;
        Some((format!("`{word}` is spelled `{other}` on {count} other cards"), Some((*other).to_owned())))
    });
}

fn is_slip(word: &str, other: &str) -> bool {
    let is_close = || word.chars().next() == other.chars().next() && strsim::osa_distance(word, other) == 1;
    word.eq_ignore_ascii_case(other) || (word.is_ascii() && word.len() >= SHORTEST && is_close())
}
