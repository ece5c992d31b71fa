//! What an outline says is done, and to what.

use cardwright_lang::deeds::Deed;
use cardwright_lang::{Behaviour, Card};

const MORE: &str = "
effects:
  boost: {means: buff, params: {who: objects, by: number}, do: [modify: {what: $who, add: {might: $by}}]}
  give_up: {params: {what: filter}, do: [{choose: {from: your $what}, as: picked}, move: {what: $picked, to: hand}]}
  twice: {params: {steps: steps}, do: [$steps, $steps]}
keywords:
  Toll: {params: {cost: steps}, abilities: [{activate: $cost, do: [volley]}]}
";

fn behaviour(ability: &str) -> Behaviour {
    let value = cardwright_lang::source::parse(&format!("name: Test\nabilities: [{ability}]")).unwrap();
    let (card, findings) = crate::catalog(MORE).unwrap().game().compile_card(&Card::from_value(&value).0.unwrap());
    assert_eq!(findings, [], "{ability}");
    card.faces[0].outlines[0].behaviour.clone()
}

fn told(ability: &str) -> Vec<String> {
    let tell = |Deed { part, verbs, object, kind, amount, .. }: &Deed| {
        let amount = amount.map(|amount| amount.to_string()).unwrap_or_default();
        format!("{part:?} {verbs}: {object}; {kind} {amount}").trim_end_matches([' ', ';']).to_owned()
    };
    behaviour(ability).deeds.iter().map(tell).collect()
}

#[test]
fn an_object_is_followed_through_definitions_variables_and_choices() {
    assert_eq!(told("{spell: [volley]}"), ["Effect hit damage volley: all enemy unit;  1"]);
    assert_eq!(
        told("{targets: {foe: unit}, spell: [let: {same: $foe}, twice: [hit: [$same, 3]]]}"),
        ["Effect hit damage: target one your enemy unit;  3"]
    );
    assert_eq!(
        told("{activate: [give_up: other unit], do: [score: [opponent, 2]]}"),
        ["Cost move giveup: chosen one your other unit;  1", "Effect gain score: all enemy opponent player; score 2"]
    );
}

#[test]
fn a_trigger_says_what_it_watches_and_its_effects_inherit_that() {
    assert_eq!(told("{when: is_hit, do: []}"), ["Trigger hit ishit takesdamage: self one your"]);
    assert_eq!(
        told("{when: {is_hit: enemy unit}, do: [hit: [event.target, 1]]}"),
        ["Trigger hit ishit takesdamage: that one enemy unit", "Effect hit damage: that one enemy unit;  1"]
    );
    assert_eq!(told("{when: {is_hit: self or your unit}, do: []}").len(), 2);
}

#[test]
fn only_the_sign_makes_a_buff() {
    for (by, verb) in
        [("2", "buff"), ("X", "buff"), ("-4", "weaken"), ("0 - X", "weaken"), ("-1 * count(unit)", "weaken")]
    {
        assert_eq!(behaviour(&format!("{{spell: [boost: [self, '{by}']]}}")).does, ["boost", verb], "{by}");
    }
    assert_eq!(told("{spell: [boost: [self, 0]]}"), [""; 0]);
}

#[test]
fn a_cost_that_a_keyword_is_given_is_not_what_it_does() {
    let Behaviour { does, kinds, .. } = behaviour("{keyword: {Toll: {cost: [give_up: unit]}}}");
    assert_eq!((does, kinds), (vec!["volley".to_owned(), "hit".into(), "damage".into()], vec!["activated".to_owned()]));
}

#[test]
fn what_a_granted_ability_does_is_kept_apart() {
    assert_eq!(
        told("{static: {to: your unit, abilities: [{activate: [give_up: unit], do: [volley]}]}}"),
        ["Granted hit damage volley: all enemy unit;  1", "Effect grant: all your unit; ability"]
    );
}
