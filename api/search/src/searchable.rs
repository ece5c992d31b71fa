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
}

pub(crate) fn outlines(entry: &dyn Searchable) -> impl Iterator<Item = &Outline> {
    (0..entry.card().faces.len()).flat_map(|face| entry.outlines(face))
}
