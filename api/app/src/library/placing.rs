//! What each card of a file becomes: which stored card it is, whether it is a draft, and what its notes are.

use std::collections::BTreeMap;

use cardwright_formats::merge;
use cardwright_lang::{Card, Finding, Notes, Placed, Severity};

use super::files::File;
use super::loaded_game::LoadedGame;
use super::record::Record;
use super::sameness::same_behaviour;

/// What is wanted of each card: this version, or none at all.
pub(super) type Wanted = BTreeMap<String, Option<WantedCard>>;

pub(super) struct WantedCard {
    pub card: Card,
    pub draft: bool,
    pub notes: Option<Notes>,
    /// It comes from a file of printed data, which may be fetched every day.
    pub is_printed: bool,
}

impl WantedCard {
    /// Another version of a stored card, with its status and notes.
    pub fn in_place_of(record: &Record, card: Card) -> Self {
        Self { card, draft: record.draft, notes: record.notes.as_deref().cloned(), is_printed: false }
    }
}

/// A file's cards, once they are among those wanted.
pub(super) struct Placement {
    pub keys: Vec<Placed<String>>,
    /// Whether what is new in the file, and does not say, is a draft.
    pub is_among_drafts: bool,
}

/// Moves a file's cards into `wanted`.
pub(super) fn place_cards(file: &mut File, loaded: Option<&LoadedGame>, wanted: &mut Wanted) -> Placement {
    let record = |key: &str| loaded?.cards.get(key);
    let mut cards = joined(file, loaded, wanted);
    if file.format.is_authored() && loaded.is_some_and(|loaded| loaded.game.source.has_grammar()) {
        for Placed { value: card, .. } in &mut cards {
            // An edited translation is its editor's, and must not give way to a reading.
            if record(&card.key).is_some_and(|old| old.card.is_translated() && !same_behaviour(&old.card, card)) {
                card.forget_translation();
            }
        }
    }
    let known = |Placed { path, value: card }: &Placed<Card>| {
        let earlier = || Some(wanted.get(&card.key)?.as_ref()?.draft);
        file.says_draft(path).or_else(earlier).or_else(|| Some(record(&card.key)?.draft))
    };
    let statuses: Vec<Option<bool>> = cards.iter().map(known).collect();
    let has_draft_definition = file.reading.document.definitions.iter().any(|definition| {
        let stored = || loaded.is_some_and(|loaded| loaded.game.is_draft(definition.kind, &definition.name));
        file.says_draft(&definition.path()).unwrap_or_else(stored)
    });
    let count = |status| statuses.iter().filter(|&&known| known == status).count();
    // One withdrawn card must not hide what is new in a bulk file of thousands.
    let outweighed = if file.format.is_authored() { 0 } else { count(Some(false)) };
    let is_among_drafts = has_draft_definition || count(Some(true)) > outweighed;
    if is_among_drafts && count(None) > 0 {
        let message = "the file holds drafts, so its new cards are drafts too; `draft: false` publishes one";
        let path = cards.iter().zip(&statuses).find(|(_, status)| status.is_none()).map(|(card, _)| card.path.clone());
        file.reading.findings.push(Finding { path, ..Finding::new(Severity::Info, "among-drafts", message) });
    }

    let place = |(Placed { path, value: mut card }, status): (Placed<Card>, Option<bool>)| {
        card.faces.iter_mut().for_each(|face| face.translations.retain(|_, translation| !translation.is_empty()));
        let (key, draft) = (card.key.clone(), status.unwrap_or(is_among_drafts));
        if file.merges && draft && record(&key).is_some_and(|record| !record.draft) {
            let message = format!("`{}` is published, and as a draft only editors will see it", card.name);
            file.reading.findings.push(Finding::warning("unpublishes", message).at(&path).on_card(&key));
        }
        let said = file.reading.document.editorial.get(&path).cloned().unwrap_or_default();
        let notes = match (wanted.get(&key), record(&key)) {
            (Some(Some(earlier)), _) => said.over(earlier.notes.as_ref()),
            (_, Some(record)) => said.over(record.notes.as_deref()),
            (_, None) => said.into_notes(),
        };
        wanted.insert(key.clone(), Some(WantedCard { card, draft, notes, is_printed: file.format.is_printed() }));
        Placed { path, value: key }
    };
    Placement { keys: cards.into_iter().zip(statuses).map(place).collect(), is_among_drafts }
}

/// Takes the file's cards, each joined with the stored or earlier card that it matches.
fn joined(file: &mut File, loaded: Option<&LoadedGame>, wanted: &Wanted) -> Vec<Placed<Card>> {
    let cards = std::mem::take(&mut file.reading.document.cards);
    if !file.merges || cards.is_empty() {
        return cards;
    }
    let stored = loaded.into_iter().flat_map(|loaded| loaded.cards.values()).map(|record| &**record.card);
    let earlier = wanted.values().flatten().map(|earlier| &earlier.card);
    let known = stored.filter(|card| !wanted.contains_key(&card.key)).chain(earlier);
    let (merged, findings) = match &file.reading.sheet {
        Some(sheet) => sheet.merge(known, cards),
        None => merge(known, cards, file.format),
    };
    file.reading.findings.extend(findings);
    merged.into_iter().map(|merged| Placed { path: merged.path, value: merged.card }).collect()
}
