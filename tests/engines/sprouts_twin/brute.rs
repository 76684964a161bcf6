//! Who wins, by trying every move. Lands are never solved apart, so no theory of sums is trusted.

use std::collections::HashMap;

use super::{Move, Plain};

/// Remembers results by a position's notation, which names the position but is not its only name.
#[derive(Default)]
pub struct Brute {
    wins: HashMap<String, bool>,
    misere_wins: HashMap<String, bool>,
    nimbers: HashMap<String, usize>,
}

impl Brute {
    /// Whether the player to move can force a win.
    pub fn wins(&mut self, position: &Plain) -> bool {
        let name = position.notation();
        if let Some(&known) = self.wins.get(&name) {
            return known;
        }
        let wins = position.moves().iter().any(|choice| !self.wins(&position.play(choice)));
        self.wins.insert(name, wins);
        wins
    }

    /// The same, when the last to move loses.
    pub fn wins_misere(&mut self, position: &Plain) -> bool {
        let name = position.notation();
        if let Some(&known) = self.misere_wins.get(&name) {
            return known;
        }
        let moves = position.moves();
        let wins = moves.is_empty() || moves.iter().any(|choice| !self.wins_misere(&position.play(choice)));
        self.misere_wins.insert(name, wins);
        wins
    }

    /// The least number that is not the nimber of a position one move away.
    pub fn nimber(&mut self, position: &Plain) -> usize {
        let name = position.notation();
        if let Some(&known) = self.nimbers.get(&name) {
            return known;
        }
        let reached: Vec<usize> =
            position.moves().iter().map(|choice| self.nimber(&position.play(choice))).collect();
        let nimber = (0..).find(|nimber| !reached.contains(nimber)).unwrap();
        self.nimbers.insert(name, nimber);
        nimber
    }

    pub fn winning_moves(&mut self, position: &Plain) -> Vec<Move> {
        position.moves().into_iter().filter(|choice| !self.wins(&position.play(choice))).collect()
    }
}
