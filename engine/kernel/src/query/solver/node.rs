//! A position that the solver has met, and a step from one.

use smallvec::SmallVec;

use crate::state::{Roll, SplitHash};

/// A step with too many random outcomes is rolled this many times.
pub(super) const SAMPLES: usize = 32;

pub(super) type NodeId = usize;
pub(super) const ROOT: NodeId = 0;
/// Stands for every position after the turn, or after a game that has ended otherwise.
pub(super) const LOST: NodeId = 1;
/// Stands for what follows an answer of the other side's that turns out to be illegal.
pub(super) const VOID: NodeId = 2;

/// How a position was first reached.
#[derive(Clone, Default)]
pub(super) struct Origin {
    pub node: u32,
    pub step: u32,
    /// Those of the step's action.
    pub rolls: Box<[Roll]>,
    /// How many steps it is from the root.
    pub depth: u32,
}

pub(super) struct Node {
    pub origin: Origin,
    /// The same position with the other `is_passing`, if the two differ only in what a pass costs. They have one origin.
    pub twin: Option<u32>,
    /// The hash of the game, without whose move it is.
    pub game: SplitHash,
    /// A decision is open.
    pub is_deciding: bool,
    /// How much is on the stack.
    pub waiting: u8,
    /// `None` until it is expanded.
    pub edges: Option<Vec<Edge>>,
    /// The solver's player is to move.
    pub is_own: bool,
    /// Something can be done here that does not count as a move of the line.
    pub has_free_step: bool,
    /// The player has begun to pass, and goes on passing for free.
    pub is_passing: bool,
    /// The other side has made a choice that turns out to be illegal.
    pub is_void: bool,
    /// The search is somewhere beyond it.
    pub is_entered: bool,
    /// A line that came back to it was taken to fail.
    pub is_circled: bool,
    pub distance: f32,
    /// The least distance that is in sight from here.
    pub hope: f32,
    pub visits: u32,
    /// The fewest moves that are known to be sure to reach the goal, and whether that rests on samples.
    pub won_in: Option<u16>,
    pub is_sampled: bool,
    /// No line with fewer moves is sure to.
    pub needs: u16,
    /// No line with fewer moves has any chance to.
    pub fewest: u16,
}

#[derive(Clone)]
pub(super) struct Edge {
    pub step: u32,
    /// 1 if it counts as a move of the line.
    pub cost: u16,
    /// Those that have been rolled so far, each with its probability.
    pub outcomes: SmallVec<[(u32, f32); 1]>,
    pub rest: Rest,
}

#[derive(Clone)]
pub(super) enum Rest {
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

    pub fn first_end(&self) -> NodeId {
        self.outcomes[0].0 as NodeId
    }

    pub fn ends(&self) -> impl Iterator<Item = NodeId> {
        self.outcomes.iter().map(|&(node, _)| node as NodeId)
    }
}

impl Node {
    pub const NEVER: u16 = u16::MAX;

    pub fn lost() -> Self {
        Self {
            origin: Origin::default(),
            twin: None,
            game: SplitHash::default(),
            is_deciding: false,
            waiting: 0,
            edges: Some(Vec::new()),
            is_own: true,
            has_free_step: false,
            is_passing: false,
            is_void: false,
            is_entered: false,
            is_circled: false,
            distance: f32::MAX,
            hope: f32::MAX,
            visits: 0,
            won_in: None,
            is_sampled: false,
            needs: Self::NEVER,
            fewest: 0,
        }
    }

    pub fn void() -> Self {
        Self { is_own: false, is_void: true, won_in: Some(0), needs: 0, distance: 0.0, hope: 0.0, ..Self::lost() }
    }

    /// Takes in that no line of fewer moves has any chance.
    pub fn bound(&mut self, fewest: u16) {
        debug_assert!(self.won_in.is_none_or(|won_in| won_in >= fewest), "the relaxed game has every real line");
        (self.fewest, self.needs) = (fewest, self.needs.max(fewest));
        if fewest == Self::NEVER {
            (self.edges, self.hope) = (Some(Vec::new()), f32::MAX);
        }
    }

    pub fn edges(&self) -> &[Edge] {
        self.edges.as_deref().unwrap_or_default()
    }
}
