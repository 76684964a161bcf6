//! `pencilproof draw`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::console::say;
use super::flags::{GameFlags, Params, game_help};
use super::language::LanguageFlag;
use crate::catalog::{self, Game};
use crate::error::{Error, Result};
use crate::figure::{Figure, Palette, strip};
use crate::options::Param;
use crate::print::{self, png};

/// Draw one figure as SVG, PNG or PDF
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilproof draw sprouts \"3+ 1(4)2 3(5)3[1]\" -o game.svg
  pencilproof draw sprouts \"2+ 1(3)2 1(4)2\" --strip -o moves.pdf
  pencilproof draw triumph \"R/RR/G.B/GGBB 3,2,R\" --black-and-white -o board.png")]
pub struct Args {
    #[arg(help = game_help())]
    game: String,
    /// A position or a game, in the game's notation
    input: String,
    /// The file to write, ending in .svg, .png or .pdf
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,
    /// Draw the game as a strip, one frame a move
    #[arg(long)]
    strip: bool,
    /// Frames in each row of a strip
    #[arg(long, value_name = "N", default_value_t = 4, requires = "strip", value_parser = clap::value_parser!(u8).range(1..))]
    columns: u8,
    /// Use only black, white and grey
    #[arg(long)]
    black_and_white: bool,
    /// The width of a PNG in pixels [default: twice the figure's own]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(16..=i64::from(png::MAX_PIXELS)))]
    width: Option<u32>,
    /// Use this site's strings
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageFlag,
    /// Replace FILE even if it is not a figure that Pencilproof drew
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    flags: GameFlags<Self>,
}

impl Params for Args {
    fn of(game: &Game) -> &'static [Param] {
        game.drawing.params()
    }
}

/// # Errors
///
/// Fails if the input breaks the game's rules, or if the file cannot be written.
pub fn run(args: Args) -> Result<ExitCode> {
    let game = catalog::game(&args.game)?;
    let options = args.flags.options(game)?;
    let format = format_of(&args.out)?;
    let strings = args.language.strings(args.site.as_deref())?;
    let figure = if args.strip {
        strip(&game.drawing.frames(&args.input, &options, &strings)?, args.columns.into())
    } else {
        game.drawing.figure(&args.input, &options, &strings)?
    };
    let palette = if args.black_and_white { Palette::BlackAndWhite } else { Palette::Colour };
    crate::files::write::write_file(
        &args.out,
        &encoded(&figure, &format, palette, args.width, &strings.tag())?,
        args.force,
    )?;
    say(format_args!("Wrote {}", args.out.display()));
    Ok(ExitCode::SUCCESS)
}

/// The ending of a figure's file.
///
/// # Errors
///
/// Fails unless it is that of an SVG, a PNG or a PDF.
pub fn format_of(file: &Path) -> Result<String> {
    let format = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !["svg", "png", "pdf"].contains(&format.as_str()) {
        return Err(Error::usage(format!("cannot tell which format {} should have", file.display()))
            .with_hint("end its name with .svg, .png or .pdf"));
    }
    Ok(format)
}

/// A figure as a file of that format. Only a PNG has a `width`.
///
/// # Errors
///
/// Fails if a PNG would be too large, or if no font has one of a PDF's letters.
pub fn encoded(
    figure: &Figure,
    format: &str,
    palette: Palette,
    width: Option<u32>,
    language: &str,
) -> Result<Vec<u8>> {
    match format {
        "svg" => Ok(figure.to_svg(palette).into_bytes()),
        "png" => {
            let scale = f64::min(2.0, 4_000.0 / figure.view.size().max_side());
            png::png(&figure.to_svg(palette), width.unwrap_or((scale * figure.view.width()).ceil() as u32))
        }
        _ => print::figure_pdf(figure, palette, language),
    }
}
