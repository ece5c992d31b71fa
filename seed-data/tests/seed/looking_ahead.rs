//! The solver, the search player and the reasons for illegal actions, in the starter games.

use cardwright_engine::play::{Match, Move};
use cardwright_engine::{
    Action, Options, SEARCH_BUDGET, Scenario, Setup, Solution, SolveStatus, Strategy, best_moves, legal_actions,
    play_out, simulate, simulate_with, solve, why_not, why_not_card,
};
use serde_json::json;

use crate::held::{dealt, untraced};
use crate::{CATALOGS, catalog};

/// Each object is `id, card, owner, zone`, and its `x, y` on a board. p1 is to win.
pub fn board(game: &str, players: &str, objects: &[&str]) -> Scenario {
    let objects = objects.iter().map(|object| {
        let parts: Vec<&str> = object.split(", ").collect();
        let number = |at: usize| parts[at].parse::<i32>().unwrap();
        let position = (parts.len() > 4).then(|| json!({"x": number(4), "y": number(5)}));
        json!({"id": parts[0], "card": parts[1], "owner": parts[2], "zone": parts[3], "position": position})
    });
    let state =
        json!({"players": cardwright_lang::source::parse(players).unwrap(), "objects": objects.collect::<Vec<_>>()});
    Scenario::from_value(&json!({"game": game, "state": state, "expect": {"winner": "p1"}})).unwrap()
}

fn magic(life: i32, objects: &[&str]) -> Scenario {
    let lands = ["m, Mountain, p1, battlefield", "f, Forest, p1, battlefield", "top, Forest, p2, library"];
    board("mtg", &format!("[{{id: p1}}, {{id: p2, resources: {{life: {life}}}}}]"), &[objects, &lands].concat())
}

fn solved(puzzle: &Scenario) -> Solution {
    let catalog = catalog(&puzzle.game);
    let solution = solve(catalog, puzzle, None, 3_000_000, Options::default()).unwrap();
    if solution.status == SolveStatus::Found {
        let line = solution.scenario.as_ref().unwrap();
        assert_eq!(line.mismatches(catalog, &simulate(catalog, line).unwrap()), [""; 0]);
    }
    solution
}

#[test]
fn a_spell_that_can_be_copied_for_ever_does_not_spoil_a_proof() {
    let puzzle = magic(3, &["smog, Chain of Smog, p1, hand", "s, Swamp, p1, battlefield"]);
    assert_eq!(solved(&puzzle).status, SolveStatus::Impossible);
}

const BOLT: &str = "bolt, Lightning Bolt, p1, hand";
const BEAR: &str = "bear, Grizzly Bears, p1, battlefield";
const BLOCKER: &str = "blocker, Grizzly Bears, p2, battlefield";

#[test]
fn a_line_in_magic_holds_against_blocks_and_counterspells() {
    let burn = solved(&magic(3, &[BOLT])).scenario.unwrap();
    assert_eq!(json!(burn.actions), json!([{"play": {"object": "bolt", "targets": ["p2"]}}]));
    let islands = ["i, Island, p2, battlefield", "j, Island, p2, battlefield"];
    assert_eq!(
        solved(&magic(3, &[BOLT, "no, Counterspell, p2, hand", islands[0], islands[1]])).status,
        SolveStatus::Impossible
    );
    assert_eq!(solved(&magic(2, &[BEAR, BLOCKER])).status, SolveStatus::Impossible);
    let cleared = solved(&magic(4, &[BEAR, BLOCKER, BOLT, "growth, Giant Growth, p1, hand"]));
    let texts: Vec<&str> = cleared.line.iter().map(|made| made.text.as_str()).collect();
    assert_eq!(cleared.length, 5, "{texts:?}");
    assert!(texts.contains(&"Play Lightning Bolt (bolt), at Grizzly Bears (blocker)"), "{texts:?}");
}

#[test]
fn a_line_in_azur_lane_holds_against_a_guard() {
    let flagships = ["own, Northlight, p1, board, 1, 1", "enemy, Northlight, p2, board, 1, 1"];
    let mut puzzle = board("azurlane", "[{id: p1}, {id: p2}]", &flagships);
    assert_eq!(solved(&puzzle).length, 2);
    puzzle.state.objects.extend(board("azurlane", "[]", &["guard, Sandpiper, p2, hand"]).state.objects);
    assert_eq!(solved(&puzzle).status, SolveStatus::Impossible);
}

#[test]
fn a_line_in_duelyst_clears_the_way_and_walks_up() {
    let mut puzzle = board(
        "duelyst",
        "[{id: p1, resources: {mana: 2}}, {id: p2}]",
        &[
            "own, Argeon Highmayne, p1, board, 5, 2",
            "enemy, Kaleos Xaan, p2, board, 8, 2",
            "fire, Phoenix Fire, p1, hand",
        ],
    );
    puzzle.state.objects[1].damage = 20;
    let solution = solved(&puzzle);
    assert_eq!((solution.length, solution.optimal), (3, true));
    puzzle.state.objects[1].damage = 19;
    assert_eq!(solved(&puzzle).status, SolveStatus::Impossible);
}

#[test]
fn a_board_with_three_units_that_can_move_is_settled() {
    let units = [
        "own, Argeon Highmayne, p1, board, 2, 2",
        "tiger, Saberspine Tiger, p1, board, 3, 0",
        "mystic, Healing Mystic, p1, board, 3, 4",
        "enemy, Kaleos Xaan, p2, board, 5, 2",
        "fire, Phoenix Fire, p1, hand",
    ];
    let mut puzzle = board("duelyst", "[{id: p1, resources: {mana: 5}}, {id: p2}]", &units);
    puzzle.state.objects[3].damage = 15;
    let solution = solved(&puzzle);
    assert_eq!((solution.length, solution.optimal), (7, true));
    puzzle.state.objects[3].damage = 14;
    let solution = solved(&puzzle);
    assert!(solution.status == SolveStatus::Impossible && solution.work < 1_000_000, "{solution:?}");
}

#[test]
fn of_all_the_creature_types_the_one_that_matters_is_chosen() {
    let plains = ["a, Plains, p1, battlefield", "mercy, Harsh Mercy, p1, hand"];
    let mut puzzle = magic(20, &[BEAR, "giant, Hill Giant, p1, battlefield", plains[0], plains[1]]);
    let mut with_giant_in = |zone: &str| {
        puzzle.expect = Some(json!({"objects": [{"id": "giant", "zone": zone}, {"id": "mercy", "zone": "graveyard"}]}));
        solved(&puzzle)
    };
    assert!(with_giant_in("battlefield").line.iter().any(|made| made.player == "p1" && made.text.ends_with("Giant")));
    // The other side names a type too, and can save it.
    assert_eq!(with_giant_in("graveyard").status, SolveStatus::Impossible);
}

#[test]
fn the_search_takes_a_win_and_answers_a_spell_that_would_lose() {
    let best = |scenario: &Scenario, player| {
        best_moves(catalog("mtg"), scenario, player, SEARCH_BUDGET, Options::default()).unwrap()
    };
    let moves = best(&magic(3, &[BOLT, BLOCKER]), None);
    assert_eq!((moves[0].text.as_str(), moves[0].value), ("Play Lightning Bolt (bolt), at p2", 1.0));
    let mut threat =
        magic(3, &[BOLT, "no, Counterspell, p2, hand", "i, Island, p2, battlefield", "j, Island, p2, battlefield"]);
    threat.state.objects.retain(|object| object.zone != "library");
    threat.actions.push(Action::read("play: {object: bolt, targets: [p2], hold: true}").unwrap());
    threat.state.objects.extend(board("mtg", "[]", &["top, Counterspell, p2, library"]).state.objects);
    let moves = best(&threat, Some("p2"));
    assert_eq!(
        (moves[0].text.starts_with("Play Counterspell"), &moves[1].r#move, moves[1].value),
        (true, &Move::Pass, -1.0)
    );
}

#[test]
fn the_search_does_not_see_where_the_hidden_cards_are() {
    for catalog in CATALOGS.iter() {
        let start = dealt(catalog, 5);
        let setup = Setup::new(catalog, &start).unwrap();
        let mut game = Match::start(&setup, untraced()).unwrap();
        while game.turn() < 5 || game.move_count() < 3 || game.decision().is_some() {
            game.step_nth(game.move_count() / 2).unwrap();
        }
        let seat = game.to_move().unwrap();
        // These deals move the hidden cards, and leave the dice as they are.
        let [one, other] = [1, 2].map(|seed| {
            let mut scenario = game.to_scenario();
            let deal = json!({"action": scenario.actions.len(), "seenBy": game.players()[seat], "seed": seed, "keepDice": true});
            scenario.deals.push(serde_json::from_value(deal).unwrap());
            let moves = best_moves(catalog, &scenario, Some(&game.players()[seat]), SEARCH_BUDGET, untraced()).unwrap();
            (simulate_with(catalog, &scenario, untraced()).unwrap().state, moves)
        });
        assert_ne!(one.0, other.0);
        assert_eq!(one.1, other.1, "{}", start.game);
    }
}

#[test]
fn a_game_with_a_search_player_replays() {
    for catalog in CATALOGS.iter() {
        let players = [Strategy::Search { budget: 5_000 }, Strategy::Greedy];
        let game = play_out(catalog, &dealt(catalog, 7), &players, 8, untraced()).unwrap();
        assert_eq!((&game.fault, &game.result.limit), (&None, &None));
        assert!([0, 1].iter().all(|seat| game.used.iter().any(|used| used.0 == *seat)));
        let replayed = simulate_with(catalog, &game.scenario, untraced()).unwrap();
        assert_eq!((replayed.state, replayed.unused_choices), (game.result.state, vec![]));
    }
}

#[test]
fn a_card_has_a_reason_exactly_when_it_has_no_legal_action() {
    for catalog in CATALOGS.iter() {
        let mut scenario = play_out(catalog, &dealt(catalog, 3), &[], 6, untraced()).unwrap().scenario;
        scenario.actions.truncate(scenario.actions.len() * 3 / 4);
        let legal = legal_actions(catalog, &scenario, untraced()).unwrap();
        let objects = simulate_with(catalog, &scenario, untraced()).unwrap().state.objects;
        for object in objects.iter().filter(|object| ["hand", "board", "battlefield"].contains(&object.zone.as_str())) {
            let verdicts = why_not_card(catalog, &scenario, &object.id, untraced()).unwrap();
            let is_listed = legal.iter().any(|action| action.object.as_deref() == Some(&object.id));
            assert_eq!(verdicts.iter().any(|verdict| verdict.legal), is_listed, "{verdicts:?}");
            assert!(
                !verdicts.is_empty()
                    && verdicts.iter().all(|verdict| verdict.legal || verdict.message.as_deref() > Some(""))
            );
        }
    }
}

#[test]
fn the_reason_names_the_rule_and_keeps_a_viewer_from_hidden_cards() {
    let (catalog, scenario) =
        (catalog("mtg"), magic(20, &[BOLT, BEAR, "giant, Hill Giant, p1, hand", "no, Counterspell, p2, hand"]));
    let rule = |action| why_not(catalog, &scenario, &Action::read(action).unwrap(), Options::default()).unwrap().rule;
    assert_eq!(rule("play: {object: bolt, targets: [bear]}"), None);
    assert_eq!(rule("play: {object: bolt, targets: [f]}").as_deref(), Some("target"));
    assert_eq!(rule("attack: {attacker: bear, target: p2}").as_deref(), Some("timing"));
    assert_eq!(rule("resolve: {}").as_deref(), Some("empty-stack"));
    let giant = why_not_card(catalog, &scenario, "giant", Options::default()).unwrap();
    assert_eq!(giant.iter().map(|verdict| verdict.rule.as_deref()).collect::<Vec<_>>(), [Some("cost")]);
    let mut options = Options::default();
    options.viewer = Some(0);
    assert_eq!(why_not_card(catalog, &scenario, "no", options).unwrap_err().code, "unknown-name");
}

#[test]
fn names_of_hidden_cards_are_listed_only_where_nothing_is_hidden() {
    // With fewer names than these, all would be listed.
    let hidden: Vec<_> = (0..200).map(|number| format!("f{number}, Filler {number}, p2, library")).collect();
    let objects: Vec<_> = hidden.iter().map(String::as_str).chain(["seer, Seer, p1, hand"]).collect();
    let mut scenario = magic(20, &objects);
    let seer = json!({"name": "Seer", "cost": 0, "types": "sorcery", "abilities": [{"spell": ["choose_card_name"]}]});
    let fillers = (0..200).map(|number| json!({"name": format!("Filler {number}"), "types": "sorcery"}));
    scenario.cards.extend(fillers.chain([seer]));
    scenario.actions.push(serde_json::from_value(json!({"play": {"object": "seer"}})).unwrap());
    for viewer in [None, Some(0)] {
        let mut options = Options::default();
        options.viewer = viewer;
        let words = simulate_with(catalog("mtg"), &scenario, options).unwrap().decision.unwrap().words;
        assert_eq!(words.iter().any(|word| word == "Filler 7"), viewer.is_none(), "{words:?}");
    }
}
