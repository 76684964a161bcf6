//! What a site gains once its address is known: a sitemap, and images for shared links.

use super::address::BaseUrl;
use crate::error::Result;
use crate::figure::{Figure, Palette};
use crate::print::png::png;
use crate::sheets::layout::escape;

/// The size that sites which preview links ask for.
const CARD_WIDTH: u32 = 1200;
const CARD_HEIGHT: u32 = 630;
const MARGIN: f64 = 40.0;

pub fn sitemap(base_url: &BaseUrl, pages: impl Iterator<Item = String>) -> String {
    let urls: String =
        pages.map(|path| format!("<url><loc>{}</loc></url>\n", escape(&base_url.join(&path)))).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{urls}</urlset>\n"
    )
}

/// A figure in the middle of a card. Those who show it set the page's title beside it.
///
/// # Errors
///
/// Fails if the figure cannot be painted.
pub fn share_image(figure: &Figure) -> Result<Vec<u8>> {
    let width = f64::from(CARD_WIDTH);
    let height = f64::from(CARD_HEIGHT);
    let view = figure.view;
    let scale = f64::min((width - 2.0 * MARGIN) / view.width(), (height - 2.0 * MARGIN) / view.height());
    let mut card = figure.clone();
    card.view = kurbo::Rect::from_center_size(view.center(), (width / scale, height / scale));
    png(&card.to_svg(Palette::Colour), CARD_WIDTH)
}
