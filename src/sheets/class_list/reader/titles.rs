//! Tells titles, totals and footers from names. Page, Form and Child are surnames too.

use super::names::Name;
use super::plain::is_plain;
use super::words::{Phrase, Term, Value};

const OF_TITLES: [Term; 5] = [Term::Group, Term::Year, Term::Summary, Term::Caption, Term::Maths];

/// Whether it is all words of titles, totals and footers, or starts with them and is no name.
pub fn is_title(name: &Name) -> bool {
    let text = &name.trimmed.text;
    let whole = Phrase::of(&name.typed);
    let phrase = Phrase::of(text);
    let first = text.split(' ').next().unwrap_or(text);
    if !name.typed.contains(char::is_alphabetic) {
        return !name.typed.starts_with('=');
    }
    // Gradebooks have rows such as "Date" and "Points", in the column of surnames.
    if name.is_surname_alone && phrase.has_any(&OF_TITLES) {
        return true;
    }
    if name.has_parts || is_numbered_pupil(name) {
        return whole.is_known() && whole.terms.len() > 1;
    }
    let is_label = name.typed.split_once(':').is_some_and(|(label, _)| Phrase::of(label).is_known());
    let is_also_name = phrase.terms.len() == 1 && has_also_name(text) && !whole.has_number;
    let starts_as_title =
        Phrase::of(first).has_any(&[Term::Summary, Term::Caption]) && !Value::AlsoName.is(first);
    is_label && !name.typed.contains(',')
        || phrase.is_known() && !is_also_name
        || text.is_empty() && whole.has_any(&OF_TITLES)
        || title_words(text) * 3 >= text.split(' ').count() * 2 && text.contains(' ')
        || starts_as_title && (!is_plain(text) || whole.has_number)
}

/// Such as "Pupil 12" and "Child B", which stand in for names.
pub fn is_numbered_pupil(name: &Name) -> bool {
    let Some((first, last)) = name.typed.split_once(' ') else { return false };
    Phrase::of(first).terms == [Term::Pupil] && (last.len() == 1 || last.parse::<u32>().is_ok())
}

pub fn has_also_name(text: &str) -> bool {
    text.split(' ').any(|word| Value::AlsoName.is(word))
}

fn title_words(text: &str) -> usize {
    let phrases = text.split(' ').filter(|word| !Value::AlsoName.is(word)).map(Phrase::of);
    phrases.filter(|phrase| phrase.has_any(&OF_TITLES) || phrase.has(Term::Name)).count()
}

/// Whether a third or more of it is words of titles, as in "Oak Class".
pub fn has_title_words(text: &str) -> bool {
    title_words(text) * 3 >= text.split(' ').count()
}
