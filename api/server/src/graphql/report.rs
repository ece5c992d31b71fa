//! The parts of a deck's report.

use async_graphql::{Enum, SimpleObject};
use cardwright_app::library::Entry;
use cardwright_app::report;
use cardwright_search::deck::{self, Measure};

use super::cards::Card;
use super::mirror::{Mirror, mirror};
use super::playouts::Share;

/// What prices are in.
#[derive(Enum, Clone, Copy, Default, PartialEq, Eq)]
#[graphql(remote = "deck::Currency")]
pub enum Currency {
    /// US dollars.
    #[default]
    Usd,
    /// Euros.
    Eur,
    /// Magic Online's tickets.
    Tix,
}

impl Mirror<deck::Currency> for Currency {
    fn of(source: deck::Currency) -> Self {
        source.into()
    }
}

/// What a swap has less of.
#[derive(Enum, Clone, Copy, Default, PartialEq, Eq)]
pub enum Saving {
    /// What it costs to buy.
    #[default]
    Price,
    /// What it costs to play.
    Cost,
}

/// Cheaper cards that could take the place of one in a deck.
#[derive(SimpleObject)]
pub struct Swaps {
    /// The card that they would replace.
    card: Card,
    /// What they were compared by: `COST` for a card that has no price.
    cheaper_in: Saving,
    /// The card's own price or cost. With none, it has no swaps.
    amount: Option<f64>,
    /// The formats in which each swap is legal. With none, it keeps the game's usual rules.
    formats: Vec<String>,
    /// Those that share the most roles first, then those of its type, and then the most alike.
    nodes: Vec<Swap>,
}

/// A card that could take another's place.
#[derive(SimpleObject)]
struct Swap {
    /// The card.
    card: Card,
    /// Its cheapest price, or its cost.
    amount: f64,
    /// The roles that the two share.
    roles: Vec<String>,
    /// What else they have in common, in words.
    reason: String,
}

impl From<deck::Swaps<Entry>> for Swaps {
    fn from(deck::Swaps { card, measure, amount, formats, swaps }: deck::Swaps<Entry>) -> Self {
        let swap = |deck::Swap { card, amount, roles, reason }| Swap { card: Card(card), amount, roles, reason };
        let cheaper_in = if measure == Measure::Cost { Saving::Cost } else { Saving::Price };
        Self { card: Card(card), cheaper_in, amount, formats, nodes: swaps.into_iter().map(swap).collect() }
    }
}

mirror! {
    /// The cards of a deck that have one role.
    RoleCount of deck::RoleCount {
        /// As `role:` takes it.
        name: String,
        /// How many cards, with their copies.
        count: u32,
        /// Their names.
        cards: Vec<String>,
    }

    /// What a list costs to buy, but for its maybeboard.
    #[graphql(name = "DeckPrice")]
    Price of deck::Price {
        /// What the amounts are in.
        currency: Currency,
        /// Of the cards that have a price; null if none has.
        total: Option<f64>,
        /// The dearest first.
        cards: Vec<CardPrice>,
        /// The names of the cards that the total leaves out.
        unpriced: Vec<String>,
    }

    /// What one card of a list costs: in the listed printing if that has a price, and else in the cheapest.
    CardPrice of deck::CardPrice {
        /// Its key.
        key: String,
        /// Its name.
        name: String,
        /// How many copies.
        count: u32,
        /// The price of them all.
        total: f64,
    }

    /// One kind of mana that a deck's costs ask for.
    ColorSources of report::ColorSources {
        /// The name of its pool, such as `G`.
        color: String,
        /// How many symbols only it can pay, over all copies.
        symbols: u32,
        /// How many lands make it, or fetch a land that does.
        lands: u32,
        /// How many other cards make it.
        others: u32,
        /// The cost that the lands are least likely to meet in time; null in a deck with no lands.
        hardest: Option<HardestCost>,
    }

    /// A cost, against the lands of one colour.
    HardestCost of report::HardestCost {
        /// Its card's name.
        name: String,
        /// How many symbols of the colour it has.
        symbols: u32,
        /// The turn on which it is due: its total cost, with 2 for any X, from 1 to 10.
        turn: i32,
        /// The chance of those symbols by then, going first with no mulligan, among the games with lands enough.
        chance: f64,
        /// How many of the lands would have to make the colour for a chance of 0.9.
        lands_wanted: u32,
    }

    /// What came of playing a deck's first turns against opponents who do nothing.
    Goldfish of report::Goldfish {
        /// How many games were played; fewer than were asked for if the time ran out.
        games: usize,
        /// The format whose rules they were played by; null for the game's usual ones.
        format: Option<String>,
        /// The games in which some or all of an opening hand was given back.
        mulligans: Share,
        /// The games with fewer than three lands after four turns; null with no lands, or fewer turns.
        short_of_lands: Option<Share>,
        /// The games with a turn that was short of a colour; null if no cost has one.
        short_of_color: Option<Share>,
        /// The games with a turn that was stuck, from the third on.
        stuck: Share,
        /// Each of the player's own turns.
        turns: Vec<TurnFigures>,
        /// Each card that was ever at hand: leaders first, then by cost, and lands last.
        cards: Vec<CardTiming>,
        /// How many games a limit cut short.
        stopped: usize,
        /// The names of the cards that the engine does not run in full. They were played without what it lacks.
        unplayable: Vec<String>,
        /// Which deck rules the list breaks, and anything else that could make the figures mean little.
        notes: Vec<String>,
    }

    /// One of the player's own turns, over the games that reached it. Shares are from 0 to 1.
    TurnFigures of report::TurnFigures {
        /// From 1.
        turn: usize,
        /// How many games reached it.
        games: usize,
        /// The mean number of lands in play at its end; null in a deck with none.
        lands: Option<f64>,
        /// The share in which no land was played.
        missed_land: Option<f64>,
        /// The mean sum of the printed costs of what was cast.
        spent: f64,
        /// The share in which there were untapped lands enough for some card, but not of its colours.
        short_of_color: Option<f64>,
        /// The share in which nothing was cast, and some card could not be paid for.
        stuck: f64,
    }

    /// When one card was played in goldfish games.
    CardTiming of report::CardTiming {
        /// Its key.
        key: String,
        /// Its name.
        name: String,
        /// Whether it starts in the command zone.
        is_leader: bool,
        /// Whether it can be played as a land.
        is_land: bool,
        /// In how many games a copy was in hand or in the command zone.
        drawn: usize,
        /// In how many one was played.
        played: usize,
        /// In how many none was, though it could be paid for: it had no target, say, or would have done harm.
        held: usize,
        /// The mean turn of the first copy, over the games in which one was played.
        mean_turn: Option<f64>,
        /// For each turn, the share of all games in which a copy had been played by its end.
        by_turn: Vec<f64>,
    }
}
