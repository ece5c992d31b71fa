//! The crate's one integration-test binary.

mod behaviour;
mod deck_formats;
mod decks;
mod fixtures;
mod language;
mod related;
mod results;
mod scan;
