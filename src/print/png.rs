//! Figures as PNG, through `resvg`.

use std::sync::Arc;

use resvg::{tiny_skia, usvg};

use super::fonts;
use crate::error::{Error, Result};

/// The longest side of an image, in pixels.
pub const MAX_PIXELS: u32 = 8_000;

/// Paints `svg` on white, `width` pixels wide.
pub fn png(svg: &str, width: u32) -> Result<Vec<u8>> {
    let mut options = usvg::Options::default();
    for font in fonts::BUNDLED {
        options.fontdb_mut().load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }
    // A logo may be any SVG: its words need some font, and it may not bring in files from the computer.
    options.font_family = "Andika".to_owned();
    options.fontdb_mut().set_serif_family("Andika");
    options.fontdb_mut().set_sans_serif_family("DejaVu Sans");
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    let tree = usvg::Tree::from_str(svg, &options)
        .map_err(|error| Error::new(format!("cannot read the figure: {error}")))?;
    let scale = width as f32 / tree.size().width();
    let height = (tree.size().height() * scale).round().max(1.0) as u32;
    let too_large = || {
        Error::new(format!("an image of {width} by {height} pixels is too large")).with_hint(format!(
            "choose a --width that keeps both sides within {MAX_PIXELS}, or write SVG or PDF"
        ))
    };
    if width.max(height) > MAX_PIXELS {
        return Err(too_large());
    }
    let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or_else(too_large)?;
    pixmap.fill(tiny_skia::Color::WHITE);
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(|error| Error::new(format!("cannot encode the image: {error}")))
}
