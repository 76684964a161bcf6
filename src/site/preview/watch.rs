//! Waits for a site's files to change.
//!
//! The system's events tell of a save at once. But network drives send none, and they stop when the site's
//! folder is replaced, so the files are also looked at every so often.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, SystemTime};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use walkdir::WalkDir;

use crate::files::source::{FOLDERS, SETTINGS};

/// An editor saves in several steps, and so long a quiet means that it has finished.
const QUIET: Duration = Duration::from_millis(15);
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

/// Each file, with its length and when it was changed.
type Listing = Vec<(PathBuf, u64, Option<SystemTime>)>;

pub struct Changes {
    root: PathBuf,
    listing: Listing,
    watcher: Option<RecommendedWatcher>,
    sender: Sender<()>,
    events: Receiver<()>,
}

impl Changes {
    pub fn watch(root: PathBuf) -> Self {
        let (sender, events) = mpsc::channel();
        let mut changes = Self { root, listing: Listing::new(), watcher: None, sender, events };
        changes.start_again();
        changes
    }

    /// Returns when something has changed and then settled.
    pub fn wait(&mut self) {
        while self.events.recv_timeout(BETWEEN_LOOKS).is_err() && listing(&self.root) == self.listing {}
        while self.events.recv_timeout(QUIET).is_ok() {}
        self.start_again();
    }

    /// Done after each change, as any folder may be new or replaced.
    fn start_again(&mut self) {
        self.watcher = watcher(&self.root, self.sender.clone());
        self.listing = listing(&self.root);
    }
}

fn parts(root: &Path) -> Vec<PathBuf> {
    FOLDERS.into_iter().chain([SETTINGS]).map(|part| root.join(part)).collect()
}

fn listing(root: &Path) -> Listing {
    let entries =
        parts(root).into_iter().flat_map(|part| WalkDir::new(part).follow_links(true).sort_by_file_name());
    let files = entries.flatten().filter_map(|entry| {
        let file = entry.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some((entry.into_path(), file.len(), file.modified().ok()))
    });
    files.collect()
}

/// Reading the site is an event too, and must not set off another build.
fn is_change(event: &Event, parts: &[PathBuf]) -> bool {
    let is_in_site = event.paths.iter().any(|path| parts.iter().any(|part| path.starts_with(part)));
    event.need_rescan() || !event.kind.is_access() && is_in_site
}

fn watcher(root: &Path, sender: Sender<()>) -> Option<RecommendedWatcher> {
    let root = root.canonicalize().ok()?;
    let parts = parts(&root);
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| is_change(&event, &parts)) {
            let _ = sender.send(());
        }
    })
    .ok()?;
    // The top alone, since it may also hold large folders that are no part of the site.
    watcher.watch(&root, RecursiveMode::NonRecursive).ok()?;
    for folder in FOLDERS {
        // One that is missing is no error.
        let _ = watcher.watch(&root.join(folder), RecursiveMode::Recursive);
    }
    Some(watcher)
}
