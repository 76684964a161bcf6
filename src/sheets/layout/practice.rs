//! The QR code that leads from a sheet to the site's practice page.
//!
//! Its link names kinds and nothing else, so it tells nothing of the sheet's own puzzles or of the pupil's level.

use std::sync::Arc;

use kurbo::{BezPath, Rect, Shape as _};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::error::{Error, Result};
use crate::figure::{Figure, Ink, Mark};
use crate::sheets::class_set::ClassSet;
use crate::sheets::flat_figure::FlatFigure;

const PAGE: &str = "practice.html";
/// The side of a square of the code. It is large enough to come through a copier.
const SQUARE_MM: f64 = 0.5;
/// The blank squares that a reader needs all round.
const QUIET: f64 = 4.0;

/// The code, if the set asks for one.
pub fn qr_code(set: &ClassSet) -> Result<Option<Arc<FlatFigure>>> {
    let Some(site) = &set.options.practice else { return Ok(None) };
    let kinds: Vec<&str> = set.contents.kinds.iter().map(|kind| kind.name).collect();
    let query = if kinds.is_empty() { String::new() } else { format!("?kinds={}", kinds.join(",")) };
    Ok(Some(FlatFigure::new(&figure(format!("{site}{PAGE}{query}"))?).into()))
}

fn figure(link: String) -> Result<Figure> {
    let code = QrCode::encode_text(&link, QrCodeEcc::Medium)
        .map_err(|_| Error::usage("the site's address is too long for a QR code"))?;
    let mut dark = BezPath::new();
    for y in 0..code.size() {
        let row: Vec<i32> = (0..code.size()).filter(|&x| code.get_module(x, y)).collect();
        for run in row.chunk_by(|left, right| left + 1 == *right) {
            let bar = Rect::from_origin_size((f64::from(run[0]), f64::from(y)), (run.len() as f64, 1.0));
            dark.extend(bar.path_elements(0.1));
        }
    }
    let view = Rect::new(0.0, 0.0, code.size().into(), code.size().into()).inflate(QUIET, QUIET);
    let mut figure = Figure::new(view, String::new(), link);
    figure.print_width_mm = view.width() * SQUARE_MM;
    figure.add(Mark::path(dark).fill(Ink::Pen).class("qr"));
    Ok(figure)
}
