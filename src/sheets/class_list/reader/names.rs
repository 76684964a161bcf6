//! Puts a name together from its cells, and takes off what is no part of it.

use super::columns::Columns;
use super::grid::{Row, is_like_a_name, most, small_words};
use super::levels;
use super::table::Meaning;
use super::words::{Phrase, Term, Value, fold, is_blank};

#[derive(Clone, Debug, Default)]
pub struct Name {
    pub text: String,
    /// What stood after it in its cell: a level, a remark, a number or an address.
    pub asides: Vec<String>,
}

/// The name in each row.
pub fn of_rows(rows: &[Row], columns: &Columns, is_headed: bool) -> Vec<Name> {
    let mut names: Vec<Name> = rows.iter().map(|row| of_row(row, columns, is_headed)).collect();
    // "Sam Lee 1" and "Sam Lee 2" need their numbers, unless other pupils have levels written so.
    let mut counts = std::collections::BTreeMap::<String, usize>::new();
    names.iter().for_each(|name| *counts.entry(name.text.clone()).or_default() += 1);
    let needs_tag = |name: &Name| counts[&name.text] > 1 || Phrase::of(&name.text).is_known();
    let is_level = |aside: &String| levels::parse(aside).is_some();
    let has_levels = names.iter().any(|name| !needs_tag(name) && name.asides.iter().any(is_level));
    for name in &mut names {
        let is_tag =
            |aside: &String| aside.len() == 1 || aside.len() <= 5 && aside.starts_with(char::is_numeric);
        let is_meant = |aside: &String| has_levels && is_level(aside) && !Phrase::of(&name.text).is_known();
        if needs_tag(name) && name.asides.first().is_some_and(|it| is_tag(it) && !is_meant(it)) {
            name.text = format!("{} {}", name.text, name.asides.remove(0));
        }
    }
    names
}

fn of_row(row: &Row, columns: &Columns, is_headed: bool) -> Name {
    use Meaning::*;
    let mut asides = Vec::new();
    let mut part = |meaning: Meaning| {
        let cells = columns.meaning(meaning).map(|column| row.cell(column)).filter(|cell| !is_blank(cell));
        let parts = cells.map(split_asides).map(|(name, after)| {
            asides.extend(after.into_iter().map(String::from));
            name
        });
        joined(parts)
    };
    let [whole, backwards, given, middle, preferred, usual_surname, suffix] =
        [Name, SurnameFirst, Given, Middle, Preferred, PreferredSurname, Suffix].map(&mut part);
    let legal_surname = joined([Prefix, Surname, SecondSurname].map(&mut part));
    let surname = if usual_surname.is_empty() { &legal_surname } else { &usual_surname };
    let is_backwards = whole.is_empty();
    let whole = if is_backwards { backwards } else { whole };

    let has_parts = !(surname.is_empty() || given.is_empty() && preferred.is_empty());
    let text = if !whole.is_empty() && !has_parts {
        match turned(&whole).filter(|_| is_headed) {
            Some((given, surname)) if preferred.is_empty() => joined([given, surname]),
            Some((_, surname)) => with_surname(&preferred, &surname),
            None if preferred.is_empty() => whole,
            None => with_surname(&preferred, &surname_in(&whole, is_backwards)),
        }
    } else if !preferred.is_empty() {
        // A preferred name may be whole, and then its surname need not be the legal one.
        let is_whole = usual_surname.is_empty()
            && preferred.strip_prefix(&format!("{given} ")).is_some_and(|rest| rest != middle);
        joined([if is_whole { preferred } else { with_surname(&preferred, surname) }, suffix])
    } else if is_east_asian(&given) && is_east_asian(surname) {
        format!("{surname}{given}")
    } else {
        joined([&given, &middle, surname, &suffix])
    };
    self::Name { text, asides }
}

fn joined(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.as_ref().is_empty()).collect();
    parts.iter().map(AsRef::as_ref).collect::<Vec<&str>>().join(" ")
}

/// Chinese, Japanese and Korean names start with the surname, and have no space.
fn is_east_asian(part: &str) -> bool {
    most(part.chars(), |c| matches!(c, '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}'))
}

/// A preferred name, and the surname unless it has that already.
fn with_surname(preferred: &str, surname: &str) -> String {
    let is_in_surname =
        |word: &str| !Value::Particle.is(word) && surname.split(' ').any(|it| fold(it) == fold(word));
    let is_whole = preferred.contains(' ') && preferred.split(' ').any(is_in_surname);
    match turned(preferred) {
        Some((given, surname)) => joined([given, surname]),
        None if is_whole || fold(preferred) == fold(surname) => preferred.to_owned(),
        None => joined([preferred, surname]),
    }
}

/// The words in capitals, as in "EXAMPLE Ada", or else all but the given name.
fn surname_in(whole: &str, is_backwards: bool) -> String {
    let words: Vec<&str> = whole.split(' ').collect();
    let is_capitals =
        |word: &&str| word.matches(char::is_uppercase).count() > 1 && !word.contains(char::is_lowercase);
    let capitals: Vec<&str> = words.iter().copied().filter(is_capitals).collect();
    match (capitals.len(), is_backwards) {
        (count, _) if count > 0 && count < words.len() => joined(capitals),
        (_, true) => joined(&words[..words.len() - 1]),
        (_, false) => joined(&words[1..]),
    }
}

/// The given names and the surname of "Last, First". A "Jr." goes last, wherever it stood.
fn turned(name: &str) -> Option<(String, String)> {
    let (mut parts, mut suffixes) = (Vec::new(), Vec::new());
    for part in name.split(',').map(str::trim) {
        let (rest, last) = part.rsplit_once(' ').unwrap_or(("", part));
        // "Ii, Naomi" starts with a surname.
        if Value::Suffix.is(last) && !(rest.is_empty() && parts.is_empty()) {
            suffixes.push(last);
            parts.extend((!rest.is_empty()).then_some(rest));
        } else {
            parts.push(part);
        }
    }
    let (surname, given) = parts.split_first().filter(|(_, given)| !given.is_empty())?;
    Some((joined(given), joined([*surname].into_iter().chain(suffixes))))
}

/// A cell's name, without a bullet or a number before it, and what stands after it.
pub fn split_asides(cell: &str) -> (&str, Vec<&str>) {
    const MAX_ASIDES: usize = 8;
    let (mut name, mut asides) = (without_bullet(cell), Vec::new());
    while let Some((before, aside)) = last_aside(name).filter(|_| asides.len() < MAX_ASIDES) {
        let before = before.trim_end_matches([' ', ',', ';', ':', '-', '–', '—', '=']);
        if !before.contains(char::is_alphabetic) {
            break;
        }
        asides.insert(0, aside.trim());
        name = before;
    }
    (name, asides)
}

fn without_bullet(cell: &str) -> &str {
    let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let unmarked = if rest.len() == cell.len() {
        cell.strip_prefix(['-', '*', '–'])
            .filter(|rest| rest.starts_with(' '))
            .or(cell.strip_prefix(['•', '·', '☐']))
    } else {
        // "28 pupils" is a footer.
        rest.strip_prefix(['.', ')']).or(rest.strip_prefix(' ').filter(|rest| !Phrase::of(rest).is_known()))
    };
    unmarked
        .map(|rest| rest.trim_start_matches([' ', '-']))
        .filter(|rest| rest.starts_with(char::is_alphabetic))
        .unwrap_or(cell)
}

fn last_aside(text: &str) -> Option<(&str, &str)> {
    let bracketed = |open: char, close: char| text.strip_suffix(close)?.rsplit_once(open);
    let after_mark = || {
        let (before, after) =
            [" - ", " – ", " — ", ",", ";", ":"].iter().find_map(|mark| text.rsplit_once(mark))?;
        let is_label = text[before.len()..].starts_with(':') && !before.contains(' ');
        let phrase = Phrase::of(after);
        let is_role =
            [Term::Adult, Term::Leaver].iter().any(|&term| phrase.is(term, &[])) && before.contains(' ');
        // In "Example, Ada 2" only the number is an aside.
        let first = after.split_whitespace().next()?;
        let is_remark = (!is_like_a_name(first) || small_words(after) > 0) && small_words(before) == 0;
        // "Cruz, maria" only lacks a capital.
        let is_given = text[before.len()..].starts_with(',')
            && before.split(' ').filter(|word| word.starts_with(char::is_uppercase)).count() < 2
            && after.trim().chars().all(char::is_lowercase)
            && !Value::Remark.is(after);
        let is_remark = is_remark && !is_given;
        (levels::parse(after).is_some() || (is_remark || is_role) && !is_label).then_some((before, after))
    };
    let last_words = || {
        let mut spaces = text.rmatch_indices(' ').map(|(at, _)| text.split_at(at));
        let (one, two) = (spaces.next()?, spaces.next());
        let is_level = |(_, after): &(&str, &str)| levels::parse(after).is_some();
        let is_data = one.1[1..].starts_with(|c: char| c.is_ascii_digit()) || one.1.contains('@');
        two.filter(is_level).or((is_data || is_level(&one)).then_some(one))
    };
    bracketed('(', ')').or_else(|| bracketed('[', ']')).or_else(after_mark).or_else(last_words)
}
