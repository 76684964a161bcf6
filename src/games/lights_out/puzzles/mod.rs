//! Lights Out on paper.

mod answering;
mod pictures;
mod possible;
mod solve;

use super::rules::{Board, Cells, MAX_SIDE};
use crate::error::Result;
use crate::figure::Frame;
use crate::locale::Phrase;
use crate::puzzle::{Packer, Unpacker};
use crate::rng::Rng;

pub use self::possible::IsPossible;
pub use self::solve::PutOut;

/// The rules of the game, for a puzzle book.
pub fn rules() -> Result<Vec<Frame<Phrase>>> {
    Ok(vec![pictures::cross_rule(), pictures::edge_rule(), pictures::flip_rule()])
}

fn some_of(cells: std::ops::Range<usize>, count: usize, rng: &mut Rng) -> Cells {
    let mut cells: Vec<usize> = cells.collect();
    rng.shuffle(&mut cells);
    cells.into_iter().take(count).collect()
}

/// The presses that leave the fewest lights on.
fn greediest(board: &Board) -> Cells {
    let fewest = board.cells().map(|cell| lights_left(board, cell)).min();
    board.cells().filter(|&cell| Some(lights_left(board, cell)) == fewest).collect()
}

/// How many lights are on after a press.
fn lights_left(board: &Board, cell: usize) -> usize {
    board.pressed([cell]).lit.len()
}

/// Whether taking the greediest press each time always makes just these `presses`.
fn greed_works(board: &Board, presses: Cells) -> bool {
    presses.is_empty()
        || greediest(board).iter().all(|cell| {
            presses.contains(cell) && greed_works(&board.pressed([cell]), presses ^ Cells::only(cell))
        })
}

/// Whether no two of the `presses` flip the same light.
fn are_apart(board: &Board, presses: Cells) -> bool {
    let flipped = Board::dark(board.rows, board.columns).pressed(presses.iter()).lit;
    presses.iter().map(|cell| board.cross(cell).len()).sum::<usize>() == flipped.len()
}

/// The rows, the columns, and then a bit for each light.
fn pack(board: &Board, packer: &mut Packer) -> Result<()> {
    packer.put(board.rows - 1, CODE_SIDES)?;
    packer.put(board.columns - 1, CODE_SIDES)?;
    board.cells().try_for_each(|cell| packer.put(board.lit.contains(cell).into(), 2))
}

fn unpack(unpacker: &mut Unpacker) -> Result<Board> {
    let mut board = Board::dark(unpacker.take(CODE_SIDES)? + 1, unpacker.take(CODE_SIDES)? + 1);
    for cell in board.cells() {
        if unpacker.take(2)? == 1 {
            board.lit ^= Cells::only(cell);
        }
    }
    Ok(board)
}

const CODE_SIDES: usize = 12;
const _: () = assert!(CODE_SIDES <= MAX_SIDE);
