//! The one door by which files are written.
//!
//! A [`record`] in the output folder lists what Pencilproof made there, with a hash of each file. Only
//! a file that still has its recorded hash is ever replaced or removed. A write takes the folder's
//! [`lock`], makes a [`plan`] that touches nothing, and carries it out through a [`stage`].

mod lock;
mod plan;
mod record;
mod stage;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use self::record::{Found, Hashes, Record};
use super::read::io_error;
use crate::error::{Error, Result};

/// Files by their path within an output folder, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What a folder is written for, which decides what may be replaced there.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// Files that are made together and recorded as `group`. They replace the group's earlier files, and
    /// those that are no longer made are removed. `approve` may forbid it, while the folder is locked.
    Group { group: &'static str, approve: &'a (dyn Fn(&Change) -> Result<()> + Sync) },
    /// Replaces nothing, and leaves no record: the files are the user's from then on.
    Sources,
    /// A file that the user named. With `force` it is replaced whoever made it.
    Named { force: bool },
}

/// What a write would do to its group.
pub struct Change<'a> {
    /// Whether any file would be replaced or removed.
    pub replaces: bool,
    removed: &'a BTreeMap<String, Found>,
    before: &'a Hashes,
    after: &'a Hashes,
}

impl Change<'_> {
    /// Whether the write would make the file `name`, or remove it.
    pub fn covers(&self, name: &str) -> bool {
        self.after.contains_key(name) || self.removed.contains_key(name)
    }

    /// Whether the file `name` would differ from the one that was recorded.
    pub fn alters(&self, name: &str) -> bool {
        self.before.get(name) != self.after.get(name)
    }
}

/// The files of `group` that are recorded in `folder`, whether or not they are still there.
pub fn recorded(folder: &Path, group: &str) -> Vec<PathBuf> {
    let hashes = Record::of(folder).ok().and_then(|mut record| record.groups.remove(group));
    hashes.into_iter().flat_map(Hashes::into_keys).map(|name| folder.join(name)).collect()
}

/// Whether the file `name` in `folder` is one of `group`, and is still as Pencilproof made it.
pub fn is_as_made(folder: &Path, group: &str, name: &str) -> bool {
    let hash = Record::of(folder).ok().and_then(|mut record| record.groups.remove(group)?.remove(name));
    hash.zip(Found::at(folder, name).ok())
        .is_some_and(|(hash, found)| found.is_recorded(&folder.join(name), &hash))
}

/// Writes `files` into `folder`. After an error the folder is as it was, or else the next write repairs it.
///
/// # Errors
///
/// Fails if somebody else's file is in the way, if the purpose forbids the write, or if the disk refuses it.
pub fn write_folder(folder: &Path, files: &Files, purpose: Purpose) -> Result<()> {
    in_turn(folder, |folder| stage::carry_out(folder, files, plan::plan(folder, files, purpose)?))
}

/// Runs `write` once no other run is writing into `folder`.
fn in_turn(folder: &Path, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    if folder.is_file() {
        return Err(
            Error::new(format!("{} is a file", folder.display())).with_hint("name a folder to write into")
        );
    }
    let missing = folder.ancestors().take_while(|path| !path.as_os_str().is_empty() && !path.exists());
    let created: Vec<PathBuf> = missing.map(Path::to_owned).collect();
    let outcome = lock::Lock::take(folder).and_then(|_lock| {
        stage::repair(folder)?;
        write(folder)
    });
    if outcome.is_err() {
        // This fails, as it should, at the first folder that holds anything.
        let _ = created.iter().try_for_each(fs::remove_dir);
    }
    outcome
}

/// Writes one file that the user named. One that Pencilproof did not make is replaced only with `force`.
///
/// # Errors
///
/// Fails if such a file is in the way, or if the disk refuses the write.
pub fn write_file(path: &Path, bytes: &[u8], force: bool) -> Result<()> {
    update_file(path, || Ok((bytes.to_vec(), force)))
}

/// As [`write_file`], but no other run can write the file from when `make` starts, so it may read it. It gives
/// the bytes, and whether to force them.
///
/// # Errors
///
/// Fails if `make` does, or as [`write_file`] does.
pub fn update_file(path: &Path, make: impl FnOnce() -> Result<(Vec<u8>, bool)>) -> Result<()> {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name().and_then(|name| name.to_str())) else {
        return Err(io_error("write", path, &std::io::ErrorKind::InvalidFilename.into()));
    };
    in_turn(folder, |folder| {
        let (bytes, force) = make()?;
        let files = Files::from([(name.to_owned(), bytes)]);
        stage::carry_out(folder, &files, plan::plan(folder, &files, Purpose::Named { force })?)
    })
}
