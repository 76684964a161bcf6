//! Rules of thumb: ways to choose a move without searching to the end.

use crate::games::triumph::rules::{Board, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    /// Claim as many as you can now.
    Grab,
    /// Leave the opponent as few as you can.
    Guard,
    /// Make your claims, less the opponent's best reply, as large as you can.
    Weigh,
}

impl Heuristic {
    pub const ALL: [Self; 3] = [Self::Grab, Self::Guard, Self::Weigh];

    pub fn name(self) -> &'static str {
        ["grab", "guard", "weigh"][self as usize]
    }

    /// The moves that the rule likes best, in the order of [`Board::moves`].
    pub fn moves(self, board: &Board) -> Vec<Move> {
        let rated: Vec<(Move, i32)> =
            board.moves().into_iter().map(|play| (play, self.worth(board, play))).collect();
        let top = rated.iter().map(|&(_, worth)| worth).max();
        rated.into_iter().filter(|&(_, worth)| Some(worth) == top).map(|(play, _)| play).collect()
    }

    fn worth(self, board: &Board, play: Move) -> i32 {
        match self {
            Self::Grab => board.claims(play),
            Self::Guard => -best_reply(board, play),
            Self::Weigh => board.claims(play) - best_reply(board, play),
        }
    }
}

/// The most that the opponent can claim at once after a move.
fn best_reply(board: &Board, play: Move) -> i32 {
    let next = board.after(play).expect("the move is legal");
    next.moves().into_iter().map(|reply| next.claims(reply)).max().unwrap_or(0)
}
