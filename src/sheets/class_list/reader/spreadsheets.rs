//! The cells of a file that is no class list, by the same readers of text and of workbooks.

use super::grid::Row;
use super::{MAX_BYTES, MAX_ROWS, text, workbook};
use crate::encoding;
use crate::error::{Error, Result};
use crate::sheets::class_list::{Spreadsheet, SpreadsheetRow};

/// Each worksheet of an .xlsx or .ods file, or a text as each separator would split it. The caller knows by its
/// headings which is meant.
///
/// # Errors
///
/// The file is too large or damaged, or is neither text nor a workbook.
pub fn read_spreadsheets(bytes: &[u8]) -> Result<Vec<Spreadsheet>> {
    if bytes.len() > MAX_BYTES {
        return Err(unreadable(format_args!("it is larger than {} MB", MAX_BYTES >> 20)));
    }
    if bytes.starts_with(workbook::SIGNATURE) {
        let sheets =
            workbook::sheets(bytes).map_err(|_| unreadable("the workbook is damaged or too large"))?;
        return Ok(sheets.into_iter().map(|sheet| spreadsheet(sheet.name, sheet.rows)).collect());
    }
    let decoded = encoding::decode(bytes, None);
    if let Some(line) = decoded.damaged_line {
        return Err(unreadable(format_args!("line {line} is not text")));
    }
    if decoded.text.lines().nth(MAX_ROWS).is_some() {
        return Err(unreadable(format_args!("it has more than {MAX_ROWS} rows")));
    }
    let splits = text::SEPARATORS.map(|separator| text::split(&decoded.text, separator));
    let tables = splits.map(|split| Spreadsheet {
        separator: Some(split.separator),
        open_quote: split.open_quote,
        ..spreadsheet(String::new(), split.rows)
    });
    Ok(tables.into())
}

fn spreadsheet(name: String, rows: Vec<Row>) -> Spreadsheet {
    let rows = rows.into_iter().map(|row| SpreadsheetRow { line: row.line, cells: row.cells });
    Spreadsheet { name, separator: None, open_quote: None, rows: rows.collect() }
}

fn unreadable(why: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot read this as a spreadsheet: {why}"))
        .with_hint("save it as .xlsx or as CSV UTF-8")
}
