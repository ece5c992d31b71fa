//! A game to hold: one player at a time is to move, and has a flat list of moves.

mod answers;
pub(super) mod history;
mod moves;
mod reasons;
mod redeal;
pub(super) mod referee;
mod saving;
mod snapshot;
pub(super) mod ways;

use std::sync::Arc;

use cardwright_lang::Finding;

use history::History;
pub use moves::Move;
use referee::{Pending, Referee, Step, Steps, Taken};
pub use saving::Saved;
pub use snapshot::Snapshot;
use ways::{Breadth, Way};

use crate::game::Setup;
use crate::machine::play::actions;
use crate::machine::{Flow, Halt};
use crate::options::Options;
use crate::outcome::{Decision, Simulation, TraceEntry};
use crate::scenario::{Action, Deal, Scenario};
use crate::state::ObjectId;
use crate::trace::Narrator;

/// In one call. A loop of abilities that nobody can stop would otherwise go on for ever.
const MOST_FORCED_PASSES: usize = 200;

/// A game in which one player at a time is to move. Cloning it forks it.
///
/// A player who can only pass is passed for, except the active player in the main phase. Abilities that pay for
/// things are used by the payments that need them, and are not listed.
///
/// ```
/// use cardwright_engine::play::{Match, Move};
/// use cardwright_engine::{Catalog, Options, Scenario, Setup};
///
/// let game = "
/// game: race
/// rules:
///   zones: {deck: {seen_by: nobody}, hand: {seen_by: owner}, table: {in_play: true}}
///   phases: {main: {main: true, begin: [move: {what: first(your card in deck), to: hand}]}}
///   setup: [shuffle: {zone: deck, of: players}]
///   actions: {play: {object: your card in hand, do: [move: {what: self, to: table}]}}
///   checks: [{if: count(card) > 2, then: [lose: players where it is not active]}]
/// cards: [name: Stone]
/// ";
/// let catalog = Catalog::from_files([("race.yaml", game)]).expect("the game is sound");
/// let deck = vec![("Stone".to_owned(), 5)];
/// let scenario = Scenario::from_decks(&catalog, &[deck.clone(), deck], 1)?;
/// let setup = Setup::new(&catalog, &scenario)?;
/// let mut game = Match::start(&setup, Options::default())?;
/// assert_eq!(game.moves().last(), Some(&Move::Pass));
/// while !game.is_over() {
///     game.step_nth(0)?;
/// }
/// assert_eq!(game.winner(), Some(0));
/// # Ok::<(), Box<cardwright_engine::Finding>>(())
/// ```
#[derive(Clone)]
pub struct Match<'a> {
    start: &'a Scenario,
    pub(super) referee: Referee<'a>,
    history: History,
    listed: Arc<Steps>,
}

fn illegal(message: impl Into<String>) -> Box<Finding> {
    Box::new(Finding::error("rejected", message))
}

impl<'a> Match<'a> {
    /// The game after the scenario's own actions. If the last of them, or the set-up, leaves a decision open, its
    /// answers are the first moves. [`Options::max_work`] is for those actions, and then for each move.
    ///
    /// # Errors
    /// If the scenario cannot be loaded, or stops before its last action.
    pub fn start(setup: &'a Setup<'a>, options: Options) -> Result<Self, Box<Finding>> {
        let mut game = Self::unlisted(setup, options)?;
        game.go_on()?;
        Ok(game)
    }

    /// As [`Self::start`], but nobody is passed for and nothing is listed.
    pub(super) fn unlisted(setup: &'a Setup<'a>, options: Options) -> Result<Self, Box<Finding>> {
        let (referee, used) = Referee::start(setup, Options { autopilot: None, ..options }, 0)?;
        let history = History::of(setup.scenario, &referee, used);
        Ok(Self::of(setup, referee, history))
    }

    fn of(setup: &'a Setup<'a>, referee: Referee<'a>, history: History) -> Self {
        let listed = Arc::new(Steps { steps: Vec::new(), is_cut: false });
        Self { start: setup.scenario, referee, history, listed }
    }

    /// The players' ids, by seat.
    pub fn players(&self) -> Vec<String> {
        self.start.state.players.iter().map(|player| player.id.clone()).collect()
    }

    /// The seat, from 0, of the player who is to move. `None` once the game is over.
    pub fn to_move(&self) -> Option<usize> {
        self.referee.mover().map(ObjectId::index)
    }

    pub fn is_over(&self) -> bool {
        self.referee.game.is_over()
    }

    /// The winner's seat. `None` in a draw, and while the game goes on.
    pub fn winner(&self) -> Option<usize> {
        let mut left = self.referee.game.machine.state.players_in_turn_order();
        left.next().filter(|_| self.is_over()).map(ObjectId::index)
    }

    pub fn turn(&self) -> i32 {
        self.referee.game.machine.state.turn().number
    }

    pub fn move_count(&self) -> usize {
        self.listed.steps.len()
    }

    /// The legal moves. Passing comes last.
    pub fn moves(&self) -> Vec<Move> {
        self.listed.steps.iter().map(|step| self.referee.written(step)).collect()
    }

    /// Each of [`Self::moves`] in words.
    pub fn move_texts(&self) -> Vec<String> {
        self.referee.texts(&self.listed.steps)
    }

    /// False if an action or a decision has more than 1,000 ways. [`Self::step`] also takes those that are left out.
    pub fn lists_every_move(&self) -> bool {
        !self.listed.is_cut
    }

    /// The decision that the moves answer, if they do.
    pub fn decision(&self) -> Option<&Decision> {
        self.referee.pending().map(|pending| &pending.decision)
    }

    /// Makes the move at this place of [`Self::moves`].
    ///
    /// # Errors
    /// As [`Self::step`].
    pub fn step_nth(&mut self, index: usize) -> Result<(), Box<Finding>> {
        let count = self.move_count();
        let step = self.listed.steps.get(index).cloned();
        let step = step.ok_or_else(|| illegal(format!("there are {count} moves, so none is number {index}")))?;
        self.take(&step)?;
        self.go_on()
    }

    /// Makes any legal move of the player who is to move.
    ///
    /// # Errors
    /// If it is illegal or passes a limit, and the game is then as it was; or if listing the next moves passes one.
    pub fn step(&mut self, wanted: &Move) -> Result<(), Box<Finding>> {
        self.make(wanted)?;
        self.go_on()
    }

    /// Makes one move and no more.
    pub(super) fn make(&mut self, wanted: &Move) -> Result<(), Box<Finding>> {
        if self.is_over() {
            return Err(illegal("the game is over"));
        }
        let step = match (wanted, self.referee.pending()) {
            (Move::Act(action), None) => Step::Act(self.way_of(action)?),
            (Move::Pass, None) => Step::Pass,
            (_, None) => return Err(illegal("no decision is open")),
            (Move::Answer(answer), Some(_)) if answer.kind().is_some() => {
                return self.record(None, |referee| referee.answer(answer.clone()));
            }
            (_, Some(Pending { decision, picks, .. })) => {
                let step = match wanted {
                    Move::Pick(id) => decision
                        .objects
                        .iter()
                        .position(|it| it == id)
                        .filter(|nth| !picks.contains(nth))
                        .map(Step::Answer),
                    Move::Done => answers::may_stop(decision, picks.len()).then_some(Step::Done),
                    Move::Back => (self.listed.steps == [Step::Back]).then_some(Step::Back),
                    _ => None,
                };
                let Decision { player, prompt, .. } = decision;
                step.ok_or_else(|| {
                    illegal(format!("{player} has yet to answer \"{prompt}\". Legal: {}", decision.legal_answers()))
                })?
            }
        };
        self.take(&step)
    }

    pub(super) fn steps(&self) -> &[Step] {
        &self.listed.steps
    }

    pub(super) fn player(&self, id: Option<&str>) -> Result<Option<ObjectId>, Box<Finding>> {
        let ids = || self.start.state.players.iter().map(|player| player.id.as_str());
        let seat = |id| {
            ids()
                .position(|known| known == id)
                .ok_or_else(|| Box::new(Finding::unknown("unknown-name", "player", id, ids())))
        };
        Ok(id.map(seat).transpose()?.map(ObjectId::new))
    }

    /// Those who are to move before the player pass, and the player's moves are listed.
    pub(super) fn pass_to(&mut self, player: ObjectId) -> Result<(), Box<Finding>> {
        for _ in 0..=self.start.state.players.len() {
            match self.referee.mover() {
                Some(mover) if mover != player => self.make(&Move::Pass)?,
                _ => return self.list(),
            }
        }
        Err(illegal(format!("{} does not get to move", self.start.state.players[player.index()].id)))
    }

    /// Changes how chance will fall, and no card.
    pub(super) fn reseed(&mut self, seed: i64) {
        if let Some(open) = self.referee.priority.pending.as_mut() {
            Arc::make_mut(open).seed = Some(seed);
        } else {
            let m = &mut self.referee.game.machine;
            m.state.dice.stir(seed);
            self.history.add_deal(Deal { action: Some(m.chooser.actions_done), seed, ..Deal::default() });
        }
    }

    fn way_of(&mut self, action: &Action) -> Result<Way, Box<Finding>> {
        let act = action.as_act().ok_or_else(|| illegal("time goes on by the move `pass`"))?;
        let (game, holder) = (&mut self.referee.game, self.referee.priority.holder);
        let attempt = actions::look_up(&mut game.machine, &act).map_err(|halt| game.finding(halt))?;
        let (actor, words) = (attempt.candidate.actor, game.machine.narrator());
        if actor != holder {
            return Err(illegal(format!(
                "that is an action of {}, and {} is to move",
                words.id(actor),
                words.id(holder)
            )));
        }
        Ok(Way::of(&game.machine, &attempt))
    }

    fn take(&mut self, step: &Step) -> Result<(), Box<Finding>> {
        let written = if let Step::Act(way) = step { Some(way.written(&self.referee.game.machine)) } else { None };
        self.record(written, |referee| referee.take(step))
    }

    fn record(
        &mut self,
        written: Option<Action>,
        take: impl FnOnce(&mut Referee<'a>) -> Flow<Option<Taken>>,
    ) -> Result<(), Box<Finding>> {
        let outcome = self.history.record(&mut self.referee, written, take);
        outcome.map_err(|halt| Box::new(self.referee.game.finding(halt)))
    }

    fn list(&mut self) -> Result<(), Box<Finding>> {
        self.referee.collect();
        let (listed, outcome) = match self.referee.list(Breadth::Checked, |_, _| true) {
            Ok(listed) => (listed, Ok(())),
            Err(halt) => (Steps { steps: vec![Step::Pass], is_cut: true }, Err(halt)),
        };
        self.listed = Arc::new(listed);
        outcome.map_err(|halt: Halt| Box::new(self.referee.game.finding(halt)))
    }

    /// Passes for those who can do nothing else, and lists the moves.
    pub(super) fn go_on(&mut self) -> Result<(), Box<Finding>> {
        self.list()?;
        for _ in 0..MOST_FORCED_PASSES {
            let m = &self.referee.game.machine;
            let (turn, holder) = (m.state.turn(), self.referee.priority.holder);
            let is_main = turn.step == m.rules.main_step && holder == turn.active && self.referee.is_stack_empty();
            if is_main || self.listed.steps != [Step::Pass] || self.take(&Step::Pass).is_err() {
                break;
            }
            self.list()?;
        }
        Ok(())
    }

    /// Equal for equal positions of games from one [`Setup`], as [`Game::hash`](crate::Game::hash) is. It also takes in
    /// whose move it is, and the open decision.
    pub fn hash(&self) -> u64 {
        self.referee.hash()
    }

    fn seat(&self, seat: usize) -> Result<ObjectId, Box<Finding>> {
        let count = self.start.state.players.len();
        let unknown = || Finding::error("unknown-name", format!("there are {count} seats, so none is number {seat}"));
        (seat < count).then(|| ObjectId::new(seat)).ok_or_else(|| Box::new(unknown()))
    }

    /// The state, the open decision and the trace as the player in this seat sees them. With no seat, all is seen.
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn view(&self, seat: Option<usize>) -> Result<Simulation, Box<Finding>> {
        let (mut game, halt) = self.referee.stopped(seat.map(|seat| self.seat(seat)).transpose()?);
        Ok(game.report(halt))
    }

    /// Only the trace of [`Self::view`], which takes far less time.
    ///
    /// # Errors
    /// If there is no such seat.
    #[doc(hidden)]
    pub fn trace(&self, seat: usize) -> Result<Vec<TraceEntry>, Box<Finding>> {
        let (viewer, m) = (Some(self.seat(seat)?), &self.referee.game.machine);
        if self.decision().is_none() {
            return Ok(m.trace.worded(Narrator { viewer, ..m.narrator() }));
        }
        let (game, _) = self.referee.stopped(viewer);
        Ok(game.machine.trace.worded(game.machine.narrator()))
    }

    /// Deals the cards that this seat cannot see again, in agreement with all that it has seen, and changes how chance
    /// will fall. Its view stays the same. Players are taken to know which cards each began with.
    ///
    /// # Errors
    /// If there is no such seat, or no deal is found with which the open decision comes up as it did.
    pub fn redeal(&mut self, seat: usize, seed: i64) -> Result<(), Box<Finding>> {
        let (referee, deal) = self.referee.redealt(self.seat(seat)?, seed)?;
        self.referee = referee;
        self.history.add_deal(deal);
        self.list()
    }

    /// The scenario that replays the game up to here. It shows every card.
    pub fn to_scenario(&self) -> Scenario {
        self.history.scenario(self.start, &self.referee)
    }
}
