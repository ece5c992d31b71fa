//! What the two sides mention, which random boards would seldom have: the numbers that they compare with, and subtypes.

use std::collections::BTreeSet;

use cardwright_lang::Listing;
use cardwright_lang::ir::SUBTYPES;
use cardwright_lang::word::Word;

const LARGEST_CROWD: usize = 8;
/// One board in this many follows a hint.
const EVERY: usize = 3;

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
    /// `said` is both sides as text, and `cards` are those that may be dealt.
    pub fn of(said: &str, cards: impl Iterator<Item = &'a Listing> + Clone) -> Self {
        let digits = |rest: &str| rest.trim_start().split(|c: char| !c.is_ascii_digit()).next()?.parse::<i32>().ok();
        let bounds = said.split(['<', '>', '=']).skip(1).filter_map(digits);
        let near: BTreeSet<i32> = bounds.flat_map(|bound| [bound - 1, bound, bound.saturating_add(1)]).collect();
        let amounts = near.iter().copied().filter(|&amount| amount > 0);
        let crowds = amounts.clone().map(|amount| amount as usize).filter(|crowd| (3..=LARGEST_CROWD).contains(crowd));
        let words: BTreeSet<Word> = said.split(|c: char| !c.is_alphanumeric()).map(Word::of).collect();
        let bearer = |word| cards.clone().find(|card| card.sides[0].traits.words.contains(&(SUBTYPES, word)));
        let bearers = words.into_iter().filter_map(bearer).map(Hint::Card);
        Self(amounts.map(Hint::Amount).chain(crowds.map(Hint::Crowd)).chain(bearers).collect())
    }

    pub fn for_round(&self, round: usize) -> Option<Hint<'a>> {
        let place = (round / EVERY).checked_rem(self.0.len()).filter(|_| round % EVERY == EVERY - 1)?;
        Some(self.0[place])
    }
}
