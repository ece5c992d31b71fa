//! Deck checks.

use async_graphql::{Context, Enum, Object, SimpleObject};
use cardwright_app::error::{Error, Result};
use cardwright_app::library::Entry;
use cardwright_app::report::{Plan, Report};
use cardwright_formats::deck::Style;
use cardwright_search::deck::{self, Measure};

use super::call::Call;
use super::cards::Card;
use super::combos::{self, ComboSearch};
use super::importing::Finding;
use super::matches::Count;
use super::mirror::Mirror;
use super::report::{ColorSources, Currency, Goldfish, Price, RoleCount, Saving, Swaps};

#[derive(Default)]
pub struct DeckQuery;

#[Object]
impl DeckQuery {
    /// Reads a deck list as Arena, MTGO, Moxfield, Archidekt, Cockatrice or Apprentice exports it, and checks it.
    async fn check_deck(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The text of the list.")] list: String,
        #[graphql(desc = "Such as `modern` or `commander`. If absent, every format is tried.")] format: Option<String>,
        #[graphql(desc = "In a file of several decks, the id or name of one; the first if absent.")] deck: Option<
            String,
        >,
    ) -> Result<DeckReport> {
        let view = Call::of(context).view(&game)?;
        let list = deck::choose(deck::read(view.game.source(), &list)?, deck.as_deref())?;
        Ok(DeckReport(Report::new(view, list, format.as_deref())?))
    }
}

struct DeckReport(Report);

/// A deck list, checked. Its figures count each copy in the main deck and its leaders, and not the sideboard.
#[Object]
impl DeckReport {
    /// True when no problem is an error. With no `format`, in a game whose cards have legalities, that means that the
    /// deck is legal in some constructed format.
    async fn legal(&self) -> bool {
        self.0.deck.is_legal()
    }

    /// The formats in which it is legal, of those tried: the one that was asked for, or else all that can be checked.
    async fn legal_in(&self) -> &[String] {
        &self.0.deck.legal_in
    }

    /// The deck's name, if the list gives one.
    async fn name(&self) -> Option<&str> {
        self.0.deck.name.as_deref()
    }

    /// The format that was asked for, or that the list's headings or size imply.
    async fn format(&self) -> Option<&str> {
        self.0.deck.format.as_deref()
    }

    /// Every line that lists a card, in order.
    async fn entries(&self) -> Vec<DeckEntry> {
        let entry = |deck::Entry { listed, card, .. }: &deck::Entry<Entry>| DeckEntry {
            count: listed.count,
            name: listed.name.clone(),
            section: listed.section.clone(),
            line: listed.line,
            card: card.clone().map(Card),
        };
        self.0.deck.entries.iter().map(entry).collect()
    }

    /// What is wrong, and what could not be checked, in the order of their lines.
    async fn problems(&self) -> Vec<Finding> {
        self.0.deck.problems.iter().cloned().map(Finding).collect()
    }

    /// How many cards there are.
    async fn size(&self) -> u32 {
        self.0.deck.size()
    }

    /// The cards at each cost, cheapest first. Magic leaves lands out.
    async fn curve(&self) -> Vec<Count> {
        self.0.deck.curve().into_iter().map(Count::from).collect()
    }

    /// The cards of each type, by their front faces, commonest first.
    async fn types(&self) -> Vec<Count> {
        self.0.deck.types().into_iter().map(Count::from).collect()
    }

    /// The cards of each colour or faction, commonest first.
    async fn colors(&self) -> Vec<Count> {
        self.0.deck.colors().into_iter().map(Count::from).collect()
    }

    /// The share of the cards that the engine runs in full, from 0 to 1.
    async fn playable_share(&self) -> f64 {
        self.0.deck.playable_share()
    }

    /// The chance of having drawn cards that match a search, with no mulligan and no draws but the turns' own.
    async fn odds(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "In the search syntax, such as `t:land`.")] query: String,
        #[graphql(default = 1, desc = "How many of them, from 0 to 255.")] at_least: i32,
        #[graphql(desc = "By the time that the player acts on this turn of their own; 0 is the opening hand.")]
        turn: i32,
        #[graphql(default = false, desc = "Whether the player goes second.")] going_second: bool,
    ) -> Option<Result<Odds>> {
        let small = |name: &str, number: i32| {
            u8::try_from(number).map_err(|_| Error::invalid(format!("`{name}` must be from 0 to 255, not {number}")))
        };
        let odds = || {
            let call = Call::of(context);
            call.in_time()?;
            let odds = self.0.deck.odds(
                &call.query(&query)?,
                small("atLeast", at_least)?,
                small("turn", turn)?,
                going_second,
            )?;
            let deck::Odds { probability, low, high, library, matching, unjudged, drawn } = odds;
            Ok(Odds { probability, low, high, library, matching, unjudged, drawn })
        };
        Some(odds())
    }

    /// The names of the cards that are unknown, or that the engine does not run in full. Other figures may misjudge them.
    async fn unplayable(&self) -> Vec<String> {
        self.0.unplayable()
    }

    /// Each of the game's roles with the cards that have it, those that the deck lacks too.
    async fn roles(&self) -> Vec<RoleCount> {
        Mirror::of(self.0.roles())
    }

    /// For each kind of mana that the costs ask for, its sources. Empty where costs are plain numbers.
    async fn sources(&self, context: &Context<'_>) -> Option<Result<Vec<ColorSources>>> {
        Some(Call::of(context).in_time().and_then(|()| self.0.sources()).map(Mirror::of))
    }

    /// What the list costs to buy, its sideboard included, by the prices that were imported.
    async fn price(&self, #[graphql(default, desc = "What the amounts are in.")] currency: Currency) -> Price {
        Price::of(self.0.deck.price(currency.into()))
    }

    /// Lets the engine play the deck's first turns, with mulligans and the command zone, for at most half the time left.
    async fn goldfish(
        &self,
        context: &Context<'_>,
        #[graphql(default_with = "Plan::USUAL_GAMES", desc = "From 1 to 10,000.")] games: i32,
        #[graphql(default_with = "Plan::USUAL_TURNS", desc = "The player's own, from 1 to 20.")] turns: i32,
        #[graphql(default, desc = "The first game's seed. The next game has the next.")] seed: i64,
        #[graphql(default = false, desc = "Whether the player goes second.")] going_second: bool,
    ) -> Option<Result<Goldfish>> {
        let call = Call::of(context);
        let plan = Plan { games, turns, seed, going_second, work: call.limits.max_work as u64 };
        Some(call.in_time().and_then(|()| self.0.goldfish(plan, call.half_of_the_time_left())).map(Goldfish::of))
    }

    /// The loops among the deck's cards, as `searchCombos` finds them. The sideboard is left out.
    async fn combos(&self, context: &Context<'_>) -> Option<Result<ComboSearch>> {
        let call = Call::of(context);
        let found = call.in_time().and_then(|()| self.0.combos(combos::work(call), call.half_of_the_time_left()));
        Some(found.map(|found| ComboSearch::of(&self.0.view, found)))
    }

    /// Cards like one of the list that are legal in its place, in the deck's colours and cheaper.
    async fn swaps(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The name or key of a card of the list.")] card: String,
        #[graphql(default, desc = "A card that has no price is compared by cost.")] cheaper_in: Saving,
        #[graphql(default, desc = "What prices are in.")] currency: Currency,
        #[graphql(desc = "How many at most, from 0 to 200; 20 if absent.")] first: Option<i32>,
    ) -> Option<Result<Swaps>> {
        let call = Call::of(context);
        let measure = if cheaper_in == Saving::Cost { Measure::Cost } else { Measure::Price(currency.into()) };
        Some(call.in_time().and_then(|()| self.0.swaps(&card, measure, call.page_size(first)?)).map(Swaps::from))
    }

    /// The list written out again, with each known card under its proper name.
    async fn text(&self, #[graphql(desc = "The form to write.")] style: DeckStyle) -> String {
        self.0.deck.write(style.into())
    }
}

/// One line of a deck list.
#[derive(SimpleObject)]
struct DeckEntry {
    /// How many copies.
    count: u32,
    /// As the list spells it.
    name: String,
    /// Such as `main`, `sideboard`, `commander` or `maybeboard`.
    section: String,
    /// Counted from 1.
    line: Option<u32>,
    /// Null if the name is unknown or ambiguous.
    card: Option<Card>,
}

/// A chance, and the numbers that it comes from.
#[derive(SimpleObject)]
struct Odds {
    /// From 0 to 1. Null where it depends on the `unjudged` cards: it is then between `low` and `high`.
    probability: Option<f64>,
    /// The chance if none of the unjudged cards match.
    low: f64,
    /// The chance if all of them do.
    high: f64,
    /// How many cards are shuffled.
    library: u32,
    /// How many of those match.
    matching: u32,
    /// How many may or may not: their names are unknown, or the query asks about behaviour that the engine lacks.
    unjudged: u32,
    /// How many are drawn.
    drawn: u32,
}

/// A form in which a deck list can be written.
#[derive(Enum, Clone, Copy, PartialEq, Eq)]
#[graphql(remote = "Style")]
enum DeckStyle {
    /// Headings, and each card's set and number.
    Arena,
    /// Counts and names alone.
    Plain,
}
