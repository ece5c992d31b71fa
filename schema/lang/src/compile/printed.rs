//! Whether a face's printed text says more than its data does.

use crate::names::squash;
use crate::outline::Outline;

pub(super) const TEXT_WITHOUT_BEHAVIOUR: &str = "its rules text says something that no keyword or ability of it does";

/// True if nothing in `outlines` could stand for some part of `text`.
///
/// An ability may stand for any words. So may a keyword, unless the text names it: then it stands for that mention.
pub(super) fn says_more(text: &str, outlines: &[Outline]) -> bool {
    let spellings = |outline: &Outline| {
        let keyword = outline.keyword.as_ref().filter(|_| outline.gap.is_none())?;
        Some((squash(&keyword.name), squash(&outline.text)))
    };
    let Some(keywords) = outlines.iter().map(spellings).collect::<Option<Vec<_>>>() else { return false };
    let rules = rules_of(text);
    let lines: Vec<(&str, String)> = rules.lines().map(|line| (line, squash(line))).collect();
    let (mut is_named, mut has_more) = (vec![false; keywords.len()], false);
    // What follows a keyword on its line may be its argument, or its meaning spelled out: `Ward—Pay 2 life.`
    for (line, whole) in lines.iter().filter(|(_, whole)| !whole.is_empty()) {
        let parts = line.split([',', ';', '.', '、', '，', '。']).map(squash).filter(|part| !part.is_empty());
        let mut is_elaborated = false;
        for part in parts {
            let exact = keywords.iter().position(|(name, text)| [name, text].contains(&&part) || text == whole);
            let begun = || keywords.iter().position(|(name, _)| part.starts_with(name));
            match exact.or_else(begun) {
                Some(keyword) => (is_named[keyword], is_elaborated) = (true, exact.is_none()),
                None => has_more |= !is_elaborated,
            }
        }
    }
    has_more && is_named.into_iter().all(|is_named| is_named)
}

/// The text without its reminders. One that has a line to itself and a cost is a rule: `({T}: Add {G}.)`
fn rules_of(text: &str) -> String {
    let mut rules = String::with_capacity(text.len());
    let (mut opened, mut is_bare) = (Vec::new(), true);
    for c in text.chars() {
        match c {
            '(' | '（' => opened.push(rules.len()),
            ')' | '）' => match opened.pop() {
                Some(start) if opened.is_empty() && !(is_bare && rules[start..].contains([':', '：'])) => {
                    rules.truncate(start);
                }
                _ => {}
            },
            _ => rules.push(c),
        }
        if opened.is_empty() {
            is_bare = c == '\n' || (is_bare && !c.is_alphanumeric());
        }
    }
    rules
}
