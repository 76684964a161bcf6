//! Paints RaTeX's layout as SVG. Letters become outlines, so that neither a page nor a PDF needs a font.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use ratex_font::{FontId, katex_ttf_glyph_char};
use ratex_layout::layout_options::FallbackGlyphMetrics;
use ratex_types::color::Color;
use ratex_types::display_item::{DisplayItem, DisplayList};
use ratex_types::path_command::PathCommand;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::print::fonts::BUNDLED;
use crate::print::handout::MathDrawing;
use crate::sheets::layout::escape;

/// The SVG's units in an em.
const EM: f64 = 1000.0;
/// In ems. A PDF clips a picture, and slanted letters overhang their boxes.
const BLEED: f64 = 0.5;

/// Lengths are in ems: `height` above the baseline, and `depth` below it.
pub struct Drawing {
    pub width: f64,
    pub height: f64,
    pub depth: f64,
    left: f64,
    items: Vec<DisplayItem>,
}

impl Drawing {
    pub fn new(DisplayList { items, width, height, depth }: DisplayList) -> Self {
        let height = height.max(0.01 - depth);
        Self { width: width.max(0.001), height, depth, left: 0.0, items }
    }

    pub fn is_blank(&self) -> bool {
        self.items.is_empty() && self.width < 0.01
    }

    /// Just what lies past `edge`, if anything does.
    pub fn right_of(mut self, edge: f64) -> Option<Self> {
        use DisplayItem::{GlyphPath, Line, Path, Rect};
        self.items
            .retain(|(GlyphPath { x, .. } | Line { x, .. } | Rect { x, .. } | Path { x, .. })| *x > edge);
        (!self.items.is_empty()).then_some(Self { left: edge, width: self.width - edge, ..self })
    }

    pub fn on_page(&self, glyphs: &mut Glyphs) -> String {
        let Self { width, depth, .. } = self;
        format!(
            "<svg aria-hidden=\"true\" viewBox=\"{}\" style=\"width:{width:.3}em;vertical-align:{:.3}em\">{}</svg>",
            self.view(0.0),
            -depth,
            self.paint(glyphs)
        )
    }

    pub fn printed(&self) -> MathDrawing {
        let mut glyphs = Glyphs::default();
        let view = self.view(BLEED);
        let shapes = self.paint(&mut glyphs);
        let definitions = glyphs.definitions();
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{view}\">{definitions}{shapes}</svg>"
        );
        let letters = self.items.iter().filter_map(|item| match item {
            DisplayItem::GlyphPath { char_code, .. } => char::from_u32(*char_code),
            _ => None,
        });
        let letters = String::from_iter(letters.filter(is_searchable));
        // A heading that is all math takes its bookmark from these, and must have one.
        let letters = if letters.is_empty() { "…".to_owned() } else { letters };
        MathDrawing { svg, width: self.width, height: self.height, depth: self.depth, bleed: BLEED, letters }
    }

    fn view(&self, bleed: f64) -> String {
        let width = self.width + 2.0 * bleed;
        let height = self.height + self.depth + 2.0 * bleed;
        numbers(&[self.left - bleed, -bleed, width, height])
    }

    fn paint(&self, glyphs: &mut Glyphs) -> String {
        let shape = |item: &DisplayItem| match *item {
            DisplayItem::GlyphPath { x, y, scale, ref font, char_code, color } => {
                let at = numbers(&[x, y]);
                let fill = fill(color);
                let scale = if scale == 1.0 { String::new() } else { format!("scale({scale:.3})") };
                let placed = format!("transform=\"translate({at}){scale}\"{fill}");
                let letter = char::from_u32(char_code).unwrap_or(char::REPLACEMENT_CHARACTER);
                // The bold italic font has old-style digits, in which a 1 looks like an I.
                let font =
                    if font == "Math-BoldItalic" && letter.is_ascii_digit() { "Main-Bold" } else { font };
                match glyphs.add(font, letter) {
                    Some(id) => format!("<use href=\"#{id}\" {placed}/>"),
                    None if letter.is_control() || letter.is_whitespace() => String::new(),
                    None => {
                        format!("<text font-size=\"{EM}\" {placed}>{}</text>", escape(&letter.to_string()))
                    }
                }
            }
            DisplayItem::Line { x, y, width, thickness, color, dashed } => {
                let dashes = if dashed { " stroke-dasharray=\"150\"" } else { "" };
                let line = numbers(&[x, y, x + width, y]);
                let stroke = stroke(color, thickness);
                format!("<path d=\"M{line}\"{stroke}{dashes}/>")
            }
            DisplayItem::Rect { x, y, width, height, color } => {
                let corners = [x, y, x + width, y, x + width, y + height, x, y + height];
                format!("<path d=\"M{}Z\"{}/>", numbers(&corners), fill(color))
            }
            DisplayItem::Path { x, y, ref commands, fill: is_filled, color } => {
                let at = numbers(&[x, y]);
                let paint = if is_filled { fill(color) } else { stroke(color, 0.046) };
                // The parts of an arrow overlap, and in one path they would cancel.
                let parts = commands.chunk_by(|_, next| !matches!(next, PathCommand::MoveTo { .. }));
                let parts =
                    parts.map(|part| format!("<path d=\"{}\"/>", String::from_iter(part.iter().map(step))));
                format!("<g transform=\"translate({at})\"{paint}>{}</g>", String::from_iter(parts))
            }
        };
        self.items.iter().map(shape).collect()
    }
}

fn numbers(ems: &[f64]) -> String {
    Vec::from_iter(ems.iter().map(|length| ((length * EM).round() as i64).to_string())).join(" ")
}

fn step(command: &PathCommand) -> String {
    match *command {
        PathCommand::MoveTo { x, y } => format!("M{}", numbers(&[x, y])),
        PathCommand::LineTo { x, y } => format!("L{}", numbers(&[x, y])),
        PathCommand::QuadTo { x1, y1, x, y } => format!("Q{}", numbers(&[x1, y1, x, y])),
        PathCommand::CubicTo { x1, y1, x2, y2, x, y } => format!("C{}", numbers(&[x1, y1, x2, y2, x, y])),
        PathCommand::Close => "Z".to_owned(),
    }
}

/// Black stands for the colour of the text around it.
fn ink(color: Color) -> String {
    let [red, green, blue, alpha] =
        [color.r, color.g, color.b, color.a].map(|part| (part * 255.0).round() as u8);
    if color == Color::BLACK {
        "currentColor".to_owned()
    } else {
        format!("#{red:02x}{green:02x}{blue:02x}{alpha:02x}")
    }
}

fn fill(color: Color) -> String {
    if color == Color::BLACK { String::new() } else { format!(" fill=\"{}\"", ink(color)) }
}

fn stroke(color: Color, width: f64) -> String {
    format!(" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\"", ink(color), numbers(&[width]))
}

/// The outlines that some drawings use, by their ids.
#[derive(Default)]
pub struct Glyphs(BTreeMap<String, String>);

impl Glyphs {
    /// The id of a letter's outline, unless no font of ours has it.
    fn add(&mut self, font: &str, letter: char) -> Option<String> {
        let id = format!("{font}-{:x}", u32::from(letter));
        if !self.0.contains_key(&id) {
            let data = ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{font}.ttf"));
            let mapped = FontId::parse(font).map_or(letter, |font| katex_ttf_glyph_char(font, letter.into()));
            let (face, glyph) =
                data.as_ref().and_then(|data| find(data, mapped)).or_else(|| fallback(letter))?;
            let mut outline = Outline { path: String::new(), units: face.units_per_em().into() };
            face.outline_glyph(glyph, &mut outline);
            self.0.insert(id.clone(), outline.path);
        }
        Some(id)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn definitions(&self) -> String {
        let paths = self.0.iter().map(|(id, path)| format!("<path id=\"{id}\" d=\"{path}\"/>"));
        format!("<defs>{}</defs>", String::from_iter(paths))
    }
}

fn find(font: &[u8], letter: char) -> Option<(Face<'_>, GlyphId)> {
    let face = Face::parse(font, 0).ok()?;
    face.glyph_index(letter).map(|glyph| (face, glyph))
}

/// For a letter that KaTeX's fonts lack. The math font comes last in the list, and matches them best.
fn fallback(letter: char) -> Option<(Face<'static>, GlyphId)> {
    BUNDLED.iter().rev().find_map(|font| find(font, letter))
}

/// The sizes of those letters of `latex` that may have to come from another font.
pub fn fallback_metrics(latex: &str) -> HashMap<char, FallbackGlyphMetrics> {
    let measure = |letter: char| {
        let (face, glyph) = fallback(letter)?;
        let bounds = face.glyph_bounding_box(glyph)?;
        let em = f64::from(face.units_per_em());
        let [height, depth] = [bounds.y_max, -bounds.y_min].map(|length| f64::from(length.max(0)) / em);
        Some((
            letter,
            FallbackGlyphMetrics { width: f64::from(face.glyph_hor_advance(glyph)?) / em, height, depth },
        ))
    };
    latex.chars().filter(|letter| !letter.is_ascii()).chain(['€', '¢']).filter_map(measure).collect()
}

struct Outline {
    path: String,
    /// The font's units in an em.
    units: f64,
}

impl Outline {
    fn add(&mut self, verb: char, points: &[(f32, f32)]) {
        let ems = points.iter().flat_map(|&(x, y)| [x, -y]).map(|length| f64::from(length) / self.units);
        let _ = write!(self.path, "{verb}{}", numbers(&Vec::from_iter(ems)));
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}

fn is_searchable(letter: &char) -> bool {
    matches!(letter, '!'..='~' | 'α'..='ω') || "−×÷±≤≥°".contains(*letter)
}
