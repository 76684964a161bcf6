//! The whole future of a small position: not only who wins, but how long it takes.

use std::collections::BTreeMap;

use crate::error::{Error, Result};
use crate::games::sprouts::position::Position;
use crate::games::sprouts::rules::{Game, Move};

/// Every continuation is searched, which is quick up to here. No puzzle comes near it.
const MAX_LIVES: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    /// The moves left when the winner hurries and the loser holds out.
    pub length: usize,
    /// A bit for each number of moves that the game could still last.
    lengths: u16,
    /// How many different positions a winning move can leave.
    pub wins_to: usize,
}

impl Outlook {
    /// Whether the player to move wins: that is, makes the last move.
    pub fn wins(self) -> bool {
        self.length % 2 == 1
    }

    /// Whether the game lasts equally long whatever is played.
    pub fn is_settled(self) -> bool {
        self.lengths.is_power_of_two()
    }

    /// Whether some play, good or bad, ends the game in exactly `moves`.
    pub fn can_last(self, moves: usize) -> bool {
        moves <= MAX_LIVES && self.lengths >> moves & 1 == 1
    }
}

/// A legal move, and what it leaves to the other player.
pub struct Choice {
    pub way: Move,
    pub reached: Position,
    pub outlook: Outlook,
}

/// Works out outlooks, and remembers them.
#[derive(Default)]
pub struct Lookahead(BTreeMap<Position, Outlook>);

impl Lookahead {
    /// # Errors
    ///
    /// If the position has too many lives in play.
    pub fn outlook(&mut self, game: &Game) -> Result<Outlook> {
        let position = Position::of(game);
        if position.lives() > MAX_LIVES {
            return Err(Error::new(format!("a puzzle cannot have more than {MAX_LIVES} lives in play"))
                .with_hint("play more moves first, or start with fewer dots"));
        }
        Ok(self.search(&position))
    }

    /// Every legal move of a game that [`Self::outlook`] has accepted.
    pub fn choices(&mut self, game: &Game) -> Vec<Choice> {
        game.legal_moves().map(|way| self.choice(game, way)).collect()
    }

    fn choice(&mut self, game: &Game, way: Move) -> Choice {
        let reached = Position::of(&game.after(&way));
        Choice { outlook: self.search(&reached), way, reached }
    }

    /// The outlook of a part of a game that [`Self::outlook`] has accepted.
    pub fn search(&mut self, position: &Position) -> Outlook {
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let next: Vec<Outlook> = position.children().iter().map(|child| self.search(child)).collect();
        let lost = || next.iter().filter(|child| !child.wins());
        let outlook = Outlook {
            length: one_more(
                lost().map(|child| child.length).min().or(next.iter().map(|child| child.length).max()),
            ),
            wins_to: lost().count(),
            lengths: next.iter().map(|child| child.lengths << 1).reduce(|all, one| all | one).unwrap_or(1),
        };
        self.0.insert(position.clone(), outlook);
        outlook
    }
}

/// One more than so many moves, or 0 if there is no move.
fn one_more(moves: Option<usize>) -> usize {
    moves.map_or(0, |moves| moves + 1)
}
