//! A proof as text: a heading, claims, entries from the fewest lives up, and a count of both.
//!
//! ```text
//! pencilproof sprouts proof 2
//! 0! loses
//! AB|AB 1
//! 0! 0
//! end 3
//! ```

use std::fmt;

use super::{Claim, Proof};
use crate::error::{Error, Result, excerpt};
use crate::games::sprouts::position::Position;
use crate::games::sprouts::position::land::lives;

const HEADING: &str = "pencilproof sprouts proof";
const VERSION: &str = "2";
/// Its entries are all plain. In later versions such an entry is marked.
const PLAIN_VERSION: &str = "1";
const PLAIN: &str = "plain=";
const OPEN: &str = "open";
/// Far above any nimber that Sprouts is known to have.
const NIMBERS: u8 = 32;

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Claim::Wins => f.write_str("wins"),
            Claim::Nimber(0) => f.write_str("loses"),
            Claim::Nimber(nimber) => write!(f, "nimber={nimber}"),
        }
    }
}

impl Proof {
    pub(in crate::games::sprouts) fn sorted_entries(&self) -> Vec<(&[u8], u8)> {
        let mut entries: Vec<_> =
            self.nimbers.iter().map(|(name, &nimber)| (name.as_slice(), nimber)).collect();
        entries.sort_by_cached_key(|(name, _)| lives(name));
        entries
    }

    pub fn write(&self) -> String {
        let mut parts: [Vec<(usize, String)>; 3] = [
            self.claims.iter().map(|(position, claim)| sortable_line(position, claim)).collect(),
            self.open.iter().map(|position| sortable_line(position, &OPEN)).collect(),
            self.nimbers
                .iter()
                .map(|(name, nimber)| {
                    let mark = if self.plain.contains(name) { PLAIN } else { "" };
                    sortable_line(&Position::of_names([&name[..]]), &format_args!("{mark}{nimber}"))
                })
                .collect(),
        ];
        parts.iter_mut().for_each(|part| part.sort());
        let lines: String = parts.iter().flatten().map(|(_, line)| line.as_str()).collect();
        format!("{HEADING} {VERSION}\n{lines}end {}\n", self.claims.len() + self.nimbers.len())
    }

    /// Reads a proof, and does not check it: that is [`Proof::verify`].
    ///
    /// # Errors
    ///
    /// With its line, if any part of the file cannot be read.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let (version, mut lines) = body(std::str::from_utf8(bytes).map_err(|_| not_a_proof())?)?;
        let mut proof = Self::default();
        let mut count = 0;
        let stated = loop {
            let Some((number, line)) = lines.next() else { return Err(damaged("its last line is missing")) };
            if let Some(stated) = line.strip_prefix("end ") {
                break stated.trim();
            }
            proof.read_line(line).map_err(|error| error.at(format!("line {number}")))?;
            count += usize::from(!line.ends_with(OPEN));
        };
        if let Some((number, _)) = lines.next() {
            return Err(damaged(&format!("line {number} comes after its end")));
        }
        if stated.parse() != Ok(count) {
            return Err(damaged(&format!(
                "it has {count} claims and entries, and should have {}",
                excerpt(stated)
            )));
        }
        if version == PLAIN_VERSION {
            proof.plain = proof.nimbers.keys().cloned().collect();
        }
        Ok(proof)
    }

    fn read_line(&mut self, line: &str) -> Result<()> {
        let (position, value) = line.rsplit_once([' ', '\t']).ok_or_else(|| unreadable(line))?;
        let position: Position = position.parse()?;
        match (value, value.strip_prefix("nimber=")) {
            (OPEN, _) => drop(self.open.insert(position)),
            ("wins", _) => drop(self.claims.insert((position, Claim::Wins))),
            ("loses", _) => drop(self.claims.insert((position, Claim::Nimber(0)))),
            (_, Some(value)) => {
                self.claims.insert((position, Claim::Nimber(parse_nimber(line, value)?)));
            }
            _ => {
                let plain = value.strip_prefix(PLAIN);
                return self.add_entry(
                    &position,
                    parse_nimber(line, plain.unwrap_or(value))?,
                    plain.is_some(),
                );
            }
        }
        Ok(())
    }

    fn add_entry(&mut self, position: &Position, nimber: u8, is_plain: bool) -> Result<()> {
        let [land] = position.names().collect::<Vec<_>>()[..] else {
            return Err(damaged(&format!("the entry `{}` is not one land", excerpt(&position.to_string()))));
        };
        self.plain.extend(is_plain.then(|| land.to_vec()));
        match self.nimbers.insert(land.to_vec(), nimber) {
            Some(other) if other != nimber => Err(damaged("an earlier entry gives this land another nimber")),
            _ => Ok(()),
        }
    }
}

fn parse_nimber(line: &str, text: &str) -> Result<u8> {
    text.parse().ok().filter(|&nimber| nimber < NIMBERS).ok_or_else(|| unreadable(line))
}

fn unreadable(line: &str) -> Error {
    Error::new(format!("cannot read `{}`", excerpt(line)))
        .with_hint("a line is a position, a space, and then a nimber, `wins`, `loses` or `open`")
}

/// A line of the file, after the number of lives by which it is sorted.
fn sortable_line(position: &Position, value: &dyn fmt::Display) -> (usize, String) {
    (position.lives(), format!("{position} {value}\n"))
}

/// The version, and the lines after the heading with their numbers.
fn body(text: &str) -> Result<(&str, impl Iterator<Item = (usize, &str)>)> {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty());
    match lines.next().and_then(|(_, line)| line.strip_prefix(HEADING)).ok_or_else(not_a_proof)?.trim() {
        version @ (VERSION | PLAIN_VERSION) => Ok((version, lines)),
        version => Err(Error::new(format!(
            "this proof is of version `{}`, and the latest known is {VERSION}",
            excerpt(version)
        ))
        .with_hint("read it with a newer Pencilproof")),
    }
}

fn not_a_proof() -> Error {
    Error::new("this is not a Sprouts proof")
        .with_hint("name a file made by `solve sprouts --proof`, or for `solve` a new one")
}

fn damaged(reason: &str) -> Error {
    Error::new(format!("the proof is damaged: {reason}")).with_hint("make it again, in a new file")
}
