//! The crate's one integration-test binary.

mod decks;
mod fixtures;
mod language;
mod related;
mod results;
mod scan;
