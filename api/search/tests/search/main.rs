//! The crate's one integration-test binary.

mod fixtures;
mod language;
mod results;
mod scan;
