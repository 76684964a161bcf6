//! The files of a class set. The command line writes these, and the sheet maker downloads them.

use super::class_set::ClassSet;
use super::layout::{Document, Layout};
use super::pack;
use super::printout::Printout;
use crate::error::Result;

pub const SHEETS: &str = "sheets.pdf";
pub const KEY: &str = "key.pdf";
pub const SLIPS: &str = "slips.pdf";
pub const ANSWERS: &str = "answers.pdf";
pub const HINTS: &str = "hints.pdf";

/// A PDF that goes with the sheets.
struct Companion {
    name: &'static str,
    is_wanted: fn(&ClassSet) -> bool,
    lay_out: fn(&Layout) -> Document,
}

/// The sheet maker words each file under `widget.sheet-maker.files`, by its name without the ending.
const COMPANIONS: &[Companion] = &[
    Companion { name: KEY, is_wanted: |_| true, lay_out: |layout| layout.key() },
    Companion { name: SLIPS, is_wanted: asks_anything, lay_out: |layout| layout.slips() },
    Companion {
        name: ANSWERS,
        is_wanted: |set| set.options.versions.is_some() && asks_anything(set),
        lay_out: |layout| layout.projected_answers(),
    },
    Companion {
        name: HINTS,
        is_wanted: |set| set.options.hints && has_puzzles(set),
        lay_out: |layout| layout.hints(),
    },
];

/// Boards to play on ask nothing.
fn asks_anything(set: &ClassSet) -> bool {
    set.versions.iter().any(|version| !version.items.is_empty())
}

fn has_puzzles(set: &ClassSet) -> bool {
    set.versions.iter().any(|version| version.puzzles().next().is_some())
}

pub struct SetFile {
    pub name: &'static str,
    pub bytes: Vec<u8>,
    /// The sides of paper that it takes, if it is a PDF.
    pub sides: Option<usize>,
}

impl Printout<'_> {
    /// Every file of the set: the PDFs, the marking grid and the pack.
    ///
    /// # Errors
    ///
    /// Fails if a page cannot hold what is on it, or if no font has one of its letters.
    pub fn files(&self) -> Result<Vec<SetFile>> {
        let layout = self.layout()?;
        // Every text is shaped before any is painted, so that a browser hears of all missing letters at once.
        let companions: Vec<_> = self.companions().map(|it| (it.name, (it.lay_out)(&layout))).collect();
        let mut files = vec![self.pdf_file(SHEETS, &self.sheets)?];
        // One after another, as other threads pack the sides and a large PDF takes much memory.
        for (name, document) in &companions {
            files.push(self.pdf_file(name, document)?);
        }
        files.push(SetFile {
            name: pack::MARKS_FILE_NAME,
            bytes: self.set.marks_table().to_csv(&self.pack).into_bytes(),
            sides: None,
        });
        files.push(SetFile { name: pack::FILE_NAME, bytes: self.pack.write().into_bytes(), sides: None });
        Ok(files)
    }

    /// The names of the PDFs among [`Self::files`].
    pub fn pdf_names(&self) -> Vec<&'static str> {
        std::iter::once(SHEETS).chain(self.companions().map(|companion| companion.name)).collect()
    }

    /// The pages of the PDF with this `name` as HTML, or those of the sheets if the set has no such PDF.
    ///
    /// # Errors
    ///
    /// Fails if a page cannot hold what is on it.
    pub fn to_html(&self, name: &str) -> Result<String> {
        match self.companions().find(|companion| companion.name == name) {
            Some(companion) => (companion.lay_out)(&self.layout()?).to_html(),
            None => self.sheets.to_html(),
        }
    }

    fn companions(&self) -> impl Iterator<Item = &'static Companion> {
        COMPANIONS.iter().filter(|companion| (companion.is_wanted)(&self.set))
    }

    fn pdf_file(&self, name: &'static str, document: &Document) -> Result<SetFile> {
        Ok(SetFile { name, bytes: self.pdf(document)?, sides: Some(document.side_count()) })
    }
}
