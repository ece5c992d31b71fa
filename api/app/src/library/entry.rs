//! A stored card, compiled.

use std::borrow::Cow;
use std::sync::Arc;

use cardwright_lang::reading::LAYOUT;
use cardwright_lang::{Card, CompiledCard, Editorial, Finding, Game, Outline};
use cardwright_search::Searchable;
use cardwright_store::Role;
use serde_json::Value;

use super::plan::same_behaviour;
use super::shelf::Kept;
use crate::access::Caller;

pub struct Entry {
    pub game: Arc<Game>,
    pub card: Arc<Card>,
    pub compiled: Arc<CompiledCard>,
    /// What the compiler said of it. Paths start at the card.
    pub findings: Vec<Finding>,
    pub draft: bool,
    /// Published cards have them too, so they are read through [`Self::notes`].
    pub(super) notes: Option<Arc<str>>,
    pub revision: i64,
    pub summary: Summary,
}

/// What a list shows of a card, laid end to end: a page of results is otherwise spent waiting for memory.
pub struct Summary {
    fields: Box<str>,
    ends: [usize; 6],
    has_rarity: bool,
}

impl Entry {
    pub(super) fn compile(game: &Arc<Game>, kept: &Kept) -> Arc<Self> {
        let (compiled, findings) = game.compile_card(&kept.card);
        Self::of(game, kept, Arc::new(compiled), findings)
    }

    /// A card that is not playable, for the reason that `finding` gives.
    pub(super) fn disputed(game: &Arc<Game>, kept: &Kept, finding: Finding) -> Arc<Self> {
        let (mut compiled, mut findings) = game.compile_card(&kept.card);
        compiled.playable = false;
        compiled.faces[0].faults.push(finding.message.clone());
        findings.push(finding);
        Self::of(game, kept, Arc::new(compiled), findings)
    }

    /// The entry of a later version, if that differs only in what nothing compiles, such as its prices.
    pub(super) fn reused_for(&self, kept: &Kept) -> Option<Arc<Self>> {
        let (old, new) = (&*self.card, &*kept.card);
        let is_same = (&old.name, old.token, old.is_translated()) == (&new.name, new.token, new.is_translated())
            && old.details.text(LAYOUT) == new.details.text(LAYOUT)
            && old.faces == new.faces
            && same_behaviour(old, new);
        is_same.then(|| Self::of(&self.game, kept, self.compiled.clone(), self.findings.clone()))
    }

    fn of(game: &Arc<Game>, kept: &Kept, compiled: Arc<CompiledCard>, findings: Vec<Finding>) -> Arc<Self> {
        let Kept { card, draft, notes, revision } = kept.clone();
        let summary = Summary::of(&card, &compiled);
        Arc::new(Self { game: game.clone(), card, compiled, findings, draft, notes, revision, summary })
    }

    /// The card with the keywords and abilities that it runs by, read or written.
    pub fn run(&self) -> Cow<'_, Card> {
        self.compiled.as_run(&self.card)
    }

    /// `None` for anyone but an editor of its game.
    pub fn notes(&self, caller: &Caller) -> Option<&str> {
        self.notes.as_deref().filter(|_| caller.may(Role::Editor, Some(self.game.key())))
    }

    /// The card as a native file writes it, with as much as `caller` may see.
    pub fn source(&self, caller: &Caller) -> Value {
        Editorial::stored(self.draft, self.notes(caller)).added_to(self.compiled.source(&self.card))
    }

    /// The keywords and abilities of every face.
    pub fn outlines(&self) -> impl Iterator<Item = &Outline> {
        self.compiled.faces.iter().flat_map(|face| &face.outlines)
    }
}

impl Summary {
    fn of(card: &Card, compiled: &CompiledCard) -> Self {
        let type_line = card.faces.iter().map(|face| face.type_line()).collect::<Vec<_>>().join(" // ");
        let costs = card.faces.iter().filter_map(|face| face.cost.as_deref()).filter(|cost| !cost.is_empty());
        let cost = costs.collect::<Vec<_>>().join(" // ");
        let rarity = card.printings.iter().find_map(|printing| printing.rarity.as_deref());
        let text = compiled.faces.iter().map(|face| face.text.as_str()).collect::<Vec<_>>().join("\n//\n");
        let (fields, mut end) = ([&card.key, &card.name, &type_line, &cost, rarity.unwrap_or_default(), &text], 0);
        let ends = fields.map(|field| {
            end += field.len();
            end
        });
        Self { fields: fields.concat().into(), ends, has_rarity: rarity.is_some() }
    }

    fn field(&self, index: usize) -> &str {
        &self.fields[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }

    pub fn key(&self) -> &str {
        self.field(0)
    }

    pub fn name(&self) -> &str {
        self.field(1)
    }

    pub fn type_line(&self) -> &str {
        self.field(2)
    }

    pub fn cost(&self) -> Option<&str> {
        Some(self.field(3)).filter(|cost| !cost.is_empty())
    }

    pub fn rarity(&self) -> Option<&str> {
        self.has_rarity.then(|| self.field(4))
    }

    pub fn text(&self) -> &str {
        self.field(5)
    }
}

impl Searchable for Entry {
    fn card(&self) -> &Card {
        &self.card
    }

    fn text(&self, face: usize) -> &str {
        &self.compiled.faces[face].text
    }

    fn outlines(&self, face: usize) -> &[Outline] {
        &self.compiled.faces[face].outlines
    }

    fn playable(&self) -> bool {
        self.compiled.playable
    }
}
