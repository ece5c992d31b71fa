//! A game in which one player at a time is to move. Acting, passing and answering are all moves.
//!
//! The interpreter cannot pause, so at a decision the game is put back to before its action. The action is run again
//! with each answer.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cardwright_lang::Finding;
use rustc_hash::FxHasher;

use super::answers;
use super::ways::{Breadth, Lister, MOST_WAYS, Way};
use crate::game::{Game, Setup};
use crate::machine::play::actions::{self, Candidate};
use crate::machine::play::stack;
use crate::machine::steps::remembering;
use crate::machine::{self, Flow, Halt, Machine};
use crate::options::Options;
use crate::outcome::Decision;
use crate::query::search;
use crate::scenario::{Action, Answer, Scenario};
use crate::state::{Dice, ObjectId, Roll, Sightings};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::query) enum Step {
    Act(Way),
    Pass,
    /// The open decision's answer with this number, or one more of its objects.
    Answer(usize),
    /// No more objects.
    Done,
    /// Takes the open decision's action back.
    Back,
}

/// What a decision can come up in.
#[derive(Clone, Debug)]
pub(in crate::query) enum Doing {
    Opening,
    Act(Way),
    Pass(Action),
}

#[derive(Clone, Debug)]
pub(in crate::query) struct Pending {
    pub doing: Doing,
    pub answers: Vec<Answer>,
    pub decision: Decision,
    pub picks: Vec<usize>,
    /// For the next answer; see [`Answer::seed`].
    pub seed: Option<i64>,
}

/// Whose move it is.
#[derive(Clone, Debug, Default)]
pub(in crate::query) struct Priority {
    pub holder: ObjectId,
    /// How many players have passed in a row.
    pub passes: usize,
    /// The kind of action of which the holder is making a declaration, such as of attackers.
    pub declaring: Option<usize>,
    pub pending: Option<Arc<Pending>>,
}

/// An action that is over, with the answers that it took.
pub(in crate::query) struct Taken {
    pub doing: Doing,
    pub answers: Vec<Answer>,
}

#[derive(Clone)]
pub(in crate::query) struct Referee<'a> {
    pub game: Game<'a>,
    pub priority: Priority,
    /// If set, the next action rolls these in place of the game's dice, and leaves its rolls in them.
    pub forced_dice: Option<Dice>,
    /// The work of all but the last call.
    spent: u64,
}

#[must_use]
pub(in crate::query) struct Mark {
    pub machine: machine::Mark,
    priority: Priority,
    actions_done: usize,
}

pub(in crate::query) struct Steps {
    pub steps: Vec<Step>,
    /// Some action or decision had more ways than are listed.
    pub is_cut: bool,
}

impl Doing {
    pub fn run(&self, game: &mut Game) -> Flow {
        let m = &mut game.machine;
        match self {
            Self::Opening => game.open(),
            Self::Act(way) => actions::complete(m, &way.attempt(m)),
            Self::Pass(action) => actions::take(m, action),
        }
    }
}

impl<'a> Referee<'a> {
    /// Plays a scenario, whose last action may leave a decision open. Also gives the answers that were used, in
    /// actions that are over. With [`Options::autopilot`], only the seats in the mask `waits_for` are asked.
    pub fn start(setup: &'a Setup<'a>, options: Options, waits_for: u8) -> Result<(Self, Vec<Answer>), Box<Finding>> {
        let game = Game::load(setup, Options { viewer: None, stop_after: None, ..options })?;
        let mut referee = Self::of(game, Priority::default());
        match referee.play_script(setup.scenario, waits_for) {
            Ok(used) => Ok((referee, used)),
            Err(halt) => {
                let place = format!("$.actions[{}]", referee.game.machine.chooser.actions_done);
                Err(Box::new(referee.game.finding(halt).at(place)))
            }
        }
    }

    pub(super) fn of(game: Game<'a>, priority: Priority) -> Self {
        Self { game, priority, forced_dice: None, spent: 0 }
    }

    fn play_script(&mut self, scenario: &Scenario, waits_for: u8) -> Flow<Vec<Answer>> {
        if scenario.deals.is_empty() {
            remembering::begin(&mut self.game.machine);
        }
        let (last, earlier) = scenario.actions.split_last().unzip();
        let outcome = match earlier {
            None => self.game.deal_before(None),
            Some(earlier) => self.game.play_up_to(earlier.len()),
        };
        let m = &mut self.game.machine;
        let (mut used, unused) = m.chooser.take_script();
        m.chooser.waits_for = waits_for;
        match outcome {
            Err(Halt::GameOver) => return Ok(used),
            outcome => outcome?,
        }
        let doing = match last.map(|action| (action, action.as_act())) {
            None => Doing::Opening,
            Some((action, None)) => Doing::Pass(action.clone()),
            Some((_, Some(act))) => {
                let attempt = actions::look_up(m, &act)?;
                let mut way = Way::of(m, &attempt);
                way.hold = act.hold;
                Doing::Act(way)
            }
        };
        if let Some(taken) = self.run(doing, unused)? {
            used.extend(taken.answers);
            self.game.deal_before(Some(scenario.actions.len()))?;
            if self.priority.declaring.is_none() && self.is_stack_empty() {
                self.priority.holder = self.first_player();
            }
        }
        Ok(used)
    }

    fn first_player(&self) -> ObjectId {
        self.game.machine.state.players_in_turn_order().next().unwrap_or_default()
    }

    pub fn is_stack_empty(&self) -> bool {
        stack::live_items(&self.game.machine.state).next().is_none()
    }

    pub fn pending(&self) -> Option<&Pending> {
        self.priority.pending.as_deref()
    }

    /// Who chooses the next step. `None` once the game is over.
    pub fn mover(&self) -> Option<ObjectId> {
        let state = &self.game.machine.state;
        match self.pending() {
            Some(pending) => state.find(&pending.decision.player),
            None => (!state.is_over()).then(|| state.decider(self.priority.holder)),
        }
    }

    /// All that it has taken so far, what has been undone included.
    pub fn work(&self) -> u64 {
        self.spent + self.game.machine.budget.spent
    }

    pub fn renew_budget(&mut self) {
        cardwright_interrupt::point();
        self.spent += self.game.machine.budget.renew();
    }

    /// Charges for work that the interpreter does not count.
    pub fn charge(&mut self, work: u64) {
        self.spent += work;
    }

    pub fn hash(&self) -> u64 {
        self.hash_with(self.game.hash())
    }

    /// For one who knows the hash of the game already.
    pub fn hash_with(&self, game: u64) -> u64 {
        let (Priority { holder, passes, declaring, pending }, mut hasher) = (&self.priority, FxHasher::default());
        (game, holder, passes, declaring).hash(&mut hasher);
        if let Some(pending) = pending {
            let act =
                if let Doing::Act(way) = &pending.doing { way.written(&self.game.machine).as_act() } else { None };
            (act, &pending.picks, pending.answers.len()).hash(&mut hasher);
            pending.answers.iter().for_each(|answer| Answer { decision: None, ..answer.clone() }.hash(&mut hasher));
        }
        hasher.finish()
    }

    pub fn mark(&mut self) -> Mark {
        let m = &mut self.game.machine;
        Mark { machine: m.mark(), priority: self.priority.clone(), actions_done: m.chooser.actions_done }
    }

    pub fn go_back(&mut self, mark: Mark) {
        let m = &mut self.game.machine;
        m.undo(&mark.machine);
        m.release(mark.machine);
        (self.priority, m.chooser.actions_done) = (mark.priority, mark.actions_done);
    }

    /// Does something, and undoes it.
    pub fn trying<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.mark();
        let result = work(self);
        self.go_back(mark);
        result
    }

    /// Passing comes last.
    pub fn list(&mut self, breadth: Breadth, is_wanted: impl Fn(&Machine<'a>, &Candidate<'a>) -> bool) -> Flow<Steps> {
        self.renew_budget();
        let (mut steps, is_cut): (Vec<Step>, bool) = match self.pending() {
            Some(Pending { decision, picks, .. }) => {
                let count = answers::count(decision);
                let fresh = (0..count.min(MOST_WAYS)).filter(|nth| !picks.contains(nth)).map(Step::Answer);
                let done = answers::may_stop(decision, picks.len()).then_some(Step::Done);
                (fresh.chain(done).collect(), count > MOST_WAYS)
            }
            None if self.game.is_over() => (Vec::new(), false),
            None => {
                let m = &mut self.game.machine;
                let only = self.priority.declaring.map(|rule| m.procedures.actions[rule].word);
                let found = Lister::list(m, self.priority.holder, breadth, |m, candidate| {
                    only.is_none_or(|only| only == candidate.rule.word) && is_wanted(m, candidate)
                })?;
                (found.ways.into_iter().map(Step::Act).chain([Step::Pass]).collect(), found.is_cut)
            }
        };
        // A lone pass is about to be taken anyway.
        if breadth == Breadth::Checked && steps != [Step::Pass] {
            steps.retain(|step| {
                matches!(step, Step::Act(_)) || !matches!(self.trying(|it| it.take(step)), Err(Halt::Rejected))
            });
            steps.extend((steps.is_empty() && self.pending().is_some()).then_some(Step::Back));
        }
        Ok(Steps { steps, is_cut })
    }

    /// Gives the action that the step has brought to its end, if any. After an error the game is as it was.
    pub fn take(&mut self, step: &Step) -> Flow<Option<Taken>> {
        match (step, self.pending()) {
            (Step::Act(way), None) => self.run(Doing::Act(way.clone()), Vec::new()),
            (Step::Pass, None) => match self.passing() {
                Some(action) => self.run(Doing::Pass(action), Vec::new()),
                None => {
                    let Priority { holder, passes, .. } = self.priority;
                    let players = self.game.machine.state.players_in_turn_order();
                    let later = players.skip_while(|&player| player != holder).nth(1);
                    self.priority.holder = later.unwrap_or_else(|| self.first_player());
                    self.priority.passes = passes + 1;
                    Ok(None)
                }
            },
            (&Step::Answer(nth), Some(pending)) => {
                let picks = [&pending.picks[..], &[nth]].concat();
                if answers::is_picked_in_turn(&pending.decision) && picks.len() < pending.decision.max as usize {
                    self.priority.pending = Some(Arc::new(Pending { picks, ..pending.clone() }));
                    return Ok(None);
                }
                self.answer(answers::written(&pending.decision, &picks))
            }
            (Step::Done, Some(pending)) => self.answer(answers::written(&pending.decision, &pending.picks)),
            (Step::Back, Some(Pending { doing: Doing::Opening, .. })) => self.run(Doing::Opening, Vec::new()),
            (Step::Back, Some(_)) => {
                self.priority.pending = None;
                Ok(None)
            }
            _ => Err(Halt::Rejected),
        }
    }

    /// Takes a step with these dice, and also gives all the rolls of its action so far.
    pub fn take_with(&mut self, step: &Step, dice: Dice) -> (Flow<Option<Taken>>, Vec<Roll>) {
        self.forced_dice = Some(dice);
        let outcome = self.take(step);
        (outcome, self.forced_dice.take().and_then(|dice| dice.branch).unwrap_or_default())
    }

    pub fn answer(&mut self, answer: Answer) -> Flow<Option<Taken>> {
        let pending = self.pending().ok_or(Halt::Rejected)?;
        let answer = Answer { decision: Some(pending.decision.index), from_action: 0, seed: pending.seed, ..answer };
        self.run(pending.doing.clone(), [&pending.answers[..], &[answer]].concat())
    }

    /// What happens if the holder passes. `None` if the next player gets to move.
    pub fn passing(&mut self) -> Option<Action> {
        let m = &mut self.game.machine;
        if let Some(finishing) = self.priority.declaring.and_then(|_| search::finishing(m)) {
            return Some(finishing);
        }
        let is_last = self.priority.passes + 1 >= m.state.players_in_turn_order().count();
        is_last.then(|| if search::has_priority(m) { search::pass_once(m) } else { search::next_phase(m) })
    }

    pub(super) fn run(&mut self, doing: Doing, answers: Vec<Answer>) -> Flow<Option<Taken>> {
        self.renew_budget();
        let m = &mut self.game.machine;
        m.chooser.follow(answers.into());
        let own_dice = self.forced_dice.take().map(|dice| std::mem::replace(&mut m.state.dice, dice));
        let mark = m.mark();
        let outcome = doing.run(&mut self.game);
        let m = &mut self.game.machine;
        let (used, unused) = m.chooser.take_script();
        self.forced_dice = own_dice.is_some().then(|| m.state.dice.clone());
        if !matches!(outcome, Ok(()) | Err(Halt::GameOver)) {
            m.undo(&mark);
        }
        m.release(mark);
        m.looked_at.clear();
        if let Some(dice) = own_dice {
            m.state.dice = dice;
        }
        match (outcome, m.decision.take()) {
            (Err(Halt::Awaiting), Some(decision)) => {
                let (answers, picks) = ([used, unused].concat(), Vec::new());
                self.priority.pending =
                    Some(Arc::new(Pending { doing, answers, decision: *decision, picks, seed: None }));
                Ok(None)
            }
            (Ok(()) | Err(Halt::GameOver), _) => {
                m.chooser.actions_done += usize::from(!matches!(doing, Doing::Opening));
                self.priority = self.priority_after(&doing);
                Ok(Some(Taken { doing, answers: used }))
            }
            (Err(halt), _) => Err(halt),
        }
    }

    /// One who acts moves again. Where players can answer each other, all must then pass anew.
    fn priority_after(&mut self, doing: &Doing) -> Priority {
        let fresh = Priority { holder: self.first_player(), ..Priority::default() };
        let m = &mut self.game.machine;
        match doing {
            Doing::Act(way) if m.state.is_over() || m.state.has_lost(way.actor) => fresh,
            Doing::Act(way) if search::has_priority(m) => {
                Priority { holder: way.actor, declaring: search::finishing(m).map(|_| way.rule), ..fresh }
            }
            Doing::Act(way) => {
                let passes = m.state.players_in_turn_order().position(|player| player == way.actor).unwrap_or(0);
                Priority { holder: way.actor, passes, ..fresh }
            }
            Doing::Opening | Doing::Pass(_) => fresh,
        }
    }

    /// A copy of the game as one player sees it, stopped at the open decision if there is one.
    pub fn stopped(&self, viewer: Option<ObjectId>) -> (Game<'a>, Option<Halt>) {
        let mut game = self.game.clone();
        game.machine.options.viewer = viewer.map(ObjectId::index);
        game.machine.budget.renew();
        let halt = self.pending().and_then(|pending| {
            game.machine.chooser.follow(pending.answers.clone().into());
            pending.doing.run(&mut game).err()
        });
        (game, halt)
    }

    /// What the open decision's action has rolled so far.
    pub fn rolls_before_decision(&mut self) -> Vec<Roll> {
        let Some(open) = self.priority.pending.clone() else { return Vec::new() };
        self.forced_dice = Some(self.game.machine.state.dice.recording());
        self.trying(|it| it.run(open.doing.clone(), open.answers.clone()).ok());
        self.forced_dice.take().and_then(|dice| dice.branch).unwrap_or_default()
    }

    /// Stops keeping what each player has seen, which a search has no use for.
    pub fn forget(&mut self) {
        self.game.machine.state.edit_derived().sightings = Sightings::default();
    }

    /// Lets go of what the game no longer needs. Steps that were listed before are then void.
    pub fn collect(&mut self) {
        if self.pending().is_none() {
            self.game.collect();
        }
    }
}
