//! What a catalog knows of a card without compiling it.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::compile::{CompiledCard, Reference};
use crate::ir::{TagId, Traits, Types};
use crate::lazy::Lazy;
use crate::word::Word;

/// These fields are the compiled card's own. Reading any other of that card's compiles it, if nothing has yet.
///
/// A listing can be saved, and comes back as a `Listing<()>` until it is told how to compile its card.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound(serialize = "", deserialize = "Body: Default"))]
pub struct Listing<Body = Lazy<Arc<CompiledCard>>> {
    pub key: String,
    pub key_word: Word,
    pub name: String,
    pub token: bool,
    pub playable: bool,
    pub is_by_hand: bool,
    pub has_translations: bool,
    pub digest: u64,
    pub references: Vec<Reference>,
    /// One for each face.
    pub sides: Vec<Side>,
    pub(crate) written_tokens: Vec<Arc<Listing<Body>>>,
    /// The words that it has spellings for.
    words: Vec<Word>,
    #[serde(skip)]
    compiled: Body,
}

/// What is known of a face without compiling it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Side {
    pub name: String,
    #[serde(serialize_with = "write_traits", deserialize_with = "read_traits")]
    pub traits: Traits,
    pub has_price: bool,
    pub ability_count: usize,
    /// Its abilities were read from its text.
    pub is_read: bool,
}

impl Listing {
    pub fn of(card: Arc<CompiledCard>) -> Self {
        let sides = card.faces.iter().map(|face| Side {
            name: face.name.clone(),
            traits: face.traits.clone(),
            has_price: face.price.is_some(),
            ability_count: face.abilities.len(),
            is_read: face.read.is_some(),
        });
        Self {
            key: card.key.clone(),
            key_word: card.key_word,
            name: card.name.clone(),
            token: card.token,
            playable: card.playable,
            is_by_hand: card.was_read_by_hand(),
            has_translations: card.has_translations,
            digest: card.digest,
            references: card.references.clone(),
            sides: sides.collect(),
            written_tokens: card.tokens.iter().map(|token| Arc::new(Self::of(token.clone()))).collect(),
            words: card.spellings.words().collect(),
            compiled: card.into(),
        }
    }

    pub fn was_read(&self) -> bool {
        self.sides.iter().any(|side| side.is_read)
    }

    /// Compiles the card only if it has the word, and that is not the name of a face.
    pub fn spelling(&self, word: Word) -> Option<&str> {
        let name = self.sides.iter().find(|side| side.traits.name == word).map(|side| side.name.as_str());
        name.or_else(|| self.words.contains(&word).then(|| self.spellings.get(word))?)
    }
}

impl Listing<()> {
    /// `compile` must give the card that was listed.
    pub fn compiled_by(self, compile: Arc<dyn Fn() -> Arc<CompiledCard> + Send + Sync>) -> Listing {
        let Self {
            key,
            key_word,
            name,
            token,
            playable,
            is_by_hand,
            has_translations,
            digest,
            references,
            sides,
            written_tokens,
            words,
            ..
        } = self;
        let written_tokens = written_tokens.into_iter().enumerate().map(|(nth, token)| {
            let compile_maker = compile.clone();
            Arc::new(Arc::unwrap_or_clone(token).compiled_by(Arc::new(move || compile_maker().tokens[nth].clone())))
        });
        let (written_tokens, compiled) = (written_tokens.collect(), Lazy::new(move || compile()));
        Listing {
            key,
            key_word,
            name,
            token,
            playable,
            is_by_hand,
            has_translations,
            digest,
            references,
            sides,
            written_tokens,
            words,
            compiled,
        }
    }
}

impl Deref for Listing {
    type Target = CompiledCard;

    #[inline]
    fn deref(&self) -> &CompiledCard {
        &self.compiled
    }
}

fn write_traits<S: Serializer>(traits: &Traits, out: S) -> Result<S::Ok, S::Error> {
    let words: Vec<_> = traits.words.iter().map(|&(tag, word)| (tag.index(), word)).collect();
    (traits.name, traits.types, words, &traits.stats[..]).serialize(out)
}

fn read_traits<'de, D: Deserializer<'de>>(input: D) -> Result<Traits, D::Error> {
    let (name, types, words, stats) = <(Word, Types, Vec<(usize, Word)>, Vec<i32>)>::deserialize(input)?;
    let words = words.into_iter().map(|(tag, word)| (TagId::new(tag), word)).collect();
    Ok(Traits { name, types, words, stats: stats[..].into() })
}
