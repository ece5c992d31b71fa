//! What the rules look at, and what they say.

use std::sync::Arc;

use cardwright_lang::{Card, CompiledCard, CompiledFace, Definition, DefinitionKind, Face, Finding, Game, Outline};
use serde_json::Value;

/// A card as written and as compiled.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub card: &'a Card,
    pub compiled: &'a Arc<CompiledCard>,
}

/// One file, and its game as it would be with the file stored.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub game: &'a Arc<Game>,
    /// The file's cards.
    pub cards: &'a [Subject<'a>],
    /// The file's definitions.
    pub definitions: &'a [Definition],
    /// The file sets the game's `conventions`.
    pub has_conventions: bool,
    /// Every card of the game, the file's included, in the order of their keys.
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
    pub value: &'a Value,
    pub outline: &'a Outline,
    face: &'a CompiledFace,
}

impl<'a> Scope<'a> {
    pub(crate) fn by_key(&self, key: &str) -> Option<Subject<'a>> {
        let place = self.everything.binary_search_by(|subject| subject.card.key.as_str().cmp(key));
        place.ok().map(|place| self.everything[place])
    }

    /// Each face of the file's cards, with its card's place.
    pub(crate) fn sides(&self) -> impl Iterator<Item = (usize, Side<'a>)> {
        self.cards.iter().enumerate().flat_map(|(index, subject)| subject.sides().map(move |side| (index, side)))
    }

    pub(crate) fn abilities(&self) -> impl Iterator<Item = (usize, Written<'a>)> {
        self.sides().flat_map(|(index, side)| side.abilities().map(move |ability| (index, ability)))
    }

    /// The abilities that a person wrote in the language, rather than an importer.
    pub(crate) fn authored(&self) -> impl Iterator<Item = (usize, Written<'a>)> {
        self.abilities().filter(|&(index, _)| self.cards[index].is_authored())
    }

    /// The file's effects that have a body.
    pub(crate) fn effects(&self) -> impl Iterator<Item = &'a Definition> {
        self.definitions.iter().filter(|each| each.kind == DefinitionKind::Effect && !each.is_opaque())
    }
}

impl<'a> Subject<'a> {
    pub(crate) fn is_authored(self) -> bool {
        !self.card.details.has("translated_from")
    }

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
        self.face.abilities.iter().zip(outlines).enumerate().map(move |(index, (value, outline))| Written {
            path: format!("{}.abilities[{index}]", self.path),
            value,
            outline,
            face: self.compiled,
        })
    }
}

impl<'a> Written<'a> {
    /// What it compiled to, unless it is a gap.
    pub fn compiled(&self) -> Option<&'a cardwright_lang::ir::Ability> {
        let found = self.face.abilities.iter().find(|ability| ability.text == self.outline.text);
        found.filter(|_| self.outline.gap.is_none()).map(|ability| &**ability)
    }
}
