//! What the generators of `triumph-move` and `tetra-move` ask of a position.

use crate::budget::Budget;
use crate::games::triumph::rules::{Board, Move};
use crate::games::triumph::solver::{Heuristic, Solver};

/// The best move, if there is just one, and it is the only one that claims most at once or is none of those, as
/// `grab_works` asks. Some move must claim a rainbow.
pub fn only_best_move(board: &Board, grab_works: bool) -> Option<Move> {
    let grabs = Heuristic::Grab.moves(board);
    if board.claims(*grabs.first()?) == 0 || (grab_works && grabs.len() > 1) {
        return None;
    }
    let [best] = Solver::new(board, &Budget::default()).ok()?.best_moves().ok()?[..] else { return None };
    (grabs.contains(&best) == grab_works).then_some(best)
}

/// Whether allowing for the reply, and no more, misses the `best` move.
pub fn weighing_fails(board: &Board, best: Move) -> bool {
    !Heuristic::Weigh.moves(board).contains(&best)
}
