//! Playing a game to its end.

use cardwright_lang::{Catalog, Finding};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::players::{Players, Strategy, Table, was_taken};
use super::{declaration, search, tree};
use crate::game::{Game, Setup};
use crate::machine::play::actions::{self, Attempt};
use crate::machine::{Flow, Halt, Machine};
use crate::options::{Options, TraceLevel};
use crate::outcome::Simulation;
use crate::scenario::{Action, Scenario};
use crate::state::{Breach, CardRef, ObjectId};

/// Stops a player who could go on for ever, say with a free ability.
pub(super) const MOST_ACTIONS_IN_A_PHASE: usize = 60;
/// How often a phase is played again, and how often something resolves again with other answers.
const MOST_REPLAYS: usize = 16;

/// A game that was played on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Playout {
    /// The scenario with every action and answer added, which replays the game.
    pub scenario: Scenario,
    /// Where it ended, without a trace. Unless `game_over`, it ran out of turns or budget.
    pub result: Simulation,
    /// Each card that was the object of an action: the seat that acted, and the card's key.
    pub used: Vec<(usize, String)>,
    /// An invariant of the engine that was broken, or an action that left no way to go on.
    pub fault: Option<String>,
}

/// How a game that was played on ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ending {
    /// If not, it ran out of turns or budget.
    pub game_over: bool,
    /// The winner's seat.
    pub winner: Option<usize>,
    pub turn: i32,
    pub limit: Option<String>,
    /// As in [`Playout`], but with no repeats.
    pub used: Vec<(usize, String)>,
    pub fault: Option<String>,
}

/// Takes a scenario's actions, then lets each seat's strategy play on until the game ends or `last_turn` has.
/// Seats beyond the list play at random. [`Options::max_work`] is for the whole game, its players' thinking included.
///
/// # Errors
/// If the scenario cannot be loaded, or one of its own actions is rejected.
pub fn play_out(
    catalog: &Catalog,
    scenario: &Scenario,
    strategies: &[Strategy],
    last_turn: i32,
    options: Options,
) -> Result<Playout, Box<Finding>> {
    let setup = Setup::new(catalog, scenario)?;
    if has_search(strategies) {
        return tree::playout::play(&setup, strategies, last_turn, options);
    }
    let mut record = Record { actions: Some(scenario.actions.clone()), ..Record::default() };
    let (mut game, halt) = play_on(&setup, &mut record, strategies, last_turn, options)?;
    let (result, Record { actions, used, fault, .. }) = (game.report(halt), record);
    let (actions, choices) = (actions.unwrap_or_default(), [&scenario.choices[..], &result.invented_choices].concat());
    let scenario = Scenario { actions, choices, expect: None, ..scenario.clone() };
    Ok(Playout { scenario, result, used: keys(&used), fault })
}

/// Plays the same game as [`play_out`], for a caller who has no use for its actions or its last state.
///
/// # Errors
/// As [`play_out`].
pub fn play_to_end(
    catalog: &Catalog,
    scenario: &Scenario,
    strategies: &[Strategy],
    last_turn: i32,
    options: Options,
) -> Result<Ending, Box<Finding>> {
    if has_search(strategies) {
        return play_out(catalog, scenario, strategies, last_turn, options).map(Ending::of);
    }
    let setup = Setup::new(catalog, scenario)?;
    let mut record = Record { used: Vec::with_capacity(256), ..Record::default() };
    let (Game { machine: m, .. }, halt) = play_on(&setup, &mut record, strategies, last_turn, options)?;
    let Record { mut used, fault, .. } = record;
    let mut seen = FxHashSet::with_capacity_and_hasher(used.len(), FxBuildHasher);
    used.retain(|(seat, card)| seen.insert((*seat as u64) << u32::BITS | u64::from(card.id.card)));
    let game_over = m.state.is_over();
    Ok(Ending {
        game_over,
        winner: m.state.players_in_turn_order().next().filter(|_| game_over).map(ObjectId::index),
        turn: m.state.turn().number,
        limit: if let Some(Halt::Limit(limit)) = halt { Some(m.budget.describe(limit)) } else { None },
        used: keys(&used),
        fault,
    })
}

fn has_search(strategies: &[Strategy]) -> bool {
    strategies.iter().any(|strategy| matches!(strategy, Strategy::Search { .. }))
}

impl Ending {
    fn of(Playout { result, mut used, fault, .. }: Playout) -> Self {
        used.sort_unstable();
        used.dedup();
        let winner = result.winner.and_then(|id| result.state.players.iter().position(|player| player.id == id));
        Self { game_over: result.game_over, winner, turn: result.state.turn, limit: result.limit, used, fault }
    }
}

fn keys(used: &[(usize, CardRef)]) -> Vec<(usize, String)> {
    used.iter().map(|(seat, card)| (*seat, card.card.key.clone())).collect()
}

fn play_on<'a>(
    setup: &'a Setup,
    record: &mut Record<'a>,
    strategies: &[Strategy],
    last_turn: i32,
    options: Options,
) -> Result<(Game<'a>, Option<Halt>), Box<Finding>> {
    let seed = options.autopilot.unwrap_or(setup.scenario.seed.cast_unsigned());
    let mut game =
        Game::load(setup, Options { trace: TraceLevel::Off, autopilot: Some(seed), viewer: None, ..options })?;
    game.machine.state.reserve_for_game();
    if record.actions.is_none() {
        game.machine.chooser.invented = None;
    }
    let end = match game.play_script() {
        Err(Halt::Rejected) => {
            let (message, index) = (&game.machine.refusal.message, game.machine.chooser.actions_done);
            return Err(Box::new(Finding::error("rejected", message).at(format!("$.actions[{index}]"))));
        }
        outcome => outcome.and_then(|()| record.play(&mut game, Players::new(seed), strategies, last_turn)),
    };
    Ok((game, end.err()))
}

/// What has been done so far.
#[derive(Default)]
struct Record<'a> {
    actions: Option<Vec<Action>>,
    used: Vec<(usize, CardRef<'a>)>,
    fault: Option<String>,
    /// Only a declaration that could be final as it stands is added to.
    is_careful: bool,
}

impl<'a> Record<'a> {
    fn play(&mut self, game: &mut Game<'a>, mut players: Players<'a>, strategies: &[Strategy], last_turn: i32) -> Flow {
        game.machine.explains = false;
        while game.machine.state.turn().number <= last_turn && self.fault.is_none() {
            self.finish_phase(&mut game.machine, &mut players, strategies)?;
            game.collect();
        }
        Ok(())
    }

    /// What was done in a phase may leave no way out of it, as an incomplete block does. It is then played again, with
    /// more care and other answers.
    fn finish_phase(&mut self, m: &mut Machine<'a>, players: &mut Players<'a>, strategies: &[Strategy]) -> Flow {
        let (mark, actions, used) = (m.mark(), self.actions.as_ref().map_or(0, Vec::len), self.used.len());
        let mut outcome = Ok(false);
        for replays in 0..MOST_REPLAYS {
            self.is_careful = replays > 0;
            players.begin_phase();
            outcome = match search::has_priority(m) {
                true => self.play_with_priority(m, players, strategies),
                false => self.play_phase(m, players, strategies),
            };
            if outcome != Ok(false) {
                break;
            }
            m.undo(&mark);
            m.chooser.stir(replays);
            self.actions.iter_mut().for_each(|all| all.truncate(actions));
            self.used.truncate(used);
        }
        m.release(mark);
        if !outcome? {
            self.fault = Some(format!("no way was found to leave the {}", m.rules.steps[m.state.turn().step].text));
        }
        Ok(())
    }

    /// Each player in turn acts until they pass. False if the phase then cannot be left.
    fn play_phase(&mut self, m: &mut Machine<'a>, players: &mut Players<'a>, strategies: &[Strategy]) -> Flow<bool> {
        for player in m.state.players_in_turn_order() {
            let strategy = strategies.get(m.state.decider(player).index()).copied().unwrap_or_default();
            for _ in 0..MOST_ACTIONS_IN_A_PHASE {
                if self.fault.is_some() || !players.act(m, self, player, strategy)? {
                    break;
                }
            }
        }
        if self.fault.is_some() { Ok(true) } else { self.pass(m, search::next_phase(m)) }
    }

    /// As [`Self::play_phase`], where each action waits on the stack until everyone has passed in a row.
    fn play_with_priority(
        &mut self,
        m: &mut Machine<'a>,
        players: &mut Players<'a>,
        strategies: &[Strategy],
    ) -> Flow<bool> {
        let place = |m: &Machine| (m.state.turn().number, m.rules.steps[m.state.turn().step].phase);
        let (phase, mut actions_left) = (place(m), MOST_ACTIONS_IN_A_PHASE);
        while place(m) == phase && self.fault.is_none() {
            let (mut passes, mut has_acted) = (0, false);
            let mut seats = m.state.players_in_turn_order().cycle();
            while passes < m.state.players_in_turn_order().count()
                && let Some(player) = seats.next()
            {
                let (strategy, before) =
                    (strategies.get(m.state.decider(player).index()).copied().unwrap_or_default(), actions_left);
                while actions_left > 0 && self.fault.is_none() && players.act(m, self, player, strategy)? {
                    actions_left -= 1;
                }
                (passes, has_acted) = if actions_left < before { (1, true) } else { (passes + 1, has_acted) };
                // Nobody answers the active player's declaration until it is final.
                if actions_left < before && player == m.state.turn().active && search::finishing(m).is_some() {
                    break;
                }
            }
            let finishing = if has_acted { search::finishing(m) } else { None };
            if self.fault.is_none() && !self.pass(m, finishing.unwrap_or_else(|| search::pass_once(m)))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn pass(&mut self, m: &mut Machine<'a>, pass: Action) -> Flow<bool> {
        let mut outcome = self.commit(m, |m| actions::take(m, &pass));
        // A random answer may have been a dead end, such as an extra cost that cannot be paid.
        for replays in 1..MOST_REPLAYS {
            if stands(outcome) || !(self.is_careful || matches!(pass, Action::Resolve(_))) {
                break;
            }
            m.chooser.stir(replays);
            outcome = self.commit(m, |m| actions::take(m, &pass));
        }
        if let Some(actions) = self.actions.as_mut().filter(|_| stands(outcome)) {
            actions.push(pass);
        }
        was_taken(outcome)
    }

    /// Undoes an action that turns out not to stand, and checks the invariants after one that does.
    fn commit(&mut self, m: &mut Machine<'a>, take: impl FnOnce(&mut Machine<'a>) -> Flow) -> Flow {
        let mark = m.mark();
        let outcome = take(m);
        if outcome.is_ok() {
            self.check(m, m.state.breach_since(&mark.state));
        } else if !stands(outcome) {
            m.undo(&mark);
        }
        m.release(mark);
        outcome
    }

    fn check(&mut self, m: &Machine, breach: Option<Breach>) {
        self.fault = breach.map(|breach| in_words(m, breach));
    }
}

pub(super) fn in_words(m: &Machine, breach: Breach) -> String {
    match breach {
        Breach::NotInOneZone(id) => format!("{} is not in exactly one zone", m.narrator().label(id)),
        Breach::NoSpaceOfItsOwn(id) => format!("{} has no space of its own", m.narrator().label(id)),
        Breach::OutlivedByModifier(id) => format!("a modifier outlived {}", m.narrator().label(id)),
        Breach::Unsettled => "the game did not settle after an action".to_owned(),
    }
}

/// An action that ends the game or reaches a limit stands.
fn stands(outcome: Flow) -> bool {
    !matches!(outcome, Err(Halt::Rejected | Halt::NeedsArguments))
}

impl<'a> Table<'a> for Record<'a> {
    fn take(&mut self, m: &mut Machine<'a>, attempt: &Attempt<'a>) -> Flow {
        let (candidate, active) = (attempt.candidate, m.state.turn().active);
        let card = candidate.object.map(|id| m.state[id].card);
        let hold = search::has_priority(m);
        if hold && self.is_careful && declaration::is_left_unfinished(m, attempt)? {
            return Err(Halt::Rejected);
        }
        let outcome = self.commit(m, |m| actions::begin(m, attempt).and_then(|entry| actions::finish(m, hold, entry)));
        if stands(outcome) {
            if let Some(actions) = &mut self.actions {
                let position = attempt.position.filter(|_| m.arguments_read.position);
                let taken = Attempt { position, hold: hold && !m.state.agenda().stack.is_empty(), ..attempt.clone() };
                actions.push(search::written(m, &taken, m.arguments_read.x, active));
            }
            self.used.extend(card.map(|card| (candidate.actor.index(), card)));
        }
        outcome
    }
}
