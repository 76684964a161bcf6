//! The flags that bound a search, and the budget made from them.

use std::time::Instant;

use super::inputs::Stop;
use crate::cli::console::Progress;
use crate::cli::verify::cores;
use crate::{Budget, Error, ErrorKind, Result};

#[derive(clap::Args)]
pub struct Limits {
    /// Seconds to spend on each input before saying "unknown", or `none`
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: f64,
    /// Memory for the search, in MB or with a unit, as in 500 or 4GB
    #[arg(long, value_name = "SIZE", default_value = "1GB", value_parser = bytes)]
    memory: usize,
    /// Threads to search with, which never changes the answer [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Limits {
    pub fn threads(&self) -> usize {
        self.threads.map_or_else(cores, usize::from)
    }

    /// Runs one search, shows its progress, and says why if it is stopped.
    ///
    /// # Errors
    ///
    /// Gives the search's own error, or says which limit stopped it.
    pub fn run<T>(&self, stop: &Stop, search: impl FnOnce(&Budget) -> Result<T>) -> Result<T> {
        let start = Instant::now();
        let limit = self.time_limit;
        let progress = Progress::start();
        let watched = stop.clone();
        let budget = Budget::default().with_memory(self.memory).with_threads(self.threads()).with_watcher(
            move |positions| {
                let seconds = start.elapsed().as_secs_f64();
                progress.report(format_args!("Searching: {positions} positions in {seconds:.0} s"));
                seconds < limit && !watched.is_set()
            },
        );
        search(&budget).map_err(|error| match error.kind() {
            ErrorKind::Stopped if stop.is_set() => {
                Error::of_kind(ErrorKind::Stopped, "the search was interrupted")
            }
            ErrorKind::Stopped if start.elapsed().as_secs_f64() >= limit => {
                Error::of_kind(ErrorKind::Stopped, format!("the search reached its time limit of {limit} s"))
                    .with_hint("allow more with --time-limit")
            }
            _ => error,
        })
    }
}

fn seconds(text: &str) -> std::result::Result<f64, &'static str> {
    if text == "none" {
        return Ok(f64::INFINITY);
    }
    let seconds = text.strip_suffix('s').unwrap_or(text).parse::<f64>().ok();
    seconds.filter(|&seconds| seconds >= 0.0).ok_or("give a number of seconds, such as 600 or 0.5, or `none`")
}

fn bytes(text: &str) -> std::result::Result<usize, &'static str> {
    const MEGABYTE: f64 = (1 << 20) as f64;
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = match text[number.len()..].to_ascii_lowercase().as_str() {
        "" | "m" | "mb" | "mib" => Some(MEGABYTE),
        "g" | "gb" | "gib" => Some(1024.0 * MEGABYTE),
        _ => None,
    };
    let bytes = unit.zip(number.trim().parse::<f64>().ok()).map(|(unit, number)| unit * number);
    let bytes =
        bytes.filter(|&bytes| bytes >= MEGABYTE).ok_or("give at least 1 MB, as in 500, 500MB or 4GB")?;
    Ok(bytes as usize)
}
