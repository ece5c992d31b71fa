//! One game's cards, ready to search. An index never changes: an edit makes a new one that shares most of the old.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use cardwright_lang::names::squash;

use crate::bits::{Bits, Row};
use crate::declared::segment_of;
use crate::facts::fold;
use crate::packing::Part;
use crate::query::QueryError;
use crate::query::scope::Scope;
use crate::searchable::Searchable;
use crate::segment::Segment;
use crate::vocabulary::Vocabulary;

/// Edited cards are indexed apart from the rest until they are this many, or a sixteenth of the rest.
const MAX_RECENT: usize = 256;
const MAX_NAME_BYTES: usize = 4000;

/// Cheap to clone.
pub struct Index<C> {
    pub(crate) vocabulary: Arc<Vocabulary>,
    /// The bulk of the cards, then those edited since, if any were.
    pub(crate) layers: Vec<Layer<C>>,
}

pub(crate) struct Layer<C> {
    shard: Arc<Shard<C>>,
    /// The rows that have not been replaced or removed.
    pub visible: Arc<Bits>,
}

struct Shard<C> {
    cards: Cards<C>,
    by_key: OnceLock<HashMap<String, Row>>,
    segment: Segment,
}

/// The cards of an index, in its order. Each may be made only when it is asked for.
pub trait Rows<C>: Send + Sync {
    fn card(&self, row: usize) -> &Arc<C>;
}

enum Cards<C> {
    Listed(Vec<Arc<C>>),
    Packed(Arc<dyn Rows<C>>),
}

impl<'a> Scope<'a> {
    pub fn of<C: Searchable>(index: &'a Index<C>) -> Self {
        Self::new(&index.vocabulary, index.layers.iter().map(|layer| (layer.segment(), &*layer.visible)).collect())
    }
}

impl<C: Searchable> Index<C> {
    /// The cards' keys are distinct.
    pub fn new(vocabulary: Vocabulary, cards: impl IntoIterator<Item = Arc<C>>) -> Self {
        let layers = vec![Layer::new(cards.into_iter().collect(), &vocabulary)];
        Self { vocabulary: Arc::new(vocabulary), layers }
    }

    /// The index with each of `changed` in place of the card of its key, and without the `removed` keys.
    #[must_use]
    pub fn updated<'a>(
        &self,
        changed: impl IntoIterator<Item = Arc<C>>,
        removed: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let changed: HashMap<String, Arc<C>> = changed.into_iter().map(|card| (card.key().to_owned(), card)).collect();
        let mut gone: Vec<&str> = removed.into_iter().collect();
        gone.extend(changed.keys().map(String::as_str));
        let mut layers = self.layers.clone();
        for layer in &mut layers {
            layer.visible = layer.visible_without(gone.iter().copied());
        }
        let mut recent: Vec<Arc<C>> = changed.into_values().collect();
        layers.drain(1..).for_each(|layer| recent.extend(layer.cards_in(&layer.visible).cloned()));
        if recent.len() > MAX_RECENT.max(layers[0].segment().rows / 16) {
            layers.drain(..).for_each(|layer| recent.extend(layer.cards_in(&layer.visible).cloned()));
        }
        if !recent.is_empty() {
            layers.push(Layer::new(recent, &self.vocabulary));
        }
        Self { vocabulary: self.vocabulary.clone(), layers }
    }

    /// The index as bytes, and the cards that [`Self::unpack`] must be given with them.
    pub fn pack(&self) -> Result<(Vec<u8>, Vec<Arc<C>>), QueryError> {
        let cards = |layer: &Layer<C>| layer.cards_in(&layer.visible).cloned().collect::<Vec<_>>();
        let whole = match &self.layers[..] {
            [only] if only.gone().is_empty() => only.clone(),
            layers => Layer::new(layers.iter().flat_map(cards).collect(), &self.vocabulary),
        };
        Ok((whole.segment().pack()?, cards(&whole)))
    }

    /// Takes no longer for many cards than for few.
    pub fn unpack(vocabulary: Vocabulary, bytes: &Part, cards: Arc<dyn Rows<C>>) -> Self {
        Self { vocabulary: Arc::new(vocabulary), layers: vec![Layer::of(Cards::Packed(cards), Segment::unpack(bytes))] }
    }

    /// Builds the index for `text:` now, which the first such search would otherwise wait for.
    pub fn warm(&self) {
        // A failure is kept, and reported to the search that needs the index.
        self.layers.iter().for_each(|layer| drop(layer.segment().full_text()));
    }

    pub fn game(&self) -> &str {
        &self.vocabulary.game
    }

    /// The visible card with this key.
    pub fn get(&self, key: &str) -> Option<&Arc<C>> {
        self.layers.iter().find_map(|layer| Some(layer.card(layer.row_in(key, &layer.visible)?)))
    }

    /// The cards that `name` means, however it is spelled: more than one only if they are equally good.
    ///
    /// A real card comes before a token or extra, a card's own name before a translation's, and a full name before a face's.
    pub fn named(&self, name: &str) -> Vec<&Arc<C>> {
        if name.len() > MAX_NAME_BYTES {
            return Vec::new();
        }
        let (folded, squashed) = (fold(name.trim()), squash(name));
        let mut found = Vec::new();
        for layer in &self.layers {
            let segment = layer.segment();
            for row in segment.names.equal_to(&squashed, &layer.visible).iter() {
                let card = layer.card(row).card();
                let is_real = !card.token && !segment.extras.contains(row);
                let is_exact = fold(&card.name) == folded;
                let is_front = segment.face_names.faces(row).next() == Some(&folded);
                if is_exact || !squashed.is_empty() {
                    found.push((
                        (is_real, true, is_exact, segment.names.full(row) == squashed, is_front),
                        layer.card(row),
                    ));
                }
            }
        }
        if !squashed.is_empty() && !found.iter().any(|&((is_real, ..), _)| is_real) {
            for layer in &self.layers {
                let Some(all) = &layer.segment().translations else { continue };
                for row in all.owners_of(&all.names.equal_to(&squashed, &all.rows()), &layer.visible).iter() {
                    let card = layer.card(row).card();
                    let is_real = !card.token && !layer.segment().extras.contains(row);
                    let names: Vec<_> =
                        card.languages().into_iter().filter_map(|it| card.in_language(it).name).collect();
                    let is_exact = names.iter().any(|name| fold(name) == folded);
                    let is_full = names.iter().any(|name| squash(name) == squashed);
                    found.push(((is_real, false, is_exact, is_full, false), layer.card(row)));
                }
            }
        }
        let best = found.iter().map(|&(fit, _)| fit).max();
        let mut cards: Vec<_> = found.into_iter().filter(|&(fit, _)| Some(fit) == best).map(|(_, card)| card).collect();
        cards.sort_by_key(|card| card.key());
        cards
    }
}

impl<C: Searchable> Layer<C> {
    fn new(mut cards: Vec<Arc<C>>, vocabulary: &Vocabulary) -> Self {
        cards.sort_by_cached_key(|card| (squash(card.name()), card.name().to_owned(), card.key().to_owned()));
        let entries: Vec<&dyn Searchable> = cards.iter().map(|card| &**card as &dyn Searchable).collect();
        let segment = segment_of(&entries, vocabulary);
        Self::of(Cards::Listed(cards), segment)
    }

    fn of(cards: Cards<C>, segment: Segment) -> Self {
        let visible = Arc::new(Bits::all(segment.rows));
        Self { shard: Arc::new(Shard { cards, by_key: OnceLock::new(), segment }), visible }
    }

    pub fn segment(&self) -> &Segment {
        &self.shard.segment
    }

    pub fn card(&self, row: Row) -> &Arc<C> {
        match &self.shard.cards {
            Cards::Listed(cards) => &cards[row as usize],
            Cards::Packed(cards) => cards.card(row as usize),
        }
    }

    pub fn row_in(&self, key: &str, rows: &Bits) -> Option<Row> {
        self.row_of(key).filter(|&row| rows.contains(row))
    }

    fn row_of(&self, key: &str) -> Option<Row> {
        let rows = || (0..self.segment().rows as Row).map(|row| (self.card(row).key().to_owned(), row)).collect();
        self.shard.by_key.get_or_init(rows).get(key).copied()
    }

    pub fn cards_in(&self, rows: &Bits) -> impl Iterator<Item = &Arc<C>> {
        rows.iter().map(|row| self.card(row))
    }

    /// The visible rows, less the extras.
    pub fn real_cards(&self) -> Bits {
        Bits::clone(&self.visible).without(&self.segment().extras)
    }

    /// The rows that have been replaced or removed. Nothing that a search gives may depend on them.
    pub fn gone(&self) -> Bits {
        Bits::all(self.segment().rows).without(&self.visible)
    }

    fn visible_without<'a>(&self, keys: impl Iterator<Item = &'a str>) -> Arc<Bits> {
        let mut rows = self.visible.clone();
        keys.filter_map(|key| self.row_of(key)).for_each(|row| Arc::make_mut(&mut rows).remove(row));
        rows
    }
}

impl<C> Clone for Index<C> {
    fn clone(&self) -> Self {
        Self { vocabulary: self.vocabulary.clone(), layers: self.layers.clone() }
    }
}

impl<C> Clone for Layer<C> {
    fn clone(&self) -> Self {
        Self { shard: self.shard.clone(), visible: self.visible.clone() }
    }
}
