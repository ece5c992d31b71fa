//! Tests that start the `cardwright` program, and use it as its users do: by its commands and over loopback.

mod access;
mod behaviour;
#[cfg(unix)]
mod clients;
mod combos;
mod commands;
mod decks;
mod diffs;
mod docs;
mod drafts;
mod editing;
#[cfg(unix)]
mod editors;
mod execution;
mod faults;
mod fetching;
mod gaps;
mod harness;
mod history;
mod indexes;
mod languages;
mod limits;
mod magic;
mod mcp;
mod moving;
mod needs;
mod operating;
mod overload;
mod postgres;
mod prices;
mod queries;
mod reading;
mod renaming;
mod reports;
mod reverting;
mod searching;
mod seats;
mod sheets;
mod shell;
mod simulating;
mod soak;
mod solving;
mod teams;
mod terminals;
mod text;
mod validating;
