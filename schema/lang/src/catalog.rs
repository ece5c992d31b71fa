//! A game with its cards, found by key or name.

use std::collections::hash_map::Entry;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::compile::CompiledCard;
use crate::definition::GameSource;
use crate::document::Document;
use crate::finding::Finding;
use crate::game::Game;
use crate::ir::TagId;
use crate::listing::Listing;
use crate::word::Word;

/// A game and its cards, ready to run.
#[derive(Debug)]
pub struct Catalog {
    game: Arc<Game>,
    /// In order of key, so that a random pick does not depend on the order of imports. After them come the
    /// tokens that are written inside abilities, which only their keys find.
    cards: Vec<Arc<Listing>>,
    stored: usize,
    by_key: FxHashMap<Word, SmallVec<[u32; 1]>>,
    by_name: FxHashMap<Word, SmallVec<[u32; 1]>>,
    /// The places of the stored cards whose front has each word. Most games never look cards up so.
    by_word: OnceLock<FxHashMap<(TagId, Word), Vec<u32>>>,
    digest: u64,
}

impl Catalog {
    pub fn new(game: Arc<Game>, cards: Vec<Arc<CompiledCard>>) -> Self {
        Self::of(game, cards.into_iter().map(|card| Arc::new(Listing::of(card))).collect())
    }

    /// Compiles none of the cards.
    pub fn of(game: Arc<Game>, mut cards: Vec<Arc<Listing>>) -> Self {
        cards.sort_by(|a, b| a.key.cmp(&b.key));
        let (mut by_key, mut by_name) =
            (FxHashMap::<_, SmallVec<_>>::default(), FxHashMap::<_, SmallVec<_>>::default());
        for (index, card) in (0..).zip(&cards) {
            by_key.entry(card.key_word).or_default().push(index);
            for name in card.sides.iter().map(|side| side.traits.name).chain([Word::of(&card.name)]) {
                let holders = by_name.entry(name).or_default();
                if holders.last() != Some(&index) {
                    holders.push(index);
                }
            }
        }
        let digest =
            cards.iter().fold(game.digest, |digest, card| digest.rotate_left(5).wrapping_mul(31) ^ card.digest);
        let of_game = game.tokens.iter().map(|token| Arc::new(Listing::of(token.clone())));
        let written = cards.iter().flat_map(|card| &card.written_tokens).cloned().chain(of_game);
        let (stored, written) = (cards.len(), written.collect::<Vec<_>>());
        for token in written {
            by_key.entry(token.key_word).or_insert_with(|| {
                cards.push(token);
                SmallVec::from_buf([cards.len() as u32 - 1])
            });
        }
        Self { game, cards, stored, by_key, by_name, by_word: OnceLock::new(), digest }
    }

    /// Adds tokens that effects can make and that are not among its cards. None takes a key or name from another.
    #[must_use]
    pub fn with_spare_tokens(mut self, tokens: impl IntoIterator<Item = CompiledCard>) -> Self {
        let tokens = tokens.into_iter().map(|token| Arc::new(Listing::of(Arc::new(token))));
        for token in
            tokens.flat_map(|token| token.written_tokens.iter().cloned().chain([token.clone()]).collect::<Vec<_>>())
        {
            let (place, name) = (SmallVec::from_buf([self.cards.len() as u32]), Word::of(&token.name));
            if let Entry::Vacant(free) = self.by_key.entry(token.key_word) {
                free.insert(place.clone());
                self.by_name.entry(name).or_insert(place);
                self.cards.push(token);
            }
        }
        self
    }

    /// Compiles a whole game from the text of native files, each with a name for its findings.
    pub fn from_files<'f>(files: impl IntoIterator<Item = (&'f str, &'f str)>) -> Result<Self, Vec<Finding>> {
        let mut source = GameSource::default();
        let mut read = Vec::new();
        for (name, text) in files {
            let (mut document, findings) = Document::read(text);
            source.key = document.game.take().unwrap_or(source.key);
            source.rules.extend(document.rules.clone().into_iter().flatten());
            document.definitions.iter().cloned().for_each(|definition| source.define(definition));
            read.push((name, text, document, findings));
        }
        let compiled = Game::compile(&source).and_then(|game| match game.grammar_mistakes() {
            mistakes if mistakes.is_empty() => Ok(game),
            mistakes => Err(mistakes),
        });
        let mut cards = Vec::new();
        let mut problems = Vec::new();
        for (name, text, document, mut findings) in read {
            match &compiled {
                Ok(game) => {
                    for card in &document.cards {
                        let (compiled, mistakes) = game.compile_card(&card.value);
                        findings.extend(mistakes.into_iter().map(|finding| finding.within(&card.path)));
                        cards.push(Arc::new(compiled));
                    }
                }
                Err(mistakes) => findings.extend(mistakes.iter().filter(|finding| document.holds(finding)).cloned()),
            }
            crate::source::locate(text, &mut findings);
            findings.sort_by_key(|finding| (finding.line, finding.column));
            problems.extend(findings.into_iter().map(|finding| Finding { file: Some(name.to_owned()), ..finding }));
        }
        match compiled {
            Ok(game) if problems.is_empty() => Ok(Self::new(Arc::new(game), cards)),
            Err(mistakes) if problems.is_empty() => Err(mistakes),
            _ => Err(problems),
        }
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    pub fn cards(&self) -> &[Arc<Listing>] {
        &self.cards[..self.stored]
    }

    /// The places among [`Self::cards`] of those whose front has a word, such as a subtype, in order.
    pub fn places_with(&self, tag: TagId, word: Word) -> &[u32] {
        let by_word = self.by_word.get_or_init(|| {
            let mut by_word = FxHashMap::<_, Vec<u32>>::default();
            for (place, card) in (0..).zip(self.cards()) {
                for &word in &card.sides[0].traits.words {
                    let places = by_word.entry(word).or_default();
                    places.extend((places.last() != Some(&place)).then_some(place));
                }
            }
            by_word
        });
        by_word.get(&(tag, word)).map_or(&[], Vec::as_slice)
    }

    /// Its cards, and then the tokens that are written inside abilities.
    pub fn cards_and_tokens(&self) -> &[Arc<Listing>] {
        &self.cards
    }

    /// A hash of the game and every card's behaviour.
    pub fn digest(&self) -> u64 {
        self.digest
    }

    fn among<'c>(
        &'c self,
        index: &'c FxHashMap<Word, SmallVec<[u32; 1]>>,
        word: Word,
    ) -> impl Iterator<Item = &'c Arc<Listing>> + Clone {
        index.get(&word).into_iter().flatten().map(|&index| &self.cards[index as usize])
    }

    /// The one card with this key or, in any letter case, this name. A card wins over a token, and a full name over a face's.
    pub fn find(&self, text: &str) -> Result<&Arc<Listing>, Box<Finding>> {
        let word = Word::of(text);
        if let Some(card) = self.among(&self.by_key, word).find(|card| card.key == text) {
            return Ok(card);
        }
        let named = self.among(&self.by_name, word);
        let mut first = named.clone();
        if let (Some(only), None) = (first.next(), first.next()) {
            return Ok(only);
        }
        let rank =
            |card: &Arc<Listing>| (card.token, !card.name.eq_ignore_ascii_case(text), Word::of(&card.name) != word);
        let best = named.clone().map(rank).min();
        let mut matches: SmallVec<[_; 2]> = named.filter(|card| Some(rank(card)) == best).collect();
        if matches.is_empty() {
            matches.extend(self.among(&self.by_key, word));
        }
        match matches[..] {
            [card] => Ok(card),
            [] => {
                let known = self.cards().iter().flat_map(|card| [card.name.as_str(), card.key.as_str()]);
                Err(Box::new(Finding::unknown("unknown-card", "card", text, known)))
            }
            _ => {
                let keys: Vec<&str> = matches.iter().map(|card| card.key.as_str()).collect();
                Err(Box::new(Finding::error(
                    "ambiguous-card",
                    format!("{} cards are named `{text}`; use a key: {}", keys.len(), keys.join(", ")),
                )))
            }
        }
    }

    pub fn by_key(&self, key: Word) -> Option<&Arc<Listing>> {
        self.among(&self.by_key, key).next()
    }

    /// The card that an effect means by a key or name. Effects mostly make tokens, so here a playable token wins,
    /// and among those the one with the plainest key, since imported tokens of a taken name get longer ones.
    pub fn referenced(&self, word: Word) -> Option<&Arc<Listing>> {
        let candidates = self.among(&self.by_key, word).chain(self.among(&self.by_name, word));
        candidates.min_by_key(|card| (!card.playable, !card.token, card.key.len()))
    }

    /// A finding for each card that this one names and the catalog lacks. Paths start at the card.
    pub fn dangling(&self, card: &CompiledCard) -> Vec<Finding> {
        let missing = card.references.iter().filter(|reference| self.referenced(Word::of(&reference.name)).is_none());
        let names = || self.cards().iter().map(|card| card.name.as_str());
        missing
            .map(|reference| {
                Finding::unknown("unknown-card", "card", &reference.name, names())
                    .at(&reference.path)
                    .on_card(&card.key)
            })
            .collect()
    }
}
