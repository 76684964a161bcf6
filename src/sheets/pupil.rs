//! Somebody who needs a sheet.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::puzzle::Levels;

/// As a class list gives one, and as the sheet maker sends one. A plain copy has no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Pupil {
    pub name: String,
    /// In place of the set's own level.
    pub levels: Option<Levels>,
    pub large_print: bool,
    /// A tag, in place of the set's own language.
    pub language: Option<String>,
}

/// A name without the capitals and spaces that may differ from one week's list to the next.
pub fn plain_name(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}
