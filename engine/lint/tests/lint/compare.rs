use std::sync::LazyLock;

use cardwright_engine::{Catalog, Finding, Status, simulate};
use cardwright_lang::{Document, source};
use cardwright_lint::compare::{Comparison, Counterexample, Settings, Side, Verdict, compare};

pub static MTG: LazyLock<Catalog> = LazyLock::new(|| cardwright_seed::catalog("mtg").unwrap());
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
    assert_eq!(result.summary, format!("no difference in {} boards", result.boards), "{result:#?}");
    assert_eq!(result.verdict, Verdict::NoDifference);
}

/// `part` is quoted in what was left untested.
#[track_caller]
fn inconclusive(catalog: &Catalog, original: &str, rewrite: &str, part: &str) {
    for sides in [[original, rewrite], [rewrite, original]] {
        let result = run(catalog, sides, 8).unwrap();
        assert_eq!(result.verdict, Verdict::Inconclusive, "{rewrite}: {result:#?}");
        assert!(result.summary.starts_with("inconclusive") && result.untested.concat().contains(part), "{result:#?}");
    }
}

fn bear(fields: &str) -> String {
    format!("{{name: Bear, types: creature, stats: {{power: 2, toughness: 2}}, {fields}}}")
}

/// The two sides are `written` with 1 and with 4 for its `N`.
#[track_caller]
fn reached(catalog: &Catalog, written: &str) {
    let [original, rewrite] = ["1", "4"].map(|amount| written.replace('N', amount));
    let result = run(catalog, [&original, &rewrite], 100).unwrap();
    let found = result.counterexample.unwrap_or_else(|| panic!("{written}: {}: {:?}", result.summary, result.untested));
    let [first, second] = [&found.original, &found.rewrite].map(|scenario| simulate(catalog, scenario).unwrap());
    assert!(first.state != second.state, "{found:?}");
}

#[test]
fn what_no_board_can_reach_is_inconclusive() {
    for (steps, part) in [
        ("{if: any(Zubera non Zubera), gain_life: N}", "gain_life"),
        ("{if: none(Zubera non Zubera), then: [draw: 1], else: [gain_life: N]}", "gain_life"),
        ("{if: any(Zubera non Zubera), then: [let: {much: N}, gain_life: $much]}", "much"),
        ("{damage: {to: Zubera non Zubera creature, amount: N}}", "damage"),
    ] {
        let [original, rewrite] = ["1", "4"].map(|amount| format!("[draw: 1, {}]", steps.replace('N', amount)));
        inconclusive(&MTG, &original, &rewrite, part);
    }
    let untagged = "[destroy: creature]";
    inconclusive(&MTG, untagged, "[destroy: {what: creature, tags: [no_regeneration]}]", "no_regeneration");
    let [once, twice] = ["enters", "[enters, dies: Zubera non Zubera creature]"]
        .map(|when| bear(&format!("cost: '{{1}}', abilities: [{{when: {when}, do: [draw: 1]}}]")));
    inconclusive(&MTG, &once, &twice, "trigger");
}

#[test]
fn boards_are_built_to_take_each_branch() {
    for steps in [
        "{if: any(legendary Zubera), gain_life: N}",
        "{if: none(Zubera), then: [draw: 1], else: [gain_life: N]}",
        "{each: {one: Zubera creature in graveyard, do: [gain_life: N]}}",
        "{if: any(creature where power == 17), gain_life: N}",
        "{if: count(your card in exile) >= 9, gain_life: N}",
        "{if: \"any(creature where counters(it, 'doom') > 2)\", gain_life: N}",
        "{if: turn == 12, gain_life: N}",
    ] {
        reached(&MTG, &format!("[{steps}]"));
    }
}

#[test]
fn boards_are_built_to_set_off_each_trigger() {
    for when in [
        "{dies: Zubera creature}",
        "{enters: Zubera creature}",
        "{is_discarded: Zubera card}",
        "{gets_counters: doom}",
        "becomes_target",
        "{attacks: Zubera creature}",
        "starts_blocking",
    ] {
        reached(&MTG, &bear(&format!("cost: '{{1}}', abilities: [{{when: {when}, do: [gain_life: N]}}]")));
    }
    reached(&MTG, &bear("abilities: [static: {to: Zubera creature, add: {power: N}}]"));
    reached(&MTG, &bear("abilities: [{activate: [], zones: [graveyard], do: [gain_life: N]}]"));
    reached(
        &DUELYST,
        "{name: Medic, cost: 1, types: minion, stats: {attack: 1, health: 5}, abilities: [
        {when: {event: heal}, do: [modify: {what: self, add: {attack: N}}]}]}",
    );
}

#[test]
fn costs_and_stats_that_differ_are_a_difference() {
    let compared = |original: &str, rewrite: &str| run(&MTG, [original, rewrite], 4).unwrap();
    let costly = compared(&bear("cost: '{1}{G}'"), &bear("cost: '{3}{G}'"));
    assert_eq!((costly.verdict, costly.counterexample.is_none()), (Verdict::Different, true));
    assert_eq!(costly.printed, ["the cost: {1}{G} in the original, {3}{G} in the rewrite"]);
    let stronger = compared(&bear("cost: '{1}'"), &bear("cost: '{2}'").replace("power: 2", "power: 3"));
    assert_eq!(stronger.printed[1], "the stats: power 2 in the original, power 3 in the rewrite");
    assert_eq!(compared(&bear("cost: '{1}{G}'"), &bear("cost: '{G}{1}'")).verdict, Verdict::NoDifference);
}

#[test]
fn the_order_of_a_games_zones_makes_no_difference() {
    let mut zones = [
        "secrets: {seen_by: owner}",
        "banners: {in_play: true}",
        "grip: {seen_by: owner}",
        "field: {in_play: true}",
        "bin: {}",
    ];
    let mut answers = Vec::new();
    for _ in 0..2 {
        let game = format!(
            "game: tiny
rules:
  zones: {{{}}}
  types: {{unit: {{}}, banner: {{}}, trick: {{}}}}
  resources: {{score: {{}}}}
  phases: {{main: {{main: true}}}}
  actions:
    play:
      object: your card in grip
      do:
        - announce: self
        - resolve
        - {{if: self is unit, move: {{what: self, to: field}}, else: [{{if: self is banner, move: {{what: self, to: banners}}, else: [move: {{what: self, to: bin}}]}}]}}
cards: [{{name: Scout, types: unit}}, {{name: Flag, types: banner}}]",
            zones.join(", ")
        );
        let catalog = Catalog::from_files([("tiny.yaml", game.as_str())]).unwrap();
        let scoring = |set: &str| format!("[set: {{on: you, score: count({set})}}]");
        alike(&catalog, &scoring("unit"), &scoring("card in field"));
        let found = refuted(&catalog, &scoring("card in field"), &scoring("card in banners"));
        answers.push((found.differences, found.original.state));
        zones.reverse();
    }
    assert_eq!(answers[0], answers[1]);
}

#[test]
fn a_changed_buff_is_never_called_no_difference() {
    let stronger = "[modify: {what: self, add: {attack: 4}}]";
    assert_ne!(run(&DUELYST, ["Portal Guardian", stronger], 8).unwrap().verdict, Verdict::NoDifference);
}

#[test]
fn only_what_differs_needs_to_have_run() {
    let card = |label: &str, steps: &str| {
        format!(
            "{{name: Bear, cost: '{{1}}', types: creature, stats: {{power: 2, toughness: 2}}, abilities: [
                {{when: {{dies: Zubera creature}}, do: [draw: 1], label: {label}}}, {{when: enters, do: {steps}}}]}}"
        )
    };
    alike(&MTG, &card("Old", "[gain_life: 2]"), &card("New", "[gain_life: 1, gain_life: 1]"));
}

#[test]
fn another_spelling_needs_no_board_to_reach_it() {
    let card = |ability: &str| bear(&format!("cost: '{{1}}', abilities: [{ability}]"));
    let unreachable = card(
        "{when: {dies: your Zubera non Zubera creature}, targets: {a: creature, b: creature},
          do: [{if: any(land), damage: {to: $a, amount: 2}}, destroy: $b, draw]}",
    );
    let respelled = card(
        "{when: {dies: creature your (non(Zubera) with Zubera)}, targets: {b: creature, c: creature},
          do: [{if: [any(land)], then: [damage: [$b, 2]]}, destroy: $c, draw: 1]}",
    );
    alike(&MTG, &unreachable, &format!("{{game: mtg, cards: [{respelled}]}}"));
    let crossed = unreachable.replace("to: $a", "to: $b").replace("destroy: $b", "destroy: $a");
    inconclusive(&MTG, &unreachable, &crossed, "destroy");
    inconclusive(&MTG, &unreachable, &unreachable.replace("draw]", "draw: 2]"), "draw");
}

#[test]
fn text_that_nothing_runs_cannot_be_compared() {
    let [one, two] =
        ["a tune", "two tunes"].map(|tunes| format!("{{name: Idea, types: sorcery, text: Whistle {tunes}.}}"));
    assert_eq!(run(&MTG, [&one, &two], 1).unwrap_err().code, "gap");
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
    let same = run(&AZURLANE, [counter, "[gain_cubes: 1, gain_cubes: 0]"], 20).unwrap();
    assert!(same.summary.starts_with("no difference in 20 boards, with the steps run by themselves"), "{same:?}");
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
    // Few boards have a draw for it to replace, so its steps are also compared by themselves below.
    let waste = format!("[replace_next_draw: [{opponents_discard}}}]]");
    assert!(run(&MTG, ["Words of Waste", &waste], 8).unwrap().counterexample.is_none());
    let types = "each: {player: players, do: [choose: {word: creature_type, by: $player}], as: types}";
    for (card, rewrite) in [
        ("[each_opponent_discards]", format!("[{opponents_discard}}}]")),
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

#[test]
fn some_boards_have_a_cube_to_ready() {
    assert!(run(&AZURLANE, ["[ReactivateCube]", "[]"], 30).unwrap().counterexample.is_some());
}

#[test]
fn a_crowd_counts_what_is_already_on_the_board() {
    for most in [3, 5] {
        let sides =
            [most, most + 1].map(|count| format!("[{{if: count(your minion or your general) >= {count}, draw: 1}}]"));
        assert!(run(&DUELYST, [&sides[0], &sides[1]], 100).unwrap().counterexample.is_some(), "{most}");
    }
}
