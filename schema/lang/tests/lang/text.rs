//! Generated text agrees in person and number.

fn text(ability: &str) -> String {
    let (compiled, findings) = crate::card(&format!("- {ability}"));
    assert_eq!(findings, [], "{ability}");
    compiled.faces[0].outlines[0].text.clone()
}

#[test]
fn a_verb_agrees_with_its_subject() {
    for (ability, expected) in [
        ("spell: [score: [you, 1], score: [opponent, 2]]", "You score 1 point. Opponent scores 2 points."),
        ("spell: [score: {who: [self, active], points: 1}]", "This card and the active player score 1 point."),
        ("spell: [let: {me: you}, score: [$me, 3]]", "You score 3 points."),
        ("static: {to: you, add: {might: 1}, lose: all}", "You lose all abilities and have +1 might."),
        ("static: {add: {might: 1}, lose: all}", "This card loses all abilities and has +1 might."),
        ("spell: [modify: {what: you, types: unit}]", "You are also of type unit."),
        ("{if: you is active, spell: [volley]}", "Play this only if you are the active player. Fire a volley."),
        ("spell: [choose: {from: unit, by: active}]", "The active player chooses a unit."),
        ("spell: [choose: {from: 'random(unit, 3)'}]", "Choose 1 of 3 random units."),
    ] {
        assert_eq!(text(ability), expected);
    }
}

#[test]
fn several_targets_are_plural_when_they_are_mentioned_again() {
    let steps = "[hit: [$all, 1], modify: {what: $all, add: {might: 1}}, set: {on: $all, damage: 0}]";
    assert_eq!(
        text(&format!("{{targets: {{all: {{from: unit, count: 2}}}}, spell: {steps}}}")),
        "Hit 2 target unit for 1. Those targets get +1 might. Set those targets' damage to 0."
    );
}

#[test]
fn whoever_may_do_a_thing_is_not_named_again() {
    for (ability, expected) in [
        ("spell: [may: [score: [you, 1]]]", "You may score 1 point."),
        ("spell: [may: {by: active, do: [score: [active, 1]]}]", "The active player may score 1 point."),
        ("spell: [may: [modify: {what: you, add: {might: 2}}]]", "You may get +2 might."),
    ] {
        assert_eq!(text(ability), expected);
    }
}
