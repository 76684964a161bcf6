//! A class set as the sheet maker shows it and downloads it.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use ts_rs::TS;

use super::site::SheetSite;
use crate::error::Result;
use crate::sheets::printout::Printout;
use crate::sheets::set_files::SetFile;
use crate::sheets::stationery::Stationery;

#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Printed<T> {
    Done(T),
    /// No font that the engine was sent has these pieces of text. The page is to draw them, and ask again.
    NeedsLettering(Vec<String>),
    /// A sheet needs so many sides, which is more than were asked for.
    TooLong {
        sides: usize,
    },
}

impl<T> Printed<T> {
    pub fn new(outcome: Result<T>, stationery: &Stationery) -> Result<Self> {
        let missing = stationery.typesetter.missing();
        if missing.is_empty() { outcome.map(Self::Done) } else { Ok(Self::NeedsLettering(missing)) }
    }
}

#[derive(Serialize, TS)]
pub struct PreviewReply {
    /// The pages of the PDF that was asked for.
    html: String,
    /// The names of the set's PDFs.
    files: Vec<&'static str>,
    /// The sheet's own, by which the page can tell whether the whole deal changed it.
    codes: Vec<String>,
}

impl PreviewReply {
    pub fn new(printout: &Printout, file: &str) -> Result<Self> {
        Ok(Self { html: printout.to_html(file)?, files: printout.pdf_names(), codes: first_codes(printout) })
    }
}

#[derive(Serialize, TS)]
pub struct SheetsReply {
    title: String,
    /// What the command line would write.
    files: Vec<DownloadFile>,
    /// The text of `pack.json`.
    pack: String,
    /// What to call each sheet.
    holders: Vec<String>,
    /// The codes of the first sheet.
    codes: Vec<String>,
    /// Whether the pack was made with Typst templates, which print nothing.
    has_templates: bool,
    /// Whether it was made with fonts that this site does not have.
    lacks_fonts: bool,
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
pub struct DownloadFile {
    name: &'static str,
    /// In base64.
    bytes: String,
    /// The sides of paper that it takes, if it is a PDF.
    sides: Option<usize>,
}

impl From<SetFile> for DownloadFile {
    fn from(SetFile { name, bytes, sides }: SetFile) -> Self {
        Self { name, bytes: BASE64_STANDARD.encode(bytes), sides }
    }
}

impl SheetsReply {
    pub fn new(printout: &Printout, site: &SheetSite, strangers: Vec<String>) -> Result<Self> {
        let Printout { pack, set, .. } = printout;
        let styling = pack.styling.as_ref();
        Ok(Self {
            title: set.options.title().to_owned(),
            files: printout.files()?.into_iter().map(DownloadFile::from).collect(),
            pack: pack.write(),
            holders: pack.holders(&set.strings),
            codes: first_codes(printout),
            has_templates: styling.is_some_and(|styling| !styling.templates.is_empty()),
            lacks_fonts: styling.is_some_and(|styling| !styling.has_its_fonts_among(&site.font_paths())),
            shared: printout.shared,
            is_personal: pack.has_personal_sheets(),
            overruns: printout.overruns.iter().map(|overrun| overrun.name.clone()).collect(),
            strangers,
        })
    }
}

fn first_codes(printout: &Printout) -> Vec<String> {
    printout.pack.sheets.first().map(|sheet| sheet.codes.clone()).unwrap_or_default()
}
