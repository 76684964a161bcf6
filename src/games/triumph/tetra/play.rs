//! The tetrahedron that a page turns and plays on.

use std::ops::RangeInclusive;

use serde::Serialize;
use ts_rs::TS;

use super::draw::{Scene, caption, model};
use crate::error::Result;
use crate::games::call::{AnyCall, Call, Context};
use crate::games::play::{BrowserBoard, Swatch, View};
use crate::games::triumph::draw::lettered;
use crate::games::triumph::play::requests::{MoveRequest, OpenRequest, ShowRequest, State};
use crate::games::triumph::play::{swatches, tell};
use crate::games::triumph::rules::{Board, Claim, Colour, Game, Grid, Move, Solid, Vertex};
use crate::locale::{Phrase, Strings};
use crate::rng::Rng;

pub struct TetraBoard;

impl BrowserBoard for TetraBoard {
    type Game = Game;

    /// On these the computer plays perfectly at once, so its steps need no limit.
    const SIZES: RangeInclusive<usize> = 4..=6;
    const SIZE_NAME: &str = "side";
    const STEPS: u64 = u64::MAX;
    const CALLS: &[&dyn AnyCall] = &[
        &Call { name: "open", run: open },
        &Call { name: "show", run: show },
        &Call { name: "play", run: play },
    ];
    const SCRIPTS: &[&str] = &[];

    fn parse(record: &str) -> Result<Game> {
        Game::parse(Solid::Tetrahedron, record)
    }

    fn sample() -> Result<String> {
        Ok(Board::random(Grid::tetrahedron(5)?, &mut Rng::new(&["play"]))?.to_string())
    }

    fn tell(game: &Game, next: &Move) -> Phrase {
        tell(game, *next, &Scene::game(game).move_name(*next))
    }

    fn swatches(strings: &Strings) -> Vec<Swatch> {
        swatches(Solid::Tetrahedron, lettered, strings)
    }
}

/// Vertices are known by their places in `beads`, and faces by the corners opposite them.
#[derive(Serialize, TS)]
pub struct TetraView {
    #[serde(flatten)]
    view: View,
    state: State,
    last_bead: Option<usize>,
    caption: String,
    beads: Vec<TetraBead>,
    corners: Vec<usize>,
    straws: Vec<[usize; 2]>,
    hubs: Vec<TetraHub>,
    claims: Vec<TetraClaim>,
}

#[derive(Serialize, TS)]
struct TetraBead {
    at: [f64; 3],
    faces: Vec<usize>,
    colour: Option<usize>,
}

/// A bead that was empty at the start, with the figure of the cells round it.
#[derive(Serialize, TS)]
struct TetraHub {
    bead: usize,
    key: String,
    letter: Option<String>,
    name: String,
    neighbours: Vec<usize>,
    svg: String,
}

#[derive(Serialize, TS)]
struct TetraClaim {
    beads: Vec<usize>,
    player: usize,
    hub: usize,
}

fn open(request: OpenRequest, context: &Context) -> Result<TetraView> {
    Ok(view(&request.game::<TetraBoard>(Solid::Tetrahedron)?, &context.strings))
}

fn show(request: ShowRequest, context: &Context) -> Result<TetraView> {
    Ok(view(&request.game::<TetraBoard>()?, &context.strings))
}

fn play(request: MoveRequest, context: &Context) -> Result<TetraView> {
    Ok(view(&request.game::<TetraBoard>()?, &context.strings))
}

pub fn view(game: &Game, strings: &Strings) -> TetraView {
    let grid = game.board().grid();
    let scene = Scene::game(game);
    TetraView {
        view: View::of::<TetraBoard>(game, strings),
        state: State { record: game.to_string() },
        last_bead: game.moves().last().map(|play| play.vertex.index()),
        caption: strings.render(&caption(game)),
        beads: grid.vertices().map(|vertex| bead_data(game, grid, vertex)).collect(),
        corners: bead_indices(&grid.corners()),
        straws: grid.edges().map(|(from, to)| [from.index(), to.index()]).collect(),
        hubs: game.start().empty_vertices().map(|vertex| hub_data(&scene, grid, strings, vertex)).collect(),
        claims: game.claims().iter().map(|claim| claim_data(game, claim)).collect(),
    }
}

fn claim_data(game: &Game, claim: &Claim) -> TetraClaim {
    TetraClaim {
        beads: bead_indices(claim.cell.vertices()),
        player: claim.player.number(),
        hub: game.moves()[claim.turn].vertex.index(),
    }
}

fn hub_data(scene: &Scene, grid: Grid, strings: &Strings, vertex: Vertex) -> TetraHub {
    TetraHub {
        bead: vertex.index(),
        key: vertex.to_string(),
        letter: scene.letter(vertex).map(|letter| strings.render(&letter)),
        name: strings.render(&scene.vertex_name(vertex)),
        neighbours: bead_indices(&grid.neighbours(vertex)),
        svg: scene.wheel(vertex).to_page_svg(strings),
    }
}

fn bead_data(game: &Game, grid: Grid, vertex: Vertex) -> TetraBead {
    TetraBead {
        at: model::point(grid, vertex).map(|length| (length * 1000.0).round() / 1000.0),
        faces: (0..4).filter(|&face| grid.weights(vertex)[face] == 0).collect(),
        colour: game.board().get(vertex).map(Colour::index),
    }
}

fn bead_indices(vertices: &[Vertex]) -> Vec<usize> {
    vertices.iter().map(|vertex| vertex.index()).collect()
}
