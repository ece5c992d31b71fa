//! Queries on a deck's own few cards, each as it is outside play.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

use cardwright_lang::{Card, Face, Finding, Outline};

use super::Checked;
use super::rules::PATH;
use crate::bits::{Bits, Row};
use crate::declared::segment_of;
use crate::evaluate::{Evaluator, Gaps};
use crate::facts::layout;
use crate::index::Index;
use crate::query::describe::describe;
use crate::query::scope::{Scope, resolve};
use crate::query::{Query, QueryError};
use crate::searchable::Searchable;
use crate::segment::Segment;

/// A card with some of its faces left out of account. Those keep their names.
struct Seen<'a> {
    whole: &'a dyn Searchable,
    card: Cow<'a, Card>,
    /// The faces from this one on have no text or abilities.
    first_blank: usize,
}

impl<'a> Seen<'a> {
    /// In hand, a face that it can only turn into keeps its text, but lends it no types or stats.
    fn as_drawn(whole: &'a dyn Searchable) -> Self {
        let can_be_played = |face: &Face| match layout(whole.card()) {
            Some(layout) => !["transform", "flip", "meld"].contains(&layout),
            None => face.cost.as_ref().is_some_and(|cost| !cost.is_empty()),
        };
        Self::new(whole, can_be_played, usize::MAX)
    }

    /// While a deck is built, a card is its [`front`].
    fn as_built(whole: &'a dyn Searchable) -> Self {
        let shown = front(whole.card()).len();
        Self::new(whole, |_| shown > 1, shown)
    }

    fn new(whole: &'a dyn Searchable, counts: impl Fn(&Face) -> bool, first_blank: usize) -> Self {
        let mut card = Cow::Borrowed(whole.card());
        for (at, _) in whole.card().faces.iter().enumerate().skip(1).filter(|(_, face)| !counts(face)) {
            let face = &mut card.to_mut().faces[at];
            (face.types, face.subtypes, face.type_line, face.stats) = Default::default();
        }
        Self { whole, card, first_blank }
    }
}

/// The faces that a card has outside the game: all of a split card's, and the first of any other layout.
pub(super) fn front(card: &Card) -> &[Face] {
    if matches!(layout(card), None | Some("split")) { &card.faces } else { &card.faces[..1] }
}

impl Searchable for Seen<'_> {
    fn card(&self) -> &Card {
        &self.card
    }

    fn text(&self, face: usize) -> &str {
        if face < self.first_blank { self.whole.text(face) } else { "" }
    }

    fn outlines(&self, face: usize) -> &[Outline] {
        if face < self.first_blank { self.whole.outlines(face) } else { &[] }
    }

    fn playable(&self) -> bool {
        self.whole.playable()
    }
}

fn segment<'a, C: Searchable>(index: &Index<C>, cards: impl Iterator<Item = Seen<'a>>) -> Segment {
    let cards: Vec<Seen<'_>> = cards.collect();
    let cards: Vec<&dyn Searchable> = cards.iter().map(|card| card as &dyn Searchable).collect();
    segment_of(&cards, &index.vocabulary)
}

/// Whether each card matches when it is drawn, or `None` where that depends on what the engine does not know of it.
pub(super) fn judge<C: Searchable>(
    index: &Index<C>,
    query: &Query,
    cards: &[&C],
) -> Result<Vec<Option<bool>>, QueryError> {
    let (trees, _) = resolve(query, &[Scope::of(index)])?;
    let segment = segment(index, cards.iter().map(|&card| Seen::as_drawn(card)));
    let rows = |gaps| Evaluator::new(&segment, gaps).rows(&trees[0], Bits::all(cards.len()));
    let (certain, possible) = (rows(Gaps::Hinder)?, rows(Gaps::Help)?);
    let answer = |row: Row| Some(certain.contains(row)).filter(|&matches| matches == possible.contains(row));
    Ok((0..cards.len() as Row).map(answer).collect())
}

/// The keys of some of a deck's cards.
pub(super) type Selection = Arc<HashSet<String>>;

/// Runs each query of the rules once on a deck's cards, however many formats share it.
pub(super) struct Selector<C> {
    pub index: Index<C>,
    keys: Vec<String>,
    segment: Segment,
    selected: Mutex<HashMap<String, Selection>>,
}

impl<C: Searchable> Selector<C> {
    pub fn new<'a>(index: &Index<C>, cards: impl Iterator<Item = &'a C>) -> Self
    where
        C: 'a,
    {
        let mut seen = HashSet::new();
        let cards: Vec<&C> = cards.filter(|card| seen.insert(&card.card().key)).collect();
        Self {
            index: index.clone(),
            keys: cards.iter().map(|card| card.card().key.clone()).collect(),
            segment: segment(index, cards.iter().map(|&card| Seen::as_built(card))),
            selected: Mutex::default(),
        }
    }

    pub fn select(&self, query: &str) -> Checked<Selection> {
        let mut selected = self.selected.lock().unwrap_or_else(PoisonError::into_inner);
        if !selected.contains_key(query) {
            selected.insert(query.to_owned(), self.run(query).map_err(|error| fault(query, &error))?);
        }
        Ok(selected[query].clone())
    }

    /// The cards that a query finds, in words.
    pub fn described(&self, query: &str) -> Checked<String> {
        let resolved = Query::parse(query).and_then(|query| resolve(&query, &[Scope::of(&self.index)]));
        let (trees, options) = resolved.map_err(|error| fault(query, &error))?;
        Ok(describe(&trees[0], &options, &self.index.vocabulary))
    }

    /// No cards, if there is no query.
    pub fn select_any(&self, query: Option<&String>) -> Checked<Selection> {
        query.map_or_else(|| Ok(Selection::default()), |query| self.select(query))
    }

    fn run(&self, query: &str) -> Result<Selection, QueryError> {
        let (trees, _) = resolve(&Query::parse(query)?, &[Scope::of(&self.index)])?;
        let rows = Evaluator::new(&self.segment, Gaps::DoNothing).rows(&trees[0], Bits::all(self.keys.len()))?;
        Ok(Arc::new(rows.iter().map(|row| self.keys[row as usize].clone()).collect()))
    }
}

fn fault(query: &str, error: &QueryError) -> Finding {
    Finding::error("deck-rules", format!("in the query `{query}`: {error}")).at(PATH)
}
