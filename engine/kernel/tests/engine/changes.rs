//! What a client can read from a result without its sentences.

use cardwright_engine::{Catalog, Options, TraceKind, simulate, simulate_with};
use serde_json::{Value, json};

use crate::short_cuts::{played, tangle};
use crate::{game, object, scenario, trick, yaml};

#[test]
fn the_fields_of_a_trace_lead_from_the_first_state_to_the_last() {
    for (policies, seed) in [("{}", 1), ("{resolution: stack, sets: batch}", 2), ("{resolution: queue}", 3)] {
        let catalog = tangle(policies);
        let whole = played(&catalog, seed, 8);
        let mut opening = whole.clone();
        opening.actions.clear();
        let [first, last] = [opening, whole].map(|scenario| simulate(&catalog, &scenario).unwrap());
        let by_id = |state: Value| -> Value {
            let all = ["players", "objects"].iter().flat_map(|list| state[list].as_array().unwrap());
            all.map(|one| (one["id"].as_str().unwrap().to_owned(), one.clone())).collect()
        };
        let (mut known, truth, mut writes) = (by_id(json!(first.state)), by_id(json!(last.state)), 0);
        for entry in &last.trace[first.trace.len()..] {
            let Some(id) = entry.target.as_deref() else { continue };
            if let Some(zone) = &entry.to_zone {
                assert_eq!(known[id]["zone"], json!(entry.from_zone), "{entry:?}");
                known[id] = json!({"zone": zone, "damage": 0, "tapped": false, "counters": {}});
            }
            if let Some(field) = &entry.field {
                let held = field.splitn(2, '.').fold(&mut known[id], |held, part| &mut held[part]);
                assert!(held.is_null() || *held == json!(entry.old_value), "{held} before {entry:?}");
                (*held, writes) = (json!(entry.new_value), writes + 1);
            }
        }
        assert!(writes > 5, "{policies}");
        for (id, truly) in truth.as_object().unwrap() {
            for field in ["zone", "damage", "tapped", "resources"] {
                assert_eq!(known[id][field], truly[field], "{field} of {id} with {policies}");
            }
            for (name, count) in truly["counters"].as_object().unwrap() {
                assert_eq!(known[id]["counters"][name], *count, "{name} on {id} with {policies}");
            }
        }
    }
}

#[test]
fn modifiers_are_listed_when_asked_for_and_leave_the_hash_alone() {
    let boost = "spell: [modify: {what: friendly unit, add: {might: 2}, until: today}]";
    let scenario = trick("pawn Pawn p1 field, chief Captain p1 field", boost);
    let mut options = Options::default();
    options.modifiers = true;
    let [bare, listed] =
        [Options::default(), options].map(|options| simulate_with(&game(), &scenario, options).unwrap());
    assert!(object(&bare, "pawn").modifiers.is_empty());
    let expected = "[
        {text: +1 might, adds: {might: 1}, source: chief, until: null, continuous: true, cue: null},
        {text: +2 might, adds: {might: 2}, source: trick, until: until dusk, continuous: false, cue: null}]";
    assert_eq!(json!(object(&listed, "pawn").modifiers), yaml(expected));
    assert_eq!(bare.state.hash(), listed.state.hash());
    let played = listed.trace.iter().find(|entry| entry.kind == TraceKind::Move).unwrap();
    assert_eq!((played.from_zone.as_deref(), played.to_zone.as_deref()), (Some("hand"), Some("bin")));
}

#[test]
fn a_game_names_the_notes_that_show_its_combat() {
    let with = |combat: &str| {
        let rules = format!("notes: {{foe: objects, angry: flag}}\n  combat: {combat}");
        Catalog::from_files([("game.yaml", include_str!("game.yaml").replace("policies: POLICIES", &rules).as_str())])
    };
    let catalog = with("{attacking: {against: foe, while: angry}, blocking: {against: foe}}").unwrap();
    let mut fight =
        scenario("trick Trick p1 hand, a Pawn p1 field, b Pawn p2 field", "actions: [play: {object: trick}]");
    let spell =
        "spell: [set: {on: friendly unit, foe: enemy player, angry: true}, set: {on: enemy unit, foe: friendly unit}]";
    fight.cards.push(json!({"name": "Trick", "cost": 0, "types": "trick", "abilities": [yaml(spell)]}));
    let result = simulate(&catalog, &fight).unwrap();
    assert_eq!(object(&result, "a").attacking.as_deref(), Some("p2"));
    assert_eq!((&object(&result, "b").attacking, &object(&result, "b").blocking), (&None, &vec!["a".into()]));

    let mistakes = with("{attacking: {against: angry}}").err().unwrap();
    assert!(format!("{mistakes:?}").contains("note of objects `angry`"), "{mistakes:?}");
}
