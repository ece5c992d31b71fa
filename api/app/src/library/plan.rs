//! A change worked out in memory: what would be stored, and what is wrong with it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use cardwright_lang::{Definition, Finding, GameSource};
use cardwright_store::{CardEdit, GameEdit, Kind, StoredCard, StoredGame, Writer};
use serde::Serialize;
use serde_json::Value;

use super::drafts::Drafts;
use super::entry::Entry;
use super::keys;
use super::loaded_game::LoadedGame;
use super::placing::{Wanted, WantedCard};
use super::record::Record;
use super::sameness::{same_but_for_daily_facts, same_card, same_text};
use super::snapshot::Snapshot;
use super::write::Write;
use crate::error::{Code, Error, Result};

pub struct Plan {
    /// Everything as it was when the plan was made.
    pub base: Snapshot,
    /// Everything as it would be afterwards.
    pub result: Snapshot,
    pub counts: Counts,
    pub findings: Vec<Finding>,
    /// The revision that stored it, once one has.
    pub revision: Option<i64>,
    games: Vec<GamePlan>,
    /// The keys of the games that it deletes whole.
    deleted_games: Vec<String>,
    /// The revision that it undoes, if it is a revert.
    pub(super) reverts: Option<i64>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Counts {
    pub created: usize,
    pub updated: usize,
    pub unchanged: usize,
    pub deleted: usize,
    /// Those of the created and updated cards that are drafts.
    pub drafts: usize,
    /// Those that everyone can see, and could not before.
    pub published: usize,
    /// Definitions written or removed, and games whose rules were written.
    pub definitions: usize,
    /// Those of the definitions that are drafts.
    pub draft_definitions: usize,
    /// Those that everyone can see, and could not before.
    pub published_definitions: usize,
}

/// A card, a definition or a game's rules, as a plan would write it.
pub struct Written<'p> {
    pub kind: Kind,
    pub key: &'p str,
    pub draft: bool,
    /// The revision of the stored version.
    pub replaces: Option<i64>,
}

pub(super) struct GamePlan {
    pub before: Option<Arc<LoadedGame>>,
    pub after: Arc<LoadedGame>,
    new_rules: bool,
    defined: Vec<Definition>,
    undefined: Vec<Definition>,
    put: Vec<String>,
    /// Those of them that only have new prices and ranks.
    refreshed: HashSet<String>,
    deleted: Vec<String>,
    counts: Counts,
}

impl Plan {
    /// A plan to change nothing.
    pub(super) fn new(base: &Snapshot) -> Self {
        Self {
            base: base.clone(),
            result: base.clone(),
            counts: Counts::default(),
            findings: Vec::new(),
            revision: None,
            games: Vec::new(),
            deleted_games: Vec::new(),
            reverts: None,
        }
    }

    pub(super) fn add(&mut self, game: GamePlan) {
        self.counts.created += game.counts.created;
        self.counts.updated += game.counts.updated;
        self.counts.unchanged += game.counts.unchanged;
        self.counts.deleted += game.deleted.len();
        self.counts.drafts += game.counts.drafts;
        self.counts.published += game.counts.published;
        self.counts.draft_definitions += game.counts.draft_definitions;
        self.counts.published_definitions += game.counts.published_definitions;
        self.counts.definitions += game.counts.definitions;
        if game.changes_vocabulary() || !game.put.is_empty() || !game.deleted.is_empty() {
            self.result.games.insert(game.after.key().into(), game.after.clone());
            self.games.push(game);
        }
    }

    pub(super) fn delete(&mut self, game: &LoadedGame) {
        self.counts.deleted += game.cards.len();
        self.counts.definitions += 1 + game.game.source.definitions.len();
        self.result.games.remove(game.key());
        self.deleted_games.push(game.key().into());
    }

    pub fn is_sound(&self) -> bool {
        !self.findings.iter().any(Finding::is_error)
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.deleted_games.is_empty()
    }

    /// What it does, which is nothing if it has errors.
    pub fn done(&self) -> Counts {
        if self.is_sound() { self.counts } else { Counts::default() }
    }

    /// What it writes, which is nothing if it has errors.
    pub fn written(&self) -> impl Iterator<Item = Written<'_>> {
        self.games.iter().filter(|_| self.is_sound()).flat_map(GamePlan::written)
    }

    /// Turns a plan with errors into an error.
    pub fn sound(self) -> Result<Self> {
        if self.is_sound() { Ok(self) } else { Err(Error::of_findings(Code::InvalidInput, self.findings)) }
    }

    pub(super) async fn store(&mut self, writer: &mut Writer, write: &Write<'_>) -> Result<()> {
        let revision = writer.revise(write.caller.origin, write.author(), &write.summary).await?;
        for game in &self.deleted_games {
            writer.delete_game(&revision, game).await?;
        }
        for game in &self.games {
            if game.before.is_none() && keys::revoke_left_over(writer, game.after.key(), self.reverts).await? {
                self.result.keys = writer.keys().await?.into();
            }
            let view = game.after.view(write.caller)?;
            let rows =
                |key: &String| Some(CardEdit { is_refresh: game.refreshed.contains(key), ..rows_of(view.get(key)?) });
            let edit = GameEdit {
                game: game.after.key(),
                rules: game.new_rules.then_some(&game.after.game.source.rules),
                define: game.defined.iter().map(|new| (new, game.after.game.is_draft(new.kind, &new.name))).collect(),
                undefine: game.undefined.iter().map(|old| (old.kind, old.name.as_str())).collect(),
                put: game.put.iter().filter_map(rows).collect(),
                delete: game.deleted.iter().map(String::as_str).collect(),
            };
            writer.edit(&revision, &edit).await?;
            if game.changes_vocabulary() {
                let old = game.before.as_ref().and_then(|loaded| loaded.compiled().ok());
                let was = |entry: &Entry| old.and_then(|old| old.get(entry.summary.key()));
                let is_stale = |entry: &&Arc<Entry>| {
                    entry.revision != revision.id
                        && was(entry).is_none_or(|old| rows_of(old).outlines != rows_of(entry).outlines)
                };
                let stale: Vec<_> = view.cards().filter(is_stale).map(|entry| rows_of(entry)).collect();
                writer.outline_again(edit.game, &stale).await?;
            }
        }
        self.revision = Some(revision.id);
        self.result.head = Some(revision);
        Ok(())
    }
}

pub(super) fn rows_of(entry: &Entry) -> CardEdit<'_> {
    // What was read is not stored, and says nothing of what is.
    let faces = entry.faces.iter().zip(&entry.compiled.sides);
    let outlines = faces.map(|(face, side)| if side.is_read { &[][..] } else { &face.outlines[..] }).collect();
    CardEdit { card: &entry.card, draft: entry.draft, notes: entry.notes.as_deref(), outlines, is_refresh: false }
}

impl GamePlan {
    /// Leaves out whatever is already so. `revision` is the one that would store the rest.
    pub fn new(
        before: Option<Arc<LoadedGame>>,
        source: GameSource,
        drafts: Drafts,
        cards: Wanted,
        revision: i64,
    ) -> Self {
        let old = before.clone().unwrap_or_else(|| Arc::new(LoadedGame::empty(&source.key)));
        let old_source = &old.game.source;
        let as_value = |source: &GameSource| Value::Object(source.rules.clone());
        let new_rules = before.is_none() || !same_text(&as_value(old_source), &as_value(&source));
        let (old_bodies, new_bodies) = (bodies(old_source), bodies(&source));
        let is_draft = |new: &Definition| drafts.contains(&(new.kind, new.name.clone()));
        let is_new = |new: &&Definition| {
            old_bodies.get(&(new.kind, new.name.as_str())).is_none_or(|old| !same_text(old, &new.body))
                || is_draft(new) != old.game.is_draft(new.kind, &new.name)
        };
        let defined: Vec<_> = source.definitions.iter().filter(is_new).cloned().collect();
        let is_gone = |old: &&Definition| !new_bodies.contains_key(&(old.kind, old.name.as_str()));
        let undefined: Vec<_> = old_source.definitions.iter().filter(is_gone).cloned().collect();

        let definitions = usize::from(new_rules) + defined.len() + undefined.len();
        let mut counts = Counts { definitions, ..Counts::default() };
        for new in &defined {
            let was_public =
                old_bodies.contains_key(&(new.kind, new.name.as_str())) && !old.game.is_draft(new.kind, &new.name);
            counts.draft_definitions += usize::from(is_draft(new));
            counts.published_definitions += usize::from(!is_draft(new) && !was_public);
        }
        let (mut put, mut deleted, mut refreshed) = (Vec::new(), Vec::new(), HashSet::new());
        for (key, wanted) in cards {
            match (wanted, old.cards.get(key.as_str())) {
                (None, None) => {}
                (None, Some(_)) => deleted.push(key),
                (Some(new), Some(record))
                    if (new.draft, new.notes.as_ref()) == (record.draft, record.notes.as_deref())
                        && same_card(&new.card, &record.card) =>
                {
                    counts.unchanged += 1;
                }
                (Some(WantedCard { card, draft, notes, is_printed }), record) => {
                    let is_as_before = |record: &Record| {
                        (draft, notes.as_ref()) == (record.draft, record.notes.as_deref())
                            && same_but_for_daily_facts(&card, &record.card)
                    };
                    refreshed.extend((is_printed && record.is_some_and(is_as_before)).then_some(key));
                    *(if record.is_some() { &mut counts.updated } else { &mut counts.created }) += 1;
                    counts.drafts += usize::from(draft);
                    counts.published += usize::from(!draft && record.is_none_or(|record| record.draft));
                    put.push(StoredCard { card, draft, notes, revision });
                }
            }
        }

        let game = (definitions > 0).then(|| {
            let mut revisions = old.game.revisions.clone();
            revisions.retain(|(kind, name), _| new_bodies.contains_key(&(*kind, name.as_str())));
            revisions.extend(defined.iter().map(|new| ((new.kind, new.name.clone()), revision)));
            let rules_revision = if new_rules { revision } else { old.game.rules_revision };
            StoredGame { source: source.clone(), revisions, rules_revision, drafts }
        });
        let keys = put.iter().map(|stored| stored.card.key.clone()).collect();
        let after = Arc::new(old.edited(game, put, &deleted.iter().map(String::as_str).collect::<Vec<_>>()));
        Self { before, after, new_rules, defined, undefined, put: keys, refreshed, deleted, counts }
    }

    /// The keys of the cards that it writes or deletes.
    pub fn touched(&self) -> impl Iterator<Item = &str> {
        self.put.iter().chain(&self.deleted).map(String::as_str)
    }

    fn written(&self) -> impl Iterator<Item = Written<'_>> {
        let (old, new) = (self.before.as_deref(), &*self.after);
        let rules = Written {
            kind: Kind::Rules,
            key: new.key(),
            draft: false,
            replaces: old.map(|old| old.game.rules_revision),
        };
        let definitions = self.defined.iter().map(move |Definition { kind, name, .. }| Written {
            kind: Kind::Definition(*kind),
            key: name,
            draft: new.game.is_draft(*kind, name),
            replaces: old.and_then(|old| old.game.revisions.get(&(*kind, name.clone())).copied()),
        });
        let cards = self.put.iter().map(move |key| Written {
            kind: Kind::Card,
            key,
            draft: new.cards[key.as_str()].draft,
            replaces: old.and_then(|old| Some(old.cards.get(key.as_str())?.revision)),
        });
        self.new_rules.then_some(rules).into_iter().chain(definitions).chain(cards)
    }

    pub fn changes_vocabulary(&self) -> bool {
        self.counts.definitions > 0
    }

    /// What is wrong with the grammar afterwards, if the change could have touched it.
    pub fn grammar_mistakes(&self) -> Vec<Finding> {
        let views = self.changes_vocabulary().then(|| [self.after.compiled(), self.after.public()]);
        let mut mistakes = views.into_iter().flatten().flatten().map(|view| view.game.grammar_mistakes());
        mistakes.find(|mistakes| !mistakes.is_empty()).unwrap_or_default()
    }

    /// The errors that the change would give to cards that it does not itself touch.
    pub fn broken_cards(&self) -> Vec<Finding> {
        let before = self.before.as_ref().filter(|_| self.changes_vocabulary());
        let (Some(Ok(before)), Ok(after)) = (before.map(|loaded| loaded.compiled()), self.after.compiled()) else {
            return Vec::new();
        };
        let mut broken = Vec::new();
        for entry in after.cards() {
            let Some(old) = before.get(&entry.card.key).filter(|old| Arc::ptr_eq(&old.card, &entry.card)) else {
                continue;
            };
            let is_old = |new: &Finding| old.findings.iter().any(|old| (old.code, &old.path) == (new.code, &new.path));
            broken.extend(entry.findings.iter().filter(|new| new.is_error() && !is_old(new)).map(|cause| {
                let message = format!("this would break the stored card `{}`: {cause}", entry.card.name);
                Finding::error("breaks-card", message).on_card(&entry.card.key)
            }));
        }
        broken
    }
}

fn bodies(source: &GameSource) -> HashMap<(cardwright_lang::DefinitionKind, &str), &Value> {
    source.definitions.iter().map(|each| ((each.kind, each.name.as_str()), &each.body)).collect()
}
