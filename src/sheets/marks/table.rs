//! The columns of `marks.csv`, and the writing of it.

use super::{Marks, TypedMarks};
use crate::locale::Strings;
use crate::sheets::class_list::Spreadsheet;
use crate::sheets::pack::Pack;

/// What a column holds. Questions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Sheet,
    Name,
    Level,
    /// The right answer to a question.
    Answer(usize),
    /// What the pupil was given for it.
    Mark(usize),
    Score,
}

impl Column {
    pub fn heading(self, strings: &Strings) -> String {
        match self {
            Self::Sheet => strings.get("paper.key.sheet"),
            Self::Name => strings.get("paper.name"),
            Self::Level => strings.get("paper.key.own_level"),
            Self::Answer(index) => (index + 1).to_string(),
            Self::Mark(index) => strings.fill("paper.marks.column", &[("number", &(index + 1))]),
            Self::Score => strings.get("paper.key.score"),
        }
    }

    /// The column that has this heading, in the words of `strings` or in English. Capitals, spaces and
    /// punctuation make no difference, and nor does an ending such as "/ 6" or "(out of 6)".
    pub(super) fn headed(heading: &str, strings: &Strings) -> Option<Self> {
        let stem = letters_and_digits(heading.split(['/', '(']).next().unwrap_or_default());
        let digits: String = stem.chars().filter(char::is_ascii_digit).collect();
        let index = digits.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let numbered = index.into_iter().flat_map(|index| [Self::Answer(index), Self::Mark(index)]);
        let english = Strings::default();
        [Self::Sheet, Self::Name, Self::Level, Self::Score].into_iter().chain(numbered).find(|column| {
            [strings, &english].iter().any(|strings| letters_and_digits(&column.heading(strings)) == stem)
        })
    }
}

fn letters_and_digits(text: &str) -> String {
    text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// A pack's table of answers and marks.
pub struct MarksTable {
    pub columns: Vec<Column>,
    pub rows: Vec<MarksRow>,
    pub strings: Strings,
}

/// That of one pupil, or of one version of a set without names.
pub struct MarksRow {
    /// The place of its sheet in the pack.
    pub place: usize,
    pub label: String,
    pub name: String,
    pub level: String,
    /// That of a written question is empty.
    pub answers: Vec<String>,
}

impl MarksTable {
    /// The text of `marks.csv`, with the marks that `pack` holds filled in.
    pub fn to_csv(&self, pack: &Pack) -> String {
        let headings = self.columns.iter().map(|column| column.heading(&self.strings)).collect();
        let columns: Vec<Option<Column>> = self.columns.iter().copied().map(Some).collect();
        let rows = self.rows.iter().map(|row| self.cells(row, &columns, &pack.sheets[row.place].marks));
        csv_file(std::iter::once(headings).chain(rows))
    }

    /// `text` with a row added at its end for each sheet from the place `first` on, in the file's own columns. `tables`
    /// are what it was read as. It gives nothing unless one of those has the headings.
    pub fn appended_to(&self, text: &str, tables: &[Spreadsheet], first: usize) -> Option<String> {
        let found = tables.iter().find_map(|table| super::read::Headed::find(table, &self.strings))?;
        let rows = self.rows.iter().filter(|row| row.place >= first);
        let rows = rows.map(|row| self.cells(row, &found.columns, &Marks::default()));
        let ending = if text.ends_with(['\n', '\r']) { "" } else { "\r\n" };
        Some(format!("{text}{ending}{}", csv_lines(rows, found.table.separator?)))
    }

    fn cells(&self, row: &MarksRow, columns: &[Option<Column>], marks: &Marks) -> Vec<String> {
        let typed = TypedMarks::new(marks, &self.strings);
        columns
            .iter()
            .map(|column| column.map(|column| row.cell(column, &typed)).unwrap_or_default())
            .collect()
    }
}

impl MarksRow {
    pub fn cell(&self, column: Column, typed: &TypedMarks) -> String {
        let cell = match column {
            Column::Sheet => Some(&self.label),
            Column::Name => Some(&self.name),
            Column::Level => Some(&self.level),
            Column::Answer(index) => self.answers.get(index),
            Column::Mark(index) => typed.questions.get(index),
            Column::Score => Some(&typed.score),
        };
        cell.cloned().unwrap_or_default()
    }
}

/// It starts with the mark that makes Excel read it as UTF-8.
pub(super) fn csv_file(rows: impl Iterator<Item = Vec<String>>) -> String {
    format!("\u{feff}{}", csv_lines(rows, b','))
}

fn csv_lines(rows: impl Iterator<Item = Vec<String>>, separator: u8) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(|cell| inert(cell))).expect("rows are equally long");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory can be written")).into_owned()
}

/// A cell that no spreadsheet takes for a formula, a date or a time: those get an apostrophe first.
/// Some split a line at every semicolon or tab, quoted or not, so what follows one is guarded too.
fn inert(cell: &str) -> String {
    let is_date =
        cell.contains(['-', '/', ':']) && cell.chars().all(|c| c.is_ascii_digit() || "-/: ".contains(c));
    let cell = cell.replace(char::is_control, " ");
    let pieces = cell
        .split(';')
        .map(|piece| if is_formula(piece) || is_date { format!("'{piece}") } else { piece.into() });
    pieces.collect::<Vec<_>>().join(";")
}

fn is_formula(text: &str) -> bool {
    text.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@'])
}
