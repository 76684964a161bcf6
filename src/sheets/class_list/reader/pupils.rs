//! Rows of cells to a table of pupils.

use std::collections::BTreeMap;

use super::columns::Columns;
use super::grid::{Mark, Row};
use super::headings::Headings;
use super::levels::{self, LevelReader};
use super::names::{self, Name};
use super::rows::{List, unskipped};
use super::table::{Column, Entry, Fault, Meaning, Note, Outcome, Question, Skip, Table};
use super::{Choices, ColumnChoice, languages, sections};
use crate::sheets::Pupil;

/// Reads as much as it can, so that a question is asked beside the rows that raise it.
pub fn table(mut rows: Vec<Row>, choices: &Choices) -> Table {
    let headings = Headings::find(&rows, choices);
    let places = sections::places(&rows, &headings);
    let is_first_body = |&index: &usize| !places[index].is_headings && !places[index].is_rearranged;
    let body: Vec<&Row> = (headings.rows.end..rows.len()).filter(is_first_body).map(|it| &rows[it]).collect();
    let used = |row: &&Row| row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let width = body.iter().map(used).max().unwrap_or(0).max(headings.texts.len());
    let (mut columns, unclear) = Columns::find(&headings, &body, width, choices);
    let mut questions = Vec::from_iter(unclear);
    questions.extend(sections::align(&mut rows, &places, &headings, &columns).err());

    let names = names::of_rows(&rows, &columns, !headings.rows.is_empty());
    let list = List { rows: &rows, names: &names, places: &places, headings: &headings, columns: &columns };
    let (mut skips, doubtful) = list.sort();
    for ((skip, row), name) in skips.iter_mut().zip(&rows).zip(&names) {
        if choices.keep.contains(&row.line) && !name.text.is_empty() {
            *skip = None;
        } else if choices.leave_out.contains(&row.line) {
            skip.get_or_insert(Skip::LeftOut);
        }
    }
    let kept = unskipped(&skips);
    let mut notes = notes_on_names(&kept, &doubtful, &rows, &names, &headings);

    // While the names are unclear, any row may be a pupil's.
    let is_candidate =
        |it: &usize| skips[*it].is_none() || kept.is_empty() && skips[*it] == Some(Skip::NoName);
    let pupil_rows: Vec<&Row> = (0..rows.len()).filter(is_candidate).map(|index| &rows[index]).collect();
    questions.extend(languages::find_column(&mut columns, &headings, choices).err());
    questions.extend(levels::find_columns(&mut columns, &headings, &pupil_rows, choices, &mut notes).err());
    questions.extend(columns.meaning(Meaning::Level).nth(1).map(|_| Question::WhichLevels));
    let levels =
        columns.meaning(Meaning::Level).next().map(|it| LevelReader::new(it, &pupil_rows, &mut notes));
    if let Some(column) = columns.meaning(Meaning::Language).next() {
        notes.extend(languages::notes(column, &pupil_rows, &choices.languages));
    }

    let mut reader =
        PupilReader { headings: &headings, columns: &columns, choices, levels, questions, beside: vec![] };
    let entry = |((row, name), skip): ((&Row, &Name), Option<Skip>)| {
        let outcome = skip.map_or_else(|| Outcome::Pupil(reader.pupil(row, name)), Outcome::Skipped);
        Entry { line: row.line, cells: row.cells.clone(), outcome }
    };
    let entries = rows.iter().zip(&names).zip(skips).map(entry).collect();
    notes.extend((!reader.beside.is_empty()).then_some(Note::LevelsBesideNames { lines: reader.beside }));
    let question = reader.questions.into_iter().next().or(kept.is_empty().then_some(Question::NoPupils));
    let column = |(index, &meaning): (usize, &Meaning)| Column {
        heading: headings.texts.get(index).cloned().unwrap_or_default(),
        meaning,
    };
    let columns = columns.meanings.iter().enumerate().map(column).collect();
    Table { columns, rows: entries, notes, question, ..Table::default() }
}

fn notes_on_names(
    kept: &[usize],
    doubtful: &[usize],
    rows: &[Row],
    names: &[Name],
    headings: &Headings,
) -> Vec<Note> {
    let name = |index: usize| names[index].text.clone();
    let mut notes = Vec::new();
    if headings.rows.is_empty() && kept.first() == Some(&0) {
        notes.push(Note::NoHeadings { name: name(0) });
    }
    let doubtful = doubtful.iter().filter(|index| kept.contains(index));
    notes.extend(doubtful.map(|&index| Note::Doubtful { line: rows[index].line, name: name(index) }));
    let is_trimmed = |&&index: &&usize| names[index].asides.iter().any(|it| levels::parse(it).is_none());
    let lines: Vec<usize> = kept.iter().filter(is_trimmed).map(|&index| rows[index].line).collect();
    notes.extend((!lines.is_empty()).then_some(Note::Trimmed { lines }));
    let mut lines_of = BTreeMap::<String, Vec<usize>>::new();
    kept.iter().for_each(|&index| lines_of.entry(name(index)).or_default().push(rows[index].line));
    let shared = lines_of.into_iter().filter(|(_, lines)| lines.len() > 1);
    notes.extend(shared.map(|(name, lines)| Note::SameName { name, lines }));
    notes
}

struct PupilReader<'a> {
    headings: &'a Headings,
    columns: &'a Columns,
    choices: &'a Choices,
    levels: Option<LevelReader<'a>>,
    questions: Vec<Question>,
    /// The lines whose level stood in the name's cell.
    beside: Vec<usize>,
}

impl PupilReader<'_> {
    fn pupil(&mut self, row: &Row, name: &Name) -> Pupil {
        let language = self.columns.meaning(Meaning::Language).next();
        let language = language.and_then(|column| languages::read(row.cell(column), &self.choices.languages));
        let mut pupil = Pupil { name: name.text.clone(), language, ..Pupil::default() };
        let question = self.fill(&mut pupil, row).err();
        self.questions.extend(question);
        if pupil.levels.is_none() && self.choices.level_column != ColumnChoice::None {
            pupil.levels = name.asides.iter().find_map(|aside| levels::parse(aside));
            self.beside.extend(pupil.levels.map(|_| row.line));
        }
        pupil
    }

    fn fill(&self, pupil: &mut Pupil, row: &Row) -> Result<(), Question> {
        let headed = self.headings.texts.len();
        if headed > 1 && row.cells.iter().skip(headed).any(|cell| !cell.is_empty()) {
            return Err(Question::ExtraCells { line: row.line });
        }
        let is_chosen = self.choices.name_column.is_some() || self.choices.meanings.is_some();
        for column in self.columns.of_names() {
            if row.is_marked(column, Mark::Uncomputed) {
                return Err(row.question(column, "", Fault::Uncomputed));
            }
            if row.cell(column).contains('@') && pupil.name.contains('@') && !is_chosen {
                return Err(row.question(column, "", Fault::Address));
            }
        }
        if let Some(levels) = &self.levels {
            pupil.levels = levels.read(row, &pupil.name)?;
        }
        for column in self.columns.meaning(Meaning::LargePrint) {
            pupil.large_print |= levels::large_print(row, column, &pupil.name)?;
        }
        Ok(())
    }
}
