//! Squashed names, indexed by every run of one, two and three characters.

use memchr::memmem::Finder;
use serde::{Deserialize, Serialize};

use super::{Strings, Values};
use crate::bits::{Bits, Postings, Row, union};

/// Marks the start and the end of a name. Squashing drops both, so no name holds them.
pub(crate) const START: char = '^';
pub(crate) const END: char = '$';

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Names {
    /// Each row's full name and then its faces' other names, each between the marks.
    marked: Strings,
    grams: Values<u64>,
}

impl Names {
    pub fn new(rows: usize) -> Self {
        Self { marked: Strings::default(), grams: Values::new(rows) }
    }

    pub fn push(&mut self, squashed: impl Iterator<Item = String>) {
        let row = self.marked.len() as Row;
        let marked: Vec<String> = squashed.map(|name| format!("{START}{name}{END}")).collect();
        for name in &marked {
            (1..=3).flat_map(|length| grams(name, length)).for_each(|gram| self.grams.push(row, &gram));
        }
        self.marked.push(marked);
    }

    /// The row's squashed names, the full one first.
    pub fn of(&self, row: Row) -> impl Iterator<Item = &str> {
        self.marked.faces(row).map(|name| &name[1..name.len() - 1])
    }

    pub fn full(&self, row: Row) -> &str {
        self.of(row).next().unwrap_or_default()
    }

    /// `part` is squashed, and may have the marks to tie it to a name's start or end.
    pub fn containing(&self, part: &str, within: &Bits) -> Bits {
        let length = part.chars().count();
        if length == 0 || within.is_empty() {
            return within.clone();
        }
        let lists: Option<Vec<&Postings>> = grams(part, length.min(3)).map(|gram| self.grams.get(&gram)).collect();
        let Some(mut lists) = lists else { return within.emptied() };
        // The rarest runs leave so few names that reading them is quicker than narrowing further.
        lists.sort_by_key(|list| if let Postings::Few(rows) = list { rows.len() } else { usize::MAX });
        let rows = lists.iter().take(3).fold(within.clone(), |rows, &list| union([list], &rows));
        if length <= 3 {
            return rows;
        }
        let finder = Finder::new(part);
        rows.filter(|row| finder.find(self.marked.get(row).as_bytes()).is_some())
    }

    pub fn equal_to(&self, squashed: &str, within: &Bits) -> Bits {
        self.containing(&format!("{START}{squashed}{END}"), within)
    }

    /// The rows that have each run of `length` characters in `text`.
    pub fn sharing<'a>(&'a self, text: &'a str, length: usize) -> impl Iterator<Item = &'a Postings> {
        grams(text, length).filter_map(|gram| self.grams.get(&gram))
    }

    pub fn length(&self, row: Row) -> usize {
        self.marked.span(row).len()
    }
}

fn grams(text: &str, length: usize) -> impl Iterator<Item = u64> {
    const CHAR_BITS: usize = 21;
    let mask = (1 << (CHAR_BITS * length)) - 1;
    let rolling = text.chars().scan(0, move |gram: &mut u64, c| {
        *gram = (*gram << CHAR_BITS | u64::from(c)) & mask;
        Some(*gram)
    });
    rolling.skip(length - 1)
}
