//! Who wins when the last to move loses, after Lemoine and Viennot, *Analysis of misère Sprouts game
//! with reduced canonical trees* (arXiv 0908.4407).
//!
//! Nimbers do not add in misère play, so a position's [`lands`] must be searched together, as a [`sum`].
//! But the small ones can be replaced by their [`trees`], of which there are far fewer, and so the
//! [`search`] meets the same sums again and again.

mod estimate;
mod interner;
mod lands;
mod search;
mod sum;
mod trees;

use lands::Lands;
use search::{Search, SumTable};

use super::position::{Mover, Position, move_to};
use super::rules::{Game, MAX_DOTS, Move};
use crate::budget::Budget;
use crate::error::{Error, Result};

/// Those of the largest start. The search goes one call deeper for each.
const MAX_LIVES: usize = 3 * MAX_DOTS;

/// Solves positions on one thread, keeping what it learns from each for the next. One step of a budget is
/// one land or one sum whose children are listed.
#[derive(Default)]
pub struct MisereSolver {
    lands: Lands,
    table: SumTable,
}

impl MisereSolver {
    /// A winning move. There is none if the player to move loses, or has already won by having no move.
    ///
    /// # Errors
    ///
    /// If the search cannot be finished within `budget`.
    pub fn winning_move(&mut self, game: &Game, budget: &Budget) -> Result<Option<Move>> {
        let child = self.winning_child(&Position::of(game), budget)?;
        child.map(|child| move_to(game, &child, budget)).transpose()
    }

    /// The position after a [winning move](Self::winning_move).
    ///
    /// # Errors
    ///
    /// If the search cannot be finished within `budget`.
    pub fn winning_child(&mut self, position: &Position, budget: &Budget) -> Result<Option<Position>> {
        if position.lives() > MAX_LIVES {
            return Err(Error::new(format!("the misère position has more than {MAX_LIVES} lives"))
                .with_hint("give a smaller one"));
        }
        if self.lands.bytes() + self.table.bytes() > budget.memory() / 2 {
            *self = Self::default();
        }
        let mut mover = Mover::default();
        let root: Vec<_> = position.names().map(|name| self.lands.id(&mover.quick_name(name))).collect();
        let child = Search::new(&mut self.lands, &mut self.table, budget).winning_child(&root)?;
        Ok(child.map(|child| mover.position(child.iter().map(|&land| self.lands.name(land)))))
    }
}

#[cfg(test)]
mod tests;
