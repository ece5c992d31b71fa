//! Whole games between decks.

use std::time::{Duration, Instant};

use async_graphql::{Context, Enum, InputObject, Object};
use cardwright_app::error::{Error, Result};
use cardwright_app::library::Snapshot;
use cardwright_app::play::{self, Series};
use cardwright_engine as engine;

use super::call::Call;
use super::mirror::{Mirror, mirror};
use super::scalars::Json;

const MOST_GAMES: usize = 10_000;
const LATEST_TURN: i32 = 500;

/// How a player picks actions. The two simple ones answer decisions at random.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
pub enum Strategy {
    /// Any legal action.
    Random,
    /// The action that leaves it best placed, looking one ahead.
    Greedy,
    /// A tree search that sees only what its seat may see, and also answers decisions and spells.
    Search,
}

/// Who plays whom.
#[derive(InputObject)]
pub struct PlayoutInput {
    /// The game's key.
    game: String,
    /// One deck list for each player, as `checkDeck` reads them. If absent, each game gets random decks.
    decks: Option<Vec<String>>,
    /// Where a list holds several decks, the id or name of each player's. One list may then hold them all.
    deck_names: Option<Vec<String>>,
    /// The format whose rules are played by, such as `commander`. If absent, the one that the lists are laid out for.
    format: Option<String>,
    /// One for each deck, or one for all; `RANDOM` if absent.
    strategies: Option<Vec<Strategy>>,
    /// The work that a `SEARCH` player spends on each move. A whole game may take ten times that of a simulation.
    budget: Option<u64>,
    /// The first game's seed. The next game has the next, and the decks take turns to go first.
    seed: Option<i64>,
    /// The turn after which a game is given up, at most 500; 200 if absent.
    last_turn: Option<i32>,
}

impl PlayoutInput {
    fn series(&self, call: &Call, snapshot: &Snapshot) -> Result<Series> {
        call.in_time()?;
        let view = snapshot.view(&call.caller, &self.game)?.clone();
        let [lists, names] = [&self.decks, &self.deck_names].map(|given| given.as_deref().unwrap_or_default());
        let mut series = Series::new(view, lists, names, self.format.as_deref(), call.engine_options())?;
        let budget = call.limits.search_budget("budget", self.budget, engine::SEARCH_BUDGET)?;
        let strategy = |strategy| match strategy {
            Strategy::Random => engine::Strategy::Random,
            Strategy::Greedy => engine::Strategy::Greedy,
            Strategy::Search => engine::Strategy::Search { budget },
        };
        series.strategies = self.strategies.iter().flatten().copied().map(strategy).collect();
        (series.seed, series.last_turn) = (self.seed.unwrap_or(0), self.last_turn.unwrap_or(series.last_turn));
        series.options.max_work = call.shared_work();
        if (1..=LATEST_TURN).contains(&series.last_turn) {
            Ok(series)
        } else {
            Err(Error::invalid(format!("`lastTurn` must be from 1 to {LATEST_TURN}")))
        }
    }

    /// Stops early once it has taken `time`.
    pub fn play(
        &self,
        call: &Call,
        snapshot: &Snapshot,
        games: Option<usize>,
        time: Duration,
    ) -> Result<play::Figures> {
        let games = games.unwrap_or(100);
        if !(1..=MOST_GAMES).contains(&games) {
            return Err(Error::invalid(format!("`games` must be from 1 to {MOST_GAMES}, not {games}")));
        }
        let (series, began) = (self.series(call, snapshot)?, Instant::now());
        series.play(games, || began.elapsed() < time && call.in_time().is_ok())
    }
}

#[derive(Default)]
pub struct PlayoutMutation;

#[Object]
impl PlayoutMutation {
    /// Plays whole games with seeded players, for at most half the time limit. Stores nothing and needs no key.
    async fn playout(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "Who plays whom.")] input: PlayoutInput,
        #[graphql(desc = "How many games, at most 10,000; 100 if absent.")] games: Option<usize>,
    ) -> Result<Figures> {
        let call = Call::of(context);
        input.play(call, &call.snapshot(), games, call.limits.time() / 2).map(Figures::of)
    }

    /// Plays the one game with that seed, and gives a scenario that replays it.
    async fn playout_scenario(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "Who plays whom.")] input: PlayoutInput,
    ) -> Result<Json> {
        let call = Call::of(context);
        let series = input.series(call, &call.snapshot())?;
        Ok(Json::of(series.game(series.seed)?.scenario))
    }
}

mirror! {
    /// A share of some games.
    Share of play::Share {
        /// How many games.
        count: usize,
        /// That, as a fraction.
        rate: f64,
        /// The lower end of its 95% Wilson interval.
        low: f64,
        /// The upper end.
        high: f64,
    }

    /// How one card of one deck fared.
    CardFigures of play::CardFigures {
        /// Its deck, from 0.
        deck: usize,
        /// Its key.
        key: String,
        /// Its name.
        name: String,
        /// In how many games its player took an action with it.
        games_used: usize,
        /// How many of those its player won.
        wins: Share,
    }

    /// How one game ended.
    Ending of play::Ending {
        /// Its seed. A series of one game from this seed plays it again.
        seed: i64,
        /// The winning deck, from 0.
        winner: Option<usize>,
        /// False if it reached the last turn or a limit.
        finished: bool,
        /// The turn on which it stopped.
        turns: i32,
        /// The limit that stopped it, as in an endless loop.
        limit: Option<String>,
        /// A broken invariant of the engine, which is always a bug.
        fault: Option<String>,
    }

    /// What came of a series of games.
    #[graphql(name = "PlayoutFigures")]
    Figures of play::Figures {
        /// How many were played; fewer than were asked for if the time ran out.
        games: usize,
        /// For each deck, the games that it won.
        wins: Vec<Share>,
        /// Games that ended with no winner.
        draws: usize,
        /// Games that reached the last turn or a limit.
        unfinished: usize,
        /// The mean length in turns.
        mean_turns: f64,
        /// The shortest game's turns.
        shortest: i32,
        /// The longest game's turns.
        longest: i32,
        /// Each card that was used, by deck and key.
        cards: Vec<CardFigures>,
        /// The names of the decks' cards that the engine does not run in full, which skew the figures.
        unplayable: Vec<String>,
        /// Which deck rules the lists break, and anything else about them that could make the figures mean little.
        warnings: Vec<String>,
        /// Each game, in order of seed.
        endings: Vec<Ending>,
    }
}
