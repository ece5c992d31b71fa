//! Finding and reading card and scenario files on disk.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use cardwright_formats::workbook;
use cardwright_lang::Finding;
use cardwright_lint::baseline::Baseline;

use crate::access::Caller;
use crate::error::{Code, Error, Result};
use crate::library::{Intake, Proposal, Snapshot, validate};

const SHEETS: &[&str] = &["csv", "tsv", "xlsx", "xlsm", "ods", "xls"];
/// In the order in which a folder's files are read.
const EXTENSIONS: [&[&str]; 3] = [&["yaml", "yml"], &["json", "jsonl", "gz"], SHEETS];
/// What is in a file or folder of this name is a draft.
pub const DRAFTS: &str = "drafts";

/// Each file is read through `watch`, which may show progress.
pub fn read<R: Read>(
    intake: &mut Intake<'_>,
    paths: &[PathBuf],
    draft: Option<bool>,
    watch: impl Fn(fs::File) -> R,
) -> Result<()> {
    // A sheet's columns mean nothing until its game's rules are read.
    let (sheets, others): (Vec<_>, Vec<_>) = paths.iter().partition(|path| is_sheet(path));
    for path in others.into_iter().chain(sheets) {
        let file = fs::File::open(path).map_err(|cause| Error::of_file(path, cause))?;
        for file in intake.read(Some(path.display().to_string()), watch(file), draft) {
            let document = &mut file.reading.document;
            document.draft = document.draft.or(holds_drafts(path).then_some(true));
        }
    }
    Ok(())
}

/// `base` with files laid over it. Nothing is stored. The error holds all of the files' errors.
pub fn lay_over(base: &Snapshot, files: Proposal) -> Result<Snapshot> {
    let plan = validate(base, &Caller::operator(), files);
    // An operator sees drafts, and nobody else will see this.
    let matters = |finding: &Finding| finding.is_error() && finding.code != "names-draft";
    let errors: Vec<_> = plan.findings.into_iter().filter(matters).collect();
    if errors.is_empty() { Ok(plan.result) } else { Err(Error::of_findings(Code::InvalidInput, errors)) }
}

fn is_sheet(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    name.trim_end_matches(".gz").rsplit_once('.').is_some_and(|(_, extension)| SHEETS.contains(&extension))
}

/// By any word of its name, so that `Copy of drafts (1).csv` publishes nothing, or by the first word of any folder
/// that it is in: as the path is written, or where it leads.
pub(crate) fn holds_drafts(path: &Path) -> bool {
    let says_so = |path: &Path| {
        path.iter().rev().take_while(|name| *name != "..").enumerate().any(|(depth, name)| {
            let (name, most) = (name.to_string_lossy(), if depth == 0 { usize::MAX } else { 1 });
            let words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
            words.take(most).any(|word| word.eq_ignore_ascii_case(DRAFTS))
        })
    };
    says_so(path) || fs::canonicalize(path).is_ok_and(|real| says_so(&real))
}

#[derive(Clone, Copy)]
pub enum Contents {
    Cards,
    Scenarios,
}

#[derive(Default)]
pub struct Sorted {
    pub cards: Vec<PathBuf>,
    pub scenarios: Vec<PathBuf>,
}

/// A file that is named holds what the command takes. A folder's files are told apart by what is in them.
pub fn sort(paths: &[PathBuf], named: Contents) -> Result<Sorted> {
    let mut sorted = Sorted::default();
    let mut add = |contents, path| match contents {
        Contents::Cards => sorted.cards.push(path),
        Contents::Scenarios => sorted.scenarios.push(path),
    };
    for path in paths {
        if !path.is_dir() {
            add(named, path.clone());
            continue;
        }
        let mut found = Vec::new();
        walk(path, &mut found)?;
        found.sort();
        for (_, path) in found {
            if let Some(contents) = contents(&path)? {
                add(contents, path);
            }
        }
    }
    Ok(sorted)
}

/// Hidden files, spreadsheets' lock files and schemas for editors, by their names in lower case.
pub(crate) fn is_passed_over(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || name.ends_with("schema.json")
}

/// A folder's files are read in this order, by their names in lower case. One with no rank is not read.
pub(crate) fn rank(name: &str) -> Option<usize> {
    let (_, extension) = name.rsplit_once('.')?;
    EXTENSIONS.iter().position(|group| group.contains(&extension))
}

/// Leaves out links to folders, which could loop.
fn walk(folder: &Path, found: &mut Vec<(usize, PathBuf)>) -> Result<()> {
    let unreadable = |cause| Error::of_file(folder, cause);
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if is_passed_over(&name) {
            continue;
        }
        if entry.file_type().map_err(unreadable)?.is_dir() {
            walk(&entry.path(), found)?;
        } else {
            found.extend(rank(&name).map(|rank| (rank, entry.path())));
        }
    }
    Ok(())
}

/// Near its start, a scenario has the keys `state` and `players`, each holding a map or a list. In a game's own file
/// they could be any name. `None` for a baseline of findings, which holds neither.
fn contents(path: &Path) -> Result<Option<Contents>> {
    let mut head = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(64 << 10).read_to_end(&mut head))
        .map_err(|cause| Error::of_file(path, cause))?;
    if workbook::is_archive(&head) {
        return Ok(Some(Contents::Cards));
    }
    // Dropping the zero bytes is enough to find ASCII words in UTF-16.
    head.retain(|&byte| byte != 0);
    let head = String::from_utf8_lossy(&head);
    if Baseline::begins(&head) {
        return Ok(None);
    }
    let head: String =
        head.lines().filter(|line| !line.trim_start().starts_with('#')).flat_map(|line| ["\n", line]).collect();
    let has_key = |key: &str, holds: fn(&str) -> bool| {
        head.match_indices(key).any(|(at, _)| {
            let before = head[..at].trim_end_matches('"').trim_end_matches([' ', '\t']);
            let value = head[at + key.len()..].trim_start_matches('"').trim_start().strip_prefix(':');
            before.ends_with(['\n', '{', ',', '-', '\u{feff}', '\u{fffd}']) && value.is_some_and(holds)
        })
    };
    let is_nested = |value: &str| value.trim_start_matches([' ', '\t']).starts_with(['{', '[', '\n', '&', '*', '#']);
    let is_scenario = has_key("state", is_nested)
        && has_key("players", is_nested)
        && !["rules", "effects", "triggers", "conditions", "terms"].into_iter().any(|key| has_key(key, |_| true));
    Ok(Some(if is_scenario { Contents::Scenarios } else { Contents::Cards }))
}

/// A workbook gives its first table, as CSV.
pub fn text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).map_err(|cause| Error::of_file(path, cause))?;
    if workbook::is_archive(&bytes) {
        return workbook::as_text(&bytes).map_err(|cause| Error::of_file(path, cause));
    }
    Ok(cardwright_lang::source::decode(&bytes).map_err(|cause| Error::of_file(path, cause))?.into_owned())
}
