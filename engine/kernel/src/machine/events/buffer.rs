//! Holding events back from their listeners until an ability has resolved.

use cardwright_lang::ir::Phase;
use cardwright_lang::procedures::TraceKind;

use super::pipeline::rule_of;
use super::triggers::hear;
use crate::machine::play::settle;
use crate::machine::{Flow, Machine};
use crate::state::{Buffered, Context, EntryIndex, Event, EventIndex, Topics};
use crate::trace::Remark;

pub(in crate::machine) fn begin<'a>(m: &mut Machine<'a>, context: &Context<'a>) -> Flow {
    m.read = Topics::ALL;
    if m.state.agenda().buffer.is_some() {
        return Ok(());
    }
    m.state.edit_agenda().buffer = Some(Vec::with_capacity(16));
    m.detail(context, || Remark::new(TraceKind::Buffered, "Events are held back until {source} has resolved"))
}

#[inline(never)]
pub(super) fn store(m: &mut Machine, event: EventIndex, phase: Phase) -> Flow {
    m.state.edit_agenda().buffer.get_or_insert_default().push(Buffered::Hearing(event, phase));
    trace(m, event, phase, TraceKind::Buffered, "The {word} event is stored, to be heard later")
}

/// Stored events are heard in order against the board as it now is. What they queue waits for the whole replay.
pub(in crate::machine) fn replay(m: &mut Machine, parent: Option<EntryIndex>) -> Flow {
    for item in m.state.edit_agenda().buffer.take().unwrap_or_default() {
        match item {
            Buffered::Hearing(event, phase) => {
                trace(m, event, phase, TraceKind::Replayed, "The stored {word} event is heard")?;
                hear(m, event, phase, None)?;
            }
            Buffered::Settling(events, ended) => settle::clean_up(m, &events, ended, parent)?,
        }
    }
    Ok(())
}

fn trace<'a>(m: &mut Machine<'a>, event: EventIndex, phase: Phase, kind: TraceKind, text: &'a str) -> Flow {
    let (&Event { source, player, target, entry, .. }, rule) = (&m.state[event], rule_of(m, event));
    if phase != Phase::Action || rule.text.is_none() {
        return Ok(());
    }
    m.detail(&Context::of(source, player, entry), || Remark::new(kind, text).word(&rule.name).target(target))
}
