//! The sections of a game's rules that its compiler passes over, since they are about decks and boards.

use cardwright_engine::{Scenario, sandbox, simulate};
use cardwright_lang::{Finding, Severity};
use serde_json::Value;

use super::entry::Entry;
use super::view::View;
use crate::play::check_sample_decks;

/// What is wrong with the sections that are `written`. Those that name cards only warn, since the cards may come later.
pub(super) fn faults(view: &View, written: impl Fn(&str) -> bool) -> Vec<Finding> {
    let (rules, catalog) = (&view.game.source().rules, || view.catalog());
    let section = |name: &str| rules.get(name).filter(|_| written(name));
    let mut warnings = Vec::new();
    if section("sample_decks").is_some() {
        let fault = check_sample_decks(view).err();
        warnings.extend(fault.map(|error| Finding::error("bad-rules", error.message).at("$.rules.sample_decks")));
    }
    if section("sandbox").is_some() {
        let fault = sandbox(catalog(), None).and_then(|board| simulate(catalog(), &board)).err();
        warnings.extend(fault.map(|fault| {
            let path = fault.path.as_deref().unwrap_or("$.state").replacen("$.state", "$.rules.sandbox", 1);
            fault.at(path)
        }));
    }
    for (index, example) in section("examples").and_then(Value::as_array).into_iter().flatten().enumerate() {
        let mut fields = example.as_object().cloned().unwrap_or_default();
        fields.shift_remove("detail");
        fields.insert("game".into(), view.key().into());
        let fault = Scenario::from_value(&fields.into()).and_then(|example| simulate(catalog(), &example)).err();
        warnings.extend(fault.map(|fault| fault.within(&format!("$.rules.examples[{index}]"))));
    }
    let warnings = warnings.into_iter().map(|finding| Finding { severity: Severity::Warning, ..finding });
    cardwright_search::deck::check_rules::<Entry>(view.game.source()).into_iter().chain(warnings).collect()
}
