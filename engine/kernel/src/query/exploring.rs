//! What a search through a game's positions needs beyond [`Game::step`].

use super::legal::{LegalAction, ask, list_by_mode};
use crate::game::{Game, NotTaken};
use crate::machine::play::candidates::Shortlist;
use crate::machine::play::{Missing, actions};
use crate::scenario::{Action, Answer};

#[doc(hidden)]
impl Game<'_> {
    /// As [`Game::step`], but it stays where it stops, so that the state at a decision can be read. After that it can
    /// only be dropped.
    pub fn step_until_stopped(&mut self, action: &Action, answers: &[Answer]) -> Option<NotTaken> {
        let m = &mut self.machine;
        m.chooser.follow(answers.to_vec().into());
        m.budget.renew();
        m.looked_at.clear();
        let mark = m.mark();
        let outcome = actions::take(m, action);
        m.release(mark);
        let not_taken = outcome.err().and_then(|halt| self.why_not_taken(halt));
        self.machine.chooser.actions_done += usize::from(not_taken.is_none());
        not_taken
    }

    /// The legal actions of the player in the first seat with the objects whose ids are `wanted`, and with none.
    /// Passing is left out. There are none if listing them takes too much work.
    pub fn first_players_actions(&mut self, wanted: impl Fn(&str) -> bool) -> Vec<LegalAction> {
        self.actions_of_seat(0, wanted)
    }

    /// The same for any seat, counted from 0.
    pub fn actions_of_seat(&mut self, seat: usize, wanted: impl Fn(&str) -> bool) -> Vec<LegalAction> {
        self.machine.budget.renew();
        let listed = ask(&mut self.machine, |m| {
            let (mut listed, mut shortlist) = (Vec::new(), Shortlist::default());
            if let Some(player) = m.state.seats().nth(seat) {
                shortlist.fill(m, player)?;
            }
            let is_wanted = |object| wanted(&m.narrator().id(object));
            let candidates: Vec<_> =
                shortlist.iter().filter(|candidate| candidate.object.is_none_or(is_wanted)).collect();
            for candidate in candidates {
                list_by_mode(m, candidate.bare(Missing::Asks), &mut listed)?;
            }
            Ok(listed)
        });
        listed.unwrap_or_default()
    }

    /// How much of [`Options::max_work`](crate::Options::max_work) the last call took.
    pub fn work(&self) -> u64 {
        self.machine.budget.spent
    }
}
