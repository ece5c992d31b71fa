//! Where things are on a rectangular board.

use cardwright_lang::ir::Types;

use super::{ObjectId, Space, State, Thing};

impl State<'_> {
    pub fn is_on_board(&self, Space { x, y }: Space) -> bool {
        let has = |board: &cardwright_lang::rules::Board| {
            (0..board.width).contains(&x.into()) && (0..board.height).contains(&y.into())
        };
        self.rules.board.as_ref().is_some_and(has)
    }

    pub fn on_board(&self) -> &[ObjectId] {
        self.rules.board.as_ref().map_or(&[], |board| self.pile(board.zone))
    }

    pub fn occupants(&self, space: Space) -> impl Iterator<Item = ObjectId> {
        self.on_board().iter().copied().filter(move |&id| self[id].position == Some(space))
    }

    /// What keeps an object of these types, for this player, off a space.
    pub fn obstacle(&self, space: Space, types: Types, controller: ObjectId) -> Option<ObjectId> {
        let board = self.rules.board.as_ref()?;
        self.occupants(space).find(|&id| {
            let other = &self[id];
            let clashes = board.exclusive.iter().any(|group| group & types != 0 && group & other.summary.types != 0);
            clashes && other.dooms == 0 && (!board.per_player || other.controller == controller)
        })
    }

    #[inline]
    pub fn position_of(&self, thing: Thing) -> Option<Space> {
        match self.object_of(thing) {
            Some(object) => object.position,
            None => thing.space().or_else(|| self.event_of(thing)?.position),
        }
    }
}
