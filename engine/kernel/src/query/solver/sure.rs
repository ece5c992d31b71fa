//! Looking for a line that reaches the goal whatever the others and chance do.

use super::graph::{Graph, Spent};
use super::node::{Edge, Node, NodeId, ROOT};
use crate::state::Dice;

/// In steps of all players, passes included.
pub(super) const LONGEST_LINE: usize = 250;
/// Further on, a position waits until the one before it is expanded, which takes less of the thread's stack.
const DEEPEST_VISIT: usize = 60;
/// The scout leaves the most hopeful step at one position in this many.
const STRAYS_ONE_IN: usize = 6;
/// And less often in the middle of an action, or while one waits on the stack.
const STRAYS_IN_ACTION_ONE_IN: usize = 24;

/// Which step the scout takes for the player.
#[derive(Clone, Copy)]
enum Manner {
    /// Of the most hopeful, the least visited.
    Hopeful,
    /// Of the most hopeful, a pass. That shows what comes of the line so far.
    Passing,
    /// The least visited.
    Straying,
}

impl Graph<'_> {
    pub fn edge_won_in(&self, edge: &Edge) -> Option<u16> {
        let longest = edge.ends().try_fold(0, |longest, end| Some(longest.max(self.nodes[end].won_in?)));
        longest.filter(|_| edge.is_complete()).map(|longest| longest + edge.cost)
    }

    fn edge_needs(&self, edge: &Edge) -> u16 {
        edge.ends().map(|end| self.nodes[end].needs).max().unwrap_or(0).saturating_add(edge.cost)
    }

    fn edge_hope(&self, node: NodeId, edge: &Edge) -> f32 {
        edge.ends().map(|end| self.nodes[end].hope).reduce(f32::max).unwrap_or(self.nodes[node].distance)
    }

    /// The step by which a won position is won soonest, or with which the others hold out longest.
    pub fn main_edge(&self, node: NodeId) -> Option<usize> {
        let edges = self.nodes[node].edges().iter().enumerate();
        let real = edges.filter(|(_, edge)| !edge.ends().any(|end| self.nodes[end].is_void));
        let won = real.filter_map(|(index, edge)| Some((self.edge_won_in(edge)?, self.is_pass(edge), index)));
        let chosen = match self.nodes[node].is_own {
            true => won.min_by_key(|&(moves, is_pass, _)| (moves, !is_pass)),
            false => won.max_by_key(|&(moves, is_pass, _)| (moves, is_pass)),
        };
        chosen.map(|(.., index)| index)
    }

    /// Works out what is known of an expanded position from what is known of those after it.
    pub fn back_up(&mut self, node: NodeId) {
        let Node { is_own, is_void, won_in: known, .. } = self.nodes[node];
        let edges = self.nodes[node].edges();
        if edges.is_empty() {
            let node = &mut self.nodes[node];
            if is_void || known.is_some() {
                (node.won_in, node.hope) = (Some(0), 0.0);
            } else {
                (node.needs, node.hope) = (Node::NEVER, f32::MAX);
            }
            return;
        }
        let rests_on_samples = |edge: &Edge| edge.is_sampled() || edge.ends().any(|end| self.nodes[end].is_sampled);
        let mut wins = edges.iter().map(|edge| Some((self.edge_won_in(edge)?, rests_on_samples(edge))));
        let (needs, hopes) =
            (edges.iter().map(|edge| self.edge_needs(edge)), edges.iter().map(|edge| self.edge_hope(node, edge)));
        let (won, needs, hope) = if is_own {
            (wins.flatten().min(), needs.min(), hopes.fold(f32::MAX, f32::min))
        } else {
            let all = wins.try_fold((0, false), |all, won| won.map(|won| (all.0.max(won.0), all.1 || won.1)));
            // Until an answer has been looked into, it is taken to be no better than those that have.
            let is_known =
                |edge: &&Edge| edge.ends().any(|end| self.nodes[end].edges.is_some() && !self.nodes[end].is_void);
            let known = edges.iter().filter(is_known).map(|edge| self.edge_hope(node, edge)).reduce(f32::max);
            (all, needs.max(), known.unwrap_or_else(|| hopes.fold(0.0, f32::max)))
        };
        let node = &mut self.nodes[node];
        (node.needs, node.hope) = (node.needs.max(needs.unwrap_or(0)), hope);
        if let Some((moves, is_sampled)) = won.filter(|&(moves, _)| known.is_none_or(|known| moves < known)) {
            (node.won_in, node.is_sampled) = (Some(moves), is_sampled);
        }
    }

    pub fn back_up_along(&mut self, mut path: Vec<NodeId>) {
        path.retain(|&node| self.nodes[node].edges.is_some());
        path.into_iter().rev().for_each(|node| self.back_up(node));
    }

    /// Whether at most `moves` are sure to reach the goal. `depth` counts the steps that led here.
    pub fn wins(&mut self, node: NodeId, moves: u16, depth: usize) -> Result<bool, Spent> {
        let Node { won_in, needs, has_free_step, is_entered, .. } = self.nodes[node];
        if won_in.is_some_and(|won_in| won_in <= moves) {
            return Ok(true);
        }
        if needs > moves || (moves == 0 && !has_free_step) {
            return Ok(false);
        }
        if depth >= LONGEST_LINE {
            self.is_partial = true;
            return Ok(false);
        }
        if is_entered {
            self.nodes[node].is_circled = true;
            return Ok(false);
        }
        self.nodes[node].is_entered = true;
        let outcome = self.some_edge_wins(node, moves, depth);
        self.nodes[node].is_entered = false;
        outcome
    }

    /// What goes round to a position that turns out to be won is won too, and may need fewer moves than is thought. Only
    /// [`Self::is_open`] tells that no number of moves is enough there, so this spoils no such proof.
    pub fn may_have_missed_wins(&self) -> bool {
        self.nodes.iter().any(|node| node.is_circled && node.won_in.is_some())
    }

    /// For the other side's position, whether all do.
    fn some_edge_wins(&mut self, node: NodeId, moves: u16, depth: usize) -> Result<bool, Spent> {
        let (is_own, mut is_visiting) = (self.nodes[node].is_own, depth < DEEPEST_VISIT);
        self.expand_visiting(node, |graph, edge| {
            if let Some(left) = moves.checked_sub(edge.cost).filter(|_| is_visiting) {
                is_visiting = !graph.wins(edge.first_end(), left, depth + 1)?;
            }
            Ok(())
        })?;
        self.spend(1 + self.nodes[node].edges().len() as u64)?;
        // What is known of one edge may settle it, whatever those before it hold.
        let settles = |edge: &Edge| match is_own {
            true => self.edge_won_in(edge).is_some_and(|won_in| won_in <= moves),
            false => self.edge_needs(edge) > moves,
        };
        let edges = self.nodes[node].edges();
        for edge in 0..if edges.iter().any(settles) { 0 } else { edges.len() } {
            if self.edge_wins(node, edge, moves, |graph, end, moves| graph.wins(end, moves, depth + 1))? == is_own {
                break;
            }
        }
        self.back_up(node);
        let node = &mut self.nodes[node];
        let is_won = node.won_in.is_some_and(|won_in| won_in <= moves);
        node.needs = node.needs.max(if is_won { 0 } else { moves + 1 });
        Ok(is_won)
    }

    /// Whether each outcome `wins` with the moves that are left. They are rolled only as they are needed.
    pub fn edge_wins(
        &mut self,
        node: NodeId,
        index: usize,
        moves: u16,
        mut wins: impl FnMut(&mut Self, NodeId, u16) -> Result<bool, Spent>,
    ) -> Result<bool, Spent> {
        let Some(moves) = moves.checked_sub(self.nodes[node].edges()[index].cost) else { return Ok(false) };
        let mut next = 0;
        loop {
            let edge = &self.nodes[node].edges()[index];
            let (end, count, is_complete) = (edge.ends().nth(next), edge.outcomes.len(), edge.is_complete());
            match end {
                Some(end) if !wins(self, end, moves)? => return Ok(false),
                Some(_) => next += 1,
                None if is_complete => return Ok(true),
                None => {
                    self.roll(node, index)?;
                    // Samples may have taken the place of the outcomes so far.
                    next *= usize::from(self.nodes[node].edges()[index].outcomes.len() > count);
                }
            }
        }
    }

    /// Follows hope from the root to a new position, and on for as long as the goal comes nearer. It finds long lines
    /// much sooner than trying every shorter one would.
    pub fn scout(&mut self, dice: &mut Dice) -> Result<(), Spent> {
        let mut path = vec![ROOT];
        let outcome = self.descend(&mut path, dice);
        self.back_up_along(path);
        outcome
    }

    fn descend(&mut self, path: &mut Vec<NodeId>, dice: &mut Dice) -> Result<(), Spent> {
        while let Some(&node) = path.last().filter(|_| path.len() < LONGEST_LINE) {
            let is_new = self.nodes[node].edges.is_none();
            self.expand(node)?;
            self.spend(1 + self.nodes[node].edges().len() as u64)?;
            self.nodes[node].visits += 1;
            let Node { waiting, is_deciding, .. } = self.nodes[node];
            let odds = if waiting > 0 || is_deciding { STRAYS_IN_ACTION_ONE_IN } else { STRAYS_ONE_IN };
            let manner = match !is_new && dice.roll(odds) == 0 {
                true => Manner::Straying,
                false if is_new || waiting > 0 => Manner::Passing,
                false => Manner::Hopeful,
            };
            let Some(index) = self.edge_to_scout(node, path, manner) else { break };
            let open_end =
                |graph: &Self| graph.nodes[node].edges()[index].ends().find(|&end| graph.nodes[end].won_in.is_none());
            while open_end(self).is_none() && !self.nodes[node].edges()[index].is_complete() {
                self.roll(node, index)?;
            }
            let Some(next) = open_end(self) else { break };
            let (here, there) = (&self.nodes[node], &self.nodes[next]);
            if is_new && there.distance >= here.distance && !here.has_free_step && !there.has_free_step {
                break;
            }
            path.push(next);
        }
        Ok(())
    }

    fn edge_to_scout(&self, node: NodeId, path: &[NodeId], manner: Manner) -> Option<usize> {
        let is_open = |(_, edge): &(usize, &Edge)| {
            self.edge_won_in(edge).is_none()
                && self.edge_needs(edge) != Node::NEVER
                && !edge.ends().any(|end| self.nodes[end].visits > 0 && path.contains(&end))
        };
        let visits = |edge: &Edge| edge.ends().map(|end| self.nodes[end].visits).sum::<u32>();
        let is_own = self.nodes[node].is_own;
        // No hope is negative, so its bits are in its order.
        let rank = |(_, edge): &(usize, &Edge)| match (self.edge_hope(node, edge).to_bits(), manner) {
            (hope, _) if !is_own => (!hope, visits(edge)),
            (hope, Manner::Hopeful) => (hope, visits(edge)),
            (hope, Manner::Passing) => (hope, u32::from(!self.is_pass(edge))),
            (hope, Manner::Straying) => (visits(edge), hope),
        };
        self.nodes[node].edges().iter().enumerate().filter(is_open).min_by_key(rank).map(|(index, _)| index)
    }

    /// Each position of the best line, with the edge that is taken from it.
    pub fn sure_line(&self) -> Vec<(NodeId, usize)> {
        let with_edge = |node| Some((node, self.main_edge(node)?));
        let next = |&(node, index): &(NodeId, usize)| with_edge(self.nodes[node].edges()[index].likeliest(|_| 1.0)?);
        std::iter::successors(with_edge(ROOT), next).take(LONGEST_LINE).collect()
    }

    /// Whether the goal could be reached, if it could from every position that has not been expanded. With `needs_luck`,
    /// one outcome of each roll is enough.
    pub fn is_open(&mut self, needs_luck: bool) -> Result<bool, Spent> {
        let mut open: Vec<bool> = self.nodes.iter().map(|node| node.edges.is_none() || node.won_in.is_some()).collect();
        let mut has_grown = true;
        while has_grown && !open[ROOT] {
            has_grown = false;
            for node in (0..open.len()).rev() {
                if open[node] {
                    continue;
                }
                self.spend(1 + self.nodes[node].edges().len() as u64 / 4)?;
                let leads_on = |edge: &Edge| match needs_luck {
                    true => !edge.is_complete() || edge.ends().any(|end| open[end]),
                    false => edge.ends().all(|end| open[end]),
                };
                let (edges, is_own) = (self.nodes[node].edges(), self.nodes[node].is_own);
                let is_open =
                    if is_own { edges.iter().any(leads_on) } else { !edges.is_empty() && edges.iter().all(leads_on) };
                (open[node], has_grown) = (is_open, has_grown || is_open);
            }
        }
        Ok(open[ROOT])
    }
}
