//! The queries that look ahead, through the API.

use serde_json::{Value, json};

use crate::harness::Place;

fn burn() -> Value {
    json!({"game": "mtg", "expect": {"winner": "p1"}, "state": {
        "players": [{"id": "p1", "resources": {"R": 1}}, {"id": "p2", "resources": {"life": 3}}],
        "objects": [
            {"id": "bolt", "card": "Lightning Bolt", "owner": "p1", "zone": "hand"},
            {"id": "bear", "card": "Grizzly Bears", "owner": "p1", "zone": "hand"},
        ],
    }})
}

#[test]
fn anyone_can_solve_and_ask_for_moves_and_reasons_within_the_servers_limits() {
    let place = Place::new();
    let server = place.serve(&["--max-work", "100000"]);
    let ask = |query: &str, scenario: Value| {
        server.anyone().ask_with(&format!("mutation($s: Scenario!) {{ {query} }}"), json!({"s": scenario}))
    };
    let solution = ask("solve(input: $s) { status length probability scenario }", burn());
    assert_eq!(
        (&solution["status"], &solution["length"], &solution["probability"]),
        (&json!("FOUND"), &json!(1), &json!(1.0))
    );
    assert_eq!(ask("simulate(input: $s) { winner }", solution["scenario"].clone())["winner"], "p1");
    let best = ask("bestMoves(input: $s, first: 1) { move value }", burn());
    assert_eq!(best, json!([{"move": {"act": {"play": {"object": "bolt", "targets": ["p2"]}}}, "value": 1.0}]));
    let reasons = ask(r#"simulate(input: $s) { whyNot(object: "bear") { legal rule } }"#, burn());
    assert_eq!(reasons["whyNot"], json!([{"legal": false, "rule": "cost"}]));
    for query in [
        "solve(input: $s, budget: 1000001) { status }",
        "bestMoves(input: $s, budget: 0) { text }",
        "simulate(input: $s) { whyNot { legal } }",
    ] {
        let answer = server.anyone().try_send(&format!("mutation($s: Scenario!) {{ {query} }}"), json!({"s": burn()}));
        assert_eq!(answer.unwrap().code(), "INVALID_INPUT", "{query}");
    }
}

#[cfg(unix)]
#[test]
fn the_examples_of_solving_and_playing_run() {
    assert!(crate::docs::run_examples("docs/playing.md") > 0);
}
