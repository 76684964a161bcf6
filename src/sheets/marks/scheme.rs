//! What each question of a sheet is worth, and how a pupil did on the whole of it.

use super::Marks;
use crate::sheets::pack::PackedSheet;
use crate::sheets::{Contents, Slot};

/// A pupil is ready for more with at least this share of the marks, and needs help with less than the other.
const STRONG: f64 = 0.8;
const WEAK: f64 = 0.5;
/// Marks are typed as decimals, so their sums are not exact.
pub(super) const TOLERANCE: f64 = 1e-6;

/// The questions of one sheet, in turn.
pub struct Scheme(pub Vec<Worth>);

#[derive(Clone, Copy)]
pub struct Worth {
    /// The kind and level of its puzzle, unless it is a written question.
    pub slot: Option<Slot>,
    /// The highest mark that it can have.
    pub most: f64,
    /// Whether it is part of the score. On a sheet with points, a question that has none is not.
    pub counts: bool,
}

/// How a pupil did on one sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub earned: f64,
    /// What the questions that have no mark yet are worth.
    pub unmarked: f64,
    pub total: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Strong,
    Middling,
    Weak,
    /// It depends on the questions that have no mark yet.
    Undecided,
}

impl Scheme {
    pub fn new(contents: &Contents, sheet: &PackedSheet) -> Self {
        let places = contents.places(sheet.level, sheet.count);
        let has_points = places.iter().any(|place| place.points.is_some());
        let questions = places.iter().map(|place| Worth {
            slot: place.slot(),
            most: place.points.unwrap_or(1) as f64,
            counts: place.points.is_some() || !has_points,
        });
        Self(questions.collect())
    }

    /// What the sheet is marked out of.
    pub fn total(&self) -> f64 {
        self.sum_of(&Marks::default()).total
    }

    /// What the marks for single questions come to, whatever the score says.
    pub(super) fn sum_of(&self, marks: &Marks) -> Outcome {
        let mut sum = Outcome { earned: 0.0, unmarked: 0.0, total: 0.0 };
        for (index, worth) in self.0.iter().enumerate().filter(|(_, worth)| worth.counts) {
            sum.total += worth.most;
            match marks.question(index) {
                Some(mark) => sum.earned += mark,
                None => sum.unmarked += worth.most,
            }
        }
        sum
    }

    /// There is none for a pupil who was absent, or whose sheet has not been marked.
    pub fn outcome(&self, marks: &Marks) -> Option<Outcome> {
        let sum = self.sum_of(marks);
        let outcome = marks.score.map_or(sum, |earned| Outcome { earned, unmarked: 0.0, ..sum });
        (outcome.unmarked < outcome.total).then_some(outcome)
    }
}

impl Outcome {
    /// A blank may be a wrong answer or one that is still to be marked, so both must give the same standing.
    pub fn standing(self) -> Standing {
        let least = Standing::of(self.earned / self.total);
        let most = Standing::of((self.earned + self.unmarked) / self.total);
        if least == most { least } else { Standing::Undecided }
    }
}

impl Standing {
    fn of(share: f64) -> Self {
        if share + TOLERANCE >= STRONG {
            Self::Strong
        } else if share + TOLERANCE >= WEAK {
            Self::Middling
        } else {
            Self::Weak
        }
    }
}
