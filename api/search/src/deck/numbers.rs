//! A deck in numbers. Each copy counts, in the main section and those that count towards its size.

use std::collections::{BTreeMap, HashSet};

use cardwright_formats::deck::MAIN;
use serde::Serialize;

use super::sample::judge;
use super::{Deck, Entry, copies};
use crate::facts::colors::Colors;
use crate::facts::mana_value;
use crate::query::{Query, QueryError};
use crate::results::FacetValue;
use crate::searchable::Searchable;

/// Two chances closer than this differ only by rounding.
const ROUNDING: f64 = 1e-12;

/// The chance of having drawn some cards by some turn, with no mulligan and no other draws.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Odds {
    /// `None` where it depends on cards that the query cannot judge.
    pub probability: Option<f64>,
    /// The chance if none of those cards match, and if all do.
    pub low: f64,
    pub high: f64,
    /// How many cards are shuffled, how many of them match, how many may or may not, and how many are drawn.
    pub library: u32,
    pub matching: u32,
    pub unjudged: u32,
    pub drawn: u32,
}

impl<C: Searchable> Deck<C> {
    /// The entries of the deck itself, with its leaders.
    pub fn counted(&self) -> impl Iterator<Item = &Entry<C>> {
        self.entries.iter().filter(|entry| self.rules.is_in_deck(&entry.listed.section))
    }

    pub fn size(&self) -> u32 {
        copies(self.counted())
    }

    /// The share of the cards that the engine runs in full; 0 for an empty deck.
    pub fn playable_share(&self) -> f64 {
        let playable = self.counted().filter(|entry| entry.card.as_ref().is_some_and(|card| card.playable()));
        f64::from(copies(playable)) / f64::from(self.size().max(1))
    }

    /// The copies at each cost, cheapest first.
    pub fn curve(&self) -> Vec<FacetValue> {
        let cost = |entry: &Entry<C>| mana_value(entry.card.as_ref()?.card(), self.cards.index.vocabulary.is_colored());
        let entries = self.counted().filter(|entry| entry.is_among(&self.on_curve));
        let mut costs: Vec<(f64, usize)> =
            entries.filter_map(|entry| Some((cost(entry)?, entry.listed.count as usize))).collect();
        costs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let bar = |same: &[(f64, usize)]| FacetValue {
            value: same[0].0.to_string(),
            count: same.iter().map(|(_, count)| count).sum(),
        };
        costs.chunk_by(|a, b| a.0 == b.0).map(bar).collect()
    }

    /// By the types of each card's front face.
    pub fn types(&self) -> Vec<FacetValue> {
        self.tally(|card| card.card().faces[0].types.clone())
    }

    /// By Magic's colours, or else by the game's `color` tag or the one that cards share with their leader.
    pub fn colors(&self) -> Vec<FacetValue> {
        let tag = self.rules.leader.as_ref().and_then(|leader| leader.shares.as_deref()).unwrap_or("color");
        self.tally(|card| match self.cards.index.vocabulary.is_colored() {
            true => Colors::of_card(card.card())[0].names().into_iter().map(str::to_owned).collect(),
            false => card.card().faces[0].tags.get(tag).cloned().unwrap_or_default(),
        })
    }

    fn tally(&self, words: impl Fn(&C) -> Vec<String>) -> Vec<FacetValue> {
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for entry in self.counted() {
            for word in entry.card.as_deref().map(&words).unwrap_or_default() {
                *counts.entry(word).or_default() += entry.listed.count as usize;
            }
        }
        let mut values: Vec<_> = counts.into_iter().map(|(value, count)| FacetValue { value, count }).collect();
        values.sort_by_key(|value| std::cmp::Reverse(value.count));
        values
    }

    /// How many cards a player has had when acting on their own `turn`.
    pub fn drawn_by(&self, turn: u8, going_second: bool) -> u32 {
        let rules = &self.rules;
        let draws = u32::from(turn).checked_sub(1).map_or(0, |later_turns| {
            u32::from(rules.first_turn_draws[usize::from(going_second)])
                + later_turns * u32::from(rules.draws_per_turn.unwrap_or(1))
        });
        u32::from(rules.opening_hand) + draws
    }

    /// The keys of its cards that are sure to match when they are drawn.
    pub fn matching(&self, query: &Query) -> Result<HashSet<&str>, QueryError> {
        let cards: Vec<&C> = self.entries.iter().filter_map(|entry| entry.card.as_deref()).collect();
        let answers = judge(&self.cards.index, query, &cards)?;
        Ok(cards.into_iter().zip(answers).filter(|(_, it)| *it == Some(true)).map(|(card, _)| card.key()).collect())
    }

    /// The odds of at least `wanted` matching cards when acting on one's own `turn`; turn 0 is the opening hand.
    pub fn odds(&self, query: &Query, wanted: u8, turn: u8, going_second: bool) -> Result<Odds, QueryError> {
        let (known, cards): (Vec<&Entry<C>>, Vec<&C>) =
            self.section(MAIN).filter_map(|entry| Some((entry, entry.card.as_deref()?))).unzip();
        let answers = judge(&self.cards.index, query, &cards)?;
        let answered = |wanted| {
            copies(known.iter().zip(&answers).filter(|(_, answer)| **answer == Some(wanted)).map(|(entry, _)| *entry))
        };
        let (library, matching) = (copies(self.section(MAIN)), answered(true));
        let unjudged = library - matching - answered(false);
        let drawn = self.drawn_by(turn, going_second).min(library);
        let [low, high] = [matching, matching + unjudged].map(|hits| at_least(wanted.into(), library, hits, drawn));
        Ok(Odds { probability: (high - low < ROUNDING).then_some(low), low, high, library, matching, unjudged, drawn })
    }
}

/// The hypergeometric tail, a draw at a time, so that no large number is ever formed.
pub fn at_least(wanted: usize, library: u32, matching: u32, drawn: u32) -> f64 {
    // The chance of holding exactly each number of matches; the last place is `wanted` or more.
    let mut holding = vec![0.0; wanted + 1];
    holding[0] = 1.0;
    for left in (library - drawn + 1..=library).rev() {
        for held in (0..wanted).rev() {
            let hit = holding[held] * f64::from(matching.saturating_sub(held as u32).min(left)) / f64::from(left);
            holding[held] -= hit;
            holding[held + 1] += hit;
        }
    }
    holding[wanted].clamp(0.0, 1.0)
}
