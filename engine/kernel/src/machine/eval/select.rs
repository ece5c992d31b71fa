//! Selectors as set operations. A test is put to up to 64 things at once, each a bit of a mask: `and` narrows the
//! mask, `or` joins masks, and what does not depend on the thing is worked out once.

use cardwright_lang::ir::{Comparison, Cond, Node, Num, Set, SetField, Slot, Test, ZoneId, Zones, bits};
use rustc_hash::FxHashSet;

use super::bitboard::Grid;
use super::plan::parts_of;
use super::sets::{Lone, lone, push, with_members};
use super::{board, calculate, catalog, history, holds, number, read, sieve};
use crate::machine::{Flow, Machine};
use crate::state::{Object, Scope, by_order, is_this_turn};

/// One bit for each member of a [`Group`].
pub(super) type Mask = u64;
/// A number for each member of a group.
pub(super) type Column = [i32; Mask::BITS as usize];

/// Things that stand together on the scratch stack, each in turn the subject of a test.
#[derive(Clone, Copy)]
pub(super) struct Group<'s, 'a> {
    pub start: usize,
    pub slot: Slot,
    pub scope: &'s Scope<'s, 'a>,
    pub members: Members,
}

#[derive(Clone, Copy)]
pub(super) enum Members {
    Any,
    /// Objects from this zone's pile.
    Pile(ZoneId),
    /// Every space of the board.
    Board(Grid),
}

impl Group<'_, '_> {
    pub fn is_subject(&self, set: &Set) -> bool {
        matches!(set, Set::Var(slot) if *slot == self.slot)
    }

    #[inline]
    pub fn varies_with(&self, node: Node) -> bool {
        match node {
            Node::Set(Set::Var(slot)) | Node::Cond(Cond::Test(slot, _)) => *slot == self.slot,
            _ => is_unrepeatable(node),
        }
    }

    /// Whether an expression has one value for all members, and can be worked out once.
    #[inline]
    pub fn is_fixed(&self, node: Node) -> bool {
        let is_named = |set: &Set| matches!(set, Set::This | Set::You);
        let is_plainly_fixed = match node {
            Node::Num(Num::Const(_)) => true,
            Node::Num(Num::Read(of, _)) | Node::Set(Set::Read(of, _)) => is_named(of) || is_of_queue(of),
            Node::Set(set) => is_named(set),
            _ => false,
        };
        is_plainly_fixed || !node.any(&mut |node| self.varies_with(node))
    }
}

#[inline]
fn is_of_queue(set: &Set) -> bool {
    matches!(set, Set::Union(sets) if sets.iter().all(|set| matches!(set, Set::Queued(_))))
}

#[inline]
pub(crate) fn is_unrepeatable(node: Node) -> bool {
    matches!(
        node,
        Node::Set(Set::Random(..) | Set::Offered(_))
            | Node::Num(Num::Random(_) | Num::Forbidders(_))
            | Node::Cond(Cond::Can(_) | Cond::Allowed(_) | Cond::Heard(_))
    )
}

/// Whether it makes no difference how many things a test is put to.
#[inline]
pub(super) fn can_stop_early<'a>(m: &mut Machine<'a>, test: &'a Cond, subject: Slot) -> bool {
    !m.is_plain() && m.plans.of(test, subject).can_stop_early
}

/// Lists the members of a filtered set. It may stop once it has `enough`.
#[inline]
pub(super) fn filter<'a>(m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>, enough: usize) -> Flow {
    match set {
        Set::Filter { from, slot, test } if !m.is_plain() => match **from {
            Set::Pool(zones) if zones.meets(m.unread.shuffles) => push_unordered(m, zones, *slot, test, scope),
            Set::Pool(zones) => sieve::push_passing(m, zones, *slot, test, scope, enough),
            _ => filter_listed(m, set, scope, enough),
        },
        _ => filter_listed(m, set, scope, enough),
    }
}

/// A list has a pile's order in it only if it has two things from that pile.
#[cold]
fn push_unordered<'a>(m: &mut Machine<'a>, zones: Zones, slot: Slot, test: &'a Cond, scope: &Scope<'_, 'a>) -> Flow {
    let (start, mut seen) = (m.scratch.len(), Zones::NONE);
    sieve::push_passing(m, zones, slot, test, scope, usize::MAX)?;
    let is_orderless = |all: &FxHashSet<usize>| all.contains(&std::ptr::from_ref(test).addr());
    if m.scratch.len() < start + 2 || m.orderless.as_deref().is_some_and(is_orderless) {
        return Ok(());
    }
    for object in m.scratch[start..].iter().filter_map(|&thing| m.state.object_of(thing)) {
        m.unread.read_orders(&m.state, seen & Zones::of(object.zone));
        seen |= Zones::of(object.zone);
    }
    Ok(())
}

#[inline(never)]
fn filter_listed<'a>(m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>, enough: usize) -> Flow {
    let (Set::Filter { from, slot, test }, start) = (set, m.scratch.len()) else { return push(m, set, scope) };
    if let Some(grid) = Grid::for_set(m, from).filter(|_| !m.is_plain()) {
        return grid.push(m, set, scope);
    }
    if matches!(**from, Set::Catalog) && !m.is_plain() {
        let (parts, group) = (parts_of(test), Group { start, slot: *slot, scope, members: Members::Any });
        let rest = catalog::push_likely(m, parts, *slot, scope)?;
        return if rest == 0 { Ok(()) } else { narrow(m, parts, rest, group, enough) };
    }
    if history::is_past(from) && is_this_turn(test, *slot) && !m.is_plain() {
        history::push_this_turn(m, from)?;
    } else {
        push(m, from, scope)?;
    }
    narrow(m, std::slice::from_ref(test), 1, Group { start, slot: *slot, scope, members: Members::Any }, enough)
}

/// Keeps, of everything from the group's start to the top of the scratch stack, what passes the `chosen` tests.
pub(super) fn narrow<'a>(
    m: &mut Machine<'a>,
    tests: &'a [Cond],
    chosen: Mask,
    group: Group<'_, 'a>,
    enough: usize,
) -> Flow {
    let (mut kept, mut part, end) = (group.start, group, m.scratch.len());
    let width = if enough == usize::MAX { Mask::BITS as usize } else { 16 };
    while part.start < end && kept - group.start < enough {
        let mut left = Mask::MAX >> (Mask::BITS as usize - width.min(end - part.start));
        for test in bits(chosen).map(|nth| &tests[nth]) {
            left = match left {
                0 => break,
                _ if m.is_plain() => one_by_one(m, test, &part, left)?,
                _ => select(m, test, &part, left)?,
            };
        }
        kept = keep(m, part.start, left, kept);
        part.start += width;
    }
    m.scratch.truncate(kept);
    Ok(())
}

/// Moves some members of the group at `start` down to `to`, and gives the place after them.
#[inline]
pub(super) fn keep(m: &mut Machine, start: usize, members: Mask, mut to: usize) -> usize {
    let things = m.scratch.as_mut_slice();
    for member in bits(members) {
        things[to] = things[start + member];
        to += 1;
    }
    to
}

/// Those among some members of a group that pass a test.
pub(super) fn select<'a>(m: &mut Machine<'a>, test: &'a Cond, group: &Group<'_, 'a>, among: Mask) -> Flow<Mask> {
    match test {
        Cond::Test(slot, test) if *slot == group.slot => passing(m, test, group, among),
        Cond::Not(_) | Cond::All(_) | Cond::Any(_) => joining(m, test, group, among),
        Cond::Is(sides) if matches!(sides[0], Set::This) && sides[1].single_test().is_some() => {
            Ok(if holds(m, test, group.scope)? { among } else { 0 })
        }
        // With only one or two, it is quicker to test each by itself.
        _ if (among & (among - 1)).is_power_of_two() || among.is_power_of_two() => one_by_one(m, test, group, among),
        _ => by_form(m, test, group, among),
    }
}

/// What putting something to a group counts as.
#[inline]
fn weight(among: Mask) -> usize {
    1 + (among.ilog2() - among.trailing_zeros()) as usize / 8
}

#[inline(never)]
fn joining<'a>(m: &mut Machine<'a>, test: &'a Cond, group: &Group<'_, 'a>, among: Mask) -> Flow<Mask> {
    m.spend(1)?;
    let (tests, flip) = match test {
        Cond::All(tests) => (tests, 0),
        Cond::Any(tests) => (tests, among),
        Cond::Not(inner) => return Ok(among & !select(m, inner, group, among)?),
        _ => return select(m, test, group, among),
    };
    // Those that have passed every test so far or, for `or`, failed every one.
    let mut left = among;
    for test in tests {
        left &= select(m, test, group, left)? ^ flip;
        if left == 0 {
            break;
        }
    }
    Ok(left ^ flip)
}

#[inline(never)]
fn by_form<'a>(m: &mut Machine<'a>, test: &'a Cond, group: &Group<'_, 'a>, among: Mask) -> Flow<Mask> {
    m.spend(weight(among))?;
    let passed = match (test, group.members) {
        (Cond::Is(sides), _) => meeting(m, sides, group, among)?,
        (Cond::Compare(comparison, sides), Members::Board(grid)) => grid.at_distance(m, *comparison, sides, group)?,
        (Cond::Compare(comparison, sides), _) => board::at_distance(m, *comparison, sides, group, among),
        (Cond::Exists(set), Members::Board(grid)) => grid.occupied(m, set, group, among)?,
        _ => None,
    };
    match (passed, test) {
        (Some(passed), _) => Ok(passed & among),
        (None, Cond::Compare(comparison, sides)) => comparing(m, *comparison, sides, group, among),
        (None, _) if group.is_fixed(Node::Cond(test)) => Ok(if holds(m, test, group.scope)? { among } else { 0 }),
        (None, _) => one_by_one(m, test, group, among),
    }
}

#[inline(never)]
fn one_by_one<'a>(m: &mut Machine<'a>, test: &'a Cond, group: &Group<'_, 'a>, among: Mask) -> Flow<Mask> {
    let mut passed = 0;
    for member in bits(among) {
        m.spend(1)?;
        passed |=
            Mask::from(holds(m, test, &group.scope.about(group.slot, m.scratch[group.start + member]))?) << member;
    }
    Ok(passed)
}

/// The members that are objects and pass, and those that are not objects.
#[inline]
fn objects_where(m: &Machine, group: &Group, among: Mask, test: impl Fn(&Object) -> bool) -> (Mask, Mask) {
    let (things, mut passed, mut others) = (&m.scratch[group.start..], 0, 0);
    for member in bits(among) {
        match m.state.object_of(things[member]) {
            Some(object) => passed |= Mask::from(test(object)) << member,
            None => others |= 1 << member,
        }
    }
    (passed, others)
}

#[inline(never)]
fn passing(m: &mut Machine, test: &Test, group: &Group, among: Mask) -> Flow<Mask> {
    m.spend(weight(among))?;
    let verdict = match group.members {
        Members::Pile(zone) => sieve::verdict_of_test(&m.state, test, zone, &mut m.read),
        // A space has no trait to test.
        Members::Board(_) => Some(false),
        Members::Any => None,
    };
    if let Some(found) = verdict {
        return Ok(if found { among } else { 0 });
    }
    m.read |= read::topics_of(test);
    // The commonest tests have loops of their own, with no choice inside.
    let (passed, others) = match *test {
        Test::Type(types) => objects_where(m, group, among, |object| object.summary.types & types != 0),
        Test::Doomed => objects_where(m, group, among, |object| object.dooms > 0),
        Test::Keyword(keyword) => objects_where(m, group, among, |object| object.has_keyword(keyword)),
        Test::Note(note) => objects_where(m, group, among, |object| object.note(note).flag()),
        Test::Present => (0, among),
        _ => objects_where(m, group, among, |object| read::object_passes(object, test)),
    };
    let other_passes = |&member: &usize| read::passes(m, m.scratch[group.start + member], test);
    Ok(bits(others).filter(other_passes).fold(passed, |passed, member| passed | 1 << member))
}

/// `it is SET` or `it.PROPERTY is SET`. `None` for any other form.
fn meeting<'a>(
    m: &mut Machine<'a>,
    [left, right]: &'a [Set; 2],
    group: &Group<'_, 'a>,
    among: Mask,
) -> Flow<Option<Mask>> {
    let field = match left {
        Set::Read(of, field) if group.is_subject(of) => Some(*field),
        _ if group.is_subject(left) => None,
        _ => return Ok(None),
    };
    match right {
        Set::Words(words) if words.len() == 1 => {
            if let Some(SetField::Words(tag)) = field {
                return passing(m, &Test::Word(tag, words[0]), group, among).map(Some);
            }
        }
        Set::Filter { slot, test, .. } if field.is_none() && right.is_description() => {
            let is_closed = *slot == group.slot || group.is_fixed(Node::Cond(test));
            return is_closed.then(|| select(m, test, &Group { slot: *slot, ..*group }, among)).transpose();
        }
        Set::Filter { .. } => {
            let only = field.zip(right.single_test());
            return Ok(only.and_then(|(field, test)| properties_passing(m, field, test, group, among)));
        }
        // These hold more than they list.
        Set::Pool(_) | Set::Spaces | Set::Union(_) => return Ok(None),
        // Most of the time nothing is queued.
        Set::Read(of, _) if is_of_queue(of) && lone(m, of, group.scope) == Lone::Nothing => return Ok(Some(0)),
        _ if group.is_fixed(Node::Set(right)) => {}
        _ => return Ok(None),
    }
    if let (None, Members::Board(grid)) = (field, group.members) {
        return grid.spaces_in(m, right, group.scope).map(Some);
    }
    with_members(m, right, group.scope, |m, wanted| {
        let mut passed = 0;
        if wanted.is_empty() {
            return Ok(Some(passed));
        }
        m.spend(weight(among) * wanted.len())?;
        if let (Some(SetField::Words(tag)), &[only]) = (field, &m.scratch[wanted.clone()])
            && let Some(word) = only.word()
        {
            return passing(m, &Test::Word(tag, word), group, among).map(Some);
        }
        for member in bits(among) {
            let thing = m.scratch[group.start + member];
            let meets = match field.map_or(Lone::One(thing), |field| read::one(m, thing, field)) {
                Lone::Nothing => false,
                Lone::One(found) => m.scratch[wanted.clone()].contains(&found),
                Lone::Several => with_members(m, left, &group.scope.about(group.slot, thing), |m, found| {
                    m.spend(found.len() * wanted.len() / 16)?;
                    Ok(m.scratch[found].iter().any(|found| m.scratch[wanted.clone()].contains(found)))
                })?,
            };
            passed |= Mask::from(meets) << member;
        }
        Ok(Some(passed))
    })
}

/// The members whose property passes. `None` if that of some member is several things.
#[inline(never)]
fn properties_passing(m: &mut Machine, field: SetField, test: &Test, group: &Group, among: Mask) -> Option<Mask> {
    let mut passed = 0;
    for member in bits(among) {
        match read::one(m, m.scratch[group.start + member], field) {
            Lone::Nothing => {}
            Lone::One(found) => passed |= Mask::from(read::passes(m, found, test)) << member,
            Lone::Several => return None,
        }
    }
    Some(passed)
}

#[inline(never)]
fn comparing<'a>(
    m: &mut Machine<'a>,
    comparison: Comparison,
    sides: &'a [Num; 2],
    group: &Group<'_, 'a>,
    among: Mask,
) -> Flow<Mask> {
    let (mut left, mut right) = ([0; _], [0; _]);
    column(m, &sides[0], group, among, &mut left)?;
    column(m, &sides[1], group, among, &mut right)?;
    let (mut less, mut greater) = (0, 0);
    for member in bits(among) {
        less |= Mask::from(left[member] < right[member]) << member;
        greater |= Mask::from(left[member] > right[member]) << member;
    }
    Ok(by_order(comparison, [less, among & !(less | greater), greater]))
}

/// Works a number out for some members of a group.
fn column<'a>(m: &mut Machine<'a>, sum: &'a Num, group: &Group<'_, 'a>, among: Mask, out: &mut Column) -> Flow {
    m.spend(2 * weight(among))?;
    match sum {
        Num::Const(value) => out.fill(*value),
        Num::Read(of, field) if group.is_subject(of) => {
            bits(among).for_each(|member| out[member] = read::number(m, m.scratch[group.start + member], field));
        }
        Num::Distance { between, diagonal }
            if group.is_subject(&between[0]) && group.is_fixed(Node::Set(&between[1])) =>
        {
            board::distances(m, &between[1], *diagonal, group, among, out)?;
        }
        _ if group.is_fixed(Node::Num(sum)) => out.fill(number(m, sum, group.scope)?),
        Num::Arith(operator, sides) => {
            let mut right = [0; _];
            column(m, &sides[0], group, among, out)?;
            column(m, &sides[1], group, among, &mut right)?;
            for member in bits(among) {
                out[member] = calculate(*operator, out[member], right[member])?;
            }
        }
        _ => {
            for member in bits(among) {
                out[member] = number(m, sum, &group.scope.about(group.slot, m.scratch[group.start + member]))?;
            }
        }
    }
    Ok(())
}
