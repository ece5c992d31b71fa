//! Importing each day's bulk file.

use serde_json::{Value, json};

use crate::harness::{Place, column};

fn import(place: &Place, text: &str, dollars: u32) {
    let row = json!({"object": "card", "oracle_id": "o1", "name": "Pond Skater", "layout": "normal", "set": "tst",
        "type_line": "Creature — Insect", "oracle_text": text, "power": "1", "toughness": "1", "collector_number": "1",
        "edhrec_rank": dollars, "prices": {"usd": dollars.to_string()}});
    place.write("today.json", json!([row]).to_string());
    place.ok(&["import", "--no-seed", "today.json"]);
}

fn history(place: &Place) -> Value {
    let query = r#"{ cardHistory(game: "mtg", key: "pond-skater") { nodes { revision source } } }"#;
    place.serve(&[]).admin().ask(query)["nodes"].clone()
}

#[test]
fn history_keeps_every_real_change_and_only_the_newest_prices() {
    let place = Place::new();
    for (text, dollars) in [("", 1), ("", 2), ("", 3), ("Flying", 4), ("Flying", 5)] {
        import(&place, text, dollars);
    }
    let before = history(&place);
    assert_eq!(column(&before, "revision"), ["6", "5", "2"]);

    let copy = Place::new();
    place.ok(&["backup", "cards.gz"]);
    copy.ok(&["restore", place.path("cards.gz").to_str().unwrap()]);
    assert_eq!(history(&copy), before);
    assert_eq!(copy.json(&["search", "usd=5"])["totalCount"], 1);
    import(&copy, "Flying", 6);
    assert_eq!(column(&history(&copy), "revision"), ["8", "5", "2"]);
}
