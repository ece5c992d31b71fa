//! `cardwright lsp`, spoken to over standard input and output.

mod client;
mod real_clients;

use serde_json::json;

use crate::harness::{POND, Place, assert_has, column};
use client::Editor;

const NEW: &str = "work/new cards/é.yaml";
const BOARD: &str =
    "game: pond\nstate:\n  players: [id: ann, id: bo]\n  objects: [{id: f, card: Frog, owner: ann, zone: hand}]\n";

fn pond() -> Place {
    let place = Place::new();
    place.write("work/pond.yaml", format!("\u{feff}{}", POND.replace('\n', "\r\n")));
    place.write("work/sheet.csv", "game,name,types,size\npond,Pike,animal,5\n");
    place.write("work/package.json", r#"{"name": "site", "version": "1", "keywords": []}"#);
    place
}

/// A card of `pond` that ends with these lines.
fn newt(rest: &str) -> String {
    format!("game: pond\ncards:\n  - name: Newt\n    types: animal\n{rest}")
}

#[test]
fn findings_follow_unsaved_text_and_the_rest_of_the_folder() {
    let place = pond();
    let mut editor = Editor::start(&place);
    let odd = "\u{feff}game: pond\r\ncards:\r\n- {name: 🐸覺, types: anmal, abilities: [{when: splashes, if: you.fleis > 1, do: fed}]}\r\n";
    let mut found = editor.check(NEW, odd);
    found.sort();
    assert_eq!(found, ["unknown-effect fed", "unknown-name anmal", "unknown-name fleis"]);
    assert_eq!(editor.check(NEW, "\u{feff}{game: pond, cards: [{name: A, cots: 1}]}"), ["unknown-field cots"]);
    assert_eq!(editor.check(NEW, "game: pnd\ncards: []"), ["unknown-game pnd"]);
    assert_eq!(editor.check(NEW, "game: duelyst\nname: A\nkeywords: [Provoke, Tuant]"), ["unknown-keyword Tuant"]);

    let uses = newt("    abilities: [{when: splashes, do: [nap, create: {card: Pike, to: water}]}]");
    assert_eq!(editor.check(NEW, &uses), ["unknown-effect nap"]);
    editor.check("work/words.yaml", "game: pond\neffects: {nap: {description: Rests., do: [feed: 1, feed: 2]}}");
    editor.await_findings(NEW, &[]);
    // A half-typed file still defines what it did.
    assert_eq!(editor.check("work/words.yaml", "game: pond\neffects: {nap: {do: [fe"), ["syntax [fe"]);
    assert_eq!(editor.check(NEW, &format!("{uses}\n")), [""; 0]);
    editor.check("work/words.yaml", "game: pond\neffects: {nap: {do: [fe]}}");
    editor.await_findings(NEW, &["not-checked pond"]);
    editor.notify("textDocument/didClose", json!({"textDocument": {"uri": editor.uri("work/words.yaml")}}));
    editor.await_findings(NEW, &["unknown-effect nap"]);
    editor.await_findings("work/words.yaml", &[]);

    place.write("work/saved.yaml", "\u{feff}{game: pond, effects: {nap: {do: [fe]}}}");
    editor.notify("workspace/didChangeWatchedFiles", json!({"changes": []}));
    editor.await_findings(NEW, &["not-checked pond"]);
    editor.await_findings("work/saved.yaml", &["unknown-effect fe"]);
    assert_eq!(editor.check("work/compose.yaml", "name: site\nservices: {web: [}"), [""; 0]);
}

#[test]
fn what_a_definition_breaks_in_a_starter_game_is_still_said_after_a_card_changes() {
    let place = Place::new();
    let mut editor = Editor::start(&place);
    let file = |name| format!("game: azurlane\neffects: {{RestEnemy: {{do: []}}}}\ncards: [name: {name}]");
    for name in ["A", "B"] {
        let found = editor.check(NEW, &file(name));
        assert!(found.iter().any(|finding| finding.starts_with("breaks-card")), "{found:?}");
    }
}

#[test]
fn scenarios_are_loaded_and_run() {
    let place = pond();
    let mut editor = Editor::start(&place);
    let plays = format!("{BOARD}actions: [play: {{object: f}}]\n");
    for (text, expected) in [
        (format!("{plays}expect: {{players: [{{id: ann, resources: {{flies: 4}}}}]}}"), &[][..]),
        (format!("{plays}expect: {{objects: [{{id: f, zone: bank}}]}}"), &["not-as-expected id"]),
        (format!("{plays}expect: {{objects: [{{id: f, stats: {{sise: 1}}}}]}}"), &["unknown-name sise"]),
        (plays.replace("zone: hand", "zone: bank"), &["not-as-expected play"]),
        (plays.replace("Frog", "Forg"), &["unknown-card Forg"]),
        (plays.replace("owner", "ownr"), &["unknown-field ownr"]),
    ] {
        assert_eq!(editor.check("work/test.yaml", &text), expected, "{text}");
    }
    let line = |game| json!({"game": game, "state": {"players": [{"id": "a"}, {"id": "b"}]}});
    let lines = format!("{}\n\n{}\n", line("pond"), line("pomd"));
    assert_eq!(editor.check("work/tests.jsonl", &lines), ["unknown-game pomd"]);
}

#[test]
fn a_fix_changes_only_the_mistake() {
    let place = pond();
    place.write("work/more.yaml", "game: pond\ncards: [{name: 'Toad, Old', types: animal}]");
    let mut editor = Editor::start(&place);
    for (wrong, right) in [
        ("{when: splashes, do: [fed: 1]}", "{when: splashes, do: [feed: 1]}"),
        ("{wen: splashes, do: [feed: 1]}", "{when: splashes, do: [feed: 1]}"),
        (
            "{when: splashes, if: 1 <= 2 and turn = 1, do: [feed: 1]}",
            "{when: splashes, if: 1 <= 2 and turn == 1, do: [feed: 1]}",
        ),
        ("{when: splashes, do: [feed: self.size + size]}", "{when: splashes, do: [feed: self.size + self.size]}"),
        (
            "{when: splashes, do: [create: {card: Toad Olde, to: water}]}",
            "{when: splashes, do: [create: {card: \"Toad, Old\", to: water}]}",
        ),
    ] {
        let card = |ability: &str| newt(&format!("    abilities: [{ability}] # 🐸\n")).replace('\n', "\r\n");
        let actions = editor.at("codeAction", NEW, &card(&format!("‸{wrong}")));
        assert_eq!(editor.edited(NEW, &actions[0]["edit"]["changes"][editor.uri(NEW)][0]), card(right), "{actions}");
    }
    let stale = "game: pond\r\neffects:\r\n  nap:\r\n    description: Rests.\r\n    wai‸ve: old\r\n    do: [feed: 1, feed: 2]\r\n\
        cards: [{name: Newt, types: animal, abilities: [{when: splashes, do: nap}]}]";
    let actions = editor.at("codeAction", NEW, stale);
    let mended = editor.edited(NEW, &actions[0]["edit"]["changes"][editor.uri(NEW)][0]);
    assert_eq!(mended, stale.replace("    wai‸ve: old\r\n", ""));

    let mut params = editor
        .write(NEW, &newt("    abilities: [{when: splashes, do: [feed: count(Animal), fed, feed: count(Card)]}]"));
    params["range"] = json!({"start": params["position"], "end": params["position"]});
    params["context"] = json!({"diagnostics": [], "only": ["source.fixAll"]});
    let all = editor.ask("textDocument/codeAction", params)["result"].clone();
    assert_has(
        editor.edited(NEW, &all[0]["edit"]["changes"][editor.uri(NEW)][0]),
        "count(animal), fed, feed: count(card)",
    );
}

#[test]
fn completion_knows_what_may_stand_in_half_typed_text() {
    let place = pond();
    let mut editor = Editor::start(&place);
    let ability =
        |rest: &str| newt(&format!("    abilities:\n      - when: splashes\n        {rest}\n  - name: Next\n"));
    // The text, a label with the line that it makes, and a label that is not offered.
    for (text, label, made, absent) in [
        ("‸".to_owned(), "game", "game: ", "when"),
        ("game: ‸".to_owned(), "pond", "game: pond", "cards"),
        (newt("    sta‸\n    cost: 1"), "stats", "    stats: ", "cost"),
        (newt("    stats:\n      ‸\n"), "size", "      size: ", "flies"),
        (newt("    stats: {si‸ze: 1}"), "size", "    stats: {size: 1}", "name"),
        (newt("    abilities: [{when: ‸"), "splashes", "    abilities: [{when: splashes", "feed"),
        (ability("‸"), "do", "        do: ", "static"),
        (ability("do:\n          - fe‸"), "feed", "          - feed: ", "splashes"),
        (ability("do: [sett‸]"), "settle", "        do: [settle]", "size"),
        (ability("do: [{feed: 1, ‸}]"), "as", "        do: [{feed: 1, as: }]", "move"),
        (ability("do: [feed: {‸"), "count", "        do: [feed: {count: ", "what"),
        (ability("do: [move: {what: self, to: ‸}]"), "bank", "        do: [move: {what: self, to: bank}]", "self"),
        (ability("do: [create: {card: Tad‸"), "Tadpole", "        do: [create: {card: Tadpole", "water"),
        (ability("do: [feed: count(enemy an‸]"), "animal", "        do: [feed: count(enemy animal]", "feed"),
        (ability("if: \"any(card in (hand or ‸"), "bank", "        if: \"any(card in (hand or bank", "animal"),
        (ability("if: you.‸ > 1"), "flies", "        if: you.flies > 1", "count"),
        (ability("if: any(past(‸))"), "splash", "        if: any(past(splash))", "splashes"),
        (
            ability("targets: {prey: animal}\n        do: [{feed: 1, as: fed}, feed: $‸, {feed: 1, as: late}]"),
            "prey",
            "feed: $prey, ",
            "late",
        ),
        ("game: pond\nrules:\n  zones:\n    reeds: {seen_by: ‸}".to_owned(), "owner", "{seen_by: owner}", "true"),
        (
            "game: pond\neffects:\n  nap:\n    params: {hours: number}\n    do: [feed: 1 + ‸".to_owned(),
            "$hours",
            "1 + $hours",
            "nap",
        ),
        (format!("{BOARD}actions:\n  - ‸"), "play", "  - play: ", "feed"),
        (format!("{BOARD}actions: [play: {{object: ‸"), "f", "{object: f", "Frog"),
        (format!("{BOARD}expect: {{winner: ‸}}"), "bo", "{winner: bo}", "f"),
        (BOARD.replace("Frog", "‸"), "Pike", "card: Pike,", "ann"),
        ("game: duelyst\nname: 🐸\r\nkeywords: [Pro‸]\r\n".to_owned(), "Provoke", "keywords: [Provoke]\r\n", "feed"),
        (
            r#"{"game": "pond", "cards": [{"name": "🐸", "ty‸": []}]}"#.to_owned(),
            "types",
            r#""🐸", "types": []"#,
            "name",
        ),
    ] {
        editor.check(NEW, &text);
        let items = editor.at("completion", NEW, &text)["items"].clone();
        let labels = column(&items, "label");
        let place = labels.iter().position(|own| own == label).unwrap_or_else(|| panic!("{text}\n{labels:?}"));
        assert_has(editor.edited(NEW, &items[place]["textEdit"]), made);
        assert!(!labels.contains(&absent.to_owned()), "{text}\n{labels:?}");
    }
    for prose in [newt("    text: Draw ‸"), newt("    # a fe‸")] {
        assert!(editor.at("completion", NEW, &prose)["items"].as_array().is_none_or(Vec::is_empty), "{prose}");
    }
}

#[test]
fn names_are_explained_and_lead_to_where_they_are_defined() {
    let place = pond();
    let mut editor = Editor::start(&place);
    let card = newt(
        "    abilities:\n      - when: splashes\n        targets: {prey: enemy animal}\n        \
         do: [feed: $prey.size, create: {card: Tadpole, to: water}, create: {card: Pike, to: bank}]\n",
    );
    let scenario = format!("{BOARD}actions: [play: {{object: f}}]");
    let starter =
        "game: duelyst\nname: A\nkeywords: Provoke\nabilities: [spell: [create: {card: Wraithling, to: hand}]]";
    // The text, the word, part of its hover, and the file and text at its definition.
    for (text, word, hover, file, defined) in [
        (&*card, "feed", "effect feed(count: number)\n\nYou gain flies.", "pond.yaml", "feed:\r\n    description"),
        (&card, "splashes", "This card reaches the water.", "pond.yaml", "splashes:\r\n"),
        (&card, "size", "stat size", "pond.yaml", "size: {}"),
        (&card, "water", "zone water", "pond.yaml", "water: {in_play"),
        (&card, "prey.", "target prey\n\nenemy animal", ".yaml", "prey: enemy"),
        (&card, "enemy", "Controlled by another player.", "prelude.yaml", "enemy:\n"),
        (&card, "Tadpole", "Tadpole · Animal · size 0", "pond.yaml", "Tadpole, token: true"),
        (&card, "Pike", "size 5", "sheet.csv", "pond,Pike"),
        (&scenario, "Frog", "Frog · 1", "pond.yaml", "Frog\r\n"),
        (&scenario, "f}", "object f\n\nFrog", ".yaml", "f, card: Frog"),
        (starter, "Provoke", "keyword Provoke", "duelyst/vocabulary/keywords.yaml", "Provoke:"),
        (starter, "Wraithling", "Wraithling", "duelyst/cards/abyssian/tokens.yaml", "Wraithling"),
    ] {
        let text = text.replacen(word, &format!("‸{word}"), 1);
        assert_has(editor.at("hover", NEW, &text)["contents"]["value"].as_str().unwrap_or(word), hover);
        let found = editor.at("definition", NEW, &text);
        let uri = found["uri"].as_str().unwrap_or_else(|| panic!("{text}"));
        let [_, name, after] = editor.split(uri, &found["range"]);
        assert!(uri.ends_with(file) && (name + &after).starts_with(defined), "{word}: {found}");
    }
    let spell = |amount| {
        format!("game: duelyst\nname: Z‸ap\ntypes: spell\nabilities: [spell: [damage: [enemy minion, {amount}]]]")
    };
    assert_has(editor.at("hover", NEW, &spell(2))["contents"]["value"].to_string(), "Deal 2 damage to");
    assert_has(editor.at("hover", NEW, &spell(3))["contents"]["value"].to_string(), "Deal 3 damage to");
}

#[test]
fn bad_input_and_fast_typing_leave_it_answering() {
    let place = pond();
    let mut editor = Editor::start(&place);
    editor.send("{not json");
    editor.notify("textDocument/didOpen", json!({"textDocument": 3}));
    assert_eq!(editor.ask("textDocument/hover", json!({"position": "x"}))["error"]["code"], -32602);
    assert_eq!(editor.ask("textDocument/rename", json!({}))["error"]["code"], -32601);
    let bomb = (1..12).fold("game: pond\na0: &a0 [x]\n".to_owned(), |text, n| {
        format!("{text}a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9))
    });
    for text in [bomb, format!("game: pond\ncards: {}", "[".repeat(10_000)), "game: pond\ncards: \0\"\\".to_owned()] {
        assert!(editor.check(NEW, &text)[0].starts_with("syntax"));
        for method in ["completion", "hover", "definition", "codeAction"] {
            editor.at(method, NEW, &text);
        }
    }
    assert_has(&editor.check(NEW, &format!("game: pond\n{}", "#\n".repeat(2 << 20)))[0], "too-large");

    // Each keystroke of a card, with a question after it. Far fewer checks are made, and the last is of the last text.
    let card = newt("    abilities: [{when: splashes, if: 'any(🐸)', do: [fed: \"you.flies\"]}]\n");
    let before = editor.published.len();
    for (end, _) in card.char_indices().skip(11) {
        editor.at("completion", NEW, &card[..end]);
    }
    assert_eq!(editor.check(NEW, &card.replace("🐸", "animal")), ["unknown-effect fed"]);
    assert!(editor.published.len() - before < card.len() / 2);
    let far = json!({"textDocument": {"uri": editor.uri(NEW)}, "position": {"line": 999, "character": 999}});
    assert!(editor.ask("textDocument/hover", far)["error"].is_null());

    assert!(editor.ask("shutdown", json!(null))["error"].is_null());
    editor.notify("exit", json!(null));
    assert!(editor.process.wait().unwrap().success());
}
