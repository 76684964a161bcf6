//! The templates that are running, and which of them has gone too far.

use std::thread::ThreadId;
use std::time::Duration;

use crate::error::Error;

/// How far the process may grow while any one template runs, before [`Limits::extra_memory`].
const MAX_GROWTH: usize = 1 << 30;
/// What excused work may add: a search's gigabyte, twice over while its table is being enlarged.
const EXCUSED_MEMORY: usize = 2 << 30;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// What its data needs. Memory cannot be told apart by thread, so those running beside it get this too.
    pub extra_memory: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(10), extra_memory: 0 }
    }
}

struct Run {
    thread: ThreadId,
    file: String,
    edited: Vec<String>,
    limits: Limits,
    is_excused: bool,
    time: Duration,
    /// The process's memory at the first tick.
    first_memory: Option<usize>,
    growth: usize,
    /// Never lowered, since freed memory is not given back to the system at once.
    max_growth: usize,
}

/// The oldest first. A thread has several only when, waiting in excused work, it takes up another lesson.
pub struct Runs(Vec<Run>);

impl Runs {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    pub fn enter(&mut self, thread: ThreadId, file: &str, edited: &[String], limits: Limits) {
        self.0.push(Run {
            thread,
            file: file.to_owned(),
            edited: edited.iter().filter(|other| *other != file).cloned().collect(),
            limits,
            is_excused: false,
            time: Duration::ZERO,
            first_memory: None,
            growth: 0,
            max_growth: MAX_GROWTH.saturating_add(limits.extra_memory),
        });
    }

    pub fn leave(&mut self, thread: ThreadId) {
        if let Some(index) = self.index_of(thread) {
            self.0.remove(index);
        }
    }

    pub fn set_excused(&mut self, thread: ThreadId, is_excused: bool) {
        if let Some(index) = self.index_of(thread) {
            self.0[index].is_excused = is_excused;
        }
    }

    /// So much `time` has passed. `memory` measures the process.
    pub fn tick(&mut self, time: Duration, memory: impl FnOnce() -> usize) -> Option<Error> {
        if self.0.is_empty() {
            return None;
        }
        let memory = memory();
        let allowed = self.0.iter().map(Run::extra_memory).fold(MAX_GROWTH, usize::saturating_add);
        for run in &mut self.0 {
            run.growth = memory.saturating_sub(*run.first_memory.get_or_insert(memory));
            run.max_growth = run.max_growth.max(allowed);
            run.time += if run.is_excused { Duration::ZERO } else { time };
        }
        // An innocent template ends soon, so the growth is laid to the oldest that saw it all.
        self.0
            .iter()
            .filter(|run| !run.is_excused)
            .find_map(|run| run.too_large(0).or_else(|| run.too_slow()))
    }

    /// `thread` is about to take `bytes` more.
    pub fn allocating(&self, thread: ThreadId, bytes: usize) -> Option<Error> {
        self.served_by(thread)?.too_large(bytes)
    }

    /// `thread` has panicked.
    pub fn failed(&self, thread: ThreadId, message: &str) -> Option<Error> {
        Some(self.served_by(thread)?.stopped(&format!("failed with \"{message}\"")))
    }

    /// Typst shares its work among threads, so one with no run of its own works for the oldest.
    fn served_by(&self, thread: ThreadId) -> Option<&Run> {
        self.0.get(self.index_of(thread).unwrap_or(0)).filter(|run| !run.is_excused)
    }

    fn index_of(&self, thread: ThreadId) -> Option<usize> {
        self.0.iter().rposition(|run| run.thread == thread)
    }
}

impl Run {
    fn extra_memory(&self) -> usize {
        if self.is_excused { EXCUSED_MEMORY } else { self.limits.extra_memory }
    }

    fn too_slow(&self) -> Option<Error> {
        (self.time > self.limits.time)
            .then(|| self.stopped(&format!("took more than {} seconds", self.limits.time.as_secs())))
    }

    fn too_large(&self, more: usize) -> Option<Error> {
        (self.growth.saturating_add(more) > self.max_growth)
            .then(|| self.stopped(&format!("needed more than {} MB of memory", self.max_growth >> 20)))
    }

    fn stopped(&self, reason: &str) -> Error {
        let mut hint = "look for a loop that is too long, or a value that keeps growing".to_owned();
        if !self.edited.is_empty() {
            hint += &format!(", here or in {}", self.edited.join(", "));
        }
        Error::new(format!("the template was stopped, as it {reason}")).at(&self.file).with_hint(hint)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GB: usize = 1 << 30;
    const SECOND: Duration = Duration::from_secs(1);

    /// `a.md` and `b.md`, each on a thread of its own.
    fn two_runs(limits: Limits) -> (Runs, [ThreadId; 2]) {
        let threads = [(); 2].map(|()| std::thread::spawn(|| ()).thread().id());
        let mut runs = Runs::new();
        runs.enter(threads[0], "a.md", &[], limits);
        runs.enter(threads[1], "b.md", &[], Limits::default());
        (runs, threads)
    }

    fn blamed(error: Option<Error>) -> Option<String> {
        error.map(|error| error.place().unwrap().to_owned())
    }

    #[test]
    fn a_slow_search_is_charged_to_nobody() {
        let (mut runs, [a, b]) = two_runs(Limits::default());
        runs.set_excused(a, true);
        assert_eq!(runs.tick(SECOND, || GB), None);
        assert_eq!(runs.allocating(a, 8 * GB), None);
        assert_eq!(runs.tick(SECOND, || 3 * GB), None);
        runs.leave(b);
        assert_eq!(runs.tick(60 * SECOND, || 3 * GB), None);
        runs.set_excused(a, false);
        assert_eq!(runs.tick(10 * SECOND, || 3 * GB), None);
        assert_eq!(blamed(runs.tick(SECOND, || 3 * GB)).unwrap(), "a.md");
    }

    #[test]
    fn large_data_gets_more_time_and_memory_and_no_more() {
        let (mut runs, [_, b]) = two_runs(Limits { time: 100 * SECOND, extra_memory: 2 * GB });
        assert_eq!(runs.tick(SECOND, || 5 * GB), None);
        assert_eq!(runs.tick(SECOND, || 8 * GB), None);
        assert_eq!(blamed(runs.tick(20 * SECOND, || 8 * GB)).unwrap(), "b.md");
        runs.leave(b);
        assert_eq!(runs.tick(70 * SECOND, || 8 * GB), None);
        assert_eq!(blamed(runs.tick(SECOND, || 9 * GB)).unwrap(), "a.md");
    }

    #[test]
    fn a_huge_allocation_is_laid_to_its_own_thread() {
        let (mut runs, [a, b]) = two_runs(Limits::default());
        assert_eq!(runs.allocating(b, GB / 2), None);
        assert_eq!(blamed(runs.allocating(b, usize::MAX)).unwrap(), "b.md");
        runs.leave(a);
        runs.leave(b);
        assert_eq!(runs.allocating(b, usize::MAX), None);
    }
}
