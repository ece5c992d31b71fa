//! Undoing revisions, deleting games and publishing sets.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Place, assert_has, column};
use crate::postgres::Postgres;

const DRAFTS: &str = "game: pond
draft: true
effects:
  hatch: {do: [brood]}
  brood: {do: [create: {card: Duckling, to: water}]}
  zzdrown: {do: [feed: 2]}
  sing: {reads: sing, do: [feed: 3]}
keywords: {Shy: {abilities: []}, Zzslimy: {abilities: []}}
grammar:
  songs: {ability: {<effect>.: {when: splashes, do: <effect>}}}
  zzdirges: {ability: {wail.: {when: splashes, do: zzdrown}}}
cards:
  - {name: Duck, notes: Zzhush, abilities: [{label: zzdrown, when: splashes, if: none(Shy), do: hatch}], printings: [set: S2]}
  - {name: Lark, text: Sing., printings: [{set: S2, set_name: Birds}]}
  - {name: Duckling, token: true}
  - {name: Zzkraken, keywords: Zzslimy, text: Wail., printings: [set: ZZ]}";

/// Every file of an export of `pond`.
fn exported(place: &Place) -> Vec<String> {
    let _ = fs::remove_dir_all(place.path("out"));
    let files = place.json(&["export", "--game", "pond", "out"])["files"].clone();
    files
        .as_array()
        .unwrap()
        .iter()
        .map(|file| fs::read_to_string(place.path(file.as_str().unwrap())).unwrap())
        .collect()
}

fn import(place: &Place, text: &str) -> String {
    place.write("more.yaml", text);
    place.json(&["import", "--game", "pond", "more.yaml"])["revision"].to_string()
}

#[test]
fn a_bad_import_is_undone_exactly_and_so_is_its_undoing() {
    let place = Place::with_pond();
    import(&place, "[{name: Newt, draft: true, notes: Too small}]");
    let before = exported(&place);
    let bad = import(
        &place,
        "{rules: {name: Puddle, score: '1'}, effects: {nap: {do: []}, feed: {params: {count: number}, do: [nap]}},
          cards: [{name: Newt, cost: '9', draft: false, notes: ''}, {name: Frog, notes: New}, {name: Toad, draft: false}]}",
    );
    let after = exported(&place);
    assert_eq!(place.json(&["revert", "--dry-run", &bad])["deleted"], 1);
    assert_eq!(exported(&place), after);
    assert_eq!(place.json(&["revert", &bad])["revision"], 5);
    assert_eq!(exported(&place), before);
    assert_eq!(place.json(&["revert", &bad])["revision"], 5, "again, it changes nothing");
    place.ok(&["revert", "5"]);
    assert_eq!(exported(&place), after);
    assert_eq!(column(&place.json(&["log", "--first", "2"]), "summary"), ["revert revision 5", "revert revision 4"]);
}

#[test]
fn later_work_is_neither_lost_nor_broken_unawares() {
    let place = Place::with_pond();
    let first = import(&place, "{rules: {name: Puddle}, effects: {nap: {do: []}}, cards: [{name: Frog, cost: '2'}]}");
    import(&place, "{rules: {score: '1'}, cards: [{name: Frog, cost: '5', draft: true}]}");
    let user = import(&place, "{name: Owl, abilities: [{when: splashes, do: nap}]}");
    let refusal = place.fails(&["revert", &first]);
    assert_has(&refusal, "the card `frog` was changed again in revision 4");
    assert!(!refusal.contains("the game `pond`"), "another section of the rules is no conflict");
    assert_has(place.fails(&["revert", "--overwrite", &first]), "would break the stored card `Owl`");
    assert_has(place.fails(&["revert", "2"]), "the card `owl` was added in revision 5");

    place.ok(&["revert", &user]);
    place.ok(&["revert", "--overwrite", &first]);
    assert_has(place.fails(&["revert", "6"]), "`Owl` would not work");
    let server = place.serve(&[]);
    assert_eq!(server.admin().find("frog cost=1"), ["Frog"]);
    assert!(server.anyone().find("frog").is_empty(), "what was withdrawn stays so");
    let games = server.anyone().ask("{ games { key rules } }");
    let rules = &games.as_array().unwrap().iter().find(|game| game["key"] == "pond").unwrap()["rules"];
    assert_eq!((&rules["name"], &rules["score"]), (&json!("Pond"), &json!("1")));
}

fn a_deleted_game_comes_back(place: &Place) {
    import(place, DRAFTS);
    let (before, replica) = (exported(place), place.serve(&[]));
    let seen = |revision: i64| replica.anyone().with_header("cardwright-min-revision", revision);
    assert_has(place.fails(&["delete-game", "pond"]), "give its key again, after --confirm");
    assert_eq!(place.json(&["delete-game", "pond", "--confirm", "pond"])["deleted"], 7);
    assert!(!column(&seen(4).ask("{ games { key } }"), "key").contains(&"pond".into()));
    assert_has(place.fails(&["revert", "3"]), "has been deleted since");
    assert_eq!(place.json(&["log", "--game", "pond"])[0]["changeCount"], 18);
    place.ok(&["backup", "deleted.backup"]);

    place.ok(&["revert", "4"]);
    assert_eq!(exported(place), before);
    assert_eq!(seen(5).find("include:extras"), ["Frog", "Heron", "Tadpole"]);
    place.ok(&["backup", "back.backup"]);

    let other = Place::new();
    other.ok(&["restore", place.path("deleted.backup").to_str().unwrap()]);
    assert_has(other.fails(&["search", "--game", "pond", "frog"]), "unknown game");
    other.ok(&["revert", "4"]);
    assert_eq!(exported(&other), before);
    other.ok(&["restore", "--replace", place.path("back.backup").to_str().unwrap()]);
    assert_eq!(exported(&other), before);
}

#[test]
fn a_deleted_game_comes_back_whole_on_replicas_and_from_backups() {
    a_deleted_game_comes_back(&Place::with_pond());
}

#[test]
fn a_deleted_games_keys_open_no_other_game() {
    let place = Place::with_pond();
    let key = |game| place.ok(&["keys", "create", "k", "--role", "editor", "--game", game]).trim().to_owned();
    let (first, unrelated, server) = (key("pond"), key("mtg"), place.serve(&["--private"]));
    let write = |field: &str| server.admin().ask(&format!("mutation {{ {field} {{ revision }} }}"))["revision"].take();
    let delete = || write(r#"deleteGame(game: "pond", confirm: "pond")"#);
    let revert = |revision: &Value| write(&format!("revertRevision(revision: {revision})"));
    let opens = |token: &str| server.with_key(token).send("{ games { key } }").code().is_empty();

    revert(&delete());
    assert!(opens(&first), "the same game is back");
    let deletion = delete();
    let other = "{game: pond, rules: {zones: {bank: {in_play: true}}, phases: {main: {main: true}}}}";
    write(&format!("importCards(source: {{text: {other:?}}})"));
    assert!(!opens(&first) && opens(&unrelated));

    let second = key("pond");
    delete();
    assert!(opens(&second));
    revert(&deletion);
    assert!(!opens(&second), "the first game is back, and that key was for the second");
}

#[test]
fn a_deleted_game_comes_back_on_postgres() {
    let Some(postgres) = Postgres::start("a_deleted_game_comes_back_on_postgres") else { return };
    let place = postgres.place();
    place.import_pond();
    a_deleted_game_comes_back(&place);
}

#[test]
fn a_set_is_published_with_just_what_it_needs() {
    let place = Place::with_pond();
    import(&place, DRAFTS);
    let before = exported(&place);
    let published = place.json(&["publish", "--game", "pond", "birds"]);
    assert_eq!((&published["published"], &published["publishedDefinitions"]), (&json!(3), &json!(5)), "{published}");
    let server = place.serve(&[]);
    assert_eq!(server.anyone().find("is:playable set:s2"), ["Duck", "Lark"]);
    let public = server.anyone().send(
        r#"{ all: definitions(game: "pond") { name } grammar: definitions(game: "pond", kind: GRAMMAR) { name }
        searchCards(game: "pond", query: "include:extras") { nodes { name notes } } }"#,
    );
    assert!(public.text().contains("songs") && !public.text().to_lowercase().contains("zz"), "{}", public.text());
    place.ok(&["revert", "4"]);
    assert_eq!(exported(&place), before);

    import(
        &place,
        "{name: Angler, draft: true, abilities: [{when: splashes, do: [create: {card: Zzkraken, to: water}]}], printings: [set: S4]}",
    );
    assert_has(place.fails(&["publish", "--game", "pond", "S4"]), "needs the draft `Zzkraken`");
    assert_eq!(place.json(&["publish", "--game", "pond", "S4", "--also", "Zzkraken"])["published"], 2);
    assert_has(place.fails(&["publish", "--game", "pond", "S9"]), "unknown set `S9`");
}

#[test]
fn each_needs_its_role() {
    let place = Place::with_pond();
    import(&place, DRAFTS);
    let key = |role, game| place.ok(&["keys", "create", "k", "--role", role, "--game", game]).trim().to_owned();
    let [reader, stranger, editor, admin] =
        [key("reader", "pond"), key("admin", "mtg"), key("editor", "pond"), key("admin", "pond")];
    let server = place.serve(&["--private"]);
    let write = |field: &str| format!("mutation {{ {} dryRun: true) {{ diff {{ markdown }} }} }}", field);
    for (query, needs_admin) in [
        (r#"{ revisions(game: "pond") { summary } }"#.to_owned(), false),
        (r#"{ diff(game: "pond", from: 2) { markdown } }"#.to_owned(), false),
        (write("revertRevision(revision: 3"), false),
        (write(r#"renameCard(game: "pond", card: "Zzkraken", to: "Squid""#), false),
        (write(r#"renameDefinition(game: "pond", kind: EFFECT, name: "zzdrown", to: "sink""#), false),
        (write(r#"publishSet(game: "pond", set: "ZZ""#), false),
        (write("revertRevision(revision: 2, overwrite: true"), true),
        (write(r#"deleteGame(game: "pond", confirm: "pond""#), true),
    ] {
        for (token, may) in [(&reader, false), (&stranger, false), (&editor, !needs_admin), (&admin, true)] {
            let reply = server.with_key(token).send(&query);
            assert_eq!(reply.code(), if may { "" } else { "FORBIDDEN" }, "{query}: {}", reply.text());
            assert!(may || !reply.text().to_lowercase().contains("zz"));
        }
    }
    let own = server.with_key(&admin);
    assert_eq!(own.send("{ diff(from: 0) { markdown } }").code(), "FORBIDDEN");
    assert_eq!(
        own.send(r#"mutation { deleteGame(game: "pond", confirm: "yes") { revision } }"#).code(),
        "INVALID_INPUT"
    );
    let deletion = own.ask(r#"mutation { deleteGame(game: "pond", confirm: "pond") { revision } }"#);
    let undo = format!("mutation {{ revertRevision(revision: {}) {{ created drafts }} }}", deletion["revision"]);
    assert_eq!(server.with_key(&editor).send(&undo).code(), "FORBIDDEN");
    assert_eq!(own.ask(&undo), Value::from_iter([("created", 7), ("drafts", 4)]));
}
