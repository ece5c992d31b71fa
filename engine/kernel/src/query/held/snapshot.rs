//! A held game as bytes from which it goes on with no replay.

use cardwright_lang::Finding;

use super::history::{History, Log};
use super::referee::{Doing, Priority, Referee};
use super::ways::Way;
use super::{Match, Saved};
use crate::game::{Game, Setup};
use crate::options::Options;
use crate::scenario::Scenario;
use crate::state::ObjectId;

/// A [`Saved`] game, together with its state. It shows every card.
///
/// Only the build that made it can use the state, and nothing in that is checked. So whoever keeps one must see to it that it
/// is not altered, and must give it to [`Match::resume`] only in that build. [`Self::saved`] works in any.
#[doc(hidden)]
pub struct Snapshot {
    /// Its scenario has only the action that is under way, and that action's answers.
    latest: Saved,
    earlier: Log,
    /// The digest of the game and cards that the state refers to.
    cards: u64,
    state: Option<Vec<u8>>,
}

impl Snapshot {
    pub fn to_bytes(&self) -> Vec<u8> {
        let latest = serde_json::to_string(&self.latest).unwrap_or_default();
        let head = postcard::to_stdvec(&(latest, &self.earlier, self.cards)).unwrap_or_default();
        [&head[..], self.state.as_deref().unwrap_or_default()].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let ((latest, earlier, cards), state): ((&str, _, _), _) = postcard::take_from_bytes(bytes).ok()?;
        let state = (!state.is_empty()).then(|| state.to_vec());
        Some(Self { latest: serde_json::from_str(latest).ok()?, earlier, cards, state })
    }

    /// [`Match::resume`] takes the [`Setup`] of this.
    pub fn start(&self) -> &Scenario {
        &self.latest.scenario
    }

    /// For replaying it. `None` if this build cannot read its moves.
    pub fn saved(&self) -> Option<Saved> {
        let mut saved = self.latest.clone();
        self.earlier.put_first_in(&mut saved.scenario).ok().map(|()| saved)
    }
}

#[doc(hidden)]
impl<'a> Match<'a> {
    pub fn snapshot(&self) -> Snapshot {
        let Referee { game, priority, .. } = &self.referee;
        let way = match self.referee.pending().map(|pending| &pending.doing) {
            Some(Doing::Act(way)) => Some(way.clone()),
            _ => None,
        };
        let open = self.referee.pending().map(|_| way);
        Snapshot {
            latest: self.saved_with(self.history.under_way(self.start, &self.referee)),
            earlier: self.history.log(),
            cards: game.machine.state.cards().catalog.digest(),
            state: game.pack(&(priority.declaring, open)),
        }
    }

    /// The game with no trace so far, and with its moves listed only if they answer a decision. `None` if it has to be
    /// replayed, as it does once any card has changed.
    pub fn resume(setup: &'a Setup<'a>, snapshot: &Snapshot, options: Options) -> Option<Self> {
        let Snapshot { latest, earlier, cards, state } = snapshot;
        let state = state.as_ref().filter(|_| *cards == setup.catalog.digest())?;
        let options = Options { autopilot: None, viewer: None, stop_after: None, ..options };
        let (game, (declaring, open)): (_, (_, Option<Option<Way>>)) = Game::unpack(setup, state, options)?;
        let priority = Priority { holder: ObjectId::default(), passes: 0, declaring, pending: None };
        let (mut referee, begun) = (Referee::of(game, priority), latest.scenario.actions.first().cloned());
        if let Some(way) = open {
            let doing = way.map(Doing::Act).or(begun.clone().map(Doing::Pass)).unwrap_or(Doing::Opening);
            referee.run(doing, latest.scenario.choices.clone()).ok().filter(Option::is_none)?;
        }
        let mut game = Self::of(setup, referee, History::after(earlier.clone(), begun));
        game.take_up(latest);
        if game.decision().is_some() {
            game.list().ok()?;
        }
        Some(game)
    }

    /// # Errors
    /// If that passes a limit.
    pub fn list_moves(&mut self) -> Result<(), Box<Finding>> {
        if self.steps().is_empty() { self.list() } else { Ok(()) }
    }
}
