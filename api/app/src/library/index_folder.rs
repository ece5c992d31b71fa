//! The folder that keeps one index file for each game.
//!
//! A file is used only if it is whole and this very build wrote it. Any other is as good as none.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use bytes::Bytes;
use cardwright_search::packing::{join, pack, split_in, unpack};
use cardwright_store::{Revision, sqlite_path};
use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use crate::access::hash;

pub struct IndexFolder {
    path: PathBuf,
    build: String,
}

/// A file on its way into the folder. It has its name only once it is whole.
pub(super) struct PartialFile<'a> {
    folder: &'a IndexFolder,
    game: &'a str,
    file: NamedTempFile,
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
        Self { path: chosen.or_else(beside).unwrap_or_else(in_cache), build: this_build() }
    }

    /// The revision as of which the game was packed, and its bytes.
    pub(super) fn read(&self, game: &str) -> Option<(Revision, Bytes)> {
        let file = Bytes::from(fs::read(self.file(game)).ok()?);
        let (sum, rest) = file.strip_prefix(self.label(game).as_bytes())?.split_first_chunk()?;
        let [revision, packed] =
            (crc32fast::hash(rest).to_le_bytes() == *sum).then(|| split_in(&file.slice_ref(rest)))?;
        Some((unpack(&revision), packed))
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

    fn label(&self, game: &str) -> String {
        format!("Cardwright's index of {game}, by build {}\n", self.build)
    }
}

impl PartialFile<'_> {
    /// It is not synced, since a file that a crash spoils fails its checksum.
    pub fn finish(mut self, revision: &Revision, packed: &[u8]) -> io::Result<()> {
        let (label, rest) = (self.folder.label(self.game), join(&[&pack(revision)[..], packed]));
        [label.as_bytes(), &crc32fast::hash(&rest).to_le_bytes(), &rest]
            .iter()
            .try_for_each(|part| self.file.write_all(part))?;
        Ok(self.file.persist(self.folder.file(self.game)).map(drop)?)
    }
}

/// Any change to the program may change what a card compiles to, so a version number would not do.
fn this_build() -> String {
    let program = std::env::current_exe().and_then(|path| {
        let file = fs::metadata(&path)?;
        Ok(format!("{} {} {:?}", path.display(), file.len(), file.modified()?))
    });
    hash(&program.unwrap_or_else(|_| format!("{:?}", std::time::SystemTime::now())))
}
