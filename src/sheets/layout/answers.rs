//! One version's answers: as small pictures to mark from, or each with its reason.

use std::sync::Arc;

use super::document::{Block, BlockKind};
use super::marking_points::MarkingPoints;
use super::node::{Border, Node};
use super::pages::height_of;
use super::strip::Panel;
use super::type_style::Role;
use super::{Composer, GUTTER, STEP};
use crate::sheets::class_set::{Captioned, SheetPuzzle, Task, Version};
use crate::sheets::flat_figure::FlatFigure;

/// The pictures of so many puzzles take at most half a page.
const PUZZLES_A_HALF_PAGE: usize = 6;
/// The sizes of small pictures that are tried, from the largest.
const ZOOMS: [f64; 6] = [1.15, 1.0, 0.9, 0.8, 0.7, 0.55];
/// The tallest small picture, at zoom 1.
const THUMBNAIL_HEIGHT: f64 = 46.0;
const THUMBNAIL_GAP: f64 = 4.0;
/// That of the pictures of a reason, in the small type of a key.
const STEPS_ZOOM: f64 = 1.3;
const MAX_COLUMNS: usize = 6;

/// One small picture of a right answer.
#[derive(Clone, Copy)]
struct Thumbnail<'a> {
    number: usize,
    puzzle: &'a SheetPuzzle,
    figure: &'a Arc<FlatFigure>,
    /// Whether it shows another way to answer the puzzle before it.
    is_alternative: bool,
}

impl Composer<'_> {
    pub(super) fn model_answer(&self, number: usize, task: &Task) -> Option<Block> {
        let Task::Question(question) = task else { return None };
        let asked = self.numbered(number, &question.question, Node::nothing(), self.width);
        let answer = Node::text(Role::Answer, &question.answer, self.text, self.width);
        Some(Block::new(BlockKind::Row, Node::column(STEP, [asked, answer]).framed(Border::Rule, STEP)))
    }

    /// Every right answer as a small picture, as large as lets those of six puzzles fit `half_page`.
    pub(super) fn answer_pictures(
        &self,
        version: &Version,
        said: &MarkingPoints,
        half_page: f64,
    ) -> Vec<Block> {
        let count = version.puzzles().count();
        let thumbnails = thumbnails(version);
        let room = half_page * count.div_ceil(PUZZLES_A_HALF_PAGE) as f64;
        let mut rows = Vec::new();
        for zoom in ZOOMS {
            // As few rows as will do, and equally full.
            let widest = thumbnails.iter().map(|it| self.viewing_width(it.figure, zoom));
            let most = (self.width + THUMBNAIL_GAP) / (0.8 * widest.fold(1.0, f64::max) + THUMBNAIL_GAP);
            let lines = thumbnails.len().div_ceil((most as usize).clamp(1, MAX_COLUMNS)).max(1);
            let columns = thumbnails.len().div_ceil(lines).max((most as usize).clamp(1, 3));
            let width = (self.width + THUMBNAIL_GAP) / columns as f64 - THUMBNAIL_GAP;
            let row = |row: &[Thumbnail]| {
                let cells = row.iter().map(|thumbnail| self.thumbnail(thumbnail, said, width, zoom));
                Block::new(BlockKind::Row, Node::row(THUMBNAIL_GAP, cells))
            };
            rows = thumbnails.chunks(columns).map(row).collect();
            if height_of(&rows) <= room {
                break;
            }
        }
        // One pupil's pictures are on one page, if they can be.
        if count <= 2 * PUZZLES_A_HALF_PAGE {
            rows.iter_mut().rev().skip(1).for_each(|row| row.leads = true);
        }
        rows
    }

    fn thumbnail(&self, thumbnail: &Thumbnail, said: &MarkingPoints, width: f64, zoom: f64) -> Node {
        let Thumbnail { number, puzzle, figure, is_alternative } = *thumbnail;
        let mark = if is_alternative { &self.word("key.also_right") } else { &puzzle.mark };
        let top = self.tagged(&number.to_string(), Role::Answer, mark, Node::nothing(), width);
        let picture =
            self.fitted(figure, self.viewing_width(figure, zoom).min(width), THUMBNAIL_HEIGHT * zoom);
        let mut parts = vec![top, Node::picture(picture.with_thick_answer()).within(width, 0.0)];
        if !is_alternative {
            parts.push(Node::text(Role::Note, &said.beside(puzzle), self.text.times(0.8), width));
            parts.push(self.code(puzzle, width));
        }
        Node::column(STEP / 2.0, parts).framed(Border::Rule, STEP)
    }

    /// Each answer beside its picture, with its reason. A key also has marking points, codes and the pictures of
    /// each reason, and leaves out written questions, which it answers once.
    pub(super) fn reasoned_answers(&self, version: &Version, key: Option<&MarkingPoints>) -> Vec<Block> {
        let mut blocks = Vec::new();
        for (item, number) in version.items.iter().zip(1..) {
            let Some(puzzle) = item.puzzle() else {
                blocks.extend(self.model_answer(number, &item.task).filter(|_| key.is_none()));
                continue;
            };
            let mut nodes = vec![self.reasoned_answer(number, puzzle, key), self.alternatives(puzzle)];
            nodes.extend(key.map(|_| self.steps(puzzle)));
            blocks.push(Block::new(BlockKind::Row, Node::column(STEP, nodes)));
        }
        blocks
    }

    fn reasoned_answer(&self, number: usize, puzzle: &SheetPuzzle, key: Option<&MarkingPoints>) -> Node {
        let wished = self.viewing_width(&puzzle.answer_figure, 1.15).min(self.width / 2.0);
        let picture = Node::picture(self.fitted(&puzzle.answer_figure, wished, 0.25 * self.height));
        let picture = picture.within(self.width / 4.0, 0.0);
        let beside = self.width - GUTTER - picture.width;
        let answer = match key {
            Some(_) => Node::column(
                STEP,
                [
                    self.numbered(number, &puzzle.question, Node::nothing(), beside),
                    Node::text(Role::Answer, &puzzle.answer, self.text, beside),
                ],
            ),
            None => self.tagged(&number.to_string(), Role::Answer, &puzzle.answer, Node::nothing(), beside),
        };
        let reason = |width| {
            let mut nodes = vec![Node::text(Role::Note, &puzzle.reason, self.text, width)];
            if let Some(said) = key {
                nodes.push(Node::text(Role::Note, &said.beside(puzzle), self.text, width));
                nodes.push(self.code(puzzle, width));
            }
            Node::column(STEP, nodes)
        };
        let all_beside =
            Node::row(GUTTER, [Node::column(STEP, [answer.clone(), reason(beside)]), picture.clone()]);
        let reason_under = Node::column(STEP, [Node::row(GUTTER, [answer, picture]), reason(self.width)]);
        all_beside.or_shorter(reason_under).framed(Border::Rule, STEP)
    }

    fn alternatives(&self, puzzle: &SheetPuzzle) -> Node {
        let frame = |figure: &Arc<FlatFigure>| Captioned {
            figure: figure.clone(),
            caption: self.word("key.also_right"),
        };
        let frames: Vec<Captioned> = puzzle.other_answers.iter().map(frame).collect();
        self.strip(&Vec::from_iter(frames.iter().map(Panel::apart)), STEPS_ZOOM, self.width)
    }

    /// The pictures of a reason.
    pub(super) fn steps(&self, puzzle: &SheetPuzzle) -> Node {
        self.strip(&Vec::from_iter(puzzle.steps.iter().map(Panel::apart)), STEPS_ZOOM, self.width)
    }
}

fn thumbnails(version: &Version) -> Vec<Thumbnail<'_>> {
    let mut all = Vec::new();
    for (number, puzzle) in numbered_puzzles(version) {
        let first = Thumbnail { number, puzzle, figure: &puzzle.answer_figure, is_alternative: false };
        let others =
            puzzle.other_answers.iter().map(|figure| Thumbnail { figure, is_alternative: true, ..first });
        all.push(first);
        all.extend(others);
    }
    all
}

pub fn numbered_puzzles(version: &Version) -> impl Iterator<Item = (usize, &SheetPuzzle)> {
    (1..).zip(&version.items).filter_map(|(number, item)| Some((number, item.puzzle()?)))
}
