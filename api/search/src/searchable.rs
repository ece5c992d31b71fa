//! What the index needs to know of a card.

use cardwright_lang::{Card, Outline};

/// A compiled card, as the index reads it. Faces count from 0, and there is at least one.
pub trait Searchable: Send + Sync {
    fn card(&self) -> &Card;
    /// The face's printed text, or else the text generated from its abilities.
    fn text(&self, face: usize) -> &str;
    /// The face's keywords and abilities.
    fn outlines(&self, face: usize) -> &[Outline];
    fn playable(&self) -> bool;

    /// For a card that knows this before it is unpacked.
    fn key(&self) -> &str {
        &self.card().key
    }

    /// The same.
    fn name(&self) -> &str {
        &self.card().name
    }
}

pub(crate) fn outlines(entry: &dyn Searchable) -> impl Iterator<Item = &Outline> {
    (0..entry.card().faces.len()).flat_map(|face| entry.outlines(face))
}

/// One face of a card, posing as a card of its own.
pub(crate) struct OneFace<'a> {
    whole: &'a dyn Searchable,
    face: usize,
    card: Card,
}

impl<'a> OneFace<'a> {
    pub fn new(whole: &'a dyn Searchable, face: usize) -> Self {
        let only = whole.card().faces[face].clone();
        Self { whole, face, card: Card { name: only.name.clone(), faces: vec![only], ..Card::default() } }
    }
}

impl Searchable for OneFace<'_> {
    fn card(&self) -> &Card {
        &self.card
    }

    fn text(&self, _: usize) -> &str {
        self.whole.text(self.face)
    }

    fn outlines(&self, _: usize) -> &[Outline] {
        self.whole.outlines(self.face)
    }

    fn playable(&self) -> bool {
        self.whole.playable()
    }
}
