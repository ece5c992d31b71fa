//! Findings that a team has accepted for now.

use std::collections::BTreeMap;

use cardwright_lang::{Finding, source};
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

/// How many findings of each code are known at each place. A place has no line or index, so it survives edits.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Baseline {
    format: u32,
    findings: BTreeMap<String, BTreeMap<String, usize>>,
}

#[derive(Debug, thiserror::Error)]
pub enum BaselineError {
    #[error("this is not a baseline: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("this program reads baselines of format {FORMAT} at most; upgrade it")]
    NewerFormat,
}

/// The card's key and the fields of the path, such as `SD01-011 .effects.duration`.
pub(crate) fn place(finding: &Finding) -> String {
    let path = finding.path.as_deref().unwrap_or_default().trim_start_matches('$');
    let fields: String = path.split('[').map(|part| part.split_once(']').map_or(part, |(_, rest)| rest)).collect();
    format!("{} {fields}", finding.card.as_deref().unwrap_or_default()).trim().to_owned()
}

impl Baseline {
    /// A finding with no path, such as a file that cannot be read, hides all that follows it and is never accepted.
    pub fn of(findings: &[Finding]) -> Self {
        let mut baseline = Self { format: FORMAT, findings: BTreeMap::new() };
        for finding in findings.iter().filter(|finding| finding.path.is_some()) {
            *baseline.findings.entry(finding.code.to_owned()).or_default().entry(place(finding)).or_default() += 1;
        }
        baseline
    }

    /// Whether this is the start of a baseline's file, with its two keys in either order.
    pub fn begins(text: &str) -> bool {
        let start: String =
            text.chars().skip_while(|c| !c.is_ascii()).filter(|c| !c.is_whitespace()).take(40).collect();
        let after_format = start.strip_prefix(r#"{"format":"#).map(|rest| rest.trim_start_matches(char::is_numeric));
        after_format.map_or(start.starts_with(r#"{"findings":{"#), |rest| rest.starts_with(r#","findings":{"#))
    }

    pub fn read(text: &str) -> Result<Self, BaselineError> {
        let baseline: Self = serde_json::from_str(source::without_bom(text))?;
        if baseline.format > FORMAT { Err(BaselineError::NewerFormat) } else { Ok(baseline) }
    }

    /// Takes away the known findings, and says how many that was.
    pub fn excuse(mut self, findings: &mut Vec<Finding>) -> usize {
        let before = findings.len();
        findings.retain(|finding| {
            let known = self.findings.get_mut(finding.code).and_then(|places| places.get_mut(&place(finding)));
            known.filter(|left| **left > 0 && finding.path.is_some()).map(|left| *left -= 1).is_none()
        });
        before - findings.len()
    }
}
