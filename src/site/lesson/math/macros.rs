//! Reads LaTeX as KaTeX does, with a lesson's own macros and the commonest habits of other tools.

use std::collections::HashMap;

use ratex_parser::macro_expander::MacroDefinition;
use ratex_parser::{ParseNode, Parser};
use regex::Captures;

/// What LaTeX, MathJax or the MathLive editor has and RaTeX lacks.
const EXTRAS: &[(&str, &str)] = &[
    (r"\mbox", r"\text{#1}"),
    (r"\displaylines", r"\begin{gathered}#1\end{gathered}"),
    (r"\cancelto", r"\cancel{#2}^{\,#1}"),
    (r"\scr", r"\mathscr"),
    (r"\symbf", r"\boldsymbol"),
    (r"\mspace", r"\mkern#1 "),
    (r"\cramped", r"{#1}"),
    (r"\displaylimits", r"\limits"),
    (r"\idotsint", r"\int\cdots\int"),
    (r"\prescript", r"{}^{#1}_{#2}{#3}"),
    (r"\underparen", r"\undergroup{#1}"),
    (r"\label", r"\@secondoftwo{#1}{}"),
    (r"\require", r"\@secondoftwo{#1}{}"),
    (r"\euro", r"\text{€}"),
    (r"\cent", r"\text{¢}"),
    (r"\textdegree", r"\text{°}"),
    (r"\overarc", r"\overgroup{#1}"),
    (r"\overparen", r"\overgroup{#1}"),
    (r"\wideparen", r"\overgroup{#1}"),
    (r"\sfrac", r"{}^{#1}\!/_{#2}"),
    (r"\nicefrac", r"\sfrac"),
    (r"\mapsfrom", r"\mathrel{\leftarrow\mkern-6mu\shortmid}"),
    (r"\qed", r"\quad\square"),
    (r"\Tiny", r"\tiny"),
    (r"\Q", r"\mathbb{Q}"),
    (r"\C", r"\mathbb{C}"),
    (r"\differentialD", r"\mathrm{d}"),
    (r"\exponentialE", r"\mathrm{e}"),
    (r"\imaginaryI", r"\mathrm{i}"),
    (r"\doubleprime", r"{\prime\prime}"),
    (r"\arsinh", r"\operatorname{arsinh}"),
    (r"\arcosh", r"\operatorname{arcosh}"),
    (r"\artanh", r"\operatorname{artanh}"),
    // Escaped to keep it from Markdown.
    (r"\*", "*"),
];

patterns! {
    BLANK = r"\\?_{3,}";
    /// `a\_{10}` and `a^{2}\_n`, but not a name such as `my\_list`.
    ESCAPED_SUBSCRIPT = r"(?<words>\\text[a-z]*\{[^{}]*\})|[^_\s]\\_\{|(?:\}|\b[a-zA-Z])\\_[a-zA-Z0-9]\b";
    /// `\mathbf{\hat{x}}` and `\mathrm{\frac{m}{s}}`, in which RaTeX forgets the font.
    FONT_OUTSIDE = r"(?x) (?<font>\\(?:math(?:bf|rm|bb|cal|sf)|boldsymbol|bm)) \{ \s* (?:
            (?<accent>\\(?:bar|hat|vec|tilde|d?dot|widehat|widetilde|overline|underline|sqrt))
            (?<base>\{[^{}]*\} | \ *\\[a-zA-Z]+ | \ +\w)
          | (?<fraction>\\[dt]?frac) (?<top>\{[^{}]*\}) (?<bottom>\{[^{}]*\})
        ) \s* \}";
    /// `x_\bar{a}`, which MathJax takes without braces.
    BARE_SCRIPT = r"(?x) ([^\\][_^]) (\\(?:bar|hat|vec|tilde|dot|widehat|widetilde|overline|underline|sqrt|boldsymbol|bm|operatorname)
        (?:\{(?:[^{}]|\{[^{}]*\})*\} | \ *\\[a-zA-Z]+ | \ +\w) | \\(?:max|min|sup|inf|log|ln|sin|cos|tan)\b)";
    COLUMNS = r"(\\begin\{array\}\s*\{[lcr|: ]*)\}";
    pub COMMAND = r"\\[a-zA-Z]+";
    ENVIRONMENT = r"\\(begin|end)\{(eqnarray|multline)\*?\}";
    DEFINITION = r"(?x) \\(?:re)?newcommand\*? \s*\{?\s* (?<command>\\[a-zA-Z]+) \s*\}?\s* (?:\[(?<count>[0-9])\]\s*)?
        | \\DeclareMathOperator(?<star>\*?) \s*\{? (?<operator>\\[a-zA-Z]+) \}?\s* \{(?<word>[^{}]*)\}
        | \\g?def \s* (?<def>\\[a-zA-Z]+)";
}

/// Mends what would be read as other than it was meant.
pub fn as_meant(latex: &str) -> String {
    // A word processor turns a minus between spaces into a dash.
    let mut latex = latex.replace(" – ", " - ").replace('\u{a0}', " ");
    // On GitHub, Markdown takes one backslash from these before the math is read.
    if latex.contains(r"\\{") && latex.contains(r"\\}") {
        latex = latex.replace(r"\\{", r"\{").replace(r"\\}", r"\}");
    }
    let latex = latex.replace(r"\\#", r"\#");
    let latex = ESCAPED_SUBSCRIPT.replace_all(&latex, subscript);
    let latex = BARE_SCRIPT.replace_all(&latex, "$1{$2}");
    let latex = FONT_OUTSIDE.replace_all(&latex, font_inside);
    BLANK
        .replace_all(&latex, |blank: &Captures| format!(r"\underline{{\hspace{{{}ex}}}}", blank[0].len()))
        .into_owned()
}

fn font_inside(found: &Captures) -> String {
    let form = match found.name("accent") {
        Some(_) => "{${accent}{${font}${base}}}",
        None => "{${fraction}{${font}${top}}{${font}${bottom}}}",
    };
    let mut latex = String::new();
    found.expand(form, &mut latex);
    latex
}

/// Those that a lesson has defined so far.
#[derive(Default)]
pub struct Macros(HashMap<String, MacroDefinition>);

impl Macros {
    /// `equations` counts those that are numbered.
    pub fn parse(&mut self, latex: &str, equations: &mut usize) -> Result<Vec<ParseNode>, String> {
        let counted = *equations;
        self.parse_strictly(latex, equations).or_else(|problem| {
            // KaTeX and MathJax let an array have more columns than it declares, and centre them.
            if !problem.starts_with("Too many tab") {
                return Err(problem);
            }
            *equations = counted;
            let spare = "c".repeat(latex.split(r"\\").map(|row| row.matches('&').count()).max().unwrap_or(0));
            self.parse_strictly(&COLUMNS.replace_all(latex, format!("${{1}}{spare}}}")), equations)
        })
    }

    fn parse_strictly(&mut self, latex: &str, equations: &mut usize) -> Result<Vec<ParseNode>, String> {
        let mut defined = Vec::new();
        let latex = DEFINITION.replace_all(latex, |found: &Captures| global(found, &mut defined));
        let latex = ENVIRONMENT.replace_all(&latex, |found: &Captures| match (&found[1], &found[2]) {
            ("begin", "eqnarray") => r"\begin{darray}{rcl}".to_owned(),
            (_, "eqnarray") => r"\end{darray}".to_owned(),
            _ => found[0].replace("multline", "gather"),
        });

        let mut parser = Parser::new(&latex);
        parser.equation_counter = *equations;
        EXTRAS.iter().for_each(|(name, meaning)| parser.gullet.set_text_macro(name, meaning));
        self.0.iter().for_each(|(name, meaning)| parser.gullet.set_macro(name.clone(), meaning.clone()));
        for name in COMMAND.find_iter(&latex).map(|found| found.as_str()) {
            if !parser.gullet.is_defined(name)
                && let Some(symbol) = symbol(name)
            {
                parser.gullet.set_text_macro(name, &symbol.to_string());
            }
        }
        let nodes = parser.parse().map_err(|error| error.message);
        *equations = parser.equation_counter;
        for name in defined {
            self.0.extend(parser.gullet.get_macro(&name).cloned().map(|meaning| (name, meaning)));
        }
        nodes
    }
}

/// Respells the start of a definition so that it outlasts its formula, and may replace a built-in one.
fn global(found: &Captures, defined: &mut Vec<String>) -> String {
    let part = |name| found.name(name).map_or("", |part| part.as_str());
    let name = [part("command"), part("operator"), part("def")].concat();
    let rest = match part("operator") {
        "" => (1..=part("count").parse().unwrap_or(0)).map(|number: u8| format!("#{number}")).collect(),
        _ => format!(r"{{\operatorname{}{{{}}}}}", part("star"), part("word")),
    };
    defined.push(name.clone());
    format!(r"\gdef{name}{rest}")
}

/// The one character that a command stands for in MathML, which has names for more of them than KaTeX.
pub fn symbol(name: &str) -> Option<char> {
    let mathml = super::mathml(name, false)?;
    let mut letters = mathml.chars().filter(|letter| !letter.is_ascii());
    letters.next().filter(|_| letters.next().is_none() && mathml.matches("</").count() <= 3)
}

fn subscript(found: &Captures) -> String {
    match found.name("words") {
        Some(words) => words.as_str().to_owned(),
        None => found[0].replace(r"\_", "_"),
    }
}
