//! Fonts: the bundled ones, then a site's own, and the computer's only for letters that those lack.

use std::sync::OnceLock;

use typst::foundations::Bytes;
use typst::text::{Font, FontFlags, FontInfo, FontVariant};
use typst_kit::fonts::{FontPath, FontStore};

use crate::error::{Error, Result};
use crate::files::source::Source;

pub static BUNDLED: [&[u8]; 6] = [
    include_bytes!("../../assets/fonts/Andika-Regular.ttf"),
    include_bytes!("../../assets/fonts/Andika-Bold.ttf"),
    include_bytes!("../../assets/fonts/Andika-Italic.ttf"),
    // Before DejaVu, which has only some of the letters: a word that changes font does not join up.
    include_bytes!("../../assets/fonts/NotoNaskhArabic-Regular.ttf"),
    include_bytes!("../../assets/fonts/DejaVuSans.ttf"),
    include_bytes!("../../assets/fonts/DejaVuMathTeXGyre.ttf"),
];

/// Sheets have no italics and no formulas.
pub static FOR_SHEETS: [&[u8]; 4] = [BUNDLED[0], BUNDLED[1], BUNDLED[3], BUNDLED[4]];
pub(super) static BOLD: &[u8] = BUNDLED[1];
static MATH: &[u8] = BUNDLED[5];

const ENDINGS: [&str; 4] = [".ttf", ".otf", ".ttc", ".otc"];

pub struct Fonts {
    /// The bundled fonts and the site's, in order of preference.
    own: Vec<Font>,
    narrow: FontStore,
    /// With the computer's fonts too, which are searched for at most once.
    wide: OnceLock<FontStore>,
}

impl Fonts {
    pub fn new(source: &Source) -> Result<Self> {
        let mut own: Vec<Font> = BUNDLED.into_iter().flat_map(|data| Font::iter(Bytes::new(data))).collect();
        for (path, data) in files_of(source) {
            let before = own.len();
            own.extend(Font::iter(Bytes::new(data.to_vec())));
            if own.len() == before {
                return Err(Error::new("this is not a font that can be read")
                    .at(path)
                    .with_hint("replace it with a TrueType or OpenType font"));
            }
        }
        // The handouts' font for code comes last, so that no other text falls back on it.
        let code = ratex_katex_fonts::ttf_bytes("KaTeX_Typewriter-Regular.ttf").unwrap_or_default();
        own.extend(Font::iter(Bytes::new(code.into_owned())));
        Ok(Self { narrow: store(&own), own, wide: OnceLock::new() })
    }

    /// The families that a template should try, in order.
    pub fn families(&self) -> Vec<&str> {
        let mut families: Vec<&str> = self.own.iter().map(|font| font.info().family.as_str()).collect();
        families.dedup();
        families
    }

    /// Whether `text` can be shown without the computer's fonts.
    pub fn suffice_for(&self, text: &str) -> bool {
        text.chars().all(|letter| shows(&self.narrow, letter))
    }

    /// The first letter of `text` that no font has, not even the computer's.
    pub fn missing(&self, text: &str) -> Option<char> {
        text.chars().find(|&letter| !shows(&self.narrow, letter) && !shows(self.store(true), letter))
    }

    pub fn store(&self, wide: bool) -> &FontStore {
        if !wide {
            return &self.narrow;
        }
        self.wide.get_or_init(|| {
            let families = self.families();
            let mut store = store(&self.own);
            store.extend(
                of_computer().into_iter().filter(|(_, info)| !families.contains(&info.family.as_str())),
            );
            store
        })
    }
}

/// The font files in the site's `fonts/`, each with its path.
pub fn files_of(source: &Source) -> impl Iterator<Item = (&str, &[u8])> {
    source
        .under("fonts/")
        .filter(|(path, _)| ENDINGS.iter().any(|ending| path.to_lowercase().ends_with(ending)))
}

/// Where a sheet looks for a letter that its own fonts lack.
pub fn last_resorts() -> FontStore {
    let mut store = store(&Vec::from_iter(Font::iter(Bytes::new(MATH))));
    store.extend(of_computer());
    store
}

/// The plainest come first. Ties between fonts go to the first, so the order must not be the file system's.
fn of_computer() -> Vec<(FontPath, FontInfo)> {
    let mut found: Vec<_> = typst_kit::fonts::system().filter(|(_, info)| !info.is_last_resort()).collect();
    found.sort_by_cached_key(|(file, info)| {
        let is_fixed_width = info.flags.contains(FontFlags::MONOSPACE);
        (info.variant != FontVariant::default(), is_fixed_width, file.path.clone(), file.index)
    });
    found
}

fn store(fonts: &[Font]) -> FontStore {
    let mut store = FontStore::new();
    store.extend(fonts.iter().map(|font| (font.clone(), font.info().clone())));
    store
}

fn shows(store: &FontStore, letter: char) -> bool {
    // Some fonts list letters for which they have no glyph.
    let has_glyph = |font: Font| {
        let face = ttf_parser::Face::parse(font.data(), font.index());
        face.is_ok_and(|face| face.glyph_index(letter).is_some_and(|glyph| glyph.0 != 0))
    };
    letter.is_ascii()
        || typst::text::is_default_ignorable(letter)
        || (0..).map_while(|index| Some((index, store.book().info(index)?))).any(|(index, info)| {
            info.coverage.contains(letter.into()) && store.font(index).is_some_and(has_glyph)
        })
}
