use cardwright_engine::{
    Options, TraceKind, complete_action, explain, legal_actions, odds, simulate, simulate_with, wilson_interval,
};

use crate::{add, game, game_with, object, run, scenario, trick, yaml};

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

#[test]
fn legal_actions_describe_their_targets_modes_and_x() {
    let mut scenario = trick(
        "a Pawn p1 field, b Pawn p2 field, c Pawn p2 field",
        "{spell: [], modes: [{targets: {who: enemy unit}, do: [hit: [$who, X]]}, {do: [score: 1]}]}",
    );
    scenario.actions.clear();
    scenario.cards[0]["cost"] = "{X}{A}".into();
    scenario.state.players[0].resources.insert("A".into(), 4);
    scenario.state.objects[3].modifiers.push(yaml("keywords: Shielded"));
    let listed = legal_actions(&game(), &scenario, options(|options| options.viewer = Some(0))).unwrap();
    let texts: Vec<&str> = listed.iter().map(|action| action.text.as_str()).collect();
    assert_eq!(
        texts,
        [
            "Play Trick (trick): Hit target enemy unit for X",
            "Play Trick (trick): Score 1",
            "Strike with Pawn (a)",
            "Play on to the night phase",
            "End the turn"
        ]
    );
    assert_eq!(
        (listed[0].max_x, &listed[0].targets[0].objects, &listed[2].aims),
        (Some(3), &vec!["b".to_owned(), "c".to_owned()], &vec!["b".to_owned()])
    );
}

#[test]
fn an_action_is_listed_if_any_x_gives_it_a_target() {
    let spell = "{targets: {who: enemy unit where X == 2}, spell: [hit: [$who, 1]]}";
    let mut scenario = trick("a Pawn p1 field, b Pawn p2 field", spell);
    scenario.actions.clear();
    scenario.cards[0]["cost"] = "{X}".into();
    scenario.state.players[0].resources.insert("A".into(), 4);
    let listed = legal_actions(&game(), &scenario, Options::default()).unwrap();
    assert_eq!((listed[0].max_x, &listed[0].targets[0].objects), (Some(2), &vec!["b".to_owned()]));
}

#[test]
fn an_action_is_listed_if_any_x_lets_its_targets_meet_their_limit() {
    let spell = "{targets: {who: {from: enemy unit, limit: count($who) + 1 == X}}, spell: [hit: [$who, 1]]}";
    let mut scenario = trick("b Pawn p2 field", spell);
    scenario.actions.clear();
    scenario.cards[0]["cost"] = "{X}".into();
    scenario.state.players[0].resources.insert("A".into(), 4);
    let listed = legal_actions(&game(), &scenario, Options::default()).unwrap();
    assert_eq!((listed[0].max_x, &listed[0].targets[0].objects), (Some(2), &vec!["b".to_owned()]));
}

#[test]
fn a_begun_action_is_offered_the_targets_that_go_with_it() {
    let mut scenario = trick(
        "a Pawn p1 field, b Pawn p2 field, c Pawn p2 field",
        "{spell: [], choose: 2, modes: [{do: [score: 1]}, {targets: {mine: friendly unit}, do: [hit: [$mine, 1]]},
          {targets: {one: enemy unit, two: enemy unit where not(it is $one)}, do: [hit: [$one, 1], hit: [$two, 1]]}]}",
    );
    scenario.actions.clear();
    let complete = |action: &str, viewer| {
        let begun = serde_json::from_value(yaml(action)).unwrap();
        complete_action(&game(), &scenario, &begun, options(|options| options.viewer = viewer)).unwrap()
    };
    let found = complete("play: {object: trick, modes: [0, 2], targets: [c]}", None).unwrap();
    let offered: Vec<_> = found.targets.iter().map(|target| target.objects.join(" ")).collect();
    assert_eq!(offered, ["b c", "b"]);
    assert_eq!(found.action.as_act().unwrap().targets, ["c", "b"]);
    assert_eq!(complete("endTurn: {}", None).unwrap().name, "endTurn");
    for illegal in [
        "play: {object: trick, modes: [0, 2], targets: [a]}",
        "play: {object: trick, modes: [0, 1], targets: [a, b]}",
        "play: {object: trick, modes: [0]}",
        "play: {object: a}",
        "play: {object: nothing}",
    ] {
        assert_eq!(complete(illegal, None), None, "{illegal}");
    }
    assert_eq!(complete("play: {object: trick}", Some(1)), None);
}

#[test]
fn a_stat_is_explained_change_by_change() {
    let mut scenario = trick(
        "a Pawn p1 field, c Captain p1 field",
        "spell: [modify: {what: unit, set: {might: 5}, keywords: Shielded, until: today}]",
    );
    scenario.state.objects[1].counters.insert("growth".into(), 2);
    let explanation = explain(&game(), &scenario, "a", Options::default()).unwrap();
    let might = &explanation.stats[1];
    let changes: Vec<_> =
        might.changes.iter().map(|change| (change.text.as_str(), change.source.as_deref(), change.value)).collect();
    assert_eq!(
        changes,
        [("might 5", Some("trick"), Some(5)), ("+1 might", Some("c"), Some(6)), ("2 × growth counter", None, Some(8))]
    );
    assert_eq!((might.printed, might.value, explanation.traits[0].duration.as_deref()), (1, 8, Some("until dusk")));
}

#[test]
fn a_token_that_is_made_during_the_run_can_be_explained() {
    let scenario =
        trick("a Pawn p1 field, c Captain p1 field", "spell: [hit: [unit, 0], create: {card: Echo, to: field}]");
    let explanation = explain(&game(), &scenario, "#1", Options::default()).unwrap();
    assert_eq!(explanation.stats[1].value, explanation.stats[1].printed + 1);
    assert_eq!(explanation.silences.len(), 1);
}

#[test]
fn a_silent_ability_has_its_reason() {
    let reasons = |objects: &str, ability: &str, id: &str| {
        let mut scenario = trick(objects, ability);
        scenario
            .cards
            .push(yaml("{name: Picky, types: unit, abilities: [{when: is_hit, if: event.amount >= 3, do: []}]}"));
        let explanation = explain(&game_with("{loop_guard: ancestors}"), &scenario, id, Options::default()).unwrap();
        explanation.silences.into_iter().map(|silence| silence.reason).collect::<Vec<_>>()
    };
    let hit = "spell: [hit: [enemy unit, 1]]";
    assert_eq!(
        reasons("a Picky p2 field", hit, "a"),
        ["Picky (a) does not trigger, as its condition fails (1 is not at least 3)"]
    );
    assert_eq!(reasons("a Echo p2 field, b Echo p1 field", hit, "a"), ["Echo (a) ignores what it caused itself"]);
    assert_eq!(
        reasons("a Echo p2 field", "spell: [modify: {what: unit, lose: all}, hit: [unit, 1]]", "a"),
        ["Echo (a) has lost this ability"]
    );
    assert_eq!(
        reasons("m Mourner p1 hand, a Pawn p1 field", "spell: [fell: unit]", "m"),
        ["Mourner (m) is in the wrong zone for this ability"]
    );
    assert_eq!(reasons("m Mourner p1 field", "spell: []", "m"), ["Nothing happened that it listens for"]);
}

#[test]
fn a_run_can_stop_after_any_entry() {
    let scenario = trick("a Pawn p2 field", "spell: [modify: {what: unit, add: {might: 2}}, fell: unit]");
    let whole = run(&scenario);
    let states = whole.trace.iter().map(|entry| {
        let result =
            simulate_with(&game(), &scenario, options(|options| options.stop_after = Some(entry.index))).unwrap();
        assert_eq!(result.trace, whole.trace[..=entry.index]);
        (entry.kind, object(&result, "a").zone.clone(), object(&result, "a").stats["might"])
    });
    let states: Vec<_> = states.skip(3).take(3).collect();
    assert_eq!(
        states,
        [
            (TraceKind::ModifierAdded, "field".into(), 3),
            (TraceKind::Die, "field".into(), 3),
            (TraceKind::Move, "bin".into(), 1)
        ]
    );
    assert_eq!(whole.causes(5).iter().map(|entry| entry.index).collect::<Vec<_>>(), [0, 1, 2, 4, 5]);
}

#[test]
fn a_view_hides_cards_in_state_trace_and_decisions() {
    let ability = "spell: [move: {what: first(your card in deck), to: hand}, modify: {what: your unit in hand, add: {might: 9}}, choose: {from: your unit in hand}]";
    let scenario = trick("secret Mourner p1 deck, other Echo p1 hand", ability);
    let seen_by = |seat| {
        serde_json::to_string(
            &simulate_with(&game(), &scenario, options(|options| options.viewer = Some(seat))).unwrap(),
        )
        .unwrap()
    };
    for word in ["secret", "ourner", "Echo", "other", "+9"] {
        assert!(seen_by(0).contains(word) && !seen_by(1).contains(word), "{word}");
    }
}

#[test]
fn odds_are_exact_when_branches_are_few_and_sampled_otherwise() {
    let mut scenario = trick(
        "a Pawn p2 field, b Pawn p2 field, c Pawn p2 field",
        "spell: [repeat: {times: 2, do: [hit: [random(unit), 1]]}]",
    );
    scenario.expect = Some(yaml("objects: [{id: a, damage: 0}]"));
    let exact = odds(&game(), &scenario, 100, Options::default()).unwrap();
    let ninths: Vec<i32> = exact.outcomes.iter().map(|outcome| (outcome.probability * 9.0).round() as i32).collect();
    assert_eq!((exact.exact, exact.runs, ninths), (true, 9, vec![2, 2, 2, 1, 1, 1]));
    assert!((exact.expected.unwrap() - 4.0 / 9.0).abs() < 1e-9);
    for outcome in &exact.outcomes {
        scenario.seed = outcome.seed.unwrap();
        let damage = object(&simulate(&game(), &scenario).unwrap(), "a").damage;
        assert_eq!(
            outcome.facts.iter().any(|fact| fact.starts_with("Pawn (a)") && fact.contains("damage")),
            damage > 0
        );
    }
    let sampled = odds(&game(), &scenario, 8, Options::default()).unwrap();
    assert!(
        !sampled.exact
            && sampled.outcomes.iter().all(|outcome| outcome
                .interval
                .is_some_and(|(low, high)| low < outcome.probability && outcome.probability < high))
    );
    let (low, high) = wilson_interval(50, 100);
    assert_eq!(((low * 1e4).round(), (high * 1e4).round()), (4038.0, 5962.0));
}

#[test]
fn an_action_cannot_be_taken_with_another_players_object() {
    let mut scenario = scenario("a Pawn p1 hand", "seed: 0");
    add(&mut scenario.actions, "act: {name: play, object: a, player: p2}");
    assert_eq!(run(&scenario).rejection.unwrap().rule, "control");
}

#[test]
fn a_viewer_sees_the_cards_that_they_choose_among() {
    let scenario =
        trick("top Mourner p1 deck, next Echo p1 deck", "spell: [choose: {from: first(your card in deck), min: 0}]");
    let seen_by = |seat| {
        let result = simulate_with(&game(), &scenario, options(|options| options.viewer = Some(seat))).unwrap();
        ["top", "next"].map(|id| result.state.objects.iter().any(|object| object.id == id))
    };
    assert_eq!([seen_by(0), seen_by(1)], [[true, false], [false, false]]);
}

#[test]
fn a_run_that_is_stopped_early_lists_no_actions() {
    let scenario = trick("a Pawn p1 field", "spell: [score: 1]");
    let listed =
        |stop_after| legal_actions(&game(), &scenario, options(|options| options.stop_after = stop_after)).unwrap();
    assert!(listed(Some(0)).is_empty() && !listed(None).is_empty());
}

#[test]
fn a_misspelled_name_is_never_taken_as_none() {
    let mut scenario = trick("a Pawn p1 field", "spell: []");
    for (expect, wanted) in [
        ("counts: [{player: p3, zone: field, count: 0}]", "unknown player `p3`"),
        ("counts: [{player: p1, zone: feild, count: 0}]", "unknown zone `feild`"),
        ("counts: [{player: p1, zone: field, card: Pwan, count: 0}]", "unknown card `Pwan`"),
        ("objects: [{id: a, lacks: [Sheilded]}]", "unknown keyword `Sheilded`"),
        ("objects: [{id: a, stats: {mihgt: 0}}]", "unknown stat `mihgt`"),
        ("players: [{id: p1, resources: {scroe: 0}}]", "unknown resource `scroe`"),
    ] {
        scenario.expect = Some(yaml(expect));
        assert!(scenario.mismatches(&game(), &run(&scenario)).concat().contains(wanted), "{expect}");
        assert!(odds(&game(), &scenario, 1, Options::default()).is_err(), "{expect}");
    }
}

#[test]
fn an_action_is_listed_although_its_player_could_repeat_it_for_ever() {
    let steps = "[let: {more: true}, repeat: {while: $more, do: [{may: {do: []}, as: again}, update: {more: $again}]}]";
    let mut scenario = crate::trick("", &format!("spell: {steps}"));
    let play = scenario.actions.remove(0);
    let completed = cardwright_engine::complete_action(&crate::game(), &scenario, &play, Default::default());
    assert_eq!(completed.unwrap().unwrap().name, "play");
}
