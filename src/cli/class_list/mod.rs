//! Reads the class list that `--roster` names.

mod report;

use std::path::Path;

use super::console::note;
use crate::error::{Error, Result, excerpt};
use crate::files::read;
use crate::files::source::Source;
use crate::sheets::Pupil;
use crate::sheets::class_list::{self, Choices, ColumnChoice, LanguageNames, ListOptions};
use crate::sheets::text::ADD_A_FONT;

/// The pupils of the list at `path`. The teacher is told how it was read. `missing_letter` finds a letter
/// of a name that no font has.
///
/// # Errors
///
/// The file cannot be read, it raises a question that is not answered, or a name cannot be printed.
pub fn read_pupils(
    path: &Path,
    options: &ListOptions,
    source: &Source,
    missing_letter: impl Fn(&str) -> Option<char>,
) -> Result<Vec<Pupil>> {
    let at_file = |error: Error| error.at(path.display());
    let table = class_list::read(&read::read(path)?, &choices(options, source)?).map_err(at_file)?;
    report::lines(&table).iter().for_each(note);
    if let Some(question) = &table.question {
        return Err(at_file(report::question(question, &table)));
    }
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
    Ok(table.pupils().map(|(_, pupil)| pupil.clone()).collect())
}

fn choices(options: &ListOptions, source: &Source) -> Result<Choices> {
    let names = |tag| Ok(LanguageNames::new(tag, &source.translation(tag)?.strings));
    Ok(Choices {
        sheet: options.sheet.clone(),
        encoding: options.encoding.clone(),
        name_column: options.name_column.clone(),
        level_column: column_choice(options.level_column.as_deref()),
        language_column: column_choice(options.language_column.as_deref()),
        languages: source.languages().into_iter().map(names).collect::<Result<_>>()?,
        meanings: (!options.columns.is_empty()).then(|| options.columns.clone()),
        keep: lines(options.keep.as_deref()),
        leave_out: lines(options.leave_out.as_deref()),
    })
}

fn column_choice(asked: Option<&str>) -> ColumnChoice {
    match asked {
        None => ColumnChoice::Find,
        Some(asked) if asked.eq_ignore_ascii_case("none") => ColumnChoice::None,
        Some(asked) => ColumnChoice::Named(asked.to_owned()),
    }
}

fn lines(asked: Option<&str>) -> Vec<usize> {
    asked.unwrap_or_default().split(',').filter_map(|line| line.trim().parse().ok()).collect()
}
