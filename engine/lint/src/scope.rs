//! What the rules look at, and what they say.

use std::ops::Deref;
use std::sync::Arc;

use cardwright_lang::tree::{self, Span, Visit};
use cardwright_lang::{
    Card, CompiledFace, Definition, DefinitionKind, Face, Finding, Game, Listing, Outline, Parsed, face_span,
};
use serde_json::Value;

/// A card as written and as compiled. Either may be made only when it is read.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub card: &'a (dyn Deref<Target = Card> + Sync),
    pub compiled: &'a Arc<Listing>,
}

/// One file, and its game as it would be with the file stored.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub game: &'a Arc<Game>,
    /// The file's cards, each with the abilities that it runs by, read or written.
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

/// One face, with its place in the card.
pub(crate) struct CardFace<'a> {
    pub path: Span,
    pub face: &'a Face,
    pub compiled: &'a CompiledFace,
}

/// One ability, with its place in the card.
pub(crate) struct CardAbility<'a> {
    pub path: Span,
    pub outline: &'a Outline,
    source: &'a Value,
    face: &'a CompiledFace,
}

impl<'a> Scope<'a> {
    pub(crate) fn by_key(&self, key: &str) -> Option<Subject<'a>> {
        let place = self.everything.binary_search_by(|subject| subject.compiled.key.as_str().cmp(key));
        place.ok().map(|place| self.everything[place])
    }

    /// Each face of the file's cards, with its card's place.
    pub(crate) fn faces(&self) -> impl Iterator<Item = (usize, CardFace<'a>)> {
        self.cards.iter().enumerate().flat_map(|(index, subject)| subject.faces().map(move |face| (index, face)))
    }

    pub(crate) fn abilities(&self) -> impl Iterator<Item = (usize, CardAbility<'a>)> {
        self.faces().flat_map(|(index, face)| face.abilities().map(move |ability| (index, ability)))
    }

    /// The abilities that a person wrote in the language, rather than an importer or the reader.
    pub(crate) fn authored(&self) -> impl Iterator<Item = (usize, CardAbility<'a>)> {
        let cards = self.cards.iter().enumerate().filter(|(_, subject)| subject.is_authored());
        cards.flat_map(|(index, subject)| subject.abilities().map(move |ability| (index, ability)))
    }

    /// The file's definitions, parsed.
    pub(crate) fn own_definitions(&self) -> impl Iterator<Item = &'a tree::Definition> + use<'a> {
        let game = self.game;
        self.definitions.iter().filter_map(|written| game.definitions.get(written.kind, &written.name))
    }

    pub(crate) fn own_effects(&self) -> impl Iterator<Item = &'a tree::Definition> + use<'a> {
        self.own_definitions().filter(|definition| definition.kind == DefinitionKind::Effect)
    }

    /// Every effect of the game, the file's included.
    pub(crate) fn all_effects(&self) -> impl Iterator<Item = &'a tree::Definition> + use<'a> {
        self.game.definitions.of_kind(DefinitionKind::Effect)
    }
}

impl<'a> Subject<'a> {
    pub(crate) fn is_authored(self) -> bool {
        !self.card.is_translated() && !self.compiled.was_read()
    }

    pub(crate) fn faces(self) -> impl Iterator<Item = CardFace<'a>> {
        cardwright_interrupt::point();
        let faces = self.card.faces.iter().zip(&self.compiled.faces).enumerate();
        faces.map(move |(index, (face, compiled))| CardFace { path: face_span(self.card, index), face, compiled })
    }

    pub(crate) fn abilities(self) -> impl Iterator<Item = CardAbility<'a>> {
        self.faces().flat_map(CardFace::abilities)
    }
}

impl<'a> CardFace<'a> {
    pub fn abilities(self) -> impl Iterator<Item = CardAbility<'a>> {
        let (outlines, list) =
            (self.compiled.outlines.iter().skip(self.face.keywords.len()), self.path.field("abilities"));
        self.face.abilities.iter().zip(outlines).enumerate().map(move |(index, (source, outline))| CardAbility {
            path: list.index(index),
            outline,
            source,
            face: self.compiled,
        })
    }
}

impl<'a> CardAbility<'a> {
    /// Compiled cards do not keep their trees, which would double a server's memory.
    pub fn parse(&self, game: &Game) -> Parsed<tree::Ability> {
        game.parse_ability(self.source, &self.path)
    }

    /// Whether `$name` is read in a part of its tree, or may be in something that could not be parsed.
    pub fn may_read(&self, parsed: &Parsed<tree::Ability>, part: &impl Visit, name: &str) -> bool {
        part.reads(name) || !parsed.errors.is_empty() && self.source.to_string().contains(&format!("${name}"))
    }

    /// The name of the other engine's effect for which an importer left this gap.
    pub fn foreign_effect(&self) -> Option<&'a str> {
        let reason = tree::Gap::reason_in(self.source)?;
        let quoted = reason.split('`').nth(1)?;
        let name = match quoted.split_once('.') {
            Some((position, name)) => position.eq_ignore_ascii_case("effect").then_some(name),
            None => reason.contains("effect `").then_some(quoted),
        };
        name.filter(|name| name.starts_with(char::is_uppercase) && !name.contains('.'))
    }

    /// What it compiled to, unless it is a gap.
    pub fn compiled(&self) -> Option<&'a cardwright_lang::ir::Ability> {
        let found = self.face.abilities.iter().find(|ability| ability.text == self.outline.text);
        found.filter(|_| self.outline.gap.is_none()).map(|ability| &**ability)
    }
}
