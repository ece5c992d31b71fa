//! A game's state checks. One that did nothing is not run again until something that it read has changed.

use crate::machine::events::pipeline;
use crate::machine::policy::queue;
use crate::machine::{Flow, Machine, steps, traits};
use crate::state::{EntryIndex, Topics, Watcher};

/// Runs them as one batch, until they change nothing.
#[inline]
pub(super) fn run(m: &mut Machine, parent: Option<EntryIndex>) -> Flow {
    while !m.procedures.checks.is_empty() {
        traits::sync(m)?;
        let changes = m.state.changes(Watcher::Checks) | Topics::UNFORESEEN;
        if !m.state.checks_read().iter().any(|read| read.meets(changes)) {
            break;
        }
        let writes = m.state.writes();
        run_stale(m, m.trace.latest().or(parent))?;
        // Queued events have to run before checks can see what they did.
        if m.state.writes() == writes || queue::is_used(m) {
            break;
        }
    }
    Ok(())
}

#[inline(never)]
fn run_stale(m: &mut Machine, cause: Option<EntryIndex>) -> Flow {
    let changes = m.state.take_changes(Watcher::Checks) | Topics::UNFORESEEN;
    let mut context = m.state.game_context(cause);
    pipeline::batch(m, |m| {
        for (index, check) in m.procedures.checks.iter().enumerate() {
            if !m.state.checks_read()[index].meets(changes | m.state.changes(Watcher::Checks)) {
                continue;
            }
            let before = (m.state.writes(), m.state.history().len());
            let (_, read) = m.watch(|m| steps::run(m, check, &mut context))?;
            let was_idle = before == (m.state.writes(), m.state.history().len());
            // They run for the active player.
            m.state.set_check_read(index, if was_idle { read | Topics::TURN } else { Topics::ALL });
        }
        Ok(())
    })
}
