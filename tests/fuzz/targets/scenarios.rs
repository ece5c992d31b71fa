//! Scenario files, read and then run.
#![no_main]

use cardwright_engine::{Options, Scenario, simulate_with};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut options = Options::default();
    options.max_work = 50_000;
    for scenario in Scenario::read_all(text).unwrap_or_default() {
        let Some(catalog) = cardwright_fuzz::game(&scenario.game) else { continue };
        let Ok(result) = simulate_with(catalog, &scenario, options) else { continue };
        assert!(result.trace.iter().all(|entry| entry.parent.is_none_or(|parent| parent < entry.index)));
        scenario.mismatches(catalog, &result);
    }
});
