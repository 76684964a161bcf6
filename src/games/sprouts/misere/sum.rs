//! A position as the search sees it: large lands, the trees of the small ones, and perhaps `*1`.

use smallvec::SmallVec;

use super::estimate::Size;
use super::lands::{LandId, Lands};
use super::trees::{STAR, Tree, ZERO};
use crate::budget::Budget;
use crate::error::Result;

/// A land of up to this many lives is always replaced by its tree.
const SMALL: u16 = 8;
/// So is one of up to this many, if another land has [`MARGIN`] more. It then stays the same through
/// much of the search of the larger one, which repays the cost of its tree.
const SMALL_BESIDE_LARGER: u16 = 12;
const MARGIN: u16 = 3;

/// Tells a land from a tree in a sum's key.
const IS_LAND: u32 = 1 << 31;

#[derive(Clone, Copy)]
enum Summand {
    Land(LandId),
    Tree(Tree),
}

impl Summand {
    fn of(code: u32) -> Self {
        if code < IS_LAND { Self::Tree(code) } else { Self::Land(code - IS_LAND) }
    }

    fn code(self) -> u32 {
        match self {
            Self::Land(land) => land + IS_LAND,
            Self::Tree(tree) => tree,
        }
    }
}

/// Its parts are in order. No tree among them is [`ZERO`], and none is odd but a single [`STAR`].
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sum(SmallVec<[u32; 6]>);

impl Sum {
    pub fn of(ids: &[LandId], lands: &Lands) -> Self {
        Self::new(ids.iter().map(|&land| Summand::Land(land)), lands)
    }

    /// Uses whatever trees are known.
    fn new(parts: impl Iterator<Item = Summand>, lands: &Lands) -> Self {
        let mut codes = SmallVec::new();
        let mut star = ZERO;
        for part in parts {
            let part = match part {
                Summand::Land(land) => lands.get(land).tree.map_or(part, Summand::Tree),
                tree => tree,
            };
            codes.push(match part {
                Summand::Tree(tree) => {
                    star ^= tree & STAR;
                    tree & !STAR
                }
                land => land.code(),
            });
        }
        codes.push(star);
        codes.retain(|code| *code != ZERO);
        codes.sort_unstable();
        Self(codes)
    }

    pub fn key(&self) -> &[u32] {
        &self.0
    }

    pub fn lands(&self) -> impl Iterator<Item = LandId> {
        self.parts().filter_map(|part| if let Summand::Land(land) = part { Some(land) } else { None })
    }

    /// Replaces the small lands by their trees.
    ///
    /// # Errors
    ///
    /// If the work cannot be finished within the budget.
    pub fn simplify(&mut self, lands: &mut Lands, budget: &Budget) -> Result<()> {
        let most = self.lands().map(|land| lands.get(land).lives).max().unwrap_or(0);
        let small = most.saturating_sub(MARGIN).clamp(SMALL, SMALL_BESIDE_LARGER);
        for land in self.lands() {
            if lands.get(land).lives <= small {
                lands.tree(land, budget)?;
            }
        }
        *self = Self::new(self.parts(), lands);
        Ok(())
    }

    /// The whole sum as one tree, if it is no more than that.
    pub fn as_tree(&self) -> Option<Tree> {
        match *self.key() {
            [] => Some(ZERO),
            [tree @ ..IS_LAND] => Some(tree),
            [STAR, tree @ ..IS_LAND] => Some(tree ^ STAR),
            _ => None,
        }
    }

    pub fn size(&self, lands: &Lands) -> Size {
        self.parts()
            .map(|part| match part {
                Summand::Land(land) => lands.get(land).size,
                Summand::Tree(tree) => Size::of_tree(&lands.trees, tree),
            })
            .fold(Size::default(), Size::beside)
    }

    /// Where each move leads. The children of its lands must have been listed.
    pub fn children(&self, lands: &Lands) -> Vec<Self> {
        let mut children = Vec::new();
        for (place, part) in self.parts().enumerate() {
            if self.0[..place].last() == Some(&part.code()) {
                continue;
            }
            let others = || self.parts().take(place).chain(self.parts().skip(place + 1));
            match part {
                Summand::Land(land) => children.extend(lands.children(land).map(|child| {
                    Self::new(others().chain(child.iter().map(|&land| Summand::Land(land))), lands)
                })),
                Summand::Tree(tree) => {
                    let options = lands.trees.options(tree).iter();
                    children
                        .extend(options.map(|&tree| Self::new(others().chain([Summand::Tree(tree)]), lands)));
                }
            }
        }
        children
    }

    fn parts(&self) -> impl Iterator<Item = Summand> {
        self.0.iter().copied().map(Summand::of)
    }
}
