use cardwright_search::{Related, Results};

use crate::fixtures::{Entry, index, run};

const CARDS: &str = "
game: pairs
cards:
  - {name: Martyr, types: [unit], abilities: [{when: [dies], of: self, does: [draw]}]}
  - {name: Monk, types: [unit], abilities: [{when: [dies], of: self, does: [draw]}]}
  - {name: Scribe, types: [unit], abilities: [{when: [enters], does: [draw]}, {when: [dies], of: self, does: [heal]}]}
  - {name: Mourner, types: [unit], abilities: [{when: [dies], of: other unit, does: [heal]}]}
  - {name: Greeter, types: [unit], abilities: [{when: [enters], of: other unit, does: [buff]}]}
  - {name: Altar, types: [relic], abilities: [{does: [sacrifice]}]}
  - {name: Nest, types: [relic], abilities: [{does: [create]}]}
  - {name: Blank, types: [unit]}
";

fn related(key: &str, query: &str, relation: fn(&Results<Entry>, &Entry, usize) -> Vec<Related<Entry>>) -> Vec<String> {
    let index = index(CARDS);
    let found = relation(&run(&index, query).unwrap(), index.get(key).unwrap(), 2);
    found.iter().map(|related| format!("{}: {}", related.card.card.name, related.reason)).collect()
}

#[test]
fn one_ability_alike_beats_the_same_words_apart() {
    assert_eq!(
        related("martyr", "", Results::similar_to),
        ["Monk: both can draw when triggered by dies", "Scribe: both are triggered by dies, and can draw"]
    );
    assert_eq!(related("martyr", "t:relic", Results::similar_to), [""; 0]);
    assert_eq!(related("blank", "", Results::similar_to), [""; 0]);
}

#[test]
fn partners_are_found_from_either_side() {
    let reason = "Altar can sacrifice, and Mourner is triggered by dies";
    assert_eq!(related("altar", "", Results::partners_of)[0], format!("Mourner: {reason}"));
    assert_eq!(related("mourner", "", Results::partners_of), [format!("Altar: {reason}")]);
}

#[test]
fn making_a_token_does_not_set_off_another_cards_own_entry() {
    assert_eq!(
        related("nest", "", Results::partners_of),
        ["Greeter: Nest can create, and Greeter is triggered by enters"]
    );
}
