//! Questions about a scenario other than what happens: what can be done, why, how likely, and what is best.

mod area;
mod declaration;
mod example;
mod exploring;
pub(crate) mod held;
pub(crate) mod legal;
mod odds;
mod players;
mod playout;
mod search;
mod solver;
mod tree;
mod vitals;
mod why;
mod why_not;

pub use area::{Area, areas};
pub use example::{example, sandbox};
pub use legal::{LegalAction, ModeOptions, TargetOptions, complete_action, legal_actions};
pub use odds::{Odds, Outcome, odds, wilson_interval};
pub use players::Strategy;
pub use playout::{Ending, Playout, play_out, play_to_end};
pub use solver::{LineMove, SOLVE_BUDGET, Solution, SolveStatus, solve};
pub use tree::{BEST_MOVES_BUDGET, RatedMove, SEARCH_BUDGET, best_moves};
pub use why::{Contribution, Explanation, Silence, StatHistory, explain};
pub use why_not::{Verdict, why_not, why_not_card};
