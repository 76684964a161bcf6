//! The files of a report on one pack or on several.

use super::class_set::ClassSet;
use super::deal::SolvedPuzzles;
use super::layout::Layout;
use super::marks::summary::Summary;
use super::marks::{MarkedPack, gradebook};
use super::pack::Pack;
use super::pdf;
use super::set_files::SetFile;
use super::stationery::Stationery;
use crate::error::{Error, Result};
use crate::locale::Languages;

pub const FILE_NAME: &str = "report.pdf";

/// `report.pdf` and `gradebook.csv`, in the language and on the paper of the last of `packs`.
///
/// # Errors
///
/// Fails if nobody has any marks, or if no font has one of the letters.
pub fn files(packs: &[MarkedPack], stationery: &Stationery) -> Result<[SetFile; 2]> {
    let latest = packs.last().ok_or_else(|| Error::usage("no pack is named"))?;
    let summary = Summary::new(packs)?;
    // The report shows no puzzle, so none is solved for it.
    let bare = Pack { sheets: Vec::new(), examples: Vec::new(), ..latest.pack.clone() };
    let languages = Languages { usual: latest.strings.clone(), of_pupils: Default::default() };
    let set = ClassSet::new(&bare, &SolvedPuzzles::new(), &languages)?;
    let document = Layout::new(&set, stationery)?.report(&summary);
    let bytes = pdf::write(&document, &stationery.typesetter)?;
    Ok([
        SetFile { name: FILE_NAME, bytes, sides: Some(document.side_count()) },
        SetFile {
            name: gradebook::FILE_NAME,
            bytes: gradebook::to_csv(&summary, &latest.strings).into_bytes(),
            sides: None,
        },
    ])
}
