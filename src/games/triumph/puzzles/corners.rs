//! Borders whose three corners are empty, for the higher levels of `sperner-border`.
//!
//! Each colour must be missing from some side. The corners of a legal border differ, so each side lacks just one
//! colour. The corners can therefore be filled just when the sides can be given three different colours that they lack.

use crate::games::triumph::rules::{Colour, Colouring, Grid, Move, Vertex};
use crate::puzzle::Level;
use crate::rng::Rng;

/// The colours on each of the three sides, by number.
type Palettes = [&'static [usize]; 3];

const TRIES: usize = 200;

/// At level 2 each side shows both of its colours, and a colour that is on all three sides is what spoils a border.
const PLAIN_YES: &[Palettes] = &[[&[0, 1], &[1, 2], &[2, 0]]];
const PLAIN_NO: &[Palettes] = &[[&[0, 1], &[1, 2], &[0, 1]], [&[0, 1], &[1, 2], &[0, 1, 2]]];
/// At level 3 no colour is yet on all three sides. As many sides have one colour whatever the answer is.
const SUBTLE_YES: &[Palettes] = &[[&[0, 1], &[1, 2], &[2]], [&[0, 1], &[1, 2], &[2]], [&[0, 1], &[0], &[2]]];
const SUBTLE_NO: &[Palettes] =
    &[[&[0, 1], &[0, 1], &[2]], [&[0, 1], &[0, 1], &[2]], [&[0, 1, 2], &[0], &[2]]];

/// A border with empty corners that can be filled, or cannot.
pub fn generate(level: Level, can_be_filled: bool, rng: &mut Rng) -> Option<Colouring> {
    let (side, choices) = match (level, can_be_filled) {
        (Level::Three, true) => (6, SUBTLE_YES),
        (Level::Three, false) => (6, SUBTLE_NO),
        (_, true) => (5, PLAIN_YES),
        (_, false) => (5, PLAIN_NO),
    };
    let mut palettes = *rng.pick(choices)?;
    rng.shuffle(&mut palettes);
    let mut colours = [Colour::Red, Colour::Green, Colour::Blue];
    rng.shuffle(&mut colours);
    let grid = Grid::triangle(side).ok()?;
    let mut border = Colouring::from_fn(grid, |_| None);
    for (side, palette) in palettes.into_iter().enumerate() {
        (0..TRIES).find(|_| {
            for vertex in side_vertices(grid, side).filter(|vertex| !grid.corners().contains(vertex)) {
                border.set(vertex, rng.pick(palette).map(|&number| colours[number]));
            }
            lacking(&border, side).len() + palette.len() == colours.len()
        })?;
    }
    Some(border)
}

/// The vertices of the side that is opposite corner number `side`: the bottom, the right or the left.
pub fn side_vertices(grid: Grid, side: usize) -> impl Iterator<Item = Vertex> {
    grid.vertices().filter(move |&vertex| grid.weights(vertex)[side] == 0)
}

/// The colours that are not on a side.
pub fn lacking(border: &Colouring, side: usize) -> Vec<Colour> {
    let mut colours = border.grid().colours().to_vec();
    for vertex in side_vertices(border.grid(), side) {
        colours.retain(|&colour| border.get(vertex) != Some(colour));
    }
    colours
}

pub fn are_empty(border: &Colouring) -> bool {
    border.grid().corners().iter().all(|&corner| border.get(corner).is_none())
}

/// Every way to fill the corners that makes the border legal.
pub fn fillings(border: &Colouring) -> Vec<Vec<Move>> {
    const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let corners = border.grid().corners();
    let ways = ORDERS.map(|order| {
        Vec::from_iter(
            (0..3).map(|corner| Move { vertex: corners[corner], colour: Colour::ALL[order[corner]] }),
        )
    });
    let fits = |way: &Vec<Move>| (0..3).all(|side| lacking(border, side).contains(&way[side].colour));
    ways.into_iter().filter(fits).collect()
}

/// Why a border is not legal, or cannot be made so.
#[derive(Clone, Copy)]
pub enum Obstacle {
    /// This colour is on all three sides.
    Everywhere(Colour),
    /// Two sides lack this colour and no other.
    LackedTwice(Colour),
    /// A side has all three colours.
    FullSide,
}

impl Obstacle {
    pub fn of(border: &Colouring) -> Option<Self> {
        let sides = [0, 1, 2].map(|side| lacking(border, side));
        let colours = || border.grid().colours().iter().copied();
        let everywhere = colours().find(|colour| sides.iter().all(|side| !side.contains(colour)));
        let twice = colours().find(|&colour| sides.iter().filter(|side| side[..] == [colour]).count() > 1);
        everywhere
            .map(Self::Everywhere)
            .or(twice.map(Self::LackedTwice))
            .or(sides.iter().any(Vec::is_empty).then_some(Self::FullSide))
    }
}
