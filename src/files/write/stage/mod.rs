//! Carries out a plan so that it can be interrupted at any moment.
//!
//! New files are first written into a staging folder, and the plan after them. Until the plan is there,
//! nothing else has changed. Once it is, every file can be renamed into place, by this run or the next.
//! What they replace is kept until the end, so that a run which meets an error can put it all back.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::Files;
use super::plan::Plan;
use super::record::{self, Found, Record, stays_inside};
use crate::error::{Error, Result};
use crate::files::read::io_error;

const STAGE: &str = ".pencilproof-stage";
const PLAN: &str = "plan.json";
/// Up to so many files are forced onto the disk before they replace others. A site has more, and can
/// always be built again.
const FEW: usize = 8;

/// One removal or replacement.
struct Step<'a> {
    name: &'a str,
    /// What stood there when the plan was made.
    planned: &'a Found,
    path: PathBuf,
    /// The new file, unless this is a removal.
    staged: Option<PathBuf>,
    /// Where the old file is kept.
    spare: PathBuf,
}

/// # Errors
///
/// Names the step that failed. Those before it have been undone, as far as they could be.
pub fn carry_out(folder: &Path, files: &Files, plan: Plan) -> Result<()> {
    let stage = folder.join(STAGE);
    let steps = steps(folder, &plan);
    let mut done = 0;
    let outcome =
        fill(&stage, files, &plan).map_err(|error| io_error("write into", folder, &error)).and_then(|()| {
            for step in &steps {
                step.take().map_err(|error| step.failure(&error))?;
                done += 1;
            }
            put_record(folder, &plan.record)
        });
    // If they cannot all be undone the stage stays, and the next run finishes the write.
    if outcome.is_ok() || steps[..done].iter().rev().try_for_each(Step::undo).is_ok() {
        // One that is left behind is cleared by the next run.
        let _ = clear(&stage);
    }
    outcome
}

/// Finishes a write that was interrupted, or forgets it if it never got as far as its plan.
///
/// # Errors
///
/// Fails if the record cannot be replaced, or the stage cannot be removed.
pub fn repair(folder: &Path) -> Result<()> {
    let stage = folder.join(STAGE);
    if stage.symlink_metadata().is_err() {
        return Ok(());
    }
    let plan = fs::read(stage.join(PLAN)).ok().and_then(|bytes| serde_json::from_slice::<Plan>(&bytes).ok());
    if let Some(plan) = plan.filter(|plan| is_confined(plan) && !stage.is_symlink()) {
        let mut record = plan.record.clone();
        for step in
            steps(folder, &plan).iter().filter(|step| step.staged.as_ref().is_none_or(|file| file.exists()))
        {
            // A step that fails is given up, or it would stop every later run as well.
            if step.is_still_safe(folder) && step.take().is_err() {
                record.keep(step.name, step.planned);
            }
        }
        put_record(folder, &record)?;
    }
    clear(&stage).map_err(|error| io_error("remove", &stage, &error))
}

/// Whether a plan that was read from the disk touches only its own folder.
fn is_confined(plan: &Plan) -> bool {
    plan.remove.keys().chain(plan.write.iter().map(|(name, _)| name)).all(|name| stays_inside(name))
}

fn fill(stage: &Path, files: &Files, plan: &Plan) -> io::Result<()> {
    let is_synced = plan.write.len() <= FEW;
    fs::create_dir(stage)?;
    let writes = plan.write.par_iter().enumerate();
    writes
        .try_for_each(|(index, (name, _))| save(&stage.join(index.to_string()), &files[name], is_synced))?;
    // A plan that is cut short is not JSON, so it counts as none.
    save(&stage.join(PLAN), &serde_json::to_vec(plan)?, is_synced)
}

fn save(path: &Path, bytes: &[u8], is_synced: bool) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    if is_synced { sync(&file) } else { Ok(()) }
}

/// Forces `file` onto the disk. Some network drives cannot be asked to, which is no error. Those that can may
/// tell only now that they are full.
fn sync(file: &File) -> io::Result<()> {
    use io::ErrorKind::{QuotaExceeded, StorageFull};
    match file.sync_all() {
        Err(error) if matches!(error.kind(), StorageFull | QuotaExceeded) => Err(error),
        _ => Ok(()),
    }
}

/// The plan goes first, so that what is left of a stage is never taken for work to do.
fn clear(stage: &Path) -> io::Result<()> {
    if !stage.is_symlink() {
        let _ = fs::remove_file(stage.join(PLAN));
    }
    fs::remove_dir_all(stage)
}

fn put_record(folder: &Path, record: &Record) -> Result<()> {
    let path = folder.join(record::NAME);
    let staged = folder.join(STAGE).join(record::NAME);
    replace_record(&path, &staged, record).map_err(|error| io_error("replace", &path, &error))
}

fn replace_record(path: &Path, staged: &Path, record: &Record) -> io::Result<()> {
    if record.is_empty() {
        return if path.exists() { fs::remove_file(path) } else { Ok(()) };
    }
    let _ = fs::remove_file(staged);
    save(staged, &serde_json::to_vec_pretty(record)?, true)?;
    fs::rename(staged, path)
}

fn steps<'a>(folder: &Path, plan: &'a Plan) -> Vec<Step<'a>> {
    let stage = folder.join(STAGE);
    let removals = plan.remove.iter().map(|(name, planned)| (name, planned, None));
    let writes = (plan.write.iter().enumerate())
        .map(|(index, (name, planned))| (name, planned, Some(stage.join(index.to_string()))));
    let steps = removals.chain(writes).enumerate().map(|(index, (name, planned, staged))| Step {
        name,
        planned,
        path: folder.join(name),
        staged,
        spare: stage.join(format!("old-{index}")),
    });
    steps.collect()
}

impl Step<'_> {
    /// Whether nothing stands at its path, or else just what stood there when the plan was made.
    fn is_still_safe(&self, folder: &Path) -> bool {
        Found::at(folder, self.name).is_ok_and(|found| {
            found == Found::Nothing || matches!(found, Found::File(_)) && found == *self.planned
        })
    }

    fn take(&self) -> io::Result<()> {
        let Some(staged) = &self.staged else {
            fs::rename(&self.path, &self.spare)?;
            self.remove_empty_folders();
            return Ok(());
        };
        if self.path.is_file() {
            duplicate(&self.path, &self.spare)?;
        }
        self.put(staged).inspect_err(|_| self.remove_empty_folders())
    }

    /// Leaves the stage as it was too, in case this run is stopped while it undoes the rest.
    fn undo(&self) -> io::Result<()> {
        match &self.staged {
            Some(staged) if self.spare.exists() => {
                duplicate(&self.path, staged).and_then(|()| self.put(&self.spare))
            }
            Some(staged) => fs::rename(&self.path, staged).map(|()| self.remove_empty_folders()),
            None => self.put(&self.spare),
        }
    }

    fn put(&self, file: &Path) -> io::Result<()> {
        self.path.parent().filter(|parent| !parent.is_dir()).map_or(Ok(()), fs::create_dir_all)?;
        fs::rename(file, &self.path)
    }

    fn remove_empty_folders(&self) {
        let _ =
            self.path.ancestors().skip(1).take(self.name.matches('/').count()).try_for_each(fs::remove_dir);
    }

    fn failure(&self, error: &io::Error) -> Error {
        match self.planned {
            Found::File(_) => {
                io_error(if self.staged.is_some() { "replace" } else { "remove" }, &self.path, error)
                    .with_hint("if it is open in another program, close it and try again")
            }
            _ => io_error("write", &self.path, error),
        }
    }
}

/// A USB stick has no hard links.
fn duplicate(file: &Path, copy: &Path) -> io::Result<()> {
    let _ = fs::remove_file(copy);
    fs::hard_link(file, copy)
        .or_else(|_| io::copy(&mut File::open(file)?, &mut File::create_new(copy)?).map(drop))
}

#[cfg(test)]
mod tests;
