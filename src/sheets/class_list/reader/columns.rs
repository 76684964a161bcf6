//! Which columns hold the names, and which say who is no pupil.

use super::Choices;
use super::grid::Row;
use super::headings::Headings;
use super::survey::Survey;
use super::table::{Meaning, Question};
use super::words::fold;

pub struct Columns {
    pub meanings: Vec<Meaning>,
    /// Every column, in the order in which cells of one meaning are joined.
    order: Vec<usize>,
}

impl Columns {
    /// Columns that are not chosen or recognised stay unused, and an unclear one is asked about.
    pub fn find(
        headings: &Headings,
        body: &[&Row],
        width: usize,
        choices: &Choices,
    ) -> (Self, Option<Question>) {
        let mut columns = Self { meanings: vec![Meaning::Unused; width], order: (0..width).collect() };
        if let Some(chosen) = &choices.meanings {
            columns.meanings.iter_mut().zip(chosen).for_each(|(meaning, chosen)| *meaning = *chosen);
            let question = columns.of_names().next().is_none().then_some(Question::WhichNames);
            return (columns, question);
        }
        let survey = Survey { headings, body, width };
        columns.meanings = (0..width).map(|column| survey.standing(column)).collect();
        let names = match &choices.name_column {
            Some(asked) => named(asked, headings, width).map(|found| {
                columns.order.sort_by_key(|column| found.iter().position(|it| it == column));
                found.into_iter().map(|column| (column, Meaning::Name)).collect()
            }),
            None if body.is_empty() => Ok(Vec::new()),
            None if headings.rows.is_empty() => survey.names_by_content().ok_or(Question::WhichNames),
            None => survey.names_by_heading().ok_or(Question::WhichNames),
        };
        names.iter().flatten().for_each(|&(column, meaning)| columns.meanings[column] = meaning);
        (columns, names.err())
    }

    pub fn meaning(&self, wanted: Meaning) -> impl Iterator<Item = usize> {
        self.order.iter().copied().filter(move |&column| self.meanings[column] == wanted)
    }

    pub fn of_names(&self) -> impl Iterator<Item = usize> {
        self.order.iter().copied().filter(|&column| self.meanings[column].is_name())
    }
}

/// The columns that the teacher named by heading, number or letter, with commas between.
pub fn named(asked: &str, headings: &Headings, width: usize) -> Result<Vec<usize>, Question> {
    let headed = |part: &str| headings.texts.iter().position(|it| !it.is_empty() && fold(it) == fold(part));
    let one = |part: &str| headed(part).or_else(|| position(part).filter(|&column| column < width));
    let found = headed(asked).map(|column| vec![column]).or_else(|| asked.split(',').map(one).collect());
    found.ok_or_else(|| Question::NoSuchColumn { asked: asked.to_owned() })
}

/// `2` or `B`, as an index.
pub fn position(asked: &str) -> Option<usize> {
    match asked.trim().as_bytes() {
        [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
        _ => asked.trim().parse::<usize>().ok()?.checked_sub(1),
    }
}
