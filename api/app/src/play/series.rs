//! A series of whole games between decks, and its figures.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use cardwright_engine::{
    ObjectSetup, Options, PlayerSetup, Playout, Scenario, Strategy, play_out, play_to_end, wilson_interval,
};
use cardwright_lang::rules::Visibility;
use cardwright_lang::word::digest;
use serde::Serialize;

use super::lists::{self, PlayedList};
use crate::cores::on_all_cores;
use crate::error::{Error, Result};
use crate::library::{Recipe, View, sample_recipes};

const MOST_CARDS_IN_A_DECK: usize = 1_000;

pub struct Series {
    view: Arc<View>,
    /// For each seat, the recipes from which each game takes one.
    seats: Vec<Vec<Recipe>>,
    format: Option<String>,
    /// Where commanders start, if the format has them.
    pub(crate) command_zone: Option<String>,
    /// For each seat, the keys of its commanders.
    commanders: Vec<Vec<String>>,
    warnings: Vec<String>,
    pub strategies: Vec<Strategy>,
    pub seed: i64,
    pub last_turn: i32,
    pub options: Options,
}

/// A share of some games.
#[derive(Clone, Serialize)]
pub struct Share {
    pub count: usize,
    pub rate: f64,
    /// The lower end of its 95% Wilson interval.
    pub low: f64,
    pub high: f64,
}

/// How one card of one deck fared.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CardFigures {
    pub deck: usize,
    pub key: String,
    pub name: String,
    /// In how many games its player took an action with it.
    pub games_used: usize,
    pub wins: Share,
}

/// How one game ended.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Ending {
    /// Its seed. A series of one game from this seed plays it again.
    pub seed: i64,
    pub winner: Option<usize>,
    /// False if it reached the last turn or a limit.
    pub finished: bool,
    pub turns: i32,
    /// The limit that stopped it, as in an endless loop.
    pub limit: Option<String>,
    /// A broken invariant of the engine, which is always a bug.
    pub fault: Option<String>,
    #[serde(skip)]
    used: Vec<(usize, String)>,
}

/// What came of a series of games.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    /// How many were played; fewer than were asked for if the time ran out.
    pub games: usize,
    /// For each deck, the games that it won.
    pub wins: Vec<Share>,
    pub draws: usize,
    /// Games that reached the last turn or a limit.
    pub unfinished: usize,
    pub mean_turns: f64,
    pub shortest: i32,
    pub longest: i32,
    /// Each card that was used, by deck and key.
    pub cards: Vec<CardFigures>,
    /// The names of the decks' cards that the engine does not run in full, which skew the figures.
    pub unplayable: Vec<String>,
    /// Which deck rules the lists break, and anything else about them that could make the figures mean little.
    pub warnings: Vec<String>,
    pub endings: Vec<Ending>,
}

impl Share {
    pub(crate) fn of(count: usize, games: usize) -> Self {
        let (low, high) = wilson_interval(count, games);
        Self { count, rate: count as f64 / games.max(1) as f64, low, high }
    }
}

/// Each call gives a number below its count. The hash is pinned, so that a seed gives the same decks in every version.
fn dice(seed: i64, purpose: &str) -> impl FnMut(usize) -> usize {
    let (mut draws, ending, mut text) = (0_u32.., format!(":{seed}:{purpose}"), String::new());
    move |count| {
        text.clear();
        text.push_str(itoa::Buffer::new().format(draws.next().unwrap_or(0)));
        text.push_str(&ending);
        (digest(&text) >> 16) as usize % count
    }
}

impl Series {
    /// With no lists, each game gets new decks from the game's `sample_decks`. With no format, lists that have
    /// commanders are played by the format that they are laid out for.
    /// `names` pick among the decks of files that hold several.
    pub fn new(
        view: Arc<View>,
        files: &[String],
        names: &[String],
        format: Option<&str>,
        options: Options,
    ) -> Result<Self> {
        let lists = lists::read(&view, files, names)?;
        let implied = || lists.iter().find_map(|list| list.unasked.led_format.clone());
        let format = format.map(|name| name.trim().to_lowercase()).or_else(implied);
        let rule = format.as_ref().map(|name| view.game.procedures.format(name)).transpose()?;
        let is_led = rule.is_some_and(|rule| rule.commander.is_some());
        let prepare =
            |(list, number)| lists::prepare(&view, list, format.as_deref(), is_led).map_err(lists::in_deck(number));
        let lists = lists.into_iter().zip(1..).map(prepare).collect::<Result<_>>()?;
        Self::between(view, lists, format, options)
    }

    pub(crate) fn between(
        view: Arc<View>,
        lists: Vec<PlayedList>,
        format: Option<String>,
        options: Options,
    ) -> Result<Self> {
        let rule = format.as_ref().map(|name| view.game.procedures.format(name)).transpose()?;
        let command_zone =
            rule.and_then(|rule| Some(view.game.rules.zones[rule.commander.as_ref()?.zone].name.clone()));
        let (mut seats, mut warnings, mut commanders) = (Vec::new(), Vec::new(), Vec::new());
        for (list, number) in lists.into_iter().zip(1..) {
            warnings.extend(list.problems.iter().map(|problem| format!("deck {number}: {problem}")));
            commanders.push(list.commanders);
            seats.push(vec![list.recipe]);
        }
        if seats.is_empty() {
            if command_zone.is_some() {
                return Err(Error::invalid("random decks have no commanders, so this format needs deck lists"));
            }
            seats = vec![sample_recipes(&view)?; view.game.rules.players.0];
        }
        if seats.iter().flatten().any(|recipe| {
            recipe.iter().map(|(count, _)| *count.min(&(MOST_CARDS_IN_A_DECK + 1))).sum::<usize>()
                > MOST_CARDS_IN_A_DECK
        }) {
            return Err(Error::limit(format!("a deck that is played holds at most {MOST_CARDS_IN_A_DECK} cards")));
        }
        Ok(Self {
            view,
            seats,
            format,
            command_zone,
            commanders,
            warnings,
            strategies: Vec::new(),
            seed: 0,
            last_turn: 200,
            options,
        })
    }

    /// Which deck rules the lists break.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The decks take turns to go first, by seed.
    fn first_deck(&self, seed: i64) -> usize {
        seed.rem_euclid(self.seats.len() as i64) as usize
    }

    /// The scenario in which one game is set up. Its players are `p1`, `p2` and so on, in the order of their decks.
    pub fn start(&self, seed: i64) -> Result<Scenario> {
        let zones = &self.view.game.rules.zones;
        let pile = zones.iter().find(|zone| zone.visibility == Visibility::Nobody);
        let pile = pile.ok_or_else(|| {
            Error::invalid("decks start in the first zone with `seen_by: nobody`, and this game has none")
        })?;
        let mut scenario = Scenario::default();
        (scenario.game, scenario.seed, scenario.state.set_up) = (self.view.key().to_owned(), seed, true);
        scenario.format.clone_from(&self.format);
        scenario.state.objects.reserve(64 * self.seats.len());
        let mut below = dice(seed, "deck");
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
            for (key, zone) in self.commanders.get(deck).into_iter().flatten().zip(self.command_zone.iter().cycle()) {
                let mut object = ObjectSetup::default();
                (object.card, object.commander) = (key.clone(), true);
                (object.owner, object.zone) = (player.id.clone(), zone.clone());
                scenario.state.objects.push(object);
            }
            scenario.state.players.push(player);
        }
        Ok(scenario)
    }

    /// As [`Self::start`], for players who must not know each other's cards. Ids follow the order of a scenario's
    /// objects, so in a list's order the id of a face-down card would tell which it is.
    pub fn start_in_secret(&self, seed: i64) -> Result<Scenario> {
        let (mut scenario, mut below) = (self.start(seed)?, dice(seed, "ids"));
        let singles = |object: ObjectSetup| {
            let (mut single, copies) = (object.clone(), object.copies.unwrap_or(1));
            single.copies = None;
            std::iter::repeat_n(single, copies as usize)
        };
        let mut objects = Vec::from_iter(scenario.state.objects.into_iter().flat_map(singles));
        for pile in objects.chunk_by_mut(|a, b| a.owner == b.owner && !a.commander && !b.commander) {
            (1..pile.len()).for_each(|last| pile.swap(last, below(last + 1)));
        }
        scenario.state.objects = objects;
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
        let name =
            |key: &String| self.view.get(key).map_or_else(|| key.clone(), |entry| entry.summary.name().to_owned());
        let cards = cards.into_iter().map(|((deck, key), (uses, wins))| CardFigures {
            deck: *deck,
            key: key.clone(),
            name: name(key),
            games_used: uses,
            wins: Share::of(wins, uses),
        });
        let keys =
            self.seats.iter().flatten().flatten().flat_map(|(_, pool)| pool).chain(self.commanders.iter().flatten());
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
