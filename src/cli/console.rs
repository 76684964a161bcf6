//! Results go to standard output; progress and warnings to standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

/// Prints one line of results. If the reader has gone, the program ends quietly.
pub fn say(line: impl Display) {
    if let Err(error) = writeln!(io::stdout().lock(), "{line}") {
        if error.kind() == io::ErrorKind::BrokenPipe {
            std::process::exit(0);
        }
        note(format_args!("error: cannot print the result: {error}"));
        std::process::exit(1);
    }
}

/// Prints one line that is not a result.
pub fn note(line: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr().lock(), "{line}");
}

/// "1 side", or "2 sides".
pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// Reports on work that takes more than a second: a spinner on a terminal, and elsewhere a line
/// every few seconds.
pub struct Progress {
    spinner: Option<ProgressBar>,
    next: Mutex<Instant>,
}

impl Progress {
    pub fn start() -> Self {
        let spinner = io::stderr().is_terminal().then(ProgressBar::new_spinner);
        Self { spinner, next: Mutex::new(Instant::now() + Duration::from_secs(1)) }
    }

    /// Shows that `work`, which says nothing until it has finished, is still going.
    pub fn during<T>(&self, doing: &str, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let (running, finished) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                while finished.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                    self.report(format_args!("{doing}: {} s so far", start.elapsed().as_secs()));
                }
            });
            let _running = running;
            work()
        })
    }

    /// Cheap enough to call for every item, from any thread.
    pub fn report(&self, message: impl Display) {
        let now = Instant::now();
        let Some(mut next) = self.next.try_lock().ok().filter(|next| now >= **next) else { return };
        match &self.spinner {
            Some(spinner) => {
                spinner.set_message(message.to_string());
                spinner.tick();
                *next = now + Duration::from_millis(100);
            }
            None => {
                note(message);
                *next = now + Duration::from_secs(5);
            }
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(spinner) = &self.spinner {
            spinner.finish_and_clear();
        }
    }
}
