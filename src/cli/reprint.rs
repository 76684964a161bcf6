//! `pencilproof reprint`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::console::{Progress, note, say};
use super::flags::seed_or_new;
use super::open_site::open_site;
use super::pack_folder::{PackFolder, read_pack};
use super::styling::{IN_PLACE_OF_TEMPLATES, languages_of, record_styling, source_of};
use crate::error::{Error, Result};
use crate::files::source::Source;
use crate::print::stationery::stationery;
use crate::puzzle::Levels;
use crate::sheets::deal::{MakeUp, Order};
use crate::sheets::pack::{self, Pack, SheetStyle};
use crate::sheets::printout::Printout;
use crate::sheets::{History, Paper, Pupil};
use crate::site::SiteSettings;

/// Make the same sheets and key again from a pack.json, or add a late pupil to it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilproof reprint friday/pack.json --out friday-again
  pencilproof reprint friday --add \"Dee Newcomer\"
  pencilproof reprint friday --only \"Ada Example\" --make-up --out ada
  pencilproof reprint friday --site my-school --out friday --force")]
pub struct Args {
    /// The pack.json that `worksheet` wrote, or its folder
    pack: PathBuf,
    /// The folder to write [default with --add: the pack's own]
    #[arg(long, short, value_name = "DIR", required_unless_present = "add")]
    out: Option<PathBuf>,
    /// Replace a different pack in that folder
    #[arg(long)]
    force: bool,
    /// The size of paper [default: the pack's]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    /// Use this site's strings, fonts, logo and footer, and not those that the pack holds
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,

    /// Just one pupil's sheet and key, by their name or the sheet's number
    #[arg(long, value_name = "NAME", help_heading = "One pupil")]
    only: Option<String>,
    /// Make that pupil a make-up sheet: the same plan, with puzzles that nobody in the pack had
    #[arg(long, requires = "only", help_heading = "One pupil")]
    make_up: bool,
    /// The seed of the make-up sheet [default: a new one, which is printed]
    #[arg(long, value_name = "TEXT", requires = "make_up", help_heading = "One pupil")]
    seed: Option<String>,
    /// Keep the puzzles of this pack off the make-up sheet too; may be repeated
    #[arg(long, value_name = "PACK", requires = "make_up", help_heading = "One pupil")]
    avoid: Vec<PathBuf>,

    /// Add a pupil, with their level after a comma if you like; nobody else's sheet changes; may be repeated
    #[arg(long, value_name = "NAME", conflicts_with = "only", help_heading = "Late pupils")]
    add: Vec<String>,
    /// Give the added pupils large print
    #[arg(long, requires = "add", help_heading = "Late pupils")]
    large_print: bool,
    /// The language of the added pupils [default: the pack's]
    #[arg(long, value_name = "TAG", requires = "add", help_heading = "Late pupils")]
    language: Option<String>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let in_pack = |error: Error| error.into_failure().at(args.pack.display());
    let mut pack = read_pack(&args.pack)?;
    let out = args.out.as_deref().map_or_else(|| own_folder(&args.pack), Ok)?;
    // A pack that only gains pupils may take its own place.
    let is_own_place =
        !args.add.is_empty() && read_pack(out).is_ok_and(|there| there.write() == pack.write());
    pack.options.paper = args.paper.or(pack.options.paper);
    let only = args.only.as_deref().map(|name| pack.find(name)).transpose().map_err(in_pack)?;
    let source = if args.site.is_some() { open_site(args.site.as_deref())? } else { own_source(&pack) };
    let style = if args.site.is_some() {
        SiteSettings::read(&source)?.sheets.style(&source)?
    } else {
        own_style(&pack)
    };
    let stationery = stationery(&style, &source)?;
    let late = args.add.iter().map(|typed| late_pupil(typed, &args, &source)).collect::<Result<Vec<_>>>()?;
    let everybody = [pack.pupils(), late.clone()].concat();
    let languages = languages_of(&source, &pack.options, &everybody).map_err(in_pack)?;
    let history = history(&args.avoid)?;
    let seed = args.make_up.then(|| seed_or_new(args.seed.clone()));

    let make = || match (only, seed) {
        (Some(place), Some(seed)) => {
            Printout::make_up(MakeUp { pack: &pack, place, seed, history }, &languages, &stationery)
        }
        (Some(place), None) => Printout::reprint(pack.only(place)?, &languages, &stationery),
        _ if late.is_empty() => Printout::reprint(pack.clone(), &languages, &stationery),
        _ => {
            let mut order = Order::with_late_pupils(&pack, late, &languages.usual)?;
            Printout::deal(&mut order, &languages, &stationery, &|_, _| {})
        }
    };
    let mut printout = Progress::start().during("Making the sheets", make).map_err(in_pack)?;
    if args.site.is_some() || pack.styling.is_none() {
        record_styling(&mut printout.pack, style, &source)?;
    }
    let folder = PackFolder { path: out, force: args.force || is_own_place };
    folder.refuse_to_shrink(&printout.pack, only.is_some())?;
    folder.write(&printout)?;
    if args.make_up && printout.shared > 0 {
        note("Note: others in the class had some of these puzzles, as too few new ones could be found.");
    }
    report_late_pupils(&printout.pack, pack.sheets.len());
    Ok(ExitCode::SUCCESS)
}

/// The folder of the pack at `path`. A pack under another name, as in a folder of downloads, has none of its own.
fn own_folder(path: &Path) -> Result<&Path> {
    if path.is_dir() {
        return Ok(path);
    }
    let folder = path.parent().filter(|_| path.ends_with(pack::FILE_NAME));
    let folder = folder.map(|folder| if folder.as_os_str().is_empty() { Path::new(".") } else { folder });
    folder.ok_or_else(|| Error::usage("no folder is named for the class set").with_hint("add --out DIR"))
}

/// Reads `Dee Newcomer`, or `Dee Newcomer, 3`.
fn late_pupil(typed: &str, args: &Args, source: &Source) -> Result<Pupil> {
    let split = typed.rsplit_once(',').filter(|(_, after)| after.trim().starts_with(char::is_numeric));
    let levels: Option<Levels> = split.map(|(_, level)| level.trim().parse()).transpose()?;
    let name = Vec::from_iter(split.map_or(typed, |(name, _)| name).split_whitespace()).join(" ");
    if name.is_empty() {
        return Err(Error::usage("--add names nobody").with_hint("write it as --add \"Dee Newcomer\""));
    }
    let language = args.language.as_deref().map(|tag| source.language_named(tag)).transpose()?;
    Ok(Pupil { name, levels, large_print: args.large_print, language: language.map(String::from) })
}

fn history(packs: &[PathBuf]) -> Result<History> {
    let mut history = History::default();
    for path in packs {
        history.add(&read_pack(path)?).map_err(|error| error.at(path.display()))?;
    }
    Ok(history)
}

/// Says where to find each sheet from the place `first` on.
fn report_late_pupils(pack: &Pack, first: usize) {
    for (place, sheet) in pack.sheets.iter().enumerate().skip(first) {
        if pack.find(&sheet.name).is_err() {
            note(format_args!("warning: the pack now has more than one pupil called {}", sheet.name));
        }
        say(format_args!(
            "{} has sheet {}, at the end of the pile. `reprint --only {}` prints it alone.",
            sheet.name,
            sheet.label,
            pack.number_of(place),
        ));
    }
}

/// The words that the pack was made with, as far as it holds them.
fn own_source(pack: &Pack) -> Source {
    let Some(styling) = &pack.styling else {
        note(
            "warning: this pack is from a release that did not record its words, so the built-in ones are used\n  hint: if it was made with --site, add that again",
        );
        return Source::embedded();
    };
    if !styling.templates.is_empty() {
        let templates = Vec::from_iter(styling.templates.keys().map(String::as_str)).join(", ");
        note(format_args!(
            "warning: the pack was made with Typst templates, which sheets no longer use: {templates}\n  hint: {IN_PLACE_OF_TEMPLATES}, and add --site"
        ));
    }
    if !styling.fonts.is_empty() {
        let fonts = styling.fonts.join(", ");
        note(format_args!(
            "warning: the pack was made with fonts that it does not hold: {fonts}\n  hint: add --site to use them"
        ));
    }
    let source = source_of(styling, pack.options.tag());
    let set_aside = source.rewording().map(|strings| strings.set_aside).unwrap_or_default();
    set_aside.iter().for_each(|warning| note(format_args!("warning: in the pack, {}", warning.problem())));
    source
}

fn own_style(pack: &Pack) -> SheetStyle {
    pack.styling.as_ref().map(|styling| styling.style_with(&[])).unwrap_or_default()
}
