//! "Goblin" means any Goblin, a kindred card too, but many definitions write it as "Goblin creature".

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::Value;

use super::passes::each_text;

/// `creature` before a subtype, or before a bracketed choice of them.
static NARROWED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(non )?creature (\(?)([A-Z][a-z]+)").expect("the pattern is a regular expression"));

/// The ways in which a text asks for creatures of some subtypes. Making a token of them is not one.
static ASKED: LazyLock<Regex> = LazyLock::new(|| {
    let (before, after) =
        (r"(?:[A-Z][A-Za-z-]+,? (?:or |and |and/or )?)+(?:artifact )?", r" [^.]*that(?:'s|’s| are) [^.]*");
    Regex::new(&format!("{before}creatures?(?: token|{after})?|creatures?{after}")).expect("it is a regular expression")
});

/// Drops `creature` from each filter for a subtype that `text` names by itself.
pub(super) fn widen(ability: &mut Value, text: &str) {
    each_text(ability, &mut |filter| {
        if !filter.contains("creature ") {
            return;
        }
        // A lord of Elf creatures may also count Elves, so a count goes by the line that asks for one.
        let counting = text.lines().find(|line| line.contains("for each") || line.contains("number of"));
        let text = counting.filter(|_| filter.contains("count(")).unwrap_or(text);
        let widened = NARROWED.replace_all(filter, |found: &Captures| {
            // Enough of the word to be in its plural, as in Elves and Wolves.
            let stem = found[3].get(..found[3].len().min(5) - 1).unwrap_or_default();
            let mut asked = ASKED.find_iter(text).map(|phrase| phrase.as_str());
            if found.get(1).is_some() || asked.any(|phrase| !phrase.ends_with(" token") && phrase.contains(stem)) {
                found[0].to_owned()
            } else {
                format!("{}{}", &found[2], &found[3])
            }
        });
        *filter = widened.into_owned();
    });
}
