//! The secret that seals games in progress. It is a setting in the database, so replicas and restarts share it.

use std::sync::PoisonError;

use super::Library;
use crate::access::random_hex;
use crate::error::Result;
use crate::sealing::Sealer;

const SETTING: &str = "checkpoint_secret";

#[derive(Clone, Default)]
pub(super) enum Secret {
    #[default]
    Unread,
    Given(Sealer),
    /// As of a revision. A restore makes a new revision, and may bring another secret.
    Stored(Sealer, i64),
}

impl Library {
    /// Uses this secret, and never the database's.
    pub fn seal_with(&self, secret: String) {
        self.keep(Secret::Given(Sealer::new(secret)));
    }

    /// The first call on a database makes its secret.
    pub async fn sealer(&self) -> Result<Sealer> {
        let (known, revision) =
            (self.secret.lock().unwrap_or_else(PoisonError::into_inner).clone(), self.snapshot().revision());
        let stale = match known {
            Secret::Given(sealer) => return Ok(sealer),
            Secret::Stored(sealer, read_at) if read_at == revision || !self.is_connected() => return Ok(sealer),
            Secret::Stored(sealer, _) => Some(sealer),
            Secret::Unread => None,
        };
        match self.stored_secret().await.map(Sealer::new) {
            Ok(sealer) => {
                self.keep(Secret::Stored(sealer.clone(), revision));
                Ok(sealer)
            }
            // Games go on while the database is away.
            Err(error) => stale.ok_or(error),
        }
    }

    fn keep(&self, secret: Secret) {
        *self.secret.lock().unwrap_or_else(PoisonError::into_inner) = secret;
    }

    async fn stored_secret(&self) -> Result<String> {
        if let Some(secret) = self.store.read().await?.setting(SETTING).await? {
            return Ok(secret);
        }
        let writer = self.store.write().await?;
        // Another server may have been first.
        if let Some(secret) = writer.setting(SETTING).await? {
            return Ok(secret);
        }
        let secret = random_hex::<32>()?;
        writer.set(SETTING, &secret).await?;
        writer.commit().await?;
        Ok(secret)
    }
}
