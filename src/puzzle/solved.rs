//! What a kind makes of one position.

use serde::Serialize;
use serde_json::{Value, json};

use super::Reply;
use crate::figure::{Figure, Mark};
use crate::locale::{Phrase, Strings};

/// A puzzle drawn, solved and explained. A kind makes one of [`Phrase`]s, which are put into words afterwards.
#[derive(Clone, Debug)]
pub struct Solved<V = Value, W = String> {
    /// One sentence.
    pub question: W,
    /// What is ringed or written under the figure. There is nothing if the whole reply is drawn.
    pub replies: Vec<Reply<W>>,
    /// One to three, from a nudge to nearly there. None gives the answer away.
    pub hints: Vec<W>,
    /// The answer in a few characters, for the marking table.
    pub mark: W,
    /// Every right answer, in words.
    pub answer: W,
    /// Why, in one line that is written to the child.
    pub why: W,
    /// Why, in full, for a teacher to read aloud.
    pub reason: W,
    /// What a full answer has in it, a point each.
    pub marking_points: Vec<W>,
    pub needs: Needs,
    /// The answer as data.
    pub value: V,
    pub figure: Figure<W>,
    /// The same view and layout, with the answer added.
    pub answer_figure: Figure<W>,
    /// Each other right answer that looks different. Where there are too many to show, `why` says which count.
    pub other_answers: Vec<Figure<W>>,
}

impl<V: Serialize> Solved<V, Phrase> {
    pub(super) fn into_json(self) -> Solved<Value, Phrase> {
        Solved {
            question: self.question,
            replies: self.replies,
            hints: self.hints,
            mark: self.mark,
            answer: self.answer,
            why: self.why,
            reason: self.reason,
            marking_points: self.marking_points,
            needs: self.needs,
            value: json!(self.value),
            figure: self.figure,
            answer_figure: self.answer_figure,
            other_answers: self.other_answers,
        }
    }
}

impl Solved<Value, Phrase> {
    /// All of it in words, with these marks in its two figures.
    pub(super) fn with_strings(
        &self,
        marks: Vec<Mark>,
        answer_marks: Vec<Mark>,
        strings: &Strings,
    ) -> Solved {
        Solved {
            question: strings.render(&self.question),
            replies: self.replies.iter().map(|reply| reply.with_strings(strings)).collect(),
            hints: strings.render_each(&self.hints),
            mark: strings.render(&self.mark),
            answer: strings.render(&self.answer),
            why: strings.render(&self.why),
            reason: strings.render(&self.reason),
            marking_points: strings.render_each(&self.marking_points),
            needs: self.needs,
            value: self.value.clone(),
            figure: Figure { marks, ..self.figure.clone() }.with_strings(strings),
            answer_figure: Figure { marks: answer_marks, ..self.answer_figure.clone() }.with_strings(strings),
            other_answers: self
                .other_answers
                .iter()
                .map(|other| other.clone().with_strings(strings))
                .collect(),
        }
    }
}

/// What a puzzle needs of the paper. It never depends on the answer, which it would give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    /// The figure is drawn on, and not only read.
    pub pencil: bool,
    /// The answer is marked from its picture.
    pub drawn_answer: bool,
    /// A pupil will try things out, and deserves scratch boards.
    pub trials: bool,
}

impl Needs {
    /// The figure is only read, and the reply is a word or a number.
    pub const READING: Self = Self { pencil: false, drawn_answer: false, trials: false };
    /// The pupil works on the figure, and then replies with a word or a number.
    pub const WORKING: Self = Self { pencil: true, ..Self::READING };
    /// The answer is drawn on the figure.
    pub const DRAWING: Self = Self { drawn_answer: true, ..Self::WORKING };

    pub const fn with_trials(self) -> Self {
        Self { trials: true, ..self }
    }
}
