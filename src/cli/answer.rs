//! `pencilproof answer`

use std::path::PathBuf;
use std::process::ExitCode;

use super::console::say;
use super::draw::{encoded, format_of};
use super::language::LanguageFlag;
use crate::figure::{Frame, strip};
use crate::{Palette, Puzzle, Result};

/// Give the answer to one printed puzzle
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  pencilproof answer CODE\n  pencilproof answer CODE -o answer.png\n  pencilproof answer CODE --json"
)]
pub struct Args {
    /// The code in small print under the puzzle
    #[arg(required = true, value_name = "CODE")]
    groups: Vec<String>,
    /// Print one JSON object, with the figures
    #[arg(long)]
    json: bool,
    /// Draw the puzzle beside its answer, in a file ending in .svg, .png or .pdf
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace FILE even if it is not a figure that Pencilproof drew
    #[arg(long, requires = "out")]
    force: bool,
    /// Use this site's strings
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageFlag,
}

/// # Errors
///
/// Fails if the code is mistyped, or if the figure cannot be written.
pub fn run(args: Args) -> Result<ExitCode> {
    let strings = args.language.strings(args.site.as_deref())?;
    let puzzle = crate::answer(&args.groups.join("-"), &strings)?;
    if let Some(file) = &args.out {
        let solved = &puzzle.solved;
        let frames = [(&solved.figure, &solved.question), (&solved.answer_figure, &solved.answer)]
            .map(|(figure, caption)| Frame { figure: figure.clone(), caption: caption.clone() });
        let frames = [frames.into(), puzzle.other_answers(&strings)].concat();
        let bytes = encoded(&strip(&frames, 2), &format_of(file)?, Palette::Colour, None, &strings.tag())?;
        crate::files::write::write_file(file, &bytes, args.force)?;
    }
    show(&puzzle, args.json);
    if !args.json {
        say(format_args!("  {:10}{}", "Picture:", puzzle.figure().description()));
        say(args.out.map_or_else(
            || "Check that this is the picture on the sheet. `-o answer.png` draws it.".to_owned(),
            |file| format!("Wrote {}. Check that it has the picture on the sheet.", file.display()),
        ));
    }
    Ok(ExitCode::SUCCESS)
}

pub fn show(puzzle: &Puzzle, json: bool) {
    if json {
        return say(puzzle.to_json(Palette::Colour));
    }
    let Puzzle { code, kind, level, input, solved, .. } = puzzle;
    say(format_args!("{code}  {}, level {}", kind.name, level.number()));
    for (label, words) in [
        ("Position", input),
        ("Question", &solved.question),
        ("Answer", &solved.answer),
        ("Why", &solved.reason),
    ] {
        say(format_args!("  {:10}{words}", format!("{label}:")));
    }
}
