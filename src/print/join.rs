//! Finished PDFs, counted and joined.

use std::sync::Arc;

use krilla::Document;
use krilla::geom::{Point, Size};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::pdf::{Pdf, PdfDocument};
use krilla::text::{Font, TextDirection};

use super::fonts::BOLD;
use crate::error::{Error, Result};

/// In points: the size of a page's number, and how far it starts from the right edge and from the foot. That is
/// below all that the site's own PDFs print, and within a printer's reach.
const NUMBER_SIZE: f32 = 11.0;
const NUMBER_INSET: (f32, f32) = (54.0, 21.0);

pub fn page_count(pdf: &[u8]) -> Option<usize> {
    Some(Pdf::new(pdf.to_vec()).ok()?.pages().len())
}

/// The pages of each named PDF in turn, numbered from first to last. Their tags and links are not carried over.
pub fn join(title: &str, language: &str, pdfs: Vec<(&str, Vec<u8>)>) -> Result<Vec<u8>> {
    const HINT: &str = "save it again as a plain PDF with no password, or link to it outside the bundle";
    let mut joined = Document::new();
    joined.set_metadata(Metadata::new().title(title.to_owned()).language(language.to_owned()));
    let font = Font::new(BOLD.into(), 0).expect("the bundled font is valid");
    let mut numbers = 1_usize..;
    for (name, bytes) in pdfs {
        let unreadable = || Error::new(format!("`{name}` cannot be read")).with_hint(HINT);
        let pdf = Pdf::new(bytes).map_err(|_| unreadable())?;
        let sizes = Vec::from_iter(pdf.pages().iter().map(|page| page.render_dimensions()));
        let pdf = PdfDocument::new(Arc::new(pdf));
        for ((index, (width, height)), number) in sizes.into_iter().enumerate().zip(&mut numbers) {
            let size = Size::from_wh(width, height).ok_or_else(unreadable)?;
            let mut page = joined.start_page_with(PageSettings::new(size));
            let mut surface = page.surface();
            surface.draw_pdf_page(&pdf, size, index);
            let start = Point::from_xy(width - NUMBER_INSET.0, height - NUMBER_INSET.1);
            surface.draw_text(
                start,
                font.clone(),
                NUMBER_SIZE,
                &number.to_string(),
                false,
                TextDirection::Auto,
            );
        }
    }
    joined.finish().map_err(|_| Error::new("one of these PDFs cannot be joined to the rest").with_hint(HINT))
}
