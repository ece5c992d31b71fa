//! Cards that work from their rules text.

use serde_json::{Value, json};

use crate::docs::run_examples;
use crate::harness::{Client, Place, assert_has, column};

const GRAMMAR: &str = "game: pond
grammar:
  meals:
    ability:
      when <_own_name> splashes, <effect>.: {when: splashes, do: [<effect>]}
    effect:
      catch <digits> flies: {feed: <digits>}
      hum: {hum: 1}
";
const TOAD: &str = "{name: Toad, types: animal, text: 'When Toad splashes, catch 2 flies.'}";

fn pond_that_reads() -> Place {
    let place = Place::with_pond();
    place.write("grammar.yaml", GRAMMAR);
    place.ok(&["import", "grammar.yaml"]);
    place
}

fn card(client: &Client<'_>, game: &str, key: &str) -> Value {
    let fields = "playable gaps source faces { readFromText generatedText }";
    client.ask(&format!(r#"{{ card(game: "{game}", key: "{key}") {{ {fields} }} }}"#))
}

fn update(client: &Client<'_>, game: &str, source: &Value) -> Value {
    let query = "mutation($g: String!, $k: String!, $c: JSON) { updateCard(game: $g, key: $k, card: $c) { revision } }";
    client.ask_with(query, json!({"g": game, "k": source["key"], "c": source}))["revision"].take()
}

/// How many flies a player with none has after playing the card.
fn flies_from(client: &Client<'_>, name: &str) -> Value {
    let objects = [json!({"id": "it", "card": name, "owner": "a", "zone": "hand"})];
    let state = json!({"players": [{"id": "a", "resources": {"flies": 0}}, {"id": "b"}], "objects": objects});
    let scenario = json!({"game": "pond", "strict": true, "state": state, "actions": [{"play": {"object": "it"}}]});
    let query = "mutation($s: Scenario!) { simulate(input: $s) { state { players { resources } } } }";
    client.ask_with(query, json!({"s": scenario}))["state"]["players"][0]["resources"]["flies"].take()
}

#[test]
fn text_is_read_from_a_file_a_sheet_or_the_api_and_what_is_not_read_is_a_gap() {
    let place = pond_that_reads();
    place.write("toad.yaml", TOAD);
    let rows = ["Newt,animal,\"When Newt splashes, catch 3 flies.\"", "Eft,animal,\"When Eft splashes, catch moths.\""];
    place.write("newts.csv", format!("name,types,text\n{}\nGnat,animal,\"When Gnat splashes, hum.\"", rows.join("\n")));
    let findings = place.json(&["import", "--game", "pond", "toad.yaml", "newts.csv"])["report"]["findings"].take();
    assert_eq!(column(&findings, "code"), ["text-without-data"; 2]);
    assert_eq!(column(&findings, "line"), ["3", "4"]);
    let server = place.serve(&[]);
    let admin = server.admin();
    admin.ask(r#"mutation { createCard(game: "pond", card: {name: "Pike", text: "When Pike splashes, catch 4 flies."}) { revision } }"#);
    assert_eq!(["Toad", "Newt", "Pike"].map(|name| flies_from(&admin, name)), [2, 3, 4]);
    assert_eq!(admin.find("does:feed"), ["Frog", "Newt", "Pike", "Toad"]);
    assert_eq!(admin.find("-is:playable"), ["Eft", "Gnat"]);
    assert_has(card(&admin, "pond", "eft")["gaps"].to_string(), "moths");
    assert_has(card(&admin, "pond", "gnat")["gaps"].to_string(), "unknown effect `hum`");

    admin.import("{effects: {hum: {params: {times: number}, do: [feed: 7]}}, grammar: {moths: {effect: {catch moths: {feed: 9}}}}}");
    assert_eq!(["Eft", "Gnat"].map(|name| flies_from(&admin, name)), [9, 7], "stored cards are read again");
    let parts = admin.ask(r#"{ definitions(game: "pond", kind: GRAMMAR) { name } }"#);
    assert_eq!(column(&parts, "name"), ["meals", "moths"]);
    place.ok(&["export", "out"]);
    let exported = std::fs::read_to_string(place.path("out/pond/cards.json")).unwrap();
    assert_has(exported, r#""types":["animal"],"text":"When Toad splashes, catch 2 flies."}"#);
    let elsewhere = Place::new();
    elsewhere.ok(&["import", "--no-seed", place.path("out/pond").to_str().unwrap()]);
    assert_eq!(flies_from(&elsewhere.serve(&[]).anyone(), "Eft"), 9, "the grammar is exported too");
}

#[test]
fn a_source_stays_read_until_its_abilities_are_edited() {
    let place = pond_that_reads();
    let server = place.serve(&[]);
    let admin = server.admin();
    let revision = admin.import(TOAD)["revision"].take();
    let mut source = card(&admin, "pond", "toad")["source"].take();
    assert_has(source["abilities"].to_string(), r#"{"feed":2}"#);
    assert!(source["details"]["read_from_text"].is_string());
    assert_eq!(update(&admin, "pond", &source), revision, "saving it as it is changes nothing");

    source["text"] = "When Toad splashes, catch 5 flies.".into();
    update(&admin, "pond", &source);
    assert_eq!(flies_from(&admin, "Toad"), 5);

    source["text"] = "Toad is always hungry.".into();
    source["abilities"][0]["do"] = json!([{"feed": 6}]);
    update(&admin, "pond", &source);
    let toad = card(&admin, "pond", "toad");
    assert_eq!((&toad["faces"][0]["readFromText"], &toad["source"]["details"]), (&json!(false), &Value::Null));
    assert_eq!(flies_from(&admin, "Toad"), 6);
}

#[test]
fn a_mistake_in_a_grammar_has_its_line_and_nothing_is_stored() {
    let place = pond_that_reads();
    place.write(
        "bad.yaml",
        "game: pond\ngrammar:\n  naps:\n    effect:\n      snore: {feed: 1}\n      nap (a bit: {feed: 1}\n",
    );
    let printed = place.fails(&["import", "bad.yaml"]);
    for part in ["bad-grammar", "bad.yaml:6", "nothing was stored"] {
        assert_has(&printed, part);
    }
}

#[test]
fn a_command_and_a_query_show_a_reading_or_how_far_it_got() {
    let place = Place::new();
    place.ok(&["new", "duel"]);
    let read = |text| ["read", "--game", "duel", "--cards", "duel", "--types", "unit", text];
    assert_has(place.ok(&read("When this dies, draw two cards.")), "- when: dies\n  do:\n");
    let printed = place.fails(&read("When this dies, draw two swords."));
    for part in ["read: When this dies, draw two\n", "left: swords.", "expected: card cards"] {
        assert_has(&printed, part);
    }
    assert_has(Place::with_pond().fails(&["read", "--game", "pond", "--cards", "pond.yaml", "Draw"]), "has no grammar");

    let place = pond_that_reads();
    let reading = place.serve(&[]).anyone().ask(
        r#"{ readText(game: "pond", name: "Ide", text: "When Ide splashes, catch 1 flies.\nWhen Ide splashes, hum.\nWhen Ide dives.") {
            whole passages { abilities gap { read rest expected } } } }"#,
    );
    let passages = reading["passages"].as_array().unwrap();
    assert_eq!((&reading["whole"], &passages[0]["gap"]), (&json!(false), &Value::Null));
    assert_eq!(passages[1]["gap"]["rest"], "", "what is read and does not compile is a gap");
    assert_eq!(passages[2]["gap"], json!({"read": "When Ide", "rest": "dives.", "expected": ["splashes"]}));
}

#[test]
fn written_abilities_that_do_otherwise_than_the_text_are_not_playable() {
    let place = Place::new();
    place.ok(&["new", "duel"]);
    place.write(
        "duel/more.yaml",
        "game: duel
cards:
  - {name: Wrong, cost: 1, types: spell, text: Draw two cards., abilities: [spell: [draw: 1]]}
  - {name: Reworded, cost: 1, types: spell, text: Draw two cards., abilities: [spell: [draw: 1, draw: 1]]}
  - {name: Unread, cost: 1, types: spell, text: Study., abilities: [spell: [draw: 1]]}
  - {name: Unguarded, cost: 1, types: unit, stats: {health: 1}, text: Guard, abilities: [{when: dies, do: []}]}
  - name: Mixed
    cost: 1
    types: unit
    stats: {health: 1}
    keywords: Guard
    text: \"Guard\\nWhen this dies, draw a card.\"",
    );
    let findings = place.json(&["import", "--no-seed", "duel"])["report"]["findings"].take();
    let differing: Vec<_> =
        findings.as_array().unwrap().iter().filter(|found| found["code"] == "text-differs").collect();
    assert_eq!(column(&json!(differing), "card"), ["wrong", "unguarded"]);
    assert_has(differing[0]["message"].to_string(), "They do “Draw a card.”, and the text reads as “Draw 2 cards.”");
    let server = place.serve(&[]);
    let admin = server.admin();
    let playable = |key| card(&admin, "duel", key)["playable"] == true;
    assert_eq!(["wrong", "unguarded", "reworded", "unread", "mixed"].map(playable), [false, false, true, true, true]);

    let mixed = card(&admin, "duel", "mixed");
    assert_has(mixed["faces"][0]["generatedText"].to_string(), "Guard\\nWhen");
    assert_eq!(update(&admin, "duel", &mixed["source"]), 2, "its written keyword is kept, and no more");
    let mut wrong = card(&admin, "duel", "wrong")["source"].take();
    assert_eq!(wrong["abilities"], json!([{"spell": [{"draw": 1}]}]), "what was written stays");
    wrong["text"] = "Draw a card.".into();
    update(&admin, "duel", &wrong);
    assert!(playable("wrong"));
}

#[cfg(unix)]
#[test]
fn the_pages_examples_run() {
    assert!(run_examples("docs/reading.md") > 0);
}

#[test]
fn scryfalls_layouts_and_keyword_lists_neither_claim_nor_lose_behaviour() {
    let face = |name, text| json!({"name": name, "mana_cost": "{U}", "type_line": "Sorcery", "oracle_text": text});
    let row = |name: &str, mut row: Value| {
        row.as_object_mut()
            .unwrap()
            .extend([("object", "card"), ("oracle_id", name), ("name", name)].map(|(k, v)| (k.into(), v.into())));
        row.to_string()
    };
    let halves = |layout| json!({"layout": layout, "card_faces": [face("Ebb", "Draw a card."), face("Flow", "You gain 2 life.")]});
    let rows = [
        row("Split", halves("split")),
        row("Folded", halves("origami")),
        row("Listed", json!({"type_line": "Sorcery", "oracle_text": "Draw a card.", "keywords": ["Storm"]})),
        row("Strange", json!({"type_line": "Tavern Sorcery", "oracle_text": "Draw a card."})),
        row("Marsh", json!({"type_line": "Land — Island Swamp", "oracle_text": "({T}: Add {U} or {B}.)"})),
    ];
    let place = Place::new();
    let query =
        r#"query($t: String!) { previewCards(source: {format: "scryfall", text: $t}) { playable gaps source } }"#;
    let cards = place.serve(&["--no-seed"]).anyone().ask_with(query, json!({"t": rows.join("\n")}));
    assert_eq!(column(&cards, "playable"), ["true", "false", "true", "false", "true"]);
    assert_eq!(cards[0]["source"]["faces"][1]["keywords"], json!(["TwoSpells", "Split"]));
    assert_has(cards[1]["gaps"].to_string(), "layout `origami`");
    assert_eq!(cards[2]["source"]["keywords"], Value::Null);
    assert_eq!(cards[4]["source"]["abilities"].as_array().unwrap().len(), 2);
}

#[test]
fn a_translation_gives_way_to_a_whole_reading_and_an_edited_one_does_not() {
    let place = Place::new();
    let translated = |name: &str, text: &str| {
        let (abilities, details) = (json!([{"spell": [{"gain_life": 1}]}]), json!({"translated_from": "argentum"}));
        json!({"name": name, "types": "sorcery", "text": text, "abilities": abilities, "details": details})
    };
    let cards = [translated("Read", "Draw a card."), translated("Unread", "Feel better.")];
    place.write("cards.json", json!({"game": "mtg", "cards": cards}).to_string());
    place.ok(&["import", "--no-seed", "cards.json"]);
    let server = place.serve(&[]);
    let admin = server.admin();
    let does = |key| card(&admin, "mtg", key)["faces"][0]["generatedText"].to_string().to_lowercase();
    assert_has(does("read"), "draw");
    assert_has(does("unread"), "gain 1 life");

    let mut source = card(&admin, "mtg", "unread")["source"].take();
    (source["text"], source["abilities"]) = (json!("Draw a card."), json!([{"spell": [{"gain_life": 5}]}]));
    update(&admin, "mtg", &source);
    assert_has(does("unread"), "gain 5 life");
}

#[test]
fn abilities_that_are_only_arranged_otherwise_than_the_text_do_not_differ() {
    let place = Place::new();
    place.write(
        "cards.yaml",
        r#"game: mtg
cards:
  - name: Split Marsh
    types: land
    text: "{T}: Add {B} or {G}."
    abilities:
      - {activate: [tap_self], immediate: true, do: [add_mana: B]}
      - {activate: [tap_self], immediate: true, do: [add_mana: G]}
  - name: Turned Urn
    types: artifact
    text: "{T}: You gain 2 life.\n{T}: Draw a card."
    abilities: [{activate: [tap_self], do: [draw: 1]}, {activate: [tap_self], do: [gain_life: 1, gain_life: 1]}]
  - name: Thrown Pike
    types: artifact
    subtypes: Equipment
    text: "Equipped creature gets +1/+0 and has reach.\n{T}: You gain 2 life.\nEquip {1}"
    abilities:
      - static: {to: self.host, add: {power: 1}}
      - static: {to: self.host, keywords: Reach}
      - {activate: [tap_self], do: [gain_life: 2]}
      - {activate: [pay: "{1}"], if: sorcery_timing, targets: {bearer: your creature}, do: [attach: $bearer]}
  - name: Wrong Urn
    types: artifact
    text: "{T}: You gain 2 life.\n{T}: Draw a card."
    abilities: [{activate: [tap_self], do: [draw: 1]}, {activate: [tap_self], do: [gain_life: 3]}]
  - name: Last Elk
    types: creature
    stats: {power: 1, toughness: 9}
    text: When this creature dies, you gain 2 life.
    abilities: [{when: dies, do: [gain_life: 1, gain_life: 1]}]
  - name: Wrong Elk
    types: creature
    stats: {power: 1, toughness: 9}
    text: When this creature dies, you gain 2 life.
    abilities: [{when: dies, do: [gain_life: 5]}]
"#,
    );
    let mut findings = place.json(&["validate", "cards.yaml"])["findings"].take();
    findings.as_array_mut().unwrap().retain(|finding| finding["code"] == "text-differs");
    assert_eq!(column(&findings, "card"), ["wrong-urn", "wrong-elk"]);
}

#[test]
fn an_import_shows_a_rare_finding_among_many_of_another_code() {
    let place = Place::new();
    place.ok(&["new", "duel"]);
    let unread: String =
        (0..30).map(|nth| format!("{{name: Unread {nth}, cost: 1, types: spell, text: Study.}}, ")).collect();
    let wrong = "{name: Wrong, cost: 1, types: spell, text: Draw two cards., abilities: [spell: [draw: 1]]}";
    place.write("duel/more.yaml", format!("{{game: duel, cards: [{unread}{wrong}]}}"));
    let notes = place.run(&["import", "--no-seed", "duel"]).err;
    assert_has(&notes, "warning[text-differs]");
    assert_has(&notes, "not shown: ");
}
