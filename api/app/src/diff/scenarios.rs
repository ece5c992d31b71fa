//! The scenarios that fail on either version of a game.

use cardwright_engine::{Options, Scenario, simulate_with};
use serde::Serialize;

use super::{Trials, Versions};
use crate::library::View;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ScenarioChange {
    pub name: String,
    pub passed_before: bool,
    pub passes: bool,
    /// Why it fails now.
    pub reasons: Vec<String>,
}

/// How many were run, and those that fail. A game that is new had none to pass. `whole` has the drafts too.
pub(super) fn changes(
    views: Versions<'_, View>,
    whole: Versions<'_, View>,
    trials: &Trials<'_>,
) -> (usize, Vec<ScenarioChange>) {
    let [Some(old), new] = views else { return (0, Vec::new()) };
    let examples = new.map(examples).unwrap_or_default();
    let own = trials.scenarios.iter().filter(|scenario| scenario.game.trim().eq_ignore_ascii_case(old.key()));
    let scenarios: Vec<&Scenario> =
        own.chain(&examples).filter(|each| !needs_drafts(each, views, whole, trials.options)).collect();
    let reasons = |view: &View, scenario: &Scenario| {
        let result = simulate_with(view.catalog(), scenario, trials.options);
        result.map_or_else(|mistake| vec![mistake.to_string()], |result| scenario.mismatches(view.catalog(), &result))
    };
    let change = |(scenario, number): (&&Scenario, usize)| {
        cardwright_interrupt::point();
        let passed_before = reasons(old, scenario).is_empty();
        let reasons = new.map_or_else(|| vec!["its game is deleted".into()], |new| reasons(new, scenario));
        let name = scenario.name.clone().unwrap_or_else(|| format!("scenario {number}"));
        let passes = reasons.is_empty();
        (!passes || !passed_before).then_some(ScenarioChange { name, passed_before, passes, reasons })
    };
    (scenarios.len(), scenarios.iter().zip(1..).filter_map(change).collect())
}

/// Whether some version can run it only with what the caller does not see.
fn needs_drafts(scenario: &Scenario, views: Versions<'_, View>, whole: Versions<'_, View>, options: Options) -> bool {
    let runs = |view: &View| simulate_with(view.catalog(), scenario, options).is_ok();
    let mut pairs = views.into_iter().zip(whole).filter_map(|(seen, whole)| seen.zip(whole));
    pairs.any(|(seen, whole)| !std::ptr::eq(seen, whole) && !runs(seen) && runs(whole))
}

/// Those of the game's `examples` that expect something.
fn examples(view: &View) -> Vec<Scenario> {
    let written = view.game.source().rules.get("examples").and_then(|all| all.as_array()).into_iter().flatten();
    written.filter_map(|example| view.example(example).ok()).filter(|scenario| scenario.expect.is_some()).collect()
}
