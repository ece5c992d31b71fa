//! A write that comes from no file: it says exactly what a game is to be, and is checked only for what it would break.

use std::sync::Arc;

use cardwright_lang::{Card, Definition, Editorial, Finding, GameSource};
use cardwright_lint::rules::text_differs;
use cardwright_store::{Kind, Subject, Version};

use super::drafts::Drafts;
use super::loaded_game::LoadedGame;
use super::needs;
use super::placing::{Wanted, WantedCard};
use super::plan::{GamePlan, Plan};
use super::validation::{is_of_foreign_part, resolves};
use crate::error::{Code, Error, Result};

/// A game as it is to be.
pub(super) struct Target {
    stored: Option<Arc<LoadedGame>>,
    pub source: GameSource,
    pub drafts: Drafts,
    /// Only those that change.
    pub cards: Wanted,
}

impl Target {
    /// The game as it is stored, or an empty one.
    pub fn new(key: &str, stored: Option<&Arc<LoadedGame>>) -> Self {
        let empty = || (GameSource { key: key.into(), ..GameSource::default() }, Drafts::new());
        let (source, drafts) = stored.map_or_else(empty, |old| (old.game.source.clone(), old.game.drafts.clone()));
        Self { stored: stored.cloned(), source, drafts, cards: Wanted::new() }
    }

    /// Puts in a version from the log, or with none takes the subject out.
    pub fn set(&mut self, Subject { kind, key, .. }: &Subject, version: Option<Version>) -> Result<()> {
        let damaged = || Error::new(Code::StorageFailed, format!("the log's version of `{key}` is damaged"));
        match (*kind, version) {
            (Kind::Rules, None) => self.source.rules.clear(),
            (Kind::Rules, Some(version)) => self.source.rules = version.body.as_object().ok_or_else(damaged)?.clone(),
            (Kind::Definition(kind), version) => {
                self.drafts.remove(&(kind, key.clone()));
                match version {
                    None => self.source.definitions.retain(|old| (old.kind, &old.name) != (kind, key)),
                    Some(Version { body, draft, .. }) => {
                        self.drafts.extend(draft.then(|| (kind, key.clone())));
                        self.source.define(Definition { kind, name: key.clone(), body });
                    }
                }
            }
            (Kind::Card, None) => drop(self.cards.insert(key.clone(), None)),
            (Kind::Card, Some(Version { body, draft, .. })) => {
                let (card, notes) = (Card::from_value(&body).0.ok_or_else(damaged)?, Editorial::of(&body).into_notes());
                self.cards.insert(key.clone(), Some(WantedCard { card, draft, notes, is_printed: false }));
            }
        }
        Ok(())
    }

    pub fn unchecked(self, revision: i64) -> GamePlan {
        GamePlan::new(self.stored, self.source, self.drafts, self.cards, revision)
    }
}

impl Plan {
    /// Adds a game's change with its faults, and gives the game as it would be.
    pub(super) fn add_exactly(&mut self, target: Target) -> Arc<LoadedGame> {
        if let Some(stored) = &target.stored {
            // Once this is built, the next view compiles only the cards that change.
            let _ = stored.compiled();
        }
        let game = target.unchecked(self.base.revision() + 1);
        match game.after.compiled() {
            Err(mistakes) => self.findings.extend_from_slice(mistakes),
            // A game that comes back whole is just as it was.
            Ok(_) if game.before.is_none() => {}
            Ok(_) => {
                let faults = [game.grammar_mistakes(), game.broken_cards(), new_errors(&game), needs::faults(&game)];
                self.findings.extend(faults.into_iter().flatten());
            }
        }
        let after = game.after.clone();
        self.add(game);
        after
    }
}

/// The errors that an import would refuse in the cards that are written, and that their stored versions do not have.
fn new_errors(game: &GamePlan) -> Vec<Finding> {
    let Ok(after) = game.after.compiled() else { return Vec::new() };
    let before = game.before.as_ref().and_then(|loaded| loaded.compiled().ok());
    let errors = |view, entry: &super::Entry| {
        let missing = entry.compiled.references.iter().filter(|reference| !resolves(view, reference));
        let missing = missing.map(|named| Finding::unknown("unknown-card", "card", &named.name, []).at(&named.path));
        let counts = |finding: &Finding| {
            let is_read = |path: &str| entry.compiled.text_behind(&entry.card, path).is_some();
            finding.is_error()
                && finding.code != text_differs::RULE.code
                && !is_of_foreign_part(&entry.card, finding)
                && !finding.path.as_deref().is_some_and(is_read)
        };
        Vec::from_iter(entry.findings.iter().cloned().chain(missing).filter(counts))
    };
    let mut faults = Vec::new();
    for entry in game.touched().filter_map(|key| after.get(key)) {
        let known = before.and_then(|view| Some(errors(view, view.get(entry.summary.key())?))).unwrap_or_default();
        let new = errors(after, entry).into_iter().filter(|new| known.iter().all(|old| old.message != new.message));
        faults.extend(new.map(|cause| {
            let message = format!("`{}` would not work: {cause}", entry.summary.name());
            Finding::error("breaks-card", message).on_card(entry.summary.key())
        }));
    }
    faults
}
