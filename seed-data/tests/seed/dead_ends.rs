//! Magic boards on which a player can go wrong, or on for ever, and casts that only another cost makes legal.

use cardwright_engine::{Action, Options, Playout, Scenario, Strategy, legal_actions, play_out, simulate};

use crate::catalog;

const CARDS: &str = r#"
  - {name: Shy Brute, cost: "{R}", types: creature, stats: {power: 3, toughness: 3}, text: This creature can't attack alone.}
  - {name: Idle Top, cost: "{1}", types: artifact, text: "{0}: You gain 0 life."}
  - {name: Old Sage, cost: "{4}", types: planeswalker, stats: {loyalty: 9}, text: "−X: You gain X life."}
  - {name: Blood Hum, cost: "{W/P}", types: instant, text: You gain 1 life.}
  - {name: Hum, cost: "{W}", types: instant, text: "Kicker {W}\nYou gain 1 life."}
  - name: Echo Rod
    cost: "{2}"
    types: artifact
    abilities: [{when: upkeep, do: [cast_at_once: {what: first(your card in exile), free: true}]}]
  - {name: Small Favors, cost: "{R}", types: enchantment, text: You may cast spells with mana value 2 or less without paying their mana costs.}
  - {name: Gang Rush, cost: "{X}{B}", types: instant, text: "Assist\nDestroy target creature with power X or less."}
  - name: Sip // Gulp
    details: {layout: split}
    faces:
      - {name: Sip, cost: "{1}{W}", types: sorcery, text: You gain 1 life.}
      - {name: Gulp, cost: "{1}{U}", types: sorcery, text: You gain 7 life.}
"#;

/// Each object is p1's, and is written `card, zone, copies`.
fn board(players: &str, objects: &[&str]) -> Scenario {
    let written = |object: &&str| {
        let parts: Vec<_> = object.split(", ").collect();
        format!("{{card: {}, owner: p1, zone: {}, copies: {}}}, ", parts[0], parts[1], parts[2])
    };
    let objects: String = objects.iter().chain(&["Plains, library, 9"]).map(written).collect();
    let theirs = "{card: Plains, owner: p2, zone: library, copies: 9}";
    let text =
        format!("game: mtg\nstate: {{turn: 1, players: [{players}], objects: [{objects}{theirs}]}}\ncards:{CARDS}");
    Scenario::from_value(&cardwright_lang::source::parse(&text).unwrap()).unwrap()
}

fn played(objects: &[&str], strategies: &[Strategy], seed: i64, last_turn: i32) -> Playout {
    let mut start = board("id: p1, id: p2", objects);
    start.seed = seed;
    let game = play_out(catalog("mtg"), &start, strategies, last_turn, Options::default()).unwrap();
    assert_eq!((&game.fault, &game.result.limit), (&None, &None), "{strategies:?} with seed {seed}");
    game
}

#[test]
fn no_player_is_stuck_with_an_attacker_that_needs_company() {
    let searching = [Strategy::Greedy, Strategy::Search { budget: 200 }];
    for strategies in [&[Strategy::Random][..], &[Strategy::Greedy], &searching] {
        let game = played(&["Shy Brute, battlefield, 1"], strategies, 0, 1);
        assert!(game.result.state.turn > 1 && game.used.iter().all(|(_, card)| card != "shy-brute"));
    }
    let pair = played(&["Shy Brute, battlefield, 2"], &[Strategy::Greedy], 0, 1);
    assert_eq!(pair.used.len(), 2);
}

#[test]
fn an_answer_that_cannot_be_paid_for_is_given_otherwise() {
    for seed in 0..6 {
        let game = played(&["Echo Rod, battlefield, 1", "Hum, exile, 1"], &[Strategy::Greedy], seed, 3);
        assert!(game.result.state.objects.iter().any(|it| it.card == "hum" && it.zone == "graveyard"));
    }
}

#[test]
fn a_free_ability_is_used_only_a_few_times_in_a_phase() {
    for strategy in [Strategy::Random, Strategy::Greedy] {
        let actions = played(&["Idle Top, battlefield, 1"], &[strategy], 0, 1).scenario.actions;
        let uses = actions.iter().filter(|action| matches!(action, Action::Activate(_))).count();
        assert!((1..=16).contains(&uses), "{uses} in four phases");
    }
}

#[test]
fn a_game_replays_with_the_x_of_a_cost_that_is_no_price() {
    let games: Vec<_> =
        (0..4).map(|seed| played(&["Old Sage, battlefield, 1"], &[Strategy::Random], seed, 1)).collect();
    assert!(
        games.iter().any(|game| game.scenario.actions.iter().filter_map(Action::as_act).any(|act| act.x > Some(0)))
    );
    for game in games {
        assert_eq!(simulate(catalog("mtg"), &game.scenario).unwrap().state, game.result.state);
    }
}

fn casts(players: &str, objects: &[&str]) -> Vec<(String, Option<i32>)> {
    let legal = legal_actions(catalog("mtg"), &board(players, objects), Options::default()).unwrap();
    legal.into_iter().filter(|it| it.name.starts_with("play")).map(|it| (it.name, it.max_x)).collect()
}

#[test]
fn each_half_of_a_split_card_is_listed_for_a_cost_that_the_whole_is_not_offered() {
    let listed = casts("id: p1, id: p2", &["Small Favors, battlefield, 1", "Sip // Gulp, hand, 1"]);
    assert_eq!(listed, [("play_alternative".into(), None), ("play_second_face".into(), None)]);
    assert_eq!(casts("id: p1, id: p2", &["Sip // Gulp, hand, 1"]), []);
}

#[test]
fn a_rich_helper_does_not_use_up_the_work_of_listing() {
    let players = "{id: p1, resources: {B: 3}}, {id: p2, resources: {G: 150}}";
    let listed = casts(players, &["Gang Rush, hand, 1", "Grizzly Bears, battlefield, 1"]);
    assert_eq!(listed, [("play".into(), Some(2)), ("play_kicked".into(), Some(152))]);
}

#[test]
fn paying_life_is_listed_only_for_a_cost_that_takes_it_and_a_player_who_has_it() {
    let listed = |life: i32| {
        let players = format!("{{id: p1, resources: {{W: 1, life: {life}}}}}, id: p2");
        casts(&players, &["Blood Hum, hand, 1", "Hum, hand, 1"]).into_iter().map(|(name, _)| name).collect::<Vec<_>>()
    };
    assert_eq!(listed(2), ["play", "play", "play_with_life"]);
    assert_eq!(listed(1), ["play", "play"]);
}
