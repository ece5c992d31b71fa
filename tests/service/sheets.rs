//! A spreadsheet changes what it has columns for, and an export of one holds everything.

use base64::prelude::{BASE64_STANDARD, Engine};
use cardwright_lang::{Card, Editorial, GameSource};
use serde_json::{Value, json};

use crate::harness::{Client, Place, assert_has, column};

const OTTER: &str =
    "{game: pond, key: ott-1, name: Otter, cost: 2, types: animal, subtypes: [Mammal], stats: {size: 3},
    text: Eats., abilities: [{when: splashes, do: [feed: 1]}], printings: {set: ONE, rarity: rare, image: otter.png},
    details: {artist: Ann, year: 2020}, notes: Too cute?}";

fn with_otter() -> Place {
    let place = Place::with_pond();
    place.write("otter.yaml", OTTER);
    place.ok(&["import", "otter.yaml"]);
    place
}

fn source_query(key: &str) -> String {
    format!(r#"{{ card(game: "pond", key: "{key}") {{ source }} }}"#)
}

#[test]
fn a_sheet_changes_only_its_columns() {
    let place = with_otter();
    let server = place.serve(&[]);
    let admin = server.admin();
    let mut wanted = admin.ask(&source_query("ott-1"))["source"].clone();
    for (sheet, field, value) in [
        ("key,name,cost\nott-1,Otter,5\n", "/cost", json!("5")),
        ("Key;Size\r\nott-1;4\r\n", "/stats/size", json!(4)),
        ("Balance pass\n\nkey,name\nott-1,Sea Otter\n", "/name", json!("Sea Otter")),
        ("key,name,rarity\nott-1,,common\n", "/printings/0/rarity", json!("common")),
        ("key,set\nott-1,TWO\n", "/printings/0/set", json!("TWO")),
        ("key,details.artist,printings,faces\nott-1,Bo,,\n", "/details/artist", json!("Bo")),
        ("key,Notes\nott-1,Fine now\n", "/notes", json!("Fine now")),
        ("key,abilities\nott-1,\"{when: splashes, do: [feed: 2]}\"\n", "/abilities/0/do/0/feed", json!(2)),
    ] {
        assert_eq!(admin.import(sheet)["updated"], 1, "{sheet}");
        *wanted.pointer_mut(field).unwrap() = value;
        assert_eq!(admin.ask(&source_query("ott-1"))["source"], wanted, "{sheet}");
        assert_eq!(admin.import(sheet)["unchanged"], 1, "{sheet}");
    }
    admin.import("key,text,size,notes\nott-1,,,\n");
    ["text", "stats", "notes"].into_iter().for_each(|field| drop(wanted.as_object_mut().unwrap().remove(field)));
    assert_eq!(admin.ask(&source_query("ott-1"))["source"], wanted, "a blank cell empties its field");

    assert_eq!(admin.import("name,cost\nFrog,9\n")["updated"], 1);
    assert_eq!(admin.find("frog cost=9 size=1 when:splashes"), ["Frog"]);
    let refused = admin.import("key,cost\nott-1,1\nott-2,1\n");
    assert_eq!(column(&refused["report"]["findings"], "line"), ["3"], "a mistyped key makes no card");
}

#[test]
fn a_row_that_does_not_fit_its_card_is_refused() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    admin.import(
        "{key: two, name: A // B, faces: [{name: A, cost: 1}, name: B], printings: [set: X, {set: Y, number: 2}]}",
    );
    let mut wanted = admin.ask(&source_query("two"))["source"].clone();
    for (sheet, code) in [("key,cost\ntwo,3\n", "several-faces"), ("key,rarity\ntwo,rare\n", "missing-field")] {
        assert_eq!(column(&admin.import(sheet)["report"]["findings"], "code"), [code]);
    }
    assert_eq!(admin.import("key,cost,set,rarity\ntwo,,,\n")["unchanged"], 1);
    admin.import("key,set,rarity\ntwo,Y,rare\n");
    wanted["printings"][1]["rarity"] = "rare".into();
    assert_eq!(admin.ask(&source_query("two"))["source"], wanted);
}

#[test]
fn whole_cards_are_replaced_when_that_is_asked_for() {
    let place = with_otter();
    place.write("otter.csv", "game,key,name,cost\npond,ott-1,Otter,5\n");
    place.ok(&["import", "--replace", "otter.csv"]);
    let server = place.serve(&[]);
    let replace =
        r#"mutation { importCards(source: {game: "pond", text: "name,cost\nFrog,4", replace: true}) { updated } }"#;
    server.admin().ask(replace);
    let sources = ["ott-1", "frog"].map(|key| server.anyone().ask(&source_query(key))["source"].clone());
    assert_eq!(sources[0], json!({"key": "ott-1", "name": "Otter", "cost": "5"}));
    assert_eq!(sources[1], json!({"key": "frog", "name": "Frog", "cost": "4"}));
}

#[test]
fn sheets_of_one_import_add_up_unless_they_disagree() {
    let place = with_otter();
    place.write("set/costs.csv", "game,key,cost\npond,ott-1,7\n");
    place.write("set/sizes.csv", "game,key,size\npond,ott-1,8\n");
    place.ok(&["import", "set"]);
    assert_eq!(place.json(&["search", "cost=7 size=8"])["totalCount"], 1);
    place.write("set/more.csv", "game,key,cost\npond,ott-1,6\n");
    assert_has(place.fails(&["import", "set"]), "is also in set/costs.csv");
    assert_has(place.fails(&["import", "set/costs.csv", "otter.yaml"]), "is also in otter.yaml");
}

#[test]
fn an_export_of_sheets_imports_into_a_new_database_exactly() {
    let (source, target) = (with_otter(), Place::new());
    let printings: Vec<Value> =
        (0..900).map(|at| json!({"set": "BIG", "number": at.to_string(), "image": "🐸".repeat(20)})).collect();
    let cards = json!({"game": "pond", "cards": [
        {"key": " spaced ", "name": " Two\r\nLines\r ", "cost": "007", "text": "", "stats": {"size": "3"}, "notes": "=1 "},
        {"name": "Long", "text": "\"=🐸\" \n".repeat(12_000), "printings": printings},
        {"name": "Hidden", "draft": true, "abilities": {"when": "splashes", "do": "croak"}},
    ], "effects": {"croak": {"draft": true, "do": {"feed": 2}}}});
    source.write("odd.json", cards.to_string());
    source.ok(&["import", "--publish", "odd.json"]);
    source.write("hide.yaml", "{game: pond, draft: true, effects: {croak: {do: {feed: 2}}}}");
    source.write("hide.csv", "game,key,draft\npond,hidden,yes\n");
    source.ok(&["import", "hide.yaml", "hide.csv"]);

    source.ok(&["export", "--csv", "--game", "pond", "sheets"]);
    let sheet = std::fs::read_to_string(source.path("sheets/pond/cards.csv")).unwrap();
    let rows = cardwright_formats::csv::Table::read(&sheet).unwrap().rows;
    assert!(rows.iter().flat_map(|row| &row.cells).all(|cell| cell.encode_utf16().count() < 32_767));
    assert_eq!(source.json(&["import", "sheets"])["updated"], 0);
    target.ok(&["import", "--no-seed", source.path("sheets").to_str().unwrap()]);
    let [before, after] = [source, target].map(|place| {
        place.ok(&["export", "--game", "pond", "out"]);
        let names = ["game", "cards", "drafts", "drafts.definitions"];
        names.map(|name| std::fs::read_to_string(place.path(&format!("out/pond/{name}.json"))).unwrap())
    });
    assert!(before == after);
}

#[test]
fn other_columns_are_for_editors_alone_and_come_back() {
    let place = Place::with_pond();
    place.write("set.csv", "Card Name,Type,Artist,Status,Rarity\nNewt,Animal,Secretann,,rare\nEel,Animal,,,\n");
    place.ok(&["import", "--game", "pond", "set.csv"]);
    place.ok(&["export", "--xlsx", "--game", "pond", "out"]);
    assert_eq!(place.json(&["import", "out"])["updated"], 0);
    place.ok(&["backup", "all.backup"]);
    let copy = Place::new();
    copy.ok(&["restore", place.path("all.backup").to_str().unwrap()]);
    let server = copy.serve(&[]);
    let (admin, anyone) = (server.admin(), server.anyone());
    let card = r#"{ card(game: "pond", key: "newt") { private source details rarity } }"#;
    assert_eq!(admin.ask(card)["private"], json!({"Artist": "Secretann", "Status": ""}));
    assert_eq!(anyone.find("r:rare"), ["Newt"]);
    assert!(["a:secretann", "text:secretann", "secretann"].iter().all(|search| anyone.find(search).is_empty()));

    let export = |client: &Client<'_>| {
        let file = client.ask(r#"{ exportCards(game: "pond", query: "newt") { name cards base64 } }"#);
        assert_eq!((&file["name"], &file["cards"]), (&json!("pond.xlsx"), &json!(1)));
        file["base64"].as_str().unwrap().to_owned()
    };
    let table = |file: &str| cardwright_formats::workbook::as_text(file.as_bytes()).unwrap();
    let (whole, public) = (export(&admin), export(&anyone));
    assert_eq!(table(&whole), "game,key,name,types,rarity,Artist,Status\npond,newt,Newt,animal,rare,Secretann");
    assert_eq!(table(&public), "game,key,name,types,rarity\npond,newt,Newt,animal,rare");
    let preview = r#"{ previewCards(source: {game: "pond", text: "key,cost\nnewt,1"}) { private source } }"#;
    assert!([card, preview].iter().all(|query| !anyone.ask(query).to_string().contains("Secretann")));

    assert_eq!(admin.import(&public)["unchanged"], 1, "a sheet without the column leaves it");
    assert_eq!(admin.import("key,Artist\nnewt,\n")["updated"], 1);
    assert_eq!(admin.ask(card)["private"], json!({"Status": ""}));
    assert_eq!(admin.import(&whole)["updated"], 1);
    assert_eq!(admin.ask(card)["private"]["Artist"], "Secretann");
}

#[test]
fn a_finding_in_a_workbook_names_its_sheet_and_cell() {
    let place = Place::with_pond();
    let (card, _) =
        Card::from_value(&json!({"name": "Newt", "types": "animal", "abilities": {"when": "splash_es2", "do": []}}));
    let game = GameSource { key: "pond".into(), ..GameSource::default() };
    let file = cardwright_formats::workbook::write(&game, [(&card.unwrap(), Editorial::default())]).unwrap();
    place.write("set/cards.xlsx", &file);
    assert_has(place.fails(&["import", "set"]), "sheet `Cards`, cell E2");
    let query = r#"query($t: String!) { validateCards(source: {text: $t}) { findings { sheet cell } } }"#;
    let report = place.serve(&[]).anyone().ask_with(query, json!({"t": BASE64_STANDARD.encode(file)}));
    assert_eq!(report["findings"][0], json!({"sheet": "Cards", "cell": "E2"}));
}

#[test]
fn the_examples_run() {
    assert!(crate::docs::run_examples("docs/sheets.md") > 0);
}
