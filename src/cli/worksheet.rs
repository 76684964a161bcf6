//! `pencilproof worksheet`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::class_list::read_roster;
use super::console::{Progress, note};
use super::flags::seed_or_new;
use super::marks_files::read_marked_pack;
use super::next_week;
use super::open_site::open_site;
use super::overrides::Overrides;
use super::pack_folder::{PackFolder, read_pack};
use super::read_text::read_text;
use super::styling::{languages_of, record_styling};
use crate::error::{Error, Result};
use crate::print::stationery::stationery;
use crate::sheets::class_list::ListOptions;
use crate::sheets::deal::Order;
use crate::sheets::marks::next_week::carry_over;
use crate::sheets::options::Plan;
use crate::sheets::printout::Printout;
use crate::sheets::{History, Pupil, SheetOptions};
use crate::site::SiteSettings;

#[derive(clap::Args)]
#[command(
    about = "Make a class set: sheets.pdf to print, slips.pdf and key.pdf to mark from, and pack.json to reprint"
)]
#[command(after_help = "Examples:
  pencilproof worksheet --kind sprouts-move,sperner-fill --level 2 --roster 7b.csv --out friday
  pencilproof worksheet --kind sperner-count --level 1-3 --copies 30 --versions 2 --out monday
  pencilproof worksheet --kind triumph-board --copies 15 --paper letter --out boards
  pencilproof worksheet --kind sprouts-winner,lights-solve --booklet --title \"Holiday puzzles\" --out book
  pencilproof worksheet --plan quiz.toml --roster 7b.csv --avoid friday --out quiz
  pencilproof worksheet --kind sprouts-length --after friday --out next-friday")]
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

    let last = plan.after.as_deref().map(read_marked_pack).transpose()?;
    let mut options = plan.options.clone();
    if let Some(last) = &last {
        carry_over(&mut options, &last.pack.options);
    }
    let language =
        options.language.as_deref().map_or(Ok(source.usual_language()), |tag| source.language_named(tag))?;
    options.language = Some(language.to_owned());
    let missing_letter = |name: &str| stationery.typesetter.missing_letter(name);
    let roster = plan.roster.as_deref().map(|path| read_roster(path, &plan.list, &source, missing_letter));
    let mut roster = roster.transpose()?;
    let next =
        last.as_ref().map(|last| next_week::place(last, &plan, &options, roster.take())).transpose()?;
    let pupils = match (&next, roster) {
        (Some(next), _) => next.pupils(),
        (None, Some(roster)) => roster.pupils,
        (None, None) => vec![Pupil::default(); plan.copies()?],
    };
    let languages = languages_of(&source, &options, &pupils)?;
    let mut history = history(&plan.avoid, &pupils)?;
    if let Some(last) = &last {
        history.add_for_all(&last.pack)?;
    }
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
    if let Some((next, last)) = next.zip(last) {
        next_week::tell(&next, &last);
    }
    Ok(ExitCode::SUCCESS)
}

/// The plan file with the flags laid over it. With no file and no kinds, the plan is that of the pack before.
fn plan(Args { plan, flags, .. }: &Args) -> Result<Plan> {
    let file = plan.as_deref();
    let mut plan = file.map(read_plan).transpose()?.unwrap_or_default();
    if file.is_none() && !flags.has("kinds") {
        flags.apply(&mut plan)?;
        if let Some(last) = &plan.after {
            plan.options = SheetOptions { seed: None, codes: false, ..read_pack(last)?.options };
        }
    }
    // A flag also takes the place of whatever in the file it does not go with.
    if flags.has("copies") {
        plan.roster = None;
        plan.after = None;
        plan.list = ListOptions::default();
    }
    if flags.has("after") {
        plan.copies = None;
    }
    plan.options.codes &= !flags.has("no_codes");
    plan.options.no_codes &= !flags.has("codes");
    flags.apply(&mut plan)?;

    if let (Some(file), true) = (file, plan.options.parts.is_empty() && plan.options.kinds.is_empty()) {
        return Err(Error::new("this plan has no parts")
            .at(file.display())
            .with_hint("start each with a line [[part]]"));
    }
    if plan.after.is_none() && (plan.keep_levels || !plan.set_level.is_empty()) {
        return Err(
            Error::usage("there are no earlier levels to keep or to overrule").with_hint("add --after PACK")
        );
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
    if (plan.roster.is_some() || plan.after.is_some()) && plan.copies.is_some() {
        let error = Error::usage("a plan has either a `roster` or `copies`, and `after` stands for a roster")
            .with_hint("remove one");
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
