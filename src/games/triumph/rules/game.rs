//! A board and the moves played on it, so that claims have owners.

use std::fmt;

use super::{Board, Cell, Colour, Vertex};
use crate::error::Result;

/// Displayed as `4,2,R` or `4,3,2,Y`. Moves sort in reading order, and then by colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub vertex: Vertex,
    pub colour: Colour,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.vertex, self.colour)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    First,
    Second,
}

impl Player {
    /// Who makes move `turn`, counted from 0.
    pub fn of_turn(turn: usize) -> Self {
        if turn.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// 1 or 2, as claims are marked.
    pub fn number(self) -> usize {
        self as usize + 1
    }
}

/// A rainbow that a move completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub cell: Cell,
    pub player: Player,
    /// The move's place in [`Game::moves`].
    pub turn: usize,
}

/// Rainbows on the starting board belong to nobody.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Board,
    board: Board,
    moves: Vec<Move>,
    claims: Vec<Claim>,
}

impl Game {
    pub fn new(start: Board) -> Self {
        Self { board: start.clone(), start, moves: Vec::new(), claims: Vec::new() }
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board after all the moves.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// In the order in which they were made.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub fn to_move(&self) -> Player {
        Player::of_turn(self.moves.len())
    }

    /// The claims of the first player and of the second.
    pub fn score(&self) -> [usize; 2] {
        [Player::First, Player::Second]
            .map(|player| self.claims.iter().filter(|claim| claim.player == player).count())
    }

    /// Plays a move, and says how many rainbows it claims.
    ///
    /// # Errors
    ///
    /// If the move is not legal here.
    pub fn play(&mut self, play: Move) -> Result<usize> {
        let next = self.board.after(play)?;
        let player = self.to_move();
        let turn = self.moves.len();
        let cells = self.board.completed_by(play);
        self.claims.extend(cells.iter().map(|&cell| Claim { cell, player, turn }));
        self.moves.push(play);
        self.board = next;
        Ok(cells.len())
    }

    /// The game as it stood after its first `turns` moves.
    pub fn until(&self, turns: usize) -> Self {
        let mut game = self.clone();
        game.moves.drain(turns.min(self.moves.len())..).for_each(|play| game.board.0.set(play.vertex, None));
        game.claims.retain(|claim| claim.turn < turns);
        game
    }
}
