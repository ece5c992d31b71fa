//! The geometry of a rectangular board.

use cardwright_lang::ir::{Comparison, Num, Set};
use cardwright_lang::rules::Rules;
use smallvec::SmallVec;

use super::quantity;
use super::select::{Column, Group, Mask};
use super::sets::{Lone, lone, push, with_members};
use crate::machine::{Flow, Machine};
use crate::state::{Places, Scope, Space, Thing, Topics};

/// What decides who stands where.
pub(super) fn occupancy(rules: &Rules) -> Topics {
    rules.board.as_ref().map_or(Topics::NONE, |board| Topics::POSITION | Topics::zone(board.zone))
}

pub(super) fn push_spaces(m: &mut Machine) {
    let (width, height) = m.rules.board.as_ref().map_or((0, 0), |board| (board.width as i16, board.height as i16));
    if m.spaces.is_empty() {
        m.spaces = (0..width).flat_map(|x| (0..height).map(move |y| Thing::from(Space { x, y }))).collect();
    }
    m.scratch.extend_from_slice(&m.spaces);
}

/// See [`Places::shortest`].
#[inline(never)]
pub(super) fn distance<'a>(
    m: &mut Machine<'a>,
    [from, to]: &'a [Set; 2],
    diagonal: bool,
    scope: &Scope<'_, 'a>,
) -> Flow<i32> {
    m.read |= Topics::POSITION;
    if let (Lone::One(from), Lone::One(to)) = (lone(m, from, scope), lone(m, to, scope)) {
        return Ok(m.places().distance([from, to], diagonal));
    }
    with_members(m, from, scope, |m, from| {
        with_members(m, to, scope, |m, to| {
            m.spend(from.len() * to.len())?;
            Ok(Places::new(&m.state, &mut m.fog).shortest(&m.scratch[from], &m.scratch[to], diagonal))
        })
    })
}

/// The members that pass `distance(it, self) COMPARISON CONSTANT`, or the like for a name. `None` for any other form.
pub(super) fn at_distance(
    m: &mut Machine,
    comparison: Comparison,
    sides: &[Num; 2],
    group: &Group,
    among: Mask,
) -> Option<Mask> {
    let [Num::Distance { between: ends, diagonal }, Num::Const(bound)] = sides else { return None };
    let [from, to @ (Set::This | Set::Var(_))] = &**ends else { return None };
    if !group.is_subject(from) || group.is_subject(to) {
        return None;
    }
    let Lone::One(to) = lone(m, to, group.scope) else { return None };
    m.read |= Topics::POSITION;
    let from = &m.scratch[group.start..];
    Some(Places::new(&m.state, &mut m.fog).at_distance(from, among, to, *diagonal, (comparison, *bound)))
}

/// [`distance`] from each of a group's members.
pub(super) fn distances<'a>(
    m: &mut Machine<'a>,
    to: &'a Set,
    diagonal: bool,
    group: &Group<'_, 'a>,
    among: Mask,
    out: &mut Column,
) -> Flow {
    m.read |= Topics::POSITION;
    with_members(m, to, group.scope, |m, ends| {
        m.spend(among.count_ones() as usize * ends.len() / 4)?;
        let (from, to) = (&m.scratch[group.start..], &m.scratch[ends]);
        Places::new(&m.state, &mut m.fog).each_shortest(from, among, to, diagonal, out);
        Ok(())
    })
}

/// The spaces within some orthogonal steps, every step onto a space in `through`; by x, then y.
pub(super) fn push_reach<'a>(
    m: &mut Machine<'a>,
    from: &'a Set,
    steps: &'a Num,
    through: &'a Set,
    scope: &Scope<'_, 'a>,
) -> Flow {
    let Some(board) = &m.rules.board else { return Ok(()) };
    let start = m.scratch.len();
    push(m, from, scope)?;
    let (origins, steps) = (m.scratch.len(), quantity(m, steps, scope)?);
    let mut open = SpaceSet::new(board.width, board.height);
    with_members(m, through, scope, |m, members| {
        m.scratch[members].iter().filter_map(|thing| thing.space()).for_each(|space| open.insert(space));
        Ok(())
    })?;
    for space in m.scratch[start..].iter().filter_map(|thing| thing.space()) {
        open.take(space);
    }
    let mut frontier = start..origins;
    for _ in 0..steps {
        m.spend(frontier.len())?;
        for at in frontier.clone() {
            let Some(Space { x, y }) = m.scratch[at].space() else { continue };
            let beside = [(-1, 0), (1, 0), (0, -1), (0, 1)];
            for next in beside.map(|(across, down)| Space { x: x.saturating_add(across), y: y.saturating_add(down) }) {
                if open.take(next) {
                    m.scratch.push(next.into());
                }
            }
        }
        frontier = frontier.end..m.scratch.len();
        if frontier.is_empty() {
            break;
        }
    }
    m.scratch.drain(start..origins);
    m.scratch[start..].sort_unstable_by_key(|thing| thing.space());
    Ok(())
}

/// One bit for each space of a board.
struct SpaceSet {
    width: i32,
    height: i32,
    words: SmallVec<[u64; 2]>,
}

impl SpaceSet {
    fn new(width: i32, height: i32) -> Self {
        Self { width, height, words: SmallVec::from_elem(0, ((width * height) as usize).div_ceil(64)) }
    }

    #[inline]
    fn place(&self, space: Space) -> Option<(usize, u64)> {
        let (x, y) = (i32::from(space.x), i32::from(space.y));
        let index =
            ((0..self.width).contains(&x) && (0..self.height).contains(&y)).then(|| (x * self.height + y) as usize)?;
        Some((index / 64, 1 << (index % 64)))
    }

    fn insert(&mut self, space: Space) {
        if let Some((word, bit)) = self.place(space) {
            self.words[word] |= bit;
        }
    }

    /// Removes a space, and says whether it was there.
    fn take(&mut self, space: Space) -> bool {
        let Some((word, bit)) = self.place(space) else { return false };
        let had = self.words[word] & bit != 0;
        self.words[word] &= !bit;
        had
    }
}
