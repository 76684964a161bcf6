//! One part of a plan: as the teacher writes it, and once it has been checked.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Slot, Translated};
use crate::catalog;
use crate::error::{Error, Result, excerpt};
use crate::locale::Strings;
use crate::puzzle::{Kind, Levels, PlaySheet, Puzzle};
use crate::sheets::limits::{MAX_LINES, MAX_POINTS, MAX_PUZZLES_PER_SHEET, MAX_QUESTION_LENGTH, within};

const USUAL_LINES: usize = 3;

/// Generated puzzles have a `kind`, the teacher's own position an `input` too, and a written question a `question`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct PlanPart {
    /// A kind of puzzle or of play sheet.
    pub kind: Option<String>,
    /// In place of the pupil's own level, or the set's.
    pub level: Option<Levels>,
    /// How many to generate.
    pub count: Option<usize>,
    /// A position in the game's notation.
    pub input: Option<String>,
    /// In the teacher's words.
    pub question: Option<Translated>,
    /// For the key.
    pub answer: Option<Translated>,
    /// To answer the question on.
    pub lines: Option<usize>,
    /// For each puzzle or question.
    pub points: Option<usize>,
}

/// A question in the teacher's own words.
#[derive(Clone, Debug)]
pub struct Question<W = String> {
    pub question: W,
    /// For the key. It may be empty.
    pub answer: W,
    /// To answer on.
    pub lines: usize,
}

impl Question<Translated> {
    /// In the first of these languages that it has.
    pub fn for_reader(&self, tags: &[&str]) -> Question {
        Question {
            question: self.question.for_reader(tags).to_owned(),
            answer: self.answer.for_reader(tags).to_owned(),
            lines: self.lines,
        }
    }
}

#[derive(Clone, Debug)]
pub enum CheckedPart {
    Generated { kind: &'static Kind, levels: Option<Levels>, count: Option<usize>, points: Option<usize> },
    OwnPuzzle { puzzle: Box<Puzzle>, points: Option<usize> },
    Question { question: Question<Translated>, points: Option<usize> },
    Boards { sheet: &'static PlaySheet, levels: Option<Levels>, count: Option<usize> },
}

impl CheckedPart {
    /// All that naming a kind asks for.
    pub fn named(name: &str) -> Result<Self> {
        Ok(match catalog::play_sheet(name) {
            Some(sheet) => Self::Boards { sheet, levels: None, count: None },
            None => Self::generated(catalog::kind(name)?),
        })
    }

    pub fn generated(kind: &'static Kind) -> Self {
        Self::Generated { kind, levels: None, count: None, points: None }
    }
}

impl PlanPart {
    /// What can be told of one field without the others.
    pub(super) fn check_each(&self) -> Result<()> {
        within("puzzles on a sheet", self.count.unwrap_or(1), MAX_PUZZLES_PER_SHEET)?;
        within("points", self.points.unwrap_or(1), MAX_POINTS)?;
        within("lines to answer on", self.lines.unwrap_or(1).max(1), MAX_LINES)
    }

    /// An own position is solved here, at the first of `set_levels` unless it has a level.
    pub(super) fn check(&self, set_levels: Levels) -> Result<CheckedPart> {
        self.check_each()?;
        let Self { level: levels, count, points, .. } = *self;
        match (&self.question, self.kind.as_deref().map(str::trim), &self.input) {
            (Some(question), ..) => {
                self.takes_only("a written question", &["question", "answer", "lines", "points"])?;
                Ok(CheckedPart::Question { question: self.question(question)?, points })
            }
            (None, Some(kind), Some(input)) => {
                self.takes_only("your own position", &["kind", "input", "level", "points"])?;
                let level = levels.unwrap_or(set_levels).first;
                let kind = catalog::kind(kind)?;
                Slot { kind, level }.check()?;
                let puzzle = Puzzle::from_input(kind, level, input, &Strings::default())?;
                Ok(CheckedPart::OwnPuzzle { puzzle: puzzle.into(), points })
            }
            (None, Some(kind), None) => match catalog::play_sheet(kind) {
                Some(sheet) => {
                    self.takes_only("a play sheet", &["kind", "level", "count"])?;
                    Ok(CheckedPart::Boards { sheet, levels, count })
                }
                None => {
                    self.takes_only("generated puzzles", &["kind", "level", "count", "points"])?;
                    let kind = catalog::kind(kind)?;
                    levels.map_or(Ok(()), |levels| Slot { kind, level: levels.first }.check())?;
                    Ok(CheckedPart::Generated { kind, levels, count, points })
                }
            },
            (None, None, _) => Err(Error::new("this part has no `kind` and no `question`")
                .with_hint("name a kind of puzzle, or write a question")),
        }
    }

    fn takes_only(&self, what: &str, allowed: &[&str]) -> Result<()> {
        let given = [
            ("kind", self.kind.is_some()),
            ("level", self.level.is_some()),
            ("count", self.count.is_some()),
            ("input", self.input.is_some()),
            ("answer", self.answer.is_some()),
            ("lines", self.lines.is_some()),
            ("points", self.points.is_some()),
        ];
        match given.into_iter().find(|(name, is_given)| *is_given && !allowed.contains(name)) {
            Some((name, _)) => Err(Error::new(format!("`{name}` does not go with {what}"))
                .with_hint("leave it out, or start another [[part]] above it")),
            None => Ok(()),
        }
    }

    fn question(&self, question: &Translated) -> Result<Question<Translated>> {
        let question = question.tidied(paragraphs)?;
        if question.is_empty() {
            return Err(Error::new("this question is empty").with_hint("write it, or remove the part"));
        }
        let lines = self.lines.unwrap_or(USUAL_LINES);
        Ok(Question { question, answer: self.answer.clone().unwrap_or_default().tidied(paragraphs)?, lines })
    }
}

/// `text` as it is printed, which keeps its line breaks.
fn paragraphs(text: &str) -> Result<String> {
    if text.chars().nth(MAX_QUESTION_LENGTH).is_some() {
        return Err(Error::new(format!("`{}` is too long", excerpt(text)))
            .with_hint(format!("keep it to {MAX_QUESTION_LENGTH} characters")));
    }
    let lines = text.trim().lines().map(|line| line.trim().replace(char::is_control, " "));
    Ok(lines.collect::<Vec<_>>().join("\n"))
}
