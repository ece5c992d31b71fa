//! Deck lists as people export them. Names are read here, and matched with cards elsewhere.

mod code;
mod json;
mod line;
mod sheet;
mod text;
mod xml;

use cardwright_lang::Finding;
use cardwright_lang::names::squash;
use cardwright_lang::source::without_bom;

use crate::workbook;

pub const MAIN: &str = "main";
pub const SIDEBOARD: &str = "sideboard";
pub const COMMANDER: &str = "commander";
pub const COMPANION: &str = "companion";
/// Cards listed beside a deck that are no part of it, such as a maybeboard or tokens.
pub const MAYBE: &str = "maybeboard";

const MAX_LIST_BYTES: usize = 1 << 20;
const MAX_ENTRIES: usize = 2000;
const MAX_COPIES: u32 = 10_000;
const USUAL_SIDEBOARD: u32 = 15;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeckList {
    pub id: Option<String>,
    pub name: Option<String>,
    pub entries: Vec<Entry>,
    /// The name of the card that the file shows for the deck, which is often its commander.
    pub cover: Option<String>,
    /// Only a blank line sets its sideboard off, so that may be just a part of the deck.
    pub has_unheaded_sideboard: bool,
    /// What could not be read.
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub count: u32,
    /// A card's name or key. In a deck code it is `#` and the card's `number`.
    pub name: String,
    pub section: String,
    pub set: Option<String>,
    pub number: Option<String>,
    pub line: Option<u32>,
    /// Other counts and names that the line could mean, as `1996 World Champion` could.
    pub other_readings: Vec<(u32, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// A heading over each section, and each card's set and number where they are known.
    Arena,
    /// Counts and names, with the sideboard after a blank line.
    Plain,
}

/// Reads a file's decks: one, unless it is a JSON list of them. `sections` are the game's own headings.
pub fn read(text: &str, sections: &[&str]) -> Vec<DeckList> {
    let text = without_bom(text);
    if workbook::is_encoded(text.as_bytes()) {
        let unreadable = |finding: Box<Finding>| vec![DeckList::unreadable(*finding)];
        return workbook::as_text(text.as_bytes()).map_or_else(unreadable, |table| read_text(&table, sections));
    }
    read_text(text, sections)
}

fn read_text(text: &str, sections: &[&str]) -> Vec<DeckList> {
    let too_large = |message| vec![DeckList::unreadable(Finding::error("too-large", message))];
    if text.len() > MAX_LIST_BYTES {
        return too_large(format!("a deck list may have {} MB of text at most", MAX_LIST_BYTES >> 20));
    }
    let start = text.trim_start();
    // JSON under a pasted fence or comment is still JSON, whose reader then names the stray line.
    let is_stray = start.starts_with("```") || start.starts_with("//");
    let below = start.split_once('\n').filter(|_| is_stray).map_or(start, |(_, below)| below.trim_start());
    let decks = if start.starts_with('<') {
        vec![xml::read(text)]
    } else if below.strip_prefix('[').unwrap_or(below).trim_start().starts_with('{') {
        json::read(text)
    } else if let Some(deck) = code::read(text).or_else(|| sheet::read(text, sections)) {
        vec![deck]
    } else {
        vec![text::read(text, sections)]
    };
    if decks.iter().map(|deck| deck.entries.len() + deck.findings.len()).sum::<usize>() > MAX_ENTRIES {
        return too_large(format!("a deck list may have {MAX_ENTRIES} entries at most"));
    }
    decks
}

/// A list that [`read`] gives back, less the maybeboard.
pub fn write(entries: &[Entry], style: Style) -> String {
    let mut sections: Vec<&str> = Vec::new();
    for section in entries.iter().map(|entry| entry.section.as_str()).filter(|&section| section != MAYBE) {
        if !sections.contains(&section) {
            sections.push(section);
        }
    }
    sections.sort_by_key(|&section| {
        [COMMANDER, COMPANION, "", MAIN, SIDEBOARD].iter().position(|&known| known == section).unwrap_or(2)
    });
    let copies =
        |section: &str| entries.iter().filter(|entry| entry.section == section).map(|entry| entry.count).sum::<u32>();
    let needs_no_headings =
        matches!(sections.as_slice(), [MAIN] | [MAIN, SIDEBOARD]) && copies(SIDEBOARD) <= USUAL_SIDEBOARD;
    let is_bare = style == Style::Plain && needs_no_headings;
    let block = |&section: &&str| {
        let name = if section == MAIN { "deck" } else { section };
        let mut letters = name.chars();
        let heading: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        let lines = entries.iter().filter(|entry| entry.section == section).map(|entry| entry.written(style));
        (!is_bare).then_some(heading).into_iter().chain(lines).map(|line| line + "\n").collect::<String>()
    };
    sections.iter().map(block).collect::<Vec<_>>().join("\n")
}

impl DeckList {
    fn unreadable(finding: Finding) -> Self {
        Self { findings: vec![finding], ..Self::default() }
    }

    /// Adds the entry with `count` as written, or reports the count. No copies are no entry.
    fn add(&mut self, count: &str, entry: Entry) {
        match count.trim().parse::<u32>().ok().filter(|&count| count <= MAX_COPIES) {
            Some(0) => {}
            Some(count) => self.entries.push(Entry { count, ..entry }),
            None => {
                let message =
                    format!("the count of `{}` is `{count}`, not a whole number up to {MAX_COPIES}", entry.name);
                self.findings.push(Finding { line: entry.line, ..Finding::error("bad-count", message) });
            }
        }
    }
}

impl Entry {
    fn written(&self, style: Style) -> String {
        let name = self.name.replace(['\r', '\n'], " ");
        match (&self.set, &self.number, style) {
            (Some(set), Some(number), Style::Arena) => {
                format!("{} {name} ({}) {number}", self.count, set.to_uppercase())
            }
            _ => format!("{} {name}", self.count),
        }
    }
}

/// The section that a heading, zone or category stands for.
fn section_named<'a>(heading: &str, own: &[&'a str]) -> Option<&'a str> {
    let heading = squash(heading);
    own.iter().copied().find(|own| squash(own) == heading).or(match heading.as_str() {
        "main" | "deck" | "mainboard" | "maindeck" | "decklist" => Some(MAIN),
        "side" | "sideboard" | "sb" => Some(SIDEBOARD),
        "commander" | "commanders" | "cmdr" => Some(COMMANDER),
        "oathbreaker" | "oathbreakers" | "signaturespell" | "signaturespells" => Some(COMMANDER),
        "companion" => Some(COMPANION),
        "maybe" | "maybeboard" | "considering" | "scratchpad" | "tokens" => Some(MAYBE),
        "avatar" | "planes" | "schemes" | "attractions" | "contraptions" | "stickers" => Some(MAYBE),
        _ => None,
    })
}
