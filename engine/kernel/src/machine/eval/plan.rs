//! Taking a selector's test apart. Most of one is plain: types, zones, whose it is, whether it is tapped.

use cardwright_lang::ir::{Arith, Comparison, Cond, Node, Num, NumField, Set, SetField, Slot, Test, Zones};

use super::select::{Mask, is_unrepeatable};
use crate::state::{BySeat, Clues, Screen, Standing, Topics};

/// The plain parts of a test.
#[derive(Clone, Copy, Default)]
pub(super) struct Sieve {
    pub zones: Zones,
    pub screen: Screen,
    pub by_your_seat: BySeat,
    /// It has one of these, unless there are none. The part that says so is still to be interpreted.
    pub clues: Clues,
}

/// A part such as `it.controller is you`, which is plain once its other side is known.
#[derive(Clone, Copy)]
pub(super) struct Property<'a> {
    pub nth: u8,
    /// `None` for the position.
    pub group: Option<Standing>,
    pub wanted: bool,
    pub set: &'a Set,
}

/// It follows from the test alone, and from nothing in the state.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    test: &'a Cond,
    /// They must all hold.
    pub parts: &'a [Cond],
    pub sieve: Sieve,
    pub properties: [Option<Property<'a>>; 2],
    /// The other parts, and those of them that a zone's summary may settle.
    pub rest: Mask,
    pub summarised: Mask,
    pub read: Topics,
    /// It makes no difference how many things the test is put to.
    pub can_stop_early: bool,
    /// It has no properties, clues or summarised parts.
    pub is_simple: bool,
}

/// The plans of the tests that have run, each found by its test's address.
#[derive(Clone)]
pub(in crate::machine) struct Plans<'a> {
    /// An open hash table of places in `plans`.
    places: [u8; PLACES],
    plans: Vec<Plan<'a>>,
}

const PLACES: usize = 1_024;
const FREE: u8 = u8::MAX;
const FEW: usize = 16;

impl<'a> Plans<'a> {
    pub fn new() -> Self {
        Self { places: [FREE; _], plans: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn of(&mut self, test: &'a Cond, subject: Slot) -> &Plan<'a> {
        let key = (std::ptr::from_ref(test).addr() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let key = (key >> (u64::BITS - PLACES.ilog2())) as usize;
        let place = usize::from(self.places[key]);
        if self.plans.get(place).is_some_and(|plan| std::ptr::eq(plan.test, test)) {
            return &self.plans[place];
        }
        self.find_or_add(key, test, subject)
    }

    #[inline(never)]
    fn find_or_add(&mut self, first: usize, test: &'a Cond, subject: Slot) -> &Plan<'a> {
        let mut key = first;
        while self.places[key] != FREE {
            if std::ptr::eq(self.plans[usize::from(self.places[key])].test, test) {
                return &self.plans[usize::from(self.places[key])];
            }
            key = (key + 1) % PLACES;
        }
        if self.plans.len() == usize::from(FREE) {
            (self.places, key) = ([FREE; _], first);
            self.plans.clear();
        }
        // A scenario needs a few, and a whole game most of what there is room for.
        self.plans.reserve_exact(if self.plans.len() < FEW { FEW } else { usize::from(FREE) } - self.plans.len());
        self.places[key] = self.plans.len() as u8;
        self.plans.push(Plan::new(test, subject));
        &self.plans[usize::from(self.places[key])]
    }
}

impl<'a> Plan<'a> {
    fn new(test: &'a Cond, subject: Slot) -> Self {
        let parts = parts_of(test);
        let sieve = Sieve { zones: Zones::ALL, ..Sieve::default() };
        let (properties, rest, summarised, read) = Default::default();
        let mut plan =
            Self { test, parts, sieve, properties, rest, summarised, read, can_stop_early: true, is_simple: false };
        let can_fail = |node| matches!(node, Node::Num(Num::Arith(Arith::Divide | Arith::Remainder, _)));
        for (nth, part) in parts.iter().enumerate() {
            if !plan.absorb(part, nth as u8, subject) {
                plan.narrow_by(part, subject);
                plan.rest |= 1 << nth;
                let is_summarised = !plan.take_clues(part, subject) && tests_subject(part, subject);
                plan.summarised |= Mask::from(is_summarised) << nth;
                plan.can_stop_early &= !Node::Cond(part).any(&mut |node| is_unrepeatable(node) || can_fail(node));
            }
        }
        plan.is_simple = plan.properties[0].is_none() && plan.summarised == 0 && plan.sieve.clues == Clues::default();
        plan
    }

    /// Whether the whole test is plain, and makes no use of a name.
    pub fn is_plain_without(&self, name: Slot) -> bool {
        self.rest == 0 && self.properties.iter().flatten().all(|property| is_named_apart_from(property.set, [name; 2]))
    }

    /// Takes on the job of seeing that a part holds, if it can.
    fn absorb(&mut self, mut part: &'a Cond, nth: u8, outer: Slot) -> bool {
        let (mut wanted, mut subject) = (true, outer);
        loop {
            match part {
                Cond::Test(slot, test) => return *slot == subject && self.absorb_test(test, wanted),
                Cond::Not(inner) => (part, wanted) = (inner, !wanted),
                Cond::Is(sides) => match &**sides {
                    [Set::Read(of, field), set] => {
                        return matches!(**of, Set::Var(slot) if slot == subject)
                            && is_named_apart_from(set, [subject, outer])
                            && self.absorb_property(*field, Property { nth, group: None, wanted, set });
                    }
                    [Set::Var(of), described @ Set::Filter { slot, test, .. }]
                        if *of == outer && subject == outer && described.is_description() =>
                    {
                        (part, subject) = (test, *slot);
                    }
                    _ => return false,
                },
                _ => return false,
            }
        }
    }

    /// Rules out what plainly fails a part that still has to be interpreted: it has no host, or no counters at all.
    fn narrow_by(&mut self, part: &Cond, subject: Slot) {
        let is_subject = |of: &Set| matches!(of, Set::Var(slot) if *slot == subject);
        let (group, topic) = match part {
            Cond::Exists(set) if matches!(&**set, Set::Read(of, SetField::Host) if is_subject(of)) => {
                (Standing::HOSTED, Topics::HOST)
            }
            Cond::Compare(Comparison::Greater, sides) if matches!(&**sides, [Num::Read(of, NumField::Counters(_)), Num::Const(0..)] if is_subject(of)) => {
                (Standing::COUNTERED, Topics::COUNTERS)
            }
            _ => return,
        };
        self.sieve.screen.require(group, 1, true);
        self.read |= topic;
    }

    /// Takes them from the first part that holds only of what has one of some keywords or notes.
    fn take_clues(&mut self, part: &Cond, subject: Slot) -> bool {
        fn add(part: &Cond, subject: Slot, clues: &mut Clues, read: &mut Topics) -> bool {
            match part {
                Cond::Test(slot, test) if *slot == subject => {
                    match *test {
                        Test::Keyword(keyword) => clues.add_keyword(keyword),
                        Test::Note(note) => clues.add_note(note),
                        _ => return false,
                    }
                    *read |= super::read::topics_of(test);
                    true
                }
                Cond::Any(parts) => !parts.is_empty() && parts.iter().all(|part| add(part, subject, clues, read)),
                Cond::Is(sides) => match &**sides {
                    [Set::Var(of), described @ Set::Filter { slot, test, .. }] => {
                        *of == subject && described.is_description() && add(test, *slot, clues, read)
                    }
                    _ => false,
                },
                _ => false,
            }
        }
        let (mut clues, mut read) = Default::default();
        let is_taken = self.sieve.clues == clues && add(part, subject, &mut clues, &mut read);
        if is_taken {
            self.sieve.clues = clues;
            self.read |= read;
        }
        is_taken
    }

    fn absorb_test(&mut self, test: &Test, wanted: bool) -> bool {
        let sieve = &mut self.sieve;
        match *test {
            Test::In(zones) => sieve.zones = if wanted { sieve.zones & zones } else { sieve.zones.without(zones) },
            Test::Tapped => sieve.screen.require(Standing::TAPPING, 1, wanted),
            Test::FaceDown => sieve.screen.require(Standing::FACING, 1, wanted),
            Test::Doomed => sieve.screen.require(Standing::DOOM, 1, wanted),
            Test::Type(types) if sieve.screen.require_types(types, wanted) => {}
            _ => return false,
        }
        self.read |= super::read::topics_of(test);
        true
    }

    fn absorb_property(&mut self, field: SetField, property: Property<'a>) -> bool {
        let has_position = self.properties.iter().flatten().any(|known| known.group.is_none());
        let (group, topic) = match field {
            SetField::Controller => (Some(Standing::CONTROLLERS), Topics::CONTROL),
            SetField::Owner => (Some(Standing::OWNERS), Topics::CONTROL),
            SetField::Position if property.wanted && !has_position => (None, Topics::POSITION),
            _ => return false,
        };
        self.read |= topic;
        if matches!(property.set, Set::You)
            && group.is_some_and(|group| self.sieve.by_your_seat.require(group, property.wanted))
        {
            return true;
        }
        let Some(place) = self.properties.iter_mut().find(|place| place.is_none()) else { return false };
        *place = Some(Property { group, ..property });
        true
    }
}

/// Tests that must all hold, few enough for a mask.
pub(super) fn parts_of(test: &Cond) -> &[Cond] {
    match test {
        Cond::All(parts) if parts.len() <= Mask::BITS as usize => parts,
        _ => std::slice::from_ref(test),
    }
}

/// Whether a set is a chain of properties that starts at neither of these.
fn is_named_apart_from(mut set: &Set, subjects: [Slot; 2]) -> bool {
    while let Set::Read(of, _) = set {
        set = of;
    }
    match set {
        Set::Var(slot) => !subjects.contains(slot),
        _ => matches!(set, Set::This | Set::You | Set::Active | Set::Event),
    }
}

/// Whether a condition tests the subject itself anywhere, and not only its properties.
fn tests_subject(test: &Cond, subject: Slot) -> bool {
    match test {
        Cond::Test(slot, _) => *slot == subject,
        Cond::All(parts) | Cond::Any(parts) => parts.iter().any(|part| tests_subject(part, subject)),
        Cond::Not(inner) => tests_subject(inner, subject),
        Cond::Is(sides) => matches!(sides[0], Set::Var(slot) if slot == subject) && sides[1].is_description(),
        _ => false,
    }
}
