//! Questions about a scenario other than what happens: what can be done, why, and how likely.

mod declaration;
mod example;
pub(crate) mod held;
pub(crate) mod legal;
mod odds;
mod players;
mod playout;
mod search;
mod why;

pub use example::{example, sandbox};
pub use legal::{LegalAction, ModeOptions, TargetOptions, complete_action, legal_actions};
pub use odds::{Odds, Outcome, odds, wilson_interval};
pub use players::Strategy;
pub use playout::{Ending, Playout, play_out, play_to_end};
pub use why::{Contribution, Explanation, Silence, StatHistory, explain};
