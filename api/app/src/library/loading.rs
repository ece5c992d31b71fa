//! Bringing a snapshot up to what the database holds. Only what changed is read and compiled.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use cardwright_store::{Kind, Reader, Revision, Subject};

use super::index_folder::IndexFolder;
use super::loaded_game::LoadedGame;
use super::snapshot::Snapshot;
use crate::error::Result;

/// The games that a command will use.
#[derive(Clone, Default)]
pub enum Games {
    #[default]
    All,
    Only(Vec<String>),
}

impl Games {
    pub const NONE: Self = Self::Only(Vec::new());

    /// That game, or with none all of them.
    pub fn named(game: Option<&str>) -> Self {
        game.map_or(Self::All, |game| Self::Only(vec![game.to_owned()]))
    }

    /// If a game is wanted that is not among these, all are kept, so that an error can name them.
    pub(super) fn among<'k>(&self, mut keys: Vec<&'k str>) -> Vec<&'k str> {
        if let Self::Only(wanted) = self {
            let wanted: HashSet<String> = wanted.iter().map(|game| game.trim().to_lowercase()).collect();
            if wanted.iter().all(|game| keys.contains(&game.as_str())) {
                keys.retain(|&key| wanted.contains(key));
            }
        }
        keys
    }
}

pub(super) struct Loader {
    pub folder: IndexFolder,
    pub games: Games,
}

impl Loader {
    /// `None` if `old` is up to date.
    pub async fn caught_up(&self, old: &Snapshot, database: &Reader) -> Result<Option<Snapshot>> {
        let head = database.head().await?;
        if head == old.head {
            return Ok(None);
        }
        let mut next = Snapshot { head, games: BTreeMap::new(), keys: database.keys().await?.into() };
        let leads_on = leads_on(old.head.as_ref(), database).await?;
        let changed = if leads_on { database.changed_since(old.revision(), None).await? } else { Vec::new() };
        let keys = database.game_keys().await?;
        for game in self.games.among(keys.iter().map(String::as_str).collect()) {
            let loaded = match old.games.get(game).filter(|_| leads_on) {
                Some(old) => Some(with_changes(old.clone(), &changed, database).await?),
                None => self.load(game, database).await?,
            };
            next.games.extend(loaded.map(|loaded| (game.to_owned(), loaded)));
        }
        Ok(Some(next))
    }

    /// From its index file if that has one of this database's revisions, and since then only cards have changed.
    async fn load(&self, game: &str, database: &Reader) -> Result<Option<Arc<LoadedGame>>> {
        let Some(stored) = database.game(game).await? else { return Ok(None) };
        if let Some((revision, packed)) = self.folder.read(game)
            && leads_on(Some(&revision), database).await?
            && let changed = database.changed_since(revision.id, Some(game)).await?
            && changed.iter().all(|subject| subject.kind == Kind::Card)
        {
            return with_changes(Arc::new(LoadedGame::unpacked(Arc::new(stored), &packed)), &changed, database)
                .await
                .map(Some);
        }
        Ok(Some(Arc::new(LoadedGame::new(stored, database.cards(game).await?))))
    }
}

/// After a restore, or in another database, the log does not lead on from a revision that was seen before.
async fn leads_on(seen: Option<&Revision>, database: &Reader) -> Result<bool> {
    let Some(seen) = seen else { return Ok(false) };
    Ok(database.revision(seen.id).await?.as_ref() == Some(seen))
}

async fn with_changes(old: Arc<LoadedGame>, changed: &[Subject], database: &Reader) -> Result<Arc<LoadedGame>> {
    let changed = changed.iter().filter(|subject| subject.game == old.key());
    let (cards, vocabulary): (Vec<_>, Vec<_>) = changed.partition(|subject| subject.kind == Kind::Card);
    if cards.is_empty() && vocabulary.is_empty() {
        return Ok(old);
    }
    let stored = if vocabulary.is_empty() { None } else { database.game(old.key()).await? };
    let mut keys: Vec<&str> = cards.iter().map(|subject| subject.key.as_str()).collect();
    let put = database.cards_by_key(old.key(), &keys).await?;
    let present: HashSet<&str> = put.iter().map(|stored| stored.card.key.as_str()).collect();
    keys.retain(|key| !present.contains(key));
    Ok(Arc::new(old.edited(stored, put, &keys)))
}
