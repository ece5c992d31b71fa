//! Writing index files, so that the next start compiles and indexes nothing.

use std::sync::Arc;

use cardwright_search::packing::Part;

use super::Library;
use super::shelf::Shelf;
use super::snapshot::Snapshot;
use crate::error::Result;

impl Library {
    /// For a command that will read every game that it has loaded.
    pub fn save_indexes(&self) {
        self.save(|_| true);
    }

    /// For a command that has written: a game that it never compiled is left for whoever first reads it.
    pub fn save_compiled_indexes(&self) {
        self.save(Shelf::is_compiled);
    }

    fn save(&self, is_wanted: fn(&Shelf) -> bool) {
        let (snapshot, folder) = (self.snapshot(), &self.loader.folder);
        let due = snapshot.shelves.values().filter(|shelf| shelf.is_due_for_packing() && is_wanted(shelf));
        let saved = due.zip(snapshot.head.iter().cycle()).try_for_each(|(shelf, head)| {
            // First, since packing is for nothing if the folder cannot be written.
            let file = folder.begin(shelf.key())?;
            pack(shelf).map_or(Ok(()), |packed| file.finish(head, &packed).map(drop))
        });
        saved.unwrap_or_else(|cause| folder.warn(&cause));
    }

    /// A server also goes on from what it packed, which frees the memory that compiling every card took.
    pub(super) async fn save_and_unpack(&self, is_due: fn(&Shelf) -> bool) -> Result<()> {
        let (snapshot, folder) = (self.snapshot(), &self.loader.folder);
        let (mut lighter, mut unwritable) = (None, None);
        let due = snapshot.shelves.iter().filter(|(_, shelf)| is_due(shelf));
        for ((game, shelf), head) in due.zip(snapshot.head.iter().cycle()) {
            let Some(packed) = pack(shelf) else { continue };
            let stored = folder.begin(game).and_then(|file| file.finish(head, &packed)).unwrap_or_else(|cause| {
                unwritable = Some(cause);
                None
            });
            let unpacked = Arc::new(shelf.repacked(&stored.unwrap_or_else(|| Part::from(packed))));
            lighter.get_or_insert_with(|| Snapshot::clone(&snapshot)).shelves.insert(game.clone(), unpacked);
        }
        if let Some(cause) = unwritable {
            folder.warn(&cause);
        }
        let Some(lighter) = lighter else { return Ok(()) };
        let _turn = self.turn.lock().await;
        let newer = self.loader.caught_up(&lighter, &self.store.read().await?).await?;
        self.publish(newer.unwrap_or(lighter));
        Ok(())
    }
}

fn pack(shelf: &Shelf) -> Option<Vec<u8>> {
    shelf.pack()?.inspect_err(|error| tracing::error!(game = shelf.key(), %error, "the index cannot be packed")).ok()
}
