//! How a class list is read. Flags, a plan file and the sheet maker all fill the same struct.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The teacher's answers to the questions that a class list can raise.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "app", derive(clap::Args))]
#[serde(default)]
#[ts(optional_fields = nullable)]
pub struct ListOptions {
    /// The heading or the number of the column of names; 2,1 joins two, 2/5 reads two blocks side by side, and `all` takes every cell
    #[cfg_attr(feature = "app", arg(long, value_name = "COLUMN", help_heading = "The class"))]
    pub name_column: Option<String>,
    /// The heading or the number of the column that holds the levels, or `none`
    #[cfg_attr(feature = "app", arg(long, value_name = "COLUMN|none", help_heading = "The class"))]
    pub level_column: Option<String>,
    /// The heading or the number of the column that holds the pupils' languages, or `none`
    #[cfg_attr(feature = "app", arg(long, value_name = "COLUMN|none", help_heading = "The class"))]
    pub language_column: Option<String>,
    /// What each column holds, from the left, such as surname,given,unused,level
    #[cfg_attr(feature = "app", arg(long, value_name = "MEANINGS", help_heading = "The class"))]
    #[cfg_attr(feature = "app", arg(value_delimiter = ',', hide_possible_values = true))]
    #[ts(as = "Option<Vec<Meaning>>", optional)]
    pub columns: Vec<Meaning>,
    /// How the list's letters were saved, such as windows-1250 or macintosh
    #[cfg_attr(feature = "app", arg(long, value_name = "LABEL", help_heading = "The class"))]
    pub encoding: Option<String>,
    /// The sheet of a workbook that holds the class
    #[cfg_attr(feature = "app", arg(long, value_name = "NAME", help_heading = "The class"))]
    pub sheet: Option<String>,
    /// Lines of the list that are pupils, such as 3,7-9; what is no part of the name is still taken off
    #[cfg_attr(feature = "app", arg(long, value_name = "LINES", help_heading = "The class"))]
    pub keep: Option<String>,
    /// Lines whose names are printed exactly as they are typed
    #[cfg_attr(feature = "app", arg(long, value_name = "LINES", help_heading = "The class"))]
    pub as_typed: Option<String>,
    /// The name to print for a line, such as "4=Ben Sample"; may be repeated
    #[cfg_attr(feature = "app", arg(long, value_name = "LINE=NAME", help_heading = "The class"))]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub rename: Vec<String>,
    /// Lines that get no sheet
    #[cfg_attr(feature = "app", arg(long, value_name = "LINES", help_heading = "The class"))]
    pub leave_out: Option<String>,
}

/// What a column holds. The parts of a name come first, in the order in which they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum), value(rename_all = "snake_case"))]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ColumnMeaning")]
pub enum Meaning {
    /// In place of the given and middle names, where it is filled.
    Preferred,
    /// A whole name.
    Name,
    /// A whole name that starts with the surname.
    SurnameFirst,
    Given,
    Middle,
    PreferredSurname,
    /// Such as "van der".
    Prefix,
    Surname,
    SecondSurname,
    /// Such as "Jr.".
    Suffix,
    Level,
    LargePrint,
    Language,
    /// A role or a status, such as "teacher" or "withdrawn".
    Role,
    /// "No" marks a leaver.
    Active,
    /// A date, a code or "yes" marks a leaver.
    Left,
    Unused,
}

impl Meaning {
    /// Whether it is a name or a part of one.
    pub fn is_name(self) -> bool {
        self <= Self::Suffix
    }
}
