//! What must hold between actions.

use cardwright_lang::ir::{NOWHERE, SEATS};

use super::{Mark, ObjectId, Objects, State};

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
        let mut disturbed = Objects::new();
        for id in self.disturbed_since(mark) {
            if disturbed.last() != Some(&id) {
                disturbed.push(id);
            }
        }
        let is_unsettled = !self.agenda.is_settled() || self.is_frozen();
        disturbed.iter().find_map(|&id| self.breach_by(id)).or(is_unsettled.then_some(Breach::Unsettled))
    }

    fn breach_by(&self, id: ObjectId) -> Option<Breach> {
        let object = &self[id];
        let listings: u32 = self.pile(object.zone).iter().map(|&other| u32::from(other == id)).sum();
        let is_misplaced = listings != u32::from(object.is_present())
            || (object.zone == SEATS) != self.is_player(id)
            || (!object.is_gone() && (object.zone == NOWHERE || self.handles[object.handle].current != id));
        if is_misplaced {
            return Some(Breach::NotInOneZone(id));
        }
        if object.is_gone() {
            return (!object.modifiers.is_empty()).then_some(Breach::OutlivedByModifier(id));
        }
        self.rules.board.as_ref().filter(|board| board.zone == object.zone)?;
        let Some(space) = object.position else { return Some(Breach::NoSpaceOfItsOwn(id)) };
        if self.occupants(space).count() < 2 {
            return None;
        }
        let is_crowded_out = |&other: &ObjectId| {
            self.obstacle(space, self[other].summary.types, self[other].controller).is_some_and(|found| found != other)
        };
        self.occupants(space).find(is_crowded_out).map(Breach::NoSpaceOfItsOwn)
    }
}
