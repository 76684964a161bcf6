//! Rows of cells to a table of pupils.

use std::collections::BTreeMap;

use super::blocks::{self, Block};
use super::columns::EVERY_CELL;
use super::grid::{Mark, Row};
use super::levels::{self, LevelReader};
use super::rows::{self, Line, Verdict};
use super::table::Column;
use super::{
    Answer, Doubt, Entry, Fault, LanguageNames, ListOptions, Meaning, Note, Outcome, Question, Reason,
    Setting, Subject, Table, languages, namesakes, overrides,
};
use crate::error::Result;
use crate::sheets::Pupil;

/// Reads as much as it can, so that a question is asked beside the rows that raise it.
///
/// # Errors
///
/// `options` name a column or a line that the list does not have.
pub fn table(rows: &[Row], options: &ListOptions, known: &[LanguageNames]) -> Result<Table> {
    let mut blocks = blocks::cut(rows, options)?;
    let mut sorted: Vec<Vec<Line>> = blocks.iter().map(rows::sort).collect();
    namesakes::compare(&blocks, &mut sorted);
    overrides::apply(&mut sorted, options)?;

    let mut reader = Reader { options, known, table: Table::default(), levels_beside: Vec::new() };
    if let Some(readings) = &blocks[0].readings {
        reader.ask(Subject::Names, readings.iter().cloned().map(Setting::NameColumn));
    }
    for (block, lines) in blocks.iter_mut().zip(&sorted) {
        reader.read_block(block, lines)?;
    }
    Ok(reader.finish(&blocks, &sorted))
}

struct Reader<'a> {
    options: &'a ListOptions,
    known: &'a [LanguageNames],
    table: Table,
    /// The lines whose level stood in the name's cell.
    levels_beside: Vec<usize>,
}

impl Reader<'_> {
    /// Only the first question is asked, since its answer may settle the others.
    fn ask(&mut self, subject: Subject, settings: impl IntoIterator<Item = Setting>) {
        let answers = settings.into_iter().map(Answer::from).collect();
        self.table.question.get_or_insert(Question { subject, answers });
    }

    fn read_block(&mut self, block: &mut Block, lines: &[Line]) -> Result<()> {
        let rows: Vec<&Row> = lines.iter().filter(|line| !line.is_skipped()).map(|line| &line.row).collect();
        let mut notes = Vec::new();
        languages::choose_column(block, self.options)?;
        levels::choose_columns(block, &rows, self.options, &mut notes)?;
        let level_columns: Vec<usize> = block.columns(Meaning::Level).collect();
        if level_columns.len() > 1 {
            let numbers = level_columns.iter().filter(|_| block.table == 0).map(|it| (it + 1).to_string());
            self.ask(Subject::Levels, numbers.chain([levels::NONE.to_owned()]).map(Setting::LevelColumn));
        }
        let levels = level_columns.first().map(|&column| LevelReader::new(column, &rows, &mut notes));
        if let Some(column) = block.columns(Meaning::Language).next() {
            notes.extend(languages::notes(column, &rows, self.known));
        }
        // The notes name columns of the first table.
        self.table.notes.extend(notes.into_iter().filter(|_| block.table == 0));
        for line in lines {
            let outcome = match line.verdict.clone() {
                Verdict::Pupil => Outcome::Pupil(self.pupil(block, line, levels.as_ref())),
                Verdict::Doubt(reason) => Outcome::Doubtful(Doubt { reason, name: line.printed.clone() }),
                Verdict::Skip(skip) => Outcome::Skipped(skip),
            };
            let row = &line.row;
            if let Some(column) = block.name_columns().find(|&it| row.is_marked(it, Mark::Uncomputed))
                && matches!(line.verdict, Verdict::Doubt(_))
            {
                self.ask(cell_fault(line, column, Fault::Uncomputed), []);
            }
            let place = row.part.map_or(row.line.to_string(), |part| format!("{}.{part}", row.line));
            let typed = line.name.typed.clone();
            self.table.rows.push(Entry { line: row.line, place, cells: row.cells.clone(), typed, outcome });
        }
        Ok(())
    }

    fn pupil(&mut self, block: &Block, line: &Line, levels: Option<&LevelReader>) -> Pupil {
        let row = &line.row;
        let language = block.columns(Meaning::Language).next();
        let language = language.and_then(|column| languages::read(row.cell(column), self.known));
        let mut pupil = Pupil { name: line.printed.clone(), language, ..Pupil::default() };
        if let Some(levels) = levels {
            match levels.read(row) {
                Ok(levels) => pupil.levels = levels,
                Err(fault) => {
                    self.ask(
                        cell_fault(line, levels.column, fault),
                        [Setting::LevelColumn(levels::NONE.into())],
                    );
                }
            }
        }
        if pupil.levels.is_none() && !levels::is_none(&self.options.level_column) {
            pupil.levels = line.name.trimmed.asides.iter().find_map(|aside| levels::parse_beside_name(aside));
            self.levels_beside.extend(pupil.levels.map(|_| row.line));
        }
        for column in block.columns(Meaning::LargePrint) {
            match levels::large_print(row, column) {
                Ok(is_large) => pupil.large_print |= is_large,
                Err(fault) => {
                    let mut meanings = block.meanings.clone();
                    meanings[column] = Meaning::Unused;
                    let is_whole_list = block.table == 0 && row.part.is_none();
                    self.ask(
                        cell_fault(line, column, fault),
                        is_whole_list.then_some(Setting::Columns(meanings)),
                    );
                }
            }
        }
        pupil
    }

    fn finish(mut self, blocks: &[Block], sorted: &[Vec<Line>]) -> Table {
        for column in 0..blocks[0].meanings.len() {
            let meanings = blocks.iter().filter(|block| block.table == 0).map(|block| block.meanings[column]);
            let heading = blocks[0].headings.text(column).to_owned();
            self.table.columns.push(Column { heading, meaning: meanings.min().unwrap_or(Meaning::Unused) });
        }
        let pupils: Vec<&Line> =
            sorted.iter().flatten().filter(|line| line.verdict == Verdict::Pupil).collect();
        self.note_names(&pupils, blocks[0].headings.rows.is_empty());

        let doubtful = self.table.doubtful();
        if doubtful.is_empty() && pupils.is_empty() {
            self.ask(Subject::NoPupils, [Setting::NameColumn(EVERY_CELL.to_owned())]);
        } else if !doubtful.is_empty() && self.table.question.is_none() {
            let mut answers = Answer::for_rows(&doubtful, self.options);
            let are_several = sorted.iter().flatten().any(|it| it.verdict == Verdict::Doubt(Reason::Several));
            if are_several && self.table.columns.len() == 1 && self.options.name_column.is_none() {
                answers.insert(0, Setting::NameColumn(EVERY_CELL.to_owned()).into());
            }
            self.table.question = Some(Question { subject: Subject::Rows, answers });
        }
        self.table
    }

    fn note_names(&mut self, pupils: &[&Line], has_no_headings: bool) {
        let notes = &mut self.table.notes;
        if has_no_headings && let Some(first) = pupils.first().filter(|line| line.row.line == 1) {
            notes.push(Note::NoHeadings { name: first.printed.clone() });
        }
        let mut trimmed = Vec::new();
        let mut lines_of = BTreeMap::<&str, Vec<usize>>::new();
        for line in pupils {
            let has_remark =
                line.name.trimmed.asides.iter().any(|it| levels::parse_beside_name(it).is_none());
            trimmed.extend(has_remark.then_some(line.row.line));
            lines_of.entry(&line.printed).or_default().push(line.row.line);
        }
        notes.extend((!trimmed.is_empty()).then_some(Note::Trimmed { lines: trimmed }));
        let shared = lines_of.into_iter().filter(|(_, lines)| lines.len() > 1);
        notes.extend(shared.map(|(name, lines)| Note::SameName { name: name.to_owned(), lines }));
        let lines = std::mem::take(&mut self.levels_beside);
        notes.extend((!lines.is_empty()).then_some(Note::LevelsBesideNames { lines }));
    }
}

fn cell_fault(line: &Line, column: usize, fault: Fault) -> Subject {
    let value = line.row.cell(column).to_owned();
    Subject::Cell {
        line: line.row.line,
        cell: line.row.address(column),
        name: line.printed.clone(),
        value,
        fault,
    }
}
