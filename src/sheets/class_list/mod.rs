//! Class lists: bytes to pupils, or a question.
//!
//! The options build without the reader, because a plan carries them wherever it is read.

mod options;
#[cfg(feature = "class-lists")]
mod reader;
mod spreadsheet;

pub use options::{ListOptions, Meaning};
#[cfg(feature = "class-lists")]
pub use reader::*;
pub use spreadsheet::{MAX_COLUMNS, Spreadsheet, SpreadsheetRow};
