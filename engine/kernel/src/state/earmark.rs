//! The parts of pools that are not like the rest.

use std::sync::Arc;

use cardwright_lang::ir::{Produce, Types};

use super::{Context, ObjectId, State};

/// Some of a player's pool, which is for certain things only, does something when spent, or was made by what a symbol
/// asks for. The pool's own number includes it.
#[derive(Clone, Debug)]
pub(crate) struct Earmark<'a> {
    pub player: ObjectId,
    /// Its place among the game's pools.
    pub pool: usize,
    pub amount: i32,
    /// Known only where some ability asks what is spent.
    pub maker: Option<ObjectId>,
    /// Of what made it.
    pub types: Types,
    pub terms: Option<(&'a Produce, Arc<Context<'a>>)>,
}

impl<'a> State<'a> {
    /// Some may be stale, as any step may empty a pool.
    #[inline]
    pub fn earmarks(&self) -> &[Earmark<'a>] {
        &self.earmarks
    }
}
