//! Cards as they read once an effect has changed their words. Each is compiled when it is first needed.

use std::sync::Arc;

use cardwright_lang::reading::Reworded;
use cardwright_lang::word::Word;
use cardwright_lang::{CompiledCard, Game};

use super::{CardRef, FaceId};

/// Views borrow from it, so it only grows.
#[derive(Debug, Default)]
pub(crate) struct Rewordings {
    known: boxcar::Vec<(FaceId, Vec<[Word; 2]>, Reworded)>,
    /// The tokens that the changed texts make.
    pub(super) tokens: boxcar::Vec<Arc<CompiledCard>>,
}

impl Rewordings {
    pub(super) fn count(&self) -> usize {
        self.known.count()
    }

    /// Each face whose words have been changed, and how, in the order in which they were.
    pub(super) fn changes(&self) -> Vec<(FaceId, Vec<[Word; 2]>)> {
        self.known.iter().map(|(_, (card, swaps, _))| (*card, swaps.clone())).collect()
    }

    /// What one of those changes gave, if it is a card of its own.
    pub(super) fn card(&self, nth: usize) -> Option<&CompiledCard> {
        if let (.., Reworded::Read(card)) = self.known.get(nth)? { Some(card) } else { None }
    }

    pub fn get(&self, game: &Game, card: CardRef, swaps: Vec<[Word; 2]>) -> &Reworded {
        if let Some((_, (.., known))) = self.known.iter().find(|(_, (id, own, _))| *id == card.id && *own == swaps) {
            return known;
        }
        let reworded = game.reworded(card.card, card.face, &swaps);
        if let Reworded::Read(read) = &reworded {
            for token in &read.tokens {
                self.tokens.push(token.clone());
            }
        }
        &self.known[self.known.push((card.id, swaps, reworded))].2
    }
}
