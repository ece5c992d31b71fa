//! Cards in a spreadsheet: one row each, with a column for each field, stat and tag.
//!
//! The sheets of a workbook are read and laid out by the same code as a CSV file.

mod cell;
mod columns;
mod headings;
mod mapping;
mod table;
mod values;
mod write;

use std::collections::HashSet;
use std::io::BufRead;
use std::sync::Arc;

use cardwright_lang::{Card, Editorial, Finding, Placed, Severity};
use indexmap::IndexSet;
use serde_json::{Map, Value};

use crate::reading::{Options, Reading, whole_text};
use crate::sheet::{Filled, Sheet};
pub(crate) use headings::Headings;
use headings::{IGNORED, PRIVATE};
pub use mapping::check_rules;
pub(crate) use table::{Odd, RowRead, guarded, unguarded};
pub use table::{Row, Table, list};
use table::{at_line, rows_of};
use values::RowReader;
pub(crate) use write::Grid;
pub use write::write;

/// With this many findings the file is not what its author thinks, and more would only take memory.
const MOST_FINDINGS: usize = 1000;
const MOST_LISTED: usize = 20;

/// Turns a path into a card, such as `$[3].stats.power`, into the file's own: `$[3].power`.
pub fn source_path(path: &str) -> String {
    path.replacen("].stats.", "].", 1).replacen("].tags.", "].", 1)
}

pub(crate) fn read(input: &mut dyn BufRead, options: &Options<'_>) -> Reading {
    let mut reading = match whole_text(input, options).and_then(rows_of) {
        Ok(rows) => read_table(rows, &Headings::new(options.game), options),
        Err(finding) => Reading::failed(*finding),
    };
    // In a text file that would be a place in the line.
    reading.findings.iter_mut().for_each(|finding| finding.column = None);
    reading
}

pub(crate) fn read_table(
    rows: impl Iterator<Item = RowRead>,
    headings: &Headings<'_>,
    options: &Options<'_>,
) -> Reading {
    let mut reading = Reading::default();
    if let Err(finding) = read_rows(rows, headings, options, &mut reading) {
        reading.findings.push(*finding);
        reading = Reading { findings: reading.findings, columns: reading.columns, ..Reading::default() };
    }
    reading
}

fn read_rows(
    rows: impl Iterator<Item = RowRead>,
    headings: &Headings<'_>,
    options: &Options<'_>,
    reading: &mut Reading,
) -> Result<(), Box<Finding>> {
    let (table, rows) = Table::open(rows, |row| headings.score(row))?;
    let mut remarks = Vec::new();
    let columns = columns::read(&table, headings, &mut remarks);
    for column in columns.iter().flatten().filter(|column| column.field != IGNORED) {
        reading.columns.extend(column.fields().map(|field| (field.clone(), column.order.0 as u32 + 1)));
    }
    let severity = if options.skip_bad_rows { Severity::Warning } else { Severity::Error };
    let mut sheet = Sheet { fields: reading.columns.keys().cloned().collect(), rows: Vec::new(), severity };
    if !sheet.has("name") && (options.replace || !sheet.has("key")) {
        return Err(table.lacks("name"));
    }
    reading.findings = remarks;
    let private: IndexSet<String> =
        sheet.fields.iter().filter_map(|it| it.strip_prefix(PRIVATE)).map(Into::into).collect();
    let (mut blank, private) = (private.clone(), Some(Arc::new(private)).filter(|names| !names.is_empty()));
    let reader = RowReader { table: &table, columns: &columns, headings };
    let (mut keys, mut unlisted, mut remarks) = (HashSet::new(), 0, Vec::new());
    for (index, row) in rows.enumerate() {
        let (row, path, mut findings) = (row?, format!("$[{index}]"), Vec::new());
        let mut written = reader.fields(&row, &mut findings);
        let is_aside = written.as_ref().is_some_and(|fields| is_remark(fields, &sheet));
        if is_aside && !findings.iter().any(Finding::is_error) || sheet.has("types") && row.is_total() {
            remarks.push(row.line);
            continue;
        }
        if let Some(Value::String(game)) = written.as_mut().and_then(|fields| fields.shift_remove("game")) {
            let first = reading.document.game.get_or_insert_with(|| game.clone());
            if !first.eq_ignore_ascii_case(&game)
                || options.game.is_some_and(|named| !named.key.eq_ignore_ascii_case(&game))
            {
                findings.push(Finding::error("wrong-game", format!("this row is for the game `{game}`")).at("$.game"));
            }
        }
        let read = written.and_then(|fields| card(fields, options.replace, &mut findings));
        let is_sound = |findings: &[Finding]| !findings.iter().any(Finding::is_error);
        if let Some((card, ..)) =
            read.as_ref().filter(|(card, ..)| is_sound(&findings) && !keys.insert(card.key.clone()))
        {
            let message = format!("an earlier card has the key `{}`; give one of them its own `key`", card.key);
            findings.push(Finding::error("duplicate-key", message).on_card(&card.key));
        }
        if let Some((card, filled, mut editorial)) = read.filter(|_| is_sound(&findings) || !options.skip_bad_rows) {
            editorial.notes = editorial.notes.or_else(|| sheet.has("notes").then(String::new));
            editorial.private.keys().for_each(|name| _ = blank.swap_remove(name));
            reading.document.mark(&path, Editorial { columns: private.clone(), ..editorial });
            reading.lines.insert(path.clone(), row.line);
            reading.document.cards.push(Placed { path: path.clone(), value: card });
            sheet.rows.push(filled);
        }
        if findings.is_empty() {
            continue;
        }
        if reading.findings.len() < MOST_FINDINGS {
            reading.findings.extend(findings.into_iter().take(MOST_FINDINGS).map(|finding| {
                let finding = finding.within(&path);
                let path = finding.path.as_deref().map(source_path);
                Finding { path, line: Some(row.line), severity: severity.max(finding.severity), ..finding }
            }));
        } else if options.skip_bad_rows {
            unlisted += usize::from(!is_sound(&findings));
        } else if !is_sound(&findings) {
            let message = "with so many mistakes above this row, the rest of the file is not read";
            return Err(at_line(Finding::error("more-findings", message), row.line));
        }
    }
    if unlisted > 0 {
        reading.findings.push(Finding::warning("more-findings", format!("{unlisted} more bad rows are skipped")));
    }
    if let Some(&line) = remarks.first() {
        let rows = Vec::from_iter(remarks.iter().take(MOST_LISTED).map(u32::to_string)).join(", ");
        let rest = if remarks.len() > MOST_LISTED { " and others" } else { "" };
        let message = format!("passed over as headings, totals or remarks, and not cards: row {rows}{rest}");
        reading.findings.push(*at_line(Finding::new(Severity::Info, "row-skipped", message), line));
    }
    keep_blank_columns(reading, &blank);
    reading.sheet = (!options.replace).then_some(sheet);
    Ok(())
}

/// A remark beside the table, or a row of formulas and tick boxes that was filled down past its end. Where cards have
/// types, a name with nothing beside it is a heading or a footnote.
fn is_remark(fields: &Map<String, Value>, sheet: &Sheet) -> bool {
    let is_lone_name = fields.len() == 1 && fields.contains_key("name") && sheet.has("types");
    is_lone_name || fields.keys().all(|field| ["private", "notes", "game", "token", "draft"].contains(&field.as_str()))
}

/// The first card holds the columns in which nothing is written yet, so that an export still has them.
fn keep_blank_columns(reading: &mut Reading, blank: &IndexSet<String>) {
    let first = reading.document.cards.first().and_then(|card| reading.document.editorial.get_mut(&card.path));
    if let Some(Editorial { private, columns: Some(columns), .. }) = first {
        private.extend(blank.iter().map(|name| (name.clone(), Some(String::new()))));
        private.sort_by_cached_key(|name, _| columns.get_index_of(name).unwrap_or(usize::MAX));
    }
}

/// The game that the rows name, so that its stats and tags are known when the file is read.
pub(crate) fn game_named(head: &str) -> Option<String> {
    // The head may end inside a quoted cell.
    game_in(rows_of(head.to_owned()).or_else(|_| rows_of(format!("{head}\""))).ok()?)
}

pub(crate) fn game_in(rows: impl Iterator<Item = RowRead>) -> Option<String> {
    let headings = Headings::new(None);
    let (table, rows) = Table::open(rows, |row| headings.score(row)).ok()?;
    table.require("game").ok()?;
    rows.map_while(Result::ok).find_map(|row| table.cell(&row, "game").map(str::to_lowercase))
}

/// Unless the row must be `whole`, it may leave its name to the stored card.
fn card(mut fields: Map<String, Value>, whole: bool, findings: &mut Vec<Finding>) -> Option<(Card, Filled, Editorial)> {
    let filled = Filled::of(&fields);
    if let Some(key) = fields.get("key").filter(|_| !whole).cloned() {
        fields.entry("name").or_insert(key);
    }
    if let Some(printing) = fields.shift_remove("printing") {
        let others = match fields.shift_remove("printings").unwrap_or_default() {
            Value::Null => Vec::new(),
            Value::Array(others) => others,
            other => vec![other],
        };
        fields.insert("printings".into(), [printing].into_iter().chain(others).collect());
    }
    let written = Value::Object(fields);
    let (card, mistakes) = Card::from_value(&written);
    findings.extend(mistakes);
    Some((card?, filled, Editorial::of(&written)))
}
