//! An empty board, large enough for counters.

use super::draw::figure;
use super::rules::Board;
use crate::error::Result;
use crate::figure::Frame;
use crate::locale::Phrase;
use crate::options::options;

/// Across a square, with its share of the row numbers.
const SQUARE_MM: f64 = 34.0;

options! {
    pub struct MatOptions {
        /// the squares along each side
        side: usize [2..=8] = 5,
    }
}

pub fn mat(MatOptions { side }: MatOptions) -> Result<Vec<Frame<Phrase>>> {
    let mut figure = figure(&Board::dark(side, side));
    figure.print_width_mm = SQUARE_MM * side as f64;
    Ok(vec![Frame { figure, caption: Phrase::default() }])
}
