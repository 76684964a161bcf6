//! `tetra-net`: a clean surface to cut out and fold, and the inside that it hides, to play on.

use super::sheet::wheels;
use crate::error::Result;
use crate::games::triumph::rules::{Board, Grid};
use crate::games::triumph::tetra::draw::Scene;
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, PlayPage, PlaySheet};
use crate::rng::Rng;

pub const SHEET: PlaySheet =
    PlaySheet { name: "tetra-net", ages: Ages::new([9, 10, 12]), boards: [1, 1, 1], make };

fn make(level: Level, count: usize, rng: &mut Rng) -> Result<PlayPage<Phrase>> {
    let grid = Grid::tetrahedron(level.pick([4, 5, 6]))?;
    let mut boards = Vec::new();
    for _ in 0..count {
        let board = Board::random(grid, rng)?;
        boards.push(Scene::new(&board).net());
        boards.extend(wheels(&board));
    }
    Ok(PlayPage { rules: Vec::new(), boards, record: None })
}
