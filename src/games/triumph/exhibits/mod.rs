//! For the lessons on Triumph and on Sperner's lemma.

pub mod best_play;
mod blank;
mod widgets;

use serde_json::json;

use super::draw::lessons;
use super::puzzles;
use super::rules::{Board, Colour, Colouring, Game, Grid, Solid, Vertex};
use super::solver::Solver;
use crate::budget::Budget;
use crate::error::Result;
use crate::figure::Frame;
use crate::games::exhibit::{AnyExhibit, Exhibit, Fact, Figures};
use crate::locale::{Phrase, Strings};
use crate::options::options;

pub const ALL: &[&dyn AnyExhibit] = &[
    &Figures { name: "triumph-rules", draw: |()| puzzles::rules() },
    &Figures { name: "triumph-construction", draw: construction },
    &Figures { name: "triumph-blank", draw: blank::blank },
    &Figures { name: "triumph-pascal", draw: pascal },
    &Exhibit { name: "triumph-played", make: played },
    &Exhibit { name: "triumph-census", make: census },
    &Figures { name: "sperner-rooms", draw: rooms },
    &Exhibit { name: "sperner-line", make: widgets::line },
    &Exhibit { name: "sperner-recolour", make: widgets::recolour },
    &Exhibit { name: "sperner-walks", make: widgets::walks },
];

options! {
    pub struct BoardOptions {
        /// a Triumph board
        input: String,
    }
}

impl BoardOptions {
    fn board(&self) -> Result<Board> {
        Board::parse(Solid::Triangle, &self.input)
    }
}

options! {
    pub struct PascalOptions {
        /// the side of the board
        side: usize [2..=32] = 4,
    }
}

options! {
    pub struct CensusOptions {
        /// the side of the board
        side: usize [2..=6] = 4,
    }
}

/// Enough for an empty board of side 6, and a second or so of search at most.
const SEARCH_STEPS: u64 = 5_000_000;

fn construction(options: BoardOptions) -> Result<Vec<Frame<Phrase>>> {
    Ok(lessons::construction(&options.board()?))
}

fn pascal(options: PascalOptions) -> Result<Vec<Frame<Phrase>>> {
    Ok(vec![lessons::pascal(Grid::triangle(options.side)?)])
}

fn played(options: BoardOptions, _: &Strings) -> Result<Fact> {
    let mut game = Game::parse(Solid::Triangle, &options.input)?;
    let line = Solver::new(game.board(), &Budget::default().with_steps(SEARCH_STEPS))?.line()?;
    for play in line {
        game.play(play)?;
    }
    let [first, second] = game.score();
    Ok(Fact(json!({ "record": game.to_string(), "first": first, "second": second })))
}

/// Tries every border whose corners are red, green and blue in that order.
fn census(options: CensusOptions, _: &Strings) -> Result<Fact> {
    let grid = Grid::triangle(options.side)?;
    let corners = grid.corners();
    let mut border = Colouring::from_fn(grid, |at| {
        corners.iter().position(|&corner| corner == at).map(|index| Colour::ALL[index])
    });
    let free: Vec<Vertex> = border.empty_vertices().filter(|&at| !grid.is_inner(at)).collect();
    let in_corners: Vec<_> = corners.iter().flat_map(|&corner| grid.cells_around(corner)).collect();
    let borders = 1usize << free.len();
    let is_clean = |choices: &usize| {
        for (bit, &at) in free.iter().enumerate() {
            border.set(at, Some(border.allowed(at)[choices >> bit & 1]));
        }
        !in_corners.iter().any(|&cell| border.is_rainbow(cell))
    };
    let clean = (0..borders).filter(is_clean).count();
    let moves = grid.inner_vertices().count();
    let triangles = grid.cells().count();
    Ok(Fact(json!({ "moves": moves, "triangles": triangles, "borders": borders, "clean": clean })))
}

fn rooms((): ()) -> Result<Vec<Frame<Phrase>>> {
    use Colour::{Blue, Green, Red};
    let rooms = [[Red, Green, Red], [Red, Green, Green], [Red, Green, Blue], [Red, Blue, Blue]];
    Ok(rooms.map(lessons::room).into())
}
