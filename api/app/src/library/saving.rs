//! Writing index files, so that the next start compiles and indexes nothing.

use std::sync::Arc;

use cardwright_search::packing::Part;

use super::Library;
use super::loaded_game::LoadedGame;
use super::snapshot::Snapshot;
use crate::error::Result;

impl Library {
    /// For a command that will read every game that it has loaded.
    pub fn save_indexes(&self) {
        self.save(|_| true);
    }

    /// For a command that has written: a game that it never compiled is left for whoever first reads it.
    pub fn save_compiled_indexes(&self) {
        self.save(LoadedGame::is_compiled);
    }

    fn save(&self, is_wanted: fn(&LoadedGame) -> bool) {
        let (snapshot, folder) = (self.snapshot(), &self.loader.folder);
        let due = snapshot.games.values().filter(|loaded| loaded.is_due_for_packing() && is_wanted(loaded));
        let saved = due.zip(snapshot.head.iter().cycle()).try_for_each(|(loaded, head)| {
            // First, since packing is for nothing if the folder cannot be written.
            let file = folder.begin(loaded.key())?;
            pack(loaded).map_or(Ok(()), |packed| file.finish(head, &packed).map(drop))
        });
        saved.unwrap_or_else(|cause| folder.warn(&cause));
    }

    /// A server also goes on from what it packed, which frees the memory that compiling every card took.
    pub(super) async fn save_and_unpack(&self, is_due: fn(&LoadedGame) -> bool) -> Result<()> {
        let (snapshot, folder) = (self.snapshot(), &self.loader.folder);
        let (mut lighter, mut unwritable) = (None, None);
        let due = snapshot.games.iter().filter(|(_, loaded)| is_due(loaded));
        for ((game, loaded), head) in due.zip(snapshot.head.iter().cycle()) {
            let Some(packed) = pack(loaded) else { continue };
            let stored = folder.begin(game).and_then(|file| file.finish(head, &packed)).unwrap_or_else(|cause| {
                unwritable = Some(cause);
                None
            });
            let unpacked = Arc::new(loaded.repacked(&stored.unwrap_or_else(|| Part::from(packed))));
            lighter.get_or_insert_with(|| Snapshot::clone(&snapshot)).games.insert(game.clone(), unpacked);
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

fn pack(loaded: &LoadedGame) -> Option<Vec<u8>> {
    loaded.pack()?.inspect_err(|error| tracing::error!(game = loaded.key(), %error, "the index cannot be packed")).ok()
}
