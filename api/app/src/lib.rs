//! The application that every front end shares: stored games, and what can be asked of them.
//!
//! This crate is internal: its API may change in any release. It never knows GraphQL, HTTP or a terminal.
//!
//! - [`library`] keeps the stored games as immutable snapshots, and is the only way to write.
//! - [`access`] says who may see and do what.
//! - The other modules each answer one kind of question about a [`library::View`].

pub mod access;
pub mod clock;
pub mod cores;
pub mod coverage;
pub mod diff;
pub mod editor;
pub mod error;
pub mod files;
pub mod library;
pub mod play;
pub mod reading;
pub mod report;
pub mod sealing;
pub mod size;
mod this_build;
