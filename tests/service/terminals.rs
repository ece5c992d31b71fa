//! Users' text reaches no terminal or CI log as a command, or as a line of its own.

use serde_json::json;

use crate::harness::{POND, Place, assert_has};

const HOSTILE: &str = "Eel\u{1b}[2J\u{7}\u{9b}\u{202e}\rx\n::error::forged ##[error]";

#[track_caller]
fn assert_inert(what: &str, text: &str) {
    assert!(
        !text.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}', '\r']) && !text.contains("##["),
        "{what}: {text:?}"
    );
    assert!(text.lines().all(|line| !line.trim_start().starts_with("::error::")), "{what}: {text}");
}

#[test]
fn every_command_escapes_what_it_quotes() {
    let place = Place::new();
    let card = json!({"name": HOSTILE, "key": "eel", "types": ["animal"], "text": "::error::x\n\u{1b}",
        "abilities": [{"when": "splashes", "do": [{"feed": 1}]}], "printings": [{"set": HOSTILE}]});
    let scenario = json!({"name": "::error::first", "game": "pond", "expect": {"objects": [{"id": HOSTILE, "zone": "bank"}]},
        "state": {"players": [{"id": HOSTILE}, {"id": "b"}], "objects": [{"id": HOSTILE, "card": "eel", "owner": HOSTILE, "zone": "hand"}]}});
    // Written as escapes, which YAML needs.
    let write =
        |name: &str, value: serde_json::Value| place.write(name, value.to_string().replace('\u{9b}', "\\u009b"));
    place.write("pond.yaml", POND);
    write("eel.json", json!({"game": "pond", "cards": [card]}));
    write("bad.json", json!({"game": "pond", "cards": [{"name": "Pike", HOSTILE: 1, "keywords": [HOSTILE]}]}));
    write("case.json", scenario);
    place.write("deck.txt", "1 eel\n1 Pi\u{1b}[2J\u{202e}ke\n");
    place.ok(&["import", "--no-seed", "pond.yaml", "eel.json"]);
    place.ok(&["keys", "create", "Ann\u{202e}", "--role", "reader"]);

    let stored = "--database=sqlite://cardwright.db";
    let commands: [&[&str]; _] = [
        &["search", "eel"],
        &["rules", "--game=pond", stored, "feed"],
        &["simulate", stored, "case.json"],
        &["actions", stored, "case.json"],
        &["explain", stored, "--object", HOSTILE, "case.json"],
        &["test", stored, "case.json"],
        &["coverage", stored, "--game=pond"],
        &["deck", "--game=pond", "deck.txt"],
        &["validate", stored, "bad.json"],
        &["import", "bad.json"],
        &["import", HOSTILE],
        &["keys", "list"],
    ];
    for command in commands {
        for form in [&[][..], &["--json"]] {
            let ran = place.run(&[command, form].concat());
            let printed = ran.out + &ran.err;
            assert_inert(command[0], &printed);
            assert!(printed.contains("\\u202e") && !printed.contains("Usage:"), "{command:?} {form:?}: {printed}");
        }
    }
    assert_eq!(place.json(&["search", "eel"])["nodes"][0]["name"], HOSTILE);
    assert_inert("an unknown command", &place.fails(&[HOSTILE]));
    let annotations = place.fails(&["validate", stored, "--output=github", "bad.json"]);
    assert_inert("annotations", &annotations);
    assert!(annotations.starts_with("::error file=bad.json"), "{annotations}");
}

#[test]
fn the_log_escapes_what_it_quotes() {
    let place = Place::with_pond();
    for format in ["text", "json"] {
        let server = place.serve(&["--log-format", format]);
        let query = r#"mutation($c: JSON!) { createCard(game: "pond", card: $c) { revision } }"#;
        server.admin().ask_with(query, json!({"c": {"name": format, "key": format!("{format}\u{202e}##[error]")}}));
        assert_has(server.log(), "create the card");
        assert_inert(format, &server.log());
    }
}
