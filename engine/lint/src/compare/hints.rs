//! What the two sides mention, which random boards would seldom have: the numbers that they compare with, and subtypes.

use std::collections::BTreeSet;

use cardwright_lang::ir::SUBTYPES;
use cardwright_lang::tree::{Expr, Node};
use cardwright_lang::word::Word;
use cardwright_lang::{Card, Game, Listing};

use super::items;

const LARGEST_CROWD: usize = 8;
/// One board in this many follows a hint.
const EVERY: usize = 3;

#[derive(Default)]
pub struct Said {
    /// The numbers that they compare with.
    bounds: BTreeSet<i32>,
    pub words: BTreeSet<Word>,
}

impl Said {
    pub fn by(game: &Game, cards: &[Card; 2]) -> Self {
        let mut said = Self::default();
        for card in cards {
            let subtypes = card.faces.iter().flat_map(|face| &face.subtypes);
            // A card is often named after the subtype that it is about.
            said.words.extend(subtypes.map(String::as_str).chain(card.name.split(' ')).map(Word::of));
            items::visit(&items::lists_of(game, card), &mut |node| match node {
                Node::Word(word) => drop(said.words.insert(Word::of(word))),
                Node::Expr(Expr::Compare(_, sides)) => {
                    let numbers =
                        sides.iter().filter_map(|side| if let Expr::Number(bound) = side { Some(bound) } else { None });
                    said.bounds.extend(numbers);
                }
                _ => {}
            });
        }
        said
    }
}

#[derive(Clone, Copy)]
pub enum Hint<'a> {
    /// Each player has this much of some resource.
    Amount(i32),
    /// Each player has this many of one card in each zone.
    Crowd(usize),
    /// About half of the cards are this one.
    Card(&'a Listing),
}

pub struct Hints<'a>(Vec<Hint<'a>>);

impl<'a> Hints<'a> {
    /// `cards` are those that may be dealt.
    pub fn of(said: &Said, cards: impl Iterator<Item = &'a Listing> + Clone) -> Self {
        let near: BTreeSet<i32> =
            said.bounds.iter().flat_map(|&bound| [bound.saturating_sub(1), bound, bound.saturating_add(1)]).collect();
        let amounts = near.iter().copied().filter(|&amount| amount > 0);
        let crowds = amounts.clone().map(|amount| amount as usize).filter(|crowd| (3..=LARGEST_CROWD).contains(crowd));
        let bearer = |word| cards.clone().find(|card| card.sides[0].traits.words.contains(&(SUBTYPES, word)));
        let bearers = said.words.iter().copied().filter_map(bearer).map(Hint::Card);
        Self(amounts.map(Hint::Amount).chain(crowds.map(Hint::Crowd)).chain(bearers).collect())
    }

    pub fn for_round(&self, round: usize) -> Option<Hint<'a>> {
        let place = (round / EVERY).checked_rem(self.0.len()).filter(|_| round % EVERY == EVERY - 1)?;
        Some(self.0[place])
    }
}
