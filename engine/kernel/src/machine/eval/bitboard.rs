//! Sets of spaces as masks, on a board with few enough of them. Space `(x, y)` is bit `x * height + y`.

use cardwright_lang::ir::{Comparison, Cond, Node, Num, Set, SetField, Zones, bits};

use super::select::{Group, Mask, Members, keep, select};
use super::sets::with_members;
use super::{board, holds, number, quantity, sieve};
use crate::machine::{Flow, Machine};
use crate::state::{FAR, Places, Scope, Space, Topics, by_order};

#[derive(Clone, Copy)]
pub(super) struct Grid {
    height: u32,
    all: Mask,
    /// The spaces whose y is 0.
    first_row: Mask,
}

impl Grid {
    /// `None` unless the set lists spaces in the board's own order, and they all fit in a mask.
    pub fn for_set(m: &Machine, set: &Set) -> Option<Self> {
        if m.rules.board.is_some() && is_in_board_order(set) { Self::of(m) } else { None }
    }

    #[inline]
    pub fn of(m: &Machine) -> Option<Self> {
        let board = m.rules.board.as_ref().filter(|board| board.width * board.height < Mask::BITS as i32)?;
        let (height, all) = (board.height as u32, (1 << (board.width * board.height)) - 1);
        Some(Self { height, all, first_row: all / ((1 << height) - 1) })
    }

    pub fn bit(self, Space { x, y }: Space) -> Mask {
        // What is below 0 becomes too large.
        let (x, y) = (u32::from(x.cast_unsigned()), u32::from(y.cast_unsigned()));
        if y < self.height { Mask::checked_shl(1, x * self.height + y).unwrap_or(0) & self.all } else { 0 }
    }

    pub fn space(self, bit: usize) -> Space {
        Space { x: (bit as u32 / self.height) as i16, y: (bit as u32 % self.height) as i16 }
    }

    pub fn keeping(self, spaces: Mask, test: impl Fn(Space) -> bool) -> Mask {
        bits(spaces).filter(|&bit| test(self.space(bit))).fold(0, |kept, bit| kept | 1 << bit)
    }

    /// The other spaces within some steps, every step onto an open one.
    #[inline]
    pub fn reach(self, origins: Mask, steps: usize, open: Mask) -> Mask {
        let step = |reached, _| reached | self.spread(reached, false) & open;
        (0..steps.min(Mask::BITS as usize)).fold(origins, step) & !origins
    }

    /// The spaces with those one step from them.
    pub fn spread(self, spaces: Mask, diagonal: bool) -> Mask {
        let last_row = self.first_row << (self.height - 1);
        let column = spaces | (spaces & !self.first_row) >> 1 | (spaces & !last_row) << 1;
        let sideways = if diagonal { column } else { spaces };
        (column | sideways >> self.height | sideways << self.height) & self.all
    }

    /// The members of a set that are spaces.
    pub fn spaces_in<'a>(self, m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>) -> Flow<Mask> {
        with_members(m, set, scope, |m, members| {
            Ok(m.scratch[members].iter().filter_map(|thing| thing.space()).fold(0, |all, space| all | self.bit(space)))
        })
    }

    /// Lists a set for which [`Self::for_set`] gave this.
    pub fn push<'a>(self, m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>) -> Flow {
        let start = m.scratch.len();
        board::push_spaces(m);
        m.spend(8)?;
        let spaces = self.mask(m, set, start, scope)?;
        let end = keep(m, start, spaces, start);
        m.scratch.truncate(end);
        Ok(())
    }

    /// Every space is on the scratch stack from `start`, for the tests that have to be put to each.
    pub fn mask<'a>(self, m: &mut Machine<'a>, set: &'a Set, start: usize, scope: &Scope<'_, 'a>) -> Flow<Mask> {
        match set {
            Set::Spaces => Ok(self.all),
            Set::Filter { from, slot, test } => match self.mask(m, from, start, scope)? {
                0 => Ok(0),
                among => select(m, test, &Group { start, slot: *slot, scope, members: Members::Board(self) }, among),
            },
            Set::If(test, branches) => {
                let branch = usize::from(!holds(m, test, scope)?);
                self.mask(m, &branches[branch], start, scope)
            }
            Set::Reach { from, steps, through } => {
                let (origins, steps) = (self.spaces_in(m, from, scope)?, quantity(m, steps, scope)?);
                let open = match is_in_board_order(through) {
                    true => self.mask(m, through, start, scope)?,
                    false => self.spaces_in(m, through, scope)?,
                };
                Ok(self.reach(origins, steps, open))
            }
            _ => Ok(0),
        }
    }

    /// The spaces that pass `distance(it, SET) COMPARISON NUMBER`. `None` for any other form.
    pub fn at_distance<'a>(
        self,
        m: &mut Machine<'a>,
        comparison: Comparison,
        [distance, bound]: &'a [Num; 2],
        group: &Group<'_, 'a>,
    ) -> Flow<Option<Mask>> {
        let Num::Distance { between, diagonal } = distance else { return Ok(None) };
        if !group.is_subject(&between[0])
            || !group.is_fixed(Node::Set(&between[1]))
            || !group.is_fixed(Node::Num(bound))
        {
            return Ok(None);
        }
        m.read |= Topics::POSITION;
        // A space is not near itself where it is one of several.
        let ends = with_members(m, &between[1], group.scope, |m, ends| {
            let ends = &m.scratch[ends];
            let is_plain = ends.len() < 2 || ends.iter().all(|end| end.space().is_none());
            Ok(is_plain.then(|| Places::new(&m.state, &mut m.fog).mask(ends, |space| self.bit(space))))
        })?;
        let Some(ends) = ends else { return Ok(None) };
        let bound = number(m, bound, group.scope)?;
        if ends == 0 {
            return Ok(Some(if comparison.holds(FAR, bound) { self.all } else { 0 }));
        }
        let (mut nearer, mut within) = (0, if bound < 0 { 0 } else { ends });
        for _ in 0..bound.min(Mask::BITS as i32) {
            (nearer, within) = (within, self.spread(within, *diagonal));
        }
        Ok(Some(by_order(comparison, [nearer, within & !nearer, self.all & !within])))
    }

    /// The spaces that pass `any(it.occupants TEST)`, found by testing what is on the board once. `None` for any
    /// other form.
    pub fn occupied<'a>(
        self,
        m: &mut Machine<'a>,
        set: &'a Set,
        group: &Group<'_, 'a>,
        among: Mask,
    ) -> Flow<Option<Mask>> {
        let start = m.scratch.len();
        if !push_occupants(m, set, group)? {
            return Ok(None);
        }
        // They are known to be on the board.
        let bit = |Space { x, y }| Mask::wrapping_shl(1, x as u32 * self.height + y as u32);
        let taken = Places::new(&m.state, &mut m.fog).mask_among(&m.scratch[start..], among, bit);
        m.scratch.truncate(start);
        Ok(Some(taken))
    }
}

/// Lists what is on the board and passes the test of `it.occupants TEST`. False for any other form.
#[inline(always)]
pub(super) fn push_occupants<'a>(m: &mut Machine<'a>, set: &'a Set, group: &Group<'_, 'a>) -> Flow<bool> {
    let (Set::Filter { from, slot, test }, Some(board)) = (set, &m.rules.board) else { return Ok(false) };
    // It will be put to objects on other spaces too, where arithmetic might fail.
    let is_unfit = &mut |node| group.varies_with(node) || matches!(node, Node::Num(Num::Arith(..)));
    let test: &'a Cond = test;
    if !matches!(&**from, Set::Read(of, SetField::Occupants) if group.is_subject(of))
        || (!m.plans.of(test, *slot).is_plain_without(group.slot) && Node::Cond(test).any(is_unfit))
    {
        return Ok(false);
    }
    m.read |= Topics::POSITION;
    sieve::push_passing(m, Zones::of(board.zone), *slot, test, group.scope, usize::MAX).map(|()| true)
}

pub(super) fn is_in_board_order(set: &Set) -> bool {
    match set {
        Set::Spaces | Set::Reach { .. } => true,
        Set::Filter { from, .. } => is_in_board_order(from),
        Set::If(_, branches) => branches.iter().all(is_in_board_order),
        Set::Union(sets) => sets.is_empty(),
        _ => false,
    }
}
