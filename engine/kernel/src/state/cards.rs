//! The cards that a game can use: a scenario's own, and its catalog's.

use std::sync::Arc;

use cardwright_lang::ir::{Node, TagId, Traits};
use cardwright_lang::word::{Spellings, Word};
use cardwright_lang::{Catalog, CompiledCard, CompiledFace, Finding, Listing};

use super::Rewordings;

/// A face of a card. The player's stand-in is card 0; then come the scenario's own cards, the catalog's, and the
/// tokens of changed texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FaceId {
    pub card: u32,
    pub face: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CardRef<'a> {
    pub id: FaceId,
    pub card: &'a CompiledCard,
    pub face: &'a CompiledFace,
}

/// What is printed on a face, and on its card.
pub(crate) struct Printed<'a> {
    pub name: &'a str,
    pub traits: &'a Traits,
    pub key: Word,
    pub is_token: bool,
    /// How many the card has.
    pub faces: usize,
}

impl PartialEq for CardRef<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'a> CardRef<'a> {
    fn front(index: usize, card: &'a CompiledCard) -> Self {
        Self { id: FaceId { card: index as u32, face: 0 }, card, face: &card.faces[0] }
    }

    pub fn with_face(self, face: usize) -> Option<Self> {
        Some(Self { id: FaceId { face: face as u32, ..self.id }, face: self.card.faces.get(face)?, ..self })
    }

    /// The abilities of all its faces.
    pub fn trees(self) -> impl Iterator<Item = Node<'a>> {
        self.card.faces.iter().flat_map(|face| &face.abilities).map(|ability| Node::Ability(ability))
    }

    pub fn front_face(self) -> Self {
        Self::front(self.id.card as usize, self.card)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cards<'a> {
    pub catalog: &'a Catalog,
    /// They shadow stored cards of their name.
    pub own: &'a [Arc<CompiledCard>],
    /// The words that only the scenario uses.
    pub own_words: &'a [Spellings],
    pub rewordings: &'a Rewordings,
}

impl<'a> Cards<'a> {
    pub fn player(&self) -> CardRef<'a> {
        CardRef::front(0, &self.catalog.game().player)
    }

    /// What an ability on the stack is, as an object: it has no traits of its own.
    pub fn ability(&self) -> CardRef<'a> {
        self.get(FaceId { card: 0, face: 1 })
    }

    pub fn get(&self, id: FaceId) -> CardRef<'a> {
        let card = match (id.card as usize).checked_sub(1) {
            None => &*self.catalog.game().player,
            Some(index) if index < self.own.len() => &self.own[index],
            Some(index) => self.stored_at(index - self.own.len()),
        };
        CardRef { id, card, face: &card.faces[id.face as usize] }
    }

    fn stored_at(&self, place: usize) -> &'a CompiledCard {
        let stored = self.catalog.cards_and_tokens();
        match stored.get(place) {
            Some(listing) => listing,
            None => &self.rewordings.tokens[place - stored.len()],
        }
    }

    /// It compiles nothing, so all of a catalog can be looked through.
    pub fn printed(&self, id: FaceId) -> Printed<'a> {
        match (id.card as usize).checked_sub(1 + self.own.len()).and_then(|place| self.catalog.cards().get(place)) {
            Some(card) => {
                let (side, faces) = (&card.sides[id.face as usize], card.sides.len());
                Printed { name: &side.name, traits: &side.traits, key: card.key_word, is_token: card.token, faces }
            }
            None => {
                let CardRef { card, face, .. } = self.get(id);
                let faces = card.faces.len();
                Printed { name: &face.name, traits: &face.traits, key: card.key_word, is_token: card.token, faces }
            }
        }
    }

    fn reworded_token(&self, key: Word) -> Option<CardRef<'a>> {
        let (place, token) = self.rewordings.tokens.iter().find(|(_, token)| token.key_word == key)?;
        Some(CardRef::front(1 + self.own.len() + self.catalog.cards_and_tokens().len() + place, token))
    }

    /// The catalog's cards, each with the id of its front.
    pub fn stored(&self) -> impl Iterator<Item = (FaceId, &'a Listing)> + use<'a> {
        (1 + self.own.len() as u32..)
            .zip(self.catalog.cards())
            .map(|(card, listing)| (FaceId { card, face: 0 }, &**listing))
    }

    /// Those of them whose front has this word.
    pub fn stored_with(&self, tag: TagId, word: Word) -> impl Iterator<Item = (FaceId, &'a Listing)> + use<'a> {
        let (first, cards) = (1 + self.own.len() as u32, self.catalog.cards());
        let places = self.catalog.places_with(tag, word).iter();
        places.map(move |&place| (FaceId { card: first + place, face: 0 }, &*cards[place as usize]))
    }

    /// The card that a scenario means by a key or name.
    pub fn find(&self, name: &str) -> Result<CardRef<'a>, Box<Finding>> {
        match self.own_where(|card| card.key == name || Word::of(&card.name) == Word::of(name)) {
            Some(own) => Ok(own),
            None => self.catalog.find(name).map(|card| self.refer_to(card)),
        }
    }

    /// The card that an effect means.
    pub fn referenced(&self, word: Word) -> Option<CardRef<'a>> {
        self.own_where(|card| card.key_word == word || Word::of(&card.name) == word)
            .or_else(|| self.catalog.referenced(word).map(|card| self.refer_to(card)))
            .or_else(|| self.reworded_token(word))
    }

    pub fn by_key(&self, key: Word) -> Option<CardRef<'a>> {
        self.own_where(|card| card.key_word == key).or_else(|| self.catalog.by_key(key).map(|card| self.refer_to(card)))
    }

    fn own_where(&self, test: impl Fn(&CompiledCard) -> bool) -> Option<CardRef<'a>> {
        (1..).zip(self.own).find(|(_, card)| test(card)).map(|(index, card)| CardRef::front(index, card))
    }

    fn refer_to(&self, stored: &'a Arc<Listing>) -> CardRef<'a> {
        let place = self.catalog.cards_and_tokens().element_offset(stored).expect("the catalog gave this card");
        CardRef::front(1 + self.own.len() + place, stored)
    }
}
