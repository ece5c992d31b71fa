//! The stored games, held in memory as one immutable snapshot after another.
//!
//! A write takes the database's lock, catches up, is checked against what is then stored, commits, and publishes the
//! next snapshot. Readers keep the snapshot that they started with. Compiling and indexing happen in these futures,
//! so they are run only on threads that may block.
//!
//! What compiling and indexing give is kept in one index file for each game. A start reads that, and then catches up
//! from its revision as a replica would.

mod clashes;
mod compiling;
mod conflicts;
mod contradictions;
mod deleting;
mod drafts;
mod entry;
mod exact;
mod extras;
mod files;
mod following;
mod index_folder;
mod judging;
mod keys;
mod loaded_game;
mod loading;
mod merging;
mod needs;
mod packed;
mod past;
mod placing;
mod plan;
mod publishing;
mod record;
mod renaming;
mod restoring;
mod reverting;
mod sameness;
mod sample_decks;
mod saving;
mod secret;
mod snapshot;
mod starter;
mod storable;
mod summary;
mod validation;
mod view;
mod write;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::time::Instant;

use cardwright_store::{Store, Writer};
use tokio::sync::{Mutex, MutexGuard, watch};

use crate::error::{Code, Error, Result};
pub use deleting::delete_game;
pub use entry::Entry;
pub use files::{File, Intake, Proposal};
pub use index_folder::IndexFolder;
pub use loading::Games;
use loading::Loader;
pub use plan::{Counts, Plan};
pub use publishing::publish_set;
pub use renaming::{rename_card, rename_definition};
pub use reverting::Reversal;
pub(crate) use sameness::{same_behaviour, same_text};
pub use sample_decks::{Recipe, sample_recipes};
pub use snapshot::Snapshot;
pub use starter::Starter;
pub use validation::validate;
pub use view::View;
pub use write::Write;

pub struct Library {
    store: Store,
    loader: Loader,
    current: watch::Sender<Arc<Snapshot>>,
    /// Held from reading the database to publishing, so that snapshots never go backwards.
    turn: Mutex<()>,
    /// A server builds each snapshot's indexes before anyone can ask for them. A command builds what it uses.
    is_serving: AtomicBool,
    is_connected: AtomicBool,
    /// The revision after which a write could not be stored.
    stuck_at: AtomicI64,
    secret: std::sync::Mutex<secret::Secret>,
}

impl Library {
    /// Opens a database as it is.
    pub async fn connect(url: &str, folder: IndexFolder) -> Result<Self> {
        Ok(Self {
            store: Store::open(url).await?,
            loader: Loader { folder, games: Games::All },
            current: watch::Sender::new(Arc::default()),
            turn: Mutex::new(()),
            is_serving: AtomicBool::new(false),
            is_connected: AtomicBool::new(true),
            stuck_at: AtomicI64::new(-1),
            secret: std::sync::Mutex::default(),
        })
    }

    /// Opens a database, brings its starter games up to date, and loads those `games`.
    pub async fn open(url: &str, folder: IndexFolder, starter: &Starter<'_>, games: Games) -> Result<Self> {
        let mut library = Self::connect(url, folder).await?;
        library.refresh_starter(starter).await?;
        library.loader.games = games;
        library.catch_up().await?;
        Ok(library)
    }

    /// Refuses a SQLite file that is not there, which opening would create.
    pub fn require(url: &str) -> Result<()> {
        match cardwright_store::sqlite_path(url).map(Path::new) {
            Some(path) if !path.exists() => Err(Error::of_file(path, "there is no such database")),
            _ => Ok(()),
        }
    }

    /// Closes the database, for a front end that only reads.
    pub async fn into_snapshot(self) -> Result<Snapshot> {
        self.store.close().await?;
        self.save_indexes();
        Ok(Snapshot::clone(&self.snapshot()))
    }

    pub fn snapshot(&self) -> Arc<Snapshot> {
        self.current.borrow().clone()
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Whether the database answered when it was last asked.
    fn is_connected(&self) -> bool {
        self.is_connected.load(Ordering::Relaxed)
    }

    /// A database on a full disk still answers, but is not up until something has been stored in it again.
    pub fn is_up(&self) -> bool {
        self.is_connected() && self.stuck_at.load(Ordering::Relaxed) != self.snapshot().revision()
    }

    pub fn note_failed_write(&self) {
        self.stuck_at.store(self.snapshot().revision(), Ordering::Relaxed);
    }

    /// Stores what `decide` plans, given the newest snapshot, unless the plan has errors. It returns with the plan's
    /// `result` published, so the write can be searched at once.
    pub async fn write(&self, write: Write<'_>, decide: impl FnOnce(&Snapshot) -> Result<Plan>) -> Result<Plan> {
        let (_turn, mut writer, base) = self.begin().await?;
        let mut plan = decide(&base)?;
        if plan.is_sound() && !plan.is_empty() {
            plan.store(&mut writer, &write).await?;
            self.commit(writer, &write, plan.result.clone()).await?;
        }
        Ok(plan)
    }

    /// Takes this process's turn and the database's lock, and publishes whatever others wrote before.
    async fn begin(&self) -> Result<(MutexGuard<'_, ()>, Writer, Arc<Snapshot>)> {
        if !self.is_connected() {
            // Otherwise each write would wait in line for the ones before it to fail.
            self.store.head().await?;
        }
        let turn = self.turn.lock().await;
        let writer = self.store.write().await?;
        if let Some(newer) = self.loader.caught_up(&self.snapshot(), &writer).await? {
            self.publish(newer);
        }
        Ok((turn, writer, self.snapshot()))
    }

    async fn commit(&self, writer: Writer, write: &Write<'_>, next: Snapshot) -> Result<()> {
        // What cannot be indexed must not be stored, or no server could load it.
        self.prepare(&next);
        if write.deadline.is_some_and(|deadline| Instant::now() > deadline) {
            return Err(Error::new(Code::Timeout, "the write ran out of time, and nothing was stored"));
        }
        writer.commit().await?;
        tracing::info!(revision = next.revision(), author = write.author(), "{}", write.summary.escape_debug());
        self.publish(next);
        Ok(())
    }

    fn publish(&self, snapshot: Snapshot) {
        self.prepare(&snapshot);
        self.current.send_replace(Arc::new(snapshot));
    }

    fn prepare(&self, snapshot: &Snapshot) {
        if self.is_serving.load(Ordering::Relaxed) {
            snapshot.prepare();
        }
    }
}
