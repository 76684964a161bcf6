//! The text of a PDF, in the order in which it is drawn.

use hayro_interpret::font::Glyph;
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, GlyphDrawMode, Image, InterpreterCache, InterpreterSettings, Paint,
    PathDrawMode, SoftMask, interpret_page,
};
use kurbo::{Affine, BezPath, Rect};

pub fn of(pdf: &Pdf) -> String {
    let cache = InterpreterCache::new();
    let mut collector = TextCollector::default();
    for page in pdf.pages().iter() {
        let settings = InterpreterSettings::default();
        let mut context = Context::new(Affine::IDENTITY, Rect::ZERO, &cache, pdf.xref(), settings);
        interpret_page(page, &mut context, &mut collector);
    }
    collector.text
}

/// Stands in for a painter, and keeps only the letters.
#[derive(Default)]
struct TextCollector {
    text: String,
}

impl Device<'_> for TextCollector {
    fn draw_glyph(&mut self, glyph: &Glyph, _: Affine, _: Affine, _: &Paint, _: &GlyphDrawMode) {
        match glyph.as_unicode() {
            Some(BfString::Char(letter)) => self.text.push(letter),
            Some(BfString::String(letters)) => self.text.push_str(&letters),
            None => self.text.push(char::REPLACEMENT_CHARACTER),
        }
    }

    fn draw_path(&mut self, _: &BezPath, _: Affine, _: &Paint, _: &PathDrawMode) {}

    fn draw_image(&mut self, _: Image, _: Affine) {}

    fn set_soft_mask(&mut self, _: Option<SoftMask>) {}

    fn set_blend_mode(&mut self, _: BlendMode) {}

    fn push_clip_path(&mut self, _: &ClipPath) {}

    fn pop_clip_path(&mut self) {}

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask>, _: BlendMode) {}

    fn pop_transparency_group(&mut self) {}
}
