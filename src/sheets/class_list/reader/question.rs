//! What only the teacher can settle, and the answers that there are.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use super::grid::most;
use super::{Entry, ListOptions, Meaning, Outcome, Reason};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "ClassQuestion")]
pub struct Question {
    pub subject: Subject,
    /// The likeliest is first. With none, the list itself must be mended.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "QuestionSubject")]
pub enum Subject {
    Sheet,
    Encoding,
    Names,
    Levels,
    /// Those whose outcome is doubtful.
    Rows,
    NoPupils,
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
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "ClassAnswer")]
pub struct Answer {
    pub setting: Setting,
    /// The names that it would print, where they depend on it.
    pub names: Vec<String>,
}

/// A new value for one field of the options.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ListSetting")]
pub enum Setting {
    Sheet(String),
    Encoding(String),
    NameColumn(String),
    LevelColumn(String),
    Columns(Vec<Meaning>),
    Keep(String),
    AsTyped(String),
    LeaveOut(String),
}

impl Setting {
    pub fn applied_to(&self, options: &ListOptions) -> ListOptions {
        let mut options = options.clone();
        match self.clone() {
            Self::Sheet(name) => options.sheet = Some(name),
            Self::Encoding(label) => options.encoding = Some(label),
            Self::NameColumn(columns) => options.name_column = Some(columns),
            Self::LevelColumn(column) => options.level_column = Some(column),
            Self::Columns(meanings) => options.columns = meanings,
            Self::Keep(lines) => options.keep = Some(lines),
            Self::AsTyped(lines) => options.as_typed = Some(lines),
            Self::LeaveOut(lines) => options.leave_out = Some(lines),
        }
        options
    }
}

impl From<Setting> for Answer {
    fn from(setting: Setting) -> Self {
        Self { setting, names: Vec::new() }
    }
}

impl Answer {
    /// Whether it means nothing to the teacher without the names that it gives.
    pub fn needs_preview(&self) -> bool {
        matches!(self.setting, Setting::NameColumn(_))
    }

    /// Most names have two words or three.
    pub fn has_usual_names(&self) -> bool {
        most(&self.names, |name| (2..=3).contains(&name.split(' ').count()))
    }

    /// The answers that settle all of these doubtful rows in the same way.
    pub fn for_rows(entries: &[&Entry], options: &ListOptions) -> Vec<Self> {
        let mut named = Vec::new();
        let mut names = Vec::new();
        for &entry in entries {
            // Taking their numbers off would leave two pupils with one name.
            if let Outcome::Doubtful(doubt) = &entry.outcome
                && !doubt.name.is_empty()
                && doubt.reason != Reason::Numbered
            {
                named.push(entry);
                names.push(doubt.name.clone());
            }
        }
        let typed = entries.iter().map(|entry| entry.typed.clone()).collect();
        let mut answers = vec![
            Self { setting: Setting::Keep(with_places(&options.keep, &named)), names },
            Self { setting: Setting::AsTyped(with_places(&options.as_typed, entries)), names: typed },
        ];
        keep_distinct(&mut answers);
        answers.push(Setting::LeaveOut(with_places(&options.leave_out, entries)).into());
        answers
    }
}

fn with_places(earlier: &Option<String>, entries: &[&Entry]) -> String {
    let earlier = earlier.iter().filter(|places| !places.is_empty());
    let places: Vec<&str> = earlier.chain(entries.iter().map(|it| &it.place)).map(String::as_str).collect();
    places.join(",")
}

/// Drops each answer that gives the names of an earlier one, or that gives none while another does.
pub fn keep_distinct(answers: &mut Vec<Answer>) {
    let mut seen = BTreeSet::new();
    if answers.iter().any(|answer| !answer.names.is_empty()) {
        seen.insert(Vec::new());
    }
    answers.retain(|answer| seen.insert(answer.names.clone()));
}
