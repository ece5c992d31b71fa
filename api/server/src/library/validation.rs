//! The one check that every import, edit and validation goes through.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use cardwright_formats::merge;
use cardwright_lang::word::Word;
use cardwright_lang::{Card, Finding, GameSource, Placed, Reference, Severity};
use cardwright_lint::{Remark, Severities};
use cardwright_store::{Kind, Role, Subject};

use super::clashes::Claims;
use super::entry::Entry;
use super::files::{self, File};
use super::plan::{GamePlan, Plan, Wanted};
use super::shelf::Shelf;
use super::snapshot::Snapshot;
use super::view::View;
use super::{extras, storable};
use crate::access::Caller;

/// Files to store and things to remove, all or nothing.
#[derive(Default)]
pub struct Proposal {
    pub files: Vec<File>,
    pub removals: Vec<Subject>,
}

impl Proposal {
    pub fn games(&self) -> impl Iterator<Item = &str> {
        let removals = self.removals.iter().map(|subject| subject.game.as_str());
        self.files.iter().filter_map(|file| file.game.as_deref()).chain(removals)
    }
}

/// Works out what `proposal` would make of `base`, and everything that is wrong with it, in one pass.
pub fn validate(base: &Snapshot, caller: &Caller, proposal: Proposal) -> Plan {
    let mut plan = Plan::new(base);
    let games: Vec<String> = proposal.games().map(str::to_owned).collect();
    let Proposal { mut files, removals } = proposal;
    let mut seen = HashSet::new();
    for key in games.iter().filter(|&key| seen.insert(key)) {
        let mut own: Vec<&mut File> = files.iter_mut().filter(|file| file.game.as_ref() == Some(key)).collect();
        let removals: Vec<&Subject> = removals.iter().filter(|subject| subject.game == *key).collect();
        let shelf = base.shelf(caller, key).ok().map(|shelf| match caller.may(Role::Editor, Some(key)) {
            true => shelf.clone(),
            false => Arc::new(shelf.published()),
        });
        if shelf.is_none() && own.iter().all(|file| file.reading.document.rules.is_none()) {
            let mut unknown =
                Finding::unknown("unknown-game", "game", key, base.readable(caller).map(|game| game.key()));
            unknown.message += "; a new game needs a file with `rules`";
            own.iter_mut().for_each(|file| file.reading.findings.push(unknown.clone().at("$.game")));
            continue;
        }
        let game = check_game(key, shelf, &mut own, &removals, base.revision() + 1, &mut plan.findings);
        plan.add(game);
    }
    for mut file in files {
        let mut findings = std::mem::take(&mut file.reading.findings);
        if file.game.is_none() && !findings.iter().any(Finding::is_error) {
            let games = base.readable(caller).map(|game| game.key()).collect::<Vec<_>>().join(", ");
            findings.push(Finding::error("missing-game", format!("say which `game` the file is for: {games}")));
        }
        file.reading.locate(&mut findings);
        findings.sort_by_key(|finding| (finding.line, finding.column));
        findings.dedup();
        plan.findings.extend(findings.into_iter().map(|finding| Finding { file: file.name.clone(), ..finding }));
    }
    plan
}

/// Findings go to the file that they are about, or to `general`.
fn check_game(
    key: &str,
    shelf: Option<Arc<Shelf>>,
    files: &mut [&mut File],
    removals: &[&Subject],
    revision: i64,
    general: &mut Vec<Finding>,
) -> GamePlan {
    let stored = shelf.as_ref().map(|shelf| shelf.game.source.clone());
    let mut source = stored.unwrap_or_else(|| GameSource { key: key.into(), ..GameSource::default() });
    let mut wanted = Wanted::new();
    for subject in removals {
        match subject.kind {
            Kind::Definition(kind) => source.definitions.retain(|old| (old.kind, &old.name) != (kind, &subject.key)),
            Kind::Card => drop(wanted.insert(subject.key.clone(), None)),
            Kind::Rules => {}
        }
    }
    let (mut placed, mut claims, has_others) = (Vec::new(), Claims::default(), files.len() > 1);
    for file in files.iter_mut() {
        if has_others {
            let clashes = claims.clashes(file);
            file.reading.findings.extend(clashes);
        }
        let document = &file.reading.document;
        file.reading.findings.extend(storable::faults(key, document));
        files::absorb(&mut source, document);
        placed.push(place_cards(file, shelf.as_deref(), &mut wanted));
    }

    let game = GamePlan::new(shelf, source, wanted, revision);
    match game.after.compiled() {
        Err(findings) => {
            for finding in findings {
                let file = files.iter_mut().rev().find(|file| file.reading.document.holds(finding));
                file.map_or(&mut *general, |file| &mut file.reading.findings).push(finding.clone());
            }
        }
        Ok(view) => {
            general.extend(game.broken_cards());
            general.extend(orphans(&game, view));
            general.extend(makers_of_hidden_cards(&game, view));
            let rules: Vec<_> = files.iter().filter_map(|file| file.reading.document.rules.as_ref()).collect();
            let is_written = |section: &str| rules.iter().any(|rules| rules.contains_key(section));
            let mut rule_faults = if rules.is_empty() { Vec::new() } else { extras::faults(view, is_written) };
            for (file, keys) in files.iter_mut().zip(placed) {
                let cards =
                    keys.into_iter().filter_map(|key| Some(Placed { value: view.get(&key.value)?, path: key.path }));
                let findings = review(file, view, &cards.collect::<Vec<_>>());
                file.reading.findings.extend(findings);
                file.reading.findings.extend(rule_faults.extract_if(.., |fault| file.reading.document.holds(fault)));
                Severities::of(&view.game).apply(&mut file.reading.findings);
            }
            general.extend(rule_faults);
        }
    }
    game
}

/// Everything to say about one file, given its cards and its game as they would be stored.
fn review(file: &File, view: &View, cards: &[Placed<&Arc<Entry>>]) -> Vec<Finding> {
    // Each suggestion compares a name with every card's.
    const MOST_SUGGESTED: usize = 10;
    let (mut findings, mut dangled) = (Vec::new(), 0);
    let mut remarks = vec![Vec::new(); cards.len()];
    let own = cards.iter().filter(|_| !file.format.is_printed()).map(|placed| &**placed.value);
    for Remark { card, finding } in view.lint(&file.reading.document, own) {
        card.map_or(&mut findings, |index| &mut remarks[index]).push(finding);
    }
    for (Placed { path, value: entry }, remarks) in cards.iter().zip(remarks) {
        let dangling = entry.compiled.references.iter().filter(|reference| !resolves(view, reference)).map(|missing| {
            dangled += 1;
            let candidates = view.cards().take(if dangled <= MOST_SUGGESTED { usize::MAX } else { 0 });
            let names = candidates.map(|entry| entry.card.name.as_str());
            Finding::unknown("unknown-card", "card", &missing.name, names).at(&missing.path)
        });
        for mut finding in
            entry.findings.iter().cloned().chain(dangling).chain(drafts_named(view, entry)).chain(remarks)
        {
            if finding.is_error() && is_foreign(file, &entry.card, &finding) {
                finding.severity = Severity::Warning;
            }
            findings.push(file.format.place(finding, path).on_card(&entry.card.key));
        }
    }
    findings
}

/// A published card that makes a draft works for its editors, and for nobody else.
fn drafts_named(view: &View, entry: &Entry) -> impl Iterator<Item = Finding> {
    entry.compiled.references.iter().filter(|_| !entry.draft).filter_map(|reference| {
        let named = view.get(&view.catalog().referenced(Word::of(&reference.name))?.key).filter(|named| named.draft)?;
        let message = format!("`{}` is a draft, so only editors can run this; publish it too", named.card.name);
        Some(Finding::warning("names-draft", message).at(&reference.path))
    })
}

/// The same, of the cards that the change leaves as they are while it makes drafts of others.
fn makers_of_hidden_cards(game: &GamePlan, after: &View) -> Vec<Finding> {
    let before = game.before.as_ref().filter(|_| game.hides_cards).and_then(|shelf| shelf.compiled().ok());
    let Some(before) = before else { return Vec::new() };
    let was_fine = |entry: &&Arc<Entry>| {
        let old = before.get(&entry.card.key).filter(|old| Arc::ptr_eq(&old.card, &entry.card));
        old.is_some_and(|old| drafts_named(before, old).next().is_none())
    };
    let on_card = |entry: &Entry, finding: Finding| {
        let message = format!("in `{}`: {}", entry.card.name, finding.message);
        Finding { message, path: None, ..finding }.on_card(&entry.card.key)
    };
    let cards = after.cards().filter(was_fine);
    cards.flat_map(|entry| drafts_named(after, entry).map(move |finding| on_card(entry, finding))).collect()
}

/// What came from another program's file is kept with its gaps, also when it comes back in an export.
fn is_foreign(file: &File, card: &Card, finding: &Finding) -> bool {
    let is_behaviour = |path: &str| path.contains(".abilities") || path.contains(".keywords");
    !file.format.is_authored()
        || card.details.has("translated_from")
        || (card.details.has("oracle_id") && !finding.path.as_deref().is_some_and(is_behaviour))
}

/// Moves a file's cards into `wanted`, and returns the key that each has there.
fn place_cards(file: &mut File, shelf: Option<&Shelf>, wanted: &mut Wanted) -> Vec<Placed<String>> {
    let mut cards = std::mem::take(&mut file.reading.document.cards);
    let kept = shelf.map(|shelf| &shelf.cards);
    if file.merges && !cards.is_empty() {
        let stored = kept.into_iter().flat_map(BTreeMap::values).map(|kept| &*kept.card);
        let earlier = wanted.values().flatten().map(|(card, _)| card);
        let known = stored.filter(|card| !wanted.contains_key(&card.key)).chain(earlier);
        let (merged, findings) = merge(known, cards, file.format);
        file.reading.findings.extend(findings);
        cards = merged.into_iter().map(|merged| Placed { path: merged.path, value: merged.card }).collect();
    }
    let place = |Placed { path, value: card }: Placed<Card>| {
        let earlier = wanted.get(&card.key).and_then(Option::as_ref).map(|&(_, draft)| draft);
        let stored = || Some(kept?.get(card.key.as_str())?.draft);
        let draft = file.draft.or(earlier).or_else(stored).unwrap_or(false);
        if file.merges && draft && stored() == Some(false) {
            let message = format!("`{}` is published, and as a draft only editors will see it", card.name);
            file.reading.findings.push(Finding::warning("unpublishes", message).at(&path).on_card(&card.key));
        }
        let key = card.key.clone();
        wanted.insert(key.clone(), Some((card, draft)));
        Placed { path, value: key }
    };
    cards.into_iter().map(place).collect()
}

/// Refuses to delete a card that another card, or the game itself, creates or names.
fn orphans(game: &GamePlan, after: &View) -> Vec<Finding> {
    let before = game.before.as_ref().filter(|_| !game.deleted.is_empty()).and_then(|shelf| shelf.compiled().ok());
    let Some(before) = before else { return Vec::new() };
    let orphan = |owner: &str, references: &[Reference]| {
        let lost = references.iter().find(|named| resolves(before, named) && !resolves(after, named))?;
        Some(Finding::error("breaks-card", format!("`{owner}` needs the card `{}`", lost.name)))
    };
    let cards = after
        .cards()
        .filter_map(|entry| Some(orphan(&entry.card.name, &entry.compiled.references)?.on_card(&entry.card.key)));
    cards.chain(orphan(after.game.name(), &after.game.references)).collect()
}

fn resolves(view: &View, reference: &Reference) -> bool {
    view.catalog().referenced(Word::of(&reference.name)).is_some()
}
