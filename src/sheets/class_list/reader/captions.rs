//! Tells titles, totals and footers from names. Page, Form and Child are surnames too, so one known word
//! proves nothing.

use super::grid::small_words;
use super::names::Name;
use super::words::{Phrase, Term};

const OF_CAPTIONS: [Term; 4] = [Term::Group, Term::Year, Term::Summary, Term::Caption];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    No,
    /// Such as "Oak Class". Its place in the list decides.
    Maybe,
    Surely,
}

/// `is_careful` says that the list's names start with capital letters.
pub fn judge(name: &Name, is_careful: bool) -> Caption {
    let (text, phrase) = (name.text.as_str(), Phrase::of(&name.text));
    let words = text.split(' ').count();
    let known = phrase.terms.iter().filter(|term| OF_CAPTIONS.contains(term)).count();
    let has_date =
        name.asides.iter().any(|aside| aside.matches(char::is_numeric).count() >= 4 && !aside.contains('@'));
    let is_class_name =
        text.len() <= 4 && text.starts_with(char::is_numeric) && text.ends_with(char::is_alphabetic);
    let is_count = text.starts_with(char::is_numeric) && phrase.has(Term::Pupil);
    let small = if is_careful { small_words(text) } else { 0 };
    let is_all_known = phrase.is_known()
        && match phrase.terms[..] {
            [Term::Summary | Term::Pupil | Term::Adult | Term::Leaver | Term::Name | Term::Maths] => true,
            [_] => phrase.has_number || !name.asides.is_empty() && known > 0 && has_date,
            _ => true,
        };
    let is_sure = is_all_known
        || is_class_name
        || is_count
        || text.starts_with("# ")
        || text.contains([':', '©'])
        || known > 0 && (phrase.has_number || has_date && words != 2 || small > 0)
        || known > 0 && (3..=6).contains(&words) && phrase.terms.len() > 1
        || small >= 3;
    match () {
        _ if is_sure => Caption::Surely,
        _ if known > 0 && words <= 6 || phrase.has(Term::Maths) => Caption::Maybe,
        _ => Caption::No,
    }
}

/// A ruled line, or what a formula leaves when it has nothing to work on.
pub fn is_debris(text: &str) -> bool {
    text.chars().all(|c| c.is_numeric() || " -–—_*:.,/%|".contains(c))
        || text.chars().all(|c| "=+#~` ".contains(c))
}
