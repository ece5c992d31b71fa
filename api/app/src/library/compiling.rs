//! Making entries of stored cards: each is compiled, and one with both text and abilities is held to its text.

use std::collections::BTreeMap;
use std::sync::Arc;

use cardwright_lang::{Catalog, Game};
use cardwright_lint::Severities;
use cardwright_lint::compare::{Readings, TextCheck};
use cardwright_lint::rules::text_differs;

use super::entry::Entry;
use super::record::Record;
use crate::cores::on_all_cores;

const BATCH: usize = 200;

/// `known` are the entries that these will join or replace, compiled for the same game.
pub(super) fn compile<'a>(
    game: &Arc<Game>,
    known: &BTreeMap<Arc<str>, Arc<Entry>>,
    cards: impl Iterator<Item = &'a Record>,
) -> Vec<Arc<Entry>> {
    let cards: Vec<&Record> = cards.collect();
    let batches: Vec<_> = cards.chunks(BATCH).collect();
    let checks_text = game.has_grammar() && !Severities::of(game).is_off(text_differs::RULE.code);
    let compile = |record: &&Record| match known.get(&record.key).and_then(|old| old.reused_for(record)) {
        Some(entry) => (Arc::new(entry), None),
        None => {
            let (compiled, findings) = game.compile_card(&record.card);
            let entry = Arc::new(Entry::new(game, record, compiled, findings));
            let readings = (checks_text && says_it_twice(&entry)).then(|| Readings::of(game, &entry.run()));
            (entry, readings.flatten())
        }
    };
    let compiled = on_all_cores(batches.len(), |batch| batches[batch].iter().map(compile).collect::<Vec<_>>());
    let (mut entries, readings): (Vec<_>, Vec<_>) = compiled.into_iter().flatten().unzip();
    let doubted: Vec<_> = readings.into_iter().enumerate().filter_map(|(at, read)| Some((at, read?))).collect();
    if !doubted.is_empty() {
        let all = known.values().chain(&entries).map(|entry| (&entry.compiled.key, entry.compiled.clone()));
        let catalog = Catalog::of(game.clone(), all.collect::<BTreeMap<_, _>>().into_values().collect());
        let check = TextCheck::new(&catalog);
        let found =
            on_all_cores(doubted.len(), |nth| check.difference(&entries[doubted[nth].0].run(), &doubted[nth].1));
        for (&(at, _), finding) in doubted.iter().zip(found) {
            if let Some(finding) = finding {
                entries[at] = Arc::new(Entry::disputed(game, cards[at], finding));
            }
        }
    }
    entries
}

/// Whether a face that would run has both text, and behaviour that a person wrote.
fn says_it_twice(entry: &Entry) -> bool {
    let mut faces = entry.card.faces.iter();
    entry.compiled.playable && !entry.card.is_translated() && faces.any(|face| face.text.is_some() && !face.is_bare())
}
