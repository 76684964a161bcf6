//! `pencilproof serve`

use std::io;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::sync::Arc;
use std::time::Instant;

use super::build::SiteFolder;
use super::console::{note, say};
use super::open_site::open_whole_site;
use crate::error::{Error, Result};
use crate::site::preview::{self, Changes, Preview, Server};

/// Set for the second process, which builds the site while the first serves it.
const WORKER: &str = "PENCILPROOF_PREVIEW_WORKER";

/// Preview the site on this computer, reloading whenever you save
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilproof serve
  pencilproof serve my-site --port 8080")]
pub struct Args {
    #[command(flatten)]
    site: SiteFolder,
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 1967)]
    port: u16,
}

/// # Errors
///
/// Fails if the folder holds no site, or if the port is taken. A mistake in the site is shown in the browser.
pub fn run(args: Args) -> Result<ExitCode> {
    let folder = args.site.path();
    let only = args.site.language.as_deref();
    if std::env::var_os(WORKER).is_some() {
        preview::work(folder.map(Path::to_owned), only.map(String::from), io::stdin().lock(), io::stdout())
            .map_err(stopped)?;
        return Ok(ExitCode::SUCCESS);
    }
    // Watching starts first, so that a change during the first build is not missed.
    // The folder may be replaced, even while it is the current one.
    let whole = folder.map(std::path::absolute).transpose().map_err(stopped)?;
    let changes = whole.clone().map(Changes::watch);
    // A folder that is no site is an error of the command, and not one to wait on.
    let source = open_whole_site(folder)?;
    only.map(|tag| source.language_named(tag)).transpose()?;
    let server = Server::listen(args.port)?;
    let preview = Arc::new(Preview::new(worker(whole.as_deref(), only).map_err(stopped)?));
    rebuild(&preview);
    say(format_args!("Open {} in a browser. Press Ctrl-C to stop.", server.url()));
    if let Some(mut changes) = changes {
        let preview = Arc::clone(&preview);
        std::thread::spawn(move || {
            loop {
                changes.wait();
                rebuild(&preview);
            }
        });
    }
    server.serve(preview).map_err(stopped)?;
    Ok(ExitCode::SUCCESS)
}

fn stopped(error: io::Error) -> Error {
    Error::new(format!("the preview has stopped: {error}"))
}

fn rebuild(preview: &Preview) {
    let start = Instant::now();
    match preview.rebuild() {
        Ok(warnings) => {
            warnings.iter().for_each(|warning| note(format_args!("warning: {warning}")));
            note(format_args!("Built in {} ms", start.elapsed().as_millis()));
        }
        Err(report) => note(report),
    }
}

fn worker(folder: Option<&Path>, only: Option<&str>) -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command
        .arg("serve")
        .args(only.map(|tag| format!("--language={tag}")))
        .arg("--")
        .args(folder)
        .env(WORKER, "1");
    Ok(command)
}
