//! `lights-possible`: say whether a board can be put out at all.
//!
//! On 4 by 4 and on 5 by 3, pressing the top row makes no difference to what a chase leaves, so one chase decides.
//! It is short at level 1 and longer at level 2. Level 3 is 5 by 5, with the squares of a quiet pattern framed. Either
//! three plain presses put it out, or an odd number of the framed lights are on. The sheet only asks the pupil to
//! watch those lights: what stays the same about them is for the pupil to find.

use std::collections::BTreeMap;

use super::pictures::{PICTURES_OF_PRESSES, chase_rule, cross_rule, edge_rule, flip_rule, pressing};
use super::{greed_works, greediest, pack, some_of, unpack};
use crate::error::{Error, Result};
use crate::figure::{Figure, Frame, Ink};
use crate::games::lights_out::draw::{cell_list, cell_words, framed, ringed, unnumbered};
use crate::games::lights_out::rules::{Board, Cells};
use crate::games::lights_out::solver::{Verdict, quiet_patterns, solve};
use crate::locale::{Gaps, Phrase};
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker, verdict};
use crate::rng::Rng;

pub struct IsPossible;

impl PuzzleKind for IsPossible {
    const NAME: &str = "lights-possible";
    const AGES: Ages = Ages::new([9, 10, 13]);
    type Position = Board;
    type Value = bool;

    fn generate(level: Level, rng: &mut Rng) -> Option<Board> {
        let possible = rng.coin();
        (0..400).find_map(|_| match level {
            Level::Three => framed_board(possible, rng),
            Level::Two => chased_board(rng.between(4, 5), possible, rng),
            Level::Zero | Level::One => chased_board(rng.between(2, 3), possible, rng),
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
        let method = Method::of(board);
        let proof = Proof::of(board, method);
        let possible = matches!(proof, Proof::Presses(_));
        let warning = (method == Method::TopRow).then(|| Self::phrase("top_row.warning"));
        Ok(Solved {
            question: Phrase::sentences(std::iter::once(Self::phrase("question")).chain(warning)),
            replies: vec![Reply::yes_or_no(possible)],
            hints: method.hints(board),
            mark: verdict(possible),
            answer: Self::phrase(if possible { "yes" } else { "no" }),
            why: proof.why(board),
            reason: proof.reason(board),
            marking_points: Self::fill_each(&["point_yes", "point_no"], &[]),
            needs: Needs::WORKING.with_trials(),
            value: possible,
            figure: with_frames(board, frames(board)),
            answer_figure: proof.figure(board),
            other_answers: Vec::new(),
        })
    }

    fn steps(board: &Board) -> Result<Vec<Frame<Phrase>>> {
        Ok(match Proof::of(board, Method::of(board)) {
            Proof::Presses(presses) => pressing(board, presses, PICTURES_OF_PRESSES),
            Proof::OddCount(frames) => {
                let start =
                    Frame { figure: with_frames(board, frames), caption: count(board, frames, "framed") };
                let flips =
                    presses_by_frames_flipped(board, frames).into_iter().map(|(flipped, press)| Frame {
                        figure: press_in_the_dark(board, frames, press),
                        caption: Phrase::count("kind.lights-possible.flips", flipped, &[]),
                    });
                std::iter::once(start).chain(flips).collect()
            }
        })
    }

    fn rules(level: Level) -> Result<Vec<Frame<Phrase>>> {
        let last = if level == Level::Three { frames_rule() } else { chase_rule() };
        Ok(vec![cross_rule(), edge_rule(), flip_rule(), last])
    }

    fn examples(level: Level) -> &'static [&'static str] {
        match level {
            Level::Three => &["01000/11100/01010/00111/00010", "01000/11100/01000/00000/00001"],
            _ => &["0100/1110/0101/0011", "0100/1110/0100/0001"],
        }
    }

    fn worked(board: &Board, _: Level) -> Result<Vec<Frame<Phrase>>> {
        let method = Method::of(board);
        Ok(match (Proof::of(board, method), method) {
            (Proof::Presses(presses), Method::Chase) => {
                recaptioned(pressing(board, presses, 1), "chase", "yes")
            }
            (Proof::Presses(presses), _) => {
                let mut pictures = recaptioned(pressing(board, presses, 1), "try", "yes");
                pictures[0].figure = ringed(with_frames(board, frames(board)), board, presses);
                pictures
            }
            (Proof::OddCount(_), Method::Frames(frames)) => counted_round_a_press(board, frames),
            (Proof::OddCount(_), _) => recaptioned(pressing(board, chased(board), 1), "chase", "stuck"),
        })
    }
}

/// A board on which a chase makes so many `presses`, and leaves nothing or else one light.
fn chased_board(presses: usize, possible: bool, rng: &mut Rng) -> Option<Board> {
    let &(rows, columns) = rng.pick(&[(4, 4), (5, 3)])?;
    let lit = some_of((rows - 1) * columns..rows * columns, usize::from(!possible), rng);
    Some(Board { rows, columns, lit }.pressed(some_of(columns..rows * columns, presses, rng).iter()))
}

/// A board that three presses put out, taking the most each time, or that board with one framed light flipped.
fn framed_board(possible: bool, rng: &mut Rng) -> Option<Board> {
    let dark = Board::dark(5, 5);
    let presses = some_of(dark.cells(), 3, rng);
    let board = dark.pressed(presses.iter());
    let spoilers: Vec<usize> = frames(&dark).iter().collect();
    let spoiler = if possible { Cells::default() } else { Cells::only(*rng.pick(&spoilers)?) };
    greed_works(&board, presses).then_some(Board { lit: board.lit ^ spoiler, ..board })
}

/// How a pupil is led to decide. The shape of the board settles which it is.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    /// No press in the top row changes what a chase leaves.
    Chase,
    /// These squares are framed. If the board cannot be put out, an odd number of them are lit.
    Frames(Cells),
    /// The shape has no quiet pattern, so some presses in the top row make the chase work.
    TopRow,
}

impl Method {
    fn of(board: &Board) -> Self {
        let mut quiet = quiet_patterns(board);
        if quiet.len() == 1 << board.columns {
            return Self::Chase;
        }
        quiet.retain(|pattern| !pattern.is_empty());
        quiet.sort_by_key(|pattern| pattern.len());
        let odd = quiet.iter().find(|&&pattern| (pattern & board.lit).len() % 2 == 1);
        odd.or(quiet.first()).map_or(Self::TopRow, |&pattern| Self::Frames(pattern))
    }

    fn key(self) -> &'static str {
        match self {
            Self::Chase => "chase",
            Self::Frames(_) => "frames",
            Self::TopRow => "top_row",
        }
    }

    fn hints(self, board: &Board) -> Vec<Phrase> {
        let (key, press) = match self {
            Self::Frames(_) => ("hint_greedy", greediest(board).iter().next()),
            _ => ("hint_begin", chased(board).iter().next()),
        };
        let particular = match press {
            Some(press) => IsPossible::fill(key, &[("cell", &cell_words(board, press))]),
            None => IsPossible::phrase("hint_bottom"),
        };
        let first = if matches!(self, Self::Frames(_)) { "hint_count" } else { "hint_chase" };
        vec![IsPossible::phrase(first), particular, IsPossible::phrase(&format!("{}.hint", self.key()))]
    }
}

/// The squares that are framed in a puzzle's figure, if any are.
pub fn frames(board: &Board) -> Cells {
    if let Method::Frames(frames) = Method::of(board) { frames } else { Cells::default() }
}

#[derive(Clone, Copy)]
enum Proof {
    /// They put every light out.
    Presses(Cells),
    /// A quiet pattern with an odd number of its lights on.
    OddCount(Cells),
}

impl Proof {
    /// The one that is nearest to what the pupil will have done.
    fn of(board: &Board, method: Method) -> Self {
        match (solve(board), method) {
            (Verdict::Solvable { .. }, Method::Chase) => Self::Presses(chased(board)),
            (Verdict::Solvable { presses, .. }, _) => Self::Presses(presses),
            (Verdict::Impossible { .. }, Method::Frames(frames)) => Self::OddCount(frames),
            (Verdict::Impossible { witness }, _) => Self::OddCount(witness),
        }
    }

    fn figure(self, board: &Board) -> Figure<Phrase> {
        match self {
            Self::Presses(presses) => ringed(unnumbered(board), board, presses),
            Self::OddCount(frames) => framed(unnumbered(board), board, frames, Ink::Answer),
        }
    }

    fn why(self, board: &Board) -> Phrase {
        match self {
            Self::Presses(_) => IsPossible::phrase("why_yes"),
            Self::OddCount(frames) => count(board, frames, "why_no"),
        }
    }

    fn reason(self, board: &Board) -> Phrase {
        match self {
            Self::Presses(presses) => {
                IsPossible::fill("reason_yes", &[("cells", &cell_list(board, presses))])
            }
            Self::OddCount(frames) => {
                let flips = Phrase::any_of(presses_by_frames_flipped(board, frames).into_keys());
                let gaps: Gaps = &[("flips", &flips)];
                Phrase::sentences([count(board, frames, "framed"), IsPossible::fill("reason_no", gaps)])
            }
        }
    }
}

fn chased(board: &Board) -> Cells {
    board.chase().presses.into_iter().collect()
}

/// The string `key`, in the form that suits the number of framed lights that are on.
fn count(board: &Board, frames: Cells, key: &str) -> Phrase {
    Phrase::count(&format!("kind.lights-possible.{key}"), (frames & board.lit).len(), &[])
}

/// Each number of framed squares that a press can flip, with one press that does so.
fn presses_by_frames_flipped(board: &Board, frames: Cells) -> BTreeMap<usize, usize> {
    board.cells().map(|press| ((board.cross(press) & frames).len(), press)).collect()
}

fn with_frames(board: &Board, frames: Cells) -> Figure<Phrase> {
    framed(unnumbered(board), board, frames, Ink::Pen)
}

/// A press on a dark board of this shape, which lights just what it flips.
fn press_in_the_dark(board: &Board, frames: Cells, press: usize) -> Figure<Phrase> {
    let pressed = Board::dark(board.rows, board.columns).pressed([press]);
    ringed(with_frames(&pressed, frames), board, Cells::only(press))
}

fn frames_rule() -> Frame<Phrase> {
    const PRESS: usize = 8;
    let dark = Board::dark(5, 5);
    Frame {
        figure: press_in_the_dark(&dark, frames(&dark), PRESS),
        caption: IsPossible::phrase("frames.rule"),
    }
}

/// The framed lights, counted before and after the press that puts out most.
fn counted_round_a_press(board: &Board, frames: Cells) -> Vec<Frame<Phrase>> {
    let press: Cells = greediest(board).iter().take(1).collect();
    let after = board.pressed(press.iter());
    vec![
        Frame {
            figure: ringed(with_frames(board, frames), board, press),
            caption: count(board, frames, "worked.before"),
        },
        Frame { figure: with_frames(&after, frames), caption: count(&after, frames, "worked.after") },
    ]
}

/// Gives the first and the last of `frames` the captions of an example.
fn recaptioned(mut frames: Vec<Frame<Phrase>>, first: &str, last: &str) -> Vec<Frame<Phrase>> {
    for (index, key) in [(0, first), (frames.len() - 1, last)] {
        frames[index].caption = IsPossible::phrase(&format!("worked.{key}"));
    }
    frames
}
