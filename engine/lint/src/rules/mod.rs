//! The rules, one to a file.

mod monolithic_effect;

use cardwright_lang::{Finding, Severity};

use crate::{Remark, Scope};

pub struct Rule {
    pub code: &'static str,
    pub severity: Severity,
    pub explanation: &'static str,
    /// A native file for the starter game that it names, which breaks the rule.
    pub bad: &'static str,
    /// The same, mended.
    pub good: &'static str,
    check: fn(&Scope<'_>, &mut Remarks),
}

pub const ALL: &[Rule] = &[monolithic_effect::RULE];

/// Runs every rule on one file.
pub fn check(scope: &Scope<'_>) -> Vec<Remark> {
    let mut all = Vec::new();
    for rule in ALL {
        let mut remarks = Remarks { code: rule.code, severity: rule.severity, found: all };
        (rule.check)(scope, &mut remarks);
        all = remarks.found;
    }
    all
}

/// Takes one rule's findings.
struct Remarks {
    code: &'static str,
    severity: Severity,
    found: Vec<Remark>,
}

impl Remarks {
    fn add(&mut self, card: Option<usize>, path: impl Into<String>, message: impl Into<String>) -> &mut Finding {
        let finding = Finding::new(self.severity, self.code, message).at(path);
        let place = self.found.len();
        self.found.push(Remark { card, finding });
        &mut self.found[place].finding
    }
}
