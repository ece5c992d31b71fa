//! A game to hold: its moves, and dealing its hidden cards again.

use std::collections::BTreeSet;

use cardwright_engine::play::{Match, Move};
use cardwright_engine::{Options, Scenario, Setup, simulate};
use serde_json::json;

use crate::{game, game_with, scenario, trick, yaml};

fn a_move(text: &str) -> Move {
    serde_json::from_value(yaml(text)).unwrap()
}

fn with_match<T>(scenario: &Scenario, test: impl FnOnce(Match) -> T) -> T {
    let catalog = game();
    test(Match::start(&Setup::new(&catalog, scenario).unwrap(), Options::default()).unwrap())
}

#[test]
fn targets_are_multiplied_out_and_several_objects_are_picked_one_at_a_time() {
    let ability = "{targets: {one: unit}, spell: [{choose: {from: unit, min: 1, max: 2}, as: some}, fell: $some, hit: [$one, 1]]}";
    let mut start = trick("a Pawn p1 field, b Pawn p1 field, c Pawn p1 field", ability);
    start.actions.clear();
    with_match(&start, |mut game| {
        let play = |target| a_move(&format!("act: {{play: {{object: trick, targets: [{target}]}}}}"));
        assert_eq!(game.moves(), [play("a"), play("b"), play("c"), Move::Pass]);
        assert_eq!(game.move_texts()[1], "Play Trick (trick), at Pawn (b)");
        game.step(&play("b")).unwrap();
        assert_eq!(game.moves(), ["a", "b", "c"].map(|id| Move::Pick(id.into())));
        assert!(game.step(&Move::Pass).unwrap_err().message.contains("has yet to answer"));
        game.step_nth(2).unwrap();
        assert_eq!(game.moves(), [Move::Pick("a".into()), Move::Pick("b".into()), Move::Done]);
        game.step(&Move::Done).unwrap();
        let replayed = simulate(&crate::game(), &game.to_scenario()).unwrap();
        assert_eq!((crate::object(&replayed, "c").zone.as_str(), crate::object(&replayed, "b").damage), ("bin", 1));
        assert_eq!(replayed.trace, game.view(None).unwrap().trace);
    });
}

#[test]
fn an_illegal_move_changes_nothing() {
    with_match(&scenario("a Pawn p1 field, b Pawn p2 field", "{}"), |mut game| {
        let before = game.hash();
        for (wanted, reason) in [
            ("act: {act: {name: strike, object: b, target: a}}", "p1 is to move"),
            ("act: {act: {name: strike, object: a, target: a}}", "is not"),
            ("act: {endTurn: {}}", "`pass`"),
            ("pick: a", "no decision"),
        ] {
            let message = game.step(&a_move(wanted)).unwrap_err().message;
            assert!(message.contains(reason), "{message}");
        }
        assert!(game.step_nth(9).is_err() && game.view(Some(2)).is_err() && game.redeal(2, 0).is_err());
        assert_eq!(game.hash(), before);
    });
}

#[test]
fn a_pass_lets_the_next_player_move() {
    let catalog = game_with("{resolution: stack, sets: batch}");
    let mut start = trick("b Pawn p2 hand", "spell: [score: 1]");
    start.actions.clear();
    let setup = Setup::new(&catalog, &start).unwrap();
    let mut game = Match::start(&setup, Options::default()).unwrap();
    game.step(&Move::Pass).unwrap();
    assert_eq!((game.to_move(), game.move_count()), (Some(1), 2));
}

const HIDDEN: &str = "echo Echo p2 hand, captain Captain p2 hand, mourner Mourner p2 deck, pawn Pawn p2 deck, \
    last Pawn p2 deck, seen Captain p2 field";

/// Where a card may be for p1, after a trick with these steps: `h` for the hand, or its place in the deck.
fn places_of(card: &str, steps: &str) -> String {
    let mut start = trick(HIDDEN, &format!("spell: [{steps}]"));
    crate::add(&mut start.choices, "{player: p2, objects: [echo]}");
    with_match(&start, |mut game| {
        let mut places = BTreeSet::new();
        // Each deal is made on the last, so that what is remembered must stay right too.
        for seed in 0..120 {
            game.redeal(0, seed).unwrap();
            let view = game.view(None).unwrap();
            let object = crate::object(&view, card);
            places.insert(if object.zone == "deck" {
                object.place.unwrap().to_string()
            } else {
                object.zone[..1].into()
            });
        }
        places.into_iter().collect()
    })
}

#[test]
fn a_deal_agrees_with_all_that_the_player_has_seen() {
    let put_back = "choose: {from: enemy card in hand, by: opponent, as: back}, move: {what: $back, to: deck}";
    let shuffle = "shuffle: {zone: deck, of: opponent}";
    for (card, steps, places) in [
        ("echo", "score: 1", "012h"),
        ("seen", "score: 1", "f"),
        ("echo", "show: enemy card in hand", "h"),
        ("mourner", "show: enemy card in hand", "012"),
        ("mourner", "show: first(card in deck)", "0"),
        ("mourner", "show: {what: first(card in deck), to: opponent}", "012h"),
        ("mourner", &format!("show: first(card in deck), {shuffle}"), "012"),
        ("seen", "move: {what: enemy unit, to: hand}", "h"),
        ("seen", "move: {what: enemy unit, to: deck}, move: {what: first(card in deck), to: hand}", "2"),
        ("seen", &format!("move: {{what: enemy unit, to: deck}}, {shuffle}"), "0123"),
        (
            "seen",
            &format!("move: {{what: enemy unit, to: deck}}, {shuffle}, move: {{what: first(card in deck), to: hand}}"),
            "012h",
        ),
        ("echo", &format!("show: enemy card in hand, {put_back}"), "3h"),
        ("seen", "set: {on: enemy unit, face_down: true}", "f"),
        (
            "echo",
            "show: enemy card in hand, move: {what: first(enemy card in hand), to: field, as: it2}, set: {on: $it2, face_down: true}",
            "fh",
        ),
    ] {
        assert_eq!(places_of(card, steps), places, "{card} after {steps}");
    }
}

#[test]
fn a_deal_owes_nothing_to_where_the_cards_were() {
    let boards =
        ["a Echo p2 hand, b Captain p2 deck, c Pawn p2 deck", "a Pawn p2 hand, b Echo p2 deck, c Captain p2 deck"];
    for seed in 0..10 {
        let [one, other] = boards.map(|board| {
            with_match(&scenario(board, "{}"), |mut game| {
                game.redeal(0, seed).unwrap();
                let objects = game.view(None).unwrap().state.objects.into_iter();
                objects.map(|object| (object.zone, object.place, object.name)).collect::<BTreeSet<_>>()
            })
        });
        assert_eq!(one, other);
    }
}

#[test]
fn a_deal_in_the_middle_of_an_action_keeps_what_that_has_shown() {
    let ability = "spell: [move: {what: first(your card in deck), to: hand}, may: {do: [score: 1]}]";
    let start = trick("a Echo p1 deck, b Captain p1 deck, c Pawn p1 deck", ability);
    with_match(&start, |game| {
        let tops = (0..20).map(|seed| {
            let mut fork = game.clone();
            fork.redeal(0, seed).unwrap();
            fork.step_nth(0).unwrap();
            let result = simulate(&crate::game(), &fork.to_scenario()).unwrap();
            assert_eq!((crate::object(&result, "a").zone.as_str(), crate::score(&result)), ("hand", 1));
            crate::object(&result, "b").place
        });
        assert_eq!(tops.collect::<BTreeSet<_>>(), [Some(0), Some(1)].into());
    });
}

#[test]
fn a_saved_game_that_was_altered_is_refused() {
    let saved = with_match(&scenario("a Pawn p1 field", "{}"), |game| json!(game.save()));
    for (field, value) in [("holder", json!(7)), ("picks", json!([0])), ("state", json!("0"))] {
        let mut altered = saved.clone();
        altered[field] = value;
        let (catalog, altered): (_, cardwright_engine::play::Saved) =
            (game(), serde_json::from_value(altered).unwrap());
        let setup = Setup::new(&catalog, &altered.scenario).unwrap();
        assert!(Match::load(&setup, &altered, Options::default()).is_err(), "{field}");
    }
}
