//! Tells Markdown's signs from those of arithmetic. Whatever could be arithmetic is printed as it was typed.

use pulldown_cmark::Tag;

use super::element::Element;
use crate::site::lesson::calls::MARK;

patterns! {
    /// What stands between two quoted or listed signs, as in `(*) or (*)` and `|a|*|b|*|c|`.
    BETWEEN_SIGNS = r"^\*+(?:[)\]},;/]|\|.*\|\*+$)";
    /// What stands between two blanks, as in `__/__`, `__x__`, `__% of (__` and `_5 + 3_`.
    BETWEEN_BLANKS = r#"(?x) ^_{4} | ^__+[xX]_+$ | ^_+[^\w\u{fdd0}(\["'“‘«*`<¿¡~\\!] | [-(\[=+×÷/]_+$
        | ^_+[^\pL\u{fdd0}]*[^\w.\u{fdd0}][^\pL\u{fdd0}]*$"#;
    /// What follows an apostrophe, and not a prime.
    IN_A_WORD = r"^(?:\pL{2}|[stmd]\b)";
    PLURAL = r"\pL{2}s$";
}

/// Whether a term can end with it. Chinese and the like have no spaces, so their letters do not count.
pub fn ends_term(letter: char) -> bool {
    letter.is_numeric()
        || letter.is_alphabetic() && letter < '\u{530}'
        || letter == MARK
        || ")]}!%'°".contains(letter)
}

pub fn starts_term(letter: char) -> bool {
    ends_term(letter) && !")]}!%'°".contains(letter) || "([{-−√$£€".contains(letter)
}

/// The signs around some emphasis, if they are times signs, powers or blanks. `run` is the text before it in
/// its own paragraph or cell.
pub fn arithmetic_signs<'e>(emphasis: &'e Element, run: &str) -> Option<&'e str> {
    let typed = emphasis.typed();
    let signs = match emphasis.tag()? {
        Tag::Strikethrough if !typed.starts_with("~~") => return Some("~"),
        Tag::Strong | Tag::Strikethrough => &typed[..2],
        Tag::Emphasis => &typed[..1],
        _ => return None,
    };
    let sign = signs.chars().next()?;
    let inside = typed.trim_matches(sign);
    let before = emphasis.before().trim_end_matches(sign);
    let after = emphasis.after().trim_start_matches(sign);
    let follows_term = before.ends_with(ends_term) || run.trim_end_matches(sign).ends_with(['|', '?', '□']);
    let opens_after_term = follows_term && inside.starts_with(starts_term);
    let closes_in_term = inside.ends_with(char::is_numeric) && after.starts_with(char::is_numeric)
        || inside.ends_with(ends_term) && after.starts_with(|next: char| next.is_ascii_alphanumeric());
    let is_arithmetic = opens_after_term
        && (after.starts_with(starts_term) || after.starts_with(['|', '?', '□']))
        || inside.contains(char::is_whitespace) && (opens_after_term || closes_in_term)
        || BETWEEN_SIGNS.is_match(typed)
        || sign == '_' && (BETWEEN_BLANKS.is_match(typed) || emphasis.before().ends_with("__"));
    is_arithmetic.then_some(signs)
}

/// Whether the `curled` form of a typed sign is right. Dashes, dots and primes, as in `5--3` and `f'(x)`, stay.
pub fn is_quotation_mark(sign: &Element, curled: &str, open: &mut Vec<char>) -> bool {
    let before = sign.before();
    match curled {
        "‘" | "“" if !before.ends_with(ends_term) => {
            open.push(if curled == "“" { '”' } else { '’' })
        }
        "’" if before.ends_with(char::is_alphanumeric) && IN_A_WORD.is_match(sign.after()) => {}
        _ if open.pop_if(|closing| curled.starts_with(*closing)).is_some() => {}
        _ => {
            return curled == "’"
                && PLURAL.is_match(&before[before.ceil_char_boundary(before.len().saturating_sub(9))..]);
        }
    }
    true
}
