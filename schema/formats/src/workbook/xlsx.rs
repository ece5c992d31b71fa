//! Excel's workbooks. Cells are taken one at a time, so the empty space between them costs nothing.

use calamine::{Data, Reader, SheetType, Xlsx};
use cardwright_lang::Finding;

use super::archive::{Archive, Budget, damaged};
use super::tab::{Filling, Tab, placed};

pub(super) fn read(archive: &mut Archive<'_>, budget: &mut Budget) -> Result<Vec<Tab>, Box<Finding>> {
    let mut workbook = Xlsx::new(archive.file()).map_err(damaged)?;
    let (sheets, mut tabs) = (workbook.sheets_metadata().to_vec(), Vec::new());
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let damaged = |cause| placed(damaged(cause), &sheet.name, None);
        let mut tab = Filling::new(sheet, budget)?;
        let merged = workbook.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)?;
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            tab.add(cell.pos, &Data::from(cell.value), cell.formula.is_some())?;
        }
        tabs.push(tab.finish(&merged)?);
    }
    Ok(tabs)
}
