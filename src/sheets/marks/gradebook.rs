//! `gradebook.csv`: a row for each pupil, and a column for each set.

use super::number_text;
use super::summary::{SheetRecord, Summary};
use super::table::{Column, csv_file};
use crate::locale::Strings;

pub const FILE_NAME: &str = "gradebook.csv";
/// A set whose sheets are marked out of different totals is scaled to this one.
const COMMON_TOTAL: f64 = 100.0;

pub fn to_csv(summary: &Summary, strings: &Strings) -> String {
    let totals: Vec<f64> = (0..summary.titles.len()).map(|set| total_of(summary, set)).collect();
    let mut headings = vec![Column::Name.heading(strings)];
    for ((title, &total), number) in summary.titles.iter().zip(&totals).zip(1_usize..) {
        let out_of = strings.fill("paper.report.out_of", &[("total", &number_text(total))]);
        headings.push(format!("{number}. {title} ({out_of})"));
    }
    let rows = summary.pupils.iter().map(|pupil| {
        let scores = pupil.sheets.iter().zip(&totals).map(|(&sheet, &total)| score(sheet, total, strings));
        std::iter::once(pupil.name.clone()).chain(scores).collect()
    });
    csv_file(std::iter::once(headings).chain(rows))
}

fn total_of(summary: &Summary, set: usize) -> f64 {
    let mut totals = summary.pupils.iter().filter_map(|pupil| Some(pupil.sheets[set]?.total));
    let first = totals.next().unwrap_or_default();
    if totals.all(|total| total == first) { first } else { COMMON_TOTAL }
}

fn score(sheet: Option<SheetRecord>, total: f64, strings: &Strings) -> String {
    match sheet {
        Some(SheetRecord { outcome: Some(outcome), .. }) => {
            number_text(outcome.earned * total / outcome.total)
        }
        Some(SheetRecord { is_absent: true, .. }) => strings.get("paper.marks.absent"),
        _ => String::new(),
    }
}
