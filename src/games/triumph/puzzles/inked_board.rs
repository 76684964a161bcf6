//! The boards of `sperner-count`, on which each blot of ink hides one rainbow or none.

use std::fmt;

use super::blots::{Blot, blotted, with_thick_doors};
use super::boards;
use super::figures::{filled_in, unsolved};
use super::gaps::are_apart;
use crate::error::{Error, Result};
use crate::figure::{Figure, Mark};
use crate::games::triumph::draw::layout::{TEXT, position};
use crate::games::triumph::draw::{Labels, Picture, cells};
use crate::games::triumph::rules::{Board, Colouring, Move, Vertex};
use crate::games::triumph::sperner::Door;
use crate::locale::Phrase;
use crate::rng::Rng;

const TRIES: usize = 200;
/// A search that has not arrived after so many changes of colour is quicker begun again.
const CHANGES: usize = 600;

/// A full board, of which ink may hide some inner vertices.
pub struct InkedBoard {
    pub full: Board,
    /// The same, with the hidden vertices empty.
    pub in_sight: Board,
    pub blots: Vec<Blot>,
}

impl InkedBoard {
    /// # Errors
    ///
    /// If a blot would hide more than one rainbow.
    pub fn new(full: Board, hidden: &[Vertex]) -> Result<Self> {
        let in_sight = Board::new(Colouring::from_fn(full.grid(), |vertex| {
            full.get(vertex).filter(|_| !hidden.contains(&vertex))
        }))?;
        let blots = Blot::all(&in_sight);
        if let Some(blot) = blots.iter().find(|blot| blot.rainbows(&full) > 1) {
            return Err(Error::new(format!("the blot at {} hides more than one rainbow", blot.vertices[0]))
                .with_hint("hide fewer vertices, or change their colours"));
        }
        Ok(Self { full, in_sight, blots })
    }

    /// How many rainbows each blot hides.
    pub fn under_blots(&self) -> Phrase {
        Phrase::all_of(self.blots.iter().map(|blot| blot.rainbows(&self.full)))
    }

    pub fn doors(&self) -> Vec<Door> {
        self.blots.iter().flat_map(|blot| blot.doors(&self.full)).collect()
    }

    pub fn door_counts(&self) -> Phrase {
        Phrase::all_of(self.blots.iter().map(|blot| blot.doors(&self.full).len()))
    }

    pub fn figure(&self) -> Figure<Phrase> {
        let mut figure = blotted(unsolved(&self.in_sight).figure(), &self.in_sight);
        figure.marks.extend(self.in_sight.empty_vertices().map(|at| Mark::text(position(at), TEXT, "?")));
        figure
    }

    /// Every rainbow in sight has a star, and so has each blot that hides one.
    pub fn answer_figure(&self) -> Figure<Phrase> {
        let mut picture = Picture::board(&self.in_sight);
        if self.blots.is_empty() {
            picture.labels = Labels::Strips;
        }
        let mut figure = blotted(picture.figure(), &self.in_sight);
        for blot in &self.blots {
            let at = position(blot.vertices[0]);
            figure.add(match blot.rainbows(&self.full) {
                0 => Mark::text(at, TEXT, "0").bold(),
                _ => cells::bare_star(at, 12.0).class("hidden-rainbow"),
            });
        }
        if are_apart(&self.in_sight) { figure } else { with_thick_doors(figure, &self.doors()) }
    }

    pub fn revealed(&self) -> Figure<Phrase> {
        let hidden = self.in_sight.empty_vertices();
        let moves: Vec<Move> =
            hidden.filter_map(|vertex| Some(Move { vertex, colour: self.full.get(vertex)? })).collect();
        filled_in(&self.in_sight, &moves)
    }
}

impl fmt::Display for InkedBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.full, if self.blots.is_empty() { "" } else { " hide" })?;
        self.in_sight.empty_vertices().try_for_each(|vertex| write!(f, " {vertex}"))
    }
}

/// What a board is to have.
pub struct Recipe<'a> {
    pub side: usize,
    pub blot_sizes: &'a [usize],
    /// Rainbows, in sight or not.
    pub total: usize,
    /// The rainbows under each blot, in reading order.
    pub hidden: Vec<usize>,
    /// Round each blot.
    pub fewest_doors: usize,
}

impl Recipe<'_> {
    pub fn make(&self, rng: &mut Rng) -> Option<InkedBoard> {
        (0..TRIES).find_map(|_| {
            let in_sight = boards::with_gaps(self.side, self.blot_sizes, rng)?;
            let start = boards::filled(&in_sight, &[], rng)?;
            let full = self.tuned(Colouring::clone(&start), &Blot::all(&in_sight), rng)?;
            InkedBoard::new(Board::new(full).ok()?, &Vec::from_iter(in_sight.empty_vertices())).ok()
        })
    }

    /// Recolours one vertex at a time, and keeps each change that is no step back. The triangles in the corners
    /// stay as they are, so that the border stays clean.
    fn tuned(&self, mut board: Colouring, blots: &[Blot], rng: &mut Rng) -> Option<Colouring> {
        let grid = board.grid();
        let free: Vec<Vertex> = grid
            .vertices()
            .filter(|&at| grid.weights(at).iter().all(|&weight| weight + 1 < self.side))
            .collect();
        let mut total = board.rainbows().len();
        let mut missed = self.miss(&board, total, blots);
        for _ in 0..CHANGES {
            if missed == 0 {
                return Some(board);
            }
            let vertex = *rng.pick(&free)?;
            let before = Move { vertex, colour: board.get(vertex)? };
            let after = Move { vertex, colour: *rng.pick(&board.allowed(vertex))? };
            if after == before {
                continue;
            }
            let new_total = total + board.claims(after) as usize - board.claims(before) as usize;
            board.set(vertex, Some(after.colour));
            let new_miss = self.miss(&board, new_total, blots);
            if new_miss <= missed {
                total = new_total;
                missed = new_miss;
            } else {
                board.set(vertex, Some(before.colour));
            }
        }
        None
    }

    /// How far a board with `total` rainbows is from the recipe.
    fn miss(&self, board: &Colouring, total: usize, blots: &[Blot]) -> usize {
        let misses = blots.iter().zip(&self.hidden).map(|(blot, &wanted)| {
            blot.rainbows(board).abs_diff(wanted) + self.fewest_doors.saturating_sub(blot.doors(board).len())
        });
        misses.sum::<usize>() + total.abs_diff(self.total)
    }
}
