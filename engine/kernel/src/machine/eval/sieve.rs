//! Listing what is in some zones and passes a test, in one pass over their piles.
//!
//! Most of a description is plain: types, zones, whose it is, whether it is tapped. That much becomes a few masks.
//! Zones whose summary settles the test are never looked into, and only what is left of it is interpreted.

use cardwright_lang::ir::{Cond, SEATS, Set, SetField, Slot, Test, Types, ZoneId, Zones};
use smallvec::SmallVec;

use super::select::{Group, Members, narrow};
use super::sets::{Lone, lone, zones_in_order};
use crate::machine::{Flow, Machine};
use crate::state::{Object, ObjectId, Scope, Thing, Topics};

type Tests<'a> = SmallVec<[&'a Cond; 4]>;

#[derive(Clone, Copy)]
struct Sieve {
    zones: Zones,
    /// It has these types as `wanted_types` has them, and one of `any_type` unless that is empty.
    tested_types: Types,
    wanted_types: Types,
    any_type: Types,
    /// One bit for each seat that may control it, and that may own it.
    controllers: u32,
    owners: u32,
    /// Whether it may be untapped, and whether it may be tapped.
    tapped: [bool; 2],
}

/// It may stop once it has `enough`.
pub(super) fn push_passing<'a>(
    m: &mut Machine<'a>,
    zones: Zones,
    slot: Slot,
    test: &'a Cond,
    scope: &Scope<'_, 'a>,
    enough: usize,
) -> Flow {
    let mut sieve =
        Sieve { zones, tested_types: 0, wanted_types: 0, any_type: 0, controllers: !0, owners: !0, tapped: [true; 2] };
    let (start, mut rest) = (m.scratch.len(), Tests::new());
    let parts = if let Cond::All(parts) = test { parts } else { std::slice::from_ref(test) };
    for part in parts {
        let is_absorbed = match part {
            Cond::Not(inner) => sieve.absorb(m, inner, false, slot, scope),
            _ => sieve.absorb(m, part, true, slot, scope),
        };
        if !is_absorbed {
            rest.push(part);
        }
    }
    m.spend(parts.len())?;
    'zones: for zone in zones_in_order(m, sieve.zones) {
        let (next, wanted) = (m.scratch.len(), enough.saturating_sub(m.scratch.len() - start));
        if wanted == 0 || m.state.pile(zone).is_empty() {
            continue;
        }
        let mut open = Tests::new();
        for &part in &rest {
            match verdict(m, part, slot, zone) {
                Some(false) => continue 'zones,
                Some(true) => {}
                None => open.push(part),
            }
        }
        sieve.sift(m, zone, if open.is_empty() { wanted } else { usize::MAX });
        m.spend(1 + rest.len() + m.state.pile(zone).len() / 2)?;
        if !open.is_empty() && m.scratch.len() > next {
            narrow(m, &open, Group { start: next, slot, scope, members: Members::Pile(zone) }, wanted)?;
        }
    }
    Ok(())
}

impl Sieve {
    /// Takes on the job of seeing that a test gives `wanted`, if it can.
    #[inline]
    fn absorb(&mut self, m: &mut Machine, test: &Cond, wanted: bool, subject: Slot, scope: &Scope) -> bool {
        match test {
            Cond::Test(slot, test) if *slot == subject => match *test {
                Test::In(zones) => self.zones = if wanted { self.zones & zones } else { self.zones.without(zones) },
                Test::Tapped => {
                    m.read |= Topics::TAPPED;
                    self.tapped[usize::from(!wanted)] = false;
                }
                Test::Type(types) => {
                    m.read |= Topics::TYPES;
                    if (!wanted || types.is_power_of_two()) && self.tested_types & types == 0 {
                        self.tested_types |= types;
                        self.wanted_types |= if wanted { types } else { 0 };
                    } else if wanted && self.any_type == 0 && types != 0 {
                        self.any_type = types;
                    } else {
                        return false;
                    }
                }
                _ => return false,
            },
            Cond::Is(sides) => {
                let [Set::Read(of, field @ (SetField::Controller | SetField::Owner)), player] = &**sides else {
                    return false;
                };
                if !matches!(**of, Set::Var(slot) if slot == subject) || !is_named_apart_from(player, subject) {
                    return false;
                }
                let Lone::One(player) = lone(m, player, scope) else { return false };
                m.read |= Topics::CONTROL;
                let seat = if player.object_place() < u32::BITS as usize { 1 << player.object_place() } else { 0 };
                let seats = if *field == SetField::Owner { &mut self.owners } else { &mut self.controllers };
                *seats &= if wanted { seat } else { !seat };
            }
            _ => return false,
        }
        true
    }

    #[inline]
    fn passes(&self, object: &Object) -> bool {
        let types = object.summary.types;
        self.controllers.wrapping_shr(object.controller.index() as u32) & 1 != 0
            && types & self.tested_types == self.wanted_types
            && (self.any_type == 0 || types & self.any_type != 0)
            && self.owners.wrapping_shr(object.owner.index() as u32) & 1 != 0
            && self.tapped[usize::from(object.tapped)]
    }

    #[inline(never)]
    fn sift(self, m: &mut Machine, zone: ZoneId, enough: usize) {
        let (state, found) = (&m.state, &mut m.scratch);
        if zone == SEATS {
            m.read |= Topics::TURN;
            let players = state.players_in_turn_order().filter(|&player| self.passes(&state[player]));
            return players.for_each(|player| found.push(player.into()));
        }
        if state.zones()[zone].summary.types & self.wanted_types != self.wanted_types {
            return;
        }
        let (objects, pile, start) = (state.objects(), state.pile(zone), found.len());
        found.resize(start + enough.min(pile.len()), Thing::from(ObjectId::default()));
        let mut places = found[start..].iter_mut();
        for &id in pile.iter().filter(|&&id| self.passes(&objects[id])) {
            let Some(place) = places.next() else { break };
            *place = id.into();
            if places.len() == 0 {
                break;
            }
        }
        let unfilled = places.len();
        found.truncate(found.len() - unfilled);
    }
}

/// Whether a set is a chain of properties that does not start at the subject.
fn is_named_apart_from(mut set: &Set, subject: Slot) -> bool {
    while let Set::Read(of, _) = set {
        set = of;
    }
    matches!(set, Set::This | Set::You | Set::Active | Set::Event) || matches!(set, Set::Var(slot) if *slot != subject)
}

/// What a test gives for everything in a zone, if the zone's summary tells.
#[inline]
fn verdict(m: &mut Machine, test: &Cond, subject: Slot, zone: ZoneId) -> Option<bool> {
    match test {
        Cond::Test(slot, test) if *slot == subject => verdict_of_test(m, test, zone),
        _ => verdict_of_parts(m, test, subject, zone),
    }
}

#[inline(never)]
fn verdict_of_parts(m: &mut Machine, test: &Cond, subject: Slot, zone: ZoneId) -> Option<bool> {
    let (parts, decisive) = match test {
        Cond::All(parts) => (parts, false),
        Cond::Any(parts) => (parts, true),
        Cond::Not(inner) => return verdict(m, inner, subject, zone).map(|found| !found),
        Cond::Is(sides) => {
            let [Set::Var(slot), described @ Set::Filter { slot: inner, test, .. }] = &**sides else { return None };
            return (*slot == subject && described.is_description()).then(|| verdict(m, test, *inner, zone))?;
        }
        _ => return None,
    };
    let mut all = Some(!decisive);
    for part in parts {
        match verdict(m, part, subject, zone) {
            Some(found) if found == decisive => return Some(decisive),
            Some(_) => {}
            None => all = None,
        }
    }
    all
}

#[inline]
pub(super) fn verdict_of_test(m: &mut Machine, test: &Test, zone: ZoneId) -> Option<bool> {
    let summary = &m.state.zones()[zone].summary;
    let is_possible = match *test {
        Test::In(zones) => return Some(zones.contains(zone)),
        Test::Present => return Some(true),
        Test::Type(types) => {
            m.read |= Topics::TYPES;
            summary.types & types != 0
        }
        Test::Keyword(keyword) => {
            m.read |= Topics::ABILITIES;
            summary.may_have_keyword(keyword)
        }
        Test::Note(note) => {
            m.read |= Topics::note(note);
            summary.may_have_note(note)
        }
        _ => return None,
    };
    (!is_possible).then_some(false)
}
