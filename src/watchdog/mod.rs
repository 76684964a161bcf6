//! Stops a template that would never end, or would fill the memory.
//!
//! Neither Tera nor Typst can be interrupted, so the whole process ends. Nothing is lost by that, since
//! every template has run before the first file is written. Time and memory are the process's own, and
//! so the list of running templates is too.

mod allocator;
mod runs;

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

pub use self::allocator::Allocator;
pub use self::runs::Limits;
use self::runs::Runs;
use crate::error::{Error, Result};

/// Time is counted in these, so that a computer that was asleep stops nothing when it wakes.
const TICK: Duration = Duration::from_millis(20);

static RUNS: Mutex<Runs> = Mutex::new(Runs::new());
static STOP: OnceLock<fn(&Error) -> !> = OnceLock::new();

/// From here on, a template that passes its limits has `stop` report it and end the process.
///
/// # Errors
///
/// Fails if its thread cannot be started.
pub fn start(stop: fn(&Error) -> !) -> Result<()> {
    if STOP.set(stop).is_err() {
        return Ok(());
    }
    // A size too large even to ask the allocator for is a panic.
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        enforce(|runs| runs.failed(thread::current().id(), panic.payload_as_str().unwrap_or_default()));
        usual(panic);
    }));
    let started = thread::Builder::new().spawn(patrol);
    started.map(drop).map_err(|error| Error::new(format!("cannot start a thread: {error}")))
}

fn patrol() {
    loop {
        thread::sleep(TICK);
        enforce(|runs| runs.tick(TICK, memory));
    }
}

/// Does `work`, which runs the template `file`. It may use any of the site's `edited` templates.
pub fn watch<T>(file: &str, edited: &[String], limits: Limits, work: impl FnOnce() -> T) -> T {
    runs().enter(thread::current().id(), file, edited, limits);
    let _leave = Finally(|| runs().leave(thread::current().id()));
    work()
}

/// Within [`watch`], does `work` that has limits of its own, and is not the template's fault.
pub fn excuse<T>(work: impl FnOnce() -> T) -> T {
    runs().set_excused(thread::current().id(), true);
    let _resume = Finally(|| runs().set_excused(thread::current().id(), false));
    work()
}

/// Called before `bytes` are taken at one go, which could fail or fill the memory between two ticks.
fn before_allocating(bytes: usize) {
    enforce(|runs| runs.allocating(thread::current().id(), bytes));
}

fn enforce(check: impl FnOnce(&mut Runs) -> Option<Error>) {
    // The lock is held to the end, so that no template can finish and let the writing start.
    let mut runs = runs();
    if let Some((error, stop)) = check(&mut runs).zip(STOP.get()) {
        stop(&error);
    }
}

fn runs() -> MutexGuard<'static, Runs> {
    RUNS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn memory() -> usize {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem)
}

struct Finally<F: Fn()>(F);

impl<F: Fn()> Drop for Finally<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}
