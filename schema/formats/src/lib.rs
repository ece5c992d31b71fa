//! Other people's files, to and from the language.
//!
//! This crate is internal: its API may change in any release. It never knows the engine or the database.
//!
//! An import is [`Source::open`], then [`Source::read`], then [`merge`] with the cards already stored.

mod argentum;
pub mod azurlane;
pub mod csv;
pub mod deck;
mod format;
mod json_rows;
pub mod magic;
mod merge;
mod reading;
mod sheet;
mod source;
pub mod workbook;

pub use format::Format;
pub use merge::{Change, Merged, merge, with_other_languages};
pub use reading::{MAX_TEXT_BYTES, Options, Reading};
pub use sheet::Sheet;
pub use source::Source;
