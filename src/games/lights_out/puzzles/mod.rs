//! Lights Out on paper.

mod answering;
mod chase;
mod possible;
mod solve;

use super::draw::figure;
use super::rules::{Board, Cells, MAX_SIDE};
use crate::error::Result;
use crate::figure::Frame;
use crate::locale::Phrase;
use crate::puzzle::{Packer, Unpacker};
use crate::rng::Rng;

pub use self::possible::IsPossible;
pub use self::solve::PutOut;

pub fn rules() -> Result<Vec<Frame<Phrase>>> {
    let dark = Board::dark(3, 3);
    let boards = [dark.pressed([4]), dark.pressed([4, 0]), dark];
    let frames = boards.into_iter().zip(1..).map(|(board, number)| Frame {
        figure: figure(&board),
        caption: Phrase::new(&format!("lights.rule{number}")),
    });
    Ok(frames.collect())
}

fn some_of(cells: std::ops::Range<usize>, count: usize, rng: &mut Rng) -> Cells {
    let mut cells: Vec<usize> = cells.collect();
    rng.shuffle(&mut cells);
    cells.into_iter().take(count).collect()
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
