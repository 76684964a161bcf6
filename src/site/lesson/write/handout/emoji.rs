//! Emoji on paper. No bundled font has them, and one in a heading should not cost a lesson its handout.
//! The computer's fonts are not tried, as a PDF cannot take an emoji from all of those that have one.

use crate::error::Error;
use crate::site::BuildContext;
use crate::site::page::Page;

/// It keeps a row of emoji countable.
const STAND_IN: char = '●';
const KEYCAP: char = '\u{20e3}';

fn is_unprintable(letter: char, build: &BuildContext) -> bool {
    matches!(letter, '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
        && build.renderer().is_ok_and(|renderer| !renderer.has_own_font_for(&letter.to_string()))
}

/// `text` with a plain sign for each emoji that no font has.
pub fn printable(text: &str, build: &BuildContext) -> String {
    // Emoji that are joined make one picture.
    String::from_iter(text.chars().filter_map(|letter| printable_letter(letter, build)))
        .replace(&format!("\u{200d}{STAND_IN}"), "")
}

pub fn warning(page: &Page, build: &BuildContext) -> Option<Error> {
    let letter =
        page.front.title.chars().chain(page.body().chars()).find(|&letter| is_unprintable(letter, build))?;
    let warning = Error::new(format!(
        "no font has `{letter}`, so on paper such emoji are plain signs, most of them {STAND_IN}"
    ));
    Some(
        warning
            .at(page.place_of_letter(letter))
            .with_hint("to print them, put an emoji font in the site's fonts/ folder"),
    )
}

fn printable_letter(letter: char, build: &BuildContext) -> Option<char> {
    match letter {
        KEYCAP | '\u{fe0f}' => None,
        _ if !is_unprintable(letter, build) => Some(letter),
        '✅' => Some('✓'),
        '❌' | '❎' => Some('✗'),
        '⭐' => Some('★'),
        '⬜' => Some('□'),
        '⬛' => Some('■'),
        // A skin tone.
        '\u{1f3fb}'..='\u{1f3ff}' => None,
        _ => Some(STAND_IN),
    }
}
