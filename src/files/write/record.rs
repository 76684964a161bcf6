//! What Pencilproof made in a folder.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::error::{Error, Result, excerpt};
use crate::files::read::io_error;

pub const NAME: &str = ".pencilproof.json";
const FORMAT: u32 = 1;

/// The SHA-256 of each file, by its path.
pub type Hashes = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    format: u32,
    /// None is empty.
    #[serde(flatten)]
    pub groups: BTreeMap<String, Hashes>,
}

impl Record {
    /// The record of `folder`, which is empty if there is none.
    ///
    /// # Errors
    ///
    /// Fails if the record is damaged, or comes from a newer release.
    pub fn of(folder: &Path) -> Result<Self> {
        let path = folder.join(NAME);
        let record: Self = match std::fs::read(&path) {
            Ok(bytes) => serde_json::from_slice(&bytes)
                .map_err(|error| unusable(&path, format!("the record is damaged: {error}")))?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Self { format: FORMAT, groups: BTreeMap::new() }
            }
            Err(error) => return Err(io_error("read", &path, &error)),
        };
        if record.format != FORMAT {
            return Err(unusable(&path, "the record comes from a newer Pencilproof".to_owned()));
        }
        let stray = record.groups.values().flat_map(Hashes::keys).find(|name| !stays_inside(name));
        match stray {
            Some(name) => Err(unusable(
                &path,
                format!("the record lists `{}`, which is not in its folder", excerpt(name)),
            )),
            None => Ok(record),
        }
    }

    /// Notes that `name` was not replaced, and is still what was `found`.
    pub fn keep(&mut self, name: &str, found: &Found) {
        for hashes in self.groups.values_mut().filter(|hashes| hashes.contains_key(name)) {
            match found {
                Found::File(hash) => hashes.insert(name.to_owned(), hash.clone()),
                _ => hashes.remove(name),
            };
        }
        self.groups.retain(|_, hashes| !hashes.is_empty());
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }
}

/// Whether `name` is a path down into a folder, clear of the files by which writing is managed.
pub fn stays_inside(name: &str) -> bool {
    name.split('/').all(is_plain_name) && !name.starts_with(".pencilproof")
}

fn is_plain_name(part: &str) -> bool {
    let mut components = Path::new(part).components();
    matches!((components.next(), components.next()), (Some(Component::Normal(_)), None))
}

fn unusable(record: &Path, problem: String) -> Error {
    Error::new(problem)
        .at(record.display())
        .with_hint("write into another folder, or delete this record and the files that it lists")
}

pub fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// What stands at a path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Found {
    Nothing,
    /// With its hash.
    File(String),
    Folder,
    /// A link or a device, or anything that is reached through a link.
    Other,
}

impl Found {
    /// # Errors
    ///
    /// Fails if something is there but cannot be read.
    pub fn at(folder: &Path, name: &str) -> Result<Self> {
        let path = folder.join(name);
        if name.match_indices('/').any(|(end, _)| folder.join(&name[..end]).is_symlink()) {
            return Ok(Self::Other);
        }
        Self::look(&path).or_else(|error| match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Ok(Self::Nothing),
            // Nothing can have a name that the drive cannot hold.
            io::ErrorKind::InvalidFilename | io::ErrorKind::InvalidInput => Ok(Self::Nothing),
            _ => Err(io_error("read", &path, &error)),
        })
    }

    fn look(path: &Path) -> io::Result<Self> {
        let kind = path.symlink_metadata()?.file_type();
        if !kind.is_file() {
            return Ok(if kind.is_dir() { Self::Folder } else { Self::Other });
        }
        let mut hash = Sha256::new();
        io::copy(&mut std::fs::File::open(path)?, &mut hash)?;
        Ok(Self::File(format!("{:x}", hash.finalize())))
    }

    /// Whether this, found at `path`, is the file with the `recorded` hash, whatever git has done to its line
    /// endings.
    pub fn is_recorded(&self, path: &Path, recorded: &str) -> bool {
        self.has_hash(recorded)
            || matches!(self, Self::File(_))
                && std::fs::read_to_string(path)
                    .is_ok_and(|text| has_hash_with_either_ending(&text, recorded))
    }

    pub fn has_hash(&self, hash: &str) -> bool {
        matches!(self, Self::File(found) if found == hash)
    }
}

fn has_hash_with_either_ending(text: &str, recorded: &str) -> bool {
    let unix = text.replace("\r\n", "\n");
    [unix.replace('\n', "\r\n"), unix].iter().any(|text| hash(text.as_bytes()) == recorded)
}
