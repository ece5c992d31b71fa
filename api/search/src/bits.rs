//! Sets of rows.

use smallvec::SmallVec;

/// A card's or an ability's place in its segment.
pub(crate) type Row = u32;

/// A set of rows, one bit each. Sets that are combined have the same capacity.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    pub fn none(capacity: usize) -> Self {
        Self(vec![0; capacity.div_ceil(64)])
    }

    pub fn all(capacity: usize) -> Self {
        let mut words = vec![u64::MAX; capacity / 64];
        words.extend(Some((1 << (capacity % 64)) - 1).filter(|&last| last != 0));
        Self(words)
    }

    pub fn emptied(&self) -> Self {
        Self(vec![0; self.0.len()])
    }

    pub fn insert(&mut self, row: Row) {
        self.0[row as usize / 64] |= 1 << (row % 64);
    }

    pub fn remove(&mut self, row: Row) {
        self.0[row as usize / 64] &= !(1 << (row % 64));
    }

    pub fn contains(&self, row: Row) -> bool {
        self.0[row as usize / 64] >> (row % 64) & 1 == 1
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn and(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
        self
    }

    pub fn or(mut self, other: &Self) -> Self {
        self.add(other);
        self
    }

    pub fn without(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= !other);
        self
    }

    fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    pub fn filter(mut self, mut keep: impl FnMut(Row) -> bool) -> Self {
        for (at, word) in self.0.iter_mut().enumerate() {
            for bit in ones(*word).filter(|bit| !keep(at as Row * 64 + bit)) {
                *word &= !(1 << bit);
            }
        }
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = Row> {
        self.starting_at(0)
    }

    pub fn starting_at(&self, start: Row) -> impl Iterator<Item = Row> {
        let mut at = start as usize / 64;
        let mut word = self.0.get(at).map_or(0, |word| word & u64::MAX << (start % 64));
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.0.get(at)?;
            }
            let bit = word.trailing_zeros();
            word &= word - 1;
            Some(at as Row * 64 + bit)
        })
    }
}

fn ones(mut word: u64) -> impl Iterator<Item = Row> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}

/// The rows that have one value: a list while that is smaller than a bit for every row.
#[derive(Clone, Debug)]
pub(crate) enum Postings {
    Few(SmallVec<[Row; 4]>),
    Many(Bits),
}

impl Default for Postings {
    fn default() -> Self {
        Self::Few(SmallVec::new())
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
            Self::Many(many) => bits.add(many),
        }
    }

    pub fn for_each(&self, visit: impl FnMut(Row)) {
        match self {
            Self::Few(rows) => rows.iter().copied().for_each(visit),
            Self::Many(many) => many.iter().for_each(visit),
        }
    }
}

/// The rows of `within` that are in any of the lists.
pub(crate) fn union<'a>(lists: impl IntoIterator<Item = &'a Postings>, within: &Bits) -> Bits {
    let mut rows = within.emptied();
    lists.into_iter().for_each(|list| list.add_to(&mut rows));
    rows.and(within)
}
