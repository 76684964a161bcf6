//! A proof's entries, ready to be looked up by the names that children come with.

use super::Proof;
use super::name_map::NameMap;
use crate::games::sprouts::graph::Lister;
use crate::games::sprouts::position::land::Names;
use crate::games::sprouts::position::{Mover, Naming};

/// Each entry under its exact name and under a quick one.
pub struct Entries(NameMap<u8>);

impl Entries {
    pub fn of(proof: &Proof) -> Self {
        let mut children = Children::default();
        let mut nimbers = NameMap::default();
        for (name, &nimber) in &proof.nimbers {
            *nimbers.entry(name) = nimber;
            *nimbers.entry(&children.quick_name(name)) = nimber;
        }
        Self(nimbers)
    }

    pub fn get(&self, land: &[u8]) -> Option<u8> {
        self.0.get(land)
    }

    /// The nimber of a position, if all its lands have entries.
    pub fn sum<'a>(&self, mut lands: impl Iterator<Item = &'a [u8]>) -> Option<u8> {
        lands.try_fold(0, |sum, land| Some(sum ^ self.get(land)?))
    }
}

/// How the children of a land are listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    /// With their pieces swapped for simpler ones. Quick names find nearly every entry, and exact ones all.
    Simplified(Naming),
    /// As the moves leave them, with exact names. Proofs of version 1 need this.
    Plain,
}

#[derive(Default)]
pub struct Children {
    lister: Lister,
    pub mover: Mover,
}

impl Children {
    /// The lister remembers every shape, so it is renewed when it holds this much.
    const MAX_BYTES: usize = 64 << 20;

    pub fn quick_name(&mut self, land: &[u8]) -> Vec<u8> {
        self.lister.name(land).names.get(0).to_vec()
    }

    /// Whether some child passes `test`, which is given its lands and the heap beside them.
    pub fn any(&mut self, land: &[u8], listing: Listing, mut test: impl FnMut(&Names, u8) -> bool) -> bool {
        let Self { lister, mover } = self;
        if lister.bytes() > Self::MAX_BYTES {
            *lister = Lister::default();
        }
        match listing {
            Listing::Plain => mover.find_child(land, Naming::Exact, |lands| test(lands, 0)).is_some(),
            Listing::Simplified(Naming::Quick) => {
                lister.any_child(land, |child| test(&child.names, child.heap))
            }
            Listing::Simplified(Naming::Exact) => lister.any_child(land, |child| {
                let mut exact = Names::default();
                child.names.iter().for_each(|land| exact.push(&mover.exact_name(land)));
                test(&exact, child.heap)
            }),
        }
    }
}
