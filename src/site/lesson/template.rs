//! Turns a lesson into the Tera template that its author means.
//!
//! Braces that are code, math or a set are hidden from Tera. Every line gets a marker, so that later errors
//! can name the line of the file whatever loops have done to the text.

use std::collections::BTreeSet;

use regex::Captures;

use super::read::pieces::PieceKind;
use super::read::scan::{Found, scan};
use crate::error::{Error, Result, excerpt};
use crate::site::calls::{FIGURE_CALLS, VALUE_CALLS};
use crate::site::page::Page;

/// Stands on both sides of a line's number.
pub const LINE: char = '\u{fdd1}';

const STRING: &str = r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`"#;
const KEYWORDS: &str =
    "block break component continue elif else extends filter for if include raw set set_global";

patterns! {
    /// A call starts with a space, a name or a string, so that `{{1}}` and `{{-1}}` are sets.
    OPENING = r#"\{\{(?:-?\s|[\pL_"'<%])|\{%-?[ \t\pL]"#;
    SET = r#"^\{\{(?:[^{}"'\n]*\}[^}]|\s*-?[0-9.]+\s*\}\})"#;
    /// Within math, a call has its space and no LaTeX.
    CALL_IN_MATH = &format!(r"^(?:\{{%-? (?:end|el|if |for |set )|\{{\{{-? (?:{STRING}|[^\\{{}}^$])*\}}\}})");
    TAG = &format!(
        r#"(?sx) ^(?: (?<raw>\{{%-?\s*raw\s*-?%\}} .*? endraw\s*-?%\}})
        | \{{\{{ (?:{STRING}|[^"'`])*? \}}\}} | \{{% (?:{STRING}|[^"'`])*? %\}} )"#
    );
    NAME = r"^\{(?:(?:\{-?|%-?\s*set\w*\s+\w+\s*=)\s*(?<function>\w+)\s*\(|\{[<%]|%-?\s*(?<keyword>\w+))";
    STRING_OR_SPACE = &format!("(?s){STRING}|\u{a0}");
    ESCAPE = r#"(\\["'\\])|(\\)"#;
    WHOLE_SOLUTION = r"(?s)^\{\{-?\s*solve\s*\(.*\)\s*-?\}\}$";
    BRACES = r"\{(?:[{%#]+|$)";
    GET = r"\bget\s*=";
}

/// The tags to leave out, as they have had their errors.
#[derive(Default)]
pub struct Skipped {
    /// Those that print something on these lines. Others depend on a `{% %}`, so none of those goes alone.
    pub lines: BTreeSet<usize>,
    pub all: bool,
}

/// Each line stays where it is in the file.
///
/// # Errors
/// If a tag is never closed, or belongs to another tool.
pub fn template(page: &Page, body: &str, skipped: &Skipped) -> Result<String> {
    let spans = scan(body);
    let mut line = page.body_line();
    let mut template = blank_lines(line - 1);
    let mut copied = 0;
    let mut offset = 0;
    while let Some(opening) = OPENING.find_at(body, offset) {
        let rest = &body[opening.start()..];
        offset = opening.start() + 1;
        let span = spans.get(spans.partition_point(|(range, _)| range.end <= opening.start()));
        let around = span.filter(|(range, _)| range.start <= opening.start());
        let is_tag = match around {
            Some((range, Found::Code)) => body[range.start..].starts_with('<') && !SET.is_match(rest),
            Some((_, Found::Comment | Found::HtmlComment)) => false,
            Some((_, Found::Piece(PieceKind::Math { .. }))) => CALL_IN_MATH.is_match(rest),
            _ => !SET.is_match(rest) && !body[..opening.start()].ends_with('\\'),
        };
        if !is_tag {
            continue;
        }
        copy(&body[copied..opening.start()], &mut line, &mut template);
        let found = TAG.captures(rest);
        let tag = found.as_ref().map_or(&rest[..2], |found| found.get_match().as_str());
        let breaks = tag.matches('\n').count();
        let is_printed = tag.starts_with("{{");
        if skipped.all || is_printed && skipped.lines.range(line..=line + breaks).next().is_some() {
            // A formula must stay whole.
            template.extend(matches!(around, Some((_, Found::Piece(PieceKind::Math { .. })))).then_some('0'));
            template += &blank_lines(breaks);
        } else if found.as_ref().is_some_and(|found| found.name("raw").is_some()) {
            template += tag;
        } else {
            template.extend((is_printed && !tag.starts_with("{{-")).then(|| format!("{LINE}{line}{LINE}")));
            template += &respell(tag).map_err(|error| error.at(page.place(line)))?;
        }
        line += breaks;
        offset = opening.start() + tag.len();
        copied = offset;
    }
    copy(&body[copied..], &mut line, &mut template);
    Ok(template)
}

/// Copies text that holds no tag. A marker goes only before what is printed, so that `{%-` and `-%}` still trim.
fn copy(text: &str, line: &mut usize, template: &mut String) {
    for part in text.split_inclusive('\n') {
        let words = part.trim_start();
        *template += &part[..part.len() - words.len()];
        if !words.is_empty() {
            *template += &format!("{LINE}{line}{LINE}{}", BRACES.replace_all(words, "{{ \"$0\" }}"));
        }
        *line += usize::from(part.ends_with('\n'));
    }
}

/// Lines that Tera counts, and does not print.
fn blank_lines(count: usize) -> String {
    format!("{{#{}#}}", "\n".repeat(count))
}

pub fn without_line_markers(text: &str) -> String {
    text.split(LINE).step_by(2).collect()
}

fn respell(tag: &str) -> Result<String> {
    if tag.len() == 2 {
        let closing = if tag == "{{" { "}}" } else { "%}" };
        return Err(Error::new(format!("this `{tag}` is never closed")).with_hint(format!(
            "end it with `{closing}` and check that its quotes are straight and in pairs, or write `\\{tag}` to print it"
        )));
    }
    // Copying from a web page leaves no-break spaces, which Tera takes only in strings.
    let tag = STRING_OR_SPACE.replace_all(tag, plain_space);
    // Tera would read the `\t` of a caption's `\times` as a tab.
    let tag = ESCAPE.replace_all(&tag, "$1$2$2").into_owned();
    if let Some(found) = NAME.captures(&tag) {
        let functions = || FIGURE_CALLS.into_iter().chain(VALUE_CALLS).chain(["range", "throw"]);
        let keyword = found.name("keyword").map_or("", |name| name.as_str().trim_start_matches("end"));
        match found.name("function").map(|name| name.as_str()) {
            Some(name) if name == "not" || functions().any(|known| known == name) => {}
            Some(name) => return Err(Error::unknown("function", name, functions())),
            // Liquid's `include` names its file without quotes.
            None if KEYWORDS.split(' ').any(|known| known == keyword)
                && (keyword != "include" || tag.contains('"') && !tag.contains('=')) => {}
            None => {
                let error = Error::new(format!("`{}` is another tool's shortcode", excerpt(&tag)));
                return Err(error.with_hint("write what it stands for in Markdown, or put it in backticks"));
            }
        }
    }
    // Printed whole, a solution would be a heap of braces.
    let is_whole = WHOLE_SOLUTION.is_match(&tag) && !GET.is_match(&tag);
    Ok(if is_whole { tag.replacen('(', "(get=\"summary\", ", 1) } else { tag })
}

fn plain_space(found: &Captures) -> String {
    if &found[0] == "\u{a0}" { " ".to_owned() } else { found[0].to_owned() }
}
