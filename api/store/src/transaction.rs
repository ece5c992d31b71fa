//! The two kinds of transaction. Each other module adds the reads and writes of its own tables.

use std::ops::Deref;

use sea_orm::{ConnectionTrait, DatabaseTransaction, DbBackend, EntityTrait};

use crate::error::Result;
use crate::tables::{self, setting};

/// Where Postgres tells other servers of a commit.
pub(crate) const CHANNEL: &str = "cardwright_revisions";

pub struct Reader {
    pub(crate) transaction: DatabaseTransaction,
}

/// Holds the write lock, and reads like a [`Reader`].
pub struct Writer {
    reader: Reader,
    /// How many changes the revision being written has so far.
    pub(crate) logged: i32,
}

impl Reader {
    pub async fn setting(&self, name: &str) -> Result<Option<String>> {
        Ok(setting::Entity::find_by_id(name).one(&self.transaction).await?.map(|row| row.value))
    }
}

impl Writer {
    pub(crate) fn new(reader: Reader) -> Self {
        Self { reader, logged: 0 }
    }

    pub async fn set(&self, name: &str, value: &str) -> Result<()> {
        setting::Entity::delete_by_id(name).exec(&self.transaction).await?;
        let row = setting::Model { name: name.into(), value: value.into() };
        tables::insert::<setting::Entity>(&self.transaction, vec![row]).await
    }

    pub async fn commit(self) -> Result<()> {
        let transaction = self.reader.transaction;
        if transaction.get_database_backend() == DbBackend::Postgres {
            transaction.execute_unprepared(&format!("NOTIFY {CHANNEL}")).await?;
        }
        Ok(transaction.commit().await?)
    }
}

impl Deref for Writer {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}
