//! Gathers the rows of a bulk file into cards, each with its printings.

use std::collections::{BTreeMap, HashSet};

use cardwright_lang::languages::Translation;
use cardwright_lang::names::slug;
use cardwright_lang::{Card, Finding, Placed, Severity};
use indexmap::IndexMap;

use super::row::Row;
use super::{REPRINTS, free_key, identity, is_extra, marked_key, same_printing, settle_printings};
use crate::json_rows::Outcome;
use crate::reading::{Options, Reading};

const MAX_REPORTED_ROWS: usize = 100;

pub(super) struct Collection<'a> {
    options: &'a Options<'a>,
    cards: IndexMap<String, CollectedCard>,
    findings: Vec<Finding>,
    bad_rows: usize,
}

struct CollectedCard {
    path: String,
    line: u32,
    card: Card,
    /// By language: what each face says in the best printing so far.
    translations: BTreeMap<String, (Rank, Vec<Translation>)>,
}

/// The printing that says the most is best, and then the newest. Its set and number settle a tie, so that the order of the
/// rows does not show.
type Rank = (usize, [Option<String>; 3]);

impl<'a> Collection<'a> {
    pub fn new(options: &'a Options<'a>) -> Self {
        Self { options, cards: IndexMap::new(), findings: Vec::new(), bad_rows: 0 }
    }

    pub fn add(&mut self, row: &Row, path: String, line: u32) {
        let identity = match identify(row) {
            Ok(identity) => identity,
            Err(fault) => {
                return self
                    .reject(Finding { line: Some(line), ..Finding::error("bad-row", fault.to_string()) }, &path);
            }
        };
        let game = self.options.game;
        let first = || CollectedCard { path, line, card: row.card(game), translations: BTreeMap::new() };
        let CollectedCard { card, translations, .. } = self.cards.entry(identity).or_insert_with(first);
        if let Some((language, faces)) = row.translations() {
            let said = faces.iter().flat_map(|face| [&face.name, &face.type_line, &face.text]).flatten().count();
            let rank = (said, [&row.released_at, &row.set, &row.collector_number].map(Clone::clone));
            if translations.get(&language).is_none_or(|(best, _)| rank > *best) {
                translations.insert(language, (rank, faces));
            }
        }
        // A gold-bordered or oversized reprint does not make its card an extra.
        if is_extra(card) && !row.is_extra() {
            *card = Card { printings: std::mem::take(&mut card.printings), ..row.card(game) };
        }
        let Some(printing) = row.printing() else { return };
        match card.printings.iter().position(|known| same_printing(known, &printing)) {
            Some(known) if row.is_english() => card.printings[known] = printing,
            Some(_) => {}
            None if card.printings.is_empty() => card.printings = vec![printing],
            None => card.printings.push(printing),
        }
    }

    /// Reports a row that cannot be read; the finding's path starts at the row, whose own path is `path`.
    pub fn reject(&mut self, finding: Finding, path: &str) {
        self.bad_rows += 1;
        if self.bad_rows <= MAX_REPORTED_ROWS {
            self.findings.push(Finding { severity: self.severity(), ..finding.within(path) });
        }
    }

    fn severity(&self) -> Severity {
        if self.options.skip_bad_rows { Severity::Warning } else { Severity::Error }
    }

    pub fn finish(mut self, outcome: Outcome) -> Reading {
        if self.bad_rows > MAX_REPORTED_ROWS {
            let message = format!("{} more rows are bad", self.bad_rows - MAX_REPORTED_ROWS);
            self.findings.push(Finding::new(self.severity(), "bad-row", message));
        }
        let mut reading = Reading { findings: self.findings, ..Reading::default() };
        if let Err(finding) = outcome {
            reading.findings.push(*finding);
            return reading;
        }
        if self.cards.is_empty() && self.bad_rows > 0 {
            reading.findings.push(Finding::error("empty-file", "no row of the file is a card"));
        }
        let mut keys = HashSet::new();
        for (identity, CollectedCard { path, line, mut card, translations }) in self.cards {
            for (language, (_, faces)) in translations {
                for (face, own) in card.faces.iter_mut().zip(faces).filter(|(_, own)| !own.is_empty()) {
                    face.translations.insert(language.clone(), own);
                }
            }
            card.key = free_key(&preferred_key(&card), &identity, |key| keys.contains(key));
            keys.insert(card.key.clone());
            settle_printings(&mut card);
            reading.lines.insert(path.clone(), line);
            reading.document.cards.push(Placed { path, value: card });
        }
        reading
    }
}

#[derive(Debug, thiserror::Error)]
enum BadRow {
    #[error("the row is a `{0}`, not a card")]
    OtherObject(String),
    #[error("the name is blank")]
    Nameless,
    #[error("the row has no `type_line`, `layout` or `set`; is this the file's format?")]
    OtherFormat,
}

/// What the rows of one card share.
fn identify(row: &Row) -> Result<String, BadRow> {
    if let Some(kind) = row.object.as_deref().filter(|&kind| kind != "card") {
        return Err(BadRow::OtherObject(kind.to_owned()));
    }
    if std::iter::once(row).chain(row.card_faces.iter().flatten()).any(|part| part.name.trim().is_empty()) {
        return Err(BadRow::Nameless);
    }
    if row.set.is_none() && row.layout.is_none() && row.type_line.is_none() {
        return Err(BadRow::OtherFormat);
    }
    Ok(match row.identifier() {
        Some((REPRINTS, id)) => format!("{id} {}", row.name),
        Some((_, id)) => id.to_owned(),
        None => format!("{} {}", row.name, row.layout.as_deref().unwrap_or("normal")),
    })
}

/// The key that a file of behaviour would give the same card. Extras leave those keys to the real cards.
fn preferred_key(card: &Card) -> String {
    let is_split = card.details.text("layout").is_some_and(|layout| layout == "split");
    let name = slug(if is_split { &card.name } else { &card.faces[0].name });
    let key = if card.token { format!("token-{name}") } else { name };
    match identity(card) {
        Some(identity) if is_extra(card) => marked_key(&key, &identity),
        _ => key,
    }
}
