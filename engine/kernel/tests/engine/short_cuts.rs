//! The kernel's short cuts, checked against working everything out afresh. That is done only in debug builds.

use cardwright_engine::{
    Catalog, Game, Options, Scenario, Setup, TraceLevel, legal_actions, play_out, play_to_end, simulate_with,
};
use serde_json::json;

const POLICIES: [&str; 5] = [
    "{}",
    "{resolution: stack, sets: batch}",
    "{resolution: queue, auras: settled, loop_guard: ancestors}",
    "{sets: batch, auras: settled}",
    "{resolution: stack, sets: batch, layer_order: dependency, replacements: chosen}",
];

pub fn tangle(policies: &str) -> Catalog {
    Catalog::from_files([("tangle.yaml", include_str!("tangle.yaml").replace("POLICIES", policies).as_str())]).unwrap()
}

fn start(catalog: &Catalog, seed: i64) -> Scenario {
    let cards =
        |owner| catalog.cards().iter().map(move |card| json!({"card": card.key, "owner": owner, "zone": "deck"}));
    let objects: Vec<_> = cards("p1").chain(cards("p2")).collect();
    let state = json!({"setUp": true, "players": [{"id": "p1"}, {"id": "p2"}], "objects": objects});
    Scenario::from_value(&json!({"game": "tangle", "seed": seed, "state": state})).unwrap()
}

fn options(trace: TraceLevel, plain: bool) -> Options {
    let mut options = Options::default();
    (options.trace, options.plain, options.max_work) = (trace, plain, u64::MAX);
    options
}

pub fn played(catalog: &Catalog, seed: i64, turns: i32) -> Scenario {
    let game = play_out(catalog, &start(catalog, seed), &[], turns, options(TraceLevel::Off, false)).unwrap();
    assert_eq!((game.fault, game.result.limit), (None, None), "seed {seed}");
    let replay = simulate_with(catalog, &game.scenario, options(TraceLevel::Off, false)).unwrap();
    assert_eq!(replay.state, game.result.state, "what was tried and undone left a mark");
    game.scenario
}

#[test]
fn they_change_no_trace_and_no_list_of_legal_actions() {
    // With no short cut, every effect is tried against every other for dependency, which is slow.
    let seeds = |policies: &str| if policies.contains("dependency") { 0..2 } else { 0..6 };
    for (policies, seed) in POLICIES.iter().flat_map(|policies| seeds(policies).map(move |seed| (policies, seed))) {
        let catalog = tangle(policies);
        let mut scenario = played(&catalog, seed, 10);
        let [quick, plain] = [false, true]
            .map(|plain| simulate_with(&catalog, &scenario, options(TraceLevel::Detailed, plain)).unwrap());
        assert!(quick.trace.len() > 200);
        for (quick, plain) in quick.trace.iter().zip(&plain.trace) {
            assert_eq!(quick, plain, "{policies}, seed {seed}");
        }
        assert_eq!(quick.state, plain.state, "{policies}, seed {seed}");
        scenario.actions.truncate(scenario.actions.len() - seed as usize * 5);
        let [quick, plain] =
            [false, true].map(|plain| legal_actions(&catalog, &scenario, options(TraceLevel::Off, plain)).unwrap());
        assert_eq!(quick, plain, "{policies}, seed {seed}");
    }
}

#[test]
fn a_game_without_a_record_is_the_same_game() {
    let catalog = tangle(POLICIES[1]);
    for seed in 0..4 {
        let (start, options) = (start(&catalog, seed), options(TraceLevel::Off, false));
        let mut whole = play_out(&catalog, &start, &[], 8, options).unwrap();
        let mut ending = play_to_end(&catalog, &start, &[], 8, options).unwrap();
        whole.used.sort();
        whole.used.dedup();
        ending.used.sort();
        assert!(whole.used.len() > 5);
        assert_eq!((ending.turn, ending.game_over, ending.used), (whole.result.state.turn, false, whole.used));
    }
}

#[test]
fn a_long_game_stays_small_and_forgets_nothing_that_it_needs() {
    for policies in &POLICIES[1..3] {
        let catalog = tangle(policies);
        let whole = played(&catalog, 1, 300);
        let mut opening = whole.clone();
        opening.actions.clear();
        let setup = Setup::new(&catalog, &opening).unwrap();
        let mut with_trace = options(TraceLevel::Bare, false);
        (with_trace.max_trace, with_trace.max_objects) = (usize::MAX, usize::MAX);
        let [mut small, mut large] =
            [options(TraceLevel::Off, false), with_trace].map(|options| Game::start(&setup, options).unwrap());
        let mut most = 0;
        for action in &whole.actions {
            for game in [&mut small, &mut large] {
                game.step(action, &whole.choices).unwrap();
            }
            most = most.max(small.size());
        }
        assert_eq!((small.state(), small.hash()), (large.state(), large.hash()));
        // Mourner can look back at every fall, so those and their causes are all that add up.
        assert!(large.size() > most * 3 / 2, "{policies}: {most} against {}", large.size());
    }
}
