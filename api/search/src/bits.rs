//! Sets of rows.

use cardwright_lang::ir::bits;
use fixedbitset::FixedBitSet;
use serde::{Deserialize, Serialize};

/// A card's or an ability's place in its segment.
pub(crate) type Row = u32;

/// A set of rows, one bit each. Sets that are combined have the same capacity.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bits(FixedBitSet);

impl Bits {
    pub fn none(capacity: usize) -> Self {
        Self(FixedBitSet::with_capacity(capacity))
    }

    pub fn all(capacity: usize) -> Self {
        let mut rows = Self::none(capacity);
        rows.0.insert_range(..);
        rows
    }

    pub fn emptied(&self) -> Self {
        Self::none(self.0.len())
    }

    pub fn insert(&mut self, row: Row) {
        self.0.insert(row as usize);
    }

    pub fn remove(&mut self, row: Row) {
        self.0.remove(row as usize);
    }

    pub fn contains(&self, row: Row) -> bool {
        self.0.contains(row as usize)
    }

    pub fn count(&self) -> usize {
        // The compiler does several blocks at once here, which it cannot in `count_ones`.
        self.0.as_slice().iter().map(|block| block.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_clear()
    }

    pub fn and(mut self, other: &Self) -> Self {
        self.0.intersect_with(&other.0);
        self
    }

    pub fn or(mut self, other: &Self) -> Self {
        self.0.union_with(&other.0);
        self
    }

    pub fn without(mut self, other: &Self) -> Self {
        self.0.difference_with(&other.0);
        self
    }

    pub fn filter(self, mut keep: impl FnMut(Row) -> bool) -> Self {
        let mut kept = self.emptied();
        self.iter().filter(|&row| keep(row)).for_each(|row| kept.insert(row));
        kept
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Row> {
        self.0.ones().map(|row| row as Row)
    }
}

/// The rows that have one value: a list while that is smaller than a bit for every row.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Postings {
    Few(Vec<Row>),
    Many(Bits),
}

impl Default for Postings {
    fn default() -> Self {
        Self::Few(Vec::new())
    }
}

impl Postings {
    /// Rows come in ascending order, and are all below `capacity`.
    pub fn push(&mut self, row: Row, capacity: usize) {
        match self {
            Self::Many(bits) => bits.insert(row),
            Self::Few(rows) if rows.last() == Some(&row) => {}
            Self::Few(rows) if rows.len() < 4 + capacity / 64 => rows.push(row),
            Self::Few(_) => {
                let mut bits = Bits::none(capacity);
                self.add_to(&mut bits);
                bits.insert(row);
                *self = Self::Many(bits);
            }
        }
    }

    pub fn add_to(&self, bits: &mut Bits) {
        match self {
            Self::Few(rows) => rows.iter().for_each(|&row| bits.insert(row)),
            Self::Many(many) => bits.0.union_with(&many.0),
        }
    }

    pub fn for_each(&self, mut visit: impl FnMut(Row)) {
        match self {
            Self::Few(rows) => rows.iter().copied().for_each(visit),
            Self::Many(many) => {
                for (first, &block) in (0..).step_by(usize::BITS as usize).zip(many.0.as_slice()) {
                    bits(block as u64).for_each(|place| visit(first + place as Row));
                }
            }
        }
    }
}

/// The rows of `within` that are in any of the lists.
pub(crate) fn union<'a>(lists: impl IntoIterator<Item = &'a Postings>, within: &Bits) -> Bits {
    let mut rows = within.emptied();
    lists.into_iter().for_each(|list| list.add_to(&mut rows));
    rows.and(within)
}
