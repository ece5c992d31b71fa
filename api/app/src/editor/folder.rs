//! The files of a folder as they are saved. One is read again only when it has changed.

use std::collections::{HashMap, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::source::{LARGEST_FILE, Role, Source};
use crate::files;

/// An editor may be opened on a whole disk.
const MOST_ENTRIES: usize = 20_000;
const MOST_BYTES: u64 = 64 << 20;
/// Tools fill these with other people's YAML and JSON.
const TOOLS_FOLDERS: [&str; 2] = ["node_modules", "target"];

type Stamp = (Option<SystemTime>, u64);

#[derive(Default)]
pub(super) struct Folder {
    /// With no source, it is not one of ours.
    files: HashMap<PathBuf, (Stamp, Option<Arc<Source>>)>,
}

impl Folder {
    /// Its card files. `notes` is told of any that are left out.
    pub fn read(&mut self, root: &Path, notes: &mut Vec<String>) -> Vec<Arc<Source>> {
        let (found, is_whole) = list(root);
        if !is_whole {
            notes.push(format!(
                "{} has too many files, so some were left out; open the game's own folder",
                root.display()
            ));
        }
        self.files.retain(|path, (stamp, _)| found.get(path) == Some(stamp));
        for (path, stamp) in found {
            cardwright_interrupt::point();
            if stamp.1 > LARGEST_FILE as u64 {
                notes.push(format!(
                    "{} is too large, and was left out; import it, and give `--database`",
                    path.display()
                ));
            } else {
                self.files.entry(path).or_insert_with_key(|path| {
                    let source = Source::new(path.clone(), saved_text(path));
                    let is_ours = matches!(source.role(), Role::Native | Role::Imported);
                    (stamp, is_ours.then(|| Arc::new(source)))
                });
            }
        }
        self.files.values().filter_map(|(_, source)| source.clone()).collect()
    }
}

/// As an editor would show it, with no byte order mark. What is not text is empty.
fn saved_text(path: &Path) -> String {
    let bytes = fs::read(path).unwrap_or_default();
    cardwright_lang::source::decode(&bytes).unwrap_or_default().into_owned()
}

/// The files that a command would take, the nearest first, and whether that is all of them.
fn list(root: &Path) -> (HashMap<PathBuf, Stamp>, bool) {
    let (mut found, mut folders) = (HashMap::new(), VecDeque::from([root.to_owned()]));
    let (mut entries, mut bytes) = (0, 0);
    while let Some(folder) = folders.pop_front() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            cardwright_interrupt::point();
            entries += 1;
            if entries > MOST_ENTRIES || bytes > MOST_BYTES {
                return (found, false);
            }
            let (name, path) = (entry.file_name().to_string_lossy().to_lowercase(), entry.path());
            if files::is_passed_over(&name) {
                continue;
            }
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.extend(Some(path).filter(|_| !TOOLS_FOLDERS.contains(&name.as_str())));
            } else if files::rank(&name).is_some()
                && let Some(file) = fs::metadata(&path).ok().filter(fs::Metadata::is_file)
            {
                bytes += if file.len() > LARGEST_FILE as u64 { 0 } else { file.len() };
                found.insert(path, (file.modified().ok(), file.len()));
            }
        }
    }
    (found, true)
}
