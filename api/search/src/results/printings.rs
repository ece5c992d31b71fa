//! Results that are printings or pictures, as `unique:prints` and `unique:art` ask.

use rustc_hash::{FxHashMap, FxHashSet};

use super::paging::{Cursor, LAST, Place, boundary, in_order};
use super::{Found, Results};
use crate::bits::{Bits, Row};
use crate::evaluate::{Evaluator, Gaps};
use crate::fields::WordField;
use crate::index::Layer;
use crate::printings::is_of_a_printing;
use crate::query::term::{Order, Term, Unique};
use crate::query::{QueryError, Tree};
use crate::searchable::Searchable;

/// The rows of the layer's printings that match, of these cards. `None` if each card is one result.
pub(super) fn matching<C: Searchable>(
    layer: &Layer<C>,
    tree: &Tree<Term>,
    unique: Unique,
    cards: &Bits,
) -> Result<Option<Bits>, QueryError> {
    if unique == Unique::Cards || layer.segment().printings.owners.is_empty() {
        return Ok(None);
    }
    let printings = &*layer.segment().printings;
    let within = printings.of(cards, Bits::all(printings.owners.len()));
    let mut rows = Evaluator::new(layer.segment(), Gaps::DoNothing).printing_rows(tree, within)?;
    if unique == Unique::Art {
        let mut shown = FxHashSet::default();
        let repeats: Vec<Row> = rows.iter().filter(|&row| !shown.insert(printings.pictures[row as usize])).collect();
        repeats.into_iter().for_each(|row| rows.remove(row));
    }
    Ok(Some(rows))
}

impl<C: Searchable> Results<C> {
    /// Each of a layer's matching printings, with its own rank if the order is by something that printings differ in,
    /// and else with its card's.
    pub(super) fn by_printing(&self, layer: &Layer<C>, cards: Vec<(u64, Row)>, rows: &Bits) -> Vec<Place> {
        let printings = &*layer.segment().printings;
        let ranks: FxHashMap<Row, u64> = match &self.options.order {
            Order::Set => {
                let sets = printings.words.get(&WordField::Set).into_iter();
                let having = sets.flat_map(|sets| sets.iter().map(|(code, _)| (in_order(code), sets.rows(code, rows))));
                self.by_least(rows, having).into_iter().map(|(rank, row)| (row, rank)).collect()
            }
            Order::Number(field) if is_of_a_printing(field) => {
                let value = |row| Some(printings.numbers.get(field)?.of(row).first()?.1);
                rows.iter().map(|row| (row, value(row).map_or(LAST, |value| self.rank(value)))).collect()
            }
            _ => {
                let cards: FxHashMap<Row, u64> = cards.into_iter().map(|(rank, row)| (row, rank)).collect();
                rows.iter().map(|row| (row, cards[&printings.owners[row as usize]])).collect()
            }
        };
        let place = |row: Row| {
            let owner = printings.owners[row as usize];
            let printing = row as usize - printings.owners.partition_point(|&other| other < owner);
            Place { rank: ranks[&row], row: owner, printing }
        };
        rows.iter().map(place).collect()
    }

    /// The first `count` of some places that come after the cursor.
    pub(super) fn first_after(
        &self,
        game: &Found<C>,
        layer: &Layer<C>,
        mut places: Vec<Place>,
        after: Option<&Cursor>,
        count: usize,
    ) -> Vec<Place> {
        if let Some(cursor) = after {
            let [before, through] = [false, true].map(|with_own| boundary(game, layer, cursor, with_own));
            places.retain(|place| {
                let name = if place.row < before { -1 } else { i32::from(place.row >= through) };
                let order = place.rank.cmp(&cursor.rank).then(self.directed(name.cmp(&0)));
                order.then(place.printing.cmp(&cursor.printing)).is_gt()
            });
        }
        places.sort_unstable_by(|a, b| {
            a.rank.cmp(&b.rank).then(self.directed(a.row.cmp(&b.row))).then(a.printing.cmp(&b.printing))
        });
        places.truncate(count);
        places
    }
}
