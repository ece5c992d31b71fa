//! Files of one import that say different things under one name, so that only the last would count.

use std::collections::HashMap;

use cardwright_formats::with_other_languages;
use cardwright_lang::{Card, Editorial, Finding, Placed};
use serde_json::Value;

use super::files::File;
use super::sameness::same_text;

/// What one file says under a name.
struct Claim<'f> {
    file: &'f File,
    path: String,
    body: Body<'f>,
}

enum Body<'f> {
    Written(&'f Value),
    /// With its place among the file's cards.
    Card(usize, &'f Card),
}

/// For each file, a finding for each section of rules, definition and card that an earlier file has otherwise.
pub(super) fn clashes<'f>(files: impl Iterator<Item = &'f File>) -> Vec<Vec<Finding>> {
    let mut claims: HashMap<String, Vec<Claim<'f>>> = HashMap::new();
    let of_file = |file: &'f File| {
        let (document, mut findings) = (&file.reading.document, Vec::new());
        let mut claim = |what: String, path: String, body| {
            let (new, earlier) = (Claim { file, path, body }, claims.entry(what.clone()).or_default());
            let mut others =
                earlier.iter().filter(|old| (&old.file.name, &old.file.reading.tab) != (&file.name, &file.reading.tab));
            if let Some((old, how)) = others.find_map(|old| Some((old, old.differs(&new)?))) {
                let tab = old.file.reading.tab.as_ref().map(|tab| format!("the sheet `{tab}`"));
                let other = Vec::from_iter(tab.into_iter().chain(old.file.name.clone())).join(" of ");
                let message = format!("{what} is also in {other}{how}, and only one can be kept");
                let card = if let Body::Card(_, card) = new.body { Some(card.key.clone()) } else { None };
                findings.push(Finding { card, ..Finding::error("duplicate-key", message).at(new.path) });
            } else {
                earlier.push(new);
            }
        };
        if !file.format.is_authored() {
            return findings;
        }
        for (section, body) in document.rules.iter().flatten() {
            claim(format!("the `{section}` section of the rules"), format!("$.rules.{section}"), Body::Written(body));
        }
        for definition in &document.definitions {
            let what = format!("the {} `{}`", definition.kind.name(), definition.name);
            claim(what, definition.path(), Body::Written(&definition.body));
        }
        for (row, Placed { path, value: card }) in document.cards.iter().enumerate() {
            claim(format!("the card key `{}`", card.key), path.clone(), Body::Card(row, card));
        }
        findings
    };
    files.map(of_file).collect()
}

impl Claim<'_> {
    /// How a later claim differs from this one, as words to follow the file's name.
    fn differs(&self, later: &Self) -> Option<&'static str> {
        let [first, second] = match (&self.body, &later.body) {
            (Body::Written(first), Body::Written(second)) => [Value::clone(first), Value::clone(second)],
            // Sheets with different columns add up. They agree if the first, said again, would change nothing.
            (Body::Card(_, first), _) => {
                let both = later.over(first);
                [self.over(&both).to_value(), both.to_value()]
            }
            _ => return None,
        };
        let (own, other) = (self.editorial(), later.editorial());
        let is_other = |(name, text): (&String, _)| other.private.get(name).is_some_and(|other| other != text);
        let differences = [
            (first != second, ""),
            (own.private.iter().any(is_other), " with other private fields"),
            (!same_text(&first, &second), " with its fields in another order"),
            (own.draft.zip(other.draft).is_some_and(|(own, other)| own != other), " with another `draft`"),
            (own.notes.zip(other.notes).is_some_and(|(own, other)| own != other), " with other notes"),
        ];
        differences.into_iter().find_map(|(differs, how)| differs.then_some(how))
    }

    /// What this claim makes of a card.
    fn over(&self, old: &Card) -> Card {
        match (&self.body, &self.file.reading.sheet) {
            (&Body::Card(row, new), Some(sheet)) => sheet.lay(row, new, old).unwrap_or_else(|_| old.clone()),
            (&Body::Card(_, new), None) => with_other_languages(new.clone(), old),
            (Body::Written(_), _) => old.clone(),
        }
    }

    fn editorial(&self) -> Editorial {
        let own = self.file.reading.document.editorial.get(&self.path).cloned().unwrap_or_default();
        Editorial { draft: self.file.says_draft(&self.path), ..own }
    }
}
