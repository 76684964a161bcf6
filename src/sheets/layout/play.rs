//! Boards to play on, with their rules in pictures and a table for the results.

use std::sync::Arc;

use super::document::{Block, BlockKind};
use super::node::{CellInset, Node, Table};
use super::sizing::Fit;
use super::strip::Panel;
use super::type_style::Role;
use super::{Composer, GUTTER};
use crate::puzzle::Record;
use crate::sheets::class_set::{BoardsPage, Captioned};
use crate::sheets::flat_figure::FlatFigure;

/// A long table is cut into pieces of this many rows, so that each fits a page.
const TABLE_ROWS: usize = 8;
/// A game's rules are larger than those above puzzles.
const RULES_ZOOM: f64 = 1.15;

impl Composer<'_> {
    pub(super) fn play(&self, pages: &[BoardsPage], fit: Fit) -> Vec<Block> {
        let first = &pages[0];
        let instructions = self.strings.get(&format!("kind.{}.instructions", first.sheet.name));
        let instructions = Node::text(Role::Instructions, &instructions, self.text, self.width);
        let heading = Node::column(0.0, [self.kind_title(first.sheet.name, self.width), instructions]);
        let mut blocks = vec![Block::new(BlockKind::Heading, heading)];
        blocks.extend(self.captioned(&first.rules, fit.sizing.zoom).into_iter().map(Block::leading));
        for page in pages {
            blocks.extend(self.boards(&page.boards, fit));
            if let (Some(record), Some(last)) = (&page.record, blocks.last_mut()) {
                last.leads = true;
                blocks.extend(self.record(record));
            }
        }
        blocks
    }

    /// Rows of small pictures, each over its caption, that show a game's rules.
    pub(super) fn captioned(&self, frames: &[Captioned], zoom: f64) -> Vec<Block> {
        let panels: Vec<Panel> = frames.iter().map(Panel::apart).collect();
        let rows = self.strip_rows(&panels, RULES_ZOOM * zoom.max(1.0), self.width);
        rows.into_iter().map(|row| Block::new(BlockKind::Row, row)).collect()
    }

    fn boards(&self, boards: &[Arc<FlatFigure>], fit: Fit) -> Vec<Block> {
        let widest =
            boards.iter().map(|board| self.working_width(board, true, fit.grid_zoom)).fold(0.0, f64::max);
        let most = if boards.len() == 4 { 2 } else { boards.len().min(3) };
        let columns =
            (2..=most).rev().find(|&columns| widest <= self.column_width(columns) + 1e-6).unwrap_or(1);
        let width = self.column_width(columns);
        let board = |board: &Arc<FlatFigure>| {
            let wished = self.working_width(board, true, fit.sizing.zoom);
            let picture = Node::picture(self.fitted(board, wished.min(width), self.height));
            picture.within(width, 0.0)
        };
        let row = |boards: &[Arc<FlatFigure>]| {
            Block::new(BlockKind::Row, Node::row(GUTTER, boards.iter().map(board)))
        };
        boards.chunks(columns).map(row).collect()
    }

    fn record(&self, record: &Record) -> Vec<Block> {
        let columns = record.headings.len();
        let row =
            |cells: &Vec<String>| (0..columns).map(|at| cells.get(at).cloned().unwrap_or_default()).collect();
        let table = |rows: &[Vec<String>]| Table {
            style: self.text,
            inset: CellInset { across: 1.5, down: 1.6 },
            widths: vec![self.width / columns as f64; columns],
            headings: record.headings.clone(),
            rows: rows.iter().map(row).collect(),
        };
        record
            .rows
            .chunks(TABLE_ROWS)
            .map(|rows| Block::new(BlockKind::Table, Node::table(&table(rows))))
            .collect()
    }
}
