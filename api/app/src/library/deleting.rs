//! Deleting a whole game. Its history stays, so reverting that revision brings it back.

use cardwright_store::Role;

use super::plan::Plan;
use super::snapshot::Snapshot;
use crate::access::Caller;
use crate::error::{Error, Result};

/// `confirmation` must be the game's key again.
pub fn delete_game(base: &Snapshot, caller: &Caller, game: &str, confirmation: &str) -> Result<Plan> {
    let loaded = base.game(caller, game)?;
    let (key, cards) = (loaded.key(), loaded.cards.len());
    caller.require(Role::Admin, Some(key))?;
    if confirmation != key {
        let message = format!("this deletes `{key}` and all of its cards ({cards}); to confirm, give its key again");
        return Err(Error::invalid(message));
    }
    let mut plan = Plan::new(base);
    plan.delete(loaded);
    Ok(plan)
}
