//! Keys, roles and drafts.

use serde_json::json;

use crate::harness::{ADMIN, PROGRAM, Place, Server, column, eventually};

const WRITE: &str = r#"mutation { createCard(game: "pond", card: {name: "Newt"}, dryRun: true) { revision } }"#;

fn key(server: &Server, role: &str, game: Option<&str>) -> String {
    let query = r#"mutation($r: Role!, $g: String) { createApiKey(name: "test", role: $r, game: $g) { token } }"#;
    server.admin().ask_with(query, json!({"r": role, "g": game}))["token"].as_str().unwrap().to_owned()
}

#[test]
fn each_role_may_do_its_own_things_in_its_own_game() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let requests = [
        r#"{ card(game: "pond", key: "frog") { key } }"#,
        WRITE,
        r#"mutation { importCards(source: {text: "{game: pond, cards: [{name: Eel}]}"}, dryRun: true) { created } }"#,
        r#"{ cardHistory(game: "pond", key: "frog") { nodes { key } } }"#,
        "{ changes(since: 0) { nodes { key } } }",
        r#"mutation { createApiKey(name: "x", role: EDITOR, game: "pond") { token } }"#,
        r#"mutation { createApiKey(name: "x", role: READER) { token } }"#,
    ];
    let codes =
        |client: crate::harness::Client| requests.map(|query| client.send(query).code().chars().next().unwrap_or('.'));
    // `.` is allowed, `F` is FORBIDDEN and `U` is UNAUTHENTICATED.
    assert_eq!(String::from_iter(codes(server.anyone())), ".UUUUUU");
    assert_eq!(String::from_iter(codes(server.with_key(&ADMIN[1..]))), "UUUUUUU");
    for (role, game, expected) in [
        ("READER", None, ".FFFFFF"),
        ("EDITOR", Some("mtg"), ".FFFFFF"),
        ("EDITOR", Some("pond"), "....FFF"),
        ("EDITOR", None, ".....FF"),
        ("ADMIN", Some("pond"), "....F.F"),
        ("ADMIN", None, "......."),
    ] {
        assert_eq!(String::from_iter(codes(server.with_key(&key(&server, role, game)))), expected, "{role} {game:?}");
    }
    let own = server.with_key(&key(&server, "ADMIN", Some("pond"))).ask("{ apiKeys { game } }");
    assert!(column(&own, "game").iter().all(|game| game == "pond"));
}

#[test]
fn a_key_is_kept_hashed_never_logged_and_can_be_revoked() {
    let place = Place::with_pond();
    let server = place.start(place.command(PROGRAM).args(["--log", "trace"]).env("CARDWRIGHT_ADMIN_TOKEN", ""));
    assert_eq!(server.with_key("").send(WRITE).status, 401, "an empty admin token is none");
    let made = place.json(&["keys", "create", "studio", "--role", "editor"]);
    let (id, token) = (made["key"]["id"].as_str().unwrap(), made["token"].as_str().unwrap());
    let editor = server.with_key(token).with_header("cardwright-min-revision", 3);
    editor.import("{name: Newt}");
    let history = editor.ask(r#"{ cardHistory(game: "pond", key: "newt") { nodes { author } } }"#);
    assert_eq!(column(&history["nodes"], "author"), [format!("studio ({id})")]);
    assert_eq!(server.with_key(&format!("cw_{id}_guess")).send(WRITE).status, 401);

    place.ok(&["keys", "revoke", id]);
    eventually("the key stops working", || (editor.send("{ revision }").status == 401).then_some(()));
    assert!(place.json(&["keys", "list"])[0]["revokedAt"].is_string());
    let secret = token.rsplit('_').next().unwrap();
    let mut paths = vec![place.path("")];
    while let Some(path) = paths.pop() {
        match std::fs::read_dir(&path) {
            Ok(files) => paths.extend(files.map(|file| file.unwrap().path())),
            Err(_) => assert!(!String::from_utf8_lossy(&std::fs::read(&path).unwrap()).contains(secret), "{path:?}"),
        }
    }
}

#[test]
fn reading_can_be_closed() {
    let place = Place::with_pond();
    let server = place.serve(&["--private"]);
    assert_eq!(server.anyone().send("{ __typename }").status, 401);
    let statuses =
        ["/schema.json", "/schema.graphql", "/metrics", "/healthz", "/readyz"].map(|path| server.get(path).status);
    assert_eq!(statuses, [401, 401, 401, 200, 200]);
    let reader = server.with_key(&key(&server, "READER", Some("mtg")));
    assert_eq!(column(&reader.ask("{ games { key } }"), "key"), ["mtg"]);
    assert_eq!(reader.ask(r#"{ searchCards(query: "frog") { totalCount } }"#)["totalCount"], 0);
    assert_eq!(reader.send(r#"{ card(game: "pond", key: "frog") { key } }"#).code(), "NOT_FOUND");
    assert!(!reader.send(r#"{ effects(game: "pont") { name } }"#).text().contains("pond"));
}

/// Whatever is asked, a draft changes nothing in the answer. Add a request here for each new field that sees cards.
#[test]
fn only_editors_can_tell_that_a_draft_exists() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let validate = |text: &str| {
        format!(
            r#"{{ validateCards(source: {{game: "pond", text: {}}}) {{ findings {{ message suggestion }} }} }}"#,
            json!(text)
        )
    };
    let simulate = |card: &str| {
        let state = format!(
            r#"{{players: [{{id: "a"}}, {{id: "b"}}], objects: [{{card: "{card}", owner: "a", zone: "hand"}}]}}"#
        );
        format!(r#"mutation {{ simulate(input: {{game: "pond", state: {state}}}) {{ status fingerprint }} }}"#)
    };
    let requests = [
        simulate("Kraken"),
        simulate("Krakin"),
        "{ games { cardCount } }".to_owned(),
        r#"{ sandbox(game: "pond", card: "Krakin") }"#.to_owned(),
        r#"{ searchRules(game: "pond", text: "feed") { example definition { cardCount } } }"#.to_owned(),
        r#"mutation { playoutScenario(input: {game: "pond", decks: ["9 Kraken", "9 Krakin"]}) }"#.to_owned(),
        r#"{ searchCards(query: "") { totalCount nodes { name } } }"#.to_owned(),
        r#"{ searchCards(query: "text:kraken or size>8") { totalCount } }"#.to_owned(),
        r#"{ card(game: "pond", name: "Kraken") { key } }"#.to_owned(),
        r#"{ card(game: "pond", key: "kraken") { key } }"#.to_owned(),
        r#"{ effects(game: "pond") { cardCount cards { totalCount nodes { key } } } }"#.to_owned(),
        validate("{name: Egg, abilities: [{when: splashes, do: [create: {card: Krakin, to: water}]}]}"),
        validate("{name: Egg, abilities: [{when: splashes, do: [create: {card: Kraken, to: water}]}]}"),
        validate("effects: {feed: {params: {count: number, more: number}}}"),
    ];
    let reader = server.with_key(&key(&server, "READER", None));
    let answers = |client: &crate::harness::Client| requests.clone().map(|query| client.send(&query).text());
    let before = answers(&server.anyone());
    let kraken = r#"{name: "Kraken", stats: {size: 9}, abilities: [{when: "splashes", do: [{feed: 9}]}]}"#;
    server
        .admin()
        .ask(&format!(r#"mutation {{ createCard(game: "pond", card: {kraken}, draft: true) {{ revision }} }}"#));
    server.admin().import(&kraken.replace('9', "10"));
    assert_eq!(answers(&server.anyone()), before);
    assert_eq!(answers(&reader), before);
    assert_eq!(answers(&place.serve(&[]).anyone()), before);
    assert!(server.get("/metrics").text().contains("cardwright_cards{game=\"pond\"} 3\n"));
    for ((query, public), editors) in requests.iter().zip(&before).zip(answers(&server.admin())) {
        assert_ne!(*public, editors, "this request shows nothing: {query}");
    }

    let set_draft =
        |draft| format!(r#"mutation {{ updateCard(game: "pond", key: "kraken", draft: {draft}) {{ revision }} }}"#);
    server.admin().ask(&set_draft(false));
    assert_eq!(server.anyone().find("size=10"), ["Kraken"]);
    server.admin().ask(&set_draft(true));
    assert_eq!(answers(&server.anyone()), before);
}

#[test]
fn publishing_a_card_that_makes_a_draft_is_warned_of() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    server.admin().ask(r#"mutation { createCard(game: "pond", card: {name: "Kraken"}, draft: true) { revision } }"#);
    let egg = "{name: Egg, abilities: [{when: splashes, do: [create: {card: Kraken, to: water}]}]}";
    assert_eq!(column(&server.admin().import(egg)["report"]["findings"], "code"), ["names-draft"]);
}
