//! The two kinds of transaction. Each other module adds the reads and writes of its own tables.

use std::ops::Deref;

use cardwright_lang::{Definition, DefinitionKind};
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbBackend, EntityTrait};
use serde_json::{Map, Value};

use crate::cards::CardEdit;
use crate::connection::CHANNEL;
use crate::error::Result;
use crate::log::{Origin, Revision};
use crate::tables::{self, revision, setting};

pub struct Reader {
    pub(crate) transaction: DatabaseTransaction,
}

/// Holds the write lock, and reads like a [`Reader`].
pub struct Writer {
    reader: Reader,
    /// How many changes the revision being written has so far.
    pub(crate) logged: i32,
}

/// What one revision does to one game.
#[derive(Default)]
pub struct GameEdit<'a> {
    pub game: &'a str,
    /// Makes the game, or replaces its rules.
    pub rules: Option<&'a Map<String, Value>>,
    /// Each with whether it is a draft.
    pub define: Vec<(&'a Definition, bool)>,
    pub undefine: Vec<(DefinitionKind, &'a str)>,
    /// No key may be here twice.
    pub put: Vec<CardEdit<'a>>,
    pub delete: Vec<&'a str>,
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

    /// Starts the next revision.
    pub async fn revise(&mut self, origin: Origin, author: &str, summary: &str) -> Result<Revision> {
        let id = self.head().await?.map_or(1, |head| head.id + 1);
        self.revise_as(id, origin, author, summary).await
    }

    pub(crate) async fn revise_as(&mut self, id: i64, origin: Origin, author: &str, summary: &str) -> Result<Revision> {
        let revision = Revision { id, time: crate::now(), origin, author: author.into(), summary: summary.into() };
        tables::insert::<revision::Entity>(&self.transaction, vec![revision.row()]).await?;
        self.logged = 0;
        Ok(revision)
    }

    /// Writes an edit, and logs each part of it under `revision`.
    pub async fn edit(&mut self, revision: &Revision, edit: &GameEdit<'_>) -> Result<()> {
        self.edit_game(revision.id, edit).await?;
        self.edit_cards(revision.id, edit).await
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
