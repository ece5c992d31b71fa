//! Keeping up with what other servers and commands write.

use std::panic::AssertUnwindSafe;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use futures_util::{FutureExt, TryFutureExt};

use super::Library;
use super::loaded_game::LoadedGame;
use super::snapshot::Snapshot;
use crate::error::{Code, Error, Result};

const POLL: Duration = Duration::from_millis(250);
/// A database that takes longer than this to name its newest revision counts as away.
const ANSWER: Duration = Duration::from_secs(6);
const REVISION_WAIT: Duration = Duration::from_secs(2);
/// After this long with no write, even one edit is worth a new index file.
const QUIET: Duration = Duration::from_secs(60);

impl Library {
    /// From now on every snapshot is ready to be searched before it is published.
    pub async fn start_serving(&self) -> Result<()> {
        self.is_serving.store(true, Ordering::Relaxed);
        self.snapshot().prepare();
        self.save_and_unpack(LoadedGame::is_due_for_packing).await
    }

    /// Follows the change log for ever. While the database is away, the last snapshot stays.
    pub async fn follow(&self) {
        let mut listener = self.store.listener();
        let (mut seen, mut seen_at) = (self.snapshot().revision(), Instant::now());
        loop {
            listener.wait(POLL).await;
            let save = |()| {
                if self.snapshot().revision() != seen {
                    (seen, seen_at) = (self.snapshot().revision(), Instant::now());
                }
                let is_quiet = seen_at.elapsed() > QUIET;
                self.save_and_unpack(if is_quiet {
                    LoadedGame::has_unpacked_edits
                } else {
                    LoadedGame::is_due_for_packing
                })
            };
            let panicked = |_| Err(Error::new(Code::Internal, "the newest revision could not be loaded"));
            let outcome =
                AssertUnwindSafe(self.catch_up().and_then(save)).catch_unwind().await.unwrap_or_else(panicked);
            match (self.is_connected.swap(outcome.is_ok(), Ordering::Relaxed), outcome) {
                (true, Err(error)) => tracing::error!(%error, "serving the last snapshot until the database is back"),
                (false, Ok(())) => tracing::info!("the database is back"),
                _ => {}
            }
        }
    }

    pub(super) async fn catch_up(&self) -> Result<()> {
        if self.loader.folder.take_damage() {
            return self.load_afresh().await;
        }
        let silent = |_| Error::new(Code::DatabaseUnavailable, "the database does not answer");
        if tokio::time::timeout(ANSWER, self.store.head()).await.map_err(silent)?? == self.snapshot().head {
            return Ok(());
        }
        let _turn = self.turn.lock().await;
        let newer = self.loader.caught_up(&self.snapshot(), &self.store.read().await?).await?;
        newer.into_iter().for_each(|snapshot| self.publish(snapshot));
        Ok(())
    }

    async fn load_afresh(&self) -> Result<()> {
        let _turn = self.turn.lock().await;
        let fresh = self.loader.caught_up(&Snapshot::default(), &self.store.read().await?).await?;
        fresh.into_iter().for_each(|snapshot| self.publish(snapshot));
        Ok(())
    }

    /// Waits a moment for a revision that another server may have written.
    pub async fn reach(&self, revision: i64) -> Result<()> {
        let mut snapshots = self.current.subscribe();
        let reached = snapshots.wait_for(|snapshot| snapshot.revision() >= revision);
        if tokio::time::timeout(REVISION_WAIT, reached).await.is_ok() {
            return Ok(());
        }
        let message = format!("this server is at revision {}, not yet {revision}", self.snapshot().revision());
        Err(Error::new(Code::RevisionNotReached, message))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::access::Caller;
    use crate::library::{Games, IndexFolder, Intake, Starter, Write, validate};

    #[tokio::test]
    async fn a_changed_card_is_all_that_either_server_compiles_again() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}/cards.db", folder.path().display());
        let pond = include_str!("../../../../tests/fixtures/pond.yaml");
        let (starter, caller) =
            (Starter { files: vec![("", pond)], version: "1", with_cards: true }, Caller::operator());
        let open = || Library::open(&url, IndexFolder::new(&url, None), &starter, Games::All);
        let servers = [open().await.unwrap(), open().await.unwrap()];
        let cards = |server: &Library| {
            let view = server.snapshot().view(&caller, "pond").unwrap().clone();
            ["frog", "heron"].map(|key| view.index().get(key).unwrap().clone())
        };
        let before = servers.each_ref().map(cards);

        let edit = |base: &Snapshot| {
            let mut intake = Intake::new(base, &caller);
            intake.read(None, &b"{game: pond, cards: [{name: Frog, cost: '7'}]}"[..], None);
            validate(base, &caller, intake.finish()).sound()
        };
        servers[0].write(Write { caller: &caller, summary: String::new(), deadline: None }, edit).await.unwrap();
        servers[1].catch_up().await.unwrap();
        for ([_, old_heron], [frog, heron]) in before.iter().zip(servers.each_ref().map(cards)) {
            assert_eq!((frog.summary.cost(), frog.revision), (Some("7"), 2));
            assert!(Arc::ptr_eq(old_heron, &heron));
        }

        let is_behind = |server: &Library| server.snapshot().games["pond"].has_unpacked_edits();
        assert!(is_behind(&servers[1]));
        servers[1].save_and_unpack(LoadedGame::has_unpacked_edits).await.unwrap();
        let restarted = open().await.unwrap();
        assert!(!is_behind(&restarted) && cards(&restarted)[0].summary.cost() == Some("7"));
    }
}
