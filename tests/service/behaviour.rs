//! What cards do, what they are for, and which go together.

use serde_json::{Value, json};

use crate::harness::{Place, Server, assert_has, column, in_project};

/// Invented cards, in Magic's words.
const CARDS: &str = r#"
game: mtg
cards:
  - {name: Bone Mill, cost: "{3}", types: artifact, text: "Sacrifice a creature: Add {B}{B}."}
  - {name: Wilt Away, cost: "{U}", types: instant, text: Target creature gets -5/-0 until end of turn.}
  - name: Spy Blade
    cost: "{1}"
    types: artifact
    subtypes: Equipment
    text: "Whenever equipped creature deals combat damage to a player, draw two cards.\nEquip {1}"
  - name: Sore Beast
    cost: "{G}"
    types: creature
    stats: {power: 1, toughness: 7}
    text: Whenever this creature is dealt damage, you gain 2 life.
  - name: Picky Mourner
    cost: "{B}"
    types: creature
    stats: {power: 1, toughness: 1}
    text: Whenever another creature with power 40 or greater dies, draw a card.
  - {name: Riddle, cost: "{B}", types: sorcery, text: Destroy target creature that rhymes with a fruit.}
"#;

fn stocked(place: &Place) -> Server {
    place.write("cards.yaml", CARDS);
    place.ok(&["import", "cards.yaml"]);
    place.serve(&[])
}

fn finds(server: &Server, game: &str, query: &str, name: &str) -> bool {
    let request = "query($g: String!, $q: String!) { searchCards(game: $g, query: $q) { totalCount } }";
    server.anyone().ask_with(request, json!({"g": game, "q": format!("({query}) !\"{name}\"")}))["totalCount"] != 0
}

fn related(server: &Server, field: &str, game: &str, card: &str, query: &str) -> Vec<Value> {
    let request = format!(
        "query($g: String!, $c: String!, $q: String) {{ {field}(game: $g, card: $c, query: $q, first: 3) {{ card {{ name }} reason scenario }} }}"
    );
    server.anyone().ask_with(&request, json!({"g": game, "c": card, "q": query})).as_array().unwrap().clone()
}

#[test]
fn a_search_says_what_is_done_to_what_and_what_a_card_is_for() {
    let place = Place::new();
    let server = stocked(&place);
    for (game, query, found, left_out) in [
        ("mtg", "does:buff", "Giant Growth", "Wilt Away"),
        ("mtg", "does:(weaken kind:power amount<=-5)", "Wilt Away", "Festering Goblin"),
        ("mtg", "does:(destroy all creature)", "Harsh Mercy", "Lightning Bolt"),
        ("mtg", "does:(exile enemy creature)", "Crib Swap", "Unsummon"),
        ("mtg", "does:(counter spell)", "Counterspell", "Shock"),
        ("mtg", "when:(dies self)", "Festering Goblin", "Blood Artist"),
        ("mtg", "when:(deals_damage kind:combat to:player)", "Spy Blade", "Sore Beast"),
        ("mtg", "ability:(costs:(sacrifice creature) does:(produce amount=2))", "Bone Mill", "Read the Runes"),
        ("mtg", "role:removal", "Lightning Bolt", "Wilt Away"),
        ("mtg", "role:sweeper", "Wrath of God", "Glorious Anthem"),
        ("mtg", "role:trick", "Giant Growth", "Holy Strength"),
        ("duelyst", "does:summon", "Reaper of the Nine Moons", "Phoenix Fire"),
        ("duelyst", "does:(summon your from:hand)", "Unseven", "Reaper of the Nine Moons"),
        ("duelyst", "role:sweeper", "Tempest", "Phoenix Fire"),
        ("azurlane", "role:ramp", "Coal Tender", "Battle Stations"),
    ] {
        assert!(finds(&server, game, query, found), "{query} misses {found}");
        assert!(!finds(&server, game, query, left_out), "{query} finds {left_out}");
    }
    let card =
        server.anyone().ask(r#"{ card(game: "mtg", name: "Wrath of God") { roles abilities { searchTerms } } }"#);
    assert_eq!(card["roles"], json!(["sweeper", "removal"]));
    assert!(finds(&server, "mtg", card["abilities"][0]["searchTerms"][0].as_str().unwrap(), "Wrath of God"));
    for game in server.anyone().ask("{ games { key roles { name } } }").as_array().unwrap() {
        assert!(column(&game["roles"], "name").contains(&"removal".to_owned()), "{game}");
    }
}

#[test]
fn each_game_has_look_alikes() {
    let place = Place::new();
    let server = place.serve(&[]);
    for (game, card, other, reason) in [
        ("mtg", "Shock", "Lightning Bolt", "Each can deal damage to a target player"),
        ("duelyst", "Ghost Lightning", "Tempest", "Each can deal damage to"),
        ("azurlane", "Battle Stations", "Silent Running", "can raise the power of a friendly ship or flagship"),
    ] {
        let found = related(&server, "similarCards", game, card, &format!("!\"{other}\""));
        assert_has(found[0]["reason"].as_str().unwrap(), reason);
    }
}

#[test]
fn a_partner_comes_with_a_scenario_in_which_its_trigger_is_set_off() {
    let place = Place::new();
    let server = stocked(&place);
    for (game, card, other, listener) in [
        ("mtg", "Bone Mill", "Blood Artist", "Blood Artist"),
        ("mtg", "Blood Artist", "Wrath of God", "Blood Artist"),
        ("mtg", "Lightning Bolt", "Sore Beast", "Sore Beast"),
        ("duelyst", "Jaxi", "Portal Guardian", "Portal Guardian"),
        ("azurlane", "Pennant Bearer", "Coal Tender", "Pennant Bearer"),
    ] {
        let found = related(&server, "partnerCards", game, card, &format!("!\"{other}\""));
        let [partner] = &found[..] else { panic!("{card} and {other}: {found:?}") };
        assert_has(partner["reason"].as_str().unwrap(), &format!("sets off {listener}"));
        let request = "mutation($s: Scenario!) { simulate(input: $s) { status trace { kind text } } }";
        let run = server.anyone().ask_with(request, json!({"s": partner["scenario"]}));
        assert_eq!(run["status"], "COMPLETED");
        let is_it = |entry: &Value| entry["kind"] == "TRIGGER" && entry["text"].as_str().unwrap().starts_with(listener);
        assert!(run["trace"].as_array().unwrap().iter().any(is_it), "{run}");
    }
    for (card, other) in [("Lightning Bolt", "Spy Blade"), ("Bone Mill", "Picky Mourner")] {
        assert!(finds(&server, "mtg", "is:playable", other));
        assert_eq!(related(&server, "partnerCards", "mtg", card, &format!("!\"{other}\"")), [] as [Value; 0]);
    }
}

#[test]
fn a_card_whose_behaviour_is_unknown_says_so() {
    let place = Place::new();
    let server = stocked(&place);
    let card =
        |name: &str| server.anyone().ask(&format!(r#"{{ card(game: "mtg", name: "{name}") {{ behaviourNote }} }}"#));
    assert_has(card("Riddle")["behaviourNote"].as_str().unwrap(), "is not known");
    assert_eq!(card("Grizzly Bears")["behaviourNote"], Value::Null);
}

#[cfg(unix)]
#[test]
fn every_example_on_the_behaviour_page_runs() {
    assert!(crate::docs::run_examples("docs/behaviour.md") > 0);
    let (place, page) = (Place::new(), std::fs::read_to_string(in_project("docs/behaviour.md")).unwrap());
    let server = place.serve(&[]);
    let examples: Vec<&str> =
        page.split('`').filter(|code| code.contains(":(") && !code.contains(['…', '\n'])).collect();
    assert!(examples.len() > 10);
    for example in examples {
        server.anyone().ask_with("query($q: String!) { searchCards(query: $q) { totalCount } }", json!({"q": example}));
    }
}
