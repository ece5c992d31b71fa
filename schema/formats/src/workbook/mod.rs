//! Workbooks: .xlsx and .ods to read, and .xlsx to write. Each sheet of cards is read as a CSV file would be.

mod archive;
mod ods;
mod tab;
mod write;
mod xlsx;

use base64::prelude::{BASE64_STANDARD, Engine};
use cardwright_lang::names::squash;
use cardwright_lang::{Finding, Severity};

use crate::csv::{self, Headings, Table};
use crate::reading::{Options, Reading};
use archive::{Archive, Budget};
use tab::Tab;
pub use write::{MEDIA_TYPE, write};

/// What a workbook may unpack to when it holds a list, and not cards.
const MOST_LIST_BYTES: u64 = 8 << 20;
/// A tab of such a name is about the cards. They are squashed.
const COMMENTARY: [&str; 11] = [
    "notes",
    "designnotes",
    "readme",
    "instructions",
    "legend",
    "glossary",
    "keywords",
    "changelog",
    "changes",
    "todo",
    "summary",
];

pub(crate) struct Workbook {
    tabs: Vec<Tab>,
}

/// Whether a file that starts so is a zip archive, as a workbook is, or an older or locked Excel file.
pub fn is_archive(head: &[u8]) -> bool {
    head.starts_with(archive::ZIP) || head.starts_with(archive::COMPOUND_FILE)
}

/// The same, in base64.
pub fn is_encoded(head: &[u8]) -> bool {
    let start = without_prefix(head).get(..12).and_then(|start| BASE64_STANDARD.decode(start).ok());
    start.is_some_and(|start| is_archive(&start))
}

/// A browser gives a file as `data:TYPE;base64,` and its bytes.
fn without_prefix(text: &[u8]) -> &[u8] {
    let text = text.trim_ascii_start();
    let comma = text.iter().take(200).position(|&byte| byte == b',').filter(|_| text.starts_with(b"data:"));
    comma.map_or(text, |comma| &text[comma + 1..])
}

/// The first table that has names in it, as CSV with each row on its own line. `file` may be in base64.
pub fn as_text(file: &[u8]) -> Result<String, Box<Finding>> {
    let (workbook, headings) = (Workbook::open(file, MOST_LIST_BYTES)?, Headings::new(None));
    let shown = || workbook.tabs.iter().filter(|tab| !tab.is_hidden && !tab.rows.is_empty());
    let tab = shown().find(|tab| tab.fit(&headings) > Fit::NoTable).or_else(|| shown().next());
    Ok(tab.map(Tab::as_text).unwrap_or_default())
}

/// How surely a tab holds cards.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    NoTable,
    /// It has names and little else, as a glossary has.
    Names,
    Cards,
}

impl Tab {
    fn fit(&self, headings: &Headings<'_>) -> Fit {
        let header = Table::header_among(&self.rows, |row| headings.score(row)).map(|at| &self.rows[at]);
        match header {
            None => Fit::NoTable,
            Some(row) if headings.describe_cards(&row.cells) && !COMMENTARY.contains(&&*squash(&self.name)) => {
                Fit::Cards
            }
            Some(_) => Fit::Names,
        }
    }
}

impl Workbook {
    /// `file` may be in base64. `most_bytes` bounds what it unpacks to.
    pub fn open(file: &[u8], most_bytes: u64) -> Result<Self, Box<Finding>> {
        if is_encoded(file) {
            let letters: Vec<u8> =
                without_prefix(file).iter().copied().filter(|it| !it.is_ascii_whitespace()).collect();
            let damaged = |cause| Finding::error("encoding", format!("the workbook's base64 is damaged: {cause}"));
            return Self::open(&BASE64_STANDARD.decode(letters).map_err(damaged)?, most_bytes);
        }
        let (mut archive, mut budget) = (Archive::open(file, most_bytes)?, Budget::new(most_bytes));
        let read = if archive.is_open_document() { ods::read } else { xlsx::read };
        Ok(Self { tabs: read(&mut archive, &mut budget)? })
    }

    /// The game that its rows name.
    pub fn game(&self) -> Option<String> {
        let headings = Headings::new(None);
        let best = self.tabs.iter().filter(|tab| !tab.is_hidden).map(|tab| tab.fit(&headings)).max()?;
        let mut tabs = self.tabs.iter().filter(|tab| !tab.is_hidden && tab.fit(&headings) == best);
        tabs.find_map(|tab| csv::game_in(tab.rows.iter().cloned().map(Ok)))
    }

    /// One reading for each tab of cards, and at least one. The first also tells of the tabs that are passed over.
    pub fn read(self, options: &Options<'_>) -> Vec<Reading> {
        let (headings, game) = (Headings::new(options.game), self.game());
        let reasons = self.reasons_to_skip(&headings);
        let (mut readings, mut skipped) = (Vec::new(), Vec::new());
        for (tab, reason) in self.tabs.into_iter().zip(reasons).filter(|(tab, _)| !tab.rows.is_empty()) {
            if let Some(reason) = reason {
                let finding =
                    Finding::new(Severity::Info, "sheet-skipped", format!("this sheet is not read: {reason}"));
                skipped.push(Finding { sheet: Some(tab.name.into()), ..finding });
                continue;
            }
            let mut reading = csv::read_table(tab.rows.into_iter().map(Ok), &headings, options);
            let mut words = tab.name.split(|c: char| !c.is_alphabetic());
            reading.document.draft = words.any(|word| word.eq_ignore_ascii_case("drafts")).then_some(true);
            reading.document.game = reading.document.game.or_else(|| game.clone());
            reading.tab = Some(tab.name);
            let mut findings = std::mem::take(&mut reading.findings);
            reading.locate(&mut findings);
            readings.push(Reading { findings, ..reading });
        }
        if readings.is_empty() {
            let message = "no sheet holds cards: a row near the top must name the columns, and one must be `name`";
            readings.push(Reading::failed(Finding::error("empty-file", message)));
        }
        readings[0].findings.extend(skipped);
        readings
    }

    /// For each tab; `None` if it is read.
    fn reasons_to_skip(&self, headings: &Headings<'_>) -> Vec<Option<&'static str>> {
        let reason = |tab: &Tab| match (headings.mapping.holds_cards(&tab.name), tab.fit(headings)) {
            (Some(true), _) => None,
            (Some(false), _) => Some("the game's `sheets` say that it holds no cards"),
            _ if tab.is_hidden => Some("it is hidden"),
            (_, Fit::Cards) => None,
            (_, Fit::Names) => Some(ONLY_NAMES),
            (_, Fit::NoTable) => Some("no row near its top has a `name` or `key` heading"),
        };
        const ONLY_NAMES: &str = "it looks like notes; if it holds cards, list it under `tabs` in the game's `sheets`";
        let mut reasons: Vec<_> = self.tabs.iter().map(reason).collect();
        if reasons.iter().all(Option::is_some) {
            let named = || (0..reasons.len()).filter(|&at| reasons[at] == Some(ONLY_NAMES));
            let best = named().min_by_key(|&at| COMMENTARY.contains(&&*squash(&self.tabs[at].name)));
            if let Some(at) = best {
                reasons[at] = None;
            }
        }
        reasons
    }
}
