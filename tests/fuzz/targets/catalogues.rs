//! Lists of another engine's effects, from their text to a verdict on each.
#![no_main]

use cardwright_lint::audit::{catalogue, judge};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for effect in catalogue::read(text).iter().flatten() {
        judge(effect);
    }
});
