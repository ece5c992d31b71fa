//! A write that may change only what its author has seen.

use std::collections::HashMap;

use cardwright_lang::Finding;
use cardwright_store::Kind;

use super::plan::{Plan, Written};
use crate::error::{Code, Error, Result};

impl Plan {
    /// Refuses a plan that changes anything stored but what is `expected`, each still at the revision given.
    pub fn expecting(self, expected: &HashMap<(Kind, &str), i64>) -> Result<Self> {
        let conflict = |Written { kind, key, replaces, .. }: Written<'_>| {
            let state = match (replaces, expected.get(&(kind, key))) {
                (Some(_), None) => "already exists".into(),
                (Some(now), Some(&then)) if now != then => format!("is at revision {now}, not {then}; read it again"),
                (None, Some(_)) => "has been deleted".into(),
                _ => return None,
            };
            let what = if kind == Kind::Rules { "game" } else { kind.into() };
            let card = (kind == Kind::Card).then(|| key.to_owned());
            Some(Finding { card, ..Finding::error("conflict", format!("the {what} `{key}` {state}")) })
        };
        let conflicts: Vec<Finding> = self.written().filter_map(conflict).collect();
        if conflicts.is_empty() { Ok(self) } else { Err(Error::of_findings(Code::Conflict, conflicts)) }
    }
}
