//! The geometry of a rectangular board.

use cardwright_lang::ir::{Num, Set, Types};

use crate::Position;
use crate::run::{Flow, Run};
use crate::value::{Context, ObjectId, Thing, Things};

/// The distance to something that is not on the board.
const FAR: i32 = 1_000;

impl<'a> Run<'a> {
    pub fn spaces(&self) -> impl Iterator<Item = Position> + use<> {
        let (width, height) = self.rules.board.as_ref().map_or((0, 0), |board| (board.width, board.height));
        (0..width).flat_map(move |x| (0..height).map(move |y| Position { x, y }))
    }

    pub fn is_on_board(&self, space: Position) -> bool {
        self.rules
            .board
            .as_ref()
            .is_some_and(|board| (0..board.width).contains(&space.x) && (0..board.height).contains(&space.y))
    }

    pub fn occupants(&self, space: Position) -> impl Iterator<Item = ObjectId> {
        let on_board = self.rules.board.iter().flat_map(|board| &self.state.zones[usize::from(board.zone)]);
        on_board.copied().filter(move |&id| self.state.objects[id].position == Some(space))
    }

    /// What keeps an object of these types, for this player, off a space.
    pub fn obstacle(&self, space: Position, types: Types, controller: ObjectId) -> Option<ObjectId> {
        let board = self.rules.board.as_ref()?;
        self.occupants(space).find(|&id| {
            let other = &self.state.objects[id];
            let clashes = board.exclusive.iter().any(|group| group & types != 0 && group & other.traits().types != 0);
            clashes && other.dooms == 0 && (!board.per_player || other.current_controller() == controller)
        })
    }

    /// The shortest distance between two different things, so that a set's own member can be near that set.
    pub(super) fn distance(&self, from: &[Thing<'a>], to: &[Thing<'a>], diagonal: bool) -> i32 {
        let pairs = from.iter().flat_map(|&a| to.iter().map(move |&b| (a, b)));
        let lengths = pairs.filter(|(a, b)| a != b || from.len() * to.len() == 1).filter_map(|(a, b)| {
            let (a, b) = (self.position_of(a)?, self.position_of(b)?);
            let (across, down) = ((a.x - b.x).abs(), (a.y - b.y).abs());
            Some(if diagonal { across.max(down) } else { across + down })
        });
        lengths.min().unwrap_or(FAR)
    }

    pub(super) fn reach(
        &mut self,
        from: &'a Set,
        steps: &'a Num,
        through: &'a Set,
        context: &mut Context<'a>,
    ) -> Flow<Things<'a>> {
        let mut seen: Vec<Position> = self.things(from, context)?.into_iter().filter_map(Thing::space).collect();
        let (steps, open) = (self.quantity(steps, context)?, self.things(through, context)?);
        let (origins, mut frontier) = (seen.len(), 0..seen.len());
        for _ in 0..steps.min(open.len()) {
            for index in frontier.clone() {
                self.spend(1 + open.len() / 16)?;
                let Position { x, y } = seen[index];
                for next in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(|(x, y)| Position { x, y }) {
                    if open.contains(&Thing::Space(next)) && !seen.contains(&next) {
                        seen.push(next);
                    }
                }
            }
            frontier = frontier.end..seen.len();
        }
        seen[origins..].sort_by_key(|space| (space.x, space.y));
        Ok(seen[origins..].iter().copied().map(Thing::Space).collect())
    }
}
