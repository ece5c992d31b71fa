//! Cardwright's rules engine. It runs a [`Scenario`] on any game written in the card language, and returns the
//! final state with a trace in which every entry has its cause.
//!
//! The items documented here keep working from release to release. Of [`Catalog`], that covers
//! [`Catalog::from_files`] and passing one to this crate's functions.
//!
//! ```
//! use cardwright_engine::{Catalog, Scenario, simulate};
//!
//! let game = "
//! game: tiny
//! rules:
//!   zones: {hand: {}, table: {in_play: true}}
//!   resources: {score: {}}
//!   phases: {main: {main: true}}
//!   actions:
//!     play: {object: your card in hand, do: [announce: self, resolve, move: {what: self, to: table}]}
//! cards:
//!   - name: Coin
//!     abilities: [spell: [set: {on: you, score: you.score + 2}]]
//! ";
//! let catalog = Catalog::from_files([("tiny.yaml", game)]).expect("the game is sound");
//! let scenarios = Scenario::read_all("
//! game: tiny
//! state: {players: [id: ann, id: bo], objects: [{id: coin, card: Coin, owner: ann, zone: hand}]}
//! actions: [play: {object: coin}]
//! ")?;
//! let result = simulate(&catalog, &scenarios[0])?;
//! assert_eq!(result.state.players[0].resources["score"], 2);
//! # Ok::<(), Box<cardwright_engine::Finding>>(())
//! ```
//!
//! The engine never knows a game's name, a database, a clock or async.

mod actions;
mod auras;
mod choice;
mod derive;
mod dice;
mod eval;
mod frame;
mod interpret;
mod listeners;
mod load;
mod modifiers;
mod names;
mod outcome;
mod payment;
mod pipeline;
mod primitive;
mod query;
mod report;
mod run;
mod scenario;
mod settle;
mod simulate;
mod stack;
mod state;
mod trace;
mod value;
mod view;
mod wording;
mod zones;

pub use cardwright_lang::procedures::TraceKind;
pub use cardwright_lang::{Catalog, Finding, Severity};
pub use names::{Amounts, Name};
pub use outcome::{
    Decision, DecisionKind, GameObject, Gap, Labelled, Player, Rejection, Simulation, State, Status, TraceEntry,
};
pub use query::{
    Contribution, Explanation, LegalAction, ModeOptions, Odds, Outcome, Playout, Silence, StatHistory, Strategy,
    TargetOptions, complete_action, example, explain, legal_actions, odds, play_out, sandbox, wilson_interval,
};
pub use scenario::{
    Act, Action, Activate, Advance, Answer, Attack, Block, Board, EndTurn, Move, ObjectSetup, Play, PlayerSetup,
    Position, Replace, Scenario,
};
pub use simulate::{Options, TraceLevel, simulate, simulate_with};
