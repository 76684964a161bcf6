//! A class set as the sheet maker downloads it.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use ts_rs::TS;

use super::site::SheetSite;
use crate::error::Result;
use crate::sheets::SheetOptions;
use crate::sheets::layout::Document;
use crate::sheets::printout::Printout;
use crate::sheets::stationery::Stationery;

#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Printed<T> {
    Done(T),
    /// No font that the engine was sent has these pieces of text. The page is to draw them, and ask again.
    NeedsLettering(Vec<String>),
}

impl<T> Printed<T> {
    pub fn new(outcome: Result<T>, stationery: &Stationery) -> Result<Self> {
        let missing = stationery.typesetter.missing();
        if missing.is_empty() { outcome.map(Self::Done) } else { Ok(Self::NeedsLettering(missing)) }
    }
}

#[derive(Serialize, TS)]
pub struct SheetsReply {
    /// With whatever was left to the engine filled in.
    options: SheetOptions,
    /// How many sheets there are.
    count: usize,
    sheets: PdfFile,
    key: PdfFile,
    hints: Option<PdfFile>,
    /// The text of `marks.csv`.
    marks: String,
    /// The text of `pack.json`.
    pack: String,
    /// Whether the pack was made with Typst templates, which print nothing.
    has_templates: bool,
    /// Whether it was made with fonts that this site does not have.
    lacks_fonts: bool,
    /// Whether it says which words it was made with.
    has_own_words: bool,
    /// The titles of the kinds for which the count left no room.
    left_out: Vec<String>,
    /// How many puzzles are on more than one sheet.
    shared: usize,
    /// Whether that is because each pupil was dealt to alone.
    is_personal: bool,
    /// The name on each sheet that needs more sides than were asked for.
    overruns: Vec<String>,
    /// The pupils whom no pack to avoid knows.
    strangers: Vec<String>,
}

#[derive(Serialize, TS)]
struct PdfFile {
    title: String,
    /// In base64.
    pdf: String,
    sides: usize,
}

impl PdfFile {
    fn new(document: &Document, printout: &Printout) -> Result<Self> {
        let pdf = BASE64_STANDARD.encode(printout.pdf(document)?);
        Ok(Self { title: document.title.clone(), pdf, sides: document.side_count() })
    }
}

impl SheetsReply {
    pub fn new(printout: &Printout, site: &SheetSite, strangers: Vec<String>) -> Result<Self> {
        let Printout { pack, set, .. } = printout;
        let layout = printout.layout()?;
        // Every text is shaped before any is painted, so that the page hears of all missing letters at once.
        let key = layout.key();
        let hints = set.options.hints.then(|| layout.hints());
        let styling = pack.styling.as_ref();
        Ok(Self {
            options: set.options.clone(),
            count: set.sheets.len(),
            sheets: PdfFile::new(&printout.sheets, printout)?,
            key: PdfFile::new(&key, printout)?,
            hints: hints.map(|hints| PdfFile::new(&hints, printout)).transpose()?,
            marks: set.marks_table().to_csv(pack),
            pack: pack.write(),
            has_templates: styling.is_some_and(|styling| !styling.templates.is_empty()),
            lacks_fonts: styling.is_some_and(|styling| !styling.has_its_fonts_among(&site.font_paths())),
            has_own_words: styling.is_some(),
            left_out: set
                .contents
                .left_out(set.options.count)
                .map(|kind| kind.string("title", &set.strings))
                .collect(),
            shared: printout.shared,
            is_personal: pack.has_personal_sheets(),
            overruns: printout.overruns.iter().map(|overrun| overrun.name.clone()).collect(),
            strangers,
        })
    }
}
