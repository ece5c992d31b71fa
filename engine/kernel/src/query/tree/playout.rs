//! A playout in which some seats search. The simple players choose as they do in any other.

use cardwright_lang::Finding;

use super::rank;
use crate::game::Setup;
use crate::machine::play::actions::{self, Attempt};
use crate::machine::{Flow, Halt, Limit, Machine};
use crate::options::{Options, TraceLevel};
use crate::query::held::history::History;
use crate::query::held::referee::{Referee, Step};
use crate::query::held::ways::{Breadth, Way};
use crate::query::players::{Players, Strategy, Table};
use crate::query::playout::{MOST_ACTIONS_IN_A_PHASE, Playout, in_words};
use crate::query::{declaration, search};
use crate::state::Dice;

const MOST_ANSWERS_IN_A_PHASE: usize = 40;

/// Notes the action that a simple player would take, and leaves the game as it is.
struct Intention(Option<Way>);

impl<'a> Table<'a> for Intention {
    fn take(&mut self, m: &mut Machine<'a>, attempt: &Attempt<'a>) -> Flow {
        let hold = search::has_priority(m);
        if hold && declaration::is_left_unfinished(m, attempt)? && !declaration::probe(m, attempt)?.is_legal {
            return Err(Halt::Rejected);
        }
        let outcome = m.trial(m.chooser.imitation(), |m| {
            let entry = actions::begin(m, attempt)?;
            let position = attempt.position.filter(|_| m.arguments_read.position);
            self.0 = Some(Way::of(m, &Attempt { position, ..attempt.clone() }));
            actions::finish(m, hold, entry)
        });
        match outcome {
            Err(Halt::Rejected | Halt::NeedsArguments) => outcome,
            _ => {
                self.0.get_or_insert_with(|| Way::of(m, attempt));
                Ok(())
            }
        }
    }
}

struct Driver<'a> {
    referee: Referee<'a>,
    history: History,
    players: Players<'a>,
    dice: Dice,
    used: Vec<(usize, String)>,
    fault: Option<String>,
    /// How many more actions may be taken in this phase.
    actions_left: usize,
    /// In this phase, by the seats that search.
    answers_given: usize,
}

pub(in crate::query) fn play(
    setup: &Setup,
    strategies: &[Strategy],
    last_turn: i32,
    options: Options,
) -> Result<Playout, Box<Finding>> {
    let seed = options.autopilot.unwrap_or(setup.scenario.seed.cast_unsigned());
    let searches = |seat: &usize| matches!(strategies.get(*seat), Some(Strategy::Search { .. }));
    let waits_for = (0..u8::BITS as usize).filter(searches).fold(0, |seats, seat| seats | 1 << seat);
    let (mut referee, used) =
        Referee::start(setup, Options { trace: TraceLevel::Off, autopilot: Some(seed), ..options }, waits_for)?;
    referee.game.machine.explains = false;
    let history = History::of(setup.scenario, &referee, used);
    let (players, dice) = (Players::new(seed), Dice::new(seed, Dice::DEALS));
    let mut driver =
        Driver { referee, history, players, dice, used: Vec::new(), fault: None, actions_left: 0, answers_given: 0 };
    let halt = driver.play(strategies, last_turn, options.max_work).err();
    let Driver { mut referee, history, used, fault, .. } = driver;
    let scenario = history.scenario(setup.scenario, &referee);
    Ok(Playout { scenario, result: referee.game.report(halt), used, fault })
}

impl Driver<'_> {
    fn play(&mut self, strategies: &[Strategy], last_turn: i32, most_work: u64) -> Flow {
        let mut phase = None;
        while let Some(mover) = self.referee.mover() {
            let (m, turn) = (&self.referee.game.machine, self.referee.game.machine.state.turn());
            if turn.number > last_turn || self.fault.is_some() {
                break;
            }
            if self.referee.work() > most_work {
                return Err(Halt::Limit(Limit::Work));
            }
            let now = Some((turn.number, m.rules.steps[turn.step].phase));
            if std::mem::replace(&mut phase, now) != now {
                (self.actions_left, self.answers_given) = (MOST_ACTIONS_IN_A_PHASE, 0);
                self.players.begin_phase();
            }
            self.referee.collect();
            let wanted = match strategies.get(mover.index()).copied().unwrap_or_default() {
                _ if self.actions_left == 0 && self.referee.pending().is_none() => vec![Step::Pass],
                Strategy::Search { budget } => self.search(budget)?,
                simple => vec![self.choose_simply(simple)?],
            };
            if !self.take_first(&wanted)? {
                // What was declared so far may not stand by itself, as with one blocker where two are needed.
                let mut steps = self.referee.list(Breadth::Checked, |_, _| true)?.steps;
                self.dice.draw(&mut steps, usize::MAX);
                steps.sort_by_key(|step| *step != Step::Pass);
                if !self.take_first(&steps)? {
                    self.fault = Some(format!(
                        "no way was found to leave the {}",
                        self.referee.game.machine.rules.steps[turn.step].text
                    ));
                }
            }
        }
        Ok(())
    }

    /// Best first.
    fn search(&mut self, budget: u64) -> Flow<Vec<Step>> {
        let steps = self.referee.list(Breadth::Unchecked, |_, _| true)?.steps;
        let is_deciding = self.referee.pending().is_some();
        self.answers_given += usize::from(is_deciding);
        // A process that may be repeated at will has to end, and to decline is the last answer.
        if steps.len() == 1 || (is_deciding && self.answers_given > MOST_ANSWERS_IN_A_PHASE) {
            return Ok(steps.into_iter().rev().collect());
        }
        // With no deal to search in, any legal step is taken.
        let (ranked, work) = rank(&self.referee, &steps, budget, self.dice.roll(1 << 31) as u64).unwrap_or_default();
        self.referee.charge(work);
        Ok(ranked.into_iter().map(|tally| steps[tally.index].clone()).collect())
    }

    fn choose_simply(&mut self, strategy: Strategy) -> Flow<Step> {
        let (holder, mut intention) = (self.referee.priority.holder, Intention(None));
        let acts = self.players.act(&mut self.referee.game.machine, &mut intention, holder, strategy)?;
        Ok(intention.0.filter(|_| acts).map_or(Step::Pass, Step::Act))
    }

    /// False if every one is rejected.
    fn take_first(&mut self, steps: &[Step]) -> Flow<bool> {
        for step in steps {
            let (way, m) = (if let Step::Act(way) = step { Some(way) } else { None }, &mut self.referee.game.machine);
            let card = way.and_then(|way| Some((way.actor.index(), m.state[way.object?].card.card.key.clone())));
            let (written, mark) = (way.map(|way| way.written(m)), m.mark());
            let outcome = self.history.record(&mut self.referee, written, |referee| referee.take(step));
            let m = &mut self.referee.game.machine;
            if outcome.is_ok() && !m.state.is_over() {
                self.fault = m.state.breach_since(&mark.state).map(|breach| in_words(m, breach));
            }
            m.release(mark);
            if outcome != Err(Halt::Rejected) {
                self.used.extend(card);
                self.actions_left = self.actions_left.saturating_sub(usize::from(way.is_some()));
                return outcome.map(|()| true);
            }
        }
        Ok(false)
    }
}
