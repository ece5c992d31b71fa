//! Cards, tokens and players.

use std::sync::Arc;

use cardwright_lang::ir::{Ability, Aspects, NOWHERE, NoteId, Traits, ZoneId};
use cardwright_lang::word::Word;

use super::{Borne, CardRef, HandleId, Modifier, ObjectId, Place, Standing, Summary, Value};

/// What stays with a card through every zone change.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handle<'a> {
    pub name: HandleName<'a>,
    pub current: ObjectId,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) enum HandleName<'a> {
    Given(&'a str),
    Numbered(usize),
}

/// Once it has left its zone it is never written again, and so is its own last known information.
#[derive(Clone, Debug)]
pub(crate) struct Object<'a> {
    pub handle: HandleId,
    /// Before any modifier; see [`Self::shown_card`].
    pub card: CardRef<'a>,
    pub owner: ObjectId,
    /// Before any modifier.
    pub base_controller: ObjectId,
    pub zone: ZoneId,
    pub position: Place,
    pub tapped: bool,
    pub face_down: bool,
    pub token: bool,
    /// An effect has made it count as a token though it is none, or the reverse.
    pub is_token_reversed: bool,
    pub fate: Fate,
    pub damage: i32,
    /// How many queued events will remove it.
    pub dooms: u32,
    /// From 1 if it stands for an ability on the stack. It is then in no zone, and its source is its host.
    pub ability_number: u32,
    pub arrived: u32,
    /// When it was last attached or turned over, or 0.
    pub stamped: u32,
    pub turn: i32,
    pub host: Option<ObjectId>,
    pub counters: Vec<(Word, i32)>,
    pub notes: Vec<(NoteId, Value)>,
    pub targets: Value,
    /// In the order in which they apply.
    pub modifiers: Vec<Borne<'a>>,
    /// What modifiers and counters make of it; `None` when it is just as printed.
    pub view: Option<Arc<View<'a>>>,
    /// The state keeps these three in step with the rest.
    pub controller: ObjectId,
    pub summary: Summary,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Present,
    /// It is still in its zone, but in no pile.
    Absent,
    /// It changed zones.
    Became(ObjectId),
    /// It ceased to exist, or what it became has been forgotten.
    Ended,
}

#[derive(Clone, Debug)]
pub(crate) struct View<'a> {
    pub card: CardRef<'a>,
    pub controller: ObjectId,
    pub traits: Traits,
    /// Each with the modifier that grants it. A keyword's parts follow it.
    pub abilities: Vec<(&'a Ability, Option<Arc<Modifier<'a>>>)>,
    /// The other cards whose abilities it has as a part of its text, such as those that it is merged with.
    pub texts: Vec<CardRef<'a>>,
    /// What a copy of it gets, where copying has made that more than its card.
    pub copiable: Option<Arc<Self>>,
    /// The aspects that it takes in. While layers are being worked out, that is not yet all of them.
    pub applied: Aspects,
}

impl<'a> Object<'a> {
    #[inline]
    pub fn new(card: CardRef<'a>, owner: ObjectId) -> Self {
        Self {
            handle: HandleId::default(),
            card,
            owner,
            base_controller: owner,
            zone: NOWHERE,
            position: Place::default(),
            tapped: false,
            face_down: false,
            token: card.card.token,
            is_token_reversed: false,
            fate: Fate::Present,
            damage: 0,
            dooms: 0,
            ability_number: 0,
            arrived: 0,
            stamped: 0,
            turn: 0,
            host: None,
            counters: Vec::new(),
            notes: Vec::new(),
            targets: Value::None,
            modifiers: Vec::new(),
            view: None,
            controller: owner,
            summary: Summary::default(),
            standing: Standing::default(),
        }
    }

    #[inline]
    pub fn is_gone(&self) -> bool {
        !matches!(self.fate, Fate::Present | Fate::Absent)
    }

    #[inline]
    pub fn is_present(&self) -> bool {
        self.fate == Fate::Present
    }

    #[inline]
    pub fn is_ability(&self) -> bool {
        self.ability_number != 0
    }

    #[inline]
    pub fn traits(&self) -> &Traits {
        self.view.as_ref().map_or(&self.card.face.traits, |view| &view.traits)
    }

    #[inline]
    pub fn shown_card(&self) -> CardRef<'a> {
        self.view.as_ref().map_or(self.card, |view| view.card)
    }

    /// A copy may have kept its own.
    pub fn name(&self) -> &'a str {
        let shown = self.shown_card().face;
        &if self.traits().name == shown.traits.name { shown } else { self.card.face }.name
    }

    /// Its own abilities, each with the modifier that grants it.
    #[inline]
    pub fn abilities(&self) -> impl Iterator<Item = (&'a Ability, Option<&Arc<Modifier<'a>>>)> {
        let (printed, modified) = match &self.view {
            None => (self.card.face.abilities.as_slice(), &[][..]),
            Some(view) => (&[][..], view.abilities.as_slice()),
        };
        let modified = modified.iter().map(|(ability, grant)| (*ability, grant.as_ref()));
        printed.iter().map(|ability| (&**ability, None)).chain(modified)
    }

    #[inline]
    pub fn has_keyword(&self, keyword: Word) -> bool {
        self.summary.may_have_keyword(keyword) && self.abilities().any(|(ability, _)| ability.is_keyword(keyword))
    }

    #[inline]
    pub fn note(&self, note: NoteId) -> &Value {
        if !self.summary.may_have_note(note) {
            return &Value::None;
        }
        self.notes.iter().find(|(id, _)| *id == note).map_or(&Value::None, |(_, value)| value)
    }

    /// Of one name, or of all.
    #[inline]
    pub fn count_counters(&self, wanted: Option<Word>) -> i32 {
        let counted = self.counters.iter().filter(|(name, _)| wanted.is_none_or(|wanted| wanted == *name));
        counted.fold(0, |total: i32, (_, count)| total.saturating_add(*count))
    }

    /// Whether both are untouched copies of one card in one pile.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        let is_plain = |object: &Self| {
            let is_marked =
                object.tapped || object.damage != 0 || !object.counters.is_empty() || !object.notes.is_empty();
            let is_placed = object.host.is_some() || object.position.is_some();
            !is_marked && !is_placed && !object.is_gone() && object.view.is_none()
        };
        let place = |object: &Self| (object.zone, object.owner, object.controller, object.face_down, object.turn);
        self.card == other.card && place(self) == place(other) && is_plain(self) && is_plain(other)
    }
}
