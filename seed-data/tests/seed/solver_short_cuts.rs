//! On random boards, the solver gives the answer that it gives with none of its short cuts.
//!
//! In a debug build it also asserts, as it goes, that its relaxed game has no longer way to the goal than the real one.

use cardwright_engine::{Options, Scenario, SolveStatus, solve};
use rand_core::RngCore;
use rand_pcg::Pcg32;

use crate::catalog;
use crate::looking_ahead::board;

fn any<'c>(random: &mut Pcg32, cards: &[&'c str]) -> &'c str {
    cards[random.next_u32() as usize % cards.len()]
}

/// Its units are in a corner, which keeps the plain search short.
fn duelyst(random: &mut Pcg32) -> Scenario {
    let minion = any(random, &["Windblade Adept", "Primus Shieldmaster", "Saberspine Tiger", "Fire Spitter"]);
    let spells =
        ["Phoenix Fire", "Thunderbomb", "Mist Walking", "Bone Swarm", "Divine Bond", "Daemonic Lure", "Tempest"];
    let (spell, owner) = (any(random, &spells), any(random, &["p1", "p2"]));
    let (x, y) = (2 + random.next_u32() % 3, random.next_u32() % 3);
    let objects = [
        "own, Argeon Highmayne, p1, board, 0, 0".to_owned(),
        format!("enemy, Kaleos Xaan, p2, board, {x}, {y}"),
        format!("minion, {minion}, {owner}, board, 1, 0"),
        format!("spell, {spell}, p1, hand"),
    ];
    let mut puzzle =
        board("duelyst", "[{id: p1, resources: {mana: 5}}, {id: p2}]", &objects.each_ref().map(String::as_str));
    puzzle.state.objects[1].damage = 23 - (random.next_u32() % 5) as i32;
    puzzle
}

fn magic(random: &mut Pcg32) -> Scenario {
    let spells = ["Shock", "Giant Growth", "Lightning Bolt"];
    let objects = [
        format!("own, {}, p1, battlefield", any(random, &["Grizzly Bears", "Blood Artist", "Festering Goblin"])),
        format!("one, {}, p1, hand", any(random, &spells)),
        format!("two, {}, p1, hand", any(random, &spells)),
        "m, Mountain, p1, battlefield".to_owned(),
        format!("land, {}, p1, battlefield", any(random, &["Mountain", "Forest"])),
    ];
    let players = format!("[{{id: p1}}, {{id: p2, resources: {{life: {}}}}}]", 3 + random.next_u32() % 5);
    board("mtg", &players, &objects.each_ref().map(String::as_str))
}

/// Like cards, tokens and two blockers: their ids are left out, and the order of blocks is chosen.
fn magic_with_twins(random: &mut Pcg32) -> Scenario {
    let spell = any(random, &["Raise the Alarm", "Shock", "Crib Swap"]);
    let objects = [
        "a, Goblin Piker, p1, battlefield".to_owned(),
        "b, Goblin Piker, p1, battlefield".to_owned(),
        "c, Soul Warden, p2, battlefield".to_owned(),
        format!(
            "d, {}, p2, {}",
            any(random, &["Soul Warden", "Gray Ogre"]),
            any(random, &["battlefield", "graveyard"])
        ),
        format!("spell, {spell}, p1, hand"),
        "m, Mountain, p1, battlefield".to_owned(),
        "p, Plains, p1, battlefield".to_owned(),
        "q, Plains, p1, battlefield".to_owned(),
    ];
    let players = format!("[{{id: p1}}, {{id: p2, resources: {{life: {}}}}}]", 2 + random.next_u32() % 3);
    board("mtg", &players, &objects.each_ref().map(String::as_str))
}

fn compare(boards: u64, make: fn(&mut Pcg32) -> Scenario) {
    let mut statuses = Vec::new();
    for seed in 0..boards {
        let puzzle = make(&mut Pcg32::new(seed, 1));
        let [quick, plain] = [false, true].map(|plain| {
            let mut options = Options::default();
            options.plain = plain;
            let solution = solve(catalog(&puzzle.game), &puzzle, None, 1_000_000_000, options).unwrap();
            (solution.status, solution.length, solution.probability, solution.optimal, solution.scenario.is_some())
        });
        assert_eq!(quick, plain, "seed {seed}");
        statuses.push(quick.0);
    }
    assert!(statuses.contains(&SolveStatus::Found) && statuses.contains(&SolveStatus::Impossible), "{statuses:?}");
}

#[test]
fn short_cuts_change_no_answer_on_a_board() {
    compare(5, duelyst);
}

#[test]
fn short_cuts_change_no_answer_with_a_stack() {
    compare(4, magic);
}

#[test]
fn short_cuts_change_no_answer_among_like_cards() {
    compare(6, magic_with_twins);
}
