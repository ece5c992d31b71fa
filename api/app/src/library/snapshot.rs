//! Everything stored, as of one revision.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use cardwright_store::{ApiKey, Kind, Reader, Revision, Role};

use super::shelf::Shelf;
use super::view::View;
use crate::access::Caller;
use crate::error::{Error, Result};

#[derive(Clone, Default)]
pub struct Snapshot {
    pub head: Option<Revision>,
    pub shelves: BTreeMap<String, Arc<Shelf>>,
    pub keys: Arc<[ApiKey]>,
}

impl Snapshot {
    pub fn revision(&self) -> i64 {
        self.head.as_ref().map_or(0, |head| head.id)
    }

    /// A game's stored form, drafts included. To someone who may not read it, it does not exist.
    pub fn shelf(&self, caller: &Caller, game: &str) -> Result<&Arc<Shelf>> {
        let key = game.trim().to_lowercase();
        let shelf = self.shelves.get(&key).filter(|_| caller.may(Role::Reader, Some(&key)));
        shelf.ok_or_else(|| Error::unknown("game", game, self.readable(caller).map(|shelf| shelf.key())))
    }

    /// A game with the cards that `caller` may see. Whatever answers a caller starts here, so drafts cannot leak.
    pub fn view(&self, caller: &Caller, game: &str) -> Result<&Arc<View>> {
        self.shelf(caller, game)?.view(caller)
    }

    /// The view of `game`, or with none of each game that `caller` may read.
    pub fn views(&self, caller: &Caller, game: Option<&str>) -> Result<Vec<Arc<View>>> {
        match game {
            Some(game) => Ok(vec![self.view(caller, game)?.clone()]),
            None => Ok(self.readable(caller).filter_map(|shelf| shelf.view(caller).ok().cloned()).collect()),
        }
    }

    pub(super) fn readable<'a>(&'a self, caller: &Caller) -> impl Iterator<Item = &'a Arc<Shelf>> {
        self.shelves.values().filter(|shelf| caller.may(Role::Reader, Some(shelf.key())))
    }

    /// Builds whatever would otherwise be built for the first request that needs it.
    pub(super) fn prepare(&self) {
        self.shelves.values().for_each(|shelf| shelf.prepare());
    }

    /// The snapshot of what `database` holds, unless that is this one. Only what changed is read and compiled.
    pub(super) async fn caught_up(&self, database: &Reader) -> Result<Option<Self>> {
        let head = database.head().await?;
        if head == self.head {
            return Ok(None);
        }
        let mut next = Self { head, shelves: BTreeMap::new(), keys: database.keys().await?.into() };
        // After a restore the log may no longer lead on from this snapshot.
        let leads_on = self.head.is_some() && database.revision(self.revision()).await? == self.head;
        let changed = if leads_on { database.changed_since(self.revision()).await? } else { Vec::new() };
        for game in database.game_keys().await? {
            let changed = changed.iter().filter(|subject| subject.game == game);
            let (cards, vocabulary): (Vec<_>, Vec<_>) = changed.partition(|subject| subject.kind == Kind::Card);
            let shelf = match self.shelves.get(&game).filter(|_| leads_on) {
                Some(old) if cards.is_empty() && vocabulary.is_empty() => old.clone(),
                Some(old) => {
                    let stored = if vocabulary.is_empty() { None } else { database.game(&game).await? };
                    let mut keys: Vec<&str> = cards.iter().map(|subject| subject.key.as_str()).collect();
                    let put = database.cards_by_key(&game, &keys).await?;
                    let present: HashSet<&str> = put.iter().map(|stored| stored.card.key.as_str()).collect();
                    keys.retain(|key| !present.contains(key));
                    Arc::new(old.edited(stored, put, &keys))
                }
                None => {
                    let Some(stored) = database.game(&game).await? else { continue };
                    Arc::new(Shelf::new(stored, database.cards(&game).await?))
                }
            };
            next.shelves.insert(game, shelf);
        }
        Ok(Some(next))
    }
}
