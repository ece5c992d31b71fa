//! The positions that the solver has met, and the steps between them. Each is worked out once.
//!
//! No position is stored. One game is undone and played forward to whichever is needed.

use std::hash::BuildHasher;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::goal::Goal;
use super::keys::Keys;
use super::node::{Edge, LOST, Node, NodeId, Origin, ROOT, Rest, SAMPLES, VOID};
use super::relaxed::{Distances, Relaxed, Stop};
use super::twins::{Subtypes, has_elder_twin};
use crate::machine::eval::{Fog, Placings};
use crate::machine::play::stack;
use crate::machine::{Flow, Halt, Machine};
use crate::query::held::referee::{Mark, Referee, Step};
use crate::query::held::ways::Breadth;
use crate::state::{Dice, ObjectId, Roll, Unread};

/// They take about 220 bytes each, with their steps.
const MOST_POSITIONS: usize = 500_000;
/// A step with more random outcomes than this is sampled.
const MOST_OUTCOMES: usize = 256;
/// What trying a step costs beside the interpreter's work, and what each card adds to that.
const WORK_PER_STEP: u64 = 60;
const WORK_PER_CARD: u64 = 1;
/// One answer is enough to defeat a line. So after this many to a decision, the rest are tried only as they are needed.
const ANSWERS_TRIED_AT_ONCE: usize = 2;

pub(super) fn work_of_step(m: &Machine) -> u64 {
    WORK_PER_STEP + WORK_PER_CARD * m.state.handles().len() as u64
}

/// The work allowed has been done.
pub(super) struct Spent;

/// What has come of a step.
#[derive(Clone, Copy)]
enum Effect {
    /// Another player is to move, or a decision has come up, and nothing has happened.
    SameGame,
    Changed,
    TurnOver,
}

pub(super) struct Graph<'a> {
    referee: Referee<'a>,
    goal: Goal,
    keys: Keys,
    subtypes: Subtypes,
    player: ObjectId,
    /// While it is being searched, and then what it has shown.
    relaxed: Option<Relaxed<'a>>,
    distances: Option<Distances>,
    /// The positions that wait for that, each with the key of its class.
    unbounded: Vec<(NodeId, u64, Placings)>,
    pub nodes: Vec<Node>,
    known: FxHashMap<u64, u32>,
    /// The steps, each with its two ends, that lead to a position but for the ids of like cards. Each has its rolls.
    renamings: FxHashMap<(NodeId, u32, NodeId), Box<[Roll]>>,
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
    pub fn new(mut referee: Referee<'a>, goal: Goal, keys: Keys, player: ObjectId) -> Self {
        let rolls = referee.rolls_before_decision().into();
        let m = &mut referee.game.machine;
        (m.stops_after_turn, m.explains, m.ignored, m.unread) = (true, false, keys.ignored, keys.ignored);
        let (game, is_plain) = (keys.of(m), m.options.plain);
        let class = referee.hash_with(game.unplaced);
        let relaxed = if is_plain { None } else { Relaxed::new(&referee, keys, &goal, player) };
        let (nodes, known, steps, trail, limit, size, has_chance, has_samples, is_partial) = Default::default();
        let mut graph = Self {
            referee,
            goal,
            keys,
            subtypes: Subtypes::default(),
            player,
            relaxed,
            distances: None,
            unbounded: Vec::new(),
            nodes,
            known,
            renamings: FxHashMap::default(),
            steps,
            trail,
            limit,
            size,
            has_chance,
            has_samples,
            is_partial,
        };
        let (origin, root) =
            (Origin { rolls, ..Origin::default() }, graph.judge(false, None).unwrap_or_else(Node::lost));
        graph.nodes = vec![Node { origin, game, ..root }, Node::lost(), Node::void()];
        graph.bound(ROOT, class);
        graph
    }

    pub fn work(&self) -> u64 {
        self.referee.work()
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= MOST_POSITIONS
    }

    /// As much of what the keys ignore as nothing has read.
    pub fn unread(&self) -> Unread {
        self.referee.game.machine.unread
    }

    /// Positions that were taken for the same may not be.
    pub fn is_outdated(&self) -> bool {
        self.unread() != self.keys.ignored
    }

    pub fn spend(&mut self, work: u64) -> Result<(), Spent> {
        self.referee.charge(work);
        if self.work() > self.limit || self.is_full() || self.is_outdated() { Err(Spent) } else { Ok(()) }
    }

    pub fn is_relaxing(&self) -> bool {
        self.relaxed.is_some()
    }

    /// Whether a relaxed game is being searched, or has been.
    pub fn has_relaxed_game(&self) -> bool {
        self.is_relaxing() || self.distances.is_some()
    }

    /// Searches the relaxed game further. Once that is done, it bounds every position.
    pub fn relax(&mut self) -> Result<(), Spent> {
        self.spend(0)?;
        let allowed = self.limit - self.work();
        let Some(relaxed) = &mut self.relaxed else { return Ok(()) };
        let before = relaxed.work();
        let outcome = relaxed.search(&self.goal, allowed);
        self.referee.charge(relaxed.work() - before);
        self.referee.game.machine.unread = self.referee.game.machine.unread.and(relaxed.unread());
        if matches!(outcome, Err(Stop::Spent)) {
            return Err(Spent);
        }
        (self.relaxed, self.distances) = (None, outcome.ok());
        for (node, class, placing) in std::mem::take(&mut self.unbounded) {
            self.distances.iter().for_each(|distances| self.nodes[node].bound(distances.fewest(class, &placing)));
        }
        Ok(())
    }

    /// For the position that the game is in. The relaxed game says nothing of the middle of an action, and a position of the
    /// other side's may turn out to be illegal.
    fn bound(&mut self, node: NodeId, class: u64) {
        let Node { is_own: true, is_deciding: false, won_in: None, .. } = self.nodes[node] else { return };
        let placing = || Fog::placing(&self.referee.game.machine);
        if let Some((distances, placing)) = self.distances.as_ref().and_then(|it| Some((it, placing()?))) {
            self.nodes[node].bound(distances.fewest(class, &placing));
        } else if self.relaxed.is_some() {
            self.unbounded.extend(placing().map(|placing| (node, class, placing)));
        }
    }

    pub fn step(&self, edge: &Edge) -> &Step {
        &self.steps[edge.step as usize]
    }

    /// The step by which a position was first reached.
    pub fn step_to(&self, node: NodeId) -> &Step {
        &self.steps[self.nodes[node].origin.step as usize]
    }

    pub fn is_pass(&self, edge: &Edge) -> bool {
        *self.step(edge) == Step::Pass
    }

    /// The position that the game is in, as a node. `None` if the goal is out of reach for good.
    fn judge(&mut self, is_passing: bool, known_distance: Option<f32>) -> Option<Node> {
        let (is_deciding, mover) = (self.referee.pending().is_some(), self.referee.mover());
        let game = &mut self.referee.game;
        let waiting = u8::try_from(stack::live_items(&game.machine.state).count()).unwrap_or(u8::MAX);
        let distance = known_distance.unwrap_or_else(|| self.goal.distance(&mut game.machine));
        // What is still on the stack could undo the goal.
        let is_settled = !is_deciding && (waiting == 0 || mover.is_none() || self.goal.expect.stack.is_some());
        let is_met = distance == 0.0 && is_settled && self.goal.holds(game);
        let is_own = mover == Some(self.player);
        (is_met || mover.is_some()).then(|| Node {
            edges: is_met.then(Vec::new),
            is_own,
            is_deciding,
            waiting,
            has_free_step: !is_own || is_deciding || waiting > 0 || is_passing,
            is_passing,
            distance,
            hope: distance,
            won_in: is_met.then_some(0),
            needs: 0,
            ..Node::lost()
        })
    }

    /// Takes a step with these dice. Gives all the rolls of its action so far, and what has come of it.
    fn take(&mut self, step: u32, dice: Dice) -> Flow<(Vec<Roll>, Effect)> {
        let (outcome, rolls) = self.referee.take_with(&self.steps[step as usize], dice);
        match outcome {
            Ok(None) => Ok((rolls, Effect::SameGame)),
            Ok(Some(_)) => Ok((rolls, Effect::Changed)),
            Err(Halt::Paused) => Ok((rolls, Effect::TurnOver)),
            Err(halt) => Err(halt),
        }
    }

    /// Of two twins, the one that the trail and origins name.
    fn elder(&self, node: NodeId) -> NodeId {
        self.nodes[node].twin.map_or(node, |twin| node.min(twin as NodeId))
    }

    fn go_to(&mut self, node: NodeId) {
        let (mut shared, mut path) = (self.elder(node), SmallVec::<[NodeId; 16]>::new());
        let depth = |node: NodeId| self.nodes[node].origin.depth as usize;
        while shared != ROOT && self.trail.get(depth(shared) - 1).is_none_or(|&(there, _)| there != shared) {
            path.push(shared);
            shared = self.nodes[shared].origin.node as NodeId;
        }
        for (_, mark) in self.trail.drain(depth(shared)..).rev() {
            self.referee.go_back(mark);
        }
        for next in path.into_iter().rev() {
            self.trail.push((next, self.referee.mark()));
            let Origin { step, rolls, .. } = &self.nodes[next].origin;
            self.is_partial |= self.take(*step, Dice::forced(rolls.to_vec(), None)).is_err();
        }
    }

    /// Lists a position's steps in the order in which to try them, and rolls the first outcome of each.
    pub fn expand(&mut self, node: NodeId) -> Result<(), Spent> {
        self.expand_visiting(node, |_, _| Ok(()))
    }

    /// Also visits each edge to a new position that is sure to be wanted, while the game is still there. That saves taking
    /// its step again.
    pub fn expand_visiting(
        &mut self,
        node: NodeId,
        visit: impl FnMut(&mut Self, &Edge) -> Result<(), Spent>,
    ) -> Result<(), Spent> {
        if self.nodes[node].edges.is_some() {
            return Ok(());
        }
        let mut edges = match self.nodes[node].twin.and_then(|twin| self.nodes[twin as NodeId].edges.clone()) {
            Some(edges) => {
                edges.into_iter().map(|edge| Edge { cost: self.cost(node, self.step(&edge)), ..edge }).collect()
            }
            None => self.list_edges(node, visit)?,
        };
        let Node { is_own, ref origin, .. } = self.nodes[node];
        let follows_others = node != ROOT && !self.nodes[origin.node as NodeId].is_own;
        self.sort(node, &mut edges);
        // A visit may have come round to it.
        if self.nodes[node].edges.is_none() {
            self.nodes[node].is_void = edges.is_empty() && !is_own && follows_others;
            self.nodes[node].edges = Some(edges);
            self.size += 1;
        }
        Ok(())
    }

    fn cost(&self, node: NodeId, step: &Step) -> u16 {
        let Node { is_own, has_free_step, .. } = self.nodes[node];
        u16::from(is_own && (matches!(step, Step::Act(_)) || !has_free_step))
    }

    fn list_edges(
        &mut self,
        node: NodeId,
        mut visit: impl FnMut(&mut Self, &Edge) -> Result<(), Spent>,
    ) -> Result<Vec<Edge>, Spent> {
        self.spend(WORK_PER_STEP)?;
        self.go_to(node);
        // An illegal answer that first asked the player something would look like a real one.
        let Node { is_own, is_deciding, .. } = self.nodes[node];
        let breadth = if is_own { Breadth::Untried } else { Breadth::Unchecked };
        let listed = self.referee.list(breadth, |m, it| !has_elder_twin(m, it, &self.keys, &self.goal)).ok();
        let (is_whole, mut steps) = listed.map_or((false, Vec::new()), |listed| (!listed.is_cut, listed.steps));
        // What has been rolled so far may have been a subtype.
        if self.rolls_so_far(node).is_empty() && !self.referee.game.machine.options.plain {
            self.subtypes.thin(&self.referee, &self.keys, &mut steps);
        }
        let (mut edges, wants_all) = (Vec::with_capacity(steps.len()), is_own || steps.len() == 1);
        for step in steps {
            // One position's steps may pass the limit of a round, but not by much.
            if self.work() / 2 > self.limit {
                return Err(Spent);
            }
            let (cost, known, outcomes) = (self.cost(node, &step), self.nodes.len(), SmallVec::new());
            // An action that waits on the stack brings the goal no nearer, so trying it would not help to rank it.
            let is_held = is_own && matches!(&step, Step::Act(way) if way.hold);
            let is_spare = !is_own && is_deciding && is_whole && edges.len() >= ANSWERS_TRIED_AT_ONCE;
            let step = self.steps.insert_full(step).0 as u32;
            let mut edge = Edge { step, cost, outcomes, rest: Rest::Exact(self.rolls_so_far(node).into()) };
            if is_held || is_spare {
                edges.push(edge);
            } else if self.roll_into(node, &mut edge) {
                if wants_all && edge.first_end() >= known {
                    visit(self, &edge)?;
                }
                edges.push(edge);
            }
        }
        // An answer that was not tried is taken to defeat the line.
        if !is_whole && !is_own {
            let step = self.steps.insert_full(Step::Pass).0 as u32;
            edges.push(Edge { step, cost: 0, outcomes: [(LOST as u32, 1.0)].into(), rest: Rest::None });
        }
        self.is_partial |= !is_whole;
        Ok(edges)
    }

    /// Those of the action that is under way, if one is.
    fn rolls_so_far(&self, node: NodeId) -> Vec<Roll> {
        if self.nodes[node].is_deciding { self.nodes[node].origin.rolls.to_vec() } else { Vec::new() }
    }

    /// Rolls one more outcome of an edge that is not complete. Its earlier ones may then give way to samples.
    pub fn roll(&mut self, node: NodeId, index: usize) -> Result<(), Spent> {
        self.spend(1)?;
        let mut edges = self.nodes[node].edges.take().unwrap_or_default();
        if !self.roll_into(node, &mut edges[index]) && !self.nodes[node].is_own {
            edges[index].outcomes = [(VOID as u32, 1.0)].into();
        }
        self.nodes[node].edges = Some(edges);
        self.size += 1;
        Ok(())
    }

    /// False if the step is illegal. If it leads to a new position, the game is left there.
    fn roll_into(&mut self, node: NodeId, edge: &mut Edge) -> bool {
        self.go_to(node);
        let earlier = self.rolls_so_far(node);
        let dice = match &edge.rest {
            Rest::Exact(rolls) => Dice::forced(rolls.to_vec(), None),
            _ => Dice::forced(earlier.clone(), Some((node * SAMPLES + edge.outcomes.len()) as u64)),
        };
        self.referee.charge(work_of_step(&self.referee.game.machine));
        let (mark, known) = (self.referee.mark(), self.nodes.len());
        let outcome = self.take(edge.step, dice);
        let end = outcome.as_ref().map_or(LOST, |(rolls, effect)| self.arrive(node, edge, rolls, *effect));
        if self.elder(end) >= known {
            self.trail.push((end, mark));
        } else {
            self.referee.go_back(mark);
        }
        let Ok((mut rolls, _)) = outcome else {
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

    /// The node of the position that an edge's step has just led to.
    fn arrive(&mut self, from: NodeId, edge: &Edge, rolls: &[Roll], effect: Effect) -> NodeId {
        let before = &self.nodes[from];
        let (game, distance) = match effect {
            Effect::TurnOver => return LOST,
            Effect::SameGame => (before.game, Some(before.distance)),
            Effect::Changed => (self.keys.of(&self.referee.game.machine), None),
        };
        let is_passing = match self.step(edge) {
            Step::Act(_) if before.is_own => false,
            _ => before.is_passing || edge.cost > 0,
        };
        let depth = before.origin.depth + 1;
        let events = self.goal.events_met(&mut self.referee.game.machine);
        // An open decision is known by the ids in its action.
        let so_far = self.referee.pending().map(|_| (rolls, game.names));
        let class = self.referee.hash_with(game.unplaced);
        let position = (class, game.places, events, so_far);
        let key = |is_passing| FxBuildHasher.hash_one((is_passing, position));
        if let Some(&known) = self.known.get(&key(is_passing)) {
            return self.noting_names((from, edge.step, known as NodeId), game.names, rolls);
        }
        let new = self.nodes.len();
        let end = self.judge(is_passing, distance).map_or(LOST, |node| {
            let may_have_twin = node.is_own && !node.is_deciding && node.waiting == 0;
            let twin = self.known.get(&key(!is_passing)).copied().filter(|_| may_have_twin);
            let (origin, game) = match twin.map(|twin| &mut self.nodes[twin as NodeId]) {
                Some(twin) => {
                    twin.twin = Some(new as u32);
                    (twin.origin.clone(), twin.game)
                }
                None => (Origin { node: self.elder(from) as u32, step: edge.step, rolls: rolls.into(), depth }, game),
            };
            self.nodes.push(Node { origin, twin, game, ..node });
            self.bound(new, class);
            new
        });
        self.known.insert(key(is_passing), end as u32);
        self.noting_names((from, edge.step, end), game.names, rolls)
    }

    fn noting_names(&mut self, (from, step, end): (NodeId, u32, NodeId), names: u64, rolls: &[Roll]) -> NodeId {
        if self.nodes[end].game.names != names && end != LOST {
            self.renamings.entry((self.elder(from), step, end)).or_insert_with(|| rolls.into());
        }
        end
    }

    /// If an edge leads to `end` but for some ids, makes it lead to a new node that has the true ones, and gives that.
    pub fn split_off(&mut self, from: NodeId, index: usize, end: NodeId) -> Option<NodeId> {
        let (elder, step, new) = (self.elder(from), self.nodes[from].edges()[index].step, self.nodes.len());
        let rolls = self.renamings.get(&(elder, step, end))?.clone();
        let origin = Origin { node: elder as u32, step, rolls, depth: self.nodes[from].origin.depth + 1 };
        self.nodes.push(Node { origin, twin: None, edges: None, won_in: None, ..self.nodes[end] });
        self.go_to(new);
        self.nodes[new].game = self.keys.of(&self.referee.game.machine);
        let outcomes = self.nodes[from].edges.iter_mut().flat_map(|edges| &mut edges[index].outcomes);
        outcomes.filter(|(old, _)| *old as NodeId == end).for_each(|(old, _)| *old = new as u32);
        Some(new)
    }

    /// The game at a node. It must be left as it is.
    pub fn game_at(&mut self, node: NodeId) -> &mut Referee<'a> {
        self.go_to(node);
        &mut self.referee
    }
}
