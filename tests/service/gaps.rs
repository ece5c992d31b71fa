//! What the engine does not run is never called playable.

use serde_json::json;

use crate::harness::{Place, assert_has};

#[test]
fn a_card_with_text_and_no_behaviour_is_not_playable_and_strict_refuses_it() {
    let place = Place::with_pond();
    place.write("toad.yaml", "game: pond\ncards: [{name: Toad, types: animal, text: Catch two flies.}]");
    place.write("newts.csv", "name,types,text\nNewt,animal,Catch a fly.\nEft,animal,(It only sits.)\n");
    place.ok(&["import", "--game", "pond", "toad.yaml", "newts.csv"]);
    let server = place.serve(&[]);
    assert_eq!(server.anyone().find("-is:playable"), ["Newt", "Toad"]);
    for name in ["Toad", "Newt"] {
        let card = server.anyone().ask(&format!(r#"{{ card(game: "pond", name: "{name}") {{ playable gaps }} }}"#));
        assert_eq!(card["playable"], false);
        assert_has(card["gaps"].to_string(), "no keyword or ability");
        let state =
            json!({"players": [{"id": "a"}, {"id": "b"}], "objects": [{"card": name, "owner": "a", "zone": "hand"}]});
        let scenario = json!({"s": {"game": "pond", "strict": true, "state": state}});
        let answer = server.anyone().try_send("mutation($s: Scenario!) { simulate(input: $s) { status } }", scenario);
        assert_has(answer.unwrap().text(), &format!("the engine cannot run all of {name}"));
    }
}

#[test]
fn exercise_pays_in_the_games_own_resources_and_vouches_only_for_cards_that_it_used() {
    let place = Place::new();
    place.ok(&["new", "duel"]);
    assert_has(place.ok(&["exercise", "--game", "duel", "--cards", "duel"]), "7 playable cards");
    let never = "{name: Never, cost: 1, types: spell, abilities: [{if: you.life > 99, spell: [draw: 1]}]}";
    place.write(
        "duel/never.yaml",
        format!("{{game: duel, cards: [{never}, {{name: Blank, types: unit, text: Win.}}]}}"),
    );
    let printed = place.fails(&["exercise", "--game", "duel", "--cards", "duel"]);
    for part in ["UNTESTED Never", "inconclusive: only 7 of 8 playable cards", "1 card with gaps not tried"] {
        assert_has(&printed, part);
    }
    assert!(!printed.contains("0 faults"), "{printed}");
    assert_has(place.fails(&["exercise", "--game", "duel", "--cards", "duel", "--name", "blank"]), "no playable card");
}

#[test]
fn a_comparison_of_steps_that_never_ran_is_inconclusive_and_no_fix_rests_on_it() {
    let place = Place::new();
    let [one, four] = [1, 4].map(|life| format!("[draw: 1, {{if: any(Zubera non Zubera), gain_life: {life}}}]"));
    let printed = place.fails(&["compare", "--game", "mtg", "--boards", "5", &one, &four]);
    assert!(printed.starts_with("inconclusive") && printed.contains(r#""gain_life":4"#), "{printed}");
    let request = format!(
        r#"{{ compareEffects(game: "mtg", boards: 5, original: {}, rewrite: {}) {{ verdict counterexample {{ reachedBy }} }} }}"#,
        r#"[{if: "any(Zubera non Zubera)", gain_life: 1}]"#, r#"[{if: "any(Zubera non Zubera)", gain_life: 4}]"#
    );
    assert_eq!(place.serve(&[]).anyone().ask(&request), json!({"verdict": "INCONCLUSIVE", "counterexample": null}));

    let card = "game: mtg
cards:
  - name: Mourner
    cost: '{1}'
    types: creature
    stats: {power: 1, toughness: 1}
    abilities: [{when: {dies: Zubera non Zubera creature}, do: [{destroy: land, as: gone}]}]
";
    place.write("card.yaml", card);
    let ran = place.run(&["validate", "--fix", "card.yaml"]);
    assert_has(ran.out + &ran.err, "no board put the changed steps to the test");
    assert_eq!(std::fs::read_to_string(place.path("card.yaml")).unwrap(), card);
}
