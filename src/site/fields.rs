//! Reads named settings from TOML or YAML, for `site.toml` and for front matter.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::error::{Error, line_of};

/// The longest settings file or front matter.
const MAX_BYTES: usize = 16 << 10;

/// Settings whose default, serialised, has all of their names.
pub trait Fields: Default + Serialize + DeserializeOwned {
    /// Each setting that takes one of a few words, and those words.
    const CHOICES: &[(&str, &[&str])];
}

/// An error, and its line in the file.
type Located<T> = Result<T, (usize, Error)>;

/// `text` starts on `first_line` of its file.
pub fn from_toml<T: Fields>(text: &str, first_line: usize) -> Located<T> {
    let text = in_place(text, first_line)?;
    toml::from_str(&text).or_else(|_| toml::from_str(&plain_spaces(&text))).map_err(|error| {
        let hint = "write each setting as name = \"words\", with straight quotes, or as name = true";
        let line = error.span().map_or(first_line, |span| line_of(&text, span.start));
        let given = toml::from_str(&plain_spaces(&text)).unwrap_or_default();
        let misspelt = misspelt::<T>(&given, &text, line);
        (line, misspelt.unwrap_or_else(|| Error::new(error.message()).with_hint(hint)))
    })
}

pub fn from_yaml<T: Fields>(text: &str, first_line: usize) -> Located<T> {
    let text = in_place(text, first_line)?;
    serde_norway::from_str(&text).or_else(|_| serde_norway::from_str(&plain_spaces(&text))).map_err(|error| {
        let hint = "write each setting as `name: value`, and put straight quotes around a value \
                    that holds a colon or starts with a symbol";
        let line = error.location().map_or(first_line, |place| place.line());
        let given = serde_norway::from_str(&plain_spaces(&text)).unwrap_or_default();
        let misspelt = misspelt::<T>(&given, &text, line);
        (line, misspelt.unwrap_or_else(|| Error::new(error.to_string()).with_hint(hint)))
    })
}

/// `text` after enough blank lines that a parser counts lines as the file does.
fn in_place(text: &str, first_line: usize) -> Located<String> {
    if text.len() > MAX_BYTES {
        let message = format!("these settings are longer than {} KB", MAX_BYTES >> 10);
        return Err((first_line, Error::new(message).with_hint("shorten them")));
    }
    Ok("\n".repeat(first_line - 1) + text)
}

/// Text copied from a web page has no-break spaces, which look like spaces but are not read as them.
pub fn plain_spaces(text: &str) -> String {
    text.replace('\u{a0}', " ")
}

/// The name or the choice on `line` that is not one of ours, with the nearest that is.
fn misspelt<T: Fields>(given: &Map<String, Value>, text: &str, line: usize) -> Option<Error> {
    let written = text.lines().nth(line - 1)?;
    let defaults = json!(T::default());
    let known = defaults.as_object()?;
    let error = given.iter().filter(|(name, _)| written.contains(name.as_str())).find_map(|(name, value)| {
        if !known.contains_key(name) {
            return Some(Error::unknown("setting", name, known.keys().map(String::as_str)));
        }
        let (_, choices) = T::CHOICES.iter().find(|(setting, _)| setting == name)?;
        let choice = value.as_str().filter(|choice| !choices.contains(choice))?;
        Some(Error::unknown("choice", choice, choices.iter().copied()))
    });
    error.map(Error::into_failure)
}
