//! OpenDocument spreadsheets.
//!
//! Calamine lays each sheet out in full as it opens the file, and does not tell which cells are merged. So the sheets are
//! surveyed first.

use std::collections::HashMap;
use std::io::BufReader;

use calamine::{Data, Dimensions, Ods, Reader};
use cardwright_lang::Finding;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, Budget, damaged};
use super::tab::{Filling, Position, Tab, placed};

pub(super) fn read(archive: &mut Archive<'_>, budget: &mut Budget) -> Result<Vec<Tab>, Box<Finding>> {
    let survey = survey(archive, budget.clone())?;
    let mut workbook = Ods::new(archive.file()).map_err(damaged)?;
    let (sheets, mut tabs) = (workbook.sheets_metadata().to_vec(), Vec::new());
    for sheet in &sheets {
        let mut tab = Filling::new(sheet, budget)?;
        let values = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        let formulas = workbook.worksheet_formula(&sheet.name).map_err(damaged)?;
        let from = |start: Option<Position>, row: usize, column: usize| {
            let (top, left) = start.unwrap_or_default();
            (top + row as u32, left + column as u32)
        };
        for (row, column, value) in values.used_cells() {
            tab.add(from(values.start(), row, column), value, false)?;
        }
        for at in formulas.used_cells().map(|(row, column, _)| from(formulas.start(), row, column)) {
            // LibreOffice saves a formula that gives empty text without a value too.
            if survey.is_uncalculated && values.get_value(at).is_none_or(|value| *value == Data::Empty) {
                tab.add(at, &Data::Empty, true)?;
            }
        }
        tabs.push(tab.finish(survey.merged.get(&sheet.name).map_or(&[], Vec::as_slice))?);
    }
    Ok(tabs)
}

#[derive(Default)]
struct Survey {
    merged: HashMap<String, Vec<Dimensions>>,
    /// No formula has a value or even an empty paragraph, so no spreadsheet wrote the file.
    is_uncalculated: bool,
}

/// Where the survey is in a sheet.
#[derive(Default)]
struct Cursor {
    sheet: String,
    row: u32,
    column: u32,
    /// How many times the row and the cell are repeated.
    rows: u32,
    columns: u32,
    /// Of the smallest box from A1 that holds every filled cell so far.
    height: u32,
    width: u32,
}

/// Finds the merged cells, and refuses sheets that would take too much memory once their repeats are laid out.
fn survey(archive: &mut Archive<'_>, mut budget: Budget) -> Result<Survey, Box<Finding>> {
    let mut xml =
        quick_xml::Reader::from_reader(BufReader::new(archive.parts.by_name("content.xml").map_err(damaged)?));
    xml.config_mut().expand_empty_elements = true;
    let (mut survey, mut at, mut buffer) =
        (Survey { is_uncalculated: true, ..Survey::default() }, Cursor::default(), Vec::new());
    // 1 in a table, 2 in a row, and 3 in a cell.
    let (mut depth, mut is_formula) = (0, false);
    let level = |name: &str| match name {
        "table:table" => Some(1),
        "table:table-row" => Some(2),
        "table:table-cell" | "table:covered-table-cell" => Some(3),
        _ => None,
    };
    loop {
        buffer.clear();
        let (mut cells, mut bytes) = (0, 0);
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(element) => match level(element.name().as_ref()) {
                Some(own) if own != depth + 1 => return Err(damaged("a table lies inside another")),
                Some(1) => {
                    budget.spend_tab()?;
                    (depth, at) = (1, Cursor { sheet: attribute(&element, "table:name")?, ..Cursor::default() });
                }
                Some(2) => {
                    (depth, cells) = (2, 1);
                    (at.column, at.rows) = (0, count(&element, "table:number-rows-repeated")?);
                }
                Some(_) => {
                    (depth, at.columns) = (3, count(&element, "table:number-columns-repeated")?);
                    let attributes = element.attributes_raw();
                    is_formula = attributes.contains("table:formula");
                    survey.is_uncalculated &= !(is_formula && attributes.contains("office:value"));
                    if is_formula || attributes.contains("office:") || attributes.contains("calcext:") {
                        cells = at.fill();
                        bytes = ["office:string-value", "office:date-value", "office:time-value", "table:formula"]
                            .iter()
                            .map(|name| attribute(&element, name).map(|text| text.len() as u64))
                            .sum::<Result<_, _>>()?;
                    }
                    let rows = count(&element, "table:number-rows-spanned")?;
                    let columns = count(&element, "table:number-columns-spanned")?;
                    if rows > 1 || columns > 1 {
                        let end = (at.row.saturating_add(rows - 1), at.column.saturating_add(columns - 1));
                        let area = Dimensions { start: (at.row, at.column), end };
                        survey.merged.entry(at.sheet.clone()).or_default().push(area);
                    }
                }
                None if depth == 3 => {
                    survey.is_uncalculated &= !is_formula;
                    bytes = count(&element, "text:c")?.into();
                }
                None => {}
            },
            Event::End(element) => match level(element.name().as_ref()) {
                Some(3) => (depth, at.column) = (2, at.column.saturating_add(at.columns)),
                Some(2) => (depth, at.row) = (1, at.row.saturating_add(at.rows)),
                Some(_) => depth = 0,
                None => {}
            },
            Event::Text(text) if depth == 3 => bytes = text.len() as u64,
            Event::GeneralRef(text) if depth == 3 => bytes = text.len() as u64,
            Event::Eof => return Ok(survey),
            _ => {}
        }
        let repeated = bytes.saturating_mul(u64::from(at.rows) * u64::from(at.columns));
        budget.spend(cells, repeated).map_err(|finding| placed(finding, &at.sheet, Some((at.row, at.column))))?;
    }
}

impl Cursor {
    /// Takes the current cell into the box, and says by how many cells that grows.
    fn fill(&mut self) -> u64 {
        let before = u64::from(self.height) * u64::from(self.width);
        self.height = self.height.max(self.row.saturating_add(self.rows));
        self.width = self.width.max(self.column.saturating_add(self.columns));
        u64::from(self.height) * u64::from(self.width) - before
    }
}

/// Empty if it is absent.
fn attribute(element: &BytesStart<'_>, name: &str) -> Result<String, Box<Finding>> {
    let Some(found) = element.try_get_attribute(name).map_err(damaged)? else { return Ok(String::new()) };
    Ok(found.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?.into_owned())
}

/// 1 if it is absent.
fn count(element: &BytesStart<'_>, name: &str) -> Result<u32, Box<Finding>> {
    match attribute(element, name)?.as_str() {
        "" => Ok(1),
        digits => {
            digits.parse().ok().filter(|&count| count > 0).ok_or_else(|| damaged(format!("`{name}` is `{digits}`")))
        }
    }
}
