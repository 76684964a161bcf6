//! `tetra-sheet`: clean surfaces to play on, with the cells round each empty vertex laid flat.

use crate::error::{Error, Result};
use crate::figure::{Figure, Frame};
use crate::games::triumph::rules::{Board, Game, Grid, Solid};
use crate::games::triumph::tetra::draw::Scene;
use crate::locale::Phrase;
use crate::puzzle::{Ages, Level, PlayPage, PlaySheet, Record};
use crate::rng::Rng;

pub const SHEET: PlaySheet =
    PlaySheet { name: "tetra-sheet", ages: Ages::new([11, 12, 14]), boards: [1, 1, 1], make };

/// Its one move claims three rainbows.
const EXAMPLE: &str = "R|R/BR|G/GR/RBY|G/RG/G.R/BBBR|G/GG/BGY/BBBY/BBBYY 4,3,2,Y";
const TRIES: usize = 1_000;

pub fn rules() -> Result<Vec<Frame<Phrase>>> {
    let game = Game::parse(Solid::Tetrahedron, EXAMPLE)?;
    let start = Scene::new(game.start());
    let hub = game.moves()[0].vertex;
    Ok(vec![
        rule_frame("inside", start.model()),
        rule_frame("cells", start.wheel(hub)),
        rule_frame("claim", Scene::game(&game).wheel(hub)),
    ])
}

fn rule_frame(key: &str, figure: Figure<Phrase>) -> Frame<Phrase> {
    Frame { figure, caption: Phrase::new(&format!("tetra.rules.{key}")) }
}

/// The cells round each empty vertex, as figures of their own so that they can run over a page.
pub fn wheels(board: &Board) -> Vec<Figure<Phrase>> {
    let scene = Scene::new(board);
    board.empty_vertices().map(|hub| scene.wheel(hub)).collect()
}

fn make(level: Level, count: usize, rng: &mut Rng) -> Result<PlayPage<Phrase>> {
    let (side, empty) = level.pick([(5, 4), (6, 6), (6, 10)]);
    let grid = Grid::tetrahedron(side)?;
    let mut boards = Vec::new();
    for _ in 0..count {
        let board = (0..TRIES).find_map(|_| Board::random(grid, rng).ok()?.quietly_filled(empty, rng));
        let board =
            board.ok_or_else(|| Error::new("no board could be found").with_hint("try another seed"))?;
        boards.push(Scene::new(&board).layers());
        boards.extend(wheels(&board));
    }
    let headings = ["game", "first", "second", "total", "winner"];
    let record = Record {
        headings: headings.map(|key| Phrase::new(&format!("kind.tetra-sheet.record.{key}"))).into(),
        rows: (1..=count).map(|game| record_row(headings.len(), game)).collect(),
    };
    Ok(PlayPage { rules: rules()?, boards, record: Some(record) })
}

fn record_row(columns: usize, game: usize) -> Vec<String> {
    let mut row = vec![String::new(); columns];
    row[0] = game.to_string();
    row
}
