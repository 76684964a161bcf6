//! Lights Out: a press flips a light and its four neighbours, and the aim is to have all off.

use std::fmt;
use std::str::FromStr;

use super::rules::{Board, Cells, Game};
use super::solver::{Verdict, solve};
use crate::error::{Error, Result};

/// A board, read and displayed as in `010/111/010`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(Board);

/// A light to press, displayed as `2,3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Counted from 1 at the top.
    pub row: usize,
    /// Counted from 1 at the left.
    pub column: usize,
}

/// How to put a board out, or why nobody can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The fewest presses that do it, in any order.
    Solvable(Vec<Move>),
    /// An odd number of these lights are lit, and every press flips an even number of them.
    Impossible(Vec<Move>),
}

impl Position {
    /// Every light, row by row.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.0.cells().map(|cell| self.light(cell))
    }

    /// The board after a press, if it has that light.
    ///
    /// # Errors
    ///
    /// If the board has no such light.
    pub fn after(&self, next: &Move) -> Result<Self> {
        format!("{self} {next}").parse()
    }

    /// Takes no search, and so no budget.
    pub fn solve(&self) -> Solution {
        match solve(&self.0) {
            Verdict::Solvable { presses, .. } => Solution::Solvable(self.lights(presses)),
            Verdict::Impossible { witness } => Solution::Impossible(self.lights(witness)),
        }
    }

    fn lights(&self, cells: Cells) -> Vec<Move> {
        cells.iter().map(|cell| self.light(cell)).collect()
    }

    fn light(&self, cell: usize) -> Move {
        Move { row: cell / self.0.columns + 1, column: cell % self.0.columns + 1 }
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self(text.parse::<Game>()?.board()))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}
