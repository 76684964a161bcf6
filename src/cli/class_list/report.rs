//! How a class list was read, in words that name the flags.

use crate::error::excerpt;
use crate::sheets::class_list::{Entry, Meaning, Note, Outcome, Skip, Subject, Table};

/// The most names, lines or columns in one sentence.
const MAX_LISTED: usize = 40;

/// What was read, what was skipped and what was decided. Beside a question, only what may have caused it.
pub fn lines(table: &Table) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(sheet) = &table.sheet {
        let others = table.sheets.iter().filter(|other| *other != sheet).map(|other| quoted(other));
        let choose = format!(" For {}, add --sheet NAME.", listed(others));
        lines.push(format!(
            "Read the sheet {}.{}",
            quoted(sheet),
            if table.sheets.len() > 1 { &choose } else { "" }
        ));
    }
    match &table.question {
        None => {
            lines.push(summary(table));
            lines.extend(skipped(table));
            lines.extend(table.notes.iter().map(|it| note(it, table)));
        }
        Some(question) if question.subject == Subject::NoPupils => lines.extend(skipped(table)),
        Some(_) => {}
    }
    lines
}

fn summary(table: &Table) -> String {
    let count = table.pupils().count();
    let mut text = format!("Read {count} pupil{}", if count == 1 { "" } else { "s" });
    if matches!(&table.columns[..], [only] if only.heading.is_empty()) {
        return text + ".";
    }
    for (words, columns) in [
        (" from ", columns(table, Meaning::is_name)),
        (", with levels from ", columns(table, |it| it == Meaning::Level)),
        (", with large print from ", columns(table, |it| it == Meaning::LargePrint)),
        (", with languages from ", columns(table, |it| it == Meaning::Language)),
        (". Not used: ", columns(table, |it| it == Meaning::Unused)),
    ] {
        if !columns.is_empty() {
            text = text + words + &columns;
        }
    }
    text + "."
}

/// The columns that hold something, and whose meanings pass `test`.
fn columns(table: &Table, test: fn(Meaning) -> bool) -> String {
    let found = (0..table.columns.len()).filter(|&index| {
        let mut cells = table.rows.iter().filter_map(|row| row.cells.get(index));
        test(table.columns[index].meaning) && cells.any(|cell| !cell.is_empty())
    });
    listed(found.map(|index| column(index, table)))
}

fn skipped(table: &Table) -> Vec<String> {
    let mut lines = Vec::new();
    let mut hidden = Vec::new();
    for entry in &table.rows {
        let Outcome::Skipped(skip) = &entry.outcome else { continue };
        let reason = match skip {
            Skip::Hidden => {
                hidden.push(entry.line);
                continue;
            }
            Skip::Headings => "the headings".to_owned(),
            Skip::Title => "a title".to_owned(),
            Skip::NotAPupil => "not a pupil".to_owned(),
            Skip::LeftOut => "left out by you".to_owned(),
            Skip::NoName => "no name".to_owned(),
            Skip::Adult => "staff or a guardian".to_owned(),
            Skip::Leaver => "a leaver".to_owned(),
            Skip::TestStudent => "the test student".to_owned(),
            Skip::Repeated { first } => format!("repeats line {first}"),
            Skip::ErrorValue { cell } => format!("cell {cell} holds an error value"),
        };
        lines.push(format!("Skipped line {} ({reason}): {}", entry.place, cells(entry)));
    }
    if !hidden.is_empty() {
        let rows = if hidden.len() == 1 { "row" } else { "rows" };
        lines.push(format!(
            "Skipped {} hidden {rows} ({}). To include them, clear the filter.",
            hidden.len(),
            on_lines(&hidden)
        ));
    }
    lines
}

fn note(note: &Note, table: &Table) -> String {
    match note {
        Note::NoHeadings { name } => {
            format!("There are no headings, so the first pupil is {}.", quoted(name))
        }
        Note::LevelsAssumed { column: index } => format!(
            "Took {} for puzzle levels. If it is a school year or anything else, add --level-column none.",
            column(*index, table)
        ),
        Note::Languages { column: index } => format!(
            "Each sheet is in the language that {} gives. To ignore it, add --language-column none.",
            column(*index, table)
        ),
        Note::NoSuchLanguage { language, lines } => format!(
            "warning: there are no strings in {}, so the usual language is used for {}. `pencilproof translate` starts a language.",
            quoted(language),
            on_lines(lines)
        ),
        Note::LevelWords { words } => {
            format!("Read the levels as {}. To ignore them, add --level-column none.", words.join(", "))
        }
        Note::LevelsBesideNames { lines } => format!(
            "Took the number beside the name for a level on {}. To ignore it, add --level-column none.",
            on_lines(lines)
        ),
        Note::SchoolYears { column: index } => format!(
            "Left {} alone: a school year is no level. If it does hold levels, add --level-column {}.",
            column(*index, table),
            index + 1
        ),
        Note::CouldBeLevels { column: index } => {
            format!(
                "No levels were read. To take them from {}, add --level-column {}.",
                column(*index, table),
                index + 1
            )
        }
        Note::Trimmed { lines } => {
            format!("What stands beside the name is not printed, on {}.", on_lines(lines))
        }
        Note::SameName { name, lines } => {
            format!("The same name, {}, is on {}. Each gets a sheet.", quoted(name), on_lines(lines))
        }
    }
}

pub fn column(index: usize, table: &Table) -> String {
    match table.columns[index].heading.as_str() {
        "" => format!("column {}", index + 1),
        heading => quoted(heading),
    }
}

fn cells(entry: &Entry) -> String {
    let filled = entry.cells.iter().filter(|cell| !cell.is_empty());
    excerpt(&filled.map(String::as_str).collect::<Vec<_>>().join(", "))
}

fn on_lines(lines: &[usize]) -> String {
    format!("line{} {}", if lines.len() == 1 { "" } else { "s" }, listed(lines.iter().map(usize::to_string)))
}

pub fn quoted(text: &str) -> String {
    format!("`{}`", excerpt(text))
}

pub fn listed(mut items: impl Iterator<Item = String>) -> String {
    let shown = items.by_ref().take(MAX_LISTED).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
