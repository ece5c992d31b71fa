//! Deck checks, by command and by request.

use serde_json::json;

use crate::docs::run_examples;
use crate::harness::{Place, assert_has};

const LIST: &str = "36 Grizzly Bears\r\n4 giant groth\r\n\r\n2 Lightning Bolt\r\n";

#[cfg(unix)]
#[test]
fn the_deck_examples_run() {
    assert!(run_examples("docs/decks.md") > 0);
}

#[test]
fn the_command_finds_the_game_and_fails_an_illegal_deck() {
    let place = Place::new();
    place.write("deck.txt", LIST);
    let printed = place.fails(&["deck", "deck.txt", "--format", "limited"]);
    for part in ["deck.txt:2", "did you mean `Giant Growth`?", "not legal in mtg limited: 40 cards"] {
        assert_has(&printed, part);
    }
    place.write("deck.txt", LIST.replace("groth", "growth"));
    let report = &place.json(&["deck", "deck.txt", "--format", "limited", "--odds", "t:instant"])[0];
    assert_eq!((&report["legal"], &report["odds"]["matching"]), (&json!(true), &json!(4)));
    let plain = place.ok(&["deck", "deck.txt", "--format", "limited", "--write", "plain"]);
    assert_eq!(plain, "36 Grizzly Bears\n4 Giant Growth\n\n2 Lightning Bolt\n");
    assert_has(place.fails(&["deck", "deck.txt", "--format", "moddern"]), "did you mean `modern`?");
}

#[test]
fn a_request_gets_the_entries_and_the_odds() {
    let place = Place::new();
    let server = place.serve(&[]);
    let request = r#"query($l: String!) { checkDeck(game: "mtg", list: $l) {
        legal entries { count section line card { key } } odds(query: "bears", atLeast: 8, turn: 1) { probability drawn } } }"#;
    let report = server.anyone().ask_with(request, json!({"l": LIST}));
    assert_eq!(report["entries"][1], json!({"count": 4, "section": "main", "line": 2, "card": null}));
    assert_eq!(
        report["entries"][2],
        json!({"count": 2, "section": "sideboard", "line": 4, "card": {"key": "lightning-bolt"}})
    );
    assert_eq!((&report["legal"], &report["odds"]), (&json!(false), &json!({"probability": 0.0, "drawn": 7})));
}

#[test]
fn wrong_deck_rules_are_refused_with_their_line() {
    let place = Place::new();
    place.write("own.yaml", "game: duelyst\nrules:\n  deck:\n    copys: 3\n");
    assert_has(place.fails(&["import", "own.yaml"]), "own.yaml:4");
}

#[test]
fn with_no_format_the_verdict_says_what_it_is_on() {
    let place = Place::new();
    let cards = "[{name: Crag, types: [basic, land], details: {legalities: {vintage: legal, modern: legal}}},
        {name: Jewel, types: artifact, text: Win., details: {legalities: {vintage: restricted}}}]";
    place.write("cards.yaml", format!("{{game: mtg, cards: {cards}}}"));
    place.ok(&["import", "cards.yaml"]);
    place.write("deck.txt", "4 Jewel\n56 Crag\n");
    assert_has(place.fails(&["deck", "deck.txt"]), "not legal in any constructed format");
    place.write("deck.txt", "1 Jewel\n59 Crag\n");
    let printed = place.ok(&["deck", "deck.txt", "--odds", "does:draw"]);
    for part in ["legal in vintage, limited", "between 0.0% and 11.7%", "1 cannot be judged"] {
        assert_has(&printed, part);
    }
}

#[test]
fn a_commander_deck_is_played_by_that_formats_rules() {
    let place = Place::new();
    let chief = "{name: Chief, cost: '{R}', types: [legendary, creature], stats: {power: 1, toughness: 1}}";
    place.write("chief.yaml", format!("{{game: mtg, cards: [{chief}]}}"));
    place.ok(&["import", "chief.yaml"]);
    let server = place.serve(&[]);
    let playout = ["playout", "--game=mtg", "--cards=chief.yaml", "--games=1", "--last-turn=1", "deck.txt", "deck.txt"];
    let lists = ["Commander\n1 Chief\nDeck\n99 Mountain", "1 Chief *CMDR*\n9 Mountain"];
    let ask = |decks: &[&str], format: Option<&str>| {
        let input = json!({"i": {"game": "mtg", "decks": decks, "format": format, "lastTurn": 8}});
        server.anyone().try_send("mutation($i: PlayoutInput!) { playoutScenario(input: $i) }", input).unwrap()
    };
    for list in lists.into_iter().chain(["99 Mountain\n\n1 Chief"]) {
        let game = &ask(&[list; 4], None).json()["data"]["playoutScenario"];
        let objects = game["state"]["objects"].as_array().unwrap();
        let leaders: Vec<_> = objects.iter().filter(|object| object["commander"] == true).collect();
        assert_eq!((&game["format"], leaders.len()), (&json!("commander"), 4));
        assert!(leaders.iter().all(|leader| leader["card"] == "chief" && leader["zone"] == "command"));
    }
    assert_has(ask(&["60 Mountain", lists[0]], None).text(), "deck 1: the list names no commander");
    assert_has(ask(&[lists[0]; 2], Some("modern")).text(), "is a commander deck, which cannot be played as modern");
    assert_has(ask(&[lists[0]; 2], Some("brawl")).text(), "does not have the rules of play of `brawl`");
    place.write("deck.txt", "Companion\n1 Chief\nDeck\n60 Mountain\nSideboard\n1 Chief");
    place.ok(&[&playout[..], &["--save=game.json"]].concat());
    assert!(!std::fs::read_to_string(place.path("game.json")).unwrap().contains("chief"));
}

#[test]
fn a_playout_picks_among_the_decks_of_a_file() {
    let place = Place::new();
    place.write("all.json", r#"[{"id": "a", "cards": {"Forest": 9}}, {"id": "b", "cards": {"Island": 9}}, {"id": "c", "cards": {"Swamp": 9}}]"#);
    let playout = ["playout", "--game=mtg", "--games=1", "--last-turn=1", "--save=game.json", "all.json", "--deck=c"];
    place.ok(&[&playout[..], &["--deck=b"]].concat());
    let game = std::fs::read_to_string(place.path("game.json")).unwrap();
    assert_eq!(["forest", "island", "swamp"].map(|land| game.contains(land)), [false, true, true]);
    assert_has(place.fails(&[&playout[..], &["--deck=d"]].concat()), "deck 2: unknown deck `d`");
}

#[test]
fn a_deck_code_finds_its_game() {
    let place = Place::new();
    // 1:1,3:8
    place.write("code.txt", "[Sun]MToxLDM6OA==");
    assert_has(place.fails(&["deck", "code.txt", "--write", "plain"]), "1 Argeon Highmayne");
}
