//! Where a formula ends, and when its signs are only money or brackets.

use std::ops::Range;

use super::borders::Borders;
use super::pieces::PieceKind;
use super::scan::Found;

/// The most braces and environments that a formula's end is looked for within.
const MAX_NESTING: usize = 400;
/// How many bytes beside a formula count as its line.
const NEARBY: usize = 200;

patterns! {
    COMMAND = r"\\[a-zA-Z{]|^\s*[\^_][^\s_]";
    NOT_WORDS = r"\{[^{}]*\}|\\[a-zA-Z]+|%.*";
    WORD = r"(?:^|\s)\p{Ll}{3,}\b|[\p{Han}\p{Hiragana}]";
    PROSE = r"\pL{2,} \pL{3,} \pL{2,}";
    /// Words and amounts stand side by side, where terms have a sign between them.
    SIDE_BY_SIDE = r"[\pL\pN)][,.;:?]?\s+\(?\pL{2}|\pL\s+\pN";
    BETWEEN_PRICES = r"^[^=^]*[\pL\pN)][,.;]? +\(?(?:\pL{2,}[,.;:]? +\(?(?:\pN|\pL{2})|y \pN)[^=^]*$|\p{Han}";
    /// No formula starts or ends as the text between `($)` and `($)` does, or that between two blanks.
    FRAGMENT = r#"^(?:[)},;:/?!%*"'_]|\\_|\.\D)|[({/"]$|^\PL.*[^\^]\*$|`|<[a-z]+>"#;
    GOES_ON = r"^ *[,.;:?)]|^ +\p{Ll}";
    ROWS = r"\n|\\\\|\\tag|\\begin";
    QUOTE_SIGNS = r"\n[ \t]*>";
}

/// The formula that the `sign` in `text` opens, if it opens one, and how far that goes on after the sign.
pub fn formula<'t>(text: &str, sign: Range<usize>, borders: &Borders) -> Option<(usize, Found<'t>)> {
    let opening = &text[sign.clone()];
    let closing = opening.replace('(', ")").replace('[', "]").replace("begin", "end");
    let is_environment = opening.starts_with("\\begin");
    let is_display = opening != "$" && !opening.ends_with('(');
    let paragraph_end = borders.paragraph_end(sign.start);
    let reach = if is_display { borders.section_end(sign.start) } else { paragraph_end };
    let unpaired = (opening == "$$").then_some((0, Found::UnpairedDollars));
    let Some(latex) = inside(text.get(sign.end..reach)?, opening, &closing) else { return unpaired };

    let end = sign.end + latex.len() + closing.len();
    let line =
        text[text.ceil_char_boundary(sign.start.saturating_sub(NEARBY))..sign.start].rsplit('\n').next()?;
    let before = line.trim_start_matches([' ', '\t', '>']);
    let after = text[end..text.floor_char_boundary(end + NEARBY)].split('\n').next()?;
    let latex = latex.strip_prefix('`').and_then(|code| code.strip_suffix('`')).unwrap_or(latex);
    let mut latex = if is_environment { &text[sign.start..end] } else { latex }.to_owned();
    for _ in line[..line.len() - before.len()].matches('>') {
        latex = QUOTE_SIGNS.replace_all(&latex, "\n").into();
    }
    if before.starts_with('|') {
        // In a table, a bar has to be written so for other tools.
        latex = latex.replace("\\|", "|");
    }

    let has_command = COMMAND.is_match(&latex);
    let has_own_lines = before.is_empty() && after.trim().is_empty();
    let is_prose = PROSE.is_match(&NOT_WORDS.replace_all(&latex, "_"));
    let is_math = match opening {
        _ if is_environment => true,
        _ if latex.contains("</") => false,
        _ if end > paragraph_end => !is_prose && (has_command || has_own_lines),
        // But not `$5 \times $3`.
        "$" if has_command => {
            latex.starts_with(' ') || !latex.ends_with(' ') || !is_prose && !opens_another(after)
        }
        "$" => is_between_dollars(before, &latex, after),
        "$$" => has_command || has_own_lines || !is_prose && !latex.starts_with(['$', ',', ')']),
        // These are also Markdown's way to write a bracket, as in `\[ \]` or `\(see above\)`.
        _ if has_command || latex.contains(['=', '^', '<', '>']) => true,
        _ => {
            latex.contains(char::is_alphanumeric) && !WORD.is_match(&latex) && (!is_display || has_own_lines)
        }
    };
    // Jekyll writes every formula between `$$`, so one stays in its line if its sentence goes on.
    let is_in_sentence = opening == "$$" && GOES_ON.is_match(after) && !ROWS.is_match(&latex);
    let is_block = is_display && !(is_in_sentence && (!before.is_empty() || after.trim().len() > 1));
    let formula = Found::Piece(PieceKind::Math { latex, is_block, line: 0 });
    if is_math { Some((end - sign.end, formula)) } else { unpaired }
}

/// What `text` holds before `closing`. One within braces belongs to a `\text`, unless they are never closed.
fn inside<'t>(text: &'t str, opening: &str, closing: &str) -> Option<&'t str> {
    let mut depth = 0_usize;
    let mut first = None;
    let mut letters = text.char_indices();
    while let Some((offset, letter)) = letters.next().filter(|_| depth <= MAX_NESTING) {
        let rest = &text[offset..];
        if rest.starts_with(closing) && (depth == 0 || closing == "$$") {
            return Some(&text[..offset]);
        } else if rest.starts_with(closing) {
            first = first.or(Some(&text[..offset]));
        } else if rest.starts_with(opening) && !opening.starts_with("\\begin") {
            break;
        }
        if letter == '{' || rest.starts_with("\\begin") {
            depth += 1;
        } else if letter == '}' || rest.starts_with("\\end") {
            depth = depth.saturating_sub(1);
        } else if letter == '\\' {
            letters.next();
        }
    }
    first
}

fn opens_another(after: &str) -> bool {
    after.starts_with(|next: char| next.is_ascii_alphanumeric() || "\\_".contains(next))
}

/// Whether text with no command in it is math. Pandoc's rule, that no space stands just inside either dollar, is
/// not enough: people write `$ x $`, and also `($) and ($)`.
fn is_between_dollars(before: &str, inside: &str, after: &str) -> bool {
    let latex = inside.trim();
    let is_named = latex.starts_with(char::is_alphabetic);
    let words = NOT_WORDS.replace_all(latex, "_");
    if latex.is_empty() || FRAGMENT.is_match(latex) && inside.len() > 1 || inside == "/" {
        false
    } else if latex == inside {
        // Not `$A$1`, `$5-$x`, `5$-10$`, or `$5 each (or 4$)`.
        let is_whole = latex.ends_with(|last: char| last.is_alphanumeric() || ")}'|".contains(last));
        let is_amount = before.ends_with(char::is_alphanumeric) && latex.ends_with(char::is_numeric);
        !after.starts_with(|next: char| next.is_ascii_digit())
            && (is_whole || !opens_another(after))
            && (is_named || !is_amount && !BETWEEN_PRICES.is_match(&words))
    } else {
        // Not `$5 or $x`, `$ 5, $ 6`, or `3 $ + 4 $`.
        let is_amount = before.trim_end().ends_with(char::is_numeric)
            || after.trim_start().starts_with(char::is_numeric)
            || latex.ends_with('=');
        let is_cut_short = latex.ends_with([',', ';', '.', ':', '?', '+', '-', '–', '−', '×', '÷']);
        let is_text =
            WORD.is_match(&words) || SIDE_BY_SIDE.is_match(&words) || is_cut_short && !latex.contains('^');
        latex.contains(char::is_alphanumeric) && !opens_another(after) && !is_text && (is_named || !is_amount)
    }
}
