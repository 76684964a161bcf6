//! One writer a folder. The system frees the lock of a run that is killed.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::error::Result;
use crate::files::read::io_error;

/// On some network drives a file never has the same identity twice.
const MAX_TRIES: usize = 200;

pub struct Lock {
    path: PathBuf,
    _held: Option<Handle>,
}

impl Lock {
    /// Creates `folder` if need be, and waits for any other writer there.
    ///
    /// # Errors
    ///
    /// Fails if the folder cannot be made or written.
    pub fn take(folder: &Path) -> Result<Self> {
        let path = folder.join(".pencilproof-lock");
        let held = wait_for(&path, folder).map_err(|error| io_error("write into", folder, &error))?;
        Ok(Self { path, _held: held })
    }
}

/// Locks the file at `path`, unless the drive has no locks.
fn wait_for(path: &Path, folder: &Path) -> io::Result<Option<Handle>> {
    let mut tries = 0;
    loop {
        fs::create_dir_all(folder)?;
        if path.is_symlink() {
            fs::remove_file(path)?;
        }
        let file = File::options().create(true).append(true).read(true).open(path)?;
        // Some network drives have no locks, and are better written to than refused.
        if file.lock().is_err() {
            return Ok(None);
        }
        // The writer before us removes the file as it leaves, and a lock on that one is worthless.
        let Ok(held) = Handle::from_file(file) else { return Ok(None) };
        tries += 1;
        if tries == MAX_TRIES || Handle::from_path(path).is_ok_and(|current| current == held) {
            return Ok(Some(held));
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // One that is left behind does no harm.
        let _ = fs::remove_file(&self.path);
    }
}
