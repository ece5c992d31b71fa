//! What a change touches. The expected results are model-labelled.

use serde_json::{Value, json};

use crate::harness::{POND, Place, assert_has, column};

/// `feed` is reached directly, through two effects, a keyword, a written token and a stored one.
const LAYERS: &str = "game: pond
effects:
  snack: {params: {count: {type: number, default: 1}}, do: [feed: $count]}
  dine: {do: [snack]}
keywords: {Hungry: {abilities: [{when: splashes, do: dine}]}}
cards:
  - {name: Carp, types: animal, abilities: [{when: splashes, do: dine}]}
  - {name: Pike, types: animal, keywords: Hungry}
  - {name: Eel, types: animal, abilities: [{when: splashes, do: [snack: 2]}]}
  - {name: Duck, types: animal, abilities: [{when: splashes, do: [create: {card: {types: animal, keywords: Hungry}, to: water}]}]}
  - {name: Swan, types: animal, abilities: [{when: splashes, do: [create: {card: Carp, to: water}]}]}
  - {name: Reed, types: animal}";

const SCENARIOS: &str = "
- name: A frog feeds you
  game: pond
  state: {players: [id: a, id: b], objects: [{id: frog, card: Frog, owner: a, zone: hand}]}
  actions: [play: {object: frog}]
  expect: {players: [{id: a, resources: {flies: 4}}]}
- name: A heron swims
  game: pond
  state: {players: [id: a, id: b], objects: [{id: heron, card: Heron, owner: a, zone: hand}]}
  actions: [play: {object: heron}]
  expect: {objects: [{id: heron, zone: water}]}";

/// The folders `old` and `new`, which differ by one replacement.
fn folders(from: &str, to: &str) -> Place {
    let place = Place::new();
    assert!(POND.contains(from) || LAYERS.contains(from), "{from}");
    for (name, text) in [("pond.yaml", &*POND.replace("hand: {}", "hand: {seen_by: owner}")), ("layers.yaml", LAYERS)] {
        place.write(&format!("old/{name}"), text);
        place.write(&format!("new/{name}"), text.replace(from, to));
    }
    place
}

fn diff(place: &Place, args: &[&str]) -> Value {
    let ran = place.run(&[&["diff", "--no-seed", "--json"], args].concat());
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{args:?}: {}", ran.err))
}

fn card<'d>(diff: &'d Value, name: &str) -> &'d Value {
    diff["games"][0]["cards"].as_array().unwrap().iter().find(|card| card["name"] == name).unwrap()
}

fn names(diff: &Value) -> Vec<String> {
    column(&diff["games"][0]["cards"], "name")
}

#[test]
fn a_shared_definition_touches_its_users_at_any_depth_and_the_board_replays() {
    let place = folders("you.flies + $count", "you.flies + $count + 1");
    place.write("new/scenarios.yaml", SCENARIOS);
    let found = diff(&place, &["old", "new"]);
    assert_eq!(names(&found), ["Carp", "Duck", "Eel", "Frog", "Pike", "Swan"]);
    assert_eq!(card(&found, "Pike")["through"], json!(["effect feed"]));
    assert_eq!(card(&found, "Swan")["through"], json!(["card Carp"]));
    assert_eq!(
        (&found["scenariosRun"], column(&found["scenarios"], "name")),
        (&json!(2), vec!["A frog feeds you".into()])
    );
    assert_has(place.fails(&["diff", "--no-seed", "old", "new"]), "now fails: A frog feeds you");

    for name in ["Carp", "Eel", "Pike"] {
        assert_has(card(&found, name)["board"]["differences"].to_string(), "flies");
    }
    let board = &card(&found, "Pike")["board"];
    let flies = [("before", "old"), ("after", "new")].map(|(side, folder)| {
        place.write("board.json", board[side].to_string());
        let state = &place.json(&["simulate", "--no-seed", "--cards", folder, "board.json"])["state"];
        state["players"][0]["resources"]["flies"].as_i64().unwrap()
    });
    assert_eq!(flies[1] - flies[0], 1);
}

#[test]
fn only_what_a_change_reaches_is_listed() {
    let changed = |from, to| diff(&folders(from, to), &["old", "new"]);
    assert_eq!(names(&changed("default: 1", "default: 3")), ["Carp", "Duck", "Pike", "Swan"], "the eel gives its own");
    assert_eq!(changed("This card reaches", "It reaches")["games"][0]["cards"], json!([]));
    assert_eq!(changed("Reed", "Reed")["games"], json!([]));

    let token = changed("{size: 0}", "{size: 2}");
    assert_eq!(names(&token), ["Heron", "Tadpole"]);
    assert_eq!(card(&token, "Tadpole")["differences"], json!([{"path": "$.stats.size", "before": 0, "after": 2}]));
    assert_eq!(
        (&card(&token, "Tadpole")["numbers"], &card(&token, "Tadpole")["behaviour"]),
        (&json!(true), &json!(false))
    );
    assert_has(card(&token, "Heron")["board"]["differences"].to_string(), "size 0 → 2");

    let keyword =
        changed("{abilities: [{when: splashes, do: dine}]}", "{abilities: [{when: splashes, do: [feed: 5]}]}");
    assert_has(card(&keyword, "Pike")["board"]["differences"].to_string(), "flies");

    let removed = changed("\n  - {name: Reed, types: animal}", "");
    assert_eq!((names(&removed), &card(&removed, "Reed")["action"]), (vec!["Reed".into()], &json!("deleted")));
}

#[test]
fn renaming_and_rewriting_are_not_taken_for_a_difference_in_play() {
    let renamed = diff(&folders("feed", "nourish"), &["old", "new"]);
    assert_eq!(renamed["games"][0]["definitions"].as_array().unwrap().len(), 1, "{renamed}");
    assert_eq!(renamed["games"][0]["definitions"][0]["renamedFrom"], "feed");
    assert!(column(&renamed["games"][0]["cards"], "behaviour").iter().all(|differs| differs == "false"));

    let rewritten = diff(&folders("you.flies + $count", "$count + you.flies"), &["old", "new", "--boards", "1"]);
    assert_has(card(&rewritten, "Carp")["noBoard"].to_string(), "showed a difference");
    assert_has(card(&rewritten, "Frog")["noBoard"].to_string(), "not tried");
}

#[test]
fn folders_revisions_and_dry_runs_agree() {
    let place = folders("you.flies + $count", "you.flies - $count");
    place.ok(&["import", "--no-seed", "old"]);
    let expected = diff(&place, &["old", "new"]);
    assert_eq!(diff(&place, &["new"]), expected);
    assert_eq!(place.json(&["import", "--dry-run", "--diff", "new"])["diff"], expected);
    place.ok(&["import", "new"]);
    for versions in [&["@3"][..], &["@2", "@"], &["old", "@"]] {
        assert_eq!(diff(&place, versions), expected, "{versions:?}");
    }
    assert_eq!(diff(&place, &["@1", "@2"])["games"][0]["action"], "created");
    assert_has(place.fails(&["diff", "@9"]), "the newest is 3");
    assert_has(place.fails(&["diff", "@2", "--game", "pnod"]), "did you mean `pond`");
    assert_has(place.fails(&["import", "--dry-run", "--markdown", "new"]), "--diff");

    let server = place.serve(&[]);
    let query = r#"{ diff(game: "pond", from: 2) { games { cards { name } } } }"#;
    assert_eq!(names(&server.admin().ask(query)), names(&expected));
    assert_eq!(server.anyone().send(query).code(), "UNAUTHENTICATED");
    let write = r#"mutation($dry: Boolean, $s: [Scenario!]) { updateCard(game: "pond", key: "frog", card: {name: "Frog"},
        dryRun: $dry) { diff(trials: {scenarios: $s}) { scenarios { passedBefore passes } } } }"#;
    let scenario = json!({"game": "pond", "actions": [{"play": {"object": "f"}}],
        "state": {"players": [{"id": "a"}, {"id": "b"}], "objects": [{"id": "f", "card": "Frog", "owner": "a", "zone": "hand"}]},
        "expect": {"players": [{"id": "a", "resources": {"flies": 2}}]}});
    let dry = server.admin().ask_with(write, json!({"dry": true, "s": [scenario]}));
    assert_eq!(dry["diff"]["scenarios"], json!([{"passedBefore": true, "passes": false}]));
    assert_eq!(server.admin().ask_with(write, json!({"dry": false}))["diff"], Value::Null);

    let users = |arguments: &str, kind: &str, name: &str| {
        let query = format!(
            r#"{{ definition(game: "pond", kind: {kind}, name: "{name}") {{ cards{arguments} {{ nodes {{ name }} }} }} }}"#
        );
        column(&server.anyone().ask(&query)["cards"]["nodes"], "name")
    };
    assert_eq!(users("", "EFFECT", "feed"), ["Carp", "Duck", "Eel", "Pike"]);
    assert_eq!(users("", "EFFECT", "set"), ["Carp", "Duck", "Eel", "Pike"]);
    assert_eq!(users("(direct: true)", "EFFECT", "snack"), ["Eel"]);
}

#[test]
fn markdown_keeps_users_text_inert_and_leaves_out_drafts_unless_asked() {
    let place = folders("{name: Reed, types: animal}", "{name: Reed, types: animal, notes: Zzhush}");
    place.write("new/odd.yaml", r#"{game: pond, name: "`@all` <b>\n# x"}"#);
    place.write("new/drafts.yaml", "{game: pond, name: Zzkraken}");
    let state = "{players: [id: a, id: b], objects: [{card: Zzkraken, owner: a, zone: hand}]}";
    place.write("new/secret.yaml", format!("{{game: pond, name: Zzplot, state: {state}, expect: {{}}}}"));
    let markdown = place.ok(&["diff", "--no-seed", "--markdown", "--drafts", "old", "new"]);
    assert_has(&markdown, "\n- `` `@all` <b> / # x ``");
    assert_has(&markdown, "`Zzkraken` (draft)");
    assert!(markdown.contains("`notes` changed") && !markdown.contains("Zzhush"));
    assert_has(&markdown, "Zzplot");
    for flag in ["--markdown", "--published"] {
        let public = place.ok(&["diff", "--no-seed", flag, "old", "new"]);
        assert!(public.contains("@all") && !public.contains("Zz") && !public.contains("notes"), "{public}");
    }

    place.ok(&["import", "--no-seed", "old"]);
    place.ok(&["import", "new"]);
    let diff = place.serve(&[]).admin().ask("{ diff(from: 2) { markdown all: markdown(drafts: true) } }");
    let shows = |field: &str, text| diff[field].as_str().unwrap().contains(text);
    assert!(shows("all", "Zzkraken") && shows("markdown", "@all") && !shows("markdown", "Zz"), "{diff}");
}

#[test]
fn a_stronger_card_raises_its_decks_win_rate() {
    let place = Place::new();
    place.ok(&["new", "duel"]);
    place.write("a.txt", "20 Recruit\n");
    place.write("b.txt", "20 Gatekeeper\n");
    place.ok(&["import", "--no-seed", "duel"]);
    let rates = |card: &str| {
        place.write("card.yaml", format!("{{game: duel, types: unit, {card}}}"));
        diff(&place, &["card.yaml", "--deck", "a.txt", "--deck", "b.txt", "--games", "40"])["winRates"]["decks"].clone()
    };
    let stronger = rates("name: Recruit, cost: 1, stats: {attack: 9, health: 9}");
    assert!(stronger[0]["low"].as_f64() > Some(0.0) && stronger[1]["high"].as_f64() < Some(0.0), "{stronger}");
    let unplayed = &rates("name: Courier, cost: 1")[0];
    assert!(unplayed["change"] == 0.0 && unplayed["low"].as_f64() < Some(0.0), "{unplayed}");
}

#[cfg(unix)]
#[test]
fn the_page_on_changes_runs() {
    assert!(crate::docs::run_examples("docs/changes.md") > 0);
}

#[test]
fn a_cards_board_leaves_out_what_another_cards_change_does_there() {
    let place = folders("you.flies + $count", "you.flies + $count + 1");
    let sandbox = "{players: [id: a, id: b], objects: [{card: Heron, owner: b, zone: water}]}";
    for (folder, size) in [("old", 4), ("new", 5)] {
        let pond = std::fs::read_to_string(place.path(&format!("{folder}/pond.yaml"))).unwrap();
        place.write(&format!("{folder}/pond.yaml"), pond.replace("size: 4", &format!("size: {size}")));
        place.write(&format!("{folder}/sandbox.yaml"), format!("game: pond\nrules: {{sandbox: {sandbox}}}"));
    }
    let found = diff(&place, &["old", "new"]);
    assert_has(card(&found, "Carp")["board"]["differences"].to_string(), "flies");
    for name in names(&found) {
        assert!(!card(&found, &name)["board"]["differences"].to_string().contains("size"), "{name}");
    }
}

#[test]
fn a_card_whose_token_acts_only_later_gets_a_board() {
    let place = Place::new();
    place.ok(&["new", "duel"]);
    for (folder, amount) in [("old", 1), ("new", 2)] {
        for file in ["rules", "vocabulary", "grammar", "cards"] {
            place.write(
                &format!("{folder}/{file}.yaml"),
                std::fs::read(place.path(&format!("duel/{file}.yaml"))).unwrap(),
            );
        }
        let cards = "- {name: Caller, cost: 1, types: spell, abilities: [spell: [create: {card: Imp, to: field}]]}
- {name: Imp, token: true, types: unit, stats: {attack: 1, health: 1}, abilities: [{when: dies, do: [damage: [opponent, N]]}]}";
        place.write(&format!("{folder}/more.yaml"), cards.replace("N]", &format!("{amount}]")));
    }
    assert_has(card(&diff(&place, &["old", "new"]), "Caller")["board"]["differences"].to_string(), "life");
}
