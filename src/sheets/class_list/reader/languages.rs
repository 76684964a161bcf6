//! The column that gives each pupil's language.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::blocks::Block;
use super::grid::Row;
use super::words::{fold, is_blank};
use super::{ListOptions, Meaning, Note, levels};
use crate::error::Result;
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

/// Puts the column that the teacher chose in place of any that is headed as the language.
///
/// # Errors
///
/// The list has no such column.
pub fn choose_column(block: &mut Block, options: &ListOptions) -> Result<()> {
    let Some(asked) = &options.language_column else { return Ok(()) };
    block.forget(Meaning::Language);
    if !levels::is_none(&options.language_column) && block.table == 0 {
        block.assign(asked, Meaning::Language)?;
    }
    Ok(())
}

/// The tag that a cell stands for. "es-MX" and "Spanish (Mexico)" are Spanish, unless they are known as they are.
pub fn read(cell: &str, known: &[LanguageNames]) -> Option<String> {
    tag_of(cell, known).or_else(|| tag_of(cell.split(['-', '_', '(']).next()?, known))
}

fn tag_of(text: &str, known: &[LanguageNames]) -> Option<String> {
    let language =
        known.iter().find(|it| it.names.iter().chain([&it.tag]).any(|name| fold(name) == fold(text)));
    language.map(|language| language.tag.clone())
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
