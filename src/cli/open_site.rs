//! Opening the site that a command names, with warnings of edits that an upgrade has left behind.

use std::path::Path;

use super::console::note;
use super::read_text::warn_of_encoding;
use super::styling::IN_PLACE_OF_TEMPLATES;
use crate::error::Result;
use crate::files::source::Source;

/// For a command that uses a site's words. `None` stands for the built-in course.
///
/// # Errors
///
/// Fails if the folder holds no site, or if one of its files cannot be read.
pub fn open_site(folder: Option<&Path>) -> Result<Source> {
    let Some(folder) = folder else { return Ok(Source::embedded()) };
    let source = Source::open(folder)?;
    let own = source.under("").filter(|(path, _)| is_text(path) && !path.starts_with("static/"));
    own.for_each(|(path, bytes)| warn_of_encoding(path, bytes));
    for path in source.overrides().retired_templates.iter() {
        note(format_args!(
            "warning: {path}: sheets are no longer made from Typst templates, so your edit is not used\n  hint: {IN_PLACE_OF_TEMPLATES}, and delete this file"
        ));
    }
    // A mistake in the strings is reported by whatever goes on to use them.
    let set_aside = source.rewording().map(|strings| strings.set_aside).unwrap_or_default();
    if let [first, others @ ..] = set_aside.as_slice() {
        note(format_args!("warning: {first}"));
        if !others.is_empty() {
            let all = set_aside.len();
            note(format_args!("warning: {all} edited strings are set aside; `pencilproof check` lists them"));
        }
    }
    Ok(source)
}

/// For a command that also publishes its scripts.
///
/// # Errors
///
/// Fails as [`open_site`] does.
pub fn open_whole_site(folder: Option<&Path>) -> Result<Source> {
    let source = open_site(folder)?;
    source.overrides().warnings.iter().for_each(|warning| note(format_args!("warning: {warning}")));
    Ok(source)
}

fn is_text(path: &str) -> bool {
    [".md", ".toml", ".html", ".typ"].iter().any(|ending| path.to_lowercase().ends_with(ending))
}
