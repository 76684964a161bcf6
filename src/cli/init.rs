//! `pencilproof init`

use std::path::PathBuf;
use std::process::ExitCode;

use super::console::say;
use crate::error::Result;
use crate::files::source::Source;
use crate::files::write::{self, Purpose};

/// Make a copy of the course's lessons, settings, templates and styles that you can edit
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilproof init my-site")]
pub struct Args {
    /// The folder for it; nothing that is already there is replaced
    dir: PathBuf,
}

/// # Errors
///
/// Fails, and writes nothing, if any of the files is there already.
pub fn run(args: Args) -> Result<ExitCode> {
    write::write_folder(&args.dir, &Source::editable_copy(), Purpose::Sources)?;
    say(format_args!(
        "Copied the course to {0}. Its lessons are in {1}.\nTo see your changes as you save them, run: pencilproof serve \"{0}\"",
        args.dir.display(),
        args.dir.join("content").display()
    ));
    Ok(ExitCode::SUCCESS)
}
