//! A game between clients that may not see each other's cards, on a server that keeps nothing.
//!
//! The whole game travels as a sealed checkpoint, which any seat may hold. A seat's own key opens its view of it.

use cardwright_engine::play::{Match, Move, Saved};
use cardwright_engine::{Finding, Options, RatedMove, Scenario, Setup, Simulation, TraceEntry, TraceLevel};
use serde::{Deserialize, Serialize};

use crate::access::{random_bytes, random_hex};
use crate::error::{Code, Error, Result};
use crate::library::View;
use crate::sealing::{Sealed, Sealer};

/// For a seat that has not moved for this many entries, the oldest are dropped.
const MOST_UNREAD: usize = 2_000;

#[derive(Serialize, Deserialize)]
struct Table {
    /// Random. It ties seats' keys to their game.
    id: String,
    saved: Saved,
    moves_made: usize,
    entries_made: usize,
    /// For each seat, the trace since it last moved, as it may see it.
    unread: Vec<Vec<TraceEntry>>,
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
}

/// A seed that no client can guess, and so no deal.
pub fn secret_seed() -> Result<i64> {
    random_bytes().map(i64::from_le_bytes)
}

pub fn start_game(sealer: &Sealer, view: &View, scenario: &Scenario, options: Options) -> Result<NewGame> {
    let setup = Setup::new(view.catalog(), scenario)?;
    let game = Match::start(&setup, options)?;
    let players = game.players();
    let unread = vec![Vec::new(); players.len()];
    let mut table = Table { id: random_hex::<16>()?, saved: game.save(), moves_made: 0, entries_made: 0, unread };
    table.hand_out(&game, 0)?;
    let seat = |(seat, player)| Ok(Seat { player, key: sealer.seal(&SeatKey { table: table.id.clone(), seat })? });
    let seats = players.into_iter().enumerate().map(seat).collect::<Result<_>>()?;
    Ok(NewGame { checkpoint: sealer.seal(&table)?, seats })
}

/// One seat's visit to a game.
pub struct Visit<'v> {
    sealer: &'v Sealer,
    checkpoint: &'v str,
    table: Table,
    seat: usize,
}

impl<'v> Visit<'v> {
    pub fn open(sealer: &'v Sealer, checkpoint: &'v str, key: &str) -> Result<Self> {
        let (key, table): (SeatKey, Table) = (sealer.open(key)?, sealer.open(checkpoint)?);
        if key.table != table.id {
            return Err(Error::invalid("that `seat` belongs to another game than the `checkpoint`"));
        }
        Ok(Self { sealer, checkpoint, table, seat: key.seat })
    }

    pub fn game(&self) -> &str {
        &self.table.saved.scenario.game
    }

    /// The seat's moves as the search player rates them. None unless it is to move.
    pub fn best_moves(&self, view: &View, budget: u64, mut options: Options) -> Result<Vec<RatedMove>> {
        options.trace = TraceLevel::Off;
        let Table { saved, moves_made, .. } = &self.table;
        let setup = Setup::new(view.catalog(), &saved.scenario).map_err(|why| changed(&why))?;
        let game = Match::load(&setup, saved, options).map_err(|why| changed(&why))?;
        if game.to_move() != Some(self.seat) {
            return Ok(Vec::new());
        }
        // Not the game's own seed, which is secret.
        let rated = game.best_moves(budget, *moves_made as u64);
        rated.map_err(|_| Error::limit("the search could not rate the moves here"))
    }

    /// Makes the move, if there is one, and gives the seat's view.
    pub fn play(self, view: &View, chosen: Option<Move>, mut options: Options) -> Result<SeatView> {
        let Self { sealer, checkpoint, mut table, seat } = self;
        let scenario = table.saved.scenario.clone();
        let setup = Setup::new(view.catalog(), &scenario).map_err(|why| changed(&why))?;
        options.trace = TraceLevel::Off;
        let mut game = Match::load(&setup, &table.saved, options).map_err(|why| changed(&why))?;
        game.start_trace();
        let (players, is_moving) = (game.players(), chosen.is_some());
        if let Some(chosen) = chosen {
            let known = game.view(Some(seat))?.trace.len();
            make(&mut game, seat, &chosen)?;
            table.hand_out(&game, known)?;
            (table.saved, table.moves_made) = (game.save(), table.moves_made + 1);
        }
        let trace = std::mem::take(&mut table.unread[seat]);
        let (mut seen, is_to_move) = (game.view(Some(seat))?, game.to_move() == Some(seat));
        (seen.trace, seen.decision) = (trace, seen.decision.filter(|_| is_to_move));
        Ok(SeatView {
            checkpoint: if is_moving { sealer.seal(&table)? } else { checkpoint.to_owned() },
            player: players[seat].clone(),
            to_move: game.to_move().map(|seat| players[seat].clone()),
            moves_made: table.moves_made,
            moves: if is_to_move { game.moves().into_iter().zip(game.move_texts()).collect() } else { Vec::new() },
            lists_every_move: !is_to_move || game.lists_every_move(),
            seen,
        })
    }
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
    let not_legal = || Error::invalid("that is not legal now; send one of `moves`");
    game.step(chosen).map_err(|why| if game.moves().contains(chosen) { why.into() } else { not_legal() })
}

impl Table {
    /// Adds to what each seat has not read. The game's first `known` entries have been handed out already.
    fn hand_out(&mut self, game: &Match<'_>, known: usize) -> Result<()> {
        let first = self.entries_made.saturating_sub(known);
        for (seat, unread) in self.unread.iter_mut().enumerate() {
            let trace = game.view(Some(seat))?.trace;
            self.entries_made = first + trace.len();
            unread.retain(|entry| entry.index < self.entries_made);
            unread.extend(trace.into_iter().skip(known).map(|mut entry| {
                (entry.index, entry.parent) = (first + entry.index, entry.parent.map(|parent| first + parent));
                entry
            }));
            unread.drain(..unread.len().saturating_sub(MOST_UNREAD));
        }
        Ok(())
    }
}
