//! A game between clients that may not see each other's cards, on a server that keeps nothing.
//!
//! The whole game travels as a sealed checkpoint, which any seat may hold. A seat's own key opens its view of it.

use std::sync::Arc;

use cardwright_engine::play::{Match, Move, Snapshot};
use cardwright_engine::{Action, Finding, Options, RatedMove, Scenario, Setup, Simulation, TraceLevel, Verdict};
use serde::{Deserialize, Serialize};

use super::held::HeldGame;
use crate::access::{random_bytes, random_hex};
use crate::error::{Code, Error, Result};
use crate::library::View;
use crate::sealing::{Sealed, Sealer, of_another_version};
use crate::this_build::THIS_BUILD;

/// For a seat that has not moved for this many entries, the oldest are dropped.
const MOST_UNREAD: usize = 2_000;

/// What a player may want to know the reason against.
pub enum Doubt {
    Card(String),
    Action(Action),
}

#[derive(Default, Serialize, Deserialize)]
struct Table {
    /// Random. It ties seats' keys to their game.
    id: String,
    /// The build that made the snapshot. Any other has to replay the game.
    build: String,
    snapshot: Vec<u8>,
    moves_made: usize,
    entries_made: usize,
    /// For each seat, the trace since it last moved, as it may see it: each entry's index, and the entry as JSON.
    unread: Vec<Vec<(usize, String)>>,
}

impl Sealed for Table {
    const NAME: &str = "checkpoint";
    const BLOCK: usize = 1024;
}

#[derive(Serialize, Deserialize)]
struct SeatKey {
    table: String,
    seat: usize,
}

impl Sealed for SeatKey {
    const NAME: &str = "seat";
    const BLOCK: usize = 64;
}

pub struct NewGame {
    pub checkpoint: String,
    /// In turn order.
    pub seats: Vec<Seat>,
}

pub struct Seat {
    pub player: String,
    pub key: String,
}

/// A game as one seat sees it.
pub struct SeatView {
    pub checkpoint: String,
    pub player: String,
    pub to_move: Option<String>,
    pub moves_made: usize,
    /// Each in words too. None unless it is this seat's move.
    pub moves: Vec<(Move, String)>,
    pub lists_every_move: bool,
    /// Its trace has only what is new to the seat.
    pub seen: Simulation,
    game: HeldGame,
    seat: usize,
}

/// A seed that no client can guess, and so no deal.
pub fn secret_seed() -> Result<i64> {
    random_bytes().map(i64::from_le_bytes)
}

pub fn start_game(sealer: &Sealer, view: &View, scenario: &Scenario, options: Options) -> Result<NewGame> {
    let setup = Setup::new(view.catalog(), scenario)?;
    let game = Match::start(&setup, options)?;
    let players = game.players();
    let mut table = Table { id: random_hex::<16>()?, unread: vec![Vec::new(); players.len()], ..Table::default() };
    table.hand_out(&game, 0)?;
    table.keep(&game);
    let seat = |(seat, player)| Ok(Seat { player, key: sealer.seal(&SeatKey { table: table.id.clone(), seat })? });
    let seats = players.into_iter().enumerate().map(seat).collect::<Result<_>>()?;
    Ok(NewGame { checkpoint: sealer.seal(&table)?, seats })
}

/// One seat's visit to a game.
pub struct Visit<'v> {
    sealer: &'v Sealer,
    checkpoint: &'v str,
    table: Table,
    snapshot: Snapshot,
    seat: usize,
}

impl<'v> Visit<'v> {
    pub fn open(sealer: &'v Sealer, checkpoint: &'v str, key: &str) -> Result<Self> {
        let (key, table): (SeatKey, Table) = (sealer.open(key)?, sealer.open(checkpoint)?);
        if key.table != table.id {
            return Err(Error::invalid("that `seat` belongs to another game than the `checkpoint`"));
        }
        let snapshot = Snapshot::from_bytes(&table.snapshot).ok_or_else(of_another_version::<Table>)?;
        Ok(Self { sealer, checkpoint, table, snapshot, seat: key.seat })
    }

    pub fn game(&self) -> &str {
        &self.snapshot.start().game
    }

    /// Makes the move, if there is one, and gives the seat's view.
    pub fn play(self, view: &Arc<View>, chosen: Option<Move>, options: Options) -> Result<SeatView> {
        let Self { sealer, checkpoint, mut table, snapshot, seat } = self;
        let (held, was_replayed) = hold(&snapshot, table.is_of_this_build(), view, options)?;
        let mut seen = held.with(|game| table.take_move(game, seat, chosen.as_ref()))?;
        let (players, to_move) = held.with(|game| (game.players(), game.to_move()));
        let (moves, lists_every_move) = if to_move == Some(seat) { held.with(listed)? } else { (Vec::new(), true) };
        seen.decision = seen.decision.filter(|_| to_move == Some(seat));
        let has_changed = chosen.is_some() || was_replayed;
        Ok(SeatView {
            checkpoint: if has_changed {
                held.with(|game| sealer.seal(table.keep(game)))?
            } else {
                checkpoint.to_owned()
            },
            player: players[seat].clone(),
            to_move: to_move.map(|seat| players[seat].clone()),
            moves_made: table.moves_made,
            moves,
            lists_every_move,
            seen,
            game: held,
            seat,
        })
    }
}

/// Each move with its words, and whether they are all that there are.
fn listed(game: &mut Match<'_>) -> Result<(Vec<(Move, String)>, bool)> {
    game.list_moves().map_err(|why| changed(&why))?;
    Ok((game.moves().into_iter().zip(game.move_texts()).collect(), game.lists_every_move()))
}

impl SeatView {
    /// The seat's moves as the search player rates them. None unless it is to move.
    pub fn best_moves(&self, budget: u64) -> Result<Vec<RatedMove>> {
        if self.moves.is_empty() {
            return Ok(Vec::new());
        }
        // Not the game's own seed, which is secret.
        let rated = self.game.with(|game| game.best_moves(budget, self.moves_made as u64));
        rated.map_err(|_| Error::limit("the search could not rate the moves here"))
    }

    /// Why the seat cannot use a card, or take an action.
    pub fn why_not(&self, doubt: &Doubt) -> Result<Vec<Verdict>> {
        let verdicts = self.game.with(|game| match doubt {
            Doubt::Card(id) => game.why_not_card(self.seat, id),
            Doubt::Action(action) => game.why_not(self.seat, action).map(|verdict| vec![verdict]),
        });
        // The words for a limit could name a hidden card.
        verdicts.map_err(|why| if why.code == "unknown-name" { why.into() } else { changed(&why) })
    }
}

/// The game with no trace yet, and whether it had to be replayed.
fn hold(
    snapshot: &Snapshot,
    is_of_this_build: bool,
    view: &Arc<View>,
    mut options: Options,
) -> Result<(HeldGame, bool)> {
    options.trace = TraceLevel::Off;
    let resumed = || {
        let outdated = || Box::new(Finding::error("changed", "the cards have changed"));
        let start = snapshot.start().clone();
        HeldGame::of(view.clone(), start, |setup| Match::resume(setup, snapshot, options).ok_or_else(outdated))
    };
    if is_of_this_build && let Ok(game) = resumed() {
        return Ok((game, false));
    }
    let saved = snapshot.saved().ok_or_else(of_another_version::<Table>)?;
    let game = HeldGame::of(view.clone(), saved.scenario.clone(), |setup| Match::load(setup, &saved, options));
    game.map(|game| (game, true)).map_err(|why| changed(&why))
}

/// Why a game cannot be replayed. The engine's own words could name a hidden card.
fn changed(why: &Finding) -> Error {
    match why.code {
        "limit" => Error::limit("the game has grown too long for this server's limits"),
        _ => Error::new(Code::Conflict, "the game or its cards have changed since that checkpoint was made"),
    }
}

fn make(game: &mut Match<'_>, seat: usize, chosen: &Move) -> Result<()> {
    match game.to_move() {
        None => return Err(Error::invalid("the game is over")),
        Some(other) if other != seat => {
            return Err(Error::invalid(format!("it is {}'s move, not this seat's", game.players()[other])));
        }
        Some(_) => {}
    }
    // The reason why a move with a guessed id is illegal would tell where that card is.
    game.step(chosen).map_err(|why| match game.list_moves() {
        Ok(()) if game.moves().contains(chosen) => why.into(),
        _ => Error::invalid("that is not legal now; send one of `moves`"),
    })
}

impl Table {
    fn is_of_this_build(&self) -> bool {
        self.build == *THIS_BUILD
    }

    fn keep(&mut self, game: &Match<'_>) -> &Self {
        (self.build, self.snapshot) = (THIS_BUILD.clone(), game.snapshot().to_bytes());
        self
    }

    /// Makes the move, if there is one. Gives the seat's view, with the trace that it has not read.
    fn take_move(&mut self, game: &mut Match<'_>, seat: usize, chosen: Option<&Move>) -> Result<Simulation> {
        game.start_trace();
        if let Some(chosen) = chosen {
            // The action of an open decision is run again, and its entries so far have been handed out.
            let known = if game.decision().is_some() { game.trace(seat)?.len() } else { 0 };
            make(game, seat, chosen)?;
            self.moves_made += 1;
            self.hand_out(game, known)?;
        }
        let mut seen = game.view(Some(seat))?;
        let trace = self.unread[seat].iter().map(|(_, entry)| serde_json::from_str(entry));
        seen.trace = trace.collect::<serde_json::Result<_>>().map_err(|_| of_another_version::<Self>())?;
        if chosen.is_some() {
            self.unread[seat].clear();
        }
        Ok(seen)
    }

    /// Adds to what each seat has not read. The game's first `known` entries have been handed out already.
    fn hand_out(&mut self, game: &Match<'_>, known: usize) -> Result<()> {
        let first = self.entries_made.saturating_sub(known);
        for (seat, unread) in self.unread.iter_mut().enumerate() {
            let trace = game.trace(seat)?;
            self.entries_made = first + trace.len();
            unread.retain(|&(index, _)| index < self.entries_made);
            unread.extend(trace.into_iter().skip(known).map(|mut entry| {
                (entry.index, entry.parent) = (first + entry.index, entry.parent.map(|parent| first + parent));
                (entry.index, serde_json::to_string(&entry).unwrap_or_default())
            }));
            unread.drain(..unread.len().saturating_sub(MOST_UNREAD));
        }
        Ok(())
    }
}
