//! The lands that a search has met, with their children, and the trees of the small ones.

use std::ops::Range;

use super::estimate::Size;
use super::interner::Interner;
use super::trees::{Tree, Trees, ZERO};
use crate::budget::Budget;
use crate::error::Result;
use crate::games::sprouts::position::{Mover, Naming, land, moves};

pub type LandId = u32;

/// Closes each child in a list of children.
const END: LandId = LandId::MAX;
/// About the most that a child takes, beside the names of its lands.
const BYTES_A_CHILD: usize = 200;
/// In a wide land, the budget hears from the listing after this many moves.
const MOVES_A_CHECK: usize = 256;

pub struct Land {
    pub size: Size,
    pub lives: u16,
    /// Known only once [`Lands::tree`] has been asked for it.
    pub tree: Option<Tree>,
    /// Its part of [`Lands::children`], which is empty until they are listed.
    children: Range<usize>,
}

#[derive(Default)]
pub struct Lands {
    pub trees: Trees,
    names: Interner<u8>,
    lands: Vec<Land>,
    children: Vec<LandId>,
    /// Taken out while it is in use.
    mover: Option<Box<Mover>>,
}

impl Lands {
    pub fn get(&self, id: LandId) -> &Land {
        &self.lands[id as usize]
    }

    pub fn name(&self, id: LandId) -> &[u8] {
        self.names.get(id)
    }

    /// The land with this quick name.
    pub fn id(&mut self, name: &[u8]) -> LandId {
        self.names.find(name).unwrap_or_else(|| {
            let size = Size::of_land(name);
            let lives = land::lives(name) as u16;
            self.lands.push(Land { size, lives, tree: None, children: 0..0 });
            self.names.add(name)
        })
    }

    /// The lands of each different child. There are none until [`Self::list_children`] is called.
    pub fn children(&self, id: LandId) -> impl Iterator<Item = &[LandId]> {
        let children = self.children[self.get(id).children.clone()].split_inclusive(|&land| land == END);
        children.map(|child| &child[..child.len() - 1])
    }

    /// At least the bytes that listing a land's children would add.
    pub fn bytes_to_list(&self, id: LandId) -> usize {
        if !self.get(id).children.is_empty() {
            return 0;
        }
        let moves = usize::try_from(moves::count(self.name(id))).unwrap_or(usize::MAX);
        moves.saturating_mul(self.name(id).len() + BYTES_A_CHILD)
    }

    /// # Errors
    ///
    /// If the work cannot be finished within the budget.
    pub fn list_children(&mut self, id: LandId, budget: &Budget) -> Result<()> {
        if !self.get(id).children.is_empty() {
            return Ok(());
        }
        budget.spend(1)?;
        let name = self.name(id).to_vec();
        let start = self.children.len();
        let mut seen = Interner::default();
        let mut child = Vec::new();
        let mut moves = 0;
        let mut outcome = Ok(());
        let mut mover = self.mover.take().unwrap_or_default();
        mover.find_child(&name, Naming::Quick, |names| {
            child.clear();
            child.extend(names.iter().map(|name| self.id(name)));
            child.sort_unstable();
            if seen.find(&child).is_none() {
                seen.add(&child);
                self.children.extend(child.iter().chain(&[END]));
            }
            moves += 1;
            if moves % MOVES_A_CHECK == 0 {
                outcome = budget.spend(0);
            }
            outcome.is_err()
        });
        self.mover = Some(mover);
        outcome.inspect_err(|_| self.children.truncate(start))?;
        self.lands[id as usize].children = start..self.children.len();
        Ok(())
    }

    /// Plays out the whole of a land, so it must be a small one.
    ///
    /// # Errors
    ///
    /// If the work cannot be finished within the budget.
    pub fn tree(&mut self, id: LandId, budget: &Budget) -> Result<Tree> {
        if let Some(tree) = self.get(id).tree {
            return Ok(tree);
        }
        if self.bytes() > budget.memory() {
            return Err(budget.out_of_memory());
        }
        self.list_children(id, budget)?;
        let mut options = Vec::new();
        let mut sum = ZERO;
        for place in self.get(id).children.clone() {
            match self.children[place] {
                END => options.push(std::mem::replace(&mut sum, ZERO)),
                land => {
                    let tree = self.tree(land, budget)?;
                    sum = self.trees.sum(sum, tree);
                }
            }
        }
        let tree = self.trees.with_options(options);
        self.lands[id as usize].tree = Some(tree);
        Ok(tree)
    }

    pub fn bytes(&self) -> usize {
        let own = self.names.bytes() + size_of_val(&self.lands[..]) + size_of_val(&self.children[..]);
        own + self.trees.bytes()
    }
}
