//! Checking the files whenever typing pauses, and telling the editor what was found.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use cardwright_app::editor::Checker;
use lsp_server::Notification;
use lsp_types::notification::{Notification as _, PublishDiagnostics, ShowMessage};
use lsp_types::{MessageType, PublishDiagnosticsParams, ShowMessageParams};

use super::answers::diagnostic;
use super::positions::Lines;
use super::session::{Session, State, unless};
use super::transport::send;

const PAUSE: Duration = Duration::from_millis(100);
pub const LONGEST_CHECK: Duration = Duration::from_secs(60);

/// What the editor has been told, so that it is not told again.
#[derive(Default)]
struct Told {
    findings: BTreeMap<PathBuf, PublishDiagnosticsParams>,
    notes: HashSet<String>,
}

pub fn run(session: &Arc<Session>, mut checker: Checker) {
    let mut told = Told::default();
    loop {
        let mut state = session.wait(Duration::from_secs(3_600), |state| state.changes != state.checked);
        let changes = state.changes;
        if changes == state.checked || session.wait(PAUSE, |state| state.changes != changes).changes != changes {
            continue;
        }
        let (watched, started) = (session.clone(), Instant::now());
        let must_stop = move || watched.state().changes != changes || started.elapsed() > LONGEST_CHECK;
        let open: Vec<_> = state.buffers.values().map(|buffer| buffer.source.clone()).collect();
        let analysis = unless(must_stop, || Arc::new(checker.check(&state.roots, &open)));
        let is_stale = session.state().changes != changes;
        if analysis.is_none() && is_stale {
            continue;
        }
        let has_ended = analysis.is_some();
        state.analysis = analysis.unwrap_or(state.analysis);
        session.update(|shared| (shared.analysis, shared.checked) = (state.analysis.clone(), changes));
        if !has_ended {
            let seconds = LONGEST_CHECK.as_secs();
            told.note(&format!("a check failed or took over {seconds} seconds, so the findings are out of date"));
        } else if !is_stale {
            told.tell(&state);
        }
    }
}

impl Told {
    fn tell(&mut self, state: &State) {
        let publish =
            |params: &PublishDiagnosticsParams| send(Notification::new(PublishDiagnostics::METHOD.into(), params));
        let mut before = std::mem::take(&mut self.findings);
        for (path, report) in &state.analysis.reports {
            let (Some(uri), lines) = (state.uri(path), Lines::of(&report.source.text)) else { continue };
            let diagnostics =
                report.findings.iter().map(|(range, finding)| diagnostic(&lines, range, finding)).collect();
            let params =
                PublishDiagnosticsParams::new(uri, diagnostics, state.buffers.get(path).map(|own| own.version));
            if before.remove(path).as_ref() != Some(&params) {
                publish(&params);
            }
            self.findings.insert(path.clone(), params);
        }
        for gone in before.into_values() {
            publish(&PublishDiagnosticsParams::new(gone.uri, Vec::new(), None));
        }
        state.analysis.notes.iter().for_each(|note| self.note(note));
    }

    /// Each pops up, so a folder full of large files gets only a few.
    fn note(&mut self, note: &str) {
        const MOST_SHOWN: usize = 3;
        if self.notes.insert(note.to_owned()) {
            tracing::warn!("{note}");
            if self.notes.len() <= MOST_SHOWN {
                let params = ShowMessageParams { typ: MessageType::WARNING, message: format!("Cardwright: {note}") };
                send(Notification::new(ShowMessage::METHOD.into(), params));
            }
        }
    }
}
