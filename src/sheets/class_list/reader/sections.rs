//! Lists with several tables, one under another.

use super::columns::Columns;
use super::grid::Row;
use super::headings::{Headings, name_part, phrase};
use super::table::Question;
use super::words::{Term, fold};

/// Where a row stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    /// 0 for the first table and all that is above it.
    pub section: usize,
    /// Whether it repeats the headings, or brings new ones.
    pub is_headings: bool,
    /// Whether its table has other columns than the first.
    pub is_rearranged: bool,
}

pub fn places(rows: &[Row], headings: &Headings) -> Vec<Place> {
    let mut place = Place::default();
    let first = &rows[headings.rows.clone()];
    let mut next = |(index, row): (usize, &Row)| {
        place.is_headings = index >= headings.rows.end && headings.recur_in(row, rows);
        if place.is_headings {
            let is_same = |other: &Row| other.filled().map(fold).eq(row.filled().map(fold));
            place.section += 1;
            place.is_rearranged = !first.is_empty() && !first.iter().any(is_same);
        }
        place
    };
    rows.iter().enumerate().map(&mut next).collect()
}

/// Moves the cells of later tables under the first table's headings.
pub fn align(
    rows: &mut [Row],
    places: &[Place],
    headings: &Headings,
    columns: &Columns,
) -> Result<(), Question> {
    let mut sources = Vec::new();
    for (row, place) in rows.iter_mut().zip(places).filter(|(_, place)| place.is_rearranged) {
        if place.is_headings {
            let source = |(text, ours): (&String, _)| {
                let is_alike = |cell: &String| {
                    let theirs = phrase(cell);
                    let is_level = |it: &super::words::Phrase| it.is(Term::Level, &[Term::Maths]);
                    name_part(ours).is_some() && name_part(ours) == name_part(&theirs)
                        || is_level(ours) && is_level(&theirs)
                };
                let same = row.cells.iter().position(|cell| fold(cell) == fold(text));
                same.or_else(|| row.cells.iter().position(is_alike))
            };
            sources = headings.texts.iter().zip(&headings.phrases).map(source).collect();
            if columns.of_names().any(|column| sources.get(column).is_none_or(Option::is_none)) {
                return Err(Question::OtherTable { line: row.line });
            }
        } else if row.filled().count() > 1 || sources.iter().flatten().any(|&it| !row.cell(it).is_empty()) {
            let moved = |&(from, mark)| Some((sources.iter().position(|it| *it == Some(from))?, mark));
            row.marks = row.marks.iter().filter_map(moved).collect();
            row.cells = sources.iter().map(|it| it.map_or("", |from| row.cell(from)).to_owned()).collect();
        }
    }
    Ok(())
}
