//! Which rows are headings, and what each heading says.

use super::Choices;
use super::grid::{Row, is_data, is_like_a_name, most};
use super::levels;
use super::table::Meaning;
use super::words::{Phrase, Term, fold};

/// Headings are looked for this far down.
const MAX_TITLE_ROWS: usize = 30;

/// The words of a heading. What is in brackets counts only if it is understood.
pub fn phrase(heading: &str) -> Phrase {
    let whole = Phrase::of(heading);
    let is_aside = !whole.is_known() && !whole.has(Term::Adult);
    heading.split_once(['(', '[']).filter(|_| is_aside).map_or(whole, |(before, _)| Phrase::of(before))
}

/// The part of a pupil's name that a heading stands for.
pub fn name_part(phrase: &Phrase) -> Option<Meaning> {
    use Term::*;
    const OF_NAMES: [Term; 12] =
        [Name, Given, Middle, Prefix, Surname, SecondSurname, Suffix, First, Last, Preferred, Legal, Pupil];
    if !phrase.is_known() || !phrase.terms.iter().all(|term| OF_NAMES.contains(term)) {
        return None;
    }
    let place = |terms: &[Term]| phrase.terms.iter().position(|term| terms.contains(term));
    let (given, surname, name) = (place(&[Given, First]), place(&[Surname, Last]), place(&[Name]));
    // "Name Vorname" and "Apellidos y nombre" are whole names, but "Name: last" is not.
    let beside = |term| name.filter(|_| phrase.has(term));
    let lesser = [(Middle, Meaning::Middle), (Prefix, Meaning::Prefix), (Suffix, Meaning::Suffix)];
    Some(match (given.or(beside(Surname)), surname.or(beside(Given))) {
        (Some(given), Some(surname)) if surname < given => Meaning::SurnameFirst,
        (Some(_), Some(_)) => Meaning::Name,
        (None, Some(_)) if phrase.has(Preferred) => Meaning::PreferredSurname,
        (None, Some(_)) => Meaning::Surname,
        _ if phrase.has(SecondSurname) => Meaning::SecondSurname,
        _ if let Some(&(_, meaning)) = lesser.iter().find(|(term, _)| phrase.has(*term)) => meaning,
        _ if phrase.has(Preferred) => Meaning::Preferred,
        (Some(_), None) => Meaning::Given,
        _ => phrase.has_any(&[Name, Pupil]).then_some(Meaning::Name)?,
    })
}

/// Whether it heads names in words that are nobody's name or role, as "Child", "Last" and "Student" may be.
fn surely_heads_names(phrase: &Phrase) -> bool {
    name_part(phrase).is_some() && !matches!(phrase.terms[..], [Term::Pupil | Term::First | Term::Last])
}

/// How much row `index` looks like headings, if it does.
fn score(rows: &[Row], index: usize, choices: &Choices) -> Option<usize> {
    let row = &rows[index];
    if row.filled().any(|cell| choices.names_heading(cell)) {
        return Some(100 + row.filled().count());
    }
    let neighbour = rows.get(index + 1).or(rows[..index].last());
    let beside = |column| neighbour.map_or("", |row| row.cell(column));
    // A column of roles has known words all the way down.
    let telling: Vec<(usize, Phrase)> = (row.cells.iter().map(|cell| phrase(cell)).enumerate())
        .filter(|(column, it)| surely_heads_names(it) || it.is_known() && !phrase(beside(*column)).is_known())
        .collect();
    let heads_names = telling.iter().any(|(_, phrase)| name_part(phrase).is_some());
    let is_first_full_row = rows[..index].iter().all(|above| above.filled().count() < row.filled().count());
    let is_heading = match &telling[..] {
        [] => false,
        [(column, only)] => {
            let mut others =
                (0..row.cells.len()).filter(|other| other != column && !row.cell(*other).is_empty());
            let is_sure = surely_heads_names(only) && row.filled().next() == Some(row.cell(*column));
            let is_like_next = |other: usize| {
                let (cell, next) = (row.cell(other), beside(other));
                is_like_a_name(cell) && is_like_a_name(next)
                    || is_data(cell) && !next.is_empty() && is_data(next)
            };
            // "Ada,Child" is a pupil.
            let is_pupil = row.filled().count() > 1 && !is_sure && others.any(is_like_next);
            let is_wide = row.filled().count() > 3 && surely_heads_names(only);
            let tops_levels = only.has(Term::Level) && levels::parse(beside(*column)).is_some();
            heads_names && (is_wide || !is_pupil) || tops_levels && is_first_full_row
        }
        _ => heads_names || is_first_full_row && !row.filled().any(|cell| cell.contains(char::is_numeric)),
    };
    // One known word far down a list of like rows is somebody's name.
    let is_like =
        |above: &&Row| above.filled().count() >= row.filled().count() && above.filled().any(is_like_a_name);
    let allowed = if telling.iter().any(|(_, it)| surely_heads_names(it)) { 3 } else { 0 };
    let is_late = telling.len() < 2 && rows[..index].iter().filter(is_like).count() > allowed;
    (is_heading && !is_late).then_some(telling.len() + usize::from(heads_names) * 10)
}

/// The row of the first table's headings, and how sure that is.
pub fn best_row(rows: &[Row], choices: &Choices) -> Option<(usize, usize)> {
    let scored = (0..rows.len().min(MAX_TITLE_ROWS)).filter_map(|at| Some((at, score(rows, at, choices)?)));
    // A title can look like headings, but a later row that looks more so may start another table.
    scored.reduce(|best, next| {
        let is_title = best.1 < 10 || next.0 - best.0 <= 2 || rows[best.0].filled().count() == 1;
        let is_wider = best.1 <= 11 && rows[next.0].filled().count() > rows[best.0].filled().count();
        let has_pupils = next.0 - best.0 > 1 && rows[best.0 + 1].filled().any(is_like_a_name) && best.1 > 11;
        if next.1 > best.1 && (is_title || is_wider) && !has_pupils { next } else { best }
    })
}

#[derive(Default)]
pub struct Headings {
    /// Indexes into the rows: none, one or two.
    pub rows: std::ops::Range<usize>,
    pub texts: Vec<String>,
    pub phrases: Vec<Phrase>,
}

impl Headings {
    pub fn find(rows: &[Row], choices: &Choices) -> Self {
        let Some(at) = best_row(rows, choices).map(|(at, _)| at).or_else(|| above_data(rows)) else {
            return Self::default();
        };
        let (span, texts) = if rows.get(at + 1).is_some_and(|lower| continues(&rows[at], lower)) {
            (at..at + 2, stacked(&rows[at], &rows[at + 1]))
        } else if at > 0 && !rows[at].follows_gap && groups(&rows[at - 1]) {
            (at - 1..at + 1, stacked(&rows[at - 1], &rows[at]))
        } else {
            (at..at + 1, rows[at].cells.clone())
        };
        Self { rows: span, phrases: texts.iter().map(|text| phrase(text)).collect(), texts }
    }

    /// The columns whose headings pass `test`.
    pub fn columns(&self, test: impl Fn(&Phrase) -> bool) -> Vec<usize> {
        (0..self.phrases.len()).filter(|&column| test(&self.phrases[column])).collect()
    }

    /// Whether a row further down is headings too, as on a new page or above another table.
    pub fn recur_in(&self, row: &Row, rows: &[Row]) -> bool {
        let is_copy = |first: &Row| first.filled().map(fold).eq(row.filled().map(fold));
        let known = || row.filled().map(phrase).filter(Phrase::is_known);
        rows[self.rows.clone()].iter().any(is_copy)
            || known().any(|it| surely_heads_names(&it)) && known().count() >= row.filled().count().min(2)
    }
}

/// Words above a column of numbers are headings, though none of them is known.
fn above_data(rows: &[Row]) -> Option<usize> {
    let top = rows.iter().position(|row| row.filled().count() > 1).filter(|top| top + 1 < rows.len())?;
    let tops_data = |(column, cell): (usize, &String)| {
        let is_word = !is_data(cell) && levels::parse(cell).is_none();
        is_word && rows[top + 1..].iter().all(|row| is_data(row.cell(column)) && !row.cell(column).is_empty())
    };
    let is_table = most(&rows[top + 1..], |row| row.filled().count() > 1);
    (is_table && rows[top].cells.iter().enumerate().any(tops_data)).then_some(top)
}

/// Whether `lower` is a second row of headings, such as "First" and "Last" under "Name".
fn continues(upper: &Row, lower: &Row) -> bool {
    let is_part = |cell: &&str| name_part(&phrase(cell)).is_some() && phrase(cell).terms != [Term::Pupil];
    lower.filled().filter(is_part).count() > 1 && lower.cells != upper.cells
}

/// Whether a row above the headings says whose they are, as "Pupil" and "Parent" do.
fn groups(upper: &Row) -> bool {
    let says_whose = |(column, cell): (usize, &String)| {
        let phrase = phrase(cell);
        name_part(&phrase).is_some()
            || column > 0 && phrase.is_known() && phrase.has_any(&[Term::Adult, Term::Level])
    };
    let is_label = |cell: &str| !is_data(cell) && !cell.contains(':');
    upper.cells.iter().enumerate().any(says_whose) && upper.filled().all(is_label) && upper.cells.len() > 1
}

/// Two rows of headings as one. An upper cell spans the empty cells to its right.
fn stacked(upper: &Row, lower: &Row) -> Vec<String> {
    let mut group = "";
    let heading = |column: usize| {
        let (above, below) = (upper.cell(column), lower.cell(column));
        if !above.is_empty() || below.is_empty() {
            group = above;
        }
        let (whose, what) = (phrase(group), phrase(below));
        // "Name" over "Surname" adds nothing to it.
        let is_vague = whose.has(Term::Name) && what.terms != [Term::Name];
        let matters = whose.has(Term::Adult) || name_part(&whose).is_some() && !is_vague;
        match below {
            "" => above.to_owned(),
            _ if matters && group != below && name_part(&what).is_some() => format!("{group} {below}"),
            _ => below.to_owned(),
        }
    };
    (0..upper.cells.len().max(lower.cells.len())).map(heading).collect()
}
