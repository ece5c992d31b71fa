//! Questions about a scenario other than what happens: what can be done, why, and how likely.

mod example;
mod legal;
mod odds;
mod playout;
mod why;

pub use example::{example, sandbox};
pub use legal::{LegalAction, ModeOptions, TargetOptions, complete_action, legal_actions};
pub use odds::{Odds, Outcome, odds, wilson_interval};
pub use playout::{Playout, Strategy, play_out};
pub(crate) use why::Watch;
pub use why::{Contribution, Explanation, Silence, StatHistory, explain};
