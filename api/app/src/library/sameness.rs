//! Whether two versions of something differ, and in what.

use cardwright_formats::magic::DAILY_FACTS;
use cardwright_lang::{Card, Details};
use serde_json::Value;

/// Maps are equal in any order, but the order of targets, parameters and phases means something.
pub(crate) fn same_text(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.0 == b.0 && same_text(a.1, b.1))
        }
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same_text(a, b)),
        _ => a == b,
    }
}

pub(super) fn same_card(a: &Card, b: &Card) -> bool {
    a == b && same_behaviour(a, b)
}

pub(crate) fn same_behaviour(a: &Card, b: &Card) -> bool {
    fn abilities(card: &Card) -> impl Iterator<Item = &Value> {
        card.faces.iter().flat_map(|face| face.keywords.iter().chain(&face.abilities))
    }
    abilities(a).count() == abilities(b).count() && abilities(a).zip(abilities(b)).all(|(a, b)| same_text(a, b))
}

/// Whether they differ at most in prices and ranks.
pub(super) fn same_but_for_daily_facts(a: &Card, b: &Card) -> bool {
    let lasting = |card: &Card| {
        let forget =
            |details: &mut Details| details.edit(|facts| facts.retain(|name, _| !DAILY_FACTS.contains(&&**name)));
        let mut card = card.clone();
        forget(&mut card.details);
        card.printings.iter_mut().for_each(|printing| forget(&mut printing.details));
        card
    };
    same_card(&lasting(a), &lasting(b))
}
