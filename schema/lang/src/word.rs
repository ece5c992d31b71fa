//! Free words (subtypes, counters, card names) as integers.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::names::fold;

/// A hash of a word that ignores case, accents, spaces and punctuation other than `+`, `-` and `/`.
///
/// Hashing needs no shared table, so cards compile independently and a request's words leave nothing behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Word(u64);

const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

/// What each character counts as, or 0.
const ASCII: [u8; 128] = {
    let (mut table, mut byte) = ([0; 128], 0_u8);
    while byte < 128 {
        if byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'/') {
            table[byte as usize] = byte.to_ascii_lowercase();
        }
        byte += 1;
    }
    table
};

impl Word {
    /// It leaves room for a tag beside it in 64 bits.
    pub const BITS: u32 = 61;

    #[inline]
    pub fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub fn from_bits(bits: u64) -> Self {
        Self(bits & ((1 << Self::BITS) - 1))
    }

    pub fn of(text: &str) -> Self {
        Self(FNV_OFFSET).followed_by(text)
    }

    /// The word whose text is this one's and then `suffix`.
    #[must_use]
    pub fn followed_by(self, suffix: &str) -> Self {
        let counts = |c: &char| c.is_alphanumeric() || matches!(c, '+' | '-' | '/');
        let mix = |hash: u64, c: char| (hash ^ u64::from(c)).wrapping_mul(FNV_PRIME);
        if suffix.is_ascii() {
            let letters = suffix.bytes().map(|byte| ASCII[usize::from(byte & 127)]);
            let mix = |hash, letter| std::hint::select_unpredictable(letter == 0, hash, mix(hash, char::from(letter)));
            Self::from_bits(letters.fold(self.0, mix))
        } else {
            Self::from_bits(fold(suffix).chars().filter(counts).fold(self.0, mix))
        }
    }
}

/// A hash of exact text that stays the same across platforms and releases.
pub fn digest(text: &str) -> u64 {
    text.bytes().fold(FNV_OFFSET, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME))
}

/// How each word was first written, for showing it again.
#[derive(Clone, Debug, Default)]
pub struct Spellings(HashMap<Word, Box<str>>);

impl Spellings {
    pub fn learn(&mut self, text: &str) -> Word {
        let word = Word::of(text);
        self.0.entry(word).or_insert_with(|| text.into());
        word
    }

    pub fn get(&self, word: Word) -> Option<&str> {
        self.0.get(&word).map(AsRef::as_ref)
    }

    /// In no stated order.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.0.keys().copied()
    }
}
