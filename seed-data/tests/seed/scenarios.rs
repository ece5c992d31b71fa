//! Runs every file under `tests/scenarios/GAME` against its `expect`.

use std::fs;
use std::path::{Path, PathBuf};

use cardwright_engine::{Scenario, simulate};

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

pub fn of_game(game: &str) -> Vec<Scenario> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/scenarios").join(game);
    let read = |path: &PathBuf| {
        Scenario::read_all(&fs::read_to_string(path).unwrap())
            .unwrap_or_else(|finding| panic!("{}: {finding}", path.display()))
    };
    files(&folder).iter().flat_map(read).collect()
}

fn all_hold(game: &str) {
    let scenarios = of_game(game);
    let failures = scenarios.iter().filter_map(|scenario| {
        let problems = simulate(crate::catalog(game), scenario).map_or_else(
            |finding| vec![finding.to_string()],
            |result| scenario.mismatches(crate::catalog(game), &result),
        );
        (!problems.is_empty())
            .then(|| format!("{}: {}\n", scenario.name.as_deref().unwrap_or("unnamed"), problems.join("; ")))
    });
    let failures: String = failures.collect();
    assert!(!scenarios.is_empty() && failures.is_empty(), "of {} scenarios, these fail:\n{failures}", scenarios.len());
}

#[test]
fn azurlane() {
    all_hold("azurlane");
}

#[test]
fn duelyst() {
    all_hold("duelyst");
}

#[test]
fn mtg() {
    all_hold("mtg");
}
