//! The marking grid: a row for each pupil, a column for each puzzle, and one for the score.

use std::collections::BTreeSet;

use super::Composer;
use super::document::{Block, BlockKind};
use super::head::total_points;
use super::node::{CellInset, Node, Table};
use super::pages::height_of;
use super::type_style::TextStyle;
use crate::sheets::class_set::ClassSet;
use crate::sheets::marks::TypedMarks;
use crate::sheets::marks::table::{Column, MarksRow, MarksTable};

pub const CELL_INSET: CellInset = CellInset { across: 1.2, down: 0.8 };
/// Longer names wrap, to leave room for the answers.
const WIDEST_NAME: f64 = 42.0;
const SCORE_WIDTH: f64 = 16.0;
/// An answer wider than this may be wrapped, to keep more puzzles in one table.
const WRAPPED_ANSWER: f64 = 17.0;
/// The type shrinks, through these shares of its size, until a page holds this many pupils.
const SHRINKING: [f64; 4] = [1.0, 0.9, 0.8, 0.7];
const PUPILS_A_PAGE: usize = 15;

struct Grid {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
    /// How many columns say whose row it is. The last column is the score, and answers lie between.
    about: usize,
}

impl ClassSet {
    /// The grid's rows, and the columns that `marks.csv` has.
    pub fn marks_table(&self) -> MarksTable {
        let named = self.has_names();
        let levelled = self.versions.iter().any(|version| version.levels != self.options.levels());
        let count = self.versions.iter().map(|version| version.items.len()).max().unwrap_or(0);
        let mut columns = vec![Column::Sheet];
        columns.extend(named.then_some(Column::Name));
        columns.extend(levelled.then_some(Column::Level));
        columns.extend((0..count).map(Column::Answer).chain((0..count).map(Column::Mark)));
        columns.push(Column::Score);

        let mut labels = BTreeSet::new();
        let mut rows = Vec::new();
        for (place, sheet) in self.sheets.iter().enumerate() {
            let version = &self.versions[sheet.version];
            // Copies with no names need only a row for each version.
            if labels.insert(&version.label) || named {
                let answers = version.items.iter().map(|item| item.puzzle().map(|it| it.mark.clone()));
                rows.push(MarksRow {
                    place,
                    label: version.label.clone(),
                    name: sheet.name.clone(),
                    level: version.levels.to_string(),
                    answers: answers.map(Option::unwrap_or_default).collect(),
                });
            }
        }
        MarksTable { columns, rows, strings: self.strings.clone() }
    }
}

impl Composer<'_> {
    /// On paper a question's one column has its answer, or is left empty for the mark of a written question.
    fn grid(&self) -> Grid {
        let MarksTable { mut columns, rows, .. } = self.set.marks_table();
        columns.retain(|column| !matches!(column, Column::Mark(_)));
        let rows = rows.iter().map(|row| {
            let version = &self.set.versions[self.set.sheets[row.place].version];
            let total = total_points(version).unwrap_or(version.items.len());
            let score = format!("____ {}", self.strings.fill("paper.out_of", &[("points", &total)]));
            let typed = TypedMarks { questions: Vec::new(), score };
            columns.iter().map(|&column| row.cell(column, &typed)).collect()
        });
        Grid {
            headings: columns.iter().map(|column| column.heading(self.strings)).collect(),
            rows: rows.collect(),
            about: columns.iter().filter(|it| !matches!(it, Column::Answer(_) | Column::Score)).count(),
        }
    }

    /// The grid as tables, of which the first is at most `first` tall and the others `further`.
    pub(super) fn grid_blocks(&self, first: f64, further: f64) -> Vec<Block> {
        let grid = self.grid();
        let blocks = |text: TextStyle| {
            let mut blocks = Vec::new();
            let mut room = first;
            for table in grid.tables(text, self.width) {
                blocks.extend(table_blocks(&table, room, further));
                room = further;
            }
            blocks
        };
        let tables = grid.tables(self.text, self.width).len();
        let pages = tables * grid.rows.len().div_ceil(PUPILS_A_PAGE);
        let is_short =
            |blocks: &Vec<Block>| blocks.len() <= pages && height_of(blocks) <= pages as f64 * self.height;
        SHRINKING
            .into_iter()
            .map(|share| blocks(self.text.times(share)))
            .find(is_short)
            .unwrap_or_else(|| blocks(self.text))
    }
}

/// `table` in pieces that each repeat its headings. The first is at most `first` tall, and the others `further`.
pub fn table_blocks(table: &Table, first: f64, further: f64) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut rest = table.rows.as_slice();
    while !rest.is_empty() {
        let room = if blocks.is_empty() { first } else { further };
        let mut piece = Table { rows: Vec::new(), ..table.clone() };
        let mut height = piece.height();
        let fitting = rest.iter().take_while(|row| {
            height += table.row_height(row, table.style);
            height <= room
        });
        let count = fitting.count().max(1);
        piece.rows = rest[..count].to_vec();
        rest = &rest[count..];
        blocks.push(Block::new(BlockKind::Table, Node::table(&piece)));
    }
    blocks
}

impl Grid {
    /// One table, or several with some of the puzzles each if they are too many for the page's width.
    fn tables<'a>(&self, style: TextStyle<'a>, width: f64) -> Vec<Table<'a>> {
        let natural = |column: usize| {
            let widest = self.rows.iter().map(|row| style.width(&row[column])).fold(0.0, f64::max);
            widest.max(style.bold().width(&self.headings[column])).max(style.em())
                + 2.0 * CELL_INSET.across
                + 0.1
        };
        let score = self.headings.len() - 1;
        let mut widths: Vec<f64> = (0..=score).map(natural).collect();
        widths[..self.about].iter_mut().for_each(|width| *width = width.min(WIDEST_NAME));
        widths[score] = widths[score].clamp(SCORE_WIDTH, WIDEST_NAME);
        let room = width - widths[..self.about].iter().sum::<f64>() - widths[score];

        let answers: Vec<usize> = (self.about..score).collect();
        let least = |columns: &[usize]| columns.iter().map(|&at| widths[at].min(WRAPPED_ANSWER)).sum::<f64>();
        let fits = |&size: &usize| answers.chunks(size).all(|columns| least(columns) <= room);
        let size = (1..=answers.len()).map(|tables| answers.len().div_ceil(tables)).find(fits).unwrap_or(1);
        let table = |answers: &[usize]| {
            // What room is left goes to the answers that would wrap, or else to all alike.
            let wanting = |at: usize| widths[at] - widths[at].min(WRAPPED_ANSWER);
            let spare = room - least(answers);
            let wanted = answers.iter().map(|&at| wanting(at)).sum::<f64>();
            let width = |at: usize| match answers.contains(&at) {
                false => widths[at],
                true if wanted > spare => widths[at] - wanting(at) * (1.0 - spare / wanted),
                true => widths[at] + (spare - wanted) / answers.len() as f64,
            };
            let columns: Vec<usize> = (0..self.about).chain(answers.iter().copied()).chain([score]).collect();
            let pick = |row: &Vec<String>| columns.iter().map(|&at| row[at].clone()).collect::<Vec<_>>();
            // Only the last table has the score.
            let is_last = answers.last() == Some(&(score - 1));
            let scored = |mut row: Vec<String>| {
                row.truncate(columns.len() - usize::from(!is_last));
                row
            };
            Table {
                style,
                inset: CELL_INSET,
                widths: columns[..columns.len() - usize::from(!is_last)]
                    .iter()
                    .map(|&at| width(at))
                    .collect(),
                headings: scored(pick(&self.headings)),
                rows: self.rows.iter().map(pick).map(scored).collect(),
            }
        };
        answers.chunks(size).map(table).collect()
    }
}
