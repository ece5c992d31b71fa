//! Reading the files of one import or validation, and settling which game each is for.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use cardwright_formats::{Format, Options, Reading, Source};
use cardwright_lang::{Document, Finding, GameSource, Severity};
use cardwright_store::Subject;

use super::snapshot::Snapshot;
use crate::access::Caller;

/// One file, read but not yet checked.
pub struct File {
    pub name: Option<String>,
    /// The game's key, in lower case. None is an error of the file's.
    pub game: Option<String>,
    pub format: Format,
    pub reading: Reading,
    /// Whether its cards and definitions become drafts, whatever the file itself says.
    pub draft: Option<bool>,
    /// Whether its cards join the stored cards that they match, rather than replace the ones with their keys.
    pub merges: bool,
}

impl File {
    /// A native file of what a mutation gave, to be stored exactly so.
    pub fn of(game: &str, document: Document, findings: Vec<Finding>) -> Self {
        let mut reading = Reading::default();
        (reading.document, reading.findings) = (document, findings);
        Self { name: None, game: Some(key_of(game)), format: Format::Native, reading, draft: None, merges: false }
    }

    /// Whether what is at `path` is a draft, if the user or the file has said.
    pub(super) fn says_draft(&self, path: &str) -> Option<bool> {
        let document = &self.reading.document;
        self.draft.or_else(|| document.editorial.get(path)?.draft).or(document.draft)
    }
}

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

    /// A workbook counts once, however many sheets it has.
    pub fn file_count(&self) -> usize {
        self.files.chunk_by(|a, b| b.reading.tab.is_some() && a.name == b.name).count()
    }

    /// Whether the files are all of a game, rather than some part of it. They are if they have both zones and phases.
    pub fn holds_whole(&self, game: &str) -> bool {
        let own = self.files.iter().filter(|file| file.game.as_deref() == Some(game));
        let rules = own.flat_map(|file| &file.reading.document.rules);
        ["zones", "phases"].into_iter().all(|section| rules.clone().any(|rules| rules.contains_key(section)))
    }
}

/// Reads files one after another. It needs no lock, so a long file holds up no other writer.
pub struct Intake<'a> {
    snapshot: &'a Snapshot,
    caller: &'a Caller,
    /// The game that the user named for all of the files.
    pub game: Option<&'a str>,
    pub format: Option<Format>,
    pub skip_bad_rows: bool,
    pub max_text_bytes: Option<u64>,
    /// Whether a sheet's rows replace their cards whole.
    pub replace: bool,
    /// Whether an Azur Lane card whose data differs from its text runs by the text.
    pub prefer_text: bool,
    /// Games whose rules are in the files read so far.
    new_games: BTreeMap<String, GameSource>,
    files: Vec<File>,
}

impl<'a> Intake<'a> {
    pub fn new(snapshot: &'a Snapshot, caller: &'a Caller) -> Self {
        let (new_games, files) = Default::default();
        Self {
            snapshot,
            caller,
            game: None,
            format: None,
            skip_bad_rows: false,
            max_text_bytes: None,
            replace: false,
            prefer_text: false,
            new_games,
            files,
        }
    }

    /// Gives what it made of the input: one file, or one for each sheet of cards in a workbook.
    pub fn read(&mut self, name: Option<String>, input: impl Read, draft: Option<bool>) -> &mut [File] {
        let (named, first) = (self.game.map(key_of), self.files.len());
        let Self { skip_bad_rows, max_text_bytes, replace, prefer_text, .. } = *self;
        let (format, readings) = match Source::open_within(input, self.format, max_text_bytes) {
            Ok(source) => {
                let format = source.format();
                let likely = named.as_deref().or(source.game()).or(format.default_game()).or_else(|| self.only_game());
                let (game, file) = (likely.and_then(|key| self.source_of(key)), name.as_deref());
                (format, source.read_all(&Options { game, skip_bad_rows, max_text_bytes, replace, prefer_text, file }))
            }
            Err(finding) => (Format::Native, vec![Reading::failed(*finding)]),
        };
        for reading in readings {
            self.add(File { name: name.clone(), game: named.clone(), format, reading, draft, merges: true });
        }
        &mut self.files[first..]
    }

    /// The file comes with the game that the user named, if any.
    pub(crate) fn add(&mut self, file: File) {
        let File { game: named, format, mut reading, .. } = file;
        let own = reading.document.game.as_deref().map(key_of);
        if let (Format::Native, Some(own), Some(named)) = (format, &own, &named)
            && own != named
        {
            let message = format!("the file is for the game `{own}`, not `{named}`");
            reading.findings.push(Finding::error("wrong-game", message).at("$.game"));
        }
        let game = named.or(own).or(format.default_game().map(key_of));
        if let Some(key) = game.as_ref().filter(|_| reading.document.rules.is_some()) {
            let mut source =
                self.source_of(key).cloned().unwrap_or(GameSource { key: key.clone(), ..GameSource::default() });
            absorb(&mut source, &reading.document);
            self.new_games.insert(key.clone(), source);
        }
        self.files.push(File { game, reading, ..file });
    }

    /// A file that names no game is for the one game that the others name, if there is just one.
    pub fn finish(mut self) -> Proposal {
        let only = self.only_game().map(str::to_owned);
        self.excuse_blank_files();
        for file in self.files.iter_mut().filter(|file| file.game.is_none()) {
            file.game.clone_from(&only);
        }
        Proposal { files: self.files, removals: Vec::new() }
    }

    /// A blank file has no format to detect and nothing to store. Among others, as a set with no cards yet, it stops nothing.
    fn excuse_blank_files(&mut self) {
        let is_blank = |file: &File| file.reading.text.as_ref().is_some_and(|text| text.trim().is_empty());
        let Some(game) = self.files.iter().filter(|file| !is_blank(file)).find_map(|file| file.game.clone()) else {
            return;
        };
        for file in self.files.iter_mut().filter(|file| is_blank(file)) {
            file.game.get_or_insert_with(|| game.clone());
            file.reading.findings.iter_mut().for_each(|finding| finding.severity = Severity::Warning);
        }
    }

    fn only_game(&self) -> Option<&str> {
        let games: BTreeSet<&str> = self.files.iter().filter_map(|file| file.game.as_deref()).collect();
        games.first().copied().filter(|_| games.len() == 1)
    }

    fn source_of(&self, key: &str) -> Option<&GameSource> {
        self.new_games.get(key).or_else(|| self.snapshot.game(self.caller, key).ok()?.source(self.caller))
    }
}

/// Adds a file's rules and definitions to a game. Each section of `rules` replaces the game's, and null removes it.
pub(super) fn absorb(game: &mut GameSource, document: &Document) {
    game.rules.extend(document.rules.clone().into_iter().flatten());
    game.rules.retain(|_, section| !section.is_null());
    document.definitions.iter().for_each(|definition| game.define(definition.clone()));
}

fn key_of(game: &str) -> String {
    game.trim().to_lowercase()
}
