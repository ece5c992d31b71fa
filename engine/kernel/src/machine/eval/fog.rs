//! Running an action once for many placings of what is on the board.
//!
//! In a fog, each piece stands on one of several spaces that it could be on. Whatever looks at where it stands narrows
//! those to the spaces on which it would have seen the same. So in the end, the run holds for every placing that is left.

use cardwright_lang::ir::{Comparison, Cond, Node, Num, Set, bits};
use smallvec::SmallVec;

use super::bitboard::{Grid, is_in_board_order, push_occupants};
use super::select::{Group, Mask, Members, keep, select};
use super::sets::{push, things};
use super::{board, holds, quantity};
use crate::machine::{Flow, Machine};
use crate::state::{Look, ObjectId, Onlooker, Places, Property, Scope, Space, State, Thing, Topics};

/// Some spaces for each object on the board, in the order of its pile. It stands for every way to take one of each.
pub(crate) type Placings = SmallVec<[Mask; 6]>;

#[derive(Clone)]
pub(crate) struct Fog {
    grid: Grid,
    pieces: SmallVec<[Piece; 6]>,
    began: u32,
    /// Something looked at a place that is in no placing, such as where a unit died earlier.
    pub has_failed: bool,
}

#[derive(Clone, Copy)]
struct Piece {
    id: ObjectId,
    stands: Space,
    could: Mask,
    /// Where it would have made no difference so far.
    alike: Mask,
}

/// What passes a test wherever the pieces stand, and what may.
#[derive(Clone, Copy)]
struct Bounds {
    sure: Mask,
    maybe: Mask,
}

impl Fog {
    /// Where things stand now. `None` if there is no board, or its spaces do not fit in a mask.
    pub fn placing(m: &Machine) -> Option<Placings> {
        let grid = Grid::of(m)?;
        m.state.on_board().iter().map(|&id| Some(grid.bit(m.state[id].position.unwatched()?))).collect()
    }

    /// Moves the pieces to one of the placings in `among`, which is a part of `could`, and begins to narrow that.
    pub fn spread(m: &mut Machine, could: &Placings, among: &Placings) {
        let Some(grid) = Grid::of(m) else { return };
        let mut taken = among.iter().filter(|spaces| spaces.is_power_of_two()).fold(0, |all, space| all | space);
        let mut pieces = SmallVec::new();
        for (nth, (&could, &alike)) in could.iter().zip(among).enumerate() {
            let (id, free) = (m.state.on_board()[nth], if alike & !taken == 0 { alike } else { alike & !taken });
            let stands = grid.space(free.trailing_zeros() as usize);
            taken |= grid.bit(stands);
            if m.state[id].position.unwatched() != Some(stands) {
                m.state.write(id, Property::Position(Some(stands)));
            }
            pieces.push(Piece { id, stands, could, alike });
        }
        // What was worked out from their places has to look again, and so be seen to.
        if could.iter().any(|spaces| !spaces.is_power_of_two()) {
            m.state.touch(Topics::POSITION);
        }
        let fog =
            Self { grid, pieces, began: m.state.now(), has_failed: m.fog.as_ref().is_some_and(|it| it.has_failed) };
        match &mut m.fog {
            Some(old) => **old = fog,
            None => m.fog = Some(Box::new(fog)),
        }
    }

    /// The placings from which the run would have gone the same way.
    pub fn alike(&self) -> Placings {
        self.pieces.iter().map(|piece| piece.alike).collect()
    }

    /// The placings in which those would have ended.
    pub fn outcome(&self, state: &State) -> Placings {
        let spaces = |&id: &ObjectId| match self.unmoved(state, id) {
            Some(nth) => self.pieces[nth].alike,
            None => state[id].position.unwatched().map_or(0, |space| self.grid.bit(space)),
        };
        state.on_board().iter().map(spaces).collect()
    }

    fn unmoved(&self, state: &State, id: ObjectId) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.id == id && state[id].position.unwatched() == Some(piece.stands))
    }

    fn could(&self, state: &State, id: ObjectId) -> Mask {
        let stands = || state[id].position.unwatched().map_or(0, |space| self.grid.bit(space));
        self.unmoved(state, id).map_or_else(stands, |nth| self.pieces[nth].could)
    }

    /// The piece that a thing is, unless its place is the same in every placing.
    fn looking_at(&mut self, state: &State, thing: Thing) -> Option<usize> {
        let id = thing.object().filter(|&id| state[id].position.is_some())?;
        self.has_failed |= state[id].arrived <= self.began && self.pieces.iter().all(|piece| piece.id != id);
        self.unmoved(state, id).filter(|&nth| !self.pieces[nth].alike.is_power_of_two())
    }

    fn see_place(&mut self, state: &State, thing: Thing) {
        if let Some(nth) = self.looking_at(state, thing) {
            self.pieces[nth].alike = self.grid.bit(self.pieces[nth].stands);
        }
    }

    fn see_among(&mut self, state: &State, thing: Thing, spaces: Mask) {
        if let Some(nth) = self.looking_at(state, thing) {
            let (stands, alike) = (self.grid.bit(self.pieces[nth].stands), &mut self.pieces[nth].alike);
            *alike &= if stands & spaces == 0 { !spaces } else { stands };
        }
    }

    fn see_distance(&mut self, state: &State, ends: [Thing; 2], diagonal: bool, test: Option<(Comparison, i32)>) {
        let Some((from, to)) = Places::unwatched(state).of(ends[0]).zip(Places::unwatched(state).of(ends[1])) else {
            return;
        };
        if ends[0] == ends[1] {
            return;
        }
        let (grid, [one, other]) = (self.grid, ends.map(|end| self.looking_at(state, end)));
        let seen = |a, b| {
            let length = Space::distance(a, b, diagonal);
            test.map_or(length, |(comparison, bound)| comparison.holds(length, bound).into())
        };
        let wanted = seen(from, to);
        let mut others = SmallVec::<[Space; 16]>::new();
        match other.map(|nth| &mut self.pieces[nth].alike) {
            Some(alike) => {
                *alike = grid.keeping(*alike, |space| seen(from, space) == wanted);
                others.extend(bits(*alike).map(|index| grid.space(index)));
            }
            None => others.push(to),
        }
        if let Some(alike) = one.map(|nth| &mut self.pieces[nth].alike) {
            *alike = grid.keeping(*alike, |space| others.iter().all(|&other| seen(space, other) == wanted));
        }
    }
}

impl Onlooker for Fog {
    fn note(&mut self, state: &State, look: Look) {
        match look {
            Look::Place(thing) => self.see_place(state, thing),
            Look::Among(thing, spaces) => self.see_among(state, thing, spaces),
            Look::WhetherOn(id, space) => self.see_among(state, id.into(), self.grid.bit(space)),
            Look::Distance { ends, diagonal, test } => self.see_distance(state, ends, diagonal, test),
        }
    }
}

/// Lists a set from which a player or chance takes `count` things, or at least one. If those are spaces, it lists all that
/// some placing offers, which saves telling the placings apart. With no `count`, it makes no difference if there are none.
#[cold]
pub(super) fn push_offered<'a>(
    m: &mut Machine<'a>,
    mut set: &'a Set,
    count: Option<&'a Num>,
    scope: &Scope<'_, 'a>,
) -> Flow {
    while let Set::If(test, branches) = set {
        set = &branches[usize::from(!holds(m, test, scope)?)];
    }
    let Some(grid) = Grid::for_set(m, set) else { return push(m, set, scope) };
    let needed = count.map_or(Ok(0), |count| quantity(m, count, scope).map(|count| count.max(1)))?;
    let start = m.scratch.len();
    board::push_spaces(m);
    m.spend(8)?;
    let Bounds { sure, maybe } = bounds(m, grid, set, start, scope)?;
    let is_enough = sure.count_ones() as usize >= needed;
    let end = if is_enough { keep(m, start, maybe, start) } else { start };
    m.scratch.truncate(end);
    if is_enough { Ok(()) } else { push(m, set, scope) }
}

/// Every space is on the scratch stack from `start`.
fn bounds<'a>(m: &mut Machine<'a>, grid: Grid, set: &'a Set, start: usize, scope: &Scope<'_, 'a>) -> Flow<Bounds> {
    match set {
        Set::Filter { from, slot, test } => {
            let among = bounds(m, grid, from, start, scope)?;
            passing(m, test, &Group { start, slot: *slot, scope, members: Members::Board(grid) }, among)
        }
        Set::If(test, branches) => {
            let branch = usize::from(!holds(m, test, scope)?);
            bounds(m, grid, &branches[branch], start, scope)
        }
        Set::Reach { from, steps, through } if is_in_board_order(through) => {
            let (origins, steps) = (grid.spaces_in(m, from, scope)?, quantity(m, steps, scope)?);
            let Bounds { sure, maybe } = bounds(m, grid, through, start, scope)?;
            Ok(Bounds { sure: grid.reach(origins, steps, sure), maybe: grid.reach(origins, steps, maybe) })
        }
        _ => grid.mask(m, set, start, scope).map(|spaces| Bounds { sure: spaces, maybe: spaces }),
    }
}

fn passing<'a>(m: &mut Machine<'a>, test: &'a Cond, group: &Group<'_, 'a>, among: Bounds) -> Flow<Bounds> {
    if among.maybe == 0 {
        return Ok(among);
    }
    let found = match test {
        Cond::All(tests) => return tests.iter().try_fold(among, |among, test| passing(m, test, group, among)),
        Cond::Not(inner) => {
            let Bounds { sure, maybe } = passing(m, inner, group, Bounds { sure: among.maybe, ..among })?;
            Some(Bounds { sure: !maybe, maybe: !sure })
        }
        Cond::Is(sides) => match &**sides {
            [subject, described @ Set::Filter { slot, test, .. }]
                if group.is_subject(subject)
                    && described.is_description()
                    && (*slot == group.slot || group.is_fixed(Node::Cond(test))) =>
            {
                return passing(m, test, &Group { slot: *slot, ..*group }, among);
            }
            _ => None,
        },
        Cond::Exists(set) => occupied(m, set, group)?,
        Cond::Compare(comparison, sides) => at_distance(m, *comparison, sides, group)?,
        _ => None,
    };
    let Bounds { sure, maybe } = match found {
        Some(found) => found,
        None => select(m, test, group, among.maybe).map(|spaces| Bounds { sure: spaces, maybe: spaces })?,
    };
    Ok(Bounds { sure: among.sure & sure, maybe: among.maybe & maybe })
}

/// The spaces that pass `any(it.occupants TEST)`. `None` for any other form.
fn occupied<'a>(m: &mut Machine<'a>, set: &'a Set, group: &Group<'_, 'a>) -> Flow<Option<Bounds>> {
    let start = m.scratch.len();
    let (true, Some(fog)) = (push_occupants(m, set, group)?, &m.fog) else { return Ok(None) };
    let mut taken = Bounds { sure: 0, maybe: 0 };
    for id in m.scratch.drain(start..).filter_map(Thing::object) {
        let could = fog.could(&m.state, id);
        taken.sure |= if could.is_power_of_two() { could } else { 0 };
        taken.maybe |= could;
    }
    Ok(Some(taken))
}

/// The spaces that pass `distance(it, SET) == 1`, for a set of what is on the board. `None` for any other form.
fn at_distance<'a>(
    m: &mut Machine<'a>,
    comparison: Comparison,
    sides: &'a [Num; 2],
    group: &Group<'_, 'a>,
) -> Flow<Option<Bounds>> {
    let (Comparison::Equal, [Num::Distance { between, diagonal }, Num::Const(1)]) = (comparison, sides) else {
        return Ok(None);
    };
    if !group.is_subject(&between[0]) || !group.is_fixed(Node::Set(&between[1])) {
        return Ok(None);
    }
    let ends = things(m, &between[1], group.scope)?;
    let Some(fog) = &m.fog else { return Ok(None) };
    let (mut near, mut taken) = (Bounds { sure: 0, maybe: 0 }, 0);
    for end in ends {
        let Some(id) = end.object().filter(|id| m.state.on_board().contains(id)) else { return Ok(None) };
        let could = fog.could(&m.state, id);
        near.sure |= if could.is_power_of_two() { fog.grid.spread(could, *diagonal) } else { 0 };
        near.maybe |= fog.grid.spread(could, *diagonal);
        taken |= could;
    }
    Ok(Some(Bounds { sure: near.sure & !taken, ..near }))
}
