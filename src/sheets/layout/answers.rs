//! One version's answers: as small pictures to mark from, or each with its reason.

use super::document::{Block, BlockKind};

use super::node::{Border, Node};
use super::pages::height_of;
use super::type_style::Role;
use super::{Composer, GUTTER, STEP};
use crate::sheets::class_set::SheetPuzzle;
use crate::sheets::class_set::{Task, Version};

/// The pictures of so many puzzles take at most half a page.
const PUZZLES_A_HALF_PAGE: usize = 6;
/// The sizes of small pictures that are tried, from the largest.
const ZOOMS: [f64; 6] = [1.15, 1.0, 0.9, 0.8, 0.7, 0.55];
/// The tallest small picture, at zoom 1.
const THUMBNAIL_HEIGHT: f64 = 46.0;
const THUMBNAIL_GAP: f64 = 4.0;
const MAX_COLUMNS: usize = 6;

/// Whether the key has already given a marking point of a puzzle.
type Said<'a> = &'a dyn Fn(&SheetPuzzle, &str) -> bool;

impl Composer<'_> {
    pub(super) fn model_answer(&self, number: usize, task: &Task) -> Option<Block> {
        let Task::Question(question) = task else { return None };
        let asked = self.numbered(number, &question.question, Node::nothing(), self.width);
        let answer = Node::text(Role::Answer, &question.answer, self.text, self.width);
        Some(Block::new(BlockKind::Row, Node::column(STEP, [asked, answer]).framed(Border::Rule, STEP)))
    }

    /// Each answer as a small picture, as large as lets six of them fit `half_page`.
    pub(super) fn answer_pictures(&self, version: &Version, said: Said, half_page: f64) -> Vec<Block> {
        let puzzles: Vec<(usize, &SheetPuzzle)> = numbered_puzzles(version).collect();
        let room = half_page * puzzles.len().div_ceil(PUZZLES_A_HALF_PAGE) as f64;
        let mut rows = Vec::new();
        for zoom in ZOOMS {
            // As few rows as will do, and equally full.
            let widest = puzzles.iter().map(|(_, puzzle)| self.viewing_width(&puzzle.answer_figure, zoom));
            let most = (self.width + THUMBNAIL_GAP) / (0.8 * widest.fold(1.0, f64::max) + THUMBNAIL_GAP);
            let lines = puzzles.len().div_ceil((most as usize).clamp(1, MAX_COLUMNS)).max(1);
            let columns = puzzles.len().div_ceil(lines).max((most as usize).clamp(1, 3));
            let width = (self.width + THUMBNAIL_GAP) / columns as f64 - THUMBNAIL_GAP;
            let row = |row: &[(usize, &SheetPuzzle)]| {
                let cells =
                    row.iter().map(|&(number, puzzle)| self.thumbnail(number, puzzle, said, width, zoom));
                Block::new(BlockKind::Row, Node::row(THUMBNAIL_GAP, cells))
            };
            rows = puzzles.chunks(columns).map(row).collect();
            if height_of(&rows) <= room {
                break;
            }
        }
        // One pupil's pictures are on one page, if they can be.
        if puzzles.len() <= 2 * PUZZLES_A_HALF_PAGE {
            rows.iter_mut().rev().skip(1).for_each(|row| row.leads = true);
        }
        rows
    }

    fn thumbnail(&self, number: usize, puzzle: &SheetPuzzle, said: Said, width: f64, zoom: f64) -> Node {
        let figure = &puzzle.answer_figure;
        let top = self.tagged(&number.to_string(), Role::Answer, &puzzle.mark, Node::nothing(), width);
        let picture =
            self.fitted(figure, self.viewing_width(figure, zoom).min(width), THUMBNAIL_HEIGHT * zoom);
        let points = Node::text(Role::Note, &marking_points(puzzle, said), self.text.times(0.8), width);
        Node::column(
            STEP / 2.0,
            [
                top,
                Node::picture(picture.with_thick_answer()).within(width, 0.0),
                points,
                self.code(puzzle, width),
            ],
        )
        .framed(Border::Rule, STEP)
    }

    /// Each answer beside its picture, with its reason. A key also has marking points, codes and lines of
    /// play, and leaves out written questions, which it answers once.
    pub(super) fn reasoned_answers(&self, version: &Version, key: Option<Said>) -> Vec<Block> {
        let mut blocks = Vec::new();
        for (item, number) in version.items.iter().zip(1..) {
            let Some(puzzle) = item.puzzle() else {
                blocks.extend(self.model_answer(number, &item.task).filter(|_| key.is_none()));
                continue;
            };

            let wished = self.viewing_width(&puzzle.answer_figure, 1.15).min(self.width / 2.0);
            let picture = Node::picture(self.fitted(&puzzle.answer_figure, wished, 0.3 * self.height));
            let picture = picture.within(self.width / 4.0, 0.0);
            let width = self.width - GUTTER - picture.width;
            let text = |role, words: &str| Node::text(role, words, self.text, width);
            let mut words = vec![
                self.numbered(number, &puzzle.question, Node::nothing(), width),
                text(Role::Answer, &puzzle.answer),
                text(Role::Note, &puzzle.reason),
            ];
            let mut steps = Vec::new();
            if let Some(said) = key {
                words.extend([text(Role::Note, &marking_points(puzzle, said)), self.code(puzzle, width)]);
                steps = self.captioned(&puzzle.steps, 1.0);
            }
            let answer = Node::row(GUTTER, [Node::column(STEP, words), picture]).framed(Border::Rule, STEP);
            blocks.push(Block { leads: !steps.is_empty(), ..Block::new(BlockKind::Row, answer) });
            blocks.extend(steps);
        }
        blocks
    }
}

pub fn numbered_puzzles(version: &Version) -> impl Iterator<Item = (usize, &SheetPuzzle)> {
    (1..).zip(&version.items).filter_map(|(number, item)| Some((number, item.puzzle()?)))
}

fn marking_points(puzzle: &SheetPuzzle, said: Said) -> String {
    bullets(puzzle.marking_points.iter().map(String::as_str).filter(|point| !said(puzzle, point)))
}

pub fn bullets<'a>(points: impl Iterator<Item = &'a str>) -> String {
    points.map(|point| format!("•\u{a0}{point}")).collect::<Vec<_>>().join("\n")
}
