//! Pages of results. A cursor holds a card's place in the order, not a count, so edits make no page skip or repeat.

use std::cmp::Ordering;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use cardwright_lang::Printing;
use cardwright_lang::names::squash;
use rustc_hash::FxHashMap;

use super::{Found, Results};
use crate::bits::{Bits, Row, union};
use crate::columns::Statistics;
use crate::facts::fold;
use crate::fields::{TextField, WordField};
use crate::index::Layer;
use crate::query::QueryError;
use crate::query::describe::number_name;
use crate::query::term::{Order, Term, Unique};
use crate::searchable::Searchable;

/// The rank of a card that lacks the value by which cards are ordered.
pub(super) const LAST: u64 = u64::MAX;

/// What a name gains for having the very word typed, over one that has another form of it.
const NAMED_AS_TYPED: f32 = 2.0;

pub struct Page<C> {
    pub hits: Vec<Hit<C>>,
    pub has_next_page: bool,
}

pub struct Hit<C> {
    pub card: Arc<C>,
    /// Which of the indexes searched it is from, counted from 0.
    pub game: usize,
    rank: u64,
    /// Its place among the card's printings, in a search for printings or pictures.
    printing: Option<usize>,
}

impl<C: Searchable> Hit<C> {
    /// `None` unless the search is for printings or pictures, and the card has one.
    pub fn printing(&self) -> Option<&Printing> {
        let nth = self.printing?;
        self.card.card().printings.get(nth)
    }
}

/// Where a result of one layer stands in the order.
pub(super) struct Place {
    pub rank: u64,
    pub row: Row,
    pub printing: usize,
}

/// What settles the order of cards of equal rank: squashed name, name, game and key.
type Tiebreak<'a> = [&'a str; 4];

/// A `text:` term as it was typed, and how rare its words are.
type Weight<'a> = (&'a str, Statistics<'a>);

pub(super) struct Cursor {
    pub rank: u64,
    tiebreak: [String; 4],
    pub printing: usize,
}

impl<C: Searchable> Results<C> {
    /// Up to `first` cards, starting after the card of the cursor.
    pub fn page(&self, first: usize, after: Option<&str>) -> Result<Page<C>, QueryError> {
        let after = after.map(|cursor| self.read_cursor(cursor)).transpose()?;
        let (mut best, weights) = (Vec::new(), self.weights()?);
        let mut sources = 0;
        for (at, game) in self.games.iter().enumerate() {
            for ((layer, rows), printings) in game.layers().zip(&game.printings).filter(|(it, _)| !it.1.is_empty()) {
                let (after, count) = (after.as_ref(), first.saturating_add(1));
                let leading = match printings {
                    Some(printings) => {
                        let cards = self.leading(game, layer, rows, &weights, None, usize::MAX)?;
                        self.first_after(game, layer, self.by_printing(layer, cards, printings), after, count)
                    }
                    None => {
                        let cards = self.leading(game, layer, rows, &weights, after, count)?;
                        cards.into_iter().map(|(rank, row)| Place { rank, row, printing: 0 }).collect()
                    }
                };
                best.extend(leading.into_iter().map(|place| (place, at, layer)));
                sources += 1;
            }
        }
        if sources > 1 {
            let tiebreak = |(place, game, layer): &(Place, usize, _)| tiebreak(&self.games[*game], *layer, place.row);
            best.sort_by(|a, b| a.0.rank.cmp(&b.0.rank).then_with(|| self.directed(tiebreak(a).cmp(&tiebreak(b)))));
        }
        let has_next_page = best.len() > first;
        let hits = best.into_iter().take(first).map(|(Place { rank, row, printing }, game, layer)| Hit {
            card: layer.card(row).clone(),
            game,
            rank,
            printing: (self.options.unique != Unique::Cards).then_some(printing),
        });
        Ok(Page { hits: hits.collect(), has_next_page })
    }

    pub fn cursor(&self, hit: &Hit<C>) -> String {
        let card = &hit.card;
        let printing = hit.printing.map(|nth| format!("#{nth}")).unwrap_or_default();
        let fields = serde_json::json!([
            self.order_name() + &printing,
            hit.rank,
            card.name(),
            self.games[hit.game].index.game(),
            card.key()
        ]);
        URL_SAFE_NO_PAD.encode(fields.to_string())
    }

    fn read_cursor(&self, cursor: &str) -> Result<Cursor, QueryError> {
        let bad = |message| QueryError::new("bad-cursor", message, 0..0);
        let fields = URL_SAFE_NO_PAD.decode(cursor).ok().and_then(|json| serde_json::from_slice(&json).ok());
        let (order, rank, name, game, key): (String, u64, String, String, String) =
            fields.ok_or_else(|| bad("`after` is not a cursor that a search gave"))?;
        let (order, printing) =
            order.rsplit_once('#').map_or((&*order, None), |(order, nth)| (order, nth.parse().ok()));
        if order != self.order_name() || printing.is_none() != (self.options.unique == Unique::Cards) {
            return Err(bad("the cursor is from a search in another order"));
        }
        Ok(Cursor { rank, tiebreak: [squash(&name), name, game, key], printing: printing.unwrap_or(0) })
    }

    fn order_name(&self) -> String {
        let name = match &self.options.order {
            Order::Name => "",
            Order::NamedFirst(_) => "named",
            Order::Relevance => "relevance",
            Order::Color => "color",
            Order::Set => "set",
            Order::Number(field) => number_name(field),
        };
        format!("{}{name}", if self.options.descending { "-" } else { "" })
    }

    /// Names run backwards only when they are the order itself.
    fn names_descend(&self) -> bool {
        self.options.descending && self.options.order == Order::Name
    }

    pub(super) fn directed(&self, names: Ordering) -> Ordering {
        if self.names_descend() { names.reverse() } else { names }
    }

    /// A layer's first `count` rows after the cursor, in order and with their ranks.
    fn leading(
        &self,
        game: &Found<C>,
        layer: &Layer<C>,
        rows: &Bits,
        weights: &[Weight<'_>],
        after: Option<&Cursor>,
        count: usize,
    ) -> Result<Vec<(u64, Row)>, QueryError> {
        let boundary = after.map(|cursor| boundary(game, layer, cursor, !self.names_descend()));
        let mut ranked: Vec<(u64, Row)> = match &self.options.order {
            Order::Name if self.options.descending => {
                let earlier = rows.iter().rev().skip_while(|&row| boundary.is_some_and(|end| row >= end));
                return Ok(earlier.take(count).map(|row| (0, row)).collect());
            }
            Order::Name => {
                let later = rows.iter().skip_while(|&row| boundary.is_some_and(|start| row < start));
                return Ok(later.take(count).map(|row| (0, row)).collect());
            }
            Order::NamedFirst(name) => {
                rows.iter().map(|row| (u64::from(layer.segment().names.full(row) != name), row)).collect()
            }
            Order::Color => {
                let colors = layer.segment().colors.iter();
                self.by_least(rows, colors.map(|(colors, having)| (colors.rank().into(), union([having], rows))))
            }
            Order::Set => {
                let sets = layer.segment().words.get(&WordField::Set).into_iter();
                self.by_least(
                    rows,
                    sets.flat_map(|sets| sets.iter().map(|(code, _)| (in_order(code), sets.rows(code, rows)))),
                )
            }
            Order::Relevance => {
                let scores = scores(layer, rows, weights)?;
                scores.into_iter().map(|(row, score)| (self.rank(-f64::from(score)), row)).collect()
            }
            Order::Number(field) => {
                let column = layer.segment().numbers.get(field);
                // A stat is the first face's that has it; of several printings' values, the least counts.
                let value = |row| match column?.of(row) {
                    [(Some(_), first), ..] => Some(*first),
                    printed => printed.iter().map(|&(_, number)| number).reduce(f64::min),
                };
                rows.iter().map(|row| (value(row).map_or(LAST, |value| self.rank(value)), row)).collect()
            }
        };
        if let Some((cursor, boundary)) = after.zip(boundary) {
            ranked.retain(|&place| place >= (cursor.rank, boundary));
        }
        if ranked.len() > count {
            ranked.select_nth_unstable(count);
            ranked.truncate(count);
        }
        ranked.sort_unstable();
        Ok(ranked)
    }

    /// Each row with the rank of the least value that it has.
    pub(super) fn by_least(&self, rows: &Bits, values: impl Iterator<Item = (f64, Bits)>) -> Vec<(u64, Row)> {
        let mut least: FxHashMap<Row, f64> = FxHashMap::default();
        for (value, having) in values {
            for row in having.iter() {
                least.entry(row).and_modify(|own| *own = own.min(value)).or_insert(value);
            }
        }
        rows.iter().map(|row| (least.get(&row).map_or(LAST, |&value| self.rank(value)), row)).collect()
    }

    /// A whole number that sorts as `value` does, in the direction asked for.
    pub(super) fn rank(&self, value: f64) -> u64 {
        let bits = (if self.options.descending { -value } else { value } + 0.0).to_bits();
        if bits >> 63 == 1 { !bits } else { bits | 1 << 63 }
    }

    /// Empty unless there are several results to rank.
    fn weights(&self) -> Result<Vec<Weight<'_>>, QueryError> {
        if self.options.order != Order::Relevance || self.total_count() < 2 {
            return Ok(Vec::new());
        }
        let layers = self.games.iter().flat_map(|game| &game.index.layers);
        let corpus = layers.map(|layer| Ok((layer.segment().full_text()?, layer.gone())));
        let corpus = corpus.collect::<tantivy::Result<Vec<_>>>()?;
        // A `text:` term is the same in every game that has it.
        let ranked = |game| {
            let terms = Found::<C>::wanted_terms(game);
            terms.filter_map(|term| if let Term::Ranked { typed, stems } = term { Some((typed, stems)) } else { None })
        };
        let terms = self.games.iter().max_by_key(|game| ranked(game).count()).into_iter().flat_map(ranked);
        terms.map(|(typed, stems)| Ok((typed.as_str(), Statistics::new(stems, &corpus)?))).collect()
    }
}

fn scores<C: Searchable>(
    layer: &Layer<C>,
    rows: &Bits,
    weights: &[Weight<'_>],
) -> Result<FxHashMap<Row, f32>, QueryError> {
    let mut scores: FxHashMap<Row, f32> = rows.iter().map(|row| (row, 0.0)).collect();
    for (typed, statistics) in weights {
        let named = layer.segment().text(TextField::Name).with_word(&fold(typed), rows);
        named.iter().for_each(|row| *scores.entry(row).or_default() += NAMED_AS_TYPED);
        layer.segment().full_text()?.score(statistics, rows, |row, score| *scores.entry(row).or_default() += score)?;
    }
    Ok(scores)
}

/// A number that sorts as the first six bytes of a word do.
pub(super) fn in_order(word: &str) -> f64 {
    word.bytes().chain([0; 6]).take(6).fold(0.0, |number, byte| number * 256.0 + f64::from(byte))
}

fn tiebreak<'a, C: Searchable>(game: &'a Found<C>, layer: &'a Layer<C>, row: Row) -> Tiebreak<'a> {
    let card = layer.card(row);
    [layer.segment().names.full(row), card.name(), game.index.game(), card.key()]
}

/// The first row past those that come before the cursor's card, or `with_own` past that card too. Rows are in the order
/// of their tiebreaks.
pub(super) fn boundary<C: Searchable>(game: &Found<C>, layer: &Layer<C>, cursor: &Cursor, with_own: bool) -> Row {
    let cursor = cursor.tiebreak.each_ref().map(String::as_str);
    let is_before = |order: Ordering| order.is_lt() || (order.is_eq() && with_own);
    partition(layer.segment().rows as Row, |row| is_before(tiebreak(game, layer, row).cmp(&cursor)))
}

/// The first row below `end` for which `is_before` fails.
fn partition(mut end: Row, is_before: impl Fn(Row) -> bool) -> Row {
    let mut start = 0;
    while start < end {
        let middle = start.midpoint(end);
        if is_before(middle) { start = middle + 1 } else { end = middle }
    }
    start
}
