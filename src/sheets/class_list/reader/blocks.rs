//! Cuts a list into blocks that have one pupil a row. Tables may lie side by side, or one under another.

use super::columns::{EVERY_CELL, NameColumns, Survey, side_by_side};
use super::grid::{Row, column_of, most};
use super::headings::{Headings, starts_table};
use super::plain::is_and;
use super::trim::pieces;
use super::words::{Phrase, Term, Value};
use super::{ListOptions, MAX_SAMPLE, Meaning};
use crate::error::{Error, Result};

pub struct Block {
    pub headings: Headings,
    /// All the rows of its table, from the titles down. The cells of other blocks are empty.
    pub rows: Vec<Row>,
    /// One for each column of the table.
    pub meanings: Vec<Meaning>,
    /// 0 for the first table, which is the one that the options speak of.
    pub table: usize,
    /// The ways to read its columns, if that is not clear.
    pub readings: Option<Vec<String>>,
}

impl Block {
    pub fn columns(&self, wanted: Meaning) -> impl Iterator<Item = usize> {
        (0..self.meanings.len()).filter(move |&column| self.meanings[column] == wanted)
    }

    pub fn name_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.meanings.len()).filter(|&column| self.meanings[column].is_name())
    }

    pub fn forget(&mut self, meaning: Meaning) {
        self.meanings.iter_mut().filter(|it| **it == meaning).for_each(|it| *it = Meaning::Unused);
    }

    /// Gives `meaning` to the column that `asked` names, or with `3/6` to the one that is in this block.
    ///
    /// # Errors
    ///
    /// The list has no such column, or it holds the names.
    pub fn assign(&mut self, asked: &str, meaning: Meaning) -> Result<()> {
        for column in self.headings.columns_named(&asked.replace('/', ","), self.meanings.len())? {
            if self.meanings[column].is_name() {
                return Err(
                    Error::new(format!("column {} holds the names", column + 1)).with_hint("choose another")
                );
            }
            if self.rows.iter().any(|row| !row.cell(column).is_empty()) {
                self.meanings[column] = meaning;
            }
        }
        Ok(())
    }
}

/// # Errors
///
/// `options` name a column that the list does not have.
pub fn cut(rows: &[Row], options: &ListOptions) -> Result<Vec<Block>> {
    if options.name_column.as_deref() == Some(EVERY_CELL) {
        let rows = one_name_a_row(rows);
        if rows.len() > MAX_SAMPLE {
            return Err(Error::new(format!("the list has more than {MAX_SAMPLE} cells"))
                .with_hint("name its columns"));
        }
        let meanings = vec![Meaning::Name];
        return Ok(vec![Block { headings: Headings::default(), rows, meanings, table: 0, readings: None }]);
    }
    let first = Headings::find(rows, options);
    let mut starts = vec![0];
    for (at, row) in rows.iter().enumerate().skip(first.rows.end.max(1)) {
        if starts_table(row) && (starts.len() > 1 || !first.recur_in(row, rows)) {
            let has_title = rows[at - 1].follows_gap && rows[at - 1].filled().count() == 1;
            starts.push((at - usize::from(has_title)).max(first.rows.end));
        }
    }
    starts.push(rows.len());
    let mut blocks = of_table(&rows[..starts[1]], first, 0, options)?;
    let unsettled = ListOptions::default();
    for (table, ends) in starts.windows(2).enumerate().skip(1) {
        let rows = &rows[ends[0]..ends[1]];
        blocks.extend(of_table(rows, Headings::find(rows, &unsettled), table, &unsettled)?);
    }
    Ok(blocks)
}

/// Each name of each line as a row of its own. If nothing else parts them, spaces do.
fn one_name_a_row(rows: &[Row]) -> Vec<Row> {
    let mut lines: Vec<Vec<String>> = rows.iter().map(names_on).collect();
    if lines.iter().all(|names| names.len() <= 1)
        && let Some(last) = lines.last_mut().filter(|names| names.concat().split(' ').count() > 3)
    {
        *last = last[0].split(' ').map(String::from).collect();
    }
    let mut parted = Vec::new();
    for (row, names) in rows.iter().zip(lines) {
        let plain = Row { line: row.line, is_hidden: row.is_hidden, ..Row::default() };
        let numbered = names.into_iter().zip(1..);
        parted.extend(numbered.map(|(name, part)| Row {
            part: Some(part),
            cells: vec![name],
            ..plain.clone()
        }));
    }
    parted
}

/// A comma parts names only if nothing else has made cells of the line.
fn names_on(row: &Row) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (mark, piece) in row.filled().flat_map(pieces) {
        match (names.last_mut(), mark) {
            (Some(name), ',') if row.filled().count() > 1 => *name += &format!(", {piece}"),
            (Some(name), '-' | '–' | '—') => *name += &format!(" - {piece}"),
            _ => {
                let words: Vec<&str> = piece.split(' ').collect();
                let runs = words
                    .split(|word| is_and(word) || word.starts_with(char::is_numeric) && word.ends_with('.'));
                names.extend(runs.filter(|words| !words.is_empty()).map(|words| words.join(" ")));
            }
        }
    }
    names
}

fn of_table(rows: &[Row], headings: Headings, table: usize, options: &ListOptions) -> Result<Vec<Block>> {
    let body: Vec<&Row> =
        rows[headings.rows.end..].iter().filter(|it| !headings.recur_in(it, rows)).collect();
    let width = body.iter().map(|row| row.width()).max().unwrap_or(1).max(headings.texts.len());
    let survey = Survey { headings: &headings, body: body.into_iter().take(MAX_SAMPLE).collect(), width };
    let mut meanings: Vec<Meaning> = (0..width).map(|column| meaning_of(column, &survey)).collect();
    let mut readings = None;
    let mut names = if !options.columns.is_empty() {
        if options.columns.len() > width {
            return Err(Error::new(format!("the list has only {width} columns"))
                .with_hint("give one meaning for each"));
        }
        meanings = options.columns.clone();
        meanings.resize(width, Meaning::Unused);
        chosen_names(&meanings)
    } else if let Some(asked) = &options.name_column {
        survey.named(asked)?
    } else {
        let (names, is_clear) = survey.find();
        readings = (!is_clear && !survey.body.is_empty()).then(|| survey.readings());
        vec![names]
    };
    if names.is_empty() {
        readings = Some(Vec::new());
        names.push(NameColumns::new());
    }

    // Each block starts as far before its names as the first does.
    let mut starts: Vec<usize> = names.iter().map(|it| it.values().copied().min().unwrap_or(0)).collect();
    let margin = starts.iter().copied().min().unwrap_or(0);
    starts.iter_mut().for_each(|start| *start -= margin);
    let mut blocks = Vec::new();
    for (side, (own, &start)) in names.iter().zip(&starts).enumerate() {
        let end = starts.iter().copied().filter(|&other| other > start).min().unwrap_or(width);
        let mut meanings = meanings.clone();
        let mut rows = rows.to_vec();
        for column in (0..width).filter(|it| names.len() > 1 && !(start..end).contains(it)) {
            meanings[column] = Meaning::Unused;
            if !own.values().any(|&name| name == column) {
                rows.iter_mut().filter_map(|row| row.cells.get_mut(column)).for_each(String::clear);
            }
        }
        own.iter().for_each(|(&meaning, &column)| meanings[column] = meaning);
        rows.iter_mut().filter(|_| names.len() > 1).for_each(|row| row.part = Some(side + 1));
        blocks.push(Block { headings: headings.clone(), rows, meanings, table, readings: readings.clone() });
    }
    Ok(blocks)
}

fn chosen_names(meanings: &[Meaning]) -> Vec<NameColumns> {
    let names: Vec<_> =
        meanings.iter().copied().enumerate().filter(|(_, meaning)| meaning.is_name()).collect();
    let blocks = side_by_side(&names).into_iter();
    blocks.map(|block| block.into_iter().map(|(column, meaning)| (meaning, column)).collect()).collect()
}

/// What a column holds, other than names and levels.
fn meaning_of(column: usize, survey: &Survey) -> Meaning {
    use Term::*;
    let heading = survey.headings.phrase(column);
    let cells = column_of(&survey.body, column);
    // Under a heading that is not understood, "Mother" may be somebody else's role, unless pupils have theirs too.
    let are_own = survey.headings.text(column).is_empty()
        || !heading.is_known() && cells.iter().any(|cell| Phrase::of(cell).is(Pupil, &[]));
    if heading.is(Role, &[Pupil, Active, Group]) || are_own && most(cells, is_role) {
        Meaning::Role
    } else if heading.is(Active, &[Pupil]) {
        Meaning::Active
    } else if heading.is(Leaver, &[Pupil, Summary, Group]) {
        Meaning::Left
    } else if heading.has(LargePrint) && !heading.has(Adult) {
        Meaning::LargePrint
    } else if Value::Language.is(survey.headings.text(column)) {
        Meaning::Language
    } else {
        Meaning::Unused
    }
}

fn is_role(cell: &str) -> bool {
    let phrase = Phrase::of(cell);
    [Term::Pupil, Term::Adult, Term::Leaver, Term::Active].iter().any(|&term| phrase.is(term, &[]))
}
