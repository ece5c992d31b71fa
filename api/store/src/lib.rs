//! The only source of truth: games, cards, their history and API keys, on SQLite or Postgres.
//!
//! This crate is internal: its API may change in any release. It never knows GraphQL or search.
//!
//! Writers take turns under one lock, so revisions are numbered in the order that they commit. Whoever has seen
//! revision `n` catches up by asking what changed after it.

mod backup;
mod cards;
mod connection;
mod edit;
mod error;
mod games;
mod keys;
mod log;
mod past;
mod tables;
mod transaction;

pub use cards::StoredCard;
pub use connection::{Listener, Store, sqlite_path};
pub use edit::{CardEdit, GameEdit};
pub use error::{Error, Result};
pub use games::StoredGame;
pub use keys::{ApiKey, Role};
pub use log::{Action, Change, ChangeFilter, Kind, Origin, Revision, Subject};
pub use past::{RevisionSummary, Version};
pub use transaction::{Reader, Writer};

/// The longest key, definition name or set code, in bytes. Postgres cannot index text of any length.
pub const MAX_KEY_BYTES: usize = 400;

/// Milliseconds since 1970.
pub fn now() -> i64 {
    let elapsed = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    i64::try_from(elapsed.as_millis()).unwrap_or(i64::MAX)
}
