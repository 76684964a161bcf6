//! The small pictures that both kinds use. Each "after" is its "before", pressed by the rules.

use super::are_apart;
use crate::figure::{Figure, Frame};
use crate::games::lights_out::draw::{outline_cross, ringed, unnumbered};
use crate::games::lights_out::rules::{Board, Cells};
use crate::locale::Phrase;

/// With the dark board after them, so many pictures of presses fill a row of a key.
pub const PICTURES_OF_PRESSES: usize = 4;

pub fn cross_rule() -> Frame<Phrase> {
    rule("cross", &[1, 3, 4, 5, 7], 4)
}

pub fn edge_rule() -> Frame<Phrase> {
    rule("edge", &[0, 1, 3], 0)
}

pub fn flip_rule() -> Frame<Phrase> {
    rule("flip", &[1, 3, 4], 4)
}

/// The first press of a chase, and then the board that it leaves, with the next press ringed.
pub fn chase_rule() -> Frame<Phrase> {
    let before = small_board(&[0, 3]);
    let first = Cells::only(before.chase().presses[0]);
    let after = before.pressed(first.iter());
    let next = after.chase().presses.into_iter().take(1).collect();
    Frame {
        figure: with_crosses(&before, first).leading_to(ringed(unnumbered(&after), &after, next)),
        caption: Phrase::new("lights.rules.chase"),
    }
}

/// A board with these lights on, before and after a press.
fn rule(key: &str, lit: &[usize], press: usize) -> Frame<Phrase> {
    let before = small_board(lit);
    let mut after = unnumbered(&before.pressed([press]));
    outline_cross(&mut after, &before, press);
    Frame {
        figure: with_crosses(&before, Cells::only(press)).leading_to(after),
        caption: Phrase::new(&format!("lights.rules.{key}")),
    }
}

fn small_board(lit: &[usize]) -> Board {
    Board { lit: lit.iter().copied().collect(), ..Board::dark(3, 3) }
}

/// The board with its `presses` ringed. Their crosses are outlined too, unless the lines would run over one another.
pub fn with_crosses(board: &Board, presses: Cells) -> Figure<Phrase> {
    let mut figure = unnumbered(board);
    if are_apart(board, presses) {
        presses.iter().for_each(|cell| outline_cross(&mut figure, board, cell));
    }
    ringed(figure, board, presses)
}

/// The `presses` from the top down, in at most `pictures` pictures, and then the board that they leave.
pub fn pressing(board: &Board, presses: Cells, pictures: usize) -> Vec<Frame<Phrase>> {
    let presses: Vec<usize> = presses.iter().collect();
    let mut board = *board;
    let mut frames = Vec::new();
    for group in presses.chunks(presses.len().div_ceil(pictures.max(1)).max(1)) {
        let key = if frames.is_empty() { "lights.press_first" } else { "lights.press_next" };
        frames.push(Frame {
            figure: with_crosses(&board, group.iter().copied().collect()),
            caption: Phrase::count(key, group.len(), &[]),
        });
        board = board.pressed(group.iter().copied());
    }
    let caption = match board.lit.len() {
        0 => Phrase::new("lights.all_out"),
        lit => Phrase::count("lights.lit", lit, &[]),
    };
    frames.push(Frame { figure: unnumbered(&board), caption });
    frames
}
