use std::sync::LazyLock;

use cardwright_engine::{Catalog, Finding, Status, simulate};
use cardwright_lang::{Document, source};
use cardwright_lint::compare::{Comparison, Counterexample, Settings, Side, compare};

static MTG: LazyLock<Catalog> = LazyLock::new(|| cardwright_seed::catalog("mtg").unwrap());
static AZURLANE: LazyLock<Catalog> = LazyLock::new(|| cardwright_seed::catalog("azurlane").unwrap());
static DUELYST: LazyLock<Catalog> = LazyLock::new(|| cardwright_seed::catalog("duelyst").unwrap());

fn run(catalog: &Catalog, sides: [&str; 2], boards: usize) -> Result<Comparison, Box<Finding>> {
    let stored = |key: &str| {
        let files = cardwright_seed::documents().into_iter().filter(|file| file.game == catalog.game().key());
        files.flat_map(|file| Document::read(file.text).0.cards).map(|placed| placed.value).find(|card| card.key == key)
    };
    let [original, rewrite] = sides.map(|side| Side::read(&source::parse(side).unwrap(), catalog, stored));
    compare(catalog, [original?, rewrite?], Settings { boards, seed: 0, has_time: &|| true })
}

/// Also checks that the counterexample is small, and shows its difference when it is run as it stands.
#[track_caller]
fn refuted(catalog: &Catalog, original: &str, rewrite: &str) -> Counterexample {
    let found = run(catalog, [original, rewrite], 100).unwrap().counterexample.expect(rewrite);
    let [first, second] = [&found.original, &found.rewrite].map(|scenario| simulate(catalog, scenario).unwrap());
    assert!(first.status != Status::AwaitingChoice && second.status != Status::AwaitingChoice);
    assert!(first.state != second.state && !found.differences.is_empty(), "{found:?}");
    assert!(found.original.state.objects.len() <= 4, "{found:?}");
    found
}

#[track_caller]
fn alike(catalog: &Catalog, original: &str, rewrite: &str) {
    let result = run(catalog, [original, rewrite], 12).unwrap();
    assert!(result.counterexample.is_none() && result.boards >= 8, "{original}: {result:#?}");
    assert_eq!(result.summary, format!("no difference in {} boards", result.boards));
}

#[test]
fn steps_are_compared_in_a_game_without_spells() {
    let by_hand = "[choose: {from: untapped enemy ship where cost <= 2, as: ship}, set: {on: $ship, tapped: true}]";
    alike(&AZURLANE, "[RestEnemy: [Cost, EqualOrLess, 2]]", by_hand);
    let found = refuted(&AZURLANE, "[RestEnemy: [Cost, LessThan, 2]]", by_hand);
    assert_eq!(found.reached_by, "original");
}

#[test]
fn a_card_that_only_answers_has_its_steps_compared() {
    let counter = "{name: Flare, types: event, abilities: [{when: Counter, do: [gain_cubes: 1]}]}";
    assert!(run(&AZURLANE, [counter, "[gain_cubes: 2]"], 20).unwrap().counterexample.is_some());
    let same = run(&AZURLANE, [counter, "[gain_cubes: 1, gain_cubes: 0]"], 4).unwrap();
    assert!(same.summary.starts_with("no difference in 4 boards, with the steps run by themselves"), "{same:?}");
}

#[test]
fn a_duration_shows_when_play_goes_on() {
    refuted(&AZURLANE, "[SelectAndGivePower: [100, Self, UntilEndOfTurn]]", "[SelectAndGivePower: [100, Self]]");
}

#[test]
fn luck_is_not_a_difference_but_its_absence_is() {
    let rest = |ship: &str| format!("[set: {{on: \"{ship}\", tapped: true}}]");
    alike(&AZURLANE, &rest("random(enemy unit)"), &rest("random(last(enemy unit, 9))"));
    refuted(&AZURLANE, &rest("random(enemy unit)"), &rest("first(enemy unit)"));
}

#[test]
fn steps_are_compared_on_a_grid() {
    let shift = |attack: i32| format!("[modify: {{what: $unit, add: {{attack: {attack}}}}}]");
    let targeted = format!("{{targets: {{unit: minion}}, do: {}}}", shift(2));
    alike(&DUELYST, &targeted, &format!("[do: {0}, do: {0}]", shift(1)));
    refuted(&DUELYST, &targeted, &shift(3));
}

#[test]
fn what_cannot_run_is_an_error_with_its_place() {
    let error = run(&AZURLANE, ["[ReactivateCube]", "[ReactivateCub]"], 1).unwrap_err();
    assert_eq!(error.suggestion.as_deref(), Some("ReactivateCube"));
    assert!(error.path.unwrap().starts_with("$.rewrite"));
    assert_eq!(run(&AZURLANE, ["No Such Card", "[]"], 1).unwrap_err().code, "unknown-card");
}

#[test]
fn strongarm_tactics_is_not_a_choice_between_discarding_and_losing_life() {
    for life in [2, 4] {
        let gate = format!(
            "[each: {{player: players, do: [one_of: {{by: $player, options: [
                {{if: any(creature in hand of $player),
                  do: [choose: {{from: creature in hand of $player, by: $player, as: card}}, discard: $card]}},
                {{do: [lose_life: {{who: $player, amount: {life}}}]}}]}}]}}]"
        );
        refuted(&MTG, "Strongarm Tactics", &gate);
    }
}

#[test]
fn chain_of_smog_is_copied_without_sacrificing_a_land() {
    let gate = "{targets: {victim: player}, do: [
        discard_cards: {count: 2, who: $victim},
        {if: any(land of $victim), may: {by: $victim, do: [
            sacrifice_chosen: {what: land, who: $victim}, copy_spell: {what: self, for: $victim}]}}]}";
    assert_eq!(refuted(&MTG, "Chain of Smog", gate).reached_by, "original");
}

#[test]
fn sound_rewrites_of_magic_cards_show_no_difference() {
    let opponents_discard =
        "each: {player: opponent, do: [choose: {from: card in hand of $player, by: $player, as: card}, discard: $card]";
    let types = "each: {player: players, do: [choose: {word: creature_type, by: $player}], as: types}";
    for (card, rewrite) in [
        ("Words of Waste", format!("[replace_next_draw: [{opponents_discard}}}]]")),
        ("Syphon Mind", format!("[{opponents_discard}, as: gone}}, draw: count($gone)]")),
        (
            "Crib Swap",
            "{targets: {it_: creature}, do: [let: {holder: $it_.controller}, move: {what: $it_, to: exile},
                create: {token: Shapeshifter, for: $holder}]}"
                .to_owned(),
        ),
        (
            "Harsh Mercy",
            format!(
                "[{types}, destroy: {{what: creature where not (subtypes overlaps $types), tags: [no_regeneration]}}]"
            ),
        ),
        (
            "Patriarch's Bidding",
            format!("[{types}, move: {{what: creature in graveyard where subtypes overlaps $types, to: battlefield}}]"),
        ),
        (
            "Temporary Truce",
            "[each: {player: players, do: [choose: {number: 2, by: $player, as: count},
                draw: {count: $count, who: $player}, gain_life: {who: $player, amount: 4 - 2 * $count}]}]"
                .to_owned(),
        ),
        (
            "Reminisce",
            "{targets: {player: player}, do: [move: {what: card in graveyard owned_by $player, to: library, top: true},
                shuffle: {zone: library, of: $player}]}"
                .to_owned(),
        ),
    ] {
        alike(&MTG, card, &rewrite);
    }
}

#[test]
fn boards_are_dealt_around_the_numbers_and_subtypes_that_the_sides_name() {
    refuted(&MTG, "[{if: you.life <= 5, draw: 1}]", "[{if: you.life < 5, draw: 1}]");
    refuted(&MTG, "[{if: you.life >= 30, draw: 1}]", "[{if: you.life >= 30, draw: 2}]");
    refuted(&DUELYST, "[destroy: Mech minion]", "[destroy: Vespyr minion]");
    let crowded = ["draw: 1", "gain_life: 9"].map(|step| format!("[{{if: count(your creature) >= 6, {step}}}]"));
    assert!(run(&MTG, [&crowded[0], &crowded[1]], 100).unwrap().counterexample.is_some());
}
