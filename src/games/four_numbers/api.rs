//! Four Numbers, on a ring of any size: each step replaces the numbers by the differences of their
//! neighbours.

use std::fmt;
use std::str::FromStr;

pub use super::rules::Cycle;
use super::rules::Ring;
use super::solution::CYCLE_STEPS;
use crate::error::{Error, Result};

/// A ring of numbers, read and displayed as in `7,13,24,44`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(Ring);

/// The one move that there is: take the differences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move;

/// Where a ring leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solution {
    /// To all zeros, in so many steps.
    Ends(usize),
    /// Never to all zeros. It falls into a cycle, which is given unless it is too far off.
    Endless(Option<Cycle>),
}

impl Position {
    /// The numbers, in order round the ring.
    pub fn numbers(&self) -> &[u64] {
        &self.0.0
    }

    /// The one move, until all are zeros.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        (!self.0.is_zero()).then_some(Move).into_iter()
    }

    /// The next ring, unless all are zeros already.
    ///
    /// # Errors
    ///
    /// If the ring is all zeros, so that the game is over.
    pub fn after(&self, _: &Move) -> Result<Self> {
        let next = self.0.history().nth(1).filter(|_| !self.0.is_zero());
        next.map(Self).ok_or_else(|| Error::new("the game is over"))
    }

    /// Takes no search, and so no budget.
    pub fn solve(&self) -> Solution {
        self.0.steps().map_or_else(|| Solution::Endless(self.0.cycle(CYCLE_STEPS)), Solution::Ends)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().map(Self)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
