//! Boards of any side, to print and play on.

use crate::error::Result;
use crate::figure::Frame;
use crate::games::triumph::draw::Picture;
use crate::games::triumph::rules::{Board, Colouring, Grid};
use crate::locale::Phrase;
use crate::options::options;
use crate::rng::Rng;

options! {
    pub struct BlankOptions {
        /// the side of the board
        side: usize [3..=16] = 5,
        /// colour a clean border, in place of leaving it to the players
        border: bool,
        /// another number gives another border
        seed: usize [0..=9999] = 0,
    }
}

pub fn blank(options: BlankOptions) -> Result<Vec<Frame<Phrase>>> {
    let grid = Grid::triangle(options.side)?;
    let colouring = if options.border {
        let mut rng = Rng::new(&["triumph-blank", &options.seed.to_string()]);
        let board = Board::random(grid, &mut rng)?;
        Colouring::clone(&board)
    } else {
        Colouring::from_fn(grid, |_| None)
    };
    Ok(vec![Frame { figure: Picture::new(&colouring).figure(), caption: Phrase::default() }])
}
