//! From the cells of a row to the fields of a native card.

use cardwright_lang::finding::column_letters;
use cardwright_lang::names::squash;
use cardwright_lang::{Finding, Severity, source};
use serde_json::{Map, Value};

use super::cell::Cell;
use super::columns::Column;
use super::headings::{Headings, IGNORED, LIST_COLUMNS, NESTED_COLUMNS, PRINTING_COLUMNS, PRIVATE};
use super::mapping::DateOrder;
use super::table::{Odd, Row, Table, at_cell, list};
use crate::magic::shorthand;

type Fields = Map<String, Value>;

/// What designers write where a card has no such number or word.
pub(super) fn says_none(text: &str) -> bool {
    ["-", "–", "—", "n/a"].iter().any(|mark| mark.eq_ignore_ascii_case(text))
}

pub(super) struct RowReader<'a> {
    pub table: &'a Table,
    pub columns: &'a [Option<Column>],
    pub headings: &'a Headings<'a>,
}

impl RowReader<'_> {
    /// The row as a native card's fields, with the columns of one printing under `printing`.
    pub fn fields(&self, row: &Row, findings: &mut Vec<Finding>) -> Option<Fields> {
        let filled = || row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        let named = |place: usize| self.columns.get(place)?.as_ref();
        let unnamed =
            |place: usize| Column::new(format!("{PRIVATE}Column {}", column_letters(place as u32 + 1)), place);
        let unnamed: Vec<Column> =
            filled().map(|(place, _)| place).filter(|&at| named(at).is_none()).map(unnamed).collect();
        if let Some(column) = unnamed.first().filter(|_| row.width > self.table.width) {
            let place = column.order.0 + 1;
            let message = format!("cell {place} has no column; put quotes around text that holds the separator");
            findings.push(Finding::error("syntax", message));
            return None;
        }
        let cells = filled().filter_map(|(place, _)| Some((named(place)?, place)));
        let mut cells: Vec<_> = cells.chain(unnamed.iter().map(|column| (column, column.order.0))).collect();
        cells.retain(|(column, _)| column.field != IGNORED);
        cells.sort_by_key(|(column, _)| column.order);
        let mut fields = Map::new();
        for pieces in cells.chunk_by(|(a, _), (b, _)| a.order.0 == b.order.0) {
            let (column, place) = pieces[0];
            let outcome = self.cell(row, column, place).and_then(|mut cell| {
                pieces[1..].iter().for_each(|&(_, more)| cell.append(&Cell::read(&row.cells[more])));
                put_cell(&mut fields, column, &cell)
            });
            findings
                .extend(outcome.err().map(|fault| at_cell(fault.at(format!("$.{}", column.field)), row.line, place)));
        }
        self.spell_types(&mut fields);
        if self.headings.game.is_some_and(shorthand::applies_to) {
            shorthand::expand(&mut fields);
        }
        Some(fields)
    }

    /// Refuses what a spreadsheet has made of a cell, where that cannot be what was meant.
    fn cell<'r>(&self, row: &'r Row, column: &Column, place: usize) -> Result<Cell<'r>, Box<Finding>> {
        let (text, field) = (&row.cells[place], column.field.as_str());
        let is_private = field.starts_with(PRIVATE) || field == "notes";
        let is_figure = field.starts_with("stats.") || field == "cost";
        let message = match row.odd_at(place) {
            Some(Odd::Unsaved) => {
                let message =
                    "this formula was saved without its value; open the workbook in a spreadsheet and save it";
                let severity = if is_private { Severity::Warning } else { Severity::Error };
                return Err(Box::new(Finding::new(severity, "bad-cell", message)));
            }
            Some(Odd::Error) if !is_private => format!("the formula gives {text}"),
            Some(Odd::Fraction) if is_figure => format!("expected a whole number, found {text}"),
            Some(Odd::Date { month, day }) if column.second.is_some() || field == "number" => {
                let typed = match self.headings.mapping.dates {
                    Some(DateOrder::DayFirst) => Some((day, month)),
                    Some(DateOrder::MonthFirst) => Some((month, day)),
                    None => (month == day).then_some((month, day)),
                };
                if let Some((first, second)) = typed.filter(|_| column.second.is_some()) {
                    return Ok(Cell { text: format!("{first}/{second}").into(), is_exact: false });
                }
                let setting = if column.second.is_some() { ", or set `dates` in the game's `sheets`" } else { "" };
                format!(
                    "the spreadsheet made a date of what may have been {month}/{day} or {day}/{month}; format the \
                     column as text and type it again{setting}"
                )
            }
            Some(Odd::Date { .. } | Odd::Time) if !is_private && !field.starts_with("details.") => {
                format!(
                    "the spreadsheet made a date or time, {text}, of this cell; format it as text and type it again"
                )
            }
            _ => return Ok(Cell::read(text)),
        };
        Err(Box::new(Finding::error("bad-cell", message)))
    }

    /// Reads `Minion` as the game's `minion`, and `Legendary Creature — Elf Druid` as two types and two subtypes.
    fn spell_types(&self, fields: &mut Fields) {
        let has_column = |field| self.columns.iter().flatten().any(|column| column.field == field);
        let lines = match (fields.get("types"), fields.get("type_line")) {
            (Some(Value::Array(items)), _) => items.iter().map(Value::as_str).collect(),
            (None, Some(Value::String(line))) if !has_column("types") => Some(vec![line.as_str()]),
            _ => None,
        };
        let declared = |word: &str| {
            let all = || self.headings.declared("types");
            all().find(|name| *name == word).or_else(|| all().find(|name| squash(name) == squash(word)))
        };
        let (mut types, mut subtypes) = (Vec::new(), Vec::new());
        for line in lines.into_iter().flatten() {
            cardwright_interrupt::point();
            let (own, after) = line.split_once(['—', '–']).or_else(|| line.split_once(" - ")).unwrap_or((line, ""));
            let words = declared(own).map(|name| vec![name]).or_else(|| own.split_whitespace().map(declared).collect());
            // What is not understood stays as it is written, and the compiler names it.
            let Some(words) = words.filter(|words| !words.is_empty()) else { return };
            types.extend(words);
            subtypes.extend(after.split_whitespace().map(str::to_owned));
        }
        if !types.is_empty() {
            fields.insert("types".into(), types.into());
        }
        if !subtypes.is_empty() {
            fields.entry("subtypes").or_insert(subtypes.into());
        }
    }
}

fn put_cell(fields: &mut Fields, column: &Column, cell: &Cell<'_>) -> Result<(), Box<Finding>> {
    let Some(second) = column.second.as_ref().filter(|_| !says_none(&cell.text)) else {
        return put(fields, &column.field, cell);
    };
    let Some((left, right)) = cell.text.split_once('/') else {
        let message = format!("expected two stats such as 2/3, found `{}`", cell.text);
        return Err(Box::new(Finding::error("wrong-type", message)));
    };
    let halves = [(&column.field, left.trim()), (second, right.trim())];
    halves
        .into_iter()
        .filter(|(_, half)| !half.is_empty())
        .try_for_each(|(field, half)| put(fields, field, &Cell::read(half)))
}

fn put(fields: &mut Fields, field: &str, cell: &Cell<'_>) -> Result<(), Box<Finding>> {
    let Some(value) = value_of(field, cell)? else { return Ok(()) };
    let group = if PRINTING_COLUMNS.contains(&field) { Some(("printing", field)) } else { field.split_once('.') };
    let slot = fields.entry(group.map_or(field, |(group, _)| group)).or_insert(Value::Null);
    match group {
        Some(("translations", rest)) => {
            let (language, part) = rest.split_once('.').unwrap_or_default();
            slot[language][part] = value;
        }
        Some((_, name)) if slot.is_object() || slot.is_null() => slot[name] = value,
        Some((group, _)) => return Err(Box::new(Finding::error("wrong-type", format!("`{group}` must be a map")))),
        None => *slot = merged(slot.take(), value),
    }
    Ok(())
}

/// A `details` column beside `details.NAME` columns adds to them.
fn merged(earlier: Value, value: Value) -> Value {
    match (earlier, value) {
        (Value::Object(earlier), Value::Object(more)) => earlier.into_iter().chain(more).collect(),
        (_, value) => value,
    }
}

fn value_of(field: &str, cell: &Cell<'_>) -> Result<Option<Value>, Box<Finding>> {
    let (text, is_list) = (&*cell.text, LIST_COLUMNS.contains(&field) || field.starts_with("tags."));
    let is_figure = field == "cost" || field.starts_with("stats.");
    let value = match field {
        _ if (is_figure || is_list || field == "keywords") && !cell.is_exact && says_none(text) => return Ok(None),
        "token" | "draft" => Table::flag(text)
            .map(Value::from)
            .ok_or_else(|| Box::new(Finding::error("wrong-type", format!("expected true or false, found `{text}`")))),
        "keywords" if !text.starts_with(['[', '-']) => {
            source::parse_field(field, &format!("[{}]", text.replace([';', '\n'], ",")))
        }
        _ if NESTED_COLUMNS.contains(&field) => source::parse_field(field, text),
        _ if is_list && text.starts_with('[') => source::parse_field("types", text),
        _ if is_list => Ok(list(text).collect()),
        _ if is_figure => Ok(Table::number(text).filter(|_| !cell.is_exact).map_or_else(|| text.into(), Value::from)),
        _ => Ok(text.into()),
    };
    value.map(Some)
}
