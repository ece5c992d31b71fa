//! A tree of moves in one deal of the hidden cards, as far as the end of the phase.
//!
//! A new step is rated by what would come of it if everyone then passed for the rest of the turn. Each descent follows
//! the best-rated steps to the end of the phase, and only lines that got there count. Steps that are rated lower are
//! let in as a position is visited more.

use cardwright_lang::ir::PhaseId;

use super::appraisal::{Appraiser, WIN};
use crate::machine::play::actions::{self, Candidate};
use crate::machine::{Flow, Halt, Machine};
use crate::query::held::referee::{Referee, Step};
use crate::query::held::ways::{Breadth, Way};
use crate::scenario::{Action, EndTurn};
use crate::state::{Dice, ObjectId};

/// Values that are nearer than this are taken to be the same.
pub(super) const TIE: f32 = 0.01;
/// In steps, passes included.
const DEEPEST: usize = 60;
/// How many steps of one position are rated, below the root.
const WIDEST: usize = 24;
/// How far past its budget a tree may go to finish the line that it is on.
const MOST_OVERRUN: u64 = 300_000;
/// What rating a step costs beside the interpreter's work.
const WORK_PER_STEP: u64 = 100;

pub(super) struct Node {
    pub step: Step,
    /// Its place in the list that it came from.
    pub index: usize,
    pub rating: f32,
    /// By minimax over the lines that have been followed.
    pub value: f32,
    pub visits: u32,
    /// Every line from here has been followed.
    pub is_closed: bool,
    /// In the order in which they are let in. Empty until it is visited.
    pub children: Vec<Node>,
}

impl Node {
    fn new(step: Step, index: usize, rating: f32) -> Self {
        Self { step, index, rating, value: rating, visits: 0, is_closed: false, children: Vec::new() }
    }
}

pub(super) struct Tree<'t, 'a> {
    referee: &'t mut Referee<'a>,
    appraiser: &'t Appraiser,
    player: ObjectId,
    start: (i32, PhaseId),
    /// The objects that the declaration under way leaves out, since an earlier branch has them.
    left_out: Vec<Option<ObjectId>>,
    dice: Dice,
    /// The work at which no more steps are rated.
    limit: u64,
}

fn place(m: &Machine) -> (i32, PhaseId) {
    (m.state.turn().number, m.rules.steps[m.state.turn().step].phase)
}

impl<'t, 'a> Tree<'t, 'a> {
    /// Gives the root. Two of its steps are followed, even if that takes more than `budget`.
    pub fn grow(referee: &'t mut Referee<'a>, appraiser: &'t Appraiser, steps: &[Step], budget: u64) -> Node {
        let (start, began) = (place(&referee.game.machine), referee.work());
        let (player, dice) = (referee.mover().unwrap_or_default(), Dice::new(0, Dice::PLAYERS));
        let limit = began.saturating_add(budget).saturating_add(MOST_OVERRUN);
        let mut tree = Self { referee, appraiser, player, start, left_out: Vec::new(), dice, limit };
        let mut root = Node::new(Step::Pass, 0, tree.rating().unwrap_or(0.0));
        tree.add_children(&mut root, steps.to_vec());
        root.is_closed = root.children.is_empty();
        while !root.is_closed && (root.visits < 2 || tree.referee.work() - began < budget) {
            tree.descend(&mut root, 0);
        }
        root
    }

    fn sign(&self) -> f32 {
        if self.referee.mover() == Some(self.player) { 1.0 } else { -1.0 }
    }

    /// The value once everyone has passed to the end of the turn, with the first answer to each decision.
    fn rating(&mut self) -> Option<f32> {
        self.referee.renew_budget();
        let open = self.referee.priority.pending.clone();
        let game = &mut self.referee.game;
        let answers = open.as_ref().map(|open| open.answers.clone()).unwrap_or_default();
        let chooser = game.machine.chooser.with_script(answers);
        let (mark, chooser) = (game.machine.mark(), std::mem::replace(&mut game.machine.chooser, chooser));
        let mut outcome = open.map_or(Ok(()), |open| open.doing.run(game));
        let m = &mut game.machine;
        if outcome.is_ok() && !m.state.is_over() && m.state.turn().number == self.start.0 {
            outcome = actions::take(m, &Action::EndTurn(EndTurn::default()));
        }
        let value = matches!(outcome, Ok(()) | Err(Halt::GameOver)).then(|| self.appraiser.value(m, self.player));
        // An end in the next turn is less sure than one in this.
        let value =
            value.map(
                |value| if m.state.turn().number == self.start.0 { value } else { value.clamp(-WIN / 2.0, WIN / 2.0) },
            );
        m.chooser = chooser;
        m.undo(&mark);
        m.release(mark);
        value
    }

    /// `None` if it is illegal.
    fn rate(&mut self, step: &Step, before: f32) -> Option<f32> {
        let m = &self.referee.game.machine;
        let walk = match step {
            Step::Pass => return Some(before),
            Step::Act(way) if way.is_walk(m) => Some((way, self.appraiser.placing(m, self.player))),
            _ => None,
        };
        self.referee.charge(WORK_PER_STEP);
        let mark = self.referee.mark();
        let rating = self.referee.take(step).ok().map(|_| match walk {
            Some((way, placing)) => {
                let gain = self.appraiser.placing(&self.referee.game.machine, self.player) - placing;
                self.rate_arrival(way, before + gain)
            }
            None => self.rating().unwrap_or(before),
        });
        self.referee.go_back(mark);
        rating
    }

    /// A move to another space is worth what the piece can do there.
    fn rate_arrival(&mut self, walk: &Way, rating: f32) -> f32 {
        let rule = self.referee.game.machine.procedures.actions[walk.rule].word;
        let is_next =
            |_: &Machine, candidate: &Candidate| candidate.object == walk.object && candidate.rule.word != rule;
        let (sign, steps) = (self.sign(), self.referee.list(Breadth::Sample, is_next).map(|listed| listed.steps));
        let steps = steps.unwrap_or_default().into_iter().take(WIDEST);
        let m = &self.referee.game.machine;
        let steps: Vec<Step> = steps.filter(|step| matches!(step, Step::Act(way) if !way.is_walk(m))).collect();
        // A little less than doing the same without the move.
        let ratings = steps.iter().filter_map(|step| Some(sign * self.rate(step, rating)? - 2.0 * TIE));
        sign * ratings.fold(sign * rating, f32::max)
    }

    fn add_children(&mut self, node: &mut Node, steps: Vec<Step>) {
        for (index, step) in steps.into_iter().enumerate() {
            if step == Step::Pass || node.children.is_empty() || self.referee.work() < self.limit {
                let rating = self.rate(&step, node.rating);
                node.children.extend(rating.map(|rating| Node::new(step, index, rating)));
            }
        }
        let sign = self.sign();
        let key = |child: &Node| sign * child.rating + if child.step == Step::Pass { TIE } else { 0.0 };
        node.children.sort_by(|a, b| key(b).total_cmp(&key(a)));
        // To stop here is always the second thing to try.
        if let Some(pass) = node.children.iter().position(|child| child.step == Step::Pass).filter(|&pass| pass > 1) {
            node.children[1..=pass].rotate_right(1);
        }
    }

    /// Below the root, pieces stay where they are, and a card is tried on one space and in one of its copies.
    fn steps(&mut self) -> Flow<Vec<Step>> {
        let (left_out, is_declaring) = (&self.left_out, self.referee.priority.declaring.is_some());
        let listed = self.referee.list(Breadth::Sample, |m, candidate| {
            let Some(id) = candidate.object else { return true };
            let mut earlier = m.state.pile(m.state[id].zone).iter().take_while(|&&other| other != id);
            let is_needless = (is_declaring && left_out.contains(&Some(id)))
                || (candidate.rule.position.is_some() && m.state[id].position.is_some())
                || (!m.rules.in_play.contains(m.state[id].zone)
                    && earlier.any(|&other| m.state[other].is_twin_of(&m.state[id])));
            !is_needless
        })?;
        let mut steps = listed.steps;
        let last = steps.pop();
        if steps.len() > WIDEST {
            self.dice.draw(&mut steps, WIDEST);
            steps.truncate(WIDEST);
        }
        steps.extend(last);
        Ok(steps)
    }

    /// Follows one more line from the node, at which the game is.
    fn descend(&mut self, node: &mut Node, depth: usize) {
        node.visits += 1;
        let m = &self.referee.game.machine;
        let is_end = m.state.is_over() || place(m) != self.start || depth >= DEEPEST;
        if node.children.is_empty() && !is_end && self.referee.work() < self.limit {
            let steps = self.steps().unwrap_or_default();
            self.add_children(node, steps);
        }
        let sign = self.sign();
        while let Some(next) = next_child(node, sign) {
            let (earlier, later) = node.children.split_at_mut(next);
            let (child, mark, outer) = (&mut later[0], self.referee.mark(), self.left_out.clone());
            let is_taken = self.referee.take(&child.step).is_ok();
            if self.referee.priority.declaring.is_none() {
                self.left_out.clear();
            } else if let Step::Act(way) = &child.step {
                let objects =
                    earlier.iter().filter_map(|it| if let Step::Act(it) = &it.step { Some(it.object) } else { None });
                self.left_out.extend(objects.filter(|&object| object != way.object));
            }
            if is_taken {
                // The rating of a walk took in what could follow it.
                let rating = child.rating;
                if child.visits == 0 && depth == 0 && child.step != Step::Pass {
                    child.rating = self.rating().unwrap_or(rating);
                    child.value = child.rating;
                }
                self.descend(child, depth + 1);
                child.rating = rating;
            }
            self.left_out = outer;
            self.referee.go_back(mark);
            if is_taken {
                break;
            }
            node.children.remove(next);
        }
        let followed = node.children.iter().filter(|child| child.visits > 0).map(|child| sign * child.value);
        node.value = followed.reduce(f32::max).map_or(node.value, |best| sign * best);
        node.is_closed = node.children.iter().all(|child| child.is_closed);
    }
}

/// A new child if one is due, and otherwise the best that is still open, with a lean towards the less visited.
fn next_child(node: &Node, sign: f32) -> Option<usize> {
    let followed = node.children.iter().take_while(|child| child.visits > 0).count();
    let promise = |child: &Node| sign * child.value + 2.0 / (child.visits as f32).sqrt();
    let open = node.children[..followed].iter().enumerate().filter(|(_, child)| !child.is_closed);
    let best = open.rev().max_by(|a, b| promise(a.1).total_cmp(&promise(b.1))).map(|(index, _)| index);
    let is_due = followed * followed < 2 * node.visits as usize || best.is_none();
    if is_due && followed < node.children.len() { Some(followed) } else { best }
}
