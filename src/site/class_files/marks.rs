//! Knowing `marks.csv` by its headings, also once a spreadsheet has saved it again.

use super::words::SheetWords;

/// A teacher may have typed a title above the headings.
const MAX_LINES_ABOVE: usize = 4;

/// Whether `text` starts as a table of marks does.
pub fn is_table(text: &str, words: &SheetWords) -> bool {
    let mut lines = text.lines().take(MAX_LINES_ABOVE + 1);
    lines.any(|line| {
        let cells: Vec<&str> =
            line.split([',', ';', '\t']).map(|cell| cell.trim_matches(['"', ' '])).collect();
        are_known_headings(&cells, words)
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
}

/// The headings are the sheet, the name, the puzzles' numbers and the score. Any one of those may be missing,
/// as the name is from a set without names, or as a column is that the teacher has deleted or renamed.
fn are_known_headings(cells: &[&str], words: &SheetWords) -> bool {
    let labels = [&words.sheet_column, &words.name, &words.score_column];
    let labelled = labels.iter().filter(|label| cells.iter().any(|cell| label.is(cell))).count();
    labelled + usize::from(cells.contains(&"1")) >= 3
}
