//! In a formula, `%` is TeX's comment, but people also type it for a percentage or a remainder.

use crate::error::{Error, Result, excerpt};

patterns! {
    ESCAPE_OR_SIGN = r"\\.|%";
    NOT_WORDS = r"\\text[a-z]*\{[^{}]*\}|\\[a-zA-Z]+";
    WORD = r"\pL{2}";
    WORDS = r"^\s*\pL{2,}\S*\s+\pL";
}

/// `latex` without its comments, and with each percent sign escaped.
///
/// # Errors
/// If a `%` is not plainly one or the other. To guess would lose a term or publish a comment.
pub fn removed(latex: &str) -> Result<String> {
    let mut kept = String::new();
    for line in latex.split_inclusive('\n') {
        let mut rest = line;
        while let Some(sign) = ESCAPE_OR_SIGN.find_iter(rest).find(|found| found.as_str() == "%") {
            let before = &rest[..sign.start()];
            let after = &rest[sign.end()..];
            let words = NOT_WORDS.replace_all(after, " ");
            let follows_number = before.trim_end().ends_with(char::is_numeric);
            let is_apart = before.trim().is_empty() && rest == line || before.trim_end().ends_with(r"\\");
            let is_percentage = follows_number
                && !WORD.is_match(&words)
                && (!before.ends_with(' ') || !after.contains(char::is_alphanumeric));
            kept += before;
            if is_percentage || latex.trim() == "%" {
                kept += r"\%";
                rest = after;
            } else if is_apart
                || after.starts_with('\\') && !before.trim_end().ends_with(char::is_alphanumeric)
                || after.trim().is_empty() && line.ends_with('\n') && !before.ends_with(char::is_alphabetic)
                || !follows_number && before.ends_with(' ') && WORDS.is_match(&words)
            {
                rest = if line.ends_with('\n') { "\n" } else { "" };
            } else {
                return Err(Error::new(format!(
                    "the `%` in `{}` could be a comment or a sign",
                    excerpt(line.trim())
                ))
                .with_hint("write `\\%` for the sign, and put a comment on a line of its own"));
            }
        }
        kept += rest;
    }
    Ok(kept)
}
