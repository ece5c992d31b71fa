//! Which of a position's steps to try first.

use super::graph::Graph;
use super::node::{Edge, Node, NodeId, ROOT};
use crate::query::held::referee::Step;

/// Of the other side's steps that look as good, which leaves the player least to choose from.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Aim {
    /// Such as a block of an attacker that has no blocker yet.
    Fresh,
    None,
    /// A second blocker stops no more, and lets the player divide the damage.
    Repeated,
}

impl Graph<'_> {
    /// Nearest to the goal first for the player, and last for the others.
    pub fn sort(&self, node: NodeId, edges: &mut [Edge]) {
        edges.sort_by(|a, b| {
            let [one, other] = [a, b].map(|edge| &self.nodes[edge.ends().next().unwrap_or(node)]);
            if self.nodes[node].is_own {
                return one.distance.total_cmp(&other.distance).then(a.cost.cmp(&b.cost));
            }
            // Of two answers that look as good, the one that leaves less open is quicker to search.
            let open = |node: &Node| (node.waiting, node.is_deciding);
            (a.outcomes.is_empty().cmp(&b.outcomes.is_empty()))
                .then(other.distance.total_cmp(&one.distance))
                .then(open(one).cmp(&open(other)))
                .then_with(|| self.aim(node, a).cmp(&self.aim(node, b)))
        });
    }

    fn aim(&self, node: NodeId, edge: &Edge) -> Aim {
        let Step::Act(way) = self.step(edge) else { return Aim::None };
        let before = |node: NodeId| self.nodes[node].origin.node as NodeId;
        let is_repeated = std::iter::successors(Some(node), |&node| Some(before(node)))
            .take_while(|&node| node != ROOT && !self.nodes[before(node)].is_own)
            .any(|node| matches!(self.step_to(node), Step::Act(earlier) if earlier.target == way.target));
        if is_repeated { Aim::Repeated } else { Aim::Fresh }
    }
}
