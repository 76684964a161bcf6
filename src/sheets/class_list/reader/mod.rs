//! Class lists, as teachers have them. Nothing but a name is given as a name, every row is accounted for,
//! and a list that can be read in two ways raises a [`Question`].
//!
//! Bytes become a [`grid`], by way of [`text`] or a [`workbook`]. Its [`headings`] give the [`columns`] their
//! meanings, its [`rows`] are sorted into pupils and others, and [`pupils`] puts the [`Table`] together.

mod captions;
mod columns;
mod grid;
mod headings;
mod languages;
mod levels;
mod names;
mod pupils;
mod rows;
mod sections;
mod survey;
mod table;
mod text;
mod words;
mod workbook;

use serde::Deserialize;
use ts_rs::TS;

use super::Meaning;
use crate::encoding;
use crate::error::{Error, Result};
pub use languages::LanguageNames;
pub use table::{Entry, Fault, Note, Outcome, Question, Skip, Table};
use words::{Phrase, Term, fold};

/// Far more rows than a pack can have pupils.
const MAX_ROWS: usize = 20_000;
pub const MAX_BYTES: usize = 8 << 20;

/// What the teacher has settled. The command line names columns, and the sheet maker gives each a meaning.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(rename = "ClassChoices", optional_fields)]
pub struct Choices {
    pub sheet: Option<String>,
    /// A label such as `windows-1250`.
    pub encoding: Option<String>,
    /// A heading, a number or a letter; or several, with commas between, to be joined in that order.
    #[serde(skip)]
    pub name_column: Option<String>,
    #[serde(skip)]
    pub level_column: ColumnChoice,
    #[serde(skip)]
    pub language_column: ColumnChoice,
    /// Those that a pupil can have.
    #[ts(as = "Option<Vec<LanguageNames>>", optional)]
    pub languages: Vec<LanguageNames>,
    /// One for each column.
    pub meanings: Option<Vec<Meaning>>,
    /// Lines that are pupils, whatever they look like.
    pub keep: Vec<usize>,
    pub leave_out: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ColumnChoice {
    #[default]
    Find,
    None,
    Named(String),
}

impl Choices {
    /// Whether the teacher named a column by the heading `cell`.
    fn names_heading(&self, cell: &str) -> bool {
        let level = if let ColumnChoice::Named(asked) = &self.level_column { Some(asked) } else { None };
        let mut parts =
            self.name_column.iter().chain(level).flat_map(|it| it.split(',').chain([it.as_str()]));
        parts.any(|part| {
            columns::position(part).is_none() && !fold(part).is_empty() && fold(part) == fold(cell)
        })
    }
}

/// Reads a typed list, CSV, TSV, .xlsx or .ods. An error is a file that no choice would make readable.
pub fn read(bytes: &[u8], choices: &Choices) -> Result<Table> {
    const DOCUMENTS: [&[u8]; 5] = [b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff"];
    let encoding = choices.encoding.as_deref().map(encoding::named).transpose()?;
    if bytes.len() > MAX_BYTES {
        return Err(too_long());
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return read_workbook(bytes, choices);
    }
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(unreadable("it is a document, a picture, or an old or locked kind of spreadsheet"));
    }
    if choices.sheet.is_some() {
        return Err(Error::usage("this is not a workbook, so it has no sheets").with_hint("name no sheet"));
    }
    let decoded = encoding::decode(bytes, encoding);
    if let Some(line) = decoded.damaged_line {
        return Ok(Table::asking(Question::WhichEncoding { line }));
    }
    let mut table = pupils::table(text::rows(&decoded.text, choices)?, choices);
    if let Some(encoding) = decoded.assumed {
        let names = table.pupils().map(|(_, pupil)| pupil.name.clone()).filter(|it| !it.is_ascii()).collect();
        table.notes.insert(0, Note::Encoding { encoding, names });
    }
    Ok(table)
}

fn read_workbook(bytes: &[u8], choices: &Choices) -> Result<Table> {
    let mut worksheets = workbook::sheets(bytes)?;
    let sheets: Vec<String> = worksheets.iter().map(|sheet| sheet.name.clone()).collect();
    if let Some(asked) = &choices.sheet {
        let alike =
            || sheets.iter().position(|name| name.trim().to_lowercase() == asked.trim().to_lowercase());
        let unknown = || Error::unknown("sheet", asked, sheets.iter().map(String::as_str));
        let index = sheets.iter().position(|name| name == asked).or_else(alike).ok_or_else(unknown)?;
        worksheets = vec![worksheets.swap_remove(index)];
    }
    let read =
        |sheet: workbook::Worksheet| Table { sheet: Some(sheet.name), ..pupils::table(sheet.rows, choices) };
    let mut tables: Vec<Table> = worksheets.into_iter().map(read).collect();
    let could_be_the_class = |table: &Table| {
        let name = Phrase::of(table.sheet.as_deref().unwrap_or_default());
        table.question != Some(Question::NoPupils)
            && !name.is(Term::Adult, &[])
            && !name.is(Term::Leaver, &[])
    };
    if tables.len() > 1 {
        tables.retain(could_be_the_class);
    }
    let unclear = if sheets.is_empty() { Question::NoPupils } else { Question::WhichSheet };
    let table = tables.pop().filter(|_| tables.is_empty()).unwrap_or_else(|| Table::asking(unclear));
    Ok(Table { sheets, ..table })
}

fn too_long() -> Error {
    Error::new(format!("the list has more than {MAX_ROWS} rows or {} MB", MAX_BYTES >> 20))
        .with_hint("save one class or year as a file of its own")
}

fn unreadable(why: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot read this as a class list: {why}"))
        .with_hint("save it as .xlsx or CSV, or type one name a line in a .txt file")
}
