//! Which rows are pupils.

use std::collections::BTreeMap;

use super::captions::{self, Caption};
use super::columns::Columns;
use super::grid::{Mark, Row, most, small_words};
use super::headings::Headings;
use super::levels;
use super::names::Name;
use super::sections::Place;
use super::table::{Fault, Meaning, Skip};
use super::words::{Phrase, Term, Value, fold, is_blank};

/// A row is compared with no more rows of its name than this, so that a list of one name is read quickly.
const MAX_NAMESAKES: usize = 100;

/// A list, with all that is known before its rows are sorted. `names` and `places` have one entry a row.
pub struct List<'a> {
    pub rows: &'a [Row],
    pub names: &'a [Name],
    pub places: &'a [Place],
    pub headings: &'a Headings,
    pub columns: &'a Columns,
}

impl List<'_> {
    /// Why each row is skipped, if it is, and the indexes of the pupils who may be none.
    pub fn sort(&self) -> (Vec<Option<Skip>>, Vec<usize>) {
        let mut skips: Vec<Option<Skip>> = (0..self.rows.len()).map(|index| self.by_form(index)).collect();
        let mut doubtful = self.skip_captions(&mut skips);
        self.skip_by_standing(&mut skips);
        self.skip_by_section(&mut skips);
        self.skip_repeats(&mut skips);
        doubtful.retain(|&index| skips[index].is_none());
        (skips, doubtful)
    }

    fn by_form(&self, index: usize) -> Option<Skip> {
        let (row, name) = (&self.rows[index], &self.names[index].text);
        let error = self.columns.of_names().find(|&it| row.failure(it) == Some(Fault::ErrorValue));
        Some(match () {
            _ if index < self.headings.rows.start => Skip::Title,
            _ if self.headings.rows.contains(&index) => Skip::Headings,
            _ if self.places[index].is_headings => Skip::HeadingsAgain,
            _ if row.is_hidden => Skip::Hidden,
            _ if let Some(column) = error => Skip::ErrorValue { cell: row.address(column) },
            _ if name.is_empty() => Skip::NoName,
            _ if matches!(fold(name).as_str(), "studenttest" | "teststudent") => Skip::TestStudent,
            _ => return None,
        })
    }

    fn skip_captions(&self, skips: &mut [Option<Skip>]) -> Vec<usize> {
        let open = unskipped(skips);
        let text = |index: usize| self.names[index].text.as_str();
        let is_careful = !most(&open, |&index| small_words(text(index)) > 0) || open.len() < 3;
        let has_words = open.iter().any(|&index| !captions::is_debris(text(index)));
        // A pupil may well lack a level, so levels do not make a row wide.
        let width = |index: usize| self.rows[index].filled().filter(|it| levels::parse(it).is_none()).count();
        let is_wide = most(&open, |&index| width(index) > 1);
        let is_double_spaced = most(open.iter().skip(1), |&index| self.rows[index].follows_gap);
        let is_one_column = self.columns.meanings.len() == 1;
        let could_be_name = |index: usize| text(index).split(' ').any(|word| Value::AlsoName.is(word));
        let judge = |&index: &usize| {
            let row = &self.rows[index];
            let is_debris =
                captions::is_debris(text(index)) && (has_words || !text(index).contains(char::is_numeric));
            let is_formula = self.columns.of_names().any(|it| row.is_marked(it, Mark::Uncomputed));
            match () {
                _ if is_formula => Caption::No,
                _ if is_debris || row.cell(0).starts_with("# ") => Caption::Surely,
                _ if is_one_column
                    && Value::AlsoName.is(text(index))
                    && self.names[index].asides.is_empty() =>
                {
                    Caption::Maybe
                }
                _ => captions::judge(&self.names[index], is_careful),
            }
        };
        let verdicts: Vec<Caption> = open.iter().map(judge).collect();
        // Sheets for "Table 1" to "Table 6".
        let stem = |index: usize| text(index).split(' ').next().filter(|_| text(index).contains(' '));
        let is_series =
            open.len() > 1 && open.iter().all(|&index| stem(index).is_some() && stem(index) == stem(open[0]));
        let (mut doubtful, mut has_begun) = (Vec::new(), false);
        for (at, (&index, verdict)) in open.iter().zip(verdicts).enumerate().filter(|_| !is_series) {
            let (row, next) = (&self.rows[index], self.rows.get(index + 1));
            let is_alone = row.filled().count() == 1;
            let is_set_off =
                (at == 0 || row.follows_gap) && next.is_none_or(|next| next.follows_gap) && open.len() > 1;
            let tops_table =
                row.follows_gap && self.places.get(index + 1).is_some_and(|next| next.is_headings);
            let is_apart =
                is_wide && (at == 0 && self.headings.rows.is_empty() || row.follows_gap) || is_set_off;
            let stands_out = is_alone && is_apart && !is_double_spaced && !could_be_name(index);
            if verdict == Caption::Surely || is_alone && tops_table || verdict == Caption::Maybe && stands_out
            {
                skips[index] = Some(if has_begun || !self.headings.rows.is_empty() {
                    Skip::NotAPupil
                } else {
                    Skip::Title
                });
                continue;
            }
            let is_at_edge = at == 0 || at + 1 == open.len();
            if is_alone && (verdict == Caption::Maybe && (is_at_edge || is_wide) || is_wide && is_set_off) {
                doubtful.push(index);
            }
            has_begun = true;
        }
        doubtful
    }

    /// Staff, guardians and leavers, by their own row.
    fn skip_by_standing(&self, skips: &mut [Option<Skip>]) {
        let open = unskipped(skips);
        let has_left =
            |cell: &str| !is_blank(cell) && !Value::No.is(cell) && !Phrase::of(cell).has(Term::Active);
        // Some registers give everyone a date of leaving: the end of the year.
        let left: Vec<usize> = (self.columns.meaning(Meaning::Left))
            .filter(|&column| !open.iter().all(|&index| has_left(self.rows[index].cell(column))))
            .collect();
        let has_honorific = |index: usize| {
            self.names[index].text.split_once([' ', '.']).is_some_and(|(first, _)| Value::Honorific.is(first))
        };
        let all_have_honorifics = open.iter().all(|&index| has_honorific(index));
        for index in open {
            let row = &self.rows[index];
            let cells = |meaning| self.columns.meaning(meaning).map(|column| row.cell(column));
            // A remark may speak of a teacher or of a left ear, so it counts only if it says nothing else.
            let asides = self.names[index].asides.iter().map(|aside| Phrase::of(aside));
            let said: Vec<Phrase> =
                asides.filter(Phrase::is_known).chain(cells(Meaning::Role).map(Phrase::of)).collect();
            let is_assistant = cells(Meaning::Role)
                .chain(self.names[index].asides.iter().map(String::as_str))
                .any(|cell| matches!(cell, "TA" | "TaEnrollment"));
            if said.iter().any(|it| it.has(Term::Adult))
                || is_assistant
                || has_honorific(index) && !all_have_honorifics
            {
                skips[index] = Some(Skip::Adult);
            } else if said.iter().any(|it| it.has(Term::Leaver))
                || cells(Meaning::Active).any(|cell| Value::No.is(cell) || Phrase::of(cell).has(Term::Leaver))
                || left.iter().any(|&column| has_left(row.cell(column)))
            {
                skips[index] = Some(Skip::Leaver);
            }
        }
    }

    /// Everyone under a title such as "Staff" or "Leavers", down to the next gap or title.
    fn skip_by_section(&self, skips: &mut [Option<Skip>]) {
        let title = |index: usize| {
            let is_title = matches!(skips[index], Some(Skip::Title | Skip::NotAPupil));
            is_title.then(|| Phrase::of(&self.rows[index].cells.join(" ")))
        };
        let titles: Vec<Option<Phrase>> = (0..skips.len()).map(title).collect();
        let pupils_follow =
            titles.iter().rposition(|it| it.as_ref().is_some_and(|it| it.is(Term::Pupil, &[])));
        let (mut under, mut has_rows, mut has_pupils) = (None, false, false);
        for (index, title) in titles.iter().enumerate() {
            if has_rows && (self.rows[index].follows_gap || self.places[index].is_headings) {
                under = None;
            }
            if let Some(title) = title {
                use Term::*;
                // Above the first pupil, "Teacher" is more likely a label than the title of a section.
                let counts = has_pupils || pupils_follow.is_some_and(|later| later > index);
                let is_adults =
                    title.is(Adult, &[Name, Given, Surname, Id, Role, Other, Group]) && !title.has_number;
                let is_leavers = title.is(Leaver, &[Pupil, Group, Year]);
                under = is_adults
                    .then_some(Skip::Adult)
                    .or(is_leavers.then_some(Skip::Leaver))
                    .filter(|_| counts);
                has_rows = false;
            } else if matches!(skips[index], None | Some(Skip::Adult | Skip::Leaver)) {
                skips[index] = skips[index].take().or(under.clone());
                (has_rows, has_pupils) = (true, has_pupils || skips[index].is_none());
            }
        }
    }

    /// Two rows with one name are two pupils, unless something shows that they are one.
    fn skip_repeats(&self, skips: &mut [Option<Skip>]) {
        let ids = self.headings.columns(|it| it.is(Term::Id, &[Term::Pupil, Term::Other]) && !it.has_number);
        let mut earlier = BTreeMap::<String, Vec<usize>>::new();
        let people =
            (0..skips.len()).filter(|&it| matches!(skips[it], None | Some(Skip::Adult | Skip::Leaver)));
        let people: Vec<usize> = people.collect();
        for section in people.chunk_by(|&a, &b| self.places[a].section == self.places[b].section) {
            let key = |index: usize| self.names[index].text.to_lowercase();
            let is_copy = section.len() > 1 && section.iter().all(|&index| earlier.contains_key(&key(index)));
            for &index in section {
                let (row, place) = (&self.rows[index], self.places[index]);
                let is_same = |&&other: &&usize| {
                    let pairs = ids.iter().map(|&column| (row.cell(column), self.rows[other].cell(column)));
                    let agree: Vec<bool> =
                        pairs.filter(|(a, b)| !is_blank(a) && !is_blank(b)).map(|(a, b)| a == b).collect();
                    let is_relisted =
                        self.places[other].section != place.section && (is_copy || place.is_rearranged);
                    let is_merged = self.columns.of_names().all(|it| row.is_marked(it, Mark::Merged));
                    // A pupil who left one class may be on the roll of another.
                    let is_back = skips[other].is_some() && !is_relisted;
                    agree.iter().all(|it| *it) && (!agree.is_empty() || is_relisted || is_merged) && !is_back
                };
                let namesakes = earlier.entry(key(index)).or_default();
                match namesakes.iter().take(MAX_NAMESAKES).find(is_same).map(|&first| self.rows[first].line) {
                    Some(first) => drop(skips[index].get_or_insert(Skip::Repeated { first })),
                    None => namesakes.push(index),
                }
            }
        }
    }
}

pub fn unskipped(skips: &[Option<Skip>]) -> Vec<usize> {
    (0..skips.len()).filter(|&index| skips[index].is_none()).collect()
}
