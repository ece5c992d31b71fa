//! These run on a test thread's 2 MB stack, as a server's worker would.

use cardwright_engine::{Options, Status, TraceLevel, simulate_with};

use crate::{run, trick};

fn limit(ability: &str) -> String {
    let result = run(&trick("a Pawn p1 field", ability));
    assert_eq!(result.status, Status::LimitReached, "{ability}");
    result.limit.unwrap()
}

#[test]
fn every_budget_ends_the_run_with_its_name() {
    assert!(limit("spell: [repeat: {while: true, do: []}]").contains("work"));
    assert!(limit("spell: [create: {card: Pawn, to: field, count: 2000000000}]").contains("objects"));
    assert!(limit("spell: [repeat: {while: true, do: [score: 1]}]").contains("trace"));
    assert!(limit("spell: [score: 2000000000, score: 2000000000]").contains("too large"));
    assert!(limit("spell: [score: 1 / X]").contains("divided by 0"));
}

#[test]
fn a_change_that_only_overwrites_does_not_pile_up() {
    let steps = "[modify: {what: unit, set: {might: 4}}, modify: {what: unit, add: {might: 1}}]";
    let scenario = trick("a Pawn p1 field", &format!("spell: [repeat: {{times: 3, do: {steps}}}]"));
    let mut options = Options::default();
    options.modifiers = true;
    let result = simulate_with(&crate::game(), &scenario, options).unwrap();
    assert_eq!(crate::object(&result, "a").modifiers.len(), 1 + 3);
}

#[test]
fn no_kind_of_recursion_overflows_the_stack() {
    let deep = format!("{}1{}", "max(0, ".repeat(20), ")".repeat(20));
    let loops = [
        format!("{{when: {{is_hit: unit}}, do: [hit: [unit, \"{deep}\"]]}}"),
        "{when: {event: modified}, do: [modify: {what: unit, add: {might: 1}}]}".to_owned(),
        "{when: {event: move}, do: [create: {card: Pawn, to: bin, setup: [move: {what: it, to: hand}]}]}".to_owned(),
        "{forbid: {is_hit: unit}, if: \"allowed(hit, self, unit)\"}".to_owned(),
        "{when: {is_hit: unit}, if: \"heard(hit, self, unit)\", do: []}".to_owned(),
        "{when: {is_hit: unit}, if: \"can(hit(unit, 1))\", do: []}".to_owned(),
        "{when: {event: dusk}, phase: after_cleanup, do: [raise: dusk, settle]}".to_owned(),
    ];
    for ability in loops {
        let delayed = ability.replacen('{', "{until: {while: true}, ", 1);
        assert!(
            limit(&format!("spell: [delay: {delayed}, hit: [unit, 1], raise: dusk, modify: {{what: unit}}]"))
                .contains("depth"),
            "{ability}"
        );
    }
}

#[test]
fn long_text_does_not_multiply_into_the_result() {
    let mut scenario =
        trick("", &format!("{{text: {}, spell: [repeat: {{times: 1000, do: [score: 1]}}]}}", "é".repeat(10_000)));
    scenario.cards[0]["name"] = "ab".repeat(4_000).into();
    scenario.cards[0]["key"] = "Trick".into();
    assert!(serde_json::to_string(&run(&scenario)).unwrap().len() < 1_500_000);
    scenario.cards[0]["text"] = "x".repeat(40_000).into();
    assert_eq!(cardwright_engine::simulate(&crate::game(), &scenario).unwrap_err().code, "too-large");
}

#[test]
fn copies_of_large_frames_count_as_work() {
    let names: String = (0..150).map(|name| format!("n{name}: $all, ")).collect();
    let ability = format!(
        "spell: [create: {{card: Pawn, to: bin, count: 2000, as: all}}, let: {{{names}}}, repeat: {{while: true, do: [modify: {{what: you, keywords: Shielded}}, unmodify: {{from: you}}]}}]"
    );
    assert!(limit(&ability).contains("work"));
}

#[test]
fn what_is_kept_for_undoing_and_what_static_abilities_keep_in_place_are_bounded() {
    let mut options = Options::default();
    options.trace = TraceLevel::Off;
    let endless = simulate_with(&crate::game(), &trick("", "spell: [repeat: {while: true, do: [score: 1]}]"), options);
    assert!(endless.unwrap().limit.unwrap().contains("changes in one action"));
    let mut crowd = crate::scenario("a Captain p1 field", "{}");
    (crowd.state.objects[0].id, crowd.state.objects[0].copies) = (None, Some(4_900));
    assert!(simulate_with(&crate::game(), &crowd, options).unwrap_err().message.contains("The limit on"));
    crowd.state.objects[0].copies = Some(100);
    assert_eq!(run(&crowd).state.objects[99].stats["might"], 101);
}
