//! Making and revoking API keys. Each is a revision, which is how other servers learn of it.

use cardwright_store::{ApiKey, Kind, Role, Subject, Writer};

use super::{Library, Snapshot, Write};
use crate::access::{self, Caller};
use crate::error::{Error, Result};

impl Library {
    /// The key and its token.
    pub async fn create_key(
        &self,
        caller: &Caller,
        name: &str,
        role: Role,
        game: Option<&str>,
    ) -> Result<(ApiKey, String)> {
        let game = game.map(|game| game.trim().to_lowercase());
        caller.require(Role::Admin, game.as_deref())?;
        let (key, token) = access::mint(name, role, game)?;
        let checked = |base: &Snapshot| match &key.game {
            Some(game) => base.game(caller, game).map(|_| key.clone()),
            None => Ok(key.clone()),
        };
        Ok((self.write_key(caller, "create", checked).await?, token))
    }

    pub async fn revoke_key(&self, caller: &Caller, id: &str) -> Result<ApiKey> {
        caller.require_somewhere(Role::Admin)?;
        let revoked = |base: &Snapshot| {
            let key = base.keys_for(caller).find(|key| key.id == id).ok_or_else(|| Error::unknown("key id", id, []))?;
            Ok(ApiKey { revoked_at: key.revoked_at.or(Some(cardwright_store::now())), ..key.clone() })
        };
        self.write_key(caller, "revoke", revoked).await
    }

    async fn write_key(
        &self,
        caller: &Caller,
        verb: &str,
        decide: impl FnOnce(&Snapshot) -> Result<ApiKey>,
    ) -> Result<ApiKey> {
        let (_turn, mut writer, base) = self.begin().await?;
        let key = decide(&base)?;
        let write = Write { caller, summary: format!("{verb} the key {}", key.id), deadline: None };
        let head = Some(writer.revise(caller.origin, write.author(), &write.summary).await?);
        writer.put_key(&key).await?;
        let next = Snapshot { head, keys: writer.keys().await?.into(), games: base.games.clone() };
        self.commit(writer, &write, next).await?;
        Ok(key)
    }
}

/// A deleted game's keys stay, so that its admin can bring it back. They must not open another game that takes its key.
/// This is called before a game is stored anew, and says whether it revoked any.
pub(super) async fn revoke_left_over(writer: &Writer, game: &str, reverts: Option<i64>) -> Result<bool> {
    let mut keys = writer.keys().await?;
    keys.retain(|key| key.game.as_deref() == Some(game) && key.revoked_at.is_none());
    let deletion = writer.history(&Subject::new(game, Kind::Rules, game), i64::MAX, 1).await?;
    if keys.is_empty() || deletion.first().is_some_and(|deletion| Some(deletion.revision.id) == reverts) {
        return Ok(false);
    }
    for key in keys {
        writer.put_key(&ApiKey { revoked_at: Some(cardwright_store::now()), ..key }).await?;
    }
    Ok(true)
}

impl Snapshot {
    /// The keys that `caller` manages: the admin of one game has only that game's.
    pub fn keys_for<'a>(&'a self, caller: &Caller) -> impl Iterator<Item = &'a ApiKey> {
        self.keys.iter().filter(|key| caller.may(Role::Admin, key.game.as_deref()))
    }
}
