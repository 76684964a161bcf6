//! Paths within the built site, and the addresses that lead to them.

use std::cell::Cell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use unicode_normalization::UnicodeNormalization;
use url::{SyntaxViolation, Url};

use crate::error::{Error, Result, excerpt};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// A path as a link spells it.
pub fn encode(path: &str) -> String {
    utf8_percent_encode(path, ESCAPED).to_string()
}

pub fn decode(link: &str) -> String {
    percent_decode_str(link).decode_utf8_lossy().into_owned()
}

/// One spelling for accented letters, which macOS keeps in pieces in file names and whole in text.
pub fn composed(path: &str) -> String {
    if path.is_ascii() { path.to_owned() } else { path.nfc().collect() }
}

/// Where the site puts the file at `path`: under names that Windows and a USB stick can hold.
pub fn of(path: &str) -> String {
    Vec::from_iter(composed(path).split('/').map(portable_name)).join("/")
}

fn portable_name(name: &str) -> String {
    let mut name = name.replace(|letter: char| letter.is_control() || "<>:\"\\|?*".contains(letter), "_");
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    if matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL")
        || port.is_some_and(|n| n.chars().count() == 1 && n.starts_with(char::is_numeric))
    {
        name.insert(stem.len(), '_');
    }
    if name.ends_with(['.', ' ']) && !matches!(&*name, "." | "..") {
        name.push('_');
    }
    name
}

/// The way from the page at `path` to the top of the site: nothing, or `../` some number of times.
pub fn root(path: &str) -> String {
    "../".repeat(path.matches('/').count())
}

/// Whether a link names a host or a scheme of its own.
pub fn is_outside(link: &str) -> bool {
    link.starts_with("//") || link.split_once(':').is_some_and(|(scheme, _)| is_scheme(scheme))
}

/// A single letter is a drive of Windows.
fn is_scheme(text: &str) -> bool {
    text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte))
}

/// Splits a link before its query or its anchor.
pub fn split(link: &str) -> (&str, &str) {
    link.split_at(link.find(['?', '#']).unwrap_or(link.len()))
}

/// The file that a relative link on the page `from` leads to, unless it climbs out of the site.
pub fn resolve(from: &str, link: &str) -> Option<String> {
    let target = decode(split(link).0);
    if target.is_empty() {
        return Some(from.to_owned());
    }
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in target.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            name => parts.push(name),
        }
    }
    if matches!(target.rsplit('/').next(), Some("" | "." | "..")) {
        parts.push("index.html");
    }
    Some(parts.join("/"))
}

/// Where the site will be published. It ends in `/`.
#[derive(Clone, Debug)]
pub struct BaseUrl(String);

impl BaseUrl {
    pub fn join(&self, path: &str) -> String {
        format!("{}{}", self.0, encode(path))
    }

    /// That of a `folder` of the site, which is empty or ends in `/`.
    pub fn within(&self, folder: &str) -> Self {
        Self(self.join(folder))
    }
}

impl FromStr for BaseUrl {
    type Err = Error;

    fn from_str(url: &str) -> Result<Self> {
        if !is_plain_folder_url(url) {
            return Err(Error::usage(format!("`{}` is not a web address", excerpt(url)))
                .with_hint("give the whole of it, such as https://example.org/maths/"));
        }
        Ok(Self(format!("{}/", url.trim_end_matches('/'))))
    }
}

/// The address is written into pages as it was typed, so one that a browser would mend or escape will not do.
fn is_plain_folder_url(typed: &str) -> bool {
    let lacks_slashes = Cell::new(false);
    let parsed = Url::options()
        .syntax_violation_callback(Some(&|slip| {
            lacks_slashes.set(lacks_slashes.get() || slip == SyntaxViolation::ExpectedDoubleSlash);
        }))
        .parse(typed);
    let Ok(url) = parsed else { return false };
    matches!(url.scheme(), "http" | "https")
        && url.query().is_none()
        && url.fragment().is_none()
        && !lacks_slashes.get()
        && !typed.contains(|letter: char| {
            letter.is_whitespace() || letter.is_control() || "<>\"\\".contains(letter)
        })
}

/// Who makes each file of the site. Paths that differ only in case are one file on Windows, on macOS
/// and on a USB stick, so they clash everywhere.
#[derive(Default)]
pub struct OutputPaths(HashMap<String, (String, String)>);

impl OutputPaths {
    /// # Errors
    ///
    /// Fails if another file has that path.
    pub fn claim(&mut self, path: &str, maker: &str) -> Result<()> {
        match self.0.entry(composed(path).to_lowercase()) {
            Entry::Vacant(free) => {
                free.insert((path.to_owned(), maker.to_owned()));
                Ok(())
            }
            Entry::Occupied(taken) => {
                let other = &taken.get().1;
                Err(Error::new(format!("the address `{path}` is already taken by {other}"))
                    .at(format!("{maker}:1"))
                    .with_hint("rename one of them; capital letters do not make a different address"))
            }
        }
    }

    /// Claims `path` in place of whatever had it.
    pub fn reassign(&mut self, path: &str, maker: &str) {
        self.0.insert(composed(path).to_lowercase(), (path.to_owned(), maker.to_owned()));
    }

    /// Whether `path` is neither claimed nor that of a claimed page's handout.
    pub fn is_free(&self, path: &str) -> bool {
        let page = path.strip_suffix(".pdf").map(|stem| format!("{stem}.html"));
        self.spelling(path).is_none() && page.is_none_or(|page| self.spelling(&page).is_none())
    }

    /// The claimed path that `path` would clash with.
    pub fn spelling(&self, path: &str) -> Option<&str> {
        self.0.get(&composed(path).to_lowercase()).map(|(path, _)| path.as_str())
    }
}
