//! A compiled grammar: for each category, a trie of its rules' wordings.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::examples::Example;
use crate::kinds::{KindNames, Kinds};
use crate::rule::Rule;
use crate::tidy::Signatures;
use crate::token::{Lexicon, WordId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CategoryId(pub u32);

/// A place in a trie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StateId(pub u32);

/// A game's rules for reading its cards.
#[derive(Debug, Default)]
pub struct Grammar {
    pub(crate) lexicon: Lexicon,
    pub(crate) kinds: KindNames,
    pub(crate) categories: Vec<Category>,
    pub(crate) states: Vec<State>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) signatures: Signatures,
    /// The category of a whole passage.
    pub(crate) ability: Option<CategoryId>,
    /// The category of a type or subtype that gives abilities by itself.
    pub(crate) printed_type: Option<CategoryId>,
    /// The category of the ways in which a card names itself.
    pub(crate) itself: Option<CategoryId>,
    pub(crate) by_hand: ByHand,
    /// One for each category, once a gap has needed them.
    pub(crate) examples: OnceLock<Vec<Option<Example>>>,
}

/// Abilities by the hash of their text.
#[derive(Debug, Default)]
pub(crate) struct ByHand(pub FxHashMap<u64, Vec<Value>>);

impl ByHand {
    pub fn add(&mut self, hash: &str, abilities: &[Value]) -> Result<(), String> {
        let number = u64::from_str_radix(hash, 16).ok().filter(|_| hash.len() == 16);
        let number = number.ok_or("expected the 16 hexadecimal digits of a text's hash")?;
        if abilities.is_empty() || !abilities.iter().all(Value::is_object) {
            return Err("expected an ability, or a list of them".into());
        }
        match self.0.insert(number, abilities.to_vec()) {
            None => Ok(()),
            Some(_) => Err("abilities are already written for that hash".into()),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Category {
    pub name: String,
    pub start: StateId,
    pub built_in: Option<BuiltIn>,
    /// A bit for each word that can begin it.
    pub first_words: Vec<u64>,
    /// A bit for each built-in category that can begin it.
    pub first_built_ins: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BuiltIn {
    Digits,
    Word,
    Capitalised,
    OwnName,
    /// The first words of the face's name, but not all of them.
    ShortName,
}

impl BuiltIn {
    pub const NAMES: [(&str, Self); 5] = [
        ("digits", Self::Digits),
        ("word", Self::Word),
        ("capitalised", Self::Capitalised),
        ("own_name", Self::OwnName),
        ("short_name", Self::ShortName),
    ];

    pub fn bit(self) -> u8 {
        1 << self as u8
    }
}

#[derive(Debug, Default)]
pub(crate) struct State {
    /// In order of word.
    pub words: Vec<(WordId, StateId)>,
    pub holes: Vec<(CategoryId, StateId)>,
    pub endings: Vec<Ending>,
}

/// A wording that ends at a state.
#[derive(Debug, PartialEq)]
pub(crate) struct Ending {
    pub rule: usize,
    /// Which of the rule's holes each of the wording's is.
    pub holes: Vec<usize>,
    pub marks: Kinds,
}

impl State {
    pub fn after(&self, word: WordId) -> Option<StateId> {
        self.words.binary_search_by_key(&word, |&(known, _)| known).ok().map(|at| self.words[at].1)
    }
}

impl Category {
    pub fn can_begin(&self, word: Option<WordId>, built_ins: u8) -> bool {
        self.first_built_ins & built_ins != 0
            || word.is_some_and(|WordId(word)| self.first_words[word as usize / 64] >> (word % 64) & 1 != 0)
    }
}

impl Grammar {
    /// Whether it can read no text at all.
    pub fn is_empty(&self) -> bool {
        self.ability.is_none()
    }

    /// How many rules it has, each word of a list being one.
    pub fn len(&self) -> usize {
        self.rules.len()
    }

    /// The entry and pattern of each rule, by its number. A word of a list has none.
    pub fn rule_names(&self) -> Vec<Option<&str>> {
        self.rules.iter().map(|rule| (!rule.is_listed).then_some(&*rule.label)).collect()
    }

    pub(crate) fn category(&self, id: CategoryId) -> &Category {
        &self.categories[id.0 as usize]
    }

    pub(crate) fn state(&self, id: StateId) -> &State {
        &self.states[id.0 as usize]
    }
}
