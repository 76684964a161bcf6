//! Rows of cells, whether they came from text or from a workbook.

use super::table::{Fault, Question};
use super::words::Value;

/// Columns further right than this hold marks, not names.
pub const MAX_COLUMNS: usize = 256;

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
    pub cells: Vec<String>,
    pub marks: Vec<(usize, Mark)>,
    pub is_hidden: bool,
    /// Whether an empty row comes just before it.
    pub follows_gap: bool,
}

impl Row {
    pub fn new(line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let tidy = |cell: &str| {
            let cell = cell.replace(['\u{feff}', '\u{200b}', '\u{1a}'], "");
            // A remark on a second line of the cell must not run into the name.
            let remark = cell.trim().split_once('\n').filter(|(_, below)| !is_like_a_name(below.trim()));
            let cell = remark.map_or_else(|| cell.clone(), |(above, below)| format!("{above} - {below}"));
            let cell = cell.split_whitespace().collect::<Vec<_>>().join(" ");
            // Exporters write ="text" to stop a spreadsheet from reading it as a number.
            let inner = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
            inner.unwrap_or(&cell).to_owned()
        };
        let cells: Vec<String> = cells.into_iter().take(MAX_COLUMNS).map(|it| tidy(it.as_ref())).collect();
        cells.iter().any(|cell| !cell.is_empty()).then_some(Self { line, cells, ..Self::default() })
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn is_marked(&self, column: usize, mark: Mark) -> bool {
        self.marks.contains(&(column, mark))
    }

    /// As a spreadsheet names the cell: `B3`.
    pub fn address(&self, column: usize) -> String {
        let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
        let before = (column >= 26).then(|| letter(column / 26 - 1));
        format!("{}{}{}", String::from_iter(before), letter(column), self.line)
    }

    pub fn question(&self, column: usize, name: &str, fault: Fault) -> Question {
        let (cell, value) = (self.address(column), self.cell(column).to_owned());
        Question::Cell { line: self.line, cell, name: name.to_owned(), value, fault }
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

/// Drops the empty rows, and marks those that follow them. Each row comes with its last line.
pub fn with_gaps(rows: impl IntoIterator<Item = (usize, Option<Row>)>) -> Vec<Row> {
    let mut previous = 0;
    let marked = |(last, row): (usize, Option<Row>)| {
        let row = row?;
        Some(Row { follows_gap: row.line > std::mem::replace(&mut previous, last) + 1, ..row })
    };
    rows.into_iter().filter_map(marked).collect()
}

/// Whether more than half of `items` pass `test`.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// A number, a date or an address, rather than words.
pub fn is_data(cell: &str) -> bool {
    cell.contains('@') || !cell.contains(char::is_alphabetic)
}

/// How many words start with a small letter, besides those such as "van" and "al-Amin" that names have.
pub fn small_words(text: &str) -> usize {
    let is_small = |word: &&str| word.starts_with(char::is_lowercase) && !word.contains(char::is_uppercase);
    text.split(' ').filter(is_small).filter(|word| !Value::Particle.is(word)).count()
}

/// Whether it could be somebody's name, written with care.
pub fn is_like_a_name(cell: &str) -> bool {
    // "Sen" is a surname, and "SEN" is not.
    let is_remark = |word: &str| Value::Remark.is(word) && word != "Sen";
    !is_data(cell)
        && !cell.contains(char::is_numeric)
        && small_words(cell) == 0
        && !cell.split(' ').any(is_remark)
}
