//! The shortest wording of each category, with which a gap says what could have come next.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::grammar::{BuiltIn, Category, CategoryId, Grammar, StateId};
use crate::token::WordId;

/// Some words that a category reads. Of two, the better has less `length`, or else the commoner words.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Example {
    length: usize,
    /// How often the grammar has its rarest word.
    uses: Reverse<usize>,
    text: String,
}

/// A longer example helps nobody.
const LONGEST: usize = 12;

impl Example {
    const NONE: Self = Self { length: 0, uses: Reverse(usize::MAX), text: String::new() };

    fn of(text: &str, uses: usize) -> Self {
        // Words make better examples than signs do.
        let length = if text.chars().all(char::is_alphanumeric) { 1 } else { 2 };
        Self { length, uses: Reverse(uses), text: text.to_owned() }
    }

    fn then(&self, next: &Self) -> Self {
        let is_close = self.text.is_empty()
            || self.text.ends_with(['{', '(', '+', '-', '/', '\''])
            || next.text.starts_with(['}', ')', '.', ',', ':', ';', '/', '-', '\'']);
        let text = [self.text.as_str(), if is_close { "" } else { " " }, &next.text].concat();
        Self { length: self.length + next.length, uses: self.uses.max(next.uses), text }
    }
}

impl BuiltIn {
    fn described(self) -> &'static str {
        match self {
            Self::Digits => "a number",
            Self::Word => "a word",
            Self::Capitalised => "a name",
            Self::OwnName | Self::ShortName => "the card's name",
        }
    }
}

impl Grammar {
    /// What fills a hole of this category, for someone who has not seen the grammar.
    pub(crate) fn filler(&self, category: CategoryId) -> Option<String> {
        let example = || self.examples.get_or_init(|| self.shortest_wordings())[category.0 as usize].as_ref();
        match self.category(category).built_in {
            Some(built_in) => Some(built_in.described().to_owned()),
            None => example().map(|example| quoted(&example.text)),
        }
    }

    /// Each round finds examples for the categories whose holes were filled in the one before.
    fn shortest_wordings(&self) -> Vec<Option<Example>> {
        let mut uses = FxHashMap::<WordId, usize>::default();
        for &(word, _) in self.states.iter().flat_map(|state| &state.words) {
            *uses.entry(word).or_default() += 1;
        }
        let words = uses.into_iter().map(|(word, uses)| (word, Example::of(self.lexicon.spelling(word), uses)));
        // A hole for any word or name makes no example.
        let number = |category: &Category| (category.built_in == Some(BuiltIn::Digits)).then(|| Example::of("2", 0));
        let mut known = Known { words: words.collect(), categories: self.categories.iter().map(number).collect() };
        for _ in 0..LONGEST {
            let mut better = known.categories.clone();
            for (category, best) in self.categories.iter().zip(&mut better).filter(|(it, _)| it.built_in.is_none()) {
                self.improve(category.start, &Example::NONE, &known, best);
            }
            if std::mem::replace(&mut known.categories, better) == known.categories {
                break;
            }
        }
        known.categories
    }

    fn improve(&self, state: StateId, said: &Example, known: &Known, best: &mut Option<Example>) {
        let state = self.state(state);
        if said.length > 0 && !state.endings.is_empty() && best.as_ref().is_none_or(|best| said < best) {
            *best = Some(said.clone());
        }
        if said.length >= best.as_ref().map_or(LONGEST, |best| best.length) {
            return;
        }
        let words = state.words.iter().map(|(word, next)| (&known.words[word], next));
        let holes =
            state.holes.iter().filter_map(|(hole, next)| Some((known.categories[hole.0 as usize].as_ref()?, next)));
        for (more, &next) in words.chain(holes) {
            self.improve(next, &said.then(more), known, best);
        }
    }
}

struct Known {
    words: FxHashMap<WordId, Example>,
    categories: Vec<Option<Example>>,
}

pub(crate) fn quoted(words: &str) -> String {
    format!("“{words}”")
}
