//! The puzzles that pupils have had before, and so must not get again.

use std::collections::{BTreeMap, BTreeSet};

use super::Identity;

use crate::error::Result;
use crate::sheets::Pupil;
use crate::sheets::pack::Pack;
use crate::sheets::pupil::plain_name;

#[derive(Clone, Default)]
pub struct History {
    /// By plain name. Anybody may have had the puzzles that are under the empty one.
    own: BTreeMap<String, Vec<Identity>>,
    /// Those that are kept from everybody, for as long as others can be found.
    pub(super) stale: BTreeSet<Identity>,
}

impl History {
    /// Adds each pupil's puzzles as their own.
    ///
    /// # Errors
    ///
    /// Fails if a code in the pack is damaged.
    pub fn add(&mut self, pack: &Pack) -> Result<()> {
        for sheet in &pack.sheets {
            let had = self.own.entry(plain_name(&sheet.name)).or_default();
            for code in &sheet.codes {
                had.push(Identity::of_code(code)?);
            }
        }
        Ok(())
    }

    /// Adds each named pupil's puzzles as their own, and keeps all the pack's puzzles from the whole class.
    ///
    /// # Errors
    ///
    /// Fails if a code in the pack is damaged.
    pub fn add_for_all(&mut self, pack: &Pack) -> Result<()> {
        let mut theirs = Self::default();
        theirs.add(pack)?;
        for (name, puzzles) in theirs.own {
            self.stale.extend(puzzles.iter().cloned());
            if !name.is_empty() {
                self.own.entry(name).or_default().extend(puzzles);
            }
        }
        Ok(())
    }

    /// What somebody of this name may have had. With no name, they may be anybody.
    pub fn of(&self, name: &str) -> impl Iterator<Item = &Identity> {
        let name = plain_name(name);
        let theirs = self
            .own
            .iter()
            .filter(move |(holder, _)| name.is_empty() || holder.is_empty() || **holder == name);
        theirs.flat_map(|(_, puzzles)| puzzles)
    }

    /// The pupils of whom it knows nothing, though it knows of others.
    pub fn strangers(&self, pupils: &[Pupil]) -> Vec<String> {
        if self.own.is_empty() || self.own.contains_key("") {
            return Vec::new();
        }
        let names = pupils.iter().map(|pupil| &pupil.name);
        names.filter(|name| !name.is_empty() && !self.own.contains_key(&plain_name(name))).cloned().collect()
    }
}
