//! Front matter that was written for another tool, such as Jekyll, Hugo, Obsidian or Pandoc.

use serde_json::{Map, Value, json};

use super::audience::{Audience, is_switch};
use super::fields::plain_spaces;
use super::lesson::report::Report;
use super::page::FrontMatter;
use crate::error::{Error, Result, excerpt};

/// Keys that only those tools act on.
const USUAL: &str = "abstract age alias aliases author author_profile authors bibliography categories category \
    classoption colorlinks comments created cssclass cssclasses date description documentclass echo excerpt \
    featured fontfamily fontsize format geometry has_children has_toc header-includes hide hide_table_of_contents \
    hide_title id image katex keywords lang lastmod layout mainfont marp math mathjax mermaid modified nav_exclude \
    nav_order number-sections numbersections output pages paginate papersize parent permalink pin pinned read_time \
    related series share showtoc sidebar sidebar_label sidebar_position sitemap slug subject subtitle tag tags \
    theme toc toc_sticky tocopen topic type updated use_math usemathjax weight";
/// How like one of our keys another must be to count as a slip.
const NEAR: f64 = 0.7;

/// Takes what it can from the keys that are not ours, and reports the rest. `text` has been read into `front`,
/// and starts on `first_line`.
pub fn read(front: &mut FrontMatter, text: &str, is_yaml: bool, first_line: usize, report: &mut Report) {
    let text = plain_spaces(text);
    let Some(given) = report.check(first_line, entries(&text, is_yaml)) else { return };
    let defaults = json!(FrontMatter::default());
    let ours = Vec::from_iter(defaults.as_object().into_iter().flat_map(Map::keys).map(String::as_str));

    for (key, value) in &given {
        let mut lines = (first_line..).zip(text.lines());
        let (line, written) = lines.find(|(_, line)| starts_with_key(line, key)).unwrap_or((first_line, ""));
        match Audience::of(key, value) {
            Err(error) => report.fail(line, error),
            Ok(Some(audience)) => front.draft |= audience == Audience::AuthorOnly,
            Ok(None) if !ours.contains(&key.as_str()) => report_unknown(key, value, &ours, line, report),
            Ok(None) if is_yaml && is_cut_by_comment(key, value, written) => {
                report.check(line, keep_number(front, key, written));
            }
            Ok(None) => {}
        }
    }
    if front.ages.is_none() {
        front.ages = given.get("age").and_then(|age| serde_json::from_value(age.clone()).ok());
    }
    if front.summary.is_empty() {
        let summary =
            ["description", "subtitle", "abstract"].iter().find_map(|key| given.get(*key)?.as_str());
        front.summary = summary.unwrap_or_default().trim().to_owned();
    }
}

/// Every key with its value. If they cannot all be read, one that withholds the page might be missed.
fn entries(text: &str, is_yaml: bool) -> Result<Map<String, Value>> {
    let read = if is_yaml {
        serde_norway::from_str::<Option<_>>(text).map(Option::unwrap_or_default).map_err(|it| it.to_string())
    } else {
        toml::from_str(text).map_err(|error| error.message().to_owned())
    };
    read.map_err(|problem| Error::new(problem).with_hint("give each setting a plain name and a plain value"))
}

fn starts_with_key(line: &str, key: &str) -> bool {
    let rest = line.trim_start_matches([' ', '"', '\'', '[']).strip_prefix(key);
    rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

/// Whether YAML has taken the end of some words that readers see for a comment.
fn is_cut_by_comment(key: &str, value: &Value, written: &str) -> bool {
    matches!(key, "title" | "summary" | "section" | "menu")
        && written.contains(" #")
        && !written.contains(['"', '\''])
        && !value.as_str().unwrap_or_default().contains('#')
}

/// In `title: Puzzle #1` the sign stands for "number", and the words are kept whole. Any other `#` may start either
/// a private comment or more of the words.
fn keep_number(front: &mut FrontMatter, key: &str, written: &str) -> Result<()> {
    let words = written.split_once(':').map_or("", |(_, words)| words.trim()).to_owned();
    if !words.split(" #").skip(1).all(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
        return Err(Error::new(format!("this `{key}` ends at the `#`, which starts a comment"))
            .with_hint("put straight quotes around the words that readers are to see"));
    }
    match key {
        "title" => front.title = words,
        "summary" => front.summary = words,
        "section" => front.section = words,
        _ => front.menu = Some(words),
    }
    Ok(())
}

fn report_unknown(key: &str, value: &Value, ours: &[&str], line: usize, report: &mut Report) {
    let folded = key.to_lowercase();
    if USUAL.split(' ').any(|usual| usual == folded) {
        return;
    }
    if ours.iter().any(|known| strsim::normalized_damerau_levenshtein(&folded, known) >= NEAR) {
        return report.fail(line, Error::unknown("setting", key, ours.iter().copied()).into_failure());
    }
    // No list has every word by which an author may mean that a page is not for readers.
    if is_switch(value) {
        let problem =
            format!("`{}` is not a setting of a page, and may be meant to keep it back", excerpt(key));
        return report
            .fail(line, Error::new(problem).with_hint("write `draft: true` for that, or else remove it"));
    }
    let warning = Error::new(format!("`{}` is not a setting of a page, and has no effect", excerpt(key)));
    report.warn(line, warning.with_hint(format!("the settings are {}", ours.join(", "))));
}
