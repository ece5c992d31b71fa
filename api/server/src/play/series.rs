//! A series of whole games between decks, and its figures.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use async_graphql::SimpleObject;
use cardwright_engine::{
    ObjectSetup, Options, PlayerSetup, Playout, Scenario, Strategy, play_out, play_to_end, wilson_interval,
};
use cardwright_formats::deck::{COMPANION, MAYBE, SIDEBOARD};
use cardwright_lang::rules::Visibility;
use cardwright_lang::word::digest;
use cardwright_search::deck;
use serde::Serialize;

use crate::cores::on_all_cores;
use crate::error::{Error, Result};
use crate::library::{Recipe, View, sample_recipes};

const MOST_CARDS_IN_A_DECK: usize = 1_000;

pub struct Series {
    view: Arc<View>,
    /// For each seat, the recipes from which each game takes one.
    seats: Vec<Vec<Recipe>>,
    warnings: Vec<String>,
    pub strategies: Vec<Strategy>,
    pub seed: i64,
    pub last_turn: i32,
    pub options: Options,
}

/// A share of some games.
#[derive(Clone, Serialize, SimpleObject)]
pub struct Share {
    /// How many games.
    pub count: usize,
    /// That, as a fraction.
    pub rate: f64,
    /// The lower end of its 95% Wilson interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

/// How one card of one deck fared.
#[derive(Serialize, SimpleObject)]
#[serde(rename_all = "camelCase")]
pub struct CardFigures {
    /// Its deck, from 0.
    pub deck: usize,
    /// Its key.
    pub key: String,
    /// Its name.
    pub name: String,
    /// In how many games its player took an action with it.
    pub games_used: usize,
    /// How many of those its player won.
    pub wins: Share,
}

/// How one game ended.
#[derive(Default, Serialize, SimpleObject)]
#[serde(rename_all = "camelCase")]
pub struct Ending {
    /// Its seed. A series of one game from this seed plays it again.
    pub seed: i64,
    /// The winning deck, from 0.
    pub winner: Option<usize>,
    /// False if it reached the last turn or a limit.
    pub finished: bool,
    /// The turn on which it stopped.
    pub turns: i32,
    /// The limit that stopped it, as in an endless loop.
    pub limit: Option<String>,
    /// A broken invariant of the engine, which is always a bug.
    pub fault: Option<String>,
    #[serde(skip)]
    #[graphql(skip)]
    used: Vec<(usize, String)>,
}

/// What came of a series of games.
#[derive(Serialize, SimpleObject)]
#[serde(rename_all = "camelCase")]
#[graphql(name = "PlayoutFigures")]
pub struct Figures {
    /// How many were played; fewer than were asked for if the time ran out.
    pub games: usize,
    /// For each deck, the games that it won.
    pub wins: Vec<Share>,
    /// Games that ended with no winner.
    pub draws: usize,
    /// Games that reached the last turn or a limit.
    pub unfinished: usize,
    /// The mean length in turns.
    pub mean_turns: f64,
    /// The shortest game's turns.
    pub shortest: i32,
    /// The longest game's turns.
    pub longest: i32,
    /// Each card that was used, by deck and key.
    pub cards: Vec<CardFigures>,
    /// The names of the decks' cards that the engine does not run in full, which skew the figures.
    pub unplayable: Vec<String>,
    /// Which deck rules the lists break, and anything else about them that could make the figures mean little.
    pub warnings: Vec<String>,
    /// Each game, in order of seed.
    pub endings: Vec<Ending>,
}

impl Share {
    fn of(count: usize, games: usize) -> Self {
        let (low, high) = wilson_interval(count, games);
        Self { count, rate: count as f64 / games.max(1) as f64, low, high }
    }
}

impl Series {
    /// With no lists, each game gets new decks from the game's `sample_decks`.
    pub fn new(view: Arc<View>, lists: &[String], options: Options) -> Result<Self> {
        let (fewest, most) = view.game.rules.players;
        let mut warnings = Vec::new();
        let seats = match lists.len() {
            0 => vec![sample_recipes(&view)?; fewest],
            count if (fewest..=most).contains(&count) => {
                let read = |(list, number): (&String, usize)| {
                    let (recipe, problems) = listed(&view, list)
                        .map_err(|error| Error { message: format!("deck {number}: {error}"), ..error })?;
                    warnings.extend(problems.iter().map(|problem| format!("deck {number}: {problem}")));
                    Ok(vec![recipe])
                };
                lists.iter().zip(1..).map(read).collect::<Result<_>>()?
            }
            count => return Err(Error::invalid(format!("this game takes {fewest} to {most} decks, not {count}"))),
        };
        if seats.iter().flatten().any(|recipe| {
            recipe.iter().map(|(count, _)| *count.min(&(MOST_CARDS_IN_A_DECK + 1))).sum::<usize>()
                > MOST_CARDS_IN_A_DECK
        }) {
            return Err(Error::limit(format!("a deck that is played holds at most {MOST_CARDS_IN_A_DECK} cards")));
        }
        Ok(Self { view, seats, warnings, strategies: Vec::new(), seed: 0, last_turn: 200, options })
    }

    /// The decks take turns to go first, by seed.
    fn first_deck(&self, seed: i64) -> usize {
        seed.rem_euclid(self.seats.len() as i64) as usize
    }

    fn start(&self, seed: i64) -> Result<Scenario> {
        let zones = &self.view.game.rules.zones;
        let pile = zones.iter().find(|zone| zone.visibility == Visibility::Nobody);
        let pile = pile.ok_or_else(|| {
            Error::invalid("decks start in the first zone with `seen_by: nobody`, and this game has none")
        })?;
        let mut scenario = Scenario::default();
        (scenario.game, scenario.seed, scenario.state.set_up) = (self.view.key().to_owned(), seed, true);
        let mut draws = 0..;
        // A pinned hash, so that a seed gives the same decks in every version.
        let (ending, mut text) = (format!(":{seed}:deck"), String::new());
        let mut below = |count: usize| {
            text.clear();
            let _ = write!(text, "{}", draws.next().unwrap_or(0));
            text.push_str(&ending);
            (digest(&text) >> 16) as usize % count
        };
        for deck in (0..self.seats.len()).map(|seat| (seat + self.first_deck(seed)) % self.seats.len()) {
            let mut player = PlayerSetup::default();
            player.id = format!("p{}", deck + 1);
            for (count, pool) in &self.seats[deck][below(self.seats[deck].len())] {
                let (kinds, copies) = if pool.len() == 1 { (1, *count) } else { (*count, 1) };
                scenario.state.objects.extend((0..kinds).map(|_| {
                    let mut object = ObjectSetup::default();
                    (object.card, object.copies) = (pool[below(pool.len())].clone(), Some(copies as i32));
                    (object.owner, object.zone) = (player.id.clone(), pile.name.clone());
                    object
                }));
            }
            scenario.state.players.push(player);
        }
        Ok(scenario)
    }

    /// By seat.
    fn strategies(&self, seed: i64) -> Vec<Strategy> {
        let strategy = |seat: usize| {
            self.strategies
                .get((seat + self.first_deck(seed)) % self.seats.len())
                .or(self.strategies.last())
                .copied()
                .unwrap_or_default()
        };
        (0..self.seats.len()).map(strategy).collect()
    }

    /// One game, with all that it takes to replay it.
    pub fn game(&self, seed: i64) -> Result<Playout> {
        Ok(play_out(self.view.catalog(), &self.start(seed)?, &self.strategies(seed), self.last_turn, self.options)?)
    }

    /// Plays on all cores. `go_on` is asked before each game.
    pub fn play(&self, games: usize, go_on: impl Fn() -> bool + Sync) -> Result<Figures> {
        let ending = |seed: i64| {
            let (start, strategies) = (self.start(seed)?, self.strategies(seed));
            let play = || play_to_end(self.view.catalog(), &start, &strategies, self.last_turn, self.options);
            // One game's panic must not lose the others, or the seed that shows it.
            let Ok(game) = catch_unwind(AssertUnwindSafe(play)) else {
                return Ok(Ending { seed, fault: Some("the engine panicked".to_owned()), ..Ending::default() });
            };
            let game = game?;
            let deck = |seat: usize| (seat + self.first_deck(seed)) % self.seats.len();
            Ok(Ending {
                seed,
                winner: game.winner.map(deck),
                finished: game.game_over,
                turns: game.turn.min(self.last_turn),
                limit: game.limit,
                fault: game.fault,
                used: game.used.into_iter().map(|(seat, key)| (deck(seat), key)).collect(),
            })
        };
        let endings = on_all_cores(games, |index| go_on().then(|| ending(self.seed.wrapping_add(index as i64))));
        Ok(self.figures(endings.into_iter().flatten().collect::<Result<_>>()?))
    }

    fn figures(&self, endings: Vec<Ending>) -> Figures {
        let games = endings.len();
        let mut cards: BTreeMap<&(usize, String), (usize, usize)> = BTreeMap::new();
        for (ending, used) in endings.iter().flat_map(|ending| ending.used.iter().map(move |used| (ending, used))) {
            let (uses, wins) = cards.entry(used).or_default();
            (*uses, *wins) = (*uses + 1, *wins + usize::from(ending.winner == Some(used.0)));
        }
        let name = |key: &String| self.view.get(key).map_or_else(|| key.clone(), |entry| entry.card.name.clone());
        let cards = cards.into_iter().map(|((deck, key), (uses, wins))| CardFigures {
            deck: *deck,
            key: key.clone(),
            name: name(key),
            games_used: uses,
            wins: Share::of(wins, uses),
        });
        let keys = self.seats.iter().flatten().flatten().flat_map(|(_, pool)| pool);
        let unplayable: BTreeSet<String> =
            keys.filter(|key| self.view.get(key).is_some_and(|entry| !entry.compiled.playable)).map(name).collect();
        let turns = || endings.iter().map(|ending| ending.turns);
        Figures {
            games,
            wins: (0..self.seats.len())
                .map(|deck| Share::of(endings.iter().filter(|ending| ending.winner == Some(deck)).count(), games))
                .collect(),
            draws: endings.iter().filter(|ending| ending.finished && ending.winner.is_none()).count(),
            unfinished: endings.iter().filter(|ending| !ending.finished).count(),
            mean_turns: turns().map(f64::from).sum::<f64>() / games.max(1) as f64,
            shortest: turns().min().unwrap_or(0),
            longest: turns().max().unwrap_or(0),
            cards: cards.collect(),
            unplayable: unplayable.into_iter().collect(),
            warnings: self.warnings.clone(),
            endings,
        }
    }
}

/// A deck need not be legal to be played, but every card in it must exist. Its problems come with it.
fn listed(view: &View, text: &str) -> Result<(Recipe, Vec<String>)> {
    let list = deck::choose(deck::read(view.game.source(), text)?, None)?;
    let unreadable = list.findings.iter().find(|finding| finding.is_error()).cloned();
    let checked = deck::check(view.game.source(), view.index(), list, None)?;
    if let Some(format) = &checked.led_format {
        return Err(Error::invalid(format!(
            "this is a {format} deck, and the engine does not have that format's rules of play: it would shuffle the \
             leader into the deck and start an ordinary game"
        )));
    }
    let is_played = |section: &str| ![SIDEBOARD, MAYBE, COMPANION].contains(&section);
    let played = checked.entries.iter().filter(|entry| is_played(&entry.listed.section));
    let recipe = played.map(|entry| match &entry.card {
        Some(card) => Ok((entry.listed.count as usize, vec![card.card.key.clone()])),
        None => {
            let problem =
                checked.problems.iter().find(|problem| problem.is_error() && problem.line == entry.listed.line);
            Err(problem.map_or_else(
                || Error::invalid(format!("unknown card `{}`", entry.listed.name)),
                |problem| Box::new(problem.clone()).into(),
            ))
        }
    });
    match (unreadable, recipe.collect::<Result<Recipe>>()?) {
        (Some(finding), _) => Err(Box::new(finding).into()),
        (None, recipe) if recipe.is_empty() => Err(Error::invalid("the list has no cards")),
        (None, recipe) => {
            let matter = checked.problems.iter().filter(|problem| problem.code != "not-checked");
            let companions = checked.entries.iter().filter(|entry| entry.listed.section == COMPANION);
            let left_out =
                companions.map(|entry| format!("the companion, {}, stays out of the game", entry.listed.name));
            Ok((recipe, matter.map(|problem| problem.message.clone()).chain(left_out).collect()))
        }
    }
}
