//! `pencilproof worksheet`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::class_list::read_pupils;
use super::console::{Progress, note};
use super::flags::seed_or_new;
use super::open_site::open_site;
use super::overrides::Overrides;
use super::pack_folder::{PackFolder, read_pack};
use super::read_text::read_text;
use super::styling::{languages_of, record_styling};
use crate::error::{Error, Result};
use crate::print::stationery::stationery;
use crate::sheets::class_list::ListOptions;
use crate::sheets::deal::Order;
use crate::sheets::options::Plan;
use crate::sheets::printout::Printout;
use crate::sheets::{History, Pupil};
use crate::site::SiteSettings;

#[derive(clap::Args)]
#[command(about = "Make a class set: sheets.pdf to print, key.pdf to mark from, and pack.json to reprint")]
#[command(after_help = "Examples:
  pencilproof worksheet --kind sprouts-move,sperner-fill --level 2 --roster 7b.csv --out friday
  pencilproof worksheet --kind sperner-count --level 1-3 --copies 30 --versions 2 --out monday
  pencilproof worksheet --kind triumph-board --copies 15 --paper letter --out boards
  pencilproof worksheet --kind sprouts-winner,lights-solve --booklet --title \"Holiday puzzles\" --out book
  pencilproof worksheet --plan quiz.toml --roster 7b.csv --avoid friday --out quiz")]
pub struct Args {
    /// A file of options and parts: generated puzzles, your own positions and written questions
    #[arg(long, value_name = "FILE")]
    plan: Option<PathBuf>,
    /// Replace a different pack in the --out folder
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    flags: Overrides<Plan>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let plan = plan(&args)?;
    let no_folder = || Error::usage("no folder is named for the class set").with_hint("add --out DIR");
    let folder = PackFolder { path: plan.out.as_deref().ok_or_else(no_folder)?, force: args.force };
    let source = open_site(plan.site.as_deref())?;
    let style = SiteSettings::read(&source)?.sheets.style(&source)?;
    let stationery = stationery(&style, &source)?;

    let mut options = plan.options.clone();
    let language =
        options.language.as_deref().map_or(Ok(source.usual_language()), |tag| source.language_named(tag))?;
    options.language = Some(language.to_owned());
    let pupils = match &plan.roster {
        Some(path) => {
            read_pupils(path, &plan.list, &source, |name| stationery.typesetter.missing_letter(name))?
        }
        None => vec![Pupil::default(); plan.copies()?],
    };
    let languages = languages_of(&source, &options, &pupils)?;
    let history = history(&plan.avoid, &pupils)?;
    let seed = options.seed.clone();
    let mut order = Order::new(options, pupils, history, &languages.usual)?;
    order.options.seed = Some(seed_or_new(seed));

    let progress = Progress::start();
    let report = |done, all| progress.report(format_args!("Making puzzles: {done} of {all} sheets"));
    let mut printout = progress
        .during("Making the sheets", || Printout::deal(&mut order, &languages, &stationery, &report))?;
    drop(progress);
    printout.check_sides()?;
    record_styling(&mut printout.pack, style, &source)?;
    warn(&printout);
    folder.write(&printout)?;
    Ok(ExitCode::SUCCESS)
}

/// The plan file, if there is one, with the flags laid over it.
fn plan(Args { plan, flags, .. }: &Args) -> Result<Plan> {
    let file = plan.as_deref();
    let mut plan = file.map(read_plan).transpose()?.unwrap_or_default();
    // A flag also takes the place of whatever in the file it does not go with.
    if flags.has("copies") {
        plan.roster = None;
        plan.list = ListOptions::default();
    }
    plan.options.codes &= !flags.has("no_codes");
    plan.options.no_codes &= !flags.has("codes");
    flags.apply(&mut plan)?;

    if let (Some(file), true) = (file, plan.options.parts.is_empty() && plan.options.kinds.is_empty()) {
        return Err(Error::new("this plan has no parts")
            .at(file.display())
            .with_hint("start each with a line [[part]]"));
    }
    if plan.roster.is_none() && plan.list != ListOptions::default() {
        return Err(
            Error::usage("there is no class list for these options to read").with_hint("add --roster FILE")
        );
    }
    Ok(plan)
}

fn read_plan(path: &Path) -> Result<Plan> {
    let mut plan = Plan::parse(&path.display().to_string(), &read_text(path)?)?;
    plan.resolve_paths(&path.with_file_name(""));
    if plan.roster.is_some() && plan.copies.is_some() {
        let error = Error::usage("a plan has either a `roster` or `copies`").with_hint("remove one");
        return Err(error.at(path.display()));
    }
    if plan.says_force {
        note(format_args!(
            "warning: {}: `force` in a plan replaces nothing\n  hint: remove it, and type --force when you mean to replace a pack",
            path.display()
        ));
    }
    Ok(plan)
}

fn history(packs: &[PathBuf], pupils: &[Pupil]) -> Result<History> {
    let mut history = History::default();
    for path in packs {
        history.add(&read_pack(path)?).map_err(|error| error.at(path.display()))?;
    }
    let strangers = history.strangers(pupils);
    if !strangers.is_empty() {
        note(format_args!("warning: no pack to avoid has a sheet for {}", strangers.join("; ")));
    }
    Ok(history)
}

fn warn(Printout { pack, set, shared, .. }: &Printout) {
    let left_out: Vec<&str> = set.contents.left_out(set.options.count).map(|kind| kind.name).collect();
    if !left_out.is_empty() {
        note(format_args!("warning: --count leaves no room for {}", left_out.join(", ")));
    }
    if set.options.count.is_some() && !set.contents.takes_count() {
        note("warning: every part has its own count, so the sheet's count changes nothing");
    }
    if *shared > 0 {
        let puzzles = if *shared == 1 { "1 puzzle is".to_owned() } else { format!("{shared} puzzles are") };
        let why = if pack.has_personal_sheets() {
            "each pupil's are drawn from their name alone; --all-different keeps them apart"
        } else {
            "too few others could be found"
        };
        note(format_args!("Note: {puzzles} on more than one sheet, as {why}."));
    }
}
