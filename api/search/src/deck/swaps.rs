//! Cheaper cards that could take the place of one in a deck.

use std::cmp::Reverse;
use std::sync::Arc;

use cardwright_formats::deck::{self as lists, DeckList, MAYBE};
use cardwright_lang::{Finding, GameSource};

use super::price::Currency;
use super::rules::DeckRules;
use super::sample::front;
use super::{Checked, Deck, Entry, check};
use crate::facts::colors::Colors;
use crate::facts::{mana, mana_value};
use crate::query::{Operator, Query, QueryError};
use crate::results::search;
use crate::searchable::Searchable;

/// So many of the most alike are ranked by their roles, and then tried in the deck.
const MOST_CANDIDATES: usize = 60;

/// What a swap has less of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Price(Currency),
    /// What it costs to play.
    Cost,
}

pub struct Swaps<C> {
    pub card: Arc<C>,
    pub measure: Measure,
    /// The card's own price or cost.
    pub amount: Option<f64>,
    /// The formats whose rules each swap keeps. With none, it keeps the game's usual rules.
    pub formats: Vec<String>,
    /// The best first.
    pub swaps: Vec<Swap<C>>,
}

pub struct Swap<C> {
    pub card: Arc<C>,
    pub amount: f64,
    /// Those that it shares with the card that it replaces.
    pub roles: Vec<String>,
    pub reason: String,
}

fn has(keyword: &str, value: &str) -> Query {
    Query::term(keyword, Operator::Has, value)
}

fn fault(error: QueryError) -> Box<Finding> {
    Box::new(Finding::error(error.code, error.to_string()))
}

impl<C: Searchable> Deck<C> {
    /// For the card with this key. A `measure` of price falls back on cost for a card that has no price.
    pub fn swaps(&self, game: &GameSource, key: &str, measure: Measure, first: usize) -> Checked<Swaps<C>> {
        let index = &self.cards.index;
        let listed = self.entries.iter().filter(|entry| entry.listed.section != MAYBE);
        let Some((entry, card)) =
            listed.clone().find_map(|it| Some((it, it.card.as_ref().filter(|it| it.key() == key)?)))
        else {
            let name = index.get(key).map_or(key, |card| card.name());
            return Err(Box::new(Finding::unknown("unknown-card", "card of this deck", name, listed.map(Entry::name))));
        };
        let measure = match measure {
            Measure::Price(currency) if entry.price(currency).is_none() => Measure::Cost,
            measure => measure,
        };
        let amount_of = |card: &C| match measure {
            Measure::Price(currency) => currency.cheapest(card.card()),
            Measure::Cost => mana_value(card.card(), index.vocabulary.is_colored()),
        };
        let (keyword, amount) = match measure {
            Measure::Price(currency) => (currency.name(), entry.price(currency)),
            Measure::Cost => ("cost", amount_of(card)),
        };
        let formats = self.format.clone().map_or_else(|| self.legal_in.clone(), |format| vec![format]);
        let mut found = Swaps { card: card.clone(), measure, amount, formats, swaps: Vec::new() };
        let Some(amount) = amount else { return Ok(found) };

        let roles = index.roles_of(key);
        let mut wanted = vec![Query::term(keyword, Operator::Less, &amount.to_string())];
        wanted.extend((!roles.is_empty()).then(|| Query::any(roles.iter().map(|role| has("role", role)))));
        wanted.extend(self.in_card_pools(game, &found.formats)?);
        wanted.extend(self.in_color());
        wanted.extend(self.as_much_a_land(entry, card).map_err(fault)?);
        let mut alike = search([index], &Query::all(wanted)).map_err(fault)?.similar_to(card, MOST_CANDIDATES);
        alike.retain(|other| !self.known(|_| false).any(|(_, own)| own.key == other.card.key()));
        let shared =
            |other: &C| Vec::from_iter(index.roles_of(other.key()).into_iter().filter(|it| roles.contains(it)));
        let types = &card.card().faces[0].types;
        let shares_a_type = |other: &C| other.card().faces[0].types.iter().any(|it| types.contains(it));
        alike.sort_by_cached_key(|other| Reverse((shared(&other.card).len(), shares_a_type(&other.card))));

        // The rules have the last word, since only they know of copies, sections and companions.
        let errors = |with: &C| -> Checked<Vec<Finding>> {
            let deck = check(game, index, self.replacing(key, with), found.formats.first().map(String::as_str))?;
            Ok(deck.problems.into_iter().filter(Finding::is_error).collect())
        };
        let (before, mut swaps) = (errors(card)?.len(), Vec::new());
        for other in alike {
            if swaps.len() == first {
                break;
            }
            let Some(amount) = amount_of(&other.card).filter(|&own| own < amount) else { continue };
            let after = errors(&other.card)?;
            if after.len() <= before && after.iter().all(|error| error.card.as_deref() != Some(other.card.key())) {
                let roles = shared(&other.card).into_iter().map(str::to_owned).collect();
                swaps.push(Swap { card: other.card, amount, roles, reason: other.reason });
            }
        }
        found.swaps = swaps;
        Ok(found)
    }

    fn replacing(&self, key: &str, with: &C) -> DeckList {
        let line = |Entry { listed, card, .. }: &Entry<C>| match card {
            Some(card) if card.key() == key => {
                lists::Entry { name: with.key().to_owned(), set: None, number: None, ..listed.clone() }
            }
            _ => listed.clone(),
        };
        DeckList { entries: self.entries.iter().map(line).collect(), ..DeckList::default() }
    }

    fn in_card_pools(&self, game: &GameSource, formats: &[String]) -> Checked<Vec<Query>> {
        let (all_rules, mut queries) = (DeckRules::of(game)?, Vec::new());
        for format in formats {
            let rules = all_rules.for_format(Some(format), &self.cards.index)?;
            let keys = &rules.legality;
            queries.extend((!keys.is_empty()).then(|| Query::any(keys.iter().map(|key| has("format", key)))));
            queries.extend(rules.banned.as_deref().map(Query::parse).transpose().map_err(fault)?.map(Query::negated));
        }
        Ok(queries)
    }

    /// Those of its leaders, and those that its costs cannot do without.
    fn own_colors(&self) -> Colors {
        let needed = |entry: &Entry<C>| -> Colors {
            let costs = entry.card.iter().flat_map(|card| front(card.card())).filter_map(|face| face.cost.as_deref());
            let symbols = costs.flat_map(|cost| cost.split(['{', '}'])).filter(|symbol| symbol.len() == 1);
            symbols.filter_map(|symbol| Colors::parse(&symbol.to_lowercase())).collect()
        };
        self.counted().map(|entry| if self.is_leader(entry) { entry.identity } else { needed(entry) }).collect()
    }

    fn in_color(&self) -> Option<Query> {
        if self.cards.index.vocabulary.is_colored() {
            let colors = self.own_colors().names();
            let others = ["white", "blue", "black", "red", "green"].into_iter().filter(|it| !colors.contains(it));
            return Some(Query::all(others.map(|color| Query::term("identity", Operator::AtLeast, color).negated())));
        }
        let (leader, colors) = (self.rules.leader.as_ref(), self.colors());
        let tag = leader.and_then(|leader| leader.shares.as_deref()).unwrap_or("color");
        let for_any = leader.and_then(|leader| Query::parse(leader.except.as_ref()?).ok());
        (!colors.is_empty()).then(|| Query::any(colors.iter().map(|color| has(tag, &color.value)).chain(for_any)))
    }

    /// A land gives way only to a land that makes the same of the deck's colours, and a spell only to a spell.
    fn as_much_a_land(&self, entry: &Entry<C>, card: &C) -> Result<Vec<Query>, QueryError> {
        let Some(written) = &self.rules.lands else { return Ok(Vec::new()) };
        let lands = Query::parse(written)?;
        if !self.cards.select(written).is_ok_and(|lands| entry.is_among(&lands)) {
            return Ok(vec![lands.negated()]);
        }
        let (texts, own) = ([crate::facts::fold(card.text(0))], self.own_colors());
        let is_used = |kind: &&str| {
            Colors::parse(kind).is_some_and(|it| it.count() > 0 && it.compare(own).is_some_and(|it| it.is_le()))
        };
        Ok(mana::produced(card.card(), &texts)
            .filter(is_used)
            .map(|kind| has("produces", kind))
            .chain([lands])
            .collect())
    }
}
