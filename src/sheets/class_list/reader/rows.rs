//! Sorts the rows of a block. A row is a pupil's if it plainly is, and is skipped if it plainly is not.
//! Any other is in doubt.

use std::collections::BTreeSet;

use super::blocks::Block;
use super::grid::{Mark, Row, median, most};
use super::names::{Name, given_first};
use super::plain::{Style, commas, is_and, is_plain, is_whole};
use super::words::{Phrase, Term, Value, fold, is_blank};
use super::{Fault, Meaning, Reason, Skip, levels};

const OF_TITLES: [Term; 5] = [Term::Group, Term::Year, Term::Summary, Term::Caption, Term::Maths];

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
}

impl Line {
    pub fn is_skipped(&self) -> bool {
        matches!(self.verdict, Verdict::Skip(_))
    }

    fn text(&self) -> &str {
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
        let name = Name::of(row, &block.meanings);
        let verdict = skip_by_form(block, index, &name).map_or(Verdict::Pupil, Verdict::Skip);
        lines.push(Line { row: row.clone(), name, printed: String::new(), verdict });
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

/// Whether it is all words of titles, totals and footers, or starts with them and is no name.
fn is_title(name: &Name) -> bool {
    let text = &name.trimmed.text;
    let whole = Phrase::of(&name.typed);
    let phrase = Phrase::of(text);
    let first = text.split(' ').next().unwrap_or(text);
    if !name.typed.contains(char::is_alphabetic) {
        return !name.typed.starts_with('=');
    }
    if name.has_parts || is_numbered_pupil(name) {
        return whole.is_known() && whole.terms.len() > 1;
    }
    let is_label = name.typed.split_once(':').is_some_and(|(label, _)| Phrase::of(label).is_known());
    let is_also_name = phrase.terms.len() == 1 && has_also_name(text) && !whole.has_number;
    let starts_as_title =
        Phrase::of(first).has_any(&[Term::Summary, Term::Caption]) && !Value::AlsoName.is(first);
    is_label && !name.typed.contains(',')
        || phrase.is_known() && !is_also_name
        || text.is_empty() && whole.has_any(&OF_TITLES)
        || title_words(text) > 1 && has_title_words(text)
        || starts_as_title && (!is_plain(text) || whole.has_number)
}

/// Such as "Pupil 12" and "Child B", which stand in for names.
fn is_numbered_pupil(name: &Name) -> bool {
    let Some((first, last)) = name.typed.split_once(' ') else { return false };
    Phrase::of(first).terms == [Term::Pupil] && (last.len() == 1 || last.parse::<u32>().is_ok())
}

fn has_also_name(text: &str) -> bool {
    text.split(' ').any(|word| Value::AlsoName.is(word))
}

fn title_words(text: &str) -> usize {
    let phrases = text.split(' ').filter(|word| !Value::AlsoName.is(word)).map(Phrase::of);
    phrases.filter(|phrase| phrase.has_any(&OF_TITLES) || phrase.has(Term::Name)).count()
}

/// Whether a third or more of it is words of titles, as in "Oak Class".
fn has_title_words(text: &str) -> bool {
    title_words(text) * 3 >= text.split(' ').count()
}

/// What most rows of a block are like. A row that is unlike them is in doubt.
struct Usual<'a> {
    block: &'a Block,
    style: Style,
    first_line: usize,
    count: usize,
    filled: usize,
    is_double_spaced: bool,
    has_honorifics: bool,
    /// For each column of roles, the value that most rows have, unless a known word marks the pupils.
    roles: Vec<(usize, Option<String>)>,
    /// Those that mark leavers. Some registers give everyone a date of leaving: the end of the year.
    left_columns: Vec<usize>,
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
            first_line: body.first().map_or(0, |line| line.row.line),
            count: body.len(),
            filled: median(body.iter().map(|line| line.filled())),
            is_double_spaced: body.iter().skip(1).all(|line| line.row.follows_gap) && body.len() <= 3
                || most(body, |line| set_apart.contains(&line.row.line)),
            has_honorifics: most(&texts, |text| has_honorific(text)),
            roles: block.columns(Meaning::Role).map(|column| (column, usual_role(body, column))).collect(),
            left_columns: (block.columns(Meaning::Left))
                .filter(|&column| !body.iter().all(|line| has_left(line.row.cell(column))))
                .collect(),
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
            Verdict::Pupil => match self.skip(line) {
                Some(skip) => Verdict::Skip(skip),
                None => self.doubt(line, plain).map_or(Verdict::Pupil, Verdict::Doubt),
            },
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

    /// Staff, guardians and leavers, and a lone "Date" among whole names.
    fn skip(&self, line: &Line) -> Option<Skip> {
        let roles = self.block.columns(Meaning::Role).map(|column| line.row.cell(column));
        // A remark may speak of a teacher or of a left ear, so it counts only if it says nothing else.
        let asides = line.name.trimmed.asides.iter().map(String::as_str);
        let said: Vec<&str> =
            asides.filter(|it| *it == "TA" || Phrase::of(it).is_known()).chain(roles).collect();
        let mut active = self.block.columns(Meaning::Active).map(|column| line.row.cell(column));
        if said.iter().any(|it| Phrase::of(it).has(Term::Adult) || matches!(*it, "TA" | "TaEnrollment"))
            || has_honorific(line.text()) && !self.has_honorifics
        {
            Some(Skip::Adult)
        } else if said.iter().any(|it| Phrase::of(it).has(Term::Leaver))
            || active.any(|cell| Value::No.is(cell) || Phrase::of(cell).has(Term::Leaver))
            || self.left_columns.iter().any(|&column| has_left(line.row.cell(column)))
        {
            Some(Skip::Leaver)
        } else {
            let is_label = line.name.is_surname_alone && Phrase::of(line.text()).has_any(&OF_TITLES);
            is_label.then_some(Skip::NotAPupil)
        }
    }

    fn doubt(&self, line: &Line, plain: &str) -> Option<Reason> {
        let text = line.text();
        let headed = self.block.headings.texts.len();
        let is_formula = self.block.name_columns().any(|column| line.row.is_marked(column, Mark::Uncomputed));
        let is_only_line = self.count == 1 && line.row.part.is_none() && !line.name.has_parts;
        let most_commas = if headed == 0 { 1 } else { 2 };
        Some(match () {
            _ if is_formula => Reason::NotPlain,
            _ if headed > 1 && line.row.width() > headed => Reason::Columns,
            _ if self.block.table > 0 && self.block.readings.is_some() => Reason::Columns,
            _ if let Some(value) = self.odd_role(line) => Reason::Standing { value: value.to_owned() },
            _ if is_numbered_pupil(&line.name) && text != line.name.typed => Reason::Numbered,
            _ if is_only_line
                && (line.name.trimmed.is_unsure || text.split(' ').count() > 3 && headed == 0) =>
            {
                Reason::Several
            }
            _ if commas(text) > most_commas
                || text.split(' ').skip(1).any(|it| is_and(it) && !Value::Particle.is(it))
                || names_relatives(text) =>
            {
                Reason::Several
            }
            _ if plain.is_empty() || plain != text || line.name.trimmed.is_unsure => Reason::NotPlain,
            _ if commas(text) > self.style.commas => Reason::NotPlain,
            _ if line.name.is_surname_alone => Reason::SurnameAlone,
            _ if !line.name.has_parts && has_title_words(text) || self.stands_out(line) => Reason::Title,
            _ => return None,
        })
    }

    /// A role or a status that is not understood, and that is not the usual one.
    fn odd_role<'l>(&self, line: &'l Line) -> Option<&'l str> {
        self.roles.iter().find_map(|(column, usual)| {
            let cell = line.row.cell(*column);
            (!is_blank(cell) && !marks_pupil(cell) && usual.as_deref() != Some(cell)).then_some(cell)
        })
    }

    /// Whether it stands where a title would, or is one word among whole names and odd in another way too.
    fn stands_out(&self, line: &Line) -> bool {
        let is_first = line.row.line == self.first_line;
        let is_top = is_first && self.block.headings.rows.is_empty();
        let follows_gap = line.row.follows_gap && !self.is_double_spaced;
        let is_alone = line.row.filled().count() == 1;
        let lacks_cells = is_alone && self.filled > 1;
        if self.style.is_whole && !line.text().contains(' ') && !is_whole(line.text()) {
            let is_trimmed = line.text() != line.name.typed && !line.name.trimmed.asides.is_empty();
            let is_wide = line.filled() > self.filled && self.block.headings.rows.is_empty();
            return is_top || is_trimmed || is_wide || lacks_cells || is_alone && (is_first || follows_gap);
        }
        let is_set_apart = self.set_apart.contains(&line.row.line) && !self.is_double_spaced;
        is_alone && is_set_apart || lacks_cells && (is_top || follows_gap || self.filled > 2)
    }
}

/// "Ada Example, Kim Example" is no surname with a given name.
fn names_relatives(text: &str) -> bool {
    text.split_once(',').is_some_and(|(one, other)| one.rsplit(' ').next() == other.rsplit(' ').next())
}

fn has_honorific(name: &str) -> bool {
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
fn doubt_sections(lines: &mut [Line]) {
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
