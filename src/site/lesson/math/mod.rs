//! LaTeX to formulas. RaTeX, a port of KaTeX, lays each out once, and the page and the handout both show
//! that drawing. Screen readers get MathML.

mod comments;
mod drawing;
mod macros;
mod rows;
mod text;

use std::sync::LazyLock;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use self::drawing::Drawing;
pub use self::drawing::Glyphs;
use self::macros::Macros;
use self::rows::Row;
pub use self::text::as_text;
use crate::error::{Error, Result, excerpt};
use crate::print::handout::{HandoutPart, MathLayout, MathRow, PartKind};
use crate::sheets::layout::escape;

const MAX_LENGTH: usize = 10_000;

/// Commands that the MathML converter lacks, and what is left of each to be read aloud.
const SPOKEN: &[(&str, &str)] = &[
    ("boxed", "{#1}"),
    ("fbox", "\\text{#1}"),
    ("mbox", "\\text{#1}"),
    ("textcolor", "{#2}"),
    ("colorbox", "\\text{#2}"),
    ("large", "{}"),
    ("Large", "{}"),
    ("small", "{}"),
    ("displaylines", "\\begin{matrix}#1\\end{matrix}"),
    ("substack", "\\begin{matrix}#1\\end{matrix}"),
    ("differentialD", "d"),
    ("exponentialE", "e"),
    ("imaginaryI", "i"),
];

static MATHML: LazyLock<LatexToMathML> = LazyLock::new(|| {
    let macros = SPOKEN.iter().map(|&(name, meaning)| (name.into(), meaning.into())).collect();
    LatexToMathML::new(MathCoreConfig { macros, ignore_unknown_commands: true, ..MathCoreConfig::default() })
        .expect("the macros above are valid")
});

pub struct Formula {
    pub latex: String,
    pub is_block: bool,
    mathml: String,
    rows: Vec<Row>,
}

/// Sets the formulas of one lesson, which share their macros and count their equations together.
#[derive(Default)]
pub struct Typesetter {
    macros: Macros,
    equations: usize,
}

impl Typesetter {
    /// # Errors
    /// If the LaTeX is too long or cannot be read, or has a `%` that may or may not start a comment.
    pub fn set(&mut self, written: &str, is_block: bool) -> Result<Formula> {
        let written = comments::removed(written)?;
        let written = written.trim();
        if written.chars().count() > MAX_LENGTH {
            return Err(Error::new(format!("this formula is longer than {MAX_LENGTH} characters"))
                .with_hint("split it into smaller formulas"));
        }
        let unreadable = |problem: String| {
            Error::new(format!("cannot read the math `{}`: {}", excerpt(written), excerpt(&problem)))
                .with_hint("mend the LaTeX, or write \\$ if a dollar sign is meant")
        };
        let latex = macros::as_meant(written);
        let nodes = self.macros.parse(&latex, &mut self.equations).map_err(unreadable)?;
        let rows = rows::lay_out(&nodes, &latex, is_block).map_err(unreadable)?;
        let mathml = mathml(&latex, is_block)
            .unwrap_or_else(|| format!("<math><mtext>{}</mtext></math>", escape(written)));
        Ok(Formula { latex: written.to_owned(), is_block, mathml, rows })
    }
}

fn mathml(latex: &str, is_block: bool) -> Option<String> {
    let display = if is_block { MathDisplay::Block } else { MathDisplay::Inline };
    MATHML.convert_with_local_state(latex, display).ok().map(|converted| converted.mathml)
}

impl Formula {
    /// Whether it shows nothing, as when it only defines a macro.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Its drawings refer to the page's `glyphs`, and add to them.
    pub fn html(&self, glyphs: &mut Glyphs) -> String {
        let mut rows = String::new();
        for Row { pieces, tag } in &self.rows {
            let mut svg = |drawing: &Drawing| drawing.on_page(glyphs);
            let pieces: String = pieces.iter().map(&mut svg).collect();
            let tag = tag.as_ref().map(svg).unwrap_or_default();
            rows += &match (self.is_block, rows.is_empty()) {
                (true, _) => format!("<span class=\"math-row\"><span>{pieces}</span>{tag}</span>"),
                (false, true) => format!("{pieces}{tag}"),
                (false, false) => format!("<br>{pieces}{tag}"),
            };
        }
        let inside = format!("<span class=\"math-spoken\">{}</span>{rows}", self.mathml);
        if self.is_block {
            format!("<span class=\"formula\" tabindex=\"0\">{inside}</span>")
        } else {
            // The word joiner keeps a following full stop on the same line.
            format!("<span class=\"math\">{inside}</span>&NoBreak;")
        }
    }

    pub fn printed(&self) -> HandoutPart {
        let tree = MathLayout { rows: self.rows.iter().map(printed_row).collect(), block: self.is_block };
        PartKind::Math { tree, alt: self.latex.clone(), block: self.is_block }.holding(Vec::new())
    }
}

fn printed_row(row: &Row) -> MathRow {
    MathRow {
        pieces: row.pieces.iter().map(Drawing::printed).collect(),
        tag: row.tag.as_ref().map(Drawing::printed),
    }
}
