//! Whether a translation may fill in for a text that is not all read.
//!
//! Definitions leave out what their engine cannot do, and do not say so. The part of the text that does read shows
//! what a translation must hold, and it must have something more for each line that does not.

use std::mem::discriminant;

use cardwright_lang::ir::AbilityKind;
use cardwright_lang::reading::{Passage, Reading};
use cardwright_lang::{Card, CompiledFace, Face, Game};
use serde_json::Value;

/// How the face's translation falls short of `reading`, which is of its text. `tokens` are those that it defines.
pub(super) fn shortfall(game: &Game, face: &Face, reading: Reading, tokens: &[Card]) -> Option<String> {
    let parts = || face.keywords.iter().chain(&face.abilities);
    let held: String = parts().map(Value::to_string).chain(tokens.iter().map(|it| it.to_value().to_string())).collect();
    // 0 and 1 are what is left unsaid.
    let is_missing = |&number: &u32| number > 1 && numbers(&held).all(|own| own != number);
    if let Some(number) = reading.passages.iter().flat_map(|passage| numbers(&passage.text)).find(is_missing) {
        return Some(format!("the card says {number}, but its definition does not"));
    }
    let written = compiled(game, face.clone());
    let is_spell = written.abilities.iter().any(|ability| matches!(ability.kind, AbilityKind::Spell { .. }));
    let needed: usize = reading.passages.iter().map(|passage| parts_needed(passage, is_spell)).sum();
    if parts().count() < needed + usize::from(is_spell) {
        return Some("the card has more abilities than its definition".into());
    }
    let (keywords, abilities) = reading.into_fields();
    compiled(game, Face { keywords, abilities, ..face.clone() }).abilities.iter().find_map(|read| {
        let can_be_put_otherwise = !matches!(
            read.kind,
            AbilityKind::Triggered { .. } | AbilityKind::Activated { .. } | AbilityKind::Spell { .. }
        );
        let is_held = written.abilities.iter().any(|own| discriminant(&own.kind) == discriminant(&read.kind));
        (!can_be_put_otherwise && !is_held).then(|| format!("its definition has nothing like \"{}\"", read.text))
    })
}

fn compiled(game: &Game, face: Face) -> CompiledFace {
    game.compile_written(&Card { faces: vec![face], ..Card::default() }).0.faces.swap_remove(0)
}

fn numbers(text: &str) -> impl Iterator<Item = u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// The fewest keywords and abilities that could stand for a passage. Any lines of a spell may be its one ability.
fn parts_needed(passage: &Passage, is_spell: bool) -> usize {
    let keywords = passage.abilities.iter().filter(|ability| ability.get("keyword").is_some()).count();
    let is_mode = passage.text.starts_with('•');
    let has_behaviour = passage.gap.is_some() || !passage.abilities.is_empty();
    if passage.text.is_empty() || is_spell || is_mode { 0 } else { keywords.max(usize::from(has_behaviour)) }
}
