//! Who is staff, a guardian or a leaver.

use super::blocks::Block;
use super::grid::most;
use super::rows::{Line, Verdict};
use super::words::{Phrase, Term, Value, is_blank};
use super::{Meaning, Reason, Skip};

pub struct Roles<'a> {
    block: &'a Block,
    has_honorifics: bool,
    /// For each column of roles, the value that most rows have, unless a known word marks the pupils.
    usual: Vec<(usize, Option<String>)>,
    /// Those that mark leavers. Some registers give everyone a date of leaving: the end of the year.
    left_columns: Vec<usize>,
}

impl<'a> Roles<'a> {
    pub fn of(block: &'a Block, body: &[&Line]) -> Self {
        let left_columns = block.columns(Meaning::Left);
        Self {
            block,
            has_honorifics: most(body, |line| has_honorific(line.text())),
            usual: block.columns(Meaning::Role).map(|column| (column, usual_role(body, column))).collect(),
            left_columns: left_columns
                .filter(|&it| !body.iter().all(|line| has_left(line.row.cell(it))))
                .collect(),
        }
    }

    /// Gives `None` if nothing says that the line is not a pupil's.
    pub fn judge(&self, line: &Line) -> Option<Verdict> {
        // A remark may speak of a teacher or of a left ear, so it counts only if it says nothing else.
        let mut said: Vec<&str> = line.name.trimmed.asides.iter().map(String::as_str).collect();
        said.retain(|aside| *aside == "TA" || Phrase::of(aside).is_known());
        said.extend(self.block.columns(Meaning::Role).map(|column| line.row.cell(column)));
        let mut active = self.block.columns(Meaning::Active).map(|column| line.row.cell(column));
        if said.iter().any(|it| Phrase::of(it).has(Term::Adult) || matches!(*it, "TA" | "TaEnrollment"))
            || has_honorific(line.text()) && !self.has_honorifics
        {
            return Some(Verdict::Skip(Skip::Adult));
        }
        if said.iter().any(|it| Phrase::of(it).has(Term::Leaver))
            || active.any(|cell| Value::No.is(cell) || Phrase::of(cell).has(Term::Leaver))
            || self.left_columns.iter().any(|&column| has_left(line.row.cell(column)))
        {
            return Some(Verdict::Skip(Skip::Leaver));
        }
        self.usual.iter().find_map(|(column, usual)| {
            let cell = line.row.cell(*column);
            let is_odd = !is_blank(cell) && !marks_pupil(cell) && usual.as_deref() != Some(cell);
            is_odd.then(|| Verdict::Doubt(Reason::Standing { value: cell.to_owned() }))
        })
    }
}

pub fn has_honorific(name: &str) -> bool {
    name.split_once([' ', '.']).is_some_and(|(first, _)| Value::Honorific.is(first))
}

fn has_left(cell: &str) -> bool {
    !is_blank(cell) && !Value::No.is(cell) && !Phrase::of(cell).has(Term::Active)
}

fn marks_pupil(cell: &str) -> bool {
    Phrase::of(cell).has_any(&[Term::Pupil, Term::Active])
}

fn usual_role(body: &[&Line], column: usize) -> Option<String> {
    let mut cells: Vec<&str> = body.iter().map(|line| line.row.cell(column)).collect();
    cells.sort_unstable();
    let middle = *cells.get(cells.len() / 2)?;
    (most(&cells, |cell| *cell == middle) && !cells.iter().any(|it| marks_pupil(it)))
        .then(|| middle.to_owned())
}

/// Puts in doubt everyone under a title such as "Staff" or "Leavers", down to the next gap or title.
pub fn doubt_sections(lines: &mut [Line]) {
    let mut section = None;
    let mut has_rows = false;
    for line in lines {
        if matches!(line.verdict, Verdict::Skip(Skip::Title | Skip::NotAPupil)) {
            let value = line.row.filled().collect::<Vec<_>>().join(" ");
            let title = Phrase::of(&value);
            let is_others =
                title.is_known() && title.has_any(&[Term::Adult, Term::Leaver]) && !title.has_number;
            section = is_others.then_some(Reason::Standing { value });
            has_rows = false;
        } else if has_rows && line.row.follows_gap {
            section = None;
        } else if let Some(reason) = section.clone().filter(|_| !line.is_skipped()) {
            line.verdict = Verdict::Doubt(reason);
            has_rows = true;
        }
    }
}
