//! Tests that start the `cardwright` program, and use it as its users do: by its commands and over loopback.

mod access;
#[cfg(unix)]
mod clients;
mod combos;
mod commands;
mod decks;
mod docs;
mod drafts;
mod editing;
mod execution;
mod faults;
mod fetching;
mod gaps;
mod harness;
mod history;
mod indexes;
mod limits;
mod magic;
mod moving;
mod needs;
mod operating;
mod overload;
mod postgres;
mod prices;
mod queries;
mod reading;
mod searching;
mod sheets;
mod shell;
mod simulating;
mod soak;
mod solving;
mod teams;
mod terminals;
mod text;
mod validating;
