//! What authors get from the compiler: findings with a place, and text.

mod by_hand;
mod deeds;
mod printed_text;
mod text;
mod tree;

use cardwright_lang::{Card, Catalog, CompiledCard, Finding, json_schema};

const GAME: &str = "
game: test
rules:
  zones: {field: {in_play: true}, hand: {}}
  types: {unit: {}}
  stats: {might: {}}
  resources: {score: {}}
  events: {hit: {}}
  phases: {day: {main: true}}
triggers:
  is_hit: {text: 'when {who} is hit', means: takes_damage, params: {who: {type: filter, default: self}}, event: hit, if: event.target is $who}
conditions:
  ahead: {text: 'you have {points} points', params: {points: number}, if: you.score >= $points}
effects:
  hit: {text: 'hit {who} for {amount}', means: damage, params: {who: objects, amount: number}, do: [raise: {event: hit, target: $who, amount: $amount}]}
  score: {text: '{who} score{who:s} {points} point{points:s}', params: {who: objects, points: number}, do: [set: {on: $who, score: it.score + $points}]}
  volley: {text: 'fire a volley', do: [hit: [enemy unit, 1]]}
";

fn catalog(more: &str) -> Result<Catalog, Vec<Finding>> {
    Catalog::from_files([("game.yaml", GAME), ("more.yaml", more)])
}

fn problems(more: &str) -> Vec<String> {
    catalog(more).unwrap_err().iter().map(Finding::to_string).collect()
}

fn card(abilities: &str) -> (CompiledCard, Vec<Finding>) {
    let value = cardwright_lang::source::parse(&format!("name: Test\nabilities:\n{abilities}")).unwrap();
    catalog("{}").unwrap().game().compile_card(&Card::from_value(&value).0.unwrap())
}

#[test]
fn every_mistake_comes_in_one_pass_with_its_line_path_and_nearest_name() {
    let file = "cards:
  - name: Archer
    stats: {migth: 1}
    abilities:
      - when: is_hti
        do:
          - hit: {who: enemy unti, amount: $n}
          - volly
      - spell: [hit: [self, unit], hit: self]
        zone: hand";
    assert_eq!(
        problems(file),
        [
            "more.yaml:3: $.cards[0].stats.migth: unknown stat `migth` (did you mean `might`?)",
            "more.yaml:5: $.cards[0].abilities[0].when: unknown trigger `is_hti` (did you mean `is_hit`?)",
            "more.yaml:7: $.cards[0].abilities[0].do[0].hit.who: unknown word `unti` (did you mean `unit`?)",
            "more.yaml:7: $.cards[0].abilities[0].do[0].hit.amount: nothing is named `$n` here",
            "more.yaml:8: $.cards[0].abilities[0].do[1].volly: unknown effect `volly` (did you mean `volley`?)",
            "more.yaml:9: $.cards[0].abilities[1].spell[0].hit[1]: found objects, but expected a number; try `count(...)`, or `is` to compare things",
            "more.yaml:9: $.cards[0].abilities[1].spell[1].hit: `hit` needs `amount`",
            "more.yaml:10: $.cards[0].abilities[1].zone: unknown field `zone` (did you mean `zones`?)",
        ]
    );
}

#[test]
fn names_are_scoped_and_typed() {
    let cases = [
        ("- spell: [{if: true, then: [let: {n: 1}]}, hit: [self, $n]]", "unbound-name"),
        ("- spell: [hit: [self, event.amount]]", "unbound-name"),
        ("- spell: [hit: [self, might]]", "unbound-name"),
        ("- spell: [let: {n: 1}, update: {n: self}]", "wrong-type"),
        ("- spell: [{if: enemy unit, volley: null}]", "wrong-type"),
        ("- spell: [{shuffle: hand, as: result}]", "wrong-type"),
        ("- spell: [hit: [self, 1, 2]]", "wrong-arguments"),
        ("- spell: [hit: [self, count(unit]]", "syntax"),
        ("- spell: [hit: [unit and self, 1]]", "wrong-type"),
        ("- spell: [{volley: null, hit: [self, 1]}]", "unknown-field"),
    ];
    for (ability, code) in cases {
        let (compiled, findings) = card(ability);
        assert_eq!(findings.iter().map(|finding| finding.code).collect::<Vec<_>>(), [code], "{ability}");
        assert!(!compiled.playable);
    }
}

#[test]
fn a_broken_definition_is_reported_in_itself_and_not_where_it_is_used() {
    let file = "effects:\n  outer: {do: [inner]}\n  inner: {do: [hit: [selff, 1]]}";
    assert_eq!(
        problems(file),
        ["more.yaml:3: $.effects.inner.do[0].hit[0]: unknown word `selff` (did you mean `self`?)"]
    );
}

#[test]
fn definitions_cannot_recur_or_grow_without_limit() {
    assert!(problems("effects: {a: {do: [b]}, b: {do: [a]}}")[0].contains("in terms of itself"));
    let chain = |body: fn(usize) -> String| {
        (1..40).map(|level| format!("  e{level}: {}\n", body(level - 1))).collect::<String>()
    };
    let doubling = chain(|inner| format!("{{do: [e{inner}, e{inner}]}}"));
    assert!(problems(&format!("effects:\n  e0: {{do: [volley]}}\n{doubling}"))[0].contains("20000 parts"));
    let nesting = chain(|inner| format!("{{params: {{s: steps}}, do: [e{inner}: [e{inner}: $s]]}}"));
    assert!(
        problems(&format!("effects:\n  e0: {{params: {{s: steps}}, do: [do: $s]}}\n{nesting}"))[0]
            .contains("96 levels")
    );
}

#[test]
fn an_outline_has_text_what_was_written_and_what_it_expands_to() {
    let (compiled, findings) = card(
        "- {when: {is_hit: other unit}, if: {ahead: 3}, label: Revenge, targets: {foe: enemy unit}, do: [hit: [$foe, 2], volley]}",
    );
    assert_eq!(findings, []);
    let outline = &compiled.faces[0].outlines[0];
    assert_eq!(
        outline.text,
        "When another unit is hit, if you have 3 points, hit target enemy unit for 2. Fire a volley."
    );
    assert_eq!(
        (outline.short_text(), outline.full_text().as_str()),
        ("Revenge", "[is_hit] [ahead] [hit, volley]\nRevenge")
    );
    assert_eq!(outline.behaviour.when, ["ishit", "takesdamage", "hit"]);
    assert_eq!(outline.behaviour.does, ["hit", "damage", "volley"]);
    assert_eq!(
        card("- {activate: [volley], do: []}").0.faces[0].outlines[0].behaviour.does,
        [""; 0],
        "a cost is not what it does"
    );
}

#[test]
fn a_name_finds_the_card_before_the_token_and_an_ambiguous_one_lists_the_keys() {
    let catalog =
        catalog("[{name: Wolf}, {name: Wolf, token: true}, {name: Twin, key: a}, {name: Twin, key: b}]").unwrap();
    assert_eq!([catalog.find("WOLF"), catalog.find("token-wolf")].map(|card| card.unwrap().token), [false, true]);
    assert_eq!(catalog.find("twin").unwrap_err().message, "2 cards are named `twin`; use a key: a, b");
}

#[test]
fn the_json_schema_offers_a_games_own_words() {
    let schema = json_schema(Some(catalog("{}").unwrap().game()));
    assert!(schema.pointer("/$defs/step/properties/hit/properties/amount").is_some());
    assert!(schema.pointer("/$defs/card/properties/stats/properties/might").is_some());
    assert_eq!(json_schema(None).pointer("/$defs/step/properties/create/additionalProperties"), None);
    let nesting = catalog("effects: {together: {params: {all: steps}, do: [together: $all]}}").unwrap();
    assert!(json_schema(Some(nesting.game())).to_string().len() < 200_000);
}

#[test]
fn a_whole_number_may_be_written_as_data_tools_write_it() {
    let read = |number| Card::from_value(&serde_json::json!({"name": "A", "cost": number, "stats": {"power": number}}));
    assert_eq!(read(serde_json::json!(2.0)), read(serde_json::json!(2)));
    assert_eq!(read(serde_json::json!(2.5)).1[0].path.as_deref(), Some("$.stats.power"));
}

#[test]
fn a_games_own_event_wins_over_one_that_the_engine_has_gained() {
    let effect = "effects: {spring: {do: [raise: trigger]}}";
    assert!(problems(effect)[0].contains("only the engine raises `trigger`"));
    assert!(catalog(&format!("rules: {{events: {{hit: {{}}, trigger: {{}}}}}}\n{effect}")).is_ok());
}
