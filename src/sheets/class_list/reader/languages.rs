//! The column that gives each pupil's language.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::columns::{self, Columns};
use super::grid::Row;
use super::headings::Headings;
use super::table::{Meaning, Note, Question};
use super::words::{Value, fold, is_blank};
use super::{Choices, ColumnChoice};
use crate::locale::Strings;

/// A language that sheets can be made in.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LanguageNames {
    pub tag: String,
    /// Its own name, and then any others.
    pub names: Vec<String>,
}

impl LanguageNames {
    pub fn new(tag: &str, strings: &Strings) -> Self {
        let aliases = strings.get("language.aliases");
        let aliases = aliases.split(',').map(str::trim).filter(|name| !name.is_empty()).map(String::from);
        Self {
            tag: tag.to_owned(),
            names: std::iter::once(strings.get("language.name")).chain(aliases).collect(),
        }
    }
}

pub fn find_column(columns: &mut Columns, headings: &Headings, choices: &Choices) -> Result<(), Question> {
    let found = match &choices.language_column {
        _ if choices.meanings.is_some() => None,
        ColumnChoice::None => None,
        ColumnChoice::Named(asked) => columns::named(asked, headings, columns.meanings.len())?.pop(),
        ColumnChoice::Find => headings.texts.iter().position(|heading| Value::Language.is(heading)),
    };
    if let Some(column) = found.filter(|&column| columns.meanings[column] == Meaning::Unused) {
        columns.meanings[column] = Meaning::Language;
    }
    Ok(())
}

/// The tag that a cell stands for. "es-MX" and "Spanish (Mexico)" are Spanish, unless they are known as they are.
pub fn read(cell: &str, known: &[LanguageNames]) -> Option<String> {
    let named = |text: &str| {
        known.iter().find(|it| it.names.iter().chain([&it.tag]).any(|name| fold(name) == fold(text)))
    };
    named(cell).or_else(|| named(cell.split(['-', '_', '(']).next()?)).map(|language| language.tag.clone())
}

/// A school's list may hold any language. A pupil whose language has no strings gets the teacher's.
pub fn notes(column: usize, pupils: &[&Row], known: &[LanguageNames]) -> Vec<Note> {
    let mut unknown = BTreeMap::<&str, Vec<usize>>::new();
    for row in
        pupils.iter().filter(|row| !is_blank(row.cell(column)) && read(row.cell(column), known).is_none())
    {
        unknown.entry(row.cell(column)).or_default().push(row.line);
    }
    let unknown =
        unknown.into_iter().map(|(cell, lines)| Note::NoSuchLanguage { language: cell.into(), lines });
    std::iter::once(Note::Languages { column }).chain(unknown).collect()
}
