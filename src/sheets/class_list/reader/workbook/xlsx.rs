//! Excel's workbooks. calamine reads the values, but not which rows are hidden.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use super::{Archive, Cells, Worksheet, attribute, unsound};
use crate::error::Result;

pub fn sheets(bytes: &[u8], archive: &mut Archive) -> Result<Vec<Worksheet>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unsound)?;
    let all = workbook.sheets_metadata().iter();
    let shown =
        all.filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    let paths = paths(archive)?;
    let sheet = |name: String| {
        let path = paths.get(&name).ok_or_else(|| unsound("a sheet is missing"))?;
        let mut cells = Cells { hidden: hidden_rows(archive, path)?, ..Cells::default() };
        for area in workbook.merge_cells_by_sheet_name(&name).map_err(unsound)? {
            cells.merged.push((area.start.0 as usize, area.end.0 as usize, area.start.1 as usize));
        }
        // Cell by cell, since one stray cell far away would make a whole grid enormous.
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(unsound)?;
        while let Some(cell) = reader.next_cell_with_formula().map_err(unsound)? {
            let (row, column) = (cell.pos.0 as usize, cell.pos.1 as usize);
            cells.add(row, column, &Data::from(cell.value), cell.formula.as_deref())?;
        }
        Ok(cells.finish(name))
    };
    names.into_iter().map(sheet).collect()
}

/// Each sheet's file within the archive, by the sheet's name.
fn paths(archive: &mut Archive) -> Result<BTreeMap<String, String>> {
    let (mut targets, mut paths) = (BTreeMap::new(), BTreeMap::new());
    archive.tags("xl/_rels/workbook.xml.rels", |_, tag| {
        targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
    })?;
    archive.tags("xl/workbook.xml", |_, tag| {
        let target = attribute(tag, "id").and_then(|id| targets.get(&id));
        let path = target.map(|it| it.strip_prefix('/').map_or_else(|| format!("xl/{it}"), String::from));
        paths.extend(attribute(tag, "name").zip(path));
    })?;
    Ok(paths)
}

fn hidden_rows(archive: &mut Archive, path: &str) -> Result<BTreeSet<usize>> {
    let (mut hidden, mut line) = (BTreeSet::new(), 0_usize);
    archive.tags(path, |name, tag| {
        if name == "row" {
            line = attribute(tag, "r").and_then(|it| it.parse().ok()).unwrap_or(line.saturating_add(1));
            if matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true")) {
                hidden.insert(line.saturating_sub(1));
            }
        }
    })?;
    Ok(hidden)
}
