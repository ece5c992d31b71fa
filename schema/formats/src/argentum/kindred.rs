//! "Goblin" means any Goblin, a kindred card too, but many definitions write it as "Goblin creature".

use std::sync::LazyLock;

use cardwright_lang::Game;
use cardwright_lang::tree::{Callee, Expr, Function, Node};
use regex::Regex;
use serde_json::Value;

use super::passes::{change_exprs, has_part, parse};

/// The ways in which a text asks for creatures of some subtypes. Making a token of them is not one.
static ASKED: LazyLock<Regex> = LazyLock::new(|| {
    let (before, after) =
        (r"(?:[A-Z][A-Za-z-]+,? (?:or |and |and/or )?)+(?:artifact )?", r" [^.]*that(?:'s|’s| are) [^.]*");
    Regex::new(&format!("{before}creatures?(?: token|{after})?|creatures?{after}")).expect("it is a regular expression")
});

/// Drops `creature` from each filter for a subtype that `text` names by itself.
pub(super) fn widen(written: &mut Value, text: &str, game: &Game) {
    change_exprs(&mut parse(written, game), written, |filter| {
        let is_count = |node: Node| matches!(node, Node::Expr(Expr::Apply(applied)) if applied.callee == Callee::Function(Function::Count));
        // A lord of Elf creatures may also count Elves, so a count goes by the line that asks for one.
        let counting = || text.lines().find(|line| line.contains("for each") || line.contains("number of"));
        let text = has_part(filter, is_count).then(counting).flatten().unwrap_or(text);
        let mut is_changed = false;
        filter.change_parts(&mut |part| {
            let Expr::Phrase(words) = part else { return };
            while let Some(at) =
                (0..words.len()).find(|&at| subtype_after(words, at).is_some_and(|subtype| !is_asked(text, subtype)))
            {
                words.remove(at);
                is_changed = true;
            }
            if words.len() == 1 {
                *part = words.remove(0);
            }
        });
        is_changed
    });
}

/// The subtype, or the first of a choice of them, that follows `creature` at this place in a phrase.
fn subtype_after(words: &[Expr], at: usize) -> Option<&str> {
    let is_negated = words[..at].last().is_some_and(|word| word.is_name("non"));
    let mut next = words.get(at + 1).filter(|_| words[at].is_name("creature") && !is_negated)?;
    while let Expr::Or(parts) | Expr::Phrase(parts) = next {
        next = parts.first()?;
    }
    let Expr::Name(name) = next else { return None };
    name.starts_with(char::is_uppercase).then_some(name)
}

fn is_asked(text: &str, subtype: &str) -> bool {
    // Enough of the word to be in its plural, as in Elves and Wolves.
    let stem = subtype.get(..subtype.len().min(5) - 1).unwrap_or_default();
    ASKED.find_iter(text).any(|phrase| !phrase.as_str().ends_with(" token") && phrase.as_str().contains(stem))
}
