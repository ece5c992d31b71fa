//! The one check that every import, edit and validation goes through.

use std::collections::HashSet;
use std::sync::Arc;

use cardwright_formats::Sheet;
use cardwright_lang::word::Word;
use cardwright_lang::{Card, Finding, GameSource, Placed, Reference, Severity};
use cardwright_lint::rules::translation_differs;
use cardwright_lint::{Remark, Severities};
use cardwright_store::{Kind, Role, Subject};

use super::clashes::clashes;
use super::entry::Entry;
use super::files::{self, File, Proposal};
use super::loaded_game::LoadedGame;
use super::placing::{Wanted, place_cards};
use super::plan::{GamePlan, Plan};
use super::snapshot::Snapshot;
use super::view::View;
use super::{contradictions, drafts, extras, needs, storable};
use crate::access::Caller;

/// Works out what `proposal` would make of `base`, and everything that is wrong with it, in one pass.
pub fn validate(base: &Snapshot, caller: &Caller, proposal: Proposal) -> Plan {
    let mut plan = Plan::new(base);
    let games: Vec<String> = proposal.games().map(str::to_owned).collect();
    let Proposal { mut files, removals } = proposal;
    let mut seen = HashSet::new();
    for key in games.iter().filter(|&key| seen.insert(key)) {
        let mut own: Vec<&mut File> = files.iter_mut().filter(|file| file.game.as_ref() == Some(key)).collect();
        own.sort_by_key(|file| file.reading.sheet.as_ref().is_some_and(Sheet::is_nameless));
        let removals: Vec<&Subject> = removals.iter().filter(|subject| subject.game == *key).collect();
        let mut loaded = base.game(caller, key).ok().cloned();
        if !caller.may(Role::Editor, Some(key)) {
            // They store nothing and see no drafts, so their own file is checked as if it had none.
            loaded = loaded.map(|loaded| Arc::new(loaded.published()));
            own.iter_mut().for_each(|file| file.draft = Some(false));
        }
        if loaded.is_none() && own.iter().all(|file| file.reading.document.rules.is_none()) {
            let mut unknown =
                Finding::unknown("unknown-game", "game", key, base.readable(caller).map(|game| game.key()));
            unknown.message += "; a new game needs a file with `rules`";
            own.iter_mut().for_each(|file| file.reading.findings.push(unknown.clone().at("$.game")));
            continue;
        }
        let game = check_game(key, loaded, &mut own, &removals, base.revision() + 1, &mut plan.findings);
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
    loaded: Option<Arc<LoadedGame>>,
    files: &mut [&mut File],
    removals: &[&Subject],
    revision: i64,
    general: &mut Vec<Finding>,
) -> GamePlan {
    let stored = loaded.as_ref().map(|loaded| loaded.game.source.clone());
    let mut source = stored.unwrap_or_else(|| GameSource { key: key.into(), ..GameSource::default() });
    let mut wanted = Wanted::new();
    for subject in removals {
        match subject.kind {
            Kind::Definition(kind) => source.definitions.retain(|old| (old.kind, &old.name) != (kind, &subject.key)),
            Kind::Card => drop(wanted.insert(subject.key.clone(), None)),
            Kind::Rules => {}
        }
    }
    if files.len() > 1 {
        let clashes = clashes(files.iter().map(|file| &**file));
        files.iter_mut().zip(clashes).for_each(|(file, clashes)| file.reading.findings.extend(clashes));
    }
    for file in files.iter_mut() {
        let document = &file.reading.document;
        file.reading.findings.extend(storable::faults(key, document));
        files::absorb(&mut source, document);
    }
    contradictions::mark(files, &source);
    let placed: Vec<_> = files.iter_mut().map(|file| place_cards(file, loaded.as_deref(), &mut wanted)).collect();

    let drafts = drafts::settle(loaded.as_deref().unwrap_or(&LoadedGame::empty(key)), &source, &wanted, files, &placed);
    if let Some(loaded) = loaded.as_ref().filter(|_| !wanted.is_empty()) {
        // The checks compare with this view, and once it is built the next one compiles only the cards that change.
        let _ = loaded.compiled();
    }
    let game = GamePlan::new(loaded, source, drafts, wanted, revision);
    let mistakes = game.grammar_mistakes();
    match game.after.compiled().and_then(|view| if mistakes.is_empty() { Ok(view) } else { Err(&mistakes[..]) }) {
        Err(findings) => {
            for finding in findings {
                let file = files.iter_mut().rev().find(|file| file.reading.document.holds(finding));
                file.map_or(&mut *general, |file| &mut file.reading.findings).push(finding.clone());
            }
        }
        Ok(view) => {
            general.extend(game.broken_cards());
            general.extend(needs::faults(&game));
            let rules: Vec<_> = files.iter().filter_map(|file| file.reading.document.rules.as_ref()).collect();
            let is_written = |section: &str| rules.iter().any(|rules| rules.contains_key(section));
            let mut rule_faults = if rules.is_empty() { Vec::new() } else { extras::faults(view, is_written) };
            for (file, placement) in files.iter_mut().zip(placed) {
                let cards = placement
                    .keys
                    .into_iter()
                    .filter_map(|key| Some(Placed { value: view.get(&key.value)?, path: key.path }));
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
    if file.format.is_printed() {
        let language = &view.game.source().languages()[0];
        for (Placed { value: entry, .. }, remarks) in
            cards.iter().zip(&mut remarks).filter(|(it, _)| it.value.compiled.has_translations)
        {
            *remarks = translation_differs::findings(&entry.card, language, |face| &entry.faces[face].text);
        }
    }
    for (Placed { path, value: entry }, remarks) in cards.iter().zip(remarks) {
        let dangling = entry.compiled.references.iter().filter(|reference| !resolves(view, reference)).map(|missing| {
            dangled += 1;
            let candidates = view.cards().take(if dangled <= MOST_SUGGESTED { usize::MAX } else { 0 });
            let names = candidates.map(|entry| entry.summary.name());
            Finding::unknown("unknown-card", "card", &missing.name, names).at(&missing.path)
        });
        for mut finding in entry.findings.iter().cloned().chain(dangling).chain(remarks) {
            let text = finding.path.as_deref().and_then(|path| entry.compiled.text_behind(&entry.card, path));
            if finding.is_error() && (text.is_some() || is_foreign(file, &entry.card, &finding)) {
                finding.severity = Severity::Warning;
            }
            finding.path = text.or(finding.path);
            findings.push(file.format.place(finding, path).on_card(&entry.card.key));
        }
    }
    findings
}

/// What came from another program's file is kept with its gaps, also when it comes back in an export.
fn is_foreign(file: &File, card: &Card, finding: &Finding) -> bool {
    !file.format.is_authored() || is_of_foreign_part(card, finding)
}

pub(super) fn is_of_foreign_part(card: &Card, finding: &Finding) -> bool {
    let is_behaviour = |path: &str| path.contains(".abilities") || path.contains(".keywords");
    card.is_translated() || (card.details.has("oracle_id") && !finding.path.as_deref().is_some_and(is_behaviour))
}

pub(super) fn resolves(view: &View, reference: &Reference) -> bool {
    view.catalog().referenced(Word::of(&reference.name)).is_some()
}
