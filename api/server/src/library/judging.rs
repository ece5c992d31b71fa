//! A compiled game, as the validator's rules, audit and comparison take it.

use cardwright_lang::{Card, Document, Finding};
use cardwright_lint::audit::Report;
use cardwright_lint::compare::{Comparison, Settings, Side, compare};
use cardwright_lint::{Remark, Scope, Subject, rules};
use serde_json::Value;

use super::entry::Entry;
use super::view::View;
use crate::error::Result;

fn subjects<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<Subject<'a>> {
    entries.map(|entry| Subject { card: &entry.card, compiled: &entry.compiled }).collect()
}

impl View {
    /// What the rules say of one file, whose cards are `own`.
    pub(super) fn lint<'a>(&'a self, document: &Document, own: impl Iterator<Item = &'a Entry>) -> Vec<Remark> {
        let (cards, everything) = (subjects(own), subjects(self.cards().map(|entry| &**entry)));
        rules::check(&Scope {
            game: &self.game,
            cards: &cards,
            definitions: &document.definitions,
            has_conventions: document.rules.as_ref().is_some_and(|rules| rules.contains_key("conventions")),
            everything: &everything,
        })
    }

    /// What one rule says of these cards.
    pub(super) fn breaches<'a>(
        &'a self,
        rule: &str,
        own: impl Iterator<Item = &'a Entry>,
    ) -> Vec<(&'a Entry, Finding)> {
        let own: Vec<&Entry> = own.collect();
        let (cards, everything) = (&subjects(own.iter().copied()), &subjects(self.cards().map(|entry| &**entry)));
        let scope = Scope { game: &self.game, cards, definitions: &[], has_conventions: false, everything };
        let remarks = rules::check_only(rule, &scope).into_iter();
        remarks.filter_map(|Remark { card, finding }| Some((own[card?], finding))).collect()
    }

    pub fn decomposition(&self) -> Report {
        let (game, cards) = (&self.game, &subjects(self.cards().map(|entry| &**entry)));
        let definitions = &game.source().definitions;
        Report::of_game(&Scope { game, cards, definitions, has_conventions: false, everything: cards })
    }

    /// `sides` are the original and the rewrite.
    pub fn compare(&self, [original, rewrite]: &[Value; 2], settings: Settings<'_>) -> Result<Comparison> {
        let stored = |key: &str| self.get(key).map(|entry| Card::clone(&entry.card));
        let read =
            |side, path| Side::read(side, self.catalog(), stored).map_err(|finding| Box::new(finding.within(path)));
        Ok(compare(self.catalog(), [read(original, "$.original")?, read(rewrite, "$.rewrite")?], settings)?)
    }
}
