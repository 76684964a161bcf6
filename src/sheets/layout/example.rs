//! A worked example: the puzzle, and then its answer.

use std::sync::Arc;

use super::node::{Border, Node};
use super::type_style::Role;
use super::{Composer, GUTTER, STEP};
use crate::sheets::class_set::SheetPuzzle;

/// The size of a small example, as a share of a full one.
const SMALL: f64 = 0.85;
const INSET: f64 = 2.2;
/// The narrowest column of words beside the pictures, in ems.
const NARROWEST_WORDS: f64 = 11.0;
/// The least and the greatest height of a picture at the least zoom, in ems.
const LEAST_HEIGHT: f64 = 6.0;
const GREATEST_HEIGHT: f64 = 12.0;

#[derive(Clone, Copy, PartialEq)]
pub enum ExampleSize {
    /// With its pictures at this zoom.
    Full(f64),
    /// In smaller type, with smaller pictures.
    Small,
    /// Small, and without its reason.
    Bare,
}

impl Composer<'_> {
    /// `asked` is a question that stands just above, and need not be said again.
    pub(super) fn example(&self, example: &SheetPuzzle, asked: &str, size: ExampleSize) -> Node {
        let (zoom, text) = match size {
            ExampleSize::Full(zoom) => (zoom, self.text),
            ExampleSize::Small | ExampleSize::Bare => (SMALL, self.text.times(SMALL)),
        };

        let width = self.width - 2.0 * INSET;
        let pictures = self.before_and_after(example, zoom, width);
        let answer = |width| {
            let tagged = |role, words| {
                Self { text, ..*self }.tagged(&self.word("example"), role, words, Node::nothing(), width)
            };
            let question = if example.question == asked { "" } else { &example.question };
            let asks = Node::text(Role::Question, question, text, width);
            let answers = Node::text(Role::Answer, &example.answer, text, width);
            let after_the_tag = if question.is_empty() {
                tagged(Role::Answer, &example.answer)
            } else {
                Node::column(STEP, [tagged(Role::Question, question), answers.clone()])
            };
            after_the_tag.or_shorter(Node::column(STEP, [tagged(Role::Question, ""), asks, answers]))
        };
        let reason = if size == ExampleSize::Bare { "" } else { &example.reason };
        let reason = |width| Node::text(Role::Note, reason, text, width);

        let mut best = Node::column(STEP, [answer(width), pictures.clone().centred(width), reason(width)]);
        let side = width - GUTTER - pictures.width;
        if side >= NARROWEST_WORDS * text.em() {
            let beside = |words| Node::row(GUTTER, [words, pictures.clone()]);
            best = beside(Node::column(STEP, [answer(side), reason(side)]))
                .or_shorter(Node::column(STEP, [beside(answer(side)), reason(width)]))
                .or_shorter(best);
        }
        best.framed(Border::Example, INSET)
    }

    fn before_and_after(&self, example: &SheetPuzzle, zoom: f64, width: f64) -> Node {
        let before = &example.figure;
        let after = &example.answer_figure;
        let arrow =
            Node::tag(Role::Note, if self.strings.is_right_to_left() { "←" } else { "→" }, self.text, 0.8);
        let em = self.text.em();
        let picture = |figure| {
            let least = self.fitted(figure, width, LEAST_HEIGHT * em).width;
            let wished = self.viewing_width(figure, zoom).max(least);
            Node::picture(self.fitted(
                figure,
                wished.min((width - arrow.width) / 2.0),
                GREATEST_HEIGHT * em * zoom,
            ))
        };
        if Arc::ptr_eq(before, after) {
            return picture(before);
        }
        let before = picture(before);
        let after = picture(after);
        let above = Node::space(arrow.width, (before.height - arrow.height) / 2.0);
        Node::row(0.0, [before, Node::column(0.0, [above, arrow]), after])
    }
}
