//! A finished puzzle.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::answering::{FormJson, Posed};
use super::code::{self, Decoded};
use super::kind::AnyPosition;
use super::{Kind, Level, Solved};
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame, Palette};
use crate::locale::{Phrase, Strings};

/// A puzzle with its proved answer.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) code: String,
    pub(crate) kind: &'static Kind,
    pub(crate) level: Level,
    pub(crate) input: String,
    /// Equal for two puzzles of a kind when one is the other in disguise.
    pub(crate) identity: String,
    /// Shared by its copies, as figures are most of a class set's memory.
    pub(crate) solved: Arc<Solved>,
    /// What `solved` says, in no language. Its figures have no marks, as those of `solved` keep their phrases.
    phrases: Arc<Solved<Value, Phrase>>,
}

impl Puzzle {
    /// Draws and solves `position` as it comes back from its own code, so that a lookup cannot differ.
    pub(crate) fn new(
        kind: &'static Kind,
        level: Level,
        position: &dyn AnyPosition,
        strings: &Strings,
    ) -> Result<Self> {
        let decoded = code::read(&code::write(kind, level, position)?, std::iter::once(kind))?;
        if decoded.position.input() != position.input() {
            return Err(Error::new(format!("a code of {} cannot hold this position", kind.name))
                .with_hint(format!("the nearest that it can hold is `{}`", decoded.position.input())));
        }
        Self::solving(decoded, strings)
    }

    /// The puzzle of somebody's own position, written as [`Self::input`] gives it. Its level is taken on trust.
    pub(crate) fn from_input(
        kind: &'static Kind,
        level: Level,
        input: &str,
        strings: &Strings,
    ) -> Result<Self> {
        Self::new(kind, level, &*kind.parse(input)?, strings)
    }

    /// The puzzle keeps the version of its code, so that a reprint matches the sheets already handed out.
    pub(crate) fn from_code(
        typed: &str,
        kinds: impl Iterator<Item = &'static Kind>,
        strings: &Strings,
    ) -> Result<Self> {
        Self::solving(code::read(typed, kinds)?, strings).map_err(|error| error.with_hint(code::CHECK_IT))
    }

    fn solving(Decoded { code, kind, level, position }: Decoded, strings: &Strings) -> Result<Self> {
        let mut phrases = position.solve(level)?;
        let marks = std::mem::take(&mut phrases.figure.marks);
        let answer_marks = std::mem::take(&mut phrases.answer_figure.marks);
        Ok(Self {
            code,
            kind,
            level,
            input: position.input(),
            identity: position.identity(),
            solved: phrases.with_strings(marks, answer_marks, strings).into(),
            phrases: phrases.into(),
        })
    }

    /// Small captioned pictures that go with the reason, if its kind has any. They are drawn on each call.
    pub(crate) fn steps(&self, strings: &Strings) -> Result<Vec<Frame>> {
        let position = code::read(&self.code, std::iter::once(self.kind))?.position;
        Ok(Frame::all_with_strings(position.steps()?, strings))
    }

    /// Each other right answer, with a caption that says so.
    pub(crate) fn other_answers(&self, strings: &Strings) -> Vec<Frame> {
        let frame =
            |figure: &Figure| Frame { figure: figure.clone(), caption: strings.get("paper.key.also_right") };
        self.solved.other_answers.iter().map(frame).collect()
    }

    /// All that a page shows after the picture of the answer.
    pub(crate) fn after_the_answer(&self, strings: &Strings) -> Result<Vec<Frame>> {
        Ok([self.other_answers(strings), self.steps(strings)?].concat())
    }

    /// The same puzzle in other words. Nothing is solved or drawn again.
    pub(crate) fn with_strings(&self, strings: &Strings) -> Self {
        let marks = self.solved.figure.marks.clone();
        let answer_marks = self.solved.answer_figure.marks.clone();
        Self { solved: self.phrases.with_strings(marks, answer_marks, strings).into(), ..self.clone() }
    }

    /// All that a page needs to take an answer. It holds nothing of the right one.
    pub(crate) fn on_screen(&self, strings: &Strings) -> Result<OnScreen> {
        Ok(OnScreen {
            posed: Posed { kind: self.kind().to_owned(), level: self.level(), input: self.input.clone() },
            form: (self.kind.answering()?.form)(&self.input, self.figure())?.into_json(strings),
        })
    }

    /// Whether its figure, at the least size that leaves room for a pencil, is small enough to be dealt: six such
    /// puzzles must fit one leaf. It is the same on any paper.
    pub(crate) fn has_room_for_a_pencil(&self) -> bool {
        /// In millimetres: half of a row, or a low row to itself.
        const SHARES: [(f64, f64); 2] = [(90.0, 80.0), (130.0, 56.0)];
        const WHOLE_PAGE: (f64, f64) = (180.0, 170.0);
        let figure = self.figure();
        let fits = |(width, height)| figure.print_width_mm <= width && figure.print_height_mm() <= height;
        if self.solved.needs.pencil { SHARES.into_iter().any(fits) } else { fits(WHOLE_PAGE) }
    }

    /// The code printed under the puzzle, which means the same puzzle in every release.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The name of its kind, as [`kinds`](crate::kinds) lists it.
    pub fn kind(&self) -> &'static str {
        self.kind.name
    }

    /// From 0 to 3.
    pub fn level(&self) -> usize {
        self.level.number()
    }

    /// Its position, in the game's notation.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The question, complete in one sentence.
    pub fn question(&self) -> &str {
        &self.solved.question
    }

    /// Every right answer, in words.
    pub fn answer(&self) -> &str {
        &self.solved.answer
    }

    /// The picture that the pupil sees.
    pub fn figure(&self) -> &Figure {
        &self.solved.figure
    }

    /// The same picture, with the answer added.
    pub fn answer_figure(&self) -> &Figure {
        &self.solved.answer_figure
    }

    /// The object that `puzzles --json` and `answer --json` print.
    pub fn to_json(&self, palette: Palette) -> Value {
        json!(self.fields(palette))
    }

    pub(crate) fn fields(&self, palette: Palette) -> PuzzleJson {
        let solved = &self.solved;
        PuzzleJson {
            code: self.code.clone(),
            kind: self.kind(),
            level: self.level(),
            input: self.input.clone(),
            question: solved.question.clone(),
            hint: solved.hints[0].clone(),
            hints: solved.hints.clone(),
            answer: solved.answer.clone(),
            reason: solved.reason.clone(),
            marking_points: solved.marking_points.clone(),
            value: solved.value.clone(),
            svg: solved.figure.to_svg(palette),
            answer_svg: solved.answer_figure.to_svg(palette),
            other_answer_svgs: solved.other_answers.iter().map(|other| other.to_svg(palette)).collect(),
        }
    }
}

#[derive(Serialize, TS)]
#[ts(rename = "PuzzleOnScreen")]
pub struct OnScreen {
    posed: Posed,
    form: FormJson,
}

/// A puzzle as programs and pages receive it.
#[derive(Serialize, TS)]
pub struct PuzzleJson {
    code: String,
    kind: &'static str,
    level: usize,
    input: String,
    question: String,
    hint: String,
    hints: Vec<String>,
    answer: String,
    reason: String,
    marking_points: Vec<String>,
    #[ts(type = "unknown")]
    value: Value,
    svg: String,
    answer_svg: String,
    other_answer_svgs: Vec<String>,
}
