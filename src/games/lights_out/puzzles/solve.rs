//! `lights-solve`: put every light out in the fewest presses, which only one set of presses does.
//!
//! At level 0 the crosses do not even touch. At level 1 they do not overlap, so each can be seen whole. At level 2
//! they overlap, but the press that puts out the most is always right. At level 3 it is wrong from the start.

use super::pictures::{PICTURES_OF_PRESSES, cross_rule, edge_rule, flip_rule, pressing, with_crosses};
use super::{are_apart, greed_works, greediest, pack, some_of, unpack};
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame};
use crate::games::lights_out::draw::{cell_list, cell_words, ringed, unnumbered};
use crate::games::lights_out::rules::{Board, Cells};
use crate::games::lights_out::solver::{Verdict, solve};
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Solved, Unpacker};
use crate::rng::Rng;

/// How much larger a board is printed at level 0.
const LEVEL_ZERO_ZOOM: f64 = 1.35;

pub struct PutOut;

impl PuzzleKind for PutOut {
    const NAME: &str = "lights-solve";
    const AGES: Ages = Ages::new([7, 9, 12]).with_level_zero();
    type Position = Board;
    type Value = Vec<String>;

    fn generate(level: Level, rng: &mut Rng) -> Option<Board> {
        let (count, shapes): (usize, &[(usize, usize)]) = match level {
            Level::Zero => (2, &[(3, 4), (3, 5), (3, 6), (4, 4), (4, 5), (4, 6)]),
            Level::One | Level::Two => (3, &[(4, 4), (4, 5), (4, 6), (5, 5), (5, 6)]),
            Level::Three => (4, &[(4, 5), (4, 6), (5, 5)]),
        };
        (0..2_000).find_map(|_| {
            let &(rows, columns) = rng.pick(shapes)?;
            let dark = Board::dark(rows, columns);
            let presses = some_of(dark.cells(), count, rng);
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

    fn solve(board: &Board, level: Level) -> Result<Solved<Self::Value, Phrase>> {
        let presses = shortest(board)?;
        let shape = if are_apart(board, presses) { "apart" } else { "overlapping" };
        let names: Vec<String> = presses.iter().map(|cell| board.name(cell)).collect();
        let figure = sized(unnumbered(board), level);
        Ok(Solved {
            question: Phrase::count("kind.lights-solve.question", presses.len(), &[]),
            replies: Vec::new(),
            hints: vec![
                Self::phrase(&format!("{shape}.hint")),
                hint_of_a_light(board),
                hint_of_rows(board, presses),
            ],
            mark: Phrase::joined(names.iter().map(|name| format!("({name})")), " "),
            answer: Self::fill("answer", &[("cells", &cell_list(board, presses))]),
            why: Self::phrase(&format!("{shape}.why")),
            reason: Phrase::sentences([Self::phrase(&format!("{shape}.reason")), Self::phrase("searched")]),
            marking_points: vec![Self::phrase("point1")],
            needs: if level == Level::Zero { Needs::DRAWING } else { Needs::DRAWING.with_trials() },
            value: names,
            answer_figure: ringed(figure.clone(), board, presses),
            figure,
            other_answers: Vec::new(),
        })
    }

    fn steps(board: &Board) -> Result<Vec<Frame<Phrase>>> {
        Ok(pressing(board, shortest(board)?, PICTURES_OF_PRESSES))
    }

    fn rules(level: Level) -> Result<Vec<Frame<Phrase>>> {
        let flip = (level != Level::Zero).then(flip_rule);
        Ok([cross_rule(), edge_rule()].into_iter().chain(flip).collect())
    }

    fn examples(level: Level) -> &'static [&'static str] {
        match level {
            Level::Zero => &["01000/11101/01011"],
            Level::One => &["0100/1110/0101/0011"],
            Level::Two | Level::Three => &["0100/1100/0011/0010"],
        }
    }

    fn worked(board: &Board, _: Level) -> Result<Vec<Frame<Phrase>>> {
        let presses = shortest(board)?;
        if are_apart(board, presses) {
            let mut frames = pressing(board, presses, 1);
            frames[0] = Frame { figure: with_crosses(board, presses), caption: Self::phrase("apart.worked") };
            return Ok(frames);
        }
        let mut frames = pressing(board, presses, 2);
        frames.push(Frame {
            figure: ringed(unnumbered(board), board, presses),
            caption: Self::phrase("overlapping.worked"),
        });
        Ok(frames)
    }
}

/// The one shortest set of presses that puts a board out.
pub(super) fn shortest(board: &Board) -> Result<Cells> {
    match solve(board) {
        Verdict::Solvable { presses, unique: true } if !presses.is_empty() => Ok(presses),
        _ => Err(Error::new("this board has no single shortest solution")
            .with_hint("give a board with lights on, which just one shortest set of presses puts out")),
    }
}

fn sized(figure: Figure<Phrase>, level: Level) -> Figure<Phrase> {
    let zoom = if level == Level::Zero { LEVEL_ZERO_ZOOM } else { 1.0 };
    Figure { print_width_mm: zoom * figure.print_width_mm, ..figure }
}

fn hint_of_a_light(board: &Board) -> Phrase {
    let first = board.lit.iter().next().unwrap_or_default();
    PutOut::fill("hint_light", &[("cell", &cell_words(board, first))])
}

fn hint_of_rows(board: &Board, presses: Cells) -> Phrase {
    let mut rows: Vec<usize> = presses.iter().map(|cell| cell / board.columns + 1).collect();
    rows.dedup();
    Phrase::count("kind.lights-solve.hint_rows", rows.len(), &[("rows", &Phrase::all_of(&rows))])
}

fn grade(board: &Board, presses: Cells) -> Option<Level> {
    if presses.len() <= 2 {
        (!crosses_touch(board, presses)).then_some(Level::Zero)
    } else if are_apart(board, presses) {
        Some(Level::One)
    } else if greed_works(board, presses) {
        Some(Level::Two)
    } else {
        (greediest(board) & presses).is_empty().then_some(Level::Three)
    }
}

/// Whether a light of one cross is in another, or next to it.
fn crosses_touch(board: &Board, presses: Cells) -> bool {
    let mut pairs = presses.iter().flat_map(|one| presses.iter().map(move |other| (one, other)));
    pairs.any(|(one, other)| {
        let rows = (one / board.columns).abs_diff(other / board.columns);
        let columns = (one % board.columns).abs_diff(other % board.columns);
        (1..=3).contains(&(rows + columns))
    })
}
