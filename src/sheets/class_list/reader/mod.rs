//! The reader. A text is given as a name only if it plainly is one, every row is accounted for, and a list
//! that can be read in two ways raises a [`Question`].
//!
//! Bytes become a [`grid`], by way of [`text`] or a [`workbook`]. Its [`headings`] and cells show which
//! [`columns`] hold names, and it is cut into [`blocks`] that have one pupil a row. Their [`rows`] are sorted
//! into pupils, others and doubts, and [`pupils`] puts the [`Table`] together.

mod blocks;
mod columns;
mod encodings;
mod grid;
mod headings;
mod languages;
mod levels;
mod names;
mod namesakes;
mod overrides;
mod plain;
mod pupils;
mod question;
mod roles;
mod rows;
mod spreadsheets;
mod table;
mod text;
mod titles;
mod trim;
mod words;
mod workbook;

use super::{ListOptions, Meaning};
use crate::encoding;
use crate::error::{Error, Result, line_of};
pub use languages::LanguageNames;
pub use question::{Answer, Fault, Question, Setting, Subject};
pub use spreadsheets::read_spreadsheets;
pub use table::{Doubt, Entry, Note, Outcome, Reason, Skip, Table};
use words::{Phrase, Term};
use workbook::Worksheet;

/// Far more rows than a pack can have pupils.
const MAX_ROWS: usize = 20_000;
/// Columns are judged, and answers are previewed, by no more rows than this.
const MAX_SAMPLE: usize = 1_000;
/// Each answer's preview reads the whole list again. No more bytes than this are read for them all.
const MAX_PREVIEWED: usize = 2 << 20;
/// Room for a whole school's names on one line.
const MAX_LINE_BYTES: usize = 50_000;
pub const MAX_BYTES: usize = 8 << 20;

/// Reads a typed list, CSV, TSV, .xlsx or .ods. `languages` are those that a pupil can have.
///
/// # Errors
///
/// The file is no list, or `options` name a sheet, a column or a line that it does not have.
pub fn read(bytes: &[u8], options: &ListOptions, languages: &[LanguageNames]) -> Result<Table> {
    const DOCUMENTS: [&[u8]; 5] = [b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff"];
    if bytes.len() > MAX_BYTES {
        return Err(too_long());
    }
    if bytes.starts_with(workbook::SIGNATURE) {
        return read_workbook(&workbook::sheets(bytes)?, options, languages);
    }
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(unreadable("it is a document, a picture, or an old or locked kind of spreadsheet"));
    }
    if options.sheet.is_some() {
        return Err(Error::usage("this is not a workbook, so it has no sheets").with_hint("name no sheet"));
    }
    let decoded = encoding::decode(bytes, options.encoding.as_deref().map(encoding::named).transpose()?);
    if decoded.damaged_line.is_some() {
        return encodings::ask(bytes, None, options);
    }
    let table = with_previews(options, |options| read_text(&decoded.text, options, languages));
    // A guess that touches no name cannot spoil a sheet.
    let is_safe = table.as_ref().is_ok_and(|it| it.question.is_none() && !encodings::touches_names(it));
    match decoded.assumed {
        Some(guess) if !is_safe => encodings::ask(bytes, Some(guess), options).or(table),
        _ => table,
    }
}

fn read_text(text: &str, options: &ListOptions, languages: &[LanguageNames]) -> Result<Table> {
    if let Some(index) = text.split(['\n', '\r']).position(|line| line.len() > MAX_LINE_BYTES) {
        let line = line_of(text, text.split(['\n', '\r']).take(index).map(|line| line.len() + 1).sum());
        return Err(unreadable(format_args!("line {line} is longer than {} KB", MAX_LINE_BYTES / 1000)));
    }
    pupils::table(&text::rows(text, options)?, options, languages)
}

/// Reads the list, and reads it again for each way of taking its columns, to show the names that each gives.
fn with_previews(options: &ListOptions, read: impl Fn(&ListOptions) -> Result<Table>) -> Result<Table> {
    let mut table = read(options)?;
    let bytes: usize = table.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.len() + 1).sum();
    let previews = table.question.iter().flat_map(|it| &it.answers).filter(|it| it.needs_preview()).count();
    if table.rows.len() > MAX_SAMPLE || bytes * previews > MAX_PREVIEWED {
        table.question.iter_mut().for_each(|question| question.answers.retain(|it| !it.needs_preview()));
        return Ok(table);
    }
    if let Some(Question { subject, answers }) = &mut table.question {
        for answer in answers.iter_mut().filter(|answer| answer.needs_preview()) {
            answer.names = read(&answer.setting.applied_to(options)).unwrap_or_default().names();
        }
        match subject {
            Subject::Names => {
                question::keep_distinct(answers);
                answers.sort_by_key(|answer| !answer.has_usual_names());
            }
            Subject::NoPupils => answers.retain(|answer| answer.names.len() > 1),
            _ => {}
        }
    }
    Ok(table)
}

fn read_workbook(all: &[Worksheet], options: &ListOptions, languages: &[LanguageNames]) -> Result<Table> {
    let sheets: Vec<String> = all.iter().map(|sheet| sheet.name.clone()).collect();
    let sheet = match (&options.sheet, all) {
        (Some(asked), _) => named_sheet(all, asked)?,
        (None, []) => return Ok(Table::asking(Subject::NoPupils, Vec::new())),
        (None, [only]) => only,
        (None, _) => {
            let mut likely = Vec::new();
            let mut answers = Vec::new();
            for sheet in all {
                let table = pupils::table(&sheet.rows, options, languages).unwrap_or_default();
                let title = Phrase::of(&sheet.name);
                let is_others = title.is(Term::Adult, &[]) || title.is(Term::Leaver, &[]);
                likely.extend((table.pupils().next().is_some() && !is_others).then_some(sheet));
                answers.push(Answer { setting: Setting::Sheet(sheet.name.clone()), names: table.names() });
            }
            let [only] = likely[..] else {
                return Ok(Table { sheets, ..Table::asking(Subject::Sheet, answers) });
            };
            only
        }
    };
    let table = with_previews(options, |options| pupils::table(&sheet.rows, options, languages))?;
    Ok(Table { sheets, sheet: Some(sheet.name.clone()), ..table })
}

fn named_sheet<'a>(all: &'a [Worksheet], asked: &str) -> Result<&'a Worksheet> {
    let exact = all.iter().find(|sheet| sheet.name == asked);
    exact
        .or_else(|| all.iter().find(|sheet| sheet.name.trim().to_lowercase() == asked.trim().to_lowercase()))
        .ok_or_else(|| Error::unknown("sheet", asked, all.iter().map(|sheet| sheet.name.as_str())))
}

fn too_long() -> Error {
    Error::new(format!("the list has more than {MAX_ROWS} rows or {} MB", MAX_BYTES >> 20))
        .with_hint("save one class or year as a file of its own")
}

fn unreadable(why: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot read this as a class list: {why}"))
        .with_hint("save it as .xlsx or CSV, or type one name a line in a .txt file")
}
