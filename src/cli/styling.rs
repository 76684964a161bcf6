//! The words, logo and footer that a pack keeps, so that a reprint looks as the first printing did.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::language::strings_in;
use crate::error::Result;
use crate::files::source::{STRINGS, Source, strings_path};
use crate::files::write::Files;
use crate::locale::{ENGLISH, Languages, is_tag};
use crate::print::fonts;
use crate::sheets::pack::{Pack, SheetStyle, Styling};
use crate::sheets::{Pupil, SheetOptions};

/// What to do about an edited Typst template for sheets.
pub const IN_PLACE_OF_TEMPLATES: &str =
    "set `logo`, `footer` or `font` under [sheets] in the site's site.toml";

pub fn record_styling(pack: &mut Pack, style: SheetStyle, source: &Source) -> Result<()> {
    let fonts = fonts::files_of(source).map(|(path, _)| path.to_owned()).collect();
    pack.record_styling(style, fonts, &|tag| Ok(source.translation(tag)?.own_for_packs()))
}

/// A site with the strings of `styling`. `usual` is the teacher's language.
pub fn source_of(styling: &Styling, usual: &str) -> Source {
    let languages = styling.translations.iter().map(|(tag, own)| (tag.as_str(), own));
    let strings =
        languages.chain([(usual, &styling.strings)]).filter(|(tag, _)| is_tag(tag)).map(|(tag, own)| {
            let table =
                toml::Table::from_iter(own.iter().map(|(key, text)| (key.clone(), text.as_str().into())));
            (
                if tag == ENGLISH { STRINGS.to_owned() } else { strings_path(tag) },
                table.to_string().into_bytes(),
            )
        });
    Source::embedded_with(Files::from_iter(strings))
}

/// The site that `pack` was made with, as far as it holds that.
pub fn packed_source(pack: &Pack) -> Source {
    pack.styling.as_ref().map_or_else(Source::embedded, |styling| source_of(styling, pack.options.tag()))
}

/// The strings that a set with these options and pupils needs.
pub fn languages_of(source: &Source, options: &SheetOptions, pupils: &[Pupil]) -> Result<Languages> {
    let strings = |tag: &str| strings_in(source.language_named(tag)?, source);
    let mut of_pupils = BTreeMap::new();
    for tag in pupils.iter().filter_map(|pupil| options.own_language(pupil.language.as_deref())) {
        if let Entry::Vacant(free) = of_pupils.entry(tag) {
            let own = strings(free.key())?;
            free.insert(own);
        }
    }
    Ok(Languages { usual: strings(options.tag())?, of_pupils })
}
