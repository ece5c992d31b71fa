//! The language server and the JSON Schema, with other people's programs.

use std::path::Path;
use std::process::Command;

use cardwright_lang::source;
use serde_json::Value;

use crate::harness::{PROGRAM, Place, assert_has, in_project, skipped};

fn python(needed: &str) -> Option<String> {
    let python = std::env::var("CARDWRIGHT_TEST_PYTHON").ok();
    if python.is_none() {
        skipped(&format!("a test that needs CARDWRIGHT_TEST_PYTHON to name a Python that has `{needed}`"));
    }
    python
}

fn with_new_game() -> Place {
    let place = Place::new();
    place.ok(&["new", "duel"]);
    place
}

fn printed(command: &mut Command) -> String {
    let path = format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let ran = command.env("PATH", path).output().unwrap();
    let printed = String::from_utf8_lossy(&ran.stdout).into_owned();
    assert!(ran.status.success(), "{printed}{}", String::from_utf8_lossy(&ran.stderr));
    printed
}

#[test]
fn pygls_writes_a_card() {
    let Some(python) = python("pygls") else { return };
    let place = with_new_game();
    let printed = printed(place.command(&python).arg(in_project("tests/clients/editor.py")));
    for part in ["did you mean `Guard`?", "Write `Guard`: 0 left", "2 damage", "Guard is offered", "in vocabulary.yaml"]
    {
        assert_has(&printed, part);
    }
}

#[test]
fn neovim_works_as_the_manual_sets_it_up() {
    let set_up = in_project("tests/clients/neovim.lua");
    assert_has(
        std::fs::read_to_string(in_project("docs/editors.md")).unwrap(),
        &std::fs::read_to_string(&set_up).unwrap(),
    );
    let Ok(neovim) = std::env::var("CARDWRIGHT_TEST_NEOVIM") else {
        return skipped("Neovim, which needs CARDWRIGHT_TEST_NEOVIM to name version 0.11 or later");
    };
    let (place, session) = (with_new_game(), in_project("tests/clients/neovim_session.lua"));
    let mut command = place.command(&neovim);
    command
        .env("XDG_STATE_HOME", place.path("state"))
        .args(["--headless", "-n", "-u"])
        .arg(set_up)
        .arg("-l")
        .arg(session);
    let printed = printed(&mut command);
    for part in ["did you mean `Guard`?", "🦉 Owl, cost: 1, types: unit, keywords: Guard}", "vocabulary.yaml:  Guard:"]
    {
        assert_has(&printed, part);
    }
}

#[test]
fn the_json_schema_flags_names_that_the_game_lacks_in_cards_and_scenarios() {
    let place = with_new_game();
    // The schema is there to find mistakes in cards, so they cannot stand in its way.
    place.write("duel/new.yaml", "name: Owl\nkeywords: Tuant");
    let schema: Value = serde_json::from_str(&place.ok(&["schema", "--cards", "duel"])).unwrap();
    assert_eq!(schema["$defs"]["keyword_name"]["then"]["examples"][0], "Guard");
    let Some(python) = python("jsonschema") else { return };

    let board = "game: duel\nstate: {players: [id: a], objects: [{card: Spark, owner: a, zone: hand}]}";
    let own = ["rules", "vocabulary", "grammar", "cards", "scenarios"];
    let own = own.map(|name| (std::fs::read_to_string(place.path(&format!("duel/{name}.yaml"))).unwrap(), "sound"));
    let cases = [
        ("{name: A, keywords: guard, abilities: [spell: [Draw: 1, damage: [unit, 1], settle]]}", "sound"),
        ("cards: [{name: A, keywords: [Guard, Tuant]}]", "'Tuant'"),
        ("{name: A, abilities: [spell: [damge: {to: unit, amount: 1}]]}", "'damge'"),
        ("[{name: A, abilities: [{when: dies, do: [{if: turn > 1, then: [may: [damge]]}]}]}]", "'damge'"),
        ("{name: A, abilities: [spell: [damage: {to: unit, amout: 1}]]}", "'amout'"),
        ("{name: A, abilities: [static: {add: {atack: 1}}]}", "'atack'"),
        ("effects: {burn: {do: [modify: {keywords: Tuant}]}}", "'Tuant'"),
        ("rules: {zones: {pit: {in_ply: true}}}", "'in_ply'"),
        (board, "sound"),
        (&board.replace("hand", "hnd"), "'hnd'"),
        (&format!("{board}\nactions: [play: {{object: s, tragets: [a]}}]"), "'tragets'"),
        (&format!("{board}\nexpect: {{status: DONE}}"), "'DONE'"),
    ]
    .map(|(text, verdict)| (text.to_owned(), verdict));
    let cases = [&own[..], &cases].concat();
    let lines: Vec<String> = cases.iter().map(|(text, _)| source::parse(text).unwrap().to_string()).collect();
    place.write("input", format!("{schema}\n{}\n", lines.join("\n")));
    let input = std::fs::File::open(place.path("input")).unwrap();
    let verdicts = printed(place.command(&python).arg(in_project("tests/clients/schemas.py")).stdin(input));
    assert_eq!(verdicts.lines().count(), cases.len());
    for (verdict, (text, expected)) in verdicts.lines().zip(cases) {
        assert!(verdict.contains(expected), "{text}\n{verdict}");
    }
}
