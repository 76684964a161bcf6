//! Which rows are headings, and what each heading says.

use std::ops::Range;

use super::grid::{Row, is_data, most};
use super::plain::{could_be_name, is_whole};
use super::words::{Phrase, Term, Value, fold};
use super::{ListOptions, Meaning, levels};
use crate::error::{Error, Result, excerpt};

/// Headings are looked for this far down.
const MAX_TITLE_ROWS: usize = 30;

#[derive(Clone, Default)]
pub struct Headings {
    /// Indexes into the rows: none, one or two.
    pub rows: Range<usize>,
    pub texts: Vec<String>,
    /// Whether one of them heads the names. If not, the row could be a pupil's after all.
    pub is_sure: bool,
    phrases: Vec<Phrase>,
}

impl Headings {
    pub fn find(rows: &[Row], options: &ListOptions) -> Self {
        let top = &rows[..rows.len().min(MAX_TITLE_ROWS)];
        let named = top.iter().position(|row| row.filled().any(|cell| is_named(cell, options)));
        let sure = named.or_else(|| above_names(top));
        let Some(at) = sure.or_else(|| above_data(rows)) else { return Self::default() };
        let span = if rows.get(at + 1).is_some_and(|lower| continues(&rows[at], lower)) {
            at..at + 2
        } else if at > 0 && !rows[at].follows_gap && groups(&rows[at - 1]) {
            at - 1..at + 1
        } else {
            at..at + 1
        };
        let texts = match &rows[span.clone()] {
            [upper, lower] => stacked(upper, lower),
            _ => rows[at].cells.clone(),
        };
        let phrases = texts.iter().map(|text| phrase(text)).collect();
        Self { rows: span, texts, is_sure: sure.is_some(), phrases }
    }

    pub fn text(&self, column: usize) -> &str {
        self.texts.get(column).map_or("", String::as_str)
    }

    pub fn phrase(&self, column: usize) -> Phrase {
        self.phrases.get(column).cloned().unwrap_or_default()
    }

    /// Whether `row` is a copy of the headings of `rows`, as on a new page.
    pub fn recur_in(&self, row: &Row, rows: &[Row]) -> bool {
        self.is_sure
            && rows[self.rows.clone()].iter().any(|it| it.filled().map(fold).eq(row.filled().map(fold)))
    }

    /// The columns that the teacher named by heading, number or letter, with commas between.
    ///
    /// # Errors
    ///
    /// The list has no such column.
    pub fn columns_named(&self, asked: &str, width: usize) -> Result<Vec<usize>> {
        let found = self.column_headed(asked).map(|column| vec![column]).or_else(|| {
            let parts = asked.split(',');
            parts.map(|it| self.column_headed(it).or(position(it).filter(|&column| column < width))).collect()
        });
        found.ok_or_else(|| {
            Error::new(format!("there is no column `{}`", excerpt(asked)))
                .with_hint(format!("give a heading, or a number from 1 to {width}"))
        })
    }

    pub fn column_headed(&self, asked: &str) -> Option<usize> {
        let is_number = !asked.contains(char::is_alphabetic);
        self.texts.iter().position(|text| !is_number && fold(text) == fold(asked))
    }
}

/// `2` or `B`, as an index.
fn position(asked: &str) -> Option<usize> {
    match asked.trim().as_bytes() {
        [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
        _ => asked.trim().parse::<usize>().ok()?.checked_sub(1),
    }
}

/// Whether the teacher named a column by the heading `cell`.
fn is_named(cell: &str, options: &ListOptions) -> bool {
    let asked = options.name_column.iter().chain(options.level_column.iter().filter(|it| *it != "none"));
    let mut parts = asked.flat_map(|it| it.split([',', '/']).chain([it.as_str()]));
    parts.any(|part| {
        position(part).is_none() && part.contains(char::is_alphabetic) && fold(part) == fold(cell)
    })
}

/// The words of a heading. What is in brackets counts only if it is understood.
fn phrase(heading: &str) -> Phrase {
    let whole = Phrase::of(heading);
    let is_aside = !whole.is_known() && !whole.has(Term::Adult);
    heading.split_once(['(', '[']).filter(|_| is_aside).map_or(whole, |(before, _)| Phrase::of(before))
}

/// The part of a pupil's name that a heading stands for.
pub fn name_part(phrase: &Phrase) -> Option<Meaning> {
    use Term::*;
    if !phrase.is_known() || phrase.terms.iter().any(|&term| term > Pupil) {
        return None;
    }
    // "Name Vorname" and "Apellidos y nombre" are whole names, but "Name: last" is not.
    let name = phrase.position(&[Name]);
    let given = phrase.position(&[Given, First]).or(name.filter(|_| phrase.has(Surname)));
    let surname = phrase.position(&[Surname, Last]).or(name.filter(|_| phrase.has(Given)));
    Some(match (given, surname) {
        (Some(given), Some(surname)) if surname < given => Meaning::SurnameFirst,
        (Some(_), Some(_)) => Meaning::Name,
        (None, Some(_)) if phrase.has(Preferred) => Meaning::PreferredSurname,
        (None, Some(_)) => Meaning::Surname,
        _ if phrase.has(SecondSurname) => Meaning::SecondSurname,
        _ if phrase.has(Middle) => Meaning::Middle,
        _ if phrase.has(Prefix) => Meaning::Prefix,
        _ if phrase.has(Suffix) => Meaning::Suffix,
        _ if phrase.has(Preferred) => Meaning::Preferred,
        (Some(_), None) => Meaning::Given,
        _ => phrase.has_any(&[Name, Pupil]).then_some(Meaning::Name)?,
    })
}

fn known_cells(row: &Row) -> usize {
    row.filled().filter(|cell| phrase(cell).is_known()).count()
}

fn heads_names(cell: &str) -> bool {
    name_part(&phrase(cell)).is_some()
}

/// Whether it heads names in words that are nobody's name or role, as "Child" and "Student" may be.
fn surely_heads_names(cell: &str) -> bool {
    heads_names(cell) && phrase(cell).terms != [Term::Pupil] && !Value::AlsoName.is(cell)
}

/// Whether a row below the first headings starts another table.
pub fn starts_table(row: &Row) -> bool {
    row.filled().any(surely_heads_names) && known_cells(row) >= row.filled().count().min(2)
}

/// The first row that heads a column of names. A title such as "Students" gives way to fuller headings.
fn above_names(rows: &[Row]) -> Option<usize> {
    let mut best: Option<usize> = None;
    let mut has_names = false;
    for (at, row) in rows.iter().enumerate() {
        let holds_a_name = row.filled().any(|cell| could_be_name(cell, true) && !heads_names(cell));
        // "Ada,Child" is a pupil, and "Student,Quiz" above a name and a mark is not.
        let is_unlike_next = rows.get(at + 1).is_some_and(|next| tops_data(row, &[next]));
        let is_alone_or_unlike = !has_names && (!holds_a_name || is_unlike_next);
        let is_headings = row.filled().any(surely_heads_names)
            || row.filled().any(heads_names) && (is_alone_or_unlike || is_plainly_headings(row));
        if is_headings && best.is_none_or(|best| known_cells(row) > known_cells(&rows[best])) {
            best = Some(at);
        } else if holds_a_name && best.is_some() {
            break;
        }
        has_names |= holds_a_name && rows.get(at + 1).is_none_or(|next| row.width() >= next.width());
    }
    best
}

fn is_plainly_headings(row: &Row) -> bool {
    known_cells(row) > 1
        && !row.filled().any(|cell| could_be_name(cell, true) && is_whole(cell) && row.width() < 4)
}

/// The first full row, if it has words above data, though none of them heads the names.
fn above_data(rows: &[Row]) -> Option<usize> {
    let top = rows.iter().position(|row| row.filled().count() > 1)?;
    let below: Vec<&Row> = rows[top + 1..].iter().collect();
    let is_table = most(&below, |row| row.filled().count() > 1);
    let is_all_known = known_cells(&rows[top]) == rows[top].filled().count();
    (is_table && (is_all_known || tops_data(&rows[top], &below))).then_some(top)
}

fn tops_data(row: &Row, below: &[&Row]) -> bool {
    let mut words =
        (0..row.width()).filter(|&it| !is_data(row.cell(it)) && levels::parse(row.cell(it)).is_none());
    words.any(|column| below.iter().all(|row| is_data(row.cell(column)) && !row.cell(column).is_empty()))
}

/// Whether `lower` is a second row of headings, such as "First" and "Last" under "Name".
fn continues(upper: &Row, lower: &Row) -> bool {
    let parts = lower.filled().filter(|cell| heads_names(cell) && phrase(cell).terms != [Term::Pupil]);
    parts.count() > 1 && lower.cells != upper.cells
}

/// Whether a row above the headings says whose they are, as "Pupil" and "Parent" do.
fn groups(upper: &Row) -> bool {
    let mut later = upper.cells.iter().skip(1).map(|cell| phrase(cell));
    let says_whose = upper.filled().any(heads_names)
        || later.any(|it| it.is_known() && it.has_any(&[Term::Adult, Term::Level]));
    says_whose && upper.cells.len() > 1 && upper.filled().all(|cell| !is_data(cell) && !cell.contains(':'))
}

/// Two rows of headings as one. An upper cell spans the empty cells to its right.
fn stacked(upper: &Row, lower: &Row) -> Vec<String> {
    let mut texts = Vec::new();
    let mut group = "";
    for column in 0..upper.cells.len().max(lower.cells.len()) {
        let above = upper.cell(column);
        let below = lower.cell(column);
        if !above.is_empty() || below.is_empty() {
            group = above;
        }
        // "Name" over "Surname" adds nothing to it.
        let is_vague = phrase(group).has(Term::Name) && phrase(below).terms != [Term::Name];
        let matters = phrase(group).has(Term::Adult) || heads_names(group) && !is_vague;
        texts.push(match below {
            "" => above.to_owned(),
            _ if matters && group != below && heads_names(below) => format!("{group} {below}"),
            _ => below.to_owned(),
        });
    }
    texts
}
