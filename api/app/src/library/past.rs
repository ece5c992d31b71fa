//! The stored games as they were. The log holds drafts and withdrawn cards, so only editors read it.

use cardwright_store::{Kind, RevisionSummary, Role};

use super::exact::Target;
use super::{Library, Snapshot};
use crate::access::Caller;
use crate::error::{Code, Error, Result};

impl Snapshot {
    /// Revision 0 is the empty database.
    pub(super) fn require_revision(&self, revision: i64) -> Result<()> {
        if (0..=self.revision()).contains(&revision) {
            return Ok(());
        }
        Err(Error::new(Code::NotFound, format!("there is no revision {revision}; the newest is {}", self.revision())))
    }
}

/// The key of the game, which need not exist now, if `caller` edits it. With none, they must edit every game.
fn edited(caller: &Caller, game: Option<&str>) -> Result<Option<String>> {
    let key = game.map(|game| game.trim().to_lowercase());
    caller.require(Role::Editor, key.as_deref())?;
    if key.as_ref().is_some_and(|key| key.contains('\0')) {
        return Err(Error::invalid("a key cannot hold the NUL character"));
    }
    Ok(key)
}

impl Library {
    /// At most `limit` revisions, from `newest` back.
    pub async fn revisions(
        &self,
        caller: &Caller,
        game: Option<&str>,
        newest: i64,
        limit: usize,
    ) -> Result<Vec<RevisionSummary>> {
        let game = edited(caller, game)?;
        Ok(self.store.read().await?.revisions(game.as_deref(), newest, limit as u64).await?)
    }

    /// One game, or all, just after `revision`. What has not changed since is shared with `now`.
    pub async fn as_of(&self, now: &Snapshot, caller: &Caller, game: Option<&str>, revision: i64) -> Result<Snapshot> {
        let game = edited(caller, game)?;
        now.require_revision(revision)?;
        let (subjects, versions, head) = {
            let database = self.store.read().await?;
            if let Some(game) = game.as_deref().filter(|&game| !now.games.contains_key(game))
                && database.revisions(Some(game), now.revision(), 1).await?.is_empty()
            {
                now.game(caller, game)?;
            }
            let subjects = database.changed_since(revision, game.as_deref()).await?;
            let versions = database.versions(&subjects, revision).await?;
            (subjects, versions, database.revision(revision).await?)
        };
        let mut then = Snapshot { head, ..now.clone() };
        then.games.retain(|key, _| game.as_ref().is_none_or(|game| game == key));
        let mut versions = versions.into_iter();
        for own in subjects.chunk_by(|a, b| a.game == b.game) {
            let key = &own[0].game;
            let (mut target, mut exists) = (Target::new(key, now.games.get(key)), true);
            for (subject, version) in own.iter().zip(versions.by_ref()) {
                exists &= subject.kind != Kind::Rules || version.is_some();
                target.set(subject, version)?;
            }
            if !exists {
                then.games.remove(key);
                continue;
            }
            if let Some(stored) = now.games.get(key) {
                // Once these are built, the earlier views compile only the cards that differ.
                let _ = stored.compiled();
            }
            then.games.insert(key.clone(), target.unchecked(revision).after);
        }
        Ok(then)
    }
}
