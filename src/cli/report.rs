//! `pencilproof report`

use std::path::PathBuf;
use std::process::ExitCode;

use super::console::{counted, note, say};
use super::destination::write_report;
use super::marks_files::read_marked_pack;
use super::open_site::open_site;
use super::styling::packed_source;
use crate::error::{Error, Result};
use crate::files::write::Files;
use crate::print::stationery::stationery;
use crate::sheets::marks::MarkedPack;
use crate::sheets::pack::Pack;
use crate::sheets::report;
use crate::sheets::stationery::Stationery;
use crate::site::SiteSettings;

/// Turn marks into report.pdf and gradebook.csv
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilproof report friday --out friday
  pencilproof report week-1 week-2 week-3 week-4 --out term")]
pub struct Args {
    /// Each set's folder or pack.json, with its marks.csv beside it; the earliest comes first
    #[arg(required = true, value_name = "PACK")]
    packs: Vec<PathBuf>,
    /// The folder to write
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    /// Use this site's fonts, logo and footer, and not those that the last pack holds
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let packs = read_packs(&args.packs)?;
    let [report, gradebook] = report::files(&packs, &stationery_for(&args, &packs)?)?;
    for (path, _) in args.packs.iter().zip(&packs).filter(|(_, marked)| !marked.has_marks()) {
        note(format_args!("warning: {} has no marks yet", path.display()));
    }
    let paths = [&report, &gradebook].map(|file| args.out.join(file.name));
    let sides = counted(report.sides.unwrap_or_default(), "side");
    write_report(
        &args.out,
        &Files::from([report, gradebook].map(|file| (file.name.to_owned(), file.bytes))),
    )?;
    say(format_args!("Read {} ({sides}). The scores are in {}.", paths[0].display(), paths[1].display()));
    Ok(ExitCode::SUCCESS)
}

fn read_packs(paths: &[PathBuf]) -> Result<Vec<MarkedPack>> {
    let mut packs: Vec<MarkedPack> = Vec::new();
    for path in paths {
        let marked = read_marked_pack(path)?;
        if let Some(twin) = packs.iter().position(|earlier| is_same_set(&earlier.pack, &marked.pack)) {
            return Err(Error::usage(format!(
                "{} is the same class set as {}",
                path.display(),
                paths[twin].display()
            ))
            .with_hint("name only the one that has the marks"));
        }
        packs.push(marked);
    }
    Ok(packs)
}

/// Sheets of written questions alone have no puzzles to differ by.
fn is_same_set(one: &Pack, other: &Pack) -> bool {
    one.options.title() == other.options.title() && (one.continues(other) || other.continues(one))
}

fn stationery_for(args: &Args, packs: &[MarkedPack]) -> Result<Stationery> {
    match packs.last().filter(|_| args.site.is_none()) {
        Some(MarkedPack { pack, .. }) => {
            let style = pack.styling.as_ref().map(|styling| styling.style_with(&[]));
            stationery(&style.unwrap_or_default(), &packed_source(pack))
        }
        None => {
            let source = open_site(args.site.as_deref())?;
            stationery(&SiteSettings::read(&source)?.sheets.style(&source)?, &source)
        }
    }
}
