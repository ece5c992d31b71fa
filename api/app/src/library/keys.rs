//! Making and revoking API keys. Each is a revision, which is how other servers learn of it.

use cardwright_store::{ApiKey, Role};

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

impl Snapshot {
    /// The keys that `caller` manages: the admin of one game has only that game's.
    pub fn keys_for<'a>(&'a self, caller: &Caller) -> impl Iterator<Item = &'a ApiKey> {
        self.keys.iter().filter(|key| caller.may(Role::Admin, key.game.as_deref()))
    }
}
