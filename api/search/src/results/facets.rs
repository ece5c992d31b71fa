//! How many of the results have each colour, type, cost and so on.

use std::collections::BTreeMap;

use cardwright_formats::magic::COLORS;
use cardwright_lang::names::squash;

use super::Results;
use crate::bits::{Bits, union};
use crate::fields::{NumberField, WordField};
use crate::query::QueryError;
use crate::query::scope::Scope;
use crate::searchable::Searchable;
use crate::segment::Segment;

const WORD_FACETS: [WordField; 7] = [
    WordField::Type,
    WordField::Rarity,
    WordField::Set,
    WordField::Keyword,
    WordField::Trigger,
    WordField::Effect,
    WordField::Role,
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facet {
    /// Also a keyword: `name:"value"` narrows the search to a value.
    pub name: String,
    /// Numbers in their order; words with the commonest first. A card with several values counts under each.
    pub values: Vec<FacetValue>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FacetValue {
    pub value: String,
    pub count: usize,
}

#[derive(Clone)]
enum Source {
    Colors,
    Numbers(NumberField),
    Words(WordField),
}

impl<C: Searchable> Results<C> {
    /// `color`, `cost`, `type`, `rarity`, `set`, `keyword`, `trigger`, `effect`, `role`, and the games' own tags and stats.
    pub fn facet_names(&self) -> Vec<&str> {
        let mut names = vec!["color", "cost"];
        names.extend(["type", "rarity", "set", "keyword", "trigger", "effect", "role"]);
        for game in &self.games {
            let own = game.index.vocabulary.tags.iter().chain(&game.index.vocabulary.stats);
            for name in own.filter(|name| *name != COLORS || !game.index.vocabulary.is_colored()) {
                if !names.contains(&name.as_str()) {
                    names.push(name);
                }
            }
        }
        names
    }

    pub fn facet(&self, name: &str) -> Result<Facet, QueryError> {
        let squashed = squash(name).replace("colour", "color");
        // By squashed value: its spelling and count.
        let mut counts: BTreeMap<String, (String, usize)> = BTreeMap::new();
        let mut kind = None;
        for game in &self.games {
            let Some(source) = source(&squashed, &Scope::of(&game.index)) else { continue };
            for (layer, rows) in game.layers() {
                for (key, spelling, count) in
                    tally(&source, layer.segment(), rows).into_iter().filter(|value| value.2 > 0)
                {
                    counts.entry(key).or_insert((spelling, 0)).1 += count;
                }
            }
            kind = Some(source);
        }
        let mut values: Vec<_> = counts.into_values().map(|(value, count)| FacetValue { value, count }).collect();
        let number = |value: &FacetValue| value.value.parse().unwrap_or(f64::INFINITY);
        match kind {
            Some(Source::Numbers(_)) => values.sort_by(|a, b| number(a).total_cmp(&number(b))),
            Some(_) => values.sort_by_key(|value| std::cmp::Reverse(value.count)),
            None => {
                let error = QueryError::new("bad-value", format!("unknown facet `{name}`"), 0..0);
                return Err(error.suggesting(name, self.facet_names()));
            }
        }
        Ok(Facet { name: name.to_owned(), values })
    }
}

fn source(name: &str, scope: &Scope<'_>) -> Option<Source> {
    if matches!(name, "cost" | "mv" | "manavalue") {
        return Some(Source::Numbers(NumberField::ManaValue));
    }
    let words = scope.tag(name).or_else(|| scope.tag(COLORS).filter(|_| name == "color"));
    let words = words.or_else(|| WORD_FACETS.into_iter().find(|field| field.name() == name));
    let colors = (name == "color").then_some(Source::Colors);
    words.map(Source::Words).or_else(|| scope.stat(name).map(Source::Numbers)).or(colors)
}

fn tally(source: &Source, segment: &Segment, rows: &Bits) -> Vec<(String, String, usize)> {
    match source {
        Source::Colors => ["white", "blue", "black", "red", "green", "colorless"]
            .map(|name| {
                (name.into(), name.into(), segment.colors.matching(rows, |set| set.names().contains(&name)).count())
            })
            .into(),
        Source::Numbers(field) => {
            let numbers = segment.numbers.get(field).into_iter().flat_map(|numbers| numbers.iter());
            let shown = |number: f64| if number.is_finite() { number.to_string() } else { "∞".into() };
            numbers.map(|(number, having)| (shown(number), shown(number), union([having], rows).count())).collect()
        }
        Source::Words(field) => {
            let words = segment.words.get(field).into_iter().flat_map(|words| words.iter());
            words
                .map(|(word, spelling)| (word.into(), spelling.into(), segment.with_word(field, word, rows).count()))
                .collect()
        }
    }
}
