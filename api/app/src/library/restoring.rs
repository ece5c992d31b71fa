//! Replacing everything with a backup, in one transaction.

use std::io::BufRead;

use super::plan::rows_of;
use super::{Library, Snapshot, Write};
use crate::access::Caller;
use crate::error::{Code, Error, Result};

impl Library {
    /// Unless `replace` is set, refuses a database that holds anything but starter data.
    pub async fn restore(&self, backup: impl BufRead, replace: bool) -> Result<()> {
        let write = Write { caller: &Caller::operator(), summary: "restore a backup".into(), deadline: None };
        let _turn = self.turn.lock().await;
        let mut writer = self.store.write().await?;
        if !replace && (!writer.changed_by_users().await?.is_empty() || !writer.keys().await?.is_empty()) {
            let message = "the database has cards, edits or keys of its own; pass --replace to discard them";
            return Err(Error::new(Code::Conflict, message));
        }
        writer.restore(backup, write.author()).await?;
        let restored = self.loader.caught_up(&Snapshot::default(), &writer).await?.unwrap_or_default();
        for (game, loaded) in &restored.games {
            if let Ok(view) = loaded.compiled() {
                writer.outline_again(game, &view.cards().map(|entry| rows_of(entry)).collect::<Vec<_>>()).await?;
            }
        }
        self.commit(writer, &write, restored).await
    }
}
