//! A game in progress, as a value.

use cardwright_engine::{Action, Catalog, Game, NotTaken, Options, Scenario, Setup, TraceLevel, simulate};
use serde_json::json;

use crate::{game, object, scenario, trick, yaml};

fn action(text: &str) -> Action {
    serde_json::from_value(yaml(text)).unwrap()
}

fn strike(from: &str, at: &str) -> Action {
    action(&format!("act: {{name: strike, object: {from}, target: {at}}}"))
}

#[test]
fn stepping_gives_what_simulating_does() {
    let (catalog, mut whole) = (game(), scenario("a Captain p1 hand, b Pawn p1 field, c Echo p2 field", "{}"));
    let actions = vec![action("play: {object: a}"), strike("b", "c"), action("endTurn: {}")];
    let setup = Setup::new(&catalog, &whole).unwrap();
    let mut game = Game::start(&setup, Options::default()).unwrap();
    actions.iter().for_each(|action| game.step(action, &[]).unwrap());
    let stepped = game.result();
    drop(game);
    whole.actions = actions;
    let simulated = simulate(&catalog, &whole).unwrap();
    assert_eq!((&stepped.state, &stepped.trace), (&simulated.state, &simulated.trace));
    assert_eq!(object(&stepped, "c").damage, 2);
}

#[test]
fn a_fork_goes_its_own_way_on_any_thread_and_two_ways_to_one_position_hash_alike() {
    let (catalog, start) = (game(), scenario("a Pawn p1 field, b Pawn p2 field, c Pawn p2 field", "{}"));
    let setup = Setup::new(&catalog, &start).unwrap();
    let root = Game::start(&setup, Options::default()).unwrap();
    let after = |targets: &[&str]| {
        let mut fork = root.clone();
        targets.iter().for_each(|target| fork.step(&strike("a", target), &[]).unwrap());
        fork
    };
    let other_way = std::thread::scope(|threads| threads.spawn(|| after(&["c", "b"])).join().unwrap());
    assert_eq!(after(&["b", "c"]).hash(), other_way.hash());
    let mut hashes = [&[][..], &["b"], &["c"], &["b", "b"], &["b", "c"]].map(|targets| after(targets).hash()).to_vec();
    assert_eq!(hashes[0], root.hash());
    hashes.sort_unstable();
    hashes.dedup();
    assert_eq!(hashes.len(), 5);
}

#[test]
fn an_action_that_is_not_taken_leaves_the_game_as_it_was() {
    let ability = "spell: [score: 1, {choose: {from: unit}, as: one}, fell: $one, require: {that: any(unit) and you.score > 1, rule: greed, message: No}]";
    let (catalog, mut start) = (game(), trick("a Pawn p1 field, b Captain p1 field", ability));
    let play = start.actions.remove(0);
    let setup = Setup::new(&catalog, &start).unwrap();
    let mut game = Game::start(&setup, Options::default()).unwrap();
    let before = (game.hash(), game.state(), game.result().trace, game.legal_actions().unwrap());
    assert!(
        matches!(*game.step(&play, &[]).unwrap_err(), NotTaken::Awaiting(decision) if decision.objects == ["a", "b"])
    );
    let answer = serde_json::from_value(json!({"player": "p1", "objects": ["b"]})).unwrap();
    assert!(matches!(*game.step(&play, &[answer]).unwrap_err(), NotTaken::Rejected(why) if why.rule == "greed"));
    assert_eq!((game.hash(), game.state(), game.result().trace, game.legal_actions().unwrap()), before);
}

#[test]
fn a_game_that_reads_no_history_holds_no_more_after_many_turns() {
    let (catalog, start) = (game(), scenario("a Pawn p1 field, b Pawn p2 field", "{}"));
    let setup = Setup::new(&catalog, &start).unwrap();
    let mut options = Options::default();
    (options.trace, options.max_events) = (TraceLevel::Off, 4_200);
    let mut game = Game::start(&setup, options).unwrap();
    for _ in 0..10_000 {
        game.step(&action("endTurn: {}"), &[]).unwrap();
        assert!(game.size() < 4_200);
    }
    assert_eq!(game.state().turn, 10_005);
}

#[test]
fn a_game_can_have_many_stats_and_events() {
    let names = |stem: &str, count| {
        (0..count).map(|number| (format!("{stem}{number}"), json!({}))).collect::<serde_json::Map<_, _>>()
    };
    let listener = |event: &str| json!({"when": {"event": event}, "do": [{"modify": {"add": {"s39": 1}}}]});
    let file = json!({
        "game": "wide",
        "rules": {
            "zones": {"field": {"in_play": true}},
            "stats": names("s", 40),
            "events": names("e", 300),
            "phases": {"day": {"main": true}},
            "actions": {"ring": {"do": [{"raise": "e299"}]}},
        },
        "cards": [{"name": "Bell", "stats": {"s39": 5}, "abilities": [listener("e299"), listener("e186"), listener("e171")]}],
    });
    let catalog = Catalog::from_files([("wide.json", file.to_string().as_str())]).unwrap();
    let scenario = "{game: wide, state: {players: [id: a, id: b], objects: [{id: bell, card: Bell, owner: a, zone: field}]}, actions: [act: {name: ring}]}";
    assert_eq!(
        object(&simulate(&catalog, &Scenario::from_value(&yaml(scenario)).unwrap()).unwrap(), "bell").stats["s39"],
        6
    );
}
