//! Decides what a write will do, or why it must not happen, without touching anything.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::record::{self, Found, Hashes, Record, stays_inside};
use super::{Change, Files, Purpose};
use crate::error::{Error, Result, excerpt};

/// The group of the files that users named one by one.
const NAMED: &str = "named";
/// The most files in the way that one report names.
const MAX_NAMED: usize = 10;

/// Each path comes with what stood there, so that a repair can tell if somebody has changed it since.
#[derive(Debug, Serialize, Deserialize)]
pub struct Plan {
    pub remove: BTreeMap<String, Found>,
    pub write: Vec<(String, Found)>,
    pub record: Record,
}

/// # Errors
///
/// Names the files that are in the way, or gives the reason why the purpose forbids the write.
pub fn plan(folder: &Path, files: &Files, purpose: Purpose) -> Result<Plan> {
    if let Some(name) = files.keys().find(|name| !stays_inside(name)) {
        return Err(Error::new(format!("`{}` cannot be the name of a written file", excerpt(name)))
            .with_hint("rename it"));
    }
    let mut record = Record::of(folder)?;
    let group = match purpose {
        Purpose::Group { group, .. } => Some(group),
        Purpose::Named { .. } => Some(NAMED),
        Purpose::Sources => None,
    };
    let before = group.and_then(|group| record.groups.remove(group)).unwrap_or_default();
    // Of the files that are no longer made, those that users named stay, and so do any that they have edited.
    let mut after = Hashes::new();
    let mut remove = BTreeMap::new();
    for (name, hash) in before.iter().filter(|(name, _)| !files.contains_key(*name)) {
        if matches!(purpose, Purpose::Named { .. }) {
            after.insert(name.clone(), hash.clone());
        } else {
            let found = Found::at(folder, name)?;
            remove.extend(found.is_recorded(&folder.join(name), hash).then(|| (name.clone(), found)));
        }
    }
    let leaving = Leaving::new(folder, &remove);

    let looked =
        files.par_iter().map(|(name, bytes)| Ok((name, record::hash(bytes), Found::at(folder, name)?)));
    let mut write = Vec::new();
    let mut refusals = Vec::new();
    for look in looked.collect::<Vec<Result<_>>>() {
        let (name, hash, mut found) = look?;
        if found != Found::Nothing && leaving.has(name)
            || found == Found::Folder && is_emptied(folder, name, &remove)
        {
            found = Found::Nothing;
        }
        let ours = before.get(name).is_some_and(|hash| found.is_recorded(&folder.join(name), hash));
        if found.has_hash(&hash) {
            // Somebody else's file stays theirs, even when it is just what was wanted.
            after.extend(ours.then(|| (name.clone(), hash)));
            continue;
        }
        let replaceable = match (purpose, &found) {
            (_, Found::Nothing) => true,
            (Purpose::Named { force }, Found::File(theirs)) => ours || force || *theirs == record::hash(&[]),
            _ => ours,
        };
        let mut parents = name.match_indices('/').map(|(end, _)| &name[..end]);
        let blocked = parents.find(|parent| folder.join(parent).is_file() && !leaving.has(parent));
        if !replaceable || blocked.is_some() {
            let path = folder.join(blocked.unwrap_or(name));
            refusals.push(in_the_way(&path, &found, before.contains_key(name), purpose));
        }
        after.insert(name.clone(), hash);
        write.push((name.clone(), found));
    }
    refuse(refusals, folder)?;

    let replaces = !remove.is_empty() || write.iter().any(|(_, found)| *found != Found::Nothing);
    if let Purpose::Group { approve, .. } = purpose {
        approve(&Change { replaces, removed: &remove, before: &before, after: &after })?;
    }
    record.groups.extend(group.filter(|_| !after.is_empty()).map(|group| (group.to_owned(), after)));
    Ok(Plan { remove, write, record })
}

/// The files of a folder that are to be removed.
struct Leaving<'a> {
    folder: &'a Path,
    files: &'a BTreeMap<String, Found>,
    in_lower_case: BTreeSet<String>,
}

impl<'a> Leaving<'a> {
    fn new(folder: &'a Path, files: &'a BTreeMap<String, Found>) -> Self {
        Self { folder, files, in_lower_case: files.keys().map(|name| name.to_lowercase()).collect() }
    }

    /// Where letter case is ignored, a page that is renamed only in case is found under its new name too.
    fn has(&self, name: &str) -> bool {
        let mut paths = self.files.keys().map(|old| self.folder.join(old));
        self.files.contains_key(name)
            || self.in_lower_case.contains(&name.to_lowercase())
                && paths.any(|old| same_file::is_same_file(old, self.folder.join(name)).unwrap_or(false))
    }
}

/// Fails with the first few of the `refusals`, if there are any.
fn refuse(mut refusals: Vec<Error>, folder: &Path) -> Result<()> {
    refusals.dedup();
    if refusals.len() > MAX_NAMED {
        let more = refusals.drain(MAX_NAMED - 1..).count();
        refusals.push(Error::new(format!("{more} more files in {} are in the way", folder.display())));
    }
    Error::all(refusals).map_or(Ok(()), Err)
}

/// Whether the folder `name` holds files, and only ones that are to be removed.
fn is_emptied(folder: &Path, name: &str, remove: &BTreeMap<String, Found>) -> bool {
    let inside = format!("{name}/");
    let leaving = remove.keys().filter(|path| path.starts_with(&inside)).count();
    let held =
        WalkDir::new(folder.join(name)).into_iter().flatten().filter(|entry| !entry.file_type().is_dir());
    leaving > 0 && held.count() == leaving
}

fn in_the_way(path: &Path, found: &Found, was_ours: bool, purpose: Purpose) -> Error {
    let problem = match found {
        Found::Folder => "is a folder",
        Found::Other => "is a link, or lies behind one",
        _ if matches!(purpose, Purpose::Sources) => "already exists",
        Found::File(_) if was_ours => "has been changed since Pencilproof made it",
        _ => "already exists, and Pencilproof did not make it",
    };
    let hint = match (purpose, found) {
        (Purpose::Named { .. }, Found::File(_)) => "choose another name, or add --force to replace it",
        (Purpose::Named { .. }, _) => "choose another name",
        (Purpose::Sources, _) => "choose a new or empty folder",
        _ => "move it away, or give another --out folder",
    };
    Error::new(format!("{} {problem}; nothing was written", path.display())).with_hint(hint)
}
