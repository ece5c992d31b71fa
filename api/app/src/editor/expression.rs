//! What kind of name is due at a place in an expression, which may be unfinished.

use std::ops::Range;

use cardwright_lang::DefinitionKind::{Effect, Keyword, Trigger};
use cardwright_lang::builtin::EXPRESSIONS;
use cardwright_lang::layout::Kind;
use cardwright_lang::names::is_name_part;

/// The word at `offset` of the expression that is at `expression` in `text`. A variable's leaves out its `$`.
pub(super) fn word_at(text: &str, expression: Range<usize>, offset: usize) -> (Range<usize>, Vec<Kind>) {
    let (before, after) = (&text[expression.start..offset], &text[offset..expression.end]);
    let is_quoted = before.matches('\'').count() % 2 == 1;
    let is_part = |c: char| if is_quoted { c != '\'' && c != '\n' } else { is_name_part(c) };
    let lead = before.trim_end_matches(is_part);
    let range = expression.start + lead.len()..expression.end - after.trim_start_matches(is_part).len();
    let kinds = match lead.chars().next_back() {
        _ if is_quoted => due_after(lead.trim_end_matches('\'')).unwrap_or_else(|| vec![Kind::Subtype, Kind::Card]),
        Some('$') => vec![Kind::Variable],
        Some('.') => vec![Kind::Property],
        _ => due_after(lead).unwrap_or_else(|| vec![Kind::Word]),
    };
    (range, kinds)
}

/// What the word just before takes, or else the call that is still open, if that is no expression.
fn due_after(lead: &str) -> Option<Vec<Kind>> {
    if let Some(kinds) = argument(last_word(lead), 0, ' ') {
        return Some(kinds);
    }
    let (mut depth, mut commas) = (0_usize, 0);
    let opening = lead.rfind(|c| {
        match c {
            '(' if depth == 0 => return true,
            '(' => depth -= 1,
            ')' => depth += 1,
            ',' if depth == 0 => commas += 1,
            _ => {}
        }
        false
    })?;
    let name = last_word(&lead[..opening]);
    argument(name, commas, '(').or_else(|| argument(name, 0, ' '))
}

fn last_word(text: &str) -> &str {
    let text = text.trim_end();
    let rest = text.trim_end_matches(is_name_part);
    if rest.ends_with(['$', '.']) { "" } else { &text[rest.len()..] }
}

/// Goes by how the reference writes the word, as in `in ZONE` or `printed(SET, STAT)`.
fn argument(word: &str, index: usize, opening: char) -> Option<Vec<Kind>> {
    let arguments = EXPRESSIONS.iter().find_map(|(usage, _)| usage.strip_prefix(word)?.strip_prefix(opening))?;
    let placeholder = arguments.split(',').nth(index)?.trim_matches(|c: char| !c.is_alphabetic());
    Some(match (placeholder, word) {
        ("ZONE", _) => vec![Kind::Zones],
        ("TAG", _) => vec![Kind::EventTag],
        ("EVENT", _) => vec![Kind::Event],
        ("STAT", _) => vec![Kind::Stat],
        ("ACTION", _) => vec![Kind::Action],
        ("EFFECT", _) => vec![Kind::Defined(Effect)],
        ("WORD", _) => vec![Kind::Defined(Effect), Kind::Defined(Trigger), Kind::Defined(Keyword)],
        ("NAME", "phase") => vec![Kind::Phase],
        ("NAME", "step") => vec![Kind::Step],
        ("NAME", "card") => vec![Kind::Card],
        ("NAME", "counters") => vec![Kind::Counter],
        ("NAME", _) => vec![Kind::Event, Kind::Defined(Keyword)],
        _ => return None,
    })
}
