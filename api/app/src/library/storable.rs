//! What Postgres cannot hold is refused on SQLite too, so that data can always move between the two.

use cardwright_lang::{Card, Document, Finding};
use cardwright_store::MAX_KEY_BYTES;
use serde_json::Value;

/// An importer may lengthen a key to keep it apart from another.
const LONGEST: usize = MAX_KEY_BYTES - 100;

pub(super) fn faults(game: &str, document: &Document) -> Vec<Finding> {
    let mut faults = Vec::new();
    let nul = || Finding::error("bad-text", "text cannot hold the NUL character");
    let long = |what: &str| Finding::error("too-long", format!("{what} is longer than {LONGEST} bytes"));
    if let Some(rules) = &document.rules {
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || matches!(c, '-' | '_');
        if !(1..=64).contains(&game.len()) || !game.chars().all(is_plain) {
            let message = "a game's key is 1 to 64 of the letters a to z, digits, `-` and `_`";
            faults.push(Finding::error("bad-name", message).at("$.game"));
        }
        faults.extend(rules.values().any(has_nul).then(|| nul().at("$.rules")));
    }
    for definition in &document.definitions {
        faults.extend((definition.name.len() > LONGEST).then(|| long("the name").at(definition.path())));
        faults.extend(has_nul(&definition.body).then(|| nul().at(definition.path())));
    }
    for placed in &document.cards {
        let card = &placed.value;
        let long_set = card.printings.iter().any(|printing| printing.set.len() > LONGEST);
        let notes = document.editorial.get(&placed.path).and_then(|own| own.notes.as_ref());
        let own = [
            (card.key.len() > LONGEST).then(|| long("the key")),
            long_set.then(|| long("a set's code")),
            (card_has_nul(card) || notes.is_some_and(|notes| notes.contains('\0'))).then(nul),
        ];
        faults.extend(own.into_iter().flatten().map(|fault| fault.at(&placed.path).on_card(&card.key)));
    }
    faults
}

/// Details are stored as JSON, which escapes it.
fn card_has_nul(card: &Card) -> bool {
    let faces = card
        .faces
        .iter()
        .flat_map(|face| [Some(&face.name), face.cost.as_ref(), face.type_line.as_ref(), face.text.as_ref()]);
    let printings = card.printings.iter().flat_map(|each| {
        [Some(&each.set), each.set_name.as_ref(), each.number.as_ref(), each.rarity.as_ref(), each.image.as_ref()]
    });
    [&card.key, &card.name].into_iter().chain(faces.chain(printings).flatten()).any(|text| text.contains('\0'))
        || card.faces.iter().flat_map(|face| face.keywords.iter().chain(&face.abilities)).any(has_nul)
}

fn has_nul(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains('\0'),
        Value::Array(items) => items.iter().any(has_nul),
        Value::Object(fields) => fields.iter().any(|(name, value)| name.contains('\0') || has_nul(value)),
        _ => false,
    }
}
