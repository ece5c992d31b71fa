//! What one check found, and what it knows of each game.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cardwright_lang::Finding;
use cardwright_lang::layout::Layout;

use super::groundwork::Groundwork;
use super::ranges::range_of;
use super::source::{Role, Source, game_of};
use super::syntax::Node;
use crate::library::View;

/// An editor shows no more than this, and a file of junk could have millions.
const MOST_FINDINGS: usize = 1_000;

#[derive(Default)]
pub struct Analysis {
    /// One for each open file, and for each other file of their games that has findings.
    pub reports: BTreeMap<PathBuf, Report>,
    /// What was left out, and why.
    pub notes: Vec<String>,
    /// By the path of each open file.
    pub(super) projects: HashMap<PathBuf, Arc<Project>>,
}

pub struct Report {
    pub source: Arc<Source>,
    pub findings: Vec<(Range<usize>, Finding)>,
}

/// The games of one folder.
#[derive(Default)]
pub(super) struct Project {
    /// Those that open files are for.
    pub games: BTreeMap<String, Arc<CheckedGame>>,
    /// The keys of all that there are, starter games included.
    pub keys: Vec<String>,
    /// The game of the files that name none.
    pub only_game: Option<String>,
}

pub(super) struct CheckedGame {
    pub key: String,
    /// Its files. One that is half typed is here as it last could be read.
    pub files: Vec<Arc<Source>>,
    pub findings: Vec<Finding>,
    /// `None` if there is no such game, or it does not compile.
    pub view: Option<Arc<View>>,
    /// The last that there was.
    pub last_view: Option<Arc<View>>,
    pub groundwork: Arc<Groundwork>,
    pub layout: Layout,
    /// The file and line of each card that is a row of a sheet, by its key.
    pub rows: HashMap<String, (String, u32)>,
}

impl Report {
    pub(super) fn new(source: &Arc<Source>, mut findings: Vec<Finding>) -> Self {
        findings.sort_by_key(|finding| finding.severity);
        findings.truncate(MOST_FINDINGS);
        for finding in &mut findings {
            // A workbook has no lines to point at.
            if let Some(place) = finding.place_in_workbook() {
                finding.message = format!("{place}: {}", finding.message);
            }
        }
        let placed = findings.into_iter().map(|finding| (range_of(source, &finding), finding));
        Self { source: source.clone(), findings: placed.collect() }
    }
}

impl Analysis {
    /// Whether it has what questions about this text need. If not, the next one will.
    pub fn covers(&self, source: &Source) -> bool {
        let has_games = |project: &Arc<Project>| {
            let is_gameless = source.role() == Role::Native && source.games().next().is_none();
            let only = project.only_game.clone().filter(|_| is_gameless);
            source.games().chain(only).all(|key| project.games.contains_key(&key) || !project.keys.contains(&key))
        };
        self.projects.get(&source.path).is_some_and(has_games)
    }

    /// The game of a file's card or scenario at `root`.
    pub(super) fn game(&self, path: &Path, root: &Node) -> Option<&CheckedGame> {
        let project = self.projects.get(path)?;
        project.games.get(&game_of(root).or(project.only_game.clone())?).map(|game| &**game)
    }
}
