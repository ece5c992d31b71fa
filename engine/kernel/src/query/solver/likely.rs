//! Looking for the line that is likeliest to reach the goal, where none is sure to.

use rustc_hash::FxHashMap;

use super::graph::{Graph, Spent};
use super::node::{Edge, Node, NodeId, ROOT};
use super::sure::LONGEST_LINE;

/// Chances that differ by less are the same, summed in another order.
pub(super) const ROUNDING: f64 = 1e-6;

/// For a position and a number of moves.
#[derive(Default)]
pub(super) struct Chances(FxHashMap<(u32, u16), Chance>);

#[derive(Clone, Copy, Default)]
pub(super) struct Chance {
    pub value: f64,
    /// More moves might raise it.
    pub is_cut: bool,
}

impl Chances {
    fn known(&self, graph: &Graph, node: NodeId, moves: u16) -> Option<Chance> {
        let Node { won_in, has_free_step, edges, fewest, .. } = &graph.nodes[node];
        match edges {
            _ if won_in.is_some_and(|won_in| won_in <= moves) => Some(Chance { value: 1.0, is_cut: false }),
            Some(edges) if edges.is_empty() => Some(Chance::default()),
            _ if moves < *fewest || (moves == 0 && !has_free_step) => Some(Chance { value: 0.0, is_cut: true }),
            _ => self.0.get(&(node as u32, moves)).copied(),
        }
    }

    /// The numbers of moves, up to `most`, for which a position's chance has been worked out.
    pub fn moves_known(&self, node: NodeId, most: u16) -> Vec<u16> {
        (0..=most).filter(|&moves| self.0.contains_key(&(node as u32, moves))).collect()
    }

    /// Of reaching the goal in at most `moves`, against the best answers.
    pub fn of(&mut self, graph: &mut Graph, node: NodeId, moves: u16, depth: usize) -> Result<Chance, Spent> {
        if let Some(known) = self.known(graph, node, moves) {
            return Ok(known);
        }
        if depth >= LONGEST_LINE {
            graph.is_partial = true;
            return Ok(Chance::default());
        }
        graph.expand(node)?;
        graph.back_up(node);
        graph.spend(8 + graph.nodes[node].edges().len() as u64)?;
        if let Some(known) = self.known(graph, node, moves) {
            return Ok(known);
        }
        let is_own = graph.nodes[node].is_own;
        let mut best = Chance { value: if is_own { 0.0 } else { 1.0 }, is_cut: false };
        for index in 0..graph.nodes[node].edges().len() {
            let chance = self.of_edge(graph, (node, index), moves, depth)?;
            let value = if is_own { best.value.max(chance.value) } else { best.value.min(chance.value) };
            best = Chance { value, is_cut: best.is_cut || chance.is_cut };
            if if is_own { value > 1.0 - ROUNDING } else { value == 0.0 } {
                best.is_cut = chance.is_cut && !is_own;
                break;
            }
        }
        self.0.insert((node as u32, moves), best);
        Ok(best)
    }

    fn of_edge(
        &mut self,
        graph: &mut Graph,
        (node, index): (NodeId, usize),
        moves: u16,
        depth: usize,
    ) -> Result<Chance, Spent> {
        let Some(moves) = moves.checked_sub(graph.nodes[node].edges()[index].cost) else {
            return Ok(Chance { value: 0.0, is_cut: true });
        };
        while !graph.nodes[node].edges()[index].is_complete() {
            graph.roll(node, index)?;
        }
        let mut total = Chance::default();
        for (end, share) in graph.nodes[node].edges()[index].outcomes.clone() {
            let chance = self.of(graph, end as NodeId, moves, depth + 1)?;
            total =
                Chance { value: total.value + f64::from(share) * chance.value, is_cut: total.is_cut || chance.is_cut };
        }
        Ok(total)
    }

    /// Each position of the best line, with the edge that is taken from it. Chance falls the player's way.
    pub fn line(&self, graph: &Graph, mut moves: u16) -> Vec<(NodeId, usize)> {
        let value = |node, moves| self.known(graph, node, moves).map(|chance| chance.value);
        let (mut line, mut node) = (Vec::new(), ROOT);
        while line.len() < LONGEST_LINE {
            let is_as_good = |fewer| value(node, fewer).zip(value(node, moves)).is_some_and(|(a, b)| a + ROUNDING >= b);
            moves = (0..moves).find(|&fewer| is_as_good(fewer)).unwrap_or(moves);
            let of_edge = |edge: &Edge| {
                let moves = moves.checked_sub(edge.cost).filter(|_| edge.is_complete())?;
                let shares =
                    edge.outcomes.iter().map(|&(end, share)| Some(f64::from(share) * value(end as NodeId, moves)?));
                shares.sum::<Option<f64>>().filter(|_| !edge.ends().any(|end| graph.nodes[end].is_void))
            };
            let (edges, sign) = (graph.nodes[node].edges(), if graph.nodes[node].is_own { 1.0 } else { -1.0 });
            let rated = edges.iter().enumerate().filter_map(|(index, edge)| {
                // Of two that are as good, the one that does less.
                Some((index, sign * of_edge(edge)? + if graph.is_pass(edge) { ROUNDING } else { 0.0 }))
            });
            let is_won = graph.nodes[node].won_in.is_some_and(|won_in| won_in <= moves);
            let best = rated.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index);
            let Some(index) = (if is_won { graph.main_edge(node) } else { best }) else { break };
            line.push((node, index));
            moves -= edges[index].cost;
            let Some(next) = edges[index].likeliest(|end| value(end, moves).unwrap_or(0.0)) else { break };
            node = next;
        }
        line
    }
}
