//! The solver's statuses and probabilities, on positions whose answers can be worked out on paper.

use cardwright_engine::{Options, Scenario, Solution, SolveStatus, simulate, solve};
use serde_json::json;

use crate::{game, scenario, yaml};

/// p1 holds one trick for each of these lists of steps.
fn puzzle(objects: &str, tricks: &[&str], expect: &str) -> Scenario {
    let held: String = (0..tricks.len()).map(|nth| format!("t{nth} T{nth} p1 hand,")).collect();
    let mut puzzle = scenario(&format!("{held}{objects}"), &format!("expect: {expect}"));
    for (nth, steps) in tricks.iter().enumerate() {
        let ability = yaml(&format!("spell: [{steps}]"));
        puzzle.cards.push(json!({"name": format!("T{nth}"), "cost": 0, "types": "trick", "abilities": [ability]}));
    }
    puzzle
}

fn score(amount: i32) -> String {
    format!("{{players: [{{id: p1, resources: {{score: {amount}}}}}]}}")
}

fn solved(puzzle: &Scenario) -> Solution {
    let catalog = game();
    let solution = solve(&catalog, puzzle, None, 400_000, Options::default()).unwrap();
    assert_eq!(solution.scenario.is_some(), solution.status == SolveStatus::Found);
    if let Some(line) = &solution.scenario {
        assert_eq!(line.mismatches(&catalog, &simulate(&catalog, line).unwrap()), [""; 0]);
    }
    solution
}

fn summary(solution: &Solution) -> (SolveStatus, usize, Option<f64>, bool) {
    (solution.status, solution.length, solution.probability, solution.optimal)
}

#[test]
fn the_line_is_the_shortest_and_an_unreachable_goal_is_impossible() {
    let tricks = ["score: 1", "score: 2", "score: 4", "score: you.score * 4"];
    for (goal, length) in [(0, 0), (4, 1), (5, 2), (7, 3), (10, 2), (35, 4)] {
        assert_eq!(
            summary(&solved(&puzzle("", &tricks, &score(goal)))),
            (SolveStatus::Found, length, Some(1.0), true),
            "{goal}"
        );
    }
    assert_eq!(solved(&puzzle("", &tricks, &score(8))).status, SolveStatus::Impossible);
}

#[test]
fn a_search_that_cannot_end_spends_its_budget() {
    let endless = solved(&puzzle("a Pawn p1 field, b Pawn p2 field, c Pawn p2 field, d Pawn p2 field", &[], &score(1)));
    assert!(endless.status == SolveStatus::BudgetSpent && (400_000..800_000).contains(&endless.work));
}

#[test]
fn a_line_holds_against_the_other_players_answers() {
    let offer = "may: {by: opponent, do: [score: 3], else: [score: 1]}";
    assert_eq!(solved(&puzzle("", &[offer], &score(3))).status, SolveStatus::Impossible);
    let answered = solved(&puzzle("", &[offer, "score: 2"], &score(3)));
    assert_eq!(summary(&answered), (SolveStatus::Found, 2, Some(1.0), true));
    assert_eq!(answered.line[1].player, "p2");
}

#[test]
fn chance_gives_a_probability_and_a_sure_line_comes_before_a_shorter_one() {
    let (board, goal) =
        ("a Pawn p2 deck, b Pawn p2 deck, c Pawn p2 deck, d Pawn p2 deck", "{objects: [{id: c, zone: bin}]}");
    let shot = "fell: random(card in deck)";
    for (tricks, length, chance) in
        [(&[shot][..], 1, 0.25), (&[shot, shot], 2, 0.5), (&[shot, shot, shot, shot], 4, 1.0)]
    {
        let solution = solved(&puzzle(board, tricks, goal));
        assert_eq!((solution.probability, solution.exact, solution.optimal), (Some(chance), true, true));
        assert!((1..=length).contains(&solution.length));
    }
    let sure = [shot, "score: 1", "{if: you.score > 0, fell: card in deck}"];
    assert_eq!(summary(&solved(&puzzle(board, &sure, goal))), (SolveStatus::Found, 2, Some(1.0), true));
}

#[test]
fn a_choice_is_made_before_the_roll_that_follows_it() {
    let guess = "{choose: {from: card in deck}, as: guess}, {if: random(card in deck) is $guess, score: 1}";
    let solution = solved(&puzzle("a Pawn p2 deck, b Pawn p2 deck", &[guess], &score(1)));
    assert_eq!(summary(&solution), (SolveStatus::Found, 1, Some(0.5), true));
}

#[test]
fn a_shuffle_is_sampled_and_said_to_be() {
    let deck: String = (0..8).map(|nth| format!("c{nth} Pawn p2 deck,")).collect();
    let steps = "shuffle: {zone: deck, of: opponent}, fell: \"first(card in deck, 4)\"";
    let solution = solved(&puzzle(&deck, &[steps], "{objects: [{id: c7, zone: bin}]}"));
    assert!(!solution.exact && !solution.optimal && (0.25..0.75).contains(&solution.probability.unwrap()));
}

#[test]
fn events_can_be_the_goal() {
    let goal = "{events: [{kind: DIE, target: b}, {kind: DIE, target: a}]}";
    let solution = solved(&puzzle(
        "a Pawn p2 deck, b Pawn p2 deck",
        &["fell: first(card in deck)", "fell: last(card in deck)"],
        goal,
    ));
    assert_eq!(
        solution.line.iter().map(|made| made.text.as_str()).collect::<Vec<_>>(),
        ["Play T1 (t1)", "Play T0 (t0)"]
    );
}

#[test]
fn a_goal_with_a_mistake_in_it_is_refused() {
    for expect in ["{}", "{winner: p3}", "{objects: [{id: nobody, zone: bin}]}", "{status: REJECTED}", "{phase: noon}"]
    {
        let mistake = solve(&game(), &puzzle("", &[], expect), None, 1_000, Options::default()).unwrap_err();
        assert_eq!(mistake.path.as_deref(), Some("$.expect"), "{expect}");
    }
    assert!(solve(&game(), &puzzle("", &[], &score(1)), Some("p3"), 1_000, Options::default()).is_err());
}

#[test]
fn the_order_of_a_pile_or_of_the_past_counts_once_a_card_reads_it() {
    for reading in ["first(card in bin where name is not 'T2')", "first(past(move) to bin).target"] {
        for first in ["T0", "T1"] {
            let bonus = format!("{{if: \"you.score == 3 and ({reading}).name is '{first}'\", score: 10}}");
            let solution = solved(&puzzle("", &["score: 1", "score: 2", &bonus], &score(13)));
            assert_eq!(summary(&solution), (SolveStatus::Found, 3, Some(1.0), true), "{bonus}");
            assert!(solution.line[0].text.contains(first), "{bonus}");
        }
    }
}

#[test]
fn a_shuffle_that_nothing_looks_into_leaves_a_proof_exact() {
    let deck: String = (0..8).map(|nth| format!("c{nth} Pawn p2 deck,")).collect();
    let solution = solved(&puzzle(&deck, &["shuffle: {zone: deck, of: opponent}, score: 1"], &score(2)));
    assert_eq!((solution.status, solution.exact), (SolveStatus::Impossible, true));
}

#[test]
fn a_shuffle_is_left_out_only_if_no_line_looks_into_the_pile_after_it() {
    let deck: String = (0..8).map(|nth| format!("c{nth} Pawn p2 deck,")).collect();
    let (mix, goal) = ("shuffle: {zone: deck, of: opponent}, score: 1", "{objects: [{id: c1, zone: bin}]}");
    let before = solved(&puzzle(&deck, &[mix, "{if: you.score == 0, fell: first(card in deck)}"], goal));
    assert_eq!((before.status, before.exact), (SolveStatus::Impossible, true));
    let after = solved(&puzzle(&deck, &[mix, "fell: first(card in deck)"], goal));
    assert_eq!((after.status, after.length, after.exact), (SolveStatus::Found, 2, false));
}

#[test]
fn of_two_like_cards_the_one_that_the_goal_names_is_played() {
    for wanted in ["t0", "other"] {
        let goal = format!("{{objects: [{{id: {wanted}, zone: bin}}]}}");
        let solution = solved(&puzzle("other T0 p1 hand", &["score: 1"], &goal));
        assert_eq!(summary(&solution), (SolveStatus::Found, 1, Some(1.0), true), "{wanted}");
    }
}

#[test]
fn a_line_names_like_cards_as_its_own_steps_have_left_them() {
    // Each answer leads to one position but for the ids, and a later answer must not name a card that has gone.
    let take = "{choose: {from: card in deck, by: opponent}, as: taken}, fell: $taken";
    let deck = "a Pawn p2 deck, b Pawn p2 deck, c Pawn p2 deck, d Pawn p2 deck";
    let scoring = format!("{take}, score: 1");
    let sure = solved(&puzzle(deck, &[&scoring, &scoring, &scoring], &score(3)));
    assert_eq!(summary(&sure), (SolveStatus::Found, 3, Some(1.0), true));
    let lucky = format!("{take}, {{if: random(players) is you, score: 1}}");
    let likely = solved(&puzzle(deck, &[&lucky, &lucky], &score(2)));
    assert_eq!(summary(&likely), (SolveStatus::Found, 2, Some(0.25), true));
}
