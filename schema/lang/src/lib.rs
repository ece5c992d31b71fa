//! The card and game language: what authors write, and what it compiles to.
//!
//! This crate is internal: its API may change in any release. It never knows how anything runs, and does no I/O.

pub mod card;
pub mod definition;
pub mod document;
pub mod finding;
pub mod names;
pub mod outline;
pub mod source;
mod walk;

pub use card::{Card, Face, Printing, Stat};
pub use definition::{Definition, DefinitionKind, GameSource};
pub use document::{Document, Placed};
pub use finding::{Finding, Severity};
pub use outline::{Behaviour, Outline, Use};
