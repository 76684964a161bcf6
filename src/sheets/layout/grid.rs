//! A run of puzzles of one kind, set in whichever grid is the least tall.

use super::cell::Cell;
use super::document::{Block, BlockKind};
use super::node::Node;
use super::pages::height_of;
use super::section::Puzzles;
use super::sizing::Fit;
use super::{Composer, GUTTER, STEP};

/// Figures that are meant to be larger may be held to this share of that size, to fit their column.
const SQUEEZE: f64 = 0.85;
/// The narrowest column, and that in which pupils write sentences, in ems.
const NARROWEST: f64 = 9.5;
const NARROWEST_FOR_SENTENCES: f64 = 18.0;

impl Composer<'_> {
    pub(super) fn puzzles(&self, run: &Puzzles, fit: Fit) -> Vec<Block> {
        let mut blocks = self.introduction(run, fit, self.width);
        blocks.extend(self.rows(&run.cells, fit));
        let shorter =
            self.beside_its_introduction(run, fit).filter(|other| height_of(other) < height_of(&blocks));
        shorter.unwrap_or(blocks)
    }

    fn introduction(&self, run: &Puzzles, fit: Fit, width: f64) -> Vec<Block> {
        let has_scratch =
            fit.sizing.copy_height > 0.0 && run.cells.iter().any(|cell| cell.puzzle.needs.trials);
        let title = self.kind_title(run.cells[0].puzzle.kind.name, width);
        let mut blocks = vec![Block::new(BlockKind::Heading, title)];
        let pictures = self.rules_and_example(run, fit, width);
        blocks.extend(pictures.into_iter().map(|node| Block::new(BlockKind::Example, node)));
        blocks.push(Block::new(BlockKind::Heading, self.task(run, has_scratch, width)));
        blocks.retain(|block| block.node.height > 0.0);
        blocks
    }

    /// An odd number of puzzles in two columns would leave a place empty, so the introduction takes the first.
    fn beside_its_introduction(&self, run: &Puzzles, fit: Fit) -> Option<Vec<Block>> {
        let (first, rest) = run.cells.split_at(1);
        if rest.len() % 2 == 1 || !self.fits(first, 2, fit) || !self.has_room_for_words(2) {
            return None;
        }
        let width = self.column_width(2);
        let introduction = self.introduction(run, fit, width).into_iter().map(|block| block.node);
        let introduction = Node::column(2.0 * STEP, introduction);
        let row = std::iter::once(introduction.within(width, 0.0)).chain(self.stacked(first, 2, fit.sizing));
        let mut blocks = vec![Block::new(BlockKind::Opening, Node::row(GUTTER, row))];
        blocks.extend(self.rows(rest, fit));
        Some(blocks)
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

    fn fits(&self, cells: &[Cell], columns: usize, fit: Fit) -> bool {
        self.least_column(cells, fit) <= self.column_width(columns) + 1e-6
    }

    fn has_room_for_words(&self, columns: usize) -> bool {
        let narrowest = if self.set.options.explain { NARROWEST_FOR_SENTENCES } else { NARROWEST };
        self.column_width(columns) >= narrowest * self.text.em()
    }

    fn rows(&self, cells: &[Cell], fit: Fit) -> Vec<Block> {
        if fit.keeps_pairs {
            return cells
                .chunks(2)
                .flat_map(|pair| self.rows(pair, Fit { keeps_pairs: false, ..fit }))
                .collect();
        }
        // Beyond two columns, a grid is even or it is not used.
        let choices = (2..=fit.most_columns.min(cells.len()))
            .filter(|&most| self.has_room_for_words(most) && (most == 2 || self.fits(cells, most, fit)));
        let grids = choices.chain([1]).map(|most| self.rows_of_at_most(most, cells, fit));
        grids.min_by(|a, b| height_of(a).total_cmp(&height_of(b))).unwrap_or_default()
    }

    /// A figure too wide for `most` columns gets a row with fewer.
    fn rows_of_at_most(&self, most: usize, cells: &[Cell], fit: Fit) -> Vec<Block> {
        let mut rows = Vec::new();
        let mut rest = cells;
        while !rest.is_empty() {
            let next = |columns: usize| &rest[..columns.min(rest.len())];
            let columns =
                (2..=most).rev().find(|&columns| self.fits(next(columns), columns, fit)).unwrap_or(1);
            let row = next(columns);
            let node = match row {
                [cell] => self.alone(cell, fit),
                _ => Node::row(GUTTER, self.stacked(row, row.len(), fit.sizing)),
            };
            rows.push(Block::new(BlockKind::Row, node));
            rest = &rest[row.len()..];
        }
        rows
    }

    /// A puzzle with a row to itself.
    fn alone(&self, cell: &Cell, fit: Fit) -> Node {
        let cells = std::slice::from_ref(cell);
        let stacked = self.stacked(cells, 1, fit.sizing).remove(0);
        let width =
            self.figure_width(cell, fit.sizing.zoom).max(self.column_width(3)).min(self.widest_beside());
        let across =
            self.across(cell, width, fit.sizing).filter(|_| self.least_column(cells, fit) <= width + 1e-6);
        across.into_iter().fold(stacked, |stacked, across| across.or_shorter(stacked))
    }
}
