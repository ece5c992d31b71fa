//! Listing the events that have happened.

use cardwright_lang::ir::{EventId, Set};

use crate::machine::{Flow, Machine};
use crate::state::{Stage, Topics};

fn kind_of(set: &Set) -> Option<EventId> {
    if let Set::Past(kind) = set { Some(*kind) } else { None }
}

fn parts(set: &Set) -> &[Set] {
    if let Set::Union(sets) = set { sets } else { std::slice::from_ref(set) }
}

/// Whether a set is the past events of one kind, or of a few different ones.
#[inline]
pub(super) fn is_past(set: &Set) -> bool {
    let parts = parts(set);
    let is_new = |(nth, part): (usize, &Set)| {
        kind_of(part).is_some() && parts[..nth].iter().all(|earlier| kind_of(earlier) != kind_of(part))
    };
    !parts.is_empty() && parts.iter().enumerate().all(is_new)
}

pub(super) fn push_this_turn(m: &mut Machine, set: &Set) -> Flow {
    m.read |= Topics::TURN;
    let (state, turn) = (&m.state, m.state.turn().number);
    push_since(m, set, state.history().partition_point(|&(_, event)| state[event].turn < turn))
}

/// Of a set that [`is_past`], the events from this place in the history on.
pub(super) fn push_since(m: &mut Machine, set: &Set, first: usize) -> Flow {
    for kind in parts(set).iter().filter_map(kind_of) {
        m.read |= Topics::event(kind);
        m.unread.read_events(kind);
        m.spend((m.state.history().len() - first) / 16)?;
        for &(own, event) in &m.state.history()[first..] {
            if own == kind && m.state[event].stage == Stage::Happened {
                m.scratch.push(event.into());
            }
        }
    }
    Ok(())
}
