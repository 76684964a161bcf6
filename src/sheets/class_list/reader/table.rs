//! What was made of a class list. The command line and the sheet maker each put it into their own words.

use serde::Serialize;
use ts_rs::TS;

use crate::sheets::Pupil;
pub use crate::sheets::class_list::Meaning;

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
    pub fn asking(question: Question) -> Self {
        Self { question: Some(question), ..Self::default() }
    }

    /// Each pupil, with their line.
    pub fn pupils(&self) -> impl Iterator<Item = (usize, &Pupil)> {
        self.rows.iter().filter_map(|entry| match &entry.outcome {
            Outcome::Pupil(pupil) => Some((entry.line, pupil)),
            Outcome::Skipped(_) => None,
        })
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
    pub cells: Vec<String>,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RowOutcome")]
pub enum Outcome {
    Pupil(Pupil),
    Skipped(Skip),
}

/// Why a row gets no sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "RowSkip")]
pub enum Skip {
    Headings,
    HeadingsAgain,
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
    /// `names` are those with letters that another encoding would read otherwise.
    Encoding {
        encoding: &'static str,
        names: Vec<String>,
    },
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
    /// Taken for a pupil, but it could be a title or somebody else.
    Doubtful {
        line: usize,
        name: String,
    },
    SameName {
        name: String,
        lines: Vec<usize>,
    },
}

/// What only the teacher can settle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "ClassQuestion")]
pub enum Question {
    WhichSheet,
    WhichEncoding {
        line: usize,
    },
    WhichNames,
    WhichLevels,
    NoSuchColumn {
        asked: String,
    },
    NoPupils,
    /// The row has more cells than there are headings.
    ExtraCells {
        line: usize,
    },
    /// A second table starts, whose names are laid out otherwise.
    OtherTable {
        line: usize,
    },
    Cell {
        line: usize,
        cell: String,
        name: String,
        value: String,
        fault: Fault,
    },
}

/// What is wrong with a cell that a pupil's sheet depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "CellFault")]
pub enum Fault {
    NotALevel,
    /// A spreadsheet takes the range `1-2` for a date.
    LevelIsDate,
    NotYesOrNo,
    ErrorValue,
    /// A formula that was saved without its result.
    Uncomputed,
    /// An email address in place of a name.
    Address,
}
