//! The ways in which one fact about every row is held. Each is filled in row order, then only read.

mod deeds;
mod full_text;
mod names;
mod text;

use std::borrow::Borrow;
use std::hash::Hash;

use cardwright_lang::names::squash;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::bits::{Bits, Postings, Row, union};
pub(crate) use deeds::Deeds;
pub(crate) use full_text::{FullText, Statistics, stems};
pub(crate) use names::{END, Names, START};
pub(crate) use text::{Strings, Text};

/// The rows that have each distinct value.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Values<K: Hash + Eq> {
    rows: usize,
    pub postings: IndexMap<K, Postings, FxBuildHasher>,
}

impl<K: Hash + Eq> Values<K> {
    pub fn new(rows: usize) -> Self {
        Self { rows, postings: IndexMap::default() }
    }

    pub fn push<Q: Hash + Eq + ToOwned<Owned = K> + ?Sized>(&mut self, row: Row, value: &Q)
    where
        K: Borrow<Q>,
    {
        match self.postings.get_mut(value) {
            Some(postings) => postings.push(row, self.rows),
            None => self.postings.entry(value.to_owned()).or_default().push(row, self.rows),
        }
    }

    pub fn get<Q: Hash + Eq + ?Sized>(&self, value: &Q) -> Option<&Postings>
    where
        K: Borrow<Q>,
    {
        self.postings.get(value)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &Postings)> {
        self.postings.iter()
    }

    pub fn matching(&self, within: &Bits, test: impl Fn(&K) -> bool) -> Bits {
        union(self.iter().filter(|(value, _)| test(value)).map(|(_, postings)| postings), within)
    }
}

/// Words such as keywords and set codes: kept as written, and compared squashed.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Words {
    written: Values<String>,
    /// Each squashed word's places in `written`.
    squashed: IndexMap<String, Vec<usize>, FxBuildHasher>,
}

impl Words {
    pub fn new(rows: usize) -> Self {
        Self { written: Values::new(rows), squashed: IndexMap::default() }
    }

    pub fn push(&mut self, row: Row, word: &str) {
        let next = self.written.postings.len();
        self.written.push(row, word);
        if self.written.postings.len() > next {
            self.squashed.entry(squash(word)).or_default().push(next);
        }
    }

    pub fn rows(&self, squashed: &str, within: &Bits) -> Bits {
        union(self.squashed.get(squashed).into_iter().flatten().map(|&at| &self.written.postings[at]), within)
    }

    pub fn rows_with_any(&self, within: &Bits) -> Bits {
        self.written.matching(within, |_| true)
    }

    /// Each squashed word with its first spelling.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let spelling = |places: &[usize]| Some(self.written.postings.get_index(places[0])?.0.as_str());
        self.squashed.iter().filter_map(move |(squashed, places)| Some((squashed.as_str(), spelling(places)?)))
    }
}

/// Which face a number is printed on; `None` if it belongs to the whole card.
pub(crate) type OnFace = Option<u16>;

/// Any count of numbers for each row, none of them NaN.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Numbers {
    by_value: Values<u64>,
    /// Where each row's numbers start; rows past the end have none.
    starts: Vec<u32>,
    numbers: Vec<(OnFace, f64)>,
}

impl Numbers {
    pub fn new(rows: usize) -> Self {
        Self { by_value: Values::new(rows), starts: Vec::new(), numbers: Vec::new() }
    }

    pub fn push(&mut self, row: Row, face: OnFace, number: f64) {
        // Adding zero makes -0 the same as 0.
        let number = number + 0.0;
        self.by_value.push(row, &number.to_bits());
        self.starts.resize(row as usize + 1, self.numbers.len() as u32);
        self.numbers.push((face, number));
    }

    pub fn of(&self, row: Row) -> &[(OnFace, f64)] {
        let start = |row: Row| self.starts.get(row as usize).map_or(self.numbers.len(), |&start| start as usize);
        &self.numbers[start(row)..start(row + 1)]
    }

    pub fn iter(&self) -> impl Iterator<Item = (f64, &Postings)> {
        self.by_value.iter().map(|(&bits, postings)| (f64::from_bits(bits), postings))
    }

    pub fn matching(&self, within: &Bits, test: impl Fn(f64) -> bool) -> Bits {
        self.by_value.matching(within, |&bits| test(f64::from_bits(bits)))
    }
}
