//! Sizes of type, and how much room words take.

use std::sync::Arc;

use crate::sheets::text::{ShapedText, Typeface, Typesetter};

pub const MM_A_POINT: f64 = 25.4 / 72.0;
/// From one line to the next, in ems. It is the same whichever font the letters come from.
pub const LINE: f64 = 1.25;
/// From the top of a line down to its baseline, in ems.
pub const ASCENT: f64 = 0.97;

/// What some words are for, which decides their size and any line round them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Title,
    /// "Sheet B".
    Label,
    /// In the line at the top of a further page.
    Running,
    Subtitle,
    Instructions,
    /// Of a puzzle, in a ring.
    Number,
    Question,
    Reply,
    /// "/ 2", in a box for the score.
    Score,
    Answer,
    Note,
    Code,
    /// A pupil's, on its line.
    Name,
    Footer,
}

/// A size and weight of type, on a page of one direction.
#[derive(Clone, Copy)]
pub struct TextStyle<'a> {
    pub points: f64,
    pub bold: bool,
    right_to_left: bool,
    typesetter: &'a Typesetter,
}

impl<'a> TextStyle<'a> {
    pub fn new(points: f64, right_to_left: bool, typesetter: &'a Typesetter) -> Self {
        Self { points, bold: false, right_to_left, typesetter }
    }

    pub fn sized(self, points: f64) -> Self {
        Self { points, ..self }
    }

    pub fn times(self, factor: f64) -> Self {
        self.sized(self.points * factor)
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The type for `role`, where this is the ordinary text.
    pub fn of(self, role: Role) -> Self {
        match role {
            Role::Title => self.times(1.5).bold(),
            Role::Subtitle => self.times(1.1).bold(),
            Role::Label | Role::Number | Role::Answer | Role::Name => self.bold(),
            Role::Code => self.times(0.7),
            Role::Footer => self.sized(8.0),
            Role::Running | Role::Instructions | Role::Question | Role::Reply | Role::Score | Role::Note => {
                self
            }
        }
    }

    pub fn em(self) -> f64 {
        self.points * MM_A_POINT
    }

    pub fn line(self) -> f64 {
        self.em() * LINE
    }

    pub fn shape(self, text: &str) -> Arc<ShapedText> {
        let typeface = if self.bold { Typeface::BoldText } else { Typeface::Text };
        self.typesetter.shape(text, typeface, self.right_to_left)
    }

    pub fn width(self, text: &str) -> f64 {
        self.shape(text).width() * self.em()
    }

    /// The height of `text` in a column of this width.
    pub fn height(self, text: &str, width: f64) -> f64 {
        self.shape(text).lines(width / self.em()).count() as f64 * self.line()
    }
}
