//! What the sheet maker sends with each request, as the engine holds no words and no fonts of its own.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use ts_rs::TS;

use crate::error::{Error, Result};
use crate::locale::{Languages, Strings};
use crate::sheets::SheetOptions;
use crate::sheets::pack::{OwnStrings, Pack, SheetStyle, Styling};
use crate::sheets::stationery::Stationery;
use crate::sheets::text::{FontData, Fonts, Lettering, Letters};

/// Files are in base64.
#[derive(Deserialize, TS)]
pub struct SheetSite {
    /// By tag.
    languages: BTreeMap<String, SiteStrings>,
    style: SheetStyle,
    built_in_fonts: Vec<String>,
    /// By path.
    own_fonts: BTreeMap<String, String>,
    /// The page's own drawings of the pieces of text that those fonts lack.
    #[serde(default)]
    lettering: BTreeMap<String, DrawnLetters>,
}

#[derive(Deserialize, TS)]
struct SiteStrings {
    strings: BTreeMap<String, String>,
    /// Those that the site has changed, which a pack keeps.
    #[serde(default)]
    reworded: BTreeMap<String, String>,
}

/// See [`Lettering`].
#[derive(Deserialize, TS)]
struct DrawnLetters {
    png: String,
    width: f32,
}

impl SheetSite {
    /// Those of a set with these options, with what its pack has reworded.
    pub fn languages(&self, options: &SheetOptions, styling: Option<&Styling>) -> Result<Languages> {
        let mut of_pupils = BTreeMap::new();
        for (tag, language) in &self.languages {
            let own = styling.and_then(|styling| {
                if tag == options.tag() { Some(&styling.strings) } else { styling.translations.get(tag) }
            });
            let strings =
                Strings::from_entries(language.strings.clone()).reworded(own.unwrap_or(&OwnStrings::new()));
            of_pupils.insert(tag.clone(), strings);
        }
        let unknown = || Error::unknown("language", options.tag(), self.languages.keys().map(String::as_str));
        Ok(Languages { usual: of_pupils.get(options.tag()).ok_or_else(unknown)?.clone(), of_pupils })
    }

    /// The site's, or that of the pack which has this `styling`.
    pub fn stationery(&self, styling: Option<&Styling>) -> Result<Stationery> {
        let built_in = self.built_in_fonts.iter().map(|file| font_data(file)).collect::<Result<Vec<_>>>()?;
        let own = self.own_fonts.iter().map(|(path, file)| Ok((path.clone(), font_data(file)?)));
        let fonts = Fonts::new(&built_in, &own.collect::<Result<Vec<_>>>()?)?;
        let mut drawn = BTreeMap::new();
        for (letters, DrawnLetters { png, width }) in &self.lettering {
            drawn.insert(
                letters.clone(),
                Letters::Picture(Arc::new(Lettering { png: decode(png)?, width: *width })),
            );
        }
        let style =
            styling.map_or_else(|| self.style.clone(), |styling| styling.style_with(&self.font_paths()));
        Stationery::new(
            &style,
            fonts,
            Box::new(move |letters| drawn.get(letters).cloned().unwrap_or(Letters::Missing)),
        )
    }

    pub fn font_paths(&self) -> Vec<String> {
        self.own_fonts.keys().cloned().collect()
    }

    /// Makes `pack` keep this site's words, logo and footer.
    pub fn record_in(&self, pack: &mut Pack) -> Result<()> {
        let own = |tag: &str| Ok(self.languages.get(tag).map(|it| it.reworded.clone()).unwrap_or_default());
        pack.record_styling(self.style.clone(), self.font_paths(), &own)
    }
}

fn decode(base64: &str) -> Result<Vec<u8>> {
    BASE64_STANDARD.decode(base64).map_err(|error| Error::usage(error.to_string()))
}

fn font_data(base64: &str) -> Result<FontData> {
    Ok(Arc::new(decode(base64)?))
}
