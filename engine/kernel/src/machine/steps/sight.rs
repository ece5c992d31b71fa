//! Showing hidden cards to a player, who knows each for as long as they could keep track of it. Only the viewer's
//! sightings are kept, unless the game remembers what everyone has seen.

use cardwright_lang::ir::{Destination, Set, ZoneId};
use cardwright_lang::rules::Visibility;

use super::remembering;
use crate::machine::{Flow, Machine, eval};
use crate::state::{Context, EntryIndex, Fate, Object, ObjectId, Objects, Property, Sightings, Value};

#[inline(never)]
pub(super) fn show<'a>(m: &mut Machine<'a>, what: &'a Set, to: &'a Set, context: &Context<'a>) -> Flow<Value> {
    let (cards, players) = (eval::present_objects(m, what, &context.scope())?, eval::objects(m, to, &context.scope())?);
    players.iter().for_each(|&player| show_to(m, player, cards.iter().copied()));
    Ok(Value::objects(&cards))
}

#[inline]
pub(super) fn show_to(m: &mut Machine, player: ObjectId, cards: impl Iterator<Item = ObjectId>) {
    if m.options.viewer == Some(player.index()) || remembering::is_on(m) {
        let entry = m.trace.entries.len();
        for id in cards {
            if m.state[id].face_down || visibility(m, m.state[id].zone) != Visibility::Everyone {
                m.state.edit_derived().sightings.begin(player, id, entry);
            }
        }
    }
}

fn visibility(m: &Machine, zone: ZoneId) -> Visibility {
    m.rules.zones[zone].visibility
}

/// The viewer loses track of these, from the first of the entries that is after they were shown.
fn forget(m: &mut Machine, cards: &[ObjectId], entries: &[usize]) {
    cards.iter().for_each(|&id| m.state.edit_derived().sightings.end(id, entries));
}

/// They have been put in an order that the viewer does not know.
#[inline]
pub(super) fn after_mixing(m: &mut Machine, cards: &[ObjectId]) {
    if !m.state.derived().sightings.is_empty() {
        remembering::mix(m, cards);
        forget(m, cards, &[m.trace.entries.len()]);
    }
}

/// One card has left its owner's pile unseen. To see the rest would be to know which.
fn forget_pile_of(m: &mut Machine, left: ObjectId, entries: &[usize]) {
    let Object { zone, owner, .. } = m.state[left];
    let pile: Objects = m.state.pile(zone).iter().copied().filter(|&id| m.state[id].owner == owner).collect();
    forget(m, &pile, entries);
    forget(m, &[left], entries);
}

/// `is_alone` if nothing else goes with it.
#[inline(never)]
pub(super) fn after_move(m: &mut Machine, old: ObjectId, new: ObjectId, entry: Option<EntryIndex>, is_alone: bool) {
    let entry = entry.map_or(0, EntryIndex::index);
    match (visibility(m, m.state[old].zone), visibility(m, m.state[new].zone)) {
        (_, Visibility::Everyone) => {}
        (Visibility::Owner, _) => forget_pile_of(m, old, &[entry]),
        (_, to) if is_alone || to == Visibility::Owner => {
            for player in m.state.seats() {
                if m.state.derived().sightings.has(player, old, Sightings::NOW) {
                    m.state.edit_derived().sightings.begin(player, new, entry);
                }
            }
        }
        _ => {}
    }
}

/// A run that stops just after a face-down card's move must not show what may be about to be hidden again: by the move's
/// setup, or by the action that has turned it down.
#[cold]
pub(super) fn on_pause(m: &mut Machine, old: ObjectId, new: ObjectId, to: &Destination) {
    let may_be_hidden = !to.setup.is_empty() || m.state[old].stamped > m.arguments.began;
    if m.options.viewer.is_some() && m.state[old].face_down && m.state[new].zone == to.zone && may_be_hidden {
        m.state.write(new, Property::FaceDown(true));
    }
}

/// A card that is turned face down as it comes from a hand has been out of sight since its action began.
#[inline(never)]
pub(super) fn after_turning_down(m: &mut Machine, id: ObjectId, entry: Option<EntryIndex>) {
    let is_former = |object: &Object| object.fate == Fate::Became(id);
    let former = m.state.objects().iter().rposition(is_former).map(ObjectId::new);
    remembering::after_turning_down(m, id, former);
    let Some(old) = former else { return };
    if visibility(m, m.state[old].zone) == Visibility::Owner {
        let causes = std::iter::successors(entry, |entry| m.trace.entries[entry.index()].parent);
        let mut entries: Vec<usize> = causes.map(EntryIndex::index).collect();
        entries.reverse();
        forget_pile_of(m, old, &entries);
    }
}
