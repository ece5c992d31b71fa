//! Cards that behave like a card, and cards that combine with it.

mod partners;
mod similar;
mod wording;

use std::sync::Arc;

pub use partners::Prover;

pub struct Related<C> {
    pub card: Arc<C>,
    /// Higher is closer. Scores compare within one answer only.
    pub score: f64,
    pub reason: String,
}
