//! The command line.

use serde_json::json;

use crate::harness::{POND, Place, assert_has, column};

#[test]
fn a_new_database_has_the_games_and_remembers_whether_it_wanted_their_cards() {
    let (full, bare) = (Place::new(), Place::new());
    assert!(full.json(&["search"])["totalCount"].as_u64().unwrap() > 0);
    bare.ok(&["search", "--no-seed"]);
    let games = bare.serve(&[]).anyone().ask("{ games { key cardCount } }");
    assert_eq!(column(&games, "key"), ["azurlane", "duelyst", "mtg"]);
    assert_eq!(column(&games, "cardCount"), ["0"; 3]);
}

#[test]
fn a_database_without_starter_cards_still_makes_the_games_own_tokens() {
    let place = Place::new();
    place.write("loot.yaml", "{game: mtg, name: Loot, cost: '{0}', types: sorcery, text: Create a Treasure token.}");
    assert_eq!(place.json(&["import", "--no-seed", "loot.yaml"])["report"]["findings"], json!([]));
    let state = "{players: [id: a, id: b], objects: [{id: loot, card: Loot, owner: a, zone: hand}]}";
    let scenario = format!("{{game: mtg, state: {state}, actions: [play: {{object: loot}}]}}");
    let (server, scenario) = (place.serve(&[]), cardwright_lang::source::parse(&scenario).unwrap());
    let query = "mutation($s: Scenario!) { simulate(input: $s) { state { objects { name } } } }";
    let objects = &server.anyone().ask_with(query, json!({"s": scenario}))["state"]["objects"];
    assert!(column(objects, "name").contains(&"Treasure".into()), "{objects}");
    assert_eq!(server.anyone().ask(r#"{ searchCards(query: "include:extras") { totalCount } }"#)["totalCount"], 1);
}

#[test]
fn a_blank_file_stops_an_import_only_if_there_is_nothing_else() {
    let place = Place::with_pond();
    place.write("sets/blank.json", "\n");
    assert_has(place.fails(&["import", "sets"]), "the file is empty");
    place.write("sets/eel.json", r#"{"game": "pond", "name": "Eel"}"#);
    let done = place.json(&["import", "sets"]);
    assert_eq!((&done["created"], column(&done["report"]["findings"], "code")), (&json!(1), vec!["empty-file".into()]));
}

#[test]
fn validate_shows_every_mistake_over_its_line_and_needs_no_database() {
    let place = Place::new();
    place.write("pond/game.yaml", POND);
    place.write(
        "pond/more/eel.yaml",
        "\u{feff}- name: Eel\r\n  stats: {sise: 2}\r\n  abilities: [{when: splashes, do: [fed: 1]}]\r\n",
    );
    place.write("pond/notes.txt", "not a card file");
    let printed = place.fails(&["validate", "pond"]);
    for part in [
        "eel.yaml:2:11",
        "2 |   stats: {sise: 2}",
        "^^^^ $[0].stats.sise",
        "did you mean `feed`?",
        "4 cards in 2 files: 2 errors",
    ] {
        assert_has(&printed, part);
    }
    assert_eq!(place.json(&["validate", "pond/game.yaml"])["ok"], true);
    assert_has(place.fails(&["validate", "pond/more/eel.yaml"]), "say which `game`");
    assert_has(place.fails(&["validate", "--game", "mtg", "pond/game.yaml"]), "for the game `pond`");
    assert_has(place.fails(&["validate", "absent.yaml"]), "absent.yaml");
    assert!(!place.path("cardwright.db").exists());
}

#[test]
fn a_failed_import_stores_nothing_of_any_file() {
    let place = Place::with_pond();
    place.write("good.yaml", "{name: Newt}");
    place.write("bad.yaml", "- name: Eel\n- name: [");
    assert_has(place.fails(&["import", "--game", "pond", "good.yaml", "bad.yaml"]), "bad.yaml:2");
    assert_has(place.ok(&["import", "--game", "pond", "--dry-run", "good.yaml"]), "1 created");
    assert_eq!(place.json(&["search", "newt"]), json!({"totalCount": 0, "nodes": []}));
    assert_has(place.ok(&["import", "--game", "pond", "good.yaml"]), "1 created");
    assert_has(place.ok(&["import", "--game", "pond", "good.yaml"]), "1 unchanged, 0 definitions (revision 3)");
}

#[test]
fn search_prints_cards_without_obeying_them() {
    let place = Place::with_pond();
    place.write("eel.json", json!({"name": "Eel\u{1b}[2J", "text": "Slips.\nAway."}).to_string());
    place.ok(&["import", "--game", "pond", "eel.json"]);
    assert_eq!(
        place.ok(&["search", "eel", "--", "-frog"]),
        "Eel\\u001b[2J  (pond eel-2j)\n    Slips.\n    Away.\n\n1 of 1 card\n"
    );
    assert_has(place.fails(&["search", "--game", "pond", "sise>1"]), "did you mean `size`?");
}
