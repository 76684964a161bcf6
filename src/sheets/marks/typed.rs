//! One pupil's marks as they are typed, in a spreadsheet or in the sheet maker's grid.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::scheme::TOLERANCE;
use super::{Marks, Scheme};
use crate::error::excerpt;
use crate::locale::Strings;

/// What people type to leave a cell empty.
const BLANKS: [&str; 5] = ["", "-", "–", "—", "n/a"];
/// Each stands for full marks. A cross is not read, because in some countries it means "right".
const TICKS: [&str; 3] = ["✓", "✔", "√"];

#[derive(Clone, Default, Serialize, Deserialize, TS)]
pub struct TypedMarks {
    pub questions: Vec<String>,
    pub score: String,
}

/// A cell that cannot be right.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "MarkFault")]
pub struct Fault {
    /// Counted from 0. With none, the fault is in the score.
    pub question: Option<usize>,
    pub message: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Blank,
    Absent,
    Number(f64),
}

impl TypedMarks {
    pub fn new(marks: &Marks, strings: &Strings) -> Self {
        let score = if marks.is_absent { strings.get("paper.marks.absent") } else { cell_text(marks.score) };
        Self { questions: marks.questions.iter().copied().map(cell_text).collect(), score }
    }

    pub fn has_questions(&self) -> bool {
        !self.questions.iter().all(|text| is_blank(text))
    }

    pub fn has_score(&self) -> bool {
        !is_blank(&self.score)
    }

    /// # Errors
    ///
    /// Gives the first cell that a sheet with this `scheme` cannot have, and says why in the words of `strings`.
    pub fn check(&self, scheme: &Scheme, strings: &Strings) -> Result<Marks, Fault> {
        let mut cells = Vec::new();
        for (index, text) in self.questions.iter().enumerate() {
            let cell = match scheme.0.get(index) {
                Some(worth) => Cell::read(text, worth.most, strings),
                None if is_blank(text) || is_absent(text, strings) => Ok(Cell::Blank),
                None => Err(strings.fill("paper.marks.no_question", &[("number", &(index + 1))])),
            };
            cells.push(cell.map_err(|message| Fault { question: Some(index), message })?);
        }
        let in_score = |message| Fault { question: None, message };
        let score = Cell::read(&self.score, scheme.total(), strings).map_err(in_score)?;
        let mut questions: Vec<Option<f64>> = cells.iter().map(|cell| cell.number()).collect();
        while questions.pop_if(|mark| mark.is_none()).is_some() {}

        if score == Cell::Absent || cells.contains(&Cell::Absent) {
            // A formula gives 0 as the sum of an absent pupil's row.
            if !questions.is_empty() || score.number().is_some_and(|score| score > 0.0) {
                let question = cells.iter().position(|&cell| cell == Cell::Absent);
                return Err(Fault { question, message: strings.get("paper.marks.absent_with_marks") });
            }
            return Ok(Marks { is_absent: true, ..Marks::default() });
        }
        let marks = Marks { questions, ..Marks::default() };
        let Some(score) = score.number() else { return Ok(marks) };
        let sum = scheme.sum_of(&marks);
        if score < sum.earned - TOLERANCE || score > sum.earned + sum.unmarked + TOLERANCE {
            let message = strings.fill(
                "paper.marks.wrong_sum",
                &[("score", &number_text(score)), ("sum", &number_text(sum.earned))],
            );
            return Err(in_score(message));
        }
        Ok(Marks { score: (sum.unmarked > 0.0).then_some(score), ..marks })
    }
}

impl Cell {
    fn read(text: &str, most: f64, strings: &Strings) -> Result<Self, String> {
        if is_blank(text) {
            return Ok(Self::Blank);
        }
        if is_absent(text, strings) {
            return Ok(Self::Absent);
        }
        let text = unguarded(text);
        let number = match text.split_once('/') {
            Some((mark, out_of)) => parse_number(mark).filter(|_| parse_number(out_of) == Some(most)),
            None if TICKS.contains(&text) => Some(most),
            None => parse_number(text),
        };
        number.filter(|&number| number <= most + TOLERANCE).map(Self::Number).ok_or_else(|| {
            let absent = strings.get("paper.marks.absent");
            strings.fill(
                "paper.marks.not_a_mark",
                &[("text", &excerpt(text)), ("most", &number_text(most)), ("absent", &absent)],
            )
        })
    }

    fn number(self) -> Option<f64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

/// With a decimal point or a decimal comma. No mark is large enough for either to part thousands.
pub(super) fn parse_number(text: &str) -> Option<f64> {
    let text = text.trim().replace(',', ".").replace('½', ".5");
    text.parse().ok().filter(|_| text.chars().all(|c| c.is_ascii_digit() || c == '.'))
}

/// As short as it can be, to two decimal places.
pub fn number_text(number: f64) -> String {
    ((number * 100.0).round() / 100.0).to_string()
}

fn cell_text(number: Option<f64>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// Without the apostrophe by which a spreadsheet keeps a cell as text.
fn unguarded(text: &str) -> &str {
    text.trim().trim_start_matches('\'')
}

fn is_blank(text: &str) -> bool {
    BLANKS.iter().any(|blank| unguarded(text).eq_ignore_ascii_case(blank))
}

/// The English words always serve too.
fn is_absent(text: &str, strings: &Strings) -> bool {
    let text = unguarded(text).trim_end_matches('.').to_lowercase();
    [strings, &Strings::default()].iter().any(|strings| {
        let words =
            format!("{},{}", strings.get("paper.marks.absent"), strings.get("paper.marks.absent_too"));
        words.to_lowercase().split(',').any(|word| word.trim() == text)
    })
}
