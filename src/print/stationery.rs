//! A site's fonts, logo and footer, and the computer's fonts, made ready for sheets.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use typst_kit::fonts::FontStore;

use super::{fonts, handout, png};
use crate::error::{Error, Result};
use crate::files::source::{SETTINGS, Source};
use crate::sheets::pack::SheetStyle;
use crate::sheets::stationery::Stationery;
use crate::sheets::text::{Font, FontData, Fonts, Letters};

/// The box that a logo is fitted to, in pixels. That is about 750 to an inch on paper.
const LOGO_WIDTH: f64 = 1200.0;
const LOGO_HEIGHT: f64 = 300.0;

/// `[sheets]` in `site.toml`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct SheetSettings {
    /// The path of a picture in the site.
    pub logo: Option<String>,
    pub footer: Option<String>,
    pub font: Option<String>,
}

impl SheetSettings {
    /// The same with the logo itself in place of its path, as a pack and the sheet maker hold it.
    ///
    /// # Errors
    ///
    /// Fails if the logo is not there, or is not a picture.
    pub fn style(&self, source: &Source) -> Result<SheetStyle> {
        let logo = self.logo.as_deref().map(|path| logo_as_png(path, source)).transpose();
        Ok(SheetStyle {
            logo: logo.map_err(|error| error.at(SETTINGS))?.map(|png| BASE64_STANDARD.encode(png)),
            footer: self.footer.clone(),
            font: self.font.clone(),
        })
    }
}

/// Any picture that a browser shows, on white and at a size that suits paper.
fn logo_as_png(path: &str, source: &Source) -> Result<Vec<u8>> {
    let bytes = source.logo(path).ok_or_else(|| {
        Error::new(format!("the logo `{path}` is not in the site"))
            .with_hint("give its path from the site's folder, as in logo = \"static/crest.png\"")
    })?;
    let (width, height) = handout::pixels(bytes).ok_or_else(|| {
        Error::new(format!("the logo `{path}` is not a picture that can be read"))
            .with_hint("save it as PNG, JPEG or SVG")
    })?;
    // The renderer tells the format by the contents, as `pixels` did.
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\">\
         <image width=\"{width}\" height=\"{height}\" href=\"data:text/plain;base64,{}\"/></svg>",
        BASE64_STANDARD.encode(bytes)
    );
    png::png(&svg, LOGO_WIDTH.min(LOGO_HEIGHT * width / height).ceil() as u32)
}

/// Those of the bundled fonts that sheets are set in, in order of preference.
pub fn built_in_fonts() -> Vec<FontData> {
    fonts::FOR_SHEETS.into_iter().map(|data| Arc::new(data) as FontData).collect()
}

/// The site's own font files, each with its path.
pub fn site_fonts(source: &Source) -> Vec<(String, FontData)> {
    fonts::files_of(source)
        .map(|(path, data)| (path.to_owned(), Arc::new(data.to_vec()) as FontData))
        .collect()
}

/// The stationery of `style`, with the fonts of `source` and then the computer's.
///
/// # Errors
///
/// Fails if one of the site's fonts cannot be read, or if `style` does not go with them.
pub fn stationery(style: &SheetStyle, source: &Source) -> Result<Stationery> {
    let fonts = Fonts::new(&built_in_fonts(), &site_fonts(source))?;
    let computers = ComputersFonts { all: LazyLock::new(fonts::last_resorts), loaded: Mutex::default() };
    let fallback =
        Box::new(move |letters: &str| computers.find(letters).map_or(Letters::Missing, Letters::Font));
    Stationery::new(style, fonts, fallback).map_err(|error| error.into_failure().at(SETTINGS))
}

/// They are searched for only when a letter needs them.
struct ComputersFonts {
    all: LazyLock<FontStore>,
    /// By their places in `all`.
    loaded: Mutex<BTreeMap<usize, Option<Arc<Font>>>>,
}

impl ComputersFonts {
    fn find(&self, letters: &str) -> Option<Arc<Font>> {
        let first = letters.chars().next()?;
        let infos = (0..).map_while(|index| Some((index, self.all.book().info(index)?)));
        let candidates = infos.filter(|(_, info)| info.coverage.contains(first.into()));
        candidates
            .filter_map(|(index, _)| self.load(index))
            .find(|font| font.may_be_embedded() && font.covers(letters))
    }

    fn load(&self, index: usize) -> Option<Arc<Font>> {
        let read = || {
            let font = self.all.font(index)?;
            Font::new(Arc::new(font.data().clone()), font.index()).map(Arc::new)
        };
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner).entry(index).or_insert_with(read).clone()
    }
}
