//! A table as plain cells, for files other than class lists. It passes between two of the browser's modules.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Columns further right than this are not read.
pub const MAX_COLUMNS: usize = 256;

/// One worksheet of a workbook, or a text as one separator would split it.
#[derive(Serialize, Deserialize, TS)]
pub struct Spreadsheet {
    /// That of a worksheet.
    pub name: String,
    /// That of a text.
    pub separator: Option<u8>,
    /// The line of a stray quotation mark, which has swallowed the rows after it.
    pub open_quote: Option<usize>,
    /// Those that hold anything.
    pub rows: Vec<SpreadsheetRow>,
}

#[derive(Serialize, Deserialize, TS)]
pub struct SpreadsheetRow {
    /// Counted from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl SpreadsheetRow {
    pub fn address(&self, column: usize) -> String {
        cell_address(self.line, column)
    }
}

/// As a spreadsheet names a cell: `B3`. Columns count from 0.
pub(super) fn cell_address(line: usize, column: usize) -> String {
    let letters = (column / 26).checked_sub(1).into_iter().chain([column % 26]);
    let letters: String = letters.map(|index| char::from(b'A' + (index % 26) as u8)).collect();
    format!("{letters}{line}")
}
