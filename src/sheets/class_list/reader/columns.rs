//! Which columns hold the names. That is clear only if no other column could hold them, or a part of them.

use std::collections::{BTreeMap, BTreeSet};

use super::Meaning;
use super::grid::{Row, column_of, is_data, most};
use super::headings::{Headings, name_part};
use super::plain::{could_be_name, is_east_asian, is_whole};
use super::trim::trim;
use super::words::{Phrase, Term, fold, on_one_scale};
use crate::error::{Error, Result};

/// The value of `name_column` that makes a pupil of every cell.
pub const EVERY_CELL: &str = "all";
const MAX_COLUMNS_OFFERED: usize = 4;

/// The columns that make up one pupil's name, in the order in which they are printed.
pub type NameColumns = BTreeMap<Meaning, usize>;

/// The headings of a table and the rows beneath them.
pub struct Survey<'a> {
    pub headings: &'a Headings,
    pub body: Vec<&'a Row>,
    pub width: usize,
}

impl Survey<'_> {
    /// The likeliest columns, and whether they are the only ones.
    pub fn find(&self) -> (NameColumns, bool) {
        let headed = self.headed();
        let Some(first) = side_by_side(&headed).into_iter().next() else {
            let strict = self.holding_names(true);
            let likely = if strict.is_empty() { self.holding_names(false) } else { strict };
            let column = likely.first().copied().unwrap_or(0);
            let names = NameColumns::from([(Meaning::Name, column)]);
            let is_only = likely.len() == 1 && self.headings.rows.is_empty() && !self.has_rival(&names);
            return (names, is_only || self.width == 1);
        };
        let names = self.resolved(&first);
        let mut unused = headed.iter().filter(|(column, _)| !names.values().any(|it| it == column));
        let is_clear = self.is_complete(&names)
            && unused.all(|&(column, meaning)| meaning == Meaning::Preferred || self.agrees(column, &names))
            && !self.has_rival(&names)
            && !self.could_be_parents(&names);
        (names, is_clear)
    }

    /// The columns of each block that `asked` names, as in `2,1` or `2/5`.
    ///
    /// # Errors
    ///
    /// The list has no such column, or too many are joined.
    pub fn named(&self, asked: &str) -> Result<Vec<NameColumns>> {
        if self.headings.column_headed(asked).is_some() {
            return Ok(vec![self.joined(asked)?]);
        }
        asked.split('/').map(|block| self.joined(block)).collect()
    }

    fn joined(&self, asked: &str) -> Result<NameColumns> {
        use Meaning::*;
        let columns = self.headings.columns_named(asked, self.width)?;
        let headed = self.headed().into_iter().filter(|(column, _)| columns.contains(column));
        let understood = self.resolved(&headed.collect::<Vec<_>>());
        let meanings: &[Meaning] = match columns[..] {
            [_] => &[Name],
            _ if understood.values().eq(&columns) && self.is_complete(&understood) => return Ok(understood),
            [first, _] if most(self.cells(first), is_east_asian) => &[Surname, Given],
            [_, _] => &[Given, Surname],
            _ => &[Given, Middle, Surname, SecondSurname, Suffix],
        };
        if columns.len() > meanings.len() {
            return Err(Error::usage("a name cannot be joined from more than five columns"));
        }
        Ok(meanings.iter().copied().zip(columns).collect())
    }

    /// The values of `name_column` that are worth offering.
    pub fn readings(&self) -> Vec<String> {
        let headed = self.headed();
        let mut columns = self.holding_names(false);
        columns.retain(|&it| headed.is_empty() || !self.is_something_else(it));
        let is_untabled = headed.is_empty() || self.headings.texts.len() == 1 && self.width > 1;
        let full_rows = self.body.iter().filter(|row| row.filled().count() > 1).count();
        if is_untabled && full_rows == 1 && (self.body.len() == 1 || self.width > 3) {
            return vec![EVERY_CELL.to_owned()];
        }
        columns.truncate(MAX_COLUMNS_OFFERED * 2);
        let are_halves = columns.len() > 3 && !columns.iter().any(|&it| self.holds_whole_names(it));
        let blocks: Vec<String> = if headed.is_empty() {
            columns.chunks(if are_halves { 2 } else { 1 }).map(numbers).collect()
        } else {
            side_by_side(&headed).iter().map(|block| numbers(self.resolved(block).values())).collect()
        };
        columns.truncate(MAX_COLUMNS_OFFERED);
        let mut readings = Vec::from_iter((!blocks.is_empty()).then(|| blocks.join("/")));
        let whole = headed.iter().filter(|&&(column, _)| self.holds_whole_names(column));
        readings.extend(whole.map(|(column, _)| numbers([column])));
        readings.extend(self.pairs(&columns));
        readings.extend(is_untabled.then(|| EVERY_CELL.to_owned()));
        readings.extend((columns.len() == 3).then(|| numbers(&columns)));
        readings.extend(columns.iter().map(|column| numbers([column])));
        // Columns that are named by the cells of the first row have that row as their headings.
        if let ([first, _, ..], &[left, right], true) =
            (&self.body[..], &columns[..], self.headings.rows.is_empty())
        {
            readings.push(format!("{},{}", first.cell(left), first.cell(right)));
            readings.push(format!("{},{}", first.cell(right), first.cell(left)));
        }
        readings
    }

    /// Each way to join a given name in one of `columns` to a surname in another.
    fn pairs(&self, columns: &[usize]) -> Vec<String> {
        let mut pairs = Vec::new();
        for given in columns.iter().filter(|&&it| self.part(it) != Some(Meaning::Surname)) {
            let surnames = columns.iter().filter(|&it| it != given && self.part(*it) != Some(Meaning::Given));
            let others = surnames.filter(|&&surname| !self.includes(*given, surname));
            pairs.extend(others.map(|surname| numbers([given, surname])));
        }
        pairs
    }

    fn cells(&self, column: usize) -> Vec<&str> {
        column_of(&self.body, column)
    }

    fn part(&self, column: usize) -> Option<Meaning> {
        name_part(&self.headings.phrase(column))
    }

    fn holds_whole_names(&self, column: usize) -> bool {
        most(self.cells(column), |cell| is_whole(&trim(cell).text))
    }

    /// The columns whose cells could be names, whatever their headings say.
    fn holding_names(&self, needs_capitals: bool) -> Vec<usize> {
        let mut columns: Vec<usize> = (0..self.width).collect();
        columns.retain(|&column| {
            let cells = self.cells(column);
            let names = cells.iter().filter(|cell| could_be_name(cell, needs_capitals)).count();
            names > 0 && names * 2 >= cells.len() && on_one_scale(&cells).is_none()
        });
        columns
    }

    /// Whether the heading is understood, and is not that of a pupil's name.
    fn is_something_else(&self, column: usize) -> bool {
        self.headings.phrase(column).is_known() && self.part(column).is_none()
    }

    /// Whether a column that is not understood holds what could be names.
    fn has_rival(&self, names: &NameColumns) -> bool {
        // Gradebooks have rows with no name, such as "Manual Posting" under each assignment.
        let body = self.body.iter().copied().filter(|row| !words(row, names.values()).is_empty()).collect();
        let named = Survey { body, ..*self };
        let careful = named.holding_names(true);
        let has_capitals = names.values().any(|column| careful.contains(column));
        let are_whole = names.len() > 1 || names.values().all(|&column| self.holds_whole_names(column));
        let mut others = if has_capitals && are_whole { careful } else { named.holding_names(false) };
        others.retain(|&it| !self.headings.phrase(it).is_known() && !names.values().any(|used| *used == it));
        // Beside whole names, a few words that keep recurring are houses or groups.
        others.iter().any(|&column| !are_whole || !keeps_recurring(&self.cells(column)))
    }

    /// Whether a column says "Mother" or "Father", and there is nobody else of whom it could say so.
    fn could_be_parents(&self, names: &NameColumns) -> bool {
        let mut unknown = (0..self.width).filter(|&column| !self.headings.phrase(column).is_known());
        unknown.any(|column| most(self.cells(column), |cell| Phrase::of(cell).is(Term::Adult, &[])))
            && !names.values().any(|&column| self.says(column, Term::Pupil))
            && !self.holding_names(true).iter().any(|&column| self.says(column, Term::Adult))
    }

    /// The columns that are headed as names. One of numbers, such as "Student", does not count.
    fn headed(&self) -> Vec<(usize, Meaning)> {
        let mut headed: Vec<_> = (0..self.width).filter_map(|it| Some((it, self.part(it)?))).collect();
        headed.retain(|&(column, _)| !self.cells(column).into_iter().all(is_data));
        // Beside a legal name, the plain one is what the school calls the pupil.
        for (legal, usual) in [
            (Meaning::Given, Meaning::Preferred),
            (Meaning::Name, Meaning::Preferred),
            (Meaning::Surname, Meaning::PreferredSurname),
        ] {
            if headed.iter().any(|&(column, meaning)| meaning == legal && self.says(column, Term::Legal)) {
                let plain = headed.iter_mut().filter(|it| it.1 == legal && !self.says(it.0, Term::Legal));
                plain.for_each(|(_, meaning)| *meaning = usual);
            }
        }
        headed
    }

    fn says(&self, column: usize, term: Term) -> bool {
        self.headings.phrase(column).has(term)
    }

    /// "Name" is the other half beside "Surname" or "Prénom", unless it holds that half already.
    fn resolved(&self, headed: &[(usize, Meaning)]) -> NameColumns {
        use Meaning::*;
        let mut names: NameColumns =
            headed.iter().rev().map(|&(column, meaning)| (meaning, column)).collect();
        let Some(&name) = names.get(&Name) else { return names };
        let usual = names.get(&Preferred).filter(|&&column| self.says(column, Term::Given));
        let given = names.get(&Given).or(usual).copied();
        let surname = names.get(&Surname).copied();
        let is_whole = self.holds_whole_names(name);
        let half = match (given, surname) {
            (Some(given), None) if !is_whole && !self.includes(name, given) => Surname,
            (None, Some(surname))
                if !(self.includes(name, surname) || is_whole && self.says(name, Term::Pupil)) =>
            {
                Given
            }
            (Some(_), Some(surname)) if !is_whole && self.says(surname, Term::Legal) => PreferredSurname,
            _ => return names,
        };
        names.remove(&Name);
        names.insert(half, name);
        names
    }

    /// Whether the columns give more than a surname, and a whole name among them agrees with the rest.
    fn is_complete(&self, names: &NameColumns) -> bool {
        use Meaning::*;
        let Some(&whole) = names.get(&Name).or(names.get(&SurnameFirst)) else {
            return names.contains_key(&Given) || names.contains_key(&Preferred);
        };
        let mut parts = names.clone();
        parts.retain(|_, column| *column != whole);
        let has_halves = parts.keys().any(|part| matches!(part, Name | SurnameFirst | Given | Surname));
        if has_halves {
            return self.agrees(whole, &parts);
        }
        // One word beside a nickname could be either half.
        parts.is_empty() || self.holds_whole_names(whole) && !parts.contains_key(&SecondSurname)
    }

    fn includes(&self, whole: usize, part: usize) -> bool {
        most(&self.body, |row| words(row, [&part]).is_subset(&words(row, [&whole])))
    }

    /// Whether `column` mostly names the same person as `names`, with more words or fewer.
    fn agrees(&self, column: usize, names: &NameColumns) -> bool {
        let rows = self.body.iter().filter(|row| !row.cell(column).is_empty());
        most(rows, |row| {
            let these = words(row, [&column]);
            let those = words(row, names.values());
            !those.is_empty() && (these.is_subset(&those) || those.is_subset(&these))
        })
    }
}

/// Cuts the columns of names into blocks: one starts wherever a part of the name comes again.
pub fn side_by_side(columns: &[(usize, Meaning)]) -> Vec<Vec<(usize, Meaning)>> {
    let mut blocks: Vec<Vec<(usize, Meaning)>> = Vec::new();
    for &(column, meaning) in columns {
        match blocks.last_mut() {
            Some(block) if block[0].1 != meaning => block.push((column, meaning)),
            _ => blocks.push(vec![(column, meaning)]),
        }
    }
    blocks
}

pub fn keeps_recurring(cells: &[&str]) -> bool {
    let distinct = BTreeSet::from_iter(cells).len();
    distinct * 3 <= cells.len() || distinct == 1 && cells.len() > 1
}

fn words<'a>(row: &Row, columns: impl IntoIterator<Item = &'a usize>) -> BTreeSet<String> {
    let words = columns.into_iter().flat_map(|&column| row.cell(column).split([' ', ',']));
    let mut folded = BTreeSet::new();
    for word in words.map(fold).filter(|word| !word.is_empty()) {
        // Such names have no spaces, so they are compared letter by letter.
        if is_east_asian(&word) {
            folded.extend(word.chars().map(String::from));
        } else {
            folded.insert(word);
        }
    }
    folded
}

fn numbers<'a>(columns: impl IntoIterator<Item = &'a usize>) -> String {
    columns.into_iter().map(|column| (column + 1).to_string()).collect::<Vec<_>>().join(",")
}
