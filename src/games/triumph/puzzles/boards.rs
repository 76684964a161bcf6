//! Random boards for the generators. Their borders are always clean.

use std::ops::RangeInclusive;

use crate::games::triumph::rules::{Board, Colour, Colouring, Grid, Vertex};
use crate::rng::Rng;

pub fn border(side: usize, rng: &mut Rng) -> Option<Board> {
    Board::random(Grid::triangle(side).ok()?, rng).ok()
}

pub fn any_colour(rng: &mut Rng) -> Colour {
    Colour::ALL[rng.below(3)]
}

/// Colours every empty vertex at random, but for those in `spared`.
pub fn filled(board: &Board, spared: &[Vertex], rng: &mut Rng) -> Option<Board> {
    let colouring = Colouring::from_fn(board.grid(), |vertex| {
        board.get(vertex).or_else(|| (!spared.contains(&vertex)).then(|| any_colour(rng)))
    });
    Board::new(colouring).ok()
}

/// Empty vertices that are joined by edges, so that each bears on the next.
pub fn patch(border: &Board, size: usize, rng: &mut Rng) -> Option<Vec<Vertex>> {
    let mut patch = vec![*rng.pick(&border.empty_vertices().collect::<Vec<_>>())?];
    while patch.len() < size {
        let from = *rng.pick(&patch)?;
        let next = *rng.pick(&border.grid().neighbours(from))?;
        if border.get(next).is_none() && !patch.contains(&next) {
            patch.push(next);
        }
    }
    Some(patch)
}

/// A board of this side, coloured at random but for patches of these sizes, which do not touch.
pub fn with_gaps(side: usize, sizes: &[usize], rng: &mut Rng) -> Option<Board> {
    let border = border(side, rng)?;
    let mut spared: Vec<Vertex> = Vec::new();
    for &size in sizes {
        let gap = (0..20).find_map(|_| {
            patch(&border, size, rng)
                .filter(|gap| gap.iter().all(|vertex| is_clear_of(&border, &spared, vertex)))
        })?;
        spared.extend(gap);
    }
    filled(&border, &spared, rng)
}

fn is_clear_of(border: &Board, spared: &[Vertex], vertex: &Vertex) -> bool {
    !spared.contains(vertex) && border.grid().neighbours(*vertex).iter().all(|next| !spared.contains(next))
}

/// A copy with one vertex changed.
pub fn with(colouring: &Colouring, vertex: Vertex, colour: Option<Colour>) -> Colouring {
    let mut changed = colouring.clone();
    changed.set(vertex, colour);
    changed
}

/// Fills a border, and recolours one inner vertex at a time until `miss` is 0. Long door paths are
/// far too rare to wait for, but a walk downhill soon finds them.
pub fn tuned(border: &Board, rng: &mut Rng, miss: impl Fn(&Board) -> usize) -> Option<Board> {
    const CHANGES: usize = 300;
    let inner: Vec<Vertex> = border.empty_vertices().collect();
    let mut board = filled(border, &[], rng)?;
    let mut missed = miss(&board);
    for _ in 0..CHANGES {
        if missed == 0 {
            break;
        }
        let changed = Board::new(with(&board, *rng.pick(&inner)?, Some(any_colour(rng)))).ok()?;
        let changed_miss = miss(&changed);
        if changed_miss <= missed {
            board = changed;
            missed = changed_miss;
        }
    }
    (missed == 0).then_some(board)
}

/// How far `number` lies outside `range`.
pub fn distance(number: usize, range: &RangeInclusive<usize>) -> usize {
    range.start().saturating_sub(number) + number.saturating_sub(*range.end())
}
