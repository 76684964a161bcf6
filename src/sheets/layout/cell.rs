//! One puzzle or question, as the pupil meets it.

use super::node::{Align, Border, Node};
use super::picture::Picture;
use super::type_style::Role;
use super::{Composer, GUTTER, STEP};
use crate::sheets::class_set::SheetPuzzle;
use crate::sheets::options::Question;

/// The narrowest column of words beside a figure, in ems.
const NARROWEST_WORDS: f64 = 12.0;
/// Lines for "How do you know?", where the kind asks for none of its own.
const EXPLAIN_LINES: usize = 2;
/// Above a reply, for the pupil's handwriting.
const WRITING_ROOM: f64 = 1.5;
/// The size of a board for trials, as a share of the real one at its least, and its greatest height.
const SCRATCH_SHARE: f64 = 0.75;
const SCRATCH_HEIGHT: f64 = 32.0;
const SCRATCH_INSET: f64 = 0.8;
/// The share of its column that a board beside the reply may always take.
const TUCKED_SHARE: f64 = 0.4;

/// A puzzle in its place on a sheet.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub number: usize,
    pub puzzle: &'a SheetPuzzle,
    pub points: Option<usize>,
    /// Whether its section's heading asks its question.
    pub asked: bool,
    /// Whether it shows its level, in a graded book.
    pub starred: bool,
}

/// How generously puzzles are set.
#[derive(Clone, Copy)]
pub struct Sizing {
    /// Figures are this many times their natural size, but never less than their least.
    pub zoom: f64,
    pub scratch: Scratch,
}

/// Where boards for trials go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scratch {
    /// Several, in a row of their own.
    InARow,
    /// One, beside the reply.
    Tucked,
    LeftOut,
}

impl Composer<'_> {
    pub(super) fn figure_width(&self, cell: &Cell, zoom: f64) -> f64 {
        self.working_width(&cell.puzzle.figure, cell.puzzle.needs.pencil, zoom)
    }

    /// The widest figure that leaves room for words beside it.
    pub(super) fn widest_beside(&self) -> f64 {
        self.width - GUTTER - NARROWEST_WORDS * self.text.em()
    }

    /// Puzzles side by side, with their figures level and their replies beneath.
    pub(super) fn stacked(&self, cells: &[Cell], columns: usize, sizing: Sizing) -> Node {
        let width = self.column_width(columns);
        let tops: Vec<_> = cells.iter().map(|cell| self.top(cell, width)).collect();
        let pictures: Vec<_> = cells.iter().map(|cell| self.picture(cell, sizing.zoom, width)).collect();
        let top_height = tops.iter().map(|(top, _)| top.height).fold(0.0, f64::max);
        let figure_height = pictures.iter().map(Picture::height).fold(0.0, f64::max);
        let feet =
            cells.iter().zip(&tops).map(|(cell, (_, has_code))| self.foot(cell, sizing, *has_code, width));
        let feet: Vec<_> = feet.collect();
        let foot_height = feet.iter().map(|foot| foot.height).fold(0.0, f64::max);
        let cells = tops.into_iter().zip(pictures).zip(feet).map(|(((top, _), picture), foot)| {
            let figure = Node::picture(picture).within(width, figure_height);
            let foot = Node::column(0.0, [Node::space(width, foot_height - foot.height), foot]);
            let parts = [top.padded(top_height), figure, foot];
            Node::column(STEP, parts).framed(Border::Rule, STEP)
        });
        Node::row(GUTTER, cells)
    }

    /// A puzzle across the page: its words on the left under `heading`, and its figure on the right.
    pub(super) fn beside(
        &self,
        cell: &Cell,
        figure_width: f64,
        sizing: Sizing,
        heading: impl Fn(f64) -> Option<Node>,
    ) -> Node {
        let width = self.width - GUTTER - figure_width;
        let (top, has_code) = self.top(cell, width);
        let figure = Node::picture(self.picture(cell, sizing.zoom, figure_width)).within(figure_width, 0.0);
        let words = |scratch| {
            let parts = [top.clone(), self.foot(cell, Sizing { scratch, ..sizing }, has_code, width)];
            Node::column(STEP, heading(width).into_iter().chain(parts))
        };
        // Boards for trials that cost no height are never given up.
        let mut free = [Scratch::InARow, Scratch::Tucked].into_iter().map(words);
        let words = free.find(|words| words.height <= figure.height).unwrap_or_else(|| words(sizing.scratch));
        Node::row(GUTTER, [words, figure]).framed(Border::Rule, STEP)
    }

    /// A written question, with lines for its answer.
    pub(super) fn written(&self, number: usize, question: &Question, points: Option<usize>) -> Vec<Node> {
        let top = self.numbered(number, &question.question, self.score_box(points), self.width);
        let lines = |count| Node::lines(count, "", self.text, self.width);
        // More lines than half a page holds go on in further pieces.
        let most = (self.height / 2.0 / lines(1).height) as usize;
        let mut pieces = (0..question.lines).step_by(most).map(|done| lines(most.min(question.lines - done)));
        let first = Node::column(STEP, std::iter::once(top).chain(pieces.next()));
        std::iter::once(first.framed(Border::Rule, STEP)).chain(pieces).collect()
    }

    /// A number in its ring, then `words`, and `end` at the end of the line.
    pub(super) fn numbered(&self, number: usize, words: &str, end: Node, width: f64) -> Node {
        self.tagged(&number.to_string(), Role::Question, words, end, width)
    }

    pub(super) fn tagged(&self, tag: &str, role: Role, words: &str, end: Node, width: f64) -> Node {
        let ring = Node::tag(Role::Number, tag, self.text, 0.68);
        let gap = 0.4 * self.text.em();
        let taken = ring.width + gap + if end.width > 0.0 { end.width + gap } else { 0.0 };
        let words = Node::text(role, words, self.text, (width - taken).max(self.text.em()));
        Node::row(gap, [ring, words, end])
    }

    pub(super) fn code(&self, puzzle: &SheetPuzzle, width: f64) -> Node {
        let code = if self.shows_codes { &puzzle.code } else { "" };
        Node::text(Role::Code, code, self.text, width)
    }

    /// The first line of a puzzle, and whether its code found room there.
    fn top(&self, cell: &Cell, width: f64) -> (Node, bool) {
        let question = if cell.asked { "" } else { &cell.puzzle.question };
        let stars = if cell.starred { "★".repeat(cell.puzzle.level.number()) } else { String::new() };
        let words = format!("{question} {stars}").trim().to_owned();
        let score = self.score_box(cell.points);
        let code_width =
            if self.shows_codes { self.text.of(Role::Code).width(&cell.puzzle.code) } else { 0.0 };
        let code = self.code(cell.puzzle, code_width);
        let spare = width - self.text.width(&words) - score.width - code.width - 3.5 * self.text.em();
        if spare > 0.0 && code.height > 0.0 {
            let end = Node::row(STEP, [code.aligned(Align::End), score]);
            (self.numbered(cell.number, &words, end, width), true)
        } else {
            (self.numbered(cell.number, &words, score, width), false)
        }
    }

    fn picture(&self, cell: &Cell, zoom: f64, room: f64) -> Picture {
        self.fitted(&cell.puzzle.figure, self.figure_width(cell, zoom).min(room), self.height)
    }

    /// All that follows a figure: boards for trials, the reply, and the code unless it is at the top.
    fn foot(&self, cell: &Cell, sizing: Sizing, has_code: bool, width: f64) -> Node {
        let code = |width| if has_code { Node::nothing() } else { self.code(cell.puzzle, width) };
        let words =
            |more_lines, width| Node::column(STEP, [self.replies(cell, more_lines, width), code(width)]);
        let spare = (width - NARROWEST_WORDS * self.text.em() - STEP).max(TUCKED_SHARE * width);
        match sizing.scratch {
            _ if !cell.puzzle.needs.trials => words(0, width),
            Scratch::InARow => Node::column(
                STEP,
                [self.scratch(cell, sizing.zoom, 3, width).centred(width), words(0, width)],
            ),
            Scratch::Tucked => {
                let board = self.scratch(cell, sizing.zoom, 1, spare);
                // The lines are shorter, so there is one more.
                Node::row(STEP, [words(1, width - STEP - board.width), board])
            }
            Scratch::LeftOut => words(0, width),
        }
    }

    /// The reply, and the lines to explain it on.
    fn replies(&self, cell: &Cell, more_lines: usize, width: f64) -> Node {
        let reply = Node::text(Role::Reply, &cell.puzzle.reply, self.text, width);
        let above = Node::space(width, if reply.height > 0.0 { WRITING_ROOM } else { 0.0 });
        let asked_for = if self.set.options.explain { EXPLAIN_LINES } else { 0 };
        let count = cell.puzzle.needs.explain_lines.max(asked_for);
        let lines = Node::lines(count + more_lines.min(count), &self.word("explain"), self.text, width);
        Node::column(0.0, [above, reply, lines])
    }

    /// Small copies of the figure to try things on: as many as fit side by side, up to `most`.
    fn scratch(&self, cell: &Cell, zoom: f64, most: usize, width: f64) -> Node {
        let tallest = SCRATCH_HEIGHT * zoom.max(1.0) * self.text.points / super::ORDINARY_TEXT;
        let wished =
            self.fitted(&cell.puzzle.figure, SCRATCH_SHARE * self.figure_width(cell, 0.0), tallest).width;
        // One more is squeezed in if each keeps most of its size.
        let count =
            ((width + STEP) / (0.8 * wished + STEP + 2.0 * SCRATCH_INSET)).clamp(1.0, most as f64) as usize;
        let room = (width + STEP) / count as f64 - STEP - 2.0 * SCRATCH_INSET;
        let board = Node::picture(self.fitted(&cell.puzzle.figure, wished.min(room), tallest));
        Node::row(STEP, vec![board.framed(Border::Scratch, SCRATCH_INSET); count])
    }
}
