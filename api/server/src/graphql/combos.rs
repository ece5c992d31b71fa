//! Loops that cards make.

use async_graphql::{Context, Object, SimpleObject};
use cardwright_app::error::Result;
use cardwright_app::library::View;
use cardwright_app::play::{ComboReport, find_combos};

use super::call::Call;
use super::cards::Card;
use super::scalars::Json;

/// A search may take the work of this many simulations.
const SIMULATIONS_PER_SEARCH: u64 = 25;

pub(super) fn work(call: &Call) -> u64 {
    SIMULATIONS_PER_SEARCH * call.limits.max_work as u64
}

#[derive(Default)]
pub struct ComboMutation;

#[Object]
impl ComboMutation {
    /// Loops that some of these cards make without limit, found by playing them. Stores nothing and needs no key.
    async fn find_combos(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "Names or keys, of at most 250 different cards.")] cards: Vec<String>,
    ) -> Result<Vec<Combo>> {
        Ok(search(Call::of(context), &game, &cards, None)?.combos)
    }

    /// As `findCombos`, with what the search left out. It takes a deck list too.
    async fn search_combos(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "Names or keys.")] cards: Option<Vec<String>>,
        #[graphql(desc = "A deck list, as `checkDeck` reads it.")] list: Option<String>,
    ) -> Result<ComboSearch> {
        search(Call::of(context), &game, &cards.unwrap_or_default(), list.as_deref())
    }
}

fn search(call: &Call, game: &str, names: &[String], list: Option<&str>) -> Result<ComboSearch> {
    let view = call.view(game)?;
    Ok(ComboSearch::of(&view, find_combos(&view, names, list, work(call), call.half_of_the_time_left())?))
}

impl ComboSearch {
    pub(super) fn of(view: &View, report: ComboReport) -> Self {
        let cards = |keys: &[String]| keys.iter().filter_map(|key| view.get(key).cloned().map(Card)).collect();
        let combos = report.combos.into_iter().map(|combo| Combo {
            cards: cards(&combo.cards),
            gains: combo.gains,
            needs: combo.needs,
            scenario: Json::of(combo.scenario),
        });
        Self {
            combos: combos.collect(),
            unplayable: cards(&report.unplayable),
            groups: report.groups,
            unfinished: report.unfinished,
        }
    }
}

/// A loop that can be repeated without limit.
#[derive(SimpleObject)]
struct Combo {
    /// The cards that it cannot do without.
    cards: Vec<Card>,
    /// What each round adds, in words.
    gains: Vec<String>,
    /// Where its cards start and what else it takes, in words.
    needs: Vec<String>,
    /// An input of `simulate` that goes round the loop.
    scenario: Json,
}

/// What a search for combos found, and what it left out.
#[derive(SimpleObject)]
pub struct ComboSearch {
    /// Those of the fewest cards first.
    combos: Vec<Combo>,
    /// The cards that were not tried, because the engine does not run them in full.
    unplayable: Vec<Card>,
    /// How many groups of cards were worth trying.
    groups: usize,
    /// How many of those still had moves to try when the work or the time ran out.
    unfinished: usize,
}
