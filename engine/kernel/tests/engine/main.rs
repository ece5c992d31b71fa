//! The kernel on a small game of its own.

mod areas;
mod changes;
mod game;
mod held;
mod limits;
mod loading;
mod paying;
mod policies;
mod queries;
mod resolution;
mod short_cuts;
mod sight;
mod solving;

use cardwright_engine::{Catalog, GameObject, Scenario, Simulation, simulate};
use serde_json::{Value, json};

fn game_with(policies: &str) -> Catalog {
    Catalog::from_files([("game.yaml", include_str!("game.yaml").replace("POLICIES", policies).as_str())]).unwrap()
}

fn game() -> Catalog {
    game_with("{}")
}

fn yaml(text: &str) -> Value {
    cardwright_lang::source::parse(text).unwrap()
}

/// Objects are written `id card owner zone`, separated by commas; `rest` holds the scenario's other fields.
fn scenario(objects: &str, rest: &str) -> Scenario {
    let objects = objects.split(',').filter(|object| !object.is_empty()).map(|object| {
        let words: Vec<&str> = object.split_whitespace().collect();
        json!({"id": words[0], "card": words[1], "owner": words[2], "zone": words[3]})
    });
    let mut whole = yaml(rest);
    whole["game"] = "test".into();
    whole["state"] = json!({"players": [{"id": "p1"}, {"id": "p2"}], "objects": objects.collect::<Vec<_>>()});
    Scenario::from_value(&whole).unwrap()
}

/// A scenario in which p1 plays a trick with this ability.
fn trick(objects: &str, ability: &str) -> Scenario {
    let mut scenario = scenario(&format!("trick Trick p1 hand,{objects}"), "actions: [play: {object: trick}]");
    scenario.cards.push(json!({"name": "Trick", "cost": 0, "types": "trick", "abilities": [yaml(ability)]}));
    scenario
}

fn run(scenario: &Scenario) -> Simulation {
    simulate(&game(), scenario).unwrap()
}

fn object<'r>(result: &'r Simulation, id: &str) -> &'r GameObject {
    result.state.objects.iter().find(|object| object.id == id).unwrap()
}

fn score(result: &Simulation) -> i32 {
    result.state.players[0].resources["score"]
}

fn add<T: serde::de::DeserializeOwned>(list: &mut Vec<T>, item: &str) {
    list.push(serde_json::from_value(yaml(item)).unwrap());
}
