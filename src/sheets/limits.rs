//! How large a class set and its texts may be.

use crate::error::{Error, Result, excerpt};

/// The most pupils, copies or versions in one set.
pub const MAX_SHEETS: usize = 1_000;
/// The most sheets in the sheet maker, which holds every page at once.
pub const MAX_BROWSER_SHEETS: usize = 300;
/// The most puzzles on one sheet or in one booklet.
pub const MAX_PUZZLES_PER_SHEET: usize = 500;
/// The most puzzles and boards in one set, counting every copy.
pub const MAX_PUZZLES_PER_SET: usize = 10_000;
/// The most sides that a sheet can be asked to take.
pub const MAX_SIDES: usize = 40;
/// The longest title, seed or name, in characters.
pub const MAX_TEXT_LENGTH: usize = 200;
/// The longest written question or answer, in characters.
pub const MAX_QUESTION_LENGTH: usize = 1_000;
pub const MAX_POINTS: usize = 100;
/// The most lines to answer one question on.
pub const MAX_LINES: usize = 20;

/// `text` as it is printed: with no control characters, and no space at either end.
///
/// # Errors
///
/// Fails if it is too long.
pub fn one_line(what: &str, text: &str) -> Result<String> {
    if text.chars().nth(MAX_TEXT_LENGTH).is_some() {
        return Err(Error::usage(format!("the {what} `{}` is too long", excerpt(text)))
            .with_hint(format!("keep it to {MAX_TEXT_LENGTH} characters")));
    }
    Ok(text.replace(char::is_control, " ").trim().to_owned())
}

/// # Errors
///
/// Fails unless `number` is from 1 to `most`.
pub fn within(what: &str, number: usize, most: usize) -> Result<()> {
    if (1..=most).contains(&number) {
        return Ok(());
    }
    Err(Error::usage(format!("there cannot be {number} {what}"))
        .with_hint(format!("the limit is 1 to {most}")))
}

/// # Errors
///
/// Fails if so many sheets, each with so many puzzles, are more than one set holds.
pub fn check_size(sheets: usize, on_a_sheet: usize) -> Result<()> {
    within("puzzles on a sheet", on_a_sheet.max(1), MAX_PUZZLES_PER_SHEET)?;
    within("sheets in a set", sheets, MAX_SHEETS)?;
    within("puzzles in a set", sheets.saturating_mul(on_a_sheet.max(1)), MAX_PUZZLES_PER_SET)
}
