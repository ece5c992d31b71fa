//! Mending a YAML or JSON file in place. Only the bytes of the mistake change, so comments and layout stay.

mod reuse;

use std::ops::Range;

use cardwright_lang::names::{is_name_part, squash};
use cardwright_lang::{Catalog, Document, Finding, source};
use serde_json::Value;

use crate::compare::{Settings, Side, compare};

/// On how many boards a card that runs must behave as it did.
const BOARDS: usize = 24;

type HasTime<'a> = &'a dyn Fn() -> bool;

/// A file's text with its safe fixes made.
pub struct Fixed {
    pub text: String,
    /// What was done, in words, each with its line.
    pub notes: Vec<(u32, String)>,
    /// Why a fix that was found was not made, each with its line.
    pub declined: Vec<(u32, String)>,
}

struct Edit {
    range: Range<usize>,
    with: String,
    note: String,
}

impl Edit {
    fn made_in(&self, text: &str) -> String {
        [&text[..self.range.start], &self.with, &text[self.range.end..]].concat()
    }

    /// Whether it changes just what it means to.
    fn gives(&self, text: &str, expected: &Value) -> bool {
        source::parse(&self.made_in(text)).is_ok_and(|edited| edited == *expected)
    }
}

/// `catalog` is the file's game as the findings saw it; without one, no card that runs is touched.
pub fn apply(text: &str, findings: &[Finding], catalog: Option<&Catalog>) -> Fixed {
    apply_in_time(text, findings, catalog, &|| true)
}

/// As [`apply`]. A comparison that `has_time` cuts short proves nothing, so its fix is not made.
pub fn apply_in_time(text: &str, findings: &[Finding], catalog: Option<&Catalog>, has_time: HasTime) -> Fixed {
    let (bom, body) = text.split_at(text.len() - source::without_bom(text).len());
    let mut fixed = Fixed { text: body.to_owned(), notes: Vec::new(), declined: Vec::new() };
    let sites = |finding: &Finding| match finding.code {
        "near-copy" if has_time() => reuse::calls_of_copy(body, finding, catalog).unwrap_or_default(),
        _ => vec![finding.clone()],
    };
    let mut sites: Vec<Finding> = findings.iter().flat_map(sites).collect();
    // From the end, so that each edit leaves the places of the others as they are.
    sites.sort_by_key(|finding| std::cmp::Reverse((finding.line, finding.column)));
    for finding in &sites {
        let Some(edit) = propose(&fixed.text, finding, catalog, has_time) else { continue };
        let (edited, line) = (edit.made_in(&fixed.text), finding.line.unwrap_or(1));
        match proof(&fixed.text, &edited, finding, catalog, has_time) {
            Ok(proof) => {
                fixed.text = edited;
                fixed.notes.insert(0, (line, edit.note + &proof));
            }
            Err(doubt) => fixed.declined.insert(0, (line, format!("left `{}` as it is: {doubt}", finding.code))),
        }
    }
    fixed.text.insert_str(0, bom);
    fixed
}

/// Where a finding's line starts, and where the finding does.
fn offset(text: &str, finding: &Finding) -> Option<(usize, usize)> {
    let line = text.split_inclusive('\n').take(finding.line?.checked_sub(1)? as usize).map(str::len).sum::<usize>();
    Some((line, line + text[line..].char_indices().nth(finding.column?.checked_sub(1)? as usize)?.0))
}

/// `$.cards[0]` as `/cards/0`.
fn pointer(path: &str) -> String {
    path.trim_start_matches('$').replace(['.', '['], "/").replace(']', "")
}

fn propose(text: &str, finding: &Finding, catalog: Option<&Catalog>, has_time: HasTime) -> Option<Edit> {
    let (line, start) = offset(text, finding)?;
    let end = text[start..].find(['\r', '\n']).map_or(text.len(), |length| start + length);
    let path = finding.path.as_deref()?;
    let remove = |note| {
        let ((parent, field), mut expected) = (path.rsplit_once('.')?, source::parse(text).ok()?);
        expected.pointer_mut(&pointer(parent))?.as_object_mut()?.shift_remove(field)?;
        removal(text, line, start..end, note).filter(|edit| edit.gives(text, &expected))
    };
    match finding.code {
        "unused-name" if path.ends_with(".as") => remove("removed a name that nothing reads"),
        "stale-waiver" if finding.message.contains("no finding") => remove("removed a stale waiver"),
        "near-copy" if has_time() => reuse::call_original(text, start, finding),
        "repeated-steps" if has_time() => reuse::name_run(text, start, finding, catalog?, has_time),
        code if code.starts_with("unknown-") => {
            // Only letter case and punctuation are mended: anything more would be a guess.
            let (wrong, right) = (finding.message.split('`').nth(1)?, finding.suggestion.as_deref()?);
            let is_whole = |&(at, _): &(usize, &str)| {
                !text[..start + at].ends_with(is_name_part)
                    && !text[start + at + wrong.len()..].starts_with(is_name_part)
            };
            let (at, _) =
                text[start..end].match_indices(wrong).find(is_whole).filter(|_| squash(wrong) == squash(right))?;
            let note = format!("wrote `{right}` for `{wrong}`");
            Some(Edit { range: start + at..start + at + wrong.len(), with: right.to_owned(), note })
        }
        _ => None,
    }
}

/// Takes out the field that starts `rest`, which runs to the end of its line.
fn removal(text: &str, line: usize, rest: Range<usize>, note: &str) -> Option<Edit> {
    let (before, field) = (&text[line..rest.start], &text[rest.clone()]);
    let edit = |range| Some(Edit { range, with: String::new(), note: note.to_owned() });
    let value = field.find(':')? + 1;
    let quote = field[value..].trim_start().chars().next().filter(|c| matches!(c, '"' | '\''));
    let quoted =
        quote.and_then(|quote| field[value..].match_indices(quote).nth(1)).map_or(value, |(at, _)| value + at + 1);
    let comment = field[quoted..].find(" #").map(|at| quoted + at + 1);
    let is_flow = !before.trim().is_empty() || field.starts_with('"');
    if !is_flow {
        let next_line = text[rest.end..].find('\n').map_or(text.len(), |length| rest.end + length + 1);
        return edit(comment.map_or(line..next_line, |comment| rest.start..rest.start + comment));
    }
    let length = field[quoted..].find([',', '}']).map_or(field.trim_end().len(), |at| quoted + at);
    match text[..rest.start].trim_end().strip_suffix(',') {
        Some(kept) => edit(kept.len()..rest.start + field[..length].trim_end().len()),
        None => edit(rest.start..rest.end - field[length..].trim_start_matches(',').trim_start().len()),
    }
}

/// How an edit is known to be safe, or why it is not.
fn proof(
    before: &str,
    after: &str,
    finding: &Finding,
    catalog: Option<&Catalog>,
    has_time: HasTime,
) -> Result<String, &'static str> {
    const CHANGES_MORE: &str = "the fix would change more of the file than the mistake";
    const CANNOT_RUN: &str = "the card could not be run, to compare it with its fix";
    let [old, new] = [before, after].map(|text| source::parse(text).map_err(|_| CHANGES_MORE));
    let (old, new, path) = (old?, new?, finding.path.as_deref().unwrap_or_default());
    if finding.code.starts_with("unknown-") {
        return (squash(&old.to_string()) == squash(&new.to_string())).then(String::new).ok_or(CHANGES_MORE);
    }
    if finding.code == "stale-waiver" {
        return Ok(String::new());
    }
    let card = |whole: &Value| -> Option<Side> {
        let mut cards = Document::from_value(whole).0.cards.into_iter();
        let card = cards.find(|placed| path.strip_prefix(&placed.path).is_some_and(|rest| rest.starts_with('.')))?;
        Some(Side::Card(card.value.into()))
    };
    let settings = Settings { boards: BOARDS, seed: 0, has_time };
    let compared = || compare(catalog?, [card(&old)?, card(&new)?], settings).ok();
    match compared().ok_or(CANNOT_RUN)? {
        result if result.counterexample.is_some() => Err("the card would behave differently"),
        _ if !has_time() => Err("the comparison ran out of time"),
        result if result.boards == 0 => Err(CANNOT_RUN),
        // A fix only respells steps, so it is enough that they ran: they need not have had anything to act on.
        result if !result.ran_alike => Err("no board put the changed steps to the test"),
        result => {
            Ok(format!(" (no difference in {} board{})", result.boards, if result.boards == 1 { "" } else { "s" }))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fix_that_cannot_be_compared_is_left_with_the_reason() {
        let text = "cards:\n  - {name: Flare, abilities: [spell: [{draw: 1, as: drawn}]]}\n";
        let mut findings = [Finding::warning("unused-name", "").at("$.cards[0].abilities[0].spell[0].as")];
        source::locate(text, &mut findings);
        let fixed = apply(text, &findings, None);
        let reason = "left `unused-name` as it is: the card could not be run, to compare it with its fix";
        assert_eq!((fixed.text.as_str(), fixed.declined), (text, vec![(2, reason.to_owned())]));
    }
}
