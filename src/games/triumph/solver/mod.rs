//! Exact play.
//!
//! The *margin* of a position is the mover's claims minus the opponent's, from here to the end, with
//! best play. A full board has an odd number of rainbows, so the parity of a margin is known before
//! any search, and a few questions of the form "is it at least this?" pin it down.

#[cfg(feature = "app")]
pub mod census;
mod heuristic;
mod position;
mod search;
mod table;
#[cfg(feature = "app")]
pub mod winners;

use std::cmp::Reverse;

pub use self::heuristic::Heuristic;
use super::rules::{Board, Move, Vertex};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind, Result};
use position::{MAX_EMPTY, Step};
use search::Oracle;

/// Solves one board and those that follow from it. What one question learns, the next reuses.
pub struct Solver<'a> {
    board: Board,
    /// The vertices that were empty at the start. The search knows them by their places here.
    vertices: Vec<Vertex>,
    played: Vec<Step>,
    /// Whether an odd number of rainbows are still to come.
    odd: bool,
    oracle: Box<dyn Oracle>,
    budget: &'a Budget,
}

impl<'a> Solver<'a> {
    /// # Errors
    ///
    /// If the board is too large to search.
    pub fn new(board: &Board, budget: &'a Budget) -> Result<Self> {
        let vertices: Vec<Vertex> = board.empty_vertices().collect();
        if vertices.len() > MAX_EMPTY {
            let message = format!("{} empty vertices are too many to solve", vertices.len());
            return Err(Error::of_kind(ErrorKind::Stopped, message)
                .with_hint(format!("play on until at most {MAX_EMPTY} are left; about 21 is practical")));
        }
        let oracle = search::start(board, &vertices, budget.memory());
        let odd = board.rainbows().len().is_multiple_of(2);
        Ok(Self { board: board.clone(), vertices, played: Vec::new(), odd, oracle, budget })
    }

    /// Moves on to the board after `play`.
    pub fn play(&mut self, play: Move) -> Result<()> {
        let next = self.board.after(play)?;
        self.odd ^= self.board.claims(play) % 2 == 1;
        self.played.push(self.step(play));
        self.board = next;
        Ok(())
    }

    /// Asks `question` about the board after `play`, and comes back.
    pub fn after<T>(&mut self, play: Move, question: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let board = self.board.clone();
        let turns = self.played.len();
        let odd = self.odd;
        let answer = self.play(play).and_then(|()| question(self));
        self.board = board;
        self.odd = odd;
        self.played.truncate(turns);
        answer
    }

    /// # Errors
    ///
    /// If the budget runs out.
    pub fn margin(&mut self) -> Result<i32> {
        // A guess that saves a question: the last move is worth about 2.
        let moves_last = (self.vertices.len() - self.played.len()) % 2 == 1;
        let mut margin = i32::from(self.odd) + if moves_last { 2 } else { 0 };
        while !self.at_least(margin)? {
            margin -= 2;
        }
        while self.at_least(margin + 2)? {
            margin += 2;
        }
        Ok(margin)
    }

    /// Whether the margin is `target` or more. This is quicker than finding the margin.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn at_least(&mut self, target: i32) -> Result<bool> {
        let target = target + i32::from((target % 2 != 0) != self.odd);
        self.oracle.at_least(&self.played, target, self.budget)
    }

    /// The margin that the mover gets by making this move, its own claims included.
    ///
    /// # Errors
    ///
    /// If the move is not legal, or the budget runs out.
    pub fn value(&mut self, play: Move) -> Result<i32> {
        Ok(-self.after(play, Self::margin)? + self.board.claims(play))
    }

    /// Every legal move with its value, in the order of [`Board::moves`].
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn values(&mut self) -> Result<Vec<(Move, i32)>> {
        self.board.moves().into_iter().map(|play| Ok((play, self.value(play)?))).collect()
    }

    /// Of the best moves, the one that claims most at once, and then the first. A full board has none.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn best_move(&mut self) -> Result<Option<Move>> {
        let margin = self.margin()?;
        self.first_to_achieve(margin)
    }

    /// Of the moves whose value is `target` or more, the one that claims most at once, and then the first.
    fn first_to_achieve(&mut self, target: i32) -> Result<Option<Move>> {
        let mut moves = self.board.moves();
        moves.sort_by_cached_key(|&play| Reverse(self.board.claims(play)));
        for play in moves {
            if self.achieves(play, target)? {
                return Ok(Some(play));
            }
        }
        Ok(None)
    }

    /// In the order of [`Board::moves`].
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn best_moves(&mut self) -> Result<Vec<Move>> {
        let margin = self.margin()?;
        let mut best = Vec::new();
        for play in self.board.moves() {
            if self.achieves(play, margin)? {
                best.push(play);
            }
        }
        Ok(best)
    }

    /// [`Self::best_move`] after best move, to the end.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn line(&mut self) -> Result<Vec<Move>> {
        let Some(first) = self.best_move()? else { return Ok(Vec::new()) };
        let mut line = self.after(first, Self::line)?;
        line.insert(0, first);
        Ok(line)
    }

    /// Whether the move's value is `target` or more.
    pub fn achieves(&mut self, play: Move, target: i32) -> Result<bool> {
        let refutation = self.board.claims(play) - target + 1;
        self.after(play, |next| Ok(!next.at_least(refutation)?))
    }

    fn step(&self, play: Move) -> Step {
        (self.vertices.partition_point(|&vertex| vertex < play.vertex), play.colour.index())
    }
}
