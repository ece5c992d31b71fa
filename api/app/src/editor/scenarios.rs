//! Running the scenarios of a file, as `test` would.

use cardwright_engine::{Options, Scenario, Simulation, simulate_with};
use cardwright_lang::Finding;
use serde_json::Value;

use super::analysis::Project;
use super::source::Source;
use crate::play::Lens;

pub(super) fn check(source: &Source, project: &Project) -> Vec<Finding> {
    let of = |path: &str, written| -> Vec<Finding> {
        let findings = run(written, project).unwrap_or_else(|mistake| vec![*mistake]);
        findings.into_iter().map(|finding| finding.within(path)).collect()
    };
    match source.value() {
        Ok(Value::Array(all)) => all.iter().enumerate().flat_map(|(at, one)| of(&format!("$[{at}]"), one)).collect(),
        Ok(one) => of("$", one),
        Err(mistake) => vec![mistake.clone()],
    }
}

fn run(written: &Value, project: &Project) -> Result<Vec<Finding>, Box<Finding>> {
    let scenario = Scenario::from_value(written)?;
    let key = scenario.game.trim().to_lowercase();
    if !project.keys.contains(&key) {
        let known = project.keys.iter().map(String::as_str);
        return Err(Box::new(Finding::unknown("unknown-game", "game", &scenario.game, known).at("$.game")));
    }
    let Some(view) = project.games.get(&key).and_then(|game| game.view.as_ref()) else { return Ok(Vec::new()) };
    let options = Lens::default().apply(&scenario, Options::default()).unwrap_or_default();
    let result = simulate_with(view.catalog(), &scenario, options)?;
    scenario.check_expect(view.catalog())?;
    let unmet = |how: String| Finding::warning("not-as-expected", &how).at(place_of(&how, written, &result));
    Ok(scenario.mismatches(view.catalog(), &result).into_iter().map(unmet).collect())
}

/// The action that was rejected, or else the entry of `expect` whose id the mismatch begins with.
fn place_of(mismatch: &str, written: &Value, result: &Simulation) -> String {
    if let Some(rejection) = result.rejection.as_ref().filter(|_| mismatch.starts_with("status")) {
        return format!("$.actions[{}]", rejection.action);
    }
    let is_its = |entry: &Value| {
        entry["id"].as_str().and_then(|id| mismatch.strip_prefix(id)).is_some_and(|rest| rest.starts_with([':', ' ']))
    };
    let place =
        |list| Some(format!("$.expect.{list}[{}]", written["expect"][list].as_array()?.iter().position(is_its)?));
    place("objects").or_else(|| place("players")).unwrap_or_else(|| "$.expect".to_owned())
}
