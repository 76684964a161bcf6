//! Triumph: colour a vertex, and claim each cell that then has every colour. It is played on a triangle
//! or a tetrahedron.

use std::fmt;
use std::str::FromStr;

use super::rules::{self, Game, Solid};
use super::solver::Solver;
use crate::budget::Budget;
use crate::error::{Error, Result};

/// A board and the moves played on it, read and displayed as in `R/RR/G.B/GGBB 3,2,R`. A `|` between layers
/// makes it a tetrahedron.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(Game);

/// A colour for an empty vertex, displayed as `4,2,R` or `4,3,2,Y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(rules::Move);

/// What perfect play comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many more rainbows the player to move claims from here than the other.
    pub margin: i32,
    /// Every move that reaches the margin.
    pub best_moves: Vec<Move>,
}

impl Position {
    /// Each colour at each empty vertex, in reading order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.0.board().moves().into_iter().map(Move)
    }

    /// The game after a move, if it is legal here.
    ///
    /// # Errors
    ///
    /// If the move is not legal here.
    pub fn after(&self, next: &Move) -> Result<Self> {
        let mut game = self.0.clone();
        game.play(rules::Move::parse(game.board().grid().solid(), &next.to_string())?)?;
        Ok(Self(game))
    }

    /// The claims so far of the first player and of the second.
    pub fn score(&self) -> [usize; 2] {
        self.0.score()
    }

    /// Searches to the end of the game.
    ///
    /// # Errors
    ///
    /// If the board is too large to search. If `budget` runs out, the error is of kind
    /// [`Stopped`](crate::ErrorKind::Stopped).
    pub fn solve(&self, budget: &Budget) -> Result<Solution> {
        let mut solver = Solver::new(self.0.board(), budget)?;
        Ok(Solution {
            margin: solver.margin()?,
            best_moves: solver.best_moves()?.into_iter().map(Move).collect(),
        })
    }
}

impl Move {
    /// The layer of its vertex, counted from 1 at the apex, or 0 on a triangle.
    pub fn layer(&self) -> usize {
        self.0.vertex.layer()
    }

    /// The row of its vertex, counted from 1.
    pub fn row(&self) -> usize {
        self.0.vertex.row()
    }

    /// The place of its vertex in the row, counted from 1.
    pub fn place(&self) -> usize {
        self.0.vertex.place()
    }

    /// `R`, `G`, `B` or `Y`.
    pub fn colour(&self) -> char {
        self.0.colour.letter()
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Game::parse(if text.contains('|') { Solid::Tetrahedron } else { Solid::Triangle }, text).map(Self)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
