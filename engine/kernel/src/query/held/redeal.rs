//! Dealing the hidden cards again, in the middle of an action too.

use std::sync::Arc;

use cardwright_lang::Finding;

use super::answers;
use super::referee::{Doing, Pending, Referee};
use crate::game::{Game, deal};
use crate::scenario::Deal;
use crate::state::{HandleId, ObjectId};

const MOST_TRIES: i64 = 64;

impl Referee<'_> {
    /// Gives the game with other hidden cards and other chance, and the deal that made it.
    pub fn redealt(&self, player: ObjectId, seed: i64) -> Result<(Self, Deal), Box<Finding>> {
        let m = &self.game.machine;
        let seen_by = Some(m.narrator().id(player).into());
        let mut wanted = Deal { action: Some(m.chooser.actions_done), seen_by, seed, ..Deal::default() };
        let dealt = |wanted: &Deal| {
            let mut other = self.clone();
            other.renew_budget();
            match deal(&mut other.game.machine, wanted) {
                Ok(()) => Ok(other),
                Err(halt) => Err(Box::new(other.game.finding(halt))),
            }
        };
        let Some(pending) = self.pending() else { return Ok((dealt(&wanted)?, wanted)) };
        // The deal comes before the action, which must then look the same to the player as far as it has gone.
        let (mut game, halt) = self.stopped(Some(player));
        (wanted.keep, wanted.keep_dice) = (self.met_in_action(&game, player, pending), true);
        wanted.action = wanted.action.filter(|_| !matches!(pending.doing, Doing::Opening));
        let seen = game.report(halt);
        for attempt in 0..MOST_TRIES {
            wanted.seed = seed.wrapping_add(attempt << 32);
            let mut other = dealt(&wanted)?;
            let (mut game, halt) = other.stopped(Some(player));
            let now = game.report(halt);
            if (&now.state, &now.decision) == (&seen.state, &seen.decision)
                && matches!(other.run(pending.doing.clone(), pending.answers.clone()), Ok(None))
                && let Some(open) = other.priority.pending.as_mut().map(Arc::make_mut)
            {
                open.seed = Some(seed);
                if answers::count(&open.decision) == answers::count(&pending.decision) {
                    open.picks.clone_from(&pending.picks);
                }
                return Ok((other, wanted));
            }
        }
        Err(Box::new(Finding::error("limit", "no deal was found with which the open decision comes up as it did")))
    }

    /// The ids of the hidden cards that the action has shown to the player so far, or that it and its answers name.
    fn met_in_action(&self, stopped: &Game, player: ObjectId, pending: &Pending) -> Vec<String> {
        let (before, after) = (&self.game.machine, &stopped.machine);
        let last_seen = |game: &Game, card| {
            game.machine.state.derived().sightings.memory().map(|memory| memory.last_seen(player, card))
        };
        let was_hidden = |id| crate::trace::Narrator { viewer: Some(player), ..before.narrator() }.is_hidden(id);
        let is_met = |&card: &HandleId| {
            was_hidden(before.state.handles()[card].current)
                && (!after.narrator().is_hidden(after.state.handles()[card].current)
                    || last_seen(&self.game, card) != last_seen(stopped, card))
        };
        let met = (0..before.state.handles().len()).map(HandleId::new).filter(is_met);
        let mut ids = before.narrator().ids(met.map(|card| before.state.handles()[card].current));
        let offered = pending.decision.objects.iter().filter(|_| self.mover() == Some(player));
        let act = if let Doing::Act(way) = &pending.doing { way.written(before).as_act() } else { None };
        let acted = act.iter().flat_map(|act| act.object.iter().chain(&act.target).chain(&act.targets));
        let named =
            pending.answers.iter().flat_map(|answer| answer.objects.iter().flatten()).chain(offered).chain(acted);
        ids.extend(named.filter(|id| before.state.find(id).is_some_and(was_hidden)).cloned());
        ids.sort();
        ids.dedup();
        ids
    }
}
