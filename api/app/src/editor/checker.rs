//! Validating the folders of the open files. A game is validated again only when one of its files has changed.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cardwright_lang::layout::Layout;
use cardwright_lang::{Finding, Severity};

use super::analysis::{Analysis, CheckedGame, Project, Report};
use super::folder::Folder;
use super::groundwork::Groundwork;
use super::navigation::is_starter_copy;
use super::scenarios;
use super::source::{LARGEST_FILE, Role, Source};
use crate::access::Caller;
use crate::files;
use crate::library::{File, Intake, Proposal, Snapshot, validate};

/// It may be stopped at any interrupt point, and used again.
pub struct Checker {
    base: Snapshot,
    memories: HashMap<PathBuf, Memory>,
}

/// What is kept of one folder between checks.
#[derive(Default)]
struct Memory {
    saved: Folder,
    /// The last version of each file that could be read.
    sound: HashMap<PathBuf, Arc<Source>>,
    /// The files that name no game, and whose game cannot be told, are under the empty key.
    games: HashMap<String, Arc<CheckedGame>>,
    runs: HashMap<PathBuf, Run>,
}

/// The findings of a scenario file, and what they were worked out from.
struct Run {
    source: Arc<Source>,
    games: Vec<Arc<CheckedGame>>,
    findings: Vec<Finding>,
}

fn are_same<T>(these: &[Arc<T>], those: &[Arc<T>]) -> bool {
    these.iter().map(Arc::as_ptr).eq(those.iter().map(Arc::as_ptr))
}

fn name_of(source: &Source) -> String {
    source.path.display().to_string()
}

impl Checker {
    /// The files are laid over `base`.
    pub fn new(base: Snapshot) -> Self {
        Self { base, memories: HashMap::new() }
    }

    /// An open file belongs with the innermost of the `roots` that holds it, or else with its own folder.
    pub fn check(&mut self, roots: &[PathBuf], open: &[Arc<Source>]) -> Analysis {
        let (mut analysis, mut folders) = (Analysis::default(), BTreeMap::<&Path, Vec<Arc<Source>>>::new());
        for source in open {
            let too_large =
                || Finding::warning("too-large", format!("a file of over {LARGEST_FILE} bytes is not checked"));
            let is_too_large = source.role() == Role::TooLarge;
            analysis
                .reports
                .insert(source.path.clone(), Report::new(source, Vec::from_iter(is_too_large.then(too_large))));
            analysis.projects.insert(source.path.clone(), Arc::default());
            let around =
                roots.iter().filter(|root| source.path.starts_with(root)).max_by_key(|root| root.iter().count());
            if !is_too_large && source.role() != Role::Unrelated {
                let root = around.map(PathBuf::as_path).or(source.path.parent()).unwrap_or(&source.path);
                folders.entry(root).or_default().push(source.clone());
            }
        }
        self.memories.retain(|root, _| folders.contains_key(root.as_path()));
        for (root, open) in folders {
            self.memories.entry(root.to_owned()).or_default().check(&self.base, root, &open, &mut analysis);
        }
        analysis.reports.retain(|path, _| !is_starter_copy(path));
        analysis
    }
}

impl Memory {
    fn check(&mut self, base: &Snapshot, root: &Path, open: &[Arc<Source>], analysis: &mut Analysis) {
        let saved = self.saved.read(root, &mut analysis.notes);
        let newest = self.newest(&saved, open);
        let project = Arc::new(self.validate(base, &newest, open));
        let mut findings = HashMap::<String, Vec<Finding>>::new();
        for game in project.games.values() {
            // What is about the whole game goes to an open file, and best to one that defines some of it.
            let own = open.iter().filter(|source| game.files.iter().any(|file| file.path == source.path));
            let host = own.min_by_key(|source| source.document().0.cards.len()).or(game.files.first());
            for finding in &game.findings {
                let name = finding.file.clone().or(host.map(|source| name_of(source))).unwrap_or_default();
                findings.entry(name).or_default().push(finding.clone());
            }
        }
        self.runs.retain(|path, _| open.iter().any(|source| source.path == *path));
        for source in newest.iter().chain(open.iter().filter(|source| source.role() == Role::Scenarios)) {
            let is_open = open.iter().any(|own| own.path == source.path);
            let mut own = findings.remove(&name_of(source)).unwrap_or_default();
            if source.role() != Role::Imported {
                match source.value() {
                    Err(mistake) => own = vec![mistake.clone()],
                    Ok(_) if source.role() == Role::Scenarios => own = self.run(source, &project),
                    Ok(_) => {}
                }
            }
            if is_open && !own.iter().any(Finding::is_error) {
                let keys =
                    source.games().chain(project.only_game.clone().filter(|_| source.role() == Role::Native)).take(1);
                own.extend(keys.filter_map(|key| not_checked(project.games.get(&key)?)));
            }
            if is_open || !own.is_empty() {
                analysis.reports.insert(source.path.clone(), Report::new(source, own));
            }
        }
        analysis.projects.extend(open.iter().map(|source| (source.path.clone(), project.clone())));
    }

    /// The card files, open ones in place of saved ones, in the order in which a command reads them.
    fn newest(&mut self, saved: &[Arc<Source>], open: &[Arc<Source>]) -> Vec<Arc<Source>> {
        let typed = || open.iter().filter(|source| source.role() != Role::Imported);
        let mut newest: BTreeMap<&Path, &Arc<Source>> = saved.iter().map(|source| (&*source.path, source)).collect();
        for source in typed() {
            let was = newest.insert(&source.path, source).filter(|was| !self.sound.contains_key(&was.path));
            let was = was.filter(|was| source.value().is_err() && was.value().is_ok());
            self.sound.extend(was.map(|was| (was.path.clone(), was.clone())));
        }
        newest.retain(|_, source| matches!(source.role(), Role::Native | Role::Imported));
        self.sound.retain(|path, _| newest.contains_key(path.as_path()));
        let sound = newest.values().filter(|source| source.role() == Role::Imported || source.value().is_ok());
        self.sound.extend(sound.map(|&source| (source.path.clone(), source.clone())));
        let mut newest: Vec<_> = newest.into_values().cloned().collect();
        newest.sort_by_cached_key(|source| files::rank(&name_of(source).to_lowercase()));
        newest
    }

    fn validate(&mut self, base: &Snapshot, newest: &[Arc<Source>], open: &[Arc<Source>]) -> Project {
        let sources: Vec<Arc<Source>> =
            newest.iter().filter_map(|source| self.sound.get(&source.path).cloned()).collect();
        let mut by_game = BTreeMap::<String, Vec<File>>::new();
        for file in propose(base, &sources).files {
            by_game.entry(file.game.clone().unwrap_or_default()).or_default().push(file);
        }
        let defined =
            by_game.iter().filter(|(_, files)| files.iter().any(|file| file.reading.document.rules.is_some()));
        let keys: BTreeSet<&String> = defined.map(|(key, _)| key).chain(base.games.keys()).collect();
        let mut project = Project {
            keys: keys.into_iter().filter(|key| !key.is_empty()).cloned().collect(),
            only_game: by_game.keys().next().filter(|key| by_game.len() == 1 && !key.is_empty()).cloned(),
            games: BTreeMap::new(),
        };
        let open_names: Vec<_> = open.iter().map(|source| Some(name_of(source))).collect();
        let in_use = by_game.iter().filter(|(_, files)| files.iter().any(|file| open_names.contains(&file.name)));
        let named = open.iter().flat_map(|source| source.games()).filter(|key| project.keys.contains(key));
        let wanted: BTreeSet<String> = in_use.map(|(key, _)| key.clone()).chain(named).collect();
        self.games.retain(|key, _| wanted.contains(key) || project.keys.contains(key));
        for key in wanted {
            let files = by_game.remove(&key).unwrap_or_default();
            let names: BTreeSet<_> = files.iter().filter_map(|file| file.name.clone()).collect();
            let own: Vec<_> = sources.iter().filter(|source| names.contains(&name_of(source))).cloned().collect();
            let last = self.games.get(&key);
            let kept = last.filter(|last| are_same(&last.files, &own)).cloned();
            let game = kept.unwrap_or_else(|| Arc::new(check_game(base, &key, files, own, last, &project.keys)));
            self.games.insert(key.clone(), game.clone());
            project.games.insert(key, game);
        }
        project
    }

    fn run(&mut self, source: &Arc<Source>, project: &Project) -> Vec<Finding> {
        let keys: BTreeSet<String> = source.games().collect();
        let games: Vec<_> = keys.iter().filter_map(|key| project.games.get(key).cloned()).collect();
        let is_current = |run: &&Run| Arc::ptr_eq(&run.source, source) && are_same(&run.games, &games);
        if let Some(run) = self.runs.get(&source.path).filter(is_current) {
            return run.findings.clone();
        }
        let findings = scenarios::check(source, project);
        self.runs.insert(source.path.clone(), Run { source: source.clone(), games, findings: findings.clone() });
        findings
    }
}

fn propose(base: &Snapshot, sources: &[Arc<Source>]) -> Proposal {
    let caller = Caller::operator();
    let mut intake = Intake::new(base, &caller);
    for source in sources.iter().filter(|source| source.role() == Role::Native) {
        let (mut document, findings) = source.document().clone();
        document.draft = document.draft.or(files::holds_drafts(&source.path).then_some(true));
        intake.add(File { name: Some(name_of(source)), game: None, merges: true, ..File::of("", document, findings) });
    }
    let imported = sources.iter().filter(|source| source.role() == Role::Imported).map(|source| source.path.clone());
    // One that has just been deleted is missed at the next check.
    let _ = files::read(&mut intake, &Vec::from_iter(imported), None, |file| file);
    let mut proposal = intake.finish();
    let is_native =
        |file: &File| sources.iter().any(|own| own.role() == Role::Native && file.name == Some(name_of(own)));
    proposal.files.retain(|file| !file.reading.document.cards.is_empty() || is_native(file));
    proposal
}

fn check_game(
    base: &Snapshot,
    key: &str,
    files: Vec<File>,
    sources: Vec<Arc<Source>>,
    last: Option<&Arc<CheckedGame>>,
    keys: &[String],
) -> CheckedGame {
    let (caller, mut rows) = (Caller::operator(), HashMap::new());
    for file in files.iter().filter(|file| file.reading.sheet.is_some()) {
        let cards = file.reading.document.cards.iter();
        let mut places: Vec<_> =
            cards.map(|card| Finding::error("", "").at(&card.path).on_card(&card.value.key)).collect();
        file.reading.locate(&mut places);
        rows.extend(places.into_iter().filter_map(|place| Some((place.card?, (file.name.clone()?, place.line?)))));
    }
    let groundwork = Groundwork::of(base, key, &files, last.map(|last| &last.groundwork));
    let mut plan =
        validate(groundwork.snapshot.as_ref().unwrap_or(base), &caller, Proposal { files, removals: Vec::new() });
    for finding in plan.findings.iter_mut().filter(|finding| finding.code == "unknown-game") {
        // The folder's own games are validated apart, so they were not among the candidates.
        finding.suggestion = cardwright_lang::names::nearest(key, keys.iter().map(String::as_str)).map(str::to_owned);
    }
    let view = plan.result.view(&caller, key).ok().cloned();
    let before = || last.and_then(|last| last.last_view.clone()).or_else(|| base.view(&caller, key).ok().cloned());
    CheckedGame {
        key: key.to_owned(),
        files: sources,
        layout: plan.result.games.get(key).map(|loaded| Layout::of(&loaded.game.source)).unwrap_or_default(),
        findings: plan.findings,
        last_view: view.clone().or_else(before),
        view,
        groundwork,
        rows,
    }
}

/// A game that does not compile checks no card, and silence would say that they are sound.
fn not_checked(game: &CheckedGame) -> Option<Finding> {
    let cause = game.findings.iter().find(|finding| finding.is_error()).filter(|_| game.view.is_none())?;
    let message = format!("this file is not checked until the game `{}` compiles: {cause}", game.key);
    Some(Finding::new(Severity::Info, "not-checked", message).at("$.game"))
}
