//! Playing a game move by move, with each client in one seat.

use async_graphql::{Context, InputObject, Object, SimpleObject};
use cardwright_app::error::{Error, Result};
use cardwright_app::play::{self, Series, Visit, secret_seed};
use cardwright_engine::BEST_MOVES_BUDGET;
use cardwright_engine::play::Move;

use super::call::Call;
use super::decision::Decision;
use super::legal::Verdict;
use super::mirror::{Mirror, mirror};
use super::outcome::{Gap, read_doubt};
use super::rows::Rows;
use super::scalars::Json;
use super::scenario::ActionInput;
use super::simulation::ScenarioInput;
use super::solving::RatedMove;
use super::state::State;
use super::trace::TraceEntry;

/// The decks of a new game.
#[derive(InputObject)]
pub struct NewGameInput {
    /// The game's key.
    game: String,
    /// One deck list for each player, as `checkDeck` reads them; the players are `p1`, `p2` and so on. If absent, they
    /// get random decks.
    decks: Option<Vec<String>>,
    /// The format whose rules are played by, such as `commander`. If absent, the one that the lists are laid out for.
    format: Option<String>,
}

#[derive(Default)]
pub struct SeatMutation;

#[Object]
impl SeatMutation {
    /// Starts a game to be played with `makeMove`, from either `deal` or `scenario`. Needs no key.
    async fn start_game(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The decks to deal from.")] deal: Option<NewGameInput>,
        #[graphql(desc = "A position to start from, after its own actions.")] scenario: Option<ScenarioInput>,
        #[graphql(
            desc = "Whoever knows it can work out the hidden cards. If absent, it is the scenario's own unless \
                          that is 0, and otherwise random and secret."
        )]
        seed: Option<i64>,
    ) -> Result<NewGame> {
        let call = Call::of(context);
        let scenario = match (deal, scenario) {
            (Some(NewGameInput { game, decks, format }), None) => {
                let (view, decks) = (call.view(&game)?, decks.unwrap_or_default());
                let series = Series::new(view, &decks, &[], format.as_deref(), call.engine_options())?;
                series.start_in_secret(seed.map_or_else(secret_seed, Ok)?)?
            }
            (None, Some(scenario)) => {
                let mut scenario = scenario.read()?;
                scenario.seed = seed.or(Some(scenario.seed).filter(|&own| own != 0)).map_or_else(secret_seed, Ok)?;
                scenario
            }
            _ => return Err(Error::invalid("give either `deal` or `scenario`")),
        };
        let (view, sealer) = (call.view(&scenario.game)?, call.library.sealer().await?);
        play::start_game(&sealer, &view, &scenario, call.engine_options()).map(NewGame::of)
    }

    /// Makes one seat's move, and gives the game as that seat then sees it. With no `move`, it only looks. Stores
    /// nothing and needs no key. If the cards now play the game differently, this is a `CONFLICT`.
    async fn make_move(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The newest checkpoint, from `startGame` or from any seat's move.")] checkpoint: String,
        #[graphql(desc = "The seat's `key`.")] seat: String,
        #[graphql(name = "move", desc = "The `move` of one of the seat's `moves`.")] chosen: Option<Json>,
        #[graphql(desc = "The index of the last trace entry that the client has, to leave out what a look has given.")]
        after: Option<usize>,
    ) -> Result<SeatView> {
        let malformed = |cause| Error::invalid(format!("`move` is not as one of `moves` gives it: {cause}"));
        let chosen: Option<Move> =
            chosen.map(|chosen| serde_json::from_value(chosen.0)).transpose().map_err(malformed)?;
        let call = Call::of(context);
        let sealer = call.library.sealer().await?;
        let visit = Visit::open(&sealer, &checkpoint, &seat)?;
        let (view, mut options) = (call.view(visit.game())?, call.engine_options());
        (options.modifiers, options.max_work) = (true, call.shared_work());
        let mut view = visit.play(&view, chosen, options)?;
        view.seen.trace.retain(|entry| Some(entry.index) > after);
        Ok(SeatView(view))
    }
}

mirror! {
    /// A game that has just been started.
    NewGame of play::NewGame {
        /// The game, sealed. Every seat may hold it.
        checkpoint: String,
        /// In turn order.
        seats: Vec<Seat>,
    }

    /// One player's place in a game.
    Seat of play::Seat {
        /// The player's id.
        player: String,
        /// Give it to that player alone: it shows their hidden cards, and makes their moves.
        key: String,
    }
}

pub struct SeatView(play::SeatView);

/// A game as one seat sees it.
#[Object]
impl SeatView {
    /// The game after the move, sealed. Pass it on to the other seats.
    async fn checkpoint(&self) -> &str {
        &self.0.checkpoint
    }

    /// The id of the seat's player.
    async fn player(&self) -> &str {
        &self.0.player
    }

    /// The id of the player who moves next; null once the game is over.
    async fn to_move(&self) -> Option<&str> {
        self.0.to_move.as_deref()
    }

    /// The winner's id; null in a draw, and while the game goes on.
    async fn winner(&self) -> Option<&str> {
        self.0.seen.winner.as_deref()
    }

    /// How many moves all of the seats have made.
    async fn moves_made(&self) -> usize {
        self.0.moves_made
    }

    /// The seat's legal moves, with the answers to a decision among them. None unless it is to move.
    async fn moves(&self) -> Rows<LegalMove> {
        self.0.moves.iter().map(|(chosen, text)| LegalMove { chosen: Json::of(chosen), text: text.clone() }).collect()
    }

    /// The seat's moves, best first, as `Mutation.bestMoves` rates them. Making the first lets the search player take
    /// the seat. The search knows which cards each player began with.
    async fn best_moves(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The work to spend, at most ten times that of a simulation.")] budget: Option<u64>,
        #[graphql(desc = "How many; 20 if absent.")] first: Option<i32>,
    ) -> Result<Vec<RatedMove>> {
        let call = Call::of(context);
        let (budget, count) = (call.limits.search_budget("budget", budget, BEST_MOVES_BUDGET)?, call.page_size(first)?);
        call.in_time()?;
        Ok(self.0.best_moves(budget)?.into_iter().take(count).map(RatedMove).collect())
    }

    /// Why the seat cannot use a card that it sees, or take an action, as `Simulation.whyNot` says it.
    async fn why_not(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "A card's id.")] object: Option<String>,
        #[graphql(desc = "In place of `object`, an action with all its arguments.")] action: Option<ActionInput>,
    ) -> Result<Vec<Verdict>> {
        Call::of(context).in_time()?;
        self.0.why_not(&read_doubt(object, action)?).map(Mirror::of)
    }

    /// False if one action or decision had too many ways to list. A legal move that was left out is still taken.
    async fn lists_every_move(&self) -> bool {
        self.0.lists_every_move
    }

    /// The decision that the seat's `moves` answer, if they do.
    async fn decision(&self) -> Option<Decision<'_>> {
        self.0.seen.decision.as_ref().map(Decision)
    }

    /// What the seat may not see is hidden.
    async fn state(&self) -> State<'_> {
        State(&self.0.seen.state)
    }

    /// What has happened since the reply to the seat's last move. Indexes run through the whole game.
    async fn trace(&self) -> Rows<TraceEntry<'_>> {
        self.0.seen.trace.iter().map(TraceEntry).collect()
    }

    /// Text on the cards in sight that the engine does not run.
    async fn gaps(&self) -> Vec<Gap<'_>> {
        self.0.seen.gaps.iter().map(Gap).collect()
    }
}

/// One move that a seat may make.
#[derive(SimpleObject)]
pub struct LegalMove {
    /// Send it to `makeMove` as it is.
    #[graphql(name = "move")]
    chosen: Json,
    /// It in words.
    text: String,
}
