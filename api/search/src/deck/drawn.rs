//! Which cards of a deck match a query when they are drawn.

use std::borrow::Cow;

use cardwright_lang::{Card, Face, Outline};

use crate::bits::{Bits, Row};
use crate::evaluate::{Evaluator, Gaps};
use crate::facts::layout;
use crate::index::Index;
use crate::query::scope::{Scope, resolve};
use crate::query::{Query, QueryError};
use crate::searchable::Searchable;
use crate::segment::Segment;

/// A card in hand. A face that it can only turn into keeps its name and text, but lends it no types or stats.
pub(super) struct AsDrawn<'a> {
    whole: &'a dyn Searchable,
    card: Cow<'a, Card>,
}

impl<'a> AsDrawn<'a> {
    pub fn new(whole: &'a dyn Searchable) -> Self {
        let can_be_played = |face: &Face| match layout(whole.card()) {
            Some(layout) => !["transform", "flip", "meld"].contains(&layout),
            None => face.cost.as_ref().is_some_and(|cost| !cost.is_empty()),
        };
        let mut card = Cow::Borrowed(whole.card());
        for (at, _) in whole.card().faces.iter().enumerate().skip(1).filter(|(_, face)| !can_be_played(face)) {
            let face = &mut card.to_mut().faces[at];
            (face.types, face.subtypes, face.type_line, face.stats) = Default::default();
        }
        Self { whole, card }
    }
}

impl Searchable for AsDrawn<'_> {
    fn card(&self) -> &Card {
        &self.card
    }

    fn text(&self, face: usize) -> &str {
        self.whole.text(face)
    }

    fn outlines(&self, face: usize) -> &[Outline] {
        self.whole.outlines(face)
    }

    fn playable(&self) -> bool {
        self.whole.playable()
    }
}

/// Whether each card matches, or `None` where that depends on what the engine does not know of it.
pub(super) fn judge<C: Searchable>(
    index: &Index<C>,
    query: &Query,
    cards: &[&dyn Searchable],
) -> Result<Vec<Option<bool>>, QueryError> {
    let (trees, _) = resolve(query, &[Scope::of(index)])?;
    let segment = Segment::new(cards, index.vocabulary.is_colored());
    let rows = |gaps| Evaluator::new(&segment, gaps).rows(&trees[0], Bits::all(cards.len()));
    let (certain, possible) = (rows(Gaps::Hinder)?, rows(Gaps::Help)?);
    let answer = |row: Row| Some(certain.contains(row)).filter(|&matches| matches == possible.contains(row));
    Ok((0..cards.len() as Row).map(answer).collect())
}
