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

// Each module uses only those listed after it here: query, game, machine, trace, state, outcome, scenario, options.
mod game;
mod machine;
mod options;
mod outcome;
mod query;
mod scenario;
mod state;
mod trace;

/// A game to hold, for bots and clients.
pub mod play {
    pub use crate::query::held::{Match, Move, Saved, Snapshot};
}

pub use cardwright_lang::ir::Routine;
pub use cardwright_lang::procedures::TraceKind;
pub use cardwright_lang::{Catalog, Finding, Severity};
pub use game::{Game, NotTaken, Setup, simulate, simulate_with};
pub use options::{Options, TraceLevel};
pub use outcome::{
    Amounts, Assumption, Decision, FieldValue, GameObject, Gap, Labelled, Modifier, Name, Names, Player, Rejection,
    Simulation, StackItem, State, Status, TraceEntry,
};
pub use query::{
    Area, BEST_MOVES_BUDGET, Contribution, Ending, Explanation, LegalAction, LineMove, ModeOptions, Odds, Outcome,
    Playout, RatedMove, SEARCH_BUDGET, SOLVE_BUDGET, Silence, Solution, SolveStatus, StatHistory, Strategy,
    TargetOptions, Verdict, areas, best_moves, complete_action, example, explain, legal_actions, odds, play_out,
    play_to_end, sandbox, solve, why_not, why_not_card, wilson_interval,
};
pub use scenario::{
    Act, Action, Activate, Advance, Answer, Attack, Block, Board, Deal, DecisionKind, EndTurn, Move, ObjectSetup, Play,
    PlayerSetup, Position, Replace, Resolve, Scenario,
};
