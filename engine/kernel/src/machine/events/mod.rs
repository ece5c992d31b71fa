//! Events: the pipeline that they pass through, and the abilities that hear, change and forbid them.

pub(super) mod at_once;
pub(super) mod buffer;
pub(super) mod entering;
pub(super) mod listeners;
pub(crate) mod offers;
pub(super) mod pipeline;
pub(super) mod questions;
mod replacements;
mod rivals;
mod totals;
pub(super) mod triggers;
