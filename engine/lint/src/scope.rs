//! What the rules look at, and what they say.

use cardwright_lang::{Card, CompiledCard, CompiledFace, Definition, Face, Finding, Game, Outline};

/// A card as written and as compiled.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub card: &'a Card,
    pub compiled: &'a CompiledCard,
}

/// One file, and its game as it would be with the file stored.
pub struct Scope<'a> {
    pub game: &'a Game,
    /// The file's cards.
    pub cards: &'a [Subject<'a>],
    /// The file's definitions.
    pub definitions: &'a [Definition],
    /// Every card of the game, the file's included.
    pub everything: &'a [Subject<'a>],
}

pub struct Remark {
    /// The card, by its place in [`Scope::cards`]. The finding's path then starts at that card.
    pub card: Option<usize>,
    pub finding: Finding,
}

/// One face, with its path from the card.
pub(crate) struct Side<'a> {
    pub path: String,
    pub face: &'a Face,
    pub compiled: &'a CompiledFace,
}

/// One ability, with its path from the card.
pub(crate) struct Written<'a> {
    pub path: String,
    pub outline: &'a Outline,
}

impl<'a> Subject<'a> {
    pub(crate) fn sides(self) -> impl Iterator<Item = Side<'a>> {
        let is_flat = matches!(&self.card.faces[..], [face] if face.name == self.card.name && face.details.is_empty());
        let faces = self.card.faces.iter().zip(&self.compiled.faces).enumerate();
        faces.map(move |(index, (face, compiled))| Side {
            path: if is_flat { "$".to_owned() } else { format!("$.faces[{index}]") },
            face,
            compiled,
        })
    }

    pub(crate) fn abilities(self) -> impl Iterator<Item = Written<'a>> {
        self.sides().flat_map(Side::abilities)
    }
}

impl<'a> Side<'a> {
    pub fn abilities(self) -> impl Iterator<Item = Written<'a>> {
        let outlines = self.compiled.outlines.iter().skip(self.face.keywords.len());
        self.face
            .abilities
            .iter()
            .zip(outlines)
            .enumerate()
            .map(move |(index, (_, outline))| Written { path: format!("{}.abilities[{index}]", self.path), outline })
    }
}
