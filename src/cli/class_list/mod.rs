//! Reads the class list that `--roster` names.

mod ask;
mod report;

use std::path::Path;

use super::console::note;
use crate::error::{Error, Result, excerpt};
use crate::files::read;
use crate::files::source::Source;

use crate::sheets::class_list::{self, LanguageNames, ListOptions, Meaning, Table};
use crate::sheets::marks::next_week::Roster;
use crate::sheets::text::ADD_A_FONT;

/// The class on the list at `path`. The teacher is told how it was read. `missing_letter` finds a letter
/// of a name that no font has.
///
/// # Errors
///
/// The file cannot be read, it raises a question that is not answered, or a name cannot be printed.
pub fn read_roster(
    path: &Path,
    options: &ListOptions,
    source: &Source,
    missing_letter: impl Fn(&str) -> Option<char>,
) -> Result<Roster> {
    let bytes = read::read(path)?;
    let table = settle(&bytes, options, &languages(source)?).map_err(|error| error.at(path.display()))?;
    for (line, pupil) in table.pupils() {
        if let Some(letter) = missing_letter(&pupil.name) {
            let name = excerpt(&pupil.name);
            let number = u32::from(letter);
            return Err(Error::new(format!(
                "no font can show the name `{name}`, for its letter U+{number:04X}"
            ))
            .at(format_args!("{}, line {line}", path.display()))
            .with_hint(ADD_A_FONT));
        }
    }
    let has_column = |meaning| table.columns.iter().any(|column| column.meaning == meaning);
    Ok(Roster {
        pupils: table.pupils().map(|(_, pupil)| pupil.clone()).collect(),
        has_languages: has_column(Meaning::Language),
        has_large_print: has_column(Meaning::LargePrint),
    })
}

/// Reads the list until it raises no question. Each is asked at the terminal, or else stops the run.
fn settle(bytes: &[u8], given: &ListOptions, languages: &[LanguageNames]) -> Result<Table> {
    let mut options = given.clone();
    loop {
        let table = class_list::read(bytes, &options, languages)?;
        let Some(question) = &table.question else {
            report::lines(&table).iter().for_each(note);
            if options != *given {
                note(format_args!("To give these answers next time, add {}", ask::flags(&options, given)));
            }
            return Ok(table);
        };
        match ask::at_terminal(question, &table, &options)? {
            Some(answered) => options = answered,
            None => {
                report::lines(&table).iter().for_each(note);
                return Err(ask::refusal(question, &table, &options));
            }
        }
    }
}

fn languages(source: &Source) -> Result<Vec<LanguageNames>> {
    let tags = source.languages().into_iter();
    tags.map(|tag| Ok(LanguageNames::new(tag, &source.translation(tag)?.strings))).collect()
}
