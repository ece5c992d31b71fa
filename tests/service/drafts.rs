//! Drafts and notes reach editors alone, however they travel.

use serde_json::{Value, json};

use crate::harness::{Client, Place, Server, assert_has, column};

const SET: &str = "game: pond
effects:
  zzdrown: {description: Zzsecret., means: zzsink, do: [feed: 2]}
  zzspare: {do: [feed: 3]}
keywords: {Zzslimy: {abilities: [{when: splashes, do: zzdrown}]}}
terms: {zzbig: it.size > 3}
cards:
  - {name: Zzkraken, types: animal, keywords: [Zzslimy], abilities: [{label: zzspare, when: splashes, do: [feed: 1]}]}";

fn public_count(place: &Place) -> Value {
    place.serve(&[]).anyone().ask(r#"{ searchCards(game: "pond", query: "") { totalCount } }"#)["totalCount"].clone()
}

/// What anyone can read of the game, or coax out of it by near misses.
fn everything_public(server: &Server) -> Vec<String> {
    let probe = r#"{text: "{game: pond, name: X, keywords: [Zzslim], abilities: [{when: splashes, if: any(zzbi), do: [zzdrow, create: Zzkrake]}]}"}"#;
    let sheet = r#"{game: "pond", text: "key,cost\nfrog,2\nzzkraken,2"}"#;
    let queries = [
        r#"definitions(game: "pond") { name description source revision draft cardCount }"#.to_owned(),
        r#"definition(game: "pond", kind: EFFECT, name: "zzdrown") { name }"#.into(),
        r#"games { key cardCount rules }"#.into(),
        r#"decompositionReport(game: "pond") { markdown }"#.into(),
        r#"searchRules(game: "pond", text: "zzdrown") { name }"#.into(),
        r#"sandbox(game: "pond", card: "Zzkraken")"#.into(),
        r#"searchCards(game: "pond", query: "include:extras") { nodes { name text details notes source } }"#.into(),
        r#"searchCards(game: "pond", query: "does:zzsink") { totalCount }"#.into(),
        r#"searchCards(game: "pond", query: "does:zzdrow") { totalCount }"#.into(),
        r#"searchCards(game: "pond", query: "text:zzsecret or o:zzsecret or zzsecret") { totalCount }"#.into(),
        r#"searchCards(game: "pond", query: "text:animal", first: 1) { pageInfo { endCursor } }"#.into(),
        r#"similarCards(game: "pond", card: "frog") { score card { name } }"#.into(),
        format!("validateCards(source: {probe}) {{ findings {{ message suggestion }} }}"),
        format!("validateCards(source: {sheet}) {{ findings {{ message suggestion }} }}"),
        format!("previewCards(source: {sheet}) {{ notes source }}"),
        r#"cardHistory(game: "pond", key: "frog") { nodes { source } }"#.into(),
        r#"changes(since: 0, game: "pond") { nodes { source } }"#.into(),
    ];
    let answers = queries.iter().map(|query| server.anyone().send(&format!("{{ {query} }}")));
    let answers = answers.inspect(|answer| assert_ne!(answer.code(), "BAD_REQUEST", "{}", answer.text()));
    answers.chain([server.get("/schema.json?game=pond")]).map(|answer| answer.text()).collect()
}

fn import(client: &Client<'_>, text: &str, arguments: &str) -> Value {
    let query = format!(
        r#"mutation($t: String!) {{ importCards(source: {{game: "pond", text: $t}} {arguments}) {{
            published drafts publishedDefinitions written {{ kind key revision }} report {{ ok findings {{ code }} }} }} }}"#
    );
    let reply = client.try_send(&query, json!({"t": text})).unwrap().json();
    if reply["errors"].is_null() {
        reply["data"]["importCards"].clone()
    } else {
        reply["errors"][0]["extensions"].clone()
    }
}

#[test]
fn drafts_and_notes_change_no_answer_that_anyone_can_get() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    let before = everything_public(&server);
    let toads = (0..5)
        .map(|at| format!("- {{name: Toad {at}, types: animal, abilities: [{{when: splashes, do: [feed: 1]}}]}}\n"));
    let toads: String = toads.collect();
    assert_eq!(import(&admin, &toads, "")["published"], 5);
    assert_ne!(everything_public(&server), before);
    assert_eq!(import(&admin, &toads, "draft: true")["drafts"], 5);
    assert_eq!(everything_public(&server), before, "withdrawn cards");
    assert_eq!(import(&admin, SET, "draft: true")["drafts"], 1);
    admin.import("key,notes\nfrog,Zzsecret\n");
    assert_eq!(everything_public(&server), before);
    assert_eq!(everything_public(&place.serve(&[])), before, "on a server that starts afresh");

    assert_eq!(admin.find("does:zzsink is:playable"), ["Zzkraken"]);
    assert_eq!(admin.ask(r#"{ definition(game: "pond", kind: TERM, name: "zzbig") { draft } }"#)["draft"], true);
    let reader = place.ok(&["keys", "create", "site", "--role", "reader"]);
    let elsewhere = place.ok(&["keys", "create", "studio", "--role", "editor", "--game", "mtg"]);
    let (frog, server) = (r#"{ card(game: "pond", key: "frog") { notes source } }"#, place.serve(&[]));
    for key in [reader, elsewhere] {
        assert!(!server.with_key(key.trim()).ask(frog).to_string().contains("Zzsecret"));
    }
}

#[test]
fn notes_stay_until_a_write_speaks_of_them() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    let frog = || admin.ask(r#"{ card(game: "pond", key: "frog") { notes source } }"#);
    admin.import("{name: Frog, notes: Too weak}");
    admin.import("{name: Frog, cost: 2}");
    assert_eq!(
        frog(),
        json!({"notes": "Too weak", "source": {"key": "frog", "name": "Frog", "cost": "2", "notes": "Too weak"}})
    );
    admin.ask(r#"mutation { updateCard(game: "pond", key: "frog", card: {name: "Frog", notes: ""}) { revision } }"#);
    assert_eq!(frog()["notes"], Value::Null);
    admin.ask(r#"mutation { restoreCard(game: "pond", key: "frog", revision: 3) { revision } }"#);
    assert_eq!(frog()["notes"], "Too weak");
}

#[test]
fn publishing_a_card_publishes_only_the_definitions_that_it_needs() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    import(&admin, SET, "draft: true");
    for slip in
        ["{name: Frog, keywords: [Zzslimy]}", "{name: Newt, keywords: [Zzslimy]}", "effects: {open: {do: zzdrown}}"]
    {
        assert_has(import(&admin, slip, "")["report"].to_string(), r#""ok":false"#);
    }
    let published = admin.ask(
        r#"mutation { updateCard(game: "pond", key: "zzkraken", draft: false) { published publishedDefinitions } }"#,
    );
    assert_eq!(published, json!({"published": 1, "publishedDefinitions": 2}));
    let mut names = column(&server.anyone().ask(r#"{ definitions(game: "pond") { name } }"#), "name");
    names.retain(|name| name.to_lowercase().starts_with("zz"));
    assert_eq!(names, ["zzdrown", "Zzslimy"]);
    assert_eq!(server.anyone().find("zzkraken is:playable"), ["Zzkraken"]);

    let set = |name: &str, draft| {
        format!(
            r#"mutation {{ updateDefinition(game: "pond", kind: EFFECT, name: "{name}", draft: {draft}) {{ publishedDefinitions }} }}"#
        )
    };
    assert_has(admin.send(&set("feed", true)).text(), "cannot use a definition that is a draft");
    assert_eq!(admin.ask(&set("zzspare", false))["publishedDefinitions"], 1);
}

#[test]
fn a_file_of_drafts_changes_nothing_that_is_public() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    for change in ["effects: {feed: {params: {count: number}, do: []}}", "rules: {name: Zzsecret}"] {
        assert_eq!(import(&admin, change, "draft: true")["report"]["ok"], false, "{change}");
    }
    let repeated =
        "triggers: {splashes: {description: This card reaches the water., event: splash, if: event.target is self}}";
    assert_eq!(import(&admin, repeated, "draft: true")["written"], json!([]));

    let unreleased = Place::new();
    unreleased.write("pond.yaml", crate::harness::POND);
    let counts = unreleased.json(&["import", "--no-seed", "--draft", "pond.yaml"]);
    assert_eq!([&counts["drafts"], &counts["draftDefinitions"], &counts["published"]], [3, 2, 0]);
}

#[cfg(unix)]
#[test]
fn the_page_on_drafts_runs() {
    assert!(crate::docs::run_examples("docs/drafts.md") > 0);
}

#[test]
fn any_folder_on_the_path_makes_drafts() {
    let place = Place::with_pond();
    for path in ["drafts/set2/minions.yaml", "Drafts 2/a/b/c.yaml", "Copy of drafts (1).yaml"] {
        place.write(path, SET);
        assert_has(place.ok(&["import", "--dry-run", path]), "0 cards would be published");
    }
    let mut inside = place.command(crate::harness::PROGRAM);
    inside
        .current_dir(place.path("drafts/set2"))
        .env("CARDWRIGHT_DATABASE", format!("sqlite://{}", place.path("cardwright.db").display()));
    assert_has(
        String::from_utf8(inside.args(["import", "minions.yaml"]).output().unwrap().stdout).unwrap(),
        "0 cards published",
    );
    assert_has(place.ok(&["import", "--publish", "drafts"]), "1 card and 4 definitions published");
}

#[test]
fn drafts_can_be_tried_by_a_command_though_they_could_not_be_stored() {
    let place = Place::with_pond();
    place
        .write("drafts/next.yaml", "{game: pond, rules: {name: Lake}, cards: [{name: Tadpole, token: true, cost: 1}]}");
    place.fails(&["import", "drafts"]);
    place.ok(&["rules", "--database", "sqlite://cardwright.db", "--game", "pond", "--cards", "drafts", "feed"]);
}

#[test]
fn an_export_of_drafts_stays_one_under_any_name_and_with_cards_added() {
    for (flags, ending, added) in [(&[][..], "json", r#"{"name": "Zzadded"},"#), (&["--csv"], "csv", "pond,,Zzadded")] {
        let (source, target) = (Place::with_pond(), Place::with_pond());
        source.write("set.yaml", SET);
        source.ok(&["import", "--draft", "set.yaml"]);
        source.ok(&[&["export", "--game", "pond", "out"], flags].concat());
        let read = |name: &str| std::fs::read_to_string(source.path(&format!("out/pond/{name}"))).unwrap();
        assert!(!(read("game.json") + &read(&format!("cards.{ending}"))).to_lowercase().contains("zz"));
        target.write("next/words.json", read("drafts.definitions.json"));
        target.write(
            &format!("next/set2.{ending}"),
            read(&format!("drafts.{ending}")).replacen('\n', &format!("\n{added}\n"), 1),
        );
        let counts = target.json(&["import", "next"]);
        assert_eq!([&counts["drafts"], &counts["published"], &counts["publishedDefinitions"]], [2, 0, 0], "{ending}");
        assert_eq!(public_count(&target), 3);
    }
}

#[test]
fn a_new_card_among_stored_drafts_is_a_draft() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    import(&admin, "name,cost\nPike,1\nPerch,2\n", "draft: true");
    assert_eq!(import(&admin, "name,draft\nPike,no\n", "")["published"], 1);
    let grown = import(&admin, "name,cost\nPike,1\nPerch,2\nRoach,3\n", "");
    assert_eq!([&grown["published"], &grown["drafts"]], [0, 1]);
    assert_eq!(import(&admin, "name,draft\nPerch,\nRudd,false\n", "")["published"], 1);
    assert_eq!(server.anyone().find("pike or perch or roach or rudd"), ["Pike", "Rudd"]);
}

#[test]
fn an_import_can_be_held_to_what_its_author_has_seen() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    for taken in ["{name: Frog}", "effects: {feed: {params: {count: number}}}", "rules: {name: Lake}"] {
        assert_eq!(import(&admin, taken, "expectedRevisions: []")["code"], "CONFLICT", "{taken}");
    }
    let first = import(&admin, "{name: Newt}", "expectedRevisions: []");
    assert_eq!(first["written"], json!([{"kind": "card", "key": "newt", "revision": 3}]));
    let since = |revision| format!(r#"expectedRevisions: [{{kind: "card", key: "newt", revision: {revision}}}]"#);
    assert_eq!(import(&admin, "{name: Newt, cost: 1}", &since(3))["written"][0]["revision"], 4);
    for (text, revision, card) in
        [("{name: Newt, cost: 2}", 3, "newt"), ("[{name: Newt, cost: 2}, name: Frog]", 4, "frog")]
    {
        assert_eq!(column(&import(&admin, text, &since(revision))["findings"], "card"), [card]);
    }
    admin.ask(r#"mutation { deleteCard(game: "pond", key: "newt") { revision } }"#);
    assert_has(import(&admin, "{name: Newt}", &since(4)).to_string(), "has been deleted");
}
