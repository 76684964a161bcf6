//! Asks how the letters of a list were saved, showing its names in each encoding that fits.

use super::question::keep_distinct;
use super::{Answer, ListOptions, MAX_SAMPLE, Outcome, Setting, Subject, Table, read_text, unreadable};
use crate::encoding;
use crate::error::Result;

const LABELS: &str = "utf-8 windows-1252 macintosh windows-1250 windows-1257 windows-1254 windows-1251 \
    windows-1253 windows-1255 windows-1256 windows-1258 windows-874 gbk big5 shift_jis euc-kr";
const WIDE_LABELS: &str = "utf-16le utf-16be";

/// The likeliest answer comes first. The detector's `guess` wins a tie.
///
/// # Errors
///
/// No encoding makes a list of the bytes.
pub fn ask(bytes: &[u8], guess: Option<&str>, options: &ListOptions) -> Result<Table> {
    let labels = if bytes.iter().filter(|&&byte| byte == 0).count() > 2 { WIDE_LABELS } else { LABELS };
    let mut answers = Vec::new();
    for label in guess.into_iter().chain(labels.split(' ')) {
        let decoded = encoding::decode(bytes, Some(encoding::named(label)?));
        let sample: String = decoded.text.split_inclusive('\n').take(MAX_SAMPLE).collect();
        if decoded.damaged_line.is_none()
            && let Ok(table) = read_text(&sample, options, &[])
        {
            let mut names: Vec<String> = typed_names(&table).map(String::from).collect();
            // The letters that tell the encodings apart are shown first, even if their column is in doubt.
            if names.iter().all(|name| name.is_ascii()) && table.question.is_some() {
                let cells = table.rows.iter().flat_map(|entry| &entry.cells);
                names.extend(cells.filter(|cell| !cell.is_ascii()).cloned());
            }
            names.sort_by_key(|name| name.is_ascii());
            if !names.iter().any(|name| name.contains(char::is_control)) {
                answers.push(Answer { setting: Setting::Encoding(label.to_lowercase()), names });
            }
        }
    }
    if answers.is_empty() {
        return Err(unreadable("it has bytes that are not text in any encoding"));
    }
    answers.sort_by_cached_key(|answer| answer.names.iter().map(|name| oddities(name)).sum::<usize>());
    keep_distinct(&mut answers);
    Ok(Table::asking(Subject::Encoding, answers))
}

/// Whether another encoding could change who is on the list.
pub fn touches_names(table: &Table) -> bool {
    !table.rows.iter().all(|entry| entry.typed.is_ascii())
}

fn typed_names(table: &Table) -> impl Iterator<Item = &str> {
    table.rows.iter().filter_map(|entry| match &entry.outcome {
        Outcome::Pupil(pupil) => Some(pupil.name.as_str()),
        Outcome::Doubtful(_) => Some(entry.typed.as_str()),
        Outcome::Skipped(_) => None,
    })
}

/// Counts what a wrong encoding leaves: symbols, capitals inside words, and two scripts in one word.
fn oddities(name: &str) -> usize {
    let letters: Vec<char> = name.chars().collect();
    let symbols = letters.iter().filter(|c| !c.is_ascii() && !c.is_alphabetic());
    symbols.count() + letters.windows(3).filter(|three| is_odd(three[0], three[1], three[2])).count()
}

fn is_odd(before: char, letter: char, after: char) -> bool {
    let is_inner_capital = before.is_alphabetic() && letter.is_uppercase() && after.is_lowercase();
    let is_latin = matches!(letter, '\u{c0}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}');
    let is_beside_latin = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
    !letter.is_ascii() && (is_inner_capital || is_beside_latin && !is_latin)
}
