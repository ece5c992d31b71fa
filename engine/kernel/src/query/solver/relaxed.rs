//! An easier game on the same board, which is small enough to search whole.
//!
//! Each unit that can move multiplies the positions, though most actions do not look at where it went. So positions that
//! differ only in where things stand are taken together, with all the spaces that each thing could be on. Chance and the
//! other players take the player's side. Every real line is a line of this game too, so what is out of reach here is
//! impossible, and no line is shorter than it is here.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use rustc_hash::FxHashMap;

use super::goal::Goal;
use super::keys::Keys;
use super::node::Node;
use super::twins::has_elder_twin;
use crate::machine::eval::{Fog, Placings};
use crate::machine::{Flow, Halt, traits};
use crate::query::held::referee::{Mark, Referee, Step};
use crate::query::held::ways::{Breadth, Lister};
use crate::state::{Dice, ObjectId, Roll, Unread};

/// They take about 500 bytes each.
const MOST_CLASSES: usize = 60_000;
/// In one action. Each takes some of the thread's stack.
const MOST_ANSWERS: usize = 24;
const WORK_PER_LISTING: u64 = 15;
const WORK_PER_PIECE: u64 = 8;

/// Why the search has stopped early.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Spent,
    /// It has met something that it cannot take account of.
    Failed,
}

/// The positions that differ only in where things stand.
struct Class {
    origin: Origin,
    could: Placings,
    /// Those from which a step leads here, each with whether that is an action of the player's.
    parents: Vec<(u32, bool)>,
    may_be_goal: bool,
    /// `Some` while it has placings that have not been searched.
    due: Option<Rank>,
}

/// How many steps led to a class, other than walks, and how many walks. In this order, few are searched twice.
type Rank = (u32, u32);

/// How a class was first reached.
#[derive(Clone, Default)]
struct Origin {
    class: usize,
    could: Placings,
    among: Placings,
    /// An action and its answers.
    steps: Vec<Step>,
    rolls: Vec<Roll>,
}

pub(super) struct Relaxed<'a> {
    referee: Referee<'a>,
    keys: Keys,
    player: ObjectId,
    classes: Vec<Class>,
    known: FxHashMap<u64, u32>,
    queue: BinaryHeap<Reverse<(Rank, usize)>>,
    /// The classes from the first to the one that the game is in, each with the way back out of it.
    trail: Vec<(usize, Mark)>,
    /// The class that is being searched, with the steps that are being tried from it.
    here: Origin,
    rank: Rank,
    limit: u64,
}

/// For each class by its key, its placings, and the fewest actions with which the player could reach the goal.
pub(super) struct Distances(FxHashMap<u64, (Placings, u16)>);

impl Distances {
    /// A position that has noted the time of some event may be in no class, since the time depends on the way there.
    pub fn fewest(&self, key: u64, placing: &Placings) -> u16 {
        let is_among = |could: &Placings| placing.iter().zip(could).all(|(space, could)| space & could != 0);
        self.0.get(&key).filter(|(could, _)| is_among(could)).map_or(0, |&(_, fewest)| fewest)
    }
}

impl<'a> Relaxed<'a> {
    /// `None` where it could tell nothing.
    pub fn new(referee: &Referee<'a>, keys: Keys, goal: &Goal, player: ObjectId) -> Option<Self> {
        let could =
            Fog::placing(&referee.game.machine).filter(|_| referee.pending().is_none() && goal.is_placeless())?;
        let mut referee = referee.clone();
        let key = referee.hash_with(keys.of(&referee.game.machine).unplaced);
        let first =
            Class { origin: Origin::default(), could, parents: Vec::new(), may_be_goal: false, due: Some((0, 0)) };
        let (known, queue) = ([(key, 0)].into_iter().collect(), [Reverse(((0, 0), 0))].into());
        let (trail, here, rank, limit) = Default::default();
        (goal.distance(&mut referee.game.machine) > 0.0).then(|| Self {
            referee,
            keys,
            player,
            classes: vec![first],
            known,
            queue,
            trail,
            here,
            rank,
            limit,
        })
    }

    pub fn work(&self) -> u64 {
        self.referee.work()
    }

    pub fn unread(&self) -> Unread {
        self.referee.game.machine.unread
    }

    /// Goes on for about this much work.
    pub fn search(&mut self, goal: &Goal, work: u64) -> Result<Distances, Stop> {
        self.limit = self.work().saturating_add(work);
        while let Some(Reverse((rank, class))) = self.queue.pop() {
            if self.classes[class].due.take_if(|due| *due == rank).is_some() {
                self.expand(goal, class, rank).inspect_err(|_| self.make_due(class, rank))?;
            }
        }
        self.check().or_else(|stop| if stop == Stop::Spent { Ok(()) } else { Err(stop) })?;
        Ok(self.distances())
    }

    fn check(&self) -> Result<(), Stop> {
        let has_failed = self.referee.game.machine.fog.as_ref().is_some_and(|fog| fog.has_failed);
        match has_failed || self.classes.len() > MOST_CLASSES || self.unread() != self.keys.ignored {
            true => Err(Stop::Failed),
            false if self.work() > self.limit => Err(Stop::Spent),
            false => Ok(()),
        }
    }

    fn make_due(&mut self, class: usize, rank: Rank) {
        if self.classes[class].due.is_none_or(|due| due < rank) {
            self.classes[class].due = Some(rank);
            self.queue.push(Reverse((rank, class)));
        }
    }

    fn go_to(&mut self, class: usize) -> Result<(), Stop> {
        let back = std::iter::successors(Some(class), |&class| Some(self.classes[class].origin.class));
        let path: Vec<usize> = back.take_while(|&class| class != 0).collect();
        let shared = path.iter().rev().zip(&self.trail).take_while(|(next, (there, _))| *next == there).count();
        for (_, mark) in self.trail.drain(shared..).rev() {
            self.referee.go_back(mark);
        }
        for &next in path.iter().rev().skip(shared) {
            self.trail.push((next, self.referee.mark()));
            let Origin { could, among, steps, rolls, .. } = &self.classes[next].origin;
            place(&mut self.referee, could, among).map_err(|_| Stop::Failed)?;
            for step in steps {
                self.referee.take_with(step, Dice::forced(rolls.clone(), None)).0.map_err(|_| Stop::Failed)?;
            }
        }
        Ok(())
    }

    fn expand(&mut self, goal: &Goal, class: usize, rank: Rank) -> Result<(), Stop> {
        self.go_to(class)?;
        let (could, holder) = (self.classes[class].could.clone(), self.referee.priority.holder);
        (self.here, self.rank) = (Origin { class, could: could.clone(), ..Origin::default() }, rank);
        let keys = self.keys;
        let candidates = |referee: &mut Referee<'a>| {
            Lister::candidates(&mut referee.game.machine, holder, |m, it| !has_elder_twin(m, it, &keys, goal)).ok()
        };
        for (candidate, among) in self.list(&could, candidates)? {
            let ways = |referee: &mut Referee<'a>| {
                let found = Lister::of(&mut referee.game.machine, candidate, Breadth::Untried).ok()?;
                (!found.is_cut).then_some(found.ways)
            };
            for (way, among) in self.list(&among, ways)? {
                self.try_step(goal, Step::Act(way), &among, &[])?;
            }
        }
        self.try_step(goal, Step::Pass, &could, &[])
    }

    /// Does something once for each part of these placings that it tells apart.
    fn for_each_part(
        &mut self,
        all: &Placings,
        mut work: impl FnMut(&mut Self) -> Result<Placings, Stop>,
    ) -> Result<(), Stop> {
        let mut parts = vec![all.clone()];
        while let Some(mut part) = parts.pop() {
            self.check()?;
            self.referee.charge(WORK_PER_PIECE * part.len() as u64);
            let mark = self.referee.mark();
            let placed = place(&mut self.referee, &self.here.could, &part).map_err(|_| Stop::Failed);
            self.here.among.clone_from(&part);
            let done = placed.and_then(|()| work(self));
            self.referee.go_back(mark);
            for (nth, done) in done?.into_iter().enumerate() {
                if part[nth] != done {
                    parts.push(part.clone());
                    parts.last_mut().into_iter().for_each(|rest| rest[nth] &= !done);
                    part[nth] = done;
                }
            }
        }
        Ok(())
    }

    fn alike(&self) -> Placings {
        self.referee.game.machine.fog.as_ref().map(|fog| fog.alike()).unwrap_or_default()
    }

    /// All that is listed in any of these placings, each with placings that take in those in which it is.
    fn list<T: PartialEq>(
        &mut self,
        among: &Placings,
        mut list: impl FnMut(&mut Referee<'a>) -> Option<Vec<T>>,
    ) -> Result<Vec<(T, Placings)>, Stop> {
        let mut all: Vec<(T, Placings)> = Vec::new();
        self.for_each_part(among, |this| {
            this.referee.renew_budget();
            let (found, alike, known) = (list(&mut this.referee).ok_or(Stop::Failed)?, this.alike(), all.len());
            this.referee.charge(WORK_PER_LISTING + (known * found.len() / 8) as u64);
            for item in found {
                match all[..known].iter_mut().find(|(other, _)| *other == item) {
                    Some((_, placings)) => drop(join(placings, &alike)),
                    None => all.push((item, alike.clone())),
                }
            }
            Ok(alike)
        })?;
        Ok(all)
    }

    /// With every roll, and every answer to what it asks. `earlier` are the rolls of the action that it answers.
    fn try_step(&mut self, goal: &Goal, step: Step, among: &Placings, earlier: &[Roll]) -> Result<(), Stop> {
        if self.here.steps.len() > MOST_ANSWERS {
            return Err(Stop::Failed);
        }
        let m = &self.referee.game.machine;
        let (depth, charge) = (self.here.steps.len(), super::graph::work_of_step(m));
        let is_walk = matches!(self.here.steps.first().unwrap_or(&step), Step::Act(way) if way.is_walk(m));
        let rank = (self.rank.0 + u32::from(!is_walk), self.rank.1 + u32::from(is_walk));
        let is_own = self.referee.game.machine.state.decider(self.referee.priority.holder) == self.player;
        self.here.steps.push(step);
        let outcome = self.for_each_part(among, |this| {
            let (mut rolls, mut asked) = (earlier.to_vec(), Vec::new());
            loop {
                this.check()?;
                this.referee.charge(charge);
                let mark = this.referee.mark();
                let outcome;
                (outcome, rolls) = this.referee.take_with(&this.here.steps[depth], Dice::forced(rolls, None));
                match outcome {
                    Ok(_) if this.referee.pending().is_some() => {
                        asked.push((this.referee.priority.clone(), rolls.clone()))
                    }
                    Ok(_) => this.arrive(goal, &rolls, rank, is_own),
                    Err(_) => {}
                }
                this.referee.go_back(mark);
                if outcome.is_err_and(|halt| !matches!(halt, Halt::Rejected | Halt::Paused)) {
                    return Err(Stop::Failed);
                }
                if !Roll::next_branch(&mut rolls) || rolls.len() <= earlier.len() {
                    break;
                }
            }
            let alike = this.alike();
            for (priority, rolls) in asked {
                this.referee.priority = priority;
                let answers = this.referee.list(Breadth::Untried, |_, _| true).ok().filter(|listed| !listed.is_cut);
                for answer in answers.ok_or(Stop::Failed)?.steps {
                    this.try_step(goal, answer, &alike, &rolls)?;
                }
            }
            Ok(alike)
        });
        self.here.steps.pop();
        outcome
    }

    /// Adds the placings that the game's last action has led to.
    fn arrive(&mut self, goal: &Goal, rolls: &[Roll], rank: Rank, is_own: bool) {
        let m = &mut self.referee.game.machine;
        let (may_be_goal, is_over) = (goal.distance(m) == 0.0, m.state.is_over());
        let Some(could) = m.fog.as_ref().filter(|_| may_be_goal || !is_over).map(|fog| fog.outcome(&m.state)) else {
            return;
        };
        let key = self.referee.hash_with(self.keys.of(&self.referee.game.machine).unplaced);
        let index = *self.known.entry(key).or_insert(self.classes.len() as u32) as usize;
        let is_new = index == self.classes.len();
        if is_new {
            let origin = Origin { rolls: rolls.to_vec(), ..self.here.clone() };
            self.classes.push(Class { origin, could: could.clone(), parents: Vec::new(), may_be_goal, due: None });
        }
        let class = &mut self.classes[index];
        let parent = (self.here.class as u32, is_own && matches!(self.here.steps[0], Step::Act(_)));
        if class.parents.last() != Some(&parent) {
            class.parents.push(parent);
        }
        class.may_be_goal |= may_be_goal;
        if (join(&mut class.could, &could) || is_new || class.due.is_some()) && !is_over {
            self.make_due(index, rank);
        }
    }

    fn distances(&self) -> Distances {
        let mut fewest = vec![Node::NEVER; self.classes.len()];
        let mut pending: VecDeque<(usize, u16)> =
            (0..fewest.len()).filter(|&class| self.classes[class].may_be_goal).map(|class| (class, 0)).collect();
        while let Some((class, moves)) = pending.pop_front() {
            if moves < fewest[class] {
                fewest[class] = moves;
                for &(parent, counts) in &self.classes[class].parents {
                    match counts {
                        true => pending.push_back((parent as usize, moves + 1)),
                        false => pending.push_front((parent as usize, moves)),
                    }
                }
            }
        }
        let about = |class: usize| (self.classes[class].could.clone(), fewest[class]);
        Distances(self.known.iter().map(|(&key, &class)| (key, about(class as usize))).collect())
    }
}

fn place(referee: &mut Referee, could: &Placings, among: &Placings) -> Flow {
    Fog::spread(&mut referee.game.machine, could, among);
    traits::sync(&mut referee.game.machine)
}

/// Whether that added any.
fn join(placings: &mut Placings, more: &Placings) -> bool {
    let is_more = placings.iter().zip(more).any(|(known, more)| more & !known != 0);
    placings.iter_mut().zip(more).for_each(|(known, more)| *known |= more);
    is_more
}
