//! `pencilproof reprint`

use std::path::PathBuf;
use std::process::ExitCode;

use super::console::{Progress, note};
use super::open_site::open_site;
use super::pack_folder::{PackFolder, read_pack};
use super::styling::{IN_PLACE_OF_TEMPLATES, languages_of, record_styling, source_of};
use crate::error::{Error, Result};
use crate::files::source::Source;
use crate::print::stationery::stationery;
use crate::sheets::pack::{Pack, SheetStyle};
use crate::sheets::printout::Printout;
use crate::site::SiteSettings;

/// Make the same sheets and key again from a pack.json
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilproof reprint friday/pack.json --out friday-again
  pencilproof reprint friday --only \"Ada Example\" --make-up --out ada
  pencilproof reprint friday --site my-school --out friday --force")]
pub struct Args {
    /// The pack.json that `worksheet` wrote, or its folder
    pack: PathBuf,
    /// Just one pupil's sheet and key, by their name or the sheet's label
    #[arg(long, value_name = "NAME")]
    only: Option<String>,
    /// Make that pupil a fresh sheet to the same plan, with puzzles that nobody in the pack had
    #[arg(long, requires = "only")]
    make_up: bool,
    /// The folder to write
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    /// Replace a different pack in that folder
    #[arg(long)]
    force: bool,
    /// Use this site's strings, fonts, logo and footer, and not those that the pack holds
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let in_pack = |error: Error| error.into_failure().at(args.pack.display());
    let pack = read_pack(&args.pack)?;
    let only = args.only.as_deref().map(|name| pack.find(name)).transpose().map_err(in_pack)?;
    let source = if args.site.is_some() { open_site(args.site.as_deref())? } else { own_source(&pack) };
    let style = if args.site.is_some() {
        SiteSettings::read(&source)?.sheets.style(&source)?
    } else {
        own_style(&pack)
    };
    let stationery = stationery(&style, &source)?;
    let languages = languages_of(&source, &pack.options, &pack.pupils()).map_err(in_pack)?;

    let make = || Printout::reprint(&pack, only, args.make_up, &languages, &stationery);
    let mut printout = Progress::start().during("Making the sheets", make).map_err(in_pack)?;
    if args.site.is_some() || pack.styling.is_none() {
        record_styling(&mut printout.pack, style, &source)?;
    }
    let folder = PackFolder { path: &args.out, force: args.force };
    folder.refuse_to_shrink(&printout.pack, only.is_some())?;
    folder.write(&printout)?;
    Ok(ExitCode::SUCCESS)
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
