//! `pencilproof worksheet`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};

use super::class_list::read_pupils;
use super::console::{Progress, note};
use super::flags::seed_or_new;
use super::language::LanguageFlag;
use super::pack_folder::{PackFolder, read_pack};
use super::styling::languages_of;
use crate::error::Result;
use crate::locale::ENGLISH;
use crate::options::{OptionValue, Takes};
use crate::print::PdfRenderer;
use crate::puzzle::{Level, Levels};
use crate::sheets::class_list::ListOptions;
use crate::sheets::part::Part;
use crate::sheets::settings::{KeyStyle, MAX_PUZZLES_PER_SHEET, MAX_SHEETS, MAX_SIDES};
use crate::sheets::{ClassSet, Dealing, History, Paper, Pupil, Settings};

/// Make a class set: sheets.pdf to print, key.pdf to mark from, and pack.json to reprint
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilproof worksheet --kind sprouts-move,sperner-fill --level 2 --roster 7b.csv --out friday
  pencilproof worksheet --kind sperner-count --level 1-3 --copies 30 --versions 2 --out monday
  pencilproof worksheet --kind triumph-board --copies 15 --paper letter --out boards
  pencilproof worksheet --kind sprouts-winner,lights-solve --booklet --title \"Holiday puzzles\" --out book
  pencilproof worksheet --plan quiz.toml --roster 7b.csv --avoid friday --out quiz")]
pub struct Args {
    /// The kind of puzzle or play sheet, or several with commas between (see `puzzles --list`)
    #[arg(long, value_name = "K", value_delimiter = ',', required_unless_present = "plan")]
    kind: Vec<String>,
    /// A file of parts: generated puzzles, your own positions and written questions
    #[arg(long, value_name = "FILE")]
    plan: Option<PathBuf>,
    /// 1, 2 or 3, or a ramp such as 1-3 [default: 1, or 1-3 in a booklet]
    #[arg(long, value_name = "L")]
    level: Option<Levels>,
    /// Puzzles a sheet, or boards on a play sheet [default: 6, and at least one of each kind, or as many as fit --sides]
    #[arg(long, value_name = "N", value_parser = up_to(MAX_PUZZLES_PER_SHEET))]
    count: Option<usize>,
    /// Make every sheet exactly N sides of paper
    #[arg(long, value_name = "N", value_parser = up_to(MAX_SIDES))]
    sides: Option<usize>,
    /// Any text; the same seed gives the same puzzles [default: a new one, which is printed]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    #[command(flatten)]
    folder: PackFolder,
    #[command(flatten)]
    language: LanguageFlag,

    /// A class list: typed names, CSV, TSV, .xlsx or .ods, with columns for level, language and large print if you like
    #[arg(long, value_name = "FILE", help_heading = "The class")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    list: ListOptions,
    /// Sheets without names [default: 1, or one of each version]
    #[arg(long, value_name = "N", conflicts_with = "roster", value_parser = up_to(MAX_SHEETS), help_heading = "The class")]
    copies: Option<usize>,
    /// Deal N lettered sheets in rotation; 1 gives everyone the same [default: every sheet differs]
    #[arg(long, value_name = "N", value_parser = up_to(MAX_SHEETS), help_heading = "The class")]
    versions: Option<usize>,
    /// Give nobody a puzzle that they had in this pack; may be repeated
    #[arg(long, value_name = "PACK", help_heading = "The class")]
    avoid: Vec<PathBuf>,
    /// Keep named pupils from sharing a puzzle, though a change to the list may then change others' sheets
    #[arg(long, help_heading = "The class")]
    all_different: bool,

    /// The heading of each sheet [default: made from the kinds]
    #[arg(long, value_name = "TEXT", help_heading = "Printing")]
    title: Option<String>,
    /// The size of paper
    #[arg(long, value_parser = one_of::<Paper>(), ignore_case = true, default_value = "a4", help_heading = "Printing")]
    paper: Paper,
    /// Print figures in colour, not black and white
    #[arg(long, alias = "color", help_heading = "Printing")]
    colour: bool,
    /// Set the text at 18 points, not 12
    #[arg(long, help_heading = "Printing")]
    large_print: bool,
    /// Start each pupil on a fresh leaf, for printing on both sides
    #[arg(long, help_heading = "Printing")]
    duplex: bool,
    /// Leave out the code under each puzzle
    #[arg(long, help_heading = "Printing")]
    no_codes: bool,
    /// Make a graded puzzle book, with a cover, the rules and answers at the back
    #[arg(long, help_heading = "Printing")]
    booklet: bool,
    /// Set the booklet two pages to a side, to fold and staple
    #[arg(long, requires = "booklet", help_heading = "Printing")]
    fold: bool,
    /// Add lines for "How do you know?"
    #[arg(long, help_heading = "Printing")]
    explain: bool,
    /// Leave out the worked example
    #[arg(long, help_heading = "Printing")]
    no_example: bool,
    /// Print a QR code that opens more puzzles of these kinds, on the site at this address
    #[arg(long, value_name = "URL", help_heading = "Printing")]
    practice: Option<String>,

    /// The marking grid alone, with small pictures of the answers, or with every reason too
    #[arg(long, value_parser = one_of::<KeyStyle>(), ignore_case = true, default_value = "pictures", help_heading = "Marking")]
    key: KeyStyle,
    /// Write hints.pdf, strips to cut up and hand out
    #[arg(long, help_heading = "Marking")]
    hints: bool,
}

fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    (1..=most as u64).into()
}

/// The words that a plan takes for the same option.
fn one_of<T: OptionValue + Clone + Send + Sync + 'static>() -> impl TypedValueParser<Value = T> {
    let words = if let Takes::OneOf(words) = T::TAKES { words } else { &[] };
    PossibleValuesParser::new(words)
        .try_map(|word| T::from_value(&word.to_lowercase().into()).ok_or("no such choice"))
}

/// `parts` are those of the plan, whose options are among the `args` already.
pub fn run(args: Args, parts: Vec<Part>) -> Result<ExitCode> {
    let source = args.folder.source()?;
    let (language, renderer) = (args.language.tag(&source)?, PdfRenderer::new(&source)?);
    let pupils = match &args.roster {
        Some(path) => read_pupils(path, &args.list, &source, |name| renderer.missing_letter(name))?,
        None => vec![Pupil::default(); args.copies.or(args.versions).unwrap_or(1)],
    };
    let last = if args.booklet { Level::Three } else { Level::One };
    let settings = Settings {
        seed: seed_or_new(args.seed),
        title: args.title.unwrap_or_default(),
        kinds: args.kind,
        level: args.level.unwrap_or(Levels { first: Level::One, last }),
        count: args.count,
        versions: args.versions,
        paper: args.paper,
        colour: args.colour,
        large_print: args.large_print,
        duplex: args.duplex,
        no_codes: args.no_codes,
        booklet: args.booklet,
        fold: args.fold,
        sides: args.sides,
        key: args.key,
        explain: args.explain,
        hints: args.hints,
        no_example: args.no_example,
        practice: args.practice.clone(),
        all_different: args.all_different,
        language: (language != ENGLISH).then(|| language.to_owned()),
        parts,
    };
    let languages = languages_of(&source, &settings, &pupils)?;
    let history = history(&args.avoid, &pupils)?;
    let deal = |progress: &Progress| {
        let report = |done, all| progress.report(format_args!("Making puzzles: {done} of {all} sheets"));
        let strings = settings.dealt_in(&languages);
        Dealing::new(settings, &pupils, &history, strings)?
            .deal(&report)?
            .translated(&languages)
            .inspect(warn)
    };
    args.folder.write(&source, &renderer, &languages.usual, deal)
}

fn history(packs: &[PathBuf], pupils: &[Pupil]) -> Result<History> {
    let mut history = History::default();
    for path in packs {
        read_pack(path)?.remember(&mut history, false).map_err(|error| error.at(path.display()))?;
    }
    let strangers = history.strangers(pupils);
    if !strangers.is_empty() {
        note(format_args!("warning: no pack to avoid has a sheet for {}", strangers.join("; ")));
    }
    Ok(history)
}

fn warn(set: &ClassSet) {
    let left_out: Vec<&str> = set.left_out().map(|kind| kind.name).collect();
    if !left_out.is_empty() {
        note(format_args!("warning: --count leaves no room for {}", left_out.join(", ")));
    }
    if set.settings.count.is_some() && !set.choice.takes_count() {
        note("warning: every part has its own count, so the sheet's count changes nothing");
    }
    let shared = set.shared_puzzles();
    if shared > 0 {
        let puzzles = if shared == 1 { "1 puzzle is".to_owned() } else { format!("{shared} puzzles are") };
        let why = if set.has_personal_sheets() {
            "each pupil's are drawn from their name alone; --all-different keeps them apart"
        } else {
            "too few others could be found"
        };
        note(format_args!("Note: {puzzles} on more than one sheet, as {why}."));
    }
}
