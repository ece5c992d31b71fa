//! The validator's rules and outputs, the audit and the comparison.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Place, assert_has, column, in_project};

const SHIPS: &str = "game: azurlane
cards:
  - {name: Wreck, types: ship, stats: {power: 0}}
";

fn findings(place: &Place, args: &[&str]) -> Value {
    let ran = place.run(&[&["validate", "--json"], args].concat());
    serde_json::from_str::<Value>(&ran.out).unwrap_or_else(|_| panic!("{}", ran.err))["findings"].take()
}

#[test]
fn each_rule_finds_its_bad_example_and_passes_its_good_one() {
    let place = Place::new();
    let server = place.serve(&[]);
    let check = |text: &Value| {
        let query =
            "query($t: String!) { validateCards(source: {text: $t}) { findings { code severity message line } } }";
        server.admin().ask_with(query, json!({ "t": text }))["findings"].take()
    };
    for rule in place.json(&["codes"]).as_array().unwrap() {
        let (bad, good) = (check(&rule["bad"]), check(&rule["good"]));
        let own = bad.as_array().unwrap().iter().find(|finding| finding["code"] == rule["code"]);
        assert!(own.is_some_and(|own| own["severity"] == rule["severity"] && own["line"].is_u64()), "{rule}\n{bad}");
        let mut left = good.as_array().unwrap().iter();
        assert!(left.all(|finding| finding["severity"] == "INFO" && finding["code"] != rule["code"]), "{rule}\n{good}");
    }
}

#[test]
fn a_label_speaks_for_the_unlabelled_abilities_after_it() {
    let codes = |second: &str| {
        let (place, label) = (Place::new(), "It attacks at once, with +200 power.");
        let first = format!("{{label: '{label}', when: WhenPlayedIntoBoard, do: Rush}}");
        let card =
            format!("{{key: T01-001, name: Dart, types: ship, stats: {{power: 100}}, abilities: [{first}, {second}]}}");
        place.write("dart.yaml", format!("{{game: azurlane, cards: [{card}]}}"));
        column(&findings(&place, &["dart.yaml"]), "code")
    };
    assert_eq!(codes("{when: StartsAttack, do: {GetPower: 200}}"), [""; 0]);
    assert_eq!(codes("{when: StartsAttack, do: {GetPower: 300}}"), ["text-mismatch"]);
    assert_eq!(codes("{label: It grows., when: StartsAttack, do: {GetPower: 200}}"), ["text-mismatch"]);
    assert!(codes("{gap: nothing gives the 200}").contains(&"text-mismatch".to_owned()));
}

#[test]
fn the_rule_reference_is_current() {
    let committed = fs::read_to_string(in_project("docs/codes.md")).unwrap().replace("\r\n", "\n");
    assert!(Place::new().ok(&["codes"]) == committed, "run `cargo run -- codes > docs/codes.md`");
}

#[test]
fn the_starter_games_have_no_error_or_warning() {
    Place::new().ok(&["validate", "--strict", in_project("seed-data/games").to_str().unwrap()]);
}

#[test]
fn a_foreign_file_is_reported_in_its_own_fields() {
    let place = Place::new();
    let awakening = json!([{"triggerEvent": ["OnDamageReceived"], "effectId": "Awakening"}]);
    let cards = json!([
        {"id": "T01-001", "name": "A", "cardType": "FlagshipCard", "power": 400, "cost": 5, "effects": awakening},
        {"id": "T01-001-覺醒", "name": "A", "cardType": "FlagshipAwakenedCard", "power": 500},
        {"id": "T01-002", "name": "B", "cardType": "ShipCard", "power": 300, "supportValue": 100},
        {"id": "T01-002-PR", "name": "B", "cardType": "ShipCard", "power": 300, "supportValue": 200},
    ]);
    place.write("Cards.json", format!("{cards:#}"));
    let mut paths = column(&findings(&place, &["Cards.json"]), "path");
    paths.sort();
    assert_eq!(paths, ["$[0].cost", "$[0].effects[0].effectId", "$[0].id", "$[1].id", "$[3].supportValue"]);
}

#[test]
fn a_table_is_reported_by_row_and_column() {
    let place = Place::new();
    place.write("ships.csv", "Game;Name;Types;Power\r\nazurlane;Sound;ship;100\r\n\r\nazurlane;Wreck;ship;0\r\n");
    let found = &findings(&place, &["ships.csv"])[0];
    assert_eq!((&found["path"], &found["line"]), (&json!("$[1].power"), &json!(4)));
}

#[test]
fn a_game_goes_out_to_tables_and_comes_back_unchanged() {
    let place = Place::with_pond();
    place.ok(&["export", "--csv", "--game", "pond", "out"]);
    assert!(place.path("out/pond/cards.csv").exists());
    let again = place.json(&["import", "out"]);
    assert!(again["unchanged"].as_u64() > Some(0) && again["created"] == 0 && again["updated"] == 0, "{again}");
}

#[test]
fn severity_is_set_by_flag_or_by_the_game() {
    let place = Place::new();
    place.write("ships.yaml", SHIPS);
    place.ok(&["validate", "ships.yaml"]);
    place.fails(&["validate", "--strict", "ships.yaml"]);
    place.fails(&["validate", "--severity", "impossible-stat=error", "ships.yaml"]);
    assert_eq!(findings(&place, &["--severity", "impossible-stat=off", "ships.yaml"]), json!([]));
    assert_has(place.fails(&["validate", "--severity", "imposible-stat=off", "ships.yaml"]), "impossible-stat");
    assert_has(place.fails(&["validate", "--severity", "unknown-name=off", "ships.yaml"]), "stays an error");

    let strict = "{cards: [at_least: {power: 1}], severity: {impossible-stat: error}}";
    place.write("strict.yaml", format!("game: azurlane\nrules: {{conventions: {strict}}}"));
    place.ok(&["import", "strict.yaml"]);
    assert_has(place.fails(&["import", "ships.yaml"]), "impossible-stat");
}

#[test]
fn a_baseline_passes_old_findings_wherever_they_move_and_no_new_one() {
    let place = Place::new();
    place.write("ships.yaml", SHIPS);
    place.ok(&["validate", "--baseline", "known.json", "--update-baseline", "ships.yaml"]);
    place.write("ships.yaml", SHIPS.replace("cards:\n", "cards:\n  - {name: Hulk, types: ship, stats: {power: 0}}\n"));
    assert_eq!(column(&findings(&place, &["--baseline", "known.json", "ships.yaml"]), "card"), ["hulk"]);
    let overwriting = ["validate", "--baseline", "ships.yaml", "--update-baseline", "ships.yaml"];
    assert_has(place.fails(&overwriting), "not a baseline");
}

#[test]
fn findings_come_as_sarif_and_as_annotations() {
    let place = Place::new();
    place.write("new ships.yaml", format!("{SHIPS}  - {{name: Odd, types: \"a\\n::error::b\"}}\n"));
    let log: Value =
        serde_json::from_str(&place.run(&["validate", "--output", "sarif", "new ships.yaml"]).out).unwrap();
    let result = &log["runs"][0]["results"][0];
    assert_eq!((&result["ruleId"], &result["level"]), (&json!("impossible-stat"), &json!("warning")));
    let wanted =
        json!({"artifactLocation": {"uri": "new%20ships.yaml"}, "region": {"startLine": 3, "startColumn": 40}});
    assert_eq!(result["locations"][0]["physicalLocation"], wanted);
    let annotations = place.run(&["validate", "--output", "github", "new ships.yaml"]).out;
    assert_has(&annotations, "::warning file=new ships.yaml,line=3,col=40,title=impossible-stat::a ship has");
    assert_eq!(annotations.lines().filter(|line| line.starts_with("::")).count(), 2);
}

#[test]
fn fixes_keep_comments_and_layout() {
    let file = |cost: &str, flow: &str, block: &str, waiver: &str| {
        format!(
            "\u{feff}game: azurlane  # ours
effects:
  Ping:
    description: Deal damage.
{waiver}cards:
  # A near miss is left for its author.
  - {{name: Flare, types: event, {cost}: 1, abilities: [{{when: Counter, do: Ping}}, {{when: Counter, do: ReactivateCub}}]}}
  - name: Beacon
    types:   event
    abilities:
      - when: WhenPlayedFromHand
        do:
          - move: {{what: enemy ship, to: hand{flow}}}  # all of them
          - move: {{what: your ship, to: hand}}
{block}"
        )
        .replace('\n', "\r\n")
    };
    let place = Place::new();
    place.write("a.yaml", file("Cost", ", as: gone", "            as: ours\n", "    waive: 'One, once.'\n"));
    assert_has(place.fails(&["validate", "--fix", "a.yaml"]), "no difference in");
    assert_eq!(fs::read_to_string(place.path("a.yaml")).unwrap(), file("cost", "", "", ""));
}

#[test]
fn fixes_make_cards_call_the_effects_that_exist() {
    let file = |run: &str, block: &str, call: &str, field: &str| {
        format!(
            "game: azurlane
effects:
  Refuel: {{do: [ReactivateCube, gain_cubes: 1]}}
  Stock: {{params: {{cubes: number}}, do: [gain_cubes: $cubes]}}
  Hoard: {{params: {{cubes: number}}, do: [gain_cubes: $cubes]}}
cards:
  - {{name: Flare, types: event, abilities: [{{when: Counter, do: [{run}]}}]}}
  - name: Beacon
    types: event
    {field}:
      - when: WhenPlayedFromHand
        do:
          - {block}  # as ever
          - {call}: 2
          - ReactivateCube  # a note inside a run keeps it
          - gain_cubes: 1
"
        )
    };
    let place = Place::new();
    let block = "ReactivateCube\n          - gain_cubes: 1";
    place.write("a.yaml", file("ReactivateCube, {gain_cubes: 1}", block, "Hoard", "Abilities"));
    assert_has(place.ok(&["validate", "--fix", "a.yaml"]), "nothing uses the effect `Hoard`");
    assert_eq!(fs::read_to_string(place.path("a.yaml")).unwrap(), file("Refuel", "Refuel", "Stock", "abilities"));
}

#[test]
fn a_game_is_audited_with_its_gaps() {
    let place = Place::new();
    let entry = json!([{"triggerEvent": ["Counter"], "effectId": "DrawThenDiscard"}]);
    let card = |id| json!({"id": id, "name": id, "cardType": "EventCard", "effects": entry});
    place.write("Cards.json", json!([card("T01-001"), card("T01-002")]).to_string());
    place.write("spare.yaml", "game: azurlane\neffects: {Spare: {do: [gain_cubes: 3]}}");
    let page = place.ok(&["audit", "--game", "azurlane", "Cards.json", "spare.yaml"]);
    assert_has(&page, "- [ ] Delete dead `Spare`");
    assert_has(&page, "| `DrawThenDiscard` | PIPELINE |");
    assert_has(&page, "| DrawThenDiscard | 2: T01-001, T01-002 |");
    place.fails(&["audit", "--strict", "--game", "azurlane", "spare.yaml"]);
}

#[test]
fn a_counterexample_can_be_sent_to_simulate() {
    let place = Place::new();
    let server = place.serve(&[]);
    let query = r#"{ compareEffects(game: "azurlane", original: "Fouled Screws", rewrite: "Second Salvo") {
        counterexample { differences original rewrite } } }"#;
    let found = &server.anyone().ask(query)["counterexample"];
    let [original, rewrite] = ["original", "rewrite"].map(|side| {
        let run = "mutation($s: Scenario!) { simulate(input: $s) { status state { objects { id zone tapped } } } }";
        server.anyone().ask_with(run, json!({"s": found[side]}))
    });
    assert!(original["status"] == "COMPLETED" && original != rewrite, "{found}");
}

#[cfg(unix)]
#[test]
fn the_examples_run() {
    assert!(crate::docs::run_examples("docs/validation.md") > 0);
    assert!(crate::docs::run_examples("docs/decomposition.md") > 0);
}

#[test]
fn every_sarif_result_has_a_file() {
    let place = Place::new();
    place.write("draw.yaml", "{game: mtg, effects: {draw: {description: x, params: {zz: number}, do: []}}}");
    let log: Value = serde_json::from_str(&place.run(&["validate", "--output", "sarif", "draw.yaml"]).out).unwrap();
    let results = log["runs"][0]["results"].as_array().unwrap();
    assert!(results.len() > 1);
    for result in results {
        assert_eq!(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "draw.yaml");
    }
}

#[test]
fn the_audit_says_when_it_is_unsure() {
    let place = Place::new();
    place.write("effects.csv", "name,description\nReload,Ammo -> full\n");
    assert_has(place.fails(&["audit", "--strict", "effects.csv"]), "| `Reload` | unsure | ammo to full |");
    let query =
        "query($effects: [EffectDescription!]!) { auditEffects(effects: $effects) { decompose unsure unread } }";
    let server = place.serve(&[]);
    let effects = server.anyone().ask(r#"{ readEffects(text: "name,description\nReload,Ammo -> full\n") }"#);
    assert_eq!(
        server.anyone().ask_with(query, json!({"effects": effects})),
        json!([{"decompose": false, "unsure": true, "unread": ["ammo to full"]}])
    );
}
