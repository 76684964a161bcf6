//! `--language`, and the warning about a language that lacks some strings.

use std::path::Path;

use super::console::note;
use super::open_site::open_site;
use crate::error::Result;
use crate::files::source::Source;
use crate::locale::Strings;

#[derive(clap::Args)]
pub struct LanguageFlag {
    /// The language of the words: en, en-US, es, or one that the site adds [default: the site's, or en]
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
}

impl LanguageFlag {
    /// # Errors
    ///
    /// Fails if the site has no strings in the language that was asked for.
    pub fn tag<'a>(&self, source: &'a Source) -> Result<&'a str> {
        self.language.as_deref().map_or(Ok(source.usual_language()), |tag| source.language_named(tag))
    }

    /// Those of the site in `folder`, or else the built-in ones.
    ///
    /// # Errors
    ///
    /// Fails if the site cannot be opened, or lacks that language.
    pub fn strings(&self, folder: Option<&Path>) -> Result<Strings> {
        let source = open_site(folder)?;
        strings_in(self.tag(&source)?, &source)
    }
}

/// # Errors
///
/// Fails if a strings file of that language has a mistake in it.
pub fn strings_in(tag: &str, source: &Source) -> Result<Strings> {
    let translation = source.translation(tag)?;
    translation.warnings(tag).iter().for_each(|warning| note(format_args!("warning: {warning}")));
    Ok(translation.strings)
}
