//! Costs and colours as designers type them in a sheet, for a game that has Magic's.

use cardwright_lang::GameSource;
use serde_json::{Map, Value};

use super::{COLOR_LETTERS, COLORS};

const COLOR_NAMES: [&str; 5] = ["white", "blue", "black", "red", "green"];
/// These sort a set's cards, and name no colour.
const GROUPS: [&str; 9] =
    ["gold", "multi", "multicolor", "multicolour", "multicolored", "m", "hybrid", "artifact", "land"];
const COLORLESS: [&str; 3] = ["colorless", "colourless", "c"];

pub(crate) fn applies_to(game: &GameSource) -> bool {
    let letters = game.rules.get("tags").and_then(|tags| tags.get(COLORS)?.get("from_cost")?.as_array());
    letters.is_some_and(|letters| letters.iter().filter_map(Value::as_str).collect::<String>() == COLOR_LETTERS)
}

/// Makes `2WW` into `{2}{W}{W}`, and `Green` or `WU` into letters, among a native card's fields.
pub(crate) fn expand(card: &mut Map<String, Value>) {
    if let Some(cost) = card.get("cost").and_then(Value::as_str).and_then(braced) {
        card["cost"] = cost.into();
    }
    let Some(tags) = card.get_mut("tags").and_then(Value::as_object_mut) else { return };
    let Some(Value::Array(written)) = tags.get(COLORS) else { return };
    let words = written.iter().filter_map(Value::as_str).flat_map(|item| item.split([' ', '/', '-']));
    let words: Vec<String> = words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect();
    if words.iter().any(|word| GROUPS.contains(&word.as_str())) {
        // With no tag a face has the colours of its cost.
        tags.shift_remove(COLORS);
    } else if let Some(letters) = words.iter().map(|word| letters(word)).collect::<Option<String>>() {
        tags[COLORS] = letters.chars().map(String::from).collect();
    }
}

fn letters(word: &str) -> Option<String> {
    let named = COLOR_NAMES.iter().zip(COLOR_LETTERS.chars()).find(|(name, _)| **name == word);
    let spelled = || Some(word.to_uppercase()).filter(|word| word.chars().all(|letter| COLOR_LETTERS.contains(letter)));
    named.map(|(_, letter)| letter.into()).or_else(|| COLORLESS.contains(&word).then(String::new)).or_else(spelled)
}

/// `None` unless it is any X's, then perhaps a number, and then letters.
fn braced(cost: &str) -> Option<String> {
    let cost = cost.replace(' ', "").to_uppercase();
    let (variable, rest) = cost.split_at(cost.len() - cost.trim_start_matches('X').len());
    let (generic, colored) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let is_sound = colored.chars().all(|letter| letter == 'C' || COLOR_LETTERS.contains(letter));
    let each = |letters: &str| letters.chars().map(|letter| format!("{{{letter}}}")).collect::<String>();
    let generic = if generic.is_empty() { String::new() } else { format!("{{{generic}}}") };
    (is_sound && variable.len() + colored.len() > 0).then(|| each(variable) + &generic + &each(colored))
}
