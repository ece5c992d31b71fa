//! What a deck costs to buy.

use cardwright_formats::deck::MAYBE;
use cardwright_lang::{Card, Printing};
use indexmap::IndexMap;
use serde::Serialize;

use super::{Deck, Entry};
use crate::facts::prices;
use crate::searchable::Searchable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Currency {
    #[default]
    Usd,
    Eur,
    /// Magic Online's tickets.
    Tix,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Price {
    pub currency: Currency,
    /// Of the cards that have a price. `None` if none has.
    pub total: Option<f64>,
    /// The dearest first, by all of their copies.
    pub cards: Vec<CardPrice>,
    /// The names of the cards that the total leaves out.
    pub unpriced: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CardPrice {
    pub key: String,
    pub name: String,
    pub count: u32,
    /// Of all its copies.
    pub total: f64,
}

impl Currency {
    /// Its keyword in a search.
    pub fn name(self) -> &'static str {
        ["usd", "eur", "tix"][self as usize]
    }

    fn least<'a>(self, printings: impl IntoIterator<Item = &'a Printing>) -> Option<f64> {
        printings.into_iter().filter_map(|printing| prices(printing)[self as usize]).reduce(f64::min)
    }

    pub(super) fn cheapest(self, card: &Card) -> Option<f64> {
        self.least(&card.printings)
    }
}

fn to_the_cent(amount: f64) -> f64 {
    (amount * 100.0).round() / 100.0
}

impl<C: Searchable> Entry<C> {
    /// Of one copy: the listed printing's if that has one, or else the cheapest printing's.
    pub(super) fn price(&self, currency: Currency) -> Option<f64> {
        let (card, listed) = (self.card.as_ref()?.card(), &self.listed);
        let is_listed = |printing: &&Printing| {
            listed.set.as_ref().is_some_and(|set| set.eq_ignore_ascii_case(&printing.set))
                && (listed.number.is_none() || listed.number == printing.number)
        };
        currency.least(card.printings.iter().filter(is_listed)).or_else(|| currency.cheapest(card))
    }
}

impl<C: Searchable> Deck<C> {
    /// Of everything but the maybeboard.
    pub fn price(&self, currency: Currency) -> Price {
        let (mut priced, mut unpriced) = (IndexMap::new(), Vec::new());
        for entry in self.entries.iter().filter(|entry| entry.listed.section != MAYBE && !self.is_repeat(entry)) {
            let Some((card, each)) = entry.card.as_ref().zip(entry.price(currency)) else {
                unpriced.push(entry.name().to_owned());
                continue;
            };
            let blank = || CardPrice { key: card.key().to_owned(), name: card.name().to_owned(), count: 0, total: 0.0 };
            let line = priced.entry(card.key()).or_insert_with(blank);
            line.count += entry.listed.count;
            line.total = to_the_cent(line.total + each * f64::from(entry.listed.count));
        }
        unpriced.sort();
        unpriced.dedup();
        let mut cards: Vec<CardPrice> = priced.into_values().collect();
        cards.sort_by(|a, b| b.total.total_cmp(&a.total));
        let total = cards.iter().map(|card| card.total).reduce(|a, b| a + b).map(to_the_cent);
        Price { currency, total, cards, unpriced }
    }
}
