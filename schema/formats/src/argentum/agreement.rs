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
    let missing = reading.passages.iter().find_map(|passage| missing_part(game, face, &written, &passage.text));
    let (keywords, abilities) = reading.into_fields();
    let unlike = compiled(game, Face { keywords, abilities, ..face.clone() }).abilities.iter().find_map(|read| {
        let can_be_put_otherwise = !matches!(
            read.kind,
            AbilityKind::Triggered { .. } | AbilityKind::Activated { .. } | AbilityKind::Spell { .. }
        );
        let is_held = written.abilities.iter().any(|own| discriminant(&own.kind) == discriminant(&read.kind));
        (!can_be_put_otherwise && !is_held).then(|| format!("its definition has nothing like \"{}\"", read.text))
    });
    unlike.or(missing)
}

/// Even a line that is not read may begin with something that is, or have clauses that are. An effect that those call by its name, such
/// as investigating, is more than the steps that it is made of: other cards can see it or replace it.
fn missing_part(game: &Game, face: &Face, written: &CompiledFace, line: &str) -> Option<String> {
    let defined = written.definitions.iter().map(|&id| &game.definitions.by_id(id).name);
    let held: Vec<_> = defined.chain(effects(written)).collect();
    if line.contains(". When ") && !held.iter().any(|name| *name == "delay") {
        return Some("the card has a trigger within an ability, and its definition has none".into());
    }
    let beginnings = line.match_indices(". ").map(|(end, _)| (&line[..end], face.types.clone()));
    let clauses = line.split(['.', ',', ':']).map(|clause| (clause, vec!["sorcery".to_owned()]));
    beginnings.chain(clauses).find_map(|(part, types)| {
        let alone = Face { name: face.name.clone(), text: Some(format!("{}.", part.trim())), types, ..Face::default() };
        let reading = Some(game.read(&alone)).filter(Reading::is_whole)?;
        let (keywords, abilities) = reading.into_fields();
        let (read, said) = (compiled(game, Face { keywords, abilities, ..alone }), part.to_lowercase());
        let is_said = |word: &str| said.split(' ').any(|own| own == word || own.strip_suffix('s') == Some(word));
        let missing = effects(&read).find(|name| name.split('_').all(is_said) && !held.contains(name))?;
        Some(format!("the card says to {}, and its definition does not", missing.replace('_', " ")))
    })
}

fn effects(face: &CompiledFace) -> impl Iterator<Item = &String> {
    face.outlines.iter().flat_map(|outline| &outline.effects).map(|used| &used.name)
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
