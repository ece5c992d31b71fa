//! Folded text, with an index of its words that narrows a search for any substring.

use memchr::memmem::Finder;
use serde::{Deserialize, Serialize};

use super::Values;
use crate::bits::{Bits, Postings, Row, union};
use crate::facts::FACE_BREAK;

/// Reading this many texts costs about as much as one pass over the vocabulary.
const FEW_ROWS: usize = 100;

/// Strings laid end to end.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Strings {
    text: String,
    ends: Vec<usize>,
}

impl Strings {
    pub fn push<S: AsRef<str>>(&mut self, faces: impl IntoIterator<Item = S>) {
        for (at, face) in faces.into_iter().enumerate() {
            if at > 0 {
                self.text.push(FACE_BREAK);
            }
            self.text.push_str(face.as_ref());
        }
        self.ends.push(self.text.len());
    }

    pub fn get(&self, row: Row) -> &str {
        &self.text[self.span(row)]
    }

    pub fn span(&self, row: Row) -> std::ops::Range<usize> {
        let row = row as usize;
        row.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[row]
    }

    pub fn faces(&self, row: Row) -> impl Iterator<Item = &str> {
        self.get(row).split(FACE_BREAK)
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Text {
    pub rows: Strings,
    words: Values<String>,
    /// Every word between spaces, in the order of `words`, so that one pass finds the words that hold a substring.
    vocabulary: Strings,
}

fn is_break(c: char) -> bool {
    matches!(c, ' ' | '\n' | FACE_BREAK)
}

impl Text {
    pub fn new(rows: Strings) -> Self {
        let mut words = Values::new(rows.len());
        for row in 0..rows.len() as Row {
            rows.get(row).split(is_break).filter(|word| !word.is_empty()).for_each(|word| words.push(row, word));
        }
        let mut vocabulary = Strings::default();
        words.iter().for_each(|(word, _)| vocabulary.push([format!(" {word} ")]));
        Self { rows, words, vocabulary }
    }

    pub fn with_word(&self, word: &str, within: &Bits) -> Bits {
        union(self.words.get(word), within)
    }

    pub fn containing(&self, phrase: &str, within: &Bits) -> Bits {
        if !phrase.is_empty() && !phrase.contains(is_break) && within.count() > FEW_ROWS {
            return union(self.words_holding(phrase), within);
        }
        let finder = Finder::new(phrase);
        self.candidates(phrase, within.clone()).filter(|row| finder.find(self.rows.get(row).as_bytes()).is_some())
    }

    /// Leaves out rows that cannot hold `phrase`, for as long as that is cheaper than reading them.
    pub fn candidates(&self, phrase: &str, mut rows: Bits) -> Bits {
        let parts: Vec<&str> = phrase.split(is_break).collect();
        let mut ends = match parts.as_slice() {
            [first, inner @ .., last] => {
                for word in inner.iter().filter(|word| !word.is_empty()) {
                    rows = self.with_word(word, &rows);
                }
                vec![format!("{first} "), format!(" {last}")]
            }
            _ => vec![phrase.to_owned()],
        };
        ends.sort_by_key(|end| std::cmp::Reverse(end.len()));
        for end in ends.iter().filter(|end| end.len() > 2) {
            if rows.count() > FEW_ROWS {
                rows = union(self.words_holding(end), &rows);
            }
        }
        rows
    }

    fn words_holding<'a>(&'a self, part: &'a str) -> impl Iterator<Item = &'a Postings> {
        let finder = Finder::new(part);
        let Strings { text, ends } = &self.vocabulary;
        let (mut word, mut start) = (0, 0);
        std::iter::from_fn(move || {
            let found = start + finder.find(&text.as_bytes()[start..])?;
            word += ends[word..].partition_point(|&end| end <= found);
            start = ends[word];
            Some(&self.words.postings[word])
        })
    }
}
