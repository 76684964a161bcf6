//! Each pupil's level, and who needs large print.

use std::collections::{BTreeMap, BTreeSet};

use super::columns::{self, Columns};
use super::grid::{Row, most};
use super::headings::Headings;
use super::table::{Fault, Meaning, Note, Question};
use super::words::{Phrase, Term, Value, is_blank, on_one_scale};
use super::{Choices, ColumnChoice};
use crate::puzzle::{Level, Levels};

/// A level as people and spreadsheets write it: `2`, `2.0`, `Level 2`, `L2`, `1-3`, `1 to 3` or `★★`.
pub fn parse(cell: &str) -> Option<Levels> {
    let cell = cell.trim().trim_start_matches('\'');
    if cell.chars().all(|c| "*★⭐".contains(c)) {
        return Level::new(cell.chars().count()).ok().map(Levels::from);
    }
    let (word, number) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    let is_level_word = || {
        matches!(Phrase::of(word).terms[..], [Term::Level | Term::LevelOrYear]) && Phrase::of(word).is_known()
    };
    let number = [".0", ".00", ",0", ",00"].iter().find_map(|it| number.strip_suffix(it)).unwrap_or(number);
    let levels = number.replace(" to ", "-").parse().ok()?;
    (matches!(word.trim(), "" | "L" | "l") || is_level_word()).then_some(levels)
}

/// Such as `7`, `Year 5`, `CM1` or `Reception`.
fn is_school_year(cell: &str) -> bool {
    cell.contains(char::is_numeric) && !is_date(cell) && !cell.contains(['=', '#', ':'])
        || Value::SchoolYear.is(cell)
        || Phrase::of(cell).has(Term::Year)
}

/// Such as `2026-02-01`, `1/2/26` or `01-Feb`.
fn is_date(cell: &str) -> bool {
    let parts: Vec<&str> = cell.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty()).collect();
    let numbers = parts.iter().filter(|part| part.parse::<u32>().is_ok()).count();
    let has_month = parts.len() == 2 && numbers == 1 && cell.contains(['-', '.']);
    numbers >= 3 || has_month || parts.len() == 1 && cell.parse::<u32>().is_ok_and(|serial| serial > 40_000)
}

fn filled<'a>(pupils: &[&'a Row], column: usize) -> Vec<&'a str> {
    pupils.iter().map(|row| row.cell(column)).filter(|cell| !is_blank(cell)).collect()
}

/// Gives the columns of levels and of large print their meanings, judging by the rows of `pupils`.
pub fn find_columns(
    columns: &mut Columns,
    headings: &Headings,
    pupils: &[&Row],
    choices: &Choices,
    notes: &mut Vec<Note>,
) -> Result<(), Question> {
    use Term::*;
    if choices.meanings.is_some() {
        return Ok(());
    }
    for column in headings.columns(|it| it.has(LargePrint) && !it.has(Adult)) {
        columns.meanings[column] = Meaning::LargePrint;
    }
    let found = match &choices.level_column {
        ColumnChoice::None => Vec::new(),
        ColumnChoice::Named(asked) => columns::named(asked, headings, columns.meanings.len())?,
        ColumnChoice::Find => likely_columns(columns, headings, pupils, notes),
    };
    for column in found {
        if columns.meanings[column].is_name() {
            return Err(Question::WhichLevels);
        }
        columns.meanings[column] = Meaning::Level;
    }
    Ok(())
}

fn likely_columns(
    columns: &Columns,
    headings: &Headings,
    pupils: &[&Row],
    notes: &mut Vec<Note>,
) -> Vec<usize> {
    use Term::*;
    let after_names = columns.of_names().min().unwrap_or(0);
    let (mut sure, mut assumed, mut passed_over) = (Vec::new(), Vec::new(), Vec::new());
    for column in columns.meaning(Meaning::Unused) {
        let cells = filled(pupils, column);
        let levels = cells.iter().filter(|cell| parse(cell).is_some()).count();
        let are_levels = !cells.is_empty() && (levels == cells.len() || on_one_scale(&cells).is_some());
        let are_years = levels < cells.len() && cells.iter().all(|cell| is_school_year(cell));
        let heading = headings.phrases.get(column).cloned().unwrap_or_default();
        let says = |term| heading.is(term, &[Pupil, Maths, Level, Active]);
        if says(Level) || says(LevelOrYear) && heading.has(Maths) {
            // A bare 7 may be a slip, so it is asked about.
            let is_named_year = |cell: &&str| parse(cell).is_none() && cell.parse::<f64>().is_err();
            if are_years
                && cells.iter().all(is_named_year)
                && !cells.iter().any(|it| Phrase::of(it).has(Level))
            {
                notes.push(Note::SchoolYears { column });
            } else if !cells.is_empty() {
                sure.push(column);
            }
        } else if says(LevelOrYear) && are_years || heading.has(Year) && (are_levels || heading.has(Level)) {
            notes.push(Note::SchoolYears { column });
        } else if says(LevelOrYear) && !cells.is_empty() {
            assumed.push(column);
        } else if headings.texts.get(column).is_none_or(String::is_empty) && column > after_names {
            // One number all the way down, among other columns, is more likely the class's year.
            let is_constant =
                cells.len() == pupils.len() && cells.len() > 1 && cells.iter().all(|it| *it == cells[0]);
            let is_alone = columns.meanings.len() == 2;
            let has_slip = is_alone && most(&cells, |cell| parse(cell).is_some()) && !are_years;
            if are_levels && (is_alone || !is_constant) || has_slip {
                assumed.push(column);
            } else if levels > 0 {
                passed_over.push(column);
            }
        } else if are_levels && !heading.has_any(&[Id, Other]) && column > after_names || heading.has(Level) {
            passed_over.push(column);
        }
    }
    if sure.is_empty() {
        notes.extend(assumed.iter().map(|&column| Note::LevelsAssumed { column }));
        sure = assumed;
    }
    if sure.is_empty() {
        notes.extend(passed_over.into_iter().map(|column| Note::CouldBeLevels { column }));
    }
    sure
}

/// Reads the level column, which may hold words for the levels.
pub struct LevelReader<'a> {
    column: usize,
    words: BTreeMap<&'a str, Level>,
}

impl<'a> LevelReader<'a> {
    pub fn new(column: usize, pupils: &[&'a Row], notes: &mut Vec<Note>) -> Self {
        let cells = filled(pupils, column);
        let words: BTreeMap<_, _> =
            cells.iter().copied().zip(on_one_scale(&cells).unwrap_or_default()).collect();
        let listed: BTreeSet<_> = words.iter().map(|(word, level)| (level.number(), word)).collect();
        if !listed.is_empty() {
            let words = listed.iter().map(|(level, word)| format!("{word} = {level}")).collect();
            notes.push(Note::LevelWords { words });
        }
        Self { column, words }
    }

    pub fn read(&self, row: &Row, name: &str) -> Result<Option<Levels>, Question> {
        let cell = row.cell(self.column);
        let fault = if is_date(cell) { Fault::LevelIsDate } else { Fault::NotALevel };
        let levels = self.words.get(cell).map(|&level| level.into()).or_else(|| parse(cell));
        match row.failure(self.column) {
            None if levels.is_some() || is_blank(cell) => Ok(levels),
            failure => Err(row.question(self.column, name, failure.unwrap_or(fault))),
        }
    }
}

pub fn large_print(row: &Row, column: usize, name: &str) -> Result<bool, Question> {
    let cell = row.cell(column);
    match row.failure(column) {
        None if Value::Yes.is(cell) || cell.starts_with(['✓', '✔', '☑', '✅', '×']) => Ok(true),
        None if Value::No.is(cell) || is_blank(cell) || cell == "☐" => Ok(false),
        failure => Err(row.question(column, name, failure.unwrap_or(Fault::NotYesOrNo))),
    }
}
