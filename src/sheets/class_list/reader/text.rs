//! Text to rows of cells, whatever separates them.

use super::grid::{Row, is_data, is_like_a_name, most, small_words, with_gaps};
use super::words::Value;
use super::{Choices, MAX_ROWS, headings, too_long, unreadable};
use crate::error::{Error, Result};

/// The comma is last, as names and notes hold commas too.
const SEPARATORS: [u8; 4] = [b'\t', b';', b'|', b','];

/// The separator is the one that gives the best headings, or else the one that splits the most lines.
pub fn rows(text: &str, choices: &Choices) -> Result<Vec<Row>> {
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
    let strength = |table: &Split| {
        let (index, score) = headings::best_row(&table.rows, choices)?;
        Some((score, table.rows[index].filled().count())).filter(|&(_, width)| width > 1)
    };
    let headed = tables.iter().filter_map(|table| Some((strength(table)?, table))).max_by_key(|it| it.0);
    if let Some((_, table)) = headed {
        return table.checked();
    }
    let weight = |table: &&Split| table.split_rows() * if table.separator == b',' { 1 } else { 3 };
    match tables.iter().rev().max_by_key(weight).filter(|table| table.split_rows() > 0) {
        Some(table) if table.separator == b',' => Ok(with_whole_names(table.checked()?, text, choices)),
        Some(table) => table.checked(),
        // With nothing to split, a quotation mark is part of a name, unless a spreadsheet put it there.
        None => Ok(with_gaps(text.lines().zip(1..).map(|(line, at)| (at, Row::new(at, [unquoted(line)]))))),
    }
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
    let cells = |line: &str| line.split("  ").filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\t");
    text.lines().map(cells).collect::<Vec<_>>().join("\n")
}

/// In a typed list, "Example, Ada" is one name. Programs put no space after a separator.
fn with_whole_names(mut rows: Vec<Row>, text: &str, choices: &Choices) -> Vec<Row> {
    let lines: Vec<&str> = text.lines().collect();
    let is_careless =
        most(&rows, |row| !row.cell(0).contains(char::is_uppercase) && small_words(row.cell(0)) > 0);
    let length_of_name = |row: &Row| {
        let is_part = |cell: &&String| is_like_a_name(cell) || is_careless && !is_data(cell);
        let parts = &row.cells[..row.cells.iter().take_while(is_part).count()];
        let suffixes = parts.iter().skip(1).filter(|part| Value::Suffix.is(part)).count();
        let is_typed =
            lines.get(row.line - 1).is_some_and(|line| line.contains(&format!("{}, ", row.cell(0))));
        if is_typed && parts.len() - suffixes <= 2 { parts.len().max(1) } else { 1 }
    };
    // "Ada Example, Kim Example" is two people, and "Ada Example, Red" beside "Ben Sample" is a remark.
    let is_long =
        |cell: &str| cell.split(' ').filter(|word| !word.starts_with(char::is_lowercase)).count() > 1;
    let pairs = || rows.iter().filter(|row| length_of_name(row) > 1 && !Value::Suffix.is(row.cell(1)));
    let are_columns = most(pairs(), |row| is_long(row.cell(0)))
        && (most(pairs(), |row| is_long(row.cell(1))) || pairs().count() * 2 <= rows.len());
    if are_columns || choices.name_column.as_deref().is_some_and(|asked| asked.starts_with(char::is_numeric))
    {
        return rows;
    }
    for row in &mut rows {
        let length = length_of_name(row);
        let name = row.cells[..length].join(", ");
        row.cells.splice(..length, [name]);
    }
    rows
}

/// A spreadsheet quotes a lone cell that holds a comma.
fn unquoted(line: &str) -> String {
    let inner = line.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner
        .filter(|inner| !inner.replace("\"\"", "").contains('"'))
        .map_or_else(|| line.to_owned(), |inner| inner.replace("\"\"", "\""))
}

struct Split {
    separator: u8,
    rows: Vec<Row>,
    /// The line of a stray quotation mark, which has swallowed the rows after it.
    open_quote: Option<usize>,
}

impl Split {
    fn split_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.cells.len() > 1).count()
    }

    fn checked(&self) -> Result<Vec<Row>> {
        let Some(line) = self.open_quote else { return Ok(self.rows.clone()) };
        Err(Error::new(format!("line {line}: a quotation mark opens here and does not close"))
            .with_hint("close it or remove it"))
    }
}

fn split(text: &str, separator: u8) -> Split {
    // People type a space after a separator, which would stop a quote from opening.
    let text = text.replace(&format!("{} \"", separator as char), &format!("{}\"", separator as char));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut rows, mut open_quote) = (Vec::new(), None);
    let (mut record, mut start, mut line) = (csv::StringRecord::new(), 0, 1);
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
        (start, line) = (end, line + raw.matches('\n').count());
    }
    Split { separator, rows: with_gaps(rows), open_quote }
}
