//! Finding the shortest line by which one player makes a scenario's `expect` hold within the turn.
//!
//! Four searches take turns, each with twice the work of its last turn. Three share one `graph` of positions. Two of
//! those look for a `sure` line: one tries every line of each length, and one scouts ahead. The third looks for a `likely`
//! one. The fourth goes through a `relaxed` game, which shows what is impossible and how short a line can be.
//!
//! Positions are told apart by their `keys`, which leave out the ids of cards. Steps are tried in an `order`, and of choices
//! that are `twins` only one is.

mod goal;
mod graph;
mod keys;
mod likely;
mod node;
mod order;
mod relaxed;
mod replay;
mod shorten;
mod sure;
mod twins;

use cardwright_lang::ir::Routine;
use cardwright_lang::{Catalog, Finding};
use serde::Serialize;

use goal::Goal;
use graph::{Graph, Spent};
use keys::Keys;
use likely::{Chances, ROUNDING};
use node::{Node, NodeId, ROOT};
use replay::Replay;

use super::held::Match;
use crate::game::{Setup, simulate_with};
use crate::options::{Options, TraceLevel};
use crate::outcome::Gap;
use crate::scenario::Scenario;
use crate::state::Dice;

/// The work that [`solve`] is usually given.
pub const SOLVE_BUDGET: u64 = 50_000_000;
const FIRST_ROUND: u64 = 50_000;
/// Once a sure line is known, the search for a shorter one stops at this part of the budget.
const PART_FOR_PROOF: u64 = 5;
/// Most lines that there are have been found after this much work, so the rest is spent as suits a proof that there is none.
const LONG_SEARCH: u64 = 1_500_000;
/// A long search tries lines of this many lengths at once, since each new start goes through the shorter ones again.
const LENGTHS_AT_ONCE: u16 = 6;
/// In a long search, a scout who has come no nearer gets this part of a round.
const PART_FOR_STALE_SCOUT: u64 = 2;
/// With no relaxed game, only trying every line gives that proof. It then takes this many times the lengths, and the
/// scout this many times less.
const HASTE_WITHOUT_RELAXING: u16 = 3;
/// The relaxed game tells nothing until it is done, and then most often settles the question.
const ROUNDS_FOR_RELAXED: u64 = 8;
const MOST_MOVES: u16 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum SolveStatus {
    Found,
    /// It is proved that the others or the rules defeat every line.
    Impossible,
    /// No line was found, and there were more than could be tried.
    BudgetSpent,
}

/// What [`solve`] found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Solution {
    pub status: SolveStatus,
    /// The line in words, against the answers that hold out longest.
    pub line: Vec<LineMove>,
    /// How many actions the player takes in it. Passing on to a later step is one.
    pub length: usize,
    /// The scenario with the line added, and with chance falling the player's way. For a line that was found, it is
    /// `None` only if that takes more luck than the seeds that were tried have.
    pub scenario: Option<Scenario>,
    /// That the line succeeds, if the player makes the best of each outcome and the others answer as well as they can.
    pub probability: Option<f64>,
    /// False if the probability rests on samples, as after a shuffle.
    pub exact: bool,
    /// It is proved that no line is likelier, and that none as likely is shorter.
    pub optimal: bool,
    /// Text on the cards present that the engine does not run. The answer takes no account of it.
    pub gaps: Vec<Gap>,
    /// How many different positions were met.
    pub positions: usize,
    /// How much of the budget was spent.
    pub work: u64,
}

/// One move of a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LineMove {
    pub player: String,
    pub text: String,
}

impl SolveStatus {
    /// As JSON and the API write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Found => "FOUND",
            Self::Impossible => "IMPOSSIBLE",
            Self::BudgetSpent => "BUDGET_SPENT",
        }
    }
}

/// Takes the scenario's actions, and finds the shortest line within that turn by which `player`, or else the active
/// player, makes its `expect` hold whatever the others do. If no line is sure to, it finds the likeliest. Every card is
/// known to all. `budget` is in the units of [`Options::max_work`], which bounds each step.
///
/// # Errors
/// If the scenario cannot be loaded, stops before its last action or has no `expect`, or if there is no such player.
pub fn solve(
    catalog: &Catalog,
    scenario: &Scenario,
    player: Option<&str>,
    budget: u64,
    options: Options,
) -> Result<Solution, Box<Finding>> {
    let expect = Goal::read(catalog, scenario)?;
    let trace = if expect.events.is_empty() { TraceLevel::Off } else { TraceLevel::Bare };
    let options = Options { trace, autopilot: None, viewer: None, stop_after: None, ..options };
    let widened = with_choices_asked(catalog, scenario, options)?;
    let setup = Setup::new(catalog, &widened)?;
    let root = Match::unlisted(&setup, options)?;
    let player = root.player(player)?.unwrap_or(root.referee.game.machine.state.turn().active);
    let mut referee = root.referee.clone();
    referee.forget();
    let (gaps, goal) = (referee.game.result().gaps, Goal::new(expect.clone(), &mut referee.game.machine));
    let mut keys = Keys::new(&referee, &goal);
    referee.game.machine.orderless = Some(keys::orderless_lists(&referee.game.machine));
    let mut search = loop {
        let mut search = Search::new(Graph::new(referee.clone(), goal.clone(), keys, player));
        search.run(budget);
        if !search.graph.is_outdated() {
            break search;
        }
        keys.ignored = search.graph.unread();
        referee.charge(search.graph.work() - referee.work());
    };
    let (status, probability, optimal, exact) = search.verdict();
    let (path, mut graph) = (search.line(), search.graph);
    let (mut moves, mut line, mut length) = (Vec::new(), Vec::new(), 0);
    for (node, index) in path {
        let edge = &graph.nodes[node].edges()[index];
        let (step, cost, is_shown) = (graph.step(edge).clone(), edge.cost, edge.cost > 0 || !graph.is_pass(edge));
        let referee = graph.game_at(node);
        let player = referee.game.machine.narrator().id(referee.mover().unwrap_or(player));
        let texts = if is_shown { referee.texts(std::slice::from_ref(&step)) } else { Vec::new() };
        line.extend(texts.into_iter().map(|text| LineMove { player: player.to_string(), text }));
        moves.push(referee.written(&step));
        length += usize::from(cost);
    }
    let replay = Replay { catalog, start: scenario, expect: &expect, options };
    let scenario = probability.and_then(|_| replay.scenario(&root, &moves, budget / 4));
    let (positions, work) = (graph.nodes.len() - 2, graph.work());
    Ok(Solution { status, line, length, scenario, probability, exact, optimal, gaps, positions, work })
}

/// Makes moves of the routine decisions that can make or break a line, except those that the scenario's own actions
/// leave to their defaults.
fn with_choices_asked(catalog: &Catalog, scenario: &Scenario, options: Options) -> Result<Scenario, Box<Finding>> {
    let assumed = simulate_with(catalog, scenario, Options { trace: TraceLevel::Bare, ..options })?.assumed;
    let is_new = |kind: &Routine| !scenario.ask.contains(kind) && assumed.iter().all(|it| it.kind != *kind);
    let mut widened = scenario.clone();
    widened.ask.extend([Routine::Damage, Routine::Order, Routine::Support].into_iter().filter(is_new));
    Ok(widened)
}

struct Search<'a> {
    graph: Graph<'a>,
    dice: Dice,
    chances: Chances,
    /// The number of moves for which the chance is to be worked out next.
    likely_moves: u16,
    /// The best chance so far, and the fewest moves that have it.
    likeliest: (f64, u16),
    /// No line is likelier.
    is_likeliest: bool,
}

/// One way of searching, which goes on until its share of the work is spent.
type Method<'a> = fn(&mut Search<'a>) -> Result<(), Spent>;

impl<'a> Search<'a> {
    fn new(graph: Graph<'a>) -> Self {
        let (dice, chances) = (Dice::new(0, Dice::PLAYERS), Chances::default());
        Self { graph, dice, chances, likely_moves: 0, likeliest: (0.0, 0), is_likeliest: false }
    }

    fn root(&self) -> &Node {
        &self.graph.nodes[ROOT]
    }

    fn is_sure_line_open(&self) -> bool {
        self.root().won_in.is_none() && self.root().needs <= MOST_MOVES
    }

    fn is_likely_line_open(&self) -> bool {
        self.root().won_in.is_none() && self.graph.has_chance && !self.is_likeliest && self.likely_moves <= MOST_MOVES
    }

    fn is_long(&self) -> bool {
        self.graph.work() > LONG_SEARCH
    }

    fn haste(&self) -> u16 {
        if self.graph.has_relaxed_game() { 1 } else { HASTE_WITHOUT_RELAXING }
    }

    /// The real game may have been searched to its end, and yet have had more outcomes than could be tried.
    fn is_open(&self) -> bool {
        self.is_sure_line_open()
            || self.is_likely_line_open()
            || (self.graph.is_relaxing() && self.verdict().0 == SolveStatus::BudgetSpent)
    }

    fn may_be_shortened(&self) -> bool {
        Some(self.root().needs) < self.root().won_in
    }

    fn run(&mut self, budget: u64) {
        let mut hope = f32::MAX;
        self.take_turns(budget, Self::is_open, |search, round| {
            let is_stale = std::mem::replace(&mut hope, search.root().hope) <= search.root().hope && search.is_long();
            let scouting = if is_stale { round / PART_FOR_STALE_SCOUT / u64::from(search.haste()) } else { round };
            let relaxing = round.saturating_mul(ROUNDS_FOR_RELAXED);
            vec![(Self::deepen, round), (Self::scout, scouting), (Self::weigh, round / 2), (Self::relax, relaxing)]
        });
        if self.root().won_in.is_some() {
            self.graph.limit = budget;
            self.graph.drop_moves().ok();
            self.graph.limit = budget.min(self.graph.work().saturating_add(budget / PART_FOR_PROOF / 2));
            self.graph.reorder().ok();
            let shares = |_: &Self, round| vec![(Self::relax as Method<'a>, round), (Self::deepen, round)];
            self.take_turns(budget / PART_FOR_PROOF, Self::may_be_shortened, shares);
        }
    }

    /// Gives each search its share of one round after another, for as long as a question is open.
    fn take_turns(
        &mut self,
        budget: u64,
        is_open: fn(&Self) -> bool,
        mut shares: impl FnMut(&Self, u64) -> Vec<(Method<'a>, u64)>,
    ) {
        let mut round = FIRST_ROUND;
        while is_open(self) && self.graph.work() <= budget && !self.graph.is_full() && !self.graph.is_outdated() {
            for (search, work) in shares(self, round) {
                self.graph.limit = budget.min(self.graph.work().saturating_add(work));
                if is_open(self) {
                    search(self).ok();
                }
            }
            round = round.saturating_mul(2);
        }
    }

    fn relax(&mut self) -> Result<(), Spent> {
        self.graph.relax()?;
        self.is_likeliest |= self.root().fewest == Node::NEVER;
        Ok(())
    }

    /// Tries every line of each length in turn.
    fn deepen(&mut self) -> Result<(), Spent> {
        while self.root().needs < self.root().won_in.unwrap_or(MOST_MOVES + 1) {
            let lengths =
                if self.is_long() && self.root().won_in.is_none() { LENGTHS_AT_ONCE * self.haste() } else { 1 };
            let (moves, size) = (MOST_MOVES.min(self.root().needs + lengths - 1), self.graph.size);
            if self.graph.wins(ROOT, moves, 0)? {
                break;
            }
            // Where moves can go round in circles, there is always a longer line.
            let is_closed = moves > 0 && self.graph.size == size && !self.graph.is_open(false)?;
            self.graph.nodes[ROOT].needs = self.root().needs.max(if is_closed { Node::NEVER } else { moves + 1 });
        }
        Ok(())
    }

    fn scout(&mut self) -> Result<(), Spent> {
        while self.is_sure_line_open() {
            self.graph.scout(&mut self.dice)?;
        }
        Ok(())
    }

    fn weigh(&mut self) -> Result<(), Spent> {
        while self.is_likely_line_open() {
            let size = self.graph.size;
            let chance = self.chances.of(&mut self.graph, ROOT, self.likely_moves, 0)?;
            if chance.value > self.likeliest.0 * (1.0 + ROUNDING) {
                self.likeliest = (chance.value, self.likely_moves);
            }
            self.is_likeliest = !chance.is_cut || (self.graph.size == size && !self.graph.is_open(true)?);
            self.likely_moves += 1;
        }
        Ok(())
    }

    /// The status, the probability, and whether the line is optimal and its probability exact.
    fn verdict(&self) -> (SolveStatus, Option<f64>, bool, bool) {
        let (&Node { won_in, needs, is_sampled, .. }, Graph { is_partial, has_samples, has_chance, .. }) =
            (self.root(), &self.graph);
        let is_whole =
            !is_partial && !has_samples && if *has_chance { self.is_likeliest } else { needs == Node::NEVER };
        match (won_in, self.likeliest.0) {
            (Some(moves), _) => (
                SolveStatus::Found,
                Some(1.0),
                needs >= moves && !is_partial && !self.graph.may_have_missed_wins(),
                !is_sampled,
            ),
            // The shares of outcomes have about seven digits.
            (None, chance) if chance > 0.0 => {
                let rounded = format!("{chance:.5e}").parse().unwrap_or(chance);
                (SolveStatus::Found, Some(rounded), is_whole, !has_samples)
            }
            _ if is_whole || self.root().fewest == Node::NEVER => (SolveStatus::Impossible, None, false, true),
            _ => (SolveStatus::BudgetSpent, None, false, !has_samples),
        }
    }

    /// The best line, in which each step names the cards as the steps before it have left them.
    fn line(&mut self) -> Vec<(NodeId, usize)> {
        self.graph.limit = self.graph.work().saturating_mul(2).saturating_add(LONG_SEARCH);
        loop {
            let line = self.best_line();
            let mut steps = line.iter().zip(line.iter().skip(1));
            let split =
                steps.find_map(|(&(from, index), &(end, _))| Some((end, self.graph.split_off(from, index, end)?)));
            let Some((old, new)) = split else { return line };
            if !self.search_again(old, new).unwrap_or(false) {
                return line;
            }
        }
    }

    /// Finds out for a node what is known of one that differs only in ids. Their steps mostly lead to the same nodes.
    fn search_again(&mut self, old: NodeId, new: NodeId) -> Result<bool, Spent> {
        if self.root().won_in.is_none() {
            for moves in self.chances.moves_known(old, self.likeliest.1) {
                self.chances.of(&mut self.graph, new, moves, 0)?;
            }
        }
        self.graph.nodes[old].won_in.map_or(Ok(true), |moves| self.graph.wins(new, moves, 0))
    }

    fn best_line(&self) -> Vec<(NodeId, usize)> {
        match self.likeliest {
            _ if self.root().won_in.is_some() => self.graph.sure_line(),
            (chance, moves) if chance > 0.0 => self.chances.line(&self.graph, moves),
            _ => Vec::new(),
        }
    }
}
