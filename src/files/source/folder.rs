//! Reading a site's folder, and nothing outside it.

use std::collections::BTreeMap;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use crate::error::{Error, Result};
use crate::files::read;

/// Every file in `tops`, which are files and folders at the top of the canonical path `root`.
///
/// # Errors
///
/// Fails for a file that cannot be read, and for a link that leads outside `root`.
pub fn read_files(root: &Path, tops: &[&str]) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut files = BTreeMap::new();
    for &top in tops {
        let walk = WalkDir::new(root.join(top)).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())) {
            // A link that leads nowhere is an error before the filter sees it.
            let name = entry.as_ref().err().and_then(|error| error.path()?.file_name());
            if name.is_some_and(|name| is_litter(&name.to_string_lossy())) {
                continue;
            }
            let entry = entry.map_err(|error| {
                Error::new(error.to_string()).with_hint("mend or remove that file or link")
            })?;
            let inside = slashed(entry.path().strip_prefix(root).unwrap_or(entry.path()));
            check_entry(&entry, root).map_err(|error| error.at(&inside))?;
            if entry.file_type().is_file() {
                files.insert(inside, read::read(entry.path())?);
            }
        }
    }
    Ok(files)
}

/// Refuses anything but a plain file or folder of the site at `root`.
fn check_entry(entry: &DirEntry, root: &Path) -> Result<()> {
    let is_linked = entry.path_is_symlink() || entry.depth() == 0;
    if is_linked && !entry.path().canonicalize().is_ok_and(|target| target.starts_with(root)) {
        return Err(Error::new("this link leads outside the site").with_hint("put a copy in its place"));
    }
    if entry.file_name().to_str().is_none() {
        return Err(Error::new("this file's name is not valid text").with_hint("rename it"));
    }
    if !entry.file_type().is_file() && !entry.file_type().is_dir() {
        return Err(Error::new("this is neither a file nor a folder").with_hint("move it out of the site"));
    }
    Ok(())
}

/// The TOML files at the top of `root`, and in those of its folders that are not among the site's `own`. Any that
/// cannot be read is passed over, as it is no part of the site.
pub fn read_toml_beside(root: &Path, own: &[&str]) -> BTreeMap<String, Vec<u8>> {
    let walk = WalkDir::new(root).min_depth(1).max_depth(2).into_iter().filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        !(is_litter(&name) || entry.depth() == 1 && own.contains(&&*name))
    });
    let paths = walk.flatten().filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path);
    paths
        .filter(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")))
        .filter_map(|path| Some((slashed(path.strip_prefix(root).ok()?), read::read(&path).ok()?)))
        .collect()
}

pub fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// Hidden files, editors' backups and locks, and what Windows leaves in folders.
fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with('#') && name.ends_with('#')
        || name.starts_with("~$")
        || name.ends_with('~')
        || matches!(name, "Thumbs.db" | "desktop.ini")
}
