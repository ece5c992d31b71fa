//! Slips that a team makes with a folder of files, none of which may lose or show a card in silence.

use serde_json::Value;

use crate::harness::{Place, assert_has};

const WOLF: &str = "{game: mtg, cards: [{name: Ash Wolf, types: creature, stats: {power: 1, toughness: 1}}]}";

#[test]
fn two_files_cannot_say_different_things_under_one_name() {
    for (first, second, what) in [
        (WOLF, "{game: mtg, name: Ash Wolf, types: instant}", "the card key `ash-wolf`"),
        (
            "{game: mtg, effects: {zap: {do: [draw: 1]}}}",
            "{game: mtg, effects: {zap: {do: [draw: 2]}}}",
            "effect `zap`",
        ),
        (
            "{game: mtg, effects: {zap: {params: {a: number, b: number}, do: [draw: $a, draw: $b]}}}",
            "{game: mtg, effects: {zap: {params: {b: number, a: number}, do: [draw: $a, draw: $b]}}}",
            "effect `zap`",
        ),
        (
            "{game: mtg, name: Duel, types: instant, abilities: {targets: {a: creature, b: land}, spell: [destroy: $a, destroy: $b]}}",
            "{game: mtg, name: Duel, types: instant, abilities: {targets: {b: land, a: creature}, spell: [destroy: $a, destroy: $b]}}",
            "the card key `duel`",
        ),
        ("{game: mtg, name: Elk, notes: One}", "{game: mtg, name: Elk, notes: Two}", "the card key `elk`"),
        ("{game: mtg, rules: {name: One}}", "{game: mtg, rules: {name: Two}}", "the `name` section of the rules"),
    ] {
        let place = Place::new();
        place.write("set/a.yaml", first);
        place.write("set/b.yaml", first);
        place.ok(&["validate", "set"]);
        place.write("set/b.yaml", second);
        assert_has(place.fails(&["validate", "set"]), &format!("{what} is also in set/a.yaml"));
    }
}

#[test]
fn a_stat_is_a_number_or_a_symbol() {
    let place = Place::new();
    for (power, is_sound) in [("1+*", true), ("X", true), ("+2", true), ("\"1,000\"", false), ("3OO", false)] {
        place.write("a.csv", format!("game,name,types,power,toughness\nmtg,Ash Wolf,creature,{power},1\n"));
        let printed = if is_sound { place.ok(&["validate", "a.csv"]) } else { place.fails(&["validate", "a.csv"]) };
        assert_has(printed, if is_sound { "0 errors" } else { "expected a whole number" });
    }
}

#[test]
fn a_baseline_may_lie_among_the_cards_and_cannot_excuse_a_game_that_does_not_compile() {
    let (place, checked) = (Place::new(), ["validate", "set", "--baseline", "set/known.json"]);
    let updated = [&checked[..], &["--update-baseline"]].concat();
    place.write("set/a.yaml", WOLF);
    place.write("set/~$open.csv", [0, 0, 0]);
    place.ok(&updated);
    place.ok(&checked);
    // Other commands, and this one without the flag, pass it by too.
    place.write("set/idle.yaml", "{game: mtg, state: {players: [id: p1, id: p2]}, expect: {status: COMPLETED}}");
    place.ok(&["test", "set"]);
    place.ok(&["validate", "set"]);
    place.write("set/b.yaml", "{game: mtg, effects: {zap: {do: [drawww: 1]}}}");
    assert_has(place.fails(&updated), "its cards were not checked");
    assert_has(place.fails(&checked), "its cards were not checked");
}

#[test]
fn a_card_with_notes_named_like_a_scenario_is_read() {
    let place = Place::new();
    place
        .write("set/a.yaml", "{game: mtg, cards: [{name: Odd, types: instantt, details: {state: final, players: 2}}]}");
    assert_has(place.fails(&["validate", "set"]), "instantt");
}

#[test]
fn an_import_says_what_it_hides() {
    let place = Place::new();
    place.write("wolf.yaml", WOLF);
    assert_has(place.ok(&["import", "wolf.yaml"]), "1 card published");
    let hiding = place.run(&["import", "--draft", "wolf.yaml"]);
    assert_has(hiding.out, "1 of the cards written as a draft");
    assert_has(hiding.err, "is published, and as a draft");
}

#[test]
fn an_imported_card_whose_text_contradicts_its_data_is_not_playable() {
    let place = Place::new();
    let card = |id: &str, said: u32| {
        serde_json::json!({"id": id, "name": id, "cardType": "EventCard", "notes": "Check this", "effects": [{
            "triggerEvent": ["Counter"], "effectId": "SelectAndGivePower", "effectValue": ["300", "Self"], "duration": "CurrentBattle",
            "effectLabel": format!("One of your units gets +{said} power for this battle."),
        }]})
    };
    place.write("cards.json", Value::from([card("T01-001", 300), card("T01-002", 200)]).to_string());
    assert_has(place.json(&["import", "cards.json"])["report"].to_string(), "text-mismatch");
    assert_eq!(place.json(&["import", "cards.json"])["unchanged"], 2);
    let server = place.serve(&[]);
    let ask = |key| {
        server.anyone().ask(&format!(r#"{{ card(game: "azurlane", key: "{key}") {{ playable gaps details }} }}"#))
    };
    let [agrees, disagrees] = ["T01-001", "T01-002"].map(ask);
    assert_eq!([&agrees["playable"], &disagrees["playable"]], [true, false]);
    assert_has(disagrees["gaps"].to_string(), "its text and its data disagree");
    assert!(agrees["details"].get("notes").is_none());
}

#[test]
fn rules_that_contradict_themselves_are_reported_once_in_their_own_file() {
    let place = Place::new();
    place.write("set/name.yaml", "{game: mtg, rules: {name: Ours}}");
    for (section, wanted) in [
        ("phases: {a: {main: true}, b: {main: true}}", "exactly one phase"),
        ("stats: {power: {floor: 5, default: 1}}", "below the floor"),
        ("deck: {sections: {main: {min: 30, max: 20}}}", "`max` below `min`"),
        ("deck: {curve: cots>1}", "unknown keyword `cots`"),
        ("sample_decks: [[{count: 9, cards: cots>1}]]", "unknown keyword `cots`"),
        ("sandbox: {players: [id: a, id: b], objects: [{card: Nil, owner: a, zone: hand}]}", "unknown card `Nil`"),
        ("examples: [{name: One, state: {players: [id: a]}}]", "2 to 4 players"),
    ] {
        place.write("set/rules.yaml", format!("{{game: mtg, rules: {{{section}}}}}"));
        let report: Value = serde_json::from_str(&place.run(&["validate", "--json", "set"]).out).unwrap();
        let findings = report["findings"].as_array().unwrap().iter();
        let found = findings.filter(|finding| finding["message"].as_str().unwrap().contains(wanted));
        assert_eq!(found.map(|finding| &finding["file"]).collect::<Vec<_>>(), ["set/rules.yaml"], "{section}");
    }
}

#[test]
fn a_playout_says_what_is_wrong_with_its_decks() {
    let place = Place::new();
    place.write("few.txt", "9 Healing Mystic");
    let printed = place.ok(&["playout", "--game", "duelyst", "--games", "1", "--last-turn", "2", "few.txt", "few.txt"]);
    assert_has(printed, "warning: deck 2: the `general` section has 0 cards");
}

#[test]
fn examples_and_sample_decks_too_many_to_check_are_reported() {
    let place = Place::new();
    let examples = "{state: {players: [id: a, id: b]}},".repeat(21);
    let parts = "{count: 1, cards: 't:land'},".repeat(201);
    place.write("a.yaml", format!("{{game: mtg, rules: {{examples: [{examples}], sample_decks: [[{parts}]]}}}}"));
    let printed = place.ok(&["validate", "a.yaml"]);
    assert_has(&printed, "only the first 20 examples were checked");
    assert_has(&printed, "with over 200 parts, these were not checked");
}
