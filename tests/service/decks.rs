//! Deck checks, by command and by request.

use serde_json::json;

use crate::docs::run_examples;
use crate::harness::{Place, assert_has};

const LIST: &str = "36 Grizzly Bears\r\n4 giant groth\r\n\r\n2 Lightning Bolt\r\n";

#[cfg(unix)]
#[test]
fn the_deck_examples_run() {
    assert!(run_examples("docs/decks.md") > 0);
}

#[test]
fn the_command_finds_the_game_and_fails_an_illegal_deck() {
    let place = Place::new();
    place.write("deck.txt", LIST);
    let printed = place.fails(&["deck", "deck.txt", "--format", "limited"]);
    for part in ["deck.txt:2", "did you mean `Giant Growth`?", "not legal in mtg limited: 40 cards"] {
        assert_has(&printed, part);
    }
    place.write("deck.txt", LIST.replace("groth", "growth"));
    let report = &place.json(&["deck", "deck.txt", "--format", "limited", "--odds", "t:instant"])[0];
    assert_eq!((&report["legal"], &report["odds"]["matching"]), (&json!(true), &json!(4)));
    let plain = place.ok(&["deck", "deck.txt", "--format", "limited", "--write", "plain"]);
    assert_eq!(plain, "36 Grizzly Bears\n4 Giant Growth\n\n2 Lightning Bolt\n");
    assert_has(place.fails(&["deck", "deck.txt", "--format", "moddern"]), "did you mean `modern`?");
}

#[test]
fn a_request_gets_the_entries_and_the_odds() {
    let place = Place::new();
    let server = place.serve(&[]);
    let request = r#"query($l: String!) { checkDeck(game: "mtg", list: $l) {
        legal entries { count section line card { key } } odds(query: "bears", atLeast: 8, turn: 1) { probability drawn } } }"#;
    let report = server.anyone().ask_with(request, json!({"l": LIST}));
    assert_eq!(report["entries"][1], json!({"count": 4, "section": "main", "line": 2, "card": null}));
    assert_eq!(
        report["entries"][2],
        json!({"count": 2, "section": "sideboard", "line": 4, "card": {"key": "lightning-bolt"}})
    );
    assert_eq!((&report["legal"], &report["odds"]), (&json!(false), &json!({"probability": 0.0, "drawn": 7})));
}

#[test]
fn wrong_deck_rules_are_refused_with_their_line() {
    let place = Place::new();
    place.write("own.yaml", "game: duelyst\nrules:\n  deck:\n    copys: 3\n");
    assert_has(place.fails(&["import", "own.yaml"]), "own.yaml:4");
}
