//! `lights-solve`: put every light out in the fewest presses, which only one set of presses does.
//!
//! At level 1 the crosses do not overlap, so each can be seen whole. At level 2 they overlap, but
//! the press that puts out the most is always right. At level 3 it is wrong from the start.

use super::{chase, pack, some_of, unpack};
use crate::error::{Error, Result};
use crate::figure::Frame;
use crate::games::lights_out::draw::{cell_list, figure, with_verdict};
use crate::games::lights_out::rules::{Board, Cells};
use crate::games::lights_out::solver::{Verdict, solve};
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker};
use crate::rng::Rng;

pub struct PutOut;

impl PuzzleKind for PutOut {
    const NAME: &str = "lights-solve";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Board;
    type Value = Vec<String>;

    fn generate(level: Level, rng: &mut Rng) -> Option<Board> {
        let shapes: &[(usize, usize)] =
            level.pick([&[(4, 4), (4, 5), (5, 5), (5, 6)], &[(4, 4), (4, 5), (5, 5)], &[(4, 5), (5, 5)]]);
        let (fewest, most) = level.pick([(2, 3), (3, 4), (4, 5)]);
        (0..2_000).find_map(|_| {
            let &(rows, columns) = rng.pick(shapes)?;
            let dark = Board::dark(rows, columns);
            let presses = some_of(dark.cells(), rng.between(fewest, most), rng);
            let board = dark.pressed(presses.iter());
            let suits = grade(&board, presses) == Some(level)
                && solve(&board) == Verdict::Solvable { presses, unique: true };
            suits.then_some(board)
        })
    }

    fn identity(board: &Board) -> String {
        board.canonical()
    }

    fn parse(text: &str) -> Result<Board> {
        text.parse()
    }

    fn pack(board: &Board, packer: &mut Packer) -> Result<()> {
        pack(board, packer)
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Board> {
        unpack(unpacker)
    }

    fn solve(board: &Board, _: Level) -> Result<Solved<Self::Value, Phrase>> {
        let verdict = solve(board);
        let (Verdict::Solvable { presses, unique: true }, Some(top)) = (verdict, board.lit.iter().next())
        else {
            return Err(Error::new("this board has no single shortest solution")
                .with_hint("give a board with lights on, which just one shortest set of presses puts out"));
        };
        let rows = chase::by_row(board, presses);
        let in_top_row = rows.iter().find(|(row, _)| *row == 1).map_or(0, |(_, presses)| presses.len());
        let why = if grade(board, presses) == Some(Level::One) {
            Self::phrase("crosses")
        } else {
            chase::told(board, presses)
        };
        let names: Vec<String> = presses.iter().map(|cell| board.name(cell)).collect();
        Ok(Solved {
            question: Phrase::count("kind.lights-solve.question", presses.len(), &[]),
            replies: vec![Reply::written(Phrase::default()).labelled(Phrase::default())],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: vec![
                Self::fill("hint", &[("cell", &cell_list(board, Cells::only(top)))]),
                Phrase::count(
                    "kind.lights-solve.hint_rows",
                    rows.len(),
                    &[("rows", &Phrase::all_of(rows.iter().map(|(row, _)| row)))],
                ),
                Self::fill("hint_top", &[("presses", &Phrase::count("lights.presses", in_top_row, &[]))]),
            ],
            mark: Phrase::joined(names.iter().map(|name| format!("({name})")), " "),
            answer: Phrase::fill("kind.lights-solve.answer", &[("cells", &cell_list(board, presses))]),
            reason: Phrase::sentences([why, Self::phrase("shortest")]),
            marking_points: Self::fill_each(&["point1"], &[]),
            needs: Needs::DRAWING.with_trials(),
            value: names,
            figure: figure(board),
            answer_figure: with_verdict(board, verdict),
        })
    }

    fn steps(board: &Board) -> Result<Vec<Frame<Phrase>>> {
        let Verdict::Solvable { presses, .. } = solve(board) else { return Ok(Vec::new()) };
        Ok(chase::frames(board, presses))
    }
}

fn grade(board: &Board, presses: Cells) -> Option<Level> {
    if presses.iter().map(|cell| board.cross(cell).len()).sum::<usize>() == board.lit.len() {
        Some(Level::One)
    } else if greed_works(board, presses) {
        Some(Level::Two)
    } else {
        (greediest(board) & presses).is_empty().then_some(Level::Three)
    }
}

/// The presses that leave the fewest lights lit.
fn greediest(board: &Board) -> Cells {
    let fewest = board.cells().map(|cell| lights_left(board, cell)).min();
    board.cells().filter(|&cell| Some(lights_left(board, cell)) == fewest).collect()
}

/// How many lights are on after a press.
fn lights_left(board: &Board, cell: usize) -> usize {
    board.pressed([cell]).lit.len()
}

fn greed_works(board: &Board, presses: Cells) -> bool {
    presses.is_empty()
        || greediest(board).iter().all(|cell| {
            presses.contains(cell) && greed_works(&board.pressed([cell]), presses ^ Cells::only(cell))
        })
}
