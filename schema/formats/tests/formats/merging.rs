use std::collections::BTreeMap;

use cardwright_formats::{Change, Format, Options, merge};
use cardwright_lang::{Card, Finding};
use serde_json::json;

use crate::{lines, read_with, row};

#[derive(Default)]
struct Store(BTreeMap<String, Card>);

impl Store {
    fn with(files: &[&str]) -> Self {
        let mut store = Self::default();
        for file in files {
            assert_eq!(store.import(file).1, []);
        }
        store
    }

    fn import(&mut self, file: &str) -> (Vec<Change>, Vec<Finding>) {
        let catalog = (Format::detect(file) == Format::Azurlane).then(|| cardwright_seed::catalog("azurlane").unwrap());
        let options = Options { game: catalog.as_ref().map(|catalog| catalog.game().source()), ..Options::default() };
        let (merged, findings) = merge(self.0.values(), read_with(file, &options).document.cards, Format::detect(file));
        let changes = merged.iter().map(|merged| merged.change).collect();
        self.0.extend(merged.into_iter().map(|merged| (merged.card.key.clone(), merged.card)));
        (changes, findings)
    }
}

fn printed() -> String {
    let faces = json!([
        {"name": "Pup", "mana_cost": "{R}", "type_line": "Creature — Dog", "oracle_text": "Bark."},
        {"name": "Hound", "type_line": "Creature — Dog", "oracle_text": "Bite."},
    ]);
    lines(&[
        row("Spark", json!({"oracle_id": "a-token", "layout": "token"})),
        row("Spark", json!({})),
        row("Pup // Hound", json!({"layout": "transform", "card_faces": faces})),
    ])
}

const BEHAVIOUR: &str = "
- {name: Spark, abilities: [{spell: [draw: 1]}]}
- {name: Spark, token: true}
- {name: Spark, key: my-spark}
- {name: Pup, keywords: [haste]}";

#[test]
fn printed_data_and_behaviour_meet_in_either_order() {
    let (one, other) = (Store::with(&[&printed(), BEHAVIOUR]), Store::with(&[BEHAVIOUR, &printed()]));
    assert_eq!(one.0, other.0);
    assert_eq!(one.0.keys().collect::<Vec<_>>(), ["my-spark", "pup", "spark", "token-spark", "token-spark-atoken"]);
    let spark = &one.0["spark"].faces[0];
    assert_eq!((spark.cost.as_deref(), &spark.abilities[0]), (Some("{1}{R}"), &json!({"spell": [{"draw": 1}]})));
    let [pup, hound] = one.0["pup"].faces.as_slice() else { panic!("two faces") };
    assert_eq!((pup.keywords.len(), pup.abilities.len(), hound.abilities.len()), (1, 0, 0));
}

#[test]
fn importing_again_changes_nothing() {
    let mut store = Store::with(&[BEHAVIOUR, &printed()]);
    for file in [&printed(), BEHAVIOUR, &printed()] {
        assert!(store.import(file).0.iter().all(|&change| change == Change::Unchanged));
    }
}

#[test]
fn a_card_keeps_its_key_when_it_is_renamed_upstream() {
    let renamed = lines(&[row("Flash", json!({"oracle_id": "id-Spark", "set": "two"}))]);
    let spark = &Store::with(&[&printed(), &renamed]).0["spark"];
    assert_eq!((spark.name.as_str(), spark.printings.len()), ("Flash", 2));
}

#[test]
fn a_card_without_abilities_leaves_the_printed_text_to_be_read() {
    let store = Store::with(&["name: Spark", &printed()]);
    let spark = &store.0["spark"].faces[0];
    assert!(spark.is_bare() && spark.text.is_some());
}

#[test]
fn an_ambiguous_name_lists_the_keys() {
    let splits = ["Up", "Down"].map(|other| {
        let faces = json!([{"name": other, "type_line": "Instant"}, {"name": "Out", "type_line": "Instant"}]);
        row(&format!("{other} // Out"), json!({"layout": "split", "card_faces": faces}))
    });
    let (changes, findings) = Store::with(&[&lines(&splits)]).import("name: Out");
    assert_eq!((changes.len(), findings[0].code), (0, "ambiguous-name"));
    assert!(findings[0].message.contains("down-out, up-out"));
}

#[test]
fn translated_behaviour_replaces_written_behaviour_unless_it_has_gaps() {
    let translated = |entry: serde_json::Value| {
        let card =
            json!({"id": "X-001", "name": "Tern", "cardType": "ShipCard", "cost": 1, "power": 100, "effects": [entry]});
        json!([card]).to_string()
    };
    let whole = translated(json!({"triggerEvent": ["EndOfTurn"], "effectId": "Reactivate"}));
    let with_gap = translated(json!({"effectLabel": "Only a label."}));
    let mut store = Store::with(&["{key: X-001, name: Tern, abilities: [{when: StartOfTurn, do: Rush}]}"]);
    let mut ability_after = |file: &str| {
        store.import(file);
        store.0["X-001"].faces[0].abilities[0].to_string()
    };
    assert!(ability_after(&with_gap).contains("Rush"));
    assert!(ability_after(&whole).contains("Reactivate"));
    assert!(ability_after(&with_gap).contains("gap"));
}

#[test]
fn a_card_is_legal_where_any_printing_is_in_any_order() {
    let printing = |set, status| row("Spark", json!({"set": set, "legalities": {"oldschool": status}}));
    let (old, new) = (printing("old", "legal"), printing("new", "not_legal"));
    let status = |files: &[&str]| Store::with(files).0["spark"].details.to_map()["legalities"]["oldschool"].clone();
    for [first, second] in [[old.clone(), new.clone()], [new, old.clone()]] {
        assert_eq!(status(&[&lines(&[first.clone(), second.clone()])]), "legal");
        assert_eq!(status(&[&lines(&[first]), &lines(&[second])]), "legal");
    }
    assert_eq!(status(&[&lines(&[old]), &lines(&[printing("old", "not_legal")])]), json!(null));
}

#[test]
fn printings_in_other_languages_give_translations_that_later_files_keep() {
    let german = |name: &str, day: &str| {
        row("Spark", json!({"lang": "de", "printed_name": name, "printed_text": "Versenge.", "released_at": day}))
    };
    let unwritten = row("Spark", json!({"lang": "de", "printed_name": "Leer", "released_at": "2030-01-01"}));
    let mut rows = vec![german("Funke", "2021-01-01"), german("Alt", "2001-01-01"), unwritten, row("Spark", json!({}))];
    let import = |stored: &[Card], rows: &[serde_json::Value]| {
        merge(stored, crate::read(lines(rows)).document.cards, Format::Scryfall).0.remove(0).card
    };
    let first = import(&[], &rows);
    assert_eq!(first.to_value()["translations"], json!({"de": {"name": "Funke", "text": "Versenge."}}));
    rows.reverse();
    assert_eq!(import(&[], &rows).faces, first.faces);
    let later = import(&[first], &[row("Spark", json!({"lang": "ja", "printed_name": "火花"}))]);
    assert_eq!(later.languages(), ["de", "ja"]);
}
