//! Rows of cells, whether they came from text or from a workbook.

use super::Fault;
use super::words::is_blank;
pub use crate::sheets::class_list::spreadsheet::MAX_COLUMNS;
use crate::sheets::class_list::spreadsheet::cell_address;

/// What a workbook knows of a cell besides its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Uncomputed,
    /// Its text is that of a cell above, with which it is merged.
    Merged,
}

/// A row with something in it.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    /// Which of several pupils on its line it is, counted from 1.
    pub part: Option<usize>,
    pub cells: Vec<String>,
    pub marks: Vec<(usize, Mark)>,
    pub is_hidden: bool,
    /// Whether an empty row comes just before it.
    pub follows_gap: bool,
}

impl Row {
    pub fn new(line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let cells: Vec<String> = cells.into_iter().take(MAX_COLUMNS).map(|it| tidy(it.as_ref())).collect();
        cells.iter().any(|cell| !cell.is_empty()).then_some(Self { line, cells, ..Self::default() })
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The number of cells up to the last that is filled.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    pub fn is_marked(&self, column: usize, mark: Mark) -> bool {
        self.marks.contains(&(column, mark))
    }

    /// As a spreadsheet names the cell: `B3`.
    pub fn address(&self, column: usize) -> String {
        cell_address(self.line, column)
    }

    /// What went wrong in the spreadsheet, if the cell has no value of its own.
    pub fn failure(&self, column: usize) -> Option<Fault> {
        if self.is_marked(column, Mark::Uncomputed) {
            return Some(Fault::Uncomputed);
        }
        // `#N/A`, `#REF!` and their translations, and LibreOffice's `Err:502`.
        let cell = self.cell(column);
        let code = cell.strip_prefix('#').filter(|code| code.contains(char::is_uppercase) && code.len() > 1);
        let is_error = code.is_some_and(|code| !code.contains(|c: char| c.is_lowercase() || c == ' '));
        (is_error || cell.starts_with("Err:")).then_some(Fault::ErrorValue)
    }
}

/// The cell on one line, with single spaces and nothing invisible.
fn tidy(cell: &str) -> String {
    let visible: String = cell.chars().filter(|&c| !is_invisible(c)).collect();
    // After a lone word, a line break is a space. Anywhere else it parts two things.
    let mut text = String::new();
    for line in visible.lines().filter(|line| !line.trim().is_empty()) {
        text += if text.trim().contains(' ') { " / " } else { " " };
        text += line;
    }
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    // Exporters write ="text" to stop a spreadsheet from reading it as a number.
    let inner = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    inner.unwrap_or(&text).to_owned()
}

fn is_invisible(c: char) -> bool {
    let is_direction =
        matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    is_direction || matches!(c, '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// Drops the empty rows, and marks those that follow them. Each row comes with its last line.
pub fn with_gaps(rows: impl IntoIterator<Item = (usize, Option<Row>)>) -> Vec<Row> {
    let mut previous = 0;
    let mut marked = Vec::new();
    for (last, row) in rows {
        let Some(row) = row else { continue };
        marked.push(Row { follows_gap: row.line > previous + 1, ..row });
        previous = last;
    }
    marked
}

/// The cells of a column that say something.
pub fn column_of<'a>(rows: &[&'a Row], column: usize) -> Vec<&'a str> {
    rows.iter().map(|row| row.cell(column)).filter(|cell| !is_blank(cell)).collect()
}

/// Whether more than half of `items` pass `test`.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// The middle one of `numbers`, or the lower of the middle two.
pub fn median(numbers: impl Iterator<Item = usize>) -> usize {
    let mut numbers: Vec<usize> = numbers.collect();
    numbers.sort_unstable();
    numbers.get(numbers.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}

/// A number, a date, a code or an address, rather than words.
pub fn is_data(cell: &str) -> bool {
    let is_code = cell.contains(char::is_numeric) && !cell.contains(' ');
    is_code || cell.contains('@') || !cell.contains(char::is_alphabetic)
}
