use std::ops::ControlFlow;

use cardwright_lang::deeds::Deed;
use cardwright_search::Prover;

use crate::fixtures::{Entry, index, run};

const CARDS: &str = "
game: pairs
rules: {types: {unit: {}, relic: {}}}
cards:
  - {name: Martyr, types: [unit], abilities: [{when: [dies], of: self your, does: [draw]}]}
  - {name: Monk, types: [unit], abilities: [{when: [dies], of: self your, does: [draw]}]}
  - {name: Scribe, types: [unit], abilities: [{when: [enters], does: [draw]}, {when: [dies], of: self your, does: [heal]}]}
  - {name: Mourner, types: [unit], abilities: [{when: [dies], of: your unit, does: [heal]}]}
  - {name: Gloater, types: [unit], abilities: [{when: [dies], of: enemy unit, does: [buff]}]}
  - {name: Curator, types: [unit], abilities: [{when: [dies], of: your relic, does: [buff]}]}
  - {name: Riddle, types: [unit], abilities: [{when: [dies], of: your unit, does: [buff]}, {gap: unread}]}
  - {name: Altar, types: [relic], abilities: [{costs: [sacrifice], of: your unit}]}
  - {name: Flood, abilities: [{does: [destroy], on: all your enemy unit}]}
  - {name: Quake, abilities: [{does: [destroy], on: all your enemy unit}]}
  - {name: Dart, abilities: [{does: [destroy], on: target one your enemy relic}]}
  - {name: Blank, types: [unit]}
";

fn similar(key: &str, query: &str) -> Vec<String> {
    let index = index(CARDS);
    let found = run(&index, query).unwrap().similar_to(index.get(key).unwrap(), 2);
    found.iter().map(|related| format!("{}: {}", related.card.card.name, related.reason)).collect()
}

#[test]
fn one_ability_alike_beats_the_same_words_apart() {
    assert_eq!(
        similar("martyr", ""),
        ["Monk: Each can draw cards when it dies.", "Scribe: Each can draw cards and does something when it dies."]
    );
    assert_eq!(similar("martyr", "t:relic"), [""; 0]);
    assert_eq!(similar("blank", ""), [""; 0]);
}

#[test]
fn the_same_object_beats_the_same_verb() {
    assert_eq!(similar("flood", ""), ["Quake: Each can destroy each unit.", "Dart: Each can destroy something."]);
}

/// It proves each pair that has none of these cards.
struct AllBut(&'static [&'static str]);

impl Prover<Entry> for AllBut {
    type Proof = ();

    fn may_lead(&mut self, effect: &Deed, trigger: &Deed) -> bool {
        matches!((effect.verb(), trigger.verb()), ("sacrifice" | "destroy", "dies"))
    }

    fn prove(&mut self, doer: &Entry, listener: &Entry) -> ControlFlow<(), Option<(String, ())>> {
        let names = [doer, listener].map(|entry| entry.card.name.as_str());
        ControlFlow::Continue(names.iter().all(|name| !self.0.contains(name)).then(|| (names.join(">"), ())))
    }
}

fn partners(key: &str, unproved: &'static [&'static str]) -> Vec<String> {
    let index = index(CARDS);
    let found = run(&index, "").unwrap().partners_of(index.get(key).unwrap(), 10, &mut AllBut(unproved));
    found.into_iter().map(|(related, ())| related.reason).collect()
}

#[test]
fn partners_are_tried_from_either_side_if_their_objects_can_meet() {
    assert_eq!(partners("altar", &[]), ["Altar>Mourner", "Altar>Martyr", "Altar>Monk", "Altar>Scribe"]);
    assert_eq!(partners("gloater", &[]), ["Flood>Gloater", "Quake>Gloater"]);
}

#[test]
fn what_is_not_proved_or_not_known_is_no_partner() {
    assert_eq!(partners("gloater", &["Flood"]), ["Quake>Gloater"]);
    assert_eq!(partners("riddle", &[]), [""; 0]);
}
