//! The rules, one to a file.

mod bad_conventions;
mod bad_grammar;
mod census;
mod dangling_reference;
mod decorator_parameter;
mod duplicate_key;
mod endless_loop;
mod engine_lacks;
mod fused_trigger;
mod impossible_condition;
mod impossible_stat;
mod malformed_key;
mod missing_field;
mod missing_translation;
mod misspelled_value;
mod monolithic_effect;
mod near_copy;
mod repeated_steps;
mod reprint_mismatch;
mod severities;
mod split_phrase;
mod stale_waiver;
mod switch_parameter;
mod syntax;
pub mod text_differs;
mod text_mismatch;
mod text_without_data;
pub mod translation_differs;
mod unbound_name;
mod unknown_card;
mod unknown_condition;
mod unknown_duration;
mod unknown_effect;
mod unknown_field;
mod unknown_keyword;
mod unknown_name;
mod unknown_trigger;
mod untranslated_value;
mod unused_definition;
mod unused_name;
mod unused_target;
mod wrong_arguments;
mod wrong_type;

use std::fmt::{Display, Write};
use std::rc::Rc;

use cardwright_lang::{Finding, Severity};

use crate::conventions::Conventions;
use crate::{Remark, Scope};
pub use severities::Severities;
pub(crate) use stale_waiver::is_waivable;

pub struct Rule {
    pub code: &'static str,
    pub severity: Severity,
    pub explanation: &'static str,
    /// A file for one of the starter games that breaks the rule.
    pub bad: &'static str,
    /// The same, mended.
    pub good: &'static str,
    check: fn(&Scope<'_>, &mut Remarks),
}

/// In the order in which they run, and in which the reference lists them.
pub const ALL: &[Rule] = &[
    syntax::RULE,
    unknown_name::RULE,
    unknown_field::RULE,
    missing_field::RULE,
    wrong_arguments::RULE,
    wrong_type::RULE,
    unbound_name::RULE,
    unknown_card::RULE,
    duplicate_key::RULE,
    bad_conventions::RULE,
    bad_grammar::RULE,
    unknown_trigger::RULE,
    unknown_condition::RULE,
    unknown_effect::RULE,
    unknown_keyword::RULE,
    unknown_duration::RULE,
    dangling_reference::RULE,
    malformed_key::RULE,
    reprint_mismatch::RULE,
    impossible_stat::RULE,
    misspelled_value::RULE,
    untranslated_value::RULE,
    text_without_data::RULE,
    text_differs::RULE,
    text_mismatch::RULE,
    missing_translation::RULE,
    translation_differs::RULE,
    engine_lacks::RULE,
    unused_name::RULE,
    unused_target::RULE,
    split_phrase::RULE,
    impossible_condition::RULE,
    endless_loop::RULE,
    monolithic_effect::RULE,
    switch_parameter::RULE,
    decorator_parameter::RULE,
    fused_trigger::RULE,
    near_copy::RULE,
    repeated_steps::RULE,
    unused_definition::RULE,
    stale_waiver::RULE,
];

pub fn find(code: &str) -> Option<&'static Rule> {
    ALL.iter().find(|rule| rule.code == code)
}

/// Runs every rule on one file.
pub fn check(scope: &Scope<'_>) -> Vec<Remark> {
    run(scope, ALL.iter())
}

/// Runs one rule.
pub fn check_only(code: &str, scope: &Scope<'_>) -> Vec<Remark> {
    run(scope, find(code).into_iter())
}

/// What is found about the shape of effects, waived or not.
pub(crate) fn check_shapes(scope: &Scope<'_>) -> Vec<Remark> {
    let is_wanted =
        |rule: &&Rule| stale_waiver::WAIVABLE.contains(&rule.code) || rule.code == repeated_steps::RULE.code;
    run(scope, ALL.iter().filter(is_wanted))
}

fn run(scope: &Scope<'_>, rules: impl Iterator<Item = &'static Rule>) -> Vec<Remark> {
    let conventions = Rc::new(bad_conventions::checked(scope.game).unwrap_or_default());
    let mut remarks = Remarks { rule: &syntax::RULE, conventions, found: Vec::new() };
    for rule in rules {
        cardwright_interrupt::point();
        remarks.rule = rule;
        (rule.check)(scope, &mut remarks);
    }
    remarks.found
}

/// For a rule that a file's reader or the compiler applies as it goes.
fn found_while_reading(_: &Scope<'_>, _: &mut Remarks) {}

/// Takes the running rule's findings.
struct Remarks {
    rule: &'static Rule,
    conventions: Rc<Conventions>,
    found: Vec<Remark>,
}

impl Remarks {
    fn add(&mut self, card: Option<usize>, path: impl Display, message: impl Into<String>) -> &mut Finding {
        let finding = Finding::new(self.rule.severity, self.rule.code, message).at(path.to_string());
        let place = self.found.len();
        self.found.push(Remark { card, finding });
        &mut self.found[place].finding
    }
}

/// The reference page, in Markdown.
pub fn reference() -> String {
    let mut page =
        "# Rule reference\n\nEvery rule of [validation](validation.md), with a file that breaks it and the same \
        file mended.\n`cardwright codes` prints this page.\n\n| code | severity |\n| --- | --- |\n"
            .to_owned();
    for Rule { code, severity, .. } in ALL {
        let _ = writeln!(page, "| [`{code}`](#{code}) | {} |", format!("{severity:?}").to_lowercase());
    }
    page.extend(ALL.iter().map(Rule::markdown));
    page
}

impl Rule {
    pub fn markdown(&self) -> String {
        let Self { code, explanation, bad, good, .. } = self;
        let language = if bad.starts_with('[') { "json" } else { "yaml" };
        format!(
            "\n## {code}\n\n{explanation}\n\nBad:\n\n```{language}\n{bad}\n```\n\nGood:\n\n```{language}\n{good}\n```\n"
        )
    }
}
