//! Knowing a PDF that has pupils' names on it.
//!
//! Those of this release say so in their keywords. Those of the earlier releases, and those that a browser
//! printed from their sheet maker, are known by their words.

use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::hayro_syntax::object::dict::keys::BASE_FONT;
use hayro_interpret::hayro_syntax::object::{Name, Object};

use super::pdf_text;
use super::words::{SheetWords, without_spaces};

/// The keyword of a PDF that has names on it.
const KEYWORD: &str = "pencilproof-class";
/// No name takes more bytes than this.
const MAX_NAME_BYTES: usize = 800;

pub fn has_names(bytes: &[u8], words: &SheetWords) -> bool {
    let Ok(pdf) = Pdf::new(bytes.to_vec()) else { return false };
    if holds(pdf.metadata().keywords.as_deref().unwrap_or_default(), KEYWORD) {
        return true;
    }
    if !may_be_ours(&pdf) {
        return false;
    }
    let text = without_spaces(&pdf_text::of(&pdf));
    has_filled_name_field(&text, words) || is_named_key(&text, words) || has_named_hints(&text, words)
}

/// Reading every page takes a while, so that is kept for a PDF which has the sheets' maker or their font.
fn may_be_ours(pdf: &Pdf) -> bool {
    holds(pdf.metadata().creator.as_deref().unwrap_or_default(), "Pencilproof")
        || pdf.objects().into_iter().any(is_sheet_font)
}

fn is_sheet_font(object: Object) -> bool {
    let font = object.into_dict().and_then(|fields| fields.get::<Name>(BASE_FONT));
    font.is_some_and(|name| holds(&name, "Andika"))
}

/// Whether a string of a PDF, which may be in UTF-16, has an ASCII `word` in it.
fn holds(string: &[u8], word: &str) -> bool {
    String::from_utf8_lossy(string).replace('\0', "").contains(word)
}

/// The head of a sheet reads "Name Ada Class Date", and that of a sheet for anybody "Name Class Date".
fn has_filled_name_field(text: &str, words: &SheetWords) -> bool {
    let mut heads = words.class.splits(text).filter(|(_, after)| words.date.starts(after));
    heads.any(|(before, _)| {
        let nearby = &before[before.ceil_char_boundary(before.len().saturating_sub(MAX_NAME_BYTES))..];
        let is_blank = words.name.ends(nearby.trim_end_matches(['_', '.', ':']));
        !is_blank && words.name.splits(nearby).next().is_some()
    })
}

/// A key gives its seed, and then a grid whose second column is "Name" if the sheets have names.
fn is_named_key(text: &str, words: &SheetWords) -> bool {
    let mut grids = words.sheet_column.splits(text).filter(|(_, after)| words.name.starts(after));
    grids.any(|(before, _)| words.seed.splits(before).next().is_some())
}

/// A strip's label goes on after each "·" with "Everybody", with "Sheet B" or with a name.
fn has_named_hints(text: &str, words: &SheetWords) -> bool {
    words.hints_instruction.splits(text).take(1).any(|(_, strips)| {
        strips
            .split('·')
            .skip(1)
            .any(|owner| !words.everybody.starts(owner) && !words.sheet_label.starts(owner))
    })
}
