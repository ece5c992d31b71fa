use std::io::Write;

use cardwright_formats::{Format, Options};
use cardwright_lang::{Card, Severity, Stat};
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::{lines, read, read_with, row};

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn cards(bytes: impl AsRef<[u8]>) -> Vec<Card> {
    let reading = read(bytes);
    assert_eq!(reading.findings, []);
    reading.document.cards.into_iter().map(|card| card.value).collect()
}

fn two_rows() -> [Value; 2] {
    [row("Spark \"]}\\", json!({"a_new_field": [1]})), row("Ember", json!({"layout": "a_new_layout"}))]
}

#[test]
fn every_wrapping_of_the_rows_reads_alike() {
    let rows = two_rows();
    let expected = cards(lines(&rows));
    assert_eq!(expected.len(), 2);
    let utf16: Vec<u8> = format!("\u{feff}{}", lines(&rows)).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        json!(rows).to_string().into_bytes(),
        format!("\u{feff}{:#}", json!(rows)).replace('\n', "\r\n").into_bytes(),
        format!("\n{}\r\n\r\n{}", rows[0], rows[1]).into_bytes(),
        format!("{:#}\n{:#}", rows[0], rows[1]).into_bytes(),
        lines(&rows).replace('\n', "\r").into_bytes(),
        json!({"object": "list", "has_more": false, "data": rows}).to_string().into_bytes(),
        gzip(&lines(&rows)),
        utf16,
    ] {
        assert_eq!(cards(file), expected);
    }
}

#[test]
fn a_cost_that_is_printed_on_a_land_belongs_to_its_adventure() {
    let faces = json!([
        {"name": "Harbour", "mana_cost": "{1}{U}", "type_line": "Land"},
        {"name": "Voyage", "mana_cost": "", "type_line": "Sorcery — Adventure"},
    ]);
    let cards = cards(lines(&[row("Harbour // Voyage", json!({"layout": "adventure", "card_faces": faces}))]));
    let [land, spell] = &cards[0].faces[..] else { panic!("it has two faces") };
    assert_eq!((land.cost.as_deref(), spell.cost.as_deref()), (None, Some("{1}{U}")));
    assert_eq!((land.tags.get("colors"), &spell.tags["colors"][..]), (None, &["U".to_owned()][..]));
}

#[test]
fn formats_are_detected() {
    assert_eq!(Format::detect(&lines(&two_rows())), Format::Scryfall);
    assert_eq!(Format::detect(r#"{"meta": {}, "data": {"#), Format::Mtgjson);
    assert_eq!(Format::detect("cards:\n- name: A\n  text: '\"object\": \"card\"'"), Format::Native);
    assert_eq!("skryfall".parse::<Format>().unwrap_err().suggestion.as_deref(), Some("scryfall"));
}

#[test]
fn printings_join_and_namesakes_stay_apart() {
    let cards = cards(lines(&[
        row("Spark", json!({"set": "gold", "set_type": "memorabilia", "released_at": "1999-01-01"})),
        row("Spark", json!({"lang": "de", "flavor_text": "Funke"})),
        row("Spark", json!({"prices": {"usd": "0.25", "eur": null}})),
        row("Spark", json!({"oracle_id": "another"})),
        row("Spark", json!({"oracle_id": "a-token", "layout": "token"})),
    ]));
    let keys: Vec<&str> = cards.iter().map(|card| card.key.as_str()).collect();
    assert_eq!(keys, ["spark", "spark-another", "token-spark-atoken"]);
    assert!(!cards[0].details.has("extra"));
    assert_eq!(cards[0].details.to_map()["legalities"], json!({"modern": "legal"}));
    assert_eq!(cards[0].printings.iter().map(|printing| printing.set.as_str()).collect::<Vec<_>>(), ["one", "gold"]);
    assert_eq!(json!(cards[0].printings[0].details), json!({"released_at": "2020-01-01", "prices": {"usd": "0.25"}}));
}

#[test]
fn printed_data_claims_no_behaviour() {
    let bear = json!({"type_line": "Legendary Creature — Bear", "oracle_text": "", "power": "2", "toughness": "1+*"});
    let cards = cards(lines(&[row("Spark", json!({"keywords": ["Storm"]})), row("Bear", bear)]));
    assert!(cards[0].faces[0].keywords.is_empty() && cards[0].faces[0].abilities.is_empty());
    let bear = &cards[1].faces[0];
    assert_eq!((bear.abilities.len(), bear.types.join(" ")), (0, "legendary creature".into()));
    assert_eq!((&bear.stats["power"], &bear.stats["toughness"]), (&Stat::Number(2), &Stat::Printed("1+*".into())));
}

#[test]
fn a_colourless_card_with_a_coloured_cost_says_so() {
    assert_eq!(cards(lines(&[row("Void", json!({"colors": []}))]))[0].faces[0].tags["colors"], [""; 0]);
}

#[test]
fn whole_numbers_may_have_a_point() {
    let file = |rank: Value| lines(&[row("Spark", json!({"edhrec_rank": rank}))]);
    assert_eq!(cards(file(json!(7.0))), cards(file(json!(7))));
}

#[test]
fn a_bad_row_has_its_line_and_can_be_skipped() {
    let file = format!("{}{{\"name\": \"cut\n{}", lines(&two_rows()), lines(&[row("Ash", json!({"cmc": "two"}))]));
    for (skip_bad_rows, severity) in [(false, Severity::Error), (true, Severity::Warning)] {
        let reading = read_with(&file, &Options { skip_bad_rows, ..Options::default() });
        let places: Vec<_> = reading.findings.iter().map(|found| (found.severity, found.line)).collect();
        assert_eq!(places, [(severity, Some(3)), (severity, Some(4))]);
        assert_eq!(reading.findings[1].path.as_deref(), Some("$[3].cmc"));
        assert_eq!(reading.document.cards.len(), 2);
    }
}

#[test]
fn a_file_cut_anywhere_is_an_error_even_when_bad_rows_are_skipped() {
    let rows = two_rows();
    for file in [format!("{:#}", json!(rows)).into_bytes(), gzip(&lines(&rows)), set_file().to_string().into_bytes()] {
        for length in 40..file.len() {
            let reading = read_with(&file[..length], &Options { skip_bad_rows: true, ..Options::default() });
            assert!(reading.findings.iter().any(|found| found.is_error() && found.line.is_some()), "{length}");
            assert_eq!(reading.document.cards, []);
        }
    }
}

fn set_file() -> Value {
    let half = |name: &str, side: &str, color: &str| {
        json!({
            "name": "Hot // Cold", "faceName": name, "side": side, "layout": "aftermath", "number": "7",
            "manaCost": format!("{{{color}}}"), "colors": [color], "manaValue": 2.0, "type": "Sorcery",
            "text": "[+1]: Rest.", "legalities": {"legacy": "Banned"}, "identifiers": {"scryfallOracleId": "hot"},
        })
    };
    let cards = [half("Cold", "b", "U"), half("Hot", "a", "R")];
    json!({"meta": {}, "data": {"cards": cards, "code": "ONE", "name": "First", "releaseDate": "2020-01-01"}})
}

#[test]
fn mtgjson_faces_make_one_card_in_set_files_and_all_printings() {
    let set = set_file();
    let found = cards(set.to_string());
    assert_eq!(found, cards(json!({"meta": {}, "data": {"ONE": set["data"]}}).to_string()));
    let [card] = found.as_slice() else { panic!("{found:?}") };
    assert_eq!((card.key.as_str(), card.faces[1].name.as_str()), ("hot-cold", "Cold"));
    assert_eq!(card.faces[0].text.as_deref(), Some("+1: Rest."));
    assert_eq!(
        (card.details.get("colors"), card.details.get("legalities")),
        (Some("UR"), Some(json!({"legacy": "banned"})))
    );
    assert_eq!((card.printings[0].set.as_str(), card.printings[0].set_name.as_deref()), ("one", Some("First")));
}

#[test]
fn the_real_samples_load() {
    let Some(data) = std::env::var_os("CARDWRIGHT_TEST_DATA").map(std::path::PathBuf::from) else {
        return eprintln!("skipped: CARDWRIGHT_TEST_DATA does not name a folder of real files");
    };
    for (file, count) in [
        ("mtgjson/DDH.json", 79),
        ("mtgjson/V17.json", 16),
        ("scryfall/layouts.json", 62),
        ("scryfall/oracle-cards.jsonl.gz", 29_053),
    ] {
        let cards = cards(std::fs::read(data.join(file)).unwrap());
        assert_eq!(cards.len(), count, "{file}");
        assert!(cards.iter().all(|card| Card::from_value(&card.to_value()).0.as_ref() == Some(card)), "{file}");
    }
}

#[test]
fn tribal_is_the_old_word_for_kindred() {
    let read = |line: &str| cards(lines(&[row("Spark", json!({"type_line": line}))])).remove(0).faces.remove(0);
    let (old, new) = (read("Tribal Instant — Elf"), read("Kindred Instant — Elf"));
    assert_eq!(old.types, ["kindred", "instant"]);
    assert_eq!((old.subtypes, old.abilities), (new.subtypes, new.abilities));
}
