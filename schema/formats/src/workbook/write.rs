//! Writing cards as an Excel workbook. Every cell is text or a number, and none is a formula.

use cardwright_lang::{Card, Editorial, Finding, GameSource};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::tab::number_text;
use crate::csv::{Grid, guarded};

pub const MEDIA_TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// It fails only for more cards or columns than a sheet has room for.
pub fn write<'c>(
    game: &GameSource,
    cards: impl IntoIterator<Item = (&'c Card, Editorial)>,
) -> Result<Vec<u8>, Box<Finding>> {
    let refused = |cause| Box::new(Finding::error("too-large", format!("the cards do not fit in a workbook: {cause}")));
    save(&Grid::of(game, cards)).map_err(refused)
}

fn save(grid: &Grid) -> Result<Vec<u8>, XlsxError> {
    // In a cell that is formatted as text, `1/2` stays as it is typed, and `+1: Draw` does not become a formula.
    let text = Format::new().set_num_format("@");
    let (heading, number) = (text.clone().set_bold(), Format::new().set_num_format("General"));
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("Cards")?;
    sheet.set_freeze_panes(1, 0)?;
    for (column, at) in grid.columns.iter().zip(0..=u16::MAX) {
        sheet.write_string_with_format(0, at, literal(&column.heading), &heading)?;
        let is_figure = column.field == "cost" || column.field.starts_with("stats.");
        let is_free = column.field.starts_with("private.");
        if !is_figure && !is_free {
            sheet.set_column_format(at, &text)?;
        }
        let mut width = column.heading.chars().count();
        for (cell, row) in grid.cells(column).zip(1..).filter(|(cell, _)| !cell.is_empty()) {
            cardwright_interrupt::point();
            width = width.max(cell.chars().take(60).count());
            let figure = cell.parse::<f64>().ok().filter(|&it| it.is_finite() && number_text(it) == cell);
            match figure.filter(|figure| is_free || is_figure && figure.fract() == 0.0) {
                Some(figure) => sheet.write_number_with_format(row, at, figure, &number)?,
                None => sheet.write_string_with_format(row, at, literal(cell), &text)?,
            };
        }
        sheet.set_column_width(at, width.min(60) as f64 + 2.0)?;
    }
    workbook.save_to_buffer()
}

/// Reading takes off the apostrophe that a CSV export puts before a formula, so text that has its own gets another.
fn literal(text: &str) -> String {
    if text.starts_with('\'') { guarded(text).into_owned() } else { text.to_owned() }
}
