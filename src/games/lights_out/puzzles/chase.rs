//! A solution told as a chase. Every solution is one: after its top row, only the square below a light
//! can still put it out.

use crate::figure::Frame;
use crate::games::lights_out::draw::{cell_list, figure, with_verdict};
use crate::games::lights_out::rules::{Board, Cells};
use crate::games::lights_out::solver::Verdict;
use crate::locale::Phrase;

/// The presses in each row that has any, with the number of the row.
pub fn by_row(board: &Board, presses: Cells) -> Vec<(usize, Cells)> {
    (0..board.rows)
        .map(|row| in_row(board, presses, row))
        .filter(|(_, presses)| !presses.is_empty())
        .collect()
}

fn in_row(board: &Board, presses: Cells, row: usize) -> (usize, Cells) {
    (row + 1, presses.iter().filter(|cell| cell / board.columns == row).collect::<Cells>())
}

pub fn told(board: &Board, presses: Cells) -> Phrase {
    let top: Cells = presses.iter().filter(|&cell| cell < board.columns).collect();
    let key = match (top.is_empty(), top == presses) {
        (_, true) => "lights.chase.top_only",
        (true, false) => "lights.chase.plain",
        (false, false) => "lights.chase.after_top",
    };
    Phrase::fill(key, &[("top", &cell_list(board, top)), ("cells", &cell_list(board, presses ^ top))])
}

/// The board before each row's presses, which are ringed, and then as they leave it.
pub fn frames(board: &Board, presses: Cells) -> Vec<Frame<Phrase>> {
    let mut board = *board;
    let mut frames = Vec::new();
    for (row, presses) in by_row(&board, presses) {
        let caption =
            Phrase::fill("lights.chase.row", &[("row", &row), ("cells", &cell_list(&board, presses))]);
        frames.push(Frame {
            figure: with_verdict(&board, Verdict::Solvable { presses, unique: false }),
            caption,
        });
        board = board.pressed(presses.iter());
    }
    let caption = if board.lit.is_empty() {
        Phrase::new("lights.dark")
    } else {
        Phrase::count("lights.lit", board.lit.len(), &[])
    };
    frames.push(Frame { figure: figure(&board), caption });
    frames
}
