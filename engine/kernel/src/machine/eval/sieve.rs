//! Listing what is in some zones and passes a test, in one pass over their piles.
//!
//! Most of a description is plain: types, zones, whose it is, whether it is tapped. That much becomes a few masks.
//! Zones whose summary settles the test are never looked into, and only what is left of it is interpreted.

use cardwright_lang::ir::{Cond, SEATS, Set, SetField, Slot, Test, Types, ZoneId, Zones, bits};

use super::select::{Group, Mask, Members, narrow};
use super::sets::{Lone, lone, zones_in_order};
use crate::machine::{Flow, Machine};
use crate::state::{Object, Scope, Space, Standing, Topics};

#[derive(Clone, Copy, Default)]
struct Sieve {
    zones: Zones,
    /// It has these types as `wanted_types` has them, and one of `any_type` unless that is empty.
    tested_types: Types,
    wanted_types: Types,
    any_type: Types,
    ruled_out: Standing,
    position: Option<Space>,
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
    let (mut sieve, start) = (Sieve { zones, ..Sieve::default() }, m.scratch.len());
    let all = match test {
        Cond::All(parts) if parts.len() <= Mask::BITS as usize => parts,
        _ => std::slice::from_ref(test),
    };
    let mut rest: Mask = 0;
    for (nth, part) in all.iter().enumerate() {
        rest |= Mask::from(!sieve.absorb(m, part, slot, scope)) << nth;
    }
    let mut work = all.len();
    'zones: for zone in zones_in_order(m, sieve.zones) {
        let (next, wanted) = (m.scratch.len(), enough.saturating_sub(m.scratch.len() - start));
        if wanted == 0 || m.state.pile(zone).is_empty() {
            continue;
        }
        let mut open = rest;
        for nth in bits(rest) {
            work += 1;
            match verdict(m, &all[nth], slot, zone) {
                Some(false) => continue 'zones,
                Some(true) => open ^= 1 << nth,
                None => {}
            }
        }
        sieve.sift(m, zone, if open == 0 { wanted } else { usize::MAX });
        work += 1 + m.state.pile(zone).len() / 2;
        if open != 0 && m.scratch.len() > next {
            narrow(m, all, open, Group { start: next, slot, scope, members: Members::Pile(zone) }, wanted)?;
        }
    }
    m.spend(work)
}

impl Sieve {
    /// Takes on the job of seeing that a test holds, if it can.
    #[inline]
    fn absorb(&mut self, m: &mut Machine, mut test: &Cond, outer: Slot, scope: &Scope) -> bool {
        let (mut wanted, mut subject) = (true, outer);
        loop {
            match test {
                Cond::Test(slot, test) => return *slot == subject && self.absorb_test(m, test, wanted),
                Cond::Not(inner) => (test, wanted) = (inner, !wanted),
                Cond::Is(sides) => match &**sides {
                    [Set::Read(of, field), other] => {
                        return matches!(**of, Set::Var(slot) if slot == subject)
                            && is_named_apart_from(other, [subject, outer])
                            && self.absorb_property(m, *field, other, wanted, scope);
                    }
                    [Set::Var(of), described @ Set::Filter { slot, test: inner, .. }]
                        if *of == outer && subject == outer && described.is_description() =>
                    {
                        (test, subject) = (inner, *slot);
                    }
                    _ => return false,
                },
                _ => return false,
            }
        }
    }

    #[inline]
    fn absorb_test(&mut self, m: &mut Machine, test: &Test, wanted: bool) -> bool {
        match *test {
            Test::In(zones) => self.zones = if wanted { self.zones & zones } else { self.zones.without(zones) },
            Test::Tapped => {
                m.read |= Topics::TAPPED;
                self.ruled_out.rule_out(Standing::TAPPING, 1, wanted);
            }
            Test::Doomed => {
                m.read |= Topics::AGENDA;
                self.ruled_out.rule_out(Standing::DOOM, 1, wanted);
            }
            Test::Type(types) => {
                m.read |= Topics::TYPES;
                if (!wanted || types & types.wrapping_sub(1) == 0) && types != 0 && self.tested_types & types == 0 {
                    self.tested_types |= types;
                    self.wanted_types |= if wanted { types } else { 0 };
                } else if wanted && self.any_type == 0 && types != 0 {
                    self.any_type = types;
                } else {
                    return false;
                }
            }
            _ => return false,
        }
        true
    }

    #[inline]
    fn absorb_property(&mut self, m: &mut Machine, field: SetField, set: &Set, wanted: bool, scope: &Scope) -> bool {
        let group = match field {
            SetField::Controller => Some(Standing::CONTROLLERS),
            SetField::Owner => Some(Standing::OWNERS),
            SetField::Position if wanted && self.position.is_none() => None,
            _ => return false,
        };
        let Lone::One(thing) = lone(m, set, scope) else { return false };
        let Some(group) = group else {
            m.read |= Topics::POSITION;
            self.position = thing.space();
            return self.position.is_some();
        };
        m.read |= Topics::CONTROL;
        self.ruled_out.rule_out(group, thing.object_place(), wanted);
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

/// Whether a set is a chain of properties that starts at neither of these.
#[inline]
fn is_named_apart_from(mut set: &Set, subjects: [Slot; 2]) -> bool {
    while let Set::Read(of, _) = set {
        set = of;
    }
    match set {
        Set::Var(slot) => *slot != subjects[0] && *slot != subjects[1],
        _ => matches!(set, Set::This | Set::You | Set::Active | Set::Event),
    }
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
