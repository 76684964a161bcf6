//! Each pupil's level, and who needs large print.

use std::collections::{BTreeMap, BTreeSet};

use super::blocks::Block;
use super::grid::{Row, column_of, most};
use super::words::{Phrase, Term, Value, is_blank, on_one_scale};
use super::{Fault, ListOptions, Meaning, Note};
use crate::error::Result;
use crate::puzzle::{self, Level, Levels};

/// In place of a column, it says that there is none.
pub const NONE: &str = "none";

pub fn is_none(column: &Option<String>) -> bool {
    column.as_deref().is_some_and(|asked| asked.eq_ignore_ascii_case(NONE))
}

/// A level as people and spreadsheets write it: `2`, `2.0`, `Level 2`, `L2`, `1-3`, `1 to 3` or `★★`.
pub fn parse(cell: &str) -> Option<Levels> {
    let cell = cell.trim().trim_start_matches('\'');
    if !cell.is_empty() && cell.chars().all(|c| "*★⭐".contains(c)) {
        return Level::new(cell.chars().count()).ok().map(Levels::from);
    }
    let (word, number) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    let number = [".0", ".00", ",0", ",00"].iter().find_map(|it| number.strip_suffix(it)).unwrap_or(number);
    let levels = number.replace(" to ", "-").parse().ok()?;
    let label = Phrase::of(word);
    let says_level = matches!(label.terms[..], [Term::Level | Term::LevelOrYear]) && label.is_known();
    (matches!(word.trim(), "" | "L" | "l") || says_level).then_some(levels)
}

/// A star beside a name is the teacher's own mark, and no level.
pub fn parse_beside_name(aside: &str) -> Option<Levels> {
    parse(aside).filter(|_| aside.contains(char::is_numeric))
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

/// Finds the columns of levels, judging by the rows of `pupils`.
///
/// # Errors
///
/// The teacher named a column that the list does not have.
pub fn choose_columns(
    block: &mut Block,
    pupils: &[&Row],
    options: &ListOptions,
    notes: &mut Vec<Note>,
) -> Result<()> {
    if is_none(&options.level_column) {
        block.forget(Meaning::Level);
    } else if let Some(asked) = options.level_column.as_ref().filter(|_| block.table == 0) {
        block.forget(Meaning::Level);
        block.assign(asked, Meaning::Level)?;
    } else if options.columns.is_empty() || block.table > 0 {
        let found: Vec<_> =
            block.columns(Meaning::Unused).filter_map(|it| Some((it, judge(block, it, pupils)?))).collect();
        let best = found.iter().map(|&(_, holds)| holds).min();
        for (column, holds) in found.into_iter().filter(|&(_, it)| Some(it) == best || it == Holds::Years) {
            if holds <= Holds::LikelyLevels {
                block.meanings[column] = Meaning::Level;
            }
            notes.extend(match holds {
                Holds::Levels => None,
                Holds::LikelyLevels => Some(Note::LevelsAssumed { column }),
                Holds::MaybeLevels => Some(Note::CouldBeLevels { column }),
                Holds::Years => Some(Note::SchoolYears { column }),
            });
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holds {
    Levels,
    LikelyLevels,
    MaybeLevels,
    Years,
}

fn judge(block: &Block, column: usize, pupils: &[&Row]) -> Option<Holds> {
    use Term::*;
    const QUALIFIERS: [Term; 4] = [Pupil, Maths, Level, Active];
    let cells = column_of(pupils, column);
    let levels = cells.iter().filter(|cell| parse(cell).is_some()).count();
    let are_levels = levels == cells.len() || on_one_scale(&cells).is_some();
    let are_years = levels < cells.len() && cells.iter().all(|cell| is_school_year(cell));
    let heading = block.headings.phrase(column);
    let follows_names = block.name_columns().any(|name| name < column);
    if cells.is_empty() {
        None
    } else if heading.is(Level, &QUALIFIERS) || heading.is(LevelOrYear, &QUALIFIERS) && heading.has(Maths) {
        // A bare 7 may be a slip, so it is asked about.
        let are_named = cells.iter().all(|it| it.parse::<f64>().is_err() && !Phrase::of(it).has(Level));
        Some(if are_years && levels == 0 && are_named { Holds::Years } else { Holds::Levels })
    } else if heading.is(LevelOrYear, &QUALIFIERS) {
        Some(if are_years { Holds::Years } else { Holds::LikelyLevels })
    } else if heading.has(Year) && (are_levels || heading.has(Level)) {
        Some(Holds::Years)
    } else if block.headings.text(column).is_empty() && follows_names && levels > 0 {
        // One number all the way down, among other columns, is more likely the class's year.
        let is_constant =
            cells.len() == pupils.len() && cells.len() > 1 && cells.iter().all(|it| *it == cells[0]);
        let is_alone = block.meanings.len() == 2;
        let has_slip = is_alone && most(&cells, |cell| parse(cell).is_some()) && !are_years;
        // Among other columns, one with a 0 in it is more likely a count or a flag.
        let has_zero =
            cells.iter().any(|cell| parse(cell).is_some_and(|levels| levels.first == puzzle::Level::Zero));
        let is_likely = are_levels && (is_alone || !is_constant && !has_zero) || has_slip;
        Some(if is_likely { Holds::LikelyLevels } else { Holds::MaybeLevels })
    } else {
        (are_levels && follows_names && !heading.has_any(&[Id, Other]) || heading.has(Level))
            .then_some(Holds::MaybeLevels)
    }
}

/// Reads the level column, which may hold words for the levels.
pub struct LevelReader<'a> {
    pub column: usize,
    words: BTreeMap<&'a str, Level>,
}

impl<'a> LevelReader<'a> {
    pub fn new(column: usize, pupils: &[&'a Row], notes: &mut Vec<Note>) -> Self {
        let cells = column_of(pupils, column);
        let words: BTreeMap<_, _> =
            cells.iter().copied().zip(on_one_scale(&cells).unwrap_or_default()).collect();
        let listed: BTreeSet<_> = words.iter().map(|(word, level)| (level.number(), word)).collect();
        if !listed.is_empty() {
            let words = listed.iter().map(|(level, word)| format!("{word} = {level}")).collect();
            notes.push(Note::LevelWords { words });
        }
        Self { column, words }
    }

    pub fn read(&self, row: &Row) -> std::result::Result<Option<Levels>, Fault> {
        let cell = row.cell(self.column);
        let fault = if is_date(cell) { Fault::LevelIsDate } else { Fault::NotALevel };
        let levels = self.words.get(cell).map(|&level| level.into()).or_else(|| parse(cell));
        match row.failure(self.column) {
            None if levels.is_some() || is_blank(cell) => Ok(levels),
            failure => Err(failure.unwrap_or(fault)),
        }
    }
}

pub fn large_print(row: &Row, column: usize) -> std::result::Result<bool, Fault> {
    let cell = row.cell(column);
    match row.failure(column) {
        None if Value::Yes.is(cell) || cell.starts_with(['✓', '✔', '☑', '✅', '×']) => Ok(true),
        None if Value::No.is(cell) || is_blank(cell) || cell == "☐" => Ok(false),
        failure => Err(failure.unwrap_or(Fault::NotYesOrNo)),
    }
}
