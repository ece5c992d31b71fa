//! One sheet of a workbook, as rows of text.

use std::collections::BTreeMap;

use calamine::{Data, Dimensions, Sheet, SheetVisible};
use cardwright_lang::Finding;

use super::archive::{Budget, too_large};
use crate::csv::{Odd, Row, unguarded};

/// As many as a spreadsheet has.
const MOST_ROWS: u32 = 1 << 20;
const MOST_COLUMNS: u32 = 1 << 14;

pub(super) struct Tab {
    pub name: String,
    pub is_hidden: bool,
    /// Without the blank ones.
    pub rows: Vec<Row>,
}

/// A row and a column, counted from 0.
pub(super) type Position = (u32, u32);

/// A tab whose cells are still coming, in any order.
pub(super) struct Filling<'b> {
    sheet: &'b Sheet,
    rows: BTreeMap<u32, Row>,
    budget: &'b mut Budget,
}

impl<'b> Filling<'b> {
    pub fn new(sheet: &'b Sheet, budget: &'b mut Budget) -> Result<Self, Box<Finding>> {
        budget.spend_tab()?;
        Ok(Self { sheet, rows: BTreeMap::new(), budget })
    }

    /// A formula counts by the value that was saved with it.
    pub fn add(&mut self, at: Position, value: &Data, is_formula: bool) -> Result<(), Box<Finding>> {
        cardwright_interrupt::point();
        let (text, odd) = match value {
            Data::Empty if is_formula => ("=".to_owned(), Some(Odd::Unsaved)),
            Data::Empty => return Ok(()),
            Data::String(text) => (unguarded(text.trim()).replace("\r\n", "\n").replace('\r', "\n"), None),
            Data::Int(number) => (number.to_string(), None),
            Data::Float(number) => {
                let text = number_text(*number);
                let odd = text.contains('.').then_some(Odd::Fraction);
                (text, odd)
            }
            Data::Bool(flag) => (flag.to_string().to_uppercase(), None),
            Data::Error(error) => (error.to_string(), Some(Odd::Error)),
            Data::DateTime(moment) if moment.is_duration() || !(1.0..3e6).contains(&moment.as_f64()) => {
                let minutes = (moment.as_f64() * 1440.0).round() as i64;
                (format!("{}:{:02}", minutes / 60, (minutes % 60).abs()), Some(Odd::Time))
            }
            Data::DateTime(moment) => {
                let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
                date(&format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"))
            }
            Data::DateTimeIso(text) => date(text),
            Data::DurationIso(text) => (text.clone(), Some(Odd::Time)),
        };
        if text.is_empty() { Ok(()) } else { self.put(at, text, odd) }
    }

    fn put(&mut self, at: Position, text: String, odd: Option<Odd>) -> Result<(), Box<Finding>> {
        let ((row, column), name) = (at, &self.sheet.name);
        if row >= MOST_ROWS || column >= MOST_COLUMNS {
            let message = format!("a sheet has at most {MOST_ROWS} rows and {MOST_COLUMNS} columns");
            return Err(placed(too_large(message), name, None));
        }
        let (own, place) = (self.rows.entry(row).or_insert_with(|| Row::new(row + 1, Vec::new())), column as usize);
        let width = own.cells.len().max(place + 1);
        let more = (width - own.cells.len()).max(1) as u64;
        self.budget.spend(more, text.len() as u64).map_err(|finding| placed(finding, name, Some(at)))?;
        own.cells.resize(width, String::new());
        own.cells[place] = text;
        own.odd.extend(odd.map(|odd| (place, odd)));
        Ok(())
    }

    /// A cell that is merged downwards counts for each of its rows. A row that is one cell merged across the table is a
    /// heading over the rows below, and is left out.
    pub fn finish(mut self, merged: &[Dimensions]) -> Result<Tab, Box<Finding>> {
        let mut banners = Vec::new();
        for &Dimensions { start: (top, left), end: (bottom, right) } in merged {
            cardwright_interrupt::point();
            let Some(first) = self.rows.get(&top) else { continue };
            let Some(text) = first.cells.get(left as usize).filter(|text| !text.is_empty()).cloned() else { continue };
            if right > left && first.cells.iter().filter(|cell| !cell.is_empty()).nth(1).is_none() {
                banners.push(top);
                continue;
            }
            let odd = first.odd_at(left as usize);
            let below = self.rows.range(top + 1..).map(|(&row, _)| row).take_while(|&row| row <= bottom);
            for row in below.collect::<Vec<_>>() {
                self.put((row, left), text.clone(), odd)?;
            }
        }
        for row in banners {
            self.rows.remove(&row);
        }
        let is_hidden = self.sheet.visible != SheetVisible::Visible;
        Ok(Tab { name: self.sheet.name.clone(), is_hidden, rows: self.rows.into_values().collect() })
    }
}

impl Tab {
    pub fn as_text(&self) -> String {
        let (mut text, mut line) = (String::new(), 1);
        let width = self.rows.iter().take(100).map(|row| row.cells.len()).max().unwrap_or_default();
        for row in &self.rows {
            text.extend((line..row.line).map(|_| '\n'));
            line = row.line;
            let cells = row.cells.iter().map(|cell| match cell.replace('\n', " ") {
                // With one column it is a plain list, in which a name may hold a comma.
                cell if width > 1 && cell.contains([',', ';', '\t', '"']) => {
                    format!("\"{}\"", cell.replace('"', "\"\""))
                }
                cell => cell,
            });
            text.push_str(&cells.collect::<Vec<_>>().join(","));
        }
        text
    }
}

pub(super) fn placed(mut finding: Box<Finding>, sheet: &str, at: Option<Position>) -> Box<Finding> {
    (finding.line, finding.column) = at.map(|(row, column)| (row.saturating_add(1), column.saturating_add(1))).unzip();
    finding.sheet = Some(sheet.into());
    finding
}

/// To the 15 digits that a spreadsheet shows, so that `0.1 * 30` is 3.
pub(super) fn number_text(number: f64) -> String {
    (format!("{number:.14e}").parse().unwrap_or(number) + 0.0).to_string()
}

fn date(iso: &str) -> (String, Option<Odd>) {
    let part = |range| iso.get(range).and_then(|digits: &str| digits.parse().ok());
    let odd = part(5..7).zip(part(8..10)).map_or(Odd::Time, |(month, day)| Odd::Date { month, day });
    (iso.trim_end_matches('Z').trim_end_matches("T00:00:00").replace('T', " "), Some(odd))
}
