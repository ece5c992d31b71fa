//! Cards as they read once an effect has changed their words. Each is compiled when it is first needed.

use std::sync::{Arc, OnceLock};

use cardwright_lang::reading::Reworded;
use cardwright_lang::word::Word;
use cardwright_lang::{CompiledCard, Game};

use super::{CardRef, FaceId};

/// Views borrow from it, so it only grows. Its tables are large, and few games need them.
#[derive(Debug, Default)]
pub(crate) struct Rewordings(OnceLock<Box<Tables>>);

#[derive(Debug, Default)]
struct Tables {
    known: boxcar::Vec<(FaceId, Vec<[Word; 2]>, Reworded)>,
    tokens: boxcar::Vec<Arc<CompiledCard>>,
}

impl Rewordings {
    fn tables(&self) -> &Tables {
        self.0.get_or_init(Box::default)
    }

    /// The tokens that the changed texts make.
    pub(super) fn tokens(&self) -> &boxcar::Vec<Arc<CompiledCard>> {
        &self.tables().tokens
    }

    pub(super) fn count(&self) -> usize {
        self.tables().known.count()
    }

    /// Each face whose words have been changed, and how, in the order in which they were.
    pub(super) fn changes(&self) -> Vec<(FaceId, Vec<[Word; 2]>)> {
        self.tables().known.iter().map(|(_, (card, swaps, _))| (*card, swaps.clone())).collect()
    }

    /// What one of those changes gave, if it is a card of its own.
    pub(super) fn card(&self, nth: usize) -> Option<&CompiledCard> {
        if let (.., Reworded::Read(card)) = self.tables().known.get(nth)? { Some(card) } else { None }
    }

    pub fn get(&self, game: &Game, card: CardRef, swaps: Vec<[Word; 2]>) -> &Reworded {
        if let Some((_, (.., known))) =
            self.tables().known.iter().find(|(_, (id, own, _))| *id == card.id && *own == swaps)
        {
            return known;
        }
        let reworded = game.reworded(card.card, card.face, &swaps);
        if let Reworded::Read(read) = &reworded {
            for token in &read.tokens {
                self.tokens().push(token.clone());
            }
        }
        &self.tables().known[self.tables().known.push((card.id, swaps, reworded))].2
    }
}
