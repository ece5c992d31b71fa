//! Making a sure line shorter, with far less work than trying every shorter one.

use rustc_hash::FxHashSet;

use super::graph::{Graph, Spent};
use super::node::{Node, NodeId, ROOT};
use super::sure::LONGEST_LINE;
use crate::query::held::referee::Step;

/// A search in which the player takes only the actions that the known line has.
struct Reordering {
    actions: FxHashSet<Step>,
    /// Positions, each with a number of moves that was not enough.
    failed: FxHashSet<(NodeId, u16)>,
}

impl Graph<'_> {
    /// Tries the best line without each of its moves, since a scout's line often has some that do nothing.
    pub fn drop_moves(&mut self) -> Result<(), Spent> {
        let mut left_out = 0;
        loop {
            let (line, before) = (self.sure_line(), self.nodes[ROOT].won_in);
            let Some(&(from, index)) = line.get(left_out) else { return Ok(()) };
            let mut path: Vec<NodeId> = line[..=left_out].iter().map(|&(node, _)| node).collect();
            let rest = if self.nodes[from].edges()[index].cost > 0 { &line[left_out + 1..] } else { &[] };
            for &(old, index) in rest {
                let node = path[path.len() - 1];
                self.expand(node)?;
                let wanted = self.step(&self.nodes[old].edges()[index]);
                let Some(same) = self.nodes[node].edges().iter().position(|edge| self.step(edge) == wanted) else {
                    continue;
                };
                if self.nodes[node].edges()[same].outcomes.is_empty() {
                    self.roll(node, same)?;
                }
                path.push(self.nodes[node].edges()[same].first_end());
            }
            self.back_up_along(path);
            left_out = if self.nodes[ROOT].won_in < before { 0 } else { left_out + 1 };
        }
    }

    /// Tries the line's actions in other orders and at other times.
    pub fn reorder(&mut self) -> Result<(), Spent> {
        let mut search = Reordering { actions: self.actions_of_line(), failed: FxHashSet::default() };
        while let Some(fewer) = self.nodes[ROOT].won_in.and_then(|moves| moves.checked_sub(1))
            && search.wins(self, ROOT, fewer, 0)?
        {}
        Ok(())
    }

    /// The player's steps against every answer, and not only against the main ones.
    fn actions_of_line(&self) -> FxHashSet<Step> {
        let (mut actions, mut seen, mut pending) = (FxHashSet::default(), FxHashSet::default(), vec![ROOT]);
        while let Some(node) = pending.pop() {
            let (edges, main) = (self.nodes[node].edges(), self.main_edge(node));
            for (_, edge) in
                edges.iter().enumerate().filter(|&(index, _)| !self.nodes[node].is_own || main == Some(index))
            {
                actions.extend(self.nodes[node].is_own.then(|| self.step(edge).clone()));
                pending.extend(edge.ends().filter(|&end| seen.insert(end)));
            }
        }
        actions
    }
}

impl Reordering {
    /// As [`Graph::wins`], but a failure proves nothing.
    fn wins(&mut self, graph: &mut Graph, node: NodeId, moves: u16, depth: usize) -> Result<bool, Spent> {
        let is_won = |graph: &Graph| graph.nodes[node].won_in.is_some_and(|won_in| won_in <= moves);
        let Node { needs, has_free_step, is_own, .. } = graph.nodes[node];
        let is_hopeless = needs > moves || (moves == 0 && !has_free_step) || depth >= LONGEST_LINE;
        if is_won(graph) || is_hopeless || !self.failed.insert((node, moves)) {
            return Ok(is_won(graph));
        }
        graph.expand(node)?;
        graph.spend(1 + graph.nodes[node].edges().len() as u64)?;
        for index in 0..graph.nodes[node].edges().len() {
            let step = graph.step(&graph.nodes[node].edges()[index]);
            if is_own && matches!(step, Step::Act(_)) && !self.actions.contains(step) {
                continue;
            }
            if graph.edge_wins(node, index, moves, |graph, end, moves| self.wins(graph, end, moves, depth + 1))?
                == is_own
            {
                break;
            }
        }
        graph.back_up(node);
        Ok(is_won(graph))
    }
}
