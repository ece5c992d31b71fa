//! Writing through the API.

use serde_json::json;

use crate::harness::{POND, Place, assert_has, column};

#[test]
fn an_import_is_all_or_nothing_and_twice_is_once() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    let refused = admin.import("- name: Newt\n- name: Eel\n  abilities:\n    - when: splashs\n      do: [fed: 1]\n");
    assert_eq!((&refused["created"], &refused["report"]["ok"]), (&json!(0), &json!(false)));
    assert_eq!(column(&refused["report"]["findings"], "line"), ["4", "5"]);
    assert_eq!(column(&refused["report"]["findings"], "suggestion"), ["splashes", "feed"]);
    assert_eq!(admin.find("newt"), [""; 0]);

    let again = admin.import(POND);
    assert_eq!((&again["unchanged"], &again["revision"]), (&json!(3), &json!(2)));
    let stored = admin.import("- {name: Newt}\n- {name: Frog, cost: '2'}");
    assert_eq!([&stored["created"], &stored["updated"], &stored["revision"]], [1, 1, 3]);
    assert_eq!(server.anyone().find("newt"), ["Newt"]);
}

#[test]
fn what_postgres_cannot_hold_is_refused_everywhere() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    for (text, code) in [(json!({"name": "a\0b"}), "bad-text"), (json!({"name": "n".repeat(3000)}), "too-long")] {
        assert_eq!(column(&server.admin().import(&text.to_string())["report"]["findings"], "code"), [code]);
    }
    let escape = json!({"game": "../up", "rules": {"zones": {"water": {"in_play": true}}}}).to_string();
    let query = "query($t: String!) { validateCards(source: {text: $t}) { findings { code } } }";
    assert!(
        column(&server.anyone().ask_with(query, json!({"t": escape}))["findings"], "code").contains(&"bad-name".into())
    );
}

#[test]
fn cards_are_created_updated_and_deleted() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    let create = |rest| {
        format!(
            r#"mutation {{ createCard(game: "pond", card: {{name: "Newt"}} {rest}) {{ revision card {{ key }} }} }}"#
        )
    };
    assert_eq!(admin.ask(&create("dryRun: true")), json!({"revision": 2, "card": {"key": "newt"}}));
    assert_eq!(admin.ask(&create(""))["revision"], 3);
    assert_eq!(admin.send(&create("")).code(), "CONFLICT");

    let update = |card| {
        format!(
            r#"mutation {{ updateCard(game: "pond", key: "newt", card: {card}, expectedRevision: 3) {{ card {{ key name revision }} }} }}"#
        )
    };
    let wrong = admin.send(&update(r#"{name: "Eft", stats: {sise: 1}}"#)).json();
    assert_eq!(wrong["errors"][0]["extensions"]["findings"][0]["path"], "$.stats.sise");
    assert_eq!(admin.send(&update(r#"{name: "Eft", key: "eft"}"#)).code(), "INVALID_INPUT");
    assert_eq!(admin.ask(&update(r#"{name: "Eft"}"#))["card"], json!({"key": "newt", "name": "Eft", "revision": 4}));
    assert_eq!(admin.send(&update(r#"{name: "Olm"}"#)).code(), "CONFLICT");
    assert_eq!(admin.find("newt or eft or olm"), ["Eft"]);

    let delete = |key| format!(r#"mutation {{ deleteCard(game: "pond", key: "{key}") {{ revision }} }}"#);
    assert_has(admin.send(&delete("token-tadpole")).text(), "`Heron` needs the card `Tadpole`");
    admin.ask(&delete("newt"));
    assert_eq!(admin.send(&delete("newt")).code(), "NOT_FOUND");
    assert_eq!(admin.find("eft"), [""; 0]);
}

#[test]
fn of_editors_who_expect_one_revision_exactly_one_wins() {
    let place = Place::with_pond();
    let servers = [place.serve(&[]), place.serve(&[])];
    let codes: Vec<String> = std::thread::scope(|threads| {
        let edit = |number: usize| {
            let query = format!(
                r#"mutation {{ updateCard(game: "pond", key: "frog", card: {{name: "Frog {number}"}}, expectedRevision: 2) {{ revision }} }}"#
            );
            let server = &servers[number % 2];
            threads.spawn(move || server.admin().send(&query).code())
        };
        (0..6).map(edit).collect::<Vec<_>>().into_iter().map(|editor| editor.join().unwrap()).collect()
    });
    assert_eq!(codes.iter().filter(|code| *code == "CONFLICT").count(), 5, "{codes:?}");
    assert!(codes.contains(&String::new()));
}

#[test]
fn a_definition_is_checked_against_the_cards_that_use_it() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    let update = r#"mutation($s: JSON!) { updateDefinition(game: "pond", kind: EFFECT, name: "feed", source: $s) { revision } }"#;
    let breaking =
        admin.try_send(update, json!({"s": {"params": {"count": "number", "more": "number"}}})).unwrap().json();
    assert_eq!(column(&breaking["errors"][0]["extensions"]["findings"], "card"), ["frog"]);
    let delete =
        |name| format!(r#"mutation {{ deleteDefinition(game: "pond", kind: EFFECT, name: "{name}") {{ revision }} }}"#);
    assert_has(admin.send(&delete("feed")).text(), "would break the stored card `Frog`");

    // With no body, the effect is another engine's: the card stays, and no longer runs.
    admin.ask_with(update, json!({"s": {"params": {"count": "number"}}}));
    assert_eq!(admin.find("frog -is:playable"), ["Frog"]);

    let create = r#"mutation { createDefinition(game: "pond", kind: EFFECT, name: "croak", source: {description: "Croaks."}) { revision } }"#;
    let read = r#"{ definition(game: "pond", kind: EFFECT, name: "croak") { description opaque revision } }"#;
    admin.ask(create);
    assert_eq!(admin.send(create).code(), "CONFLICT");
    assert_eq!(admin.ask(read), json!({"description": "Croaks.", "opaque": true, "revision": 4}));
    admin.ask(&delete("croak"));
    assert_eq!(admin.ask(read), json!(null));
}
