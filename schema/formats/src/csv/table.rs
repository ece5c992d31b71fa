//! A table as spreadsheets save it.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::io::Cursor;

use cardwright_lang::Finding;
use cardwright_lang::names::fold;

use super::headings::NAMES;

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
const THOUSANDS_MARKS: [char; 6] = [',', '.', ' ', '\'', '\u{a0}', '\u{202f}'];
/// A spreadsheet would run a cell that starts with one of these.
const FORMULA_STARTS: [char; 10] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'];

pub struct Table {
    /// In lower case, with underscores for spaces. A `details.` column keeps its own spelling.
    pub columns: Vec<String>,
    /// The same, as they are written.
    pub(super) headings: Vec<String>,
    pub header_line: u32,
    /// That of the header's row.
    pub(super) width: usize,
    /// Without the blank ones, and without a last row of totals.
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub struct Row {
    pub line: u32,
    /// Without the blank ones at its end.
    pub cells: Vec<String>,
    /// How many cells its line of text has, blank or not; 0 in a workbook.
    pub(super) width: usize,
    /// By their places.
    pub(crate) odd: BTreeMap<usize, Odd>,
}

/// What a workbook's cell is, where its text does not tell.
#[derive(Clone, Copy)]
pub(crate) enum Odd {
    Date {
        month: u8,
        day: u8,
    },
    Time,
    /// A number that is not whole. As text, `1.250` could be one.
    Fraction,
    /// Such as `#REF!`.
    Error,
    /// A formula with no value.
    Unsaved,
}

/// A title, a date or a row of group headings may stand above the header, on at most so many lines.
const MOST_TITLE_LINES: usize = 20;
/// As many as Excel has. A spreadsheet may save them all, though they are blank.
const MOST_CELLS: usize = 16_384;
pub(super) const MOST_COLUMNS: usize = 1000;

/// The first line that has anything in it.
fn first_line(text: &str) -> &str {
    text.split(['\r', '\n']).find(|line| line.contains(char::is_alphanumeric)).unwrap_or_default()
}

fn is_heading(cell: &str, heading: &str) -> bool {
    let letters = cell.trim().trim_matches('"').bytes().filter(|byte| !b" _".contains(byte));
    letters.map(|byte| byte.to_ascii_lowercase()).eq(heading.bytes())
}

/// An early line of plain headings, one of which says which card a row is.
fn header_of(text: &str) -> Option<&str> {
    let lines = text.split(['\r', '\n']).filter(|line| !line.is_empty()).take(MOST_TITLE_LINES);
    // `#` heads a column of numbers, and ends a heading such as `Card #`. Anywhere else it starts a comment in YAML.
    let has_comment = |line: &str| line.split('#').skip(1).any(|rest| rest.starts_with(|c| !",;\t\"".contains(c)));
    let is_plain =
        |line: &&str| !line.contains([':', '[', ']', '{', '}']) && !line.starts_with("  ") && !has_comment(line);
    let lines = lines.filter(is_plain);
    ["name", "key"].iter().chain(NAMES).find_map(|heading| {
        lines.clone().find(|line| {
            let mut marks = DELIMITERS.into_iter().map(char::from).filter(|&mark| line.contains(mark));
            marks.any(|mark| line.split(mark).any(|cell| is_heading(cell, heading)))
        })
    })
}

impl Row {
    pub(crate) fn new(line: u32, cells: Vec<String>) -> Self {
        Self { line, cells, width: 0, odd: BTreeMap::new() }
    }

    pub(crate) fn odd_at(&self, place: usize) -> Option<Odd> {
        self.odd.get(&place).copied()
    }

    /// `Total` and nothing but figures, as a spreadsheet adds under a table.
    pub(super) fn is_total(&self) -> bool {
        let mut cells = self.cells.iter().filter(|cell| !cell.is_empty()).peekable();
        let label = cells.next().map(|label| label.trim_end_matches(':').to_lowercase());
        matches!(label.as_deref(), Some("total" | "totals" | "grand total" | "subtotal" | "sum" | "average"))
            && cells.peek().is_some()
            && cells.all(|cell| !cell.contains(char::is_alphabetic))
    }
}

pub(crate) type RowRead = Result<Row, Box<Finding>>;

impl Table {
    /// Whether text that starts so is a table, and not YAML or JSON.
    pub fn recognises(head: &str) -> bool {
        let header = first_line(head).trim();
        let is_structured = head.trim_start().starts_with(['[', '{', '#', '-', '%']) || header.contains(':');
        let has_columns = header.bytes().any(|byte| DELIMITERS.contains(&byte));
        let has_title = !head.trim_start().starts_with(['[', '{', '`']) && header_of(head).is_some();
        has_title || !is_structured && (has_columns || ["name", "cardname"].iter().any(|name| is_heading(header, name)))
    }

    /// The header is the first early row that has `name`, or else `key`.
    pub fn read(text: &str) -> Result<Self, Box<Finding>> {
        let has = |row: &Row, heading| row.cells.iter().any(|cell| is_heading(cell, heading));
        let score = |row: &Row| if has(row, "name") { 2 } else { usize::from(has(row, "key")) };
        let (table, rows) = Self::open(rows_of(text.to_owned())?, score)?;
        let mut seen = HashSet::new();
        if let Some(name) = table.columns.iter().find(|&name| !name.is_empty() && !seen.insert(name)) {
            return Err(at_line(
                Finding::error("syntax", format!("two columns are named `{name}`")),
                table.header_line,
            ));
        }
        Ok(Self { rows: rows.collect::<Result<_, _>>()?, ..table })
    }

    /// The first of the early rows with the best `score`, unless that is 0.
    pub(crate) fn header_among(rows: &[Row], score: impl Fn(&Row) -> usize) -> Option<usize> {
        let scores = rows.iter().take(MOST_TITLE_LINES).map(score).enumerate().rev();
        scores.filter(|&(_, score)| score > 0).max_by_key(|&(_, score)| score).map(|(at, _)| at)
    }

    /// The table with no rows in it, and then its rows one at a time. A header that is repeated further down is left out.
    pub(super) fn open(
        mut rows: impl Iterator<Item = RowRead>,
        score: impl Fn(&Row) -> usize,
    ) -> Result<(Self, impl Iterator<Item = RowRead>), Box<Finding>> {
        let early = rows.by_ref().take(MOST_TITLE_LINES).collect::<Result<Vec<Row>, _>>()?;
        let titles = Self::header_among(&early, score).unwrap_or(0);
        let mut early = early.into_iter().skip(titles);
        let header = early.next().ok_or_else(|| Finding::error("empty-file", "the file is empty"))?;
        if header.cells.len() > MOST_COLUMNS {
            let message = format!("a table has at most {MOST_COLUMNS} columns");
            return Err(at_line(Finding::error("too-large", message), header.line));
        }
        let columns = header.cells.iter().map(|name| column_name(name)).collect();
        let Row { line: header_line, cells: headings, width, .. } = header;
        let table = Self { columns, headings: headings.clone(), header_line, width, rows: Vec::new() };
        let is_header = move |row: &RowRead| row.as_ref().is_ok_and(|row| row.cells.len() > 1 && row.cells == headings);
        let mut rows = early.map(Ok).chain(rows).filter(move |row| !is_header(row)).peekable();
        let without_total = std::iter::from_fn(move || {
            rows.next().filter(|row| rows.peek().is_some() || !row.as_ref().is_ok_and(Row::is_total))
        });
        Ok((table, without_total))
    }

    pub fn require(&self, column: &str) -> Result<(), Box<Finding>> {
        if self.columns.iter().any(|name| name == column) { Ok(()) } else { Err(self.lacks(column)) }
    }

    pub(super) fn lacks(&self, column: &str) -> Box<Finding> {
        let message = format!("a row at the top must name the columns, and one must be `{column}`");
        at_line(Finding::error("missing-field", message), self.header_line)
    }

    /// `None` if it is blank, or there is no such column.
    pub fn cell<'r>(&self, row: &'r Row, column: &str) -> Option<&'r str> {
        let cell = row.cells.get(self.columns.iter().position(|name| name == column)?)?;
        Some(cell.as_str()).filter(|cell| !cell.is_empty())
    }

    /// A whole number, also when a column's format has made it `3.0`, `3,00` or `1,200`.
    pub fn number(cell: &str) -> Option<i32> {
        // As keyboards for Chinese and Japanese type them.
        if cell.contains(|c| ('０'..='９').contains(&c)) {
            return Self::number(&fold(cell));
        }
        let whole = cell.rsplit_once(['.', ',']).filter(|(_, fraction)| matches!(*fraction, "0" | "00"));
        let groups: Vec<&str> = whole.map_or(cell, |(whole, _)| whole).split(THOUSANDS_MARKS).collect();
        let is_grouped = matches!(groups[0].trim_start_matches('-').len(), 1..=3)
            && !groups[0].trim_start_matches('-').starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
        // `1,000` is one in some countries and a thousand in others.
        let is_ambiguous = groups.len() == 2 && (cell.ends_with(",000") || cell.ends_with(".000"));
        (groups.len() == 1 || is_grouped && !is_ambiguous).then(|| groups.concat().parse().ok())?
    }

    pub fn flag(cell: &str) -> Option<bool> {
        match cell.to_lowercase().as_str() {
            "true" | "yes" | "y" | "x" | "1" => Some(true),
            "false" | "no" | "n" | "0" => Some(false),
            _ => None,
        }
    }
}

pub(super) fn at_line(finding: Finding, line: u32) -> Box<Finding> {
    Box::new(Finding { line: Some(line), column: None, ..finding })
}

/// `place` counts from 0.
pub(super) fn at_cell(finding: Finding, line: u32, place: usize) -> Finding {
    Finding { line: Some(line), column: Some(place as u32 + 1), ..finding }
}

/// The rows of a CSV or TSV file.
pub(super) fn rows_of(text: String) -> Result<impl Iterator<Item = RowRead>, Box<Finding>> {
    let header = header_of(&text).unwrap_or_else(|| first_line(&text));
    // Excel reads and writes a first line such as `sep=;`.
    let stated = first_line(&text).trim_matches('"').strip_prefix("sep=").and_then(|rest| rest.bytes().next());
    let commonest =
        DELIMITERS.into_iter().rev().max_by_key(|&mark| header.bytes().filter(|&byte| byte == mark).count());
    let delimiter = stated.or(commonest).unwrap_or(b',');
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text };
    check_shape(&text, delimiter)?;
    Ok(filled_rows(text, delimiter).skip(usize::from(stated.is_some())))
}

fn filled_rows(text: String, delimiter: u8) -> impl Iterator<Item = Result<Row, Box<Finding>>> {
    let mut reader = ::csv::ReaderBuilder::new();
    let mut reader = reader.delimiter(delimiter).has_headers(false).flexible(true).from_reader(Cursor::new(text));
    let mut record = ::csv::StringRecord::new();
    std::iter::from_fn(move || {
        loop {
            cardwright_interrupt::point();
            match reader.read_record(&mut record) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(error) => return Some(Err(Box::new(Finding::error("syntax", error.to_string())))),
            }
            let Some(last) = (0..record.len()).rfind(|&at| !record[at].trim().is_empty()) else { continue };
            // A record's position is that of the empty lines before it.
            let skipped = |place: &::csv::Position| {
                let rest = reader.get_ref().get_ref().bytes().skip(place.byte() as usize);
                rest.take_while(|&byte| byte == b'\n').count()
            };
            let line = record.position().map_or(1, |place| place.line() as u32 + skipped(place) as u32);
            let cells = record.iter().take(last + 1).map(|cell| unguarded(cell.trim()).to_owned()).collect();
            return Some(Ok(Row { width: record.len(), ..Row::new(line, cells) }));
        }
    })
}

pub(super) fn column_name(written: &str) -> String {
    match written.split_once('.') {
        Some((group, name)) => format!("{}.{name}", group.to_lowercase()),
        None => written.to_lowercase().replace(' ', "_"),
    }
}

/// Refuses a quote that would swallow the rest of the file, and a row of endless cells.
fn check_shape(text: &str, delimiter: u8) -> Result<(), Box<Finding>> {
    let (mut line, mut cells, mut opened, mut may_open) = (1, 1, None, true);
    for byte in text.bytes() {
        let closes = byte == b'"' && opened.is_some();
        match byte {
            b'"' => opened = (!closes && may_open).then_some(line),
            b'\n' if opened.is_none() => cells = 1,
            _ => cells += usize::from(byte == delimiter && opened.is_none()),
        }
        if cells > MOST_CELLS {
            return Err(at_line(Finding::error("too-large", format!("this row has over {MOST_CELLS} cells")), line));
        }
        line += u32::from(byte == b'\n');
        may_open = closes || byte == delimiter || byte == b'\n';
    }
    let unclosed = |line| at_line(Finding::error("syntax", "a quoted cell starts here and is never closed"), line);
    opened.map(unclosed).map_or(Ok(()), Err)
}

/// The items of a cell that holds several, split at commas, semicolons, bars or line breaks.
pub fn list(cell: &str) -> impl Iterator<Item = &str> {
    cell.split([',', ';', '|', '\n']).map(str::trim).filter(|item| !item.is_empty())
}

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(FORMULA_STARTS)
}

/// Puts an apostrophe before text that a spreadsheet would take for a formula.
pub(crate) fn guarded(text: &str) -> Cow<'_, str> {
    let is_negative_number = text.parse::<i32>().is_ok_and(|number| number < 0);
    if needs_guard(text) && !is_negative_number { format!("'{text}").into() } else { text.into() }
}

pub(crate) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}
