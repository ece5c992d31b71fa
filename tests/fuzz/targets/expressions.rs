//! The expression language, in each kind of place that takes it.
#![no_main]

use cardwright_fuzz::GAMES;
use cardwright_lang::Card;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let abilities = json!([
        {"spell": [{"let": {"value": text}}]},
        {"spell": [{"repeat": {"times": text, "do": []}}], "targets": {"chosen": text}},
        {"static": {"to": text, "if": text}},
    ]);
    let card =
        Card::from_value(&json!({"name": "Probe", "cost": text, "abilities": abilities})).0.expect("it has a name");
    let (compiled, findings) = GAMES[text.len() % GAMES.len()].catalog.game().compile_card(&card);
    assert!(!(compiled.playable && findings.iter().any(|finding| finding.is_error())));
});
