//! Puts a name together from its cells.

use std::collections::BTreeMap;

use super::Meaning;
use super::grid::Row;
use super::plain::{is_capitals, is_east_asian, is_plain};
use super::trim::{Trimmed, trim};
use super::words::{Value, fold, is_blank};

#[derive(Clone, Debug, Default)]
pub struct Name {
    /// With nothing taken off.
    pub typed: String,
    pub trimmed: Trimmed,
    /// Whether a given name and a surname each came from a column of their own.
    pub has_parts: bool,
    pub is_surname_alone: bool,
}

impl Name {
    pub fn of(row: &Row, meanings: &[Meaning]) -> Self {
        let mut trimmed = Trimmed::default();
        let mut typed = Parts::default();
        let mut parts = Parts::default();
        for (cell, &meaning) in row.cells.iter().zip(meanings) {
            if !meaning.is_name() || is_blank(cell) {
                continue;
            }
            let part = trim(cell);
            // Forms get "no", "same" and whole sentences for a preferred name.
            let is_optional =
                matches!(meaning, Meaning::Preferred | Meaning::PreferredSurname | Meaning::Middle);
            let is_sentence = part.text.split(' ').count() > 2 && !is_plain(&part.text);
            if is_optional && (Value::No.is(cell) && cell.len() > 1 || Value::NotName.is(cell) || is_sentence)
            {
                continue;
            }
            trimmed.is_unsure |= part.is_unsure;
            trimmed.asides.extend(part.asides);
            typed.0.insert(meaning, cell.clone());
            parts.0.extend((!part.text.is_empty()).then_some((meaning, part.text)));
        }
        trimmed.text = parts.name();
        Self {
            typed: typed.name(),
            trimmed,
            has_parts: parts.has_both(),
            is_surname_alone: parts.0.keys().next().is_some_and(|first| *first > Meaning::Middle),
        }
    }
}

#[derive(Default)]
struct Parts(BTreeMap<Meaning, String>);

impl Parts {
    /// Those of `meanings` that are filled, with spaces between.
    fn get(&self, meanings: &[Meaning]) -> String {
        joined(meanings.iter().filter_map(|meaning| self.0.get(meaning)))
    }

    fn surname(&self) -> String {
        let preferred = self.0.get(&Meaning::PreferredSurname).cloned();
        preferred.unwrap_or_else(|| self.get(&[Meaning::Prefix, Meaning::Surname, Meaning::SecondSurname]))
    }

    fn has_both(&self) -> bool {
        !self.surname().is_empty() && !self.get(&[Meaning::Given, Meaning::Preferred]).is_empty()
    }

    fn name(&self) -> String {
        let whole = self.get(&[Meaning::Name, Meaning::SurnameFirst]);
        let preferred = self.get(&[Meaning::Preferred]);
        let given = self.get(&[Meaning::Given]);
        let middle = self.get(&[Meaning::Middle]);
        let surname = self.surname();
        let suffix = self.get(&[Meaning::Suffix]);
        if !whole.is_empty() && !self.has_both() {
            if preferred.is_empty() {
                return whole;
            }
            with_surname(&preferred, &surname_in(&whole, self.0.contains_key(&Meaning::SurnameFirst)))
        } else if !preferred.is_empty() {
            // A preferred name may be whole, and then its surname need not be the legal one.
            let is_whole = !self.0.contains_key(&Meaning::PreferredSurname)
                && preferred.strip_prefix(&format!("{given} ")).is_some_and(|rest| rest != middle);
            joined([if is_whole { preferred } else { with_surname(&preferred, &surname) }, suffix])
        } else if is_east_asian(&given) && is_east_asian(&surname) {
            format!("{surname}{given}")
        } else {
            joined([given, middle, surname, suffix])
        }
    }
}

fn joined(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.as_ref().is_empty()).collect();
    parts.iter().map(AsRef::as_ref).collect::<Vec<&str>>().join(" ")
}

/// A preferred name, and the surname unless it has that already.
fn with_surname(preferred: &str, surname: &str) -> String {
    let surnames: Vec<String> = surname.split(' ').filter(|it| !Value::Particle.is(it)).map(fold).collect();
    let has_surname = preferred.split(' ').any(|word| surnames.contains(&fold(word)));
    if has_surname { given_first(preferred) } else { joined([preferred, surname]) }
}

/// What stands before a comma, or the words in capitals, or else all but the given name.
fn surname_in(whole: &str, is_first: bool) -> String {
    let words: Vec<&str> = whole.split(' ').collect();
    let capitals: Vec<&str> = words.iter().copied().filter(|word| is_capitals(word)).collect();
    match turned(whole) {
        Some((_, surname)) => surname,
        None if (1..words.len()).contains(&capitals.len()) => joined(capitals),
        None if is_first => joined(&words[..words.len() - 1]),
        None => joined(&words[1..]),
    }
}

/// "Example, Ada" as "Ada Example".
pub fn given_first(name: &str) -> String {
    turned(name).map_or_else(|| name.to_owned(), |(given, surname)| joined([given, surname]))
}

/// The given names and the surname of "Last, First". A "Jr." goes last, wherever it stood.
fn turned(name: &str) -> Option<(String, String)> {
    let mut parts = Vec::new();
    let mut suffixes = Vec::new();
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
