//! Listing what is in some zones and passes a test, in one pass over their piles.
//!
//! The plain parts of the test are a few masks; see [`Plan`]. Zones whose summary settles the test are never looked
//! into, and only what is left of it is interpreted.

use cardwright_lang::ir::{Cond, SEATS, Set, Slot, Test, ZoneId, Zones, bits};

use super::plan::{Property, Sieve};
use super::select::{Group, Mask, Members, narrow};
use super::sets::{Lone, lone};
use crate::machine::{Flow, Machine};
use crate::state::{Clues, Object, Scope, Screen, Spot, State, Thing, Topics, Zone};

/// What a plan comes to once its names are known.
#[derive(Clone, Copy)]
struct Given {
    screen: Screen,
    position: Option<Spot>,
    /// The parts that are to be interpreted.
    rest: Mask,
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
    let plan = m.plans.of(test, slot);
    let zones = plan.sieve.zones & zones;
    m.read |= plan.read | Topics::zones(zones);
    // Most look at one pile, and at nothing but its standings until those have ruled most of it out.
    let only = m.state.zones().get(zones.bits().trailing_zeros() as usize).filter(|_| zones.bits().is_power_of_two());
    let Some(zone) = only.filter(|_| plan.is_simple && zones != Zones::of(SEATS)) else {
        let has_only_properties = plan.rest == 0 && only.is_some() && zones != Zones::of(SEATS);
        if has_only_properties && push_by_properties(m, zones, slot, test, scope)? {
            return Ok(());
        }
        return push_from_each(m, zones, slot, test, scope, enough);
    };
    let screen = plan.sieve.screen.for_seat(plan.sieve.by_your_seat, scope.context.you.index());
    let (start, parts, rest, work) = (m.scratch.len(), plan.parts, plan.rest, 2 + zone.pile.len() / 2);
    if zone.summary.types & screen.types() == screen.types() {
        push_screened(zone, screen, if rest == 0 { enough } else { usize::MAX }, &mut m.scratch);
    }
    m.spend(work)?;
    if rest == 0 || m.scratch.len() == start {
        return Ok(());
    }
    let members = Members::Pile(ZoneId::new(zones.bits().trailing_zeros() as usize));
    narrow(m, parts, rest, Group { start, slot, scope, members }, enough)
}

/// For one pile, and a test with nothing to interpret. False if a property turns out not to be plain.
#[inline(never)]
fn push_by_properties<'a>(m: &mut Machine<'a>, zone: Zones, slot: Slot, test: &'a Cond, scope: &Scope) -> Flow<bool> {
    let plan = m.plans.of(test, slot);
    let (sieve, properties) = (plan.sieve, plan.properties);
    let screen = sieve.screen.for_seat(sieve.by_your_seat, scope.context.you.index());
    let given = with_properties(m, properties, scope, Given { screen, position: None, rest: 0 });
    if given.rest != 0 {
        return Ok(false);
    }
    let zone = ZoneId::new(zone.bits().trailing_zeros() as usize);
    sieve.sift(&m.state, zone, given, usize::MAX, &mut m.scratch);
    m.spend(2 + m.state.pile(zone).len() / 2).map(|()| true)
}

#[inline(never)]
fn push_from_each<'a>(
    m: &mut Machine<'a>,
    zones: Zones,
    slot: Slot,
    test: &'a Cond,
    scope: &Scope<'_, 'a>,
    enough: usize,
) -> Flow {
    let mut plan = m.plans.of(test, slot);
    let screen = plan.sieve.screen.for_seat(plan.sieve.by_your_seat, scope.context.you.index());
    let mut given = Given { screen, position: None, rest: plan.rest };
    if plan.properties[0].is_some() {
        let properties = plan.properties;
        given = with_properties(m, properties, scope, given);
        plan = m.plans.of(test, slot);
    }
    let start = m.scratch.len();
    let end = if given.rest == 0 { start.saturating_add(enough) } else { usize::MAX };
    // The players come last.
    let mut turned = (zones & m.rules.all_zones).bits().rotate_right(1);
    let (mut open, mut work, mut members) = (0, plan.parts.len(), None);
    while turned != 0 && m.scratch.len() < end {
        let zone = ZoneId::new((turned.trailing_zeros() as usize + 1) % Zones::CAPACITY);
        turned &= turned - 1;
        if !plan.sieve.may_be_in(&m.state, zone) {
            continue;
        }
        let settled = match plan.summarised {
            0 => Some(0),
            summarised => settled_in(&m.state, zone, (plan.parts, summarised, slot), &mut m.read),
        };
        let Some(settled) = settled else { continue };
        let before = m.scratch.len();
        if zone == SEATS {
            m.read |= Topics::TURN;
            sift_players(&m.state, given, &mut m.scratch);
        } else {
            plan.sieve.sift(&m.state, zone, given, end, &mut m.scratch);
        }
        work += 1 + m.state.pile(zone).len() / 2;
        if m.scratch.len() > before {
            open |= given.rest & !settled;
            members = Some(if members.is_none() { Members::Pile(zone) } else { Members::Any });
        }
    }
    let parts = plan.parts;
    m.spend(work)?;
    match members {
        Some(members) if open != 0 => narrow(m, parts, open, Group { start, slot, scope, members }, enough),
        _ => Ok(()),
    }
}

/// A property that is compared with anything but one thing is left to be interpreted.
#[inline(always)]
fn with_properties(m: &mut Machine, properties: [Option<Property>; 2], scope: &Scope, mut given: Given) -> Given {
    for property in properties.into_iter().flatten() {
        match (lone(m, property.set, scope), property.group) {
            (Lone::One(thing), Some(group)) => given.screen.require(group, thing.object_place(), property.wanted),
            (Lone::One(thing), None) if thing.space().is_some() => {
                given.position = thing.space().map(|space| m.places().spot(space));
            }
            _ => given.rest |= 1 << property.nth,
        }
    }
    given
}

/// Those of the `summarised` parts that hold for everything in a zone. `None` if one holds for nothing there.
#[inline(never)]
fn settled_in(
    state: &State,
    zone: ZoneId,
    (parts, summarised, subject): (&[Cond], Mask, Slot),
    read: &mut Topics,
) -> Option<Mask> {
    let mut settled = 0;
    for nth in bits(summarised) {
        match verdict(state, &parts[nth], subject, zone, read) {
            Some(false) => return None,
            Some(true) => settled |= 1 << nth,
            None => {}
        }
    }
    Some(settled)
}

impl Sieve {
    #[inline(always)]
    fn has_clues(&self) -> bool {
        self.clues != Clues::default()
    }

    #[inline(always)]
    fn may_be_in(&self, state: &State, zone: ZoneId) -> bool {
        let zone = &state.zones()[zone];
        !zone.pile.is_empty()
            && zone.summary.types & self.screen.types() == self.screen.types()
            && (!self.has_clues() || zone.summary.may_have_any(self.clues))
    }

    /// It may stop once the list reaches `end`.
    #[inline(always)]
    fn sift(&self, state: &State, zone: ZoneId, given: Given, end: usize, found: &mut Vec<Thing>) {
        let (zone, objects, clues) = (&state.zones()[zone], state.objects(), self.clues);
        match given.position {
            Some(spot) => push_where(zone, given.screen, objects, found, |object| spot.holds(object)),
            None if self.has_clues() => {
                push_where(zone, given.screen, objects, found, move |object| object.summary.may_have_any(clues));
            }
            None => push_screened(zone, given.screen, end - found.len(), found),
        }
    }
}

#[inline(never)]
fn sift_players(state: &State, given: Given, found: &mut Vec<Thing>) {
    state.players_in_turn_order().for_each(|player| {
        let object = &state[player];
        if given.screen.passes(object.standing) && given.position.is_none_or(|spot| spot.holds(object)) {
            found.push(player.into());
        }
    });
}

/// It may stop once it has added `enough`.
#[inline(always)]
fn push_screened(zone: &Zone, screen: Screen, enough: usize, found: &mut Vec<Thing>) {
    if enough == 1 {
        let first = zone.standings.iter().position(|&standing| screen.passes(standing));
        first.into_iter().for_each(|place| found.push(zone.pile[place].into()));
    } else {
        push_all_screened(zone, screen, found);
    }
}

#[inline(never)]
fn push_all_screened(zone: &Zone, screen: Screen, found: &mut Vec<Thing>) {
    for (&standing, &id) in zone.standings.iter().zip(&zone.pile) {
        if screen.passes(standing) {
            found.push(id.into());
        }
    }
}

#[inline(never)]
fn push_where(zone: &Zone, screen: Screen, objects: &[Object], found: &mut Vec<Thing>, test: impl Fn(&Object) -> bool) {
    for (&standing, &id) in zone.standings.iter().zip(&zone.pile) {
        if screen.passes(standing) && test(&objects[id]) {
            found.push(id.into());
        }
    }
}

/// What a test gives for everything in a zone, if the zone's summary tells.
#[inline]
fn verdict(state: &State, test: &Cond, subject: Slot, zone: ZoneId, read: &mut Topics) -> Option<bool> {
    match test {
        Cond::Test(slot, test) if *slot == subject => verdict_of_test(state, test, zone, read),
        _ => verdict_of_parts(state, test, subject, zone, read),
    }
}

#[inline(never)]
fn verdict_of_parts(state: &State, test: &Cond, subject: Slot, zone: ZoneId, read: &mut Topics) -> Option<bool> {
    let (parts, decisive) = match test {
        Cond::All(parts) => (parts, false),
        Cond::Any(parts) => (parts, true),
        Cond::Not(inner) => return verdict(state, inner, subject, zone, read).map(|found| !found),
        Cond::Is(sides) => {
            let [Set::Var(slot), described @ Set::Filter { slot: inner, test, .. }] = &**sides else { return None };
            return (*slot == subject && described.is_description())
                .then(|| verdict(state, test, *inner, zone, read))?;
        }
        _ => return None,
    };
    let mut all = Some(!decisive);
    for part in parts {
        match verdict(state, part, subject, zone, read) {
            Some(found) if found == decisive => return Some(decisive),
            Some(_) => {}
            None => all = None,
        }
    }
    all
}

#[inline]
pub(super) fn verdict_of_test(state: &State, test: &Test, zone: ZoneId, read: &mut Topics) -> Option<bool> {
    let summary = &state.zones()[zone].summary;
    let is_possible = match *test {
        Test::In(zones) => return Some(zones.contains(zone)),
        Test::Present => return Some(true),
        Test::Type(types) => {
            *read |= Topics::TYPES;
            summary.types & types != 0
        }
        Test::Keyword(keyword) => {
            *read |= Topics::ABILITIES;
            summary.may_have_keyword(keyword)
        }
        Test::Note(note) => {
            *read |= Topics::note(note);
            summary.may_have_note(note)
        }
        _ => return None,
    };
    (!is_possible).then_some(false)
}
