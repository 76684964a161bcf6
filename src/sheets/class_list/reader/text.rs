//! Text to rows of cells, whatever separates them.

use super::columns::keeps_recurring;
use super::grid::{Row, most, with_gaps};
use super::headings::Headings;
use super::plain::{could_be_name, is_whole};
use super::words::Value;
use super::{ListOptions, MAX_ROWS, too_long, unreadable};
use crate::error::{Error, Result};

/// The comma is last, as names and notes hold commas too.
pub const SEPARATORS: [u8; 4] = [b'\t', b';', b'|', b','];

/// The separator is the one that gives the best headings, or else the one that splits the most lines.
///
/// # Errors
///
/// The text is too long, is markup, or has a quotation mark that does not close.
pub fn rows(text: &str, options: &ListOptions) -> Result<Vec<Row>> {
    if text.lines().nth(MAX_ROWS).is_some() {
        return Err(too_long());
    }
    refuse_markup(text)?;
    // Excel's own first line, which names the separator, becomes an empty one.
    let text =
        text.strip_prefix("sep=").and_then(|rest| rest.find('\n').map(|end| &rest[end..])).unwrap_or(text);
    let mut tables = Vec::from(SEPARATORS.map(|separator| split(text, separator)));
    let aligned = split(&tabs_for_spaces(text), b'\t');
    if tables.iter().all(|table| table.split_rows() == 0) && aligned.split_rows() * 2 > aligned.rows.len() {
        tables.push(aligned);
    }
    let best = tables.into_iter().rev().max_by_key(|table| (table.known_headings(options), table.weight()));
    let Some(table) = best.filter(|table| table.split_rows() > 0) else {
        // With nothing to split, a quotation mark is part of a name, unless a spreadsheet put it there.
        return Ok(with_gaps(text.lines().zip(1..).map(|(line, at)| (at, Row::new(at, [unquoted(line)])))));
    };
    if let Some(line) = table.open_quote {
        return Err(Error::new(format!("line {line}: a quotation mark opens here and does not close"))
            .with_hint("close it or remove it"));
    }
    Ok(if table.separator == b',' { with_whole_names(table.rows, text, options) } else { table.rows })
}

fn refuse_markup(text: &str) -> Result<()> {
    const TAGS: [&str; 9] = ["<html", "<!doctype", "<?xml", "<table", "<tr>", "<td", "<div", "<li>", "</p>"];
    let lower = text.to_ascii_lowercase();
    if TAGS.iter().any(|tag| lower.contains(tag)) {
        return Err(unreadable("it is a web page or XML, whatever its name says"));
    }
    if text.trim_start().starts_with(['{', '[']) && serde_json::from_str::<serde_json::Value>(text).is_ok() {
        return Err(unreadable("it is JSON"));
    }
    Ok(())
}

/// For columns that are lined up with spaces.
fn tabs_for_spaces(text: &str) -> String {
    let lines =
        text.lines().map(|line| line.split("  ").filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\t"));
    lines.collect::<Vec<_>>().join("\n")
}

/// In a typed list, "Example, Ada" is one name. Programs put no space after a separator.
fn with_whole_names(mut rows: Vec<Row>, text: &str, options: &ListOptions) -> Vec<Row> {
    let lines: Vec<&str> = text.lines().collect();
    let headings = Headings::find(&rows, options);
    let count = rows.len();
    let mut typed: Vec<&mut Row> = rows[headings.rows.end..].iter_mut().collect();
    typed.retain(|row| {
        let has_space = lines.get(row.line - 1).is_some_and(|it| it.contains(&format!("{}, ", row.cell(0))));
        has_space && row.cells.len() > headings.texts.len() && row.cell(1).starts_with(char::is_alphabetic)
    });
    for row in &mut typed {
        join_suffix(row);
    }
    typed.retain(|row| row.cell(1).starts_with(char::is_alphabetic));
    // "Ada Example, Kim Example" is two people, and "Ada, Ben, Cy" is three.
    let given: Vec<&str> = typed.iter().map(|row| row.cell(1)).collect();
    let are_names = most(&given, |cell| could_be_name(cell, false))
        && !keeps_recurring(&given)
        && most(&typed, |row| could_be_name(row.cell(0), false) && !is_whole(row.cell(0)))
        && !typed.iter().any(|row| could_be_name(row.cell(2), true) && !Value::Suffix.is(row.cell(2)));
    if are_names && count > 1 && options.name_column.as_deref().is_none_or(|asked| asked == "1") {
        for row in typed {
            join_first_two(row);
            join_suffix(row);
        }
    }
    rows
}

fn join_suffix(row: &mut Row) {
    if Value::Suffix.is(row.cell(1)) {
        join_first_two(row);
    }
}

fn join_first_two(row: &mut Row) {
    let second = row.cells.remove(1);
    row.cells[0] = format!("{}, {second}", row.cells[0]);
}

/// A spreadsheet quotes a lone cell that holds a comma.
fn unquoted(line: &str) -> String {
    let inner = line.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner
        .filter(|inner| !inner.replace("\"\"", "").contains('"'))
        .map_or_else(|| line.to_owned(), |inner| inner.replace("\"\"", "\""))
}

pub struct Split {
    pub separator: u8,
    pub rows: Vec<Row>,
    /// The line of a stray quotation mark, which has swallowed the rows after it.
    pub open_quote: Option<usize>,
}

impl Split {
    fn split_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.cells.len() > 1).count()
    }

    fn weight(&self) -> usize {
        self.split_rows() * if self.separator == b',' { 1 } else { 3 }
    }

    /// How many headings are understood, if there are several and one heads the names.
    fn known_headings(&self, options: &ListOptions) -> usize {
        let headings = Headings::find(&self.rows, options);
        let known = (0..headings.texts.len()).filter(|&column| headings.phrase(column).is_known());
        if headings.is_sure && headings.texts.len() > 1 { 1 + known.count() } else { 0 }
    }
}

pub fn split(text: &str, separator: u8) -> Split {
    // People type a space after a separator, which would stop a quote from opening.
    let text = text.replace(&format!("{} \"", separator as char), &format!("{}\"", separator as char));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    let mut open_quote = None;
    let mut record = csv::StringRecord::new();
    let mut start = 0;
    let mut line = 1;
    // Valid text in memory, with rows of any length, cannot fail to be read.
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let raw = text.get(start..end).unwrap_or_default();
        let body = raw.trim_start_matches('\n');
        let first = line + raw.len() - body.len();
        let last = first + body.trim_end_matches('\n').matches('\n').count();
        if last > first && body.matches('"').count() % 2 == 1 {
            open_quote.get_or_insert(first);
        }
        rows.push((last, Row::new(first, &record)));
        start = end;
        line += raw.matches('\n').count();
    }
    Split { separator, rows: with_gaps(rows), open_quote }
}
