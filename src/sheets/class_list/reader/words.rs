//! Looks text up in `words.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::puzzle::Level;

/// Longer text is no heading or title that the lists could know.
const MAX_WORDS: usize = 24;
const MAX_PHRASE_WORDS: usize = 3;

/// A list under `[terms]`. Those up to `Pupil` can head a pupil's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Term {
    Name,
    Given,
    Middle,
    Prefix,
    Surname,
    SecondSurname,
    Suffix,
    First,
    Last,
    Preferred,
    Legal,
    Pupil,
    Adult,
    Level,
    LevelOrYear,
    Maths,
    Year,
    Group,
    Summary,
    Caption,
    LargePrint,
    Role,
    Active,
    Leaver,
    Id,
    Other,
    Filler,
}

/// A list under `[values]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Yes,
    No,
    Nothing,
    Particle,
    Suffix,
    Honorific,
    Remark,
    AlsoName,
    NotName,
    And,
    SchoolYear,
    Language,
}

#[derive(Deserialize)]
struct Lists {
    terms: BTreeMap<Term, List>,
    values: BTreeMap<Value, List>,
    scales: Vec<Scale>,
}

#[derive(Deserialize)]
struct Scale {
    levels: [List; 3],
}

impl Scale {
    fn level_of(&self, cell: &str) -> Option<Level> {
        Some(Level::USUAL[self.levels.iter().position(|list| list.0.contains(&fold(cell)))?])
    }
}

#[derive(Deserialize)]
#[serde(from = "String")]
struct List(Vec<String>);

impl From<String> for List {
    fn from(phrases: String) -> Self {
        Self(phrases.split(',').map(fold).collect())
    }
}

static LISTS: LazyLock<Lists> =
    LazyLock::new(|| toml::from_str(include_str!("words.toml")).expect("words.toml is valid"));
static TERMS: LazyLock<BTreeMap<&str, Term>> = LazyLock::new(|| {
    LISTS.terms.iter().flat_map(|(&term, list)| list.0.iter().map(move |it| (it.as_str(), term))).collect()
});

/// Lower case, without accents, spaces or punctuation.
pub fn fold(text: &str) -> String {
    let letters = text.nfd().filter(|&c| c.is_alphanumeric() && !is_combining_mark(c));
    letters.flat_map(char::to_lowercase).map(|c| if c == 'ς' { 'σ' } else { c }).collect()
}

impl Value {
    pub fn is(self, text: &str) -> bool {
        LISTS.values[&self].0.contains(&fold(text))
    }
}

/// Whether a cell is empty, or says only that it is.
pub fn is_blank(cell: &str) -> bool {
    // "Na", "Nil" and "Null" are names.
    let is_name = cell.starts_with(char::is_uppercase) && cell.chars().skip(1).all(char::is_lowercase);
    cell.chars().all(|c| "-–—._?".contains(c)) || Value::Nothing.is(cell) && (!is_name || cell == "None")
}

/// The level of each of `cells`, if they are all words of one scale.
pub fn on_one_scale(cells: &[&str]) -> Option<Vec<Level>> {
    LISTS.scales.iter().find_map(|scale| cells.iter().map(|cell| scale.level_of(cell)).collect())
}

/// What is known of the words of one cell.
#[derive(Clone, Debug, Default)]
pub struct Phrase {
    /// In order, without fillers.
    pub terms: Vec<Term>,
    /// How many words are in no list. Numbers do not count.
    pub unknown: usize,
    /// Or a letter in place of one, as in "Pupil A".
    pub has_number: bool,
}

impl Phrase {
    pub fn of(text: &str) -> Self {
        let words = words(text);
        let is_lettered =
            text.rsplit_once(' ').is_some_and(|(_, last)| matches!(last.as_bytes(), [b'A'..=b'Z']));
        let mut phrase =
            Self { has_number: is_lettered || text.contains(char::is_numeric), ..Self::default() };
        let mut rest = &words[..];
        while let [word, ..] = rest {
            let mut counts = (1..=MAX_PHRASE_WORDS).rev();
            let longest =
                counts.find_map(|count| Some((count, *TERMS.get(rest.get(..count)?.concat().as_str())?)));
            match (longest, compound(word)) {
                (Some((_, Term::Filler)), _) => {}
                (Some((_, term)), _) => phrase.terms.push(term),
                (None, Some(terms)) => phrase.terms.extend(terms),
                (None, None) => phrase.unknown += usize::from(!word.starts_with(char::is_numeric)),
            }
            rest = &rest[longest.map_or(1, |(count, _)| count)..];
        }
        phrase
    }

    pub fn has(&self, term: Term) -> bool {
        self.terms.contains(&term)
    }

    /// Where the first of `terms` stands.
    pub fn position(&self, terms: &[Term]) -> Option<usize> {
        self.terms.iter().position(|term| terms.contains(term))
    }

    pub fn has_any(&self, terms: &[Term]) -> bool {
        terms.iter().any(|&term| self.has(term))
    }

    /// Whether every word is known. "Pupil 12" is somebody, not a heading.
    pub fn is_known(&self) -> bool {
        self.unknown == 0 && !self.terms.is_empty() && !(self.has_number && self.terms == [Term::Pupil])
    }

    /// Whether it has `term`, and besides that only some of `others`.
    pub fn is(&self, term: Term, others: &[Term]) -> bool {
        self.is_known() && self.has(term) && self.terms.iter().all(|it| *it == term || others.contains(it))
    }
}

/// Folded words. One also ends where a capital or a number begins, as in `givenName` and `Apellido2`.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for c in text.nfd().filter(|&c| !is_combining_mark(c)) {
        if previous.is_lowercase() && c.is_uppercase() || previous.is_alphabetic() && c.is_numeric() {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
        previous = c;
    }
    spaced.split_whitespace().take(MAX_WORDS).map(fold).collect()
}

/// Two terms run together, as in `STUDENTNAME` and `Schülername`.
fn compound(word: &str) -> Option<[Term; 2]> {
    use Term::*;
    word.char_indices().take(MAX_WORDS).find_map(|(at, _)| {
        let first = *TERMS.get(&word[..at])?;
        let second = *TERMS.get(&word[at..])?;
        let qualifies = matches!(first, Pupil | Adult | Legal | Preferred | Group | Maths | Last | First);
        (qualifies && second != Filler).then_some([first, second])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_phrase_is_found_in_its_own_list() {
        let lists: toml::Table = include_str!("words.toml").parse().unwrap();
        for (name, list) in lists["terms"].as_table().unwrap() {
            let term: Term = toml::Value::from(name.as_str()).try_into().unwrap();
            for text in list.as_str().unwrap().split(',') {
                let phrase = Phrase::of(text);
                let expected = if term == Term::Filler { vec![] } else { vec![term] };
                assert_eq!((phrase.terms, phrase.unknown), (expected, 0), "{text}");
            }
        }
    }
}
