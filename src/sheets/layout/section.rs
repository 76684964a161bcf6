//! The sections of a sheet: a run of puzzles of one kind, under one heading, or a question, or a game.

use super::cell::{Cell, Scratch};
use super::document::{Block, BlockKind};
use super::node::Node;
use super::pages::PageSpace;
use super::sizing::Fit;
use super::type_style::Role;
use super::{Composer, STEP};
use crate::sheets::class_set::{BoardsPage, SheetPuzzle, Task, Version};
use crate::sheets::options::Question;

const MAX_COLUMNS: usize = 4;
/// Figures that are meant to be larger may be held to this share of that size, to fit their column.
const SQUEEZE: f64 = 0.85;

pub enum Section<'a> {
    Play(&'a [BoardsPage]),
    Puzzles(Puzzles<'a>),
    Question { number: usize, question: &'a Question, points: Option<usize> },
}

pub struct Puzzles<'a> {
    pub cells: Vec<Cell<'a>>,
    /// The question, if they all ask the same.
    pub question: &'a str,
    pub example: Option<&'a SheetPuzzle>,
}

impl<'a> Composer<'a> {
    pub(super) fn sections(&self, version: &'a Version) -> Vec<Section<'a>> {
        let games = version.boards.chunk_by(|a, b| a.sheet.name == b.sheet.name);
        let mut sections: Vec<Section> = games.map(Section::Play).collect();
        let starred = self.is_graded(version);
        for (item, number) in version.items.iter().zip(1..) {
            let puzzle = match &item.task {
                Task::Puzzle(puzzle) => &**puzzle,
                Task::Question(question) => {
                    sections.push(Section::Question { number, question, points: item.points });
                    continue;
                }
            };
            let cell = Cell { number, puzzle, points: item.points, asked: false, starred };
            let is_of_kind = |section: &Section| match section {
                Section::Puzzles(run) => run.cells[0].puzzle.kind.name == puzzle.kind.name,
                _ => false,
            };
            let continues = sections.last().is_some_and(is_of_kind);
            let seen = sections.iter().any(is_of_kind);
            match sections.last_mut() {
                Some(Section::Puzzles(run)) if continues => run.cells.push(cell),
                _ => {
                    let example = self.set.example_for(puzzle).filter(|_| !seen);
                    sections.push(Section::Puzzles(Puzzles { cells: vec![cell], question: "", example }));
                }
            }
        }
        for section in &mut sections {
            if let Section::Puzzles(run) = section {
                let first = &run.cells[0].puzzle.question;
                if run.cells.len() > 1 && run.cells.iter().all(|cell| cell.puzzle.question == *first) {
                    run.question = first;
                    run.cells.iter_mut().for_each(|cell| cell.asked = true);
                }
            }
        }
        sections
    }

    /// Whether it is a book of puzzles at several levels.
    pub(super) fn is_graded(&self, version: &Version) -> bool {
        self.set.options.booklet && version.levels.range().len() > 1
    }

    pub(super) fn blocks(&self, sections: &[Section], fit: Fit, space: PageSpace) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut examples = 0;
        for (index, section) in sections.iter().enumerate() {
            let more = match section {
                Section::Play(pages) => self.play(pages, fit),
                Section::Puzzles(run) => {
                    examples += usize::from(run.example.is_some());
                    self.puzzles(run, run.example.filter(|_| examples <= fit.examples), fit)
                }
                Section::Question { number, question, points } => {
                    let pieces = self.written(*number, question, *points).into_iter();
                    pieces.map(|piece| Block::new(BlockKind::Row, piece)).collect()
                }
            };
            blocks.extend(more.into_iter().map(|block| Block { section: Some(index), ..block }));
        }
        space.split_tall(blocks)
    }

    /// A kind's title, unless the sheet has the same one, and then its instructions.
    pub(super) fn heading(&self, kind: &str, more: &str, width: f64) -> Node {
        let string = |key| self.strings.get(&format!("kind.{kind}.{key}"));
        let options = &self.set.options;
        let title = Some(string("title")).filter(|title| title != options.title() || options.booklet);
        let title =
            title.map(|title| Node::text(Role::Subtitle, &title, self.text, width).bookmarked(&title));
        let instructions = format!("{} {more}", string("instructions"));
        let instructions = Node::text(Role::Instructions, instructions.trim(), self.text, width);
        Node::column(0.0, title.into_iter().chain([instructions]))
    }

    fn puzzles(&self, run: &Puzzles, example: Option<&SheetPuzzle>, fit: Fit) -> Vec<Block> {
        let first = run.cells[0];
        let has_scratch =
            fit.sizing.scratch == Scratch::InARow && run.cells.iter().any(|cell| cell.puzzle.needs.trials);
        let more = if has_scratch { self.word("scratch") } else { String::new() };
        let heading = |width| self.heading(first.puzzle.kind.name, &more, width);
        if let ([lone], None) = (&run.cells[..], example)
            && let Some(width) = self.width_beside(&run.cells, fit)
        {
            let node = self.beside(lone, width, fit.sizing, |width| Some(heading(width)));
            let apart = heading(self.width).height + self.rows(&run.cells, fit)[0].height;
            if node.height <= apart + STEP {
                return vec![Block::new(BlockKind::Row, node)];
            }
        }
        let question = Node::text(Role::Question, run.question, self.text.bold(), self.width);
        let mut blocks =
            vec![Block::new(BlockKind::Heading, Node::column(STEP, [heading(self.width), question]))];
        let example = example.map(|example| self.example(example, run.question, fit.example));
        blocks.extend(example.map(|example| Block::new(BlockKind::Example, example)));
        blocks.extend(self.rows(&run.cells, fit).into_iter().map(|row| Block::new(BlockKind::Row, row)));
        blocks
    }

    /// The least width of a column that holds each of these figures.
    fn least_column(&self, cells: &[Cell], fit: Fit) -> f64 {
        let half = self.column_width(2);
        let least = |cell| {
            let wished = SQUEEZE * self.figure_width(cell, fit.grid_zoom);
            // One figure that would like a little more does not break up a grid of two columns.
            let wished = if SQUEEZE * SQUEEZE * wished <= half { wished.min(half) } else { wished };
            wished.max(self.figure_width(cell, 0.0))
        };
        cells.iter().map(least).fold(0.0, f64::max)
    }

    /// The width of the figures' column, if words have room beside it.
    fn width_beside(&self, cells: &[Cell], fit: Fit) -> Option<f64> {
        let widest = cells.iter().map(|cell| self.figure_width(cell, fit.sizing.zoom)).fold(0.0, f64::max);
        (self.least_column(cells, fit) <= self.widest_beside()).then(|| widest.min(self.widest_beside()))
    }

    /// The cells in whichever grid is the least tall. A figure too wide for it gets a row with fewer.
    fn rows(&self, cells: &[Cell], fit: Fit) -> Vec<Node> {
        let fits =
            |cells: &[Cell], columns| self.least_column(cells, fit) <= self.column_width(columns) + 1e-6;
        let alone = |cell: &Cell| {
            let cells = std::slice::from_ref(cell);
            let stacked = self.stacked(cells, 1, fit.sizing);
            match self.width_beside(cells, fit) {
                Some(width) => self.beside(cell, width, fit.sizing, |_| None).or_shorter(stacked),
                None => stacked,
            }
        };
        let grid = |most: usize| {
            let mut rows = Vec::new();
            let mut rest = cells;
            while !rest.is_empty() {
                let next = |columns: usize| &rest[..columns.min(rest.len())];
                let columns = (2..=most).rev().find(|&columns| fits(next(columns), columns)).unwrap_or(1);
                let row = next(columns);
                rows.push(if let [cell] = row {
                    alone(cell)
                } else {
                    self.stacked(row, columns, fit.sizing)
                });
                rest = &rest[row.len()..];
            }
            rows
        };
        // Words need a column too, and more so where pupils write sentences.
        let explains = self.set.options.explain || cells[0].puzzle.needs.explain_lines > 0;
        let narrowest = self.text.em() * if explains { 18.0 } else { 9.5 };
        let is_possible = |&columns: &usize| self.column_width(columns) >= narrowest;
        // Beyond two columns, a grid is even or it is not used.
        let choices = (2..=MAX_COLUMNS.min(cells.len()))
            .filter(is_possible)
            .filter(|&most| most == 2 || fits(cells, most));
        let height = |rows: &Vec<Node>| rows.iter().map(|row| row.height + 2.0 * STEP).sum::<f64>();
        choices.chain([1]).map(grid).min_by(|a, b| height(a).total_cmp(&height(b))).unwrap_or_default()
    }
}
