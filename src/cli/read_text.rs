//! Reading text, with a warning if its encoding had to be guessed.

use std::fmt::Display;
use std::path::Path;

use super::console::note;
use crate::encoding;
use crate::error::{Result, excerpt};
use crate::files::read;

/// # Errors
///
/// Fails if the file cannot be read, or is not text.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = read::read(path)?;
    warn_of_encoding(path.display(), &bytes);
    read::decode(&bytes).map_err(|error| error.at(path.display()))
}

pub fn warn_of_encoding(file: impl Display, bytes: &[u8]) {
    let decoded = encoding::decode(bytes, None);
    if let Some(assumed) = decoded.assumed.filter(|_| decoded.damaged_line.is_none()) {
        let words: Vec<&str> = decoded.text.split_whitespace().filter(|word| !word.is_ascii()).collect();
        note(format_args!(
            "warning: {file} is not Unicode, so {assumed} was assumed: {}\n  hint: if those words look wrong, save it as UTF-8",
            excerpt(&words.join(" "))
        ));
    }
}
