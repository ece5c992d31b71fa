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
    entries.map(|entry| Subject { card: &*entry.card, compiled: &entry.compiled }).collect()
}

/// The same, each with the abilities that it runs by. Those that were read are unpacked only for as long as this takes.
fn as_run<'a, T>(entries: impl Iterator<Item = &'a Entry>, then: impl FnOnce(&[Subject<'_>]) -> T) -> T {
    let cards: Vec<_> = entries.map(|entry| (entry.run(), &entry.compiled)).collect();
    then(&cards.iter().map(|(card, compiled)| Subject { card, compiled }).collect::<Vec<_>>())
}

impl View {
    /// What the rules say of one file, whose cards are `own`.
    pub(super) fn lint<'a>(&'a self, document: &Document, own: impl Iterator<Item = &'a Entry>) -> Vec<Remark> {
        let (definitions, everything) = (&document.definitions, &subjects(self.cards().map(|entry| &**entry)));
        let has_conventions = document.rules.as_ref().is_some_and(|rules| rules.contains_key("conventions"));
        as_run(own, |cards| rules::check(&Scope { game: &self.game, cards, definitions, has_conventions, everything }))
    }

    /// What one rule says of these cards.
    pub(super) fn breaches<'a>(
        &'a self,
        rule: &str,
        own: impl Iterator<Item = &'a Entry>,
    ) -> Vec<(&'a Entry, Finding)> {
        let own: Vec<&Entry> = own.collect();
        let everything = &subjects(self.cards().map(|entry| &**entry));
        let remarks = as_run(own.iter().copied(), |cards| {
            let scope = Scope { game: &self.game, cards, definitions: &[], has_conventions: false, everything };
            rules::check_only(rule, &scope).into_iter()
        });
        remarks.filter_map(|Remark { card, finding }| Some((own[card?], finding))).collect()
    }

    pub fn decomposition(&self) -> Report {
        let (game, definitions) = (&self.game, &self.game.source().definitions);
        as_run(self.cards().map(|entry| &**entry), |cards| {
            Report::of_game(&Scope { game, cards, definitions, has_conventions: false, everything: cards })
        })
    }

    /// `sides` are the original and the rewrite.
    pub fn compare(&self, [original, rewrite]: &[Value; 2], settings: Settings<'_>) -> Result<Comparison> {
        let stored = |key: &str| self.get(key).map(|entry| Card::clone(&entry.card));
        let read =
            |side, path| Side::read(side, self.catalog(), stored).map_err(|finding| Box::new(finding.within(path)));
        Ok(compare(self.catalog(), [read(original, "$.original")?, read(rewrite, "$.rewrite")?], settings)?)
    }
}
