//! The text that a finding is about: as nearly as can be, the one wrong word.

use std::ops::Range;

use cardwright_lang::Finding;
use cardwright_lang::names::{is_name_part, nearest};
use cardwright_lang::source::without_bom;

use super::source::{Role, Source};
use super::syntax::{Body, Node};

pub(super) fn range_of(source: &Source, finding: &Finding) -> Range<usize> {
    let has_tree = matches!(source.role(), Role::Native | Role::Scenarios);
    let Some(path) = finding.path.as_deref().filter(|_| has_tree) else {
        return rest_of_line(&source.text, finding.line.unwrap_or(1), finding.column.unwrap_or(1));
    };
    let (key, node) = find(None, Some(source.tree()), path.trim_start_matches('$'));
    let scalar = node.filter(|node| !node.text().is_empty() && finding.code != "unknown-field");
    let whole = || {
        let range = scalar.or(key).or(node.map(heading)).map_or(0..0, |node| node.range.clone());
        let text = &source.text[range.clone()];
        let start = range.end - text.trim_start().len();
        start..start + text.trim_start().lines().next().unwrap_or_default().trim_end().len()
    };
    wrong_word(source, finding).map_or_else(whole, |(range, _)| range)
}

/// The word that a finding's message quotes, where it stands, and the scalar that holds it.
pub(super) fn wrong_word<'s>(source: &'s Source, finding: &Finding) -> Option<(Range<usize>, &'s Node)> {
    let (key, node) = find(None, Some(source.tree()), finding.path.as_deref()?.trim_start_matches('$'));
    if finding.code == "missing-field" {
        let meant = finding.suggestion.as_deref()?;
        let keys = node?.keys();
        let key = &node?.pair(nearest(meant, keys)?)?.key;
        return Some((key.range.clone(), key));
    }
    let quoted = finding.message.split('`').nth(if operator_meant(finding).is_some() { 3 } else { 1 });
    let word = quoted.filter(|word| !word.is_empty())?;
    let is_name = finding.code.starts_with("unknown-") || finding.suggestion.is_some();
    let within = node.filter(|node| is_name || node.style().is_some()).map(Node::scalars).unwrap_or_default();
    let key = key.filter(|_| is_name);
    let in_value_first = matches!(finding.code, "unknown-name" | "unbound-name");
    let scalars: Vec<&Node> =
        if in_value_first { within.into_iter().chain(key).collect() } else { key.into_iter().chain(within).collect() };
    let whole = scalars.iter().find(|scalar| scalar.text() == word).map(|&scalar| (scalar.range.clone(), scalar));
    let part = |is_property: bool| {
        scalars.iter().find_map(|&scalar| {
            let at = scalar.range.start + place_in(&source.text[scalar.range.clone()], word, is_property)?;
            Some((at..at + word.len(), scalar))
        })
    };
    whole.or_else(|| part(false)).or_else(|| part(true))
}

/// The operator that a finding such as "write `==`, not `=`" asks for.
pub(super) fn operator_meant(finding: &Finding) -> Option<&str> {
    finding.message.strip_prefix("write `").filter(|_| finding.code == "syntax")?.split('`').next()
}

/// Where a word, or an operator, stands by itself.
fn place_in(text: &str, word: &str, is_property: bool) -> Option<usize> {
    let is_operator = |c: char| "=<>!&|".contains(c);
    let joins = |c: char| if word.starts_with(is_operator) { is_operator(c) } else { is_name_part(c) || c == '$' };
    text.match_indices(word).map(|(at, _)| at).find(|&at| {
        let (before, after) = (&text[..at], &text[at + word.len()..]);
        !before.ends_with(joins) && !after.starts_with(joins) && before.ends_with('.') == is_property
    })
}

/// The deepest part that is on `path`: its key if it has one, and its value if it has one.
fn find<'n>(key: Option<&'n Node>, node: Option<&'n Node>, path: &str) -> (Option<&'n Node>, Option<&'n Node>) {
    let Some(here) = node else { return (key, None) };
    if let Some((index, rest)) = path.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        // One item may stand for a list.
        let key_of_item = key.filter(|_| !matches!(here.body, Body::List(_)));
        let item = index.parse().ok().and_then(|index: usize| here.items().get(index));
        return item.map_or((key, node), |item| find(key_of_item, Some(item), rest));
    }
    let entries = here.pairs().iter().filter_map(|pair| {
        let rest = path.strip_prefix('.')?.strip_prefix(pair.key.text())?;
        (rest.is_empty() || rest.starts_with(['.', '['])).then_some((pair, rest))
    });
    // A key may have dots in it.
    let entry = entries.min_by_key(|(_, rest)| rest.len());
    entry.map_or((key, node), |(pair, rest)| find(Some(&pair.key), pair.value.as_ref(), rest))
}

/// What stands for a whole item of a list, so that not all of it is underlined.
fn heading(node: &Node) -> &Node {
    node.get("name")
        .filter(|name| !name.text().is_empty())
        .or(node.pairs().first().map(|pair| &pair.key))
        .unwrap_or(node)
}

/// From a line and a column of characters, both from 1. At the end of a line or of the text, it is the last line with text.
pub(super) fn rest_of_line(text: &str, line: u32, column: u32) -> Range<usize> {
    let (body, mut start) = (without_bom(text), text.len() - without_bom(text).len());
    let mut last = start..start;
    for (own, number) in body.split_inclusive('\n').zip(1..=line) {
        let from = if number == line { own.char_indices().nth(column.saturating_sub(1) as usize) } else { None };
        let from = from.map(|(at, _)| at).filter(|&at| !own[at..].trim().is_empty()).unwrap_or(0);
        if !own.trim().is_empty() {
            last = start + own.len() - own[from..].trim_start().len()..start + own.trim_end().len();
        }
        start += own.len();
    }
    last
}
