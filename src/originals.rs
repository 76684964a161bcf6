//! What a site's files and strings were when `init` wrote them, so that a later release can tell which
//! have been edited. `init` leaves this record in the folder. The first release left none, so its record
//! is built in, and serves every folder without one.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::error::{Error, Result, line_of};

/// The record's name, in a site's folder.
pub const FILE_NAME: &str = "pencilproof.sum";
const HEADING: &str = "\
# Fingerprints of the files and strings that came with Pencilproof, by which it tells your edits from
# its own old copies. Keep this file with the site, and do not edit it.
";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Originals {
    /// Each file's fingerprint, by its path.
    files: BTreeMap<String, String>,
    /// Each string's fingerprint and then the names of its gaps, with spaces between, by its key.
    strings: BTreeMap<String, String>,
}

impl Originals {
    pub fn first_release() -> &'static Self {
        static RECORD: LazyLock<Originals> = LazyLock::new(|| {
            Originals::parse(include_str!("../assets/first-release.sum")).expect("the record is valid")
        });
        &RECORD
    }

    /// # Errors
    ///
    /// Names the line at which the record is damaged.
    pub fn parse(toml: &str) -> Result<Self> {
        toml::from_str(toml).map_err(|error| {
            let line = line_of(toml, error.span().map_or(0, |span| span.start));
            Error::new(format!("the record is damaged: {}", error.message()))
                .at(format!("{FILE_NAME}:{line}"))
                .with_hint("restore it, or delete it and then any copies that `pencilproof check` lists but you did not edit")
        })
    }

    pub fn to_toml(&self) -> String {
        format!("{HEADING}\n{}", toml::to_string(self).expect("tables of text are valid TOML"))
    }

    pub fn add_file(&mut self, path: &str, bytes: &[u8]) {
        self.files.insert(path.to_owned(), fingerprint(bytes));
    }

    pub fn add_string<'a>(&mut self, key: &str, text: &str, gaps: impl IntoIterator<Item = &'a str>) {
        let entry = gaps.into_iter().fold(fingerprint(text.as_bytes()), |entry, gap| entry + " " + gap);
        self.strings.insert(key.to_owned(), entry);
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn has_path(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    pub fn has_file(&self, path: &str, bytes: &[u8]) -> bool {
        self.files.get(path).is_some_and(|original| *original == fingerprint(bytes))
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.strings.contains_key(key)
    }

    pub fn has_string(&self, key: &str, text: &str) -> bool {
        self.strings.get(key).is_some_and(|entry| entry.starts_with(&fingerprint(text.as_bytes())))
    }

    pub fn had_gap(&self, key: &str, gap: &str) -> bool {
        self.strings.get(key).is_some_and(|entry| entry.split(' ').skip(1).any(|name| name == gap))
    }
}

/// Whether two files differ only in what an editor or git changes unasked.
pub fn is_same(one: &[u8], other: &[u8]) -> bool {
    one == other || fingerprint(one) == fingerprint(other)
}

/// The start of the SHA-256. In text, a byte order mark and the line endings do not count.
pub fn fingerprint(bytes: &[u8]) -> String {
    let hash = match std::str::from_utf8(bytes) {
        Ok(text) => {
            Sha256::digest(text.trim_start_matches('\u{feff}').lines().collect::<Vec<_>>().join("\n"))
        }
        Err(_) => Sha256::digest(bytes),
    };
    format!("{hash:x}")[..12].to_owned()
}
