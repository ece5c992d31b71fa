//! What the threads share: the open files, and the last analysis of them.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use cardwright_app::editor::{Analysis, Source};
use lsp_types::{DidChangeTextDocumentParams, TextDocumentItem, Uri};

use super::positions::{Lines, path_of, uri_of};

#[derive(Default)]
pub struct Session {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Clone, Default)]
pub struct State {
    pub roots: Vec<PathBuf>,
    pub buffers: BTreeMap<PathBuf, Buffer>,
    /// How many changes there have been.
    pub changes: u64,
    /// How many of them `analysis` takes into account.
    pub checked: u64,
    pub analysis: Arc<Analysis>,
}

#[derive(Clone)]
pub struct Buffer {
    pub uri: Uri,
    pub version: i32,
    pub source: Arc<Source>,
}

impl State {
    /// An open file keeps the client's own spelling of its address.
    pub fn uri(&self, path: &Path) -> Option<Uri> {
        self.buffers.get(path).map(|buffer| buffer.uri.clone()).or_else(|| uri_of(path))
    }
}

impl Session {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The state once it `is_ready`, or else when the time is up.
    pub fn wait(&self, longest: Duration, is_ready: impl Fn(&State) -> bool) -> State {
        let waited = self.changed.wait_timeout_while(self.state(), longest, |state| !is_ready(state));
        waited.unwrap_or_else(PoisonError::into_inner).0.clone()
    }

    pub fn update(&self, update: impl FnOnce(&mut State)) {
        update(&mut self.state());
        self.changed.notify_all();
    }

    /// An update after which the files must be checked again.
    pub fn change(&self, change: impl FnOnce(&mut State)) {
        self.update(|state| {
            change(state);
            state.changes += 1;
        });
    }

    pub fn change_roots(&self, added: &[Uri], removed: &[Uri]) {
        let removed: Vec<PathBuf> = removed.iter().filter_map(path_of).collect();
        self.change(|state| {
            state.roots.retain(|root| !removed.contains(root));
            state.roots.extend(added.iter().filter_map(path_of));
        });
    }

    pub fn buffer(&self, uri: &Uri) -> Option<Buffer> {
        self.state().buffers.get(&path_of(uri)?).cloned()
    }

    pub fn open(&self, TextDocumentItem { uri, version, text, .. }: TextDocumentItem) {
        let Some(path) = path_of(&uri) else { return };
        let buffer = Buffer { uri, version, source: Arc::new(Source::new(path.clone(), text)) };
        self.change(|state| drop(state.buffers.insert(path, buffer)));
    }

    pub fn edit(&self, DidChangeTextDocumentParams { text_document, content_changes }: DidChangeTextDocumentParams) {
        let Some(old) = self.buffer(&text_document.uri) else { return };
        let mut text = old.source.text.clone();
        for change in content_changes {
            let offsets = |range: lsp_types::Range| [range.start, range.end].map(|end| Lines::of(&text).offset(end));
            let [start, end] = change.range.map_or([0, text.len()], offsets);
            text.replace_range(start.min(end)..end, &change.text);
        }
        self.open(TextDocumentItem::new(old.uri, String::new(), text_document.version, text));
    }

    pub fn close(&self, uri: &Uri) {
        let path = path_of(uri).unwrap_or_default();
        self.change(|state| drop(state.buffers.remove(&path)));
    }
}

/// `None` if the work panicked, or was stopped at an interrupt point since it `must_stop`.
pub fn unless<T>(must_stop: impl Fn() -> bool + Send + Sync + 'static, work: impl FnOnce() -> T) -> Option<T> {
    let check = Arc::new(move || {
        if must_stop() {
            resume_unwind(Box::new(()));
        }
    });
    catch_unwind(AssertUnwindSafe(|| cardwright_interrupt::supervised(Some(check), work))).ok()
}
