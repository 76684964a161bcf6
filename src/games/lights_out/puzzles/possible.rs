//! `lights-possible`: say whether a board can be put out at all.
//!
//! On 4 by 4 and on 5 by 3, pressing the top row makes no difference to what a chase leaves, so one
//! chase decides. It is short at level 1 and long at level 2. Level 3 is 5 by 5, and its chase always
//! leaves lights on, so the pupil must count the lights in the framed squares.

use super::{chase, pack, some_of, unpack};
use crate::error::{Error, Result};
use crate::figure::Frame;
use crate::games::lights_out::draw::{cell_list, figure, with_verdict};
use crate::games::lights_out::rules::{Board, Cells};
use crate::games::lights_out::solver::{Verdict, quiet_patterns, solve};
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker, verdict};
use crate::rng::Rng;

pub struct IsPossible;

impl PuzzleKind for IsPossible {
    const NAME: &str = "lights-possible";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Board;
    type Value = bool;

    fn generate(level: Level, rng: &mut Rng) -> Option<Board> {
        let possible = rng.coin();
        let (fewest, most) = level.pick([(2, 3), (5, 7), (4, 7)]);
        (0..200).find_map(|_| {
            let (rows, columns) = if level == Level::Three { (5, 5) } else { *rng.pick(&[(4, 4), (5, 3)])? };
            // Work backwards: choose what the chase leaves, and then its presses.
            let mut board = Board::dark(rows, columns);
            if level == Level::Three || !possible {
                board.lit = some_of((rows - 1) * columns..rows * columns, rng.between(1, columns), rng);
            }
            board = board.pressed(some_of(columns..rows * columns, rng.between(fewest, most), rng).iter());
            (matches!(solve(&board), Verdict::Solvable { .. }) == possible).then_some(board)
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
        if board.lit.is_empty() {
            return Err(
                Error::new("this board is dark already").with_hint("write 1 for each light that is on")
            );
        }
        let found = plainest_verdict(board);
        let left = board.chase().board().lit.len();
        let leaves = (left > 0).then(|| Phrase::count("kind.lights-possible.chase_leaves", left, &[]));
        let (possible, why) = match found {
            Verdict::Solvable { presses, .. } => (true, chase::told(board, presses)),
            Verdict::Impossible { witness } => {
                (false, Phrase::count("kind.lights-possible.because_no", (witness & board.lit).len(), &[]))
            }
        };
        let start = chase::by_row(board, chased(board))
            .first()
            .map(|&(_, presses)| Self::fill("hint_start", &[("cells", &cell_list(board, presses))]));
        let last = match (board.rows, board.columns) {
            (5, 5) => "hint_frames",
            _ if quiet_patterns(board).len() == 1 << board.columns => "hint_decides",
            _ => "hint_top",
        };
        Ok(Solved {
            question: Self::phrase("question"),
            replies: vec![Reply::written(Phrase::default()).labelled(Phrase::new("common.yes_or_no"))],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: [Some(Self::phrase("hint")), start, Some(Self::phrase(last))]
                .into_iter()
                .flatten()
                .collect(),
            mark: verdict(possible),
            answer: Self::phrase(if possible { "yes" } else { "no" }),
            reason: Phrase::sentences(leaves.into_iter().chain([why])),
            marking_points: Self::fill_each(&["point1", "point2"], &[]),
            needs: Needs::WORKING.with_trials().with_lines(1),
            value: possible,
            figure: figure(board),
            answer_figure: with_verdict(board, found),
        })
    }

    fn steps(board: &Board) -> Result<Vec<Frame<Phrase>>> {
        let presses = match plainest_verdict(board) {
            Verdict::Solvable { presses, .. } => presses,
            Verdict::Impossible { .. } => chased(board),
        };
        Ok(chase::frames(board, presses))
    }
}

fn chased(board: &Board) -> Cells {
    board.chase().presses.into_iter().collect()
}

/// The chase itself if it works, as that is what the pupil will have done.
fn plainest_verdict(board: &Board) -> Verdict {
    if board.chase().board().lit.is_empty() {
        return Verdict::Solvable { presses: chased(board), unique: false };
    }
    solve(board)
}
