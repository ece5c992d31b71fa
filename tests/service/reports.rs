//! A deck's report. Most of the decks have so few kinds of card that every game goes the same way.

use serde_json::{Value, json};

use crate::docs::run_examples;
use crate::harness::{Place, assert_has, column};

const CARDS: &str = r#"
game: mtg
cards:
  - {name: Chief, cost: "{2}{G}{G}", types: [legendary, creature], stats: &small {power: 1, toughness: 1}}
  - {name: Sleepy Glade, types: land, text: "This land enters tapped.\n{T}: Add {G}."}
  - name: Trail
    types: land
    text: "{T}, Sacrifice this land: Search your library for a Forest card, put it onto the battlefield, then shuffle."
  - {name: Quake, cost: "{G}", types: sorcery, text: Destroy all lands.}
  - {name: Riddle, cost: "{1}", types: artifact, text: Ponder the unknowable.}
  - {name: Digger, cost: "{G}", types: creature, stats: *small, text: "{T}: Add {G}{G}."}
  - {name: Charm, cost: "{2}", types: artifact, text: "{G}: Untap target creature."}
  - {name: Crag, types: [basic, land], subtypes: Mountain, details: &legal {legalities: {modern: legal}}}
  - name: Gilded Doom
    cost: "{2}{R}"
    types: instant
    text: &doom Destroy target creature.
    details: *legal
    printings: [{set: old, number: "1", details: {prices: {usd: "30"}}}, {set: new, details: {prices: {usd: "10.10"}}}]
  - {name: Plain Doom, cost: "{3}{R}", types: instant, text: *doom, details: *legal, printings: &cheap [{set: new, details: {prices: {usd: "1"}}}]}
  - {name: Blue Doom, cost: "{U}", types: instant, text: *doom, details: *legal, printings: *cheap}
  - {name: Banned Doom, cost: "{R}", types: instant, text: *doom, details: {legalities: {modern: banned}}, printings: *cheap}
  - {name: Rare Doom, cost: "{R}", types: instant, text: *doom, details: *legal, printings: [{set: new, details: {prices: {usd: "99"}}}]}
"#;

const REPORT: &str =
    "query($g: String!, $l: String!, $f: String) { checkDeck(game: $g, list: $l, format: $f) { PARTS } }";
const GOLDFISH: &str =
    "goldfish(games: 3, turns: 5) { games format stopped unplayable mulligans { rate } shortOfLands { rate }
    shortOfColor { rate } turns { lands spent stuck } cards { name isLeader played held meanTurn byTurn } }";

#[cfg(unix)]
#[test]
fn the_report_examples_run() {
    assert!(run_examples("docs/deck-report.md") > 0);
}

fn with_cards(test: impl FnOnce(&Place, &dyn Fn(&str, &str, &str, &str) -> Value)) {
    let place = Place::new();
    place.write("cards.yaml", CARDS);
    place.ok(&["import", "cards.yaml"]);
    let server = place.serve(&[]);
    test(&place, &|game, format, list, parts| {
        let variables = json!({"g": game, "l": list, "f": format});
        let answer = server.anyone().try_send(&REPORT.replace("PARTS", parts), variables).unwrap().json();
        answer.get("errors").unwrap_or(&answer["data"]["checkDeck"]).clone()
    });
}

fn card<'a>(goldfish: &'a Value, name: &str) -> &'a Value {
    goldfish["cards"].as_array().unwrap().iter().find(|card| card["name"] == name).unwrap()
}

#[test]
fn goldfishing_plays_by_the_rules_of_each_game() {
    with_cards(|_, ask| {
        let led =
            |lands: &str| ask("mtg", "", &format!("Commander\n1 Chief\nDeck\n{lands}"), GOLDFISH)["goldfish"].take();
        let forests = led("30 Forest");
        assert_eq!((&forests["format"], &forests["mulligans"]["rate"]), (&json!("commander"), &json!(1.0)));
        assert_eq!(card(&forests, "Chief")["byTurn"], json!([0.0, 0.0, 0.0, 1.0, 1.0]));
        assert_eq!((&forests["shortOfColor"]["rate"], &forests["shortOfLands"]["rate"]), (&json!(0.0), &json!(0.0)));
        assert_eq!(card(&led("30 Sleepy Glade"), "Chief")["meanTurn"], 5.0);
        assert_eq!(card(&led("20 Trail\n20 Forest"), "Chief")["meanTurn"], 4.0);
        let mountains = led("30 Mountain");
        assert_eq!(
            (&card(&mountains, "Chief")["played"], &mountains["shortOfColor"]["rate"]),
            (&json!(0), &json!(1.0))
        );
        let landless = led("1 Forest\n29 Riddle");
        assert_eq!((&landless["shortOfLands"]["rate"], &landless["unplayable"]), (&json!(1.0), &json!(["Riddle"])));
        let quakes = led("15 Quake\n15 Forest");
        assert_eq!((&card(&quakes, "Quake")["played"], &card(&quakes, "Quake")["held"]), (&json!(0), &json!(3)));

        let fleet = ask("azurlane", "", "1 CW01-001\n30 CW01-003\n10 CW01-000", GOLDFISH)["goldfish"].take();
        assert_eq!(
            (column(&fleet["cards"], "name"), &fleet["shortOfLands"]),
            (vec!["Petrel".to_owned()], &Value::Null)
        );
        assert_eq!((&card(&fleet, "Petrel")["meanTurn"], &fleet["turns"][0]["stuck"]), (&json!(2.0), &json!(1.0)));

        // The first player starts with 2 mana, and the second with 3.
        let both = "a: goldfish(games: 2, turns: 2) { turns { spent } } b: goldfish(games: 2, turns: 2, goingSecond: true) { turns { spent } }";
        let duel = ask("duelyst", "", "1 Argeon Highmayne\n39 Silverguard Knight", both);
        assert_eq!((&duel["a"]["turns"][0]["spent"], &duel["b"]["turns"][0]["spent"]), (&json!(0.0), &json!(3.0)));

        assert_has(ask("mtg", "", "60 Forest", "goldfish(games: 10001) { games }").to_string(), "from 1 to 10000");
        let unknown =
            ask("mtg", "", "60 Forrest", "goldfish(games: 1) { notes unplayable cards { name } }")["goldfish"].take();
        assert_has(unknown["notes"].to_string(), "stood in for unknown cards, 60 in all");
        assert_eq!((&unknown["unplayable"], &unknown["cards"]), (&json!(["Forrest"]), &json!([])));
    });
}

#[test]
fn the_other_parts_of_a_report() {
    with_cards(|place, ask| {
        let sources = "sources { color symbols lands others hardest { name chance landsWanted } }";
        let found = ask("mtg", "", "2 Forest\n2 Trail\n4 Mountain\n1 Digger\n1 Riddle", sources)["sources"].take();
        let (green, hardest) = (&found[0], &found[0]["hardest"]);
        assert_eq!(
            [&green["symbols"], &green["lands"], &green["others"], &found[1]],
            [&json!(1), &json!(4), &json!(1), &Value::Null]
        );
        assert_eq!((hardest["chance"].as_f64().map(f64::round), &hardest["landsWanted"]), (Some(1.0), &json!(2)));
        // Of the hands of 7 in 10 cards, 3 in 10 lack the one Forest.
        let found = ask("mtg", "", "1 Forest\n8 Mountain\n1 Digger", sources);
        assert!((found["sources"][0]["hardest"]["chance"].as_f64().unwrap() - 0.7).abs() < 1e-9, "{found}");

        let list = "3 Gilded Doom\n1 Gilded Doom (OLD) 1\n56 Crag";
        let parts = r#"price { total unpriced } roles { name count }
            swaps(card: "gilded doom") { cheaperIn nodes { card { name } amount roles } }
            byCost: swaps(card: "gilded doom", cheaperIn: COST) { nodes { card { name } } }"#;
        let report = ask("mtg", "modern", list, parts);
        assert_eq!(report["price"], json!({"total": 60.3, "unpriced": ["Crag"]}));
        assert!(report["roles"].as_array().unwrap().contains(&json!({"name": "removal", "count": 4})), "{report}");
        assert_eq!(
            report["swaps"]["nodes"],
            json!([{"card": {"name": "Plain Doom"}, "amount": 1.0, "roles": ["removal"]}])
        );
        assert_eq!(report["byCost"]["nodes"], json!([{"card": {"name": "Rare Doom"}}]));
        assert_has(ask("mtg", "", list, r#"swaps(card: "Chief") { amount }"#).to_string(), "unknown card of this deck");

        let combos = ask("mtg", "", "4 Digger\n4 Charm\n20 Forest", "combos { combos { gains } }");
        assert_eq!(combos["combos"]["combos"], json!([{"gains": ["{G} mana"]}]));

        place.write("deck.txt", "20 Forest\n10 Digger\n10 Craw Wurm");
        let fish = |seed| {
            let args = ["deck", "deck.txt", "--format=limited", "--goldfish", "--games=4", "--turns=3", seed];
            place.json(&args)[0]["goldfish"].take()
        };
        let first = fish("--seed=1");
        assert_eq!(first, fish("--seed=1"));
        assert_ne!(first, fish("--seed=100"));
    });
}
