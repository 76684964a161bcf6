//! Text shaped into glyphs. Layout measures these glyphs and the painter draws them, so the two cannot differ.

mod font;
mod shaped;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use unicode_bidi::{BidiClass, BidiInfo, Level, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

pub use self::font::{Font, FontData, Fonts, Glyph, Typeface};
pub use self::shaped::{Run, ShapedText};
use crate::error::{Error, excerpt};

/// What to do about a letter that no font has.
pub const ADD_A_FONT: &str = "install a font that has it, such as one of the Noto fonts, or put the font's \
    .ttf or .otf file in DIR/fonts/ and add --site DIR";

/// What draws some letters.
#[derive(Clone)]
pub enum Letters {
    Font(Arc<Font>),
    Picture(Arc<Lettering>),
    /// Nothing can. Such text is measured, but cannot be printed.
    Missing,
}

/// Letters that a browser has drawn, in a font that the engine cannot have.
pub struct Lettering {
    /// It is [`Self::HEIGHT`] ems tall, with the baseline [`Self::BASELINE`] ems from its top.
    pub png: Vec<u8>,
    /// In ems.
    pub width: f32,
}

impl Lettering {
    pub const HEIGHT: f64 = 1.8;
    pub const BASELINE: f64 = 1.25;
}

/// Where to turn for letters that none of the [`Fonts`] has.
pub type Fallback = Box<dyn Fn(&str) -> Letters + Send + Sync>;

type ShapedTexts = Mutex<BTreeMap<String, Arc<ShapedText>>>;

/// Shapes each text once, however often it is asked for.
pub struct Typesetter {
    fonts: Fonts,
    fallback: Fallback,
    /// By typeface, and by whether the page runs from right to left.
    shaped: [[ShapedTexts; 2]; Typeface::COUNT],
    missing: Mutex<BTreeSet<String>>,
}

impl Typesetter {
    pub fn new(fonts: Fonts, fallback: Fallback) -> Self {
        Self { fonts, fallback, shaped: Default::default(), missing: Mutex::default() }
    }

    /// One with the built-in fonts alone, which measures alike on every computer and for every site.
    pub fn built_in(&self) -> Self {
        Self::new(self.fonts.built_in(), Box::new(|_| Letters::Missing))
    }

    pub fn fonts(&self) -> &Fonts {
        &self.fonts
    }

    /// The pieces of text that nothing could draw, of all that has been shaped.
    pub fn missing(&self) -> Vec<String> {
        self.missing.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }

    /// The first letter of `text` that nothing can draw.
    pub fn missing_letter(&self, text: &str) -> Option<char> {
        self.shape(text, Typeface::BoldText, false).first_missing()?.chars().next()
    }

    pub fn shape(&self, text: &str, typeface: Typeface, page_is_right_to_left: bool) -> Arc<ShapedText> {
        let cache = &self.shaped[typeface as usize][usize::from(page_is_right_to_left)];
        if let Some(known) = cache.lock().unwrap_or_else(PoisonError::into_inner).get(text) {
            return Arc::clone(known);
        }
        let right_to_left = is_right_to_left(text, page_is_right_to_left);
        let shaped = Arc::new(ShapedText::new(text, right_to_left, self.runs(text, typeface, right_to_left)));
        cache.lock().unwrap_or_else(PoisonError::into_inner).insert(text.to_owned(), Arc::clone(&shaped));
        shaped
    }

    /// Cuts `text` wherever its font or its direction changes, and shapes each piece.
    fn runs(&self, text: &str, typeface: Typeface, right_to_left: bool) -> Vec<Run> {
        let base = if right_to_left { Level::rtl() } else { Level::ltr() };
        let levels = BidiInfo::new(text, Some(base)).levels;
        let breaks: BTreeSet<usize> = unicode_linebreak::linebreaks(text).map(|(at, _)| at).collect();
        let mut pieces: Vec<(Range<usize>, Option<&Arc<Font>>)> = Vec::new();
        for (start, cluster) in text.grapheme_indices(true) {
            if cluster.contains(char::is_control) {
                continue;
            }
            let font = self.fonts.for_cluster(cluster, typeface);
            let end = start + cluster.len();
            // A picture of letters cannot be broken later, so it ends wherever a line may.
            let can_join = font.is_some() || !breaks.contains(&start);
            match pieces.last_mut() {
                Some((range, last))
                    if can_join
                        && range.end == start
                        && levels[range.start] == levels[start]
                        && last.map(Arc::as_ptr) == font.map(Arc::as_ptr) =>
                {
                    range.end = end;
                }
                _ => pieces.push((start..end, font)),
            }
        }
        let mut runs = Vec::new();
        for (range, font) in pieces {
            let letters = font.cloned().map_or_else(|| self.fall_back(&text[range.clone()]), Letters::Font);
            let needs_thickening =
                typeface.is_bold() && font.is_some_and(|font| self.fonts.lacks_its_bold(font));
            runs.push(Run::new(text, range.clone(), levels[range.start], letters, needs_thickening));
        }
        runs
    }

    fn fall_back(&self, piece: &str) -> Letters {
        let letters = (self.fallback)(piece);
        if matches!(letters, Letters::Missing) {
            self.missing.lock().unwrap_or_else(PoisonError::into_inner).insert(piece.to_owned());
        }
        letters
    }
}

/// No font can draw `letters`, which stand in `text`.
pub fn no_font(letters: &str, text: &str) -> Error {
    let number = letters.chars().next().map_or(0, u32::from);
    Error::new(format!("no font can show `{}` (U+{number:04X}) in `{}`", excerpt(letters), excerpt(text)))
        .with_hint(ADD_A_FONT)
}

/// A text runs the way of its page, unless all its letters run the other way, as those of a name may.
fn is_right_to_left(text: &str, page_is_right_to_left: bool) -> bool {
    let has_left_to_right = text.chars().any(|letter| bidi_class(letter) == BidiClass::L);
    let has_right_to_left =
        text.chars().any(|letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL));
    if has_left_to_right == has_right_to_left { page_is_right_to_left } else { has_right_to_left }
}
