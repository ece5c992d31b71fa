//! Combos, by command and by request.

use serde_json::json;

use crate::docs::run_examples;
use crate::harness::{Place, assert_has};

const CARDS: &str = r#"{game: mtg, cards: [
  {name: Digger, cost: "{G}", types: creature, stats: {power: 1, toughness: 1}, text: "{T}: Add {G}{G}."},
  {name: Charm, cost: "{2}", types: artifact, text: "{G}: Untap target creature."},
  {name: Riddle, cost: "{2}", types: artifact, text: "Ponder the unknowable."}]}"#;

#[cfg(unix)]
#[test]
fn the_combo_examples_run() {
    assert!(run_examples("docs/combos.md") > 0);
}

#[test]
fn the_command_searches_a_deck_and_names_what_it_left_out() {
    let place = Place::new();
    place.write("cards.yaml", CARDS);
    place.write("deck.txt", "4 Digger\n4 Charm\n1 Riddle\n20 Forest");
    let combos = ["combos", "--game=mtg", "--cards=cards.yaml"];
    let printed = place.ok(&[&combos[..], &["--deck=deck.txt"]].concat());
    for part in ["Charm + Digger", "gains {G} mana", "Digger in play", "do not run in full: Riddle"] {
        assert_has(&printed, part);
    }
    assert_has(place.fails(&[&combos[..], &["Diger"]].concat()), "did you mean `Digger`?");
}

#[test]
fn a_request_needs_no_key_and_gets_a_scenario_that_runs() {
    let place = Place::new();
    place.write("cards.yaml", CARDS);
    place.ok(&["import", "cards.yaml"]);
    let server = place.serve(&[]);
    let request = r#"mutation($c: [String!]!) { findCombos(game: "mtg", cards: $c) { cards { name } scenario } }"#;
    let found = server.anyone().ask_with(request, json!({"c": ["digger", "Charm", "Shock"]}));
    assert_eq!(found[0]["cards"], json!([{"name": "Charm"}, {"name": "Digger"}]));
    let replay = "mutation($s: Scenario!) { simulate(input: $s) { status } }";
    assert_eq!(server.anyone().ask_with(replay, json!({"s": found[0]["scenario"]}))["status"], "COMPLETED");
    let too_many = server.anyone().try_send(request, json!({"c": vec!["Digger"; 1001]})).unwrap();
    assert_has(too_many.text(), "LIMIT_EXCEEDED");
}
