//! A cost as a bag of symbols.

use std::cmp::Ordering;

use cardwright_lang::Card;
use serde::{Deserialize, Serialize};

const PLAIN_SYMBOLS: &str = "WUBRGCSXYZ";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Mana {
    generic: u32,
    /// Sorted, each in upper case with its parts sorted: `{w/g}` is `G/W`.
    symbols: Vec<String>,
}

impl Mana {
    /// Reads `{2}{W}{W}`, `2WW` or `3`.
    pub fn parse(cost: &str) -> Option<Self> {
        let cost = cost.to_uppercase();
        let mut rest = cost.trim();
        let mut mana = Self::default();
        while let Some(first) = rest.chars().next() {
            let (symbol, after) = match first {
                '{' => rest[1..].split_once('}').filter(|(symbol, _)| !symbol.is_empty())?,
                '0'..='9' => rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len())),
                _ if PLAIN_SYMBOLS.contains(first) => rest.split_at(1),
                _ => return None,
            };
            match symbol.parse::<u32>() {
                Ok(amount) => mana.generic = mana.generic.saturating_add(amount),
                Err(_) => {
                    let mut parts: Vec<&str> = symbol.split('/').collect();
                    parts.sort_unstable();
                    mana.symbols.push(parts.join("/"));
                }
            }
            rest = after.trim_start();
        }
        mana.symbols.sort_unstable();
        Some(mana)
    }

    pub fn value(&self) -> f64 {
        let worth = |symbol: &String| match symbol.as_str() {
            "X" | "Y" | "Z" => 0.0,
            half if half.starts_with('H') => 0.5,
            other => other.split('/').find_map(|part| part.parse::<u32>().ok()).map_or(1.0, f64::from),
        };
        f64::from(self.generic) + self.symbols.iter().map(worth).sum::<f64>()
    }

    fn contains(&self, other: &Self) -> bool {
        let mut own = self.symbols.iter();
        self.generic >= other.generic && other.symbols.iter().all(|wanted| own.any(|symbol| symbol == wanted))
    }

    /// `Less` is a proper sub-bag; `None` means that neither holds the other.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        super::colors::inclusion(other.contains(self), self.contains(other))
    }
}

pub(crate) const KINDS: [&str; 6] = ["w", "u", "b", "r", "g", "c"];

/// The kinds of mana that a card makes: as stated, or else those that its folded texts say to add.
pub(crate) fn produced(card: &Card, texts: &[String]) -> impl Iterator<Item = &'static str> + use<> {
    let stated: Option<Vec<&str>> = card.details.get("produced_mana");
    let sentences = texts.iter().flat_map(|text| text.split(['.', '\n']));
    let added: Vec<&str> =
        sentences.filter_map(|it| Some(it.split_once("add ").or_else(|| it.split_once("adds "))?.1)).collect();
    let is_added = |kind: &str, words: &str| {
        let is_any_color =
            words.split_once("mana").is_some_and(|(_, rest)| rest.contains("color") || rest.contains("any type"));
        words.contains(&format!("{{{kind}}}")) || (is_any_color && kind != "c")
    };
    let is_made = |kind: &str| match &stated {
        Some(kinds) => kinds.iter().any(|own| own.eq_ignore_ascii_case(kind)),
        None => added.iter().any(|words| is_added(kind, words)),
    };
    KINDS.map(|kind| is_made(kind).then_some(kind)).into_iter().flatten()
}
