//! A formula as plain text, for a title or a list of contents.

use regex::Captures;

use super::macros::{COMMAND, symbol};

patterns! {
    WORDS = r"\\(?:text|mathrm|mathbf|operatorname)\{([^{}]*)\}|\\(sin|cos|tan|log|ln|lim|det)\b|\\left\b|\\right\b";
    FRACTION = r"\\[dt]?frac\{(\w+)\}\{(\w+)\}";
    BLACKBOARD = r"\\(?:mathbb|Bbb) ?(?:\{[A-Z]\}|[A-Z])";
    SCRIPT = r"([\^_])(?:([0-9n])|\{([-0-9n]+)\})";
}

/// What has no plain form stays as LaTeX.
pub fn as_text(latex: &str) -> String {
    let text = WORDS.replace_all(latex, "$1$2");
    let text = BLACKBOARD.replace_all(&text, named);
    let text = COMMAND.replace_all(&text, named);
    let text = FRACTION.replace_all(&text, "$1/$2");
    SCRIPT.replace_all(&text, script).into_owned()
}

fn named(found: &Captures) -> String {
    symbol(&found[0]).map_or_else(|| found[0].to_owned(), String::from)
}

fn script(found: &Captures) -> String {
    let small = if &found[1] == "^" {
        "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁻"
    } else {
        "₀₁₂₃₄₅₆₇₈₉ₙ₋"
    };
    let letters = found.get(2).or(found.get(3)).map_or("", |letters| letters.as_str()).chars();
    String::from_iter(letters.filter_map(|letter| small.chars().nth("0123456789n-".find(letter)?)))
}
