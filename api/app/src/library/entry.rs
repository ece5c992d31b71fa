//! A stored card, compiled.

use std::borrow::Cow;
use std::sync::Arc;

use cardwright_lang::names::squash;
use cardwright_lang::reading::LAYOUT;
use cardwright_lang::tree::{Definition, DefinitionId};
use cardwright_lang::{Card, CompiledCard, CompiledFace, Editorial, Finding, Game, Lazy, Listing, Notes, Outline};
use cardwright_search::Searchable;
use cardwright_store::Role;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::record::Record;
use super::sameness::same_behaviour;
use super::summary::Summary;
use crate::access::Caller;

/// One that comes from an index file unpacks `card` and `faces`, and compiles itself, only as far as it is read. So a
/// loop over all of a game's cards should keep to `summary` and to the listing's own fields.
pub struct Entry {
    pub game: Arc<Game>,
    pub card: Arc<Lazy<Card>>,
    pub compiled: Arc<Listing>,
    pub faces: Arc<Lazy<Vec<FaceOutline>>>,
    /// Why it is not playable, though it compiles.
    pub(super) dispute: Option<String>,
    /// What the compiler said of it. Paths start at the card.
    pub findings: Vec<Finding>,
    pub draft: bool,
    /// Published cards have them too, so they are read through [`Self::notes`].
    pub(super) notes: Option<Arc<Notes>>,
    pub revision: i64,
    pub summary: Summary,
}

/// What search and the store need of a compiled face.
#[derive(Serialize, Deserialize)]
pub struct FaceOutline {
    pub outlines: Vec<Outline>,
    pub faults: Vec<String>,
    pub text: String,
    pub definitions: Vec<DefinitionId>,
}

impl Entry {
    pub(super) fn new(game: &Arc<Game>, record: &Record, compiled: CompiledCard, findings: Vec<Finding>) -> Self {
        let Record { card, draft, notes, revision, .. } = record.clone();
        let summary = Summary::of(&card, &Vec::from_iter(compiled.faces.iter().map(|face| face.text.as_str())));
        let compiled = Arc::new(compiled);
        let (listing, game) = (Arc::new(Listing::of(compiled.clone())), game.clone());
        let faces = Arc::new(Lazy::new(move || compiled.faces.iter().map(FaceOutline::of).collect()));
        Self { game, card, compiled: listing, faces, dispute: None, findings, draft, notes, revision, summary }
    }

    /// A card that is not playable, for the reason that `finding` gives.
    pub(super) fn disputed(game: &Arc<Game>, record: &Record, finding: Finding) -> Self {
        let dispute = Some(finding.message.clone());
        let (compiled, mut findings) = compile(game, &record.card, dispute.as_deref());
        findings.push(finding);
        Self { dispute, ..Self::new(game, record, compiled, findings) }
    }

    /// The entry of a later version, if that differs only in what nothing compiles, such as its prices.
    pub(super) fn reused_for(&self, record: &Record) -> Option<Self> {
        let (old, new): (&Card, &Card) = (&self.card, &record.card);
        let is_same = (&old.name, old.token, old.is_translated()) == (&new.name, new.token, new.is_translated())
            && old.details.text(LAYOUT) == new.details.text(LAYOUT)
            && old.faces == new.faces
            && same_behaviour(old, new);
        is_same.then(|| Self {
            game: self.game.clone(),
            card: record.card.clone(),
            compiled: self.compiled.clone(),
            faces: self.faces.clone(),
            dispute: self.dispute.clone(),
            findings: self.findings.clone(),
            draft: record.draft,
            notes: record.notes.clone(),
            revision: record.revision,
            summary: Summary::of(new, &Vec::from_iter(self.faces.iter().map(|face| face.text.as_str()))),
        })
    }

    /// The card with the keywords and abilities that it runs by, read or written.
    pub fn run(&self) -> Cow<'_, Card> {
        if self.compiled.was_read() { self.compiled.as_run(&self.card) } else { Cow::Borrowed(&self.card) }
    }

    /// False if neither its text nor what was written for it has any of these squashed words. Nothing is compiled.
    pub(crate) fn may_mention(&self, words: &[String]) -> bool {
        let has_one = |text: &str| Some(squash(text)).is_some_and(|text| words.iter().any(|word| text.contains(word)));
        let written = || self.card.faces.iter().flat_map(|face| face.keywords.iter().chain(&face.abilities));
        has_one(self.summary.text())
            || (self.summary.has_written_behaviour && written().any(|ability| has_one(&ability.to_string())))
    }

    /// `None` for anyone but an editor of its game.
    pub fn notes(&self, caller: &Caller) -> Option<&Notes> {
        self.notes.as_deref().filter(|_| caller.may(Role::Editor, Some(self.game.key())))
    }

    /// The card as a native file writes it, with as much as `caller` may see.
    pub fn source(&self, caller: &Caller) -> Value {
        Editorial::stored(self.draft, self.notes(caller)).added_to(self.compiled.source(&self.card))
    }

    /// What a list of search results shows of it.
    pub fn brief(&self) -> Value {
        serde_json::json!({
            "game": self.game.key(), "key": self.card.key, "name": self.card.name, "cost": self.summary.cost(),
            "typeLine": self.summary.type_line(), "text": self.summary.text(), "rarity": self.summary.rarity(),
            "playable": self.compiled.playable, "draft": self.draft,
        })
    }

    /// The keywords and abilities of every face.
    pub fn outlines(&self) -> impl Iterator<Item = &Outline> {
        self.faces.iter().flat_map(|face| &face.outlines)
    }

    /// The definitions that it is built from, at any depth. One that two faces use comes twice.
    pub fn definitions(&self) -> impl Iterator<Item = &Definition> {
        self.faces.iter().flat_map(|face| &face.definitions).map(|&id| self.game.definitions.by_id(id))
    }

    /// Why it is not playable: one reason for each part that the engine does not run.
    pub fn gaps(&self) -> impl Iterator<Item = &str> {
        let faces = if self.compiled.playable { &[][..] } else { &self.faces[..] };
        let abilities = faces.iter().flat_map(|face| &face.outlines).filter_map(|outline| outline.gap.as_ref());
        faces.iter().flat_map(|face| &face.faults).chain(abilities).map(String::as_str)
    }
}

pub(super) fn compile(game: &Game, card: &Card, dispute: Option<&str>) -> (CompiledCard, Vec<Finding>) {
    let (mut compiled, findings) = game.compile_card(card);
    if let Some(reason) = dispute {
        compiled.playable = false;
        compiled.faces[0].faults.push(reason.to_owned());
    }
    (compiled, findings)
}

impl FaceOutline {
    fn of(face: &CompiledFace) -> Self {
        let CompiledFace { outlines, faults, text, definitions, .. } = face;
        Self {
            outlines: outlines.clone(),
            faults: faults.clone(),
            text: text.clone(),
            definitions: definitions.clone(),
        }
    }
}

impl Searchable for Entry {
    fn card(&self) -> &Card {
        &self.card
    }

    fn text(&self, face: usize) -> &str {
        &self.faces[face].text
    }

    fn outlines(&self, face: usize) -> &[Outline] {
        &self.faces[face].outlines
    }

    fn playable(&self) -> bool {
        self.compiled.playable
    }

    fn key(&self) -> &str {
        self.summary.key()
    }

    fn name(&self) -> &str {
        self.summary.name()
    }
}
