//! The crate's one integration-test binary.

mod argentum;
mod azurlane;
mod bulk;
mod csv;
mod deck_lists;
mod merging;
mod workbooks;

use cardwright_formats::{Options, Reading, Source};
use serde_json::{Value, json};

fn read(bytes: impl AsRef<[u8]>) -> Reading {
    read_with(bytes, &Options::default())
}

fn read_with(bytes: impl AsRef<[u8]>, options: &Options<'_>) -> Reading {
    match Source::open(bytes.as_ref(), None) {
        Ok(source) => source.read(options),
        Err(finding) => {
            let mut reading = Reading::default();
            reading.findings.push(*finding);
            reading
        }
    }
}

/// A Scryfall row for an invented card, with `changes` laid over it.
fn row(name: &str, changes: Value) -> Value {
    let mut row = json!({
        "object": "card", "oracle_id": format!("id-{name}"), "name": name, "layout": "normal", "lang": "en",
        "mana_cost": "{1}{R}", "cmc": 2.0, "type_line": "Instant", "oracle_text": "Scorch something.",
        "colors": ["R"], "color_identity": ["R"], "legalities": {"modern": "legal", "pauper": "not_legal"},
        "set": "one", "collector_number": "1", "rarity": "common", "released_at": "2020-01-01",
    });
    for (field, value) in changes.as_object().unwrap() {
        row[field] = value.clone();
    }
    row
}

fn lines(rows: &[Value]) -> String {
    rows.iter().map(|row| format!("{row}\n")).collect()
}
