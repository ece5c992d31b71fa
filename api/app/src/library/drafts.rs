//! Which of a game's definitions are drafts after a write.
//!
//! Nothing published can use a draft. So publishing a draft publishes the definitions that it cannot do without, and
//! any other write that would need one is refused.

use std::collections::HashSet;

use cardwright_lang::names::squash;
use cardwright_lang::{Card, Definition, DefinitionKind, Finding, Game, GameSource};
use serde_json::Value;

use super::files::File;
use super::loaded_game::LoadedGame;
use super::placing::{Placement, Wanted};
use super::sameness::same_text;

pub(super) type Drafts = HashSet<(DefinitionKind, String)>;

fn id(definition: &Definition) -> (DefinitionKind, String) {
    (definition.kind, definition.name.clone())
}

/// `source` and `wanted` are the game and its changed cards as `files` leave them.
pub(super) fn settle(
    old: &LoadedGame,
    source: &GameSource,
    wanted: &Wanted,
    files: &mut [&mut File],
    placed: &[Placement],
) -> Drafts {
    let untouched = old.cards.iter().filter(|(key, record)| !record.draft && !wanted.contains_key(&***key));
    let written = wanted.values().flatten().filter(|new| !new.draft).map(|new| &new.card);
    let published = written.clone().chain(untouched.map(|(_, record)| &**record.card));
    // Rules cannot be drafts, and a game that is still all drafts has to have some.
    let is_unreleased = published.clone().next().is_none();
    let mut publishes_draft =
        written.clone().any(|card| old.cards.get(card.key.as_str()).is_some_and(|record| record.draft));

    let mut drafts = old.game.drafts.clone();
    // Of the drafts: those that stay so whatever needs them, those that yield to a need, and those already public.
    let (mut firm, mut yielding, mut public) = (Drafts::new(), Drafts::new(), Drafts::new());
    for (file, placement) in files.iter_mut().zip(placed) {
        for new in &file.reading.document.definitions {
            let (id, path) = (id(new), new.path());
            let stored = old.game.source.definitions.iter().find(|old| (old.kind, &old.name) == (new.kind, &new.name));
            let was_public = stored.filter(|_| !old.game.drafts.contains(&id));
            let is_own_word = !file.merges || file.reading.document.editorial.contains_key(&path);
            let kind = match (file.says_draft(&path), was_public) {
                (Some(false), _) => {
                    publishes_draft |= drafts.remove(&id);
                    continue;
                }
                (None, _) if stored.is_some() || !placement.is_among_drafts => continue,
                (None, _) => Some(&mut yielding),
                (Some(true), _) if is_own_word => Some(&mut firm),
                (Some(true), Some(stored)) if same_text(&stored.body, &new.body) => Some(&mut public),
                (Some(true), _) if is_unreleased => Some(&mut yielding),
                (Some(true), Some(_)) => Some(&mut firm),
                (Some(true), None) => None,
            };
            if let Some(kind) = kind {
                kind.insert(id.clone());
            }
            drafts.insert(id);
        }
        let faults = public_rules(file, &old.game.source, is_unreleased);
        file.reading.findings.extend(faults);
    }
    let defined: Drafts = source.definitions.iter().map(id).collect();
    drafts.retain(|id| defined.contains(id));

    let may_yield = |id: &&_| !firm.contains(id) && (publishes_draft || yielding.contains(id) || public.contains(id));
    let open: Drafts = drafts.iter().filter(may_yield).cloned().collect();
    if !open.is_empty() {
        let mentioned = mentioned(source, &drafts, &open, published);
        drafts.retain(|id| !mentioned.contains(id));
        // A mention may be a mere word in a label. What is public already gives nothing away by staying so.
        let doubtful = mentioned.into_iter().filter(|id| !public.contains(id)).collect();
        hide_unneeded(source, &mut drafts, doubtful, &written.collect::<Vec<_>>());
    }
    drafts
}

/// A change to the rules would be public at once, which is not what a file of drafts asks for.
fn public_rules(file: &File, old: &GameSource, is_unreleased: bool) -> Vec<Finding> {
    let sections = file.reading.document.rules.iter().flatten().filter(|_| file.says_draft("$.rules") == Some(true));
    let mut changed = sections.filter(|(name, new)| !same_text(old.rules.get(*name).unwrap_or(&Value::Null), new));
    if is_unreleased {
        let message = "a game's rules cannot be a draft: they are public, with the definitions that they need";
        return changed.next().map(|_| Finding::warning("public-rules", message).at("$.rules")).into_iter().collect();
    }
    let message = "a game's rules cannot be a draft; to publish this section, move it to a file that is not one";
    changed.map(|(name, _)| Finding::error("public-rules", message).at(format!("$.rules.{name}"))).collect()
}

/// Those of the `open` drafts whose names occur in what is published, or in another of them that does.
fn mentioned<'c>(
    source: &GameSource,
    drafts: &Drafts,
    open: &Drafts,
    cards: impl Iterator<Item = &'c Card>,
) -> Vec<(DefinitionKind, String)> {
    let mut words = HashSet::new();
    let (mut waiting, published): (Vec<_>, Vec<_>) =
        source.definitions.iter().partition(|each| drafts.contains(&id(each)));
    waiting.retain(|each| open.contains(&id(each)));
    let behaviour = cards.flat_map(|card| &card.faces).flat_map(|face| face.keywords.iter().chain(&face.abilities));
    behaviour.for_each(|value| add_words(value, &mut words));
    source.rules.values().chain(published.iter().map(|each| &each.body)).for_each(|value| add_words(value, &mut words));
    let mut found = Vec::new();
    while let Some(at) = waiting.iter().position(|each| words.contains(&squash(&each.name))) {
        let definition = waiting.remove(at);
        add_words(&definition.body, &mut words);
        found.push(id(definition));
    }
    found
}

fn add_words(value: &Value, words: &mut HashSet<String>) {
    let mut add =
        |text: &str| words.extend(text.split(|c: char| !c.is_alphanumeric() && c != '_').chain([text]).map(squash));
    match value {
        Value::String(text) => add(text),
        Value::Array(items) => items.iter().for_each(|item| add_words(item, words)),
        Value::Object(fields) => {
            fields.keys().for_each(|name| add(name));
            fields.values().for_each(|field| add_words(field, words));
        }
        _ => {}
    }
}

/// Makes a draft of each `doubtful` definition without which the published game and `cards` compile as well.
fn hide_unneeded(
    source: &GameSource,
    drafts: &mut Drafts,
    mut doubtful: Vec<(DefinitionKind, String)>,
    cards: &[&Card],
) {
    let mistakes = |drafts: &Drafts| {
        let mut published = source.clone();
        published.definitions.retain(|each| !drafts.contains(&id(each)));
        let game = Game::compile(&published).ok()?;
        Some(cards.iter().map(|card| game.compile_written(card).1.len()).sum::<usize>())
    };
    let Some(fewest) = Some(&doubtful).filter(|all| !all.is_empty()).and_then(|_| mistakes(drafts)) else { return };
    // Hiding one may free another that only it used.
    let mut before = usize::MAX;
    while doubtful.len() < before {
        before = doubtful.len();
        doubtful.retain(|id| {
            drafts.insert(id.clone());
            mistakes(drafts).is_none_or(|count| count > fewest) && drafts.remove(id)
        });
    }
}
