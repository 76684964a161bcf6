//! Knowing `marks.csv` and `gradebook.csv` by their headings, also once a spreadsheet has saved them again.

use std::sync::LazyLock;

use regex::Regex;

use super::words::{SheetWords, without_spaces};

/// A teacher may have typed a title above the headings.
const MAX_LINES_ABOVE: usize = 4;

/// Whether `text` starts as a table of marks does.
pub fn is_table(text: &str, words: &SheetWords) -> bool {
    let mut lines = text.lines().take(MAX_LINES_ABOVE + 1);
    lines.any(|line| {
        let cells: Vec<&str> =
            line.split([',', ';', '\t']).map(|cell| cell.trim_matches(['"', ' '])).collect();
        are_known_headings(&cells, words) || is_gradebook(&cells, line, words)
    })
}

/// Whether `part` of an .xlsx or .ods file is XML whose text has those headings.
pub fn is_spreadsheet_part(part: &[u8], words: &SheetWords) -> bool {
    let Ok(xml) = str::from_utf8(part) else { return false };
    if !xml.contains("/spreadsheetml/") && !xml.contains("<office:spreadsheet") {
        return false;
    }
    let texts = xml.split('<').filter_map(|tag_and_text| Some(tag_and_text.split_once('>')?.1));
    let cells: Vec<&str> = texts.filter(|text| !text.trim().is_empty()).collect();
    let has_owners = cells.windows(2).any(|pair| words.sheet_column.is(pair[0]) && words.name.is(pair[1]));
    has_owners && cells.iter().any(|cell| words.score_column.is(cell))
        || cells.iter().any(|cell| cell.ends_with(')') && is_gradebook(&cells, cell, words))
}

/// A gradebook has a column of names, and `text` has a heading such as "1. Friday (out of 6)".
fn is_gradebook(cells: &[&str], text: &str, words: &SheetWords) -> bool {
    static SET: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"[0-9]\. .*\(([^()]*)\)").expect("the pattern is valid"));
    let has_set = SET.captures(text).is_some_and(|found| words.out_of.starts(&without_spaces(&found[1])));
    has_set && cells.iter().any(|cell| words.name.is(cell))
}

/// The headings are the sheet, the name, the puzzles' numbers and the score. Any one of those may be missing,
/// as the name is from a set without names, or as a column is that the teacher has deleted or renamed.
fn are_known_headings(cells: &[&str], words: &SheetWords) -> bool {
    let labels = [&words.sheet_column, &words.name, &words.score_column];
    let labelled = labels.iter().filter(|label| cells.iter().any(|cell| label.is(cell))).count();
    let is_numbered = cells
        .iter()
        .any(|cell| *cell == "1" || words.mark_column.starts(&without_spaces(cell)) && cell.ends_with('1'));
    labelled + usize::from(is_numbered) >= 3
}
