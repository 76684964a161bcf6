//! `pencilproof puzzles`

use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;

use super::console::{Progress, say};
use super::flags::seed_or_new;
use super::language::LanguageFlag;
use crate::api::MAX_PUZZLES;
use crate::puzzle::Levels;
use crate::sheets::options::Place;
use crate::sheets::{Contents, Dealer};
use crate::{Result, Strings, catalog};

/// Print puzzles with their answers, as text or JSON
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilproof puzzles --list
  pencilproof puzzles --kind sprouts-move --level 2 --count 3 --seed friday --json")]
pub struct Args {
    /// The kind of puzzle, or several with commas between
    #[arg(long, value_name = "K", value_delimiter = ',', required_unless_present = "list")]
    kind: Vec<String>,
    /// Name the kinds
    #[arg(long, conflicts_with = "kind")]
    list: bool,
    /// 1, 2 or 3, or a ramp such as 1-3
    #[arg(long, value_name = "L", default_value = "1")]
    level: Levels,
    /// How many puzzles [default: one of each kind]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_PUZZLES as i64))]
    count: Option<u16>,
    /// Any text; the same seed gives the same puzzles
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    /// Print one JSON object a line, with the figures
    #[arg(long)]
    json: bool,
    /// Use this site's strings
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageFlag,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let strings = args.language.strings(args.site.as_deref())?;
    if args.list {
        list(&strings, args.json);
        return Ok(ExitCode::SUCCESS);
    }
    let contents =
        Contents::of_kinds(args.kind.iter().map(|name| catalog::kind(name.trim())).collect::<Result<_>>()?);
    let places = contents.places(args.level, Some(args.count.map_or(args.kind.len(), usize::from)));
    let slots: Vec<_> = places.iter().filter_map(Place::slot).collect();
    let seed = seed_or_new(args.seed);
    let puzzles = Progress::start().during("Making puzzles", || Dealer::new(&seed, &strings).deal(&slots))?;
    for puzzle in puzzles {
        super::answer::show(&puzzle, args.json);
    }
    Ok(ExitCode::SUCCESS)
}

fn list(strings: &Strings, json: bool) {
    let puzzles = catalog::kinds().map(|kind| (kind.name, false));
    for (name, blank) in puzzles.chain(catalog::play_sheets().map(|sheet| (sheet.name, true))) {
        let title = strings.get(&format!("kind.{name}.title"));
        if json {
            let levels = [1, 2, 3].map(|level| strings.get(&format!("kind.{name}.level{level}")));
            say(json!({ "kind": name, "title": title, "play_sheet": blank, "levels": levels }));
        } else {
            say(format_args!("{name:18}{title}{}", if blank { " (a blank play sheet)" } else { "" }));
        }
    }
}
