//! `tetra-straws`: how to build a clean surface from straws and beads.

use serde::Serialize;

use crate::error::Result;
use crate::figure::Frame;
use crate::games::triumph::rules::{Board, Colouring, Grid};
use crate::games::triumph::tetra::draw::{Scene, model};
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, PlayPage, PlaySheet, Record};
use crate::rng::Rng;

pub const SHEET: PlaySheet =
    PlaySheet { name: "tetra-straws", ages: Ages::new([10, 12, 14]), boards: [1, 1, 1], make };

/// What a model is made of.
#[derive(Serialize)]
pub struct Materials {
    pub beads: usize,
    pub inner: usize,
    pub short_straws: usize,
    pub long_straws: usize,
    pub cells: usize,
}

impl Materials {
    pub fn of(grid: Grid) -> Self {
        let long_straws = grid.edges().filter(|&edge| model::is_long(edge)).count();
        Self {
            beads: grid.vertices().count(),
            inner: grid.inner_vertices().count(),
            short_straws: grid.edges().count() - long_straws,
            long_straws,
            cells: grid.cells().count(),
        }
    }
}

/// The top two, three and four layers of a board of side 3 or more.
pub fn steps(board: &Board) -> Result<Vec<Frame<Phrase>>> {
    (1..=3).map(|side| step_frame(board, side)).collect()
}

fn step_frame(board: &Board, side: usize) -> Result<Frame<Phrase>> {
    let top = Colouring::from_fn(Grid::tetrahedron(side)?, |vertex| board.get(vertex));
    let caption = Phrase::new(&format!("kind.tetra-straws.step{side}"));
    Ok(Frame { figure: Scene::new(&top).straws(), caption })
}

fn make(level: Level, count: usize, rng: &mut Rng) -> Result<PlayPage<Phrase>> {
    let grid = Grid::tetrahedron(level.pick([4, 5, 6]))?;
    let boards = (0..count).map(|_| Board::random(grid, rng)).collect::<Result<Vec<_>>>()?;
    let parts = Materials::of(grid);
    let headings = ["R", "G", "B", "Y", "plain", "short", "long"];
    let headings = headings.map(|key| Phrase::new(&format!("kind.tetra-straws.parts.{key}"))).into();
    Ok(PlayPage {
        rules: boards.first().map_or(Ok(Vec::new()), steps)?,
        boards: boards.iter().map(|board| Scene::new(board).layers()).collect(),
        record: Some(Record {
            headings,
            rows: boards.iter().map(|board| parts_row(grid, &parts, board)).collect(),
        }),
    })
}

fn parts_row(grid: Grid, parts: &Materials, board: &Board) -> Vec<String> {
    let counts = grid
        .colours()
        .iter()
        .map(|&colour| grid.vertices().filter(|&vertex| board.get(vertex) == Some(colour)).count())
        .chain([parts.inner, parts.short_straws, parts.long_straws]);
    counts.map(|count| count.to_string()).collect()
}
