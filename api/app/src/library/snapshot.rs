//! Everything stored, as of one revision.

use std::collections::BTreeMap;
use std::sync::Arc;

use cardwright_store::{ApiKey, Revision, Role};

use super::loaded_game::LoadedGame;
use super::view::View;
use crate::access::Caller;
use crate::error::{Error, Result};

#[derive(Clone, Default)]
pub struct Snapshot {
    pub head: Option<Revision>,
    pub games: BTreeMap<String, Arc<LoadedGame>>,
    pub keys: Arc<[ApiKey]>,
}

impl Snapshot {
    pub fn revision(&self) -> i64 {
        self.head.as_ref().map_or(0, |head| head.id)
    }

    /// A game's stored form, drafts included. To someone who may not read it, it does not exist.
    pub fn game(&self, caller: &Caller, game: &str) -> Result<&Arc<LoadedGame>> {
        let key = game.trim().to_lowercase();
        let loaded = self.games.get(&key).filter(|_| caller.may(Role::Reader, Some(&key)));
        loaded.ok_or_else(|| Error::unknown("game", game, self.readable(caller).map(|loaded| loaded.key())))
    }

    /// A game with the cards that `caller` may see. Whatever answers a caller starts here, so drafts cannot leak.
    pub fn view(&self, caller: &Caller, game: &str) -> Result<&Arc<View>> {
        self.game(caller, game)?.view(caller)
    }

    /// The view of `game`, or with none of each game that `caller` may read.
    pub fn views(&self, caller: &Caller, game: Option<&str>) -> Result<Vec<Arc<View>>> {
        match game {
            Some(game) => Ok(vec![self.view(caller, game)?.clone()]),
            None => Ok(self.readable(caller).filter_map(|loaded| loaded.view(caller).ok().cloned()).collect()),
        }
    }

    pub(super) fn readable<'a>(&'a self, caller: &Caller) -> impl Iterator<Item = &'a Arc<LoadedGame>> {
        self.games.values().filter(|loaded| caller.may(Role::Reader, Some(loaded.key())))
    }

    /// Builds whatever would otherwise be built for the first request that needs it.
    pub(super) fn prepare(&self) {
        self.games.values().for_each(|loaded| loaded.prepare());
    }
}
