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
    let mut sheets = Vec::new();
    for name in names {
        let path = paths.get(&name).ok_or_else(|| unsound("a sheet is missing"))?;
        let mut cells = Cells { hidden: hidden_rows(archive, path)?, ..Cells::default() };
        for area in workbook.merge_cells_by_sheet_name(&name).map_err(unsound)? {
            cells.merged.push((area.start.0 as usize, area.end.0 as usize, area.start.1 as usize));
        }
        // Cell by cell, since one stray cell far away would make a whole grid enormous.
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(unsound)?;
        while let Some(cell) = reader.next_cell_with_formula().map_err(unsound)? {
            let (row, column) = cell.pos;
            cells.add(row as usize, column as usize, &Data::from(cell.value), cell.formula.as_deref())?;
        }
        sheets.push(cells.finish(name));
    }
    Ok(sheets)
}

/// Each sheet's file within the archive, by the sheet's name. The package says where its main part is.
fn paths(archive: &mut Archive) -> Result<BTreeMap<String, String>> {
    let mut main = String::new();
    archive.tags("_rels/.rels", |_, tag| {
        if attribute(tag, "Type").is_some_and(|kind| kind.ends_with("/officeDocument")) {
            main = resolved("", &attribute(tag, "Target").unwrap_or_default());
        }
    })?;
    let (folder, file) = main.split_at(main.rfind('/').map_or(0, |slash| slash + 1));
    let mut targets = BTreeMap::new();
    archive.tags(&format!("{folder}_rels/{file}.rels"), |_, tag| {
        targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
    })?;
    let mut paths = BTreeMap::new();
    archive.tags(&main, |_, tag| {
        let target = attribute(tag, "id").and_then(|id| targets.get(&id));
        paths.extend(attribute(tag, "name").zip(target.map(|target| resolved(folder, target))));
    })?;
    Ok(paths)
}

fn resolved(folder: &str, target: &str) -> String {
    target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), String::from)
}

fn hidden_rows(archive: &mut Archive, path: &str) -> Result<BTreeSet<usize>> {
    let mut hidden = BTreeSet::new();
    let mut line = 0_usize;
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
