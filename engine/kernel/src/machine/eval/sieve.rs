//! Listing what is in some zones and passes a test, in one pass over their piles.
//!
//! The plain parts of the test are a few masks; see [`Plan`]. Zones whose summary settles the test are never looked
//! into, and only what is left of it is interpreted.

use cardwright_lang::ir::{Cond, SEATS, Set, Slot, Test, ZoneId, Zones, bits};

use super::plan::{Plan, Property, Sieve};
use super::select::{Group, Mask, Members, narrow};
use super::sets::{Lone, lone, zones_in_order};
use crate::machine::{Flow, Machine};
use crate::state::{Object, Scope, Topics};

/// It may stop once it has `enough`.
pub(super) fn push_passing<'a>(
    m: &mut Machine<'a>,
    zones: Zones,
    slot: Slot,
    test: &'a Cond,
    scope: &Scope<'_, 'a>,
    enough: usize,
) -> Flow {
    let &Plan { mut sieve, parts, properties, mut rest, summarised, read, .. } = m.plans.of(test, slot);
    m.read |= read;
    for property in properties.iter().map_while(Option::as_ref) {
        rest |= Mask::from(!sieve.take_on(m, property, scope)) << property.nth;
    }
    let (start, mut work) = (m.scratch.len(), parts.len());
    'zones: for zone in zones_in_order(m, sieve.zones & zones) {
        let (next, wanted) = (m.scratch.len(), enough.saturating_sub(m.scratch.len() - start));
        if wanted == 0 || m.state.pile(zone).is_empty() {
            continue;
        }
        let mut open = rest;
        for nth in bits(summarised) {
            work += 1;
            match verdict(m, &parts[nth], slot, zone) {
                Some(false) => continue 'zones,
                Some(true) => open ^= 1 << nth,
                None => {}
            }
        }
        sieve.sift(m, zone, if open == 0 { wanted } else { usize::MAX });
        work += 1 + m.state.pile(zone).len() / 2;
        if open != 0 && m.scratch.len() > next {
            narrow(m, parts, open, Group { start: next, slot, scope, members: Members::Pile(zone) }, wanted)?;
        }
    }
    m.spend(work)
}

impl Sieve {
    /// False if the property is compared with anything but one thing.
    #[inline(always)]
    fn take_on(&mut self, m: &mut Machine, property: &Property, scope: &Scope) -> bool {
        let thing = match property.set {
            Set::You => scope.context.you.into(),
            set => match lone_apart(m, set, scope) {
                Lone::One(thing) => thing,
                _ => return false,
            },
        };
        let Some(group) = property.group else {
            self.position = thing.space();
            return self.position.is_some();
        };
        self.ruled_out.rule_out(group, thing.object_place(), property.wanted);
        true
    }

    #[inline(always)]
    fn passes(&self, object: &Object) -> bool {
        let types = object.summary.types;
        !object.standing.meets(self.ruled_out)
            && types & self.tested_types == self.wanted_types
            && (self.any_type == 0 || types & self.any_type != 0)
    }

    #[inline]
    fn sift(&self, m: &mut Machine, zone: ZoneId, enough: usize) {
        if m.state.zones()[zone].summary.types & self.wanted_types != self.wanted_types {
            return;
        }
        let Sieve { ruled_out, tested_types, wanted_types, any_type, .. } = *self;
        // The commonest sieves have loops of their own, with no choice inside.
        match self.position {
            _ if zone == SEATS => self.sift_players(m),
            Some(space) => push_where(m, zone, enough, |object| object.position == Some(space) && self.passes(object)),
            None if any_type == 0 => push_where(m, zone, enough, move |object| {
                !object.standing.meets(ruled_out) && object.summary.types & tested_types == wanted_types
            }),
            None if tested_types == 0 => push_where(m, zone, enough, move |object| {
                !object.standing.meets(ruled_out) && object.summary.types & any_type != 0
            }),
            None => push_where(m, zone, enough, |object| self.passes(object)),
        }
    }

    #[inline(never)]
    fn sift_players(&self, m: &mut Machine) {
        m.read |= Topics::TURN;
        for player in m.state.players_in_turn_order() {
            let object = &m.state[player];
            if self.passes(object) && self.position.is_none_or(|space| object.position == Some(space)) {
                m.scratch.push(player.into());
            }
        }
    }
}

#[inline(never)]
fn push_where(m: &mut Machine, zone: ZoneId, mut enough: usize, test: impl Fn(&Object) -> bool) {
    let objects = m.state.objects();
    for &id in m.state.pile(zone) {
        if test(&objects[id]) {
            m.scratch.push(id.into());
            enough -= 1;
            if enough == 0 {
                break;
            }
        }
    }
}

#[inline(never)]
fn lone_apart(m: &mut Machine, set: &Set, scope: &Scope) -> Lone {
    lone(m, set, scope)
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
