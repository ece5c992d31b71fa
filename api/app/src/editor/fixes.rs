//! The edits that mend a finding.

use std::ops::Range;

use cardwright_lang::{Finding, source};
use cardwright_lint::fix;

use super::analysis::Analysis;
use super::completion::written;
use super::ranges::{operator_meant, wrong_word};
use super::source::{Role, Source};

/// Their suggestion is an effect to call, which only `validate --fix` knows how to write.
const REWRITES: [&str; 2] = ["near-copy", "repeated-steps"];

pub struct Fix {
    pub title: String,
    pub range: Range<usize>,
    pub text: String,
}

impl Analysis {
    /// Writes what the finding suggests, which the author must judge, or else makes the fix of `validate --fix`.
    pub fn fix(&self, source: &Source, finding: &Finding) -> Option<Fix> {
        if !matches!(source.role(), Role::Native | Role::Scenarios) {
            return None;
        }
        suggested(source, finding).or_else(|| self.safe_fix(source, vec![finding.clone()]))
    }

    /// All that `validate --fix` would do to the file, as one edit.
    pub fn fix_all(&self, source: &Source) -> Option<Fix> {
        let findings = self.reports.get(&source.path)?.findings.iter().map(|(_, finding)| finding.clone());
        Some(Fix { title: "Make every safe fix".to_owned(), ..self.safe_fix(source, findings.collect())? })
    }

    fn safe_fix(&self, source: &Source, mut findings: Vec<Finding>) -> Option<Fix> {
        source::locate(&source.text, &mut findings);
        let view = self.game(&source.path, source.tree()).and_then(|game| game.view.as_ref());
        let fixed = fix::apply(&source.text, &findings, view.map(|view| view.catalog()));
        let (old, new, (_, note)) = (&source.text, &fixed.text, fixed.notes.first()?);
        let same = |(own, other): (char, char)| (own == other).then(|| own.len_utf8());
        let start: usize = old.chars().zip(new.chars()).map_while(same).sum();
        let end: usize = old[start..].chars().rev().zip(new[start..].chars().rev()).map_while(same).sum();
        // An edit cannot begin or end between the two characters of a line end.
        let start = start - usize::from(old[..start].ends_with('\r'));
        let end = end - usize::from(end > 0 && old[old.len() - end..].starts_with('\n'));
        Some(Fix {
            title: format!("Fix: {note}"),
            range: start..old.len() - end,
            text: new[start..new.len() - end].to_owned(),
        })
    }
}

fn suggested(source: &Source, finding: &Finding) -> Option<Fix> {
    let right =
        finding.suggestion.as_deref().or(operator_meant(finding)).filter(|_| !REWRITES.contains(&finding.code))?;
    let (range, scalar) = wrong_word(source, finding)?;
    let (before, after) = (&source.text[..range.start], &source.text[range.end..]);
    let text = if range == scalar.range {
        written(right, scalar.style()?, false, before.chars().next_back())
    } else if finding.code == "syntax" && right.starts_with(char::is_alphabetic) {
        // A word needs spaces where a sign did not.
        let lead = if range.start == scalar.range.start || before.ends_with([' ', '(']) { "" } else { " " };
        format!("{lead}{right}{}", if after.starts_with(' ') { "" } else { " " })
    } else {
        right.to_owned()
    };
    Some(Fix { title: format!("Write `{right}`"), range, text })
        .filter(|fix| fix.text != source.text[fix.range.clone()])
}
