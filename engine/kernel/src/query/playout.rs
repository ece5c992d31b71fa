//! Playing a game to its end with simple seeded players.

use cardwright_lang::ir::{NOWHERE, SEATS};
use cardwright_lang::{Catalog, Finding};

use super::legal::Bookmark;
use crate::actions::Attempt;
use crate::choice::Chooser;
use crate::dice::Dice;
use crate::load::Prepared;
use crate::run::{Flow, Halt, Run};
use crate::value::{Context, ObjectId};
use crate::{Action, Options, Scenario, Simulation, Status, TraceLevel};

/// Stops a player who could go on for ever, say with a free ability.
const MOST_ACTIONS_IN_A_PHASE: usize = 60;
/// A random player with something legal to do passes one time in this many.
const PASSES_ONE_IN: usize = 16;
/// How many ways to take each action a greedy player compares.
const WAYS_COMPARED: usize = 4;

/// How a player picks actions. Both answer decisions at random.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    #[default]
    Random,
    /// Looks one action ahead, and takes the one that leaves it best placed by the game's `score`.
    Greedy,
}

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
    let prepared = Prepared::new(catalog, scenario)?;
    let seed = options.autopilot.unwrap_or(scenario.seed.cast_unsigned());
    let run = Run::load(
        catalog,
        scenario,
        &prepared,
        Options { trace: TraceLevel::Off, autopilot: Some(seed), viewer: None, ..options },
    )?;
    let mut table = Table {
        run,
        dice: Dice::new(seed, Dice::PLAYERS),
        actions: scenario.actions.clone(),
        used: Vec::new(),
        fault: None,
    };
    let end = match table.run.take_all(scenario, &scenario.actions) {
        Some((index, Halt::Rejected { message, .. })) => {
            return Err(Box::new(Finding::error("rejected", message).at(format!("$.actions[{index}]"))));
        }
        Some((_, halt)) => Some(halt),
        None => table.play(strategies, last_turn).err().map(|halt| *halt),
    };
    let Table { mut run, actions, used, fault, .. } = table;
    let result = match end {
        Some(Halt::Limit(what)) => {
            Simulation { limit: Some(run.describe_limit(what)), ..run.report(Status::LimitReached) }
        }
        _ => run.report(Status::Completed),
    };
    let choices = [scenario.choices.clone(), result.invented_choices.clone()].concat();
    Ok(Playout { scenario: Scenario { actions, choices, expect: None, ..scenario.clone() }, result, used, fault })
}

struct Table<'a> {
    run: Run<'a>,
    dice: Dice,
    actions: Vec<Action>,
    used: Vec<(usize, String)>,
    fault: Option<String>,
}

impl<'a> Table<'a> {
    fn play(&mut self, strategies: &[Strategy], last_turn: i32) -> Flow {
        while self.run.state.turn <= last_turn && self.fault.is_none() {
            let (phase_start, actions_before, used_before) = (self.run.bookmark(), self.actions.len(), self.used.len());
            let chooser = self.run.chooser.clone();
            let mut tries = 0;
            while !self.play_phase(strategies)? {
                // What was done in this phase, such as an incomplete block, cannot stand.
                self.run.return_to(&phase_start)?;
                self.run.chooser = chooser.clone();
                self.actions.truncate(actions_before);
                self.used.truncate(used_before);
                tries += 1;
                if tries == MOST_ACTIONS_IN_A_PHASE {
                    self.fault = Some(format!(
                        "no way was found to leave the {} phase",
                        self.run.rules.phases[self.run.state.phase]
                    ));
                    break;
                }
            }
        }
        Ok(())
    }

    /// Each player in turn acts until they pass. False if the phase then cannot be left.
    fn play_phase(&mut self, strategies: &[Strategy]) -> Flow<bool> {
        for player in self.run.state.players_in_turn_order() {
            for _ in 0..MOST_ACTIONS_IN_A_PHASE {
                let acted = match strategies.get(player).copied().unwrap_or_default() {
                    Strategy::Random => self.act_at_random(player)?,
                    Strategy::Greedy => self.act_greedily(player)?,
                };
                if !acted || self.fault.is_some() {
                    break;
                }
            }
        }
        let (mark, pass) = (self.run.bookmark(), self.run.ways_to_pass().swap_remove(0));
        Ok(self.fault.is_some() || self.commit(&mark, pass, None)?)
    }

    fn act_at_random(&mut self, player: ObjectId) -> Flow<bool> {
        let mut candidates = self.run.candidates(player)?;
        if candidates.is_empty() || self.dice.roll(PASSES_ONE_IN) == 0 {
            return Ok(false);
        }
        self.dice.draw(&mut candidates, usize::MAX);
        let mark = self.run.bookmark();
        for candidate in candidates {
            for action in self.ways(&mark, candidate.clone(), 1)? {
                if self.commit(&mark, action, Some(&candidate))? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn act_greedily(&mut self, player: ObjectId) -> Flow<bool> {
        let mut candidates = self.run.candidates(player)?;
        self.dice.draw(&mut candidates, usize::MAX);
        let (mark, now) = (self.run.bookmark(), self.run.advantage(player)?);
        let mut best: Option<(i64, Action, Attempt)> = None;
        for candidate in candidates {
            for action in self.ways(&mark, candidate.clone(), WAYS_COMPARED)? {
                let mut score = i64::MIN;
                let (is_legal, _) = self.run.dry_run(&mark, self.run.chooser.imitation(), |run| {
                    let outcome = run.take(&action);
                    score = run.advantage(player)?;
                    outcome
                })?;
                // An action that gains nothing yet, such as declaring an attacker, is still worth taking.
                if is_legal && best.as_ref().map_or(score >= now, |(best, ..)| score > *best) {
                    best = Some((score, action, candidate.clone()));
                }
            }
        }
        best.map_or(Ok(false), |(_, action, candidate)| self.commit(&mark, action, Some(&candidate)))
    }

    /// Up to `most` legal ways to take an action, picked at random.
    fn ways(&mut self, mark: &Bookmark<'a>, mut attempt: Attempt<'a>, most: usize) -> Flow<Vec<Action>> {
        if self.run.is_hopeless(mark, &attempt)? {
            return Ok(Vec::new());
        }
        let (mut arguments, mut ways) = (self.run.arguments(&attempt)?, Vec::new());
        self.dice.draw(&mut arguments, usize::MAX);
        for (target, position) in arguments {
            (attempt.target, attempt.supplied.position, attempt.x) = (target, position, 0);
            let answers = Chooser::scripted(&[], Some(self.dice.roll(1 << 31) as u64));
            let (is_legal, asked) = self.run.dry_run(mark, answers, |run| run.attempt(attempt.clone(), false))?;
            if is_legal {
                attempt.supplied.position = position.filter(|_| asked.reads_position);
                if asked.reads_x {
                    attempt.x = self.dice.roll(self.run.highest_x(mark, &attempt)? as usize + 1) as i32;
                }
                ways.push(self.run.written_out(&attempt, &asked));
            }
            let others_differ = asked.reads_position || asked.reads_target || (is_legal && target.is_some());
            if ways.len() == most || !others_differ {
                break;
            }
        }
        Ok(ways)
    }

    /// Takes an action for good, unless it turns out to be rejected.
    fn commit(&mut self, mark: &Bookmark<'a>, action: Action, by: Option<&Attempt<'a>>) -> Flow<bool> {
        let used =
            by.and_then(|attempt| Some((attempt.actor, self.run.state.objects[attempt.object?].card.card.key.clone())));
        let chooser = self.run.chooser.clone();
        let outcome = self.run.take(&action);
        if outcome.as_ref().is_err_and(|halt| matches!(**halt, Halt::Rejected { .. })) {
            self.run.chooser = chooser;
            return self.run.return_to(mark).map(|()| false);
        }
        self.actions.push(action);
        self.used.extend(used);
        outcome?;
        self.fault = self.run.broken_invariant();
        Ok(true)
    }
}

impl Run<'_> {
    /// A player's score less everyone else's. With no `score` in the game, it counts stats in play and lasting resources.
    fn advantage(&mut self, player: ObjectId) -> Flow<i64> {
        const LOSS: i64 = 1 << 40;
        let mut total = 0;
        for seat in 0..self.state.players {
            let score: i64 = match &self.procedures.score {
                _ if self.state.lost & 1 << seat != 0 => -LOSS,
                Some(score) => self.number(score, &mut Context::of(seat, seat, None))?.into(),
                None => self.material(seat),
            };
            total += if seat == player { score } else { -score };
        }
        Ok(total)
    }

    fn material(&self, seat: ObjectId) -> i64 {
        let objects = self
            .state
            .in_zones(self.rules.in_play)
            .map(|id| &self.state.objects[id])
            .filter(|object| object.current_controller() == seat);
        let worth = objects.map(|object| {
            let stats = object.traits().stats.into_iter().zip(&self.rules.stats).filter(|(_, rule)| !rule.hidden);
            1 + stats.map(|(value, _)| i64::from(value)).sum::<i64>() - i64::from(object.damage)
        });
        let lasting =
            self.rules.notes.iter().enumerate().filter(|(_, note)| note.resource.is_some_and(|start| start > 0));
        worth.sum::<i64>()
            + lasting.map(|(note, _)| i64::from(self.state.objects[seat].note(note).number())).sum::<i64>()
    }

    /// What must hold between actions.
    fn broken_invariant(&self) -> Option<String> {
        let (state, waiting) = (&self.state, &self.state.waiting);
        let mut listings = vec![0; state.objects.len()];
        for (zone, id) in state.zones.iter().enumerate().flat_map(|(zone, ids)| ids.iter().map(move |&id| (zone, id))) {
            listings[id] += if usize::from(state.objects[id].zone) == zone { 1 } else { 2 };
        }
        let misplaced = state.objects.iter().enumerate().find(|&(id, object)| {
            let is_current = state.handles[object.handle].current == id && !state.handles[object.handle].ceased;
            listings[id] != usize::from(is_current)
                || object.gone == is_current
                || (is_current && object.zone == NOWHERE)
                || (object.zone == SEATS) != (id < state.players)
        });
        let crowded = self.rules.board.iter().flat_map(|board| &state.zones[usize::from(board.zone)]).find(|&&id| {
            let object = &state.objects[id];
            object.position.is_none_or(|space| {
                self.obstacle(space, object.traits().types, object.current_controller())
                    .is_some_and(|other| other != id)
            })
        });
        let is_unsettled = !waiting.queue.is_empty()
            || !waiting.triggers.is_empty()
            || waiting.batch.is_some()
            || waiting.buffer.is_some()
            || !waiting.lingering.is_empty();
        (misplaced.map(|(id, _)| format!("{} is not in exactly one zone", self.label(id))))
            .or_else(|| crowded.map(|&id| format!("{} has no space of its own", self.label(id))))
            .or_else(|| {
                state
                    .modifiers
                    .iter()
                    .find(|modifier| state.objects[modifier.bearer].gone)
                    .map(|modifier| format!("a modifier outlived {}", self.label(modifier.bearer)))
            })
            .or_else(|| {
                (is_unsettled || state.derived.frozen != 0)
                    .then(|| "the game did not settle after an action".to_owned())
            })
    }
}
