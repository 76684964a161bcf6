//! Puts a class list's question: at the terminal, or as an error that names the flags which answer it.

use std::io::{self, IsTerminal};

use dialoguer::Input;
use serde_json::{Value, json};

use super::report::{column, listed, quoted};
use crate::cli::console::note;
use crate::error::{Error, Result, excerpt};
use crate::sheets::class_list::{
    Answer, Entry, Fault, ListOptions, Outcome, Question, Reason, Setting, Subject, Table,
};

/// Up to this many doubtful rows are asked about one by one.
const FEW_ROWS: usize = 3;
const MAX_ROWS_SHOWN: usize = 40;

/// The options with the teacher's answer, or `None` if nobody can be asked or nothing can be answered.
///
/// # Errors
///
/// The teacher stops, or the terminal fails.
pub fn at_terminal(question: &Question, table: &Table, options: &ListOptions) -> Result<Option<ListOptions>> {
    let can_answer = !question.answers.is_empty() || question.subject == Subject::Names;
    if !can_answer || !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Ok(None);
    }
    let doubtful = table.doubtful();
    let has_columns = question.answers.iter().any(Answer::needs_preview);
    let other = match question.subject {
        Subject::Rows if doubtful.len() <= FEW_ROWS && !has_columns => {
            return row_by_row(&doubtful, options).map(Some);
        }
        Subject::Rows => Some("decide line by line"),
        Subject::Names => Some("type the numbers of other columns"),
        _ => None,
    };
    note(format_args!("\nA question about the class list: {}", problem(&question.subject, table)));
    Ok(Some(match choose(&question.answers, other, table)? {
        Some(setting) => setting.applied_to(options),
        None if question.subject == Subject::Rows => row_by_row(&doubtful, options)?,
        None => {
            let columns = input("Columns of names (2,1 joins two, and 2/5 reads two blocks side by side)")?;
            Setting::NameColumn(columns).applied_to(options)
        }
    }))
}

fn row_by_row(doubtful: &[&Entry], options: &ListOptions) -> Result<ListOptions> {
    let mut options = options.clone();
    for &entry in doubtful {
        note(format_args!("\nOn {}", doubt(entry)));
        match choose(&Answer::for_rows(&[entry], &options), Some("type the name"), &Table::default())? {
            Some(setting) => options = setting.applied_to(&options),
            None => options.rename.push(format!("{}={}", entry.place, input("Name to print")?.trim())),
        }
    }
    Ok(options)
}

/// Gives `None` for the `other` choice. There is no default, so that a stray Enter prints nothing.
fn choose<'a>(answers: &'a [Answer], other: Option<&str>, table: &Table) -> Result<Option<&'a Setting>> {
    let choices: Vec<String> =
        answers.iter().map(|it| effect(it, table)).chain(other.map(String::from)).collect();
    for (number, choice) in (1..).zip(&choices) {
        note(format_args!("{number:>3}. {choice}"));
    }
    loop {
        let typed = input(&format!("Choose 1 to {}, or q to stop", choices.len()))?;
        if typed.trim().eq_ignore_ascii_case("q") {
            return Err(Error::new("stopped at your request, and nothing was written"));
        }
        if let Some(number) = typed.trim().parse().ok().filter(|it| (1..=choices.len()).contains(it)) {
            return Ok(answers.get(number - 1).map(|answer| &answer.setting));
        }
    }
}

fn input(prompt: &str) -> Result<String> {
    let typed = Input::new().with_prompt(prompt).interact_text();
    typed.map_err(|error| Error::new(format!("the question got no answer: {error}")))
}

/// The question as an error, with the flag for each answer.
pub fn refusal(question: &Question, table: &Table, options: &ListOptions) -> Error {
    let mut hint = match &question.subject {
        Subject::NoPupils => "type one name a line, or save a sheet with a column headed Name",
        Subject::Names => {
            "add --name-column with a heading or a number; 2,1 joins two columns, and 2/5 reads two blocks"
        }
        Subject::Rows => {
            "mend the list, add --rename \"LINE=NAME\", or give each of those lines to one of these flags"
        }
        Subject::Encoding => "save the list as UTF-8, or add the flag that shows the names rightly",
        Subject::Sheet | Subject::Levels => "add one of these flags",
        Subject::Cell { fault, .. } => match fault {
            Fault::NotALevel => "write 0, 1, 2 or 3, a range such as 1-2, or nothing",
            Fault::LevelIsDate => "format the column as text and type the range again",
            Fault::NotYesOrNo => "write yes, no or nothing",
            Fault::ErrorValue => "mend its formula",
            Fault::Uncomputed => "open the file in a spreadsheet and save it again",
        },
    }
    .to_owned();
    for answer in &question.answers {
        hint += &format!(
            "\n    {}  {}",
            flags(&answer.setting.applied_to(options), options),
            effect(answer, table)
        );
    }
    Error::new(problem(&question.subject, table)).with_hint(hint)
}

/// The flags that turn `before` into `options`.
pub fn flags(options: &ListOptions, before: &ListOptions) -> String {
    let before = json!(before);
    let mut flags = Vec::new();
    for (name, value) in
        json!(options).as_object().into_iter().flatten().filter(|(name, it)| before[name] != **it)
    {
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let mut texts: Vec<String> = items.iter().filter_map(Value::as_str).map(String::from).collect();
        if name == "columns" {
            texts = vec![texts.join(",")];
        }
        flags.extend(texts.iter().map(|text| format!("--{} {}", name.replace('_', "-"), for_shell(text))));
    }
    flags.join(" ")
}

fn for_shell(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || ",./-_".contains(c));
    if is_plain { text.to_owned() } else { format!("'{}'", excerpt(text).replace('\'', "'\\''")) }
}

fn problem(subject: &Subject, table: &Table) -> String {
    match subject {
        Subject::Sheet => "the class could be on more than one sheet".to_owned(),
        Subject::Encoding => "the file does not say how its letters were saved".to_owned(),
        Subject::Names => format!("it is not clear which columns hold the names; {}", samples(table)),
        Subject::Levels => "it is not clear which column holds the levels".to_owned(),
        Subject::NoPupils => "the list has no pupils".to_owned(),
        Subject::Rows => {
            let doubtful = table.doubtful();
            let shown: Vec<String> = doubtful.iter().take(MAX_ROWS_SHOWN).map(|entry| doubt(entry)).collect();
            let more = doubtful.len() - shown.len();
            let more = if more > 0 { format!("\n  and {more} more") } else { String::new() };
            format!("not every line is plainly a pupil's name\n  {}{more}", shown.join("\n  "))
        }
        Subject::Cell { line, cell, name, value, fault } => {
            let name = excerpt(name);
            let value = quoted(value);
            let problem = match fault {
                Fault::NotALevel => format!("{name}'s level is {value}, in cell {cell}"),
                Fault::LevelIsDate => format!("{name}'s level in cell {cell} has become a date, {value}"),
                Fault::NotYesOrNo => format!("{name}'s large print is {value}, in cell {cell}"),
                Fault::ErrorValue => format!("cell {cell} holds the error value {value}"),
                Fault::Uncomputed => {
                    format!("cell {cell} holds a formula that was never worked out, {value}")
                }
            };
            format!("line {line}: {problem}")
        }
    }
}

fn doubt(entry: &Entry) -> String {
    let Outcome::Doubtful(doubt) = &entry.outcome else { return String::new() };
    let why = match &doubt.reason {
        Reason::NotPlain => "is not plainly a name and nothing else",
        Reason::Title => "could be a title, a heading or a note",
        Reason::Several => "could be several names",
        Reason::SurnameAlone => "is a surname alone",
        Reason::Numbered => "is a label or has a number, which a name would not",
        Reason::Again => "is on an earlier page too",
        Reason::Standing { value } => &format!("is listed as {}, so may be no pupil", quoted(value)),
        Reason::Columns => "is in a row whose cells do not fit the headings",
    };
    format!("line {}: {} {why}", entry.place, quoted(&entry.typed))
}

/// What an answer would do, with the names as they would be printed.
fn effect(answer: &Answer, table: &Table) -> String {
    let count = answer.names.len();
    let names = listed(answer.names.iter().map(|name| quoted(name)));
    match &answer.setting {
        Setting::Sheet(name) if count == 0 => format!("{}: no names", quoted(name)),
        Setting::Sheet(name) => format!("{}: {names}", quoted(name)),
        Setting::Encoding(_) => names,
        Setting::NameColumn(_) => format!("{count} pupil{}: {names}", if count == 1 { "" } else { "s" }),
        Setting::LevelColumn(number) => match number.parse::<usize>() {
            Ok(number) => format!("take the levels from {}", column(number - 1, table)),
            Err(_) => "read no levels from the list".to_owned(),
        },
        Setting::Columns(_) => "leave that column unread".to_owned(),
        Setting::Keep(_) => format!("print {names}"),
        Setting::AsTyped(_) => format!("print as typed: {names}"),
        Setting::LeaveOut(_) => "make no sheet".to_owned(),
    }
}

/// The heading or the first cell of each column, by which to choose one.
fn samples(table: &Table) -> String {
    let samples = table.columns.iter().enumerate().map(|(index, column)| {
        let cells = table.rows.iter().filter_map(|row| row.cells.get(index));
        let first = [&column.heading].into_iter().chain(cells).find(|cell| !cell.is_empty());
        format!("{} {}", index + 1, quoted(first.map_or("", String::as_str)))
    });
    format!("the columns begin {}", listed(samples))
}
