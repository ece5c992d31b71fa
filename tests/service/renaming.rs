//! A card or definition is renamed together with its uses, and nothing else is.

use serde_json::{Value, json};

use crate::harness::{Client, Place, assert_has};

/// Each `@x` is a use of something that is renamed. The same words stand elsewhere for other things.
const USES: &str = r#"{
  draft: false,
  rules: {
    load: [{if: any(@big animal), @splash: 1}],
    enums: {sort: {Large: @big}},
    sandbox: {players: [id: a, id: b], objects: [{card: @Newt, owner: a, zone: hand, modifiers: [keywords: [@Shy]]}]},
    sample_decks: [[{count: 9, cards: '!"@Newt"'}]]},
  effects: {
    @splash: {params: {count: {type: number, default: 1}}, do: [raise: splash]},
    wave: {description: A big splash., params: {then: {type: steps, default: [@splash]}}, do: [$then, {@splash: {count: 2}, as: done}]}},
  triggers: {@wet: {like: splashes}, soaked: {like: [@wet], if: @crowded}},
  conditions: {@crowded: {if: count(animal) > 2}},
  terms: {@big: it.size > 3, huge: {is: "@big and it.subtypes has 'big'"}, @size: {value: it.size + 1}},
  durations: {@briefly: {when: @wet}},
  keywords: {@Shy: {abilities: [forbid: {event: splash, if: event.target is @Shy}]}},
  grammar: {lore: {ability: {big splash.: {when: @wet, do: [@splash: 2, raise: splash]}}}},
  cards: [
    {key: newt, name: @Newt, types: animal, subtypes: Newt, keywords: @Shy, text: @Shy},
    {name: Otter, text: Big splash.},
    {name: Stork, draft: true, notes: A big splash, abilities: [
      {label: big splash, when: @wet, if: {@crowded: null}, do: [
        {let: {big: "count(@big animal where @size > it.size)"}},
        {require: {that: "can(@splash(1))", message: "No big splash for {count(@big)}"}},
        {feed: $big, if: "any(card named '@Newt') and any(animal where it.subtypes has 'Newt')"},
        {modify: {what: self, lose: [@Shy], until: @briefly}},
        {create: {card: @Newt, to: water}},
        {create: {to: water, card: {types: animal, subtypes: Newt, keywords: @Shy, abilities: {when: @wet, do: @splash}}}}]}]}]}"#;

const RENAMINGS: [(&str, &str, &str); 8] = [
    ("effect", "splash", "plunge"),
    ("trigger", "wet", "damp"),
    ("condition", "crowded", "full"),
    ("term", "big", "large"),
    ("term", "size", "bulk"),
    ("duration", "briefly", "a_while"),
    ("keyword", "Shy", "Timid"),
    ("card", "Newt", "Great Newt"),
];

/// All that is written of `pond`, with its definitions in the order of their names.
fn written(client: &Client<'_>) -> String {
    let query = r#"{ games { rules } definitions(game: "pond") { name source }
        grammar: definitions(game: "pond", kind: GRAMMAR) { source }
        searchCards(game: "pond", query: "include:extras") { nodes { source playable } } }"#;
    format!("{:#}", client.send(query).json())
}

fn stored(text: &str) -> Place {
    let place = Place::with_pond();
    place.write("uses.yaml", text.replace('@', ""));
    place.ok(&["import", "--game", "pond", "uses.yaml"]);
    place
}

#[test]
fn every_use_is_rewritten_and_no_other_word() {
    let (place, mut expected) = (stored(USES), USES.to_owned());
    let server = place.serve(&[]);
    for (kind, from, to) in RENAMINGS {
        let field = match kind {
            "card" => format!(r#"renameCard(card: "{from}""#),
            _ => format!(r#"renameDefinition(kind: {}, name: "{from}""#, kind.to_uppercase()),
        };
        server.admin().ask(&format!(r#"mutation {{ {field}, game: "pond", to: "{to}") {{ revision }} }}"#));
        expected = expected.replace(&format!("@{from}"), to);
    }
    let by_hand = stored(&expected);
    let [renamed, expected] = [&server, &by_hand.serve(&[])].map(|server| written(&server.admin()));
    assert!(!renamed.contains(r#""playable": false"#) && !renamed.contains("errors"));
    let difference = renamed.lines().zip(expected.lines()).find(|(renamed, expected)| renamed != expected);
    assert_eq!(difference, None);
    assert!(server.anyone().find("stork").is_empty());
}

#[test]
fn text_that_the_grammar_would_no_longer_read_stays_even_on_a_card_with_a_gap() {
    let place = stored(
        r#"{keywords: {Shy: {}}, grammar: {lore: {ability: {shy: {keyword: Shy}}}},
            cards: [{name: Vole, text: Shy}, {name: Mole, text: "Shy\nDig."}]}"#,
    );
    let renamed = place.json(&["rename", "--game", "pond", "keyword", "Shy", "Timid"]);
    assert_eq!((&renamed["updated"], &renamed["publishedDefinitions"]), (&json!(0), &json!(0)), "{renamed}");
    assert_eq!(place.json(&["search", "--game", "pond", "keyword:timid"])["totalCount"], 2);
}

#[test]
fn a_name_that_is_taken_or_means_something_else_is_refused() {
    let place = stored(USES);
    for (kind, from, to, why) in [
        ("effect", "splash", "Feed", "the effect `feed` already exists"),
        ("effect", "splsh", "x", "did you mean `splash`"),
        ("effect", "splash", "two words", "letters, digits and underscores"),
        ("effect", "feed", "create", "would"),
        ("term", "big", "animal", "would no longer do the same"),
        ("card", "Newt", "frog", "the card `frog` is named"),
        ("card", "Newt", " ", "one line of text"),
    ] {
        assert_has(place.fails(&["rename", "--game", "pond", kind, from, to]), why);
    }
    assert_eq!(place.json(&["log"])[0]["revision"], 3);
}

#[test]
fn a_games_own_scenarios_pass_with_every_word_renamed() {
    let place = Place::new();
    place.ok(&["new", "duel"]);
    place.ok(&["import", "--no-seed", "duel"]);
    let words = [("effect", "damage"), ("effect", "draw"), ("trigger", "dies"), ("keyword", "Guard")];
    for (kind, name) in words {
        place.ok(&["rename", "--game", "duel", kind, name, &format!("{name}2")]);
    }
    let tested = place.json(&["test", "--database", "sqlite://cardwright.db", "duel/scenarios.yaml"]);
    assert_eq!(tested["passed"], 2);
    let diff: Value = place.json(&["diff", "@2", "@", "--games", "20"]);
    assert_eq!(diff["winRates"]["decks"][0]["change"], json!(0.0));
    assert!(diff["games"][0]["cards"].as_array().unwrap().iter().all(|card| card["behaviour"] == false), "{diff}");
}
