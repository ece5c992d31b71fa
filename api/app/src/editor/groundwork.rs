//! A game's rules and definitions, compiled once for all the edits that touch only its cards.
//!
//! A new definition has the grammar and every stored card compiled again, which can take seconds.

use std::sync::Arc;

use cardwright_lang::Document;

use crate::access::Caller;
use crate::library::{File, Proposal, Snapshot, validate};

pub(super) struct Groundwork {
    /// The game's files without their cards.
    documents: Vec<Document>,
    /// The base with those laid over it, unless laying all of the files over that would hide some finding.
    pub snapshot: Option<Snapshot>,
}

impl Groundwork {
    pub fn of(base: &Snapshot, key: &str, files: &[File], last: Option<&Arc<Self>>) -> Arc<Self> {
        let whole = || files.iter().map(|file| &file.reading.document);
        let without_cards = |whole: &Document| Document {
            rules: whole.rules.clone(),
            definitions: whole.definitions.clone(),
            ..Document::default()
        };
        // Whether a definition is a draft may depend on the cards beside it.
        let has_drafts = |own: &Document| own.draft.is_some() || own.editorial.values().any(|it| it.draft.is_some());
        let defining = || whole().filter(|own| own.rules.is_some() || !own.definitions.is_empty());
        let documents = if defining().any(has_drafts) { Vec::new() } else { defining().map(without_cards).collect() };
        if let Some(last) = last.filter(|last| last.documents == documents) {
            return last.clone();
        }
        let files = documents.iter().map(|document| File::of(key, document.clone(), Vec::new())).collect();
        let plan = validate(base, &Caller::operator(), Proposal { files, removals: Vec::new() });
        Arc::new(Self { documents, snapshot: plan.is_sound().then_some(plan.result) })
    }
}
