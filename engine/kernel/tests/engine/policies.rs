use cardwright_engine::{Status, TraceKind, simulate};

use crate::{game_with, object, scenario, score, trick};

fn hits(policies: &str) -> Vec<String> {
    let scenario = trick("a Echo p2 field, b Pawn p2 field, c Pawn p1 field", "spell: [hit: [enemy unit, 1]]");
    let result = simulate(&game_with(policies), &scenario).unwrap();
    result
        .trace
        .into_iter()
        .filter(|entry| entry.kind == TraceKind::Damage)
        .filter_map(|entry| Some(entry.target?.into()))
        .collect()
}

#[test]
fn the_resolution_policy_says_when_a_triggers_events_happen() {
    assert_eq!(hits("{resolution: nested}"), ["a", "c", "b"]);
    assert_eq!(hits("{resolution: queue}"), ["a", "b", "c"]);
    assert_eq!(hits("{resolution: stack}"), ["a", "b", "c"]);
}

#[test]
fn a_play_names_the_targets_of_its_cards_trigger_under_every_policy() {
    let archer = "{name: Archer, cost: 0, types: unit, abilities: [{when: {event: move, if: event.result is self},
        targets: {aim: {from: enemy unit, count: 2}}, do: [hit: [$aim, 1]]}]}";
    for resolution in ["nested", "queue", "stack"] {
        let played = |targets: &str| {
            let objects = "x Archer p1 hand, a Pawn p2 field, b Pawn p2 field, c Pawn p2 field, own Pawn p1 field";
            let rest = format!("{{cards: [{archer}], actions: [play: {{object: x, targets: [{targets}]}}]}}");
            simulate(&game_with(&format!("{{resolution: {resolution}}}")), &scenario(objects, &rest)).unwrap()
        };
        let result = played("a, c");
        assert_eq!(["a", "b", "c"].map(|id| object(&result, id).damage), [1, 0, 1], "{resolution}");
        assert_eq!(played("").status, Status::AwaitingChoice, "{resolution}");
        for (targets, why) in [("a, own", "not a legal target. Legal"), ("a", "needs 2"), ("a, a", "different")] {
            assert!(played(targets).rejection.is_some_and(|it| it.message.contains(why)), "{resolution}: {targets}");
        }
    }
}

#[test]
fn in_a_batch_the_first_to_fall_still_sees_the_others() {
    let scenario = trick("m Mourner p1 field, a Pawn p1 field, b Pawn p2 field", "spell: [fell: unit]");
    let scores = ["{sets: batch, resolution: stack}", "{sets: one_by_one}"]
        .map(|policies| score(&simulate(&game_with(policies), &scenario).unwrap()));
    assert_eq!(scores, [3, 0]);
}

#[test]
fn an_echo_ends_at_the_ancestor_check_or_at_the_budget() {
    let scenario = scenario("a Echo p1 field, b Echo p2 field", "actions: [act: {name: strike, object: a, target: b}]");
    for resolution in ["nested", "queue", "stack"] {
        let endless = simulate(&game_with(&format!("{{resolution: {resolution}}}")), &scenario).unwrap();
        assert_eq!(endless.status, Status::LimitReached);
        assert!(endless.limit.unwrap().contains("Echo: When this card is hit, hit each enemy unit for 1."));
        let checked =
            simulate(&game_with(&format!("{{resolution: {resolution}, loop_guard: ancestors}}")), &scenario).unwrap();
        assert_eq!(checked.state.objects.iter().map(|object| object.damage).collect::<Vec<_>>(), [1, 2]);
    }
}

#[test]
fn under_a_queue_a_step_that_reads_a_result_waits_for_it() {
    let scenario = trick(
        "a Pawn p2 field, b Pawn p2 field",
        "spell: [fell: first(unit), {fell: unit, as: fallen}, score: count($fallen)]",
    );
    assert_eq!(
        score(&simulate(&game_with("{resolution: queue}"), &scenario).unwrap()),
        1,
        "the first was already doomed"
    );
}
