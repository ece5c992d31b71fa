//! The positions that the solver has met, and the steps between them. Each is worked out once.
//!
//! No position is stored. One game is undone and played forward to whichever is needed.

use std::hash::BuildHasher;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::goal::Goal;
use crate::machine::{Flow, Halt};
use crate::query::held::referee::{Mark, Referee, Step};
use crate::query::held::ways::Breadth;
use crate::state::{Dice, ObjectId, Roll};

/// They take about 200 bytes each, with their steps.
const MOST_POSITIONS: usize = 500_000;
/// A step with more random outcomes than this is sampled.
const MOST_OUTCOMES: usize = 256;
const SAMPLES: usize = 32;
/// What trying a step costs beside the interpreter's work, and what each card adds to that.
const WORK_PER_STEP: u64 = 60;
const WORK_PER_CARD: u64 = 1;

pub(super) type NodeId = usize;
pub(super) const ROOT: NodeId = 0;
/// Stands for every position after the turn, or after a game that has ended otherwise.
const LOST: NodeId = 1;

/// The work allowed has been done.
pub(super) struct Spent;

pub(super) struct Node {
    /// The position and step by which it was first reached, and the rolls of that step's action.
    origin: (u32, u32),
    rolls: Box<[Roll]>,
    /// `None` until it is expanded.
    pub edges: Option<Vec<Edge>>,
    /// The solver's player is to move.
    pub is_own: bool,
    /// Something can be done here that does not count as a move of the line.
    pub has_free_step: bool,
    /// The player has begun to pass, and goes on passing for free.
    is_passing: bool,
    /// The other side has made a choice that turns out to be illegal.
    pub is_void: bool,
    pub distance: f32,
    /// The least distance that is in sight from here.
    pub hope: f32,
    pub visits: u32,
    /// The fewest moves that are known to be sure to reach the goal, and whether that rests on samples.
    pub won_in: Option<u16>,
    pub is_sampled: bool,
    /// No line with fewer moves is sure to.
    pub needs: u16,
}

pub(super) struct Edge {
    step: u32,
    /// 1 if it counts as a move of the line.
    pub cost: u16,
    /// Those that have been rolled so far, each with its probability.
    pub outcomes: SmallVec<[(u32, f32); 1]>,
    rest: Rest,
}

enum Rest {
    None,
    /// The rolls with which the next outcome begins.
    Exact(Box<[Roll]>),
    Sampled,
}

impl Edge {
    pub fn is_complete(&self) -> bool {
        match self.rest {
            Rest::None => true,
            Rest::Exact(_) => false,
            Rest::Sampled => self.outcomes.len() == SAMPLES,
        }
    }

    pub fn is_sampled(&self) -> bool {
        matches!(self.rest, Rest::Sampled)
    }

    /// The outcome that adds most to the chance of success, given that chance for each.
    pub fn likeliest(&self, chance: impl Fn(NodeId) -> f64) -> Option<NodeId> {
        let shares =
            self.outcomes.iter().map(|&(end, share)| (end as NodeId, f64::from(share) * chance(end as NodeId)));
        shares.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(end, _)| end)
    }

    pub fn ends(&self) -> impl Iterator<Item = NodeId> {
        self.outcomes.iter().map(|&(node, _)| node as NodeId)
    }
}

impl Node {
    pub const NEVER: u16 = u16::MAX;

    fn lost() -> Self {
        Self {
            origin: (0, 0),
            rolls: Box::default(),
            edges: Some(Vec::new()),
            is_own: true,
            has_free_step: false,
            is_passing: false,
            is_void: false,
            distance: f32::MAX,
            hope: f32::MAX,
            visits: 0,
            won_in: None,
            is_sampled: false,
            needs: Self::NEVER,
        }
    }

    pub fn edges(&self) -> &[Edge] {
        self.edges.as_deref().unwrap_or_default()
    }
}

pub(super) struct Graph<'a> {
    referee: Referee<'a>,
    goal: Goal,
    player: ObjectId,
    turn: i32,
    pub nodes: Vec<Node>,
    known: FxHashMap<u64, u32>,
    steps: IndexSet<Step, FxBuildHasher>,
    /// The positions from the root to the one that the game is in, each with the way back out of it.
    trail: Vec<(NodeId, Mark)>,
    /// The work at which searching stops for now.
    pub limit: u64,
    /// Counts what has been added, for telling whether a round has found anything new.
    pub size: usize,
    pub has_chance: bool,
    pub has_samples: bool,
    /// Something was left out, so that finding no line proves nothing.
    pub is_partial: bool,
}

impl<'a> Graph<'a> {
    pub fn new(mut referee: Referee<'a>, goal: Goal, player: ObjectId) -> Self {
        let rolls = referee.rolls_before_decision().into();
        let turn = referee.game.machine.state.turn().number;
        let (nodes, known, steps, trail, limit, size, has_chance, has_samples, is_partial) = Default::default();
        let mut graph = Self {
            referee,
            goal,
            player,
            turn,
            nodes,
            known,
            steps,
            trail,
            limit,
            size,
            has_chance,
            has_samples,
            is_partial,
        };
        let root = graph.judge(false).unwrap_or_else(Node::lost);
        graph.nodes = vec![Node { rolls, ..root }, Node::lost()];
        graph
    }

    pub fn work(&self) -> u64 {
        self.referee.work()
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= MOST_POSITIONS
    }

    pub fn spend(&mut self, work: u64) -> Result<(), Spent> {
        self.referee.charge(work);
        if self.work() > self.limit || self.is_full() { Err(Spent) } else { Ok(()) }
    }

    pub fn step(&self, edge: &Edge) -> &Step {
        &self.steps[edge.step as usize]
    }

    pub fn is_pass(&self, edge: &Edge) -> bool {
        *self.step(edge) == Step::Pass
    }

    /// The position that the game is in, as a node. `None` if the goal is out of reach for good.
    fn judge(&mut self, is_passing: bool) -> Option<Node> {
        let (is_open, is_quiet) = (self.referee.pending().is_some(), self.referee.is_stack_empty());
        let (mover, game) = (self.referee.mover(), &mut self.referee.game);
        let distance = self.goal.distance(&mut game.machine);
        // What is still on the stack could undo the goal.
        let is_settled = !is_open && (is_quiet || mover.is_none() || self.goal.expect.stack.is_some());
        let is_met = distance == 0.0 && is_settled && self.goal.holds(game);
        let is_own = mover == Some(self.player);
        (is_met || mover.is_some()).then(|| Node {
            edges: is_met.then(Vec::new),
            is_own,
            has_free_step: !is_own || is_open || !is_quiet || is_passing,
            is_passing,
            distance,
            hope: distance,
            won_in: is_met.then_some(0),
            needs: 0,
            ..Node::lost()
        })
    }

    /// Takes a step with these dice, and gives all the rolls of its action so far.
    fn take(&mut self, step: usize, dice: Dice) -> Flow<Vec<Roll>> {
        self.referee.forced_dice = Some(dice);
        let outcome = self.referee.take(&self.steps[step]);
        let rolls = self.referee.forced_dice.take().and_then(|dice| dice.branch).unwrap_or_default();
        outcome.map(|_| rolls)
    }

    fn go_to(&mut self, node: NodeId) {
        let parent = |&node: &NodeId| Some(self.nodes[node].origin.0 as NodeId);
        let mut path: Vec<NodeId> =
            std::iter::successors(Some(node), parent).take_while(|&node| node != ROOT).collect();
        path.reverse();
        let shared = self.trail.iter().zip(&path).take_while(|((here, _), there)| here == *there).count();
        for (_, mark) in self.trail.drain(shared..).rev() {
            self.referee.go_back(mark);
        }
        for &next in &path[shared..] {
            self.trail.push((next, self.referee.mark()));
            let Node { origin: (_, step), rolls, .. } = &self.nodes[next];
            self.is_partial |= self.take(*step as usize, Dice::forced(rolls.to_vec(), None)).is_err();
        }
    }

    /// Lists a position's steps, nearest to the goal first for the player and last for the others, and rolls the first
    /// outcome of each.
    pub fn expand(&mut self, node: NodeId) -> Result<(), Spent> {
        if self.nodes[node].edges.is_some() {
            return Ok(());
        }
        self.spend(WORK_PER_STEP)?;
        self.go_to(node);
        let listed = self.referee.list(Breadth::Unchecked, |_, _| true).ok();
        let is_whole = listed.as_ref().is_some_and(|listed| !listed.is_cut);
        let Node { is_own, has_free_step, .. } = self.nodes[node];
        let mut edges = Vec::with_capacity(listed.as_ref().map_or(0, |listed| listed.steps.len()));
        for step in listed.into_iter().flat_map(|listed| listed.steps) {
            // One position's steps may pass the limit of a round, but not by much.
            if self.work() / 2 > self.limit {
                return Err(Spent);
            }
            let cost = u16::from(is_own && (matches!(step, Step::Act(_)) || !has_free_step));
            let (step, outcomes) = (self.steps.insert_full(step).0 as u32, SmallVec::new());
            let mut edge = Edge { step, cost, outcomes, rest: Rest::Exact(self.rolls_so_far(node).into()) };
            if self.roll_into(node, &mut edge) {
                edges.push(edge);
            }
        }
        // An answer that was not tried is taken to defeat the line.
        if !is_whole && !is_own {
            let step = self.steps.insert_full(Step::Pass).0 as u32;
            edges.push(Edge { step, cost: 0, outcomes: [(LOST as u32, 1.0)].into(), rest: Rest::None });
        }
        self.is_partial |= !is_whole;
        let distance =
            |edge: &Edge| self.nodes[edge.outcomes[0].0 as NodeId].distance * if is_own { 1.0 } else { -1.0 };
        edges.sort_by(|a, b| distance(a).total_cmp(&distance(b)).then(a.cost.cmp(&b.cost)));
        let follows_others = node != ROOT && !self.nodes[self.nodes[node].origin.0 as NodeId].is_own;
        self.nodes[node].is_void = edges.is_empty() && !is_own && follows_others;
        self.nodes[node].edges = Some(edges);
        self.size += 1;
        Ok(())
    }

    /// Those of the action that is under way, if one is. The game is at the node.
    fn rolls_so_far(&self, node: NodeId) -> Vec<Roll> {
        if self.referee.pending().is_some() { self.nodes[node].rolls.to_vec() } else { Vec::new() }
    }

    /// Rolls one more outcome of an edge that is not complete. Its earlier ones may then give way to samples.
    pub fn roll(&mut self, node: NodeId, index: usize) -> Result<(), Spent> {
        self.spend(1)?;
        self.go_to(node);
        let mut edges = self.nodes[node].edges.take().unwrap_or_default();
        self.roll_into(node, &mut edges[index]);
        self.nodes[node].edges = Some(edges);
        self.size += 1;
        Ok(())
    }

    /// False if the step is illegal. The game is at the node.
    fn roll_into(&mut self, node: NodeId, edge: &mut Edge) -> bool {
        let earlier = self.rolls_so_far(node);
        let dice = match &edge.rest {
            Rest::Exact(rolls) => Dice::forced(rolls.to_vec(), None),
            _ => Dice::forced(earlier.clone(), Some((node * SAMPLES + edge.outcomes.len()) as u64)),
        };
        let is_passing = match self.step(edge) {
            Step::Act(_) if self.nodes[node].is_own => false,
            _ => self.nodes[node].is_passing || edge.cost > 0,
        };
        self.referee.charge(WORK_PER_STEP + WORK_PER_CARD * self.referee.game.machine.state.handles().len() as u64);
        let mark = self.referee.mark();
        let outcome = self.take(edge.step as usize, dice);
        let end = outcome.as_ref().map_or(LOST, |rolls| self.arrive((node as u32, edge.step), rolls, is_passing));
        self.referee.go_back(mark);
        let Ok(mut rolls) = outcome else {
            let is_illegal = outcome.is_err_and(|halt| halt == Halt::Rejected) && edge.outcomes.is_empty();
            let missing = 1.0 - edge.outcomes.iter().map(|&(_, share)| share).sum::<f32>();
            edge.outcomes.push((LOST as u32, missing));
            (edge.rest, self.is_partial) = (Rest::None, self.is_partial || !is_illegal);
            return !is_illegal;
        };
        if edge.is_sampled() {
            edge.outcomes.push((end as u32, 1.0 / SAMPLES as f32));
            return true;
        }
        let branches =
            rolls[earlier.len()..].iter().fold(1, |count: usize, roll| count.saturating_mul(roll.sides.max(1)));
        self.has_chance |= branches > 1;
        if branches > MOST_OUTCOMES {
            (edge.outcomes, edge.rest, self.has_samples) = (SmallVec::new(), Rest::Sampled, true);
            return self.roll_into(node, edge);
        }
        edge.outcomes.push((end as u32, 1.0 / branches as f32));
        let has_next = Roll::next_branch(&mut rolls) && rolls.len() > earlier.len();
        edge.rest = if has_next { Rest::Exact(rolls.into()) } else { Rest::None };
        true
    }

    /// The node of the position that a step has just led to.
    fn arrive(&mut self, origin: (u32, u32), rolls: &[Roll], is_passing: bool) -> NodeId {
        if self.referee.game.machine.state.turn().number != self.turn {
            return LOST;
        }
        let events = self.goal.events_met(&mut self.referee.game.machine);
        let rolls_that_matter = self.referee.pending().map(|_| rolls);
        let key = FxBuildHasher.hash_one((self.referee.hash(), is_passing, events, rolls_that_matter));
        if let Some(&known) = self.known.get(&key) {
            return known as NodeId;
        }
        let node = self.judge(is_passing).map_or(LOST, |node| {
            self.nodes.push(Node { origin, rolls: rolls.into(), ..node });
            self.nodes.len() - 1
        });
        self.known.insert(key, node as u32);
        node
    }

    /// The game at a node. It must be left as it is.
    pub fn game_at(&mut self, node: NodeId) -> &mut Referee<'a> {
        self.go_to(node);
        &mut self.referee
    }
}
