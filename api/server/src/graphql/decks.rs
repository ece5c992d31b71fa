//! Deck checks.

use async_graphql::{Context, Enum, Object, SimpleObject};
use cardwright_app::error::{Error, Result};
use cardwright_app::library::Entry;
use cardwright_formats::deck::Style;

use cardwright_search::deck::{self, Deck};

use super::call::Call;
use super::cards::Card;
use super::importing::Finding;
use super::matches::Count;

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
        Ok(DeckReport(deck::check(view.game.source(), view.index(), list, format.as_deref())?))
    }
}

struct DeckReport(Deck<Entry>);

/// A deck list, checked. Its figures count each copy in the main deck and its leaders, and not the sideboard.
#[Object]
impl DeckReport {
    /// True when no problem is an error. With no `format`, in a game whose cards have legalities, that means that the
    /// deck is legal in some constructed format.
    async fn legal(&self) -> bool {
        self.0.is_legal()
    }

    /// The formats in which it is legal, of those tried: the one that was asked for, or else all that can be checked.
    async fn legal_in(&self) -> &[String] {
        &self.0.legal_in
    }

    /// The deck's name, if the list gives one.
    async fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    /// The format that was asked for, or that the list's headings or size imply.
    async fn format(&self) -> Option<&str> {
        self.0.format.as_deref()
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
        self.0.entries.iter().map(entry).collect()
    }

    /// What is wrong, and what could not be checked, in the order of their lines.
    async fn problems(&self) -> Vec<Finding> {
        self.0.problems.iter().cloned().map(Finding).collect()
    }

    /// How many cards there are.
    async fn size(&self) -> u32 {
        self.0.size()
    }

    /// The cards at each cost, cheapest first. Magic leaves lands out.
    async fn curve(&self) -> Vec<Count> {
        self.0.curve().into_iter().map(Count::from).collect()
    }

    /// The cards of each type, by their front faces, commonest first.
    async fn types(&self) -> Vec<Count> {
        self.0.types().into_iter().map(Count::from).collect()
    }

    /// The cards of each colour or faction, commonest first.
    async fn colors(&self) -> Vec<Count> {
        self.0.colors().into_iter().map(Count::from).collect()
    }

    /// The share of the cards that the engine runs in full, from 0 to 1.
    async fn playable_share(&self) -> f64 {
        self.0.playable_share()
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
            let odds =
                self.0.odds(&call.query(&query)?, small("atLeast", at_least)?, small("turn", turn)?, going_second)?;
            let deck::Odds { probability, low, high, library, matching, unjudged, drawn } = odds;
            Ok(Odds { probability, low, high, library, matching, unjudged, drawn })
        };
        Some(odds())
    }

    /// The list written out again, with each known card under its proper name.
    async fn text(&self, #[graphql(desc = "The form to write.")] style: DeckStyle) -> String {
        self.0.write(style.into())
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
