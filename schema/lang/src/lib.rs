//! The card and game language: what authors write, and what it compiles to.
//!
//! This crate is internal: its API may change in any release. It never knows how anything runs, and does no I/O.

pub mod builtin;
pub mod card;
mod catalog;
mod compile;
pub mod deeds;
pub mod definition;
pub mod details;
pub mod document;
mod editorial;
mod fields;
pub mod finding;
mod game;
pub mod ir;
pub mod languages;
pub mod layout;
mod lazy;
mod listing;
mod mark;
mod mention;
pub mod names;
pub mod outline;
mod parse;
pub mod policies;
pub mod procedures;
pub mod renaming;
pub mod rules;
mod schema;
pub mod source;
mod span;
mod spelling;
mod text;
pub mod tree;
pub mod vocabulary;
mod walk;
pub mod word;

pub use card::{Card, Face, Printing, Stat};
pub use catalog::Catalog;
pub use compile::{CompiledCard, CompiledFace, Reference, face_span, properties};
pub use definition::{Definition, DefinitionKind, GameSource};
pub use details::Details;
pub use document::{Document, Placed};
pub use editorial::{Editorial, Notes};
pub use finding::{Finding, Severity};
pub use game::{Game, Term, reading};
pub use lazy::Lazy;
pub use listing::{Listing, Side};
pub use outline::{Behaviour, Outline, Use};
pub use parse::{PRELUDE_TEXT, Parsed};
pub use schema::json_schema;
