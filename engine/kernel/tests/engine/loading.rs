use cardwright_engine::{Scenario, simulate};
use serde_json::{Value, json};

use crate::{game, scenario};

fn problem(pointer: &str, value: Value) -> String {
    let mut whole = json!(scenario("a Pawn p1 field, b Pawn p2 hand", "actions: [play: {object: b}]"));
    let (parent, field) = pointer.rsplit_once('/').unwrap();
    whole.pointer_mut(parent).unwrap()[field] = value;
    Scenario::from_value(&whole).and_then(|scenario| simulate(&game(), &scenario)).unwrap_err().to_string()
}

#[test]
fn a_scenario_that_cannot_be_loaded_is_an_error_with_its_path_and_the_nearest_name() {
    let cases = [
        ("/state/objects/0/card", json!("Pwan"), "$.state.objects[0].card: unknown card `Pwan` (did you mean `Pawn`?)"),
        (
            "/state/objects/0/zone",
            json!("feild"),
            "$.state.objects[0].zone: unknown zone `feild` (did you mean `field`?)",
        ),
        (
            "/state/objects/0/taped",
            json!(true),
            "$.state.objects[0].taped: unknown field `taped` (did you mean `tapped`?)",
        ),
        ("/state/objects/1/id", json!("a"), "$.state.objects[1].id: the id `a` is used twice"),
        ("/state/objects/1/copies", json!(2), "$.state.objects[1].id: an object with `copies` takes no `id`"),
        (
            "/state/objects/0/position",
            json!({"x": 0, "y": 0}),
            "$.state.objects[0].position: the zone `field` has no spaces",
        ),
        (
            "/state/objects/0/modifiers",
            json!([{"add": {"migt": 1}}]),
            "$.state.objects[0].modifiers[0].add.migt: unknown stat `migt` (did you mean `might`?)",
        ),
        (
            "/state/players/0/resources",
            json!({"scor": 1}),
            "$.state.players[0].resources.scor: unknown resource `scor` (did you mean `score`?)",
        ),
        ("/state/players", json!([]), "$.state.players: this game has 2 players, not 0"),
        ("/actions/0/play/object", json!("bb"), "$.actions[0].play.object: unknown id `bb` (did you mean `b`?)"),
    ];
    for (pointer, value, expected) in cases {
        assert_eq!(problem(pointer, value), expected);
    }
}

#[test]
fn files_hold_one_scenario_a_list_or_one_on_each_line() {
    let one = json!(scenario("a Pawn p1 field", "seed: 3")).to_string();
    for (text, count) in [
        (format!("\u{feff}{one}\r\n\r\n{one}\r\n"), 2),
        (format!("[{one},\n{one}]"), 2),
        (format!("- {one}"), 1),
        (one.replace(',', ",\n "), 1),
    ] {
        assert_eq!(Scenario::read_all(&text).unwrap().len(), count);
    }
    assert_eq!(Scenario::read_all(&format!("{one}\n\n{{\"game\": 1}}")).unwrap_err().line, Some(3));
    assert_eq!(Scenario::read_all("game: test\nstate:\n  playres: []").unwrap_err().line, Some(3));
}
