//! What the tagger is told of each word.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crate::audit::text::tidy;
use crate::audit::token::{is_code, plain_tokens};
use crate::audit::verbs::{Form, Verb, inflection, is_common_verb, verb};
use crate::audit::words::{self, among, is_amount, is_multiplier, is_noun, is_signed, is_small};

const LISTS: &[(&str, &str)] = &[
    ("joint", words::JOINTS),
    ("determiner", words::DETERMINERS),
    ("preposition", words::PREPOSITIONS),
    ("adjective", words::ADJECTIVES),
    ("pronoun", words::PRONOUNS),
    ("modal", words::MODALS),
    ("auxiliary", words::AUXILIARIES),
    ("filler", words::FILLERS),
    ("opener", words::OPENERS),
    ("every", words::EVERY),
    ("player", words::PLAYERS),
    ("thing", words::THINGS),
    ("actor", words::ACTORS),
    ("crowd", words::CROWDS),
    ("part", words::PARTS),
    ("time", words::TIMES),
    ("stat", words::STATS),
    ("resource", words::RESOURCES),
    ("place", words::PLACES),
    ("bookkeeping", words::BOOKKEEPING),
    ("about", words::ABOUT),
    ("restriction", words::RESTRICTIONS),
    ("trigger", words::TRIGGER_HEADINGS),
    ("outcome", words::OUTCOME_HEADINGS),
];

/// The kinds of each word of the lexicon.
static LEXICON: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let mut kinds = HashMap::<_, Vec<_>>::new();
    for (kind, words) in include_str!("lexicon.txt").split('[').filter_map(|section| section.split_once(']')) {
        for word in words.split_whitespace() {
            kinds.entry(word).or_default().push(kind);
        }
    }
    kinds
});

/// A word or a mark where it stands.
#[derive(Clone, Default)]
pub struct Token {
    pub word: String,
    /// It has a capital inside a sentence, as a game's keywords do.
    is_keyword: bool,
    is_quoted: bool,
    is_aside: bool,
}

impl Token {
    pub fn all(description: &str) -> Vec<Self> {
        let written: Vec<&str> = description.split_whitespace().collect();
        let keywords: HashSet<String> = (written.windows(2))
            .filter(|pair| pair[0].ends_with(char::is_alphanumeric) && pair[1].starts_with(char::is_uppercase))
            .map(|pair| pair[1].trim_end_matches(|c: char| !c.is_alphanumeric()).to_lowercase())
            .collect();
        let (mut is_quoted, mut depth) = (false, 0_usize);
        let place = |word: String| {
            is_quoted ^= word == "\"";
            depth = (depth + usize::from(word == "(")).saturating_sub(usize::from(word == ")"));
            Self { is_keyword: keywords.contains(&word), is_quoted, is_aside: depth > 0, word }
        };
        plain_tokens(&tidy(description)).into_iter().map(place).collect()
    }

    /// The features that it has from where it stands.
    pub fn setting(&self) -> impl Iterator<Item = &str> {
        let flags = [(self.is_keyword, "keyword"), (self.is_quoted, "quoted"), (self.is_aside, "aside")];
        flags.into_iter().filter_map(|(holds, name)| holds.then_some(name))
    }
}

/// A word's own features, from the most particular to the most general.
pub struct Features {
    pub word: Vec<String>,
    pub kinds: Vec<String>,
    /// All that can be told of a word that no list has.
    pub form: &'static str,
}

impl Features {
    pub fn of(word: &str) -> Self {
        let form = form(word);
        if among("signed multiplier percentage amount code", form) {
            let is_one = among("1 one", word);
            return Self { word: Vec::from_iter(is_one.then(|| "word:one".to_owned())), kinds: Vec::new(), form };
        }
        let listed = inflection(&LEXICON, word);
        let stem = verb(word).map(|verb| verb.lemma).or(listed.map(|(lemma, ..)| lemma));
        let stem = stem.or(word.strip_suffix('s').filter(|stem| stem.len() > 2 && form != "small")).unwrap_or(word);
        let lists = LISTS.iter().filter(|(_, list)| is_noun(list, word)).map(|(name, _)| format!("list:{name}"));
        let mut kinds: Vec<String> = lists.collect();
        kinds.extend(listed.iter().flat_map(|(_, kinds, _)| *kinds).map(|kind| format!("kind:{kind}")));
        if let Some(Verb { act, form, .. }) = verb(word) {
            kinds.extend([format!("act:{act:?}"), format!("verb:{form:?}")]);
        } else if is_common_verb(word) {
            kinds.push(format!("verb:{:?}", Verb::unknown(word).form));
        }
        Self { word: vec![format!("word:{stem}")], kinds, form }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.word.iter().chain(&self.kinds).map(String::as_str).chain([self.form])
    }
}

fn form(word: &str) -> &'static str {
    match Verb::unknown(word).form {
        _ if is_signed(word) => "signed",
        _ if is_multiplier(word) => "multiplier",
        _ if is_amount(word) && word.ends_with('%') => "percentage",
        _ if is_amount(word) => "amount",
        _ if is_code(word) => "code",
        _ if !word.starts_with(char::is_alphabetic) => "mark",
        _ if word.len() > 5 && word.ends_with("ly") => "adverb",
        _ if is_small(word) => "small",
        _ if word.ends_with("'s") => "possessive",
        Form::Base => "bare",
        Form::ThirdPerson => "-s",
        Form::Gerund => "-ing",
        Form::Participle => "-ed",
    }
}
