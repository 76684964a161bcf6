//! Guesses at how hard a sum is. They steer the search and never settle anything.
//!
//! The weights were chosen to make the searches for 9 to 14 dots short.

use super::trees::{STAR, Tree, Trees};
use crate::games::sprouts::position::land::{BOUNDARY, ONE, TWO, regions};
use crate::games::sprouts::position::moves;

/// The work left to prove that the mover wins, and that the mover loses.
#[derive(Clone, Copy, PartialEq)]
pub struct Costs {
    pub win: f32,
    pub loss: f32,
}

impl Costs {
    pub const WON: Self = Self { win: 0.0, loss: f32::INFINITY };
    pub const LOST: Self = Self { win: f32::INFINITY, loss: 0.0 };
    /// No open question costs more, so that only a settled one has an infinite cost.
    pub const MAX: f32 = 1e30;

    pub fn is_settled(self) -> bool {
        self == Self::WON || self == Self::LOST
    }
}

#[derive(Clone, Copy, Default)]
pub struct Size {
    moves: f32,
    /// Grows with the logarithm of the number of positions that can follow.
    growth: f32,
}

impl Size {
    pub fn of_land(name: &[u8]) -> Self {
        let mut growth = 0.0f32;
        let mut largest = 0.0f32;
        for region in regions(name) {
            let mut corners = 3.0 * f32::from(region.zeros);
            growth += 0.2 * f32::from(region.zeros) - 0.07;
            for &corner in region.walks {
                let (weight, size) = match corner {
                    ONE => (0.02, 2.0),
                    TWO => (0.1, 1.0),
                    BOUNDARY => (0.07, 0.0),
                    _ => (0.08, 0.75),
                };
                growth += weight;
                corners += size;
            }
            largest = largest.max(corners);
        }
        Self { moves: moves::count(name) as f32, growth: growth + 0.085 * largest }
    }

    pub fn of_tree(trees: &Trees, tree: Tree) -> Self {
        let growth = if tree == STAR { 0.0 } else { 0.3 * f32::from(trees.height(tree)) };
        Self { moves: trees.options(tree).len() as f32, growth }
    }

    pub fn beside(self, other: Self) -> Self {
        Self { moves: self.moves + other.moves, growth: self.growth + other.growth }
    }

    pub fn costs(self) -> Costs {
        let win = libm::expf(0.7 * (libm::logf(self.moves) + self.growth)).min(Costs::MAX);
        Costs { win, loss: (5.3 * win * self.moves.sqrt().sqrt()).min(Costs::MAX) }
    }
}
