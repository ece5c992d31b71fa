//! The spaces that a card reaches.

use cardwright_engine::{Catalog, Options, Position, Scenario, areas};
use serde_json::json;

const GAME: &str = "
game: grid
rules:
  zones: {field: {in_play: true}, hand: {}}
  board: {zone: field, width: 4, height: 3}
  types: {unit: {}}
  phases: {main: {main: true}}
effects:
  hit: {params: {who: objects}, do: [set: {on: $who, damage: 1}]}
  blast: {params: {centre: spaces, radius: number}, do: [hit: 'unit where steps(it, $centre) <= $radius']}
cards: [{name: Pawn, types: unit}]
";

/// The board's rows, with `#` on what a card with this ability reaches from (1, 1), where a Pawn stands.
fn drawn(ability: &str) -> String {
    let scenario = json!({
        "game": "grid",
        "cards": [{"name": "Trick", "abilities": [crate::yaml(ability)]}],
        "state": {"players": [{"id": "a"}, {"id": "b"}], "objects": [
            {"id": "trick", "card": "Trick", "owner": "a", "zone": "hand"},
            {"card": "Pawn", "owner": "b", "zone": "field", "position": {"x": 1, "y": 1}},
        ]},
    });
    let (catalog, scenario) = (Catalog::from_files([("", GAME)]).unwrap(), Scenario::from_value(&scenario).unwrap());
    let all = areas(&catalog, &scenario, "trick", Options::default()).unwrap();
    let Some(area) = all.iter().find(|area| area.aim == Position { x: 1, y: 1 }) else { return "none".into() };
    let row = |y| (0..4).map(|x| if area.spaces.contains(&Position { x, y }) { '#' } else { '.' }).collect::<String>();
    [0, 1, 2].map(row).join(" ")
}

#[test]
fn an_area_is_where_the_effects_could_find_something() {
    for (steps, expected) in [
        ("hit: enemy unit near $spot", "###. #.#. ###."),
        ("hit: unit where y == $spot.y and x > $spot.x", ".... ..## ...."),
        ("hit: unit non (near $spot)", "...# .#.# ...#"),
        ("hit: unit where x == $spot.x or y == $spot.y", ".#.. #### .#.."),
        ("blast: [$spot, 1]", ".#.. ###. .#.."),
        ("hit: 'space($spot.x + 2, 0).occupants'", "...# .... ...."),
        ("hit: random(unit near $spot where x == 0)", "#... #... #..."),
        ("hit: $spot.occupants", "none"),
        ("hit: enemy unit", "none"),
        ("{if: any(unit near $spot), hit: $spot.occupants}", "none"),
    ] {
        assert_eq!(drawn(&format!("{{targets: {{spot: space}}, spell: [{steps}]}}")), expected, "{steps}");
    }
}

#[test]
fn an_object_can_be_the_aim() {
    assert_eq!(drawn("{targets: {foe: unit}, spell: [hit: $foe, hit: unit near $foe]}"), "###. ###. ###.");
    assert_eq!(drawn("{targets: {foe: unit}, spell: [hit: $foe]}"), "none");
}
