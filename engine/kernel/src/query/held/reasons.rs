//! Why a seat cannot make a move.

use cardwright_lang::Finding;

use super::Match;
use crate::game::Game;
use crate::machine::Refusal;
use crate::query::why_not::{self, Verdict, refusal};
use crate::scenario::Action;

impl<'a> Match<'a> {
    /// As [`why_not`](crate::why_not), for the player in this seat, to whom a hidden card's id is unknown.
    ///
    /// # Errors
    /// If there is no such seat or object, or trying the action passes a limit.
    pub fn why_not(&self, seat: usize, action: &Action) -> Result<Verdict, Box<Finding>> {
        let (game, obstacle) = self.as_seen_from(seat)?;
        why_not::of_action(game, obstacle, action)
    }

    /// As [`why_not_card`](crate::why_not_card), for the player in this seat.
    ///
    /// # Errors
    /// As [`Self::why_not`].
    pub fn why_not_card(&self, seat: usize, id: &str) -> Result<Vec<Verdict>, Box<Finding>> {
        let (game, obstacle) = self.as_seen_from(seat)?;
        why_not::of_card(game, obstacle, id)
    }

    /// With what keeps the seat from taking any action, if anything does.
    fn as_seen_from(&self, seat: usize) -> Result<(Game<'a>, Option<Refusal>), Box<Finding>> {
        let (game, _) = self.referee.stopped(Some(self.seat(seat)?));
        let obstacle = match self.to_move() {
            None => Some(refusal("game-over", "The game is over".to_owned())),
            Some(other) if other != seat => Some(refusal("turn", format!("It is {}'s move", self.players()[other]))),
            Some(_) => self.decision().map(|_| refusal("decision", "A decision must be answered first".to_owned())),
        };
        Ok((game, obstacle))
    }
}
