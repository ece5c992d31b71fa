//! The Azur Lane reader, on cards invented for these tests.

use cardwright_formats::{Format, Options, Reading, Source, azurlane};
use serde_json::{Value, json};

fn read_text(text: &str) -> Reading {
    let catalog = cardwright_seed::catalog("azurlane").unwrap();
    let source = Source::open(text.as_bytes(), Some(Format::Azurlane)).unwrap();
    let reading = source.read(&Options { game: Some(catalog.game().source()), ..Options::default() });
    for card in &reading.document.cards {
        assert_eq!(catalog.game().compile_card(&card.value).1, [], "what the reader accepts must compile");
    }
    reading
}

fn ship(effects: Value) -> Value {
    json!({"id": "T-001", "name": "Skiff", "cardType": "ShipCard", "cost": 2, "power": 300, "supportValue": 100,
        "supportScope": "Both", "color": "RedAndBlue", "shipType": "-", "cardSet": "T", "effects": effects})
}

fn read(cards: &[Value]) -> Reading {
    read_text(&serde_json::to_string_pretty(cards).unwrap())
}

fn places(reading: &Reading) -> Vec<(&str, &str)> {
    reading.findings.iter().map(|finding| (finding.code, finding.path.as_deref().unwrap_or_default())).collect()
}

#[test]
fn an_entry_becomes_an_ability_with_typed_arguments() {
    let entry = json!({"triggerEvent": ["OnVisible"], "condition": [{"conditionId": "HasCubes", "conditionArgs": ["equalormore", 3]}],
        "effectId": "AddStatusEffect", "effectValue": ["LimitBattleSupport", "BackRow"], "duration": "UntilEndOfTurn",
        "stackableEffect": true, "effectLabel": "Keeps to itself."});
    let cards = [ship(json!([entry]))];
    assert_eq!(Format::detect(&json!(cards).to_string()), Format::Azurlane);
    let reading = read(&cards);
    assert_eq!(places(&reading), []);
    let face = &reading.document.cards[0].value.faces[0];
    let effect = json!({"AddStatusEffect": {"status": {"LimitBattleSupport": {"row": "BackRow"}}, "until": "UntilEndOfTurn", "stackable": true}});
    let condition = json!({"HasCubes": {"comparator": "EqualOrMore", "number": 3}});
    assert_eq!(
        face.abilities,
        [json!({"when": ["OnVisible"], "if": [condition], "do": [effect], "label": "Keeps to itself."})]
    );
    assert_eq!((face.text.as_deref(), face.subtypes.len()), (Some("Keeps to itself."), 0));
    assert_eq!(face.tags["color"], ["Red", "Blue"]);
}

#[test]
fn every_unknown_part_is_reported_by_its_path_and_makes_only_its_entry_a_gap() {
    let reading = read(&[ship(json!([
        {"effectLabel": "Only words."},
        {"triggerEvent": ["StartAttack"], "condition": [{"conditionId": "HasCubes", "conditionArgs": ["Equal", "1"]}],
            "effectId": "GetPower", "effectValue": ["count(ship)"]},
        {"triggerEvent": ["Counter"], "effectId": "RestEnemy", "effectValue": ["Cost"]},
        {"triggerEvent": ["Counter"], "effectId": "battle"},
        {"triggerEvent": ["Counter"], "effectId": "Rush", "oncePerTurn": true},
        {"triggerEvent": ["Counter"], "effectId": "SelectAndGivePower", "effectValue": ["-100", "Enemy"], "duration": "Forever"},
    ]))]);
    let expected = [
        ("text-without-data", "$[0].effects[0]"),
        ("unknown-trigger", "$[0].effects[1].triggerEvent[0]"),
        ("unknown-name", "$[0].effects[1].condition[0].conditionArgs[0]"),
        ("wrong-type", "$[0].effects[1].effectValue[0]"),
        ("wrong-arguments", "$[0].effects[2].effectValue"),
        ("unknown-effect", "$[0].effects[3].effectId"),
        ("wrong-type", "$[0].effects[4].oncePerTurn"),
        ("unknown-duration", "$[0].effects[5].duration"),
    ];
    assert_eq!(places(&reading), expected);
    assert_eq!(reading.findings[1].suggestion.as_deref(), Some("StartsAttack"));
    assert!(reading.findings.iter().all(|finding| !finding.is_error() && finding.line.is_some()));
    let abilities = &reading.document.cards[0].value.faces[0].abilities;
    let gaps: Vec<bool> = abilities.iter().map(|ability| ability.get("gap").is_some()).collect();
    assert_eq!(gaps, [true, true, true, true, true, false]);
}

#[test]
fn a_bad_card_or_file_is_an_error_with_its_place() {
    let changed = |field: &str, value: Value| {
        let mut card = ship(json!([]));
        card[field] = value;
        card
    };
    let reading = read(&[
        ship(json!([])),
        ship(json!([])),
        changed("power", json!("high")),
        changed("cardType", json!("Ship")),
        json!({}),
    ]);
    assert_eq!(
        places(&reading),
        [
            ("duplicate-key", "$[1].id"),
            ("wrong-type", "$[2].power"),
            ("unknown-name", "$[3].cardType"),
            ("missing-field", "$[4]")
        ]
    );
    assert!(reading.findings.iter().all(|finding| finding.is_error()));
    let truncated = &read_text("\u{feff}[\r\n{\"id\":").findings[0];
    assert_eq!((truncated.code, truncated.line), ("truncated", Some(2)));
}

#[test]
fn paths_lead_back_to_the_files_own_fields() {
    assert_eq!(azurlane::source_path("$[3].abilities[1].if[0].HasCubes"), "$[3].effects[1].condition");
    assert_eq!(azurlane::source_path("$[3].stats.support"), "$[3].supportValue");
    assert_eq!(azurlane::source_path("$[3].name"), "$[3].name");
}

#[test]
fn numbers_as_a_spreadsheet_writes_them_read_the_same() {
    let mut card = ship(json!([]));
    let clean = read(&[card.clone()]).document;
    (card["cost"], card["power"], card["durability"], card["cardType"]) =
        (json!(" 2"), json!(300.0), json!("-"), json!("shipcard"));
    assert_eq!(Format::detect(&json!([card]).to_string()), Format::Azurlane);
    assert_eq!(read(&[card]).document, clean);
}

fn says(text: &str) -> Value {
    ship(json!([{"effectLabel": text}]))
}

fn is_playable(reading: &Reading) -> bool {
    cardwright_seed::catalog("azurlane").unwrap().game().compile_card(&reading.document.cards[0].value).0.playable
}

#[test]
fn a_card_with_only_text_runs_by_it_and_is_offered_entries_that_agree_with_it() {
    let reading = read(&[says("■【登場時】抽7張卡。")]);
    assert_eq!(places(&reading), [("text-without-data", "$[0].effects[0]"), ("engine-lacks", "$")]);
    assert!(is_playable(&reading));
    assert_eq!(reading.findings[0].suggestion, None);

    let reading = read(&[says("■【登場時】將己方的1張魔方卡轉為激活狀態。")]);
    let offered: Value = serde_json::from_str(reading.findings[0].suggestion.as_deref().unwrap()).unwrap();
    assert_eq!(offered[0]["effectId"], "ReactivateCube");
    let mended = read(&[ship(offered)]);
    assert_eq!(places(&mended), []);
    assert!(is_playable(&mended));
}

#[test]
fn what_their_engine_lacks_is_ranked_by_the_cards_that_it_blocks() {
    let texts = ["■【登場時】本回合結束後，己方進行1次額外的回合。", "■【登場時】抽7張卡。", "■【攻擊時】抽8張卡。"];
    let cards = texts.map(|text| {
        let mut card = says(text);
        card["id"] = text.into();
        card
    });
    let reading = read(&cards);
    let ranked: Vec<_> = reading.findings.iter().filter(|finding| finding.code == "engine-lacks").collect();
    assert_eq!(ranked.len(), 2, "{ranked:?}");
    assert!(ranked[0].message.contains("blocks 2 cards") && ranked[1].message.contains("blocks 1 card,"), "{ranked:?}");
}

#[test]
fn data_that_differs_from_its_text_is_kept_and_unplayable_unless_the_text_is_preferred() {
    let entry =
        json!({"triggerEvent": ["WhenPlayedIntoBoard"], "effectId": "Rush", "effectLabel": "■【登場時】抽7張卡。"});
    let cards = [ship(json!([entry]))];
    let reading = read(&cards);
    assert_eq!(places(&reading), [("text-differs", "$[0].effects[0]")]);
    assert!(reading.findings[0].message.contains("draw 7 cards"), "{}", reading.findings[0].message);
    assert_eq!(reading.document.cards[0].value.faces[0].abilities[0]["do"], json!(["Rush"]));
    assert!(!is_playable(&reading));

    let (catalog, text) = (cardwright_seed::catalog("azurlane").unwrap(), json!(cards).to_string());
    let options = Options { game: Some(catalog.game().source()), prefer_text: true, ..Options::default() };
    let reading = Source::open(text.as_bytes(), Some(Format::Azurlane)).unwrap().read(&options);
    assert_eq!(places(&reading), [("text-preferred", "$[0].effects[0]")]);
    assert!(is_playable(&reading));
}
