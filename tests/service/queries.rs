//! Rules queries through the API, and a game of one's own.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::harness::{Place, assert_has, column};

fn ambush() -> Value {
    json!({"game": "azurlane", "state": {"phase": "battle", "players": [{"id": "p1"}, {"id": "p2"}], "objects": [
        {"id": "flag1", "card": "Northlight", "owner": "p1", "zone": "board", "position": {"x": 1, "y": 1},
            "modifiers": [{"add": {"power": 100}, "until": "UntilEndOfTurn"}]},
        {"id": "flag2", "card": "Northlight", "owner": "p2", "zone": "board", "position": {"x": 1, "y": 1}},
        {"id": "guard", "card": "Sandpiper", "owner": "p2", "zone": "hand"},
    ]}})
}

#[test]
fn a_game_goes_on_by_legal_actions_and_checkpoints() {
    let place = Place::new();
    let server = place.serve(&[]);
    let start = server.anyone().ask_with(
        r#"mutation($s: Scenario!) { simulate(input: $s) { checkpoint legalActions { name action aims }
            explain(object: "flag1") { stats { name printed value changes { text duration } } } } }"#,
        json!({"s": ambush()}),
    );
    assert_eq!(column(&start["legalActions"], "name"), ["attack", "advance", "endTurn"]);
    let power = json!({"name": "power", "printed": 400, "value": 500, "changes": [{"text": "+100 power", "duration": "until end of turn"}]});
    assert_eq!(start["explain"]["stats"][0], power);

    let resume = "mutation($from: JSON!, $actions: [ActionInput!], $choices: [ChoiceInput!], $viewer: String) {
        resume(checkpoint: $from, actions: $actions, choices: $choices, viewer: $viewer) {
            status winner checkpoint decision { objects } causes(entry: 2) { index } state { objects { name hidden } } } }";
    let attack = json!({"from": start["checkpoint"], "actions": [start["legalActions"][0]["action"]]});
    let waiting = server.anyone().ask_with(resume, attack);
    assert_eq!(
        (&waiting["decision"]["objects"], &waiting["causes"]),
        (&json!(["guard"]), &json!([{"index": 0}, {"index": 2}]))
    );
    let seen = server.anyone().ask_with(resume, json!({"from": waiting["checkpoint"], "viewer": "p1"}));
    assert!(
        !seen.to_string().contains("Sandpiper") && !seen.to_string().contains("guard") && seen["checkpoint"].is_null()
    );
    let guarded = json!({"from": waiting["checkpoint"], "choices": [{"player": "p2", "objects": ["guard"]}]});
    assert_eq!(server.anyone().ask_with(resume, guarded.clone())["winner"], "p1", "the modifier still counts");

    server.admin().ask(r#"mutation { importCards(source: {game: "azurlane", text: "{key: CW01-002, name: Sandpiper, types: ship}"}) { updated } }"#);
    assert_eq!(server.anyone().try_send(resume, guarded).unwrap().code(), "CONFLICT");
}

#[test]
fn a_batch_gives_each_scenario_its_own_result_under_one_budget() {
    let place = Place::new();
    let server = place.serve(&["--max-work", "2000"]);
    let mut failing = ambush();
    failing["expect"] = json!({"phase": "main"});
    let inputs = [vec![failing, json!({"game": "chess", "state": {"players": []}})], vec![ambush(); 100]].concat();
    let query = "mutation($all: [Scenario!]!) { simulateAll(inputs: $all) { result { mismatches } error } }";
    let items = server.anyone().ask_with(query, json!({"all": inputs}));
    assert_eq!(items[0]["result"]["mismatches"], json!([r#"the phase is "battle", not "main""#]));
    let codes = [1, 2, 101].map(|index| items[index]["error"]["extensions"]["code"].clone());
    assert_eq!(codes, [json!("NOT_FOUND"), Value::Null, json!("LIMIT_EXCEEDED")]);
}

#[test]
fn a_playout_of_deck_lists_can_be_replayed() {
    let place = Place::new();
    let server = place.serve(&[]);
    let deck = "1 CW01-001\n20 Petrel\n10 Harbour Cube";
    let input = json!({"in": {"game": "azurlane", "decks": [deck, deck], "seed": 5}});
    let query = "mutation($in: PlayoutInput!) { playout(input: $in, games: 3) { games wins { count } endings { winner } cards { name } } }";
    let figures = server.anyone().ask_with(query, input.clone());
    assert_eq!(figures["wins"].as_array().unwrap().iter().map(|wins| wins["count"].as_u64().unwrap()).sum::<u64>(), 3);
    assert!(column(&figures["cards"], "name").contains(&"Petrel".to_owned()));
    let scenario = server.anyone().ask_with("mutation($in: PlayoutInput!) { playoutScenario(input: $in) }", input);
    let replayed =
        server.anyone().ask_with("mutation($s: Scenario!) { simulate(input: $s) { winner } }", json!({"s": scenario}));
    assert_eq!(replayed["winner"], format!("p{}", figures["endings"][0]["winner"].as_u64().unwrap() + 1));
    let misspelled = json!({"in": {"game": "azurlane", "decks": [deck, "20 Petrol"]}});
    assert_has(server.anyone().try_send(query, misspelled).unwrap().text(), "deck 2");
}

#[test]
fn a_rule_comes_with_its_cards_and_an_example_that_runs() {
    let place = Place::new();
    let server = place.serve(&[]);
    let found = server.anyone().ask(r#"{ searchRules(game: "azurlane", text: "rest enemy", first: 1) { name kind example definition { cardCount } } }"#);
    assert_eq!(
        (&found[0]["name"], &found[0]["kind"], &found[0]["definition"]["cardCount"]),
        (&json!("RestEnemy"), &json!("EFFECT"), &json!(1))
    );
    let query = "mutation($s: Scenario!) { simulate(input: $s) { trace { ability } } }";
    assert_has(
        server.anyone().ask_with(query, json!({"s": found[0]["example"]})).to_string(),
        "rest a chosen enemy ship",
    );
}

#[test]
fn random_whole_games_end_without_a_fault() {
    for game in ["azurlane", "duelyst", "mtg"] {
        let figures = Place::new().json(&["playout", "--game", game, "--games", "2"]);
        assert_eq!((&figures["games"], &figures["unfinished"]), (&json!(2), &json!(0)), "{figures}");
    }
}

#[test]
fn a_new_game_plays_and_is_tested_on_each_save() {
    let place = Place::new();
    place.ok(&["new", "My Duel"]);
    assert_has(place.fails(&["new", "My Duel"]), "already exists");
    assert_eq!(place.json(&["playout", "--game", "my-duel", "--cards", "My Duel", "--games", "4"])["unfinished"], 0);

    let mut watch = place
        .command(crate::harness::PROGRAM)
        .args(["test", "--watch", "My Duel"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut totals = BufReader::new(watch.stdout.take().unwrap())
        .lines()
        .map_while(Result::ok)
        .filter(|line| line.ends_with("failed"));
    let first = totals.next();
    let cards = std::fs::read_to_string(place.path("My Duel/cards.yaml")).unwrap();
    place.write("My Duel/cards.yaml", cards.replace(", keywords: Guard", ""));
    let second = totals.next();
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert_eq!([first.unwrap(), second.unwrap()], ["2 passed, 0 failed", "1 passed, 1 failed"]);
}

#[cfg(unix)]
#[test]
fn the_tutorial_and_the_pages_on_the_language_run() {
    for page in ["tutorial", "queries", "language", "scenarios"] {
        assert!(crate::docs::run_examples(&format!("docs/{page}.md")) > 0);
    }
}
