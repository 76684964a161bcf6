//! What the headings and the cells beneath them show of each column's meaning.

use std::collections::BTreeSet;

use super::grid::{Row, is_data, is_like_a_name, most};
use super::headings::{Headings, name_part};
use super::names::split_asides;
use super::table::Meaning;
use super::words::{Phrase, Term, fold, is_blank, on_one_scale};

pub struct Survey<'a> {
    pub headings: &'a Headings,
    pub body: &'a [&'a Row],
    pub width: usize,
}

impl Survey<'_> {
    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.body.iter().map(move |row| row.cell(column)).filter(|cell| !is_blank(cell))
    }

    fn holds_names(&self, column: usize) -> bool {
        let cells: Vec<&str> = self.cells(column).collect();
        let is_code = |cell: &&str| matches!(*cell, "M" | "F" | "Y" | "N" | "Male" | "Female" | "Yes" | "No");
        most(&cells, |cell| is_like_a_name(split_asides(cell).0))
            && !cells.iter().all(is_code)
            && on_one_scale(&cells).is_none()
    }

    /// Whether the column says who is a pupil, and how.
    pub fn standing(&self, column: usize) -> Meaning {
        use Term::*;
        let Some(heading) = self.headings.phrases.get(column) else {
            let is_role =
                |cell| [Pupil, Adult, Leaver, Active].iter().any(|&it| Phrase::of(cell).is(it, &[]));
            let says_roles = column > 0 && self.cells(column).count() > 1 && self.cells(column).all(is_role);
            return if says_roles { Meaning::Role } else { Meaning::Unused };
        };
        if heading.is(Role, &[Pupil, Active, Group]) {
            Meaning::Role
        } else if heading.is(Active, &[Pupil]) {
            Meaning::Active
        } else if heading.is(Leaver, &[Pupil, Summary, Group]) {
            Meaning::Left
        } else {
            Meaning::Unused
        }
    }

    /// With no headings, the names are in the one column that looks like them.
    pub fn names_by_content(&self) -> Option<Vec<(usize, Meaning)>> {
        let is_full = |column: usize| self.cells(column).count() * 2 > self.body.len();
        let open = (0..self.width).filter(|&column| self.standing(column) == Meaning::Unused);
        let mut likely: Vec<usize> = open.clone().filter(|&column| self.holds_names(column)).collect();
        if !likely.iter().any(|&column| is_full(column)) {
            likely = open.filter(|&column| most(self.cells(column), |cell| !is_data(cell))).collect();
        }
        let names =
            if self.width == 1 { 0 } else { *likely.iter().find(|&&it| is_full(it)).or(likely.first())? };
        // A word here and there is a remark, unless it could be the rest of the name beside it.
        let completes = |other: usize| {
            self.body.iter().any(|row| is_like_a_name(row.cell(other)) && !row.cell(names).contains(' '))
        };
        let has_rival = likely.iter().any(|&other| other != names && (is_full(other) || completes(other)));
        (!has_rival).then(|| vec![(names, Meaning::Name)])
    }

    /// Whether the cells of `whole` mostly hold those of `part`.
    fn includes(&self, whole: usize, part: usize) -> bool {
        let pairs =
            self.body.iter().map(|row| (row.cell(whole).to_lowercase(), row.cell(part).to_lowercase()));
        most(pairs.filter(|(whole, part)| !whole.is_empty() && !part.is_empty()), |(whole, part)| {
            whole.contains(&part)
        })
    }

    pub fn names_by_heading(&self) -> Option<Vec<(usize, Meaning)>> {
        use Meaning::*;
        let phrase = |column: usize| &self.headings.phrases[column];
        let is_text = |column| self.width == 1 || self.cells(column).any(|cell| !is_data(cell));
        let headed = (0..self.headings.phrases.len()).filter_map(|it| Some((it, name_part(phrase(it))?)));
        let mut found: Vec<(usize, Meaning)> = headed.filter(|&(column, _)| is_text(column)).collect();
        let first = |found: &[(usize, Meaning)], wanted: &[Meaning]| {
            found.iter().find(|(_, meaning)| wanted.contains(meaning)).map(|&(column, _)| column)
        };

        // Beside "Pupil name", a bare "Name" is somebody else's; beside real names, "Student" holds codes.
        let is_own = |column: usize| phrase(column).has(Term::Pupil);
        let all = found.clone();
        found.retain(|&(column, meaning)| {
            let is_outdone = |&(other, its): &(usize, Meaning)| {
                let are_codes =
                    meaning == Name && most(self.cells(column), |it| it.contains(char::is_numeric));
                let is_owned = its == meaning && is_own(other) && !is_own(column);
                other != column && self.holds_names(other) && (are_codes || is_owned)
            };
            !all.iter().any(is_outdone)
        });

        // "Name" is the other part beside "Surname" or "Prénom", unless it holds that part already.
        let is_legal = |column: usize| phrase(column).has(Term::Legal);
        let usual = first(&found, &[Preferred]).filter(|&column| phrase(column).has(Term::Given));
        let is_one_word = |column| most(self.cells(column), |cell| !cell.contains(' '));
        let usual = usual.filter(|_| first(&found, &[Name]).is_some_and(is_one_word));
        let (given, surname) = (first(&found, &[Given]).or(usual), first(&found, &[Surname]));
        for (column, meaning) in found.iter_mut().filter(|(_, it)| matches!(it, Name | SurnameFirst)) {
            let lacks = |part: Option<usize>| part.is_some_and(|part| !self.includes(*column, part));
            let is_open = |part: Option<usize>| part.is_none_or(|part| is_legal(part) && !is_legal(*column));
            match (lacks(given), lacks(surname)) {
                (false, true) if is_open(given) => *meaning = Given,
                (true, _) if is_open(surname) && !self.holds_whole_names(*column, is_own(*column)) => {
                    *meaning = Surname
                }
                (true, true) if !is_own(*column) || given.is_some_and(is_own) => *meaning = Unused,
                (true, true) => return None,
                (true, false) if surname.is_none() => return None,
                _ => {}
            }
        }

        // Beside a legal name, the plain one is what the school calls the pupil.
        for (legal, usual) in [(Given, Preferred), (Surname, PreferredSurname), (Name, Preferred)] {
            if found.iter().any(|&(column, meaning)| meaning == legal && is_legal(column)) {
                let instead = if first(&found, &[usual]).is_some() { Unused } else { usual };
                let plain = found.iter_mut().filter(|(column, it)| *it == legal && !is_legal(*column));
                plain.for_each(|(_, meaning)| *meaning = instead);
            }
        }
        // "Preferred forename" comes before "Preferred name", and a copy of a column adds nothing.
        found.sort_by_key(|&(column, _)| !phrase(column).has(Term::Given));
        let mut chosen = Vec::<(usize, Meaning)>::new();
        for (column, meaning) in found.into_iter().filter(|(_, meaning)| *meaning != Unused) {
            let rivals: &[Meaning] =
                if matches!(meaning, Name | SurnameFirst) { &[Name, SurnameFirst] } else { &[meaning] };
            match first(&chosen, rivals) {
                None => chosen.push((column, meaning)),
                Some(earlier) if meaning == Preferred || self.has_same_words(earlier, column) => {}
                Some(_) => return None,
            }
        }
        first(&chosen, &[Name, SurnameFirst, Given, Surname, Preferred, PreferredSurname])?;
        (!self.may_lack_a_part(&chosen)).then_some(chosen)
    }

    /// "Child's name" with two words in it is no surname, whatever stands beside it.
    fn holds_whole_names(&self, column: usize, is_own: bool) -> bool {
        is_own && self.cells(column).all(|cell| cell.contains(' '))
    }

    fn has_same_words(&self, one: usize, other: usize) -> bool {
        let words = |cell: &str| {
            cell.split([' ', ',']).map(fold).filter(|it| !it.is_empty()).collect::<BTreeSet<_>>()
        };
        most(self.body, |row| words(row.cell(one)) == words(row.cell(other)))
    }

    /// Whether half of each name may be in a column whose heading is not understood.
    fn may_lack_a_part(&self, chosen: &[(usize, Meaning)]) -> bool {
        let &[(names, meaning)] = chosen else { return false };
        let is_surname = matches!(meaning, Meaning::Surname | Meaning::PreferredSurname);
        let could_complete = |other: usize| {
            let heading = self.headings.phrases.get(other).cloned().unwrap_or_default();
            let is_unknown =
                heading.terms.iter().all(|term| matches!(term, Term::Name | Term::First | Term::Last));
            let is_near = is_surname || other.abs_diff(names) == 1;
            let is_full = self.cells(other).count() * 2 > self.body.len();
            other != names && is_unknown && is_near && is_full && self.holds_names(other)
        };
        (is_surname || most(self.cells(names), |cell| !cell.contains(' ')))
            && (0..self.width).any(could_complete)
    }
}
