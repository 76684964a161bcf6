//! Takes off whatever a cell sets apart from a name: brackets, numbers, symbols, and tags after a mark.

use super::levels;
use super::plain::{is_capitals, is_plain, is_remark, is_whole};
use super::words::{Phrase, Term, Value};

const OPENING: &str = "([{<（【［“„«\"";
const CLOSING: &str = ")]}>）】］”“»\"";
/// These part one thing from the next.
const MARKS: &str = "/\\|;:–—=&+~、，；：／،؛•";

#[derive(Clone, Debug, Default)]
pub struct Trimmed {
    pub text: String,
    /// What was taken off, other than a bullet or a number before the name.
    pub asides: Vec<String>,
    /// Whether some of that could have been a name, or a part of this one.
    pub is_unsure: bool,
}

pub fn trim(cell: &str) -> Trimmed {
    let mut trimmed = Trimmed::default();
    let mut bracketed = Vec::new();
    let open = without_brackets(without_bullet(cell), &mut bracketed);
    let mut is_open = true;
    for (mark, piece) in pieces(&open) {
        if trimmed.text.is_empty() {
            trimmed.text = trimmed.without_ending(piece).to_owned();
        } else if mark == ',' && is_open && continues_name(&trimmed.text, piece) {
            let rest = trimmed.without_ending(piece);
            trimmed.text = format!("{}, {rest}", trimmed.text);
        } else {
            let words = Trimmed::default().without_ending(piece);
            let is_tag = is_capitals(words) && !is_capitals(&trimmed.text);
            trimmed.is_unsure |= is_plain(words) && !is_tag && levels::parse(piece).is_none();
            trimmed.asides.push(piece.to_owned());
            is_open = false;
        }
    }
    trimmed.is_unsure |= cell.ends_with([':', '：']);
    // In "Example (Ada)", half of the name is in the brackets.
    let holds_a_name = bracketed.iter().any(|aside| is_plain(aside) && !is_capitals(aside));
    trimmed.is_unsure |= holds_a_name && !is_whole(&trimmed.text);
    trimmed.asides.extend(bracketed);
    trimmed
}

impl Trimmed {
    /// Moves the numbers, codes, addresses and symbols at the end of `piece` to the asides.
    fn without_ending<'a>(&mut self, piece: &'a str) -> &'a str {
        let mut rest = piece;
        while !rest.is_empty() {
            let last = rest.rsplit(' ').next().unwrap_or(rest);
            if !is_ending(last) {
                break;
            }
            let before = rest[..rest.len() - last.len()].trim_end();
            // "Year 7" and "level 2" go whole. Any other third word may be a name or the number's label.
            let labelled = before.rsplit_once(' ').filter(|(_, label)| is_label(label));
            let kept = labelled.map_or(before, |(name, _)| name);
            self.is_unsure |=
                labelled.is_none() && last.contains(char::is_numeric) && kept.split(' ').count() > 2;
            self.asides.push(rest[kept.len()..].trim().to_owned());
            rest = kept;
        }
        let name = rest.trim_end_matches(is_footnote_sign);
        self.asides.extend((name != rest).then(|| rest[name.len()..].to_owned()));
        name
    }
}

fn is_ending(word: &str) -> bool {
    let letters = word.matches(char::is_alphabetic).count();
    let is_code = word.contains(char::is_numeric) && letters <= 2 && !word.contains(char::is_lowercase);
    letters == 0 || is_code || word.starts_with(char::is_numeric) && letters <= 2 || word.contains('@')
}

fn is_label(word: &str) -> bool {
    Phrase::of(word).is_known() && !Value::AlsoName.is(word)
}

/// Stars, daggers, ticks and emoji, which people put beside a name to mean something private.
fn is_footnote_sign(c: char) -> bool {
    "*†‡!#^".contains(c) || matches!(c, '\u{2190}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..='\u{1faff}')
}

fn without_bullet(cell: &str) -> &str {
    let rest =
        cell.trim_start_matches(|c: char| c.is_numeric() || " .)-·".contains(c) || is_footnote_sign(c));
    let bullet = &cell[..cell.len() - rest.len()];
    // "7B" is one word, and "#Ada" may have been struck off the list.
    if bullet.ends_with(char::is_numeric) || bullet.ends_with('#') { cell } else { rest }
}

/// A bracket that is never closed runs to the end.
fn without_brackets(cell: &str, asides: &mut Vec<String>) -> String {
    let mut outside = String::new();
    let mut inside = String::new();
    let mut closers = Vec::new();
    for c in cell.chars() {
        if closers.last() == Some(&c) {
            closers.pop();
            asides.push(std::mem::take(&mut inside));
            outside.push(' ');
        } else if let Some(index) = OPENING.chars().position(|opening| opening == c) {
            closers.extend(CLOSING.chars().nth(index));
        } else if closers.is_empty() {
            outside.push(c);
        } else {
            inside.push(c);
        }
    }
    asides.extend((!inside.is_empty()).then_some(inside));
    outside.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The texts between the marks, each with the mark before it.
pub fn pieces(text: &str) -> Vec<(char, &str)> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut mark = ' ';
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        if is_mark(&text[start..at], c, &text[end..]) {
            pieces.push((mark, text[start..at].trim()));
            mark = c;
            start = end;
        }
    }
    pieces.push((mark, text[start..].trim()));
    pieces.retain(|(_, piece)| !piece.is_empty());
    pieces
}

fn is_mark(before: &str, c: char, after: &str) -> bool {
    if before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric) {
        return false;
    }
    let ends_word = after.is_empty() || after.starts_with(' ');
    match c {
        '-' => ends_word || before.ends_with(' '),
        '.' => ends_word && !is_abbreviation(before.rsplit([' ', '.', '-']).next().unwrap_or(before)),
        // Names in Malaysia and Singapore have "a/l" and "d/o" for "son of" and "daughter of".
        '/' => {
            let left = before.rsplit(' ').next().unwrap_or(before);
            let right = after.split(' ').next().unwrap_or(after);
            !(left.len() == 1 && right.len() == 1 && Value::Particle.is(&format!("{left}{right}")))
        }
        _ => c == ',' || MARKS.contains(c),
    }
}

pub fn is_abbreviation(word: &str) -> bool {
    word.chars().count() <= 2
        || [Value::Suffix, Value::Honorific, Value::Particle].iter().any(|it| it.is(word))
}

/// Whether what follows a comma may be the rest of "Example, Ada".
fn continues_name(name: &str, piece: &str) -> bool {
    let first = piece.split(' ').next().unwrap_or(piece);
    let phrase = Phrase::of(piece);
    let is_role = is_whole(name) && (phrase.is(Term::Adult, &[]) || phrase.is(Term::Leaver, &[]));
    !(is_ending(first) || is_remark(first) || is_role || levels::parse(piece).is_some())
}
