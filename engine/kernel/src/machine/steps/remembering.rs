//! Keeping the players' [`Memory`](crate::state::Memory) as cards move, so that hidden cards can be dealt again.

use cardwright_lang::ir::{NOWHERE, ZoneId};
use cardwright_lang::rules::Visibility;

use super::masks;
use crate::machine::Machine;
use crate::state::{Object, ObjectId, Sightings};
use crate::trace::Narrator;

#[inline]
pub(super) fn is_on(m: &Machine) -> bool {
    m.state.derived().sightings.memory().is_some()
}

/// At the start, players know which cards each has, but not where the hidden ones are.
pub(crate) fn begin(m: &mut Machine) {
    m.state.edit_derived().sightings.edit_memory();
    let cards = m.state.handles().iter().map(|handle| handle.current).filter(|&id| !m.state.is_player(id));
    let is_hidden =
        |&id: &ObjectId| m.state[id].face_down || m.rules.zones[m.state[id].zone].visibility != Visibility::Everyone;
    let hidden: Vec<_> = cards.filter(is_hidden).collect();
    mix(m, &hidden);
    for id in hidden {
        if m.rules.zones[m.state[id].zone].visibility == Visibility::Everyone {
            masks::note_face_down(m, id, None);
        }
    }
}

/// These cards may have changed places, each owner's among themselves.
pub(super) fn mix(m: &mut Machine, cards: &[ObjectId]) {
    if !is_on(m) || cards.len() < 2 {
        return;
    }
    m.budget.spent += cards.len() as u64;
    for &id in cards {
        note_who_sees(m, id, Some(Sightings::NOW));
    }
    for owner in m.state.seats() {
        let own = cards.iter().map(|&id| &m.state[id]).filter(|object| object.owner == owner && !object.token);
        let handles: Vec<_> = own.map(|object| object.handle).collect();
        if handles.len() > 1 {
            m.state.edit_derived().sightings.edit_memory().mixes.push(handles.into());
        }
    }
}

/// With no `moment`, what a player was only shown does not count.
fn note_who_sees(m: &mut Machine, id: ObjectId, moment: Option<usize>) {
    for player in m.state.seats() {
        let (handle, words) = (m.state[id].handle, Narrator { viewer: Some(player), moment, ..Narrator::of(&m.state) });
        if !words.is_hidden(id) && !m.state.derived().sightings.memory().is_some_and(|it| it.deceives(player, handle)) {
            m.state.edit_derived().sightings.edit_memory().see(player, handle);
        }
    }
}

fn pile_of(m: &Machine, id: ObjectId) -> Vec<ObjectId> {
    let Object { zone, owner, .. } = m.state[id];
    m.state.pile(zone).iter().copied().filter(|&other| m.state[other].owner == owner).collect()
}

#[inline(never)]
pub(super) fn before_move(m: &mut Machine, id: ObjectId, to: ZoneId) {
    let from = m.state[id].zone;
    if !is_on(m) || from == NOWHERE {
        return;
    }
    if m.rules.zones[to].visibility != Visibility::Everyone {
        masks::unmask(m, m.state[id].handle);
    }
    let mut moment = Some(Sightings::NOW);
    match (m.rules.zones[from].visibility, m.rules.zones[to].visibility) {
        (Visibility::Everyone, _) | (_, Visibility::Everyone) => {}
        (Visibility::Owner, _) => {
            mix(m, &pile_of(m, id));
            moment = None;
        }
        // One that is not taken from the top may have been any of those above it.
        (Visibility::Nobody, _) => {
            let pile = pile_of(m, id);
            mix(m, pile.split_inclusive(|&other| other == id).next().unwrap_or_default());
        }
    }
    note_who_sees(m, id, moment);
}

/// `former` is what it was before it came here. One that is turned down as it arrives has not been seen here.
pub(super) fn after_turning_down(m: &mut Machine, id: ObjectId, former: Option<ObjectId>) {
    if !is_on(m) || m.rules.zones[m.state[id].zone].visibility != Visibility::Everyone {
        return;
    }
    match former.filter(|_| m.state[id].arrived > m.began.max(m.arguments.began)) {
        Some(old) if m.rules.zones[m.state[old].zone].visibility == Visibility::Owner => {
            mix(m, &[pile_of(m, old), vec![id]].concat());
            if let Some(action) = m.doing {
                masks::note_face_down(m, id, Some(action));
            }
        }
        Some(_) => {}
        None => {
            let handle = m.state[id].handle;
            m.state.seats().for_each(|player| m.state.edit_derived().sightings.edit_memory().see(player, handle));
        }
    }
}
