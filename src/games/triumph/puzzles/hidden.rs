//! `sperner-hidden`: must there be a rainbow under the blot? The position is a board whose empty
//! vertices are the hidden ones, and a triangle is under the blot if any of its corners is.
//!
//! At level 1 the pupil counts the rainbows that show. At level 2 those are many, and the doors round the
//! blot are quicker. At level 3 there are two blots and an odd number show, so only the doors can tell.

use kurbo::{Point, Vec2};

use super::boards;
use super::gaps::{fillings, gaps, write_in};
use super::packing::{self, EITHER};
use crate::error::{Error, Result};
use crate::figure::{Figure, Ink, Mark};
use crate::games::triumph::draw::layout::position;
use crate::games::triumph::draw::{Labels, Picture, vertex_name};
use crate::games::triumph::rules::{Board, Vertex};
use crate::games::triumph::sperner::{Door, doors};
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker, verdict};
use crate::rng::Rng;

const TRIES: usize = 2_000;

pub struct UnderTheBlot;

impl PuzzleKind for UnderTheBlot {
    const NAME: &str = "sperner-hidden";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Board;
    type Value = bool;

    fn generate(level: Level, rng: &mut Rng) -> Option<Board> {
        let must = rng.coin();
        let (side, sizes, showing) = level.pick([
            (5, vec![rng.between(2, 3)], 1..=4),
            (6, vec![rng.between(3, 4)], 5..=10),
            (6, vec![2, 2], 1..=7),
        ]);
        (0..TRIES).find_map(|_| {
            let board = boards::with_gaps(side, &sizes, rng)?;
            let shown = board.rainbows().len();
            let suits = showing.contains(&shown)
                && (level != Level::Three || shown % 2 == 1)
                && odd_rim(&board).is_some() == must
                && (must || fillings(&board).ok()?.contains_key(&0));
            suits.then_some(board)
        })
    }

    fn identity(board: &Board) -> String {
        board.canonical().to_string()
    }

    fn parse(text: &str) -> Result<Board> {
        packing::parse_board(text)
    }

    fn pack(board: &Board, packer: &mut Packer) -> Result<()> {
        packing::put_board(packer, board, &EITHER)
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Board> {
        packing::take_board(unpacker, &EITHER)
    }

    fn solve(board: &Board, level: Level) -> Result<Solved<bool, Phrase>> {
        let blots = gaps(board);
        let shown = board.rainbows().len();
        let escape = fillings(board)?.remove(&0);
        let mut picture = Picture::board(board);
        picture.labels = Labels::Rows;
        picture.unsolved = true;
        let figure = blotted(picture.figure(), &blots, &[]);
        picture.unsolved = false;

        let by_doors = level > Level::One || blots.len() > 1;
        let (answer, reason, points, marked) = match (&escape, odd_rim(board)) {
            (Some(filling), _) => {
                let answer = Self::fill("no", &[("colours", &write_in(&mut picture, filling))]);
                (
                    answer,
                    Self::fill("because_no", &[("shown", &shown)]),
                    ["point_colours", "point_none"],
                    Vec::new(),
                )
            }
            (None, Some((vertex, rim))) => {
                let lemma =
                    shown.is_multiple_of(2).then(|| Self::fill("because_lemma", &[("shown", &shown)]));
                let walks = by_doors.then(|| {
                    Self::fill("because_doors", &[("vertex", &vertex_name(vertex)), ("doors", &rim.len())])
                });
                let marked = if by_doors { rim } else { Vec::new() };
                (
                    Self::phrase("yes"),
                    Phrase::sentences(lemma.into_iter().chain(walks)),
                    ["point_count", "point_odd"],
                    marked,
                )
            }
            (None, None) => {
                return Err(Error::new("there must be a rainbow under the blot, but only a search shows it")
                    .with_hint("change a colour beside the blot, or hide more"));
            }
        };
        let hints = if by_doors {
            ["hint_doors", "hint_walk", "hint_colour"]
        } else {
            ["hint_count", "hint_lemma", "hint_colour"]
        };
        let first = vertex_name(blots[0][0]);
        Ok(Solved {
            question: Phrase::count("kind.sperner-hidden.question", blots.len(), &[]),
            replies: vec![Reply::written(Phrase::default()).labelled(Phrase::new("common.yes_or_no"))],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: Self::fill_each(&hints, &[("vertex", &first)]),
            mark: verdict(escape.is_none()),
            answer,
            reason,
            marking_points: Self::fill_each(&["point1", points[0], points[1]], &[]),
            needs: Needs::DRAWING.with_lines(2),
            value: escape.is_none(),
            figure,
            answer_figure: blotted(picture.figure(), &blots, &marked),
        })
    }
}

/// A vertex of a blot that has an odd number of doors round it, and those doors.
fn odd_rim(board: &Board) -> Option<(Vertex, Vec<Door>)> {
    let all = doors(board);
    gaps(board).into_iter().find_map(|blot| {
        let rim: Vec<Door> =
            all.iter().copied().filter(|door| rooms_under(board, &blot, door) == 1).collect();
        (rim.len() % 2 == 1).then(|| (blot[0], rim))
    })
}

/// How many of the rooms beside a door lie under the blot.
fn rooms_under(board: &Board, blot: &[Vertex], door: &Door) -> usize {
    door.rooms(board.grid()).filter(|room| room.vertices().iter().any(|vertex| blot.contains(vertex))).count()
}

/// Spills ink over the triangles' lines and under the vertices, which stay clear for a pencil.
pub(super) fn blotted(mut figure: Figure<Phrase>, blots: &[Vec<Vertex>], rim: &[Door]) -> Figure<Phrase> {
    figure.marks.splice(1..1, blots.iter().map(|blot| ink(blot)).chain(rim.iter().map(rim_door)));
    figure.description.append(UnderTheBlot::phrase("description"));
    figure
}

fn rim_door(door: &Door) -> Mark {
    Mark::polyline([position(door.0), position(door.1)]).stroke(Ink::Answer, 8.0).class("answer door")
}

fn ink(blot: &[Vertex]) -> Mark {
    let places: Vec<Point> = blot.iter().map(|&vertex| position(vertex)).collect();
    let mut drops = Vec::new();
    for (index, &at) in places.iter().enumerate() {
        drops.push(Mark::circle(at, 25.0));
        let neighbours = places[..index].iter().filter(|other| other.distance(at) < 60.0);
        drops.extend(neighbours.map(|other| Mark::circle(other.midpoint(at), 21.0)));
        // A lobe reaches into each of the six triangles.
        for lobe in 0..6 {
            let (sin, cos) = libm::sincos(lobe as f64 * std::f64::consts::FRAC_PI_3);
            drops.push(Mark::circle(
                at + Vec2::new(sin, cos) * 23.0,
                7.0 + ((lobe + index) * 5 % 4) as f64 * 1.5,
            ));
        }
    }
    Mark::group(drops).fill(Ink::Grey).class("blot")
}
