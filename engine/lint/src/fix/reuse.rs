//! Fixes that make a card use an effect that the game already has.

use std::ops::Range;

use cardwright_lang::tree::{Node, Span, Verb, Visit};
use cardwright_lang::{Catalog, DefinitionKind, Document, Finding, face_span, source};
use serde_json::Value;

use super::{Edit, HasTime, offset, pointer};

/// A step's text ends within this many commas, brackets and line ends.
const MOST_ENDS: usize = 200;

/// A finding for each step of a card that calls an effect which `copy` found to be another under a new name.
pub fn calls_of_copy(text: &str, copy: &Finding, catalog: Option<&Catalog>) -> Option<Vec<Finding>> {
    let name = copy.path.as_deref()?.strip_prefix("$.effects.").filter(|_| copy.suggestion.is_some())?;
    let (game, mut calls) = (catalog?.game(), Vec::new());
    for card in Document::read(text).0.cards {
        for (face, written) in card.value.faces.iter().enumerate() {
            for (index, ability) in written.abilities.iter().enumerate() {
                let span = face_span(&card.value, face).field("abilities").index(index);
                game.parse_ability(ability, &span).tree.visit(&mut |node| {
                    if let Node::Step(step) = node
                        && matches!(&step.verb.node, Verb::Call(call) if call.name == name)
                    {
                        let is_bare = step.span.find(&span, ability).is_some_and(Value::is_string);
                        let path = if is_bare { &step.span } else { &step.verb.span }.to_string();
                        calls.push(Finding { line: None, column: None, ..copy.clone() }.at(path).within(&card.path));
                    }
                });
            }
        }
    }
    source::locate(text, &mut calls);
    Some(calls)
}

/// Writes the original's name for the copy's, in the call that starts at `start`.
pub fn call_original(text: &str, start: usize, call: &Finding) -> Option<Edit> {
    let (copy, original) = (call.message.split('`').nth(1)?, call.suggestion.as_deref()?);
    let (path, mut expected) = (call.path.as_deref()?, source::parse(text).ok()?);
    if let Some(step) = path.strip_suffix(copy).and_then(|step| step.strip_suffix('.')) {
        let fields = expected.pointer_mut(&pointer(step))?.as_object_mut()?;
        let arguments = fields.shift_remove(copy)?;
        fields.insert(original.to_owned(), arguments);
    } else {
        *expected.pointer_mut(&pointer(path))? = original.into();
    }
    let at = start + text[start..].find(copy)?;
    let edit =
        Edit { range: at..at + copy.len(), with: original.into(), note: format!("called `{original}` for `{copy}`") };
    edit.gives(text, &expected).then_some(edit)
}

/// Writes an effect's name for the run of steps, equal to its body, that starts at `start`.
pub fn name_run(text: &str, start: usize, run: &Finding, catalog: &Catalog, has_time: HasTime) -> Option<Edit> {
    let name = run.suggestion.as_deref()?;
    let body = catalog.game().definitions.get(DefinitionKind::Effect, name)?.steps()?;
    let (list, first) = run.path.as_deref()?.strip_suffix(']')?.rsplit_once('[')?;
    let places = first.parse::<usize>().ok().map(|first| first..first + body.len())?;
    let mut last = [Finding::error(run.code, "").at(format!("{list}[{}]", places.end - 1))];
    source::locate(text, &mut last);
    let last = offset(text, &last[0])?.1;
    let mut expected = source::parse(text).ok()?;
    let steps = expected.pointer_mut(&pointer(list))?.as_array_mut()?;
    if catalog.game().parse_steps(&steps.get(places.clone())?.into(), &Span::ROOT).tree != body.node {
        return None;
    }
    steps.splice(places, [name.into()]);
    let with = if serde_json::from_str::<Value>(text).is_ok() { Value::from(name).to_string() } else { name.into() };
    let note = format!("called `{name}` for its {} steps", body.len());
    // The parser tells where a step starts but not where it ends, so each possible end is tried in turn.
    let ends = text[last..].match_indices([',', ']', '#', '\n']).map(|(at, _)| last + at).chain([text.len()]);
    let ranges = ends.take(MOST_ENDS).take_while(|_| has_time()).map(|end| start..text[..end].trim_end().len());
    let mut edits = ranges.map(|range| Edit { range, with: with.clone(), note: note.clone() });
    edits.find(|edit| edit.gives(text, &expected)).filter(|edit| !has_comment(text, &edit.range))
}

fn has_comment(text: &str, range: &Range<usize>) -> bool {
    text[range.clone()].split_whitespace().any(|word| word.starts_with('#'))
}
