//! What was made of a class list. The command line and the sheet maker each put it into their own words.

use serde::Serialize;
use ts_rs::TS;

use super::{Answer, Meaning, Question, Subject};
use crate::sheets::Pupil;

#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(rename = "ClassTable")]
pub struct Table {
    /// The worksheets of a workbook that are neither hidden nor empty.
    pub sheets: Vec<String>,
    /// The one that was read.
    pub sheet: Option<String>,
    pub columns: Vec<Column>,
    /// Every row that holds anything.
    pub rows: Vec<Entry>,
    pub notes: Vec<Note>,
    /// No sheet may be made until this is settled.
    pub question: Option<Question>,
}

impl Table {
    pub fn asking(subject: Subject, answers: Vec<Answer>) -> Self {
        Self { question: Some(Question { subject, answers }), ..Self::default() }
    }

    /// Each pupil, with their line.
    pub fn pupils(&self) -> impl Iterator<Item = (usize, &Pupil)> {
        self.rows.iter().filter_map(|entry| match &entry.outcome {
            Outcome::Pupil(pupil) => Some((entry.line, pupil)),
            _ => None,
        })
    }

    pub fn doubtful(&self) -> Vec<&Entry> {
        self.rows.iter().filter(|entry| matches!(entry.outcome, Outcome::Doubtful(_))).collect()
    }

    /// The names of the pupils, and of those who may be pupils.
    pub fn names(&self) -> Vec<String> {
        let names = self.rows.iter().filter_map(|entry| match &entry.outcome {
            Outcome::Pupil(Pupil { name, .. }) | Outcome::Doubtful(Doubt { name, .. }) => Some(name),
            Outcome::Skipped(_) => None,
        });
        names.filter(|name| !name.is_empty()).cloned().collect()
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "ClassColumn")]
pub struct Column {
    /// Empty if it has none.
    pub heading: String,
    pub meaning: Meaning,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "ClassRow")]
pub struct Entry {
    /// The line or row of the file, counted from 1.
    pub line: usize,
    /// As the options name it: `3`, or `3.2` for the second of several pupils on that line.
    pub place: String,
    pub cells: Vec<String>,
    /// What stands in the place of the name, with nothing taken off.
    pub typed: String,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RowOutcome")]
pub enum Outcome {
    Pupil(Pupil),
    Doubtful(Doubt),
    Skipped(Skip),
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "RowDoubt")]
pub struct Doubt {
    pub reason: Reason,
    /// What is printed if the row is kept. It is empty if no part of the text is like a name.
    pub name: String,
}

/// Why a row is asked about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "DoubtReason")]
pub enum Reason {
    NotPlain,
    /// It could be a title or a heading.
    Title,
    /// It could be the names of several pupils.
    Several,
    SurnameAlone,
    /// Only what would be taken off tells it from other rows, as with "Sam Lee 1" and "Pupil 2".
    Numbered,
    /// The same name is on an earlier page.
    Again,
    /// It has a role or a status that is not understood, or stands under a title such as "Staff".
    Standing {
        value: String,
    },
    /// Its cells do not fit the headings.
    Columns,
}

/// Why a row gets no sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "RowSkip")]
pub enum Skip {
    Headings,
    Title,
    /// A total, a footer, a comment or a ruled line.
    NotAPupil,
    NoName,
    /// Staff, or a guardian.
    Adult,
    Leaver,
    TestStudent,
    Repeated {
        first: usize,
    },
    Hidden,
    ErrorValue {
        cell: String,
    },
    /// By the teacher's choice.
    LeftOut,
}

/// Something that was decided, and that the teacher may want otherwise. Columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "ClassNote")]
pub enum Note {
    /// No row was taken for headings, so the first is a pupil.
    NoHeadings {
        name: String,
    },
    /// The column was read as levels, though nothing says for sure that it holds them.
    LevelsAssumed {
        column: usize,
    },
    /// The column gives each pupil's language.
    Languages {
        column: usize,
    },
    /// These pupils get the teacher's.
    NoSuchLanguage {
        language: String,
        lines: Vec<usize>,
    },
    /// As `Support = 1`.
    LevelWords {
        words: Vec<String>,
    },
    LevelsBesideNames {
        lines: Vec<usize>,
    },
    SchoolYears {
        column: usize,
    },
    /// The column was not used, though it could be.
    CouldBeLevels {
        column: usize,
    },
    /// Brackets, remarks or numbers beside these names are not printed.
    Trimmed {
        lines: Vec<usize>,
    },
    SameName {
        name: String,
        lines: Vec<usize>,
    },
}
