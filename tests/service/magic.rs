//! Magic through the program: its pages, coverage, and playing every starter card.

use serde_json::{Value, json};

use crate::docs::run_examples;
use crate::harness::Place;

#[cfg(unix)]
#[test]
fn the_pages_examples_run() {
    assert!(run_examples("docs/magic.md") > 0);
    assert!(run_examples("docs/magic-paying.md") > 0);
    assert!(run_examples("docs/magic-effects.md") > 0);
    assert!(run_examples("docs/patterns.md") > 0);
}

#[test]
fn coverage_counts_cards_by_set_and_ranks_gaps() {
    let place = Place::new();
    let card = |name: &str, gaps: &[&str]| {
        let abilities: Vec<Value> = gaps.iter().map(|gap| json!({"gap": gap})).collect();
        json!({"name": name, "types": "artifact", "printings": [{"set": "one"}], "abilities": abilities})
    };
    let cards = [card("Plain", &[]), card("Odd", &["rare", "common"]), card("Odder", &["common"])];
    place.write("work/cards.json", json!({"game": "mtg", "cards": cards}).to_string());
    let objects = [json!({"id": "plain", "card": "Plain", "owner": "a", "zone": "hand"})];
    let state = json!({"players": [{"id": "a"}, {"id": "b"}], "objects": objects});
    place.write("work/scenario.json", json!({"game": "mtg", "state": state, "expect": {}}).to_string());
    let printed = place.ok(&["coverage", "--no-seed", "--game", "mtg", "--json", "work"]);
    let coverage = &serde_json::from_str::<Value>(&printed).unwrap()[0];
    assert_eq!(
        coverage["sets"],
        json!([{"set": "one", "counts": {"stored": 3, "playable": 1, "read": 0, "byHand": 0, "covered": 1}}])
    );
    assert_eq!(coverage["gaps"][0], json!({"reason": "common", "cards": 2, "onlyGapOf": 1, "example": "Odd"}));
}

#[test]
fn coverage_counts_the_parts_that_serve_few_cards() {
    let place = Place::new();
    place.write(
        "tiny/game.yaml",
        "game: tiny
rules:
  zones: {deck: {}, field: {in_play: true}}
  types: {unit: {}}
  phases: {turn: {main: true}}
  subtypes: {kin: [Elf, Imp]}
  events: {hit: {}}
  actions: {play: {object: your card in deck, do: [enter: {}]}}
effects:
  enter: {do: [move: {what: self, to: field}]}
  mark: {do: [counters: {name: mark, amount: 1}]}
  glow: {do: [mark: {}]}
  mix: {do: [shuffle: {zone: deck}]}
  idle: {do: [mark: {}]}
grammar:
  words:
    lists: {kin: {from: kin}}
    ability:
      <deed>.: {when: {event: hit}, do: <deed>}
    deed:
      glow: [glow: {}]
      glow [brightly]: {gives: [mark: {}], cost: 1}
      mix <_kin>: [mix: {}]
cards:
  - {name: One, types: unit, text: Glow.}
  - {name: Two, types: unit, text: Glow.}
  - {name: Three, types: unit, text: \"Glow.\\nMix Elf.\\nMix Imp.\"}
  - {name: Unread, types: unit, text: \"Mix Elf.\\nJuggle.\"}
",
    );
    let coverage = ["coverage", "--game", "tiny", "--size", "tiny"];
    let size = &place.json(&coverage)[0]["size"];
    let rare = |name: &str, cards: &[&str]| json!({"name": name, "cards": cards});
    // A rule whose reading lost serves nothing, and a card counts once, and only if it is playable.
    let rules = [rare("words: glow [brightly]", &[]), rare("words: mix <_kin>", &["Three"])];
    assert_eq!(size["grammarRules"], json!({"total": 4, "rare": 2, "unused": 1, "rareParts": rules}));
    let definitions = [rare("effect mix", &["Three"]), rare("effect idle", &[])];
    assert_eq!(size["definitions"], json!({"total": 5, "rare": 2, "unused": 1, "rareParts": definitions}));
    let primitives = size["primitives"]["rareParts"].as_array().unwrap();
    assert!(primitives.contains(&rare("shuffle", &["Three"])) && primitives.contains(&rare("create", &[])));
    assert!(!primitives.iter().any(|part| part["name"] == "move" || part["name"] == "counters"));

    place.ok(&["import", "tiny/game.yaml"]);
    let server = place.serve(&[]);
    let query =
        r#"{ coverage(game: "tiny") { size { grammarRules { total rare unused rareParts { name cards } } } } }"#;
    assert_eq!(server.admin().ask(query)[0]["size"]["grammarRules"], size["grammarRules"]);
}

#[test]
fn every_starter_card_can_be_used_without_a_fault() {
    let report: Value = serde_json::from_str(&Place::new().ok(&["exercise", "--game", "mtg", "--json"])).unwrap();
    assert!(report["cards"].as_u64() > Some(40));
    assert_eq!((&report["faults"], &report["unused"]), (&json!([]), &json!([])));
}

#[test]
fn an_opponent_sees_what_a_face_down_creature_counts_as_and_not_what_it_is() {
    let place = Place::new();
    let scenario = "{game: mtg, cards: [{name: Lurker, types: creature, stats: {power: 7, toughness: 7}, keywords: [Morph: [pay: '{1}']]}],
        state: {players: [{id: a, resources: {C: 3}}, id: b], objects: [{id: lurker, card: Lurker, owner: a, zone: hand}]},
        actions: [act: {name: play_face_down, object: lurker}]}";
    place.write("morph.yaml", scenario);
    let printed = place.ok(&["simulate", "morph.yaml", "--viewer", "b", "--json"]);
    let seen = &serde_json::from_str::<Value>(&printed).unwrap()["state"]["objects"][0];
    assert_eq!(
        (&seen["hidden"], &seen["stats"]["power"], &seen["types"]),
        (&json!(true), &json!(2), &json!(["creature"]))
    );
    assert!(!printed.to_lowercase().contains("lurker"), "{printed}");
}
