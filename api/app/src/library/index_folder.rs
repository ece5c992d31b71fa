//! The folder that keeps one index file for each game.
//!
//! A file is used only if this very build wrote it, and its time of change is still the one that it was given. Any
//! other is as good as none. Damage that leaves the time alone is found by a checksum when that part is read.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use cardwright_search::packing::{Part, Storage, join, pack};
use cardwright_store::{Revision, sqlite_path};
use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use crate::access::hash;
use crate::this_build::THIS_BUILD;

pub struct IndexFolder {
    path: PathBuf,
    build: String,
    has_damage: Arc<AtomicBool>,
}

/// A file on its way into the folder. It has its name only once it is whole.
pub(super) struct PartialFile<'a> {
    folder: &'a IndexFolder,
    game: &'a str,
    file: NamedTempFile,
}

/// It stays readable when it is deleted or replaced.
struct OpenFile {
    file: Mutex<File>,
    path: PathBuf,
    has_damage: Arc<AtomicBool>,
}

impl IndexFolder {
    /// `chosen`, or else beside a SQLite file, or else in the user's cache folder.
    pub fn new(database: &str, chosen: Option<PathBuf>) -> Self {
        let in_cache = || {
            let cache = etcetera::choose_base_strategy().map_or_else(|_| ".cache".into(), |user| user.cache_dir());
            // The host and the database's name, and no password.
            let place = database.split('?').next().and_then(|url| url.rsplit('@').next()).unwrap_or_default();
            cache.join("cardwright").join(&hash(place)[..16])
        };
        let beside = || sqlite_path(database).map(|file| format!("{file}-index").into());
        Self {
            path: chosen.or_else(beside).unwrap_or_else(in_cache),
            build: THIS_BUILD.clone(),
            has_damage: Arc::default(),
        }
    }

    /// The revision as of which the game was packed, and its bytes.
    pub(super) fn read(&self, game: &str) -> Option<(Revision, Part)> {
        self.open(game, File::open(self.file(game)).ok()?)
    }

    fn open(&self, game: &str, file: File) -> Option<(Revision, Part)> {
        let about = file.metadata().ok()?;
        let label = self.label(game, about.modified().ok()?);
        let file = OpenFile { file: Mutex::new(file), path: self.file(game), has_damage: self.has_damage.clone() };
        file.read(0..label.len()).filter(|found| found == label.as_bytes())?;
        let [revision, packed] = Part::new(Arc::new(file), label.len()..about.len() as usize).split_in();
        Some((revision.unpack(), packed))
    }

    /// Whether a file in use has proved damaged since this was last asked.
    pub(super) fn take_damage(&self) -> bool {
        self.has_damage.swap(false, Ordering::Relaxed)
    }

    /// It has drafts and notes, so only its owner can read it. It replaces what a killed writer left.
    pub(super) fn begin<'a>(&'a self, game: &'a str) -> io::Result<PartialFile<'a>> {
        let name = format!("{game}.partial");
        fs::create_dir_all(&self.path)?;
        let _ = fs::remove_file(self.path.join(&name));
        let file = tempfile::Builder::new().prefix(&name).rand_bytes(0).tempfile_in(&self.path)?;
        Ok(PartialFile { folder: self, game, file })
    }

    pub(super) fn warn(&self, cause: &io::Error) {
        let folder = self.path.display();
        tracing::warn!(%folder, %cause, "the index cannot be kept, so each start will be slow; choose a folder with --index");
    }

    fn file(&self, game: &str) -> PathBuf {
        self.path.join(format!("{game}.index"))
    }

    fn label(&self, game: &str, changed: SystemTime) -> String {
        let changed = changed.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        format!("Cardwright's index of {game}, as of {changed}, by build {}\n", self.build)
    }
}

impl PartialFile<'_> {
    /// Gives `packed` as the file now has it.
    pub fn finish(mut self, revision: &Revision, packed: &[u8]) -> io::Result<Option<Part>> {
        // Every file system can keep an even second. Any later write comes after this one.
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let changed = UNIX_EPOCH + Duration::from_secs(now.saturating_sub(2) / 2 * 2);
        self.file.write_all(self.folder.label(self.game, changed).as_bytes())?;
        self.file.write_all(&join(&[&pack(revision)[..], packed]))?;
        self.file.as_file().sync_all()?;
        self.file.as_file().set_modified(changed)?;
        let file = self.file.persist(self.folder.file(self.game))?;
        Ok(self.folder.open(self.game, file).map(|(_, packed)| packed))
    }
}

impl Storage for OpenFile {
    fn read(&self, range: Range<usize>) -> Option<Vec<u8>> {
        let (mut file, mut bytes) = (self.file.lock().unwrap_or_else(PoisonError::into_inner), vec![0; range.len()]);
        file.seek(SeekFrom::Start(range.start as u64)).and_then(|_| file.read_exact(&mut bytes)).ok().map(|()| bytes)
    }

    fn report_damage(&self) {
        let _ = fs::remove_file(&self.path);
        self.has_damage.store(true, Ordering::Relaxed);
    }
}
