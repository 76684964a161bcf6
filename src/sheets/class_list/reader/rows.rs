//! Sorts the rows of a block. A row is a pupil's if it plainly is, and is skipped if it plainly is not.
//! Any other is in doubt.

use std::collections::BTreeSet;

use super::blocks::Block;
use super::grid::{Mark, Row, median, most};
use super::names::{Name, given_first};
use super::plain::{Style, commas, could_be_name, is_and, is_capitals, is_east_asian, is_whole};
use super::roles::{Roles, doubt_sections, has_honorific};
use super::titles::{has_also_name, has_title_words, is_numbered_pupil, is_title};
use super::words::{Phrase, Term, Value, fold};
use super::{Fault, Meaning, Reason, Skip, levels};

/// No more names than this are looked for under a table.
const MAX_ADDED: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pupil,
    Doubt(Reason),
    Skip(Skip),
}

pub struct Line {
    pub row: Row,
    pub name: Name,
    /// What is printed if the row is a pupil's.
    pub printed: String,
    pub verdict: Verdict,
    /// Whether it is a name that was typed under a table, with none of its other cells.
    is_added: bool,
}

impl Line {
    pub fn is_skipped(&self) -> bool {
        matches!(self.verdict, Verdict::Skip(_))
    }

    pub fn text(&self) -> &str {
        &self.name.trimmed.text
    }

    /// The cells that are filled. A pupil may well lack a level, so levels do not count.
    fn filled(&self) -> usize {
        self.row.filled().filter(|cell| levels::parse(cell).is_none()).count()
    }
}

pub fn sort(block: &Block) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, row) in block.rows.iter().enumerate().filter(|(_, row)| row.width() > 0) {
        let added = added_by_hand(block, index);
        let name = match &added {
            Some(row) => Name::of(row, &vec![Meaning::Name; row.cells.len()]),
            None => Name::of(row, &block.meanings),
        };
        let verdict = skip_by_form(block, index, &name).map_or(Verdict::Pupil, Verdict::Skip);
        let is_added = added.is_some();
        let row = added.unwrap_or_else(|| row.clone());
        lines.push(Line { row, name, printed: String::new(), verdict, is_added });
    }
    let body: Vec<&Line> = lines.iter().filter(|line| !line.is_skipped()).collect();
    let usual = Usual::of(block, &body);
    for line in &mut lines {
        let plain = usual.style.name_in(usual.without_remark(&line.name));
        line.verdict = usual.judge(line, &plain);
        line.printed = if block.headings.rows.is_empty() { plain } else { given_first(&plain) };
    }
    doubt_sections(&mut lines);
    // A list of nothing but "Table 1" and "Table 2" is meant for somebody.
    if block.table == 0 && lines.iter().all(Line::is_skipped) {
        let titles = lines.iter_mut().filter(|line| line.verdict == Verdict::Skip(Skip::NotAPupil));
        titles.for_each(|line| line.verdict = Verdict::Doubt(Reason::Numbered));
    }
    lines
}

/// A name that is typed under a table starts its line, and so lands in the first column, whatever that holds.
/// This gives such a row with the name, and any level after it, moved to the column of names.
fn added_by_hand(block: &Block, index: usize) -> Option<Row> {
    let column = block.name_columns().next().filter(|&column| column > 0)?;
    let is_bare = |row: &Row| {
        could_be_name(row.cell(0), false) && row.filled().skip(1).all(|cell| levels::parse(cell).is_some())
    };
    if index <= block.headings.rows.end || block.rows.len() - index > MAX_ADDED {
        return None;
    }
    // Further up, a line like this is the title of the rows under it.
    let row = block.rows[index..].iter().all(is_bare).then(|| &block.rows[index])?;
    let mut cells = vec![String::new(); column];
    cells.push(Vec::from_iter(row.filled()).join(", "));
    Some(Row { cells, ..row.clone() })
}

fn skip_by_form(block: &Block, index: usize, name: &Name) -> Option<Skip> {
    let row = &block.rows[index];
    let error = block.name_columns().find(|&column| row.failure(column) == Some(Fault::ErrorValue));
    let is_ruled_line = !name.typed.contains(char::is_alphabetic) && !name.typed.contains(char::is_numeric);
    Some(match () {
        _ if index < block.headings.rows.start => Skip::Title,
        _ if block.headings.rows.contains(&index) || block.headings.recur_in(row, &block.rows) => {
            Skip::Headings
        }
        _ if row.is_hidden => Skip::Hidden,
        _ if let Some(column) = error => Skip::ErrorValue { cell: row.address(column) },
        _ if name.typed.is_empty() => Skip::NoName,
        _ if matches!(fold(&name.typed).as_str(), "studenttest" | "teststudent") => Skip::TestStudent,
        _ if is_ruled_line || row.cell(0).starts_with("# ") || row.cell(0).starts_with("```") => {
            Skip::NotAPupil
        }
        _ if is_title(name) => Skip::NotAPupil,
        _ => return None,
    })
}

/// What most rows of a block are like. A row that is unlike them is in doubt.
struct Usual<'a> {
    block: &'a Block,
    style: Style,
    roles: Roles<'a>,
    first_line: usize,
    count: usize,
    filled: usize,
    is_double_spaced: bool,
    /// The lines that have an empty line, or nothing, both before and after them.
    set_apart: BTreeSet<usize>,
}

impl<'a> Usual<'a> {
    fn of(block: &'a Block, body: &[&Line]) -> Self {
        let texts: Vec<&str> = body.iter().map(|line| line.text()).filter(|it| !it.is_empty()).collect();
        let mut set_apart = BTreeSet::new();
        for (at, row) in block.rows.iter().enumerate() {
            if (at == 0 || row.follows_gap) && block.rows.get(at + 1).is_none_or(|next| next.follows_gap) {
                set_apart.insert(row.line);
            }
        }
        Self {
            block,
            style: Style::of(&texts),
            roles: Roles::of(block, body),
            first_line: body.first().map_or(0, |line| line.row.line),
            count: body.len(),
            filled: median(body.iter().map(|line| line.filled())),
            is_double_spaced: body.iter().skip(1).all(|line| line.row.follows_gap) && body.len() <= 3
                || most(body, |line| set_apart.contains(&line.row.line)),
            set_apart,
        }
    }

    /// The name without the end of "Ada Example Withdrawn", or of "Ada Example, Red" in a list with no commas.
    fn without_remark<'n>(&self, name: &'n Name) -> &'n str {
        let text = name.trimmed.text.as_str();
        if commas(text) > self.style.commas {
            return text.rsplit_once(',').map(|(before, _)| before).filter(|it| is_whole(it)).unwrap_or(text);
        }
        let ending =
            text.splitn(3, ' ').nth(2).filter(|it| !name.has_parts && !has_also_name(it)).unwrap_or_default();
        let is_remark =
            Phrase::of(ending).has_any(&[Term::Adult, Term::Leaver, Term::Level, Term::LargePrint])
                || matches!(ending, "F" | "M") && !text.contains(',');
        if is_remark { text[..text.len() - ending.len()].trim_end() } else { text }
    }

    fn judge(&self, line: &Line, plain: &str) -> Verdict {
        match &line.verdict {
            Verdict::Skip(Skip::Title | Skip::Headings) if self.could_be_pupil(line, plain) => {
                Verdict::Doubt(Reason::Title)
            }
            Verdict::Pupil => self
                .roles
                .judge(line)
                .or_else(|| self.doubt(line, plain).map(Verdict::Doubt))
                .unwrap_or(Verdict::Pupil),
            other => other.clone(),
        }
    }

    /// Whether a row that was taken for a title, or for headings in unknown words, is just like the pupils.
    fn could_be_pupil(&self, line: &Line, plain: &str) -> bool {
        let is_sure = self.block.headings.is_sure && line.verdict == Verdict::Skip(Skip::Headings);
        let is_name = !plain.is_empty() && plain == line.name.typed && !has_honorific(plain);
        let is_alike = is_whole(plain) == self.style.is_whole && line.filled() >= self.filled;
        let has_known_words = is_title(&line.name) || has_title_words(plain);
        !is_sure && is_name && is_alike && !has_known_words && !self.set_apart.contains(&line.row.line)
    }

    fn doubt(&self, line: &Line, plain: &str) -> Option<Reason> {
        let text = line.text();
        let headed = self.block.headings.texts.len();
        let is_formula = self.block.name_columns().any(|column| line.row.is_marked(column, Mark::Uncomputed));
        Some(match () {
            _ if is_formula => Reason::NotPlain,
            _ if headed > 1 && line.row.width() > headed => Reason::Columns,
            _ if self.block.table > 0 && self.block.readings.is_some() => Reason::Columns,
            _ if is_numbered_pupil(&line.name) && text != line.name.typed => Reason::Numbered,
            _ if self.could_be_several(line) => Reason::Several,
            _ if plain.is_empty() || plain != text || line.name.trimmed.is_unsure => Reason::NotPlain,
            _ if commas(text) > self.style.commas => Reason::NotPlain,
            _ if line.name.is_surname_alone => Reason::SurnameAlone,
            _ if !line.name.has_parts && has_title_words(text) || self.stands_out(line) => Reason::Title,
            _ => return None,
        })
    }

    fn could_be_several(&self, line: &Line) -> bool {
        let text = line.text();
        let is_headed = !self.block.headings.rows.is_empty();
        let is_only_line = self.count == 1 && line.row.part.is_none() && !line.name.has_parts;
        // "Ada Example, Kim Example" is no surname with a given name.
        let are_relatives = text
            .split_once(',')
            .is_some_and(|(one, other)| one.rsplit(' ').next() == other.rsplit(' ').next());
        is_only_line && (line.name.trimmed.is_unsure || text.split(' ').count() > 3 && !is_headed)
            || commas(text) > 1 + usize::from(is_headed)
            || text.split(' ').any(|word| is_and(word) && !Value::Particle.is(word))
            || are_relatives
    }

    /// Whether it stands where a title would, or is one word among whole names and odd in another way too.
    fn stands_out(&self, line: &Line) -> bool {
        let is_first = line.row.line == self.first_line;
        let is_top = is_first && self.block.headings.rows.is_empty();
        let follows_gap = line.row.follows_gap && !self.is_double_spaced;
        let is_alone = line.row.filled().count() == 1;
        let lacks_cells = is_alone && self.filled > 1;
        if self.style.is_whole && !line.text().contains(' ') && !is_east_asian(line.text()) {
            let is_trimmed = line.text() != line.name.typed && !line.name.trimmed.asides.is_empty();
            let is_wide = line.filled() > self.filled && self.block.headings.rows.is_empty();
            let is_odd = is_trimmed || is_capitals(line.text());
            return is_top || is_odd || is_wide || lacks_cells || is_alone && (is_first || follows_gap);
        }
        let is_set_apart = self.set_apart.contains(&line.row.line) && !self.is_double_spaced;
        is_alone && is_set_apart
            || lacks_cells && (is_top || follows_gap || self.filled > 2 && !line.is_added)
    }
}
