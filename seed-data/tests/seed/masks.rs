//! Cards that lie in plain view and hide what they are, dealt again for the other seat.

use std::collections::BTreeSet;

use cardwright_engine::play::{Match, Move, Snapshot};
use cardwright_engine::{Options, Scenario, Setup, simulate, simulate_with};
use serde_json::{Value, json};

use crate::catalog;
use crate::held::untraced;
use crate::looking_ahead::board;

fn with_actions(mut start: Scenario, actions: Value) -> Scenario {
    (start.actions, start.expect) = (serde_json::from_value(actions).unwrap(), None);
    start
}

/// p1 plays `held`, and p2 is to move. p1's deck has a Songhai Sentinel of each other kind, and one of Vanar.
fn sentinel(held: &str) -> Scenario {
    let decked = ["Hundred-Handed Rakushi", "Mind-Cage Oni", "Mizuchi", "Freeblade", "Saberspine Tiger"];
    let mut objects: Vec<String> = (decked.iter().filter(|&&card| card != held).enumerate())
        .map(|(nth, card)| format!("d{nth}, {card}, p1, deck"))
        .collect();
    objects.extend([
        format!("guise, {held}, p1, hand"),
        "own, Kaleos Xaan, p1, board, 3, 2".to_owned(),
        "enemy, Argeon Highmayne, p2, board, 4, 2".to_owned(),
        "fire, Phoenix Fire, p2, hand".to_owned(),
    ]);
    let players = "[{id: p1, resources: {mana: 3}}, {id: p2, resources: {mana: 5, maxMana: 5}}]";
    let start = board("duelyst", players, &objects.iter().map(String::as_str).collect::<Vec<_>>());
    with_actions(start, json!([{"play": {"object": "guise", "position": {"x": 2, "y": 2}}}, {"endTurn": {}}]))
}

fn act(action: Value) -> Move {
    Move::Act(serde_json::from_value(action).unwrap())
}

fn name_of(game: &Match, id: &str) -> String {
    game.view(None).unwrap().state.objects.iter().find(|object| object.id == *id).unwrap().name.to_string()
}

/// What the guise is after a move, in each of many deals for a seat.
fn after(game: &Match, seat: usize, made: &Move) -> Vec<String> {
    let dealt = |seed| {
        let mut other = game.clone();
        other.redeal(seat, seed).unwrap();
        assert_eq!(other.view(Some(seat)).unwrap().state, game.view(Some(seat)).unwrap().state);
        other.step(made).unwrap();
        let replayed = simulate_with(catalog("duelyst"), &other.to_scenario(), untraced()).unwrap();
        assert_eq!(replayed.state, other.view(None).unwrap().state);
        name_of(&other, "guise")
    };
    (0..16).map(dealt).collect()
}

fn kinds(names: &[String]) -> Vec<&str> {
    names.iter().map(String::as_str).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn a_sentinel_is_dealt_again_among_those_that_would_not_have_stirred() {
    const GUISE: &str = "Watchful Sentinel (141)";
    let cast = act(json!({"play": {"object": "fire", "targets": ["own"]}}));
    let attack = act(json!({"attack": {"attacker": "enemy", "target": "own"}}));
    let outcomes = ["Mizuchi", "Hundred-Handed Rakushi"].map(|held| {
        let start = sentinel(held);
        let setup = Setup::new(catalog("duelyst"), &start).unwrap();
        let mut game = Match::start(&setup, untraced()).unwrap();
        let (by_spell, by_attack) = (after(&game, 1, &cast), after(&game, 1, &attack));
        assert_eq!(kinds(&by_spell), ["Mind-Cage Oni", GUISE]);
        assert_eq!(kinds(&by_attack), ["Mizuchi", GUISE]);
        assert_eq!(kinds(&after(&game, 0, &cast)), [GUISE], "its own player knows it");

        game.step(&cast).unwrap();
        let snapshot = game.snapshot();
        let resumed = Setup::new(catalog("duelyst"), snapshot.start()).unwrap();
        let snapshot = Snapshot::from_bytes(&snapshot.to_bytes()).unwrap();
        let later = after(&Match::resume(&resumed, &snapshot, untraced()).unwrap(), 1, &attack);
        assert_eq!(kinds(&later), ["Mizuchi", GUISE]);
        // It has let a spell go by, so the other Sentinel is in its deck or hand in every deal.
        for seed in 0..16 {
            game.redeal(1, seed).unwrap();
            assert!(game.view(None).unwrap().state.objects.iter().any(|object| object.name == *"Mind-Cage Oni"));
        }
        (by_spell, by_attack, later)
    });
    assert_eq!(outcomes[0], outcomes[1], "the deals owe nothing to which it really is");
}

#[test]
fn a_sentinel_that_has_been_revealed_stays_what_it_is() {
    let start = sentinel("Mind-Cage Oni");
    let setup = Setup::new(catalog("duelyst"), &start).unwrap();
    let mut game = Match::start(&setup, untraced()).unwrap();
    game.step(&act(json!({"play": {"object": "fire", "targets": ["own"]}}))).unwrap();
    assert_eq!(kinds(&after(&game, 1, &Move::Pass)), ["Mind-Cage Oni"]);
}

/// p1 casts a flying morph face down, and has another morph, a card with disguise and a plain creature.
fn morph(hold: bool) -> Scenario {
    let lands = ["a, Island, p1, battlefield", "b, Island, p1, battlefield", "c, Island, p1, battlefield"];
    let cards = ["mask, Flier, p1, hand", "x, Walker, p1, library", "y, Spy, p1, library", "z, Gray Ogre, p1, hand"];
    let mut start = board("mtg", "[{id: p1}, {id: p2}]", &[&lands[..], &cards].concat());
    let card = |name, keywords| json!({"name": name, "cost": "{4}", "types": "creature", "stats": {"power": 3, "toughness": 3}, "keywords": keywords});
    start.cards = vec![
        card("Flier", json!(["Flying", {"Morph": [{"pay": "{1}"}]}])),
        card("Walker", json!([{"Morph": [{"pay": "{2}"}]}])),
        card("Spy", json!([{"Disguise": [{"pay": "{2}"}]}])),
    ];
    with_actions(start, json!([{"act": {"name": "play_face_down", "object": "mask", "hold": hold}}]))
}

#[test]
fn a_face_down_spell_or_permanent_is_dealt_again_among_those_that_could_be_cast_so() {
    for hold in [true, false] {
        let mut start = morph(hold);
        // An answer that p2 could give keeps the spell waiting.
        let answer = board("mtg", "[{id: p1}, {id: p2}]", &["shock, Shock, p2, hand", "m, Mountain, p2, battlefield"]);
        start.state.objects.extend(answer.state.objects);
        let setup = Setup::new(catalog("mtg"), &start).unwrap();
        let mut game = Match::start(&setup, untraced()).unwrap();
        let seen = game.view(Some(1)).unwrap().state;
        assert_eq!(seen.stack.len(), usize::from(hold));
        let mut dealt = |seed| {
            game.redeal(1, seed).unwrap();
            assert_eq!(game.view(Some(1)).unwrap().state, seen);
            game.view(None).unwrap().state.objects.iter().find(|object| object.face_down).unwrap().id.to_string()
        };
        assert_eq!(kinds(&(0..16).map(&mut dealt).collect::<Vec<_>>()), ["mask", "x"], "hold: {hold}");
    }
}

#[test]
fn a_run_that_stops_anywhere_does_not_name_a_morph() {
    let start = morph(false);
    for last in 0..simulate(catalog("mtg"), &start).unwrap().trace.len() {
        let mut options = Options::default();
        (options.viewer, options.stop_after) = (Some(1), Some(last));
        let shown = serde_json::to_string(&simulate_with(catalog("mtg"), &start, options).unwrap()).unwrap();
        assert!(!shown.to_lowercase().contains("flier") && !shown.contains("mask"), "after entry {last}: {shown}");
    }
}
