//! The puzzles that pupils have had before, and so must not get again.

use std::collections::BTreeMap;

use super::Identity;
use crate::catalog;
use crate::error::Result;
use crate::sheets::Pupil;
use crate::sheets::pack::Pack;
use crate::sheets::pupil::plain_name;

/// By plain name. Anybody may have had the puzzles that are under the empty one.
#[derive(Clone, Default)]
pub struct History(BTreeMap<String, Vec<Identity>>);

impl History {
    /// Adds each pupil's puzzles as their own.
    ///
    /// # Errors
    ///
    /// Fails if a code in the pack is damaged.
    pub fn add(&mut self, pack: &Pack) -> Result<()> {
        for sheet in &pack.sheets {
            let had = self.0.entry(plain_name(&sheet.name)).or_default();
            for code in &sheet.codes {
                let (kind, identity) = catalog::identify(code)?;
                had.push(Identity(kind.name, identity));
            }
        }
        Ok(())
    }

    /// The same puzzles, as if everybody had had them all.
    pub fn shared(self) -> Self {
        Self(BTreeMap::from([(String::new(), self.0.into_values().flatten().collect())]))
    }

    /// What somebody of this name may have had. With no name, they may be anybody.
    pub fn of(&self, name: &str) -> impl Iterator<Item = &Identity> {
        let name = plain_name(name);
        let theirs =
            self.0.iter().filter(move |(holder, _)| name.is_empty() || holder.is_empty() || **holder == name);
        theirs.flat_map(|(_, puzzles)| puzzles)
    }

    /// The pupils of whom it knows nothing, though it knows of others.
    pub fn strangers(&self, pupils: &[Pupil]) -> Vec<String> {
        if self.0.is_empty() || self.0.contains_key("") {
            return Vec::new();
        }
        let names = pupils.iter().map(|pupil| &pupil.name);
        names.filter(|name| !name.is_empty() && !self.0.contains_key(&plain_name(name))).cloned().collect()
    }
}
