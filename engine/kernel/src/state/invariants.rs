//! What must hold between actions.

use cardwright_lang::ir::{NOWHERE, SEATS};

use super::Property::{Card, Controller, Fate, Position, View};
use super::{Change, Mark, ObjectId, Places, State};

/// A broken invariant, which is always a bug in the engine or in a game's rules.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Breach {
    NotInOneZone(ObjectId),
    NoSpaceOfItsOwn(ObjectId),
    OutlivedByModifier(ObjectId),
    Unsettled,
}

impl State<'_> {
    /// Looks only at the objects that have been disturbed, since the rest were sound at the mark.
    pub fn breach_since(&self, mark: &Mark) -> Option<Breach> {
        let (mut placed, mut spaced) = (None, None);
        for change in self.changes_since(mark) {
            let (id, has_moved) = match *change {
                Change::Enter(id, _) | Change::Leave(id) | Change::Rebind(_, id) | Change::Write(id, Fate(_)) => {
                    (id, true)
                }
                Change::Write(id, Position(_) | Controller(_) | Card(_) | View(_)) => (id, false),
                _ => continue,
            };
            if has_moved
                && placed.replace(id) != Some(id)
                && let Some(breach) = self.breach_of_place(id)
            {
                return Some(breach);
            }
            if spaced.replace(id) != Some(id)
                && let Some(breach) = self.breach_of_space(id)
            {
                return Some(breach);
            }
        }
        (!self.agenda.is_settled() || self.is_frozen()).then_some(Breach::Unsettled)
    }

    fn breach_of_place(&self, id: ObjectId) -> Option<Breach> {
        let object = &self[id];
        let listings: u32 = self.pile(object.zone).iter().map(|&other| u32::from(other == id)).sum();
        let is_misplaced = listings != u32::from(object.is_present())
            || (object.zone == SEATS) != self.is_player(id)
            || (!object.is_gone() && (object.zone == NOWHERE || self.handles[object.handle].current != id));
        if is_misplaced {
            return Some(Breach::NotInOneZone(id));
        }
        (object.is_gone() && !object.modifiers.is_empty()).then_some(Breach::OutlivedByModifier(id))
    }

    fn breach_of_space(&self, id: ObjectId) -> Option<Breach> {
        let object = &self[id];
        self.rules.board.as_ref().filter(|board| board.zone == object.zone && !object.is_gone())?;
        let Some(space) = object.position.space else { return Some(Breach::NoSpaceOfItsOwn(id)) };
        Places::unwatched(self).occupants(space).find(|&other| other != id)?;
        let is_crowded_out = |&other: &ObjectId| {
            Places::unwatched(self)
                .obstacle(space, self[other].summary.types, self[other].controller)
                .is_some_and(|found| found != other)
        };
        Places::unwatched(self).occupants(space).find(is_crowded_out).map(Breach::NoSpaceOfItsOwn)
    }
}
