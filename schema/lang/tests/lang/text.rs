//! Generated text agrees in person and number.

use cardwright_lang::tree::{Node, Span, Visit};

fn text(ability: &str) -> String {
    let (compiled, findings) = crate::card(&format!("- {ability}"));
    assert_eq!(findings, [], "{ability}");
    compiled.faces[0].outlines[0].text.clone()
}

#[test]
fn a_verb_agrees_with_its_subject() {
    for (ability, expected) in [
        ("spell: [score: [you, 1], score: [opponent, 2]]", "You score a point. Opponent scores 2 points."),
        ("spell: [score: {who: [self, active], points: 1}]", "This card and the active player score a point."),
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
        "Hit 2 target units for 1. Those targets get +1 might. Set those targets' damage to 0."
    );
}

#[test]
fn whoever_may_do_a_thing_is_not_named_again() {
    for (ability, expected) in [
        ("spell: [may: [score: [you, 1]]]", "You may score a point."),
        ("spell: [may: {by: active, do: [score: [active, 1]]}]", "The active player may score a point."),
        ("spell: [may: [modify: {what: you, add: {might: 2}}]]", "You may get +2 might."),
    ] {
        assert_eq!(text(ability), expected);
    }
}

#[test]
fn what_would_read_as_code_is_said_as_a_player_would_say_it() {
    for (ability, expected) in [
        ("spell: [score: [you, count(unit)]]", "You score points equal to the number of units."),
        ("forbid: is_hit", "This card cannot be hit."),
        ("forbid: {event: hit}", "It cannot happen that hit happens."),
        ("{if: {not: {ahead: 3}}, static: {add: {might: 1}}}", "Unless you have 3 points, this card has +1 might."),
        ("spell: [choose: {from: unit or player, count: 2}]", "Choose 2 units or players."),
        ("spell: [counters: {name: moss}]", "Put a moss counter on this card."),
        ("spell: [hit: [unit in hand owned_by you, 1]]", "Hit each unit in your hand for 1."),
        ("spell: [{choose: {from: unit}, as: chosen}, hit: [$chosen, 1]]", "Choose a unit. Hit what was chosen for 1."),
    ] {
        assert_eq!(text(ability), expected);
    }
}

#[test]
fn a_word_such_as_near_takes_the_noun_after_your() {
    let tree = |phrase: &str| {
        let game = crate::catalog("{game: test, cards: []}").unwrap().game().clone();
        let parsed = game.parse_ability(&serde_json::json!({"spell": [{"hit": [phrase, 1]}]}), &Span::ROOT);
        let mut first = None;
        parsed.tree.visit(&mut |node| {
            if let Node::Expr(expr) = node {
                first.get_or_insert(expr.to_string());
            }
        });
        first.unwrap()
    };
    for (written, meant) in [
        ("unit near your unit", "unit near (your unit)"),
        ("unit near other enemy unit tapped", "unit near (other enemy unit) tapped"),
        ("unit near enemy in field", "unit near enemy in field"),
        ("unit (near your) tapped", "unit (near your) tapped"),
        ("non friendly unit", "non friendly unit"),
    ] {
        assert_eq!(tree(written), meant);
    }
}

#[test]
fn pools_and_prices_are_written_as_symbols() {
    let more = "
rules: {resources: {score: {}, W: {pool: true}}}
effects:
  add: {text: 'add {pool:*amount mana}', params: {pool: word, amount: number}, do: [produce: {pool: $pool, amount: $amount}]}
keywords:
  Ride: {text: 'ride: {cost}', params: {cost: steps}, abilities: [{activate: $cost, do: [volley]}]}
cards:
  - name: Well
    keywords: [Ride: [pay: '{W}']]
    abilities: [spell: [add: [W, 2], add: [W, count(unit)]]]
";
    let catalog = crate::catalog(more).unwrap();
    let text = catalog.find("Well").unwrap().faces[0].generated_text();
    assert_eq!(text, "Ride {W}\nAdd {W}{W}. Add {W} equal to the number of units.");
}
