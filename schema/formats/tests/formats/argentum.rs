//! Invented cards in Argentum's format.

use std::sync::LazyLock;

use cardwright_formats::{Format, Options, Reading};
use cardwright_lang::{Card, Catalog};
use serde_json::{Value, json};

static MAGIC: LazyLock<Catalog> = LazyLock::new(|| cardwright_seed::catalog("mtg").unwrap());

fn read(text: &str) -> Reading {
    crate::read_with(
        text,
        &Options { game: Some(MAGIC.game().source()), file: Some("sets/TST.json"), ..Options::default() },
    )
}

fn file(line: &str, text: &str, script: Value) -> String {
    let card = json!({"name": "Trial", "manaCost": "{1}{R}", "typeLine": line, "oracleText": text, "script": script});
    format!("// Trial // https://example.com\n{card:#}\n\n")
}

fn cards(line: &str, text: &str, script: Value) -> Vec<Card> {
    let reading = read(&file(line, text, script));
    assert_eq!(reading.findings, []);
    reading.document.cards.into_iter().map(|card| card.value).collect()
}

fn abilities(line: &str, text: &str, script: Value) -> Value {
    cards(line, text, script)[0].faces[0].abilities.clone().into()
}

fn draw(count: i32) -> Value {
    json!({"type": "DrawCards", "count": {"type": "Fixed", "amount": count}})
}

#[test]
fn a_file_is_recognised_and_read_however_it_was_saved() {
    let clean = file("Sorcery", "Draw two cards.", json!({"spellEffect": draw(2)}));
    assert_eq!(Format::detect(&clean), Format::Argentum);
    let card = read(&clean).document.cards.remove(0).value;
    assert_eq!(card.faces[0].abilities, [json!({"spell": [{"draw": {"count": 2, "who": "you"}}]})]);
    assert_eq!(card.printings[0].set, "tst");
    assert_eq!(read(&format!("\u{feff}{}", clean.replace('\n', "\r\n"))).document.cards[0].value, card);
}

#[test]
fn a_broken_file_is_an_error_with_its_line() {
    let whole = file("Sorcery", "", json!({}));
    let cut = read(&format!("{whole}{}", &whole[..whole.len() - 8]));
    assert_eq!((cut.findings[0].code, cut.findings[0].line), ("truncated", Some(16)));
    let nameless = read(&format!("{whole}{{\"typeLine\": \"Land\"}}"));
    assert_eq!((nameless.findings[0].code, nameless.findings[0].line), ("bad-card", Some(10)));
}

#[test]
fn an_unknown_tag_field_or_enum_value_is_a_gap_at_its_path() {
    let gap = |effect: Value| {
        let script = json!({"activatedAbilities": [{"cost": "CostTap", "effect": {"type": "Composite", "effects": [draw(1), effect]}}]});
        let gap = abilities("Artifact", "", script)[0].clone();
        assert_eq!(gap["activated"], true);
        (
            gap["gap"].as_str().unwrap().to_owned(),
            gap["path"].as_str().unwrap().replace("$.script.activatedAbilities[0].effect", ""),
        )
    };
    assert_eq!(gap(json!("Juggle")), ("`Effect.Juggle` is not translated".into(), ".effects[1]".into()));
    assert_eq!(
        gap(json!({"type": "Scry", "count": 1, "twice": true})),
        ("`Effect.Scry.twice` is not translated".into(), ".effects[1].twice".into())
    );
    assert_eq!(
        gap(json!({"type": "AddMana", "color": "PURPLE"})),
        ("`Color.PURPLE` is not translated".into(), ".effects[1].color".into())
    );
    assert!(
        gap(json!({"type": "AddCountersToCollection", "collectionName": "lost", "counterType": "+1/+1"}))
            .0
            .contains("$lost")
    );
}

#[test]
fn a_definition_fills_in_only_if_it_leaves_nothing_of_the_text_out() {
    let spell = |text, script| abilities("Sorcery", text, script);
    assert_eq!(spell("Juggle 2 cards.", json!({"spellEffect": draw(2)})).as_array().unwrap().len(), 1);
    let other_number = spell("Juggle 3 cards.", json!({"spellEffect": draw(2)}));
    assert_eq!(other_number[1]["gap"], "the card says 3, but its definition does not");
    assert_eq!(spell("Juggle a card.", json!({}))[0]["path"], "$.oracleText");

    let last_gap = |text| {
        let all = abilities("Creature — Elf", text, json!({"staticAbilities": ["MustAttack"]}));
        all.as_array().unwrap().last().unwrap()["gap"].as_str().map(str::to_owned)
    };
    assert_eq!(last_gap("This creature juggles each combat."), None);
    let dropped = last_gap("This creature attacks each combat if able.\nThis creature juggles.");
    assert_eq!(dropped.unwrap(), "the card has more abilities than its definition");
    let script = json!({"staticAbilities": ["MustAttack", "CantBlock"]});
    let other_kind = abilities("Creature — Elf", "When this creature dies, draw a card.\nIt juggles.", script);
    assert!(other_kind.to_string().contains("its definition has nothing like"), "{other_kind}");
}

#[test]
fn a_definition_has_the_actions_and_inner_triggers_that_an_unread_line_names() {
    let gap = |text, effect: Value| {
        let all = abilities("Sorcery", text, json!({"spellEffect": effect}));
        all.as_array().unwrap().last().unwrap()["gap"].as_str().map(str::to_owned)
    };
    let clue = || json!({"type": "CreatePredefinedToken", "tokenType": "Clue"});
    assert_eq!(gap("Juggle, create a Clue token.", clue()), None);
    assert_eq!(
        gap("Juggle, investigate.", clue()).unwrap(),
        "the card says to investigate, and its definition does not"
    );
    assert!(gap("Juggle. When you drop one, draw a card.", draw(1)).unwrap().contains("a trigger within"));
    assert_eq!(gap("Flip a coin. Juggle.", json!({"type": "FlipCoin", "wonEffect": draw(1)})), None);
    let army = json!({"type": "Amass", "subtype": "Orc"});
    let by_each =
        json!({"type": "ForEach", "space": {"type": "IterationSpace.Players", "players": "Each"}, "body": army});
    assert_eq!(gap("Juggle.", army), None);
    assert!(gap("Each player juggles.", by_each).unwrap().contains("Amass"), "only you can amass");
}

#[test]
fn a_subtype_is_limited_to_creatures_only_where_the_text_says_so() {
    let target = |text: &str, filter: &str| {
        let script = json!({
            "spellEffect": {"type": "Regenerate", "target": {"type": "ContextTarget", "index": 0}},
            "targetRequirements": [{"type": "TargetObject", "filter": {"baseFilter": filter}}],
        });
        abilities("Instant", text, script)[0]["targets"]["target"].clone()
    };
    assert_eq!(target("Regenerate target Elf.", "creature Elf"), "Elf");
    assert_eq!(target("Regenerate target Elf or Rat.", "creature Elf|Rat"), "Elf or Rat");
    assert_eq!(target("Regenerate target Elf or Rat creature.", "creature Elf|Rat"), "creature (Elf or Rat)");
    assert_eq!(target("Regenerate target creature that's an Elf.", "creature Elf"), "creature Elf");
    assert_eq!(target("Target creature that's an Elf regenerates.", "creature Elf"), "creature Elf");
    assert_eq!(target("Regenerate target noncreature Elf.", "noncreature Elf"), "non creature Elf");
}

#[test]
fn a_filter_reads_the_colour_or_type_that_its_own_effect_chose() {
    let untap = |filter: Value| {
        let space = json!({"type": "IterationSpace.Group", "filter": filter});
        json!({"type": "ForEach", "space": space, "body": {"type": "TapUntap", "target": "Self", "tap": false}})
    };
    let second_step = |effect: Value| abilities("Instant", "", json!({"spellEffect": effect}))[0]["spell"][1].clone();
    let of_color = untap(json!({"baseFilter": {"cardPredicates": ["IsCreature", "HasChosenColor"]}}));
    assert_eq!(
        second_step(json!({"type": "ChooseColorThen", "then": of_color})),
        json!({"untap": "creature of_color($color)"})
    );
    let choice = json!({"type": "ChooseOption", "optionType": "CREATURE_TYPE", "storeAs": "chosenCreatureType"});
    let of_type = untap(json!({"baseFilter": "creature", "chosenSubtypeKey": "chosenCreatureType"}));
    assert_eq!(
        second_step(json!({"type": "Composite", "effects": [choice, of_type]})),
        json!({"untap": "creature of_type($chosen_creature_type)"})
    );
}

#[test]
fn an_optional_sacrifice_needs_something_to_sacrifice() {
    let then = json!({"type": "Sacrifice", "filter": "land"});
    let effect = json!({"type": "Gated", "gate": "Gate.MayDecide", "then": then, "otherwise": draw(1)});
    assert_eq!(
        abilities("Sorcery", "", json!({"spellEffect": effect}))[0]["spell"][0]["may"]["do"][0],
        json!({"require": "count( land controlled_by you) >= 1"})
    );
}

#[test]
fn simultaneous_damage_triggers_once_and_a_triggers_unknown_field_is_a_gap() {
    let translated = |ability: Value| abilities("Creature", "", json!({"triggeredAbilities": [ability]}))[0].clone();
    assert_eq!(
        translated(json!({"trigger": "DamageReceivedEvent", "effect": draw(1)}))["when"],
        json!({"takes_damage": "self"})
    );
    assert_eq!(
        translated(json!({"trigger": "DamageReceivedEvent", "effect": draw(1), "twice": true}))["gap"],
        "`TriggeredAbility.twice` is not translated"
    );
}

#[test]
fn several_targets_are_destroyed_at_once() {
    let destroy = |index: u8| {
        let target = json!({"type": "ContextTarget", "index": index});
        json!({"type": "MoveToZone", "target": target, "destination": "Graveyard", "byDestruction": true})
    };
    let target = |filter: &str| json!({"type": "TargetObject", "filter": {"baseFilter": filter}});
    let script = json!({
        "spellEffect": {"type": "Composite", "effects": [destroy(0), destroy(1)]},
        "targetRequirements": [target("creature"), target("land")],
    });
    assert_eq!(abilities("Sorcery", "", script)[0]["spell"], json!([{"destroy": {"what": ["$target", "$target_2"]}}]));
}

#[test]
fn a_later_step_follows_what_an_earlier_one_moved() {
    let step =
        |zone| json!({"type": "MoveToZone", "target": {"type": "ContextTarget", "index": 0}, "destination": zone});
    let script = json!({
        "spellEffect": {"type": "Composite", "effects": [step("Exile"), step("Battlefield")]},
        "targetRequirements": [{"type": "TargetObject", "filter": {"baseFilter": "creature ctrl:you pow>=2"}}],
    });
    let expected = json!([{
        "targets": {"target": "creature power_at_least(2) controlled_by you"},
        "spell": [{"exile": {"what": "$target"}}, {"put_onto_battlefield": {"what": "$target.now"}}],
    }]);
    assert_eq!(abilities("Instant", "", script), expected);
}

#[test]
fn a_token_becomes_a_card_and_a_land_type_a_mana_ability() {
    let token =
        json!({"type": "CreateToken", "power": 1, "toughness": 2, "colors": ["RED"], "creatureTypes": ["Goblin"]});
    let cards = cards("Land — Forest", "", json!({"activatedAbilities": [{"cost": "CostTap", "effect": token}]}));
    assert_eq!((cards[1].key.as_str(), cards[1].token), ("token-1-2-red-goblin", true));
    assert_eq!(cards[0].faces[0].abilities[1]["do"], json!([{"add_mana": {"color": "G"}}]));
    assert!(cards.iter().all(|card| MAGIC.game().compile_card(card).0.playable));
}

#[test]
fn values_of_the_wrong_shape_never_panic() {
    let odd =
        [json!(null), json!(7), json!(""), json!("now("), json!([[]]), json!({}), json!({"type": 1}), json!("<a>")];
    for value in &odd {
        for field in ["spellEffect", "targetRequirements", "triggeredAbilities", "auraTarget", "sagaChapters"] {
            assert_eq!(cards("Instant", "", json!({field: value})).len(), 1);
        }
        for tag in ["Scry", "AddCounters", "CreateToken", "ForEach", "Gated", "Modal"] {
            let effect = json!({"type": tag, "count": value, "counterType": value, "target": value, "modes": value});
            assert_eq!(cards("Instant", "", json!({"spellEffect": effect})).len(), 1);
        }
    }
}
