//! `sperner-target`: colour the inside to make exactly so many rainbows, or say why nobody can. The
//! position is spelt `R/RR/G.B/GGBB make 3`.
//!
//! At level 1 only Sperner's lemma stands in the way. At level 2 an odd number may be more than the empty
//! vertices can add, and at level 3 fewer than they must.

use crate::games::triumph::draw::with_semicolons;
use std::fmt;

use super::boards;
use super::gaps::{fillings, gaps, write_in};
use super::packing::{self, EITHER};
use crate::error::{Error, Result, excerpt};
use crate::games::triumph::draw::{Labels, Picture, cell_names, colour_name, vertex_name};
use crate::games::triumph::rules::{Board, Colour, Colouring, Move, Vertex};
use crate::locale::{Gaps, Phrase};
use crate::puzzle::{Ages, Level, Needs, Packer, PuzzleKind, Reply, Solved, Unpacker, verdict};
use crate::rng::Rng;

const TRIES: usize = 2_000;
/// The number of rainbows is below this. Codes depend on it.
const RAINBOWS: usize = 100;

pub struct Target {
    pub(super) board: Board,
    pub(super) rainbows: usize,
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} make {}", self.board, self.rainbows)
    }
}

pub struct MakeExactly;

impl PuzzleKind for MakeExactly {
    const NAME: &str = "sperner-target";
    const AGES: Ages = Ages::new([8, 10, 12]);
    type Position = Target;
    type Value = bool;

    fn generate(level: Level, rng: &mut Rng) -> Option<Target> {
        // Both are chosen first, so that the size of the number does not tell the answer.
        let possible = rng.coin();
        let odd = 2 * rng.between(1, 3) + 1;
        let is_even = !possible && level.pick([true, rng.below(4) == 0, false]);
        let rainbows = if is_even { odd + 2 * rng.below(2) - 1 } else { odd };
        let miss = if possible || is_even { 0 } else { 2 };
        let board = (0..TRIES).find_map(|_| {
            if level == Level::One {
                let board = boards::border(rng.between(4, 5), rng)?;
                return fillings(&board).ok()?.contains_key(&odd).then_some(board);
            }
            let board = if level == Level::Two {
                boards::with_gaps(5, &[1, 1], rng)
            } else {
                boards::with_gaps(6, &[1, 1, 1], rng)
            }?;
            let already = board.rainbows().len();
            let [fewest, most] = bounds(&board)?;
            let suits =
                if level == Level::Two { most + miss == odd } else { fewest == odd + miss && already < odd };
            (suits && fewest < most).then_some(board)
        })?;
        Some(Target { board, rainbows })
    }

    fn identity(target: &Target) -> String {
        format!("{} {}", target.board.canonical(), target.rainbows)
    }

    fn parse(text: &str) -> Result<Target> {
        let parts =
            text.rsplit_once(" make ").and_then(|(board, number)| Some((board, number.trim().parse().ok()?)));
        let (board, rainbows) = parts.filter(|&(_, number)| number < RAINBOWS).ok_or_else(|| {
            Error::new(format!("`{}` does not end with a number of rainbows below {RAINBOWS}", excerpt(text)))
                .with_hint("write the board, `make` and the number, as in R/RR/G.B/GGBB make 3")
        })?;
        Ok(Target { board: packing::parse_board(board)?, rainbows })
    }

    fn pack(target: &Target, packer: &mut Packer) -> Result<()> {
        packer.put(target.rainbows, RAINBOWS)?;
        packing::put_board(packer, &target.board, &EITHER)
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Target> {
        Ok(Target { rainbows: unpacker.take(RAINBOWS)?, board: packing::take_board(unpacker, &EITHER)? })
    }

    fn solve(Target { board, rainbows }: &Target, _: Level) -> Result<Solved<bool, Phrase>> {
        let already = board.rainbows().len();
        let fillings = fillings(board)?;
        let filling = rainbows.checked_sub(already).and_then(|added| fillings.get(&added));
        let mut picture = Picture::board(board);
        picture.labels = Labels::Rows;
        picture.unsolved = true;
        let figure = picture.figure();
        picture.unsolved = false;

        let (answer, reason, points) = if let Some(filling) = filling {
            picture.marked =
                filling.iter().try_fold(board.clone(), |board, &play| board.after(play))?.rainbows();
            let stars = cell_names(picture.marked.iter().copied());
            let answer = Self::fill("yes", &[("colours", &write_in(&mut picture, filling))]);
            (answer, Self::fill("because_yes", &[("triangles", &stars)]), ["point_colours", "point_count"])
        } else {
            let (reason, points) = why_not(board, *rainbows)?;
            (Self::phrase("no"), reason, points)
        };
        let colour = board
            .grid()
            .colours()
            .iter()
            .copied()
            .find(|&colour| rainbows_with_all(board, colour) != *rainbows);
        let hints: &[&str] = match colour {
            _ if bounds(board).is_some() => &["hint_already", "hint_each", "hint_range"],
            Some(_) => &["hint_all", "hint_change", "hint_totals"],
            None => &["hint_try", "hint_change", "hint_totals"],
        };
        let (name, total) =
            colour.map(|colour| (colour_name(colour), rainbows_with_all(board, colour))).unwrap_or_default();
        let first = board.empty_vertices().next().map(vertex_name).unwrap_or_default();
        Ok(Solved {
            question: Phrase::count("kind.sperner-target.question", *rainbows, &[]),
            replies: vec![Reply::written(Phrase::default()).labelled(Phrase::new("common.yes_or_no"))],
            why: Phrase::default(),
            other_answers: Vec::new(),
            hints: Self::fill_each(
                hints,
                &[("already", &already), ("vertex", &first), ("colour", &name), ("total", &total)],
            ),
            mark: verdict(filling.is_some()),
            answer,
            reason,
            marking_points: Self::fill_each(&["point1", points[0], points[1]], &[]),
            needs: Needs::DRAWING.with_trials().with_lines(2),
            value: filling.is_some(),
            figure,
            answer_figure: picture.figure(),
        })
    }
}

/// The rainbows once every empty vertex has this colour.
fn rainbows_with_all(board: &Board, colour: Colour) -> usize {
    Colouring::from_fn(board.grid(), |vertex| board.get(vertex).or(Some(colour))).rainbows().len()
}

/// The fewest rainbows and the most that colouring one vertex would add.
fn reach(board: &Board, vertex: Vertex) -> [usize; 2] {
    let added =
        || board.grid().colours().iter().map(|&colour| board.claims(Move { vertex, colour }) as usize);
    [added().min(), added().max()].map(Option::unwrap_or_default)
}

/// The fewest rainbows and the most on the full board, if its empty vertices can be taken one at a time.
fn bounds(board: &Board) -> Option<[usize; 2]> {
    gaps(board).iter().all(|gap| gap.len() == 1).then(|| [0, 1].map(|end| total_at(board, end)))
}

/// The rainbows on the full board, with each empty vertex at one end of its [`reach`].
fn total_at(board: &Board, end: usize) -> usize {
    board.rainbows().len() + board.empty_vertices().map(|vertex| reach(board, vertex)[end]).sum::<usize>()
}

/// The argument that nobody can, and the keys of its marking points.
fn why_not(board: &Board, rainbows: usize) -> Result<(Phrase, [&'static str; 2])> {
    let (end, table, total) = match bounds(board) {
        _ if rainbows.is_multiple_of(2) => {
            return Ok((MakeExactly::fill("because_even", &[("n", &rainbows)]), ["point_odd", "point_even"]));
        }
        Some([fewest, _]) if rainbows < fewest => (0, "fewest", fewest),
        Some([_, most]) if rainbows > most => (1, "most", most),
        _ => {
            return Err(Error::new("nobody can make so many rainbows, but only a search shows it")
                .with_hint("ask for a number that can be made, or an even one"));
        }
    };
    let each = board.empty_vertices().map(|vertex| {
        MakeExactly::fill(
            &format!("{table}.each"),
            &[("vertex", &vertex_name(vertex)), ("n", &reach(board, vertex)[end])],
        )
    });
    let each = with_semicolons(each);
    let gaps: Gaps = &[("already", &board.rainbows().len()), ("each", &each), ("total", &total)];
    Ok((MakeExactly::fill(&format!("{table}.reason"), gaps), ["point_each", "point_sum"]))
}
