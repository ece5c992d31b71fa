//! Names and texts in other languages.

use serde_json::{Value, json};

use crate::harness::{Place, column};

const GERMAN: &str =
    "key,Name (de),Text (de)\nfrog,Frosch,Du erhältst 1 Fliege.\nheron,Reiher,Erzeuge eine Kaulquappe.\n";

#[test]
fn translations_are_imported_found_and_kept() {
    let place = Place::with_pond();
    place.write("set/a.csv", "game,key,Japanese Name\npond,newt,イモリ\n");
    place.write("set/b.csv", "game,name,cost,types,text\npond,Newt,1,animal,\npond,Reiher,2,animal,\n");
    place.ok(&["import", "set"]);
    let server = place.serve(&[]);
    let (admin, anyone) = (server.admin(), server.anyone());
    assert_eq!(admin.import(GERMAN)["updated"], 2);
    for (search, wanted) in [
        ("frosch", &["Frog"][..]),
        ("イモ", &["Newt"]),
        ("!frosch cost=1", &["Frog"]),
        ("o:erhaltst", &["Frog"]),
        ("o:/^erzeuge/", &["Heron"]),
        ("text:kaulquappe", &["Heron"]),
        ("lang:de", &["Frog", "Heron"]),
        ("lang:German -fliege -o:fliege", &["Heron"]),
        ("-lang:de -is:token", &["Newt", "Reiher"]),
        ("reiher", &["Reiher"]),
        ("lang:any reiher", &["Heron", "Reiher"]),
        ("lang:ja frosch", &[]),
        ("lang:en frosch", &[]),
    ] {
        assert_eq!(anyone.find(search), wanted, "{search}");
    }
    let deck = r#"{ checkDeck(game: "pond", list: "2 frosch\n1 イモリ\n1 Reiher") { entries { card { key } } } }"#;
    let keys: Vec<Value> =
        anyone.ask(deck)["entries"].as_array().unwrap().iter().map(|it| it["card"]["key"].clone()).collect();
    assert_eq!(keys, ["frog", "newt", "reiher"]);

    let frog = || {
        anyone.ask(r#"{ card(game: "pond", key: "frog") { translations { language name } } }"#)["translations"].clone()
    };
    admin.import("{name: Frog, cost: 2, types: animal, translations: {French: {name: Grenouille}}}");
    assert_eq!(frog(), json!([{"language": "de", "name": "Frosch"}, {"language": "fr", "name": "Grenouille"}]));
    admin.import("{name: Frog, cost: 2, types: animal, translations: {de: {}}}");
    assert_eq!(column(&frog(), "language"), ["fr"]);
    drop(server);

    assert_eq!(place.json(&["search", "grenouille"])["totalCount"], 1);
    place.ok(&["backup", "all.backup"]);
    let copy = Place::new();
    copy.ok(&["restore", place.path("all.backup").to_str().unwrap()]);
    assert_eq!(copy.json(&["search", "lang:ja"])["totalCount"], 1);
}

#[test]
fn validation_reports_what_is_missing_and_numbers_that_differ() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    let findings = |text: &str| {
        let report = admin.import(text)["report"].clone();
        let all = report["findings"].as_array().unwrap().iter();
        all.map(|it| format!("{} {}", it["code"].as_str().unwrap(), it["path"].as_str().unwrap())).collect::<Vec<_>>()
    };
    assert_eq!(findings(GERMAN), [""; 0]);
    let stronger = "{name: Frog, types: animal, abilities: {when: splashes, do: {feed: 3}}}";
    assert_eq!(findings(stronger), ["translation-differs $.translations.de.text"]);
    assert_eq!(findings("{name: Carp, types: animal}"), ["missing-translation $.translations.de.name"]);
    assert_eq!(findings("rules: {languages: [en, fr, Klingon]}"), ["wrong-type $.rules.languages[2]"]);
    assert_eq!(findings("rules: {languages: [en, fr]}"), [""; 0]);
    assert_eq!(findings("key,Name (fr)\nheron,Héron"), ["missing-translation $[0].translations.fr.text"]);
}

#[test]
fn the_examples_run() {
    assert!(crate::docs::run_examples("docs/languages.md") > 0);
}
