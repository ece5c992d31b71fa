//! A table as spreadsheets save it.

use std::borrow::Cow;

use cardwright_lang::Finding;

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
const THOUSANDS_MARKS: [char; 6] = [',', '.', ' ', '\'', '\u{a0}', '\u{202f}'];
/// A spreadsheet would run a cell that starts with one of these.
const FORMULA_STARTS: [char; 10] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'];

pub struct Table {
    /// In lower case, with underscores for spaces. A `details.` column keeps its own spelling.
    pub columns: Vec<String>,
    pub header_line: u32,
    /// Without the blank ones, and without a last row of totals.
    pub rows: Vec<Row>,
}

pub struct Row {
    pub line: u32,
    pub cells: Vec<String>,
}

/// A title, a date or a row of group headings may stand above the header, on at most so many lines.
const MOST_TITLE_LINES: usize = 12;

/// The first line that has anything in it.
fn first_line(text: &str) -> &str {
    text.split(['\r', '\n']).find(|line| line.contains(char::is_alphanumeric)).unwrap_or_default()
}

fn is_name(cell: &str) -> bool {
    cell.trim().trim_matches('"').eq_ignore_ascii_case("name")
}

/// An early line of plain headings, one of which is `name`.
fn header_of(text: &str) -> Option<&str> {
    let lines = text.split(['\r', '\n']).filter(|line| !line.is_empty()).take(MOST_TITLE_LINES);
    lines.filter(|line| !line.contains([':', '[', ']', '{', '}', '#']) && !line.starts_with("  ")).find(|line| {
        DELIMITERS.iter().any(|&mark| line.contains(char::from(mark)) && line.split(char::from(mark)).any(is_name))
    })
}

impl Row {
    /// `Total` and nothing but figures, as a spreadsheet adds under a table.
    fn is_total(&self) -> bool {
        let mut cells = self.cells.iter().filter(|cell| !cell.is_empty()).peekable();
        let label = cells.next().map(|label| label.trim_end_matches(':').to_lowercase());
        matches!(label.as_deref(), Some("total" | "totals" | "grand total" | "sum"))
            && cells.peek().is_some()
            && cells.all(|cell| !cell.contains(char::is_alphabetic))
    }
}

impl Table {
    /// Whether text that starts so is a table, and not YAML or JSON.
    pub fn recognises(head: &str) -> bool {
        let header = first_line(head).trim();
        let is_structured = head.trim_start().starts_with(['[', '{', '#', '-', '%']) || header.contains(':');
        let has_columns = header.bytes().any(|byte| DELIMITERS.contains(&byte));
        let has_title = !head.trim_start().starts_with(['[', '{', '`']) && header_of(head).is_some();
        has_title || !is_structured && (has_columns || is_name(header))
    }

    pub fn read(text: &str) -> Result<Self, Box<Finding>> {
        let header = header_of(text).unwrap_or_else(|| first_line(text));
        // Excel reads and writes a first line such as `sep=;`.
        let stated = first_line(text).trim_matches('"').strip_prefix("sep=").and_then(|rest| rest.bytes().next());
        let commonest =
            DELIMITERS.into_iter().rev().max_by_key(|&mark| header.bytes().filter(|&byte| byte == mark).count());
        let delimiter = stated.or(commonest).unwrap_or(b',');
        let text =
            if text.contains('\r') { Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n")) } else { text.into() };
        if let Some(line) = unclosed_quote(&text, delimiter) {
            return Err(at_line(Finding::error("syntax", "a quoted cell starts here and is never closed"), line));
        }
        let mut reader = ::csv::ReaderBuilder::new();
        let reader = reader.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
        let mut rows = Vec::new();
        for record in reader.into_records() {
            let record = record.map_err(|error| Finding::error("syntax", error.to_string()))?;
            // A record's position is that of the empty lines before it.
            let skipped = |place: &::csv::Position| {
                text.bytes().skip(place.byte() as usize).take_while(|&byte| byte == b'\n').count()
            };
            let line = record.position().map_or(1, |place| place.line() as u32 + skipped(place) as u32);
            let cells: Vec<String> = record.iter().map(|cell| unguarded(cell.trim()).to_owned()).collect();
            rows.extend(cells.iter().any(|cell| !cell.is_empty()).then_some(Row { line, cells }));
        }
        rows.pop_if(|last| last.is_total());
        let titles = rows.iter().take(MOST_TITLE_LINES).position(|row| row.cells.iter().any(|cell| is_name(cell)));
        let mut rows = rows.into_iter().skip(titles.unwrap_or(usize::from(stated.is_some())));
        let header = rows.next().ok_or_else(|| Finding::error("empty-file", "the file is empty"))?;
        let columns: Vec<String> = header.cells.iter().map(|name| column_name(name)).collect();
        let mut named = columns.iter().enumerate().filter(|(_, name)| !name.is_empty());
        if let Some((_, name)) = named.find(|(place, name)| columns[..*place].contains(name)) {
            return Err(at_line(Finding::error("syntax", format!("two columns are named `{name}`")), header.line));
        }
        Ok(Self { columns, header_line: header.line, rows: rows.collect() })
    }

    pub fn require(&self, column: &str) -> Result<(), Box<Finding>> {
        if self.columns.iter().any(|name| name == column) {
            return Ok(());
        }
        let message = format!("a row at the top must name the columns, and one must be `{column}`");
        Err(at_line(Finding::error("missing-field", message), self.header_line))
    }

    /// `None` if it is blank, or there is no such column.
    pub fn cell<'r>(&self, row: &'r Row, column: &str) -> Option<&'r str> {
        let cell = row.cells.get(self.columns.iter().position(|name| name == column)?)?;
        Some(cell.as_str()).filter(|cell| !cell.is_empty())
    }

    /// A whole number, also when a column's format has made it `3.0`, `3,00` or `1,200`.
    pub fn number(cell: &str) -> Option<i32> {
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

fn column_name(written: &str) -> String {
    match written.split_once('.') {
        Some((group, name)) => format!("{}.{name}", group.to_lowercase()),
        None => written.to_lowercase().replace(' ', "_"),
    }
}

/// The line of a quote that would swallow the rest of the file.
fn unclosed_quote(text: &str, delimiter: u8) -> Option<u32> {
    let (mut line, mut opened, mut may_open) = (1, None, true);
    for byte in text.bytes() {
        let closes = byte == b'"' && opened.is_some();
        if byte == b'"' {
            opened = (!closes && may_open).then_some(line);
        }
        line += u32::from(byte == b'\n');
        may_open = closes || byte == delimiter || byte == b'\n';
    }
    opened
}

/// The items of a cell that holds several, split at commas, semicolons, bars or line breaks.
pub fn list(cell: &str) -> impl Iterator<Item = &str> {
    cell.split([',', ';', '|', '\n']).map(str::trim).filter(|item| !item.is_empty())
}

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(FORMULA_STARTS)
}

/// Puts an apostrophe before text that a spreadsheet would take for a formula.
pub(super) fn guarded(text: &str) -> Cow<'_, str> {
    let is_negative_number = text.parse::<i32>().is_ok_and(|number| number < 0);
    if needs_guard(text) && !is_negative_number { format!("'{text}").into() } else { text.into() }
}

fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}
