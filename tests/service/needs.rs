//! A card that something needs cannot be renamed, deleted or made a draft.

use serde_json::json;

use crate::harness::{Client, Place, assert_has, column};

const NEEDS: &str = r#"
rules:
  sandbox: {players: [id: a, id: b], objects: [{card: Mud Newt, owner: a, zone: hand}]}
  examples: [{name: A swim, state: {players: [id: a, id: b], objects: [{card: Glass Eel, owner: a, zone: hand}]}}]
  sample_decks: [[{count: 9, cards: '!"Old Carp"'}]]
  load: [create: {card: Lily Pad, to: water}]
effects: {hatch: {do: [create: {card: Duck Egg, to: water}]}}
terms: {royal: {is: it.name is 'King Toad'}}
cards:
  - {name: Stork, abilities: [{when: splashes, if: any(card named 'Pond Snail'), do: [feed: 1]}]}
  - {name: Mud Newt}
  - {name: Glass Eel}
  - {name: Old Carp}
  - {name: Lily Pad}
  - {name: Duck Egg}
  - {name: King Toad}
  - {name: Pond Snail}
"#;

/// The messages with which a write is refused.
#[track_caller]
fn refusal(client: &Client<'_>, write: &str) -> String {
    let reply = client.send(&format!("mutation {{ {write} {{ revision }} }}"));
    assert_eq!(reply.code(), "INVALID_INPUT", "{write}");
    column(&reply.json()["errors"][0]["extensions"]["findings"], "message").join("\n")
}

#[test]
fn whatever_needs_a_card_is_listed_when_it_would_be_lost() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    let stored = admin.import(NEEDS);
    assert_eq!(stored["created"], 8, "{stored}");
    for (key, owner) in [
        ("token-tadpole", "`Heron` needs the card `Tadpole`"),
        ("mud-newt", "the sandbox needs"),
        ("glass-eel", "the example `A swim` needs"),
        ("old-carp", "sample deck 1 needs"),
        ("lily-pad", "the `load` section of the rules needs"),
        ("duck-egg", "the effect `hatch` needs"),
        ("king-toad", "the term `royal` needs"),
        ("pond-snail", "`Stork` needs"),
    ] {
        for write in [r#"updateCard(card: {name: "Other"}"#, "updateCard(draft: true", "deleteCard("] {
            assert_has(refusal(&admin, &format!(r#"{write} game: "pond", key: "{key}")"#)), owner);
        }
        assert_eq!(admin.import(&format!("key,name\n{key},Other\n"))["report"]["ok"], false, "{key}");
        assert_eq!(admin.import(&format!("key,cost\n{key},4\n"))["updated"], 1, "{key}");
    }
    let twin = r#"createCard(game: "pond", card: {key: "newt-2", name: "Mud Newt"})"#;
    assert_has(refusal(&admin, twin), "use the key `mud-newt` there");
}

#[test]
fn a_card_may_be_renamed_together_with_what_names_it() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    let both = "- {key: token-tadpole, name: Pollywog, token: true}
- {name: Heron, abilities: [{when: splashes, do: [create: {card: token-tadpole, to: water}]}]}";
    assert_eq!(admin.import(both)["updated"], 2);
    assert_eq!(admin.import("key,name\ntoken-tadpole,Larva\n")["updated"], 1, "a key outlasts any name");
    assert_eq!(admin.import("key,draft\ntoken-tadpole,yes\nheron,yes\n")["updated"], 2);
    let publish = r#"updateCard(game: "pond", key: "heron", draft: false)"#;
    assert_has(refusal(&admin, publish), "`Heron` needs the draft `Larva`");
}

#[test]
fn the_starter_games_keep_the_cards_that_they_name() {
    let place = Place::new();
    let server = place.serve(&[]);
    let admin = server.admin();
    for (game, name, owner) in [
        ("duelyst", "Wraithling", "the term `wraithling`"),
        ("duelyst", "Komodo Charger", "the example `Two Taygetes`"),
        ("mtg", "Plains", "sample deck 1"),
    ] {
        let card = admin.ask_with(
            "query($g: String!, $n: String) { card(game: $g, name: $n) { key } }",
            json!({"g": game, "n": name}),
        );
        assert_has(
            refusal(&admin, &format!(r#"updateCard(game: "{game}", key: {}, draft: true)"#, card["key"])),
            owner,
        );
        place.write("rename.csv", format!("game,key,name\n{game},{},Renamed\n", card["key"]));
        assert_has(place.run(&["import", "--json", "rename.csv"]).out, owner);
    }
    // A flagship finds its awakened side by its key.
    for write in ["deleteCard(", "updateCard(draft: true"] {
        assert_has(refusal(&admin, &format!(r#"{write} game: "azurlane", key: "CW01-001覺醒")"#)), "CW01-001覺醒");
    }
}
